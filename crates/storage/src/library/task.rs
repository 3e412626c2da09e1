//! Long work on the library: how far it has got, how to stop it, and what came of it.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use lorestone_book::{BookId, Lang};
use lorestone_diagnostics::{Diagnostic, Severity};

use super::{Pack, locked};

/// Shared between the thread that works and the one that watches.
#[derive(Clone, Default)]
pub struct Task {
    progress: Arc<Mutex<Progress>>,
    cancelled: Arc<AtomicBool>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// From 0 to 1.
    pub fraction: f32,
    /// The title of the book or the name of the file in hand.
    pub current: String,
    /// Downloaded so far.
    pub bytes: u64,
}

impl Task {
    pub fn progress(&self) -> Progress {
        locked(&self.progress).clone()
    }

    /// The work stops soon after. Books that are complete by then stay.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    pub(super) fn update(&self, change: impl FnOnce(&mut Progress)) {
        change(&mut locked(&self.progress));
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub books: Vec<Added>,
    /// The rule files, by their pack and book.
    pub rules: Vec<(Pack, BookId)>,
    /// The packs whose objects file was added.
    pub objects: Vec<Pack>,
    pub replaced: Vec<Replaced>,
    pub problems: Vec<Diagnostic>,
    pub cancelled: bool,
}

impl Report {
    pub fn failed(&self) -> bool {
        self.problems.iter().any(Diagnostic::is_error)
    }

    /// The file was read and is added, so its faults do not fail the work.
    pub(super) fn warn_of(&mut self, faults: &[Diagnostic]) {
        let warning = |fault: &Diagnostic| Diagnostic {
            severity: Severity::Warning,
            ..fault.clone()
        };
        self.problems.extend(faults.iter().take(50).map(warning));
    }
}

/// An edition that is now in the library.
#[derive(Clone, Debug, PartialEq)]
pub struct Added {
    pub id: BookId,
    pub lang: Lang,
    pub title: String,
    /// The library had this text before.
    pub already_there: bool,
    pub pictures: usize,
    pub missing_pictures: Vec<String>,
    /// Biographies, the licence and the like. The story is whole without them.
    pub missing_inclusions: Vec<String>,
}

/// Something in the library that gives way to a file with other content.
#[derive(Clone, Debug, PartialEq)]
pub struct Replaced {
    pub book: BookId,
    pub part: BookPart,
    /// The new file.
    pub file: String,
    /// How many sections, rules or objects there were, and are now.
    pub counts: [usize; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BookPart {
    Text(Lang),
    Rules(Pack),
    Objects(Pack),
}

impl fmt::Display for Replaced {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (book, [old, new]) = (self.book, self.counts);
        let (what, unit) = match self.part {
            BookPart::Text(lang) => (format!("book {book} ({})", lang.code()), "sections"),
            BookPart::Objects(pack) if Pack::LONE_WOLF.contains(&pack) => {
                (format!("the {pack} objects"), "objects")
            }
            BookPart::Objects(_) => (format!("the objects of book {book}"), "objects"),
            BookPart::Rules(pack) if Pack::LONE_WOLF.contains(&pack) => {
                (format!("the {pack} rules of book {book}"), "rules")
            }
            BookPart::Rules(_) => (format!("the rules of book {book}"), "rules"),
        };
        write!(formatter, "{what} ({unit}: {old} before, {new} after)")
    }
}
