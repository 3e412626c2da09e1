//! The files of sm-json-data, compiled.

pub mod bestiary;
pub mod catalog;
pub mod definition;
mod numerics;
pub mod room;
mod scenarios;

use std::collections::BTreeMap;

use lorestone_diagnostics::Diagnostic;

use self::catalog::Catalog;
use self::definition::Definition;
use self::room::{Node, NodeKind, Room};
use super::json::Json;
use super::source::Detail;
use super::state::{NodeId, Obstacles};

pub struct Data {
    pub(super) catalog: Catalog,
    pub(super) definitions: Vec<Definition>,
    pub(super) rooms: Vec<Room>,
    /// Where leaving by a node leads.
    pub(super) connections: BTreeMap<Spot, Spot>,
    pub(super) obstacles: Obstacles,
    pub(super) detail: Detail,
    /// What may be a mistake, but leaves the data usable.
    pub warnings: Vec<Diagnostic>,
}

/// A node of the room with this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub room: usize,
    pub node: NodeId,
}

impl Data {
    /// Every node, with its spot.
    pub(super) fn nodes(&self) -> impl Iterator<Item = (Spot, &Node)> {
        self.rooms.iter().enumerate().flat_map(|(room, entry)| {
            let nodes = entry.layout.nodes.iter();
            nodes.map(move |node| {
                (
                    Spot {
                        room,
                        node: node.id,
                    },
                    node,
                )
            })
        })
    }

    pub(super) fn items(&self) -> impl Iterator<Item = (Spot, &Node)> {
        (self.nodes()).filter(|(_, node)| matches!(node.kind, NodeKind::Item(_)))
    }

    /// By id, or by name in any case.
    pub(super) fn room_index(&self, json: Json<'_>) -> Result<usize, Diagnostic> {
        let name = json.id_or_name()?;
        let id = name.parse().ok();
        let is_it = |room: &Room| Some(room.id) == id || room.name.eq_ignore_ascii_case(&name);
        self.rooms.iter().position(is_it).ok_or_else(|| {
            let known = self.rooms.iter().map(|room| &*room.name);
            json.place.unknown("room", &name, known)
        })
    }

    pub(super) fn room(&self, json: Json<'_>) -> Result<&Room, Diagnostic> {
        Ok(&self.rooms[self.room_index(json)?])
    }
}
