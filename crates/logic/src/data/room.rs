//! A room: its nodes, its doors and the strats between them.

use std::collections::BTreeSet;

use lorestone_diagnostics::Diagnostic;

use crate::element::Element;
use crate::json::Json;
use crate::state::{Amounts, NodeId, State};

pub struct Room {
    pub id: u32,
    pub name: String,
    pub file: String,
    pub layout: Layout,
    pub strats: Vec<Strat>,
    pub locks: Vec<Lock>,
    /// How a door is opened from its own node.
    pub standard_unlocks: Vec<(Key, Element)>,
}

/// What the requirements in a room may name.
#[derive(Clone, Default)]
pub struct Layout {
    pub nodes: Vec<Node>,
    pub obstacles: BTreeSet<String>,
    pub notables: BTreeSet<String>,
}

#[derive(Clone)]
pub struct Node {
    pub id: NodeId,
    pub name: String,
    pub kind: NodeKind,
    /// The door's colour in the original game, unless it is blue.
    pub colour: Option<Colour>,
    /// Flags that are set on getting here with no lock in the way.
    pub yields: Vec<usize>,
    pub heated: bool,
    pub has_standard_unlocks: bool,
    pub has_standard_exit: bool,
    pub has_standard_entrance: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub enum NodeKind {
    /// With what the original game puts there.
    Item(String),
    Ship,
    Sandpit,
    Other,
}

/// One of a node's `locks`.
pub struct Lock {
    pub name: String,
    pub node: NodeId,
    /// In [`State::opened`].
    pub bit: u64,
    /// When it holds the node shut, until it is opened.
    pub active: Element,
    pub strats: Vec<Strat>,
    pub yields: Vec<usize>,
    /// It says how the coloured door opens, in place of `unlocksDoors`.
    pub replaces_colour: bool,
}

pub struct Strat {
    pub id: Option<u32>,
    pub name: String,
    pub from: NodeId,
    pub to: NodeId,
    /// Its `requires`, with what its other properties imply before and after.
    pub element: Element,
    pub unlocks: Vec<Unlock>,
    /// The kind of its entrance condition, which is for the room before to meet.
    pub entrance: Option<String>,
    /// The particular way of entering that it depends on, if it does.
    pub condition: Option<String>,
    pub starts_charged: bool,
    pub passage: Passage,
    pub sets_flags: Vec<usize>,
    pub collects: Vec<NodeId>,
    /// The mean drops of one farm cycle, rounded up: they outweigh any smaller cost.
    pub farms: Amounts,
}

/// Whether a strat comes in or goes out by a door.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Passage {
    Within,
    Out,
    In,
    Through,
    /// It depends on a special way through a door.
    Special,
}

pub struct Unlock {
    pub node: NodeId,
    pub key: Key,
    pub element: Element,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Missiles,
    Super,
    PowerBomb,
    Gray,
    EyeMissiles,
    EyeSuper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    Green,
    Yellow,
    Gray,
    Eye,
    /// Locked, though blue in the data and given no colour.
    Unknown,
}

impl Colour {
    pub const NAMES: [(&str, Self); 5] = [
        ("red", Self::Red),
        ("green", Self::Green),
        ("yellow", Self::Yellow),
        ("gray", Self::Gray),
        ("eye", Self::Eye),
    ];

    pub fn opens_to(self, key: Key) -> bool {
        match self {
            Self::Red => matches!(key, Key::Missiles | Key::Super),
            Self::Green => key == Key::Super,
            Self::Yellow => key == Key::PowerBomb,
            Self::Gray => key == Key::Gray,
            Self::Eye => matches!(key, Key::EyeMissiles | Key::EyeSuper),
            Self::Unknown => matches!(key, Key::Missiles | Key::Super | Key::PowerBomb),
        }
    }
}

impl Layout {
    /// The node, and its bit in [`State::opened`].
    pub fn node(&self, id: NodeId) -> Option<(&Node, u64)> {
        let index = self.nodes.iter().position(|node| node.id == id)?;
        Some((&self.nodes[index], 1 << index))
    }

    pub fn node_ids(&self, bits: u64) -> Vec<NodeId> {
        let numbered = self.nodes.iter().enumerate();
        let set = numbered.filter(|(index, _)| bits >> index & 1 == 1);
        set.map(|(_, node)| node.id).collect()
    }
}

impl Room {
    pub fn node(&self, json: Json<'_>) -> Result<&Node, Diagnostic> {
        let node = self.layout.node(json.whole()?).map(|(node, _)| node);
        node.ok_or_else(|| json.expected(format!("a node of {}", self.name)))
    }

    /// The colour that ammo has to open, where the node's locks are evaluated too. A gray door is
    /// shut only by its locks.
    pub fn shell(&self, node: &Node) -> Option<Colour> {
        let colour = node.colour.filter(|colour| *colour != Colour::Gray)?;
        let mut locks = self.locks.iter().filter(|lock| lock.node == node.id);
        (!locks.any(|lock| lock.replaces_colour)).then_some(colour)
    }

    /// By id, or by name in any case. The link tells apart strats of the same name.
    pub fn strat(&self, json: Json<'_>, link: Option<&[NodeId]>) -> Result<&Strat, Diagnostic> {
        let name = json.id_or_name()?;
        let id = name.parse().ok();
        let matches = |strat: &&Strat| {
            (id.is_some() && strat.id == id || strat.name.eq_ignore_ascii_case(&name))
                && link.is_none_or(|link| link == [strat.from, strat.to])
        };
        match self.strats.iter().filter(matches).collect::<Vec<_>>()[..] {
            [strat] => Ok(strat),
            [] => {
                let on_link = if link.is_some() { " on that link" } else { "" };
                let kind = format!("strat of {}{on_link}:", self.name);
                let known = self.strats.iter().map(|strat| &*strat.name);
                Err(json.place.unknown(&kind, &name, known))
            }
            ref several => {
                let choices = several.iter().map(|strat| {
                    let id = strat.id.map(|id| format!("id {id}, ")).unwrap_or_default();
                    format!("{id}link {}-{}", strat.from, strat.to)
                });
                let choices = choices.collect::<Vec<_>>().join("; ");
                let message = format!("{} strats of {} are `{name}`", several.len(), self.name);
                Err((json.place.error(message)).with_hint(format!("choose one: {choices}")))
            }
        }
    }
}

impl Strat {
    /// A shinecharge carries only into a strat that starts with one.
    pub fn start(&self, mut state: State) -> State {
        if !self.starts_charged {
            state.shinecharge = 0;
        }
        state
    }
}
