//! Fighting with chosen dice.

use super::scout::DICE;
use super::{Position, Scout};
use crate::engine::{Command, Play};

/// A fight is given up after this many rounds in a row that leave the enemy unhurt.
const IDLE_ROUNDS: u32 = 30;
const LONGEST_STALL: usize = 12;

fn open_combats(play: Play<'_>) -> impl Iterator<Item = usize> {
    (0..play.record().combats.len()).filter(move |combat| play.fightable(*combat).is_ok())
}

fn enemy_endurance(position: &Position<'_>, combat: usize) -> i32 {
    let combat = position.play().record().combats.get(combat);
    combat.map_or(0, |combat| combat.endurance)
}

/// Fights the first enemy with the best dice until the page offers something else.
pub fn fight_well<'a>(scout: &mut Scout<'a>, from: &Position<'a>) -> Option<Position<'a>> {
    let combat = open_combats(from.play()).next()?;
    let (round, openings) = (Command::Fight { combat }, from.openings());
    let (mut position, mut idle) = (from.clone(), 0);
    while idle < IDLE_ROUNDS {
        if position.play().permits(&Command::Deliverance).is_ok() {
            position = scout.best_outcome(&position, &Command::Deliverance)?;
        }
        let next = DICE
            .into_iter()
            .find_map(|die| scout.with_die(&position, &round, die))?;
        if next.has_arrived || next.openings() != openings {
            return Some(next);
        }
        let is_hurt = enemy_endurance(&next, combat) < enemy_endurance(&position, combat);
        idle = if is_hurt { 0 } else { idle + 1 };
        position = next;
    }
    None
}

/// For texts that reward a long fight, a wound or a certain roll: one round with each die against
/// each enemy, and each length of a fight that spares the first enemy as far as it can.
pub fn fight_badly<'a>(scout: &mut Scout<'a>, from: &Position<'a>) -> Vec<Position<'a>> {
    let mut outcomes = Vec::new();
    for combat in open_combats(from.play()) {
        outcomes.extend(scout.outcomes(from, &Command::Fight { combat }));
    }
    let Some(combat) = open_combats(from.play()).next() else {
        return outcomes;
    };
    let round = Command::Fight { combat };
    let mut position = from.clone();
    for _ in 0..LONGEST_STALL {
        let Some(next) = DICE
            .into_iter()
            .rev()
            .find_map(|die| scout.with_die(&position, &round, die))
        else {
            break;
        };
        outcomes.push(next.clone());
        if next.has_arrived || next.play().fightable(combat).is_err() {
            break;
        }
        position = next;
    }
    outcomes
}
