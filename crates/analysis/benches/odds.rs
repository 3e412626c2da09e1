//! The exact odds of the longest fight in the real books.
#![allow(clippy::unwrap_used)]

use divan::Bencher;
use lorestone_analysis::odds::fight_odds;
use lorestone_engine::{Adventure, Command, Luck, NewGame, Play, State};
use lorestone_testing::real_adventure;

fn main() {
    divan::main();
}

#[divan::bench]
fn odds_of_the_longest_fight(bencher: Bencher<'_, '_>) {
    let adventures: Vec<Adventure> = (1..=29).map(real_adventure).collect();
    let fights = adventures.iter().filter_map(longest_fight);
    let Fight {
        adventure,
        state,
        combat,
        enemy_endurance,
    } = fights.max_by_key(|fight| fight.enemy_endurance).unwrap();
    eprintln!(
        "(book {}, {}, ENDURANCE {} against {enemy_endurance})",
        state.book, state.visit.section, state.hero.endurance
    );
    bencher.bench_local(|| {
        fight_odds(Play::new(adventure, &state), combat)
            .unwrap()
            .win_chance
    });
}

/// A hero made by chance, about to fight.
struct Fight<'a> {
    adventure: &'a Adventure,
    state: State,
    combat: usize,
    enemy_endurance: i32,
}

/// The fight against the enemy with the most ENDURANCE.
fn longest_fight(adventure: &Adventure) -> Option<Fight<'_>> {
    let new = NewGame::default();
    let blank = new.create(adventure).ok()?.state;
    let made = Play::new(adventure, &blank).apply(&Command::RollHero, Luck::Seeded);
    let hero = made.ok()?.state.hero;
    let sections = adventure
        .outlines
        .iter()
        .filter(|(_, outline)| outline.has_combat);
    let fights = sections.filter_map(|(section, _)| {
        let start = new.start(adventure, hero.clone(), *section, Luck::Seeded);
        let state = start.ok()?.state;
        let play = Play::new(adventure, &state);
        let open = (0..play.record().combats.len())
            .filter_map(|at| Some((play.fightable(at).ok()?.endurance, at)));
        let (enemy_endurance, combat) = open.max().filter(|_| !play.is_dead())?;
        Some(Fight {
            adventure,
            state,
            combat,
            enemy_endurance,
        })
    });
    fights.max_by_key(|fight| fight.enemy_endurance)
}
