//! The equipment page's rolls and offers, each under the book's words for it.

use egui::Ui;
use lorestone_book::Block;
use lorestone_engine::{CreationTask, Play};
use lorestone_locale::tr;

use super::{page_link, step};
use crate::page::PageView;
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
    let mut blocks = Vec::new();
    if let Some(section) = page.book.section(play.section()) {
        page.book.walk(section, &mut |block| blocks.push(block));
    }
    let mut explained = None;
    for slot in &play.page().rolls {
        let words = blocks.iter().position(|block| {
            let text = block.text();
            text.is_some_and(|text| section::slots_in(scene, text).any(|linked| linked == slot))
        });
        if let Some(at) = words.filter(|_| words != explained) {
            // A list of what is on offer would only repeat the offers.
            let needs_list =
                play.record().offered.is_empty() && play.page().object_picker.is_none();
            explain(ui, &page, &blocks, at, needs_list);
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

/// The paragraph `at`, which asks for a roll, after any list of results that it speaks of.
/// `blocks` has each list followed by all that is in it.
fn explain(ui: &mut Ui, page: &PageView<'_>, blocks: &[&Block], at: usize, needs_list: bool) {
    let paragraph = |ui: &mut Ui, block: &Block, space: f32| {
        if let Some(text) = block.text() {
            ui.add_space(space);
            page.paragraph(ui, text);
        }
    };
    let list = (0..at).find(|start| {
        matches!(blocks[*start], Block::List { .. }) && start + extent(blocks[*start]) == at
    });
    if let Some(start) = list.filter(|_| needs_list) {
        if let Some(lead) = start.checked_sub(1) {
            paragraph(ui, blocks[lead], 12.0);
        }
        ui.indent("results", |ui| {
            for item in blocks[start].children() {
                item.first().inspect(|first| paragraph(ui, first, 2.0));
            }
        });
    }
    paragraph(ui, blocks[at], 12.0);
}

/// How many blocks it is, with all that is nested in it.
fn extent(block: &Block) -> usize {
    let nested = block.children().into_iter().flatten();
    1 + nested.map(extent).sum::<usize>()
}

/// A reminder, while the hero has not taken all that the book allows.
pub fn still_to_take(scene: &Scene<'_>) -> Option<String> {
    let (play, record) = (scene.play, scene.play.record());
    let free = (0..record.floor.len()).filter(|at| record.floor[*at].price.is_none());
    let mut things = free.filter_map(|at| Play::thing_at(&record.floor, at));
    let is_any_left = things.any(|thing| {
        record.offered.contains(&thing.object)
            && !record.is_taken(thing.object)
            && offers::obstacle(play, thing).is_none()
    });
    let by_kind = play.page().pick_limits.iter();
    let by_kind = by_kind
        .map(|limit| (play.picks_under(limit), limit.count))
        .reduce(|sum, (made, limit)| (sum.0 + made, sum.1.saturating_add(limit)));
    let of_all = play.pick_limit().map(|limit| (play.picks_made(), limit));
    match of_all.or(by_kind) {
        _ if !is_any_left => None,
        Some((made, limit)) => (made < limit).then(|| {
            tr!(
                scene.lang,
                "creation-picks-left",
                made = made,
                limit = limit
            )
        }),
        None => (play.picks_made() == 0).then(|| tr!(scene.lang, "creation-nothing-taken")),
    }
}
