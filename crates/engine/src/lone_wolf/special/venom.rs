//! Book 3, section 88: the Javek's bite either kills or does nothing.

use super::*;
use crate::Loss;

pub struct Venom;

impl SpecialSection for Venom {
    fn amend_losses(&self, losses: &mut Losses, silent_roll: &mut dyn FnMut() -> u8) {
        if let Loss::Points(1..) = losses.hero {
            losses.hero = if silent_roll() == 9 {
                Loss::Killed
            } else {
                Loss::Points(0)
            };
        }
    }
}
