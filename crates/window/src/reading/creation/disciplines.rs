//! Choosing disciplines, each in the book's own words, and the weapons that go with one.

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{Rect, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use lorestone_book::{Block, Id};
use lorestone_engine::rules::Series;
use lorestone_engine::{Command, CreationTask, ids};
use lorestone_locale::tr;

use super::{page_link, step};
use crate::fonts::Face;
use crate::reading::scene::Scene;
use crate::shared::Request;
use crate::theme::{Look, RADIUS, SMALL, Tone};
use crate::widgets::{self, Button, Icon};

const GAP: f32 = 10.0;
const LINES: usize = 3;

pub fn show(ui: &mut Ui, scene: &Scene<'_>, tasks: &[CreationTask]) {
    let (play, lang) = (scene.play, scene.lang);
    if !play
        .state
        .progress
        .creation
        .as_ref()
        .is_some_and(|creation| creation.disciplines)
    {
        return;
    }
    let done = !tasks.contains(&CreationTask::Disciplines);
    step(ui, scene, "chart-disciplines", done, |ui| {
        let (held, allowed) = (
            play.training().disciplines.len(),
            play.disciplines_allowed(),
        );
        let tone = if done { Tone::Good } else { Tone::Neutral };
        widgets::chip(
            ui,
            tone,
            &tr!(lang, "creation-chosen", held = held, allowed = allowed),
        );
        page_link(ui, scene, "imprvdsc", |title| Button::quiet(title).small());
    });
    let columns = if ui.available_width() > 620.0 { 2 } else { 1 };
    let width = (ui.available_width() + GAP) / columns as f32 - GAP;
    for row in play.series().disciplines().chunks(columns) {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), 44.0 + 19.0 * LINES as f32));
        for (&discipline, offset) in row.iter().zip([0.0, width + GAP]) {
            let corner = line.left_top() + vec2(offset, 0.0);
            card(
                ui,
                scene,
                discipline,
                Rect::from_min_size(corner, vec2(width, line.height())),
            );
        }
    }
    weapons(ui, scene, tasks);
}

fn card(ui: &mut Ui, scene: &Scene<'_>, discipline: Id, rect: Rect) {
    let (palette, lang) = (scene.palette, scene.lang);
    let is_held = scene.play.training().disciplines.contains(&discipline);
    let command = if is_held {
        Command::Unlearn { discipline }
    } else {
        Command::Learn { discipline }
    };
    let (name, section) = (
        scene.words.discipline(discipline),
        scene.discipline_section(discipline),
    );
    let id = ui.scope_id().with(discipline);
    let response = widgets::pressable(ui, rect, id, || {
        WidgetInfo::selected(Role::CheckBox, true, is_held, &name)
    });
    let is_free = scene.permits(&command);
    let (fill, border) = match (is_held, response.hovered() && is_free) {
        (true, _) => (palette.wash, palette.accent),
        (false, true) => (palette.card, palette.accent),
        (false, false) => (
            if is_free { palette.card } else { palette.page },
            palette.rule,
        ),
    };
    let painter = ui.painter();
    painter.rect(
        rect,
        RADIUS,
        fill,
        Stroke::new(1.0, border),
        StrokeKind::Inside,
    );
    let mark = rect.left_top() + vec2(22.0, 22.0);
    if is_held {
        painter.circle_filled(mark, 9.5, palette.accent);
        let icon = if is_free { Icon::Check } else { Icon::Lock };
        icon.paint(painter, mark, 13.0, palette.on_accent);
    } else {
        painter.circle_stroke(mark, 9.0, Stroke::new(1.0, palette.faint));
    }
    let ink = if is_held || is_free {
        palette.ink
    } else {
        palette.faint
    };
    let title = widgets::galley(ui, &name, Face::Bold, 18.0, f32::INFINITY);
    painter.galley(
        rect.left_top() + vec2(42.0, 22.0 - title.size().y / 2.0),
        title,
        ink,
    );

    let font = Look::of(ui).font(Face::Regular, SMALL + 0.5);
    let mut summary = LayoutJob::simple(
        description(scene, section),
        font,
        palette.faint,
        rect.width() - 56.0,
    );
    summary.wrap.max_rows = LINES;
    summary
        .sections
        .iter_mut()
        .for_each(|section| section.format.line_height = Some(19.0));
    let summary = painter.layout_job(summary);
    ui.accesskit_node_builder(id, |node| node.set_description(summary.text()));
    painter.galley(rect.left_top() + vec2(42.0, 35.0), summary, palette.faint);

    let corner = Rect::from_min_size(rect.right_top() + vec2(-33.0, 7.0), vec2(26.0, 26.0));
    let mut corner = ui.new_child(egui::UiBuilder::new().id_salt(id).max_rect(corner));
    let about = Button::icon(Icon::Info, tr!(lang, "creation-about", name = &name)).small();
    if about.clicked(&mut corner) {
        scene
            .shared
            .request(Request::Consult(scene.volume.id, section));
    } else if response.clicked() {
        scene.send(command);
    }
}

/// The first paragraph of a discipline's section.
fn description(scene: &Scene<'_>, section: Id) -> String {
    let section = scene.volume.book(scene.lang).section(section);
    let first = section
        .into_iter()
        .flat_map(|section| &section.blocks)
        .find_map(|block| match block {
            Block::Paragraph(text) => Some(text.words()),
            _ => None,
        });
    first.unwrap_or_default()
}

fn weapons(ui: &mut Ui, scene: &Scene<'_>, tasks: &[CreationTask]) {
    let (play, lang) = (scene.play, scene.lang);
    let (held, allowed) = (&play.training().weapons, play.weapons_allowed());
    if allowed == 0 {
        return;
    }
    // Kai Weaponskill's weapon is rolled, not chosen.
    if let (Series::Kai, [weapon]) = (play.series(), &held[..]) {
        widgets::note(
            ui,
            tr!(
                lang,
                "chart-skilled-with",
                weapons = scene.words.object(*weapon)
            ),
        );
        return;
    }
    let done = !tasks.contains(&CreationTask::Weapons);
    step(ui, scene, "creation-weapons", done, |ui| {
        let tone = if done { Tone::Good } else { Tone::Neutral };
        widgets::chip(
            ui,
            tone,
            &tr!(
                lang,
                "creation-chosen",
                held = held.len(),
                allowed = allowed
            ),
        );
    });
    ui.horizontal_wrapped(|ui| {
        for weapon in ids::BASE_WEAPONS {
            let is_held = held.contains(&weapon);
            let command = if is_held {
                Command::Untrain { weapon }
            } else {
                Command::Train { weapon }
            };
            scene.act(
                ui,
                Button::new(scene.words.object(weapon)).selected(is_held),
                command,
            );
        }
    });
}
