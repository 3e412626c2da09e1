//! Random play never meets a refusal, a panic or a state with no way forward.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use lorestone_book::{Id, Published};
use lorestone_engine::{Adventure, Command, Luck, NewGame, Play};
use lorestone_storage::{Home, Library, Task};
use lorestone_testing::{real_books, test_data};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::small_books::book;
use crate::solve::{Guards, Move, Position, Search, SectionGraph, departures, solve};

const STEP_LIMIT: usize = 1500;
/// After this many commands in one section, a search must show the way out.
const PATIENCE: usize = 40;
const SEARCH_LIMIT: u64 = 50_000;

#[derive(Default)]
struct Tally {
    deaths: u32,
    victories: u32,
    unfinished: u32,
    /// For each section where play went wrong, the shortest game that shows it.
    findings: BTreeMap<Id, String>,
}

fn play_games(adventure: &Adventure, games: u64) -> Tally {
    let graph = SectionGraph::of(adventure);
    let guards = Guards::of(adventure, &graph);
    let mut tally = Tally::default();
    for seed in 0..games {
        let new = NewGame {
            seed,
            ..NewGame::default()
        };
        let state = new.create(adventure).unwrap().state;
        let mut position = Position::at(Play::new(adventure, &state));
        let fault = play_game(&mut position, seed, &graph, &guards).err();
        let play = position.play();
        match fault {
            Some(fault) => {
                let (book, moves) = (adventure.book, serde_json::json!(position.moves()));
                let finding = format!(
                    "book {book}, {}, seed {seed}: {fault}, after {moves}",
                    play.section()
                );
                let known = tally
                    .findings
                    .entry(play.section())
                    .or_insert(finding.clone());
                if finding.len() < known.len() {
                    *known = finding;
                }
            }
            None if play.is_dead() => tally.deaths += 1,
            None if play.has_won() => tally.victories += 1,
            None => tally.unfinished += 1,
        }
    }
    tally
}

fn play_game<'a>(
    position: &mut Position<'a>,
    seed: u64,
    graph: &'a SectionGraph,
    guards: &'a Guards,
) -> Result<(), String> {
    let mut generator = ChaCha8Rng::seed_from_u64(seed);
    let mut lingered = 0;
    for _ in 0..STEP_LIMIT {
        let play = position.play();
        if play.is_dead() || play.has_won() {
            return Ok(());
        }
        let made = any_move(play, &mut generator, seed % 2 == 1).ok_or("no action is listed")?;
        let step = play.apply(&made.command, made.die.map_or(Luck::Seeded, Luck::Always));
        let step =
            step.map_err(|refusal| format!("{made:?} is listed but refused: {refusal:?}"))?;
        *position = position.after(made, step);
        lingered = if position.has_arrived {
            0
        } else {
            lingered + 1
        };

        let play = position.play();
        if lingered > 0 && lingered % PATIENCE == 0 && !play.is_dead() && !play.is_creating() {
            let mut search = Search::new(graph, guards, SEARCH_LIMIT);
            let ways_out = [1, 8].into_iter().find_map(|width| {
                let ways = departures::ways_out(&mut search, position.clone(), width);
                ways.choose(&mut generator).cloned()
            });
            match ways_out {
                Some(onward) => (*position, lingered) = (onward, 0),
                None if search.met_death => {}
                None => return Err("nothing leads out of the section".into()),
            }
        }
    }
    match solve(position.play(), SEARCH_LIMIT) {
        Err(no_way) if !no_way.met_death && !position.play().is_dead() => {
            Err("nothing leads to death or victory".into())
        }
        _ => Ok(()),
    }
}

/// Most actions only rearrange the gear, so those that move the story on get more than their
/// share. A `lucky` hero wins every fight, and so sees the end of the book.
fn any_move(play: Play<'_>, generator: &mut ChaCha8Rng, lucky: bool) -> Option<Move> {
    use Command::*;
    let mut actions = play.actions();
    let is_fidgeting = |action: &Command| {
        matches!(
            action,
            Drop(_)
                | Deposit(_)
                | Wield { .. }
                | Unarmed
                | Unlearn { .. }
                | Untrain { .. }
                | Lower { .. }
        )
    };
    if generator.random_ratio(5, 6) && !actions.iter().all(is_fidgeting) {
        actions.retain(|action| !is_fidgeting(action));
    }
    let mut command = actions.choose(generator)?.clone();
    if let Number { value, picker } = &mut command
        && generator.random()
    {
        *value = generator.random_range(play.picker_range(picker.or(play.active_picker())?)?);
    }
    if let Fight { combat, spend } = &mut command
        && let Some((_, amounts)) = play.spending_in(play.fightable(*combat).ok()?)
        && generator.random_ratio(1, 4)
    {
        *spend = Some(generator.random_range(amounts));
    }
    let die = (lucky && matches!(command, Fight { .. })).then_some(0);
    Some(Move { command, die })
}

#[test]
fn a_hero_stranded_in_a_section_or_in_a_loop_is_found() {
    let gate =
        "<test not='true' hasObject='key'><choiceState section='all' set='disabled'/></test>";
    let stranding = book(&[("2", "<object objectId='key'/>"), ("3", gate)]);
    let looping = book(&[("2 3", ""), ("2", "")]);
    for volume in [stranding, looping] {
        let tally = play_games(&volume.adventure, 12);
        assert_eq!(Vec::from_iter(tally.findings.keys()), [&Id::of("sect2")]);
        assert!(tally.victories > 0);
    }
}

#[test]
fn random_games_of_the_built_in_adventure_come_to_an_end() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::open(&Home::at(home.path()));
    for name in ["letter-for-the-sea", "return-of-tide"] {
        let tally = play_games(&library.find(name).unwrap().adventure, 60);
        assert_eq!(tally.findings, BTreeMap::new());
        assert!(tally.victories > 0 && tally.deaths > 0);
    }
}

#[test]
#[ignore = "needs the books and the rule packs"]
fn a_thousand_random_games_of_each_book_come_to_an_end() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::open(&Home::at(home.path()));
    let sources = [real_books(), test_data().join("rule-packs/2026")];
    assert!(!library.add(&sources, &Task::default()).failed());
    let next_book = AtomicUsize::new(0);
    let play_books = || {
        let mut findings = Vec::new();
        while let Some(&Published { id, .. }) =
            Published::all().get(next_book.fetch_add(1, Ordering::Relaxed))
        {
            let volume = library.volume(id).unwrap();
            assert!(!volume.adventure.on_paper, "book {id}");
            let tally = play_games(&volume.adventure, 1000);
            let Tally {
                deaths,
                victories,
                unfinished,
                ..
            } = tally;
            println!("book {id}: {deaths} deaths, {victories} victories, {unfinished} unfinished");
            findings.extend(tally.findings.into_values());
        }
        findings
    };
    let findings = std::thread::scope(|scope| {
        let players = [(); 4].map(|()| scope.spawn(play_books));
        players.map(|player| player.join().unwrap()).concat()
    });
    assert!(findings.is_empty(), "{}", findings.join("\n"));
}
