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

    /// The digits are the two rivals' pairs, then the hero's.
    fn gamble(&self, run: &mut Run<'_>, stake: i32, _: Option<u8>) {
        let digits: Vec<u8> = (0..6).map(|_| run.roll()).collect();
        let [first, second, hero] = [0, 2, 4].map(|at| match digits[at] + digits[at + 1] {
            0 => u8::MAX,
            sum => sum,
        });
        // The stake is lost only to a higher score.
        let winnings = match hero.cmp(&first.max(second)) {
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
