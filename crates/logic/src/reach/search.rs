//! Follows every move from a start, keeping at each vertex the visits that no other beats.
//!
//! A visit carries the facts that its own route has earned, so a route is one that can be played
//! from end to end. Visits with more facts go first: they soon beat those that were left waiting,
//! and the many orders in which facts could be earned are never tried.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use super::map::Map;
use super::moves::{Action, Move};
use crate::bits::Bits;
use crate::data::room::NodeKind;
use crate::data::{Data, Spot};
use crate::evaluate::{Evaluator, Position};
use crate::limits::{Budget, Refusal};
use crate::situation::Situation;
use crate::state::Resource::{Energy, Reserve};
use crate::state::{Amounts, State};

/// Counted for each visit that is kept, which bounds the memory.
const WORK_PER_VISIT: usize = 64;
/// How many levels of each resource a rough search tells apart.
const ROUGH_STEPS: u32 = 4;
/// How many mixes of obstacles and doors a rough search tries at a vertex before it turns choosy.
const CROWD: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    EveryItem,
    Room(usize),
    /// At an item's node, the item.
    Node(Spot),
}

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub data: &'a Data,
    pub situation: &'a Situation,
    pub start: Spot,
    pub goal: Goal,
    /// For each search.
    pub most_steps: u64,
}

pub struct Findings<'a> {
    pub items: BTreeSet<Spot>,
    /// If the goal was reached.
    pub route: Option<Vec<Leg<'a>>>,
    pub notes: BTreeSet<String>,
    pub steps_taken: u64,
}

pub struct Leg<'a> {
    pub step: Move<'a>,
    pub before: State,
    pub after: State,
    pub new_facts: Vec<usize>,
}

impl<'a> Question<'a> {
    pub fn search(self) -> Result<Findings<'a>, Refusal> {
        let quick = self.search_quickly()?;
        match quick.route {
            Some(_) => Ok(quick),
            None => self.explore(None),
        }
    }

    /// Where ammo is plentiful, no door is worth a trip of its own.
    pub fn search_quickly(self) -> Result<Findings<'a>, Refusal> {
        self.search_roughly(&(0..self.data.catalog.flags.len()).collect())
    }

    /// What it finds is sure, but it may miss a tight way. Only the `wanted` facts, or a good deal
    /// more energy or ammo, make a visit better than another. Other facts are earned in passing.
    pub fn search_roughly(self, wanted: &Bits) -> Result<Findings<'a>, Refusal> {
        self.explore(Some(wanted))
    }

    fn explore(self, wanted: Option<&Bits>) -> Result<Findings<'a>, Refusal> {
        let mut evaluator = Evaluator::new(self.data, self.situation);
        evaluator.earned = Some(Bits::default());
        let map = Map::new(&mut evaluator);
        let is_rough = wanted.is_some();
        let wanted = (wanted.cloned()).unwrap_or_else(|| (0..map.fact_count).collect());
        let mut closing = map.locking_flags.clone();
        closing.extend(map.closing_flags.iter().filter(|_| !is_rough));
        closing.intersect(&wanted);
        let capacity = self.situation.capacity;
        let mut search = Search {
            question: self,
            evaluator,
            map: &map,
            wanted,
            closing,
            slack: is_rough.then(|| capacity.combine(capacity, |full, _| full / ROUGH_STEPS)),
            visits: Vec::new(),
            unbeaten: vec![Vec::new(); map.moves.len()],
            pending: BinaryHeap::new(),
            ranks: BTreeMap::new(),
            items: BTreeSet::new(),
            item_count: self.data.items().count(),
            arrival: None,
            budget: Budget::of(self.most_steps),
        };
        search.run()?;
        Ok(Findings {
            route: search.arrival.map(|last| search.route_to(last)),
            steps_taken: search.budget.spent() as u64,
            items: search.items,
            notes: search.evaluator.notes,
        })
    }
}

