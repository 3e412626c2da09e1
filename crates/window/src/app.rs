//! The window's frame: the top bar, the present screen, and whatever lies over it.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::Path;

use egui::{Frame, Panel, Ui, UiBuilder, ViewportCommand};
use lorestone_book::{Block, BookId, Id, Lang};
use lorestone_engine::NewGame;
use lorestone_game::{Game, GameError};
use lorestone_locale::{Words, tr};
use lorestone_storage::{Home, Library, Saves, Settings};

use super::aloud::Narrator;
use super::authoring::{Authoring, Check};
use super::consult::Consultation;
use super::double_click::{self, DoubleClickFilter};
use super::moves::{Moves, Question};
use super::page::PageView;
use super::pictures::Pictures;
use super::reading::Reading;
use super::screens::{Departure, Screens, UnsavedMoves};
use super::shared::{Request, Screen, Shared};
use super::theme::{Look, Tone};
use super::viewer::Viewer;
use super::window_size::WindowSize;
use super::{fonts, keys, top_bar, widgets};

/// In one frame: the old page takes the click, the new one is measured, and then it is fitted.
const MOST_PASSES: NonZeroUsize = NonZeroUsize::MIN.saturating_add(2);

pub struct App {
    pub shared: Shared,
    pub screen: Screen,
    context: egui::Context,
    screens: Screens,
    reading: Reading,
    pub(crate) narrator: Narrator,
    authoring: Option<Authoring>,
    question: Option<Question>,
    unsaved: Option<UnsavedMoves>,
    consultation: Option<Consultation>,
    viewer: Option<Viewer>,
    listing_keys: bool,
    saved_settings: Settings,
    window_size: WindowSize,
    /// Books that the reader knows to have no edition in this language.
    untranslated: BTreeSet<(BookId, Lang)>,
}

impl App {
    /// Opens `save`, or else the game last played. Must run before `context` draws a frame.
    pub fn new(
        context: &egui::Context,
        home: Home,
        save: Option<&Path>,
        lang: Option<Lang>,
    ) -> Self {
        let mut app = Self::without_game(context, home, lang);
        match app.first_game(save) {
            Ok(Some(game)) => app.open(game),
            Ok(None) => {}
            Err(error) => app
                .shared
                .toast(Tone::Danger, error.words(app.shared.lang())),
        }
        app
    }

    /// Opens the book at `path` for its author. The same holds as for [`Self::new`].
    pub fn editing(
        context: &egui::Context,
        home: Home,
        path: &Path,
        lang: Option<Lang>,
        check: Check,
    ) -> Self {
        let mut app = Self::without_game(context, home, lang);
        app.authoring = Some(Authoring::new(context, &mut app.shared, path, check));
        (app.shared.is_authoring, app.screen) = (true, Screen::Reading);
        app
    }

    fn without_game(context: &egui::Context, home: Home, lang: Option<Lang>) -> Self {
        fonts::install(context);
        context.add_plugin(DoubleClickFilter::default());
        context.options_mut(|options| {
            // Those keys change the size of the book's text instead.
            options.zoom_with_keyboard = false;
            options.max_passes = MOST_PASSES;
        });
        let (mut settings, problem) = Settings::load(&home);
        settings.lang = lang.unwrap_or(settings.lang);
        let app = Self {
            saved_settings: settings.clone(),
            window_size: WindowSize::default(),
            shared: Shared {
                library: Library::open(&home),
                saves: Saves::at(&home),
                game: None,
                is_authoring: false,
                home,
                settings,
                pictures: Pictures::new(context),
                own_systems: Default::default(),
                toasts: Default::default(),
                requests: Default::default(),
            },
            screen: Screen::Library,
            context: context.clone(),
            screens: Screens::default(),
            reading: Reading::default(),
            narrator: Narrator::default(),
            authoring: None,
            question: None,
            unsaved: None,
            consultation: None,
            viewer: None,
            listing_keys: false,
            untranslated: BTreeSet::new(),
        };
        if let Some(problem) = problem {
            app.shared.toast(Tone::Warning, problem.to_string());
        }
        app
    }

    fn first_game(&self, save: Option<&Path>) -> Result<Option<Game>, GameError> {
        let Shared {
            library,
            saves,
            settings,
            ..
        } = &self.shared;
        let Some(path) = save else {
            let last = settings.last_hero.as_ref();
            return last
                .map(|hero| Game::open(saves, hero, library))
                .transpose();
        };
        let mut found = lorestone_game::import(path, library)?;
        found.sort_by_key(|imported| imported.game.is_err());
        found
            .into_iter()
            .next()
            .map(|imported| imported.game)
            .transpose()
    }

    fn open(&mut self, mut game: Game) {
        self.screens.greet(&self.shared, &game);
        self.narrator.forget();
        if game.hero_id().is_none() {
            game.keep_in(&self.shared.saves);
        }
        let context = self.context.clone();
        game.on_save_news(move || context.request_repaint());
        self.shared.game = Some(game);
        self.screen = Screen::Reading;
        self.question = None;
        self.reading.forget();
    }

    /// Asks first if the open game has moves that cannot be saved.
    fn switch_to(&mut self, game: Box<Game>) {
        match self.shared.game.as_ref().and_then(Game::unsaved_because) {
            Some(cause) => {
                self.unsaved = Some(UnsavedMoves::new(Departure::OtherGame(game), cause))
            }
            None => self.open(*game),
        }
    }

