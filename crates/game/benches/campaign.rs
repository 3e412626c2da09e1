//! A command, its autosave and undo, which should cost the same however long the campaign is.
#![allow(clippy::unwrap_used)]

use std::cell::RefCell;
use std::path::Path;

use divan::Bencher;
use lorestone_engine::{Command, Luck, NewGame};
use lorestone_game::Game;
use lorestone_storage::{Home, Library, Saves};

const BOOKS: [usize; 2] = [20, 200];
const COMMANDS_IN_A_BOOK: usize = 300;

fn main() {
    divan::main();
}

fn with_campaign(books: usize, measure: impl FnOnce(Campaign)) {
    let home = tempfile::tempdir().unwrap();
    measure(Campaign::play(home.path(), books).unwrap());
}

/// What the window waits for.
#[divan::bench(args = BOOKS, sample_count = 500, sample_size = 1)]
fn command(bencher: Bencher<'_, '_>, books: usize) {
    with_campaign(books, |mut campaign| {
        bencher.bench_local(|| campaign.command())
    });
}

/// Until it is synced to the disk.
#[divan::bench(args = BOOKS, sample_count = 200, sample_size = 1)]
fn command_and_autosave(bencher: Bencher<'_, '_>, books: usize) {
    with_campaign(books, |mut campaign| {
        bencher.bench_local(|| {
            campaign.command();
            campaign.flush();
        });
    });
}

#[divan::bench(args = BOOKS, sample_count = 500, sample_size = 1)]
fn undo(bencher: Bencher<'_, '_>, books: usize) {
    with_campaign(books, |campaign| {
        let campaign = RefCell::new(campaign);
        bencher
            .with_inputs(|| (0..2).for_each(|_| campaign.borrow_mut().command()))
            .bench_local_values(|()| campaign.borrow_mut().undo());
    });
}

#[divan::bench(args = BOOKS, sample_count = 30, sample_size = 1)]
fn open(bencher: Bencher<'_, '_>, books: usize) {
    with_campaign(books, |campaign| {
        bencher.bench_local(|| campaign.reopen().unwrap())
    });
}

/// An autosaved hero in the built-in adventure, played at random.
struct Campaign {
    game: Game,
    library: Library,
    saves: Saves,
    turn: usize,
}

impl Campaign {
    /// Plays so many books' worth of commands, each book in a chapter of its own.
    fn play(home: &Path, books: usize) -> Option<Self> {
        let home = Home::at(home);
        let (library, saves) = (Library::open(&home), Saves::at(&home));
        let volume = library.volume(library.books().first()?.id).ok()?;
        let mut game = Game::create(volume.clone(), NewGame::default()).ok()?;
        game.keep_in(&saves);
        let mut campaign = Self {
            game,
            library,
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
    fn command(&mut self) {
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

    fn undo(&mut self) -> bool {
        self.game.undo(&self.library).is_ok()
    }

    fn flush(&self) {
        self.game.flush();
    }

    /// Opens the hero a second time, from its folder.
    fn reopen(&self) -> Option<Game> {
        Game::open(&self.saves, &self.game.hero_id()?, &self.library).ok()
    }
}
