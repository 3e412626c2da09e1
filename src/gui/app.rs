//! The window's frame: the top bar, the present screen, and whatever lies over it.

use std::path::Path;

use egui::{CentralPanel, Frame, Ui};

use super::consult::Consultation;
use super::pictures::Pictures;
use super::screens::Screens;
use super::shared::{Request, Screen, Shared};
use super::theme::{Look, Tone};
use super::viewer::Viewer;
use super::{fonts, keys, top_bar};
use crate::id::Id;
use crate::lang::Lang;
use crate::storage::{Home, Library, Settings};

pub struct App {
    pub shared: Shared,
    pub screen: Screen,
    screens: Screens,
    consultation: Option<Consultation>,
    viewer: Option<Viewer>,
    listing_keys: bool,
    saved_settings: Settings,
}

impl App {
    /// Must run before `context` draws its first frame.
    pub fn new(
        context: &egui::Context,
        home: Home,
        _save: Option<&Path>,
        lang: Option<Lang>,
    ) -> Self {
        fonts::install(context);
        // Those keys change the size of the book's text instead.
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let (mut settings, problem) = Settings::load(&home);
        settings.lang = lang.unwrap_or(settings.lang);
        let app = Self {
            saved_settings: settings.clone(),
            shared: Shared {
                library: Library::open(&home),
                home,
                settings,
                pictures: Pictures::new(context),
                toasts: Default::default(),
                requests: Default::default(),
            },
            screen: Screen::Library,
            screens: Screens::default(),
            consultation: None,
            viewer: None,
            listing_keys: false,
        };
        if let Some(problem) = problem {
            app.shared.toast(Tone::Warning, problem.to_string());
        }
        app
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let look = Look::new(&self.shared.settings);
        look.apply(ui);
        suit_window_size(ui);
        self.shared.pictures.receive();

        top_bar::show(ui, self.screen, &mut self.shared);
        let paper = CentralPanel::no_frame().frame(Frame::new().fill(look.palette.page));
        paper.show(ui, |ui| {
            self.screens.show(ui, self.screen, &mut self.shared)
        });
        self.screens.overlay(ui, &mut self.shared);
        self.show_sheets(ui);
        keys::window_keys(ui, self.screen, &mut self.shared);

        for request in self.shared.requests.take() {
            self.carry_out(request);
            ui.request_repaint();
        }
        self.save_settings(ui);
        self.shared.toasts.get_mut().show(ui, ui.content_rect());
    }

    fn show_sheets(&mut self, ui: &Ui) {
        self.consultation
            .take_if(|open| !open.show(ui, &self.shared));
        self.viewer
            .take_if(|open| !open.show(ui, &self.shared.pictures));
        self.listing_keys = self.listing_keys && keys::show_list(ui);
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Go(screen) => self.screen = screen,
            Request::NewHero(book) => self.shared.request(Request::Consult(book, Id::of("tssf"))),
            Request::Consult(book, section) => match self.shared.library.volume(book, true) {
                Ok(volume) => self.consultation = Some(Consultation::new(volume, section)),
                Err(problem) => self.shared.toast(Tone::Danger, problem.to_string()),
            },
            Request::Enlarge(picture, caption) => self.viewer = Some(Viewer::new(picture, caption)),
            Request::ListKeys => self.listing_keys = true,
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
            if let Err(problem) = self.saved_settings.save(&self.shared.home) {
                self.shared.toast(Tone::Warning, problem.to_string());
            }
        }
    }
}

/// Enlarges everything in a very large window that the system does not scale itself.
fn suit_window_size(ui: &Ui) {
    let size = ui.content_rect().size() * ui.zoom_factor();
    let fit = (size.x.round() / 1600.0).min(size.y.round() / 1000.0);
    ui.set_zoom_factor(((fit * 4.0).floor() / 4.0).clamp(1.0, 4.0));
}
