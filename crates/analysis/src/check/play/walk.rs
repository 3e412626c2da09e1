//! All that one hero can come to in one visit, whatever his ENDURANCE.

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use lorestone_book::Id;
use lorestone_engine::{Adventure, Outcome, Play, Refusal, State};

use super::probe::{Exit, Probe};
use crate::Throw;
use crate::search::graph::{Cell, Edge, Graph, Index, Kind, Scope};
use crate::search::moves::Move;

/// A fight in the books has a tenth as many.
const MOST_CELLS: usize = 1_000_000;

/// Some of a visit, as the engine plays it.
#[derive(Clone)]
pub struct Line {
    /// The hero's at first.
    pub endurance: i32,
    pub moves: Vec<Throw>,
    pub end: State,
}

pub struct Walk<'a> {
    pub probe: &'a Probe<'a>,
    start: State,
    graph: Graph<Exit>,
    index: Index,
    exits: HashMap<usize, Exit>,
    /// The nearest to the soundest hero first. Each with the one before it, and the move from there.
    reached: IndexMap<Cell, Option<(usize, usize)>, RandomState>,
}

impl Line {
    /// The move is kept even if it is refused.
    pub fn extend(&mut self, adventure: &Adventure, throw: Throw) -> Result<(), Refusal> {
        let step = throw.make(Play::new(adventure, &self.end));
        self.moves.push(throw);
        self.end = step?.state;
        Ok(())
    }
}

impl<'a> Walk<'a> {
    /// For a hero who is about to enter, with his own ENDURANCE or any that is `lower`.
    pub fn entering(probe: &'a Probe<'a>, start: State, lower: bool) -> Self {
        Self::new(probe, probe, start, Some(probe.profile.section), lower)
    }

    pub fn new(
        probe: &'a Probe<'a>,
        scope: &impl Scope<Exit = Exit>,
        start: State,
        entering: Option<Id>,
        lower: bool,
    ) -> Self {
        let play = Play::new(probe.profile.limits.adventure, &start);
        let (mut graph, index) = Graph::build(scope, play, entering);
        let first = Cell::of(0, play, &probe.place.usage.detail);
        let (mut reached, mut done) = (IndexMap::<Cell, _, _>::default(), 0);
        for endurance in (if lower { 1 } else { first.endurance }..=first.endurance).rev() {
            reached.entry(Cell { endurance, ..first }).or_insert(None);
            while let Some((&cell, _)) = reached.get_index(done).filter(|_| done < MOST_CELLS) {
                for (number, edge) in graph.nodes[cell.node].edges.iter().enumerate() {
                    for (_, next) in edge.steps(cell) {
                        reached.entry(next).or_insert(Some((done, number)));
                    }
                }
                done += 1;
            }
        }
        graph.is_cut |= done == MOST_CELLS;
        let exits = std::mem::take(&mut graph.exits).into_iter().collect();
        Self {
            probe,
            start,
            graph,
            index,
            exits,
            reached,
        }
    }

    /// It was too large to follow to its end.
    pub fn is_cut(&self) -> bool {
        self.graph.is_cut
    }

    /// How many commands the engine played for it.
    pub fn played(&self) -> u64 {
        self.graph.played
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.reached.keys().copied()
    }

    pub fn exit(&self, cell: Cell) -> Option<&Exit> {
        self.exits.get(&cell.node)
    }

    pub fn exits(&self) -> impl Iterator<Item = (Cell, &Exit)> {
        self.cells()
            .filter_map(|cell| Some((cell, self.exit(cell)?)))
    }

    /// The choices that he can take, wherever a rule then sends him.
    pub fn choices(&self) -> impl Iterator<Item = Id> {
        let edges = self.cells().flat_map(|cell| self.legal(cell));
        edges.filter_map(|(edge, _)| match edge.kind {
            Kind::Choice(to) => Some(to),
            _ => None,
        })
    }

    pub fn line_to(&self, cell: Cell) -> Option<Line> {
        let (mut path, mut at) = (Vec::new(), self.reached.get_index_of(&cell)?);
        while let (target, Some((before, number))) = self.reached.get_index(at)? {
            let node = self.reached.get_index(*before)?.0.node;
            path.push((&self.index.moves[node][*number], *target));
            at = *before;
        }
        let mut line = Line {
            endurance: self.reached.get_index(at)?.0.endurance as i32,
            moves: Vec::new(),
            end: self.start.clone(),
        };
        line.end.hero.endurance = line.endurance;
        let adventure = self.probe.profile.limits.adventure;
        for (next, target) in path.into_iter().rev() {
            for command in next.setup(self.play(&line.end)) {
                line.extend(adventure, command.into()).ok()?;
            }
            let outcomes = next.outcomes(self.play(&line.end), &self.probe.place.usage.detail);
            let outcomes = outcomes.ok()?.into_iter().rev();
            let likest = outcomes.max_by_key(|outcome| self.likeness(outcome, target))?;
            let (command, digits) = (next.command.clone(), likest.digits);
            line.extend(adventure, Throw { command, digits }).ok()?;
        }
        Some(line)
    }

    fn play<'s>(&'s self, state: &'s State) -> Play<'s> {
        Play::new(self.probe.profile.limits.adventure, state)
    }

    fn likeness(&self, outcome: &Outcome, target: Cell) -> (bool, bool, bool) {
        let (after, detail) = (
            self.play(&outcome.step.state),
            &self.probe.place.usage.detail,
        );
        let is_there = match self.probe.exit(after, outcome.next) {
            Some(exit) => self.exits.get(&target.node) == Some(&exit),
            None => self
                .index
                .locate(after, detail)
                .is_some_and(|cell| cell.node == target.node),
        };
        let cell = Cell::of(target.node, after, detail);
        (
            is_there && !after.is_dead(),
            cell.endurance == target.endurance,
            cell == target,
        )
    }

    pub fn legal(&self, cell: Cell) -> impl Iterator<Item = (&Edge, &Move)> {
        let edges = self.graph.nodes[cell.node].edges.iter();
        edges
            .zip(&self.index.moves[cell.node])
            .filter(move |(edge, _)| edge.least <= cell.endurance)
    }
}
