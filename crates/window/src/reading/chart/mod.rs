//! The Action Chart, always beside the page, as the game's system lays it out.
//!
//! What a fight needs stays at its head. The rest is in parts that fold.

mod at_hand;
mod folds;
mod gear;
mod order;
mod powers;
mod restrictions;
mod scores;

use egui::{Frame, Key, Margin, ScrollArea, Ui};
use lorestone_book::Id;
use lorestone_engine::chart::{Panel, Row};
use lorestone_engine::system::{Container, Shown};
use lorestone_locale::tr;

pub use powers::bonus_effect;

use super::scene::Scene;
use crate::score_label::ScoreLabel;
use crate::shared::Screen;
use crate::widgets::{self, Button, Icon};
use crate::{inventory, keys};
use folds::{Part, Priority};

/// The most of the chart's height that its head takes.
const HEAD_SHARE: f32 = 0.62;

pub fn show(ui: &mut Ui, scene: &Scene<'_>) {
    let (rect, palette) = (ui.max_rect(), scene.palette);
    ui.painter().rect_filled(rect, 0, palette.margin);
    ui.painter()
        .vline(rect.left(), rect.y_range(), palette.hairline());
    let chart = scene.play.chart();
    let shown = chart
        .iter()
        .filter(|panel| !(panel.hides_when_empty && panel.is_empty()));
    let (chief, others): (Vec<_>, Vec<_>) =
        shown.partition(|panel| panel.name.is_none() && matches!(panel.subject, Shown::Score(_)));

    ui.spacing_mut().item_spacing.y = 0.0;
    let head = ScrollArea::vertical()
        .id_salt("head")
        .max_height(rect.height() * HEAD_SHARE);
    scrolling(ui, head, 12, |ui| {
        name_and_rank(ui, scene);
        chief.iter().for_each(|panel| rows(ui, scene, panel));
        at_hand::show(ui, scene, &chart);
    });
    widgets::hairline(ui);

    let parts: Vec<_> = restrictions::bans(scene)
        .into_iter()
        .chain(others.iter().flat_map(|panel| {
            std::iter::once(part(scene, panel)).chain(powers::inherited(scene, panel))
        }))
        .chain(restrictions::confiscated(scene))
        .collect();
    let room = ui.available_height();
    scrolling(ui, ScrollArea::vertical().id_salt("parts"), 2, |ui| {
        folds::show(ui, scene, parts, room)
    });
}

fn scrolling(ui: &mut Ui, area: ScrollArea, top: i8, contents: impl FnOnce(&mut Ui)) {
    let side = if ui.max_rect().width() < 270.0 {
        14
    } else {
        20
    };
    let margin = Margin {
        top,
        ..Margin::symmetric(side, 8)
    };
    area.auto_shrink([false, true]).show(ui, |ui| {
        Frame::new().inner_margin(margin).show(ui, |ui| {
            ui.take_available_width();
            ui.spacing_mut().item_spacing.y = 2.0;
            contents(ui);
        });
    });
}

fn name_and_rank(ui: &mut Ui, scene: &Scene<'_>) {
    let title = |ui: &mut Ui| match &scene.play.hero().name {
        Some(name) => widgets::heading(ui, &**name),
        None => widgets::heading(ui, scene.chart_name()),
    };
    widgets::row(ui, 28.0, title, |ui| {
        let edit = Button::icon(Icon::Pencil, tr!(scene.lang, "chart-edit"))
            .small()
            .show(ui);
        if edit.clicked() {
            scene.shared.go(Screen::EditChart);
        }
        if keys::pressed(ui, Key::C) {
            edit.request_focus();
        }
    });
    if let Some(rank) = scene.play.rank().and_then(|rank| scene.words.rank(rank)) {
        widgets::note(ui, rank);
    }
}

fn part<'a>(scene: &'a Scene<'a>, panel: &'a Panel<'a>) -> Part<'a> {
    let rows_listed = listed(panel);
    let lines = |row: &&Row<'_>| match row {
        Row::Power { .. } => 0.7,
        Row::Mastery(_) | Row::Bonus(_) => 2.0,
        _ => 1.0,
    };
    let priority = match panel.subject {
        _ if rows_listed.is_empty() => Priority::Low,
        // The weapon that matters is at the head.
        Shown::Container(Container::WEAPONS) | Shown::Purse => Priority::Middle,
        Shown::Container(_) | Shown::Counter(_) | Shown::Score(_) => Priority::High,
        Shown::Powers | Shown::Group(_) | Shown::Bonuses => Priority::Low,
    };
    let is_counted = |row: &&&Row<'_>| !matches!(row, Row::Mastery(_));
    let count = match rows_listed[..] {
        // A canteen says how many drinks it holds, not that it has one line.
        [Row::Holding(only)] if only.item.is_none() => only.count.max(0) as usize,
        _ => rows_listed.iter().filter(is_counted).count(),
    };
    Part {
        id: egui::Id::unique(("panel", panel.name.map(|name| &name.english))),
        title: panel.name.map(|name| scene.words.name(name)),
        load: inventory::load(scene.lang, panel),
        count,
        lines: rows_listed.iter().map(lines).sum::<f32>().max(1.0),
        priority,
        contents: Box::new(|ui| rows(ui, scene, panel)),
    }
}

/// Inherited powers have a part of their own.
fn listed<'a>(panel: &'a Panel<'a>) -> Vec<&'a Row<'a>> {
    let is_listed = |row: &&Row<'_>| match row {
        Row::Holding(holding) => inventory::is_listed(panel, holding),
        Row::Inherited(_) => false,
        _ => true,
    };
    panel.rows.iter().filter(is_listed).collect()
}

fn rows(ui: &mut Ui, scene: &Scene<'_>, panel: &Panel<'_>) {
    let rows = listed(panel);
    if rows.is_empty() {
        inventory::nothing(ui, panel);
    }
    for run in rows.chunk_by(|left, right| run_on(left, right)) {
        match *run[0] {
            Row::Score { .. } => {
                if let Some(label) = ScoreLabel::of(scene.words, run[0]) {
                    scores::show(ui, scene, &label, panel.name.is_none());
                }
            }
            Row::Power { group, .. } => {
                if !is_about(scene, panel, group.id) {
                    inventory::ruled_heading(ui, group.name.or_english(scene.lang), "");
                }
                powers::links(ui, scene, run);
            }
            Row::Mastery(weapons) => powers::mastery(ui, scene, weapons),
            Row::Inherited(_) => {}
            Row::Bonus(bonus) => powers::bonus(ui, scene, bonus),
            Row::Holding(ref holding) => {
                let is_numbered = panel.holdings().any(|holding| holding.item.is_some());
                gear::line(ui, scene, holding, is_numbered);
            }
        }
    }
}

/// Whether two rows are set in one paragraph.
fn run_on(left: &Row<'_>, right: &Row<'_>) -> bool {
    match (left, right) {
        (Row::Power { group: left, .. }, Row::Power { group: right, .. }) => left.id == right.id,
        _ => false,
    }
}

/// Whether a panel's own heading stands for this group of powers.
fn is_about(scene: &Scene<'_>, panel: &Panel<'_>, group: Id) -> bool {
    let first = scene.play.system().taught().next().map(|first| first.id);
    panel.subject == Shown::Group(group) || panel.subject == Shown::Powers && first == Some(group)
}
