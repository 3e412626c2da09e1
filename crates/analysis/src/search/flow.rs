//! Where games go in one visit, when they follow a table's best moves.

use super::graph::{Edge, Graph, Kind, Node};
use super::table::{Table, standstill};

/// A loop is followed until less than this share of the games is still in it.
const SPENT: f64 = 1e-10;
const MOST_LAPS: usize = 200;

/// How games are shared among the moves, beside the first of the best, whose share is 1.
#[derive(Clone, Copy)]
pub struct Policy {
    pub ties: f64,
    pub other_choices: f64,
    /// Games that cannot be won go on all the same.
    pub follows_the_doomed: bool,
}

pub struct Flow {
    /// For each cell of an exit, the games that end there.
    cells: Vec<f64>,
    /// The moves that some game makes.
    pub made: Vec<Kind>,
}

impl Policy {
    pub const BEST: Self = Self {
        ties: 0.0,
        other_choices: 0.0,
        follows_the_doomed: false,
    };
}

impl Flow {
    /// `games` begin in one row of a node, by the hero's ENDURANCE.
    pub fn new<E>(
        graph: &Graph<E>,
        table: &Table,
        (node, row): (usize, usize),
        games: &[f64],
        policy: Policy,
    ) -> Self {
        let mut flow = Self {
            cells: vec![0.0; graph.cells],
            made: Vec::new(),
        };
        let start = &mut flow.cells[graph.nodes[node].cells(row)];
        games
            .iter()
            .enumerate()
            .for_each(|(endurance, count)| start[endurance.min(start.len() - 1)] += count);
        let mut shares = Vec::new();
        for group in graph.groups.iter().rev() {
            let mut first = None;
            for _ in 0..if group.len() == 1 { 1 } else { MOST_LAPS } {
                let nodes = group.iter().rev().map(|at| &graph.nodes[*at as usize]);
                let moved: f64 = nodes
                    .map(|node| flow.leave(graph, table, node, policy, &mut shares))
                    .sum();
                if moved <= SPENT * *first.get_or_insert(moved) {
                    break;
                }
            }
        }
        flow
    }

    /// The exits that some game takes, with the games by ENDURANCE.
    pub fn exits<'f, E>(
        &'f self,
        graph: &'f Graph<E>,
    ) -> impl Iterator<Item = (usize, &'f E, &'f [f64])> {
        let reached = graph
            .exits
            .iter()
            .filter(|(node, _)| !graph.nodes[*node].rows.is_empty());
        let all =
            reached.map(|(node, exit)| (*node, exit, &self.cells[graph.nodes[*node].cells(0)]));
        all.filter(|(.., games)| games.iter().any(|count| *count > 0.0))
    }

    /// Moves on the games that stand at a node, and returns how many there were.
    fn leave<E>(
        &mut self,
        graph: &Graph<E>,
        table: &Table,
        node: &Node,
        policy: Policy,
        shares: &mut Vec<f64>,
    ) -> f64 {
        let is_choice =
            |edge: &Edge| policy.other_choices > 0.0 && matches!(edge.kind, Kind::Choice(_));
        let choices = node
            .edges
            .iter()
            .rev()
            .fold(0, |choices, edge| choices << 1 | u64::from(is_choice(edge)));
        let mut moved = 0.0;
        for row in node.rows.clone().rev().filter(|_| !node.edges.is_empty()) {
            let (cells, mut made) = (node.cells(row), 0_u64);
            if self.cells[cells.clone()].iter().all(|games| *games == 0.0) {
                continue;
            }
            shares.clear();
            shares.resize(node.edges.len() * node.width, 0.0);
            for endurance in (1..node.width).rev() {
                let cell = cells.start + endurance;
                let (games, best) = (std::mem::take(&mut self.cells[cell]), table.best[cell]);
                if games == 0.0 || table.values[cell] == 0.0 && !policy.follows_the_doomed {
                    continue;
                }
                moved += games;
                let first = best & best.wrapping_neg();
                let moves = first | choices | if policy.ties > 0.0 { best } else { 0 };
                let weight = |number: usize| match 1 << number {
                    own if own == first => 1.0,
                    own if own & choices != 0 => policy.other_choices,
                    _ => policy.ties,
                };
                let each = if moves == first {
                    games
                } else {
                    games / bits(moves).map(weight).sum::<f64>()
                };
                for number in bits(moves) {
                    let (edge, mut share) = (&node.edges[number], each * weight(number));
                    if !edge.stalls.is_empty() {
                        share /= (1.0 - standstill(edge, endurance)).max(1e-9);
                        for stall in edge
                            .stalls
                            .iter()
                            .filter(|stall| stall.change < 0 && stall.span().contains(&endurance))
                        {
                            self.cells[cell.saturating_add_signed(stall.change.into())] +=
                                share * stall.chance;
                        }
                    }
                    shares[number * node.width + endurance] = share;
                    made |= 1 << number;
                }
            }
            for number in bits(made) {
                let (edge, shares) = (&node.edges[number], &shares[number * node.width..]);
                if !self.made.contains(&edge.kind) {
                    self.made.push(edge.kind);
                }
                for branch in &edge.branches {
                    if let Some(after) = branch.row_after(row) {
                        let later = &mut self.cells
                            [graph.nodes[branch.target as usize].cells(after)][branch.landing()..];
                        later
                            .iter_mut()
                            .zip(&shares[branch.span()])
                            .for_each(|(games, share)| *games += branch.chance * share);
                    }
                }
            }
        }
        moved
    }
}

fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
