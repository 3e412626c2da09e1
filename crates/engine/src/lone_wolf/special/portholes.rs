//! Book 2, section 308, and book 10, section 218: two dice against two rivals.

use std::cmp::Ordering;

use super::*;
use crate::rules::Dialect;

const STAKE: i32 = 3;

pub struct Portholes;

impl SpecialSection for Portholes {
    fn game(&self, play: Play<'_>) -> Option<GameOfChance> {
        (crowns(play) >= STAKE).then_some(GameOfChance {
            stakes: STAKE..=STAKE,
            takes_guess: false,
        })
    }

    fn draws(&self, none: Draws) -> Draws {
        let pair = |draws: Draws| draws.and_another().and_another();
        pair(pair(pair(none).merged(best_score)).merged(best_score)).merged(result)
    }

    /// The digits are the two rivals' pairs, then the hero's.
    fn gamble(&self, run: &mut Run<'_>, stake: i32, _: Option<u8>) {
        let digits: Vec<u8> = (0..6).map(|_| run.roll()).collect();
        // The stake is lost only to a higher score.
        let winnings = match result(&digits) {
            Ordering::Greater => 2 * stake,
            Ordering::Equal => 0,
            Ordering::Less => -stake,
        };
        let pays_lune =
            run.adventure.number == 10 && run.adventure.mechanics.dialect == Dialect::Of2026;
        let currency = if pays_lune { Id::of("lune") } else { CROWN };
        settle(
            run,
            Special::Portholes,
            Gamble {
                stake,
                guess: None,
                digits,
                winnings,
            },
            currency,
        );
    }
}

/// Of some pairs of digits. Two noughts beat everything.
fn best_score(digits: &[u8]) -> Option<u8> {
    let sums = digits.chunks(2).map(|pair| pair.iter().sum());
    sums.map(|sum| if sum == 0 { u8::MAX } else { sum }).max()
}

fn result(digits: &[u8]) -> Ordering {
    let (rivals, hero) = digits.split_at(4);
    best_score(hero).cmp(&best_score(rivals))
}
