//! The question before a game is left whose latest moves could not be saved.

use egui::{Ui, ViewportCommand};
use lorestone_game::Game;
use lorestone_locale::{save_error, tr};
use lorestone_storage::SaveError;

use super::export::Exporting;
use crate::shared::Shared;
use crate::theme::Tone;
use crate::widgets::{self, Button, Sheet};

#[derive(Default)]
pub struct UnsavedMoves {
    question: Option<Question>,
}

struct Question {
    departure: Departure,
    cause: SaveError,
    exporting: Option<Exporting>,
}

/// Why the open game is being left.
enum Departure {
    OtherGame(Box<Game>),
    CloseWindow,
}

impl UnsavedMoves {
    /// Hands `next` back if it can be opened at once, and otherwise keeps it for [`Self::ask`].
    pub fn guard_switching(&mut self, shared: &Shared, next: Game) -> Option<Game> {
        let Some(cause) = shared.game.as_ref().and_then(Game::unsaved_because) else {
            return Some(next);
        };
        self.question = Some(Question::new(Departure::OtherGame(next.into()), cause));
        None
    }

    pub fn guard_closing(&mut self, window: &egui::Context, shared: &Shared) {
        if window.input(|input| input.viewport().close_requested())
            && let Some(cause) = shared.game.as_ref().and_then(Game::unsaved_because)
        {
            self.question = Some(Question::new(Departure::CloseWindow, cause));
            window.send_viewport_cmd(ViewportCommand::CancelClose);
            window.send_viewport_cmd(ViewportCommand::Minimized(false));
        }
    }

    /// Shows the question that is waiting, if any. Returns the game to open, once that is settled.
    pub fn ask(&mut self, ui: &Ui, shared: &mut Shared) -> Option<Game> {
        let leaves = self.question.as_mut()?.show(ui, shared)?;
        ui.request_repaint();
        match self.question.take().filter(|_| leaves)?.departure {
            Departure::OtherGame(game) => Some(*game),
            Departure::CloseWindow => {
                shared.game = None;
                ui.send_viewport_cmd(ViewportCommand::Close);
                None
            }
        }
    }
}

impl Question {
    fn new(departure: Departure, cause: SaveError) -> Self {
        Self {
            departure,
            cause,
            exporting: None,
        }
    }

    /// Whether to leave. `None` until the player has decided.
    fn show(&mut self, ui: &Ui, shared: &Shared) -> Option<bool> {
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
