//! Book 6, section 284: up to three bets, staked through the section's number picker.

use std::cmp::Ordering;

use super::*;

const MOST_BETS: usize = 3;

pub struct Wagers;

impl SpecialSection for Wagers {
    fn apply(&self, run: &mut Run<'_>, _: bool) {
        let exit = match (crowns(run.play()), run.record().gambles.len()) {
            (0, _) => "sect76",
            (_, MOST_BETS..) => "sect347",
            _ => "sect336",
        };
        open_only(run, Some(exit));
        for picker in run.page().pickers.iter_mut().flatten() {
            picker.prompt.frozen = exit != "sect336";
        }
    }

    fn number_picked(&self, run: &mut Run<'_>, stake: i32) {
        let digits = vec![run.roll(), run.roll()];
        // The book pays for a higher first number and takes the stake for a higher second one.
        let winnings = match digits[0].cmp(&(digits[1] + 3)) {
            Ordering::Greater => 2 * stake,
            Ordering::Equal => 0,
            Ordering::Less => -stake,
        };
        settle(
            run,
            Special::Wagers,
            Gamble {
                stake,
                guess: None,
                digits,
                winnings,
            },
            CROWN,
        );
    }
}
