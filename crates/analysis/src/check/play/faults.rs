//! What goes wrong on a walk.

use foldhash::HashSet;
use lorestone_engine::Refusal;
use lorestone_engine::rules::RuleRef;

use super::last_resort::{LastResort, gets_on};
use super::probe::Exit;
use super::walk::{Line, Walk};
use crate::Throw;
use crate::search::graph::Cell;

/// So many positions that seem stuck are put to a [`LastResort`].
const MOST_SUSPECTS: usize = 4;
/// By so many of his ways out a hero is brought back for a second visit.
const MOST_RETURNS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Nothing leads out.
    Stuck,
    /// Nothing leads out on a second visit.
    StuckOnReturn,
    /// The rules never finish.
    Loop,
    /// No case of this roll covers the total.
    Gap(RuleRef),
}

impl Walk<'_> {
    /// The first of each kind.
    pub fn faults(&self) -> impl Iterator<Item = (Fault, Line)> {
        let gap = self.exits().find_map(|(cell, exit)| match exit {
            Exit::Gap(roll) => Some((Fault::Gap(*roll), self.line_to(cell)?)),
            _ => None,
        });
        let others = [
            (Fault::Stuck, self.stuck()),
            (Fault::StuckOnReturn, self.stuck_on_return()),
            (Fault::Loop, self.endless()),
        ];
        others
            .into_iter()
            .filter_map(|(fault, line)| Some((fault, line?)))
            .chain(gap)
    }

    fn stuck(&self) -> Option<Line> {
        // The hero may not even have entered a visit that is cut.
        let cells = self.cells().filter(|cell| cell.node > 0);
        let mut idle: HashSet<Cell> = cells.clone().filter(|cell| self.is_idle(*cell)).collect();
        loop {
            let leads_out = |cell: &Cell| {
                let mut steps = self.legal(*cell).flat_map(|(edge, _)| edge.steps(*cell));
                steps.any(|(_, next)| !idle.contains(&next))
            };
            let free: Vec<Cell> = idle.iter().copied().filter(leads_out).collect();
            if free.is_empty() {
                break;
            }
            free.iter().for_each(|cell| _ = idle.remove(cell));
        }
        let suspects = one_a_position(cells.filter(|cell| idle.contains(cell))).take(MOST_SUSPECTS);
        suspects.filter_map(|cell| self.line_to(cell)).find(|line| {
            let (probe, is_free) = (self.probe, false.into());
            let again = Walk::new(
                probe,
                &LastResort { probe, is_free },
                line.end.clone(),
                None,
                false,
            );
            again.cells().all(|cell| again.is_idle(cell))
        })
    }

    /// He cannot leave or die here, and the page asks nothing of him.
    fn is_idle(&self, cell: Cell) -> bool {
        self.exit(cell).is_none()
            && self.legal(cell).all(|(edge, next)| {
                !gets_on(next)
                    && edge.steps(cell).map(|(chance, _)| chance).sum::<f64>() > 1.0 - 1e-9
            })
    }

    /// The hero turns straight back, in place of the way round.
    fn stuck_on_return(&self) -> Option<Line> {
        let round_trips = &self.probe.profile.round_trips;
        let leads_round = |cell: &Cell| matches!(self.exit(*cell), Some(Exit::To { section, .. }) if round_trips.contains(section));
        let ways = one_a_position(self.cells().filter(leads_round)).take(MOST_RETURNS);
        let mut survivors = ways
            .filter_map(|cell| self.line_to(cell))
            .filter(|away| away.end.hero.endurance > 0);
        survivors.find_map(|mut line| {
            let back = Walk::entering(self.probe, line.end, false).stuck()?;
            line.moves.extend(back.moves);
            Some(Line {
                end: back.end,
                ..line
            })
        })
    }

    /// To the graph, a move whose rules never finish looks like a sure death. On entering, it may
    /// take other sections to show.
    fn endless(&self) -> Option<Line> {
        for cell in one_a_position(self.cells()) {
            let lethal = self
                .legal(cell)
                .filter(|(edge, _)| cell.node == 0 || edge.steps(cell).next().is_none());
            for (_, next) in lethal {
                let Some(before) = self.line_to(cell) else {
                    continue;
                };
                for die in 0..10 {
                    let (mut line, throw) =
                        (before.clone(), Throw::with(next.command.clone(), Some(die)));
                    if let Err(Refusal::RuleLoop { .. }) =
                        line.extend(self.probe.profile.limits.adventure, throw)
                    {
                        return Some(line);
                    }
                }
            }
        }
        None
    }
}

fn one_a_position(cells: impl Iterator<Item = Cell>) -> impl Iterator<Item = Cell> {
    let mut nodes = HashSet::default();
    cells.filter(move |cell| nodes.insert(cell.node))
}
