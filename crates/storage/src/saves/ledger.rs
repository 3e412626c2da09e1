//! What belongs to a hero rather than to one moment: the books begun and won, notes,
//! bookmarks and achievements.

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::{BookId, Id};
use lorestone_engine::Hero;

use super::format::Recorded;
use super::lines::Record;
use super::{Mark, lines, ranges};
use crate::Pack;

/// The start of a chapter.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub chapter: u32,
    pub book: BookId,
    pub pack: Option<Pack>,
    /// Of a book that was opened from its file.
    pub path: Option<String>,
    pub after: Option<Finish>,
}

/// The victory that sealed the chapter before.
#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    pub mark: Mark,
    pub book: BookId,
    pub chart: Hero,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub id: u32,
    pub book: BookId,
    pub section: Id,
    pub text: String,
    /// Seconds since 1970.
    pub written: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub id: u32,
    pub name: String,
    pub mark: Mark,
    pub book: BookId,
    pub section: Id,
    pub combat_skill: i32,
    pub endurance: i32,
    /// Seconds since 1970.
    pub made: i64,
}

/// An achievement, and where it was first earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Earned {
    pub id: Id,
    pub book: BookId,
    pub section: Id,
    /// Seconds since 1970.
    pub when: i64,
}

/// A line of the ledger. A later one replaces an earlier one with the same number.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Opening(Box<Opening>),
    Note(Note),
    NoteRemoved(u32),
    Bookmark(Bookmark),
    BookmarkRemoved(u32),
    Earned(Earned),
    Won(BookId),
}

#[derive(Clone, Debug, Default)]
pub struct Ledger {
    pub openings: BTreeMap<u32, Opening>,
    pub notes: BTreeMap<u32, Note>,
    pub bookmarks: BTreeMap<u32, Bookmark>,
    pub earned: BTreeMap<Id, Earned>,
    won: BTreeSet<BookId>,
}

impl Entry {
    pub(super) const KIND: &str = "Entry";

    pub(super) fn line(&self) -> String {
        lines::line(Self::KIND, &self.write())
    }

    pub(super) fn parse(record: Record<'_>) -> Result<Self, String> {
        let entry = record.read()?;
        match &entry {
            Self::Opening(opening) => opening.check()?,
            Self::Note(Note { id, .. }) | Self::Bookmark(Bookmark { id, .. }) => {
                ranges::check_number(*id)?
            }
            Self::NoteRemoved(_) | Self::BookmarkRemoved(_) | Self::Earned(_) | Self::Won(_) => {}
        }
        Ok(entry)
    }
}

impl Opening {
    pub(super) fn check(&self) -> Result<(), String> {
        ranges::check_number(self.chapter)?;
        match &self.after {
            Some(finish) if finish.mark.chapter >= self.chapter => {
                Err("a book comes before the one that it follows".into())
            }
            Some(finish) => ranges::check_hero(&finish.chart),
            None => Ok(()),
        }
    }
}

impl Ledger {
    pub fn enter(&mut self, entry: Entry) {
        match entry {
            Entry::Opening(opening) => _ = self.openings.insert(opening.chapter, *opening),
            Entry::Note(note) => _ = self.notes.insert(note.id, note),
            Entry::NoteRemoved(id) => _ = self.notes.remove(&id),
            Entry::Bookmark(bookmark) => _ = self.bookmarks.insert(bookmark.id, bookmark),
            Entry::BookmarkRemoved(id) => _ = self.bookmarks.remove(&id),
            Entry::Earned(earned) => _ = self.earned.insert(earned.id, earned),
            Entry::Won(book) => _ = self.won.insert(book),
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let openings = self.openings.values().cloned().map(Box::new);
        openings
            .map(Entry::Opening)
            .chain(self.notes.values().cloned().map(Entry::Note))
            .chain(self.bookmarks.values().cloned().map(Entry::Bookmark))
            .chain(self.earned.values().copied().map(Entry::Earned))
            .chain(self.won.iter().copied().map(Entry::Won))
    }

    /// On any try, and maybe more than once. Format 1 tells only of those that led to another book.
    pub fn books_won(&self) -> impl Iterator<Item = BookId> {
        let finishes = self.openings.values().flat_map(|opening| &opening.after);
        finishes
            .map(|finish| finish.book)
            .chain(self.won.iter().copied())
    }

    /// The victories that led to a chapter, the latest first.
    pub fn finishes(&self, chapter: u32) -> impl Iterator<Item = &Finish> {
        let before = |chapter: u32| self.openings.get(&chapter)?.after.as_ref();
        std::iter::successors(before(chapter), move |finish| before(finish.mark.chapter))
    }
}
