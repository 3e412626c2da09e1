//! The one-time rules.

use std::sync::Arc;

use lorestone_book::Id;

use super::Run;
use crate::rules::{Effect, ObjectKind, OfferRule, SaleRule, Wares};
use crate::*;

/// The Special Items that pass into the Grand Master books.
const GRAND_MASTER_ITEMS: [&str; 10] = [
    "crystalstar",
    "sommerswerd",
    "silverhelm",
    "daggerofvashna",
    "silverbracers",
    "jewelledmace",
    "silverbowduadon",
    "helshezag",
    "kagonitechainmail",
    "korliniumscabbard",
];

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
            } => {
                self.change_endurance_for_good(self.play().integer(amount), story(quiet));
            }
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
                    && self.adventure.object(object).is_hand_weapon()
                {
                    self.wield(Some(object));
                }
            }
            Effect::UseDeliverance => {
                if self.play().needs_deliverance() {
                    self.deliver();
                }
            }
            Effect::RestoreDeliverance => self.state.hero.deliverance_used = false,
            Effect::ResetHealingTally => self.state.hero.healed = 0,
            Effect::DisableDiscipline(ref index) => {
                self.disable_discipline(self.play().integer(index))
            }
            Effect::RestoreDisciplines => self
                .state
                .hero
                .training_in_mut(self.adventure.series)
                .disabled
                .clear(),
            Effect::DamageKaiWeapon(change) => {
                let mut items = self.state.hero.gear.items_mut();
                let weapon = items.find(|item| ids::KAI_WEAPONS.contains(&item.id))?;
                weapon.damage = weapon.damage.saturating_add(change);
                self.bus.push(Event::WeaponDamaged {
                    object: weapon.id,
                    change,
                });
            }
            Effect::ApplyDessiStone => {
                let wielded = self.play().weapon()?.id;
                self.state
                    .hero
                    .gear
                    .items_mut()
                    .find(|item| item.id == wielded)?
                    .dessi_stone = true;
            }
            Effect::CullSpecialItems => self.cull_special_items(),
            Effect::Give(object) => self.give(self.fresh(object), Cause::Story),
            Effect::Meals(ref amount) => {
                self.change_meals(self.play().integer(amount), Cause::Story)
            }
            Effect::Arrows(ref amount) => {
                self.change_arrows(self.play().integer(amount), Cause::Story)
            }
            Effect::Money {
                ref amount,
                currency,
                excess_to_monastery,
            } => match self.play().value(amount) {
                debt if debt < 0.0 => self.pay(currency, -debt, Cause::Story),
                gain => self.earn(currency, gain as i32, excess_to_monastery, Cause::Story),
            },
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
        let training = self.state.hero.training_in_mut(self.adventure.series);
        if let Some(&discipline) = usize::try_from(index)
            .ok()
            .and_then(|index| training.disciplines.get(index))
        {
            training.disabled.push(discipline);
            self.bus.push(Event::DisciplineDisabled { discipline });
        }
    }

    fn cull_special_items(&mut self) {
        let adventure = self.adventure;
        let is_culled = |id: Id| {
            adventure.object(id).kind == ObjectKind::Special
                && !GRAND_MASTER_ITEMS.contains(&id.as_str())
        };
        self.remove_all(|item, _| is_culled(item.id), Cause::Cull);
        for offer in Arc::make_mut(&mut self.state.hero.monastery)
            .extract_if(.., |offer| is_culled(offer.item.id))
        {
            self.bus.push(Event::Lost {
                object: offer.item.id,
                count: 1,
                cause: Cause::Cull,
            });
        }
    }

    fn offer_by(&self, rule: &OfferRule) -> Offer {
        let coins = rule
            .price
            .as_ref()
            .map_or(0, |price| self.play().integer(price));
        let mut offer = Offer {
            amount: rule.count,
            currency: rule.currency,
            price: (coins > 0).then_some(Price {
                coins,
                currency: rule.currency,
            }),
            unlimited: rule.unlimited,
            usable_here: rule.usable_here,
            ..Offer::free(self.fresh(rule.object))
        };
        match rule.object {
            ids::FIRESEED => (offer.item.count, offer.amount) = (rule.count.max(1), 0),
            ids::MONEY | ids::ARROW => offer.amount = rule.count.max(1),
            _ => {}
        }
        offer
    }

    pub fn offer(&mut self, offer: Offer) {
        let record = self.record();
        record.offered.push(offer.item.id);
        offer.put_in(&mut record.floor);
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
                for object in gear.list(*kind).iter().map(|item| item.id) {
                    if object != ids::MAP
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
