//! Book 29, section 342: a wound of more than 3 costs the enemy 1 more.

use super::*;
use crate::Loss;

pub struct DeepWounds;

impl SpecialSection for DeepWounds {
    fn amend_losses(&self, losses: &mut Losses, _: &mut dyn FnMut() -> u8) {
        if let Loss::Points(4..) = losses.enemy {
            losses.enemy = losses.enemy.plus(1);
        }
    }
}
