//! The list of heroes, and what can be done to one without opening its book.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use lorestone_book::BookId;

use super::folder::{Folder, HEAD};
use super::label::Label;
use super::ledger::Ledger;
use super::*;
use crate::{Home, write_atomically};

/// The folder of all heroes.
#[derive(Clone, Debug)]
pub struct Saves {
    pub(super) root: PathBuf,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedHero {
    pub id: String,
    /// The player's name for this game, else the hero's own, if any.
    pub name: Option<String>,
    pub deleted: bool,
    pub label_damaged: bool,
    pub summary: Result<Summary, SaveError>,
}

impl Saves {
    /// Reads and creates nothing.
    pub fn at(home: &Home) -> Self {
        Self { root: home.saves() }
    }

    /// The most recently played first, deleted and unreadable ones too.
    pub fn list(&self) -> Vec<ListedHero> {
        let paths = fs::read_dir(&self.root).into_iter().flatten().flatten();
        let folders = paths.map(|entry| Folder::at(entry.path()));
        let mut heroes: Vec<_> = folders.filter(Folder::holds_a_hero).map(listed).collect();
        heroes.sort_by_cached_key(|hero| {
            let saved = hero.summary.as_ref().ok().map(|summary| summary.saved);
            let head = self.root.join(&hero.id).join(HEAD).metadata();
            Reverse((saved, head.and_then(|head| head.modified()).ok()))
        });
        heroes
    }

    pub fn listed(&self, id: &str) -> Option<ListedHero> {
        self.folder(id).ok().map(listed)
    }

    /// By any hero who is not deleted, and can be read.
    pub fn books_won(&self) -> BTreeSet<BookId> {
        let mut won = BTreeSet::new();
        for hero in self.list().into_iter().filter(|hero| !hero.deleted) {
            let (mut folder, mut ledger) =
                (Folder::at(self.root.join(&hero.id)), Ledger::default());
            let _ = folder
                .measure()
                .and_then(|()| folder.read_ledger(&mut ledger));
            let at_victory = hero.summary.ok().filter(|summary| summary.won);
            won.extend(
                ledger
                    .books_won()
                    .chain(at_victory.map(|summary| summary.book)),
            );
        }
        won
    }

    /// Writes nothing.
    pub fn read(&self, id: &str) -> Result<Saved, SaveError> {
        self.folder(id)?.read().map(|(saved, _)| saved)
    }

    pub fn rename(&self, id: &str, name: &str) -> Result<(), SaveError> {
        let name = tidy_name(name).ok_or(SaveError::BadName)?;
        self.relabel(id, |label| label.name = Some(name))
    }

    /// Only marks the hero, until [`Self::restore`] or [`Self::purge`].
    pub fn delete(&self, id: &str) -> Result<(), SaveError> {
        self.relabel(id, |label| label.deleted = true)
    }

    pub fn restore(&self, id: &str) -> Result<(), SaveError> {
        self.relabel(id, |label| label.deleted = false)
    }

    /// Removes a hero for good.
    pub fn purge(&self, id: &str) -> Result<(), SaveError> {
        let path = self.folder(id)?.path;
        fs::remove_dir_all(&path).map_err(|error| SaveError::unwritable(&path, &error))
    }

    /// Returns the copy's id.
    pub fn copy(&self, id: &str) -> Result<String, SaveError> {
        let mut source = self.folder(id)?;
        let (head, moment) = source.read_head().0?;
        let mut make = || {
            source.measure()?;
            let copy = self.fork(&source)?;
            Label::named(Label::read(&source.path).name).write(&copy.path)?;
            let text = lines::document(&head.lines(&moment.clone().join(None)));
            write_atomically(&copy.path.join(HEAD), text.as_bytes())?;
            Ok(Self::id_of(&copy.path))
        };
        make().map_err(|error| SaveError::unwritable(&self.root, &error))
    }

    /// Writes the whole campaign as one file.
    pub fn export(&self, id: &str, path: &Path) -> Result<(), SaveError> {
        let (saved, head) = self.folder(id)?.read()?;
        let moment = saved
            .campaign
            .chapter(saved.at.chapter)
            .and_then(|chapter| chapter.moment(saved.at.moment));
        let damaged = || SaveError::damaged(id, "play this hero once to mend the save");
        let (head, moment) = head.zip(moment.cloned()).ok_or_else(damaged)?;
        let export = Export {
            campaign: saved.campaign,
            head,
            moment,
        };
        export.write(path, Extent::Campaign)
    }

    fn relabel(&self, id: &str, change: impl FnOnce(&mut Label)) -> Result<(), SaveError> {
        let path = self.folder(id)?.path;
        let mut label = Label::read(&path);
        change(&mut label);
        label
            .write(&path)
            .map_err(|error| SaveError::unwritable(&path, &error))
    }

    fn folder(&self, id: &str) -> Result<Folder, SaveError> {
        let folder = Folder::at(self.root.join(id));
        let is_plain_name = Path::new(id).file_name().is_some_and(|name| name == id);
        (is_plain_name && folder.holds_a_hero())
            .then_some(folder)
            .ok_or(SaveError::NoSuchHero)
    }

    pub(super) fn fork(&self, source: &Folder) -> io::Result<Folder> {
        let path = self.unused_path();
        source
            .copy_logs_to(path.clone())
            .inspect_err(|_| _ = fs::remove_dir_all(&path))
    }

    pub(super) fn unused_path(&self) -> PathBuf {
        let day = jiff::Timestamp::now().strftime("%Y%m%d");
        self.root
            .join(format!("{day}-{:012x}", rand::random::<u64>() >> 16))
    }

    pub(super) fn id_of(path: &Path) -> String {
        path.file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }
}

fn listed(mut folder: Folder) -> ListedHero {
    let label = Label::read(&folder.path);
    let summary = folder.read_head().0.map(|(head, _)| head.summary);
    let own_name = || tidy_name(summary.as_ref().ok()?.name.as_ref()?);
    ListedHero {
        id: Saves::id_of(&folder.path),
        name: label.name.or_else(own_name),
        deleted: label.deleted,
        label_damaged: label.damaged,
        summary,
    }
}
