//! All the positions of one visit to a section, and the moves between them.

use std::collections::VecDeque;
use std::hash::Hash;
use std::ops::Range;

use foldhash::{HashMap, HashSet};
use lorestone_book::Id;
use lorestone_engine::{Command, Detail, Play, State};
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use smallvec::SmallVec;

use super::branches::{Branch, Enemy, Sample, Sampler, row_of, top_of};
use super::moves::{Move, Thrift};
use super::survey::Usage;

/// Once the engine has played this many commands in one visit, no more moves are tried.
const MOST_COMMANDS: u64 = 300_000;
const HURRY_AFTER: u64 = 30_000;
/// The books' longest fights need a tenth of this.
const MOST_CELLS: usize = 4_000_000;
/// Listing a position's moves takes about as long as this many commands.
const LISTING_COMMANDS: u64 = 4;
/// A set of moves is a bit for each.
const MOST_MOVES: usize = 64;

/// Which moves a search makes on a page, and where it stops.
pub trait Scope {
    type Exit: Clone + Eq + Hash;

    fn usage(&self) -> &Usage;
    /// Changes a position before its moves are listed.
    fn prepare(&self, _: &mut State) {}
    /// Beyond this many positions, the moves are frugal.
    fn lavish(&self) -> usize;
    /// Also returns whether any were left out.
    fn moves(&self, play: Play<'_>, thrift: Thrift) -> (Vec<Move>, bool);
    /// `next` is the section that the hero is about to enter.
    fn exit(&self, play: Play<'_>, next: Option<Id>) -> Option<Self::Exit>;
}

/// The first node is where the visit begins.
pub struct Graph<E> {
    pub nodes: Vec<Node>,
    /// Each with its node.
    pub exits: Vec<(usize, E)>,
    /// The nodes by the loops that they form. A group comes after those that it leads to.
    pub groups: Vec<SmallVec<[u32; 4]>>,
    /// The size of a table with a value for each node, row and ENDURANCE.
    pub cells: usize,
    /// About how many sums it takes to fill one.
    pub effort: u64,
    /// How many commands the engine played for it.
    pub played: u64,
    /// A limit has left some moves out.
    pub is_cut: bool,
}

pub struct Node {
    /// One more than the hero's highest ENDURANCE.
    pub width: usize,
    /// The enemy's ENDURANCE, where there is one; else just 0.
    pub rows: Range<usize>,
    start: usize,
    pub edges: Vec<Edge>,
}

/// A position, and the ENDURANCE of the enemy and of the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub node: usize,
    pub row: usize,
    pub endurance: usize,
}

/// A move, as far as the sums go.
pub struct Edge {
    pub kind: Kind,
    /// The least ENDURANCE that it is legal for.
    pub least: usize,
    pub branches: Box<[Branch]>,
    /// Those that stay in the same row of the same node, and gain nothing.
    pub stalls: Box<[Branch]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Choice(Id),
    /// With its weapon.
    Round(Option<Id>),
    Other,
}

/// What finds a real game's place in a graph, and its moves there.
#[derive(Default)]
pub struct Index {
    nodes: HashMap<u64, usize>,
    pub moves: Vec<Vec<Move>>,
    /// Nodes outside fights and creation where a graph that began there would have more moves.
    pub scanted: HashSet<usize>,
}

struct Builder<'a, S: Scope> {
    scope: &'a S,
    nodes: Vec<Node>,
    index: Index,
    exits: indexmap::IndexMap<(S::Exit, usize), usize, foldhash::fast::RandomState>,
    open: VecDeque<(usize, State)>,
    played: u64,
}

fn key_of(play: Play<'_>, detail: &Detail) -> u64 {
    play.key(detail).wrapping_add(top_of(play) as u64)
}

