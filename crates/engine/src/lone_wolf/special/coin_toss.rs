//! Book 9, section 91: a coin decides which half of the Backpack is lost.

use super::*;
use crate::rules::Belongings;
use crate::system::Container;

pub struct CoinToss;

impl SpecialSection for CoinToss {
    /// An even digit is heads, and takes the first half.
    fn apply(&self, run: &mut Run<'_>, catching_up: bool) {
        if !run.record().gambles.is_empty() {
            return;
        }
        if catching_up {
            return run.record().gambles.push(Gamble::default());
        }
        let count = run
            .play()
            .count_in(Belongings::Container(Container::BACKPACK))
            .clamp(0, 200) as usize;
        let (half, digit) = (count / 2, run.roll());
        let mut lost: Vec<usize> = if digit % 2 == 0 {
            (1..=half).collect()
        } else {
            (half + 1..=2 * half).collect()
        };
        lost.extend((count % 2 == 1).then_some(count));
        settle(
            run,
            Special::CoinToss,
            Gamble {
                digits: vec![digit],
                ..Gamble::default()
            },
            CROWN,
        );
        run.lose_positions(Container::BACKPACK, &lost);
    }
}
