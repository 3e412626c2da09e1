//! Keeping a game: the autosave and exported files.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use lorestone_storage::saves::{Autosave, Export, Extent, Head, Summary};
use lorestone_storage::{SaveError, Saves};

use super::opening::opening_of;
use super::{Game, Notice};

pub(super) fn next_revision() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

impl Game {
    /// Makes a new or imported game one of the saved heroes, and saves it after every change.
    pub fn keep_in(&mut self, saves: &Saves) {
        if self.autosave.is_none() {
            self.autosave = Some(Autosave::start(saves, &mut self.campaign));
            self.unsaved = self.campaign.everything();
            self.changed();
        }
    }

    pub(super) fn resume_autosave(&mut self, saves: &Saves) {
        self.autosave = Some(Autosave::start(saves, &mut self.campaign));
        // The head may have made up for what the history lacks, which the next save puts back.
        if self.notices.contains(&Notice::HistoryDamaged) {
            self.unsaved.entries.extend(self.campaign.ledger.entries());
        }
        if self.campaign.head_is_unlogged() {
            self.unsaved
                .moments
                .push((self.chapter, self.moment.clone()));
        }
    }

    /// Every change to a game ends here.
    pub(super) fn changed(&mut self) {
        self.revision = next_revision();
        let mut batch = std::mem::take(&mut self.unsaved);
        if let Some(autosave) = &self.autosave {
            if autosave.take_lost_history() {
                batch = self.campaign.everything();
            }
            batch.head = Some((self.head(), self.moment.clone()));
            autosave.save(batch);
        }
    }

    fn head(&self) -> Head {
        Head {
            opening: opening_of(self.chapter, &self.volume, None),
            lang: self.lang,
            summary: Summary::of(self.play(), self.earlier_books),
        }
    }

    /// Waits for the autosave. Dropping the game does so too.
    pub fn flush(&self) {
        self.autosave.iter().for_each(Autosave::flush);
    }

    /// Its id among the saved heroes, once it is kept there.
    pub fn hero_id(&self) -> Option<String> {
        self.autosave.as_ref().map(Autosave::hero)
    }

    /// Why the latest changes are not on disk. The autosave keeps trying.
    pub fn save_trouble(&self) -> Option<Notice> {
        self.autosave.as_ref()?.trouble().map(Notice::CannotSave)
    }

    /// Tries once more to save, and says why the latest changes would be lost if the game closed.
    pub fn unsaved_because(&self) -> Option<SaveError> {
        self.flush();
        self.autosave.as_ref()?.trouble()
    }

    /// `listener` is called, on another thread, when there is a new notice or trouble comes or goes.
    pub fn on_save_news(&self, listener: impl Fn() + Send + Sync + 'static) {
        if let Some(autosave) = &self.autosave {
            autosave.listen(Arc::new(listener));
        }
    }

    /// What the player has not yet been told.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        if self.autosave.as_ref().is_some_and(Autosave::take_forked) {
            self.notices.push(Notice::Forked);
        }
        let damaged = self
            .autosave
            .iter()
            .flat_map(Autosave::take_damaged_chapters);
        let openings = damaged.filter_map(|chapter| self.campaign.ledger.openings.get(&chapter));
        self.notices
            .extend(openings.map(|opening| Notice::EarlierBookDamaged(opening.book)));
        std::mem::take(&mut self.notices)
    }

    /// The game as it is now, whether or not the autosave has kept up.
    pub fn to_export(&self) -> Export {
        Export {
            campaign: self.campaign.clone(),
            head: self.head(),
            moment: self.moment.clone(),
        }
    }

    pub fn export_part(&self, path: &Path, extent: Extent) -> Result<(), SaveError> {
        self.to_export().write(path, extent)
    }
}
