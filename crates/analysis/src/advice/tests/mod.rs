mod brute_force;
mod questions;
mod seeded_games;

use lorestone_book::Id;
use lorestone_engine::{Adventure, Hero, Luck, NewGame, Play, State};

use super::{Advice, Adviser, Monitor};

/// A hero with COMBAT SKILL 15 in the first section.
fn start(adventure: &Adventure, endurance: i32) -> State {
    let hero = Hero {
        combat_skill: 15,
        base_endurance: endurance,
        endurance,
        ..Hero::blank()
    };
    let step = NewGame::default().start(adventure, hero, Id::of("sect1"), Luck::Always(1));
    step.unwrap().state
}

fn ask(adviser: &mut Adviser, adventure: &Adventure, state: &State) -> Advice {
    adviser
        .advise(Play::new(adventure, state), &Monitor::default())
        .unwrap()
}
