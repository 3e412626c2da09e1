//! The equipment page's rolls and offers, each under the book's words for it.

use egui::Ui;
use lorestone_book::Block;
use lorestone_engine::CreationTask;
use lorestone_locale::tr;

use super::{page_link, step};
use crate::reading::scene::Scene;
use crate::reading::{news, offers, pickers, rolls, section};
use crate::shared::Screen;
use crate::theme::Tone;
use crate::widgets::{self, Button, Icon};

pub fn show(ui: &mut Ui, scene: &Scene<'_>, tasks: &[CreationTask]) {
    let (play, lang) = (scene.play, scene.lang);
    let is_open = play.page().equipment || !play.page().rolls.is_empty() || tasks.is_empty();
    step(
        ui,
        scene,
        tr!(lang, "creation-equipment"),
        tasks.is_empty(),
        |ui| {
            page_link(ui, scene, "equipmnt", |title| Button::quiet(title).small());
        },
    );
    if !is_open {
        widgets::note(ui, tr!(lang, "creation-equipment-later"));
        return;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    if play.adventure.on_paper {
        widgets::notice(ui, Tone::Neutral, tr!(lang, "creation-on-paper"));
        ui.add_space(8.0);
        if Button::new(tr!(lang, "chart-edit"))
            .with_icon(Icon::Pencil)
            .clicked(ui)
        {
            scene.shared.go(Screen::EditChart);
        }
    }
    let page = scene.page(ui).scaled(0.9);
    let mut texts = Vec::new();
    if let Some(section) = page.book.section(play.section()) {
        page.book
            .walk(section, &mut |block| texts.extend(Block::text(block)));
    }
    let mut explained = None;
    for slot in &play.page().rolls {
        let words = texts
            .iter()
            .position(|text| section::slots_in(scene, text).any(|linked| linked == slot));
        if let Some(at) = words.filter(|_| words != explained) {
            ui.add_space(12.0);
            page.paragraph(ui, texts[at]);
        }
        explained = words;
        rolls::show(ui, scene, slot);
    }
    news::show(ui, scene);
    pickers::show(ui, scene);
    section::messages(ui, scene);
    offers::show(ui, scene);
    if play.page().store_open {
        scene.card(ui, "store", |ui| {
            let stored = play.hero().store.len();
            let about = |ui: &mut Ui| {
                widgets::body(
                    ui,
                    tr!(
                        lang,
                        "creation-store-about",
                        place = scene.words.storehouse(),
                        stored = stored
                    ),
                )
            };
            let go = Button::new(tr!(lang, "creation-store")).with_icon(Icon::Tower);
            if widgets::row(ui, 34.0, about, |ui| go.clicked(ui)).1 {
                scene.shared.go(Screen::Store);
            }
        });
    }
    ui.spacing_mut().item_spacing.y = 8.0;
}
