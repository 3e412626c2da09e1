//! What explains a fight: the terms of its ratio, its odds and its rounds.

use egui::accesskit::Role;
use egui::{Align2, Sense, Ui, WidgetInfo, pos2, vec2};
use lorestone_analysis::odds::fight_odds_spending;
use lorestone_engine::{Combat, Event, Loss, Term};
use lorestone_locale::{decimal, percent, signed, tr};

use super::scene::Scene;
use crate::fonts::Face;
use crate::theme::{Look, SMALL};
use crate::widgets;

const ROUNDS_SHOWN: usize = 4;
/// Between the hero's side and the enemy's.
pub const GAP: f32 = 62.0;

/// With its sign, unless it is 0.
pub fn figure(number: i32) -> String {
    if number == 0 {
        "0".to_owned()
    } else {
        signed(number)
    }
}

pub fn terms(ui: &mut Ui, scene: &Scene<'_>, combat: &Combat) {
    widgets::hairline(ui);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, 2.0);
        ui.columns_const(|[hero, enemy]| {
            hero_terms(hero, scene, combat);
            scene.play.enemy_terms(combat, &mut |term, amount| {
                term_line(enemy, scene, term, amount)
            });
        });
    });
    if combat.settings.fixed_ratio.is_some() {
        widgets::note(ui, tr!(scene.lang, "combat-fixed-ratio"));
    }
}

pub fn hero_terms(ui: &mut Ui, scene: &Scene<'_>, combat: &Combat) {
    scene.play.hero_terms(combat, &mut |term, amount| {
        term_line(ui, scene, term, amount)
    });
}

fn term_line(ui: &mut Ui, scene: &Scene<'_>, term: Term, amount: i32) {
    let figure = if term == Term::Base {
        amount.to_string()
    } else {
        signed(amount)
    };
    widgets::ledger_line(ui, &scene.words.term(term), &figure, Face::Regular);
}

pub fn odds(ui: &mut Ui, scene: &Scene<'_>, index: usize, spend: Option<i32>) {
    if !scene.shared.settings.show_odds {
        return;
    }
    let moment = (scene.moment(), index, spend);
    let mut known = scene.view.odds.borrow_mut();
    known.take_if(|(then, _)| *then != moment);
    if let (_, Some(odds)) =
        known.get_or_insert_with(|| (moment, fight_odds_spending(scene.play, index, spend)))
    {
        let (chance, loss) = (
            percent(scene.lang, odds.win_chance),
            decimal(scene.lang, odds.expected_loss),
        );
        widgets::note(
            ui,
            tr!(scene.lang, "combat-odds", chance = chance, loss = loss),
        );
    }
}

/// The latest round first.
pub fn log(ui: &mut Ui, scene: &Scene<'_>, combat: &Combat) {
    if combat.rounds.is_empty() {
        return;
    }
    let (lang, palette) = (scene.lang, scene.palette);
    widgets::hairline(ui);
    ui.spacing_mut().item_spacing.y = 1.0;
    let has_spent = combat.rounds.iter().any(|round| round.spent > 0);
    let spending = scene.play.system().combat.spending.as_ref();
    let spent_score = spending
        .filter(|_| has_spent)
        .map(|spending| spending.score);
    let mut headings = Vec::from(
        ["log-round", "log-roll", "log-ratio", "log-you", "log-enemy"].map(|key| tr!(lang, key)),
    );
    headings.extend(spent_score.map(|score| scene.words.score(score)));
    line(ui, &headings, None, Face::SmallCapitals, palette.faint);
    let loss = |loss| match loss {
        Loss::Points(points) => figure(points.saturating_neg()),
        Loss::Killed => tr!(lang, "log-killed"),
    };
    let show = |ui: &mut Ui, index: usize| {
        let round = combat.rounds[index];
        let mut cells = vec![
            (index + 1).to_string(),
            round.roll.to_string(),
            figure(round.ratio),
            loss(round.hero_loss),
            loss(round.enemy_loss),
        ];
        cells.extend(spent_score.map(|_| figure(round.spent.saturating_neg())));
        let is_latest = index + 1 == combat.rounds.len();
        let (face, ink) = if is_latest {
            (Face::Bold, palette.ink)
        } else {
            (Face::Regular, palette.faint)
        };
        line(ui, &cells, Some(&headings), face, ink);
    };
    let earlier = combat.rounds.len().saturating_sub(ROUNDS_SHOWN);
    (earlier..combat.rounds.len())
        .rev()
        .for_each(|index| show(ui, index));
    if earlier > 0 && widgets::disclosure(ui, &tr!(lang, "log-earlier", count = earlier)) {
        (0..earlier).rev().for_each(|index| show(ui, index));
    }
}

/// The last round of a fight in which the hero fell.
pub fn fatal_round(scene: &Scene<'_>) -> Option<String> {
    let mut combats = scene.play.record().combats.iter().enumerate();
    let (combat, fight) = combats.rfind(|(_, fight)| !fight.rounds.is_empty())?;
    let round = *fight.rounds.last()?;
    let is_fatal = fight.finished && round.hero_loss != Loss::Points(0);
    let event = is_fatal.then_some(Event::RoundFought { combat, round })?;
    scene.words.event(&event, scene.play.section())
}

/// A row of the log, which a screen reader reads with its `headings`.
fn line(
    ui: &mut Ui,
    cells: &[String],
    headings: Option<&[String]>,
    face: Face,
    ink: egui::Color32,
) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    if let Some(headings) = headings {
        response.widget_info(|| {
            let pairs = headings
                .iter()
                .zip(cells)
                .map(|(name, cell)| format!("{name} {cell}"));
            WidgetInfo::labeled(Role::Label, true, pairs.collect::<Vec<_>>().join(", "))
        });
    }
    let font = Look::of(ui).font(face, SMALL + 1.0);
    for (column, cell) in cells.iter().enumerate() {
        let across = (column as f32 + 0.5) / cells.len() as f32;
        let centre = pos2(rect.left() + rect.width() * across, rect.center().y);
        ui.painter()
            .text(centre, Align2::CENTER_CENTER, cell, font.clone(), ink);
    }
}
