//! The heroes who have been played in each section, and what follows for their chances.

use std::sync::Arc;

use foldhash::HashMap;
use lorestone_engine::{Adventure, Play};
use rayon::prelude::*;

use super::bounds::{Bounds, Plan};
use super::feature::Row;
use super::flow::{Flow, Policy};
use super::graph::Graph;
use super::needs::Needs;
use super::places::Places;
use super::table::Table;
use super::visit::{Exit, Visit};
use super::work::{SUMS_A_COMMAND, Work};

/// Upper bounds that are this close are tied: they differ only by the length of the way.
const TIED: f64 = 1e-9;

/// After the first sweeps, which are wholly frugal, so that some plan is soon at hand.
const FIRST_LAVISH: usize = 20;

/// Surveying a section takes about as long as this many commands.
const SURVEY_COMMANDS: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Lower,
    Upper,
}

pub struct Book {
    pub places: Places,
    /// By place.
    pub bounds: Vec<Bounds>,
    /// A section is played once for each hero as it sees him, which is only the columns that it touches.
    graphs: Vec<HashMap<Row, Arc<Graph<Exit>>>>,
    pub work: Work,
    pub bytes: usize,
    /// See [`super::graph::Scope::lavish`].
    pub lavish: usize,
}

/// A hero on a page, with the columns that its exits speak of.
#[derive(Clone, Copy)]
pub struct Stay<'a> {
    pub graph: &'a Graph<Exit>,
    pub row: &'a [i16],
    pub columns: &'a [usize],
}

impl Book {
    pub fn new(play: Play<'_>) -> Self {
        let places = Places::new(play);
        let work = Work::default();
        work.add_commands(SURVEY_COMMANDS * places.list.len() as u64);
        Self {
            bounds: places.list.iter().map(|_| Bounds::default()).collect(),
            graphs: vec![HashMap::default(); places.list.len()],
            work,
            bytes: 0,
            lavish: 0,
            places,
        }
    }

    /// The graph of each hero's visit.
    pub fn play(
        &mut self,
        adventure: &Adventure,
        at: usize,
        rows: &[&Row],
    ) -> Vec<Arc<Graph<Exit>>> {
        let (places, place) = (&self.places, &self.places.list[at]);
        let seen =
            |row: &&Row| -> Row { place.touched.iter().map(|column| row[*column]).collect() };
        let seen: Vec<Row> = rows.iter().map(seen).collect();
        let mut new: Vec<&Row> = seen
            .iter()
            .filter(|seen| !self.graphs[at].contains_key(*seen))
            .collect();
        new.sort_unstable();
        new.dedup();
        let build = |seen: &&Row| {
            let state = places.columns.write(adventure, &place.touched, seen);
            let visit = Visit {
                places,
                place,
                columns: &place.touched,
                is_real: false,
                lavish: self.lavish,
            };
            Graph::build(&visit, Play::new(adventure, &state), Some(place.id)).0
        };
        let built: Vec<Graph<Exit>> = new.par_iter().map(build).collect();
        for (seen, graph) in new.into_iter().zip(built) {
            self.work.add_commands(graph.played);
            self.bytes += graph.bytes() + 2 * seen.len() * (1 + graph.exits.len());
            self.graphs[at].insert(seen.clone(), Arc::new(graph));
        }
        seen.iter()
            .map(|seen| self.graphs[at][seen].clone())
            .collect()
    }

    pub fn look_up(&self, bound: Bound, at: usize, row: &[i16], values: &mut [f64]) {
        let bounds = &self.bounds[at];
        self.work.add_sums(bounds.effort());
        match bound {
            Bound::Lower => bounds.lower(row, values),
            Bound::Upper => bounds.upper(
                &self.places.list[at],
                &self.places.columns.floors,
                row,
                values,
            ),
        }
    }

    pub fn table(&self, bound: Bound, stay: Stay<'_>) -> Table {
        let tolerance = if bound == Bound::Upper { TIED } else { 0.0 };
        let table = Table::new(stay.graph, tolerance, |exit, values| {
            match self.arrival(stay, exit) {
                Some((next, row)) => self.look_up(bound, next, &row, values),
                None => values.fill(1.0),
            }
        });
        self.work.add_sums(SUMS_A_COMMAND / 2 + table.effort);
        table
    }

