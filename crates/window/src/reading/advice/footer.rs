//! Under the page: the chance of winning the book from here, and the hint.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::{Galley, Rect, Sense, Ui, UiBuilder, WidgetInfo, vec2};
use lorestone_analysis::advice::Advice;
use lorestone_locale::tr;

use super::{LINE_HEIGHT, PROGRESS_INTERVAL, announce, button, figure, line, moves, on_page};
use crate::advice::{Ask, GameAdvice, Status, is_under_way};
use crate::fonts::Face;
use crate::reading::scene::Scene;
use crate::theme::{Look, TEXT};
use crate::widgets::{self, Button};

const MARGIN: egui::Vec2 = vec2(28.0, 6.0);

pub struct Footer<'a> {
    advice: &'a GameAdvice,
    hint: Option<(String, Arc<Galley>)>,
    width: f32,
    pub rect: Rect,
}

impl<'a> Footer<'a> {
    /// Without a hint, which stands above the line so that the button stays where it is.
    pub const HEIGHT: f32 = LINE_HEIGHT + 2.0 * MARGIN.y;

    /// At the bottom of `ui`, if there is advice to give.
    pub fn lay_out(ui: &Ui, scene: &Scene<'a>) -> Option<Self> {
        let advice = scene.shared.advice.as_ref();
        let advice = advice.filter(|_| is_under_way(scene.play))?;
        let page = ui.max_rect();
        let width = (Look::of(ui).column_width().max(480.0)).min(page.width() - 2.0 * MARGIN.x);
        let hint = on_page(scene).filter(|_| advice.shows_hint).map(|known| {
            let words = hint(scene, known);
            let galley = widgets::galley(ui, &words, Face::Italic, TEXT + 1.0, width);
            (words, galley)
        });
        let hint_height = (hint.as_ref()).map_or(0.0, |(_, hint)| hint.size().y + MARGIN.y);
        Some(Self {
            advice,
            hint,
            width,
            rect: page.with_min_y(page.bottom() - Self::HEIGHT - hint_height),
        })
    }

    pub fn show(self, ui: &mut Ui, scene: &Scene<'_>) {
        let (rect, palette) = (self.rect, scene.palette);
        scene.shared.keep_toasts_above(rect);
        ui.painter().rect_filled(rect, 0, palette.margin);
        ui.painter()
            .hline(rect.x_range(), rect.top(), palette.hairline());
        let column = rect.shrink2(vec2((rect.width() - self.width) / 2.0, MARGIN.y));
        let (above, last) = column.split_top_bottom_at_y(column.bottom() - LINE_HEIGHT);
        self.line(&mut ui.new_child(UiBuilder::new().max_rect(last)), scene);
        if let Some((words, galley)) = self.hint {
            let label = ui.interact(above, egui::Id::unique("hint"), Sense::hover());
            label.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
            ui.painter()
                .galley(above.min + vec2(0.0, 3.0), galley, palette.accent);
        }
    }

    fn line(&self, ui: &mut Ui, scene: &Scene<'_>) {
        let (advice, lang) = (self.advice, scene.lang);
        if advice.is_paused {
            let words = tr!(lang, "advice-stopped");
            announce(scene, advice, || words.clone());
            let resume = Button::quiet(tr!(lang, "advice-work-out"));
            return line(ui, scene, words, |ui| {
                button(ui, scene, resume, Some("H"), Ask::Resume)
            });
        }
        // Most answers come at once, and a flash of progress on each page would only distract.
        if let Status::Running { began, progress } = advice.page.status() {
            if ui.time() - began >= PROGRESS_INTERVAL.as_secs_f64() {
                return super::working(ui, scene, progress);
            }
            ui.request_repaint_after(PROGRESS_INTERVAL);
        }
        let chance = on_page(scene).map(|known| figure(scene, known, known.chance));
        let words = tr!(
            lang,
            "advice-chance",
            chance = chance.as_deref().unwrap_or("…")
        );
        if chance.is_some() {
            let hint = self.hint.iter().map(|(hint, _)| hint.as_str());
            announce(scene, advice, || {
                Vec::from_iter(hint.chain([words.as_str()])).join("\n")
            });
        }
        let hint = Button::quiet(tr!(lang, "advice-hint")).selected(advice.shows_hint);
        line(ui, scene, words, |ui| {
            button(ui, scene, hint, Some("H"), Ask::Hint)
        });
    }
}

fn hint(scene: &Scene<'_>, advice: &Advice) -> String {
    let lang = scene.lang;
    match advice.best.as_ref().filter(|_| advice.chance > 0.0) {
        Some(best) => {
            let best = moves::name(scene.play, scene.words, best);
            tr!(lang, "advice-best", command = best)
        }
        None if advice.complete => tr!(lang, "advice-hopeless"),
        None => tr!(lang, "advice-no-way-found"),
    }
}