#[derive(Clone)]
struct Visit<'m, 'a> {
    spot: Spot,
    entering: bool,
    state: State,
    facts: Bits,
    /// The last flag earned since coming into the room. Wanted or not, it may open the way out.
    fresh_flag: Option<usize>,
    /// The visit before, and the move from it unless a door was merely crossed.
    came_by: Option<(usize, Option<&'m Move<'a>>)>,
    steps: u32,
    rank: Rank,
    is_beaten: bool,
}

/// How many wanted facts a visit has, and how early that set of them was first seen.
type Rank = (usize, Reverse<usize>);

struct Search<'m, 'a> {
    question: Question<'a>,
    evaluator: Evaluator<'a>,
    map: &'m Map<'a>,
    wanted: Bits,
    closing: Bits,
    /// In a rough search, how much more of each resource is of no interest.
    slack: Option<Amounts>,
    visits: Vec<Visit<'m, 'a>>,
    /// By vertex.
    unbeaten: Vec<Vec<usize>>,
    /// Of equal rank, the shortest route first, and then the fullest.
    pending: BinaryHeap<(Rank, Reverse<u32>, u32, usize)>,
    ranks: BTreeMap<Bits, Rank>,
    items: BTreeSet<Spot>,
    item_count: usize,
    arrival: Option<usize>,
    budget: Budget,
}

impl<'m, 'a> Search<'m, 'a> {
    fn run(&mut self) -> Result<(), Refusal> {
        let first = Visit {
            spot: self.question.start,
            entering: false,
            state: self.question.situation.start,
            facts: Bits::default(),
            fresh_flag: None,
            came_by: None,
            steps: 0,
            rank: (0, Reverse(0)),
            is_beaten: false,
        };
        self.arrive(first, None)?;
        while self.arrival.is_none()
            && let Some((.., index)) = self.pending.pop()
        {
            if !self.visits[index].is_beaten {
                self.follow(index)?;
            }
        }
        Ok(())
    }

    fn follow(&mut self, index: usize) -> Result<(), Refusal> {
        let (from, map) = (self.visits[index].clone(), self.map);
        for step in &map.moves[map.vertex(from.spot, from.entering)] {
            if self.is_futile(&from, step) {
                self.budget.spend(1)?;
                continue;
            }
            self.evaluator.earned = Some(from.facts.clone());
            let ends = step.ends(from.state, &mut self.evaluator)?;
            self.budget.spend(1 + self.evaluator.budget.spent() / 4)?;
            for mut state in ends {
                state.cycle_frames = 0;
                let (room, node) = (from.spot.room, step.to);
                let mut next = Visit {
                    spot: Spot { room, node },
                    entering: false,
                    state,
                    came_by: Some((index, Some(step))),
                    steps: from.steps + 1,
                    ..from.clone()
                };
                let opened = map.facts_of(room, state.opened & !from.state.opened);
                self.earn(&mut next, opened.chain(step.flags()));
                self.arrive(next, Some(step))?;
            }
        }
        Ok(())
    }

    /// Whether the move would be beaten where it ends even if it cost nothing.
    fn is_futile(&self, from: &Visit<'m, 'a>, step: &Move<'a>) -> bool {
        let Action::Strat(strat) = step.action else {
            return false;
        };
        // Most farms reset their room, which is slow to work out and seldom of use in itself.
        let only_drops_count = self.slack.is_some() && !strat.farms.is_nothing();
        let earns = !strat.sets_flags.is_empty() || !strat.collects.is_empty();
        if step.leaves || earns || step.may_gain && !only_drops_count {
            return false;
        }
        // A node's flags may be behind a lock that was shut when the others came.
        let node = step.room.layout.node(step.to);
        if node.is_some_and(|(node, _)| node.yields.iter().any(|it| !from.facts.has(*it))) {
            return false;
        }
        let (capacity, mut best) = (self.question.situation.capacity, strat.start(from.state));
        let mut drops = strat.farms;
        drops[Reserve] = drops[Energy];
        let gained = capacity.combine(drops, |full, drops| if drops > 0 { full } else { 0 });
        best.held = best.held.combine(gained, u32::max);
        if self.slack.is_none() {
            // Damage may move reserve into regular energy.
            let refilled = capacity[Energy].min(best.held[Energy] + best.held[Reserve]);
            best.held[Energy] = best.held[Energy].max(refilled);
        }
        let (room, node) = (from.spot.room, step.to);
        let vertex = self.map.vertex(Spot { room, node }, false);
        self.is_beaten(vertex, best, from)
    }

