//! The rooms as a graph of the moves that a loadout may be able to make.
//!
//! Each node is two vertices: standing at it, and coming in through it. What lasts beyond a room
//! is numbered as *facts*: the flags, by their own indices, and then the doors and their locks.

use std::collections::BTreeSet;

use super::gains::Gains;
use super::moves::{Action, Move};
use crate::bits::Bits;
use crate::data::room::{NodeKind, Passage, Room, Strat};
use crate::data::{Data, Spot};
use crate::element::{DefinitionId, Element};
use crate::evaluate::{Evaluator, Verdict};

pub struct Map<'a> {
    data: &'a Data,
    /// By room: how many nodes come before it.
    first_nodes: Vec<usize>,
    /// By room: each bit of `State::opened` that lasts, and its fact.
    doors: Vec<Vec<(u64, usize)>>,
    pub fact_count: usize,
    /// By vertex.
    pub moves: Vec<Vec<Move<'a>>>,
    /// The flags that rule out a strat.
    pub closing_flags: Bits,
    /// The flags that lock a node.
    pub locking_flags: Bits,
}

impl<'a> Map<'a> {
    pub fn new(evaluator: &mut Evaluator<'a>) -> Self {
        let data = evaluator.data;
        let mut map = Self {
            data,
            first_nodes: Vec::new(),
            doors: Vec::new(),
            fact_count: data.catalog.flags.len(),
            moves: Vec::new(),
            closing_flags: Bits::default(),
            locking_flags: Bits::default(),
        };
        let (mut seen, mut gains) = (BTreeSet::new(), Gains::new(evaluator));
        for lock in data.rooms.iter().flat_map(|room| &room.locks) {
            note_adverse_flags(
                &lock.active,
                true,
                evaluator,
                &mut seen,
                &mut map.locking_flags,
            );
        }
        for (index, room) in data.rooms.iter().enumerate() {
            map.first_nodes.push(map.moves.len() / 2);
            (map.moves).resize(map.moves.len() + 2 * room.layout.nodes.len(), Vec::new());
            let doors: Vec<_> = lasting_bits(room).zip(map.fact_count..).collect();
            map.fact_count += doors.len();
            map.doors.push(doors);
            for (entering, mut step) in moves(room) {
                if let Some(strat) = step.strat() {
                    if evaluator.verdict(&strat.element) == Verdict::Unmet {
                        continue;
                    }
                    let flags = &mut map.closing_flags;
                    note_adverse_flags(&strat.element, false, evaluator, &mut seen, flags);
                }
                if let Action::Strat(strat) = step.action {
                    step.may_gain = gains.of_strat(strat, room, evaluator);
                }
                let (room, node) = (index, step.from);
                let vertex = map.vertex(Spot { room, node }, entering);
                map.moves[vertex].push(step);
            }
        }
        map
    }

    pub fn vertex(&self, spot: Spot, entering: bool) -> usize {
        let node = self.data.rooms[spot.room].layout.node(spot.node);
        let position = node.map_or(0, |(_, bit)| bit.trailing_zeros() as usize);
        2 * (self.first_nodes[spot.room] + position) + usize::from(entering)
    }

    /// `State::opened`, on coming into the room.
    pub fn opened(&self, room: usize, facts: &Bits) -> u64 {
        let open = self.doors[room].iter().filter(|door| facts.has(door.1));
        open.fold(0, |bits, door| bits | door.0)
    }

    pub fn facts_of(&self, room: usize, opened: u64) -> impl Iterator<Item = usize> {
        let open = (self.doors[room].iter()).filter(move |door| opened & door.0 != 0);
        open.map(|door| door.1)
    }
}

/// `adverse`: meeting the element shuts the way.
fn note_adverse_flags(
    element: &Element,
    adverse: bool,
    evaluator: &mut Evaluator<'_>,
    seen: &mut BTreeSet<(DefinitionId, bool)>,
    flags: &mut Bits,
) {
    if evaluator.verdict(element) != Verdict::Depends {
        return;
    }
    match element {
        Element::Flag(index) if adverse => flags.insert(*index),
        Element::Use(id) if seen.insert((*id, adverse)) => {
            let data = evaluator.data;
            note_adverse_flags(
                &data.definitions[*id].element,
                adverse,
                evaluator,
                seen,
                flags,
            );
        }
        _ => {}
    }
    for part in element.parts() {
        let adverse = adverse || matches!(element, Element::Not(_));
        note_adverse_flags(part, adverse, evaluator, seen, flags);
    }
}

/// An item's lock need not last: the item counts as soon as it is passed.
fn lasting_bits(room: &Room) -> impl Iterator<Item = u64> {
    let nodes = room.layout.nodes.iter().enumerate();
    let coloured = nodes.filter(|(_, node)| room.shell(node).is_some());
    let locks = room.locks.iter().filter(|lock| {
        let node = room.layout.node(lock.node);
        node.is_some_and(|(node, _)| !matches!(node.kind, NodeKind::Item(_)))
    });
    (coloured.map(|(index, _)| 1 << index)).chain(locks.map(|lock| lock.bit))
}

/// Each with whether it starts by coming in.
fn moves<'a>(room: &'a Room) -> Vec<(bool, Move<'a>)> {
    let mut moves = Vec::new();
    let mut add = |passage, [from, to]: [_; 2], action| {
        let step = Move {
            room,
            from,
            to,
            action,
            leaves: matches!(passage, Passage::Out | Passage::Through),
            may_gain: true,
        };
        if passage != Passage::Special {
            moves.push((matches!(passage, Passage::In | Passage::Through), step));
        }
    };
    for node in &room.layout.nodes {
        let implicit = [
            (node.has_standard_entrance, Passage::In, Action::Enter),
            (node.has_standard_exit, Passage::Out, Action::Leave),
            (room.shell(node).is_some(), Passage::Within, Action::Open),
        ];
        for (_, passage, action) in implicit.into_iter().filter(|it| it.0) {
            add(passage, [node.id; 2], action);
        }
    }
    let link = |strat: &Strat| [strat.from, strat.to];
    for lock in &room.locks {
        for strat in &lock.strats {
            add(strat.passage, link(strat), Action::Unlock(lock, strat));
        }
    }
    for strat in &room.strats {
        add(strat.passage, link(strat), Action::Strat(strat));
    }
    moves
}
