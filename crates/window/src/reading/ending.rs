//! Death and victory, and the ways on from each.

use egui::Ui;
use lorestone_book::BookId;
use lorestone_engine::system::{Part, System};
use lorestone_locale::{all_of, tr};

use super::scene::Scene;
use super::{advice, victory};
use crate::fonts::Face;
use crate::shared::{Request, Screen};
use crate::widgets::{self, Button, Icon};

const BOOKMARKS_SHOWN: usize = 3;

pub fn show(ui: &mut Ui, scene: &Scene<'_>) {
    let (icon, colour, title) = match (scene.play.is_dead(), scene.play.has_won()) {
        (true, _) => (Icon::Skull, scene.palette.danger, "ending-death"),
        (false, true) => (Icon::Star, scene.palette.accent, "ending-victory"),
        (false, false) => return scene.view.was_playing.set(true),
    };
    ui.add_space(26.0);
    let card = scene.bare_card(ui, "ending", |ui| {
        ui.vertical_centered(|ui| {
            ui.add_space(6.0);
            icon.show(ui, 34.0, colour);
            let title = widgets::styled(
                ui,
                tr!(scene.lang, title),
                Face::Regular,
                26.0,
                scene.palette.ink,
            );
            widgets::as_heading(ui, title, 2);
            if scene.play.is_dead() {
                after_death(ui, scene);
            } else {
                victory::show(ui, scene);
                after_victory(ui, scene);
            }
            ui.add_space(6.0);
        });
    });
    // One who falls in mid-page is shown the way on. A page that ends the story is read first.
    if scene.view.was_playing.take() {
        ui.scroll_to_rect(card.expand(16.0), None);
    }
}

pub fn way_on(ui: &mut Ui, scene: &Scene<'_>, button: Button, request: Request) {
    let (digit, pressed) = scene.next_digit(ui);
    let width = ui.available_width().min(380.0);
    if button.with_key(digit).min_width(width).clicked(ui) || pressed {
        scene.shared.request(request);
    }
}

fn after_death(ui: &mut Ui, scene: &Scene<'_>) {
    let (game, lang) = (scene.game, scene.lang);
    if let Some(round) = super::combat_details::fatal_round(scene) {
        widgets::note(ui, round);
    }
    if game.is_iron() {
        widgets::note(ui, tr!(lang, "ending-iron"));
        let anew = Button::primary(tr!(lang, "ending-new-hero"));
        return way_on(ui, scene, anew, Request::NewHero(scene.volume.id));
    }
    if let Some((mark, section)) = game.last_choice() {
        let label = tr!(
            lang,
            "ending-last-choice",
            section = scene.words.section(section)
        );
        way_on(ui, scene, Button::primary(label), Request::GoBack(mark));
    }
    let mut bookmarks: Vec<_> = game.bookmarks().collect();
    bookmarks.sort_by_key(|bookmark| std::cmp::Reverse(bookmark.made));
    for bookmark in bookmarks.into_iter().take(BOOKMARKS_SHOWN) {
        let label = tr!(lang, "ending-bookmark", name = &*bookmark.name);
        way_on(
            ui,
            scene,
            Button::new(label).with_icon(Icon::Bookmark),
            Request::GoBack(bookmark.mark),
        );
    }
    way_on(
        ui,
        scene,
        Button::new(tr!(lang, "ending-restart")),
        Request::Restart,
    );
    advice::costliest_decision(ui, scene);
}

fn after_victory(ui: &mut Ui, scene: &Scene<'_>) {
    let lang = scene.lang;
    if scene.shared.is_authoring {
        return way_on(
            ui,
            scene,
            Button::new(tr!(lang, "ending-restart")),
            Request::Restart,
        );
    }
    match scene
        .game
        .sequel()
        .map(|next| (next, scene.shared.library.entry(next)))
    {
        Some((_, Some(next))) => {
            widgets::note(ui, what_is_kept(scene, next.id));
            let label = tr!(lang, "ending-next-book", title = next.title(lang));
            way_on(ui, scene, Button::primary(label), Request::NextBook);
        }
        Some((next, None)) => {
            widgets::note(
                ui,
                tr!(lang, "ending-next-missing", book = next.to_string()),
            );
            way_on(
                ui,
                scene,
                Button::primary(tr!(lang, "ending-get-books")),
                Request::Go(Screen::GetBooks),
            );
        }
        None => drop(widgets::note(ui, tr!(lang, "ending-last-book"))),
    }
    way_on(
        ui,
        scene,
        Button::new(tr!(lang, "bar-route")),
        Request::Go(Screen::RouteMap),
    );
    way_on(
        ui,
        scene,
        Button::new(tr!(lang, "bar-library")),
        Request::Go(Screen::Library),
    );
    way_on(
        ui,
        scene,
        Button::new(tr!(lang, "print-title")),
        Request::Print,
    );
}

fn what_is_kept(scene: &Scene<'_>, next: BookId) -> String {
    let (lang, system) = (scene.lang, scene.play.system());
    let kept = System::listing(next)
        .map_or(system, |listed| listed)
        .kept_from(system);
    let names = Part::ALL
        .iter()
        .filter(|(_, part)| kept.contains(part) && *part != Part::Tags);
    let names: Vec<_> = names
        .map(|(name, _)| tr!(lang, "ending-part", part = *name))
        .collect();
    match names.len() {
        0 => tr!(lang, "ending-keep-nothing"),
        _ if kept.len() == Part::ALL.len() => {
            tr!(lang, "ending-keep-all", chart = scene.chart_name())
        }
        _ => tr!(lang, "ending-keep-some", parts = all_of(lang, &names)),
    }
}
