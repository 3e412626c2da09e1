//! Turns the JSON of a requirement into elements, resolving every name.

mod combat;
mod damage;
mod entrance;
pub mod kinds;
mod movement;
mod resources;
pub mod strat;

use lorestone_diagnostics::Diagnostic;
use serde_json::Value;

use super::data::catalog::{Catalog, Meaning};
use super::data::room::Layout;
use super::effect::Effect;
use super::element::{Element, Label};
use super::json::{Json, Place, shortened};
use super::source::Detail;
use super::state::{Amounts, NodeId, Obstacles};

type Compiled = Result<Element, Diagnostic>;
type Compile = fn(&mut Compiler<'_>, Json<'_>) -> Compiled;

pub struct Compiler<'a> {
    catalog: &'a Catalog,
    obstacles: &'a mut Obstacles,
    detail: Detail,
    /// Outside a room, any node, obstacle or notable may be named.
    pub room: Option<Layout>,
    pub errors: Vec<Diagnostic>,
    most_errors: usize,
}

impl<'a> Compiler<'a> {
    pub fn new(
        catalog: &'a Catalog,
        obstacles: &'a mut Obstacles,
        detail: Detail,
        most_errors: usize,
    ) -> Self {
        Self {
            catalog,
            obstacles,
            detail,
            room: None,
            errors: Vec::new(),
            most_errors,
        }
    }

    pub fn report(&mut self, error: Diagnostic) {
        if self.errors.len() < self.most_errors && !self.errors.contains(&error) {
            self.errors.push(error);
        }
    }

    /// An array of elements. What is wrong in it is reported and left invalid.
    pub fn requirement(&mut self, json: Json<'_>) -> Element {
        let list = self.list(json);
        self.or_invalid(list.map(Element::All))
    }

    /// A tech's `techRequires`, with no `otherRequires` at any depth.
    pub fn bare_techs(&mut self, json: Json<'_>) -> Element {
        let techs = json.each(|entry| {
            let name = entry.get("tech").unwrap_or(entry);
            if self.catalog.meaning(name.name()?).is_none() {
                // Compiling the whole tech reports it.
                return Ok(Element::Invalid);
            }
            let (tech, text) = (self.bare_tech(name)?, name.name()?);
            Ok(self.implied(|| text.to_owned(), tech))
        });
        self.or_invalid(techs.map(Element::all))
    }

    /// A list of flags that may be absent. What is wrong in it is reported and left out.
    pub fn flags(&mut self, list: &Option<Value>, place: Place<'_>) -> Vec<usize> {
        let read = |list| place.holding(list).each(|json| self.catalog.flag(json));
        let flags = list.as_ref().map_or(Ok(Vec::new()), read);
        flags
            .map_err(|error| self.report(error))
            .unwrap_or_default()
    }

    pub fn node(&self, json: Json<'_>) -> Result<NodeId, Diagnostic> {
        self.node_with_id(json.whole()?, json.place)
    }

    fn node_with_id(&self, id: NodeId, place: Place<'_>) -> Result<NodeId, Diagnostic> {
        match &self.room {
            Some(room) if room.node(id).is_none() => {
                Err(place.error(format!("the room has no node {id}")))
            }
            _ => Ok(id),
        }
    }

    fn or_invalid(&mut self, compiled: Compiled) -> Element {
        compiled.unwrap_or_else(|error| {
            self.report(error);
            Element::Invalid
        })
    }

    fn list(&mut self, json: Json<'_>) -> Result<Box<[Element]>, Diagnostic> {
        Ok(json.items()?.map(|item| self.element(item)).collect())
    }

    fn element(&mut self, json: Json<'_>) -> Element {
        if self.errors.len() >= self.most_errors {
            return Element::Invalid;
        }
        let compiled = match json.value {
            Value::String(name) => self.name(name.trim(), json.place),
            _ => self.object(json),
        };
        let element = self.or_invalid(compiled);
        if self.detail == Detail::Plain {
            return element;
        }
        let structure = ["and", "or"]
            .into_iter()
            .find(|key| json.get(key).is_some());
        let text = match json.value.as_str().or(structure) {
            Some(word) => word.trim().to_owned(),
            None => shortened(&json.value.to_string()),
        };
        let path = Some(json.place.to_string());
        Element::Labelled(Box::new(Label {
            text,
            path,
            element,
        }))
    }

    /// Labels an element that is not written but follows from one that is.
    fn implied(&self, text: impl FnOnce() -> String, element: Element) -> Element {
        match self.detail {
            Detail::Plain => element,
            Detail::Labelled => Element::Labelled(Box::new(Label {
                text: text(),
                path: None,
                element,
            })),
        }
    }

