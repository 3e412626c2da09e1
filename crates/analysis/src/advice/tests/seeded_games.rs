//! Games that follow the advice, with dice that it cannot see.

use lorestone_book::{Id, Published};
use lorestone_engine::{Adventure, Command, Detail, Item, Luck, NewGame, Play, State};
use lorestone_storage::{Home, Library};
use lorestone_testing::{hero, library_with, real_adventure};
use rayon::prelude::*;

use super::ask;
use crate::advice::creation::hero_rolling;
use crate::advice::{Advice, Adviser};

/// Chance alone goes this far once in 30,000 tries.
const DEVIATIONS: f64 = 4.0;
const LONGEST_GAME: usize = 5000;

/// A new hero whose every roll is `die`.
fn ready(adventure: &Adventure, die: u8) -> State {
    let blank = NewGame::default().create(adventure).unwrap().state;
    hero_rolling(Play::new(adventure, &blank), die)
}

/// Returns the stated chance and the share of games won. Only the dice may lower the chance.
fn follow(mut adviser: Adviser, adventure: &Adventure, die: u8, games: u64) -> (f64, f64) {
    let ready = ready(adventure, die);
    let stated = ask(&mut adviser, adventure, &ready).chance;
    let is_won = |seed: &u64| {
        let mut state: State = ready.clone();
        state.dice.seed = *seed;
        let mut promised = 0.0;
        for _ in 0..LONGEST_GAME {
            let play = Play::new(adventure, &state);
            let Advice { chance, best, .. } = ask(&mut adviser, adventure, &state);
            assert!(
                chance > promised * (1.0 - 1e-6) - 2e-10,
                "game {seed} of book {} falls from {promised} to {chance} in {}",
                adventure.book,
                play.section()
            );
            let Some(best) = best else {
                return play.has_won();
            };
            let next = play.apply(&best, Luck::Seeded).unwrap().state;
            promised = if next.dice == state.dice { chance } else { 0.0 };
            state = next;
        }
        panic!(
            "game {seed} of book {} does not end, at {}",
            adventure.book, state.visit.section
        );
    };
    (
        stated,
        (0..games).filter(is_won).count() as f64 / games as f64,
    )
}

fn margin(chance: f64, games: u64) -> f64 {
    (DEVIATIONS * (chance * (1.0 - chance) / games as f64).sqrt()).max(1.5 / games as f64)
}

/// He takes whichever choice leads to the most fights, short of a sure death, and never eludes.
fn brawler_dies(adviser: &mut Adviser, adventure: &Adventure, mut state: State) -> bool {
    fn fights(adventure: &Adventure, section: Id, steps: usize) -> usize {
        let outline = &adventure.outlines[&section];
        let later = outline
            .choices
            .iter()
            .filter(|_| steps > 0)
            .map(|to| fights(adventure, *to, steps - 1));
        usize::from(outline.has_combat) * (steps + 1) + later.max().unwrap_or(0)
    }
    loop {
        let (play, advice) = (
            Play::new(adventure, &state),
            ask(adviser, adventure, &state),
        );
        let open = advice
            .choices
            .iter()
            .filter(|choice| choice.chance > 0.0 && play.record_of(choice.to).is_none());
        let fiercest = open
            .rev()
            .max_by_key(|choice| fights(adventure, choice.to, 3));
        let command = match advice.best {
            None => return play.is_dead(),
            Some(Command::Elude { combat }) => Command::fight(combat),
            Some(Command::Choose { to }) => Command::Choose {
                to: fiercest.map_or(to, |choice| choice.to),
            },
            Some(best) => best,
        };
        state = play.apply(&command, Luck::Seeded).unwrap().state;
    }
}

#[test]
fn the_built_in_adventure_is_kind_to_good_play_and_hard_on_a_brawler() {
    let home = tempfile::tempdir().unwrap();
    for name in ["letter-for-the-sea", "return-of-tide"] {
        let volume = Library::open(&Home::at(home.path())).find(name).unwrap();
        let (adventure, mut adviser) = (&volume.adventure, Adviser::limited_to(30_000));
        let mut ready = ready(adventure, 5);
        assert!(ask(&mut adviser, adventure, &ready).chance > 0.8);
        let deaths = (0..40).filter(|seed| {
            ready.dice.seed = *seed;
            brawler_dies(&mut adviser, adventure, ready.clone())
        });
        let deaths = deaths.count();
        assert!((12..32).contains(&deaths), "{name}: {deaths}");
    }
}

