//! Adgana, Karmo, Alether berries, and doses that need something taken with them.

use lorestone_book::Id;

use super::MAGNAKAI;
use crate::rules::Usage;
use crate::run::Run;
use crate::system::Counter;
use crate::{Boost, Cause, Play};

/// A score: 1 for the rest of the hero's life.
pub const ADGANA_USED: Id = Id::of("adganaUsed");
/// Marks a `usage` in objects.xml that needs a healing potion taken with it.
pub(crate) const WITH_POTION: &str = "takenWithLaumspur";
const ADGANA: Id = Id::of("pouchadgana");
const KARMO: Id = Id::of("karmo");
const LAUMSPUR: Id = Id::of("laumspurpotion4");
const ADDICTION: i32 = 4;
const KAI_GRAND_DEFENDER: usize = 4;

/// For a potion whose usage is `special`.
pub(crate) fn take_dose(run: &mut Run<'_>, object: Id) {
    let combat_skill = match object {
        ADGANA if run.state.hero.scores.get(ADGANA_USED) > 0 => 3,
        ADGANA => 6,
        _ => 0,
    };
    let after_effect_due = matches!(object, ADGANA | KARMO);
    run.record().boosts.push(Boost {
        object,
        combat_skill,
        after_effect_due,
    });
    if object == KARMO {
        let side_effect = i32::from(run.roll_silently());
        run.change_endurance(-side_effect, Cause::Object(KARMO));
        run.change_endurance(run.state.hero.endurance, Cause::Object(KARMO));
    }
}

/// The price of Adgana and Karmo, due when the section's combats are over or left behind.
pub(crate) fn after_effects(run: &mut Run<'_>) {
    for at in 0..run.record().boosts.len() {
        let boost = &mut run.record().boosts[at];
        let object = boost.object;
        if !std::mem::take(&mut boost.after_effect_due) || run.play().is_dead() {
            continue;
        }
        if object == KARMO {
            run.change_endurance(-(run.state.hero.endurance / 2), Cause::Object(KARMO));
            run.cap_endurance(Cause::Object(KARMO));
        } else {
            let highest_that_addicts = if run.state.hero.scores.get(ADGANA_USED) > 0 {
                3
            } else {
                1
            };
            if run.roll_silently() <= highest_that_addicts {
                run.change_endurance_for_good(-ADDICTION, Cause::Object(ADGANA));
            }
            run.state.hero.scores.set(ADGANA_USED, 1);
        }
    }
}

/// Karmo doubles ENDURANCE, so it doubles the most that there can be.
pub(crate) fn endurance_factor(play: Play<'_>) -> i32 {
    let is_karmo = |boost: &Boost| boost.object == KARMO && boost.after_effect_due;
    1 + i32::from(play.record().boosts.iter().any(is_karmo))
}

/// What else a dose uses up.
pub(crate) fn taken_with(play: Play<'_>, usage: Usage) -> impl Iterator<Item = Id> + use<> {
    let hunts = || play.has_grand("hntmstry") || play.has(MAGNAKAI, "hntmstry");
    let is_herbalist = || play.has_grand("herbmst") && play.grand_rank() >= KAI_GRAND_DEFENDER;
    let meal = (usage.with_meal && !hunts()).then_some(Counter::MEAL);
    meal.into_iter()
        .chain((usage.with_potion && !is_herbalist()).then_some(LAUMSPUR))
}

/// One handful of berries, of whatever kind, is all that a fight can use.
pub(super) fn is_second_handful(play: Play<'_>, object: Id) -> bool {
    let is_berries = |id: Id| id.as_str().starts_with("aletherberries");
    let record = play.record();
    record.combats_active()
        && record.boosts.iter().any(|boost| is_berries(boost.object))
        && is_berries(object)
}
