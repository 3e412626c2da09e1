//! Plays the real books with the engine alone.
#![allow(clippy::unwrap_used, clippy::panic)]

mod support;

use divan::Bencher;
use divan::counter::ItemsCount;
use lorestone::internals::engine::{Fight, RandomPlay};
use support::full_library;

const COMMANDS: u32 = 10_000;

fn main() {
    divan::main();
}

/// An item is one command: listing the actions and applying one. A book from each series.
#[divan::bench(args = ["1", "12", "20", "29"], sample_count = 30)]
fn random_play(bencher: Bencher<'_, '_>, book: &str) {
    let home = full_library();
    let mut play = RandomPlay::new(home.path(), book).unwrap();
    bencher
        .counter(ItemsCount::new(COMMANDS))
        .bench_local(|| (0..COMMANDS).for_each(|_| play.step().unwrap()));
}

#[divan::bench]
fn odds_of_the_longest_fight(bencher: Bencher<'_, '_>) {
    let home = full_library();
    let fight = Fight::longest(home.path()).unwrap();
    eprintln!("({fight})");
    bencher.bench_local(|| fight.win_chance().unwrap());
}
