//! The question before a game is left whose latest moves could not be saved.

use egui::Ui;
use lorestone_game::Game;
use lorestone_locale::{save_error, tr};
use lorestone_storage::SaveError;

use super::export::Exporting;
use crate::shared::Shared;
use crate::theme::Tone;
use crate::widgets::{self, Button, Sheet};

/// Why the open game is being left.
pub enum Departure {
    OtherGame(Box<Game>),
    CloseWindow,
}

pub struct UnsavedMoves {
    pub departure: Departure,
    cause: SaveError,
    exporting: Option<Exporting>,
}

impl UnsavedMoves {
    pub fn new(departure: Departure, cause: SaveError) -> Self {
        Self {
            departure,
            cause,
            exporting: None,
        }
    }

    /// Whether to leave. `None` until the player has decided.
    pub fn ask(&mut self, ui: &Ui, shared: &Shared) -> Option<bool> {
        if let Some(exporting) = &mut self.exporting {
            if exporting.show(ui, shared) {
                return None;
            }
            ui.request_repaint();
            return self.exporting.take()?.is_written().then_some(true);
        }
        // The autosave keeps trying, and may have succeeded by now.
        let Some(game) = shared
            .game
            .as_ref()
            .filter(|game| game.save_trouble().is_some())
        else {
            return Some(true);
        };
        let lang = shared.lang();
        let answer = Sheet::new(&tr!(lang, "unsaved-title"))
            .width(520.0)
            .show(ui, |ui| {
                widgets::notice(ui, Tone::Danger, save_error(lang, &self.cause));
                widgets::body(ui, tr!(lang, "unsaved-text"));
                ui.add_space(8.0);
                let buttons = ui.horizontal_wrapped(|ui| {
                    if Button::primary(tr!(lang, "unsaved-export")).clicked(ui) {
                        self.exporting = game.hero_id().map(|hero| Exporting::new(hero, ""));
                        ui.request_repaint();
                    }
                    let leaves = Button::new(tr!(lang, "unsaved-leave")).clicked(ui);
                    let stays = Button::new(tr!(lang, "widget-cancel")).clicked(ui);
                    (leaves || stays).then_some(leaves)
                });
                buttons.inner
            });
        answer.unwrap_or(Some(false))
    }
}
