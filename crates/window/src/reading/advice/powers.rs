//! In hero creation, on request: how each power changes the chance of winning the book.

use egui::{Align2, Color32, Pos2, Rect, Response, Ui, vec2};
use lorestone_book::Id;
use lorestone_locale::{percent, tr};

use super::{announce, button, line, working};
use crate::advice::{Ask, Status};
use crate::fonts::Face;
use crate::reading::scene::Scene;
use crate::theme::SMALL;
use crate::widgets::{self, Button};

/// A smaller difference between two chances is only their rounding.
const LEAST_CHANGE: f64 = 1e-12;

/// What stands on a power's card.
pub struct EffectLabel {
    change: String,
    colour: Color32,
    /// Both chances, for a tooltip and a screen reader.
    pub in_full: String,
}

impl EffectLabel {
    /// As a chip on `card`. Returns where it stands.
    pub fn paint(&self, ui: &Ui, card: &Response, right_centre: Pos2) -> Rect {
        let change = widgets::galley(ui, &self.change, Face::Regular, SMALL, f32::INFINITY);
        let chip = Align2::RIGHT_CENTER.anchor_size(right_centre, change.size() + vec2(18.0, 4.0));
        widgets::paint_chip(ui, chip, change, self.colour);
        if ui.rect_contains_pointer(chip) {
            card.clone().on_hover_text_at_pointer(&self.in_full);
        }
        chip
    }
}

/// The line above the cards.
pub fn power_effects(ui: &mut Ui, scene: &Scene<'_>) {
    let (lang, Some(advice)) = (scene.lang, &scene.shared.advice) else {
        return;
    };
    match advice.powers.status() {
        Status::Idle => {
            let ask = Button::quiet(tr!(lang, "advice-work-out"));
            line(ui, scene, tr!(lang, "advice-powers"), |ui| {
                button(ui, scene, ask, None, Ask::PowerEffects)
            });
        }
        Status::Running { progress, .. } => working(ui, scene, progress),
        Status::Answered(known) => {
            let words = tr!(lang, "advice-powers-known");
            announce(scene, advice, || words.clone());
            let hide = Button::quiet(tr!(lang, "advice-hide"));
            line(ui, scene, words, |ui| {
                button(ui, scene, hide, None, Ask::Stop)
            });
            if known.effects.iter().any(|effect| !effect.complete) {
                widgets::note(ui, tr!(lang, "advice-incomplete"));
            }
        }
    }
}

pub fn power_effect(scene: &Scene<'_>, power: Id) -> Option<EffectLabel> {
    let (lang, palette) = (scene.lang, scene.palette);
    let known = scene.shared.advice.as_ref()?.powers.answer();
    let known = known.filter(|known| known.are_for(scene.play.hero()))?;
    let effect = known.effects.iter().find(|effect| effect.power == power)?;
    let change = effect.with - effect.without;
    let size = percent(lang, change.abs());
    let (change, colour) = match change {
        _ if change.abs() < LEAST_CHANGE => (tr!(lang, "advice-power-same"), palette.faint),
        _ if change.abs() < 0.001 => (size, palette.faint),
        0.0.. => (format!("+{size}"), palette.good),
        _ => (format!("−{size}"), palette.danger),
    };
    let (with, without) = (percent(lang, effect.with), percent(lang, effect.without));
    let in_full = tr!(lang, "advice-power", with = with, without = without);
    Some(EffectLabel {
        change,
        colour,
        in_full,
    })
}
