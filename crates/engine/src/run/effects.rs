//! The one-time rules.

use std::sync::Arc;

use lorestone_book::Id;

use super::Run;
use crate::rules::{Effect, Object, OfferRule, SaleRule, Wares};
use crate::*;

impl Run<'_> {
    /// Returns the object that it used, whose handler is then due.
    pub(super) fn take_effect(&mut self, effect: &Effect) -> Option<Id> {
        let story = |quiet| {
            if quiet {
                Cause::QuietStory
            } else {
                Cause::Story
            }
        };
        match *effect {
            Effect::Endurance {
                ref amount,
                permanent: true,
                quiet,
                ..
            } => {
                self.change_endurance_for_good(self.play().integer(amount), story(quiet));
            }
            Effect::Endurance {
                ref amount,
                beyond_most: true,
                quiet,
                ..
            } => self.boost_endurance(self.play().integer(amount), story(quiet)),
            Effect::Endurance {
                ref amount, quiet, ..
            } => self.change_endurance(self.play().integer(amount), story(quiet)),
            Effect::EnemyEndurance { ref amount, index } => {
                let change = self.play().integer(amount);
                for at in 0..self.record().combats.len() {
                    if index.is_none_or(|index| index == at) {
                        self.change_enemy_endurance(at, change);
                    }
                }
            }
            Effect::CarryWounds { section, pair } => self.carry_wounds(section, pair),
            Effect::CombatSkill { ref amount, quiet } => {
                self.change_combat_skill(self.play().integer(amount), story(quiet))
            }
            Effect::Tag(tag) => _ = Arc::make_mut(&mut self.state.hero.tags).insert(tag),
            Effect::Wield(object) => {
                if self.state.hero.gear.has(object)
                    && (self.adventure.object(object).is_hand_weapon()
                        || self.play().is_chosen_missile(object))
                {
                    self.wield(Some(object));
                }
            }
            Effect::ChangeScore { score, ref amount } => {
                self.change_amount(score, self.play().integer(amount), Cause::Story)
            }
            Effect::SetScore { score, ref value } => {
                self.set_amount(score, self.play().integer(value), Cause::Story)
            }
            Effect::Spend { score, ref amount } => self.spend(score, self.play().integer(amount)),
            Effect::Shoot { ref shots, with } => self.shoot(self.play().integer(shots), with),
            Effect::DisableDiscipline(ref index) => {
                self.disable_discipline(self.play().integer(index))
            }
            Effect::RestoreDisciplines => {
                for group in self.adventure.system.taught() {
                    self.state
                        .hero
                        .train(group.id, |training| training.disabled.clear());
                }
            }
            Effect::LoneWolf(effect) => lone_wolf::take_effect(self, effect),
            Effect::Give(object) => self.give(self.fresh(object), Cause::Story),
            Effect::Money {
                ref amount,
                currency,
                exchanged,
                stores_excess,
            } => {
                let (purse, coins) = (&self.adventure.system.purse, self.play().value(amount));
                let (currency, coins) = match exchanged {
                    true => (
                        purse.main(),
                        (coins.floor() / f64::from(purse.per(currency))).floor(),
                    ),
                    false => (currency, coins),
                };
                match coins < 0.0 {
                    true => self.pay(currency, -coins, Cause::Story),
                    false => self.earn(currency, coins as i32, stores_excess, Cause::Story),
                }
            }
            Effect::Offer(ref rule) => self.offer(self.offer_by(rule)),
            Effect::Buy(ref rule) => self.open_sale(rule),
            Effect::Drop(ref rule) => self.lose(rule),
            Effect::Use {
                ref objects,
                with_effect,
            } => {
                let object = *objects.iter().find(|id| self.state.hero.gear.has(**id))?;
                self.spend_dose(object.into(), Cause::Story);
                self.feel_dose(object, with_effect);
                return Some(object);
            }
            Effect::SaveInventory { point, what } => self.save_inventory(point, what),
            Effect::RestoreInventory { point, weapons } => self.restore_inventory(point, weapons),
        }
        None
    }

    fn disable_discipline(&mut self, index: i32) {
        let held = &self.play().training().disciplines;
        let discipline = usize::try_from(index)
            .ok()
            .and_then(|index| held.get(index))
            .copied();
        if let Some((group, discipline)) = self.adventure.system.taught().next().zip(discipline) {
            self.state
                .hero
                .train(group.id, |training| training.disabled.push(discipline));
            self.bus.publish(Event::DisciplineDisabled { discipline });
        }
    }

    fn offer_by(&self, rule: &OfferRule) -> Offer {
        let coins = rule
            .price
            .as_ref()
            .map_or(0, |price| self.play().integer(price));
        let mut offer = Offer {
            amount: rule.count,
            currency: (rule.object == Object::MONEY).then_some(rule.currency),
            price: (coins > 0).then_some(Price {
                coins,
                currency: rule.currency,
            }),
            unlimited: rule.unlimited,
            usable_here: rule.usable_here,
            ..Offer::free(self.fresh(rule.object))
        };
        match self.adventure.object(rule.object) {
            Object { stacks: true, .. } => {
                (offer.item.count, offer.amount) = (rule.count.max(1), 0)
            }
            Object { is_pile: true, .. } => offer.amount = rule.count.max(1),
            _ => {}
        }
        offer
    }

    pub fn offer(&mut self, offer: Offer) {
        self.record().offered.push(offer.item.id);
        self.put_down(offer);
    }

    fn open_sale(&mut self, rule: &SaleRule) {
        let price = Price {
            coins: rule.price,
            currency: rule.currency,
        };
        let sales = &mut self.state.visit.record.sales;
        match &rule.wares {
            Wares::Object { id, count } => sales.push(Sale {
                object: *id,
                count: (*count).max(1),
                price,
            }),
            Wares::Kind { kind, except } => {
                let gear = &self.state.hero.gear;
                for object in gear.list(kind.container()).iter().map(|item| item.id) {
                    if self.adventure.object(object).shows.is_none()
                        && !except.contains(&object)
                        && self.adventure.object(object).droppable
                    {
                        sales.push(Sale {
                            object,
                            count: 1,
                            price,
                        });
                    }
                }
            }
        }
    }
}
