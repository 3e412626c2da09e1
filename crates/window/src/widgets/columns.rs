//! Columns of a set width.

use super::column;
use egui::{Align, Layout, Ui, vec2};

/// A column `width` wide, and beside it one that has the rest.
pub fn beside<L, R>(
    ui: &mut Ui,
    width: f32,
    left: impl FnOnce(&mut Ui) -> L,
    right: impl FnOnce(&mut Ui) -> R,
) -> (L, R) {
    let both = ui.horizontal_top(|ui| {
        let left = stack(ui, width, left);
        ui.add_space((width * 0.1).clamp(6.0, 20.0).round());
        (left, stack(ui, ui.available_width(), right))
    });
    both.inner
}

/// A column exactly `width` wide, inside a row.
pub fn stack<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(width.max(0.0), 0.0);
    let column = ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
        ui.set_width(size.x);
        contents(ui)
    });
    column.inner
}

/// A centred column with margins that fills the window, for a screen whose parts scroll alone.
pub fn whole_page<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let room = ui.available_rect_before_wrap();
    let mut page = room.shrink2(vec2(28.0, 14.0));
    page.min.y = room.top() + (room.height() * 0.04).clamp(16.0, 48.0).round();
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(page));
    column(ui, width, contents)
}
