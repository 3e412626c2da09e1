//! What a system file cannot say of Lone Wolf: psychic attacks, Deliverance, a few weapons and
//! potions with ways of their own, the step up to Grand Master, and the special sections.
//!
//! The rest of the engine comes here only through the functions below, and only for a system
//! with `hooks="lone-wolf"`.

mod commands;
mod grand_master;
mod potions;
mod psychic;
mod rules;
pub(crate) mod special;
mod weapons;

use lorestone_book::Id;

pub(crate) use commands::{act, candidates, permits, take_effect};
pub use grand_master::{DELIVERANCE_USED, Upgrade};
pub(crate) use grand_master::{complete_training, may_upgrade};
pub use potions::ADGANA_USED;
pub(crate) use potions::{WITH_POTION, after_effects, endurance_factor, take_dose, taken_with};
pub(crate) use psychic::drop_failing_attacks;
pub use psychic::{Attack, PsychicChange, PsychicTerms};
pub use rules::Effect;
pub(crate) use rules::{combat_changes, conditions, keyword, rule, rule_names, usual_name};
pub use special::{GameOfChance, Special};

use crate::{Combat, Play, RoundTerms, Term};

/// The groups of disciplines in mechanics/systems/lone-wolf.xml.
pub const KAI: Id = Id::of("kai");
pub const MAGNAKAI: Id = Id::of("magnakai");
pub const GRAND_MASTER: Id = Id::of("grandMaster");
pub const NEW_ORDER: Id = Id::of("newOrder");
pub const SERIES: [Id; 4] = [KAI, MAGNAKAI, GRAND_MASTER, NEW_ORDER];
/// The set from which a New Order hero has one.
pub const KAI_WEAPONS: Id = Id::of("kaiweapon");

/// Adds to the terms of the hero's COMBAT SKILL.
pub(crate) fn hero_terms(play: Play<'_>, combat: &Combat, add: &mut dyn FnMut(Term, i32)) {
    psychic::terms(play, combat, add);
}

/// Has its say on the next round, before the dice.
pub(crate) fn amend_round(play: Play<'_>, combat: &Combat, eluding: bool, terms: &mut RoundTerms) {
    psychic::amend_round(play, combat, eluding, terms);
    weapons::amend_round(play, combat, terms);
}

impl Play<'_> {
    fn has(self, series: Id, discipline: &str) -> bool {
        self.benefits_from(series, Id::of(discipline))
    }

    /// A Grand Master discipline, in either of the two series that teach them.
    fn has_grand(self, discipline: &str) -> bool {
        self.has(GRAND_MASTER, discipline) || self.has(NEW_ORDER, discipline)
    }

    /// The place among the Grand Master ranks, from 1. The New Order reaches each with four more disciplines.
    fn grand_rank(self) -> usize {
        self.level_in(GRAND_MASTER)
            .max(self.level_in(NEW_ORDER).saturating_sub(4))
    }

    fn is_archmaster_of(self, discipline: &str) -> bool {
        self.has(MAGNAKAI, discipline) && self.level_in(MAGNAKAI) >= 9
    }

    fn is_in_series(self, series: Id) -> bool {
        self.system().taught().any(|group| group.id == series)
    }
}
