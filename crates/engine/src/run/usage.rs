//! Eating, and using objects.

use lorestone_book::Id;

use super::Run;
use crate::rules::{Currency, UsageEffect};
use crate::*;

pub(super) const KARMO: Id = Id::of("karmo");
const ADGANA: Id = Id::of("pouchadgana");
const HUNGER: i32 = 3;
const ADDICTION: i32 = 4;

impl Run<'_> {
    pub(super) fn eat(&mut self, with: MealSource) {
        self.record().meals_settled += 1;
        self.bus.push(Event::Ate { with });
        match with {
            MealSource::Hunt => {}
            MealSource::Meal => self.change_meals(-1, Cause::Meal),
            MealSource::None => self.change_endurance(-HUNGER, Cause::NoMeal),
            MealSource::Buy => {
                let price = self.page().meal.and_then(|meal| meal.price).unwrap_or(0);
                self.pay(Currency::Crown, price.into(), Cause::Meal);
            }
            MealSource::Object(object) => {
                self.spend_dose(object.into(), Cause::Meal);
                if self.adventure.object(object).usage.is_some() {
                    self.feel_dose(object, true);
                }
            }
        }
    }

    pub(super) fn use_by_hand(&mut self, thing: Thing) {
        let (object, cause) = (thing.object, Cause::Object(thing.object));
        let usage = self.adventure.object(object).usage;
        let companions: Vec<Id> = usage
            .into_iter()
            .flat_map(|usage| self.play().taken_with(usage))
            .collect();
        if self.state.hero.gear.copy_of(object, thing.copy).is_some() {
            self.spend_dose(thing, cause);
        } else if let Some(at) = self.play().usable_here(object) {
            let floor = &mut self.record().floor;
            floor[at].item.count -= i32::from(!floor[at].unlimited);
            if floor[at].item.count <= 0 {
                floor.remove(at);
            }
        }
        self.feel_dose(object, true);
        for companion in companions {
            self.spend_dose(companion.into(), cause);
            if companion != ids::MEAL {
                self.feel_dose(companion, true);
            }
        }
    }

    pub(super) fn spend_dose(&mut self, thing: Thing, cause: Cause) {
        let mut copies = self
            .state
            .hero
            .gear
            .items_mut()
            .filter(|item| item.id == thing.object);
        if let Some(item) = copies.nth(thing.copy).filter(|item| item.count > 1) {
            item.count -= 1;
            return;
        }
        drop(copies);
        self.remove(thing.object, thing.copy, 1, cause);
    }

    pub(super) fn feel_dose(&mut self, object: Id, with_effect: bool) {
        self.bus.push(Event::Used { object });
        let usage = self.adventure.object(object).usage.filter(|_| with_effect);
        let boost = |combat_skill, after_effect_due| Boost {
            object,
            combat_skill,
            after_effect_due,
        };
        let boost = match (usage.map(|usage| usage.effect), object) {
            (None, _) => return,
            (Some(UsageEffect::Endurance(change)), _) => {
                return self.change_endurance(change, Cause::Object(object));
            }
            (Some(UsageEffect::CombatSkill(bonus)), _) => boost(bonus, false),
            (_, ADGANA) => boost(if self.state.hero.adgana_used { 3 } else { 6 }, true),
            (_, KARMO) => boost(0, true),
            (Some(UsageEffect::Special), _) => boost(0, false),
        };
        self.record().boosts.push(boost);
        if object == KARMO {
            let side_effect = i32::from(self.roll_silently());
            self.change_endurance(-side_effect, Cause::Object(KARMO));
            self.change_endurance(self.state.hero.endurance, Cause::Object(KARMO));
        }
    }

    /// What was taken for a fight lasts while the fight does.
    pub(super) fn carry_doses(&mut self, from: Id) {
        if let Some(there) = self.play().record_of(from).cloned() {
            self.record().boosts.extend(there.boosts);
            self.record().power_strike |= there.power_strike;
        }
    }

    /// The price of Adgana and Karmo, due when the section's combats are over or left behind.
    pub(super) fn suffer_after_effects(&mut self) {
        for at in 0..self.record().boosts.len() {
            let boost = &mut self.record().boosts[at];
            let object = boost.object;
            if !std::mem::take(&mut boost.after_effect_due) || self.play().is_dead() {
                continue;
            }
            if object == KARMO {
                self.change_endurance(-(self.state.hero.endurance / 2), Cause::Object(KARMO));
                self.cap_endurance(Cause::Object(KARMO));
            } else {
                let highest_that_addicts = if self.state.hero.adgana_used { 3 } else { 1 };
                if self.roll_silently() <= highest_that_addicts {
                    self.change_endurance_for_good(-ADDICTION, Cause::Object(ADGANA));
                }
                self.state.hero.adgana_used = true;
            }
        }
    }
}
