//! Finding a game that wins a book, choosing the dice.
//!
//! A *sweep* goes through the sections in story order and keeps, at each, the few heroes who are
//! best off by the current [`Weights`]. If none wins, the tests that stood in the way say what to
//! weigh more, and a wider sweep follows. Every move is played by the engine, so the rules as read
//! here only guide the search: a misreading can cost time, but never gives an illegal game.

mod blockers;
mod creation;
mod departures;
mod fights;
mod graph;
mod guards;
mod numbers;
mod packing;
mod position;
mod search;
mod sweep;
mod weights;

use lorestone_book::Id;
use lorestone_engine::Play;

use graph::SectionGraph;
use guards::Guards;
pub use position::Move;

use position::Position;
use search::Search;
use sweep::Sweep;
use weights::Weights;

/// How many commands a search may try, unless told otherwise.
pub const DEFAULT_LIMIT: u64 = 2_000_000;

/// The search ends after this many sweeps that reach no new section.
const FRUITLESS_SWEEPS: u32 = 24;
const WIDEST_SWEEP: usize = 64;

/// What a search that found no victory has to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoWay {
    pub commands_tried: u64,
    pub hit_limit: bool,
    pub sections_reached: usize,
    /// Of the sections reached, the nearest to the victory, and how many choices lie between.
    /// `None` if no chain of choices leads from any of them to the victory.
    pub nearest: Option<(Id, usize)>,
    /// Whether any game that was tried ended in death.
    pub met_death: bool,
}

/// The moves from `play` to the book's victory, found by trying at most about `limit` commands.
pub fn solve(play: Play<'_>, limit: u64) -> Result<Vec<Move>, NoWay> {
    let graph = SectionGraph::of(play.adventure);
    let guards = Guards::of(play.adventure, &graph);
    let mut search = Search::new(&graph, &guards, limit);
    let mut reached = std::collections::BTreeSet::new();
    let mut fruitless = 0;
    while fruitless < FRUITLESS_SWEEPS && !search.is_spent() {
        let width = (1 << (fruitless / 2)).min(WIDEST_SWEEP);
        let mut sweep = Sweep::new(width);
        let mut start = Position::at(play);
        if search.sweeps_failed > 0 {
            start = creation::reopen(&mut search, start);
        }
        if let Some(victory) = sweep.run(&mut search, start) {
            return Ok(victory.moves());
        }
        let known = reached.len();
        reached.extend(search.witnesses.keys().filter(|id| is_numbered(**id)));
        fruitless += u32::from(reached.len() == known);
        blockers::learn(&mut search, &sweep, play.adventure);
        search.start_over(fruitless);
    }
    let distances = reached
        .iter()
        .filter_map(|id: &Id| Some((*id, graph.distance(*id)?)));
    Err(NoWay {
        commands_tried: search.work,
        hit_limit: search.is_spent(),
        sections_reached: reached.len(),
        nearest: distances.min_by_key(|(_, distance)| *distance),
        met_death: search.met_death,
    })
}

fn is_numbered(section: Id) -> bool {
    section.section_number().is_some()
}

#[cfg(test)]
mod tests;
