//! The way back: from the last section to the first, each hero who was played gets his bounds.

use rayon::prelude::*;

use super::{Batch, Sweep};
use crate::search::book::{Book, Bound, Stay};
use crate::search::bounds::{combine, value_at};
use crate::search::table::SETTLED;

const MOST_LAPS: usize = 2000;

impl Sweep<'_> {
    /// Returns whether there was any hero to play.
    pub fn retreat(mut self, goes_on: impl Fn() -> bool) -> bool {
        let (played, places) = (std::mem::take(&mut self.played), &self.book.places.list);
        let circuits: Vec<Option<usize>> = places.iter().map(|place| place.circuit).collect();
        let share_a_loop = |one: &Batch, other: &Batch| {
            circuits[one.place].is_some() && circuits[one.place] == circuits[other.place]
        };
        for batches in played
            .chunk_by(share_a_loop)
            .rev()
            .take_while(|_| goes_on())
        {
            match circuits[batches[0].place] {
                None => self.settle(&batches[0]),
                Some(_) => self.settle_a_loop(batches),
            }
        }
        !played.is_empty()
    }

    fn each<T: Send>(&self, batch: &Batch, work: impl Fn(&Book, Stay<'_>) -> T + Sync) -> Vec<T> {
        let (book, columns) = (&*self.book, &self.book.places.list[batch.place].touched);
        batch
            .heroes
            .par_iter()
            .map(|(row, graph)| {
                work(
                    book,
                    Stay {
                        graph,
                        row,
                        columns,
                    },
                )
            })
            .collect()
    }

    /// Neither bound reads the other here, so even one hero keeps two cores busy.
    fn settle(&mut self, batch: &Batch) {
        let place = batch.place;
        let found = self.each(batch, |book, stay| {
            rayon::join(
                || book.plan(place, stay),
                || book.tightest(place, stay.row, book.ceiling(stay)),
            )
        });
        for ((row, _), (plan, ceiling)) in batch.heroes.iter().zip(found) {
            if let Some(plan) = plan {
                self.book.add_plan(place, plan);
            }
            self.book.set_ceiling(place, row, ceiling);
        }
    }

    fn settle_a_loop(&mut self, batches: &[Batch]) {
        let laps = MOST_LAPS.min(4 * self.width);
        for _ in 0..laps {
            let raised = batches.iter().rev().filter(|batch| self.raise(batch));
            if raised.count() == 0 {
                break;
            }
        }
        if self.aim.bound() == Bound::Upper {
            self.lower_round_a_loop(batches, laps);
        }
    }

    /// Returns whether any hero is much better off for the new plans.
    fn raise(&mut self, batch: &Batch) -> bool {
        let place = batch.place;
        let plans = self.each(batch, |book, stay| {
            let plan = book.plan(place, stay)?;
            let mut known = plan.values.to_vec();
            book.look_up(Bound::Lower, place, stay.row, &mut known);
            Some((has_grown(&known, &plan.values), plan))
        });
        let mut has_grown = false;
        for (is_better, plan) in plans.into_iter().flatten() {
            has_grown |= is_better;
            self.book.add_plan(place, plan);
        }
        has_grown
    }

    /// From above, heroes who can go round a loop would each vouch for the next. So their ceilings
    /// are built up from their plans, and count only if they settle.
    fn lower_round_a_loop(&mut self, batches: &[Batch], laps: usize) {
        let bound_of = |sweep: &Self, batch: &Batch, bound| {
            sweep.each(batch, |book, stay| {
                let mut values: Box<[f64]> = vec![0.0; stay.graph.nodes[0].width].into();
                book.look_up(bound, batch.place, stay.row, &mut values);
                values
            })
        };
        let mut ceilings: Vec<_> = batches
            .iter()
            .map(|batch| bound_of(self, batch, Bound::Upper))
            .collect();
        batches
            .iter()
            .for_each(|batch| self.set_ceilings(batch, bound_of(self, batch, Bound::Lower)));
        let has_settled = (0..laps).any(|_| {
            let grown = batches.iter().rev().filter(|batch| {
                let (old, new) = (
                    bound_of(self, batch, Bound::Upper),
                    self.each(batch, |book, stay| book.ceiling(stay)),
                );
                let has_grown = old.iter().zip(&new).any(|(old, new)| has_grown(old, new));
                self.set_ceilings(batch, new);
                has_grown
            });
            grown.count() == 0
        });
        for (batch, old) in batches.iter().zip(&mut ceilings).filter(|_| has_settled) {
            let new = bound_of(self, batch, Bound::Upper);
            old.iter_mut()
                .zip(new)
                .for_each(|(old, new)| combine(old, &new, f64::min));
        }
        batches
            .iter()
            .zip(ceilings)
            .for_each(|(batch, ceilings)| self.set_ceilings(batch, ceilings));
    }

    fn set_ceilings(&mut self, batch: &Batch, ceilings: Vec<Box<[f64]>>) {
        for ((row, _), ceiling) in batch.heroes.iter().zip(ceilings) {
            self.book.set_ceiling(batch.place, row, ceiling);
        }
    }
}

fn has_grown(old: &[f64], new: &[f64]) -> bool {
    (1..new.len()).any(|at| new[at] - value_at(old, at) > SETTLED * new[at])
}
