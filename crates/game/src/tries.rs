//! What a hero has seen of a book on all tries, for the route map.

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::{BookId, Id};
use lorestone_engine::Event;
use lorestone_storage::saves::Chapter;

use super::Game;

/// Going back takes nothing away from these.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tries {
    pub visited: BTreeSet<Id>,
    /// Each step from one section to another.
    pub taken: BTreeSet<(Id, Id)>,
    /// How often the hero has died in each section.
    pub deaths: BTreeMap<Id, u32>,
    /// The victory, and the sections whose text ends the story.
    pub endings: BTreeSet<Id>,
}

impl Game {
    pub fn books_tried(&self) -> BTreeSet<BookId> {
        self.campaign
            .ledger
            .openings
            .values()
            .map(|opening| opening.book)
            .collect()
    }

    pub fn tries(&self, book: BookId) -> Tries {
        let mut tries = Tries::default();
        let openings = self
            .campaign
            .ledger
            .openings
            .values()
            .filter(|opening| opening.book == book);
        for chapter in openings.filter_map(|opening| self.campaign.chapter(opening.chapter)) {
            tries.add(chapter);
        }
        tries
    }
}

impl Tries {
    fn add(&mut self, chapter: &Chapter) {
        for moment in chapter.moments() {
            let transition = &moment.transition;
            let mut here = chapter
                .parent_of(moment)
                .map(|parent| parent.transition.section);
            // An imported game knows its sections, but not the way between them.
            let remembered = transition
                .sections
                .iter()
                .filter(|(_, record)| record.is_some());
            self.visited.extend(remembered.map(|(section, _)| *section));
            self.endings
                .extend(transition.ending.then_some(transition.section));
            for event in &transition.events {
                match *event {
                    Event::Entered { section } => {
                        self.visited.insert(section);
                        self.taken
                            .extend(here.replace(section).map(|from| (from, section)));
                    }
                    Event::Died => *self.deaths.entry(transition.section).or_default() += 1,
                    _ => {}
                }
            }
        }
    }
}
