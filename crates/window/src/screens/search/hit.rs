//! One thing that a search has found.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, Ui, WidgetInfo, vec2};
use lorestone_book::{BookId, Id};

use crate::fonts::{Face, bidi};
use crate::theme::{Look, RADIUS, TEXT};
use crate::widgets;

const PADDING: egui::Vec2 = vec2(10.0, 7.0);

pub struct Hit {
    /// The page that it opens.
    pub place: (BookId, Id),
    pub title: String,
    /// A word at a time, with whether it was searched for.
    pub excerpt: Vec<(String, bool)>,
}

impl Hit {
    /// True when it is pressed.
    pub fn show(&self, ui: &mut Ui) -> bool {
        let (look, width) = (Look::of(ui), ui.available_width() - 2.0 * PADDING.x);
        let palette = look.palette;
        let mut job = LayoutJob::default();
        (job.wrap.max_width, job.wrap.max_rows) = (width, 3);
        let stretches = self.excerpt.chunk_by(|(left, _), (right, _)| {
            bidi::has_right_to_left(left) && bidi::has_right_to_left(right)
        });
        for (word, is_hit) in stretches.flat_map(|stretch| stretch.iter().rev()) {
            let (face, background) = match is_hit {
                true => (Face::Bold, palette.accent.gamma_multiply(0.16)),
                false => (Face::Regular, Color32::TRANSPARENT),
            };
            let plain = |face| TextFormat::simple(look.font(face, TEXT), palette.ink);
            job.append(
                word,
                0.0,
                TextFormat {
                    background,
                    ..plain(face)
                },
            );
            job.append(" ", 0.0, plain(Face::Regular));
        }
        let words: Vec<_> = self.excerpt.iter().map(|(word, _)| &**word).collect();
        let name = format!("{}: {}", self.title, words.join(" "));
        let title = widgets::galley(ui, &self.title, Face::Regular, TEXT + 2.0, width);
        let excerpt = ui.painter().layout_job(job);
        let below_title = vec2(0.0, title.size().y + 1.0);
        let (id, rect) =
            ui.allocate_space(vec2(width, excerpt.size().y) + below_title + 2.0 * PADDING);
        let response = widgets::pressable(ui, rect, id, || {
            WidgetInfo::labeled(Role::Link, true, &name)
        });
        if response.hovered() {
            ui.painter().rect_filled(rect, RADIUS, palette.wash);
        }
        ui.painter()
            .galley(rect.min + PADDING, title, palette.accent);
        ui.painter()
            .galley(rect.min + PADDING + below_title, excerpt, palette.ink);
        response.clicked()
    }
}
