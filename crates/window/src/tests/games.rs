//! Ways to put a test's window into a game.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use lorestone_book::{BookId, Id};
use lorestone_engine::lone_wolf::KAI;
use lorestone_engine::system::Counter;
use lorestone_engine::{Hero, Item, Luck, NewGame, Options, Play};
use lorestone_game::Game;
use lorestone_storage::{Task, Volume};

use super::Window;
use crate::shared::Request;

pub const FERRY: BookId = BookId::Other(Id::of("ferry"));
pub const CROWN: Id = Id::of("crown");

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}

/// COMBAT SKILL 15 and ENDURANCE 25, with an axe, a Meal, 5 Crowns and no Sixth Sense.
pub fn hero() -> Hero {
    let mut hero = Hero::blank();
    (hero.combat_skill, hero.base_endurance, hero.endurance) = (15, 25, 25);
    let disciplines = ["camflage", "tracking", "mindshld", "anmlknsp", "mindomtr"];
    hero.train(KAI, |training| {
        training.disciplines = disciplines.map(Id::of).into()
    });
    hero.gear.weapons.push(Item::new(Id::of("axe"), 1));
    hero.gear.counts.set(Counter::MEAL, 1);
    hero.gear.purse.set(CROWN, 5);
    hero
}

/// A book of two sections, the first of which has `text` and `rules`.
pub fn one_page(text: &str, rules: &str) -> Arc<Volume> {
    let section = |number: u8, text: &str| {
        format!(
            r#"<section class="numbered" id="sect{number}"><meta><title>{number}</title></meta><data>{text}</data></section>"#
        )
    };
    let sections = section(1, text) + &section(2, "<p>The far side.</p>");
    let book =
        format!(r#"<gamebook id="page"><meta><title>A Page</title></meta>{sections}</gamebook>"#);
    let rules = format!(
        r#"<mechanics><sections count="2"><section id="sect1">{rules}</section></sections></mechanics>"#
    );
    lorestone_testing::volume(&book, Some(&rules), None)
}

impl Window {
    /// With the fixture book in its library.
    pub fn with_ferry() -> Self {
        Self::with_fixture("ferry")
    }

    pub fn with_fixture(name: &str) -> Self {
        let mut window = Self::new();
        window.with(|shared| shared.library.add(&[fixture(name)], &Task::default()));
        window
    }

    pub fn volume(&self, book: BookId) -> Arc<Volume> {
        self.app(|app| app.shared.library.volume(book).unwrap())
    }

    /// The fixture book at `section`.
    pub fn at(section: &str) -> Self {
        let mut window = Self::with_ferry();
        window.start(window.volume(FERRY), section, hero(), Options::default());
        window
    }

    pub fn on_page(text: &str, rules: &str, hero: Hero) -> Self {
        let mut window = Self::new();
        window.start(one_page(text, rules), "sect1", hero, Options::default());
        window
    }

    pub fn start(&mut self, volume: Arc<Volume>, section: &str, hero: Hero, options: Options) {
        let new = NewGame {
            seed: 7,
            options,
            ..NewGame::default()
        };
        let game = Game::start(volume, new, hero, Id::new(section), Luck::Seeded).unwrap();
        self.with(|shared| shared.request(Request::Open(Box::new(game))));
    }

    /// Hero creation, with dice that always fall the same way.
    pub fn create(&mut self, book: BookId, options: Options) {
        self.open_book(book, options);
        if self.control("Make your hero").is_some() {
            self.click("Make your hero");
        }
    }

    /// The same, from the book's first page.
    pub fn open_book(&mut self, book: BookId, options: Options) {
        let new = NewGame {
            seed: 7,
            options,
            ..NewGame::default()
        };
        let game = Game::create(self.volume(book), new).unwrap();
        self.with(|shared| shared.request(Request::Open(Box::new(game))));
    }

    pub fn play<R>(&self, read: impl FnOnce(Play<'_>) -> R) -> R {
        self.app(|app| read(app.shared.game.as_ref().unwrap().play()))
    }

    pub fn section(&self) -> Id {
        self.play(|play| play.section())
    }

    pub fn hero(&self) -> Hero {
        self.play(|play| play.hero().clone())
    }

    /// Of a score, a counter or a currency.
    pub fn amount(&self, id: &str) -> i32 {
        self.play(|play| play.amount_of(Id::new(id)))
    }

    pub fn rounds_fought(&self) -> usize {
        self.play(|play| play.record().combats[0].rounds.len())
    }
}