impl<E: Clone + Eq + Hash> Graph<E> {
    /// With `entering`, the hero stands between two sections, and going in is his one move.
    pub fn build<S: Scope<Exit = E>>(
        scope: &S,
        play: Play<'_>,
        entering: Option<Id>,
    ) -> (Self, Index) {
        let mut builder = Builder {
            scope,
            nodes: Vec::new(),
            index: Index::default(),
            exits: Default::default(),
            open: VecDeque::new(),
            played: 0,
        };
        builder.position(play);
        let mut is_cut = false;
        while builder.played < MOST_COMMANDS
            && let Some((at, mut state, thrift)) = builder.next()
        {
            state.hero.endurance = builder.nodes[at].width as i32 - 1;
            scope.prepare(&mut state);
            let play = Play::new(play.adventure, &state);
            let (mut moves, lacks_some) = match entering {
                Some(to) if at == 0 => (vec![Command::Force { to }.into()], false),
                _ => scope.moves(play, thrift),
            };
            is_cut |= lacks_some || moves.len() > MOST_MOVES;
            if thrift != Thrift::Lavish && lacks_some && !play.is_mid_fight() && !play.is_creating()
            {
                builder.index.scanted.insert(at);
            }
            moves.truncate(MOST_MOVES);
            let waiting = builder.open.len();
            builder.nodes[at].edges = moves.iter().map(|it| builder.edge(play, at, it)).collect();
            builder.index.moves[at] = moves;
            builder.played += LISTING_COMMANDS;
            if thrift != Thrift::Lavish {
                // The first move, and the soundest hero, are followed first.
                builder.open.make_contiguous()[waiting..].reverse();
            }
        }
        let mut graph = Self {
            is_cut: is_cut || !builder.open.is_empty(),
            groups: groups(&builder.nodes),
            nodes: builder.nodes,
            exits: builder
                .exits
                .into_iter()
                .map(|((exit, _), node)| (node, exit))
                .collect(),
            cells: 0,
            effort: 0,
            played: builder.played,
        };
        graph.lay_out(row_of(play, &scope.usage().detail));
        (graph, builder.index)
    }

    /// Gives each node the rows that can be reached, and its part of a table.
    fn lay_out(&mut self, first_row: usize) {
        self.nodes[0].rows = first_row..first_row + 1;
        for group in self.groups.iter().rev() {
            while group
                .iter()
                .filter(|at| spread_rows(&mut self.nodes, **at as usize))
                .count()
                > 0
            {}
        }
        let cells = self.nodes.iter().map(|node| node.width * node.rows.len());
        if cells.fold(0, usize::saturating_add) > MOST_CELLS {
            self.nodes.truncate(1);
            self.nodes[0].rows = first_row..first_row + 1;
            (self.nodes[0].edges, self.exits, self.groups, self.is_cut) =
                (Vec::new(), Vec::new(), Vec::new(), true);
        }
        for node in &mut self.nodes {
            let branches = |edge: &Edge| {
                edge.branches
                    .iter()
                    .map(|branch| 16 + branch.span().count())
                    .sum::<usize>()
            };
            let sums: usize = node
                .edges
                .iter()
                .map(|edge| (4 + 4 * edge.stalls.len()) * node.width + branches(edge))
                .sum();
            node.start = self.cells;
            self.cells += node.width * node.rows.len();
            self.effort += (node.rows.len() * (64 + sums)) as u64;
        }
    }

    pub fn bytes(&self) -> usize {
        let edges = self.nodes.iter().flat_map(|node| &node.edges);
        let branches = edges.map(|edge| {
            size_of::<Edge>() + 32 + size_of::<Branch>() * (edge.branches.len() + edge.stalls.len())
        });
        200 + 100 * self.nodes.len() + 100 * self.exits.len() + branches.sum::<usize>()
    }
}

impl Cell {
    pub fn of(node: usize, play: Play<'_>, detail: &Detail) -> Self {
        Self {
            node,
            row: row_of(play, detail),
            endurance: play.hero().endurance.max(1) as usize,
        }
    }
}

impl Index {
    pub fn locate(&self, play: Play<'_>, detail: &Detail) -> Option<Cell> {
        Some(Cell::of(
            *self.nodes.get(&key_of(play, detail))?,
            play,
            detail,
        ))
    }
}

impl Edge {
    /// Where it leads a hero who lives, with the chances.
    pub fn steps(&self, from: Cell) -> impl Iterator<Item = (f64, Cell)> {
        let branches = self.branches.iter().chain(&self.stalls);
        let holding = branches.filter(move |branch| branch.span().contains(&from.endurance));
        holding.filter_map(move |branch| {
            let target = Cell {
                node: branch.target as usize,
                row: branch.row_after(from.row)?,
                endurance: from.endurance.saturating_add_signed(branch.change.into()),
            };
            Some((branch.chance, target))
        })
    }
}

impl Node {
    /// Where a row lies in a table.
    pub fn cells(&self, row: usize) -> Range<usize> {
        let start = self.start + (row - self.rows.start) * self.width;
        start..start + self.width
    }
}

