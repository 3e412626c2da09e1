//! Writing a hero to one file.

use std::path::Path;

use egui::Ui;
use lorestone_book::slug;
use lorestone_game::Game;
use lorestone_storage::SAVE_EXTENSION;
use lorestone_storage::saves::Extent;

use crate::screens::save_as::SaveAs;
use crate::shared::Shared;

pub struct Exporting {
    hero: String,
    sheet: SaveAs,
}

impl Exporting {
    pub fn new(hero: String, name: &str) -> Self {
        let stem = Some(slug(name))
            .filter(|stem| !stem.is_empty())
            .unwrap_or_else(|| hero.clone());
        let sheet = SaveAs::new("export", format!("{stem}.{SAVE_EXTENSION}"));
        Self { hero, sheet }
    }

    /// False once it has closed.
    pub fn show(&mut self, ui: &Ui, shared: &Shared) -> bool {
        self.sheet.show(ui, shared, || {
            // The open game may be ahead of its folder.
            let is_this_hero = |game: &&Game| game.hero_id().as_ref() == Some(&self.hero);
            let open = shared.game.as_ref().filter(is_this_hero);
            let open = open.map(Game::to_export);
            let (saves, hero) = (shared.saves.clone(), self.hero.clone());
            move |path: &Path| match open {
                Some(export) => export.write(path, Extent::Campaign),
                None => saves.export(&hero, path),
            }
        })
    }

    pub fn is_written(&self) -> bool {
        self.sheet.is_written
    }
}
