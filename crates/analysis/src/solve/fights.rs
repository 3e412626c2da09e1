//! Fighting with chosen dice.

use lorestone_engine::{Command, Play};

use super::search::DICE;
use super::{Position, Search};

/// A fight is given up after this many rounds in a row that bring the enemy no lower.
const IDLE_ROUNDS: u32 = 30;
const MOST_DOSES: usize = 12;
/// The most that is tried of a score which multiplies a blow.
const MOST_SPENT: i32 = 64;
const LONGEST_STALL: usize = 12;

fn open_combats(play: Play<'_>) -> impl Iterator<Item = usize> {
    (0..play.record().combats.len()).filter(move |combat| play.fightable(*combat).is_ok())
}

fn enemy_endurance(position: &Position<'_>, combat: usize) -> i32 {
    let combat = position.play().record().combats.get(combat);
    combat.map_or(0, |combat| combat.endurance)
}

/// Fights the first enemy with the best dice until the page offers something else.
pub fn fight_well<'a>(search: &mut Search<'a>, from: &Position<'a>) -> Option<Position<'a>> {
    fight_on(search, from.clone(), best_round)
}

/// The same, but sparing no potion and no score.
pub fn fight_all_out<'a>(search: &mut Search<'a>, from: &Position<'a>) -> Option<Position<'a>> {
    let combat = open_combats(from.play()).next()?;
    let ratio = |position: &Position<'_>| {
        let play = position.play();
        Some(play.combat_ratio(play.fightable(combat).ok()?)).filter(|_| !position.has_arrived)
    };
    let mut armed = from.clone();
    for _ in 0..MOST_DOSES {
        let mut aids = armed.play().actions();
        aids.retain(|aid| {
            matches!(
                aid,
                Command::Use(_) | Command::PowerStrike | Command::OptionalRule { on: true, .. }
            )
        });
        let mut outcomes = search.all_outcomes(&armed, &aids);
        outcomes.retain(|outcome| ratio(outcome) > ratio(&armed));
        match search.best(outcomes) {
            Some(stronger) => armed = stronger,
            None => break,
        }
    }
    fight_on(search, armed, fiercest_round)
}

fn fight_on<'a>(
    search: &mut Search<'a>,
    mut position: Position<'a>,
    round: fn(&mut Search<'a>, &Position<'a>, usize) -> Option<Position<'a>>,
) -> Option<Position<'a>> {
    let combat = open_combats(position.play()).next()?;
    let (openings, mut idle) = (position.openings(), 0);
    let mut weakest = enemy_endurance(&position, combat);
    while idle < IDLE_ROUNDS {
        if position.play().permits(&Command::Recover).is_ok() {
            position = search.best_outcome(&position, &Command::Recover)?;
        }
        position = round(search, &position, combat)?;
        if position.has_arrived || position.openings() != openings {
            return Some(position);
        }
        let left = enemy_endurance(&position, combat);
        idle = if left < weakest { 0 } else { idle + 1 };
        weakest = weakest.min(left);
    }
    None
}

fn best_round<'a>(
    search: &mut Search<'a>,
    from: &Position<'a>,
    combat: usize,
) -> Option<Position<'a>> {
    let round = Command::fight(combat);
    DICE.into_iter()
        .find_map(|die| search.with_die(from, &round, die))
}

fn fiercest_round<'a>(
    search: &mut Search<'a>,
    from: &Position<'a>,
    combat: usize,
) -> Option<Position<'a>> {
    let mut switches = from.play().actions();
    switches
        .retain(|switch| matches!(switch, Command::Psychic { combat: at, .. } if *at == combat));
    let mut stances = vec![from.clone()];
    stances.extend(search.all_outcomes(from, &switches));
    let mut outcomes = Vec::new();
    for stance in &stances {
        outcomes.extend(best_round(search, stance, combat));
        // An attack that rolls its own damage uses the same die, and may count a 0 as 1.
        outcomes.extend(search.with_die(stance, &Command::fight(combat), 9));
    }
    let play = from.play();
    if let Some((_, amounts)) = play.spending_in(play.fightable(combat).ok()?) {
        for spend in 2..=MOST_SPENT.min(*amounts.end()) {
            let round = Command::Fight {
                combat,
                spend: Some(spend),
            };
            outcomes.extend(search.with_die(from, &round, DICE[0]));
            if outcomes
                .last()
                .is_some_and(|last| enemy_endurance(last, combat) == 0)
            {
                break;
            }
        }
    }
    let cost = |outcome: &Position<'_>| {
        (
            enemy_endurance(outcome, combat),
            -outcome.play().hero().endurance,
        )
    };
    outcomes.into_iter().min_by_key(cost)
}

/// For texts that reward a long fight, a wound or a certain roll: one round with each die against
/// each enemy, and each length of a fight that spares the first enemy as far as it can.
pub fn fight_badly<'a>(search: &mut Search<'a>, from: &Position<'a>) -> Vec<Position<'a>> {
    let mut outcomes = Vec::new();
    for combat in open_combats(from.play()) {
        outcomes.extend(search.outcomes(from, &Command::fight(combat)));
    }
    let Some(combat) = open_combats(from.play()).next() else {
        return outcomes;
    };
    let round = Command::fight(combat);
    let mut position = from.clone();
    for _ in 0..LONGEST_STALL {
        let Some(next) = DICE
            .into_iter()
            .rev()
            .find_map(|die| search.with_die(&position, &round, die))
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
