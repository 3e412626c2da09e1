//! Things that show a value and take no input.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::{Color32, Galley, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::galley;
use crate::fonts::Face;
use crate::theme::{Look, SMALL, TEXT, Tone, palette};

/// In seconds.
const DRAINING_TIME: f32 = 0.6;

/// A bar as wide as the room it has, `fraction` full. `name` should say the figures too.
pub fn bar(ui: &mut Ui, name: &str, fraction: f32, colour: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 7.0), Sense::hover());
    let fraction = if fraction.is_finite() {
        fraction.clamp(0.0, 1.0)
    } else {
        0.0
    };
    response.widget_info(|| WidgetInfo {
        value: Some(f64::from(fraction * 100.0).round()),
        ..WidgetInfo::labeled(Role::Meter, true, name)
    });
    let Look {
        palette, motion, ..
    } = Look::of(ui);
    let time = if motion { DRAINING_TIME } else { 0.0 };
    let lagging = ui.animate_value_with_time(response.id, fraction, time);
    // What was just lost stays lit for a moment, beyond what is left.
    for (share, fill) in [
        (1.0, palette.faint.gamma_multiply(0.25)),
        (
            if lagging > fraction { lagging } else { 0.0 },
            palette.danger.gamma_multiply(0.45),
        ),
        (lagging.min(fraction), colour),
    ] {
        if share > 0.0 {
            let filled = rect.with_max_x(rect.left() + (rect.width() * share).max(7.0));
            ui.painter().rect_filled(filled, 4, fill);
        }
    }
    response
}

/// A short fact in a rounded outline.
pub fn chip(ui: &mut Ui, tone: Tone, text: &str) -> Response {
    let colour = palette(ui).tone(tone);
    let room = (ui.max_rect().width() - 18.0).max(60.0);
    let label = galley(ui, text, Face::Regular, SMALL, room);
    let (rect, response) = ui.allocate_exact_size(label.size() + vec2(18.0, 6.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    paint_chip(ui, rect, label, colour);
    response
}

pub fn paint_chip(ui: &Ui, rect: Rect, label: Arc<Galley>, colour: Color32) {
    let border = Stroke::new(1.0, colour.gamma_multiply(0.4));
    let painter = ui.painter();
    painter.rect(
        rect,
        11,
        colour.gamma_multiply(0.07),
        border,
        StrokeKind::Inside,
    );
    painter.galley(rect.center() - label.size() / 2.0, label, colour);
}

/// A line of an account: its name in `face` at the left, and its figure at the right.
pub fn ledger_line(ui: &mut Ui, name: &str, figure: &str, face: Face) -> Response {
    let (palette, width) = (palette(ui), ui.available_width());
    let (size, ink) = match face {
        Face::SmallCapitals => (TEXT, palette.faint),
        _ => (TEXT - 1.0, palette.ink),
    };
    let right = galley(ui, figure, Face::Regular, size, width);
    let left = galley(ui, name, face, size, width - right.size().x - 8.0);
    let height = left.size().y.max(right.size().y);
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
    let both = || format!("{name} {figure}").trim_end().to_owned();
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, both()));
    ui.painter().galley(rect.left_top(), left, ink);
    ui.painter()
        .galley(rect.right_bottom() - right.size(), right, palette.ink);
    response
}
