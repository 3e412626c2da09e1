//! What a hero has seen of a book on all tries, for the route map and the marks on choices.

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::{BookId, Id};
use lorestone_engine::Event;
use lorestone_storage::saves::{Chapter, Moment};

use super::Game;
use super::journal::chosen;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tried {
    Taken,
    /// It led to a death with no roll, fight or other choice between.
    Fatal,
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
        self.chapters_of(book)
            .for_each(|chapter| tries.add(chapter));
        tries
    }

    /// The choices that the hero has ever taken from the present section, by their targets.
    pub fn choices_tried(&self) -> BTreeMap<Id, Tried> {
        let (here, mut tried) = (self.state.visit.section, BTreeMap::new());
        for chapter in self.chapters_of(self.state.book) {
            for moment in chapter.moments() {
                if let Some((_, to)) = choice_in(chapter, moment).filter(|(from, _)| *from == here)
                {
                    tried.entry(to).or_insert(Tried::Taken);
                }
                if moment.transition.events.contains(&Event::Died) {
                    let fatal = self.choices_before_death(chapter, moment);
                    let from_here = fatal.into_iter().filter(|(from, _)| *from == here);
                    tried.extend(from_here.map(|(_, to)| (to, Tried::Fatal)));
                }
            }
        }
        tried
    }

    /// Back to the last fork, for as long as the hero did nothing but turn pages.
    fn choices_before_death(&self, chapter: &Chapter, death: &Moment) -> Vec<(Id, Id)> {
        let mut fatal = Vec::new();
        let path = chapter.path(death.transition.id);
        for (from, to) in path.map_while(|moment| choice_in(chapter, moment)) {
            fatal.push((from, to));
            let outline = self.volume.adventure.outlines.get(&from);
            if outline.is_none_or(|outline| outline.choices != [to]) {
                break;
            }
        }
        fatal
    }

    fn chapters_of(&self, book: BookId) -> impl Iterator<Item = &Chapter> {
        let openings = self.campaign.ledger.openings.values();
        openings
            .filter(move |opening| opening.book == book)
            .filter_map(|opening| self.campaign.chapter(opening.chapter))
    }
}

/// The section and the target of the choice that led to `moment`, if one did.
fn choice_in(chapter: &Chapter, moment: &Moment) -> Option<(Id, Id)> {
    let to = moment.transition.events.iter().find_map(chosen)?;
    Some((chapter.parent_of(moment)?.transition.section, to))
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
