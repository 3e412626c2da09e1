//! Reading both kinds of saved game, and playing a long campaign.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use crate::engine::{Command, Luck, NewGame};
use crate::game::Game;
use crate::storage::kai_chronicles::ForeignSave;
use crate::storage::saves::{read_export, resealed};
use crate::storage::{Home, Library, Saves, Volume};

const COMMANDS_IN_A_BOOK: usize = 300;

/// Holds only the built-in adventure, and is never written to.
static LIBRARY: LazyLock<Library> =
    LazyLock::new(|| Library::open(&Home::at(Path::new("no-such-home"))));

fn built_in() -> Option<Arc<Volume>> {
    LIBRARY.volume(LIBRARY.books().first()?.id).ok()
}

/// Opens any bytes as an exported game of the built-in adventure, whatever their checksums, and
/// plays on. Gives the number of commands that were accepted.
pub fn read_own(bytes: &[u8]) -> Option<usize> {
    let saved = read_export("save", &resealed(std::str::from_utf8(bytes).ok()?)).ok()?;
    Some(exercise(Game::resume_in("save", saved, built_in()?).ok()?))
}

/// The same for a game of Kai Chronicles, which is played in the built-in adventure.
pub fn read_kai_chronicles(bytes: &[u8]) -> Option<usize> {
    let save = ForeignSave::parse("save", std::str::from_utf8(bytes).ok()?).ok()?;
    Some(exercise(Game::from_foreign(&save, built_in()?).ok()?))
}

fn exercise(mut game: Game) -> usize {
    let _ = (
        game.journal(game.current_chapter()),
        game.tries(game.state().book),
        game.last_choice(),
    );
    let mut accepted = 0;
    for command in game.play().actions().into_iter().take(64) {
        if game.apply(&command, Luck::Seeded).is_ok() {
            accepted += 1;
            let _ = game.undo(&LIBRARY);
        }
    }
    let _ = game.restart();
    accepted
}

/// An autosaved hero in the built-in adventure, played at random.
pub struct Campaign {
    game: Game,
    saves: Saves,
    turn: usize,
}

impl Campaign {
    /// Plays so many books' worth of commands, each book in a chapter of its own.
    pub fn play(home: &Path, books: usize) -> Option<Self> {
        let (volume, saves) = (built_in()?, Saves::at(&Home::at(home)));
        let mut game = Game::create(volume.clone(), NewGame::default()).ok()?;
        game.keep_in(&saves);
        let mut campaign = Self {
            game,
            saves,
            turn: 0,
        };
        for book in 0..books {
            if book > 0 {
                campaign.game.open_chapter(
                    volume.clone(),
                    NewGame::default().create(&volume.adventure).ok()?,
                );
            }
            // Every book is played alike, so campaigns of any length end in the same position.
            campaign.turn = 0;
            (0..COMMANDS_IN_A_BOOK).for_each(|_| campaign.command());
        }
        campaign.flush();
        Some(campaign)
    }

    /// One legal command, or a restart where the story has ended. Does not wait for the autosave.
    pub fn command(&mut self) {
        self.turn += 1;
        let actions = self.game.play().actions();
        let hasty = [Command::Begin, Command::RollHero]
            .into_iter()
            .find(|command| actions.contains(command));
        let pick = crc32fast::hash(&self.turn.to_le_bytes()) as usize % actions.len().max(1);
        match hasty
            .as_ref()
            .or(actions.get(pick))
            .filter(|_| !self.game.play().has_won())
        {
            Some(command) => _ = self.game.apply(command, Luck::Seeded),
            None => _ = self.game.restart(),
        }
    }

    pub fn undo(&mut self) -> bool {
        self.game.undo(&LIBRARY).is_ok()
    }

    pub fn flush(&self) {
        self.game.flush();
    }

    /// Opens the hero a second time, from its folder.
    pub fn reopen(&self) -> Option<impl Sized + use<>> {
        Game::open(&self.saves, &self.game.hero_id()?, &LIBRARY).ok()
    }
}
