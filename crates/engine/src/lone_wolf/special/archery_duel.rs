//! Book 6, section 26: a contest in which the hero loses target points, not ENDURANCE.

use super::*;

pub struct ArcheryDuel;

impl SpecialSection for ArcheryDuel {
    fn apply(&self, run: &mut Run<'_>, _: bool) {
        for combat in &mut run.record().combats {
            combat.settings.target_points = Some(50);
        }
    }
}
