//! What stays the same while a requirement is met: the loadout and the facts about the room.

use std::collections::{BTreeMap, BTreeSet};

use lorestone_diagnostics::Diagnostic;
use serde_json::Value;

use super::data::catalog::{Catalog, Meaning};
use super::data::room::Colour;
use super::json::Json;
use super::limits::MAX_AMOUNT;
use super::skill::Skill;
use super::state::{Amounts, FULL_SHINECHARGE, NodeId, Obstacles, Resource, State};

pub const KEYS: [&str; 22] = [
    "items",
    "flags",
    "tech",
    "notables",
    "maxEnergy",
    "maxReserve",
    "maxMissiles",
    "maxSupers",
    "maxPowerBombs",
    "energy",
    "reserve",
    "missiles",
    "supers",
    "powerBombs",
    "flashSuit",
    "blueSuit",
    "shinechargeFrames",
    "heated",
    "obstaclesCleared",
    "lockedDoors",
    "itemsCollectedAt",
    "resetNodes",
];

#[derive(Clone, Debug)]
pub enum LockedDoors {
    /// Each with the colour that was given, if one was.
    Listed(BTreeMap<NodeId, Option<Colour>>),
    /// Every door that takes ammo to open in the original game.
    Vanilla,
    /// Those, and the `locks` of each node.
    VanillaWithLocks,
}

#[derive(Clone, Debug)]
pub struct Situation {
    pub upgrades: Vec<bool>,
    pub flags: Vec<bool>,
    pub techs: Vec<bool>,
    /// `None` enables all.
    pub notables: Option<BTreeSet<String>>,
    pub capacity: Amounts,
    pub heated: bool,
    pub is_journey: bool,
    pub locked_doors: LockedDoors,
    pub items_collected: BTreeSet<NodeId>,
    pub reset_nodes: BTreeSet<NodeId>,
    pub start: State,
    /// What the user should know about how the state was read.
    pub notes: BTreeSet<String>,
}

impl Situation {
    pub fn empty(catalog: &Catalog) -> Self {
        Self {
            upgrades: vec![false; catalog.upgrades.len()],
            flags: vec![false; catalog.flags.len()],
            techs: vec![false; catalog.techs.len()],
            notables: Some(BTreeSet::new()),
            capacity: Amounts::STARTING_CAPACITY,
            heated: false,
            is_journey: false,
            locked_doors: LockedDoors::Listed(BTreeMap::new()),
            items_collected: BTreeSet::new(),
            reset_nodes: BTreeSet::new(),
            start: State {
                held: Amounts::STARTING_CAPACITY,
                ..State::default()
            },
            notes: BTreeSet::new(),
        }
    }

    pub fn read(
        json: Option<Json<'_>>,
        catalog: &Catalog,
        obstacles: &mut Obstacles,
    ) -> Result<Self, Diagnostic> {
        let mut situation = Self::empty(catalog);
        if let Some(json) = json {
            json.allow_keys(&KEYS)?;
            situation.read_resources(json)?;
            situation.read_loadout(json, catalog)?;
            situation.read_room(json, obstacles)?;
        }
        if let Some(skill) = catalog.settings.skill {
            situation.learn(skill, catalog);
        }
        Ok(situation)
    }

    /// The index into a table of damage by suits: none, Varia, Gravity, both.
    pub fn suits(&self, catalog: &Catalog) -> usize {
        let wears = |suit| match catalog.meaning(suit) {
            Some(Meaning::Upgrade(index)) => self.upgrades[index],
            meaning => meaning == Some(Meaning::AlwaysHeld),
        };
        usize::from(wears("Varia")) + 2 * usize::from(wears("Gravity"))
    }

    fn learn(&mut self, skill: Skill, catalog: &Catalog) {
        for name in skill.techs() {
            if let Some(Meaning::Tech { index, .. }) = catalog.meaning(name) {
                self.techs[index] = true;
            }
        }
        if skill == Skill::Expert {
            self.techs.fill(true);
            self.notables = None;
        }
    }

