//! Random play never meets a refusal, a panic or a state with no way forward.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use lorestone_book::{Id, Published};
use lorestone_engine::{Adventure, Command, Event, NewGame, Play, State};
use lorestone_storage::{Home, Library, Task};
use lorestone_testing::{real_books, test_data};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::small_books::book;
use crate::Throw;
use crate::search::{Goal, Monitor, Search};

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
    let mut tally = Tally::default();
    for seed in 0..games {
        let new = NewGame {
            seed,
            ..NewGame::default()
        };
        let (mut state, mut moves) = (new.create(adventure).unwrap().state, Vec::new());
        let fault = play_game(adventure, &mut state, &mut moves).err();
        let play = Play::new(adventure, &state);
        match fault {
            Some(fault) => {
                let (book, moves) = (adventure.book, serde_json::json!(moves));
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

fn play_game(
    adventure: &Adventure,
    state: &mut State,
    moves: &mut Vec<Throw>,
) -> Result<(), String> {
    let seed = state.dice.seed;
    let (mut generator, mut lingered, mut search) = (ChaCha8Rng::seed_from_u64(seed), 0, None);
    loop {
        let play = Play::new(adventure, state);
        if play.is_dead() || play.has_won() {
            return Ok(());
        }
        if moves.len() == STEP_LIMIT {
            let (mut search, monitor) = (Search::new(play), Monitor::default());
            let can_win = search
                .refine(play, Goal::AnyWay, SEARCH_LIMIT, &monitor)
                .best
                .is_some();
            let can_end = can_win || !search.endings(play, &monitor).is_empty();
            return can_end
                .then_some(())
                .ok_or("nothing leads to death or victory".into());
        }
        let made = if lingered < PATIENCE || play.is_creating() {
            any_move(play, &mut generator, seed % 2 == 1).ok_or("no action is listed")?
        } else {
            search.take_if(|search: &mut Search| !search.suits(play));
            let way_out = search
                .get_or_insert_with(|| Search::new(play))
                .way_out(play);
            way_out.ok_or("nothing leads out of the section")?.into()
        };
        let step = play.apply(&made.command, made.luck());
        let step =
            step.map_err(|refusal| format!("{made:?} is listed but refused: {refusal:?}"))?;
        let has_arrived = step
            .events
            .iter()
            .any(|event| matches!(event, Event::Entered { .. }));
        lingered = if has_arrived { 0 } else { lingered + 1 };
        moves.push(made);
        *state = step.state;
    }
}

/// Most actions only rearrange the gear, so those that move the story on get more than their
/// share. A `lucky` hero wins every fight, and so sees the end of the book.
fn any_move(play: Play<'_>, generator: &mut ChaCha8Rng, lucky: bool) -> Option<Throw> {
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
    Some(Throw::with(command, die))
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
