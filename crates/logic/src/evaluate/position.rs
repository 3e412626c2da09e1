//! Where Samus is, and what she is in the middle of.

use crate::data::room::{Node, Room, Strat};
use crate::state::NodeId;

#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub room: &'a Room,
    pub node: NodeId,
    pub strat: Option<&'a Strat>,
    /// A door's price cannot include opening doors, nor a reset trip another reset.
    pub opening_door: bool,
    pub resetting: bool,
}

impl<'a> Position<'a> {
    pub fn at_node(room: &'a Room, node: NodeId) -> Self {
        Self {
            room,
            node,
            strat: None,
            opening_door: false,
            resetting: false,
        }
    }

    pub fn in_strat(room: &'a Room, strat: &'a Strat) -> Self {
        Self {
            strat: Some(strat),
            ..Self::at_node(room, strat.from)
        }
    }

    pub(super) fn node(&self, id: NodeId) -> Option<&'a Node> {
        self.room.layout.node(id).map(|(node, _)| node)
    }
}
