//! Pieces of layout that several screens share.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Color32, Galley, Key, Label, Layout, Response, Ui, vec2};
use lorestone_diagnostics::Diagnostic;
use lorestone_locale::tr;

use crate::fonts::Face;
use crate::theme::{Look, SMALL, TEXT, Tone, palette};
use crate::widgets::{self, Button, Icon};

/// A screen's title, with its own controls on the right, last first.
pub fn masthead<R>(ui: &mut Ui, title: String, controls: impl FnOnce(&mut Ui) -> R) -> R {
    widgets::row(ui, 44.0, |ui| widgets::title(ui, title), controls).1
}

/// Opens a part of a screen: red small capitals, and a rule out to the margin.
pub fn rubric(ui: &mut Ui, text: impl Into<String>) {
    ui.add_space(14.0);
    let palette = palette(ui);
    let right = ui.available_rect_before_wrap().right();
    let text = widgets::styled(ui, text, Face::SmallCapitals, 19.0, palette.accent);
    let words = widgets::as_heading(ui, text, 2).rect;
    if words.right() + 12.0 < right {
        let span = words.right() + 12.0..=right;
        ui.painter()
            .hline(span, words.center().y + 1.0, palette.hairline());
    }
}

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

pub fn text(ui: &mut Ui, text: impl Into<String>, face: Face, size: f32, ink: Color32) -> Response {
    ui.add(Label::new(widgets::styled(ui, text, face, size, ink)).wrap())
}

/// A paragraph, with a book's leading.
pub fn prose(ui: &mut Ui, words: impl Into<String>) -> Response {
    let words = widgets::styled(ui, words, Face::Regular, TEXT + 1.0, palette(ui).ink);
    ui.add(Label::new(words.line_height(Some(25.0))).wrap())
}

/// Upright small print, for figures and dates.
pub fn small(ui: &mut Ui, words: impl Into<String>) -> Response {
    text(ui, words, Face::Regular, SMALL + 0.5, palette(ui).faint)
}

/// Text to be painted, cut short after `rows` lines. Centred text is painted from its middle.
pub fn lines(
    ui: &Ui,
    text: &str,
    (face, size): (Face, f32),
    width: f32,
    rows: usize,
    align: Align,
) -> Arc<Galley> {
    let font = Look::of(ui).font(face, size);
    let mut job = LayoutJob::simple(text.to_owned(), font, Color32::PLACEHOLDER, width);
    job.halign = align;
    job.wrap = TextWrapping {
        max_rows: rows,
        ..job.wrap
    };
    ui.painter().layout_job(job)
}

pub fn web_link(ui: &mut Ui, label: impl Into<String>, address: &str) {
    let label = widgets::styled(ui, label, Face::Regular, TEXT, palette(ui).accent);
    let link = ui.hyperlink_to(label.underline(), address);
    ui.accesskit_node_builder(link.id, |node| node.set_role(Role::Link));
    widgets::focus_ring(ui, &link);
}

/// What is wrong with a file: its name, the line and the cause.
pub fn problem(ui: &mut Ui, problem: &Diagnostic) {
    let tone = if problem.is_error() {
        Tone::Danger
    } else {
        Tone::Warning
    };
    let lang = Look::of(ui).lang;
    let file = &*problem.file;
    let mut words = match problem.line {
        Some(line) => tr!(
            lang,
            "screens-file-line",
            file = file,
            line = line.to_string()
        ),
        None => file.to_owned(),
    };
    words.extend(problem.place.iter().map(|place| format!(" ({place})")));
    words.push_str(&format!(": {}", problem.message));
    words.extend(problem.hint.iter().map(|hint| format!("\n{hint}")));
    widgets::notice(ui, tone, lorestone_diagnostics::printable(&words));
}

/// Whether Enter has just been pressed in this text field.
pub fn submitted(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// Whether `text` holds every word of `search`, whatever their case and accents.
pub fn matches(search: &str, text: &str) -> bool {
    let text = lorestone_book::slug(text);
    lorestone_book::slug(search)
        .split('-')
        .all(|word| text.contains(word))
}

/// Facts on one line, with a point between them.
pub fn joined(facts: impl IntoIterator<Item = String>) -> String {
    facts.into_iter().collect::<Vec<_>>().join("  ·  ")
}

/// The parts of a screen, named along a rule.
pub fn tabs<T: PartialEq>(ui: &mut Ui, open: &mut T, tabs: impl IntoIterator<Item = (T, String)>) {
    let (palette, span) = (palette(ui), ui.available_rect_before_wrap().x_range());
    let baseline = ui.cursor().top() + 34.0;
    ui.painter().hline(span, baseline, palette.hairline());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 26.0;
        for (tab, name) in tabs {
            let label = widgets::galley(ui, &name, Face::Regular, 19.0, f32::INFINITY);
            let (id, rect) = ui.allocate_space(vec2(label.size().x, 34.0));
            let is_open = tab == *open;
            let info = || egui::WidgetInfo::selected(Role::Tab, true, is_open, &name);
            let response = widgets::pressable(ui, rect.expand2(vec2(6.0, 0.0)), id, info);
            let ink = match () {
                () if is_open => palette.accent,
                () if response.hovered() => palette.ink,
                () => palette.faint,
            };
            ui.painter().galley(
                rect.left_center() - vec2(0.0, label.size().y / 2.0),
                label,
                ink,
            );
            if is_open {
                ui.painter()
                    .hline(rect.x_range(), baseline - 0.5, egui::Stroke::new(2.0, ink));
            }
            if response.clicked() {
                *open = tab;
                ui.request_repaint();
            }
        }
    });
}

/// A centred column with margins that fills the window, for a screen whose parts scroll alone.
pub fn whole_page<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let room = ui.available_rect_before_wrap();
    let mut page = room.shrink2(vec2(28.0, 14.0));
    page.min.y = room.top() + (room.height() * 0.04).clamp(16.0, 48.0).round();
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(page));
    widgets::column(ui, width, contents)
}

/// What stands where there is nothing yet to list.
pub fn blank_page(ui: &mut Ui, words: String) {
    ui.add_space(36.0);
    widgets::column(ui, 420.0, |ui| {
        ui.vertical_centered(|ui| text(ui, words, Face::Italic, TEXT + 1.0, palette(ui).faint));
    });
    ui.add_space(24.0);
}

/// Turns through `titles`, counting back from the last. True when it turns.
pub fn book_pager(ui: &mut Ui, back: &mut usize, titles: Vec<String>) -> bool {
    let (lang, before) = (Look::of(ui).lang, *back);
    let earliest = titles.len().saturating_sub(1);
    *back = before.min(earliest);
    let Some(title) = titles.into_iter().rev().nth(*back).filter(|_| earliest > 0) else {
        return false;
    };
    ui.horizontal(|ui| {
        let earlier =
            Button::icon(Icon::Left, tr!(lang, "screens-earlier-book")).enabled(*back < earliest);
        *back += usize::from(earlier.clicked(ui));
        let title = widgets::styled(ui, title, Face::Italic, 19.0, palette(ui).ink);
        ui.add_sized(
            vec2(ui.available_width() - 42.0, 34.0),
            Label::new(title).truncate(),
        );
        let later = Button::icon(Icon::Right, tr!(lang, "screens-later-book")).enabled(*back > 0);
        *back -= usize::from(later.clicked(ui));
    });
    if *back != before {
        ui.request_repaint();
    }
    *back != before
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