#[test]
fn the_built_in_adventure_is_won_as_often_as_stated() {
    let home = tempfile::tempdir().unwrap();
    let volume = Library::open(&Home::at(home.path()))
        .find("letter-for-the-sea")
        .unwrap();
    let (stated, won) = follow(Adviser::limited_to(30_000), &volume.adventure, 0, 100);
    assert!(
        stated > 0.0 && won >= stated - margin(stated, 100),
        "{won} against {stated}"
    );
}

#[test]
fn the_outcomes_of_each_best_command_are_worth_what_was_stated() {
    let home = tempfile::tempdir().unwrap();
    let volume = Library::open(&Home::at(home.path()))
        .find("return-of-tide")
        .unwrap();
    let (adventure, mut adviser) = (&volume.adventure, Adviser::limited_to(30_000));
    for seed in 0..5 {
        let mut state = ready(adventure, 0);
        state.dice.seed = seed;
        while let Advice {
            best: Some(best),
            chance,
            ..
        } = ask(&mut adviser, adventure, &state)
        {
            let (play, mut worth) = (Play::new(adventure, &state), 0.0);
            for outcome in play.outcomes(&best, &Detail::everything()).unwrap() {
                worth += outcome.chance * ask(&mut adviser, adventure, &outcome.step.state).chance;
            }
            assert!(worth > chance - 1e-9, "{best:?} in {}", play.section());
            state = play.apply(&best, Luck::Seeded).unwrap().state;
        }
    }
}

/// `LORESTONE_TEST_GAMES` is how many in each book.
#[test]
#[ignore = "needs the books and the rule packs"]
fn every_book_is_won_at_least_as_often_as_stated() {
    let games = std::env::var("LORESTONE_TEST_GAMES").map_or(50, |games| games.parse().unwrap());
    let (_home, library) = library_with("rule-packs/2026");
    let falls_short = |book: &&Published| {
        let volume = library.volume(book.id).unwrap();
        let (stated, won) = follow(Adviser::limited_to(1_400_000), &volume.adventure, 9, games);
        println!("book {}: {stated:.4} stated, {won:.4} won", book.id);
        won < stated - margin(stated, games)
    };
    let short: Vec<_> = Published::all()
        .par_iter()
        .filter(falls_short)
        .map(|book| book.id)
        .collect();
    assert_eq!(short, []);
}

#[test]
#[ignore = "needs the books and the rule packs"]
fn the_published_chance_of_book_5_is_that_of_a_hero_who_opens_the_lock() {
    let mut adventure = real_adventure(5);
    let setup = hero()
        .in_book(5)
        .knowing("camflage hunting tracking healing mindshld mndblst anmlknsp mindomtr");
    let mut hero = setup
        .skilled_with("sword")
        .crowns(50)
        .having(2, "meal")
        .hero;
    (hero.combat_skill, hero.base_endurance, hero.endurance) = (10, 20, 26);
    for id in [
        "sommerswerd",
        "shield",
        "chainmail",
        "helmet",
        "healingpotion",
    ]
    .map(Id::new)
    {
        hero.gear.push(
            adventure.object(id).home(),
            Item::fresh(id, adventure.object(id)),
        );
    }
    let start = NewGame::default().start(&adventure, hero, Id::of("sect1"), Luck::Seeded);
    let start = start.unwrap().state;
    let chance = |adventure: &Adventure| ask(&mut Adviser::default(), adventure, &start).chance;
    assert!((chance(&adventure) - 0.842_023_476_3).abs() < 1e-9);
    // A wrong combination at 58 leads there, and on to a Potion of Strength.
    adventure
        .outlines
        .get_mut(&Id::of("sect98"))
        .unwrap()
        .choices
        .clear();
    assert!((chance(&adventure) - 0.837_787_908_732_847_7).abs() < 1e-9);
}
