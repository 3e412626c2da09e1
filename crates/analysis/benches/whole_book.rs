//! The odds of each whole book for a new, middling hero: the rows of the table in docs/odds.md.
//!
//! Each book has a process of its own, so that its peak memory shows.
#![allow(clippy::unwrap_used)]

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use lorestone_analysis::advice::{Adviser, Monitor, middling_hero};
use lorestone_book::Published;
use lorestone_engine::{Luck, NewGame, Play, State};
use lorestone_storage::{Home, Library};

const GAMES: u64 = 3;

fn main() {
    let arguments: Vec<String> = std::env::args().filter(|word| word != "--bench").collect();
    if let [_, home, book] = &arguments[..] {
        return measure(&Library::open(&Home::at(Path::new(home))), book);
    }
    let home = lorestone_testing::full_library();
    println!(
        "| Book | Chance | Seconds | MB | Later questions, ms: median; p99 |\n|---|--:|--:|--:|--:|"
    );
    for book in Published::all() {
        let mut child = Command::new(&arguments[0]);
        assert!(
            child
                .arg(home.path())
                .arg(book.id.to_string())
                .status()
                .unwrap()
                .success()
        );
    }
}

fn measure(library: &Library, book: &str) {
    let adventure = &library.find(book).unwrap().adventure;
    let blank = NewGame::default().create(adventure).unwrap().state;
    let (ready, mut adviser) = (
        middling_hero(Play::new(adventure, &blank)),
        Adviser::default(),
    );
    let mut ask = |state: &State| {
        let (play, begun) = (Play::new(adventure, state), Instant::now());
        let advice = adviser.advise(play, &Monitor::default()).unwrap();
        (advice, begun.elapsed().as_secs_f64())
    };
    let (first, seconds) = ask(&ready);
    let mut later = Vec::new();
    for seed in 0..GAMES {
        let mut state = ready.clone();
        state.dice.seed = seed;
        loop {
            let (advice, seconds) = ask(&state);
            later.push(1000.0 * seconds);
            let Some(best) = advice.best else { break };
            state = Play::new(adventure, &state)
                .apply(&best, Luck::Seeded)
                .unwrap()
                .state;
        }
    }
    later.sort_by(f64::total_cmp);
    let (median, slow) = (later[later.len() / 2], later[later.len() * 99 / 100]);
    let bound = if first.complete { "" } else { "≥ " };
    let chance = if first.chance < 1e-3 {
        format!("{:.1e}", first.chance)
    } else {
        // Down, so that a lower bound stays one.
        format!("{:.4}", (first.chance * 1e4 + 1e-6).floor() / 1e4)
    };
    println!(
        "| {book} | {bound}{chance} | {seconds:.1} | {} | {median:.2}; {slow:.1} |",
        peak_megabytes().unwrap_or(0)
    );
}

/// Only Linux tells.
fn peak_megabytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim().strip_suffix(" kB")?.parse::<u64>().ok()? / 1024)
}