    /// Takes in what the move and the node give, and goes on through the door if the move does.
    fn arrive(&mut self, mut visit: Visit<'m, 'a>, by: Option<&Move<'a>>) -> Result<(), Refusal> {
        let Spot { room, node } = visit.spot;
        let strat = by.and_then(Move::strat);
        let mut items = strat.map_or(Vec::new(), |strat| strat.collects.clone());
        let layout = &self.question.data.rooms[room].layout;
        let is_item =
            |id: &_| (layout.node(*id)).is_some_and(|it| matches!(it.0.kind, NodeKind::Item(_)));
        let yields = layout.node(node).map_or(&[][..], |it| &it.0.yields);
        if (is_item(&node) || !yields.is_empty()) && !self.is_locked(&visit)? {
            items.push(node);
            self.earn(&mut visit, yields.iter().copied());
        }
        items.retain(is_item);
        (self.items).extend(items.iter().map(|&node| Spot { room, node }));
        let has_arrived = match self.question.goal {
            Goal::EveryItem => self.items.len() == self.item_count,
            Goal::Room(goal) => room == goal,
            Goal::Node(goal) if is_item(&goal.node) => self.items.contains(&goal),
            Goal::Node(goal) => visit.spot == goal,
        };
        if has_arrived && self.arrival.is_none() {
            self.arrival = Some(self.keep(visit)?);
            return Ok(());
        }
        if !by.is_some_and(|step| step.leaves) {
            return self.offer(visit, None);
        }
        let Some(&spot) = self.question.data.connections.get(&visit.spot) else {
            return Ok(());
        };
        let beyond = Visit {
            spot,
            entering: true,
            fresh_flag: None,
            state: State {
                obstacles: 0,
                opened: self.map.opened(spot.room, &visit.facts),
                ..visit.state
            },
            came_by: Some((self.visits.len(), None)),
            ..visit.clone()
        };
        self.offer(beyond, Some(visit))
    }

    fn is_locked(&mut self, visit: &Visit<'m, 'a>) -> Result<bool, Refusal> {
        let room = &self.question.data.rooms[visit.spot.room];
        self.evaluator.earned = Some(visit.facts.clone());
        (self.evaluator).move_to(Some(Position::at_node(room, visit.spot.node)));
        self.evaluator.is_locked(visit.spot.node, visit.state)
    }

    fn earn(&mut self, visit: &mut Visit<'m, 'a>, facts: impl Iterator<Item = usize>) {
        for fact in facts {
            if !visit.facts.has(fact) {
                visit.facts.insert(fact);
                if fact < self.question.data.catalog.flags.len() {
                    visit.fresh_flag = Some(fact);
                }
                let mut counted = visit.facts.clone();
                counted.intersect(&self.wanted);
                let rank = (counted.iter().count(), Reverse(self.ranks.len()));
                if self.wanted.has(fact) {
                    visit.rank = *self.ranks.entry(counted).or_insert(rank);
                }
            }
        }
    }

    /// A flag that closes a way makes a visit no better for that way. So to be beaten, a visit
    /// needs for each such flag that it lacks a better visit that lacks it too.
    fn is_beaten(&self, vertex: usize, state: State, visit: &Visit<'m, 'a>) -> bool {
        let (state, mut shut_for_all) = (docked(state, self.slack), self.closing.clone());
        // The latest visits have the most facts.
        let rivals = (self.unbeaten[vertex].iter().rev()).map(|it| &self.visits[*it]);
        let mut better = rivals.filter(|rival| rival.is_as_good_as(visit, &state, &self.wanted));
        better.any(|rival| {
            shut_for_all.intersect(&rival.facts);
            visit.facts.covers(&shut_for_all, &self.closing)
        }) || self.slack.is_some() && self.is_crowded_out(vertex, state, visit)
    }

