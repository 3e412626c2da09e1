//! Book 6, section 340: three shots to qualify.

use super::*;
use crate::RollSlot;

const SHOTS: usize = 3;
const QUALIFYING_SCORE: i32 = 8;

pub struct ArcheryTrial;

impl SpecialSection for ArcheryTrial {
    fn apply(&self, run: &mut Run<'_>, _: bool) {
        let shots = (0..SHOTS).map(|table| RollSlot {
            table,
            zero_as_ten: false,
            phrase: None,
            rule: None,
        });
        run.page().rolls = shots.collect();
        let play = run.play();
        let mastery = if play.is_trained_with(play.object(Id::of("bow"))) {
            3
        } else {
            0
        };
        let score: Option<i32> = (0..SHOTS)
            .map(|table| Some(play.record().roll(table)?.value.min(9)))
            .sum();
        open_only(
            run,
            score.map(|score| {
                if score + mastery >= QUALIFYING_SCORE {
                    "sect26"
                } else {
                    "sect103"
                }
            }),
        );
    }
}
