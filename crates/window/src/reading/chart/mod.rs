//! The Action Chart, always beside the page, as the game's system lays it out.

mod gear;
mod powers;
mod scores;

use egui::{Frame, Key, Margin, ScrollArea, Ui};
use lorestone_book::Id;
use lorestone_engine::chart::{Panel, Row};
use lorestone_engine::system::Shown;
use lorestone_locale::tr;

use super::scene::Scene;
use crate::shared::Screen;
use crate::widgets::{self, Button, Icon};
use crate::{inventory, keys};

pub fn show(ui: &mut Ui, scene: &Scene<'_>) {
    let (rect, palette) = (ui.max_rect(), scene.palette);
    ui.painter().rect_filled(rect, 0, palette.margin);
    ui.painter()
        .vline(rect.left(), rect.y_range(), palette.hairline());
    let margin = Margin::symmetric(if rect.width() < 270.0 { 14 } else { 20 }, 16);
    ScrollArea::vertical()
        .id_salt("chart")
        .auto_shrink(false)
        .show(ui, |ui| {
            Frame::new().inner_margin(margin).show(ui, |ui| {
                ui.take_available_width();
                ui.spacing_mut().item_spacing.y = 2.0;
                name_and_rank(ui, scene);
                for listed in scene.play.chart() {
                    panel(ui, scene, &listed);
                }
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

fn panel(ui: &mut Ui, scene: &Scene<'_>, panel: &Panel<'_>) {
    let is_listed = |row: &&Row<'_>| match row {
        Row::Holding(holding) => inventory::is_listed(panel, holding),
        _ => true,
    };
    let rows: Vec<&Row<'_>> = panel.rows.iter().filter(is_listed).collect();
    if panel.hides_when_empty && panel.is_empty() {
        return;
    }
    inventory::heading(ui, panel);
    if rows.is_empty() {
        inventory::nothing(ui, panel);
    }
    for run in rows.chunk_by(|left, right| run_on(left, right)) {
        match *run[0] {
            Row::Score {
                score,
                value,
                modifier,
                most,
            } => {
                let line = scores::Line {
                    score,
                    value,
                    modifier,
                    most,
                };
                line.show(ui, scene, panel.name.is_none());
            }
            Row::Power { group, .. } => {
                if !is_about(scene, panel, group.id) {
                    inventory::ruled_heading(ui, group.name.or_english(scene.lang), "");
                }
                powers::links(ui, scene, run);
            }
            Row::Mastery(weapons) => powers::mastery(ui, scene, weapons),
            Row::Inherited(_) => powers::inherited(ui, scene, run),
            Row::Bonus(_) => powers::bonuses(ui, scene, run),
            Row::Holding(ref holding) => gear::line(ui, scene, holding),
        }
    }
}

/// Whether two rows are set in one paragraph.
fn run_on(left: &Row<'_>, right: &Row<'_>) -> bool {
    match (left, right) {
        (Row::Power { group: left, .. }, Row::Power { group: right, .. }) => left.id == right.id,
        (Row::Inherited(_), Row::Inherited(_)) | (Row::Bonus(_), Row::Bonus(_)) => true,
        _ => false,
    }
}

/// Whether a panel's own heading stands for this group of powers.
fn is_about(scene: &Scene<'_>, panel: &Panel<'_>, group: Id) -> bool {
    let first = scene.play.system().taught().next().map(|first| first.id);
    panel.subject == Shown::Group(group) || panel.subject == Shown::Powers && first == Some(group)
}
