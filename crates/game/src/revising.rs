//! Going on with a game whose book has just been changed by its author.

use std::sync::Arc;

use lorestone_book::Id;
use lorestone_engine::{Adventure, Command, Edit, Event, Luck, Refusal};
use lorestone_storage::Volume;

use super::opening::wake;
use super::{Game, GameError};

impl Game {
    /// Puts a new version of the book under the game, on the same page.
    ///
    /// If only words have changed there, even a fight goes on where it was. Otherwise the hero
    /// comes to the page again as he first came, so that it does what it now says. Hero
    /// creation reads all the front matter at once, so it cannot go on under other rules.
    pub fn revise(&mut self, volume: Arc<Volume>) -> Result<(), GameError> {
        let section = self.play().section();
        let is_unchanged = plays_alike(&self.volume.adventure, &volume.adventure, section);
        if self.play().is_creating()
            && !(is_unchanged && self.volume.adventure.fingerprint == volume.adventure.fingerprint)
        {
            return Err(Refusal::NotNow.into());
        }
        let chapter = self.campaign.chapter(self.chapter);
        let chapter = chapter.ok_or(GameError::NoSuchMoment)?;
        let enters = |event: &Event| matches!(event, Event::Entered { .. });
        let arrival = chapter
            .path(self.moment.transition.id)
            .find(|moment| moment.transition.events.iter().any(enters));
        let moment = match arrival.and_then(|arrival| chapter.parent_of(arrival)) {
            _ if is_unchanged => self.moment.clone(),
            before => before.ok_or(GameError::NoSuchMoment)?.clone(),
        };
        let step = wake("history", &moment, &volume)?;
        (self.volume, self.moment) = (volume, moment);
        (self.state, self.caught_up) = (Arc::new(step.state), step.events);
        self.changed();
        if !is_unchanged
            && self
                .apply(&Command::Choose { to: section }, Luck::Seeded)
                .is_err()
        {
            // A section that is gone leaves him on the page before.
            let _ = self.turn_to(section);
        }
        Ok(())
    }

    /// Turns to a numbered section whatever the rules say, making or reviving the hero if need be.
    pub fn turn_to(&mut self, to: Id) -> Result<(), Refusal> {
        if !self.volume.adventure.outlines.contains_key(&to) {
            return Err(Refusal::UnknownSection { section: to });
        }
        if self.play().is_creating() {
            // It is refused if nothing is left to roll.
            let _ = self.apply(&Command::RollHero, Luck::Seeded);
            self.apply(&Command::Begin, Luck::Seeded)?;
            if self.play().section() == to {
                return Ok(());
            }
        }
        if self.play().is_dead() {
            let value = self.play().max_endurance();
            self.apply(&Command::Edit(Edit::Endurance { value }), Luck::Seeded)?;
        }
        self.apply(&Command::Force { to }, Luck::Seeded).map(drop)
    }
}

fn plays_alike(old: &Adventure, new: &Adventure, section: Id) -> bool {
    let rules = |adventure: &Adventure| adventure.rules(section).map(|rules| rules.fingerprint);
    old.outlines.get(&section) == new.outlines.get(&section)
        && rules(old) == rules(new)
        && old.system == new.system
}
