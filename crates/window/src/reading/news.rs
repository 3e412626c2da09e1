//! What the section has done to the hero, noted on the page for as long as it is open.

use egui::Ui;
use lorestone_engine::Event;
use lorestone_locale::toast_tone;

use super::scene::Scene;
use crate::lone_wolf;
use crate::theme::Tone;
use crate::widgets;

const MOST_SHOWN: usize = 12;

/// A rule's own notice passes, as a toast; a change to the Action Chart stays.
pub fn is_for_the_page(event: &Event) -> bool {
    toast_tone(event).is_some() && !matches!(event, Event::Toast { .. })
}

pub fn show(ui: &mut Ui, scene: &Scene<'_>) {
    let news: Vec<_> = scene
        .events
        .iter()
        .filter(|event| lone_wolf::culled(event).is_none())
        .collect();
    if news.is_empty() {
        return;
    }
    ui.add_space(12.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
        for event in &news[news.len().saturating_sub(MOST_SHOWN)..] {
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
