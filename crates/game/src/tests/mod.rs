//! A small book with a sequel, a home to keep heroes in, and a short way to play.

mod achievements;
mod autosave;
mod crashes;
mod damage;
mod decisions;
mod exports;
mod going_back;
mod kai_chronicles;
mod memory;
mod properties;
mod samples;

use std::fs;
use std::path::{Path, PathBuf};

use lorestone_book::{BookId, Id};
use lorestone_engine::{Hero, NewGame};
use lorestone_storage::{Home, Library, SaveError, Saves};
use lorestone_testing::{add_ferry, command};
use tempfile::TempDir;

use super::*;

const RULES: &str = include_str!("../../../../tests/fixtures/saves/ferry/rules.xml");

const TO_VICTORY: &str = "force to=sect6; number value=0; choose to=sect7";

struct Shelf {
    scratch: TempDir,
    library: Library,
    saves: Saves,
}

impl Shelf {
    /// With the ferry and its sequel.
    fn new() -> Self {
        Self::of(&["ferry", "far-bank"])
    }

    /// With the ferry's text and rules under each of these ids.
    fn of(books: &[&str]) -> Self {
        let scratch = tempfile::tempdir().unwrap();
        let home = Home::at(scratch.path());
        let shelf = Self {
            library: Library::open(&home),
            saves: Saves::at(&home),
            scratch,
        };
        books.iter().for_each(|book| shelf.add(book, RULES));
        shelf
    }

    fn add(&self, book: &str, rules: &str) {
        add_ferry(&self.library, book, rules);
    }

    fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    fn create(&self, new: NewGame) -> Game {
        Game::create(self.library.find("ferry").unwrap(), new).unwrap()
    }

    /// At section 1, with COMBAT SKILL 15, ENDURANCE 23 of 25, one Meal and 3 Crowns.
    fn game(&self) -> Game {
        self.game_with(NewGame::default())
    }

    fn game_with(&self, new: NewGame) -> Game {
        let mut hero = Hero {
            combat_skill: 15,
            base_endurance: 25,
            endurance: 25,
            ..Hero::blank()
        };
        hero.gear.counts.set("meal".into(), 1);
        let volume = self.library.find("ferry").unwrap();
        Game::start(volume, new, hero, Id::of("sect1"), Luck::Seeded).unwrap()
    }

    /// Autosaved after each of `commands`.
    fn kept(&self, commands: &str) -> (Game, String) {
        let mut game = self.game();
        game.keep_in(&self.saves);
        for words in commands.split(';') {
            game.flush();
            play(&mut game, words);
        }
        game.flush();
        let id = game.hero_id().unwrap();
        (game, id)
    }

    fn open(&self, id: &str) -> Game {
        Game::open(&self.saves, id, &self.library).unwrap()
    }

    fn file_of(&self, id: &str, name: &str) -> PathBuf {
        self.path("saves").join(id).join(name)
    }

    fn load(&self, path: &Path) -> Result<Game, GameError> {
        import(path, &self.library)?.remove(0).game
    }

    fn load_bytes(&self, bytes: &[u8]) -> Result<Game, GameError> {
        import::import_bytes("game", bytes, &self.library)?
            .remove(0)
            .game
    }
}

impl Game {
    fn export(&self, path: &Path) -> Result<(), SaveError> {
        self.export_part(path, lorestone_storage::saves::Extent::Campaign)
    }
}

/// `"take object=oar; choose to=sect2"`.
#[track_caller]
fn play(game: &mut Game, commands: &str) {
    for words in commands.split(';').filter(|words| !words.trim().is_empty()) {
        if let Err(refusal) = game.apply(&command(words), Luck::Seeded) {
            panic!("{words}: {refusal:?}");
        }
    }
}

fn route(game: &Game) -> String {
    let stays = game.journal(game.current_chapter());
    let numbers = stays
        .iter()
        .filter_map(|stay| stay.section.section_number());
    numbers
        .map(|number| number.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

fn edit_file(path: &Path, change: impl FnOnce(String) -> String) {
    fs::write(path, change(fs::read_to_string(path).unwrap())).unwrap();
}

/// Plays every legal command from here, as a check that none panics.
fn try_everything(game: &mut Game) {
    for command in game.play().actions() {
        let _ = game.play().apply(&command, Luck::Seeded);
    }
    let _ = (
        game.journal(game.current_chapter()),
        game.last_choice(),
        game.tries(game.state().book),
    );
    let _ = game.play().max_endurance();
    let _ = game.restart();
}
