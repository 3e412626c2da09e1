//! What depends on where Samus is: heat, notables and doors.

use smallvec::smallvec;

use super::Evaluator;
use crate::data::room::{Lock, Node, NodeId, Room, Strat};
use crate::element::Element;
use crate::limits::Refusal;
use crate::situation::LockedDoors;
use crate::state::{Prune, State, States};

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

impl<'a> Evaluator<'a> {
    pub fn is_heated(&self) -> bool {
        let node = self.position.and_then(|at| at.node(at.node));
        node.map_or(self.situation.heated, |node| node.heated)
    }

    /// Names recur across rooms, so `Room: Name` enables only that room's.
    pub(super) fn has_notable(&self, name: &str) -> bool {
        self.situation.notables.as_ref().is_none_or(|enabled| {
            let in_room = |at: Position<'_>| enabled.contains(&format!("{}: {name}", at.room.name));
            enabled.contains(name) || !enabled.is_empty() && self.position.is_some_and(in_room)
        })
    }

    pub fn lock_on(&self, door: NodeId, state: State) -> Option<Lock> {
        let node = self.position.and_then(|at| at.room.layout.node(door));
        if node.is_some_and(|(_, bit)| state.opened & bit != 0) {
            return None;
        }
        let in_data = node.and_then(|(node, _)| node.lock);
        match &self.situation.locked_doors {
            LockedDoors::Vanilla => in_data.filter(|lock| *lock != Lock::Gray),
            LockedDoors::Listed(doors) => {
                Some(doors.get(&door)?.or(in_data).unwrap_or(Lock::Unknown))
            }
        }
    }

    /// The strat's own ways, and the standard ones if Samus is at the door before the strat begins.
    pub fn ways_to_open(&self, door: NodeId, lock: Lock) -> Vec<&'a Element> {
        let Some(at) = self.position.filter(|at| !at.opening_door) else {
            return Vec::new();
        };
        let own = (at.strat.into_iter().flat_map(|strat| &strat.unlocks))
            .filter(|unlock| unlock.node == door)
            .map(|unlock| (unlock.key, &unlock.element));
        let stands_there = at.node == door
            && at.strat.is_none_or(|strat| strat.entrance.is_none())
            && at.node(door).is_some_and(|node| node.has_standard_unlocks);
        let standard = (at.room.standard_unlocks.iter())
            .filter(|_| stands_there)
            .map(|(key, element)| (*key, element));
        let fitting = own.chain(standard).filter(|(key, _)| lock.opens_to(*key));
        fitting.map(|(_, element)| element).collect()
    }

    pub(super) fn unlock(
        &mut self,
        door: NodeId,
        state: State,
        how: Prune,
    ) -> Result<States, Refusal> {
        let Some(lock) = self.lock_on(door, state) else {
            return Ok(smallvec![state]);
        };
        let mut results = States::new();
        let Some(at) = self.position else {
            return Ok(results);
        };
        let opened = state.opened | at.room.layout.node(door).map_or(0, |(_, bit)| bit);
        for way in self.ways_to_open(door, lock) {
            let mut after = smallvec![state];
            let paying = Position {
                opening_door: true,
                ..at
            };
            self.visit(paying, |this| this.run(way, &mut after, how))?;
            after.iter_mut().for_each(|state| state.opened |= opened);
            self.gather(&mut results, &after, how)?;
        }
        Ok(results)
    }

    /// Does some work from another position.
    pub fn visit<T>(&mut self, position: Position<'a>, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.position.replace(position);
        let result = work(self);
        self.position = before;
        result
    }
}
