//! A hero between two sections as a row of numbers, and back.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use lorestone_book::Id;
use lorestone_engine::rules::{Object, UsageEffect};
use lorestone_engine::{
    Adventure, Detail, Gear, Hero, Item, Play, Progress, SectionState, State, Visit,
};

use super::feature::{Feature, Good, Row, small};

const UNARMED: i32 = -1;
/// Keeps a last roll of 0 or less apart from none.
const ROLL_OFFSET: i32 = 1000;

pub struct Columns {
    pub features: Vec<Feature>,
    /// The least that each can hold.
    pub floors: Row,
    /// Objects that are alike lead to one column.
    by_feature: HashMap<Feature, usize>,
    /// Objects that do nothing, and that no rule names.
    junk: Vec<Id>,
    /// Holds what no column does: the book, the options and the hero's training.
    blank: State,
    records: Mutex<IndexMap<u64, SectionState, RandomState>>,
}

impl Columns {
    /// `named` holds the objects and types of weapon that some rule knows by name.
    pub fn new(play: Play<'_>, all: BTreeSet<Feature>, named: &[Id]) -> Self {
        let objects = all.iter().filter_map(|feature| match feature {
            Feature::Carried(Good::Object(id)) => Some(*id),
            _ => None,
        });
        let is_idle = |kind: Object| {
            kind.usage.is_none()
                && !kind.is_weapon()
                && !kind.is_meal
                && kind.holds.is_none()
                && (kind.endurance, kind.backpack_slots, kind.enemy_combat_skill) == (0, 0, 0)
        };
        let junk = objects
            .filter(|id| kind_of(play.object(*id), named).is_some_and(is_idle))
            .collect();
        let mut kinds: Vec<(Id, Object, Option<Id>)> = Vec::new();
        let mut first_alike = |good| {
            let Good::Object(id) = good else {
                return good;
            };
            let Some(kind) = kind_of(play.object(id), named) else {
                return good;
            };
            let skill = play.skill_with(play.object(id)).map(|skill| skill.group);
            let known = kinds
                .iter()
                .find(|(_, other, its)| (other, *its) == (&kind, skill));
            let first = known.map(|(first, ..)| *first);
            kinds.extend(first.is_none().then_some((id, kind, skill)));
            Good::Object(first.unwrap_or(id))
        };
        let (mut features, mut by_feature) = (Vec::new(), HashMap::default());
        for feature in all {
            let first = match feature {
                Feature::Carried(good) => Feature::Carried(first_alike(good)),
                Feature::Stored(point, good) => Feature::Stored(point, first_alike(good)),
                _ => feature,
            };
            let column = *by_feature.entry(first).or_insert_with(|| {
                features.push(first);
                features.len() - 1
            });
            by_feature.insert(feature, column);
        }
        let mut hero = Hero {
            training: play.hero().training.clone(),
            ..Hero::default()
        };
        for group in play.system().taught() {
            let has_column = |id: &Id| by_feature.contains_key(&Feature::Disabled(*id));
            hero.train(group.id, |training| {
                training.disabled.retain(|id| !has_column(id))
            });
        }
        let progress = Progress {
            rules: play.adventure.fingerprint,
            ..Progress::default()
        };
        Self {
            floors: features.iter().map(|feature| feature.least()).collect(),
            blank: State {
                hero,
                progress,
                visit: Visit::default(),
                ..play.state.clone()
            },
            records: Mutex::default(),
            junk,
            features,
            by_feature,
        }
    }

    pub fn column(&self, feature: Feature) -> Option<usize> {
        self.by_feature.get(&feature).copied()
    }

    pub fn is_junk(&self, id: Id) -> bool {
        self.junk.contains(&id)
    }

    /// Whether rows can stand for the heroes of this game.
    pub fn suit(&self, play: Play<'_>) -> bool {
        let (own, other) = (&self.blank, play.state);
        let learnt = |hero: &Hero| -> BTreeSet<(Id, Id)> {
            let groups = hero.training.iter();
            groups
                .flat_map(|(group, it)| {
                    it.disciplines
                        .iter()
                        .chain(&it.weapons)
                        .map(|id| (*group, *id))
                })
                .collect()
        };
        (own.book, own.edition, own.options) == (other.book, other.edition, other.options)
            && own.progress.rules == play.adventure.fingerprint
            && (own.hero.training == other.hero.training
                || learnt(&own.hero) == learnt(&other.hero))
    }

