//! Switches, steppers and text fields.

use std::ops::RangeInclusive;

use egui::accesskit::Role;
use egui::{
    Align, CursorIcon, Key, Margin, Modifiers, Rect, Response, Sense, Stroke, StrokeKind, TextEdit,
    Ui, WidgetInfo, pos2, vec2,
};
use lorestone_locale::tr;

use super::{Button, Icon, focus_ring, galley};
use crate::fonts::Face;
use crate::keys;
use crate::theme::{Look, TEXT, palette};

/// An on/off switch with its label. The response is `changed` when it is thrown.
pub fn switch(ui: &mut Ui, on: &mut bool, label: &str) -> Response {
    switch_if(ui, ui.is_enabled(), on, label)
}

/// A switch that can be disabled and still wrap to the next line of a row.
pub fn switch_if(ui: &mut Ui, enabled: bool, on: &mut bool, label: &str) -> Response {
    let room = (ui.max_rect().width() - 42.0).max(60.0);
    let text = galley(ui, label, Face::Regular, TEXT, room);
    let size = vec2(42.0 + text.size().x, text.size().y.max(26.0));
    let sense = if enabled {
        Sense::click()
    } else {
        Sense::hover()
    };
    let (rect, mut response) = ui.allocate_exact_size(size, sense);
    if response.clicked() {
        *on = !*on;
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::selected(Role::Switch, enabled, *on, label));
    let palette = palette(ui);
    let track = Rect::from_min_size(rect.left_center() - vec2(0.0, 9.0), vec2(33.0, 18.0));
    let (fill, border, knob) = if *on {
        (palette.accent, palette.accent, palette.on_accent)
    } else {
        (palette.card, palette.faint, palette.faint)
    };
    let thrown = ui.animate_bool_responsive(response.id, *on);
    let mut painter = ui.painter().clone();
    painter.multiply_opacity(if enabled { 1.0 } else { 0.5 });
    painter.rect(track, 9, fill, Stroke::new(1.0, border), StrokeKind::Inside);
    painter.circle_filled(
        track.left_center() + vec2(9.0 + 15.0 * thrown, 0.0),
        5.5,
        knob,
    );
    let corner = pos2(rect.left() + 42.0, rect.center().y - text.size().y / 2.0);
    painter.galley(corner, text, palette.ink);
    focus_ring(ui, &response);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// One of a few values, side by side. True when it changes.
pub fn segmented<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let mut changed = false;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        for (option, label) in options {
            let chosen = option == *value;
            if Button::new(label).selected(chosen).clicked(ui) && !chosen {
                *value = option;
                changed = true;
            }
        }
    });
    changed
}

/// A whole number, typed or stepped by its buttons and the up and down keys. True when it changes.
pub fn stepper(ui: &mut Ui, name: &str, value: &mut i32, range: RangeInclusive<i32>) -> bool {
    answer_field(ui, name, value, range, false)
}

/// A stepper. If it `takes_digits`, typing one anywhere begins a new number in it.
pub fn answer_field(
    ui: &mut Ui,
    name: &str,
    value: &mut i32,
    range: RangeInclusive<i32>,
    takes_digits: bool,
) -> bool {
    let lang = Look::of(ui).lang;
    let (least, most) = (*range.start(), *range.end().max(range.start()));
    let before = *value;
    let layout = egui::Layout::left_to_right(Align::Center);
    ui.allocate_ui_with_layout(vec2(112.0, 30.0), layout, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let less = Button::icon(Icon::Minus, tr!(lang, "widget-less", name = name));
        if less.small().enabled(*value > least).clicked(ui) {
            *value = value.saturating_sub(1);
        }
        number_field(ui, name, value, takes_digits && keys::digit_typed(ui));
        let more = Button::icon(Icon::Plus, tr!(lang, "widget-more", name = name));
        if more.small().enabled(*value < most).clicked(ui) {
            *value = value.saturating_add(1);
        }
    });
    *value = (*value).clamp(least, most);
    *value != before
}

fn number_field(ui: &mut Ui, name: &str, value: &mut i32, starts_afresh: bool) {
    let id = ui.next_auto_id().with("number");
    if starts_afresh {
        ui.memory_mut(|memory| memory.request_focus(id));
        ui.data_mut(|data| data.insert_temp(id, String::new()));
    }
    let focused = ui.memory(|memory| memory.has_focus(id));
    // What is being typed may be empty or out of range on its way to a good number.
    let mut typed = ui
        .data(|data| data.get_temp::<String>(id))
        .filter(|_| focused);
    for (key, step) in [(Key::ArrowUp, 1), (Key::ArrowDown, -1)] {
        if focused && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
            *value = value.saturating_add(step);
            typed = None;
        }
    }
    let editing = typed.is_some();
    let mut text = typed.unwrap_or_else(|| value.to_string());
    let mut field = TextEdit::singleline(&mut text)
        .id(id)
        .char_limit(7)
        .desired_width(54.0)
        .align(egui::Align2::CENTER_CENTER)
        .margin(Margin::symmetric(3, 4))
        .show(ui);
    let response = field.response.response.accessible_name(name);
    if response.gained_focus() && !starts_afresh {
        let all = egui::text::CCursorRange::select_all(&field.galley);
        field.state.cursor.set_char_range(Some(all));
        field.state.store(ui, id);
    }
    if response.changed() {
        *value = text.trim().parse().unwrap_or(*value);
    }
    ui.data_mut(|data| {
        if response.changed() || editing {
            data.insert_temp(id, text);
        } else {
            data.remove::<String>(id);
        }
    });
    focus_ring(ui, &response);
}

/// One line of text. `name` also shows while the field is empty.
pub fn text_field(ui: &mut Ui, name: &str, text: &mut String, width: f32) -> Response {
    let field = TextEdit::singleline(text)
        .hint_text(name.to_owned())
        .desired_width(width)
        .margin(Margin::symmetric(10, 7));
    let response = ui.add(field).accessible_name(name);
    focus_ring(ui, &response);
    response
}

/// Whether Enter has just been pressed in this text field.
pub fn submitted(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// Gives a sheet's text field the keyboard when the sheet appears.
pub fn focus_at_first(ui: &Ui, field: &Response) {
    let (id, now) = (field.id.with("last drawn"), ui.cumulative_pass_nr());
    let since = ui.data_mut(|data| {
        let (first, last) = data.get_temp_mut_or(id, (now, now));
        *first = if *last + 1 < now { now } else { *first };
        *last = now;
        now - *first
    });
    // A sheet's first pass only measures it.
    if since <= 1 {
        field.request_focus();
        ui.request_repaint();
    }
}
