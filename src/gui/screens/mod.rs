//! Every screen but the book itself.

use egui::Ui;

use super::shared::{Request, Screen, Shared};
use super::widgets::{self, Button};

#[derive(Default)]
pub struct Screens {}

impl Screens {
    /// Due in every frame, whatever the screen.
    pub fn overlay(&mut self, _ui: &mut Ui, _shared: &mut Shared) {}

    pub fn show(&mut self, ui: &mut Ui, screen: Screen, shared: &mut Shared) {
        widgets::scrolling_column(ui, screen, 720.0, |ui| {
            for entry in shared.library.books().iter() {
                if Button::new(entry.title(shared.lang())).clicked(ui) {
                    shared.request(Request::NewHero(entry.id));
                }
            }
        });
    }
}
