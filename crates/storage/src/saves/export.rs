//! Writing a game as one file, to keep or to carry elsewhere.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use lorestone_diagnostics::encoding;

use super::folder::set_aside;
use super::label::Label;
use super::*;
use crate::write_atomically;

pub const SAVE_EXTENSION: &str = "lorestone";

pub(super) const NAME: &str = "Name";
/// The moments that follow are this chapter's.
pub(super) const CHAPTER: &str = "Chapter";

/// How much history goes into the file. The final charts of finished books always do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// And any earlier book that has a bookmark.
    CurrentBook,
    Campaign,
}

/// A game as it stands, which another thread can write while play goes on.
pub struct Export {
    pub campaign: Campaign,
    pub head: Head,
    pub moment: Arc<Moment>,
}

impl Export {
    /// Writes only what can be read back.
    pub fn write(&self, path: &Path, extent: Extent) -> Result<(), SaveError> {
        let text = self.text(extent);
        let unwritable = |error| SaveError::unwritable(path, &error);
        let is_too_long = |line: &str| line.len() > lines::MAX_RECORD_BYTES;
        if text.len() as u64 > MAX_SAVE_BYTES || text.lines().any(is_too_long) {
            return Err(unwritable(io::ErrorKind::FileTooLarge.into()));
        }
        let checked = self.moment.state().and_then(|state| check_state(&state));
        checked.map_err(|cause| unwritable(io::Error::other(cause)))?;
        // Replacing a link would leave the file that it names as it was.
        let is_link = path.is_symlink();
        let target = fs::canonicalize(path).ok().filter(|_| is_link);
        let target = target.as_deref().unwrap_or(path);
        keep_what_is_there(target)?;
        write_atomically(target, text.as_bytes()).map_err(unwritable)
    }

    fn text(&self, extent: Extent) -> String {
        let campaign = &self.campaign;
        let chapter_text = |number: u32| {
            let moments = campaign
                .chapter(number)
                .into_iter()
                .flat_map(Chapter::moments);
            let title = lines::line(CHAPTER, &number.to_string());
            moments.fold(title, |text, moment| text + &moment.line())
        };
        let current = self.head.opening.chapter;
        let ending = chapter_text(current) + &self.head.lines(&self.moment);
        let name = self.name();
        let name = name.map(|name| lines::line(NAME, &lines::to_ron(&name)));
        let entries = campaign.ledger.entries().map(|entry| entry.line());
        let mut text: String = name.into_iter().chain(entries).collect();
        let is_wanted = |number: &&u32| {
            let mut bookmarks = campaign.ledger.bookmarks.values();
            **number != current
                && (extent == Extent::Campaign
                    || bookmarks.any(|bookmark| bookmark.mark.chapter == **number))
        };
        let others = campaign.chapters.keys().filter(is_wanted);
        // Should the campaign not fit in a file that can be read back, the oldest books give way.
        for chapter in others.rev().map(|number| chapter_text(*number)) {
            if (text.len() + chapter.len() + ending.len()) as u64 > MAX_SAVE_BYTES - 1024 {
                break;
            }
            text += &chapter;
        }
        lines::document(&(text + &ending))
    }

    /// The hero may have been renamed since the game was opened.
    fn name(&self) -> Option<String> {
        let folder = self.campaign.folder.as_ref();
        let latest = folder.and_then(|folder| Label::read(&locked(folder).path).name);
        latest.or_else(|| self.campaign.name.clone())
    }
}

/// A good save becomes the previous one, and anything else that holds data is set aside.
fn keep_what_is_there(path: &Path) -> Result<(), SaveError> {
    let unwritable = |error| SaveError::unwritable(path, &error);
    let Ok(facts) = path.metadata() else {
        return Ok(());
    };
    if !facts.is_file() {
        return Err(unwritable(io::Error::other("this is not an ordinary file")));
    }
    if facts.permissions().readonly() {
        return Err(unwritable(io::ErrorKind::PermissionDenied.into()));
    }
    if facts.len() == 0 {
        return Ok(());
    }
    let file = path.display().to_string();
    let sound = read_text(path)
        .and_then(|text| lines::read_document(&file, &text, |_| Ok(())).map(|()| text));
    match sound {
        Ok(text) => write_atomically(&previous_of(path), text.as_bytes()).map_err(unwritable),
        Err(error @ SaveError::Newer { .. }) => Err(error),
        Err(_) => set_aside(path).map_err(unwritable),
    }
}

pub(super) fn previous_of(path: &Path) -> PathBuf {
    path.with_added_extension("previous")
}

pub(super) fn read_text(path: &Path) -> Result<String, SaveError> {
    encoding::read_bytes(path, MAX_SAVE_BYTES)
        .and_then(|bytes| encoding::decode(&path.display().to_string(), &bytes))
        .map_err(SaveError::Unreadable)
}
