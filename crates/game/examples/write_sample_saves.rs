//! Writes samples of the current save format, for later versions to open.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use lorestone_engine::{Luck, NewGame};
use lorestone_game::Game;
use lorestone_storage::saves::Extent;
use lorestone_storage::{Home, Library, Saves, Task};
use lorestone_testing::{add_ferry, command, copy_folder, fixture};

fn main() -> ExitCode {
    let folder = std::env::args_os().nth(1).map(PathBuf::from);
    // A released format's samples must never be written again.
    let Some(folder) = folder.filter(|folder| !folder.exists()) else {
        eprintln!("usage: write_sample_saves FOLDER, which must not exist yet");
        return ExitCode::from(2);
    };
    let scratch = tempfile::tempdir().unwrap();
    let home = Home::at(scratch.path());
    let (library, saves) = (Library::open(&home), Saves::at(&home));
    let rules = fs::read_to_string(fixture("saves/ferry/rules.xml")).unwrap();
    for book in ["ferry", "far-bank"] {
        add_ferry(&library, book, &rules);
    }
    let id = sample_game(&library, &saves).hero_id().unwrap();
    saves.rename(&id, "Ada").unwrap();

    copy_folder(&home.saves().join(&id), &folder.join("hero"));
    fs::remove_file(folder.join("hero/lock")).unwrap();
    saves
        .export(&id, &folder.join("exported.lorestone"))
        .unwrap();
    game_of_another_system(&library)
        .export_part(&folder.join("caravan.lorestone"), Extent::Campaign)
        .unwrap();
    ExitCode::SUCCESS
}

/// A second book, a round into a fight, after a death that was taken back.
fn sample_game(library: &Library, saves: &Saves) -> Game {
    let mut game = Game::create(
        library.find("ferry").unwrap(),
        NewGame {
            seed: 7,
            ..NewGame::default()
        },
    )
    .unwrap();
    game.keep_in(saves);
    play(
        &mut game,
        "rollHero; deposit object=sword; begin; choose to=sect3; roll",
    );
    play(&mut game, "force to=sect6; number value=0; choose to=sect7");
    game.next_book(library, Luck::Seeded).unwrap();
    play(&mut game, "rollHero; begin; choose to=sect5");
    game.add_note("Not the weir");
    game.undo(library).unwrap();
    game.add_bookmark("Landing").unwrap();
    play(
        &mut game,
        "choose to=sect4; meal with=meal; take object=tonic; choose to=sect1; choose to=sect2",
    );
    game.flush();
    play(&mut game, "edit what=endurance value=20");
    game.apply(&command("fight"), Luck::Always(1)).unwrap();
    game.flush();
    game
}

/// With a drink owed, and luck spent on the way there.
fn game_of_another_system(library: &Library) -> Game {
    library.add(&[fixture("saves/caravan")], &Task::default());
    let mut game = Game::create(library.find("caravan").unwrap(), NewGame::default()).unwrap();
    play(&mut game, "rollHero; begin; choose to=sect2");
    game
}

fn play(game: &mut Game, commands: &str) {
    for words in commands.split(';') {
        game.apply(&command(words), Luck::Seeded).unwrap();
    }
}
