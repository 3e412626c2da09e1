//! Advice on the page, in hero creation and after a death. Each is a line marked as a spoiler.

mod after_death;
mod footer;
mod moves;
mod powers;

use std::time::Duration;

use egui::accesskit::Role;
use egui::{Rect, Sense, Ui, WidgetInfo};
use lorestone_analysis::advice::Advice;
use lorestone_book::Id;
use lorestone_locale::{percent, percent_at_least, tr};

pub use after_death::costliest_decision;
pub use footer::Footer;
pub use powers::{power_effect, power_effects};

use super::scene::Scene;
use crate::advice::{Ask, GameAdvice};
use crate::fonts::Face;
use crate::shared::Request;
use crate::theme::{SMALL, TEXT};
use crate::widgets::{self, Button, Icon};

const LINE_HEIGHT: f32 = 28.0;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(300);

/// The advice for exactly the state that is shown, if the search has given it.
fn on_page<'a>(scene: &Scene<'a>) -> Option<&'a Advice> {
    let page = scene.shared.advice.as_ref()?.page.answer()?;
    page.is_for(scene.play.state).then_some(&page.advice)
}

/// The chance of winning the book after a choice.
pub fn chance_after(scene: &Scene<'_>, to: Id) -> Option<String> {
    let advice = on_page(scene)?;
    let choice = advice.choices.iter().find(|choice| choice.to == to)?;
    Some(figure(scene, advice, choice.chance))
}

fn figure(scene: &Scene<'_>, advice: &Advice, chance: f64) -> String {
    if advice.complete {
        percent(scene.lang, chance)
    } else {
        percent_at_least(scene.lang, chance)
    }
}

/// The mark of a spoiler and `words`, with what `controls` adds at the right.
fn line(ui: &mut Ui, scene: &Scene<'_>, words: String, controls: impl FnOnce(&mut Ui)) {
    let palette = scene.palette;
    let left = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        Icon::Eye.show(ui, 17.0, palette.warning);
        let mark = tr!(scene.lang, "advice-spoiler");
        widgets::text(ui, mark, Face::SmallCapitals, SMALL, palette.warning);
        ui.add_space(6.0);
        widgets::text(ui, words, Face::Regular, TEXT - 1.0, palette.ink);
    };
    widgets::row(ui, LINE_HEIGHT, left, controls);
}

/// A line's one button keeps its identity, and so the keyboard, whatever it asks for next.
fn button(ui: &mut Ui, scene: &Scene<'_>, button: Button, key: Option<&'static str>, ask: Ask) {
    let builder = egui::UiBuilder::new().scope_id(egui::Id::unique("advice"));
    let pressed = ui.scope_builder(builder, |ui| match key {
        Some(key) => scene.pressed(ui, button.small(), key),
        None => button.small().clicked(ui),
    });
    if pressed.inner {
        scene.shared.request(Request::Advice(ask));
    }
}

/// The line of a search that is running.
fn working(ui: &mut Ui, scene: &Scene<'_>, progress: f32) {
    let words = tr!(scene.lang, "advice-working");
    line(ui, scene, words.clone(), |ui| {
        let stop = Button::quiet(tr!(scene.lang, "advice-stop"));
        button(ui, scene, stop, None, Ask::Stop);
        // `widgets::bar` glides, and all those frames would take a core from the search.
        let (track, response) = ui.allocate_exact_size(egui::vec2(72.0, 4.0), Sense::hover());
        response.widget_info(|| WidgetInfo {
            value: Some(f64::from(progress * 100.0).round()),
            ..WidgetInfo::labeled(Role::ProgressIndicator, true, &words)
        });
        let done = Rect::from_min_size(track.min, track.size() * egui::vec2(progress, 1.0));
        let (painter, palette) = (ui.painter(), scene.palette);
        painter.rect_filled(track, 2, palette.faint.gamma_multiply(0.25));
        painter.rect_filled(done, 2, palette.accent);
    });
    ui.request_repaint_after(PROGRESS_INTERVAL);
}

/// Tells a screen reader the answer to what the player has asked, once. What comes unasked is not
/// announced, since it would cut short the reading of the page.
fn announce(scene: &Scene<'_>, advice: &GameAdvice, answer: impl FnOnce() -> String) {
    if advice.is_unannounced.take() {
        scene.shared.announce(answer());
    }
}
