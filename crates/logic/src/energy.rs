//! How energy is paid once regular energy falls short. The rules are those of the notes on
//! `canManageReserves` and `canPauseAbuse` in tech.json.

use crate::state::Resource::{Energy, Reserve};
use crate::state::{Amounts, State};

/// A shinespark ends when energy falls to this.
pub const SPARK_FLOOR: u32 = 29;
/// With no Energy Tank, a longer spark takes two refills.
const LONGEST_SPARK_ON_ONE_REFILL: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReserveSkill {
    /// Reserves are emptied all at once, and what does not fit is lost.
    None,
    /// `canManageReserves`: as much is moved as is needed.
    Managed,
    /// `canPauseAbuse`: even in the middle of a hit.
    PauseAbuse,
}

/// What a loadout brings to paying for things.
#[derive(Clone, Copy)]
pub struct Means {
    pub capacity: Amounts,
    /// The index into a table of damage by suits: none, Varia, Gravity, both.
    pub suits: usize,
    pub reserves: ReserveSkill,
}

/// Damage by suits.
#[derive(Clone, Copy, Debug)]
pub struct Hits {
    pub each: [u32; 4],
    pub total: [u32; 4],
}

#[derive(Clone, Copy, Debug)]
pub struct Spark {
    pub frames: u32,
    /// The frames that must not be cut short.
    pub needed: u32,
}

impl Means {
    /// What is held, less the reserve that would overflow.
    pub fn usable(&self, mut held: Amounts) -> Amounts {
        if self.reserves == ReserveSkill::None {
            held[Reserve] = held[Reserve].min(self.capacity[Energy]);
        }
        held
    }

    /// Damage that comes little by little, so that reserves can step in when energy runs out.
    pub fn drain(&self, mut state: State, damage: u32) -> Option<State> {
        if self.reserves == ReserveSkill::None && damage >= state.held[Energy] {
            state.held[Energy] += self.usable(state.held)[Reserve];
            state.held[Reserve] = 0;
        }
        state.damaged(damage)
    }

    pub fn take_hits(&self, state: State, hits: &Hits) -> Option<State> {
        let total = hits.total[self.suits];
        let each = hits.each[self.suits].min(total);
        self.bear(state, each, total).or_else(|| {
            // Reserves trigger on the last hit. It is judged without suits and tanks, or else
            // finding one could take this way out away.
            let is_heavy = hits.each[0] >= Amounts::STARTING_CAPACITY[Energy];
            let mut state = self.bear(state, each, total - each)?;
            let saved = is_heavy && self.reserves > ReserveSkill::None && state.held[Reserve] > 0;
            (state.held[Energy], state.held[Reserve]) = (1, 0);
            saved.then_some(state)
        })
    }

    /// Hits taken without reaching 0, by refilling ahead of them.
    fn bear(&self, mut state: State, each: u32, total: u32) -> Option<State> {
        if total < state.held[Energy] || self.reserves == ReserveSkill::PauseAbuse {
            return state.damaged(total);
        }
        if each >= self.capacity[Energy] {
            return None;
        }
        if self.reserves == ReserveSkill::Managed {
            return state.damaged(total);
        }
        let spare = state.held[Energy].saturating_sub(1);
        let before_refill = spare - spare.checked_rem(each)?;
        state.held[Energy] -= before_refill;
        self.refilled(state).spent(Energy, total - before_refill)
    }

    pub fn spark(&self, mut state: State, spark: Spark) -> Option<State> {
        let on_regular_energy = |mut state: State| {
            let spare = state.held[Energy].saturating_sub(SPARK_FLOOR);
            state.held[Energy] -= spare.min(spark.frames);
            (spare >= spark.needed).then_some(state)
        };
        on_regular_energy(state).or_else(|| {
            if self.reserves < self.skill_for(spark) {
                return on_regular_energy(self.refilled(state));
            }
            let wanted = SPARK_FLOOR.saturating_add(spark.needed);
            let shortfall = wanted.saturating_sub(state.held[Energy]);
            state.held[Energy] = SPARK_FLOOR;
            state.spent(Reserve, shortfall)
        })
    }

    /// What it takes to refill during a spark.
    fn skill_for(&self, spark: Spark) -> ReserveSkill {
        let has_tank = self.capacity[Energy] > Amounts::STARTING_CAPACITY[Energy];
        if has_tank || spark.needed <= LONGEST_SPARK_ON_ONE_REFILL {
            ReserveSkill::Managed
        } else {
            ReserveSkill::PauseAbuse
        }
    }

    /// Drops fill regular energy, then reserve.
    pub fn heal(&self, mut state: State, mut gain: u32) -> State {
        for resource in [Energy, Reserve] {
            let taken = gain.min(self.capacity[resource].saturating_sub(state.held[resource]));
            state.held[resource] += taken;
            gain -= taken;
        }
        state
    }

    fn refilled(&self, mut state: State) -> State {
        let reserve = std::mem::take(&mut state.held[Reserve]);
        let room = self.capacity[Energy].saturating_sub(state.held[Energy]);
        state.held[Energy] += reserve.min(room);
        state
    }
}
