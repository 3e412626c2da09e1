//! Writing a hero to one file.

use std::path::Path;

use egui::Ui;
use lorestone_book::slug;
use lorestone_game::Game;
use lorestone_storage::SAVE_EXTENSION;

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
            shared.game.iter().for_each(Game::flush);
            let (saves, hero) = (shared.saves.clone(), self.hero.clone());
            move |path: &Path| saves.export(&hero, path)
        })
    }
}
