//! Putting things on the Action Chart and taking them off, with all that follows from it.

use std::sync::Arc;

use lorestone_book::Id;

use super::Run;
use crate::rules::{Belongings, Object};
use crate::system::Container;
use crate::{Cause, Event, Item, Offer};

impl Run<'_> {
    /// A gift that does not fit is left in the section.
    pub fn give(&mut self, item: Item, cause: Cause) {
        if self.play().room_for(item.id).is_ok() {
            return self.add(item, cause);
        }
        let is_pile = self.adventure.object(item.id).is_pile;
        self.put_down(if is_pile {
            Offer::pile(item.id, 1)
        } else {
            Offer::free(item)
        });
        self.bus.publish(Event::LeftBehind { object: item.id });
    }

    pub(super) fn put_down(&mut self, offer: Offer) {
        offer.put_in(
            self.adventure.object(offer.item.id),
            &mut self.record().floor,
        );
    }

    pub(super) fn put_in_store(&mut self, offer: Offer) {
        offer.put_in(
            self.adventure.object(offer.item.id),
            Arc::make_mut(&mut self.state.hero.store),
        );
    }

    /// The caller has made sure of the room.
    pub(super) fn add(&mut self, item: Item, cause: Cause) {
        let object = self.adventure.object(item.id);
        let most_without = (object.endurance != 0).then(|| self.play().max_endurance());
        let container = self.play().place_for(object).unwrap_or(object.home());
        let gear = &mut self.state.hero.gear;
        let stack = gear
            .items_mut()
            .find(|held| object.stacks && held.id == item.id);
        match (item.id, stack) {
            (Object::MONEY, _) => {
                return self.earn(self.adventure.system.purse.main(), 1, false, cause);
            }
            _ if object.is_counted => return self.change_count(item.id, 1, cause),
            (Object::BACKPACK, _) => gear.has_backpack = true,
            (_, Some(stack)) => stack.count = stack.count.saturating_add(item.count),
            (_, None) => gear.push(container, item),
        }
        self.bus.publish(Event::Gained {
            object: item.id,
            count: self.pieces(&item),
            cause,
        });
        if let Some(most) = most_without {
            self.follow_armour(most, item.id);
        }
        self.choose_a_weapon();
    }

    /// Takes off one copy, one of a counter, or up to `pieces` of a stack.
    pub fn remove(&mut self, id: Id, copy: usize, pieces: i32, cause: Cause) -> Option<Item> {
        let (gear, object) = (&mut self.state.hero.gear, self.adventure.object(id));
        if !gear.has(id) {
            return None;
        }
        match id {
            Object::MONEY => return None,
            Object::BACKPACK => self.lose_backpack(cause),
            _ if object.is_counted && gear.counts.get(id) > 0 => self.change_count(id, -1, cause),
            _ => {
                let item = gear.items_mut().filter(|item| item.id == id).nth(copy)?;
                if object.stacks && item.count > pieces {
                    item.count -= pieces;
                    self.bus.publish(Event::Lost {
                        object: id,
                        count: pieces,
                        cause,
                    });
                    return Some(Item::new(id, pieces));
                }
                let mut seen = 0;
                let is_the_copy = |_, item: &Item| {
                    seen += usize::from(item.id == id);
                    item.id == id && seen == copy + 1
                };
                return self.remove_all(is_the_copy, cause).pop();
            }
        }
        Some(Item::new(id, 1))
    }

    /// Takes off every listed object that `goes`, which sees them as [`crate::Gear::placed`] gives them.
    pub fn remove_all(&mut self, goes: impl FnMut(Id, &Item) -> bool, cause: Cause) -> Vec<Item> {
        let (adventure, most) = (self.adventure, self.play().max_endurance());
        let removed = self.state.hero.gear.extract(goes);
        for item in &removed {
            self.bus.publish(Event::Lost {
                object: item.id,
                count: self.pieces(item),
                cause,
            });
        }
        for (counter, _) in removed
            .iter()
            .filter_map(|item| adventure.object(item.id).holds)
        {
            let room = self.play().most_of(counter).unwrap_or(i32::MAX);
            self.change_count(
                counter,
                room.saturating_sub(self.state.hero.gear.counts.get(counter))
                    .min(0),
                cause,
            );
        }
        if let Some(armour) = removed
            .iter()
            .find(|item| adventure.object(item.id).endurance != 0)
        {
            self.follow_armour(most, armour.id);
        }
        for container in &adventure.system.containers {
            if removed.iter().any(|item| container.needs == Some(item.id))
                && !self.play().has_container(container.id)
            {
                self.lose_group(Belongings::Container(container.id), cause);
            }
        }
        self.choose_a_weapon();
        removed
    }

    pub(super) fn lose_backpack(&mut self, cause: Cause) {
        self.lose_group(Belongings::Container(Container::BACKPACK), cause);
        if std::mem::take(&mut self.state.hero.gear.has_backpack) {
            self.bus.publish(Event::Lost {
                object: Object::BACKPACK,
                count: 1,
                cause,
            });
        }
    }

    /// Makes as much of the change as the counter can take.
    pub fn change_count(&mut self, object: Id, wanted: i32, cause: Cause) {
        let room = if wanted > 0 {
            self.play().room_for_count(object)
        } else {
            0
        };
        let counts = &mut self.state.hero.gear.counts;
        let change = wanted.min(room).max(-counts.get(object).max(0));
        counts.add(object, change);
        if change > 0 {
            self.bus.publish(Event::Gained {
                object,
                count: change,
                cause,
            });
        } else if change < 0 {
            self.bus.publish(Event::Lost {
                object,
                count: -change,
                cause,
            });
        }
        if wanted > room {
            self.bus.publish(Event::NoRoomFor {
                object,
                count: wanted - room,
            });
        }
    }

    pub fn earn(&mut self, currency: Id, coins: i32, store_excess: bool, cause: Cause) {
        let purse = &mut self.state.hero.gear.purse;
        let change = coins.min(self.adventure.system.purse.room_for(purse, currency));
        purse.add(currency, change);
        if change > 0 {
            self.bus.publish(Event::Money {
                change,
                currency,
                cause,
            });
        }
        if coins > change {
            if store_excess {
                self.put_in_store(Offer::coins(coins - change, currency));
            }
            self.bus.publish(Event::PurseOverflowed {
                count: coins - change,
                currency,
                stored: store_excess,
            });
        }
    }

    pub fn pay(&mut self, currency: Id, debt: f64, cause: Cause) {
        let purse = &self.adventure.system.purse;
        let before = match cause {
            Cause::Trade => self.play().tender(),
            _ => self.state.hero.gear.purse.clone(),
        };
        let after = purse.after_paying(&before, currency, debt);
        for (currency, coins) in purse.held(&before) {
            let change = after.get(currency) - coins;
            if change != 0 {
                self.state.hero.gear.purse.add(currency, change);
                self.bus.publish(Event::Money {
                    change,
                    currency,
                    cause,
                });
            }
        }
    }

    pub fn empty_purse(&mut self, cause: Cause) {
        let before = self.state.hero.gear.purse.clone();
        for (currency, coins) in self.adventure.system.purse.held(&before) {
            self.pay(currency, coins.into(), cause);
        }
    }

    pub(super) fn reorder(&mut self, object: Id, copy: usize, position: usize) {
        let gear = &mut self.state.hero.gear;
        if let Some((container, from)) = gear.position_of(object, copy) {
            let list = gear.list_mut(container);
            let item = list.remove(from - 1);
            list.insert(position - 1, item);
            self.bus.publish(Event::Reordered { object, position });
        }
    }

    /// No object means bare hands.
    pub(super) fn wield(&mut self, object: Option<Id>) {
        let hero = &mut self.state.hero;
        if object.is_some_and(|id| self.adventure.object(id).is_missile) {
            hero.selected_missile = object;
        } else {
            hero.selected_weapon = object.or(hero.selected_weapon);
            hero.fights_unarmed = object.is_none();
        }
        self.bus.publish(Event::Wielded { object });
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

    /// Fires that missile weapon or the ready one, as often as there is ammunition for.
    pub(super) fn shoot(&mut self, shots: i32, with: Option<Id>) {
        let play = self.play();
        let weapon = with.or_else(|| play.missile().map(|item| item.id));
        if let Some(missile) = weapon.and_then(|weapon| play.missile_rules(weapon)) {
            let rounds = shots.max(0).saturating_mul(play.rounds_a_shot(missile));
            self.change_count(missile.ammunition, -rounds, Cause::Story);
        }
    }

    /// A stack is many things; a jar of several doses is one.
    fn pieces(&self, item: &Item) -> i32 {
        if self.adventure.object(item.id).stacks {
            item.count
        } else {
            1
        }
    }
}
