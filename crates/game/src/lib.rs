//! A game in progress. It hands each command's events to the history and the autosave.

mod achievements;
mod decisions;
mod error;
mod figures;
mod going_back;
mod import;
mod journal;
mod keeping;
mod notice;
mod opening;
mod revising;
#[cfg(test)]
mod tests;
mod tries;

use std::sync::Arc;

pub use achievements::Achievement;
pub use decisions::{Decision, Playthrough};
pub use error::GameError;
pub use figures::Figures;
pub use import::import;
pub use journal::Stay;
pub use notice::Notice;
pub use opening::fresh_seed;
pub use tries::{Tried, Tries};

pub use lorestone_storage::saves::{Bookmark, Earned, Mark, Note};

use lorestone_book::Lang;
use lorestone_engine::{Command, Event, Luck, Play, Refusal, State, Step};
use lorestone_storage::Volume;
use lorestone_storage::saves::{Autosave, Batch, Campaign, Chapter, Entry, Moment, check_present};

pub struct Game {
    volume: Arc<Volume>,
    lang: Lang,
    campaign: Campaign,
    chapter: u32,
    earlier_books: usize,
    moment: Arc<Moment>,
    /// The moment's state, brought up to date if the rules have changed since.
    state: Arc<State>,
    /// What bringing it up to date did. It goes into the history with the next command.
    caught_up: Vec<Event>,
    revision: u64,
    autosave: Option<Autosave>,
    /// Not yet handed to the autosave.
    unsaved: Batch,
    notices: Vec<Notice>,
    /// Earned, and not yet announced.
    newly_earned: Vec<&'static Achievement>,
}

impl Game {
    pub fn volume(&self) -> &Arc<Volume> {
        &self.volume
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn play(&self) -> Play<'_> {
        Play::new(&self.volume.adventure, &self.state)
    }

    /// The language shown, which is no part of the state.
    pub fn lang(&self) -> Lang {
        self.lang
    }

    pub fn set_lang(&mut self, lang: Lang) {
        if std::mem::replace(&mut self.lang, lang) != lang {
            self.changed();
        }
    }

    pub fn is_iron(&self) -> bool {
        self.state.options.iron
    }

    /// Differs whenever anything about the game does, and between games.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The events of the command that led to the present moment.
    pub fn last_events(&self) -> &[Event] {
        &self.moment.transition.events
    }

    /// No command has yet been given on this try at the book.
    pub fn is_untouched(&self) -> bool {
        self.moment.transition.parent.is_none()
    }

    pub fn apply(&mut self, command: &Command, luck: Luck) -> Result<Vec<Event>, Refusal> {
        let Step { state, events } = self.play().apply(command, luck)?;
        // It would be saved, and could never be opened again.
        check_present(&state).map_err(|_| Refusal::BeyondSaving)?;
        let mut recorded = std::mem::take(&mut self.caught_up);
        recorded.extend_from_slice(&events);
        self.record(
            Some(self.moment.clone()),
            Step {
                state,
                events: recorded,
            },
        );
        self.award(&events);
        self.changed();
        Ok(events)
    }

    /// Makes `step` the present moment of the current chapter.
    fn record(&mut self, parent: Option<Arc<Moment>>, step: Step) {
        let id = self
            .campaign
            .chapter(self.chapter)
            .map_or(0, Chapter::next_id);
        self.state = Arc::new(step.state);
        self.moment = Arc::new(Moment::new(
            id,
            parent.as_deref(),
            self.play(),
            self.state.clone(),
            step.events,
        ));
        self.caught_up.clear();
        self.campaign.add(self.chapter, self.moment.clone());
        self.unsaved
            .moments
            .push((self.chapter, self.moment.clone()));
    }

    fn enter(&mut self, entry: Entry) {
        self.unsaved.entries.push(entry.clone());
        self.campaign.ledger.enter(entry);
    }

    /// The present moment. Those that led to it have lower marks.
    pub fn mark(&self) -> Mark {
        Mark {
            chapter: self.chapter,
            moment: self.moment.transition.id,
        }
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            formatter,
            "Game({}, {})",
            self.state.book, self.state.visit.section
        )
    }
}
