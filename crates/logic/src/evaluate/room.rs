//! What depends on where Samus is: heat, notables and doors.

use smallvec::smallvec;

use super::{Evaluator, Position};
use crate::data::room::{Colour, Lock, Strat};
use crate::element::Element;
use crate::limits::Refusal;
use crate::situation::LockedDoors;
use crate::state::{NodeId, Prune, State, States};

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

    pub fn colour_of(&self, door: NodeId, state: State) -> Option<Colour> {
        let node = self.position.and_then(|at| at.room.layout.node(door));
        if node.is_some_and(|(_, bit)| state.opened & bit != 0) {
            return None;
        }
        let in_data = node.and_then(|(node, _)| node.colour);
        match &self.situation.locked_doors {
            LockedDoors::Vanilla => in_data.filter(|colour| *colour != Colour::Gray),
            LockedDoors::VanillaWithLocks => self.position?.room.shell(node?.0),
            LockedDoors::Listed(doors) => {
                Some(doors.get(&door)?.or(in_data).unwrap_or(Colour::Unknown))
            }
        }
    }

    /// The strat's own ways, and the standard ones if Samus is at the door before the strat begins.
    pub fn ways_to_open(&self, door: NodeId, colour: Colour) -> Vec<&'a Element> {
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
        let fitting = own.chain(standard).filter(|(key, _)| colour.opens_to(*key));
        fitting.map(|(_, element)| element).collect()
    }

    pub fn is_active(&mut self, lock: &Lock, state: State) -> Result<bool, Refusal> {
        Ok(state.opened & lock.bit == 0 && self.holds(&lock.active, state)?)
    }

    /// Whether one of the node's `locks` holds it shut, where those are evaluated.
    pub fn is_locked(&mut self, node: NodeId, state: State) -> Result<bool, Refusal> {
        let evaluated = matches!(self.situation.locked_doors, LockedDoors::VanillaWithLocks);
        // A lock's condition cannot depend on locks.
        let Some(at) = self.position.filter(|at| evaluated && !at.opening_door) else {
            return Ok(false);
        };
        let testing = Position {
            opening_door: true,
            ..at
        };
        for lock in at.room.locks.iter().filter(|lock| lock.node == node) {
            if self.visit(testing, |this| this.is_active(lock, state))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The ends of a strat, with and without opening the wanted doors that it can open on the way.
    pub fn walk(
        &mut self,
        strat: &Strat,
        state: State,
        is_wanted: impl Fn(NodeId) -> bool,
    ) -> Result<States, Refusal> {
        let mut ends = self.outcomes(&strat.element, strat.start(state))?;
        for ways in strat.unlocks.chunk_by(|a, b| a.node == b.node) {
            let door = ways[0].node;
            if is_wanted(door) && self.colour_of(door, state).is_some() {
                for end in ends.clone() {
                    ends.extend(self.unlock(door, end, Prune::Dominated)?);
                }
                self.prune(&mut ends, Prune::Dominated)?;
            }
        }
        Ok(ends)
    }

    pub fn unlock(&mut self, door: NodeId, state: State, how: Prune) -> Result<States, Refusal> {
        if self.is_locked(door, state)? {
            return Ok(States::new());
        }
        let Some(colour) = self.colour_of(door, state) else {
            return Ok(smallvec![state]);
        };
        let mut results = States::new();
        let Some(at) = self.position else {
            return Ok(results);
        };
        let opened = state.opened | at.room.layout.node(door).map_or(0, |(_, bit)| bit);
        for way in self.ways_to_open(door, colour) {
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
