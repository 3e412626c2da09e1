//! Plays the real books with the engine alone.
#![allow(clippy::unwrap_used)]

use divan::Bencher;
use divan::counter::ItemsCount;
use lorestone_engine::{Luck, NewGame, Play};
use lorestone_testing::real_adventure;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

const COMMANDS: u32 = 10_000;
/// A hero who is stranded or going in circles makes way for a new one after this many commands.
const LONGEST_GAME: u32 = 2000;

fn main() {
    divan::main();
}

/// One game after another, each from hero creation, with every listed action as likely as the next.
/// An item is one command: listing the actions and applying one. A book from each series.
#[divan::bench(args = [1, 12, 20, 29], sample_count = 30)]
fn random_play(bencher: Bencher<'_, '_>, book: u8) {
    let adventure = real_adventure(book);
    let mut state = NewGame::default().create(&adventure).unwrap().state;
    let (mut generator, mut played) = (ChaCha8Rng::seed_from_u64(0), 0);
    bencher.counter(ItemsCount::new(COMMANDS)).bench_local(|| {
        for _ in 0..COMMANDS {
            let play = Play::new(&adventure, &state);
            played += 1;
            let step = match play.actions().choose(&mut generator) {
                Some(action) if !play.has_won() && played < LONGEST_GAME => {
                    play.apply(action, Luck::Seeded)
                }
                _ => {
                    played = 0;
                    let seed = state.dice.seed + 1;
                    NewGame {
                        seed,
                        ..NewGame::default()
                    }
                    .create(&adventure)
                }
            };
            state = step.unwrap().state;
        }
    });
}
