//! From a sketch to a hero at a section's door.

use std::sync::Arc;

use lorestone_book::Id;
use lorestone_engine::rules::{Currency, Object, ObjectKind, Series};
use lorestone_engine::*;

use super::traits::{Sketch, Trait, count_of};

const ORDINARY_CROWNS: i32 = 10;
/// Enough to see out a long fight.
const CHAMPION_ENDURANCE: i32 = 60;

pub struct Casting<'a> {
    adventure: &'a Adventure,
    /// Objects that do nothing but take a slot, by kind.
    plain: [Vec<Id>; 3],
    magic_weapon: Option<Id>,
    /// What the front matter gives to everyone, and nobody can drop.
    burdens: Vec<Id>,
}

impl<'a> Casting<'a> {
    pub fn new(adventure: &'a Adventure, burdens: Vec<Id>) -> Self {
        let objects = || adventure.objects.by_id.values();
        let is_plain = |object: &&Object| {
            let does_nothing =
                object.usage.is_none() && object.combat_skill == 0 && object.endurance == 0;
            let is_counter = Trait::of_object(object.id) != Trait::Object(object.id)
                || ids::quiver_capacity(object.id) > 0;
            let is_odd = object.is_meal
                || object.is_arrow
                || object.is_weapon()
                || object.backpack_slots != 0
                || object.id == ids::FIRESEED;
            does_nothing
                && !is_counter
                && !is_odd
                && object.droppable
                && object.bulk == Object::SLOT
                && object.incompatible_with.is_empty()
        };
        let plain = |kind| {
            objects()
                .filter(is_plain)
                .filter(|object| object.kind == kind)
                .map(|object| object.id)
                .take(24)
                .collect()
        };
        let sword_first = [Id::of("sword")]
            .into_iter()
            .chain(ids::BASE_WEAPONS.into_iter().filter(|id| *id != "sword"));
        let is_magic_weapon = |object: &&Object| {
            object.kind == ObjectKind::Special && object.is_hand_weapon() && object.combat_skill > 0
        };
        Self {
            adventure,
            burdens,
            plain: [
                sword_first
                    .filter(|id| adventure.object(*id).is_hand_weapon())
                    .collect(),
                plain(ObjectKind::Backpack),
                plain(ObjectKind::Special),
            ],
            magic_weapon: objects()
                .filter(is_magic_weapon)
                .find(|object| object.droppable)
                .map(|object| object.id),
        }
    }

    /// `None` if the sketch contradicts itself or the game's limits.
    pub fn hero(&self, sketch: &Sketch) -> Option<Hero> {
        let (skill, endurance) = self.adventure.series.base_scores();
        let mut hero = Hero {
            combat_skill: sketch
                .get(&Trait::CombatSkill)
                .copied()
                .unwrap_or(skill + 9),
            base_endurance: sketch
                .get(&Trait::CombatSkill)
                .map_or(endurance + 9, |_| CHAMPION_ENDURANCE),
            tags: Arc::new(chosen(sketch, |of| matches!(of, Trait::Tag(_))).collect()),
            ..Hero::blank()
        };
        hero.endurance = sketch
            .get(&Trait::Endurance)
            .copied()
            .unwrap_or(hero.base_endurance);
        hero.base_endurance = hero.base_endurance.max(hero.endurance);
        self.train(&mut hero, sketch)?;
        self.equip(&mut hero, sketch)?;
        Some(hero)
    }

    fn train(&self, hero: &mut Hero, sketch: &Sketch) -> Option<()> {
        let series = self.adventure.series;
        let weapons: Vec<Id> = chosen(sketch, |of| matches!(of, Trait::SkilledWith(_))).collect();
        let mut held: Vec<Id> = chosen(sketch, |of| matches!(of, Trait::Discipline(_))).collect();
        if !weapons.is_empty() && !held.contains(&series.weapon_discipline()) {
            return None;
        }
        let (least, most) = Trait::Level.bounds(self.adventure);
        let level = sketch
            .get(&Trait::Level)
            .copied()
            .unwrap_or(least.max(held.len() as i32).min(most));
        let spare = series
            .disciplines()
            .iter()
            .rev()
            .filter(|id| !sketch.contains_key(&Trait::Discipline(**id)));
        held.extend(spare.take((level as usize).checked_sub(held.len())?));
        if held.len() != level as usize {
            return None;
        }
        *hero.training_in_mut(series) = Training {
            disciplines: held,
            weapons,
            disabled: Vec::new(),
        };
        if sketch.get(&Trait::Loyalty) == Some(&1) {
            for earlier in Series::ALL.into_iter().filter(|earlier| *earlier < series) {
                hero.training_in_mut(earlier).disciplines = earlier.disciplines().to_vec();
            }
        }
        Some(())
    }

