//! The engine alone: random play, and the odds of a fight.

use std::path::Path;
use std::sync::Arc;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::analysis::odds::fight_odds;
use crate::book::BookId;
use crate::engine::{Command, Luck, NewGame, Play, State};
use crate::storage::{Home, Library, Volume};

/// A hero who is stranded or going in circles makes way for a new one after this many commands.
const LONGEST_GAME: u32 = 2000;

/// One game after another, each from hero creation, with every listed action as likely as the next.
pub struct RandomPlay {
    volume: Arc<Volume>,
    state: State,
    commands: u32,
    generator: ChaCha8Rng,
}

impl RandomPlay {
    pub fn new(home: &Path, book: &str) -> Option<Self> {
        let volume = Library::open(&Home::at(home)).find(book).ok()?;
        Some(Self {
            state: NewGame::default().create(&volume.adventure).ok()?.state,
            volume,
            commands: 0,
            generator: ChaCha8Rng::seed_from_u64(0),
        })
    }

    /// Lists the actions and applies one. `None` if the engine refuses it.
    pub fn step(&mut self) -> Option<()> {
        let play = Play::new(&self.volume.adventure, &self.state);
        let actions = play.actions();
        self.commands += 1;
        let step = match actions.choose(&mut self.generator) {
            Some(action) if !play.has_won() && self.commands < LONGEST_GAME => {
                play.apply(action, Luck::Seeded)
            }
            _ => {
                self.commands = 0;
                let seed = self.state.dice.seed + 1;
                NewGame {
                    seed,
                    ..NewGame::default()
                }
                .create(play.adventure)
            }
        };
        self.state = step.ok()?.state;
        Some(())
    }
}

/// A hero made by chance, about to fight.
pub struct Fight {
    volume: Arc<Volume>,
    state: State,
    combat: usize,
}

impl Fight {
    /// The fight against the enemy with the most ENDURANCE in the library.
    pub fn longest(home: &Path) -> Option<Self> {
        let library = Library::open(&Home::at(home));
        let books: Vec<BookId> = library.books().iter().map(|entry| entry.id).collect();
        let volumes = books.into_iter().filter_map(|id| library.volume(id).ok());
        let fights = volumes.filter_map(|volume| Self::longest_in(&volume));
        fights.max_by_key(Self::enemy_endurance)
    }

    fn longest_in(volume: &Arc<Volume>) -> Option<Self> {
        let (adventure, new) = (&volume.adventure, NewGame::default());
        let blank = new.create(adventure).ok()?.state;
        let made = Play::new(adventure, &blank).apply(&Command::RollHero, Luck::Seeded);
        let hero = made.ok()?.state.hero;
        let sections = adventure
            .outlines
            .iter()
            .filter(|(_, outline)| outline.has_combat);
        let fights = sections.filter_map(|(section, _)| {
            let state = new
                .start(adventure, hero.clone(), *section, Luck::Seeded)
                .ok()?
                .state;
            let play = Play::new(adventure, &state);
            let open = (0..play.record().combats.len())
                .filter_map(|at| Some((play.fightable(at).ok()?.endurance, at)));
            let (_, combat) = open.max().filter(|_| !play.is_dead())?;
            let volume = volume.clone();
            Some(Self {
                volume,
                state,
                combat,
            })
        });
        fights.max_by_key(Self::enemy_endurance)
    }

    fn enemy_endurance(&self) -> Option<i32> {
        Some(self.state.visit.record.combats.get(self.combat)?.endurance)
    }

    pub fn win_chance(&self) -> Option<f64> {
        let play = Play::new(&self.volume.adventure, &self.state);
        fight_odds(play, self.combat).map(|odds| odds.win_chance)
    }
}

impl std::fmt::Display for Fight {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (book, section) = (self.state.book, self.state.visit.section);
        let (hero, enemy) = (
            self.state.hero.endurance,
            self.enemy_endurance().unwrap_or(0),
        );
        write!(
            formatter,
            "book {book}, {section}, ENDURANCE {hero} against {enemy}"
        )
    }
}
