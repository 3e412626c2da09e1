//! All that a hero has done, in memory.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

use lorestone_book::Lang;

use super::folder::Folder;
use super::ledger::Ledger;
use super::moment::Unjoined;
use super::{Batch, Head, Mark, Moment, locked};

/// Every moment of every try at one book.
#[derive(Clone, Debug, Default)]
pub struct Chapter {
    moments: BTreeMap<u32, Arc<Moment>>,
    /// Some moments could not be read.
    pub(super) damaged: bool,
}

#[derive(Clone, Default)]
pub struct Campaign {
    pub name: Option<String>,
    pub ledger: Ledger,
    /// A sealed chapter is read from the folder when it is first wanted.
    pub(super) chapters: BTreeMap<u32, OnceLock<Chapter>>,
    pub(super) folder: Option<Arc<Mutex<Folder>>>,
    pub(super) head_is_unlogged: bool,
}

/// A game as read from disk.
pub struct Saved {
    pub campaign: Campaign,
    pub at: Mark,
    pub lang: Lang,
    /// The latest save was damaged, and this is the one before.
    pub fell_back: bool,
    pub history_damaged: bool,
    pub label_damaged: bool,
}

impl Chapter {
    pub fn moments(&self) -> impl DoubleEndedIterator<Item = &Arc<Moment>> {
        self.moments.values()
    }

    pub fn moment(&self, id: u32) -> Option<&Arc<Moment>> {
        self.moments.get(&id)
    }

    pub fn next_id(&self) -> u32 {
        self.moments.last_key_value().map_or(0, |(id, _)| id + 1)
    }

    pub fn parent_of(&self, moment: &Moment) -> Option<&Arc<Moment>> {
        self.at_or_before(moment.transition.parent?)
    }

    /// A moment and those that led to it, the latest first.
    pub fn path(&self, id: u32) -> impl Iterator<Item = &Arc<Moment>> {
        std::iter::successors(self.at_or_before(id), |moment| self.parent_of(moment))
    }

    /// The best stand-in for a lost moment is the one before it.
    fn at_or_before(&self, id: u32) -> Option<&Arc<Moment>> {
        self.moments
            .range(..=id)
            .next_back()
            .map(|(_, moment)| moment)
    }

    pub(super) fn join(&mut self, mut read: Unjoined) {
        let wanted = read.transition.parent;
        let parent = wanted.and_then(|id| self.at_or_before(id)).cloned();
        if wanted != parent.as_ref().map(|parent| parent.transition.id) {
            self.damaged = true;
            // The lost moment may have left a section, which must not act again on a return.
            if let Some(state) = parent.as_ref().and_then(|parent| parent.state().ok()) {
                let (visit, changes) = (&state.visit, &mut read.transition.sections);
                let was_left = visit.section != read.transition.section;
                if was_left && changes.iter().all(|(id, _)| *id != visit.section) {
                    changes.push((visit.section, Some(visit.record.clone())));
                }
            }
        }
        let moment = read.join(parent.as_deref());
        self.moments.insert(moment.transition.id, Arc::new(moment));
    }
}

impl Campaign {
    /// `None` for a book whose history did not come along with an imported hero.
    pub fn chapter(&self, number: u32) -> Option<&Chapter> {
        let read = || {
            let folder = self.folder.as_ref()?;
            locked(folder).read_chapter(number).ok()
        };
        let slot = self.chapters.get(&number)?;
        slot.get()
            .or_else(|| read().map(|chapter| slot.get_or_init(|| chapter)))
    }

    /// Whether the moment that the game was opened at came from the head alone.
    pub fn head_is_unlogged(&self) -> bool {
        self.head_is_unlogged
    }

    pub fn has_chapter(&self, number: u32) -> bool {
        self.chapters.contains_key(&number)
    }

    pub fn next_chapter(&self) -> u32 {
        let last = self
            .chapters
            .keys()
            .next_back()
            .max(self.ledger.openings.keys().next_back());
        last.map_or(1, |number| number + 1)
    }

    /// The chapter must be new, or have been read.
    pub fn add(&mut self, chapter: u32, moment: Arc<Moment>) {
        self.edit(chapter, |chapter| {
            _ = chapter.moments.insert(moment.transition.id, moment)
        });
    }

    pub(super) fn edit(&mut self, number: u32, change: impl FnOnce(&mut Chapter)) {
        let slot = self.chapters.entry(number).or_default();
        let mut chapter = slot.take().unwrap_or_default();
        change(&mut chapter);
        *slot = chapter.into();
    }

    /// Those still only in the folder, each with whether its victory led to another.
    pub(super) fn unread_chapters(&self) -> Vec<(u32, bool)> {
        let is_won = |number: u32| {
            let mut finishes = self
                .ledger
                .openings
                .values()
                .flat_map(|opening| &opening.after);
            finishes.any(|finish| finish.mark.chapter == number)
        };
        let unread = self
            .chapters
            .iter()
            .filter(|(_, slot)| slot.get().is_none());
        unread
            .map(|(number, _)| (*number, is_won(*number)))
            .collect()
    }

    /// Frees every chapter but one. All must be safe in the folder.
    pub fn unload_all_but(&mut self, kept: u32) {
        let others = self
            .chapters
            .iter_mut()
            .filter(|(number, _)| **number != kept);
        others.for_each(|(_, slot)| _ = slot.take());
    }

    /// The ledger and each chapter that is in memory.
    pub fn everything(&self) -> Batch {
        let mut batch = Batch {
            entries: self.ledger.entries().collect(),
            ..Batch::default()
        };
        for (number, chapter) in &self.chapters {
            let moments = chapter.get().into_iter().flat_map(Chapter::moments);
            batch
                .moments
                .extend(moments.map(|moment| (*number, moment.clone())));
        }
        batch
    }
}

impl Saved {
    /// Stands a campaign at its head's moment, which makes up for what the history lacks of it.
    pub(super) fn at_head(
        mut campaign: Campaign,
        chapter: u32,
        head: Option<&Head>,
        moment: Unjoined,
    ) -> Self {
        let at = Mark {
            chapter,
            moment: moment.transition.id,
        };
        let mut is_unlogged = false;
        campaign.edit(at.chapter, |chapter| {
            is_unlogged = chapter.damaged || chapter.moment(at.moment).is_none();
            if is_unlogged {
                chapter.join(moment);
            }
        });
        campaign.head_is_unlogged = is_unlogged;
        Self::at(campaign, at, head)
    }

    /// Stands a campaign at a moment of its history.
    pub(super) fn at(mut campaign: Campaign, at: Mark, head: Option<&Head>) -> Self {
        let was_mended = campaign.mend_ledger(head.map(|head| &head.opening));
        let begun_in = || {
            Some(
                campaign
                    .chapter(at.chapter)?
                    .moment(at.moment)?
                    .state()
                    .ok()?
                    .edition,
            )
        };
        let lang = head.map(|head| head.lang).or_else(begun_in);
        let mut read = campaign.chapters.values().filter_map(OnceLock::get);
        let history_damaged = was_mended || read.any(|chapter| chapter.damaged);
        Self {
            campaign,
            at,
            lang: lang.unwrap_or_default(),
            fell_back: false,
            history_damaged,
            label_damaged: false,
        }
    }
}
