//! From a spec to a hero who enters a section.

use std::collections::BTreeMap;
use std::sync::Arc;

use lorestone_book::Id;
use lorestone_engine::rules::{Object, ObjectKind};
use lorestone_engine::system::Container;
use lorestone_engine::*;

use super::limits::Limits;
use super::traits::{HeroSpec, Trait, loyalty_groups};

const ORDINARY_COINS: i32 = 10;
/// Enough to see out a long fight.
pub const AMPLE_ENDURANCE: i32 = 60;
const MOST_FILLERS: usize = 24;

pub struct HeroBuilder<'a> {
    adventure: &'a Adventure,
    limits: &'a Limits<'a>,
    /// By container, objects that do nothing but take a slot.
    fillers: BTreeMap<Id, Vec<Id>>,
    magic_weapon: Option<Id>,
    /// What the front matter gives to everyone, and nobody can drop.
    undroppable: Vec<Id>,
    /// Creation has every hero pick an object.
    picks_object: bool,
}

impl<'a> HeroBuilder<'a> {
    pub fn new(limits: &'a Limits<'a>, undroppable: Vec<Id>, picks_object: bool) -> Self {
        let adventure = limits.adventure;
        let is_magic_weapon = |object: &&Object| {
            is_special_weapon(object) && object.combat_skill > 0 && object.droppable
        };
        let containers = adventure.system.containers.iter();
        Self {
            adventure,
            limits,
            fillers: containers
                .map(|container| (container.id, fillers(adventure, container.id)))
                .collect(),
            magic_weapon: adventure
                .objects
                .by_id
                .values()
                .find(is_magic_weapon)
                .map(|object| object.id),
            undroppable,
            picks_object,
        }
    }

    /// `None` if the spec contradicts itself or the game's limits.
    pub fn hero(&self, spec: &HeroSpec) -> Option<Hero> {
        let mut hero = self.limits.play().hero().clone();
        for (of, value) in spec {
            match *of {
                Trait::CombatSkill => hero.combat_skill = *value,
                Trait::BaseEndurance => (hero.base_endurance, hero.endurance) = (*value, *value),
                Trait::Endurance => hero.endurance = *value,
                Trait::Score(id) => hero.scores.set(id, *value),
                Trait::Tag(id) if *value > 0 => _ = Arc::make_mut(&mut hero.tags).insert(id),
                _ => {}
            }
        }
        self.train(&mut hero, spec)?;
        self.give_objects(&mut hero, spec)?;
        self.fill_containers(&mut hero.gear, spec)?;
        self.fill_purse(&mut hero.gear.purse, spec)?;
        Some(hero)
    }

    fn train(&self, hero: &mut Hero, spec: &HeroSpec) -> Option<()> {
        let system = &self.adventure.system;
        let asked = |id: &Id| spec.get(&Trait::Discipline(*id));
        for group in system.taught() {
            let mut held: Vec<Id> = group.ids().filter(|id| asked(id) == Some(&1)).collect();
            let [least, most] = self.limits.bounds(Trait::Level(group.id));
            let usual = (held.len() as i32).clamp(least, most);
            let level = spec.get(&Trait::Level(group.id)).copied().unwrap_or(usual) as usize;
            let spare = group.powers.iter().rev().map(|power| power.id);
            held.extend(
                spare
                    .filter(|id| asked(id).is_none())
                    .take(level.checked_sub(held.len())?),
            );
            if held.len() != level {
                return None;
            }
            hero.train(group.id, |training| training.disciplines = held);
        }
        let weapons = chosen(spec, |of| match of {
            Trait::SkilledWith(id) => Some(id),
            _ => None,
        });
        if !weapons.is_empty() {
            let power = self
                .limits
                .play()
                .weapon_power()
                .filter(|power| asked(power) == Some(&1))?;
            hero.train(system.group_teaching(power)?.id, |training| {
                training.weapons = weapons
            });
        }
        if spec.get(&Trait::Loyalty) == Some(&1) {
            for group in loyalty_groups(system) {
                hero.train(group.id, |training| {
                    training.disciplines = group.ids().collect()
                });
            }
        }
        Some(())
    }

