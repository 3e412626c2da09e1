//! What the section has done to the hero, noted on the page for as long as it is open.

use egui::Ui;

use super::scene::Scene;
use crate::engine::Event;
use crate::gui::theme::Tone;
use crate::gui::widgets;
use crate::locale::toast_tone;

const MOST_SHOWN: usize = 12;

/// A rule's own notice passes, as a toast; a change to the Action Chart stays.
pub fn is_for_the_page(event: &Event) -> bool {
    toast_tone(event).is_some() && !matches!(event, Event::Toast { .. })
}

pub fn show(ui: &mut Ui, scene: &Scene<'_>) {
    if scene.events.is_empty() {
        return;
    }
    ui.add_space(12.0);
    let latest = &scene.events[scene.events.len().saturating_sub(MOST_SHOWN)..];
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
        for event in latest {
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