    /// The numbers in some of the columns. `detail` says what counts of a section's record, or
    /// that none of it does.
    pub fn read<'d>(
        &self,
        play: Play<'_>,
        columns: &[usize],
        detail: impl Fn(usize, Id) -> Option<&'d Detail>,
    ) -> Row {
        let (hero, progress) = (play.hero(), &play.state.progress);
        let mut doses = vec![0_i32; self.features.len()];
        let mut count = |gear: &Gear, feature: &dyn Fn(Good) -> Feature| {
            for item in gear.items() {
                if let Some(at) = self.column(feature(Good::Object(item.id))) {
                    doses[at] = doses[at].saturating_add(item.count);
                }
            }
        };
        count(&hero.gear, &Feature::Carried);
        for (point, gear) in progress.restore_points.iter() {
            count(gear, &|good| Feature::Stored(*point, good));
        }
        let amount = |gear: &Gear, good, at: usize| match good {
            Good::Backpack => gear.has_backpack.into(),
            Good::Count(id) => gear.counts.get(id),
            Good::Coins(id) => gear.purse.get(id),
            Good::Object(_) => doses[at],
            Good::Wear(id) => gear
                .copy_of(id, 0)
                .map_or(0, |item| i32::from(item.marked) - 2 * item.damage),
        };
        let label = |id: Option<Id>| {
            id.and_then(|id| self.column(Feature::object(id)))
                .map_or(0, |at| at as i32 + 1)
        };
        let value = |at: usize| match self.features[at] {
            Feature::CombatSkill => hero.combat_skill,
            Feature::BaseEndurance => hero.base_endurance,
            Feature::Excess => (hero.endurance - play.max_endurance()).max(0),
            Feature::ArmourDebt => hero.armour_debt,
            Feature::HuntingBarred => progress.hunting_barred.into(),
            Feature::Score(id) => hero.scores.get(id),
            Feature::Disabled(id) => play.training().disabled.contains(&id).into(),
            Feature::Carried(good) => amount(&hero.gear, good, at),
            Feature::Stored(point, good) => progress
                .restore_points
                .get(&point)
                .map_or(0, |gear| amount(gear, good, at)),
            Feature::Wielded if hero.fights_unarmed => UNARMED,
            Feature::Wielded => label(hero.selected_weapon),
            Feature::Ready => label(play.missile().map(|item| item.id)),
            Feature::LastRoll => progress
                .last_roll
                .map_or(0, |total| total.saturating_add(ROLL_OFFSET)),
            Feature::Tag(id) => hero.tags.contains(&id).into(),
            Feature::Global(id) => progress.global_rules.contains(&id).into(),
            Feature::Visited(id) => play.record_of(id).is_some().into(),
            Feature::Record(id) => {
                let counted = play.record_of(id).zip(detail(at, id));
                counted.map_or(0, |(record, detail)| self.number(id, record, detail))
            }
        };
        columns
            .iter()
            .map(|at| small(value(*at)) * self.sign(*at))
            .collect()
    }

    /// A hero about to enter a section, with all the ENDURANCE that he can have.
    pub fn write(&self, adventure: &Adventure, columns: &[usize], values: &[i16]) -> State {
        let (mut state, mut excess) = (self.blank.clone(), 0);
        let labelled = |label: i32| match self.features.get(label as usize - 1) {
            Some(Feature::Carried(Good::Object(id))) => Some(*id),
            _ => None,
        };
        for (&at, value) in columns.iter().zip(values).filter(|(_, value)| **value != 0) {
            let (value, hero, progress) = (
                i32::from(value * self.sign(at)),
                &mut state.hero,
                &mut state.progress,
            );
            match self.features[at] {
                Feature::CombatSkill => hero.combat_skill = value,
                Feature::BaseEndurance => hero.base_endurance = value,
                Feature::Excess => excess = value,
                Feature::ArmourDebt => hero.armour_debt = value,
                Feature::HuntingBarred => progress.hunting_barred = true,
                Feature::Score(id) => hero.scores.set(id, value),
                Feature::Disabled(id) => {
                    let group = adventure.system.group_teaching(id).map(|group| group.id);
                    hero.train(group.unwrap_or_default(), |training| {
                        training.disabled.push(id)
                    });
                }
                Feature::Carried(good) => pack(adventure, &self.blank, &mut hero.gear, good, value),
                Feature::Stored(point, good) => {
                    let gear = Arc::make_mut(&mut progress.restore_points)
                        .entry(point)
                        .or_default();
                    pack(adventure, &self.blank, gear, good, value);
                }
                Feature::Wielded if value == UNARMED => hero.fights_unarmed = true,
                Feature::Wielded => hero.selected_weapon = labelled(value),
                Feature::Ready => hero.selected_missile = labelled(value),
                Feature::LastRoll => progress.last_roll = Some(value - ROLL_OFFSET),
                Feature::Tag(id) => _ = Arc::make_mut(&mut hero.tags).insert(id),
                Feature::Global(id) => progress.global_rules.push(id),
                Feature::Visited(id) => {
                    let fingerprint = adventure.rules(id).map_or(0, |rules| rules.fingerprint);
                    progress.sections.insert_mut(
                        id,
                        SectionState {
                            fingerprint,
                            ..SectionState::default()
                        },
                    );
                }
                Feature::Record(id) => {
                    let records = self.records.lock().unwrap_or_else(PoisonError::into_inner);
                    progress
                        .sections
                        .insert_mut(id, records[value as usize - 1].clone());
                }
            }
        }
        let play = Play::new(adventure, &state);
        let weapons = play.carried().filter(|(_, object)| object.is_hand_weapon());
        let best = weapons.max_by_key(|(item, object)| {
            (
                Some(item.id) == play.hero().selected_weapon,
                object.combat_skill,
            )
        });
        let (weapon, most) = (best.map(|(item, _)| item.id), play.max_endurance());
        state.hero.selected_missile = play.missile().map(|item| item.id);
        (state.hero.selected_weapon, state.hero.endurance) =
            (weapon, most.saturating_add(excess).max(1));
        state
    }

    fn sign(&self, column: usize) -> i16 {
        if self.features[column].is_burden() {
            -1
        } else {
            1
        }
    }

    /// From 1.
    fn number(&self, section: Id, record: &SectionState, detail: &Detail) -> i32 {
        let key = record.key(detail) ^ u64::from(section.section_number().unwrap_or(0));
        let mut records = self.records.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = records.entry(key);
        let number = entry.index() as i32 + 1;
        entry.or_insert_with(|| record.clone());
        number
    }
}

