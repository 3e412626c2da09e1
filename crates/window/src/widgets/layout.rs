//! Cards, columns, rules and rows.

use egui::{
    Align, Frame, InnerResponse, Key, Label, Layout, Margin, Modifiers, Rect, ScrollArea, Shape,
    Stroke, Ui, UiBuilder, pos2, vec2,
};

use super::{Icon, styled};
use crate::fonts::Face;
use crate::theme::{RADIUS, TEXT, Tone, palette};

/// Above and below the contents of a [`scrolling_column`], together.
pub const PAGE_MARGINS: f32 = 64.0;

pub fn card_frame(ui: &Ui) -> Frame {
    let palette = palette(ui);
    Frame::new()
        .fill(palette.card)
        .stroke(palette.hairline())
        .corner_radius(RADIUS + 1)
        .inner_margin(Margin::symmetric(16, 13))
}

/// A bordered box as wide as the room it has.
pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    card_frame(ui).show(ui, |ui| {
        ui.take_available_width();
        contents(ui)
    })
}

/// A message that stays on the page.
pub fn notice(ui: &mut Ui, tone: Tone, text: impl Into<String>) {
    let palette = palette(ui);
    let colour = palette.tone(tone);
    let icon = match tone {
        Tone::Neutral => Icon::Info,
        Tone::Good => Icon::Check,
        Tone::Warning | Tone::Danger => Icon::Warning,
    };
    let frame = Frame::new()
        .fill(colour.gamma_multiply(0.09))
        .corner_radius(RADIUS)
        .inner_margin(Margin::symmetric(12, 9));
    frame.show(ui, |ui| {
        ui.take_available_width();
        ui.horizontal_top(|ui| {
            icon.show(ui, 19.0, colour);
            ui.add(Label::new(styled(ui, text, Face::Regular, TEXT, palette.ink)).wrap());
        });
    });
}

/// Centres `contents` in a column no wider than `width`.
pub fn column<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let room = ui.available_rect_before_wrap();
    let width = width.min(room.width()).max(0.0);
    let left = (room.center().x - width / 2.0).round();
    let rect = Rect::from_min_size(pos2(left, room.top()), vec2(width, room.height().max(0.0)));
    let builder = UiBuilder::new().max_rect(rect);
    ui.scope_builder(builder.layout(Layout::top_down(Align::Min)), contents)
        .inner
}

/// A whole screen: a centred column with margins, which scrolls by wheel and by keyboard.
pub fn scrolling_column<R>(
    ui: &mut Ui,
    salt: impl egui::AsIdSalt,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let room = ui.available_size();
    let area = ScrollArea::vertical().id_salt(salt).auto_shrink(false);
    let shown = area.show(ui, |ui| {
        scroll_by_keys(ui, room.y);
        let top = (room.y * 0.035).clamp(16.0, 36.0).round();
        ui.add_space(top);
        let inner = column(ui, width.min(room.x - 56.0), contents);
        ui.add_space(PAGE_MARGINS - top - ui.spacing().item_spacing.y);
        inner
    });
    shown.inner
}

pub(super) fn scroll_by_keys(ui: &mut Ui, height: f32) {
    if ui.text_edit_focused() || !ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        return;
    }
    // With a control in focus, the arrows move the focus and Space presses it.
    let is_free = !ui.egui_wants_keyboard_input();
    let (page, line, plain) = (height * 0.85, 60.0, Modifiers::NONE);
    let steps = [
        (true, plain, Key::PageUp, page),
        (true, plain, Key::PageDown, -page),
        (true, plain, Key::Home, 1e6),
        (true, plain, Key::End, -1e6),
        (is_free, Modifiers::SHIFT, Key::Space, page),
        (is_free, plain, Key::Space, -page),
        (is_free, plain, Key::ArrowUp, line),
        (is_free, plain, Key::ArrowDown, -line),
    ];
    for (applies, modifiers, key, step) in steps {
        if applies && ui.input_mut(|input| input.consume_key(modifiers, key)) {
            ui.scroll_with_delta(vec2(0.0, step));
        }
    }
}

/// One line: `right` takes what it needs, laid out right to left, and `left` has the rest.
pub fn row<L, R>(
    ui: &mut Ui,
    height: f32,
    left: impl FnOnce(&mut Ui) -> L,
    right: impl FnOnce(&mut Ui) -> R,
) -> (L, R) {
    let sides = egui::Sides::new().height(height).shrink_left().wrap();
    sides.show(ui, left, right)
}

pub fn hairline(ui: &mut Ui) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 1.0));
    ui.painter()
        .hline(rect.x_range(), rect.center().y, palette(ui).hairline());
}

/// A printer's rule with a lozenge, centred.
pub fn ornament(ui: &mut Ui) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 12.0));
    let (centre, colour) = (rect.center(), palette(ui).accent);
    let polygon = |corners: [[f32; 2]; 4], side: f32| {
        let mut points = corners.map(|[x, y]| centre + vec2(x * side, y)).to_vec();
        if side < 0.0 {
            points.reverse();
        }
        ui.painter()
            .add(Shape::convex_polygon(points, colour, Stroke::NONE));
    };
    polygon([[0.0, -4.5], [4.5, 0.0], [0.0, 4.5], [-4.5, 0.0]], 1.0);
    for side in [-1.0, 1.0] {
        polygon([[10.0, -0.7], [64.0, -0.1], [64.0, 0.1], [10.0, 0.7]], side);
    }
}