    /// The objects that the spec names, and those that it implies.
    fn give_objects(&self, hero: &mut Hero, spec: &HeroSpec) -> Option<()> {
        let object = |id: &Id| self.adventure.object(*id);
        let is_open = |id: &Id| !spec.contains_key(&Trait::Object(*id));
        let mut objects = chosen(spec, |of| match of {
            Trait::Object(id) => Some(id),
            _ => None,
        });
        hero.selected_weapon = objects
            .iter()
            .rfind(|id| object(id).is_hand_weapon())
            .copied();
        objects.extend(self.undroppable.iter().filter(|id| is_open(id)));

        let pickable = self.limits.play().pickable_objects();
        let picked = objects.iter().filter(|id| pickable.contains(id)).count();
        match (spec.get(&Trait::PickedObject), picked) {
            (_, 2..) | (Some(0), 1) => return None,
            (None, 0) if !self.picks_object => {}
            (None | Some(1), 0) => objects.push(pickable.iter().copied().find(is_open)?),
            _ => {}
        }
        if spec.get(&Trait::WieldsSpecialItem) == Some(&1) {
            hero.selected_weapon = objects
                .iter()
                .find(|id| is_special_weapon(object(id)))
                .copied();
            if hero.selected_weapon.is_none() {
                hero.selected_weapon = Some(self.magic_weapon.filter(is_open)?);
                objects.extend(hero.selected_weapon);
            }
        }
        for counter in self
            .adventure
            .system
            .counters
            .iter()
            .filter(|counter| counter.is_held)
        {
            let has_some = spec.get(&Trait::Counter(counter.id)) > Some(&0);
            if has_some
                && objects
                    .iter()
                    .all(|id| object(id).room_for(counter.id) == 0)
            {
                objects.push(self.limits.holder_of(counter.id).filter(is_open)?);
            }
        }
        objects
            .into_iter()
            .for_each(|id| self.add(&mut hero.gear, id));
        Some(())
    }

    fn fill_containers(&self, gear: &mut Gear, spec: &HeroSpec) -> Option<()> {
        let (system, value) = (&self.adventure.system, |of| spec.get(&of).copied());
        gear.has_backpack = value(Trait::Backpack) != Some(0);
        for counter in &system.counters {
            gear.counts
                .set(counter.id, value(Trait::Counter(counter.id)).unwrap_or(0));
        }
        for container in &system.containers {
            let asked = value(Trait::Contents(container.id));
            let limit = match container.needs {
                Some(needed) if !gear.has(needed) => 0,
                Some(Object::BACKPACK) | None => self
                    .limits
                    .play()
                    .capacity(container.id)
                    .unwrap_or(i32::MAX),
                Some(_) => self.limits.bounds(Trait::Contents(container.id))[1],
            };
            let inside = || {
                system
                    .counters
                    .iter()
                    .filter(|counter| counter.container == Some(container.id))
            };
            let mut counted: i32 = inside().map(|counter| gear.counts.get(counter.id)).sum();
            let listed = gear.list(container.id).len() as i32;
            // An ordinary hero has one of each such counter, and one thing besides.
            for counter in inside().filter(|counter| value(Trait::Counter(counter.id)).is_none()) {
                if listed + counted < asked.unwrap_or(limit) {
                    gear.counts.set(counter.id, 1);
                    counted += 1;
                }
            }
            let held = listed + counted;
            let wanted = asked.unwrap_or((counted + 1).min(limit).max(held));
            if wanted < held || wanted > limit {
                return None;
            }
            let fillers = self.fillers.get(&container.id).into_iter().flatten();
            let spare = fillers
                .filter(|id| value(Trait::Object(**id)).is_none())
                .cycle();
            spare
                .take((wanted - held) as usize)
                .for_each(|id| self.add(gear, *id));
            if asked.is_some_and(|asked| gear.list(container.id).len() as i32 + counted != asked) {
                return None;
            }
        }
        Some(())
    }

    fn fill_purse(&self, coins: &mut Tally, spec: &HeroSpec) -> Option<()> {
        let purse = &self.adventure.system.purse;
        let fits = |coins: &Tally| {
            purse
                .limit
                .is_none_or(|limit| purse.worth(coins) <= limit.into())
        };
        for currency in &purse.currencies {
            let usual = if currency.id == purse.main() {
                ORDINARY_COINS
            } else {
                0
            };
            coins.set(
                currency.id,
                spec.get(&Trait::Coins(currency.id))
                    .copied()
                    .unwrap_or(usual),
            );
        }
        if !spec.contains_key(&Trait::Coins(purse.main())) && !fits(coins) {
            coins.set(purse.main(), 0);
        }
        fits(coins).then_some(())
    }

