//! The title of a screen, and the titles of its parts.

use egui::Ui;

use super::{as_heading, row, styled, title};
use crate::fonts::Face;
use crate::theme::palette;

/// A screen's title, with its own controls on the right, last first.
pub fn masthead<R>(ui: &mut Ui, name: String, controls: impl FnOnce(&mut Ui) -> R) -> R {
    row(ui, 44.0, |ui| title(ui, name), controls).1
}

/// Opens a part of a screen: red small capitals, and a rule out to the margin.
pub fn rubric(ui: &mut Ui, text: impl Into<String>) {
    ui.add_space(14.0);
    let palette = palette(ui);
    let right = ui.available_rect_before_wrap().right();
    let text = styled(ui, text, Face::SmallCapitals, 19.0, palette.accent);
    let words = as_heading(ui, text, 2).rect;
    if words.right() + 12.0 < right {
        let span = words.right() + 12.0..=right;
        ui.painter()
            .hline(span, words.center().y + 1.0, palette.hairline());
    }
}
