//! What the section has done to the hero, noted on the page for as long as it is open.

use std::cmp::Reverse;

use egui::Ui;
use lorestone_engine::rules::ObjectKind;
use lorestone_engine::{Event, Play};
use lorestone_locale::toast_tone;

use super::scene::Scene;
use crate::lone_wolf;
use crate::theme::Tone;
use crate::widgets;

/// A rule's own notice passes, as a toast; a change to the Action Chart stays.
pub fn is_for_the_page(event: &Event) -> bool {
    toast_tone(event).is_some() && !matches!(event, Event::Toast { .. })
}

pub fn show(ui: &mut Ui, scene: &Scene<'_>) {
    let mut news: Vec<_> = scene
        .events
        .iter()
        .filter(|event| lone_wolf::culled(event).is_none())
        .collect();
    if news.is_empty() {
        return;
    }
    news.sort_by_key(|event| Reverse(gravity(scene.play, event)));
    ui.add_space(12.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
        for event in news {
            if let Some(line) = scene.words.event(event, scene.play.section()) {
                widgets::chip(
                    ui,
                    toast_tone(event).map_or(Tone::Neutral, Tone::from),
                    &line,
                );
            }
        }
    });
}

/// The kind of harm, and then its size. Good news is all alike, and so keeps its order.
fn gravity(play: Play<'_>, event: &Event) -> (u8, i32) {
    match *event {
        // It can still be put right, but only on this page.
        Event::LeftBehind { .. } => (6, 0),
        Event::Lost { object, .. } => {
            let object = play.object(object);
            match object
                .combat_skill
                .saturating_mul(2)
                .saturating_add(object.endurance)
            {
                bonus @ 1.. => (5, bonus),
                _ if object.kind == ObjectKind::Special && !object.is_pile => (3, 0),
                _ if object.is_weapon() => (2, 2),
                _ => (2, object.usage.is_some().into()),
            }
        }
        Event::DisciplineDisabled { .. } | Event::WeaponDamaged { .. } => (5, 0),
        Event::BaseEndurance { change, .. } | Event::CombatSkill { change, .. } if change < 0 => {
            (5, change.saturating_neg())
        }
        Event::Endurance { change, .. } | Event::Score { change, .. } if change < 0 => (4, 0),
        _ => (
            (toast_tone(event).map(Tone::from) == Some(Tone::Warning)).into(),
            0,
        ),
    }
}

/// The round or roll that turned the page, which would otherwise never be seen.
pub fn what_led_here(ui: &mut Ui, scene: &Scene<'_>) {
    let led_here = scene.view.led_here.as_ref();
    if let Some(line) = led_here.and_then(|(section, event)| scene.words.event(event, *section)) {
        ui.vertical_centered(|ui| widgets::note(ui, line));
        ui.add_space(12.0);
    }
}