    /// An item, helper or tech that the element at `place` needs by its nature.
    fn implied_name(&self, name: &str, place: Place<'_>) -> Compiled {
        if self.catalog.meaning(name).is_none() {
            return Err(place.error(format!("this implies `{name}`, which the data lacks")));
        }
        Ok(self.implied(|| name.to_owned(), self.name(name, place)?))
    }

    fn name(&self, name: &str, place: Place<'_>) -> Compiled {
        Ok(match self.catalog.meaning(name) {
            Some(Meaning::Upgrade(index)) => Element::Upgrade(index),
            Some(Meaning::AlwaysHeld) => Element::Free,
            Some(Meaning::Expansion(resource)) => {
                Effect::CapacityAtLeast(resource, Amounts::STARTING_CAPACITY[resource] + 1).into()
            }
            Some(Meaning::Flag(index)) => Element::Flag(index),
            Some(Meaning::Helper(id) | Meaning::Tech { whole: id, .. }) => Element::Use(id),
            None if name == "free" => Element::Free,
            None if name == "never" => Element::Never,
            None => {
                let known = self.catalog.names().chain(["free", "never"]);
                return Err(place.unknown("name", name, known));
            }
        })
    }

    fn count(&self, json: Json<'_>) -> Result<u32, Diagnostic> {
        self.catalog.numerics.count(json)
    }

    fn bare_tech(&self, json: Json<'_>) -> Compiled {
        let name = json.name()?;
        match self.catalog.meaning(name) {
            Some(Meaning::Tech { bare, .. }) => Ok(Element::Use(bare)),
            _ => {
                let known = self.catalog.techs.iter().map(String::as_str);
                Err(json.place.unknown("tech", name, known))
            }
        }
    }

    fn notable(&self, json: Json<'_>) -> Compiled {
        let name = json.name()?;
        match &self.room {
            Some(room) if !room.notables.contains(name) => {
                let known = room.notables.iter().map(String::as_str);
                Err(json.place.unknown("notable", name, known))
            }
            _ => Ok(Element::Notable(name.into())),
        }
    }

    fn disable_equipment(&self, json: Json<'_>) -> Compiled {
        let name = json.name()?;
        let is_item = matches!(
            self.catalog.meaning(name),
            Some(Meaning::Upgrade(_) | Meaning::Expansion(_) | Meaning::AlwaysHeld)
        );
        if !is_item {
            let known = self.catalog.upgrades.iter().map(String::as_str);
            return Err(json.place.unknown("item", name, known));
        }
        let consequence = match name {
            "SpeedBooster" => Effect::SetBlueSuit(false).into(),
            "ETank" if !self.catalog.settings.disable_tanks => Element::barred(
                "the original game cannot switch tanks off (setting: disableTanks)",
                true,
            ),
            _ => Element::Free,
        };
        let absent = Element::Not(self.name(name, json.place)?.into());
        let absent = self.implied(|| format!("without {name}"), absent);
        let tech = self.implied_name("canDisableEquipment", json.place)?;
        Ok(Element::any([
            Element::all([Element::OffJourney, absent]),
            Element::all([tech, consequence]),
        ]))
    }

    fn obstacle_bits(&mut self, json: Json<'_>) -> Result<u64, Diagnostic> {
        let mut bits = 0;
        for entry in json.items()? {
            let id = entry.name()?;
            if let Some(room) = &self.room
                && !room.obstacles.contains(id)
            {
                let known = room.obstacles.iter().map(String::as_str);
                return Err(entry.place.unknown("obstacle", id, known));
            }
            bits |= self.obstacles.bit(entry)?;
        }
        Ok(bits)
    }

    fn need_obstacles(&mut self, json: Json<'_>, cleared: bool) -> Compiled {
        let bits = self.obstacle_bits(json)?;
        Ok(Effect::NeedObstacles { bits, cleared }.into())
    }

    fn need_item(&self, json: Json<'_>, collected: bool) -> Compiled {
        let node = self.node(json)?;
        Ok(Element::ItemAt { node, collected })
    }

    fn door_unlocked(&self, json: Json<'_>) -> Compiled {
        self.node(json).map(Element::DoorUnlocked)
    }

    fn reset_room(&self, json: Json<'_>) -> Compiled {
        json.allow_keys(&["nodes"])?;
        let mut nodes = json.need("nodes")?.each(|node| self.node(node))?;
        nodes.sort_unstable();
        nodes.dedup();
        Ok(Element::ResetRoom(nodes.into()))
    }
}
