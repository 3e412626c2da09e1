//! Reads a room's file. Notes and map tiles, which are most of it, are skipped unparsed.

use lorestone_diagnostics::Diagnostic;
use serde::Deserialize;
use serde_json::Value;

use crate::compile::Compiler;
use crate::compile::strat::StratEntry;
use crate::data::room::{Colour, Layout, Lock, Node, NodeKind, Room};
use crate::element::Element;
use crate::json::{Name, Place, parse};
use crate::limits::MAX_NODES;
use crate::source::SourceFile;
use crate::state::NodeId;

const NODE_TYPES: [&str; 6] = ["door", "entrance", "exit", "item", "junction", "utility"];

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
    name: Option<Name>,
    node_type: Value,
    node_sub_type: Value,
    node_item: Option<Name>,
    #[serde(default)]
    locks: Vec<LockEntry>,
    yields: Option<Value>,
    use_implicit_door_unlocks: Option<bool>,
    use_implicit_leave_normally: Option<bool>,
    use_implicit_come_in_normally: Option<bool>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LockEntry {
    name: Option<Name>,
    lock_type: Option<Name>,
    lock: Option<Value>,
    unlock_strats: Vec<StratEntry>,
    yields: Option<Value>,
}

#[derive(Deserialize)]
struct Obstacle {
    id: Name,
}

#[derive(Deserialize)]
struct Notable {
    name: Name,
}

pub fn compile(file: &SourceFile, compiler: &mut Compiler<'_>) -> Option<Room> {
    let room = read(file, compiler);
    compiler.room = None;
    room.map_err(|error| compiler.report(error)).ok()
}

fn read(file: &SourceFile, compiler: &mut Compiler<'_>) -> Result<Room, Diagnostic> {
    let entry: RoomEntry = parse(&file.name, &file.text)?;
    let top = Place::top_of(&file.name);
    if (entry.nodes.iter().map(|node| 1 + node.locks.len())).sum::<usize>() > MAX_NODES {
        return Err((top.key("nodes")).error(format!("more than {MAX_NODES} nodes and locks")));
    }
    let list = top.key("nodes");
    let nodes = (entry.nodes.iter().enumerate())
        .map(|(index, node)| node.read(&entry.room_environments, list.index(index), compiler));
    let layout = Layout {
        nodes: nodes.collect::<Result<_, _>>()?,
        obstacles: entry.obstacles.into_iter().map(|it| it.id.0).collect(),
        notables: entry.notables.into_iter().map(|it| it.name.0).collect(),
    };
    compiler.room = Some(layout.clone());
    let mut locks = Vec::new();
    for (index, node) in entry.nodes.into_iter().enumerate() {
        let place = list.index(index);
        let list = place.key("locks");
        for (index, lock) in node.locks.into_iter().enumerate() {
            let bit = 1 << (layout.nodes.len() + locks.len());
            locks.push(lock.read(node.id, bit, list.index(index), compiler));
        }
    }
    let strats = compiler.strats(entry.strats, None, top.key("strats"));
    let standard_unlocks = if layout.nodes.iter().any(|node| node.has_standard_unlocks) {
        let heated = layout.nodes.iter().any(|node| node.heated);
        compiler.standard_unlocks(heated, top.key("nodes"))?
    } else {
        Vec::new()
    };
    Ok(Room {
        id: entry.id,
        name: entry.name.0,
        file: file.name.clone(),
        layout,
        strats,
        locks,
        standard_unlocks,
    })
}

impl NodeEntry {
    fn read(
        &self,
        environments: &[Environment],
        place: Place<'_>,
        compiler: &mut Compiler<'_>,
    ) -> Result<Node, Diagnostic> {
        let node_type = place
            .key("nodeType")
            .holding(&self.node_type)
            .choice(&NODE_TYPES.map(|name| (name, name)))?;
        let is_door = node_type == "door";
        let colour = if is_door {
            let locked = Colour::NAMES.map(|(name, lock)| (name, Some(lock)));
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
        let kind = match (node_type, self.node_sub_type.as_str().map(str::trim)) {
            ("item", _) => NodeKind::Item(text(&self.node_item)),
            (_, Some("ship")) => NodeKind::Ship,
            (_, Some("sandpit")) => NodeKind::Sandpit,
            _ => NodeKind::Other,
        };
        Ok(Node {
            id: self.id,
            name: text(&self.name),
            kind,
            colour,
            yields: compiler.flags(&self.yields, place.key("yields")),
            heated,
            has_standard_unlocks: is_door && self.use_implicit_door_unlocks != Some(false),
            has_standard_exit: (is_door || node_type == "exit")
                && self.use_implicit_leave_normally != Some(false),
            has_standard_entrance: node_type != "exit"
                && self.use_implicit_come_in_normally != Some(false),
        })
    }
}

impl LockEntry {
    fn read(self, node: NodeId, bit: u64, place: Place<'_>, compiler: &mut Compiler<'_>) -> Lock {
        let active = (self.lock).map(|lock| compiler.requirement(place.key("lock").holding(&lock)));
        Lock {
            name: text(&self.name),
            node,
            bit,
            active: active.unwrap_or(Element::Free),
            strats: compiler.strats(self.unlock_strats, Some(node), place.key("unlockStrats")),
            yields: compiler.flags(&self.yields, place.key("yields")),
            replaces_colour: text(&self.lock_type) == "coloredDoor",
        }
    }
}

fn text(name: &Option<Name>) -> String {
    name.as_ref().map(|name| name.0.clone()).unwrap_or_default()
}
