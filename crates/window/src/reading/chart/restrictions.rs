//! What the story has forbidden the hero, and what it has taken away.

use lorestone_locale::tr;

use super::folds::{Part, Priority};
use crate::fonts::Face;
use crate::inventory::{ban_name, offer_name};
use crate::reading::scene::Scene;
use crate::theme::TEXT;
use crate::widgets;

pub fn bans<'a>(scene: &Scene<'_>) -> Option<Part<'a>> {
    let lines = scene
        .play
        .bans()
        .into_iter()
        .map(|ban| ban_name(scene.words, ban));
    let ink = scene.palette.warning;
    list(scene, "chart-bans", lines.collect(), Priority::High, ink)
}

pub fn confiscated<'a>(scene: &Scene<'_>) -> Option<Part<'a>> {
    let taken = scene.play.confiscated();
    let lines = taken
        .iter()
        .map(|offer| offer_name(scene.play, scene.words, offer));
    let ink = scene.palette.faint;
    list(
        scene,
        "chart-confiscated",
        lines.collect(),
        Priority::Middle,
        ink,
    )
}

fn list<'a>(
    scene: &Scene<'_>,
    title: &str,
    lines: Vec<String>,
    priority: Priority,
    ink: egui::Color32,
) -> Option<Part<'a>> {
    (!lines.is_empty()).then(|| Part {
        id: egui::Id::unique(title),
        title: Some(tr!(scene.lang, title)),
        load: None,
        count: lines.len(),
        lines: lines.len() as f32 * 0.85,
        priority,
        contents: Box::new(move |ui| {
            for line in lines {
                widgets::text(ui, line, Face::Regular, TEXT - 1.0, ink);
            }
        }),
    })
}
