//! `resetRoom`: a search of the room's strats for a way out and back.

use std::collections::{BTreeMap, BinaryHeap};

use smallvec::smallvec;

use super::{Evaluator, Position};
use crate::data::room::Passage;
use crate::limits::{MAX_OUTCOMES, Refusal};
use crate::state::{NodeId, Prune, State, States};

/// A trip out through one of `doors`, back in through the same, and back to where it began.
struct Trip<'a, 'd> {
    home: Position<'a>,
    doors: &'d [NodeId],
    start: State,
    /// The best states reached at each stop.
    reached: BTreeMap<Stop, Vec<State>>,
    /// Best first, so that few states are followed and then beaten.
    pending: BinaryHeap<(Rank, Stop, State)>,
}

type Rank = (u32, bool, bool);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stop {
    Leaving(NodeId),
    Outside(NodeId),
    Returning(NodeId),
}

impl<'a> Evaluator<'a> {
    pub(super) fn reset_room(&mut self, doors: &[NodeId], start: State) -> Result<States, Refusal> {
        let reset = State {
            obstacles: 0,
            ..start
        };
        self.budget.spend(doors.len())?;
        match self.position {
            Some(at) if at.resetting => Ok(States::new()),
            _ if (doors.iter()).any(|door| self.situation.reset_nodes.contains(door)) => {
                Ok(smallvec![reset])
            }
            Some(home) => {
                let mut ends = self.search(Trip {
                    home,
                    doors,
                    start: State {
                        shinecharge: 0,
                        ..start
                    },
                    reached: BTreeMap::new(),
                    pending: BinaryHeap::new(),
                })?;
                // A trip to open a door comes before the strat, so the strat's charge outlives it.
                let shinecharge = if home.opening_door {
                    start.shinecharge
                } else {
                    0
                };
                ends.iter_mut()
                    .for_each(|end| end.shinecharge = shinecharge);
                Ok(ends)
            }
            None => Ok(States::new()),
        }
    }

    fn search(&mut self, mut trip: Trip<'a, '_>) -> Result<States, Refusal> {
        let goal = Stop::Returning(trip.home.node);
        let flawless = State {
            obstacles: 0,
            ..trip.start
        };
        trip.reach(Stop::Leaving(trip.home.node), trip.start);
        while let Some((_, stop, state)) = trip.pending.pop() {
            if stop == goal && state.is_as_good_as(&flawless) {
                return Ok(smallvec![flawless]);
            }
            let rivals = trip.reached.get(&stop).map_or(&[][..], Vec::as_slice);
            if rivals.len() > MAX_OUTCOMES {
                return Err(Refusal::Outcomes);
            }
            self.budget.spend(1 + rivals.len())?;
            if stop != goal && rivals.contains(&state) {
                self.follow(&mut trip, stop, state)?;
            }
        }
        Ok(trip.reached.remove(&goal).unwrap_or_default().into())
    }

    fn follow(
        &mut self,
        trip: &mut Trip<'a, '_>,
        stop: Stop,
        mut state: State,
    ) -> Result<(), Refusal> {
        let (Stop::Leaving(node) | Stop::Outside(node) | Stop::Returning(node)) = stop;
        let room = trip.home.room;
        let here = Position {
            resetting: true,
            ..Position::at_node(room, node)
        };
        let standard = here.node(node).filter(|_| trip.doors.contains(&node));
        if let Stop::Outside(_) = stop {
            (state.obstacles, state.shinecharge) = (0, 0);
            if standard.is_some_and(|door| door.has_standard_entrance) {
                trip.reach(Stop::Returning(node), state);
            }
        } else if stop == Stop::Leaving(node) && standard.is_some_and(|door| door.has_standard_exit)
        {
            for after in self.visit(here, |this| this.unlock(node, state, Prune::Dominated))? {
                trip.reach(Stop::Outside(node), after);
            }
        }
        self.budget.spend(room.strats.len() / 16)?;
        for strat in room.strats.iter().filter(|strat| strat.from == node) {
            let next = match (stop, strat.passage) {
                (Stop::Leaving(_), Passage::Within) => Stop::Leaving(strat.to),
                (Stop::Leaving(_), Passage::Out) if trip.doors.contains(&strat.to) => {
                    Stop::Outside(strat.to)
                }
                (Stop::Outside(_), Passage::In) | (Stop::Returning(_), Passage::Within) => {
                    Stop::Returning(strat.to)
                }
                _ => continue,
            };
            let strat_here = Position {
                strat: Some(strat),
                ..here
            };
            for after in self.visit(strat_here, |this| {
                this.walk(strat, state, |door| trip.doors.contains(&door))
            })? {
                trip.reach(next, after);
            }
        }
        Ok(())
    }
}

impl Trip<'_, '_> {
    /// The trip is a means, not an errand: a refill on the way makes up for its cost and no more.
    fn reach(&mut self, stop: Stop, mut state: State) {
        state.held = state.held.combine(self.start.held, u32::min);
        state.flash_suit &= self.start.flash_suit;
        state.blue_suit &= self.start.blue_suit;
        state.cycle_frames = self.start.cycle_frames;
        let rivals = self.reached.entry(stop).or_default();
        if !rivals.iter().any(|rival| rival.is_as_good_as(&state)) {
            rivals.retain(|rival| !state.is_as_good_as(rival));
            rivals.push(state);
            let rank = (state.held.sum(), state.flash_suit, state.blue_suit);
            self.pending.push((rank, stop, state));
        }
    }
}
