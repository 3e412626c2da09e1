//! Rolling a hero's scores, and sharing points out among them.

use egui::accesskit::Role;
use egui::{Align, Align2, Layout, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use lorestone_book::Id;
use lorestone_engine::system::Score;
use lorestone_engine::{Command, CreationTask};
use lorestone_locale::{signed, tr};

use super::{step, summary};
use crate::fonts::Face;
use crate::reading::Scene;
use crate::theme::{Look, SMALL, TEXT, Tone};
use crate::widgets::{self, Button, Die, Icon};

pub fn rolled(ui: &mut Ui, scene: &Scene<'_>, tasks: &[CreationTask]) {
    let (play, lang) = (scene.play, scene.lang);
    let is_open = tasks.contains(&CreationTask::Scores);
    step(ui, scene, tr!(lang, "creation-scores"), !is_open, |_| {});
    // A veteran may roll some scores again and keep the rest.
    let rolls: Vec<_> = if is_open {
        play.rolls_due().collect()
    } else {
        play.system().creation.rolls.iter().collect()
    };
    let shown = rolls.into_iter().flat_map(|roll| {
        let scores = roll.scores.iter();
        scores.filter_map(move |id| Some((*id, name_of(scene, *id)?, play.range_of(roll))))
    });
    ui.horizontal_wrapped(|ui| {
        ui.set_min_height(40.0);
        if let Some(progress) = scene.tumbling(|thrown| *thrown == Command::RollScores) {
            for _ in 0..play.rolls_for(&Command::RollScores) {
                Die::Tumbling(progress).show(ui, 40.0, scene.palette.accent);
            }
            return;
        }
        if is_open {
            let roll = Button::primary(tr!(lang, "creation-roll-scores")).with_icon(Icon::Die);
            scene.keyed(ui, roll, Command::RollScores, "R");
            let ranges = shown.map(|(_, name, range)| match range.into_inner() {
                (least, most) if least == most => format!("{name} {least}"),
                (least, most) => tr!(
                    lang,
                    "creation-range",
                    score = name,
                    least = least,
                    most = most
                ),
            });
            // Lines break between the scores only.
            widgets::note(
                ui,
                widgets::joined(ranges.map(|range| range.replace(' ', "\u{a0}"))),
            );
            return;
        }
        for (id, name, _) in shown {
            let value = match id {
                Score::ENDURANCE => play.hero().base_endurance,
                _ => play.amount_of(id),
            };
            tile(ui, scene, &name, value);
        }
    });
}

/// `None` for what the step leaves out: the rules' own bookkeeping, and scores that have their own step.
fn name_of(scene: &Scene<'_>, id: Id) -> Option<String> {
    let system = scene.play.system();
    let mut spread = system
        .creation
        .spread
        .iter()
        .flat_map(|spread| &spread.scores);
    let name = match (system.score(id), system.counter(id)) {
        (Some(score), _) if score.hidden || spread.any(|shared| *shared == id) => return None,
        (Some(score), _) => &score.name,
        (_, Some(counter)) => &counter.name,
        _ => &system.purse.currency(id)?.name,
    };
    Some(name.or_english(scene.lang).to_owned())
}

/// A figure and its name, which go to the next line together.
fn tile(ui: &mut Ui, scene: &Scene<'_>, name: &str, value: i32) {
    let words = widgets::galley(ui, name, Face::SmallCapitals, 19.0, f32::INFINITY);
    let size = vec2(words.size().x * 1.12 + 68.0, 40.0);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(size);
        boxed(ui, value, 40.0);
        ui.label(widgets::styled(
            ui,
            name,
            Face::SmallCapitals,
            19.0,
            scene.palette.ink,
        ));
    });
}

pub fn spread(ui: &mut Ui, scene: &Scene<'_>, tasks: &[CreationTask]) {
    let (play, lang) = (scene.play, scene.lang);
    let Some(spread) = &play.system().creation.spread else {
        return;
    };
    let left = play.points_left().max(0);
    if play.integer(&spread.points) <= 0 {
        return;
    }
    step(ui, scene, tr!(lang, "creation-points"), left == 0, |ui| {
        let tone = if left == 0 { Tone::Good } else { Tone::Neutral };
        widgets::chip(ui, tone, &tr!(lang, "creation-points-left", left = left));
    });
    if tasks.contains(&CreationTask::Scores) {
        widgets::note(ui, tr!(lang, "creation-points-later"));
        return;
    }
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        for (at, &score) in spread.scores.iter().enumerate() {
            if at > 0 {
                widgets::hairline(ui);
            }
            ui.push_id(score, |ui| share(ui, scene, score));
        }
    });
}

fn share(ui: &mut Ui, scene: &Scene<'_>, score: Id) {
    let (play, lang, palette) = (scene.play, scene.lang, scene.palette);
    let name = scene.words.score(score);
    let about = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(4.0);
        widgets::text(ui, &name, Face::Bold, TEXT + 1.0, palette.ink);
        let declared = play.system().score(score).and_then(|it| it.about.as_ref());
        let declared = declared.map(|about| about.or_english(lang).to_owned());
        let printed = || summary(scene.volume.book(lang).section(score));
        if let Some(summary) = declared.or_else(printed) {
            let font = (Face::Regular, SMALL + 0.5);
            let lines = widgets::lines(ui, &summary, font, ui.available_width(), 2, Align::Min);
            ui.visuals_mut().override_text_color = Some(palette.faint);
            ui.label(lines);
        }
    };
    let controls = |ui: &mut Ui| {
        let lower = Button::icon(Icon::Minus, tr!(lang, "widget-less", name = &name));
        scene.act(ui, lower, Command::Lower { score });
        boxed(ui, play.amount_of(score), 34.0);
        let raise = Button::icon(Icon::Plus, tr!(lang, "widget-more", name = &name));
        scene.act(ui, raise, Command::Raise { score });
        let creation = play.state.progress.creation.as_ref();
        let given = creation.map_or(0, |creation| creation.raised.get(score));
        if given > 0 {
            widgets::text(ui, signed(given), Face::Regular, TEXT, palette.good);
        }
    };
    widgets::beside(ui, ui.available_width() - 180.0, about, |ui| {
        ui.horizontal(controls)
    });
}

/// A score in a rounded square.
fn boxed(ui: &mut Ui, value: i32, size: f32) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, value));
    let (look, painter) = (Look::of(ui), ui.painter());
    let (font, ink) = (
        look.font(Face::Bold, (size * 0.68).round()),
        look.palette.accent,
    );
    let (fill, edge) = (ink.gamma_multiply(0.08), Stroke::new(1.2, ink));
    painter.rect(rect, size / 5.0, fill, edge, StrokeKind::Inside);
    painter.text(rect.center(), Align2::CENTER_CENTER, value, font, ink);
}
