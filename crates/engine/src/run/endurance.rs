//! Changes to COMBAT SKILL and ENDURANCE.

use lorestone_book::Id;

use super::Run;
use crate::{Cause, Event, Hero};

impl Run<'_> {
    /// Nothing heals the dead.
    pub fn change_endurance(&mut self, change: i32, cause: Cause) {
        if change != 0 && !self.play().is_dead() {
            self.set_endurance(self.state.hero.endurance.saturating_add(change), cause);
        }
    }

    pub fn set_endurance(&mut self, wanted: i32, cause: Cause) {
        let before = self.state.hero.endurance;
        let ceiling = if wanted > before {
            self.play().endurance_ceiling().max(before)
        } else {
            before
        };
        self.state.hero.endurance = wanted.min(ceiling).max(0);
        let change = self.state.hero.endurance.saturating_sub(before);
        if change != 0 {
            self.bus.publish(Event::Endurance { change, cause });
        }
    }

    /// Changes the base score, and the present one with it.
    pub fn change_endurance_for_good(&mut self, change: i32, cause: Cause) {
        self.change_base_endurance(change, cause);
        self.change_endurance(change, cause);
        self.cap_endurance(cause);
    }

    /// Training adds to the present score what it has added to the most, since it was `before`.
    pub(super) fn follow_max_endurance(&mut self, before: i32, cause: Cause) {
        let change = self.play().max_endurance().saturating_sub(before);
        self.change_endurance(
            change.max(1 - self.state.hero.endurance).min(change.max(0)),
            cause,
        );
    }

    /// After gaining or losing `armour`, when the most was `before`.
    pub(super) fn follow_armour(&mut self, before: i32, armour: Id) {
        let change = self.play().max_endurance().saturating_sub(before);
        let (present, debt) = (self.state.hero.endurance, self.state.hero.armour_debt);
        let cause = Cause::Object(armour);
        if change > 0 {
            self.state.hero.armour_debt = (debt - change).max(0);
            self.change_endurance((change - debt).max(0), cause);
        } else {
            self.cap_endurance(cause);
            let untaken = -change - (present - self.state.hero.endurance);
            self.state.hero.armour_debt = debt.saturating_add(untaken.max(0));
        }
    }

    pub(super) fn change_base_endurance(&mut self, change: i32, cause: Cause) {
        let change = shift(&mut self.state.hero.base_endurance, change);
        if change != 0 {
            self.bus.publish(Event::BaseEndurance { change, cause });
        }
    }

    pub fn change_combat_skill(&mut self, change: i32, cause: Cause) {
        let change = shift(&mut self.state.hero.combat_skill, change);
        if change != 0 {
            self.bus.publish(Event::CombatSkill { change, cause });
        }
    }

    /// Due whenever the maximum may have fallen.
    pub fn cap_endurance(&mut self, cause: Cause) {
        self.set_endurance(
            self.state
                .hero
                .endurance
                .min(self.play().endurance_ceiling()),
            cause,
        );
    }

    /// Holds back what armour gives while a fight bars it, and returns it afterwards.
    pub(super) fn mind_armour(&mut self) {
        let (before, held) = (self.state.hero.endurance, self.record().endurance_set_aside);
        if self.play().is_armour_barred() {
            self.cap_endurance(Cause::Story);
            self.record().endurance_set_aside =
                held.saturating_add(before - self.state.hero.endurance);
        } else if held > 0 {
            self.record().endurance_set_aside = 0;
            self.change_endurance(held, Cause::Recovery);
        }
    }

    /// For a gain that may pass the hero's most.
    pub(super) fn boost_endurance(&mut self, gain: i32, cause: Cause) {
        if !self.play().is_dead() {
            let change = shift(&mut self.state.hero.endurance, gain);
            self.bus.publish(Event::Endurance { change, cause });
        }
    }
}

/// Returns the change that was made.
fn shift(score: &mut i32, change: i32) -> i32 {
    let before = *score;
    if change != 0 {
        *score = before.saturating_add(change).clamp(0, Hero::MAX_SCORE);
    }
    score.saturating_sub(before)
}
