//! Which books are ticked. One that the library holds is ticked only by its own box.

use std::collections::BTreeSet;

use lorestone_book::{BookId, Lang, Published};
use lorestone_engine::system::System;
use lorestone_storage::Library;

use super::catalogue::{members, series};

pub struct Selection {
    /// Ticked for as long as the library lacks them.
    wanted: BTreeSet<BookId>,
    /// Held, and to be fetched again.
    again: BTreeSet<BookId>,
    held: BTreeSet<BookId>,
}

impl Default for Selection {
    fn default() -> Self {
        // The first series is a quick download and a whole story.
        let first = series().take(1).flat_map(members);
        Self {
            wanted: first.map(|book| book.id).collect(),
            again: BTreeSet::new(),
            held: BTreeSet::new(),
        }
    }
}

impl Selection {
    /// A book is held if it has its rules, and each edition that a download would bring.
    pub fn follow(&mut self, library: &Library, spanish: bool) {
        let entries = library.books();
        let is_held = |book: &&Published| {
            let needs_spanish = spanish && book.code(Lang::Es).is_some();
            entries.iter().any(|entry| {
                let has = |lang| entry.editions.iter().any(|edition| edition.lang == lang);
                entry.id == book.id
                    && entry.pack.is_some()
                    && has(Lang::En)
                    && (!needs_spanish || has(Lang::Es))
            })
        };
        let held = series().flat_map(members).filter(is_held);
        self.held = held.map(|book| book.id).collect();
    }

    pub fn is_held(&self, book: BookId) -> bool {
        self.held.contains(&book)
    }

    pub fn is_ticked(&self, book: BookId) -> bool {
        self.again.contains(&book) || self.wanted.contains(&book) && !self.is_held(book)
    }

    pub fn ticked(&self) -> Vec<BookId> {
        let all = self.wanted.union(&self.again).copied();
        all.filter(|book| self.is_ticked(*book)).collect()
    }

    /// The ticked books, for a download. None of them is then due to be fetched again.
    pub fn order(&mut self) -> Vec<BookId> {
        let books = self.ticked();
        self.again.clear();
        books
    }

    pub fn set(&mut self, book: BookId, ticked: bool) {
        if !ticked {
            self.wanted.remove(&book);
            self.again.remove(&book);
        } else if self.is_held(book) {
            self.again.insert(book);
        } else {
            self.wanted.insert(book);
        }
    }

    /// Whether some book of `series` is neither held nor ticked.
    pub fn lacks_some(&self, series: &System) -> bool {
        members(series).any(|book| !self.is_held(book.id) && !self.is_ticked(book.id))
    }

    pub fn set_all(&mut self, series: &System, ticked: bool) {
        for book in members(series) {
            if ticked {
                self.wanted.insert(book.id);
            } else {
                self.set(book.id, false);
            }
        }
    }
}
