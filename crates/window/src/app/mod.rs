//! The window's frame: the top bar, the present screen, and whatever lies over it.

mod opening;
mod requests;

use std::collections::BTreeSet;

use egui::{Frame, Panel, Ui, UiBuilder};
use lorestone_book::{BookId, Lang};
use lorestone_game::Game;
use lorestone_locale::tr;
use lorestone_storage::Settings;

use super::advice::GameAdvice;
use super::aloud::Narrator;
use super::authoring::Authoring;
use super::consult::Consultation;
use super::moves::{Moves, Question};
use super::reading::Reading;
use super::screens::{Screens, UnsavedMoves};
use super::shared::{Screen, Shared};
use super::theme::{Look, Tone};
use super::viewer::Viewer;
use super::window_size::WindowSize;
use super::{keys, top_bar, widgets};

pub struct App {
    pub shared: Shared,
    pub screen: Screen,
    context: egui::Context,
    screens: Screens,
    reading: Reading,
    pub(crate) narrator: Narrator,
    authoring: Option<Authoring>,
    question: Option<Question>,
    unsaved: UnsavedMoves,
    consultation: Option<Consultation>,
    viewer: Option<Viewer>,
    listing_keys: bool,
    saved_settings: Settings,
    window_size: WindowSize,
    /// Books that the reader knows to have no edition in this language.
    untranslated: BTreeSet<(BookId, Lang)>,
}

impl App {
    pub fn show(&mut self, ui: &mut Ui) {
        let look = Look::new(&self.shared.settings);
        look.apply(ui);
        suit_window_size(ui);
        self.shared.pictures.receive();
        if let Some(authoring) = &mut self.authoring {
            authoring.follow_files(ui, &mut self.shared);
        }
        self.follow_game();
        self.follow_advice(ui);

        // The bar is drawn last, so that the Tab key begins with the page.
        let whole = ui.max_rect();
        let (bar, body) = whole.split_top_bottom_at_y(whole.top() + top_bar::HEIGHT);
        let divided = self.authoring.as_ref().map(|_| Authoring::divide(body));
        let page = divided.map_or(body, |(page, _)| page);
        ui.scope_builder(UiBuilder::new().max_rect(page), |ui| {
            ui.set_clip_rect(page);
            self.show_screen(ui);
        });
        if let Some((authoring, (_, pane))) = self.authoring.as_mut().zip(divided) {
            authoring.show(ui, pane, &mut self.shared);
        }
        top_bar::show(ui, bar, self.screen, &mut self.shared);
        self.screens.overlay(ui, &mut self.shared);
        self.show_sheets(ui);
        keys::window_keys(ui, self.screen, &mut self.shared);

        for request in self.shared.requests.take() {
            self.answer(ui, request);
        }
        // The voice or a notice would give away a die that is still in the air.
        let is_rolling = self.screen == Screen::Reading && self.reading.is_rolling();
        if !is_rolling {
            let subject = self.screens.subject(&self.shared, self.screen);
            self.narrator.follow(ui, &mut self.shared, subject);
        }
        self.window_size.record(ui, &mut self.shared.settings);
        self.save_settings(ui);
        self.shared.toasts.get_mut().show(ui, whole, is_rolling);
    }

    /// Keeps the game's language and the settings in step, and passes on the game's notices.
    fn follow_game(&mut self) {
        let lang = self.shared.lang();
        let Some(game) = &mut self.shared.game else {
            if self.screen.needs_game() {
                self.screen = match self.authoring {
                    Some(_) => Screen::Reading,
                    None => Screen::Library,
                };
            }
            return;
        };
        if game.lang() != lang {
            game.set_lang(lang);
        }
        self.shared.settings.last_hero = game.hero_id();
        let is_untranslated = !game.volume().has_edition(lang)
            && self.screen == Screen::Reading
            && self.untranslated.insert((game.volume().id, lang));
        let earned = game.take_newly_earned();
        for notice in game.take_notices() {
            self.shared.toast(Tone::Warning, notice.words(lang));
        }
        if !earned.is_empty() && self.authoring.is_none() {
            let names = earned
                .iter()
                .map(|earned| earned.name.or_english(lang).to_owned());
            let names = Vec::from_iter(names).join(", ");
            let news = tr!(
                lang,
                "achievements-earned",
                count = earned.len(),
                names = names
            );
            self.shared.toast(Tone::Good, news);
        }
        if is_untranslated {
            self.shared
                .toast(Tone::Neutral, tr!(lang, "reading-no-edition"));
        }
    }

