//! Eating, and using objects.

use lorestone_book::Id;

use super::Run;
use crate::rules::UsageEffect;
use crate::{Boost, Cause, Event, MealSource, Thing, lone_wolf};

impl Run<'_> {
    pub(super) fn eat(&mut self, with: MealSource) {
        let system = &self.adventure.system;
        let Some((meal, need)) = self
            .page()
            .meal
            .and_then(|meal| Some((meal, system.need(meal.need)?)))
        else {
            return;
        };
        self.record().meals_settled += 1;
        self.bus.publish(Event::Ate { with });
        match with {
            MealSource::Hunt => {}
            MealSource::None => self.change_endurance(-need.loss, Cause::NoMeal),
            MealSource::Buy => self.pay(
                system.purse.main(),
                meal.price.unwrap_or(0).into(),
                Cause::Meal,
            ),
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
        let companions = usage.map(|usage| lone_wolf::taken_with(self.play(), usage));
        if self.play().has_at_hand(thing) {
            self.spend_dose(thing, cause);
        } else if let Some(at) = self.play().usable_here(object) {
            let floor = &mut self.record().floor;
            floor[at].item.count -= i32::from(!floor[at].unlimited);
            if floor[at].item.count <= 0 {
                floor.remove(at);
            }
        }
        self.feel_dose(object, true);
        for companion in companions.into_iter().flatten() {
            self.spend_dose(companion.into(), cause);
            if !self.adventure.object(companion).is_counted {
                self.feel_dose(companion, true);
            }
        }
    }

    pub(super) fn spend_dose(&mut self, thing: Thing, cause: Cause) {
        let copy = self
            .state
            .hero
            .gear
            .items_mut()
            .filter(|item| item.id == thing.object)
            .nth(thing.copy);
        match copy.filter(|item| item.count > 1) {
            Some(item) => item.count -= 1,
            None => _ = self.remove(thing.object, thing.copy, 1, cause),
        }
    }

    pub(super) fn feel_dose(&mut self, object: Id, with_effect: bool) {
        self.bus.publish(Event::Used { object });
        let Some(usage) = self.adventure.object(object).usage.filter(|_| with_effect) else {
            return;
        };
        let cause = Cause::Object(object);
        match usage.effect {
            UsageEffect::Endurance(change) => self.change_endurance(change, cause),
            UsageEffect::Score(score, change) => self.change_amount(score, change, cause),
            UsageEffect::CombatSkill(combat_skill) => {
                self.record().boosts.push(Boost {
                    object,
                    combat_skill,
                    after_effect_due: false,
                });
            }
            UsageEffect::Special if self.adventure.system.has_hooks() => {
                lone_wolf::take_dose(self, object)
            }
            UsageEffect::Special => {}
        }
        if let Some(left) = usage.leaves {
            self.give(self.fresh(left), cause);
        }
    }

    /// What was taken for a fight lasts while the fight does.
    pub(super) fn carry_doses(&mut self, from: Id) {
        if let Some(there) = self.play().record_of(from).cloned() {
            self.record().boosts.extend(there.boosts);
            self.record().power_strike |= there.power_strike;
        }
    }
}
