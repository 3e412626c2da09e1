//! Gear that the story takes away, and the restore points that give it back.

use std::sync::Arc;

use lorestone_book::Id;

use super::Run;
use crate::rules::{Belongings, DropRule, Object, ObjectKind, Slot};
use crate::*;

impl Run<'_> {
    pub(super) fn lose(&mut self, rule: &DropRule) {
        let before = self.state.hero.gear.clone();
        let mut lost = Vec::new();
        if let Some(group) = rule.group {
            let items = self.lose_group(group);
            // Other groups are put by with `saveInventoryState`, and must not come back twice.
            if group == Belongings::KaiWeapon {
                lost = items;
            }
        }
        if let Some(&id) = rule.objects.iter().find(|id| before.has(**id)) {
            lost.extend((0..rule.count.max(1)).map_while(|_| self.remove(id, 0, 1, Cause::Story)));
        }
        lost.extend(self.lose_slots(ObjectKind::Weapon, &rule.weapon_slots));
        lost.extend(self.lose_slots(ObjectKind::Backpack, &rule.backpack_slots));
        lost.extend(self.lose_slots(ObjectKind::Special, &rule.special_slots));

        if let Some(point) = rule.restore_point {
            let after = &self.state.hero.gear;
            let mut gear = Gear::default();
            if rule.group.is_none() {
                (gear.meals, gear.arrows) =
                    (before.meals - after.meals, before.arrows - after.arrows);
                gear.has_backpack = before.has_backpack && !after.has_backpack;
            }
            for item in lost
                .into_iter()
                .filter(|item| !matches!(item.id, ids::MEAL | ids::ARROW | ids::BACKPACK))
            {
                gear.list_mut(self.adventure.object(item.id).kind)
                    .push(item);
            }
            self.put_by(point, gear);
        }
    }

    fn lose_group(&mut self, group: Belongings) -> Vec<Item> {
        let wielded = self.play().weapon().map(|item| item.id);
        if group == Belongings::CurrentWeapon {
            return wielded
                .and_then(|id| self.remove(id, 0, 1, Cause::Story))
                .into_iter()
                .collect();
        }
        if group.includes_meals() {
            self.change_meals(-self.state.hero.gear.meals, Cause::Story);
        }
        let items = self.remove_all(|_, object| group.includes(object), Cause::Story);
        if group == Belongings::Everything {
            self.lose_backpack(Cause::Story);
            self.empty_purse(Cause::Story);
        }
        items
    }

    /// Meals are Backpack Items too, and count as listed after the others.
    pub fn lose_slots(&mut self, kind: ObjectKind, slots: &[Slot]) -> Vec<Item> {
        let gear = &self.state.hero.gear;
        let listed = gear.list(kind).len();
        let meals = if kind == ObjectKind::Backpack {
            gear.meals.max(0) as usize
        } else {
            0
        };
        let mut positions = Vec::new();
        for slot in slots {
            let position = match slot {
                Slot::At(position) => usize::try_from(self.play().integer(position)).unwrap_or(0),
                Slot::Last if listed == 0 || positions.contains(&listed) => listed + meals,
                Slot::Last => listed,
            };
            if (1..=listed + meals).contains(&position) && !positions.contains(&position) {
                positions.push(position);
            }
        }
        self.lose_positions(kind, &positions)
    }

    /// Positions count from 1.
    pub fn lose_positions(&mut self, kind: ObjectKind, positions: &[usize]) -> Vec<Item> {
        if positions.is_empty() {
            return Vec::new();
        }
        let listed = self.state.hero.gear.list(kind).len();
        let meals = positions
            .iter()
            .filter(|position| **position > listed)
            .count();
        self.change_meals(-(meals as i32), Cause::Story);
        let mut position = 0;
        let goes = |_: &Item, object: &Object| {
            position += usize::from(object.kind == kind);
            object.kind == kind && positions.contains(&position)
        };
        self.remove_all(goes, Cause::Story)
    }

    pub(super) fn save_inventory(&mut self, point: Id, what: Belongings) {
        let held = &self.state.hero.gear;
        let mut gear = Gear::default();
        for (item, object) in self
            .play()
            .carried()
            .filter(|(_, object)| what.includes(object))
        {
            gear.list_mut(object.kind).push(*item);
        }
        if what.includes_meals() {
            gear.meals = held.meals;
        }
        if matches!(what, Belongings::Everything | Belongings::Objects) {
            gear.arrows = held.arrows;
        }
        if what == Belongings::Everything {
            (gear.has_backpack, gear.purse) = (held.has_backpack, held.purse);
        }
        self.put_by(point, gear);
    }

    fn put_by(&mut self, point: Id, gear: Gear) {
        let held = Arc::make_mut(&mut self.state.progress.restore_points)
            .entry(point)
            .or_default();
        held.weapons.extend(gear.weapons);
        held.backpack.extend(gear.backpack);
        held.special.extend(gear.special);
        held.has_backpack |= gear.has_backpack;
        held.meals = held.meals.saturating_add(gear.meals);
        held.arrows = held.arrows.saturating_add(gear.arrows);
        gear.purse.held().for_each(|(currency, coins)| {
            held.purse.set(currency, held.purse.coins(currency) + coins)
        });
    }

    /// A hero who gets a better weapon back takes it in hand.
    fn wield_best_of(&mut self, returned: &Gear) {
        let play = self.play();
        let bonus = |item: &Item| play.object(item.id).combat_skill;
        let is_at_hand =
            |item: &&Item| play.object(item.id).is_hand_weapon() && play.hero().gear.has(item.id);
        let best = returned
            .items()
            .filter(is_at_hand)
            .max_by_key(|item| bonus(item));
        if let Some(best) =
            best.filter(|best| play.weapon().is_some_and(|held| bonus(best) > bonus(held)))
        {
            self.wield(Some(best.id));
        }
    }

    pub(super) fn restore_inventory(&mut self, point: Id, with_weapons: bool) {
        let points = Arc::make_mut(&mut self.state.progress.restore_points);
        let Some(gear) = points.get_mut(&point).map(std::mem::take) else {
            return;
        };
        if gear.has_backpack && !self.state.hero.gear.has_backpack {
            self.add(Item::new(ids::BACKPACK, 1), Cause::Story);
        }
        for (currency, coins) in gear.purse.held() {
            self.earn(currency, coins, false, Cause::Story);
        }
        // What makes room comes back first.
        let adventure = self.adventure;
        let items = gear
            .backpack
            .iter()
            .chain(&gear.weapons)
            .chain(&gear.special);
        let (bags, others): (Vec<Item>, _) =
            items.partition(|item| adventure.object(item.id).backpack_slots > 0);
        bags.into_iter()
            .for_each(|bag| self.give(bag, Cause::Story));
        self.change_meals(gear.meals, Cause::Story);
        let mut kept = Gear::default();
        for item in others {
            match adventure.object(item.id) {
                object if object.is_weapon() && !with_weapons => {
                    kept.list_mut(object.kind).push(item)
                }
                _ => self.give(item, Cause::Story),
            }
        }
        self.change_arrows(gear.arrows, Cause::Story);
        self.wield_best_of(&gear);
        self.put_by(point, kept);
    }
}