    pub fn flow(
        &self,
        stay: Stay<'_>,
        table: &Table,
        start: (usize, usize),
        games: &[f64],
        policy: Policy,
    ) -> Flow {
        self.work.add_sums(table.effort);
        Flow::new(stay.graph, table, start, games, policy)
    }

    /// `None` for a victory.
    pub fn arrival(&self, stay: Stay<'_>, exit: &Exit) -> Option<(usize, Row)> {
        match exit {
            Exit::Victory => None,
            Exit::To(next, values) => Some((
                *next,
                self.places.arrival(stay.row, stay.columns, values, *next),
            )),
        }
    }

    /// The best that the known plans allow a hero, if that adds to them.
    pub fn plan(&self, at: usize, stay: Stay<'_>) -> Option<Plan> {
        let (table, entry) = (self.table(Bound::Lower, stay), &stay.graph.nodes[0]);
        let flow = self.flow(stay, &table, (0, 0), &vec![1.0; entry.width], Policy::BEST);
        let mut needs = Needs::new(&self.places, &self.places.list[at], stay.row);
        for (node, exit, games) in flow.exits(stay.graph) {
            if let (Exit::To(_, left), Some((next, row))) = (exit, self.arrival(stay, exit)) {
                let values = &table.values[stay.graph.nodes[node].cells(0)];
                let sources = self.bounds[next].sources(&row, values, games);
                self.work.add_sums(self.bounds[next].effort());
                if !sources.is_empty() {
                    needs.exit(left, sources.iter().flat_map(|plan| &plan.limits));
                }
            }
        }
        let plan = Plan {
            limits: needs.limits(&flow.made),
            values: table.values[entry.cells(0)].into(),
        };
        self.work.add_sums(2 * self.bounds[at].effort());
        self.bounds[at].is_improved_by(&plan).then_some(plan)
    }

    pub fn ceiling(&self, stay: Stay<'_>) -> Box<[f64]> {
        self.table(Bound::Upper, stay).values[stay.graph.nodes[0].cells(0)].into()
    }

    /// Tries more moves from now on. The ceilings go, since they held only for the fewer moves.
    pub fn widen(&mut self) {
        self.lavish = FIRST_LAVISH.max(4 * self.lavish);
        self.graphs
            .iter_mut()
            .for_each(|graphs| graphs.retain(|_, graph| !graph.is_cut));
        self.bounds
            .iter_mut()
            .for_each(|bounds| bounds.ceilings.clear());
    }

    pub fn arrivals(&self, stay: Stay<'_>, flow: &Flow) -> Vec<(usize, Row, Vec<f64>)> {
        let arrival = |(_, exit, games): (usize, &Exit, &[f64])| {
            let (next, row) = self.arrival(stay, exit)?;
            Some((next, row, games.to_vec()))
        };
        flow.exits(stay.graph).filter_map(arrival).collect()
    }

    /// The least of a ceiling and those of the heroes who have no less.
    pub fn tightest(&self, at: usize, row: &[i16], mut ceiling: Box<[f64]>) -> Box<[f64]> {
        let mut others = ceiling.to_vec();
        self.work.add_sums(self.bounds[at].effort());
        self.bounds[at].upper_by_others(
            &self.places.list[at],
            &self.places.columns.floors,
            row,
            &mut others,
        );
        super::bounds::combine(&mut ceiling, &others, f64::min);
        ceiling
    }

    pub fn add_plan(&mut self, at: usize, plan: Plan) {
        let (bytes, before) = (
            64 + 8 * (plan.values.len() + plan.limits.len()),
            self.bounds[at].plan_count(),
        );
        self.bounds[at].add(plan);
        self.bytes =
            (self.bytes + bytes * self.bounds[at].plan_count()).saturating_sub(bytes * before);
    }

    pub fn set_ceiling(&mut self, at: usize, row: &Row, ceiling: Box<[f64]>) {
        let bytes = 100 + 2 * row.len() + 8 * ceiling.len();
        if self.bounds[at]
            .ceilings
            .insert(row.clone(), ceiling)
            .is_none()
        {
            self.bytes += bytes;
        }
    }
}
