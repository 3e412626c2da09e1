//! Saved games: a campaign's history, each hero's folder, and the single exported file.
//!
//! A campaign is a ledger and a chapter for each book begun. A chapter is a tree of moments that
//! only grows: going back moves the head, and the next command starts a branch.

mod archive;
mod autosave;
mod campaign;
mod error;
mod export;
mod folder;
mod format;
mod head;
mod heroes;
mod import;
mod label;
mod ledger;
mod lines;
mod mending;
mod moment;
mod ranges;
#[cfg(test)]
mod tests;

pub use archive::read_zip;
pub use autosave::{Autosave, Batch};
pub use campaign::{Campaign, Chapter, Saved};
pub use error::SaveError;
pub use export::{Export, Extent, SAVE_EXTENSION};
pub use head::{Head, Summary};
pub use heroes::{ListedHero, Saves};
pub use import::{read_export, read_previous_export};
pub use label::tidy_name;
pub use ledger::{Bookmark, Earned, Entry, Finish, Note, Opening};
pub use lines::{MAX_SAVE_BYTES, is_ours, resealed};
pub(crate) use lines::{TOO_DEEP, ron_fault};
pub use moment::{Mark, Moment};
pub use ranges::{check_hero, check_present, check_state};

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Seconds since 1970.
pub fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

/// Every value behind these locks stays whole even if a thread panics while holding one.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
