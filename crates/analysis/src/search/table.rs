//! The value of best play at each position of a visit, from the values of its exits.

use super::bounds::{combine, larger};
use super::graph::{Cell, Edge, Graph, Kind};

/// Each move but a round costs this share, so that best play never goes in circles.
pub const HASTE: f64 = 2e-14;
/// A loop is solved when no value grows by more than this share of itself.
pub const SETTLED: f64 = 1e-13;
const MOST_SWEEPS: usize = 3000;

pub struct Table {
    pub values: Vec<f64>,
    /// A bit for each of the best moves.
    pub best: Vec<u64>,
    /// About how many sums it took.
    pub effort: u64,
}

impl Table {
    /// `exit` fills in an exit's value for each ENDURANCE. Moves within `tolerance` of the best are tied.
    pub fn new<E>(graph: &Graph<E>, tolerance: f64, mut exit: impl FnMut(&E, &mut [f64])) -> Self {
        let mut table = Self {
            values: vec![0.0; graph.cells],
            best: vec![0; graph.cells],
            effort: graph.effort,
        };
        for (node, way) in graph
            .exits
            .iter()
            .filter(|(node, _)| !graph.nodes[*node].rows.is_empty())
        {
            exit(way, &mut table.values[graph.nodes[*node].cells(0)]);
        }
        let mut sums = Vec::new();
        for group in &graph.groups {
            for sweep in 0..MOST_SWEEPS {
                let grown = group
                    .iter()
                    .filter(|at| table.fill(graph, **at as usize, tolerance, &mut sums))
                    .count();
                if sweep > 0 {
                    table.effort += graph.effort * group.len() as u64 / graph.nodes.len() as u64;
                }
                if group.len() == 1 || grown == 0 {
                    break;
                }
            }
        }
        table
    }

    pub fn at<E>(&self, graph: &Graph<E>, cell: Cell) -> f64 {
        self.values[graph.nodes[cell.node].cells(cell.row)][cell.endurance]
    }

    /// The first of the best moves, if any leads anywhere.
    pub fn best_at<E>(&self, graph: &Graph<E>, cell: Cell) -> Option<usize> {
        let best = self.best[graph.nodes[cell.node].cells(cell.row)][cell.endurance];
        (best != 0).then_some(best.trailing_zeros() as usize)
    }

    /// The value of one move.
    pub fn after<E>(&self, graph: &Graph<E>, cell: Cell, edge: &Edge) -> f64 {
        let worth = edge
            .steps(cell)
            .map(|(chance, target)| chance * self.at(graph, target));
        worth.fold(0.0, |sum, part| sum + part)
    }

    /// Returns whether any of a node's values has grown. `sums` is room to work in.
    fn fill<E>(
        &mut self,
        graph: &Graph<E>,
        at: usize,
        tolerance: f64,
        sums: &mut Vec<f64>,
    ) -> bool {
        let (node, mut has_grown) = (&graph.nodes[at], false);
        let stalling: Vec<_> = node
            .edges
            .iter()
            .enumerate()
            .filter(|(_, edge)| !edge.stalls.is_empty())
            .collect();
        for row in node.rows.clone().filter(|_| !node.edges.is_empty()) {
            sums.clear();
            sums.resize((node.edges.len() + 1) * node.width, 0.0);
            for (edge, sums) in node.edges.iter().zip(sums.chunks_mut(node.width)) {
                let kept = if matches!(edge.kind, Kind::Round(_)) {
                    1.0
                } else {
                    1.0 - HASTE
                };
                for branch in &edge.branches {
                    if let Some(after) = branch.row_after(row) {
                        let later = &self.values[graph.nodes[branch.target as usize].cells(after)]
                            [branch.landing()..];
                        let chance = branch.chance * kept;
                        sums[branch.span()]
                            .iter_mut()
                            .zip(later)
                            .for_each(|(sum, value)| *sum += chance * value);
                    }
                }
            }
            let (values, best) = (
                &mut self.values[node.cells(row)],
                &mut self.best[node.cells(row)],
            );
            let (sums, most) = sums.split_at_mut(node.edges.len() * node.width);
            sums.chunks(node.width)
                .for_each(|sums| combine(most, sums, larger));
            for endurance in (1..node.width).filter(|_| !stalling.is_empty()) {
                for &(number, edge) in &stalling {
                    let sum = &mut sums[number * node.width + endurance];
                    *sum = with_stalls(edge, endurance, *sum, most);
                    most[endurance] = larger(most[endurance], *sum);
                }
            }
            has_grown |= values
                .iter()
                .zip(&*most)
                .any(|(old, new)| new - old > SETTLED * new);
            values.copy_from_slice(most);
            best.fill(0);
            for (number, sums) in sums.chunks(node.width).enumerate() {
                for ((ties, sum), most) in best.iter_mut().zip(sums).zip(&*most) {
                    *ties |= u64::from(*sum >= most * (1.0 - tolerance)) << number;
                }
            }
        }
        has_grown
    }
}

/// The chance that a move changes nothing at all.
pub fn standstill(edge: &Edge, endurance: usize) -> f64 {
    let stalls = edge
        .stalls
        .iter()
        .filter(|stall| stall.change == 0 && stall.span().contains(&endurance));
    stalls.fold(0.0, |sum, stall| sum + stall.chance)
}

/// `values` are the row's own, already right for each lower ENDURANCE.
fn with_stalls(edge: &Edge, endurance: usize, sum: f64, values: &[f64]) -> f64 {
    let losses = edge
        .stalls
        .iter()
        .filter(|stall| stall.change < 0 && stall.span().contains(&endurance));
    let sum = losses.fold(sum, |sum, stall| {
        sum + stall.chance * values[endurance.saturating_add_signed(stall.change.into())]
    });
    match 1.0 - standstill(edge, endurance) {
        ..1e-9 => 0.0,
        moves_on => sum / moves_on,
    }
}
