//! The journal: each section visited and each change with its cause, the latest first.

mod entry;
mod notes;

use egui::Ui;
use lorestone_game::{Game, Stay};
use lorestone_locale::{Words, tr};
use lorestone_storage::Volume;

use super::books;
use super::past::Rewind;
use super::volume_loader::VolumeLoader;
use crate::shared::{Request, Shared};
use crate::widgets::{self, Button, Icon};
use entry::{Entry, Wish};
use notes::Notes;
pub use notes::slip;

/// A frame draws one leaf, however long the journal grows.
const STAYS_TO_A_LEAF: usize = 40;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Story,
    ByHand,
    Notes,
}

#[derive(Default)]
pub struct Journal {
    tab: Tab,
    /// How many books before the present one.
    books_back: usize,
    /// From 0, the latest.
    leaf: usize,
    /// The game's revision and the chapter that `stays` were read from.
    read: Option<(u64, u32)>,
    stays: Vec<Stay>,
    loader: Option<VolumeLoader>,
    notes: Notes,
    rewind: Option<Rewind>,
}

impl Journal {
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let (lang, Some(game)) = (shared.lang(), &shared.game) else {
            return;
        };
        widgets::scrolling_column(ui, ("journal", self.leaf), 760.0, |ui| {
            widgets::masthead(ui, tr!(lang, "journal-title"), |ui| {
                if Button::new(tr!(lang, "notes-write"))
                    .with_icon(Icon::Pencil)
                    .clicked(ui)
                {
                    self.notes.begin(game.volume().id, game.play().section());
                }
            });
            let tabs = [
                (Tab::Story, "journal-story"),
                (Tab::ByHand, "journal-by-hand"),
                (Tab::Notes, "notes-title"),
            ];
            widgets::tabs(
                ui,
                &mut self.tab,
                tabs.map(|(tab, key)| (tab, tr!(lang, key))),
            );
            ui.add_space(4.0);
            match self.tab {
                Tab::Notes => self.notes.list(ui, shared, game),
                _ => self.chapter(ui, shared, game),
            }
        });
        Rewind::ask(&mut self.rewind, ui, shared);
        self.notes.show_draft(ui, shared);
    }

    fn chapter(&mut self, ui: &mut Ui, shared: &Shared, game: &Game) {
        let chapters = game.chapters();
        let titles = chapters
            .iter()
            .map(|chapter| books::numbered(shared, chapter.book));
        if widgets::book_pager(ui, &mut self.books_back, titles.collect()) {
            self.leaf = 0;
        }
        let Some(chapter) = chapters.iter().rev().nth(self.books_back) else {
            return;
        };
        let Some(volume) = VolumeLoader::volume(&mut self.loader, ui, shared, game, chapter.book)
        else {
            return;
        };
        let wanted = Some((game.revision(), chapter.number));
        if std::mem::replace(&mut self.read, wanted) != wanted {
            self.stays = game.journal(chapter.number);
            let words = Words::new(&volume, shared.lang());
            // Pages of the front matter on which nothing happened.
            self.stays.retain(|stay| {
                stay.section.section_number().is_some()
                    || stay
                        .events
                        .iter()
                        .any(|event| words.event(event, stay.section).is_some())
            });
            self.stays.reverse();
        }
        let shown = self
            .stays
            .iter()
            .enumerate()
            .filter(|(_, stay)| self.tab == Tab::Story || stay.by_hand);
        let shown: Vec<usize> = shown.map(|(at, _)| at).collect();
        if shown.is_empty() {
            let key = if self.tab == Tab::Story {
                "journal-empty"
            } else {
                "journal-none-by-hand"
            };
            return widgets::blank_page(ui, tr!(shared.lang(), key));
        }
        let leaves = shown.len().div_ceil(STAYS_TO_A_LEAF);
        self.leaf = self.leaf.min(leaves - 1);
        let leaf = shown
            .chunks(STAYS_TO_A_LEAF)
            .nth(self.leaf)
            .unwrap_or_default();
        self.leaf_pager(ui, shared, leaves);
        ui.scope(|ui| {
            leaf.iter()
                .for_each(|at| self.stay(ui, shared, game, &volume, *at))
        });
        self.leaf_pager(ui, shared, leaves);
    }

    fn stay(&mut self, ui: &mut Ui, shared: &Shared, game: &Game, volume: &Volume, at: usize) {
        let (words, Some(stay)) = (Words::new(volume, shared.lang()), self.stays.get(at)) else {
            return;
        };
        let is_latest_visit = || {
            self.stays
                .iter()
                .position(|other| other.section == stay.section)
                == Some(at)
        };
        let notes = game.notes().filter(|note| {
            note.book == volume.id && note.section == stay.section && is_latest_visit()
        });
        let entry = Entry {
            stay,
            volume,
            notes: notes.collect(),
            is_present: at == 0 && self.books_back == 0,
        };
        match (entry.show(ui, words), stay.mark) {
            (Some(Wish::Reread), _) => shared.request(Request::Consult(volume.id, stay.section)),
            (Some(Wish::Annotate), _) => self.notes.begin(volume.id, stay.section),
            (Some(Wish::Rewind), Some(mark)) => {
                self.rewind = Some(Rewind::to_section(words, mark, stay.section))
            }
            _ => {}
        }
    }

    fn leaf_pager(&mut self, ui: &mut Ui, shared: &Shared, leaves: usize) {
        let lang = shared.lang();
        if leaves == 1 {
            return;
        }
        let last = leaves - 1;
        let turns = [
            ("journal-earliest", last),
            ("journal-earlier", (self.leaf + 1).min(last)),
            ("journal-later", self.leaf.saturating_sub(1)),
            ("journal-latest", 0),
        ];
        let count = tr!(lang, "journal-leaf", number = self.leaf + 1, count = leaves);
        widgets::row(
            ui,
            28.0,
            |ui| widgets::small(ui, count),
            |ui| {
                for (key, leaf) in turns {
                    if Button::quiet(tr!(lang, key))
                        .small()
                        .enabled(leaf != self.leaf)
                        .clicked(ui)
                    {
                        self.leaf = leaf;
                        ui.request_repaint();
                    }
                }
            },
        );
    }
}
