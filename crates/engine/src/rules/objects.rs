//! What objects.xml says of each object.

use indexmap::IndexMap;
use lorestone_book::Id;
use lorestone_diagnostics::Diagnostic;

use super::RuleText;
use crate::system::{Container, System};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Objects {
    pub file: String,
    /// In the order of the file, whatever the hashes. Every command looks up dozens of objects.
    pub by_id: IndexMap<Id, Object, foldhash::fast::RandomState>,
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ObjectKind {
    Weapon,
    Backpack,
    Special,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    pub id: Id,
    pub kind: ObjectKind,
    pub line: u32,
    /// The base weapons that it counts as; empty if it is no weapon.
    pub weapon_types: Vec<Id>,
    /// Room taken, in hundredths of a slot.
    pub bulk: i32,
    pub doses: i32,
    pub is_meal: bool,
    /// Where it may be carried, by preference, if not where its kind goes.
    pub containers: Vec<Id>,
    /// A counter, and how many of it this object has room for.
    pub holds: Option<(Id, i32)>,
    /// A counter, of which it takes the room of one.
    pub takes_place_of: Option<Id>,
    /// Any number are one entry on the chart.
    pub stacks: bool,
    /// The section that it opens, as a map does.
    pub shows: Option<Id>,
    /// These three follow from the system: it is a counter; it lies in piles; it shoots.
    pub is_counted: bool,
    pub is_pile: bool,
    pub is_missile: bool,
    pub droppable: bool,
    pub incompatible_with: Vec<Id>,
    /// Whether a master can set it alight.
    pub can_burn: bool,
    pub combat_skill: i32,
    pub endurance: i32,
    pub enemy_combat_skill: i32,
    pub backpack_slots: i32,
    pub usage: Option<Usage>,
    pub name: Option<RuleText>,
    pub description: Option<RuleText>,
    pub extra_description: Option<RuleText>,
    /// File names, each with a book that holds it.
    pub pictures: Vec<(u8, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Usage {
    pub effect: UsageEffect,
    /// A healing dose that may still be taken before a combat's first round.
    pub before_combat: bool,
    pub with_meal: bool,
    pub with_potion: bool,
    /// What is left in the hero's hands, such as an empty vial.
    pub leaves: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UsageEffect {
    Endurance(i32),
    CombatSkill(i32),
    Score(Id, i32),
    /// The engine knows it by its id.
    Special,
}

static UNKNOWN: Object = Object::plain(Id::of(""), ObjectKind::Backpack);

impl Objects {
    /// With the system's own objects beneath them, and all that the system says of each.
    pub(crate) fn under(mut self, system: &System) -> Self {
        for (id, basic) in &system.objects.by_id {
            let object = self.by_id.entry(*id).or_insert_with(|| basic.clone());
            object.holds = object.holds.or(basic.holds);
            object.shows = object.shows.or(basic.shows);
            object.stacks |= basic.stacks;
        }
        for (id, object) in &mut self.by_id {
            let counter = system.counter(*id);
            object.is_counted = counter.is_some();
            object.is_pile =
                *id == Object::MONEY || counter.is_some_and(|counter| counter.container.is_none());
            let mut missiles = system.combat.missiles.iter();
            object.is_missile =
                missiles.any(|missile| object.weapon_types.contains(&missile.weapon_type));
        }
        self
    }

    pub fn find(&self, id: Id) -> Option<&Object> {
        self.by_id.get(&id)
    }

    /// An id that the file lacks counts as a plain Backpack Item, so that nothing is ever lost.
    pub fn object(&self, id: Id) -> &Object {
        self.find(id).unwrap_or(&UNKNOWN)
    }
}

impl ObjectKind {
    pub fn container(self) -> Id {
        match self {
            Self::Weapon => Container::WEAPONS,
            Self::Backpack => Container::BACKPACK,
            Self::Special => Container::SPECIAL,
        }
    }
}

impl Object {
    /// The `bulk` of an object that takes one slot.
    pub const SLOT: i32 = 100;
    /// These two stand for the coins and for the Backpack itself, and are never listed.
    pub const MONEY: Id = Id::of("money");
    pub const BACKPACK: Id = Id::of("backpack");

    pub const fn plain(id: Id, kind: ObjectKind) -> Self {
        Self {
            id,
            kind,
            line: 0,
            weapon_types: Vec::new(),
            bulk: Self::SLOT,
            doses: 1,
            is_meal: false,
            containers: Vec::new(),
            holds: None,
            takes_place_of: None,
            stacks: false,
            shows: None,
            is_counted: false,
            is_pile: false,
            is_missile: false,
            droppable: true,
            incompatible_with: Vec::new(),
            can_burn: true,
            combat_skill: 0,
            endurance: 0,
            enemy_combat_skill: 0,
            backpack_slots: 0,
            usage: None,
            name: None,
            description: None,
            extra_description: None,
            pictures: Vec::new(),
        }
    }

    pub fn is_weapon(&self) -> bool {
        !self.weapon_types.is_empty()
    }

    /// The container that its kind goes in, or the last that it names.
    pub fn home(&self) -> Id {
        self.containers
            .last()
            .copied()
            .unwrap_or(self.kind.container())
    }

    pub fn places(&self) -> impl Iterator<Item = Id> {
        let own = self.containers.iter().copied();
        own.chain(self.containers.is_empty().then_some(self.kind.container()))
    }

    pub fn room_for(&self, counter: Id) -> i32 {
        self.holds
            .filter(|(held, _)| *held == counter)
            .map_or(0, |(_, room)| room)
    }

    pub fn is_hand_weapon(&self) -> bool {
        self.is_weapon() && !self.is_missile
    }

    /// Whether `names` holds its id or one of its weapon types.
    pub fn is_among(&self, names: &[Id]) -> bool {
        names
            .iter()
            .any(|name| *name == self.id || self.weapon_types.contains(name))
    }

    /// Whether `names` holds its id, or every type of weapon that it can be used as.
    pub fn is_barred_by(&self, names: &[Id]) -> bool {
        let types = &self.weapon_types;
        names.contains(&self.id) || (!types.is_empty() && types.iter().all(|it| names.contains(it)))
    }

    /// The picture from the latest book not after `book`, else from the earliest.
    pub fn picture(&self, book: u8) -> Option<&(u8, String)> {
        let earlier = self.pictures.iter().filter(|(from, _)| *from <= book);
        earlier.max().or_else(|| self.pictures.iter().min())
    }
}
