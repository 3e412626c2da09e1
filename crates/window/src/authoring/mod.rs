//! `lorestone edit`: a book opened where it lies, and kept in step with its files.
//!
//! Nothing is written: the game is not among the saved heroes, and the settings are only read.

mod checks;
mod pane;
mod watcher;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Ui;
use lorestone_book::Id;
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::{NewGame, Options};
use lorestone_game::Game;
use lorestone_locale::{Words, tr};
use lorestone_storage::Volume;

use crate::shared::{Request, Screen, Shared};
use crate::theme::Tone;
use checks::Checks;
use watcher::Watcher;

pub use checks::Check;

pub struct Authoring {
    book: PathBuf,
    watcher: Result<Watcher, Diagnostic>,
    /// Why the files as they stand cannot be played.
    failure: Option<Diagnostic>,
    checks: Checks,
    /// What is typed in the field for a section.
    wanted: String,
}

impl Authoring {
    pub fn new(window: &egui::Context, shared: &mut Shared, book: &Path, check: Check) -> Self {
        let book = book.canonicalize().unwrap_or_else(|_| book.to_owned());
        let watcher = Watcher::start(window, shared.library.clone(), book.clone());
        let mut authoring = Self {
            watcher: watcher.map_err(|error| {
                let message = tr!(
                    shared.lang(),
                    "authoring-unwatched",
                    cause = error.to_string()
                );
                Diagnostic::warning(book.display(), message)
            }),
            book,
            failure: None,
            checks: Checks::new(check),
            wanted: String::new(),
        };
        if authoring.watcher.is_err() {
            authoring.take_in(shared.library.volume_at(&authoring.book), shared);
        }
        authoring
    }

    /// Due in every frame, before the page is drawn.
    pub fn follow_files(&mut self, ui: &Ui, shared: &mut Shared) {
        for reading in self.watcher.as_ref().map(Watcher::news).unwrap_or_default() {
            self.take_in(reading, shared);
        }
        self.checks.follow(ui, &shared.home, &self.book);
    }

    fn take_in(&mut self, reading: watcher::Reading, shared: &mut Shared) {
        self.failure = reading
            .and_then(|volume| self.put_under_game(volume, shared))
            .err();
        match &self.failure {
            Some(failure) => shared.announce(failure.to_string()),
            None => self.checks.start_over(),
        }
    }

    fn put_under_game(&self, volume: Arc<Volume>, shared: &mut Shared) -> Result<(), Diagnostic> {
        let same_book = shared
            .game
            .as_mut()
            .filter(|game| game.volume().id == volume.id);
        match same_book.map(|game| game.revise(volume.clone())) {
            Some(Ok(())) => Ok(()),
            _ => self.start_afresh(volume, shared),
        }
    }

    /// A new hero, on the page that is open.
    fn start_afresh(&self, volume: Arc<Volume>, shared: &mut Shared) -> Result<(), Diagnostic> {
        let (lang, options) = (shared.lang(), shared.settings.options);
        let new = NewGame {
            seed: lorestone_game::fresh_seed(),
            lang,
            options: Options {
                iron: false,
                ..options
            },
        };
        let mut game = Game::create(volume.clone(), new).map_err(|refusal| {
            Diagnostic::error(
                self.book.display(),
                Words::new(&volume, lang).refusal(&refusal),
            )
        })?;
        let playing = shared
            .game
            .as_ref()
            .map(Game::play)
            .filter(|play| !play.is_creating());
        if let Some(play) = playing {
            // If that page is gone, hero creation is the place to be.
            let _ = game.turn_to(play.section());
        }
        shared.game = Some(game);
        Ok(())
    }
}

fn turn_to(shared: &mut Shared, section: Id) {
    let (lang, Some(game)) = (shared.lang(), &mut shared.game) else {
        return;
    };
    let volume = game.volume().clone();
    if section.section_number().is_none() && volume.book(lang).section(section).is_some() {
        return shared.request(Request::Consult(volume.id, section));
    }
    let words = Words::new(&volume, lang);
    let is_open = game.play().section() == section;
    match if is_open {
        Ok(())
    } else {
        game.turn_to(section)
    } {
        Ok(()) => {
            shared.announce(tr!(
                lang,
                "reading-entered",
                section = words.section(section)
            ));
            shared.go(Screen::Reading);
        }
        Err(refusal) => shared.toast(Tone::Warning, words.refusal(&refusal)),
    }
}