    fn add(&self, gear: &mut Gear, id: Id) {
        let object = self.adventure.object(id);
        gear.push(object.home(), Item::fresh(id, object));
    }

    /// Between two sections. `None` if there is no such hero.
    pub fn state(&self, spec: &HeroSpec) -> Option<State> {
        let mut hero = self.hero(spec)?;
        let first_weapon = hero
            .gear
            .items()
            .find(|item| self.adventure.object(item.id).is_hand_weapon());
        hero.selected_weapon = hero.selected_weapon.or(first_weapon.map(|item| item.id));
        let mut state = NewGame::default().state(self.adventure, hero);
        state.progress.rules = self.adventure.fingerprint;
        for (of, value) in spec {
            let progress = &mut state.progress;
            match (*of, *value) {
                (Trait::LastRoll, roll @ 0..) => progress.last_roll = Some(roll),
                (Trait::Visited(id), 1) => progress.sections.insert_mut(id, self.record(id, false)),
                (Trait::Traded(id), 1) => progress.sections.insert_mut(id, self.record(id, true)),
                (Trait::Global(id), 1) => progress.global_rules.push(id),
                (Trait::Stored(point, object), 1) => {
                    let gear = Arc::make_mut(&mut progress.restore_points)
                        .entry(point)
                        .or_default();
                    match object {
                        Some(id) => self.add(gear, id),
                        None => {
                            *gear = self.hero(&HeroSpec::from([(Trait::PickedObject, 0)]))?.gear
                        }
                    }
                }
                _ => {}
            }
        }
        Some(state)
    }

    /// What a section remembers of a hero who has been there and left its enemies standing.
    fn record(&self, section: Id, sold_something: bool) -> SectionState {
        let enemies = self
            .adventure
            .outlines
            .get(&section)
            .into_iter()
            .flat_map(|outline| &outline.enemies);
        let combat = |(index, (skill, endurance)): (usize, &(i32, i32))| {
            Combat::new(
                EnemyName::Printed { section, index },
                *skill,
                *endurance,
                AMPLE_ENDURANCE,
            )
        };
        SectionState {
            fingerprint: self
                .adventure
                .rules(section)
                .map_or(0, |rules| rules.fingerprint),
            combats: enemies.enumerate().map(combat).collect(),
            sold_something,
            ..SectionState::default()
        }
    }
}

/// The objects that a container is filled up with. The first is the one that an ordinary hero has.
pub fn fillers(adventure: &Adventure, container: Id) -> Vec<Id> {
    let types = adventure.system.weapon_types();
    let is_plain = |object: &&Object| {
        let does_nothing = object.usage.is_none()
            && (object.combat_skill, object.endurance, object.backpack_slots) == (0, 0, 0)
            && object.holds.is_none()
            && !object.is_meal;
        let is_one_slot = ![Object::BACKPACK, Object::MONEY].contains(&object.id)
            && !object.is_counted
            && object.bulk == Object::SLOT
            && object.takes_place_of.is_none()
            && !object.stacks;
        let suits = match container {
            Container::WEAPONS => {
                object.is_hand_weapon() && (types.is_empty() || types.contains(&object.id))
            }
            Container::BACKPACK | Container::SPECIAL => !object.is_weapon(),
            _ => true,
        };
        does_nothing
            && is_one_slot
            && suits
            && object.droppable
            && object.incompatible_with.is_empty()
    };
    let objects = adventure.objects.by_id.values();
    let plain = objects
        .filter(|object| object.home() == container)
        .filter(is_plain);
    plain.map(|object| object.id).take(MOST_FILLERS).collect()
}

fn is_special_weapon(object: &Object) -> bool {
    object.kind == ObjectKind::Special && object.is_hand_weapon()
}

/// The ids of the traits of one sort that the hero has.
fn chosen(spec: &HeroSpec, id_of: fn(Trait) -> Option<Id>) -> Vec<Id> {
    let held = spec.iter().filter(|(_, value)| **value > 0);
    held.filter_map(|(of, _)| id_of(*of)).collect()
}
