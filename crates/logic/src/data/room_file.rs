//! Reads a room's file. Notes and map tiles, which are most of it, are skipped unparsed.

use std::collections::BTreeMap;

use lorestone_diagnostics::Diagnostic;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::room::{Layout, Lock, Node, NodeId, Room};
use super::{Detail, SourceFile};
use crate::compile::Compiler;
use crate::json::{Json, Name, Place, parse};
use crate::limits::MAX_NODES;

/// The keys under which a room holds requirements.
const REQUIREMENT_KEYS: [&str; 7] = [
    "requires",
    "lock",
    "spawn",
    "stopSpawn",
    "dropRequires",
    "interactionRequires",
    "cost",
];

/// Each with whether it is a door.
const NODE_TYPES: [(&str, bool); 6] = [
    ("door", true),
    ("entrance", false),
    ("exit", false),
    ("item", false),
    ("junction", false),
    ("utility", false),
];

const OPEN_DOORS: [&str; 7] = [
    "blue",
    "closedWall",
    "doorway",
    "elevator",
    "passage",
    "sandpit",
    "vertical",
];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RoomEntry {
    id: u32,
    name: Name,
    #[serde(default)]
    room_environments: Vec<Environment>,
    nodes: Vec<NodeEntry>,
    #[serde(default)]
    obstacles: Vec<Obstacle>,
    #[serde(default)]
    notables: Vec<Notable>,
    strats: Vec<StratEntry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Environment {
    heated: bool,
    #[serde(default)]
    entrance_nodes: Vec<NodeId>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct NodeEntry {
    id: NodeId,
    node_type: Value,
    node_sub_type: Value,
    use_implicit_door_unlocks: Option<bool>,
    use_implicit_leave_normally: Option<bool>,
    use_implicit_come_in_normally: Option<bool>,
}

#[derive(Deserialize)]
struct Obstacle {
    id: Name,
}

#[derive(Deserialize)]
struct Notable {
    name: Name,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StratEntry {
    pub id: Option<u32>,
    pub name: Name,
    pub link: [NodeId; 2],
    pub requires: Value,
    #[serde(default)]
    pub entrance_condition: BTreeMap<String, IgnoredAny>,
    #[serde(default)]
    pub exit_condition: BTreeMap<String, IgnoredAny>,
    pub unlocks_doors: Option<Value>,
    pub clears_obstacles: Option<Value>,
    pub resets_obstacles: Option<Value>,
    pub bypasses_door_shell: Option<Value>,
    pub g_mode_regain_mobility: Option<IgnoredAny>,
    #[serde(default)]
    pub starts_with_shine_charge: bool,
    #[serde(default)]
    pub ends_with_shine_charge: bool,
    #[serde(default)]
    pub flash_suit_checked: bool,
    #[serde(default)]
    pub blue_suit_checked: bool,
}

pub fn compile(file: &SourceFile, compiler: &mut Compiler<'_>) -> Option<Room> {
    let room = read(file, compiler);
    compiler.room = None;
    room.map_err(|error| compiler.report(error)).ok()
}

fn read(file: &SourceFile, compiler: &mut Compiler<'_>) -> Result<Room, Diagnostic> {
    let entry: RoomEntry = parse(&file.name, &file.text)?;
    let top = Place::top_of(&file.name);
    if entry.nodes.len() > MAX_NODES {
        return Err((top.key("nodes")).error(format!("more than {MAX_NODES} nodes")));
    }
    let list = top.key("nodes");
    let nodes = (entry.nodes.iter().enumerate())
        .map(|(index, node)| node.read(&entry.room_environments, list.index(index)));
    let layout = Layout {
        nodes: nodes.collect::<Result<_, _>>()?,
        obstacles: entry.obstacles.into_iter().map(|it| it.id.0).collect(),
        notables: entry.notables.into_iter().map(|it| it.name.0).collect(),
    };
    compiler.room = Some(layout.clone());
    let list = top.key("strats");
    let mut strats = Vec::with_capacity(entry.strats.len());
    for (index, strat) in entry.strats.into_iter().enumerate() {
        match compiler.strat(strat, list.index(index)) {
            Ok(strat) => strats.push(strat),
            Err(error) => compiler.report(error),
        }
    }
    let standard_unlocks = if layout.nodes.iter().any(|node| node.has_standard_unlocks) {
        let heated = layout.nodes.iter().any(|node| node.heated);
        compiler.standard_unlocks(heated, top.key("nodes"))?
    } else {
        Vec::new()
    };
    if compiler.detail == Detail::Labelled {
        let whole: Value = parse(&file.name, &file.text)?;
        check_other_requirements(top.holding(&whole), compiler);
    }
    Ok(Room {
        id: entry.id,
        name: entry.name.0,
        file: file.name.clone(),
        layout,
        strats,
        standard_unlocks,
    })
}

impl NodeEntry {
    fn read(&self, environments: &[Environment], place: Place<'_>) -> Result<Node, Diagnostic> {
        let is_door = place
            .key("nodeType")
            .holding(&self.node_type)
            .choice(&NODE_TYPES)?;
        let lock = if is_door {
            let locked = Lock::NAMES.map(|(name, lock)| (name, Some(lock)));
            let kinds = [&OPEN_DOORS.map(|name| (name, None))[..], &locked].concat();
            place
                .key("nodeSubType")
                .holding(&self.node_sub_type)
                .choice(&kinds)?
        } else {
            None
        };
        // Where heat depends on the way in and this node does not tell, assume the worse.
        let heated = (environments.iter())
            .find(|environment| environment.entrance_nodes.contains(&self.id))
            .map_or(environments.iter().any(|it| it.heated), |it| it.heated);
        Ok(Node {
            id: self.id,
            lock,
            heated,
            has_standard_unlocks: is_door && self.use_implicit_door_unlocks != Some(false),
            has_standard_exit: is_door && self.use_implicit_leave_normally != Some(false),
            has_standard_entrance: is_door && self.use_implicit_come_in_normally != Some(false),
        })
    }
}

/// Compiles, only for their errors, the requirements that nothing evaluates: those of locks, of
/// enemies' spawns, of platforms in entrance conditions and so on.
fn check_other_requirements(json: Json<'_>, compiler: &mut Compiler<'_>) {
    if json.value.is_array() {
        for item in json.items().into_iter().flatten() {
            check_other_requirements(item, compiler);
        }
    }
    if !json.value.is_object() {
        return;
    }
    let is_room_strat = json.value.get("link").is_some();
    for (key, value) in json.entries().into_iter().flatten() {
        if is_room_strat && matches!(key, "requires" | "unlocksDoors") {
            continue;
        }
        if REQUIREMENT_KEYS.contains(&key) {
            compiler.requirement(value);
        } else {
            check_other_requirements(value, compiler);
        }
    }
}
