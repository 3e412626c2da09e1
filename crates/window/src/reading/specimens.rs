//! Drawing the usual glyphs while the reader is busy with the first page, so that no later page
//! waits for them.

use egui::Ui;

use crate::fonts::Face;
use crate::theme::{Look, SMALL, TEXT};
use crate::widgets;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz,.’ABCDEFGHIKLMNOPRSTUVWY0123456789";
const DIGITS: &str = "0123456789";
/// A glyph is drawn apart for each quarter of a pixel at which it can stand.
const REPEATS: usize = 7;

#[derive(Default)]
pub struct Specimens {
    /// The look and scale of the last frame, and whether their glyphs are drawn.
    last: Option<((Look, f32), bool)>,
}

impl Specimens {
    /// Due in each frame. It acts once a look has lasted for two.
    pub fn prepare(&mut self, ui: &Ui) {
        let look = Look::of(ui);
        let now = (look, ui.pixels_per_point());
        match &mut self.last {
            Some((before, is_drawn)) if *before == now => {
                if !std::mem::replace(is_drawn, true) {
                    draw(ui, look.text_size);
                }
            }
            last => {
                *last = Some((now, false));
                ui.request_repaint();
            }
        }
    }
}

fn draw(ui: &Ui, text_size: f32) {
    for (glyphs, face, size) in [
        (LETTERS, Face::Regular, text_size),
        (LETTERS, Face::Italic, text_size),
        (LETTERS, Face::SmallCapitals, text_size),
        (DIGITS, Face::Regular, text_size * 2.0),
        (LETTERS, Face::Regular, TEXT),
        (LETTERS, Face::SmallCapitals, TEXT),
        (LETTERS, Face::Regular, SMALL),
        (LETTERS, Face::Italic, SMALL),
        (LETTERS, Face::Italic, SMALL + 1.0),
    ] {
        let line: String = (0..REPEATS).map(|turn| "i".repeat(turn) + glyphs).collect();
        widgets::galley(ui, &line, face, size, f32::INFINITY);
    }
}