    /// A large room has hundreds of mixes of cleared obstacles and open doors. After the first few,
    /// a mix is of interest only for an obstacle or a door that none of those has.
    fn is_crowded_out(&self, vertex: usize, state: State, visit: &Visit<'m, 'a>) -> bool {
        let (mut crowd, mut obstacles, mut opened) = (0, 0, 0);
        for rival in self.unbeaten[vertex].iter().map(|it| &self.visits[*it]) {
            let alike = State {
                obstacles: rival.state.obstacles,
                opened: rival.state.opened,
                ..state
            };
            if rival.is_as_good_as(visit, &alike, &self.wanted)
                && visit.facts.covers(&rival.facts, &self.closing)
            {
                crowd += 1;
                obstacles |= alike.obstacles;
                opened |= alike.opened;
            }
        }
        crowd >= CROWD && state.obstacles & !obstacles == 0 && state.opened & !opened == 0
    }

    /// Keeps the visit unless it is beaten, and with it the one `at_the_door` that it came from.
    fn offer(
        &mut self,
        visit: Visit<'m, 'a>,
        at_the_door: Option<Visit<'m, 'a>>,
    ) -> Result<(), Refusal> {
        let vertex = self.map.vertex(visit.spot, visit.entering);
        self.budget.spend(1 + self.unbeaten[vertex].len() / 16)?;
        if self.is_beaten(vertex, visit.state, &visit) {
            return Ok(());
        }
        // An unwanted flag may prove of no use, so it must not oust a shorter route.
        let errand = visit.fresh_flag.filter(|flag| !self.wanted.has(*flag));
        self.unbeaten[vertex].retain(|rival| {
            let rival = &mut self.visits[*rival];
            // With no more facts, two visits could take turns to beat each other roughly.
            let slack = self.slack.filter(|_| visit.rank.0 > rival.rank.0);
            rival.is_beaten = visit.is_as_good_as(rival, &docked(rival.state, slack), &self.wanted)
                && rival.facts.covers(&visit.facts, &self.closing)
                && errand.is_none_or(|flag| rival.facts.has(flag));
            !rival.is_beaten
        });
        at_the_door.map(|visit| self.keep(visit)).transpose()?;
        let (rank, steps, held) = (visit.rank, visit.steps, visit.state.held.sum());
        let index = self.keep(visit)?;
        self.unbeaten[vertex].push(index);
        self.pending.push((rank, Reverse(steps), held, index));
        Ok(())
    }

    fn keep(&mut self, visit: Visit<'m, 'a>) -> Result<usize, Refusal> {
        self.budget.spend(WORK_PER_VISIT)?;
        self.visits.push(visit);
        Ok(self.visits.len() - 1)
    }

    fn route_to(&self, last: usize) -> Vec<Leg<'a>> {
        let (mut route, mut visit) = (Vec::new(), &self.visits[last]);
        while let Some((before, step)) = visit.came_by {
            let before = &self.visits[before];
            route.extend(step.map(|step| Leg {
                step: *step,
                before: before.state,
                after: visit.state,
                new_facts: (visit.facts.iter().filter(|it| !before.facts.has(*it))).collect(),
            }));
            visit = before;
        }
        route.reverse();
        route
    }
}

impl Visit<'_, '_> {
    /// As `other` would be in this `state`.
    fn is_as_good_as(&self, other: &Self, state: &State, wanted: &Bits) -> bool {
        let alike = State {
            opened: self.state.opened & state.opened,
            ..self.state
        };
        alike.is_as_good_as(state)
            && self.facts.covers(&other.facts, wanted)
            && other.fresh_flag.is_none_or(|flag| self.facts.has(flag))
    }
}

/// A state less what a rough search takes no interest in.
fn docked(mut state: State, slack: Option<Amounts>) -> State {
    if let Some(slack) = slack {
        state.held = state.held.combine(slack, u32::saturating_sub);
        (state.flash_suit, state.blue_suit) = (false, false);
    }
    state
}
