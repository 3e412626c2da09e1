//! Book 2, section 238: a wheel of ten digits.

use super::*;

const MOST_WINNINGS: i32 = 40;

pub struct Cartwheel;

impl SpecialSection for Cartwheel {
    fn apply(&self, run: &mut Run<'_>, _: bool) {
        open_only(
            run,
            Some(if crowns(run.play()) == 0 {
                "sect169"
            } else {
                "sect186"
            }),
        );
    }

    fn game(&self, play: Play<'_>) -> Option<GameOfChance> {
        let stakes = 1..=crowns(play).min(play.system().purse.limit.unwrap_or(i32::MAX));
        (!stakes.is_empty() && net_winnings(play) < MOST_WINNINGS).then_some(GameOfChance {
            stakes,
            takes_guess: true,
        })
    }

    fn gamble(&self, run: &mut Run<'_>, stake: i32, guess: Option<u8>) {
        let digit = run.roll();
        let odds = match digit.abs_diff(guess.unwrap_or(0)) {
            0 => 8,
            1 | 9 => 5,
            _ => -1,
        };
        let winnings = (odds * stake).min(MOST_WINNINGS.saturating_sub(net_winnings(run.play())));
        settle(
            run,
            Special::Cartwheel,
            Gamble {
                stake,
                guess,
                digits: vec![digit],
                winnings,
            },
            CROWN,
        );
    }
}

fn net_winnings(play: Play<'_>) -> i32 {
    play.record()
        .gambles
        .iter()
        .fold(0, |sum, turn| sum.saturating_add(turn.winnings))
}
