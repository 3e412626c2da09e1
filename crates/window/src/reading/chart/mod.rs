//! The Action Chart, always beside the page.

mod gear;

use egui::accesskit::Role;
use egui::{Frame, Key, Margin, Response, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use lorestone_engine::{Combat, Command, EnemyName};
use lorestone_locale::{signed, tr};

use super::scene::Scene;
use crate::fonts::Face;
use crate::keys;
use crate::shared::{Request, Screen};
use crate::theme::{SMALL, TEXT, palette};
use crate::widgets::{self, Button, Icon};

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
                scores(ui, scene);
                disciplines(ui, scene);
                gear::show(ui, scene);
            });
        });
}

fn name_and_rank(ui: &mut Ui, scene: &Scene<'_>) {
    let title = |ui: &mut Ui| match &scene.play.hero().name {
        Some(name) => widgets::heading(ui, &**name),
        None => widgets::heading(ui, tr!(scene.lang, "chart-title")),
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

/// The heading of a part of the chart, with how full it is.
fn part(ui: &mut Ui, title: &str, load: &str) {
    ui.add_space(13.0);
    widgets::ledger_line(ui, title, load, Face::SmallCapitals);
    widgets::hairline(ui);
    ui.add_space(1.0);
}

fn scores(ui: &mut Ui, scene: &Scene<'_>) {
    let (play, lang, palette) = (scene.play, scene.lang, scene.palette);
    let hero = play.hero();
    ui.add_space(8.0);
    let is_rolled = hero.base_endurance > 0;
    let nobody = EnemyName::Printed {
        section: play.section(),
        index: 0,
    };
    let plain_fight = Combat::new(nobody, 0, 1, hero.endurance);
    let bonus = scene
        .combat_skill_against(&plain_fight)
        .saturating_sub(hero.combat_skill);
    let aside = if is_rolled && bonus != 0 {
        format!(" {}", signed(bonus))
    } else {
        String::new()
    };
    let skill = score(
        ui,
        tr!(lang, "page-combat-skill"),
        is_rolled.then_some(hero.combat_skill),
        aside,
    );
    skill.on_hover_ui(|ui| {
        ui.set_width(240.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        super::combat_details::hero_terms(ui, scene, &plain_fight);
    });
    let (name, most) = (tr!(lang, "page-endurance"), play.max_endurance());
    let aside = if is_rolled {
        format!(" / {most}")
    } else {
        String::new()
    };
    score(ui, name.clone(), is_rolled.then_some(hero.endurance), aside);
    widgets::bar(
        ui,
        &name,
        hero.endurance as f32 / most as f32,
        scene.health_colour(hero.endurance, most),
    );

    if let Some(threshold) = play.deliverance_threshold() {
        ui.add_space(6.0);
        if scene.permits(&Command::Deliverance) {
            let button = Button::new(tr!(lang, "chart-deliverance"))
                .small()
                .with_icon(Icon::Heart);
            scene.act(ui, button, Command::Deliverance);
        } else {
            let key = if hero.deliverance_used {
                "chart-deliverance-spent"
            } else {
                "chart-deliverance-ready"
            };
            let words = tr!(lang, key, threshold = threshold);
            ui.label(widgets::styled(
                ui,
                words,
                Face::Italic,
                SMALL,
                palette.faint,
            ));
        }
    }
}

/// A score in large figures, with `aside` in small ones after it.
fn score(ui: &mut Ui, name: String, value: Option<i32>, aside: String) -> Response {
    let (palette, width) = (palette(ui), ui.available_width());
    let figure = value.map_or("–".to_owned(), |value| value.to_string());
    let large = widgets::galley(ui, &figure, Face::Regular, 28.0, width);
    let small = widgets::galley(ui, &aside, Face::Regular, TEXT, width);
    let figures = large.size().x + small.size().x;
    let words = widgets::galley(ui, &name, Face::SmallCapitals, TEXT, width - figures - 6.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, words.size().y.max(32.0)), Sense::hover());
    response
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name} {figure}{aside}")));
    // Smaller letters sit lower, to share the figure's baseline.
    for (left, drop, galley, ink) in [
        (0.0, 3.0, words, palette.faint),
        (width - small.size().x, 3.0, small, palette.faint),
        (width - figures, 0.0, large, palette.ink),
    ] {
        let corner = rect.left_center() + vec2(left, drop - galley.size().y / 2.0);
        ui.painter().galley(corner, galley, ink);
    }
    response
}

fn disciplines(ui: &mut Ui, scene: &Scene<'_>) {
    let (play, lang) = (scene.play, scene.lang);
    let training = play.training();
    part(ui, &tr!(lang, "chart-disciplines"), "");
    if training.disciplines.is_empty() {
        widgets::note(ui, tr!(lang, "chart-none"));
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(14.0, 1.0);
        ui.spacing_mut().interact_size.y = 20.0;
        for &discipline in &training.disciplines {
            let mut name = scene.words.discipline(discipline);
            if !play.has_discipline(discipline) {
                name = tr!(lang, "chart-disabled", name = name);
            }
            if widgets::word_link(ui, &name, play.has_discipline(discipline)).clicked() {
                scene.shared.request(Request::Consult(
                    scene.volume.id,
                    scene.discipline_section(discipline),
                ));
            }
        }
    });
    if !training.weapons.is_empty() {
        let weapons: Vec<_> = training
            .weapons
            .iter()
            .map(|weapon| scene.words.object(*weapon))
            .collect();
        let skilled = tr!(lang, "chart-skilled-with", weapons = weapons.join(", "));
        ui.label(widgets::styled(
            ui,
            skilled,
            Face::Italic,
            SMALL,
            scene.palette.faint,
        ));
    }
    let mut circles = play.circles().peekable();
    if circles.peek().is_some() {
        part(ui, &tr!(lang, "chart-circles"), "");
        let names: Vec<_> = circles.map(|circle| scene.words.circle(circle)).collect();
        let names = widgets::styled(
            ui,
            names.join(", "),
            Face::Regular,
            TEXT - 1.0,
            scene.palette.ink,
        );
        ui.label(names);
    }
}
