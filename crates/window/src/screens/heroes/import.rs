//! Taking in saved games, Lorestone's own or another player's.

use std::path::{Path, PathBuf};

use egui::Ui;
use lorestone_game::{Game, GameError, Notice};
use lorestone_locale::tr;
use lorestone_storage::{Library, SAVE_EXTENSION, Saves, Summary};

use super::facts;
use crate::job::Job;
use crate::screens::books;
use crate::screens::path_picker::{Dialog, PathPicker};
use crate::shared::Shared;
use crate::theme::Tone;
use crate::widgets::{self, Button, Sheet};

#[derive(Default)]
pub struct Importing {
    is_open: bool,
    picker: PathPicker,
    waiting: Vec<PathBuf>,
    reading: Option<Job<Vec<Arrival>>>,
    arrivals: Vec<Arrival>,
}

struct Arrival {
    file: String,
    hero: Result<Newcomer, GameError>,
}

struct Newcomer {
    id: Option<String>,
    summary: Summary,
    /// What could not be carried over.
    notices: Vec<Notice>,
}

#[derive(Default)]
pub struct Outcome {
    pub has_new_heroes: bool,
    /// The hero that the player asks to play.
    pub open: Option<String>,
}

/// Whether a dropped file is for the list of heroes rather than for the library.
pub fn holds_saves(path: &Path) -> bool {
    let has = |path: &Path, wanted: &str| {
        path.extension()
            .is_some_and(|found| found.eq_ignore_ascii_case(wanted))
    };
    let is_save = |path: &Path| has(path, "json") || has(path, SAVE_EXTENSION);
    let archive =
        has(path, "zip").then(|| zip::ZipArchive::new(std::fs::File::open(path).ok()?).ok());
    match archive.flatten() {
        Some(archive) => {
            let names = || {
                archive
                    .file_names()
                    .flatten()
                    .map(|name| PathBuf::from(&*name))
            };
            names().any(|name| is_save(&name)) && !names().any(|name| has(&name, "xml"))
        }
        None => is_save(path),
    }
}

impl Importing {
    pub fn open(&mut self) {
        self.is_open = true;
    }

    pub fn add(&mut self, paths: Vec<PathBuf>) {
        self.is_open |= !paths.is_empty();
        self.waiting.extend(paths);
    }

    pub fn show(&mut self, ui: &Ui, shared: &Shared) -> Outcome {
        let (lang, mut outcome) = (shared.lang(), Outcome::default());
        if let Some(arrivals) = Job::finish(&mut self.reading) {
            let count = arrivals
                .iter()
                .filter(|arrival| arrival.hero.is_ok())
                .count();
            shared.announce(tr!(lang, "import-done", count = count));
            self.arrivals.extend(arrivals);
            (self.is_open, outcome.has_new_heroes) = (true, true);
        }
        if !self.waiting.is_empty() && self.reading.is_none() {
            let paths = std::mem::take(&mut self.waiting);
            let (library, saves) = (shared.library.clone(), shared.saves.clone());
            let read = move || {
                paths
                    .iter()
                    .flat_map(|path| take_in(path, &library, &saves))
                    .collect()
            };
            self.reading = Some(Job::start(ui, read));
        }
        if self.is_open {
            let shown = Sheet::new(&tr!(lang, "import-title"))
                .width(580.0)
                .show(ui, |ui| self.contents(ui, shared));
            self.is_open = shown == Some(None);
            outcome.open = shown.flatten();
        } else {
            self.arrivals.clear();
        }
        outcome
    }

    fn contents(&mut self, ui: &mut Ui, shared: &Shared) -> Option<String> {
        let lang = shared.lang();
        if self.reading.is_some() {
            widgets::note(ui, tr!(lang, "import-reading"));
            return None;
        }
        let count = self
            .arrivals
            .iter()
            .filter(|arrival| arrival.hero.is_ok())
            .count();
        if count == 0 {
            widgets::prose(ui, tr!(lang, "import-text"));
            if let Some(paths) = self
                .picker
                .show(ui, &[Dialog::Files], tr!(lang, "import-verb"))
            {
                self.arrivals.clear();
                self.add(paths);
                ui.request_repaint();
            }
        } else {
            widgets::notice(ui, Tone::Good, tr!(lang, "import-done", count = count));
        }
        let cards = self
            .arrivals
            .iter()
            .map(|arrival| widgets::card(ui, |ui| arrival.show(ui, shared)).inner);
        cards.fold(None, Option::or)
    }
}

impl Arrival {
    /// Returns the hero's id if the player asks to play.
    fn show(&self, ui: &mut Ui, shared: &Shared) -> Option<String> {
        let lang = shared.lang();
        let file = self.file.rsplit(['/', '\\']).next().unwrap_or_default();
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::small(ui, file);
        let hero = self
            .hero
            .as_ref()
            .inspect_err(|error| widgets::notice(ui, Tone::Danger, error.words(lang)))
            .ok()?;
        let title = books::numbered(shared, hero.summary.book);
        let label = tr!(lang, "heroes-open");
        let open = Button::new(&label)
            .named(format!("{label}: {file}"))
            .small();
        let (_, opens) = widgets::row(
            ui,
            28.0,
            |ui| widgets::heading(ui, title),
            |ui| open.clicked(ui),
        );
        widgets::body(ui, facts::standing(shared, &hero.summary));
        for notice in &hero.notices {
            widgets::notice(ui, Tone::Warning, notice.words(lang));
        }
        hero.id.clone().filter(|_| opens)
    }
}

fn take_in(path: &Path, library: &Library, saves: &Saves) -> Vec<Arrival> {
    let keep = |mut game: Game| {
        game.keep_in(saves);
        game.flush();
        let mut notices = game.take_notices();
        notices.extend(game.save_trouble());
        Newcomer {
            id: game.hero_id(),
            summary: Summary::of(game.play(), 0),
            notices,
        }
    };
    match lorestone_game::import(path, library) {
        Ok(found) => Vec::from_iter(found.into_iter().map(|imported| Arrival {
            file: imported.file,
            hero: imported.game.map(keep),
        })),
        Err(error) => vec![Arrival {
            file: path.display().to_string(),
            hero: Err(error),
        }],
    }
}
