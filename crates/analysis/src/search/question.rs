//! The rest of a real game's visit, with the bounds of each position.

use lorestone_book::Id;
use lorestone_engine::{Command, Play, Progress};

use super::answer::Estimate;
use super::book::{Book, Bound, Stay};
use super::feature::Row;
use super::flow::{Flow, Policy};
use super::graph::{Cell, Graph, Index, Kind};
use super::table::Table;
use super::visit::{Exit, Visit};

const EXTRA_LAVISH: usize = 120;

pub struct Question {
    pub place: usize,
    graph: Graph<Exit>,
    index: Index,
    /// The exits give every column, so these are all columns and an empty row.
    columns: Vec<usize>,
    blank: Row,
    /// What the other sections remembered.
    past: Progress,
    lower: Table,
    upper: Table,
}

impl Question {
    pub fn new(book: &Book, play: Play<'_>) -> Option<Self> {
        let (places, place) = (&book.places, book.places.find(play.section())?);
        let columns = Vec::from_iter(0..places.columns.features.len());
        // More than any plan can have counted on. None counts on creation.
        let lavish = EXTRA_LAVISH + if play.is_creating() { 0 } else { book.lavish };
        let visit = Visit {
            places,
            place: &places.list[place],
            columns: &columns,
            is_real: true,
            lavish,
        };
        let ((graph, index), blank) = (Graph::build(&visit, play, None), vec![0; columns.len()]);
        book.work.add_commands(graph.played);
        let stay = Stay {
            graph: &graph,
            row: &blank,
            columns: &columns,
        };
        let [lower, upper] = [Bound::Lower, Bound::Upper].map(|bound| book.table(bound, stay));
        Some(Self {
            place,
            graph,
            index,
            columns,
            blank: blank.into(),
            past: play.state.progress.clone(),
            lower,
            upper,
        })
    }

    /// Takes in what the book has learnt.
    pub fn refresh(&mut self, book: &Book) {
        [self.lower, self.upper] =
            [Bound::Lower, Bound::Upper].map(|bound| book.table(bound, self.stay()));
    }

    /// Where a game stands in this visit, if it does.
    pub fn locate(&self, book: &Book, play: Play<'_>) -> Option<Cell> {
        let detail = &book.places.list[self.place].usage.detail;
        let (past, present) = (&self.past.sections, &play.state.progress.sections);
        let is_same_visit = past.ptr_eq(present) || past == present;
        let cell = self.index.locate(play, detail).filter(|_| is_same_visit)?;
        let has_row = self.graph.nodes[cell.node].rows.contains(&cell.row);
        (has_row && !self.index.scanted.contains(&cell.node)).then_some(cell)
    }

    pub fn stay(&self) -> Stay<'_> {
        Stay {
            graph: &self.graph,
            row: &self.blank,
            columns: &self.columns,
        }
    }

    pub fn chance(&self, cell: Cell) -> Estimate {
        Estimate {
            lower: self.lower.at(&self.graph, cell),
            upper: self.upper.at(&self.graph, cell),
        }
    }

    pub fn choices(&self, cell: Cell) -> impl Iterator<Item = (Id, Estimate)> {
        self.graph.nodes[cell.node]
            .edges
            .iter()
            .filter_map(move |edge| {
                let [lower, upper] =
                    [&self.lower, &self.upper].map(|table| table.after(&self.graph, cell, edge));
                match edge.kind {
                    Kind::Choice(to) => Some((to, Estimate { lower, upper })),
                    _ => None,
                }
            })
    }

    /// `None` if no move is known to give any chance.
    pub fn best(&self, cell: Cell, play: Play<'_>) -> Option<Command> {
        self.command(&self.lower, cell, play)
    }

    /// The surest way off the page, to a section that the hero has not seen if there is one.
    pub fn way_out(&self, book: &Book, cell: Cell, play: Play<'_>) -> Option<Command> {
        let is_seen = |exit: &Exit| matches!(exit, Exit::To(next, _) if play.record_of(book.places.list[*next].id).is_some());
        let table = Table::new(&self.graph, 0.0, |exit, values| {
            values.fill(if is_seen(exit) { 0.5 } else { 1.0 })
        });
        self.command(&table, cell, play)
    }

    fn command(&self, table: &Table, cell: Cell, play: Play<'_>) -> Option<Command> {
        let best = table
            .best_at(&self.graph, cell)
            .filter(|_| table.at(&self.graph, cell) > 0.0)?;
        Some(self.index.moves[cell.node][best].first_command(play))
    }

    pub fn flow(&self, book: &Book, cell: Cell, bound: Bound, policy: Policy) -> Flow {
        let mut games = vec![0.0; cell.endurance + 1];
        games[cell.endurance] = 1.0;
        let table = if bound == Bound::Lower {
            &self.lower
        } else {
            &self.upper
        };
        book.flow(self.stay(), table, (cell.node, cell.row), &games, policy)
    }
}
