use proptest::prelude::*;

use super::*;

/// One step of random play, which goes on after a death or a victory. Returns whether it was a command.
fn step(game: &mut Game, library: &Library, pick: usize) -> bool {
    let actions = game.play().actions();
    if game.can_go_on(library) {
        game.next_book(library, Luck::Seeded).unwrap();
    } else if actions.is_empty() || game.play().has_won() {
        game.restart().unwrap();
        return false;
    } else {
        let moves_on = |command: &&Command| {
            matches!(
                command,
                Command::Choose { .. } | Command::Begin | Command::RollHero | Command::Fight { .. }
            )
        };
        let onward: Vec<&Command> = actions
            .iter()
            .filter(moves_on)
            .filter(|_| pick.is_multiple_of(2))
            .collect();
        let command = onward
            .get(pick / 2 % onward.len().max(1))
            .copied()
            .unwrap_or(&actions[pick / 2 % actions.len()]);
        game.apply(command, Luck::Seeded).unwrap();
    }
    true
}

fn picks(most: usize) -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..10_000_usize, 1..most)
}

fn new_game(shelf: &Shelf, is_built_in: bool, seed: u64) -> Game {
    let volume = shelf.library.find(if is_built_in {
        "letter-for-the-sea"
    } else {
        "ferry"
    });
    Game::create(
        volume.unwrap(),
        NewGame {
            seed,
            ..NewGame::default()
        },
    )
    .unwrap()
}

fn settings() -> ProptestConfig {
    ProptestConfig {
        failure_persistence: None,
        max_shrink_iters: 64,
        ..ProptestConfig::with_cases(24)
    }
}

#[test]
fn a_loaded_or_reopened_game_is_the_same_game_with_the_same_future() {
    let shelf = Shelf::new();
    proptest!(settings(), |(is_built_in: bool, seed: u64, past in picks(120), future in picks(30))| {
        let mut game = new_game(&shelf, is_built_in, seed);
        game.keep_in(&shelf.saves);
        for pick in past {
            step(&mut game, &shelf.library, pick);
            if pick % 11 == 0 && game.can_undo() {
                game.undo(&shelf.library).unwrap();
            }
        }
        game.flush();
        game.export(&shelf.path("game")).unwrap();
        let copy = shelf.saves.copy(&game.hero_id().unwrap()).unwrap();
        let mut twins = [shelf.load(&shelf.path("game")).unwrap(), shelf.open(&copy)];
        for twin in &mut twins {
            prop_assert_eq!(twin.take_notices(), []);
            prop_assert_eq!(twin.state(), game.state());
            prop_assert_eq!(twin.journal(twin.current_chapter()), game.journal(game.current_chapter()));
        }
        for pick in future {
            step(&mut game, &shelf.library, pick);
            for twin in &mut twins {
                step(twin, &shelf.library, pick);
                prop_assert_eq!(twin.state(), game.state());
            }
        }
    });
}

#[test]
fn undo_retraces_every_state_exactly_before_and_after_a_save() {
    let shelf = Shelf::new();
    proptest!(settings(), |(is_built_in: bool, seed: u64, picks in picks(120))| {
        let mut game = new_game(&shelf, is_built_in, seed);
        let mut earlier = Vec::new();
        for pick in picks {
            earlier.push(game.state().clone());
            if !step(&mut game, &shelf.library, pick) {
                earlier.clear();
            }
        }
        game.export(&shelf.path("game")).unwrap();
        for mut game in [shelf.load(&shelf.path("game")).unwrap(), game] {
            for state in earlier.iter().rev() {
                game.undo(&shelf.library).unwrap();
                prop_assert_eq!(game.state(), state);
            }
        }
    });
}
