//! Starting the window, opening a game in it, and leaving one.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::Path;

use lorestone_book::{BookId, Lang};
use lorestone_engine::NewGame;
use lorestone_game::{Game, GameError};
use lorestone_locale::Words;
use lorestone_storage::{Home, Library, Saves, Settings};

use super::App;
use crate::aloud::Narrator;
use crate::authoring::{Authoring, Check};
use crate::double_click::DoubleClickFilter;
use crate::fonts;
use crate::pictures::Pictures;
use crate::reading::Reading;
use crate::screens::{Screens, UnsavedMoves};
use crate::shared::{Screen, Shared};
use crate::theme::Tone;
use crate::window_size::WindowSize;

/// In one frame: the old page takes the click, the new one is measured, and then it is fitted.
const MOST_PASSES: NonZeroUsize = NonZeroUsize::MIN.saturating_add(2);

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
                advice: None,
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
            unsaved: UnsavedMoves::default(),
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

    pub(super) fn open(&mut self, mut game: Game) {
        self.screens.greet(&self.shared, &game);
        self.narrator.forget();
        if game.hero_id().is_none() {
            game.keep_in(&self.shared.saves);
        }
        let context = self.context.clone();
        game.on_save_news(move || context.request_repaint());
        (self.shared.game, self.shared.advice) = (Some(game), None);
        self.screen = Screen::Reading;
        self.question = None;
        self.reading.forget();
    }

    pub(super) fn new_game(&self, book: BookId) -> Result<Game, String> {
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

    /// Asks first if the open game has moves that cannot be saved.
    pub(super) fn switch_to(&mut self, game: Game) {
        if let Some(game) = self.unsaved.guard_switching(&self.shared, game) {
            self.open(game);
        }
    }

    /// The same for closing the window. Due even while that is out of sight.
    pub fn guard_closing(&mut self, context: &egui::Context) {
        self.unsaved.guard_closing(context, &self.shared);
    }
}
