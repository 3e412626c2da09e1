//! Gear that the story takes away, and the restore points that give it back.

use std::sync::Arc;

use lorestone_book::Id;

use super::Run;
use crate::rules::{Belongings, DropRule, Object, Slot};
use crate::{Cause, Gear, Item};

impl Run<'_> {
    pub(super) fn lose(&mut self, rule: &DropRule) {
        let before = self.state.hero.gear.clone();
        let mut lost = Vec::new();
        if let Some(group) = rule.group {
            let items = self.lose_group(group, Cause::Story);
            // Other groups are put by with `saveInventoryState`, and must not come back twice.
            if matches!(group, Belongings::Set(_)) {
                lost = items;
            }
        }
        let named = rule.objects.iter().copied().find(|id| before.has(*id));
        if named == Some(Object::MONEY) {
            self.empty_purse(Cause::Story);
        } else if let Some(id) = named {
            lost.extend((0..rule.count.max(1)).map_while(|_| self.remove(id, 0, 1, Cause::Story)));
        }
        for (container, slots) in &rule.slots {
            lost.extend(self.lose_slots(*container, slots));
        }

        if let Some(point) = rule.restore_point {
            let after = &self.state.hero.gear;
            let mut gear = Gear::default();
            if rule.group.is_none() {
                gear.counts = before
                    .counts
                    .iter()
                    .map(|(id, count)| (id, count - after.counts.get(id)))
                    .collect();
                gear.has_backpack = before.has_backpack && !after.has_backpack;
            }
            if named == Some(Object::MONEY) {
                gear.purse = before.purse;
            }
            for item in lost {
                let object = self.adventure.object(item.id);
                if !object.is_counted && item.id != Object::BACKPACK {
                    gear.push(object.home(), item);
                }
            }
            self.put_by(point, &gear);
        }
    }

    pub fn lose_group(&mut self, group: Belongings, cause: Cause) -> Vec<Item> {
        let play = self.play();
        if let Belongings::CurrentWeapon | Belongings::CurrentMissile = group {
            let held = if group == Belongings::CurrentWeapon {
                play.weapon()
            } else {
                play.missile()
            };
            return held
                .map(|item| item.id)
                .and_then(|id| self.remove(id, 0, 1, cause))
                .into_iter()
                .collect();
        }
        let counters: Vec<Id> = play.counters_in(group).map(|counter| counter.id).collect();
        let goes: Vec<bool> = play
            .hero()
            .gear
            .placed()
            .map(|(container, item)| play.is_in(group, container, item.id))
            .collect();
        for counter in counters {
            self.set_amount(counter, 0, cause);
        }
        let mut goes = goes.into_iter();
        let items = self.remove_all(|_, _| goes.next() == Some(true), cause);
        if group == Belongings::Everything {
            self.lose_backpack(cause);
            self.empty_purse(cause);
        }
        items
    }

    /// What is counted, as Meals are, has its places after the listed objects.
    fn lose_slots(&mut self, container: Id, slots: &[Slot]) -> Vec<Item> {
        let listed = self.state.hero.gear.list(container).len();
        let all = self
            .play()
            .count_in(Belongings::Container(container))
            .max(0) as usize;
        let mut positions = Vec::new();
        for slot in slots {
            let position = match slot {
                Slot::At(position) => usize::try_from(self.play().integer(position)).unwrap_or(0),
                Slot::Last if listed == 0 || positions.contains(&listed) => all,
                Slot::Last => listed,
            };
            if (1..=all).contains(&position) && !positions.contains(&position) {
                positions.push(position);
            }
        }
        self.lose_positions(container, &positions)
    }

    /// Positions count from 1.
    pub fn lose_positions(&mut self, container: Id, positions: &[usize]) -> Vec<Item> {
        if positions.is_empty() {
            return Vec::new();
        }
        let mut passed = self.state.hero.gear.list(container).len();
        let counters = self.adventure.system.counters.iter();
        for counter in counters.filter(|counter| counter.container == Some(container)) {
            let places = passed + 1..=passed + self.play().amount_of(counter.id).max(0) as usize;
            let lost = positions
                .iter()
                .filter(|position| places.contains(position))
                .count();
            self.change_count(counter.id, -(lost as i32), Cause::Story);
            passed = *places.end();
        }
        let mut position = 0;
        let goes = |place, _: &Item| {
            position += usize::from(place == container);
            place == container && positions.contains(&position)
        };
        self.remove_all(goes, Cause::Story)
    }

    pub(super) fn save_inventory(&mut self, point: Id, what: Belongings) {
        let (play, held) = (self.play(), &self.state.hero.gear);
        let counts = play
            .counters_in(what)
            .map(|counter| (counter.id, held.counts.get(counter.id)));
        let mut gear = Gear {
            counts: counts.collect(),
            ..Gear::default()
        };
        for (container, item) in held
            .placed()
            .filter(|(container, item)| play.is_in(what, *container, item.id))
        {
            gear.push(container, *item);
        }
        if what == Belongings::Everything {
            (gear.has_backpack, gear.purse) = (held.has_backpack, held.purse.clone());
        }
        self.put_by(point, &gear);
    }

    fn put_by(&mut self, point: Id, gear: &Gear) {
        let held = Arc::make_mut(&mut self.state.progress.restore_points)
            .entry(point)
            .or_default();
        gear.placed()
            .for_each(|(container, item)| held.push(container, *item));
        held.has_backpack |= gear.has_backpack;
        gear.counts
            .iter()
            .for_each(|(counter, count)| held.counts.add(counter, count));
        gear.purse
            .iter()
            .for_each(|(currency, coins)| held.purse.add(currency, coins));
    }

    pub(super) fn restore_inventory(&mut self, point: Id, with_weapons: bool) {
        let points = Arc::make_mut(&mut self.state.progress.restore_points);
        let Some(gear) = points.get_mut(&point).map(std::mem::take) else {
            return;
        };
        let (adventure, system) = (self.adventure, &self.adventure.system);
        if gear.has_backpack && !self.state.hero.gear.has_backpack {
            self.add(Item::new(Object::BACKPACK, 1), Cause::Story);
        }
        for (currency, coins) in system.purse.held(&gear.purse) {
            self.earn(currency, coins, false, Cause::Story);
        }
        // What makes room comes back first, and what needs a holder last.
        let makes_room = |item: &&Item| {
            adventure.object(item.id).backpack_slots > 0
                || system
                    .containers
                    .iter()
                    .any(|container| container.needs == Some(item.id))
        };
        let (bags, others): (Vec<&Item>, _) = gear.items().partition(makes_room);
        let (piles, packed): (Vec<(Id, i32)>, _) = gear
            .counts
            .iter()
            .partition(|(id, _)| adventure.object(*id).is_pile);
        bags.into_iter()
            .for_each(|bag| self.give(*bag, Cause::Story));
        packed
            .into_iter()
            .for_each(|(id, count)| self.change_count(id, count, Cause::Story));
        let mut kept = Gear::default();
        for item in others {
            match adventure.object(item.id) {
                object if object.is_weapon() && !with_weapons => kept.push(object.home(), *item),
                _ => self.give(*item, Cause::Story),
            }
        }
        piles
            .into_iter()
            .for_each(|(id, count)| self.change_count(id, count, Cause::Story));
        self.wield_best_of(&gear);
        self.put_by(point, &kept);
    }

    /// A hero who gets a better weapon back takes it in hand.
    fn wield_best_of(&mut self, returned: &Gear) {
        let play = self.play();
        let is_charged = |id| {
            play.system()
                .combat
                .spending
                .as_ref()
                .is_some_and(|spending| play.object(id).is_among(&spending.with))
        };
        let worth = |item: &Item| (is_charged(item.id), play.object(item.id).combat_skill);
        let is_at_hand =
            |item: &&Item| play.object(item.id).is_hand_weapon() && play.hero().gear.has(item.id);
        let best = returned
            .items()
            .filter(is_at_hand)
            .max_by_key(|item| worth(item));
        if let Some(best) =
            best.filter(|best| play.weapon().is_some_and(|held| worth(best) > worth(held)))
        {
            self.wield(Some(best.id));
        }
    }
}
