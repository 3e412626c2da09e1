//! The elements that take one state to at most one state.

use super::energy::{Hits, Means, Spark};
use super::fraction::Fraction;
use super::state::Resource::{Energy, Reserve};
use super::state::{Amounts, Resource, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supply {
    One(Resource),
    /// Regular energy and reserve together.
    AllEnergy,
}

impl Supply {
    pub fn resources(&self) -> &[Resource] {
        match self {
            Self::One(resource) => std::slice::from_ref(resource),
            Self::AllEnergy => &[Energy, Reserve],
        }
    }

    pub fn total(self, amounts: &Amounts) -> u32 {
        self.resources().iter().map(|part| amounts[*part]).sum()
    }
}

#[derive(Clone, Debug)]
pub enum Effect {
    Damage {
        by_suits: [u32; 4],
        /// From drops, once the damage is survived, and never more than the damage.
        regained: u32,
    },
    Hits(Box<Hits>),
    Spark(Spark),
    /// A frame of heat for each unit of energy that reserves just gave.
    RefillHeat(Box<[Fraction; 4]>),
    TriggerReserve {
        least: u32,
        most: u32,
        shed: bool,
    },
    Spend(Supply, u32),
    Drain(Resource, u32),
    Refill(Supply),
    RefillTo(Supply, u32),
    AtMost(Supply, u32),
    Available(Supply, u32),
    MissingAtMost(Supply, u32),
    CapacityAtLeast(Resource, u32),
    CapacityAtMost(Resource, u32),
    Cycle(u32),
    SetShinecharge(u8),
    SpendShinecharge(u32),
    NeedShinecharge,
    SetFlashSuit(bool),
    SetBlueSuit(bool),
    NeedFlashSuit,
    NeedBlueSuit,
    NeedObstacles {
        bits: u64,
        cleared: bool,
    },
    SetObstacles {
        cleared: u64,
        reset: u64,
    },
}

impl Effect {
    pub fn apply(&self, mut state: State, means: &Means) -> Option<State> {
        let Means {
            ref capacity,
            suits,
            ..
        } = *means;
        let held = &mut state.held;
        match *self {
            Self::Damage { by_suits, regained } => {
                let damage = by_suits[suits];
                return Some(means.heal(means.drain(state, damage)?, regained.min(damage)));
            }
            Self::Hits(ref hits) => return means.take_hits(state, hits),
            Self::Spark(spark) => return means.spark(state, spark),
            Self::RefillHeat(ref rates) => {
                let damage = (rates[suits] * held[Energy].into()).ceil().ok()?;
                return state.damaged(damage);
            }
            Self::TriggerReserve { least, most, shed } => {
                let reserve = held[Reserve].min(if shed { most } else { u32::MAX });
                require(
                    reserve <= most && means.usable(*held)[Reserve].min(reserve) >= least.max(1),
                )?;
                held[Energy] = reserve.min(capacity[Energy]);
                held[Reserve] = 0;
            }
            Self::Spend(Supply::One(resource), count) => {
                require(means.usable(*held)[resource] >= count)?;
                return state.spent(resource, count);
            }
            Self::Spend(Supply::AllEnergy, count) => return means.drain(state, count),
            Self::Drain(ammo, count) => held[ammo] = held[ammo].saturating_sub(count),
            Self::Refill(supply) => {
                for &resource in supply.resources() {
                    held[resource] = capacity[resource];
                }
            }
            Self::RefillTo(supply, mut limit) => {
                for &resource in supply.resources() {
                    held[resource] = held[resource].max(limit.min(capacity[resource]));
                    limit = limit.saturating_sub(capacity[resource]);
                }
            }
            Self::AtMost(supply, count) => {
                let excess = supply.total(held).saturating_sub(count);
                return match supply {
                    Supply::One(resource) => state.spent(resource, excess),
                    Supply::AllEnergy => state.damaged(excess),
                };
            }
            Self::Available(supply, count) => require(supply.total(&means.usable(*held)) >= count)?,
            Self::MissingAtMost(supply, count) => {
                require(supply.total(capacity).saturating_sub(supply.total(held)) <= count)?;
            }
            Self::CapacityAtLeast(resource, count) => require(capacity[resource] >= count)?,
            Self::CapacityAtMost(resource, count) => require(capacity[resource] <= count)?,
            Self::Cycle(frames) => state.cycle_frames = state.cycle_frames.saturating_add(frames),
            Self::SetShinecharge(frames) => state.shinecharge = frames,
            Self::SpendShinecharge(frames) => {
                state.shinecharge = state.shinecharge.checked_sub(frames.try_into().ok()?)?;
            }
            Self::NeedShinecharge => require(state.shinecharge > 0)?,
            Self::SetFlashSuit(carried) => state.flash_suit = carried,
            Self::SetBlueSuit(carried) => state.blue_suit = carried,
            Self::NeedFlashSuit => require(state.flash_suit)?,
            Self::NeedBlueSuit => require(state.blue_suit)?,
            Self::NeedObstacles { bits, cleared } => {
                require(state.obstacles & bits == if cleared { bits } else { 0 })?;
            }
            Self::SetObstacles { cleared, reset } => {
                state.obstacles = (state.obstacles | cleared) & !reset;
            }
        }
        Some(state)
    }
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}