/// An object without what tells it from others that do the same. `None` if it is one of a kind.
fn kind_of(object: &Object, named: &[Id]) -> Option<Object> {
    let only_heals = object
        .usage
        .is_none_or(|usage| matches!(usage.effect, UsageEffect::Endurance(_)));
    let is_plain =
        only_heals && object.combat_skill == 0 && !object.is_missile && !object.is_among(named);
    is_plain.then(|| Object {
        id: Id::default(),
        line: 0,
        weapon_types: Vec::from_iter(object.is_weapon().then(Id::default)),
        name: None,
        description: None,
        extra_description: None,
        pictures: Vec::new(),
        ..object.clone()
    })
}

fn pack(adventure: &Adventure, blank: &State, gear: &mut Gear, good: Good, mut amount: i32) {
    match good {
        Good::Backpack => gear.has_backpack = true,
        Good::Count(id) => gear.counts.set(id, amount),
        Good::Coins(id) => gear.purse.set(id, amount),
        Good::Wear(id) => {
            let copies = gear.items_mut().filter(|item| item.id == id);
            copies.for_each(|item| (item.damage, item.marked) = (-(amount / 2), amount % 2 == 1));
        }
        Good::Object(id) => {
            let (object, play) = (adventure.object(id), Play::new(adventure, blank));
            while amount > 0 {
                let count = if object.stacks {
                    amount
                } else {
                    amount.min(object.doses.max(1))
                };
                let has_room = |place: &Id| {
                    play.capacity(*place)
                        .is_none_or(|slots| (gear.list(*place).len() as i32) < slots)
                };
                let place = object
                    .places()
                    .filter(|place| *place != object.home())
                    .find(has_room);
                gear.push(place.unwrap_or(object.home()), Item::new(id, count));
                amount -= count;
            }
        }
    }
}
