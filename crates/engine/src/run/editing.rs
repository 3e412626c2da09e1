//! Changing the Action Chart by hand.

use super::Run;
use crate::system::Counter;
use crate::{Cause, Edit};

impl Run<'_> {
    pub(super) fn edit(&mut self, edit: Edit) {
        let (hero, cause) = (&self.state.hero, Cause::ByHand);
        match edit {
            Edit::CombatSkill { value } => {
                self.change_combat_skill(value.saturating_sub(hero.combat_skill), cause)
            }
            Edit::BaseEndurance { value } => {
                self.change_base_endurance(value.saturating_sub(hero.base_endurance), cause);
                self.cap_endurance(cause);
            }
            Edit::Endurance { value } => self.set_endurance(value, cause),
            Edit::Money { value, currency } => {
                let currency = currency.unwrap_or(self.adventure.system.purse.main());
                self.change_amount(currency, value - hero.gear.purse.get(currency), cause);
            }
            Edit::Meals { value } => self.set_amount(Counter::MEAL, value, cause),
            Edit::Arrows { value } => self.set_amount(Edit::ARROWS, value, cause),
            Edit::Score { score, value } => self.set_amount(score, value, cause),
            Edit::Add { object } => self.add(self.fresh(object), cause),
            Edit::Remove { object } => _ = self.remove(object, 0, 1, cause),
        }
    }
}