    /// The same for closing the window. Due even while that is out of sight.
    pub fn guard_closing(&mut self, context: &egui::Context) {
        if context.input(|input| input.viewport().close_requested())
            && let Some(cause) = self.shared.game.as_ref().and_then(Game::unsaved_because)
        {
            self.unsaved = Some(UnsavedMoves::new(Departure::CloseWindow, cause));
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            context.send_viewport_cmd(ViewportCommand::Minimized(false));
        }
    }

    fn ask_about_unsaved_moves(&mut self, ui: &Ui) {
        let Some(mut question) = self.unsaved.take() else {
            return;
        };
        match (question.ask(ui, &self.shared), question) {
            (None, question) => return self.unsaved = Some(question),
            (Some(false), _) => {}
            (Some(true), question) => match question.departure {
                Departure::OtherGame(game) => self.open(*game),
                Departure::CloseWindow => {
                    self.shared.game = None;
                    ui.send_viewport_cmd(ViewportCommand::Close);
                }
            },
        }
        ui.request_repaint();
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let look = Look::new(&self.shared.settings);
        look.apply(ui);
        suit_window_size(ui);
        self.shared.pictures.receive();
        if let Some(authoring) = &mut self.authoring {
            authoring.follow_files(ui, &mut self.shared);
        }
        self.follow_game();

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
        self.ask_about_unsaved_moves(ui);
    }

    pub fn moves(&mut self) -> Moves<'_> {
        Moves {
            shared: &mut self.shared,
            reading: &mut self.reading,
            question: &mut self.question,
        }
    }

    /// Carries out a request of this frame, and has the frame show what came of it.
    fn answer(&mut self, ui: &Ui, request: Request) {
        let is_undo = matches!(request, Request::Undo);
        let repeatable = request.repeatable_command().cloned();
        let section = self.shared.game.as_ref().map(|game| game.play().section());
        self.carry_out(request);
        let play = self.shared.game.as_ref().map(Game::play);
        let button_stays = repeatable.zip(play).is_some_and(|(command, play)| {
            Some(play.section()) == section && play.permits(&command).is_ok()
        });
        if !is_undo && !button_stays {
            double_click::ignore_second_click(ui);
        }
        ui.request_discard("the page is out of date");
        ui.request_repaint();
    }

    pub fn carry_out(&mut self, request: Request) {
        if let Some(game) = &self.shared.game {
            self.reading.skip_throws(game);
        }
        match request {
            Request::Go(screen) => self.screen = screen,
            Request::NewHero(book) => match self.new_game(book) {
                Ok(game) => self.switch_to(game.into()),
                Err(problem) => self.shared.toast(Tone::Danger, problem),
            },
            Request::Open(game) => self.switch_to(game),
            Request::Command(command) => self.moves().command(command),
            Request::Confirm(text, command) => {
                let command = Some(command);
                self.question = Some(Question::Confirm { text, command });
            }
            Request::FightOn(policy) => self.moves().fight_on(policy),
            Request::Undo => self.moves().go_back(Game::undo),
            Request::GoBack(mark) => self
                .moves()
                .go_back(|game, library| game.go_back(mark, library)),
            Request::Restart => self.moves().go_back(|game, _| game.restart()),
            Request::Bookmark => self.moves().bookmark(),
            Request::NextBook => self.moves().next_book(),
            Request::Consult(book, section) => self.consult(book, section),
            Request::OpenMap => self.open_map(),
            Request::Enlarge(picture, caption) => self.viewer = Some(Viewer::new(picture, caption)),
            Request::Print => self.screens.begin_printing(&self.shared),
            Request::SwitchReadingAloud => self.shared.settings.read_aloud ^= true,
            Request::ListKeys => self.listing_keys = true,
        }
    }

    fn new_game(&self, book: BookId) -> Result<Game, String> {
        let volume = self
            .shared
            .library
            .volume(book)
            .map_err(|problem| problem.to_string())?;
        let (lang, options) = (self.shared.lang(), self.shared.settings.options);
        let new = NewGame {
            seed: lorestone_game::fresh_seed(),
            lang,
            options,
        };
        Game::create(volume.clone(), new)
            .map_err(|refusal| Words::new(&volume, lang).refusal(&refusal))
    }

    fn consult(&mut self, book: BookId, section: Id) {
        let open = self
            .shared
            .game
            .as_ref()
            .map(Game::volume)
            .filter(|volume| volume.id == book);
        match open
            .cloned()
            .map_or_else(|| self.shared.library.volume(book), Ok)
        {
            Ok(volume) => self.consultation = Some(Consultation::new(volume, section)),
            Err(problem) => self.shared.toast(Tone::Danger, problem.to_string()),
        }
    }

    fn open_map(&mut self) {
        let Some(volume) = self.shared.game.as_ref().map(Game::volume) else {
            return;
        };
        let page = PageView::new(&self.context, &self.shared, volume);
        let section = page.book.section(Id::of("map"));
        let mut blocks = section.into_iter().flat_map(|section| &section.blocks);
        let drawn = blocks.find_map(|block| match block {
            Block::Illustration(illustration) => page.picture_of(illustration),
            _ => None,
        });
        // Book 29 has the file, though its text never shows it.
        match drawn.or_else(|| volume.picture_named(page.look.lang, "map.png")) {
            Some(picture) => {
                let title =
                    section.map_or_else(|| tr!(page.look.lang, "bar-map"), |map| map.title.clone());
                self.viewer = Some(Viewer::new(picture, title));
            }
            None => self
                .shared
                .toast(Tone::Neutral, tr!(page.look.lang, "reading-no-map")),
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
