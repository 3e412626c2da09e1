//! Undo, rewind, bookmarks and restart. Each restores a snapshot; none replays a command.

use std::sync::Arc;

use lorestone_book::Id;
use lorestone_engine::{Dice, Event, Play};
use lorestone_storage::saves::{self, Entry, Moment};
use lorestone_storage::{Library, SaveError};

use super::opening::{volume_of, wake};
use super::{Bookmark, Game, GameError, Mark};

const HISTORY: &str = "history";

impl Game {
    pub fn can_undo(&self) -> bool {
        !self.is_iron() && self.previous().is_some()
    }

    /// Takes back the last command, even one that began this book.
    pub fn undo(&mut self, library: &Library) -> Result<(), GameError> {
        self.refuse_iron()?;
        self.go_back(self.previous().ok_or(GameError::NothingToUndo)?, library)
    }

    fn previous(&self) -> Option<Mark> {
        let path = self
            .campaign
            .chapter(self.chapter)?
            .path(self.moment.transition.id);
        // A new edition may lack a section that the hero went through.
        let outlines = &self.volume.adventure.outlines;
        let exists = |moment: &&Arc<Moment>| {
            let section = moment.transition.section;
            outlines.contains_key(&section) || section.section_number().is_none()
        };
        if let Some(parent) = path.skip(1).find(exists) {
            return Some(self.mark_of(parent));
        }
        // Only a try that starts with the book follows straight on from the last victory.
        let begins_book = self
            .last_events()
            .iter()
            .any(|event| matches!(event, Event::BookBegun { .. }));
        let victory = self.campaign.ledger.finishes(self.chapter).next()?.mark;
        (begins_book && self.campaign.has_chapter(victory.chapter)).then_some(victory)
    }

    /// Returns to a section of the journal, a bookmark or the last choice.
    pub fn go_back(&mut self, mark: Mark, library: &Library) -> Result<(), GameError> {
        self.refuse_iron()?;
        let moment = self
            .campaign
            .chapter(mark.chapter)
            .and_then(|chapter| chapter.moment(mark.moment));
        let moment = moment.ok_or(GameError::NoSuchMoment)?.clone();
        let volume = if mark.chapter == self.chapter {
            self.volume.clone()
        } else {
            let opening = self.campaign.ledger.openings.get(&mark.chapter);
            volume_of(opening.ok_or(GameError::NoSuchMoment)?, library)?
        };
        let step = wake(HISTORY, &moment, &volume)?;
        (self.volume, self.moment) = (volume, moment);
        (self.state, self.caught_up) = (Arc::new(step.state), step.events);
        if std::mem::replace(&mut self.chapter, mark.chapter) != mark.chapter {
            self.earlier_books = self.campaign.ledger.finishes(self.chapter).count();
            self.record_pack();
        }
        self.changed();
        Ok(())
    }

    /// The moment before the last choice that had an alternative, else before the last of any.
    pub fn last_choice(&self) -> Option<(Mark, Id)> {
        let chapter = self
            .campaign
            .chapter(self.chapter)
            .filter(|_| !self.is_iron())?;
        let chooses = |moment: &&Arc<Moment>| {
            moment
                .transition
                .events
                .iter()
                .any(|event| matches!(event, Event::ChoiceTaken { .. }))
        };
        let mut forks = chapter
            .path(self.moment.transition.id)
            .filter(chooses)
            .filter_map(|moment| chapter.parent_of(moment))
            .peekable();
        let last = *forks.peek()?;
        let had_alternative = |moment: &&Arc<Moment>| {
            moment.state().is_ok_and(|state| {
                let play = Play::new(&self.volume.adventure, &state);
                play.page()
                    .choices
                    .iter()
                    .filter(|choice| play.is_open(choice))
                    .count()
                    > 1
            })
        };
        let moment = forks.find(had_alternative).unwrap_or(last);
        Some((self.mark_of(moment), moment.transition.section))
    }

    /// Begins the book again with the chart and the store as they were then, and other dice.
    pub fn restart(&mut self) -> Result<(), GameError> {
        self.refuse_iron()?;
        let chapter = self
            .campaign
            .chapter(self.chapter)
            .ok_or(GameError::NoSuchMoment)?;
        let first = chapter.moment(0).ok_or(GameError::NoSuchMoment)?;
        let mut step = wake(HISTORY, first, &self.volume)?;
        step.events
            .splice(..0, first.transition.events.iter().cloned());
        step.state.options = self.state.options;
        let offset = u64::from(chapter.next_id()) << 32;
        step.state.dice = Dice::new(step.state.dice.seed.wrapping_add(offset));
        self.record(None, step);
        self.changed();
        Ok(())
    }

    /// The oldest first.
    pub fn bookmarks(&self) -> impl DoubleEndedIterator<Item = &Bookmark> {
        let all = self.campaign.ledger.bookmarks.values();
        all.filter(|bookmark| self.campaign.has_chapter(bookmark.mark.chapter))
    }

    pub fn add_bookmark(&mut self, name: &str) -> Result<(), GameError> {
        self.refuse_iron()?;
        let last = self.campaign.ledger.bookmarks.keys().next_back();
        self.enter(Entry::Bookmark(Bookmark {
            id: last.map_or(1, |id| id + 1),
            name: saves::tidy_name(name).ok_or(SaveError::BadName)?,
            mark: self.mark(),
            book: self.state.book,
            section: self.state.visit.section,
            combat_skill: self.play().usual_combat_skill(),
            endurance: self.state.hero.endurance,
            made: saves::now(),
        }));
        self.changed();
        Ok(())
    }

    pub fn remove_bookmark(&mut self, id: u32) {
        self.enter(Entry::BookmarkRemoved(id));
        self.changed();
    }

    fn mark_of(&self, moment: &Moment) -> Mark {
        Mark {
            chapter: self.chapter,
            moment: moment.transition.id,
        }
    }

    fn refuse_iron(&self) -> Result<(), GameError> {
        if self.is_iron() {
            Err(GameError::Iron)
        } else {
            Ok(())
        }
    }
}