    fn read_resources(&mut self, json: Json<'_>) -> Result<(), Diagnostic> {
        for resource in Resource::ALL {
            let least = u32::from(resource == Resource::Energy);
            let amount = |json: Json<'_>| json.whole_between(least, MAX_AMOUNT);
            let (held, capacity) = resource.keys();
            self.capacity[resource] = json.get_or(capacity, self.capacity[resource], amount)?;
            self.start.held[resource] = json.get_or(held, self.capacity[resource], amount)?;
        }
        self.start.flash_suit = json.get_or("flashSuit", false, |json| json.boolean())?;
        self.start.blue_suit = json.get_or("blueSuit", false, |json| json.boolean())?;
        self.start.shinecharge = json.get_or("shinechargeFrames", 0, |json| {
            Ok(json.whole_between(0, FULL_SHINECHARGE.into())? as u8)
        })?;
        Ok(())
    }

    fn read_loadout(&mut self, json: Json<'_>, catalog: &Catalog) -> Result<(), Diagnostic> {
        let lists = [
            ("items", "item", &catalog.upgrades, &mut self.upgrades),
            ("flags", "flag", &catalog.flags, &mut self.flags),
            ("tech", "tech", &catalog.techs, &mut self.techs),
        ];
        for (key, kind, known, held) in lists {
            let Some(list) = json.get(key) else { continue };
            if list.is_word("all") {
                held.fill(true);
                continue;
            }
            let names = list.items();
            for entry in names.map_err(|_| list.expected("an array of names or \"all\""))? {
                let name = entry.name()?;
                match (kind, catalog.meaning(name)) {
                    ("item", Some(Meaning::Upgrade(index)))
                    | ("flag", Some(Meaning::Flag(index)))
                    | ("tech", Some(Meaning::Tech { index, .. })) => held[index] = true,
                    ("item", Some(Meaning::AlwaysHeld)) => {}
                    ("item", Some(Meaning::Expansion(resource))) => {
                        if self.capacity[resource] <= Amounts::STARTING_CAPACITY[resource] {
                            let key = resource.keys().1;
                            let note = format!("`{name}` is not held: raise `{key}` to hold it");
                            self.notes.insert(note);
                        }
                    }
                    _ => return Err(entry.place.unknown(kind, name, known.iter().map(|n| &**n))),
                }
            }
        }
        if let Some(list) = json.get("notables") {
            self.notables = if list.is_word("all") {
                None
            } else {
                let names = list.each(|name| Ok(name.name()?.to_owned()))?;
                Some(names.into_iter().collect())
            };
        }
        Ok(())
    }

    fn read_room(&mut self, json: Json<'_>, obstacles: &mut Obstacles) -> Result<(), Diagnostic> {
        self.heated = json.get_or("heated", false, |json| json.boolean())?;
        if let Some(cleared) = json.get("obstaclesCleared") {
            for id in cleared.items()? {
                self.start.obstacles |= obstacles.bit(id)?;
            }
        }
        if let Some(doors) = json.get("lockedDoors") {
            self.locked_doors = locked_doors(doors)?;
        }
        self.items_collected = json.get_or("itemsCollectedAt", BTreeSet::new(), nodes)?;
        self.reset_nodes = json.get_or("resetNodes", BTreeSet::new(), nodes)?;
        Ok(())
    }
}

fn nodes(json: Json<'_>) -> Result<BTreeSet<NodeId>, Diagnostic> {
    json.items()?.map(|node| node.whole()).collect()
}

fn locked_doors(json: Json<'_>) -> Result<LockedDoors, Diagnostic> {
    if json.is_word("vanilla") {
        return Ok(LockedDoors::Vanilla);
    }
    if json.value.is_array() {
        let doors = nodes(json)?.into_iter().map(|node| (node, None));
        return Ok(LockedDoors::Listed(doors.collect()));
    }
    let wrong = |_| json.expected("an array of nodes, colours by node, or \"vanilla\"");
    let doors = json.entries().map_err(wrong)?.map(|(node, colour)| {
        let node = node.trim().parse();
        let node = node.map_err(|_| colour.place.error("the key is not a node id"))?;
        Ok((node, Some(colour.choice(&Colour::NAMES)?)))
    });
    Ok(LockedDoors::Listed(
        doors.collect::<Result<_, Diagnostic>>()?,
    ))
}

/// The state with every item, tech and notable, and the greatest capacities.
pub fn full_loadout() -> Value {
    let lists = ["items", "tech", "notables"].map(|key| (key, Value::from("all")));
    let capacities = Resource::ALL.map(|it| (it.keys().1, Amounts::GREATEST_CAPACITY[it].into()));
    lists.into_iter().chain(capacities).collect()
}
