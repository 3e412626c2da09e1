//! What is known of the heroes who enter one section. A plan that was found for one hero bounds the
//! chance of others from below, and a hero who has all that another has bounds it from above.

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::feature::{ANY, Row};
use super::places::Place;

/// The least and the most that a hero may have in one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub column: u32,
    pub least: i16,
    pub most: i16,
}

/// A way to play from here to the end, which any hero within the limits can follow.
pub struct Plan {
    /// In the order of the columns.
    pub limits: Box<[Limit]>,
    /// Its chance, by ENDURANCE.
    pub values: Box<[f64]>,
}

/// A set of columns, folded into bits. It rules many plans out without a look at their limits.
type Signature = u128;

#[derive(Default)]
pub struct Bounds {
    /// Each with the columns in which it needs something.
    plans: Vec<(Signature, Plan)>,
    /// Each hero who has been played here, with the most that his chance can be.
    pub ceilings: IndexMap<Row, Box<[f64]>, RandomState>,
}

impl Bounds {
    /// About how many sums a look-up takes.
    pub fn effort(&self) -> u64 {
        300 + 15 * (self.plans.len() + self.ceilings.len()) as u64
    }

    pub fn plan_count(&self) -> usize {
        self.plans.len()
    }

    pub fn lower(&self, row: &[i16], values: &mut [f64]) {
        values.fill(0.0);
        for plan in self.plans_for(row) {
            combine(values, &plan.values, larger);
        }
    }

    pub fn upper(&self, place: &Place, floors: &[i16], row: &[i16], values: &mut [f64]) {
        match self.ceilings.get(row) {
            Some(own) => combine(values, own, |_, other| other),
            None => self.upper_by_others(place, floors, row, values),
        }
    }

    pub fn upper_by_others(&self, place: &Place, floors: &[i16], row: &[i16], values: &mut [f64]) {
        values.fill(place.is_hopeful.into());
        let limit = |(column, &own): (usize, &i16)| {
            let most = if own < place.doubts[column] && place.doubts[column] > 0 {
                own
            } else {
                ANY
            };
            let counts = place.caps[column] > 0 && (own > floors[column] || most < ANY);
            counts.then_some(Limit {
                column: column as u32,
                least: own,
                most,
            })
        };
        let richer: Vec<Limit> = row.iter().enumerate().filter_map(limit).collect();
        for (_, ceiling) in self
            .ceilings
            .iter()
            .filter(|(other, _)| admits(&richer, other))
        {
            combine(
                values,
                ceiling,
                |own, other| if other < own { other } else { own },
            );
        }
    }

    /// The plans that give a hero these `values`, wherever there are `games`.
    pub fn sources<'b>(&'b self, row: &'b [i16], values: &[f64], games: &[f64]) -> Vec<&'b Plan> {
        let mut open: Vec<usize> = (0..values.len())
            .filter(|at| games[*at] > 0.0 && values[*at] > 0.0)
            .collect();
        let mut sources = Vec::new();
        for plan in self.plans_for(row) {
            let before = open.len();
            open.retain(|at| value_at(&plan.values, *at) < values[*at]);
            sources.extend((open.len() < before).then_some(plan));
            if open.is_empty() {
                break;
            }
        }
        sources
    }

    pub fn is_improved_by(&self, plan: &Plan) -> bool {
        plan.values.iter().any(|value| *value > 0.0)
            && !self.plans.iter().any(|(_, known)| known.outdoes(plan))
    }

    /// An older plan stays unless this one serves all its heroes as well, since others may lead to it.
    pub fn add(&mut self, plan: Plan) {
        self.plans.retain(|(_, known)| !plan.outdoes(known));
        let needed = plan.limits.iter().map(|it| (it.column as usize, it.least));
        self.plans.push((signature(needed), plan));
    }

    fn plans_for<'b>(&'b self, row: &'b [i16]) -> impl Iterator<Item = &'b Plan> {
        let held = signature(row.iter().copied().enumerate());
        let plans = self.plans.iter().rev();
        plans
            .filter(move |(needed, plan)| needed & !held == 0 && admits(&plan.limits, row))
            .map(|(_, plan)| plan)
    }
}

impl Plan {
    fn outdoes(&self, other: &Self) -> bool {
        let mut theirs = other.limits.iter();
        let is_implied = |own: &Limit| {
            let their = theirs.find(|their| their.column >= own.column);
            their.is_some_and(|their| {
                their.column == own.column && their.least >= own.least && their.most <= own.most
            })
        };
        self.limits.len() <= other.limits.len()
            && value_at(&self.values, usize::MAX) >= value_at(&other.values, usize::MAX)
            && self.limits.iter().all(is_implied)
            && (1..other.values.len()).all(|at| value_at(&self.values, at) >= other.values[at])
    }
}

/// More ENDURANCE than a table goes up to counts as its highest.
pub fn value_at(values: &[f64], endurance: usize) -> f64 {
    values[endurance.min(values.len() - 1)]
}

/// Quicker than `f64::max`, which minds NaN.
pub fn larger(one: f64, other: f64) -> f64 {
    if other > one { other } else { one }
}

pub fn combine(values: &mut [f64], others: &[f64], pick: impl Fn(f64, f64) -> f64) {
    let (shared, beyond) = values.split_at_mut(others.len().min(values.len()));
    shared
        .iter_mut()
        .zip(others)
        .for_each(|(own, other)| *own = pick(*own, *other));
    beyond
        .iter_mut()
        .for_each(|own| *own = pick(*own, value_at(others, usize::MAX)));
}

/// Of the columns whose amount is above 0.
fn signature(amounts: impl Iterator<Item = (usize, i16)>) -> Signature {
    let bit = |(column, amount)| Signature::from(amount > 0) << (column % 128);
    amounts.map(bit).fold(0, |all, bit| all | bit)
}

fn admits(limits: &[Limit], row: &[i16]) -> bool {
    limits
        .iter()
        .all(|limit| (limit.least..=limit.most).contains(&row[limit.column as usize]))
}
