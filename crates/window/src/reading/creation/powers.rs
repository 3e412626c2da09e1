//! Choosing powers, each by its effect and in the book's own words, and the weapons that go with one.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{Align, Galley, Rect, Stroke, StrokeKind, TextFormat, Ui, WidgetInfo, vec2};
use lorestone_book::Id;
use lorestone_engine::system::{Power, PowerGroup};
use lorestone_engine::{Command, CreationTask};
use lorestone_locale::tr;

use super::{bonuses, page_link, step, summary};
use crate::fonts::Face;
use crate::reading::advice;
use crate::reading::scene::Scene;
use crate::shared::Request;
use crate::theme::{Look, RADIUS, SMALL, Tone};
use crate::widgets::{self, Button, Icon};

const GAP: f32 = 10.0;
const MOST_LINES: usize = 3;
const LINE_HEIGHT: f32 = 19.0;

pub fn show(ui: &mut Ui, scene: &Scene<'_>, tasks: &[CreationTask]) {
    for (index, pick) in scene.play.power_picks().enumerate() {
        if let Some(group) = scene.play.system().group(pick.group) {
            let allowed = scene.play.powers_allowed(pick);
            ui.push_id(group.id, |ui| {
                heading(ui, scene, group, allowed);
                if index == 0 {
                    advice::power_effects(ui, scene);
                }
                cards(ui, scene, group);
            });
        }
    }
    weapons(ui, scene, tasks);
}

fn heading(ui: &mut Ui, scene: &Scene<'_>, group: &PowerGroup, allowed: usize) {
    let held = scene.play.hero().training_in(group.id).disciplines.len();
    let title = group.name.or_english(scene.lang).to_owned();
    step(ui, scene, title, held >= allowed, |ui| {
        tally(ui, scene, held, allowed);
        page_link(ui, scene, "imprvdsc", |title| Button::quiet(title).small());
    });
}

fn cards(ui: &mut Ui, scene: &Scene<'_>, group: &PowerGroup) {
    // Advice stands beside a card's title.
    let for_two = (scene.shared.advice.as_ref()).map_or(620.0, |_| 740.0);
    let columns = if ui.available_width() > for_two { 2 } else { 1 };
    let width = (ui.available_width() + GAP) / columns as f32 - GAP;
    for row in group.powers.chunks(columns) {
        let summaries: Vec<_> = row
            .iter()
            .map(|power| lay_out(ui, scene, power, width - 56.0))
            .collect();
        let lines = summaries
            .iter()
            .filter(|summary| !summary.text().is_empty());
        let lines = lines.map(|summary| summary.rows.len()).max().unwrap_or(0);
        let size = vec2(width, 44.0 + LINE_HEIGHT * lines as f32);
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), size.y));
        for ((power, summary), offset) in row.iter().zip(summaries).zip([0.0, width + GAP]) {
            let rect = Rect::from_min_size(line.left_top() + vec2(offset, 0.0), size);
            card(ui, scene, (group.id, power), summary, rect);
        }
    }
    bonuses::show(ui, scene, group);
}

fn tally(ui: &mut Ui, scene: &Scene<'_>, held: usize, allowed: usize) {
    let tone = if held >= allowed {
        Tone::Good
    } else {
        Tone::Neutral
    };
    widgets::chip(
        ui,
        tone,
        &tr!(
            scene.lang,
            "creation-chosen",
            held = held,
            allowed = allowed
        ),
    );
}

/// What the system says that a power does, and then how its page begins.
fn lay_out(ui: &Ui, scene: &Scene<'_>, power: &Power, width: f32) -> Arc<Galley> {
    let effect = power.effect.as_ref().map(|text| scene.words.name(text));
    let opening = summary(scene.page_about(power));
    let mut job = LayoutJob::default();
    (job.wrap.max_width, job.wrap.max_rows) = (width, MOST_LINES);
    for (words, face, ink) in [
        (effect, Face::Regular, scene.palette.ink),
        (opening, Face::Italic, scene.palette.faint),
    ] {
        if let Some(words) = words {
            let mut format = TextFormat::simple(Look::of(ui).font(face, SMALL + 0.5), ink);
            format.line_height = Some(LINE_HEIGHT);
            let start = if job.is_empty() { "" } else { "\n" };
            job.append(&format!("{start}{words}"), 0.0, format);
        }
    }
    ui.painter().layout_job(job)
}

fn card(
    ui: &mut Ui,
    scene: &Scene<'_>,
    (group, power): (Id, &Power),
    summary: Arc<Galley>,
    rect: Rect,
) {
    let (palette, lang, discipline) = (scene.palette, scene.lang, power.id);
    let is_held = scene
        .play
        .hero()
        .training_in(group)
        .disciplines
        .contains(&discipline);
    let command = if is_held {
        Command::Unlearn { discipline }
    } else {
        Command::Learn { discipline }
    };
    let name = scene.words.discipline_in(group, discipline);
    let id = ui.scope_id().with(discipline);
    let effect = advice::power_effect(scene, discipline);
    let response = widgets::pressable(ui, rect, id, || {
        let remark = effect.iter().map(|effect| format!(" ({})", effect.in_full));
        let name = name.clone() + &String::from_iter(remark);
        WidgetInfo::selected(Role::CheckBox, true, is_held, name)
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
    let title_room = effect.map_or(f32::INFINITY, |effect| {
        let chip = effect.paint(ui, &response, rect.right_top() + vec2(-38.0, 20.0));
        chip.left() - mark.x - 24.0
    });
    let title = widgets::lines(ui, &name, (Face::Bold, 18.0), title_room, 1, Align::Min);
    painter.galley(
        rect.left_top() + vec2(42.0, 22.0 - title.size().y / 2.0),
        title,
        ink,
    );

    ui.accesskit_node_builder(id, |node| node.set_description(summary.text()));
    painter.galley(rect.left_top() + vec2(42.0, 35.0), summary, palette.faint);

    let corner = Rect::from_min_size(rect.right_top() + vec2(-33.0, 7.0), vec2(26.0, 26.0));
    let mut corner = ui.new_child(egui::UiBuilder::new().id_salt(id).max_rect(corner));
    let about = Button::icon(Icon::Info, tr!(lang, "creation-about", name = &name)).small();
    if let Some(page) = scene.page_about(power)
        && about.clicked(&mut corner)
    {
        scene
            .shared
            .request(Request::Consult(scene.volume.id, page.id));
    } else if response.clicked() {
        scene.send(command);
    }
}

fn weapons(ui: &mut Ui, scene: &Scene<'_>, tasks: &[CreationTask]) {
    let (play, lang) = (scene.play, scene.lang);
    let Some(pick) = play.weapon_pick() else {
        return;
    };
    let held = &play.hero().training_in(pick.group).weapons;
    if let [weapon] = held[..]
        && !pick.by_roll.is_empty()
    {
        widgets::note(
            ui,
            tr!(
                lang,
                "chart-skilled-with",
                weapons = scene.words.object(weapon)
            ),
        );
        return;
    }
    let done = !tasks.contains(&CreationTask::Weapons);
    step(ui, scene, tr!(lang, "creation-weapons"), done, |ui| {
        tally(ui, scene, held.len(), play.weapons_allowed())
    });
    ui.horizontal_wrapped(|ui| {
        for &weapon in play.system().weapon_types() {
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