impl<S: Scope> Builder<'_, S> {
    /// Frugal positions are followed to their end, so that a visit that is cut short still has a way out.
    fn next(&mut self) -> Option<(usize, State, Thrift)> {
        let thrift = match self.index.nodes.len() > self.scope.lavish() {
            _ if self.played > HURRY_AFTER => Thrift::Hurried,
            true => Thrift::Frugal,
            false => Thrift::Lavish,
        };
        let (at, state) = if thrift == Thrift::Lavish {
            self.open.pop_front()
        } else {
            self.open.pop_back()
        }?;
        Some((at, state, thrift))
    }

    fn node(&mut self, play: Play<'_>) -> usize {
        self.nodes.push(Node {
            width: top_of(play) + 1,
            rows: 0..0,
            start: 0,
            edges: Vec::new(),
        });
        self.index.moves.push(Vec::new());
        self.nodes.len() - 1
    }

    fn position(&mut self, play: Play<'_>) -> usize {
        let key = key_of(play, &self.scope.usage().detail);
        if let Some(known) = self.index.nodes.get(&key) {
            return *known;
        }
        let at = self.node(play);
        self.index.nodes.insert(key, at);
        self.open.push_back((at, play.state.clone()));
        at
    }

    fn edge(&mut self, origin: Play<'_>, at: usize, next: &Move) -> Edge {
        let usage = self.scope.usage();
        let found = Sampler {
            origin,
            usage,
            next,
        }
        .sampling();
        self.played += found.played;
        let mut branches: Vec<Branch> = Vec::new();
        for Sample {
            outcome,
            mut branch,
            is_flat,
        } in found.samples
        {
            let after = Play::new(origin.adventure, &outcome.step.state);
            let target = match self
                .scope
                .exit(after, outcome.next)
                .map(|exit| (exit, top_of(after)))
            {
                Some(exit) => {
                    branch.row = Some(0);
                    let node = self
                        .exits
                        .get(&exit)
                        .copied()
                        .unwrap_or_else(|| self.node(after));
                    *self.exits.entry(exit).or_insert(node)
                }
                None => self.position(after),
            };
            branch.target = target as u32;
            for branch in branch.repeated(if is_flat {
                top_of(origin) as u16 - 3
            } else {
                0
            }) {
                match branches.iter_mut().rfind(|known| {
                    Branch {
                        chance: branch.chance,
                        ..**known
                    } == branch
                }) {
                    Some(known) => known.chance += branch.chance,
                    None => branches.push(branch),
                }
            }
        }
        let is_stall = |branch: &Branch| {
            let keeps_row = matches!(branch.enemy, Enemy::Untouched | Enemy::Stands(0))
                && branch.row.is_none_or(|row| row == 0);
            branch.target as usize == at && keeps_row && branch.change <= 0
        };
        let (stalls, branches): (Vec<Branch>, Vec<Branch>) =
            branches.into_iter().partition(is_stall);
        let kind = match (&next.command, next.stance) {
            (Command::Choose { to }, _) => Kind::Choice(*to),
            (Command::Fight { .. } | Command::Elude { .. }, stance) => {
                Kind::Round(stance.and_then(|stance| stance.weapon))
            }
            _ => Kind::Other,
        };
        Edge {
            kind,
            least: found.least.unwrap_or(usize::MAX),
            branches: branches.into(),
            stalls: stalls.into(),
        }
    }
}

/// A node that can come back to itself no better off for the enemy's wounds is listed twice, as a loop.
fn groups(nodes: &[Node]) -> Vec<SmallVec<[u32; 4]>> {
    let targets = |at: usize| nodes[at].edges.iter().flat_map(|edge| &edge.branches);
    let mut links = DiGraph::<(), ()>::with_capacity(nodes.len(), 2 * nodes.len());
    nodes.iter().for_each(|_| _ = links.add_node(()));
    links.extend_with_edges(
        (0..nodes.len()).flat_map(|at| targets(at).map(move |branch| (at as u32, branch.target))),
    );
    let group = |members: Vec<petgraph::graph::NodeIndex>| {
        let mut group: SmallVec<[u32; 4]> = members
            .into_iter()
            .map(|member| member.index() as u32)
            .collect();
        group.sort_unstable_by(|one, other| other.cmp(one));
        let returns = |branch: &Branch| {
            branch.target == group[0]
                && (branch.row.is_some() || !matches!(branch.enemy, Enemy::Stands(1..)))
        };
        if group.len() == 1 && targets(group[0] as usize).any(returns) {
            group.push(group[0]);
        }
        group
    };
    kosaraju_scc(&links).into_iter().map(group).collect()
}

/// Returns whether any node has gained a row.
fn spread_rows(nodes: &mut [Node], at: usize) -> bool {
    let (edges, mut has_grown) = (std::mem::take(&mut nodes[at].edges), false);
    for branch in edges.iter().flat_map(|edge| &edge.branches) {
        let mut reached = nodes[at]
            .rows
            .clone()
            .filter_map(|row| branch.row_after(row));
        if let Some(first) = reached.next() {
            let (end, rows) = (
                reached.next_back().unwrap_or(first) + 1,
                &mut nodes[branch.target as usize].rows,
            );
            let wider = if (*rows).is_empty() {
                first..end
            } else {
                rows.start.min(first)..rows.end.max(end)
            };
            has_grown |= std::mem::replace(rows, wider.clone()) != wider;
        }
    }
    nodes[at].edges = edges;
    has_grown
}
