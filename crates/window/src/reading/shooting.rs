//! Which missile weapon is ready, in a system where the player says so, and what its shots use up.

use egui::Ui;
use lorestone_book::Id;
use lorestone_engine::Command;
use lorestone_locale::tr;

use super::offers;
use super::scene::Scene;
use crate::theme::Tone;
use crate::widgets::{self, Button, Icon};

/// Whether the page calls for a shot, and the hero has a weapon to choose for it.
pub fn is_due(scene: &Scene<'_>) -> bool {
    !weapons(scene).is_empty() && !scene.play.is_dead() && scene.play.calls_for_a_shot()
}

/// Whether the player sets the number of shots here.
pub fn asks_how_many(scene: &Scene<'_>) -> bool {
    (0..scene.play.page().pickers.len()).any(|index| scene.play.picks_shots(index))
}

fn weapons(scene: &Scene<'_>) -> Vec<Id> {
    let mut weapons = Vec::new();
    for (item, _) in scene.play.carried() {
        if scene.play.is_chosen_missile(item.id) && !weapons.contains(&item.id) {
            weapons.push(item.id);
        }
    }
    weapons
}

pub fn show(ui: &mut Ui, scene: &Scene<'_>) {
    if !is_due(scene) {
        return;
    }
    // The key goes round the loaded weapons.
    let (weapons, ready) = (weapons(scene), scene.play.missile().map(|item| item.id));
    let round = weapons
        .iter()
        .chain(&weapons)
        .skip_while(|weapon| Some(**weapon) != ready);
    let next = round
        .skip(1)
        .find(|weapon| scene.play.shots_from(**weapon) > 0);
    scene.card(ui, "shooting", |ui| {
        scene.card_title(ui, Icon::Target, tr!(scene.lang, "shooting-title"));
        for &weapon in &weapons {
            let name = scene.words.object(weapon);
            let remark = (supply(scene, weapon), scene.palette.faint);
            offers::ware(ui, scene, weapon, &name, Some(remark), |ui| {
                make_ready(ui, scene, weapon, &name, next == Some(&weapon))
            });
        }
    });
}

pub fn is_ready(scene: &Scene<'_>, weapon: Id) -> bool {
    scene.play.shots() > 0 && scene.play.missile().is_some_and(|ready| ready.id == weapon)
}

pub fn make_ready(ui: &mut Ui, scene: &Scene<'_>, object: Id, name: &str, has_key: bool) {
    let (play, lang) = (scene.play, scene.lang);
    let shots = play.shots_from(object);
    if is_ready(scene, object) {
        widgets::chip(ui, Tone::Good, &tr!(lang, "shooting-ready"));
        return;
    }
    let button = Button::new(tr!(lang, "chart-make-ready"))
        .named(tr!(lang, "chart-make-ready-named", object = name))
        .small();
    let button = button.enabled(shots > 0);
    let is_pressed = if has_key {
        scene.pressed(ui, button, "G")
    } else {
        button.clicked(ui)
    };
    if is_pressed {
        ready_up(scene, object);
    }
}

/// A number of shots that the weapon could not fire comes down first.
fn ready_up(scene: &Scene<'_>, object: Id) {
    let (play, value) = (scene.play, scene.play.shots_from(object));
    for index in 0..play.page().pickers.len() {
        let waits = play.page().pickers[index].is_some_and(|picker| !picker.acts);
        if waits && play.picks_shots(index) && play.picker_value(index) > value {
            scene.send_if_permitted(Command::Number {
                value,
                picker: Some(index),
            });
        }
    }
    scene.send(Command::Wield { object });
}

/// How many shots a weapon has, and of what.
pub fn supply(scene: &Scene<'_>, weapon: Id) -> String {
    let Some(missile) = scene.play.missile_rules(weapon) else {
        return String::new();
    };
    let each = scene
        .words
        .counted(missile.ammunition, scene.play.rounds_a_shot(missile));
    tr!(
        scene.lang,
        "shooting-supply",
        shots = scene.play.shots_from(weapon),
        each = each
    )
}

/// What so many shots of the ready weapon use up.
pub fn expense(scene: &Scene<'_>, shots: i32) -> Option<String> {
    let missile = scene.play.missile_rules(scene.play.missile()?.id)?;
    let used = shots.saturating_mul(scene.play.rounds_a_shot(missile));
    let (used, held) = (
        scene.words.counted(missile.ammunition, used),
        scene.play.amount_of(missile.ammunition),
    );
    Some(tr!(
        scene.lang,
        "shooting-expense",
        used = used,
        held = held
    ))
}