    fn equip(&self, hero: &mut Hero, sketch: &Sketch) -> Option<()> {
        let value = |of| sketch.get(&of).copied();
        let mut objects: Vec<Id> = chosen(sketch, |of| matches!(of, Trait::Object(_))).collect();
        hero.selected_weapon = objects
            .iter()
            .rfind(|id| self.adventure.object(**id).is_hand_weapon())
            .copied();
        let is_open = |id: &Id| value(Trait::Object(*id)).is_none();
        objects.extend(self.burdens.iter().filter(|id| is_open(id)));
        let kai_weapons = objects
            .iter()
            .filter(|id| ids::KAI_WEAPONS.contains(id))
            .count();
        let has_kai_weapons = self.adventure.objects.find(ids::KAI_WEAPONS[0]).is_some();
        let is_usual = self.adventure.series == Series::NewOrder && has_kai_weapons;
        match (
            value(Trait::KaiWeapon).unwrap_or(is_usual.into()),
            kai_weapons,
        ) {
            (_, 2..) => return None,
            (0, 1) if value(Trait::KaiWeapon).is_some() => return None,
            (1, 0) => objects.push(ids::KAI_WEAPONS.into_iter().find(is_open)?),
            _ => {}
        }
        if value(Trait::WieldsSpecialItem) == Some(1) {
            let is_special = |id: &&Id| {
                self.adventure.object(**id).kind == ObjectKind::Special
                    && self.adventure.object(**id).is_hand_weapon()
            };
            hero.selected_weapon = objects.iter().find(is_special).copied();
            if hero.selected_weapon.is_none() {
                hero.selected_weapon = Some(self.magic_weapon.filter(is_open)?);
                objects.extend(hero.selected_weapon);
            }
        }
        let gear = &mut hero.gear;
        gear.arrows = value(Trait::Arrows).unwrap_or(0);
        if gear.arrows > 0 && objects.iter().all(|id| ids::quiver_capacity(*id) == 0) {
            objects.push(Some(Id::of("quiver")).filter(is_open)?);
        }
        for id in objects {
            gear.list_mut(self.adventure.object(id).kind)
                .push(self.item(id));
        }

        gear.has_backpack = value(Trait::Backpack) != Some(0);
        let slots = if gear.has_backpack {
            self.adventure.series.backpack_slots()
        } else {
            0
        };
        let room = value(Trait::BackpackItems).unwrap_or(slots) - gear.backpack.len() as i32;
        gear.meals = value(Trait::Meals).unwrap_or(room.clamp(0, 1));
        let limits = [
            Play::WEAPON_LIMIT as i32,
            slots,
            self.adventure.special_item_limit().unwrap_or(99),
        ];
        let kinds = [
            ObjectKind::Weapon,
            ObjectKind::Backpack,
            ObjectKind::Special,
        ];
        for ((kind, limit), plain) in kinds.into_iter().zip(limits).zip(&self.plain) {
            let meals = if kind == ObjectKind::Backpack {
                gear.meals
            } else {
                0
            };
            let held = gear.list(kind).len() as i32 + meals;
            let wanted = value(count_of(kind)).unwrap_or((meals + 1).min(limit).max(held));
            if wanted < held || wanted > limit {
                return None;
            }
            let spare = plain.iter().filter(|id| is_open(id)).cycle();
            gear.list_mut(kind).extend(
                spare
                    .take((wanted - held) as usize)
                    .map(|id| self.item(*id)),
            );
        }

        gear.purse.set(Currency::Crown, ORDINARY_CROWNS);
        for (of, coins) in sketch {
            if let Trait::Coins(currency) = of {
                gear.purse.set(*currency, *coins);
            }
        }
        if value(Trait::Coins(Currency::Crown)).is_none() && gear.purse.worth_in_crowns() > 50.0 {
            gear.purse.set(Currency::Crown, 0);
        }
        (gear.purse.worth_in_crowns() <= 50.0).then_some(())
    }

    fn item(&self, id: Id) -> Item {
        Item::fresh(id, self.adventure.object(id))
    }

    /// The step of entering `section`, or `None` if there is no such hero.
    pub fn enter(&self, sketch: &Sketch, section: Id) -> Option<Result<Step, Refusal>> {
        let mut hero = self.hero(sketch)?;
        let first_weapon = hero
            .gear
            .items()
            .find(|item| self.adventure.object(item.id).is_hand_weapon());
        hero.selected_weapon = hero.selected_weapon.or(first_weapon.map(|item| item.id));
        let mut state = NewGame::default().state(self.adventure, hero);
        state.progress.rules = self.adventure.fingerprint;
        for (of, value) in sketch {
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
                        Some(id) => gear
                            .list_mut(self.adventure.object(id).kind)
                            .push(self.item(id)),
                        None => *gear = self.hero(&Sketch::from([(Trait::KaiWeapon, 0)]))?.gear,
                    }
                }
                _ => {}
            }
        }
        let die = sketch
            .get(&Trait::Die)
            .map_or(Luck::Seeded, |digit| Luck::Always(*digit as u8));
        Some(Play::new(self.adventure, &state).apply(&Command::Force { to: section }, die))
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
                CHAMPION_ENDURANCE,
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

/// The ids of the traits of one sort that the hero has.
fn chosen(sketch: &Sketch, sort: fn(Trait) -> bool) -> impl Iterator<Item = Id> {
    let held = sketch
        .iter()
        .filter(move |(of, value)| **value > 0 && sort(**of));
    held.filter_map(|(of, _)| match *of {
        Trait::Discipline(id) | Trait::SkilledWith(id) | Trait::Object(id) | Trait::Tag(id) => {
            Some(id)
        }
        _ => None,
    })
}
