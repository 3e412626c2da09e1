//! Book 19, section 304: a duel with the hero's double, at a ratio that the text fixes.

use super::*;
use crate::{Combat, EnemyName};

const RATIO: i32 = -4;
const BRONZE_DISC_BONUS: i32 = 4;

pub struct MirrorDuel;

impl SpecialSection for MirrorDuel {
    fn apply(&self, run: &mut Run<'_>, _: bool) {
        if run.record().combats.is_empty() {
            let hero = &run.state.hero;
            let weakened = if hero.gear.has(Id::of("bronzedisc")) {
                BRONZE_DISC_BONUS
            } else {
                0
            };
            let endurance = hero.endurance.saturating_sub(weakened).max(1);
            let combat = Combat::new(
                EnemyName::Special(Special::MirrorDuel),
                0,
                endurance,
                hero.endurance,
            );
            run.record().combats.push(combat);
        }
        // The double's score follows the hero's, so that the card agrees with the ratio.
        let combat = &run.play().record().combats[0];
        let skill = combat
            .combat_skill
            .saturating_add(run.play().combat_ratio(combat))
            .saturating_sub(RATIO);
        let combat = &mut run.record().combats[0];
        (combat.combat_skill, combat.settings.fixed_ratio) = (skill, Some(RATIO));
    }

    fn brings_enemy(&self) -> bool {
        true
    }
}
