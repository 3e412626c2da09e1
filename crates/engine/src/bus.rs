//! The event bus: all that one command makes happen, in order.
//!
//! The player's act publishes the first events. The section's handlers hear them and may publish
//! more. The game then hands the whole list to the journal, the autosave and the front end. There
//! are no callbacks, channels or globals.

use std::ops::Deref;

use crate::Event;

#[derive(Clone, Debug, Default)]
pub struct EventBus {
    events: Vec<Event>,
    /// How many of them the rules have reacted to.
    heard: usize,
}

impl EventBus {
    pub(crate) fn publish(&mut self, event: Event) {
        self.events.push(event);
    }

    /// The next event that the rules have not reacted to.
    pub(crate) fn hear(&mut self) -> Option<Event> {
        let event = self.events.get(self.heard)?.clone();
        self.heard += 1;
        Some(event)
    }

    /// What has happened so far needs no reaction.
    pub(crate) fn skip_unheard(&mut self) {
        self.heard = self.events.len();
    }

    pub fn into_events(self) -> Vec<Event> {
        self.events
    }
}

impl Deref for EventBus {
    type Target = [Event];

    fn deref(&self) -> &[Event] {
        &self.events
    }
}