    fn follow_advice(&mut self, ui: &Ui) {
        let is_reading = self.screen == Screen::Reading;
        // It would give away a die that is still in the air.
        if is_reading && self.reading.is_rolling() {
            return;
        }
        let shared = &mut self.shared;
        let game = shared.game.as_ref().filter(|_| shared.settings.advice);
        GameAdvice::follow(&mut shared.advice, ui, game);
        if let Some(advice) = shared.advice.as_mut().filter(|_| is_reading) {
            advice.advise_on_page(ui);
        }
    }

    fn show_screen(&mut self, ui: &mut Ui) {
        if let Some(trouble) = self.shared.game.as_ref().and_then(Game::save_trouble) {
            let strip = Panel::top("save trouble")
                .resizable(false)
                .frame(Frame::new().inner_margin(6));
            strip.show(ui, |ui| {
                widgets::notice(ui, Tone::Danger, trouble.words(self.shared.lang()))
            });
        }
        let rest = UiBuilder::new().scope_id(egui::Id::unique(self.screen));
        let ui = &mut ui.new_child(rest.max_rect(ui.available_rect_before_wrap()));
        match (&self.shared.game, self.screen) {
            (Some(game), Screen::Reading) if self.screens.story.is_due(&self.shared, game) => {
                self.screens.story.show(ui, &self.shared, game)
            }
            (Some(game), Screen::Reading) => self.reading.show(ui, &self.shared, game),
            // An author's book that has not yet been read. The pane says why.
            (None, Screen::Reading) => {}
            _ => self.screens.show(ui, self.screen, &mut self.shared),
        }
    }

    fn show_sheets(&mut self, ui: &Ui) {
        self.consultation
            .take_if(|open| !open.show(ui, &self.shared));
        self.viewer
            .take_if(|open| !open.show(ui, &self.shared.pictures));
        self.listing_keys = self.listing_keys && keys::show_list(ui);
        self.moves().ask(ui);
        if let Some(game) = self.unsaved.ask(ui, &mut self.shared) {
            self.open(game);
        }
    }

    pub fn moves(&mut self) -> Moves<'_> {
        Moves {
            shared: &mut self.shared,
            reading: &mut self.reading,
            question: &mut self.question,
        }
    }

    fn save_settings(&mut self, ui: &Ui) {
        if self.shared.settings == self.saved_settings {
            return;
        }
        if Look::new(&self.shared.settings) != Look::of(ui) {
            ui.request_repaint();
        }
        // A slider in mid-drag changes them in every frame.
        if !ui.input(|input| input.pointer.any_down()) {
            self.saved_settings = self.shared.settings.clone();
            if self.authoring.is_none()
                && let Err(problem) = self.saved_settings.save(&self.shared.home)
            {
                self.shared.toast(Tone::Warning, problem.to_string());
            }
        }
    }
}

/// Enlarges everything in a very large window that the system does not scale itself.
fn suit_window_size(ui: &Ui) {
    let size = ui.content_rect().size() * ui.zoom_factor();
    let fit = (size.x / 1500.0).min(size.y / 1000.0);
    // The allowance keeps a rounding error from tipping it back and forth.
    ui.set_zoom_factor(((fit * 4.0 + 0.01).floor() / 4.0).clamp(1.0, 4.0));
}
