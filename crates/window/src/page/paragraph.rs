//! Running text: one selectable galley to a paragraph, with its links laid over it.

use std::ops::Range;
use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::{CharIndex, LayoutJob};
use egui::text_selection::LabelSelectionState;
use egui::{
    Align, Color32, CursorIcon, Galley, Pos2, Rect, Sense, Stroke, TextFormat, Ui, WidgetInfo, vec2,
};
use lorestone_book::{Link, Span, Text};
use lorestone_locale::tr;

use super::PageView;
use crate::fonts::Face;
use crate::widgets::focus_ring;

const LEADING: f32 = 1.42;
/// A face's ascent less its descent, in ems. It is nearly the same in both typefaces.
const BASELINE_BIAS: f32 = 0.655;

impl PageView<'_> {
    pub fn line_height(&self) -> f32 {
        (self.size * LEADING).round()
    }

    /// egui keeps the galley for as long as each frame asks for it again.
    pub fn lay_out(&self, ui: &Ui, text: &Text, width: f32, indent: f32) -> Arc<Galley> {
        let mut job = LayoutJob {
            halign: self.align,
            ..LayoutJob::default()
        };
        job.wrap.max_width = width;
        for span in &text.spans {
            let words = text.string.get(span.bytes.clone()).unwrap_or_default();
            let leading_space = if job.sections.is_empty() { indent } else { 0.0 };
            job.append(words, leading_space, self.format(span));
        }
        ui.painter().layout_job(job)
    }

    fn format(&self, span: &Span) -> TextFormat {
        let style = span.style;
        // Emphasis within italics is upright.
        let face = match (style.bold || self.bold, style.italic != self.italic) {
            _ if style.small_capitals => Face::SmallCapitals,
            (false, false) => Face::Regular,
            (true, false) => Face::Bold,
            (false, true) => Face::Italic,
            (true, true) => Face::BoldItalic,
        };
        let scale = if style.raised { 0.7 } else { 1.0 };
        let font_id = self.look.font(face, self.size * scale);
        // egui centres each run in its own line height; this keeps smaller runs on the baseline.
        let smaller_by = self.look.font(Face::Regular, self.size).size - font_id.size;
        let (valign, line_height) = if style.raised {
            (Align::TOP, self.line_height() * 0.7)
        } else {
            (
                Align::BOTTOM,
                self.line_height() - smaller_by * BASELINE_BIAS,
            )
        };
        TextFormat {
            font_id,
            valign,
            line_height: Some(line_height),
            extra_letter_spacing: if style.small_capitals {
                self.size * 0.03
            } else {
                0.0
            },
            color: self.colour(span.link.as_ref()),
            ..TextFormat::default()
        }
    }

    fn colour(&self, link: Option<&Link>) -> Color32 {
        match link {
            None => self.ink,
            Some(Link::Choice(_)) => self.choice_ink,
            Some(_) => self.look.palette.accent,
        }
    }

    pub fn paragraph(&self, ui: &mut Ui, text: &Text) {
        self.indented_paragraph(ui, text, 0.0);
    }

    pub(super) fn indented_paragraph(&self, ui: &mut Ui, text: &Text, indent: f32) {
        let width = ui.available_width();
        let galley = self.lay_out(ui, text, width, indent);
        // Selectable, but not a stop for the Tab key.
        let sense = Sense::CLICK | Sense::DRAG;
        let (rect, response) = ui.allocate_exact_size(vec2(width, galley.size().y), sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, galley.text()));
        let origin = rect.left_top() + vec2(width * self.align.to_factor(), 0.0);
        if ui.is_rect_visible(rect) {
            let (shown, underline) = (Arc::clone(&galley), Stroke::NONE);
            LabelSelectionState::label_text_selection(
                ui, &response, origin, shown, self.ink, underline,
            );
        }
        self.links(ui, response.id, text, &galley, origin);
        self.open_footnotes(ui, text);
    }

    /// Makes the links of a painted galley clickable. Choices are their own controls.
    pub fn links(&self, ui: &Ui, id: egui::Id, text: &Text, galley: &Galley, origin: Pos2) {
        for (link, bytes) in linked_ranges(text) {
            if matches!(link, Link::Choice(_)) {
                continue;
            }
            let words = text.string.get(bytes.clone()).unwrap_or_default();
            let start = text.string.get(..bytes.start).unwrap_or_default();
            let start = start.chars().count();
            let pieces = row_pieces(galley, start..start + words.chars().count(), origin);
            if self.link(ui, id.with(bytes.start), link, words, &pieces) {
                self.follow(ui, link);
            }
        }
    }

    /// True when clicked. A link that wraps is one stop for the keyboard.
    fn link(&self, ui: &Ui, id: egui::Id, link: &Link, words: &str, pieces: &[Rect]) -> bool {
        let (mut hovered, mut clicked) = (false, false);
        let is_marker = matches!(link, Link::Footnote(_));
        for (index, piece) in pieces.iter().enumerate() {
            let sense = if index == 0 {
                Sense::click()
            } else {
                Sense::CLICK
            };
            let target = piece.expand2(vec2(if is_marker { 4.0 } else { 0.0 }, 0.0));
            let mut response = ui.interact(target, id.with(index), sense);
            if index == 0 {
                response.widget_info(|| {
                    let note = is_marker.then(|| tr!(self.look.lang, "page-note", number = words));
                    WidgetInfo::labeled(Role::Link, true, note.as_deref().unwrap_or(words))
                });
                focus_ring(ui, &response);
            }
            if let Link::Web(address) = link {
                response = response.on_hover_text(address);
            }
            hovered |= response.hovered();
            clicked |= response.on_hover_cursor(CursorIcon::PointingHand).clicked();
        }
        // Colour alone would not tell every reader that it is a link.
        let strength = if hovered { 1.0 } else { 0.3 };
        let underline = Stroke::new(1.0, self.look.palette.accent.gamma_multiply(strength));
        for piece in pieces.iter().filter(|_| !is_marker) {
            let y = piece.center().y + self.size * 0.5;
            ui.painter().hline(piece.x_range(), y, underline);
        }
        clicked
    }
}

/// Each link with its bytes; neighbouring spans with an equal link are one.
pub fn linked_ranges(text: &Text) -> impl Iterator<Item = (&Link, Range<usize>)> {
    let runs = text.spans.chunk_by(|first, next| first.link == next.link);
    runs.filter_map(|run| {
        let (first, last) = (run.first()?, run.last()?);
        Some((first.link.as_ref()?, first.bytes.start..last.bytes.end))
    })
}

/// The rectangle that `characters` covers in each row.
fn row_pieces(galley: &Galley, characters: Range<usize>, origin: Pos2) -> Vec<Rect> {
    let mut pieces = Vec::new();
    let mut row_start = 0;
    for row in &galley.rows {
        let row_end = row_start + row.char_count_excluding_newline().0;
        let (from, to) = (characters.start.max(row_start), characters.end.min(row_end));
        if from < to {
            let x = |character: usize| row.pos.x + row.x_offset(CharIndex(character - row_start));
            let piece = Rect::from_x_y_ranges(x(from)..=x(to), row.rect().y_range());
            pieces.push(piece.translate(origin.to_vec2()));
        }
        row_start += row.char_count_including_newline().0;
    }
    pieces
}
