//! A pick from the Random Number Table: its button, its bonus, its chances and its result.

use egui::Ui;
use lorestone_engine::{Command, Refusal, Roll, RollSlot};
use lorestone_locale::{percent, signed, tr};

use super::scene::Scene;
use crate::fonts::Face;
use crate::theme::TEXT;
use crate::widgets::{self, Button, Die, Icon};

pub const DIE: f32 = 42.0;

pub fn show(ui: &mut Ui, scene: &Scene<'_>, slot: &RollSlot) {
    let (table, lang) = (slot.table, scene.lang);
    let command = Command::Roll { table };
    let (made, permit) = (
        scene.play.record().roll(table),
        scene.play.permits(&command),
    );
    if made.is_none() && matches!(permit, Err(Refusal::AlreadyRolled | Refusal::Dead)) {
        return;
    }
    let bonus = made.map_or(scene.play.roll_bonus(table), |roll| roll.bonus);
    scene.card(ui, ("roll", table), |ui| {
        let unfolded = ui.horizontal_wrapped(|ui| {
            ui.set_row_height(DIE);
            match (made, scene.tumbling(|thrown| *thrown == command)) {
                (Some(roll), _) => result(ui, scene, roll),
                (None, Some(progress)) => {
                    Die::Tumbling(progress).show(ui, DIE, scene.palette.accent)
                }
                (None, None) => {
                    let button = Button::primary(tr!(lang, "roll-pick")).with_icon(Icon::Die);
                    scene.keyed(ui, button, command, "R");
                }
            }
            match permit {
                Err(refusal) if made.is_none() => {
                    drop(widgets::note(ui, scene.words.refusal(&refusal)))
                }
                _ if slot.zero_as_ten => drop(widgets::note(ui, tr!(lang, "roll-zero-as-ten"))),
                _ => {}
            }
            // The terms are those of now, which explain a past roll only if they still add up to it.
            let has_terms = scene
                .play
                .page()
                .roll_bonuses
                .iter()
                .any(|term| term.table == table && term.amount != 0);
            has_terms
                && bonus == scene.play.roll_bonus(table)
                && widgets::disclosure(ui, &tr!(lang, "roll-bonus", bonus = signed(bonus)))
        });
        if unfolded.inner {
            for term in lorestone_analysis::roll_terms(scene.play, table) {
                widgets::ledger_line(
                    ui,
                    &scene.words.roll_term(&term),
                    &signed(term.amount),
                    Face::Regular,
                );
            }
        }
        if permit.is_ok() && scene.shared.settings.show_odds {
            let outcomes = lorestone_analysis::roll_odds(scene.play, table);
            for outcome in outcomes.iter().filter(|_| outcomes.len() > 1) {
                let chance = percent(scene.lang, outcome.chance);
                widgets::ledger_line(
                    ui,
                    &scene.words.roll_outcome(outcome),
                    &chance,
                    Face::Italic,
                );
            }
        }
    });
}

fn result(ui: &mut Ui, scene: &Scene<'_>, roll: Roll) {
    Die::Showing(roll.value).show(ui, DIE, scene.palette.accent);
    let words = match roll.bonus {
        0 => tr!(scene.lang, "roll-result", value = roll.value),
        bonus => tr!(
            scene.lang,
            "roll-result-with-bonus",
            value = roll.value,
            bonus = signed(bonus),
            total = roll.total()
        ),
    };
    ui.label(widgets::styled(
        ui,
        words,
        Face::Regular,
        TEXT + 1.0,
        scene.palette.ink,
    ));
}
