//! Putting things on the Action Chart and taking them off, with all that follows from it.

use std::sync::Arc;

use lorestone_book::Id;

use super::Run;
use crate::rules::{Currency, Object, ObjectKind};
use crate::*;

impl Run<'_> {
    /// A gift that does not fit is left in the section.
    pub fn give(&mut self, item: Item, cause: Cause) {
        if self.play().room_for(item.id).is_ok() {
            self.add(item, cause);
        } else {
            let offer = if item.id == ids::ARROW {
                Offer::arrows(1)
            } else {
                Offer::free(item)
            };
            offer.put_in(&mut self.record().floor);
            self.bus.push(Event::LeftBehind { object: item.id });
        }
    }

    /// The caller has made sure of the room.
    pub(super) fn add(&mut self, item: Item, cause: Cause) {
        let most = self.play().max_endurance();
        let (gear, object) = (&mut self.state.hero.gear, self.adventure.object(item.id));
        let stack = gear
            .items_mut()
            .find(|held| item.id == ids::FIRESEED && held.id == item.id);
        match (item.id, stack) {
            (ids::MEAL, _) => return self.change_meals(1, cause),
            (ids::ARROW, _) => return self.change_arrows(1, cause),
            (ids::MONEY, _) => return self.earn(Currency::Crown, 1, false, cause),
            (ids::BACKPACK, _) => gear.has_backpack = true,
            (_, Some(stack)) => stack.count = stack.count.saturating_add(item.count),
            (_, None) => gear.list_mut(object.kind).push(item),
        }
        self.bus.push(Event::Gained {
            object: item.id,
            count: pieces(&item),
            cause,
        });
        if object.endurance != 0 {
            self.follow_armour(most, item.id);
        }
        self.choose_a_weapon();
    }

    /// Takes off one copy: one Meal, one arrow, or up to `seeds` of the fireseeds.
    pub fn remove(&mut self, id: Id, copy: usize, seeds: i32, cause: Cause) -> Option<Item> {
        let gear = &mut self.state.hero.gear;
        if !gear.has(id) {
            return None;
        }
        match id {
            ids::MONEY => return None,
            ids::MEAL => self.change_meals(-1, cause),
            ids::ARROW => self.change_arrows(-1, cause),
            ids::BACKPACK => self.lose_backpack(cause),
            _ => {
                let item = gear.items_mut().filter(|item| item.id == id).nth(copy)?;
                if id == ids::FIRESEED && item.count > seeds {
                    item.count -= seeds;
                    self.bus.push(Event::Lost {
                        object: id,
                        count: seeds,
                        cause,
                    });
                    return Some(Item::new(id, seeds));
                }
                let mut seen = 0;
                let is_the_copy = |item: &Item, _: &Object| {
                    seen += usize::from(item.id == id);
                    item.id == id && seen == copy + 1
                };
                return self.remove_all(is_the_copy, cause).pop();
            }
        }
        Some(Item::new(id, 1))
    }

    /// Takes off every listed object that `goes`, which sees them in the order of [`Gear::items`].
    pub fn remove_all(
        &mut self,
        mut goes: impl FnMut(&Item, &Object) -> bool,
        cause: Cause,
    ) -> Vec<Item> {
        let (adventure, most) = (self.adventure, self.play().max_endurance());
        let mut removed = Vec::new();
        for kind in [
            ObjectKind::Weapon,
            ObjectKind::Backpack,
            ObjectKind::Special,
        ] {
            let list = self.state.hero.gear.list_mut(kind);
            removed.extend(list.extract_if(.., |item| goes(item, adventure.object(item.id))));
        }
        self.bus.extend(removed.iter().map(|item| Event::Lost {
            object: item.id,
            count: pieces(item),
            cause,
        }));
        if removed.iter().any(|item| ids::quiver_capacity(item.id) > 0) {
            self.change_arrows(
                (self.play().arrow_capacity() - self.state.hero.gear.arrows).min(0),
                cause,
            );
        }
        if let Some(armour) = removed
            .iter()
            .find(|item| adventure.object(item.id).endurance != 0)
        {
            self.follow_armour(most, armour.id);
        }
        self.choose_a_weapon();
        removed
    }

    pub(super) fn lose_backpack(&mut self, cause: Cause) {
        self.change_meals(-self.state.hero.gear.meals, cause);
        self.remove_all(|_, object| object.kind == ObjectKind::Backpack, cause);
        if std::mem::take(&mut self.state.hero.gear.has_backpack) {
            self.bus.push(Event::Lost {
                object: ids::BACKPACK,
                count: 1,
                cause,
            });
        }
    }

    pub fn change_meals(&mut self, wanted: i32, cause: Cause) {
        let room = if wanted > 0 {
            self.play().room_for_meals()
        } else {
            0
        };
        self.state.hero.gear.meals +=
            self.count_change(ids::MEAL, self.state.hero.gear.meals, wanted, room, cause);
    }

    pub(super) fn change_arrows(&mut self, wanted: i32, cause: Cause) {
        let room = if wanted > 0 {
            self.play().room_for_arrows()
        } else {
            0
        };
        self.state.hero.gear.arrows +=
            self.count_change(ids::ARROW, self.state.hero.gear.arrows, wanted, room, cause);
    }

    /// Reports and returns how much of a change a counter can take.
    fn count_change(&mut self, object: Id, held: i32, wanted: i32, room: i32, cause: Cause) -> i32 {
        let change = wanted.min(room).max(-held.max(0));
        if change > 0 {
            self.bus.push(Event::Gained {
                object,
                count: change,
                cause,
            });
        } else if change < 0 {
            self.bus.push(Event::Lost {
                object,
                count: -change,
                cause,
            });
        }
        if wanted > room {
            self.bus.push(Event::NoRoomFor {
                object,
                count: wanted - room,
            });
        }
        change
    }

    pub fn earn(&mut self, currency: Currency, coins: i32, store_excess: bool, cause: Cause) {
        let excess = self.state.hero.gear.purse.gain(currency, coins);
        if coins > excess {
            self.bus.push(Event::Money {
                change: coins - excess,
                currency,
                cause,
            });
        }
        if excess > 0 {
            if store_excess {
                Offer::coins(excess, currency)
                    .put_in(Arc::make_mut(&mut self.state.hero.monastery));
            }
            self.bus.push(Event::PurseOverflowed {
                count: excess,
                currency,
                stored: store_excess,
            });
        }
    }

    pub fn pay(&mut self, currency: Currency, debt: f64, cause: Cause) {
        let before = match cause {
            Cause::Trade => self.play().tender(),
            _ => self.state.hero.gear.purse,
        };
        let mut after = before;
        after.pay(currency, debt);
        for (currency, coins) in before.held() {
            let change = after.coins(currency) - coins;
            if change != 0 {
                self.state.hero.gear.purse.set(currency, coins + change);
                self.bus.push(Event::Money {
                    change,
                    currency,
                    cause,
                });
            }
        }
    }

    pub(super) fn empty_purse(&mut self, cause: Cause) {
        for (currency, coins) in self.state.hero.gear.purse.held() {
            self.pay(currency, coins.into(), cause);
        }
    }

    pub(super) fn wield(&mut self, object: Option<Id>) {
        let hero = &mut self.state.hero;
        hero.selected_weapon = object.or(hero.selected_weapon);
        hero.fights_unarmed = object.is_none();
        self.bus.push(Event::Wielded { object });
    }

    /// Selects the first hand weapon if none that is carried is selected.
    pub(super) fn choose_a_weapon(&mut self) {
        let hero = &self.state.hero;
        if !hero.selected_weapon.is_some_and(|id| hero.gear.has(id)) {
            let first = self
                .play()
                .carried()
                .find(|(_, object)| object.is_hand_weapon());
            self.state.hero.selected_weapon = first.map(|(item, _)| item.id);
        }
    }
}

/// A stack of fireseeds is many things; a jar of several doses is one.
fn pieces(item: &Item) -> i32 {
    if item.id == ids::FIRESEED {
        item.count
    } else {
        1
    }
}
