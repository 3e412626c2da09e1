//! A game as one file, to keep or to carry elsewhere.

use std::path::{Path, PathBuf};
use std::{fs, io};

use lorestone_diagnostics::encoding;

use super::folder::set_aside;
use super::moment::Unjoined;
use super::*;
use crate::write_atomically;

pub const SAVE_EXTENSION: &str = "lorestone";

const NAME: &str = "Name";
/// The moments that follow are this chapter's.
const CHAPTER: &str = "Chapter";

/// How much history goes into the file. The final charts of finished books always do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    CurrentBook,
    Campaign,
}

/// Whether a text sets out to be one of Lorestone's saves, sound or not.
pub fn is_ours(text: &str) -> bool {
    text.trim_start().starts_with(lines::BANNER) || lines::format_of(text).is_some()
}

pub fn write_export(
    path: &Path,
    campaign: &Campaign,
    head: &Head,
    moment: &Moment,
    extent: Extent,
) -> Result<(), SaveError> {
    let text = export_text(campaign, head, moment, extent);
    let unwritable = |error| SaveError::unwritable(path, &error);
    if text.len() as u64 > MAX_SAVE_BYTES {
        return Err(unwritable(io::ErrorKind::FileTooLarge.into()));
    }
    // Replacing a link would leave the file that it names as it was.
    let is_link = path.is_symlink();
    let target = fs::canonicalize(path).ok().filter(|_| is_link);
    let target = target.as_deref().unwrap_or(path);
    keep_what_is_there(target)?;
    write_atomically(target, text.as_bytes()).map_err(unwritable)
}

fn export_text(campaign: &Campaign, head: &Head, moment: &Moment, extent: Extent) -> String {
    let chapter_text = |number: u32| {
        let moments = campaign
            .chapter(number)
            .into_iter()
            .flat_map(Chapter::moments);
        let title = lines::line(CHAPTER, &number.to_string());
        moments.fold(title, |text, moment| text + &moment.line())
    };
    let current = head.opening.chapter;
    let ending = chapter_text(current) + &head.lines(moment);
    let name = campaign
        .name
        .iter()
        .map(|name| lines::line(NAME, &lines::to_ron(name)));
    let mut text: String = name
        .chain(campaign.ledger.entries().map(|entry| entry.line()))
        .collect();
    let others = campaign
        .chapters
        .keys()
        .filter(|number| extent == Extent::Campaign && **number != current);
    // Should the campaign not fit in a file that can be read back, the oldest books give way.
    for chapter in others.rev().map(|number| chapter_text(*number)) {
        if (text.len() + chapter.len() + ending.len()) as u64 > MAX_SAVE_BYTES - 1024 {
            break;
        }
        text += &chapter;
    }
    lines::document(&(text + &ending))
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

fn previous_of(path: &Path) -> PathBuf {
    path.with_added_extension("previous")
}

fn read_text(path: &Path) -> Result<String, SaveError> {
    encoding::read_bytes(path, MAX_SAVE_BYTES)
        .and_then(|bytes| encoding::decode(&path.display().to_string(), &bytes))
        .map_err(SaveError::Unreadable)
}

/// The save that the file at `path` replaced, if it was kept and is sound.
pub fn read_previous_export(path: &Path) -> Option<Saved> {
    let saved = read_export("", &read_text(&previous_of(path)).ok()?).ok()?;
    Some(Saved {
        fell_back: true,
        ..saved
    })
}

pub fn read_export(file: &str, text: &str) -> Result<Saved, SaveError> {
    let mut campaign = Campaign::default();
    let (mut chapter, mut head) = (0, None);
    // The last moment is the head's, so each is held back until another record follows.
    let mut held: Option<Unjoined> = None;
    lines::read_document(file, text, |record| {
        if let Some(moment) = held.take_if(|_| record.kind != Head::KIND) {
            campaign.edit(chapter, |chapter| chapter.join(moment));
        }
        match record.kind {
            NAME => campaign.name = tidy_name(&lines::from_ron::<String>(record.body)?),
            CHAPTER => {
                chapter = lines::from_ron(record.body)?;
                ranges::check_number(chapter)?;
            }
            Entry::KIND => campaign.ledger.enter(Entry::parse(record)?),
            Moment::KIND => held = Some(Unjoined::parse(record)?),
            Head::KIND => head = Some(Head::parse(record)?),
            _ => return Err("a record is of no known kind".into()),
        }
        Ok(())
    })?;
    let (head, moment) = head
        .zip(held)
        .ok_or_else(|| SaveError::damaged(file, "the file holds no game"))?;
    Ok(Saved::at_head(campaign, head.opening, head.lang, moment))
}
