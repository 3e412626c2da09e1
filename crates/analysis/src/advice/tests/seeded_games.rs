//! Games that follow the advice, with dice that it cannot see.

use lorestone_book::{Id, Published};
use lorestone_engine::{Adventure, Item, Luck, NewGame, Play, State};
use lorestone_storage::{Home, Library};
use lorestone_testing::{hero, library_with, real_adventure};
use rayon::prelude::*;

use super::ask;
use crate::advice::{Adviser, builds};

/// Chance alone goes this far once in 30,000 tries.
const DEVIATIONS: f64 = 4.0;
const LONGEST_GAME: usize = 5000;

/// Returns the stated chance and the share of games won.
fn follow(mut adviser: Adviser, adventure: &Adventure, die: u8, games: u64) -> (f64, f64) {
    let blank = NewGame::default().create(adventure).unwrap().state;
    let ready = builds(Play::new(adventure, &blank), die)
        .next()
        .unwrap()
        .state;
    let stated = ask(&mut adviser, adventure, &ready).chance;
    let is_won = |seed: &u64| {
        let mut state: State = ready.clone();
        state.dice.seed = *seed;
        for _ in 0..LONGEST_GAME {
            let play = Play::new(adventure, &state);
            let advice = ask(&mut adviser, adventure, &state);
            match advice.best {
                Some(best) => state = play.apply(&best, Luck::Seeded).unwrap().state,
                None => return play.has_won(),
            }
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

/// `LORESTONE_TEST_GAMES` is how many in each book.
#[test]
#[ignore = "needs the books and the rule packs"]
fn every_book_is_won_at_least_as_often_as_stated() {
    let games = std::env::var("LORESTONE_TEST_GAMES").map_or(200, |games| games.parse().unwrap());
    let (_home, library) = library_with("rule-packs/2026");
    let falls_short = |book: &&Published| {
        let volume = library.volume(book.id).unwrap();
        let (stated, won) = follow(Adviser::limited_to(1_200_000), &volume.adventure, 9, games);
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
fn the_published_hero_of_book_5_has_at_least_the_published_chance() {
    let adventure = real_adventure(5);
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
    let chance = ask(&mut Adviser::default(), &adventure, &start.unwrap().state).chance;
    assert!((0.8377..0.85).contains(&chance), "{chance}");
}
