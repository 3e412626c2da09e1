//! What objects.xml says of each object.

use indexmap::IndexMap;
use lorestone_book::Id;
use lorestone_diagnostics::Diagnostic;
use serde::{Deserialize, Serialize};

use super::RuleText;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Objects {
    pub file: String,
    /// In the order of the file, whatever the hashes. Every command looks up dozens of objects.
    pub by_id: IndexMap<Id, Object, foldhash::fast::RandomState>,
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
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
    pub is_arrow: bool,
    pub droppable: bool,
    pub incompatible_with: Vec<Id>,
    /// Whether Grand Weaponmastery can set it alight.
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
    pub with_laumspur: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UsageEffect {
    Endurance(i32),
    CombatSkill(i32),
    /// The engine knows it by its id.
    Special,
}

static UNKNOWN: Object = Object::plain(Id::of(""), ObjectKind::Backpack);

impl Objects {
    /// What every Lone Wolf book's equipment pages know, for a book that has no objects file.
    pub fn basic() -> Self {
        let name = "basic-objects.xml";
        lorestone_mechanics::FILES
            .get_file(name)
            .and_then(|file| Self::parse(name, file.contents_utf8()?).ok())
            .unwrap_or_default()
    }

    pub fn find(&self, id: Id) -> Option<&Object> {
        self.by_id.get(&id)
    }

    /// An id that the file lacks counts as a plain Backpack Item, so that nothing is ever lost.
    pub fn object(&self, id: Id) -> &Object {
        self.find(id).unwrap_or(&UNKNOWN)
    }
}

impl Object {
    /// The `bulk` of an object that takes one slot.
    pub const SLOT: i32 = 100;

    pub const fn plain(id: Id, kind: ObjectKind) -> Self {
        Self {
            id,
            kind,
            line: 0,
            weapon_types: Vec::new(),
            bulk: Self::SLOT,
            doses: 1,
            is_meal: false,
            is_arrow: false,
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

    pub fn is_bow(&self) -> bool {
        self.weapon_types.contains(&Id::of("bow"))
    }

    pub fn is_hand_weapon(&self) -> bool {
        self.is_weapon() && !self.is_bow()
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
