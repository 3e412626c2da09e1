//! The interface's few text styles.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Color32, Galley, Label, Response, RichText, Ui};

use super::column;
use crate::fonts::{Face, bidi};
use crate::theme::{Look, SMALL, TEXT, palette};

/// Text in any face, size and colour, for `ui.label`.
pub fn styled(ui: &Ui, text: impl Into<String>, face: Face, size: f32, ink: Color32) -> RichText {
    let text = RichText::new(text).font(Look::of(ui).font(face, size));
    let spacing = if face == Face::SmallCapitals {
        0.05
    } else {
        0.0
    };
    text.color(ink).extra_letter_spacing(size * spacing)
}

/// Laid-out text that takes its colour when painted.
pub fn galley(ui: &Ui, text: &str, face: Face, size: f32, width: f32) -> Arc<Galley> {
    let text = as_seen(ui, text, (face, size), width).unwrap_or_else(|| text.to_owned());
    let font = Look::of(ui).font(face, size);
    ui.painter().layout(text, font, Color32::PLACEHOLDER, width)
}

/// Text with right-to-left words in it, broken into lines and put in the order to be drawn.
fn as_seen(ui: &Ui, text: &str, (face, size): (Face, f32), width: f32) -> Option<String> {
    bidi::has_right_to_left(text).then(|| {
        let fits = |line: &str| {
            let font = Look::of(ui).font(face, size);
            let line = ui
                .painter()
                .layout_no_wrap(line.to_owned(), font, Color32::PLACEHOLDER);
            line.size().x + 2.0 <= width
        };
        let lines = bidi::wrap(text, fits);
        Vec::from_iter(lines.iter().map(|line| bidi::reordered(line))).join("\n")
    })
}

/// The name of a screen.
pub fn title(ui: &mut Ui, text: impl Into<String>) -> Response {
    let text = styled(ui, text, Face::Regular, 34.0, palette(ui).ink);
    as_heading(ui, text, 1)
}

pub fn heading(ui: &mut Ui, text: impl Into<String>) -> Response {
    let (text, font) = (text.into(), (Face::Regular, 23.0));
    let seen = as_seen(ui, &text, font, ui.available_width());
    let seen = styled(
        ui,
        seen.as_ref().unwrap_or(&text),
        font.0,
        font.1,
        palette(ui).ink,
    );
    let response = as_heading(ui, seen, 2);
    ui.accesskit_node_builder(response.id, |node| node.set_label(text));
    response
}

/// A small heading in spaced capitals.
pub fn overline(ui: &mut Ui, text: impl Into<String>) -> Response {
    let text = styled(ui, text, Face::SmallCapitals, TEXT, palette(ui).faint);
    as_heading(ui, text, 3)
}

pub fn body(ui: &mut Ui, text: impl Into<String>) -> Response {
    self::text(ui, text, Face::Regular, TEXT, palette(ui).ink)
}

/// An aside, small and italic.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    self::text(ui, text, Face::Italic, SMALL + 1.0, palette(ui).faint)
}

pub fn as_heading(ui: &mut Ui, text: RichText, level: usize) -> Response {
    let name = text.text().to_owned();
    let response = ui.label(text);
    ui.accesskit_node_builder(response.id, |node| {
        node.set_role(Role::Heading);
        node.set_label(name);
        node.set_level(level);
    });
    response
}

pub fn text(ui: &mut Ui, text: impl Into<String>, face: Face, size: f32, ink: Color32) -> Response {
    let text = text.into();
    let Some(seen) = as_seen(ui, &text, (face, size), ui.available_width()) else {
        return ui.add(Label::new(styled(ui, text, face, size, ink)).wrap());
    };
    let response = ui.add(Label::new(styled(ui, seen, face, size, ink)).wrap());
    ui.accesskit_node_builder(response.id, |node| node.set_value(text));
    response
}

/// A paragraph, with a book's leading.
pub fn prose(ui: &mut Ui, words: impl Into<String>) -> Response {
    let words = styled(ui, words, Face::Regular, TEXT + 1.0, palette(ui).ink);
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

/// Facts on one line, with a point between them.
pub fn joined(facts: impl IntoIterator<Item = String>) -> String {
    facts.into_iter().collect::<Vec<_>>().join("  ·  ")
}

/// What stands where there is nothing yet to list.
pub fn blank_page(ui: &mut Ui, words: String) {
    ui.add_space(36.0);
    column(ui, 420.0, |ui| {
        ui.vertical_centered(|ui| text(ui, words, Face::Italic, TEXT + 1.0, palette(ui).faint));
    });
    ui.add_space(24.0);
}

/// A number, with a true minus sign.
pub fn figure(number: i32) -> String {
    number.to_string().replace('-', "−")
}

/// A line in the interface's small italics, of any colour.
pub fn aside(ui: &mut Ui, words: impl Into<String>, ink: Color32) -> Response {
    text(ui, words, Face::Italic, SMALL, ink)
}
