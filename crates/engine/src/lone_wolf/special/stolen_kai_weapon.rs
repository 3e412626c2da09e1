//! Book 28, sections 71, 136 and 254: robbers fight with the hero's own Kai Weapon.
//!
//! The printed score already counts the weapon. A footnote takes off its damage, and leaves it to
//! the reader whether its special power serves the robbers.

use super::*;
use crate::{Item, OptionalRule};

pub struct StolenKaiWeapon;

impl SpecialSection for StolenKaiWeapon {
    fn apply(&self, run: &mut Run<'_>, _: bool) {
        let play = run.play();
        let on = play.record().rules_taken_up.contains(&0);
        let is_open = special_power(play) > 0
            && play
                .record()
                .combats
                .iter()
                .all(|combat| combat.rounds.is_empty());
        let power = if on { special_power(play) } else { 0 };
        let modifier = stolen(play)
            .map_or(0, |weapon| weapon.damage)
            .saturating_add(power);
        for combat in &mut run.record().combats {
            combat.settings.enemy_modifier = modifier;
        }
        run.page()
            .optional_rules
            .extend(is_open.then_some(OptionalRule {
                index: 0,
                text: None,
                on,
                lasting: false,
            }));
    }
}

fn stolen(play: Play<'_>) -> Option<&Item> {
    let lost = play
        .state
        .progress
        .restore_points
        .get(&Id::of("lostKaiWeapon"))?;
    lost.items()
        .find(|item| play.pickable_objects().contains(&item.id))
}

fn special_power(play: Play<'_>) -> i32 {
    match stolen(play).map(|weapon| weapon.id.as_str()) {
        Some("illuminatus" | "kaistar") => 2,
        Some("valiance") if play.has_grand("alchemy") || play.has_grand("magi") => 3,
        _ => 0,
    }
}
