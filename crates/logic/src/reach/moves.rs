//! One step on the map: a strat, written or implicit, and where it can leave Samus.

use smallvec::smallvec;

use crate::data::room::{Lock, NodeKind, Room, Strat};
use crate::evaluate::{Evaluator, Position};
use crate::limits::Refusal;
use crate::state::Resource::{Energy, Reserve};
use crate::state::{Amounts, NodeId, Prune, Resource, State, States};

#[derive(Clone, Copy)]
pub struct Move<'a> {
    pub room: &'a Room,
    pub from: NodeId,
    pub to: NodeId,
    pub action: Action<'a>,
    /// It ends on the far side of the door at `to`.
    pub leaves: bool,
    /// False if it is sure to be a strat that only spends, but for what it farms.
    pub may_gain: bool,
}

#[derive(Clone, Copy)]
pub enum Action<'a> {
    Strat(&'a Strat),
    Unlock(&'a Lock, &'a Strat),
    /// The three implicit strats of a door.
    Open,
    Leave,
    Enter,
}

impl<'a> Move<'a> {
    pub fn strat(&self) -> Option<&'a Strat> {
        match self.action {
            Action::Strat(strat) | Action::Unlock(_, strat) => Some(strat),
            _ => None,
        }
    }

    pub fn flags(&self) -> impl Iterator<Item = usize> {
        let of_lock = match self.action {
            Action::Unlock(lock, _) => &lock.yields[..],
            _ => &[],
        };
        let of_strat = self.strat().map_or(&[][..], |strat| &strat.sets_flags);
        of_strat.iter().chain(of_lock).copied()
    }

    pub fn ends(&self, start: State, evaluator: &mut Evaluator<'a>) -> Result<States, Refusal> {
        evaluator.move_to(Some(Position {
            strat: self.strat(),
            ..Position::at_node(self.room, self.from)
        }));
        let mut uncharged = State {
            shinecharge: 0,
            ..start
        };
        match self.action {
            Action::Strat(strat) if !strat.farms.is_nothing() => farm(strat, start, evaluator),
            Action::Strat(strat) => evaluator.walk(strat, start, |_| true),
            Action::Unlock(lock, strat) if evaluator.is_active(lock, start)? => {
                let mut ends = evaluator.walk(strat, start, |_| true)?;
                ends.iter_mut().for_each(|end| end.opened |= lock.bit);
                Ok(ends)
            }
            Action::Open if evaluator.colour_of(self.to, start).is_some() => {
                evaluator.unlock(self.to, uncharged, Prune::Dominated)
            }
            Action::Leave if evaluator.colour_of(self.to, start).is_none() => {
                let node = self.room.layout.node(self.to);
                uncharged.blue_suit &= node.is_none_or(|it| it.0.kind != NodeKind::Sandpit);
                evaluator.unlock(self.to, uncharged, Prune::Dominated)
            }
            Action::Enter => Ok(smallvec![uncharged]),
            Action::Unlock(..) | Action::Open | Action::Leave => Ok(States::new()),
        }
    }
}

/// A cycle that pays for itself is repeated until all that it gains is full.
fn farm(strat: &Strat, start: State, evaluator: &mut Evaluator<'_>) -> Result<States, Refusal> {
    let capacity = evaluator.means.capacity;
    // Energy and reserve are spent, and filled, as one.
    let pooled = |mut amounts: Amounts| {
        amounts[Energy] += std::mem::take(&mut amounts[Reserve]);
        amounts
    };
    let (held, drops) = (pooled(start.held), strat.farms);
    let is_wanted = |it: &Resource| drops[*it] > 0 && held[*it] < pooled(capacity)[*it];
    if !Resource::ALL.iter().any(is_wanted)
        && strat.collects.is_empty()
        && strat.sets_flags.is_empty()
    {
        return Ok(States::new());
    }
    let mut ends = evaluator.walk(strat, start, |_| true)?;
    for end in &mut ends {
        let cost = held.combine(pooled(end.held), u32::saturating_sub);
        if (Resource::ALL.iter()).any(|it| cost[*it] > 0 && cost[*it] >= drops[*it]) {
            continue;
        }
        // The last cycle's cost may come after its drops.
        let full = State {
            held: capacity,
            ..*end
        };
        let energy = full
            .damaged(cost[Energy])
            .map_or(end.held, |state| state.held);
        if drops[Energy] > 0 && pooled(energy)[Energy] > pooled(end.held)[Energy] {
            (end.held[Energy], end.held[Reserve]) = (energy[Energy], energy[Reserve]);
        }
        for (_, ammo) in Resource::AMMO.into_iter().filter(|it| drops[it.1] > 0) {
            end.held[ammo] = end.held[ammo].max(capacity[ammo].saturating_sub(cost[ammo]));
        }
    }
    Ok(ends)
}
