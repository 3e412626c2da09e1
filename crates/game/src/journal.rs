//! The journal: the books of a campaign, each section visited, and the player's notes.

use lorestone_book::{BookId, Id};
use lorestone_engine::{Cause, Event, Hero};
use lorestone_storage::saves::{self, Entry};

use super::{Game, Mark, Note};

const MAX_NOTE_LETTERS: usize = 20_000;

/// One book of the campaign.
#[derive(Clone, Debug, PartialEq)]
pub struct ChapterSummary {
    pub number: u32,
    pub book: BookId,
    /// `None` until the book is won.
    pub final_chart: Option<Hero>,
}

/// One visit to a section.
#[derive(Clone, Debug, PartialEq)]
pub struct Stay {
    pub section: Id,
    /// The arrival, to rewind to. `None` where the hero only passed through, or is iron.
    pub mark: Option<Mark>,
    pub events: Vec<Event>,
    /// The chart was edited here, or a choice forced.
    pub by_hand: bool,
}

impl Stay {
    /// Where the choice that ended it led.
    pub fn choice(&self) -> Option<Id> {
        self.events.iter().rev().find_map(chosen)
    }

    /// What comes out of the store, or is put down and picked up again, was found elsewhere.
    fn finds(&self, wanted: Id) -> bool {
        let first = self.events.iter().find_map(|event| match *event {
            Event::Gained { object, cause, .. } if object == wanted => Some(cause != Cause::Store),
            Event::Lost {
                object,
                cause: Cause::Player,
                ..
            } if object == wanted => Some(false),
            _ => None,
        });
        first == Some(true)
    }
}

impl Game {
    /// The books that led here, and then this one.
    pub fn chapters(&self) -> Vec<ChapterSummary> {
        let current = ChapterSummary {
            number: self.chapter,
            book: self.state.book,
            final_chart: self.play().has_won().then(|| self.state.hero.clone()),
        };
        let finished = self
            .campaign
            .ledger
            .finishes(self.chapter)
            .map(|finish| ChapterSummary {
                number: finish.mark.chapter,
                book: finish.book,
                final_chart: Some(finish.chart.clone()),
            });
        let mut chapters: Vec<_> = std::iter::once(current).chain(finished).collect();
        chapters.reverse();
        chapters
    }

    pub fn current_chapter(&self) -> u32 {
        self.chapter
    }

    /// The way through one of [`Self::chapters`], without what was taken back.
    pub fn journal(&self, number: u32) -> Vec<Stay> {
        let victories = self
            .campaign
            .ledger
            .finishes(self.chapter)
            .map(|finish| finish.mark);
        let end = std::iter::once(self.mark())
            .chain(victories)
            .find(|mark| mark.chapter == number);
        let Some((end, chapter)) = end.and_then(|end| Some((end, self.campaign.chapter(number)?)))
        else {
            return Vec::new();
        };
        let path: Vec<_> = chapter.path(end.moment).collect();
        let mut stays: Vec<Stay> = Vec::new();
        let mut before_any = Vec::new();
        for transition in path.into_iter().rev().map(|moment| &moment.transition) {
            let earlier_stays = stays.len();
            for event in &transition.events {
                match (event, stays.last_mut()) {
                    (Event::Entered { section }, _) => stays.push(Stay {
                        section: *section,
                        mark: None,
                        events: std::mem::take(&mut before_any),
                        by_hand: false,
                    }),
                    (_, Some(stay)) => {
                        stay.by_hand |= is_by_hand(event);
                        stay.events.push(event.clone());
                    }
                    (_, None) => before_any.push(event.clone()),
                }
            }
            if let Some(arrival) = stays[earlier_stays..]
                .last_mut()
                .filter(|_| !self.is_iron())
            {
                arrival.mark = Some(Mark {
                    chapter: number,
                    moment: transition.id,
                });
            }
        }
        stays
    }

    /// Where the hero last came by such an object, in this book or one that led here.
    pub fn origin_of(&self, object: Id) -> Option<(BookId, Id)> {
        self.chapters().iter().rev().find_map(|chapter| {
            let stays = self.journal(chapter.number);
            let found = stays.iter().rfind(|stay| stay.finds(object))?;
            Some((chapter.book, found.section))
        })
    }

    /// The oldest first. Going back leaves them as they are.
    pub fn notes(&self) -> impl DoubleEndedIterator<Item = &Note> {
        self.campaign.ledger.notes.values()
    }

    /// A note on the current section.
    pub fn add_note(&mut self, text: &str) {
        self.add_note_at(self.state.book, self.state.visit.section, text);
    }

    pub fn add_note_at(&mut self, book: BookId, section: Id, text: &str) {
        let id = self.notes().next_back().map_or(1, |note| note.id + 1);
        self.write_note(
            Note {
                id,
                book,
                section,
                text: String::new(),
                written: saves::now(),
            },
            text,
        );
    }

    /// A blank text removes the note.
    pub fn edit_note(&mut self, id: u32, text: &str) {
        if let Some(note) = self.campaign.ledger.notes.get(&id) {
            self.write_note(note.clone(), text);
        }
    }

    pub fn remove_note(&mut self, id: u32) {
        self.edit_note(id, "");
    }

    fn write_note(&mut self, note: Note, text: &str) {
        let text: String = text.trim().chars().take(MAX_NOTE_LETTERS).collect();
        self.enter(if text.is_empty() {
            Entry::NoteRemoved(note.id)
        } else {
            Entry::Note(Note { text, ..note })
        });
        self.changed();
    }
}

pub(super) fn chosen(event: &Event) -> Option<Id> {
    match *event {
        Event::ChoiceTaken { to, .. } => Some(to),
        _ => None,
    }
}

pub(super) fn is_by_hand(event: &Event) -> bool {
    match event {
        Event::ChoiceTaken { forced, .. } => *forced,
        Event::Endurance { cause, .. }
        | Event::BaseEndurance { cause, .. }
        | Event::CombatSkill { cause, .. }
        | Event::Score { cause, .. }
        | Event::Gained { cause, .. }
        | Event::Lost { cause, .. }
        | Event::Money { cause, .. } => *cause == Cause::ByHand,
        _ => false,
    }
}
