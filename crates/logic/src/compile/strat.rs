//! A strat's requirement, with all that its other properties imply.

use std::collections::BTreeMap;

use lorestone_diagnostics::Diagnostic;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::entrance::is_charged;
use super::{Compiled, Compiler};
use crate::data::room::{Key, Passage, Strat, Unlock};
use crate::effect::{Effect, Supply};
use crate::element::{ENDING, Element};
use crate::json::{Json, Name, Place};
use crate::state::{Amounts, NodeId, Resource};

const KEYS: [(&str, &[Key]); 7] = [
    ("missiles", &[Key::Missiles]),
    ("super", &[Key::Super]),
    ("powerbomb", &[Key::PowerBomb]),
    ("ammo", &[Key::Missiles, Key::Super, Key::PowerBomb]),
    ("gray", &[Key::Gray]),
    ("gadoraMissiles", &[Key::EyeMissiles]),
    ("gadoraSuper", &[Key::EyeSuper]),
];

/// The heat frames that it takes to open a door from its own node.
const STANDARD_UNLOCKS: [(Key, u32); 5] = [
    (Key::Missiles, 50),
    (Key::Super, 0),
    (Key::PowerBomb, 110),
    (Key::EyeMissiles, 300),
    (Key::EyeSuper, 100),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bypass {
    No,
    WithTech,
    Free,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StratEntry {
    id: Option<u32>,
    name: Name,
    link: Option<[NodeId; 2]>,
    requires: Value,
    #[serde(default)]
    entrance_condition: BTreeMap<String, Value>,
    #[serde(default)]
    exit_condition: BTreeMap<String, IgnoredAny>,
    unlocks_doors: Option<Value>,
    clears_obstacles: Option<Value>,
    resets_obstacles: Option<Value>,
    sets_flags: Option<Value>,
    collects_items: Option<Value>,
    farm_cycle_drops: Option<Value>,
    bypasses_door_shell: Option<Value>,
    g_mode_regain_mobility: Option<IgnoredAny>,
    #[serde(default)]
    starts_with_shine_charge: bool,
    #[serde(default)]
    ends_with_shine_charge: bool,
    #[serde(default)]
    flash_suit_checked: bool,
    #[serde(default)]
    blue_suit_checked: bool,
}

impl Compiler<'_> {
    /// A lock's strats have no link, and take place `at` its node. A faulty one is reported.
    pub fn strats(
        &mut self,
        entries: Vec<StratEntry>,
        at: Option<NodeId>,
        list: Place<'_>,
    ) -> Vec<Strat> {
        let compile = |(index, entry)| {
            let strat = self.strat(entry, at, list.index(index));
            strat.map_err(|error| self.report(error)).ok()
        };
        entries
            .into_iter()
            .enumerate()
            .filter_map(compile)
            .collect()
    }

    fn strat(
        &mut self,
        entry: StratEntry,
        at: Option<NodeId>,
        place: Place<'_>,
    ) -> Result<Strat, Diagnostic> {
        let link = at.map(|node| [node; 2]).or(entry.link);
        let link = link.ok_or_else(|| place.error("`link` is missing"))?;
        let from = self.node_with_id(link[0], place.key("link"))?;
        let to = self.node_with_id(link[1], place.key("link"))?;
        let entrance = condition(
            &entry.entrance_condition,
            "comeIn",
            place.key("entranceCondition"),
        )?;
        let exit = condition(&entry.exit_condition, "leave", place.key("exitCondition"))?;
        let bypass = match &entry.bypasses_door_shell {
            Some(value) => bypass(place.key("bypassesDoorShell").holding(value))?,
            None => Bypass::No,
        };
        let starts_charged = entry.starts_with_shine_charge || entrance.is_some_and(is_charged);
        let condition = entry.special_entrance(entrance);

        let mut parts = Vec::new();
        if entry.starts_with_shine_charge {
            let text = || "starts with a shinecharge".to_owned();
            parts.push(self.implied(text, Effect::NeedShinecharge.into()));
        }
        if let Some(kind) = condition {
            let terms = entry.entrance_condition.get(kind);
            parts.push(self.entering(kind, terms, place.key("entranceCondition"))?);
        }
        parts.push(self.requirement(place.key("requires").holding(&entry.requires)));
        if bypass == Bypass::WithTech {
            parts.push(self.implied_name("canSkipDoorLock", place.key("bypassesDoorShell"))?);
        }
        if exit.is_some() && bypass == Bypass::No {
            let text = || format!("leaves by the door at node {to}");
            parts.push(self.implied(text, Element::DoorUnlocked(to)));
        }
        let ending = self.ending(&entry, exit, place)?;
        parts.push(self.implied(|| ENDING.to_owned(), ending));

        let unlocks = match &entry.unlocks_doors {
            Some(list) => self.unlocks(place.key("unlocksDoors").holding(list), to)?,
            None => Vec::new(),
        };
        let leaves = exit.is_some() || bypass != Bypass::No;
        let passage = match (entrance.is_some(), leaves) {
            _ if condition.is_some() || exit.is_some_and(|kind| kind != "leaveNormally") => {
                Passage::Special
            }
            (false, false) => Passage::Within,
            (false, true) => Passage::Out,
            (true, false) => Passage::In,
            (true, true) => Passage::Through,
        };
        let collects = match &entry.collects_items {
            Some(list) => (place.key("collectsItems").holding(list)).each(|it| self.node(it))?,
            None => Vec::new(),
        };
        let farms = match &entry.farm_cycle_drops {
            Some(list) => self.farm(place.key("farmCycleDrops").holding(list))?,
            None => Amounts::default(),
        };
        Ok(Strat {
            id: entry.id,
            entrance: entrance.map(str::to_owned),
            condition: condition.map(str::to_owned),
            sets_flags: self.flags(&entry.sets_flags, place.key("setsFlags")),
            collects,
            farms,
            name: entry.name.0,
            from,
            to,
            element: Element::all(parts),
            unlocks,
            starts_charged,
            passage,
        })
    }

    pub fn standard_unlocks(
        &mut self,
        heated: bool,
        place: Place<'_>,
    ) -> Result<Vec<(Key, Element)>, Diagnostic> {
        let unlock = |(key, frames): (Key, u32)| {
            let requires = match frames {
                1.. if heated => json!([{ "heatFrames": frames }]),
                _ => json!([]),
            };
            let requires = self.requirement(place.holding(&requires));
            Ok((key, self.opening(key, requires, true, place)?))
        };
        STANDARD_UNLOCKS.into_iter().map(unlock).collect()
    }

    fn farm(&self, list: Json<'_>) -> Result<Amounts, Diagnostic> {
        let (drops, mut amounts) = (self.drops(list)?, Amounts::default());
        for resource in Resource::ALL {
            amounts[resource] = (drops.of(resource).ceil()).map_err(|it| list.place.error(it))?;
        }
        Ok(amounts)
    }

    /// What does not carry over to the next strat, and what this one does to the obstacles.
    fn ending(&mut self, entry: &StratEntry, exit: Option<&str>, place: Place<'_>) -> Compiled {
        let mut bits = |key, list: &Option<Value>| match list {
            Some(list) => self.obstacle_bits(place.key(key).holding(list)),
            None => Ok(0),
        };
        let cleared = bits("clearsObstacles", &entry.clears_obstacles)?;
        let reset = bits("resetsObstacles", &entry.resets_obstacles)?;
        let ends_charged = entry.ends_with_shine_charge || exit == Some("leaveShinecharged");
        let effects = [
            (cleared | reset != 0).then_some(Effect::SetObstacles { cleared, reset }),
            (!entry.flash_suit_checked).then_some(Effect::SetFlashSuit(false)),
            (!entry.blue_suit_checked).then_some(Effect::SetBlueSuit(false)),
            (!ends_charged).then_some(Effect::SetShinecharge(0)),
        ];
        let effects = effects.into_iter().flatten();
        Ok(Element::all(effects.map(Element::Effect)))
    }

    fn unlocks(&mut self, list: Json<'_>, to: NodeId) -> Result<Vec<Unlock>, Diagnostic> {
        let mut unlocks = Vec::new();
        for entry in list.items()? {
            entry.allow_keys(&[
                "nodeId",
                "types",
                "requires",
                "useImplicitRequires",
                "note",
                "detailNote",
                "devNote",
            ])?;
            let node = entry.get_or("nodeId", to, |json| self.node(json))?;
            let pays = entry.get_or("useImplicitRequires", true, |json| json.boolean())?;
            let requires =
                entry.get_or("requires", Element::Free, |json| Ok(self.requirement(json)))?;
            let mut keys = Vec::new();
            for &key in entry
                .need("types")?
                .each(|kind| kind.choice(&KEYS))?
                .concat()
                .iter()
            {
                if !keys.contains(&key) {
                    keys.push(key);
                    let element = self.opening(key, requires.clone(), pays, entry.place)?;
                    unlocks.push(Unlock { node, key, element });
                }
            }
        }
        Ok(unlocks)
    }

    fn opening(&self, key: Key, requires: Element, pays: bool, place: Place<'_>) -> Compiled {
        let spend = |ammo, count| Effect::Spend(Supply::One(ammo), count).into();
        let price = match key {
            _ if !pays => Element::Free,
            Key::Gray => Element::Free,
            Key::Missiles => spend(Resource::Missile, 5),
            Key::EyeMissiles => spend(Resource::Missile, 3),
            Key::Super | Key::EyeSuper => spend(Resource::Super, 1),
            Key::PowerBomb => self.implied_name("h_usePowerBomb", place)?,
        };
        let text = || {
            let name = KEYS.iter().find(|(_, keys)| *keys == [key]);
            format!("unlock: {}", name.map_or("", |(name, _)| name))
        };
        Ok(self.implied(text, Element::all([requires, price])))
    }
}

impl StratEntry {
    /// What it takes of the way in, beyond walking through the door.
    fn special_entrance<'a>(&self, kind: Option<&'a str>) -> Option<&'a str> {
        let is = |key: &str, word: &str| {
            self.entrance_condition
                .get(key)
                .is_some_and(|it| it == word)
        };
        match kind {
            _ if self.g_mode_regain_mobility.is_some() => Some("gModeRegainMobility"),
            Some("comeInNormally") if is("comesThroughToilet", "yes") => Some("comesThroughToilet"),
            Some("comeInNormally") if is("comesInHeated", "yes") || is("comesInHeated", "no") => {
                Some("comesInHeated")
            }
            kind => kind.filter(|kind| *kind != "comeInNormally"),
        }
    }
}

/// The kind of an entrance or exit condition, among keys that may also qualify it.
fn condition<'a, T>(
    keys: &'a BTreeMap<String, T>,
    prefix: &str,
    place: Place<'_>,
) -> Result<Option<&'a str>, Diagnostic> {
    match keys.keys().find(|key| key.starts_with(prefix)) {
        None if !keys.is_empty() => Err(place.error(format!("no key begins with `{prefix}`"))),
        kind => Ok(kind.map(String::as_str)),
    }
}

fn bypass(json: Json<'_>) -> Result<Bypass, Diagnostic> {
    match json.value.as_bool() {
        Some(true) => Ok(Bypass::WithTech),
        Some(false) => Ok(Bypass::No),
        None => json.choice(&[
            ("yes", Bypass::WithTech),
            ("no", Bypass::No),
            ("free", Bypass::Free),
        ]),
    }
}
