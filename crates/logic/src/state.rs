//! What changes while a requirement is met, and which of two states is better.

use std::ops::{Index, IndexMut};

use lorestone_diagnostics::Diagnostic;
use smallvec::SmallVec;

use super::json::Json;
use super::limits::{Budget, MAX_OBSTACLES, MAX_OUTCOMES, Refusal};

pub const FULL_SHINECHARGE: u8 = 180;

pub type NodeId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Energy,
    Reserve,
    Missile,
    Super,
    PowerBomb,
}

impl Resource {
    pub const ALL: [Self; 5] = [
        Self::Energy,
        Self::Reserve,
        Self::Missile,
        Self::Super,
        Self::PowerBomb,
    ];
    pub const AMMO: [(&str, Self); 3] = [
        ("Missile", Self::Missile),
        ("Super", Self::Super),
        ("PowerBomb", Self::PowerBomb),
    ];

    /// Its keys in a state: the amount held and the capacity.
    pub fn keys(self) -> (&'static str, &'static str) {
        match self {
            Self::Energy => ("energy", "maxEnergy"),
            Self::Reserve => ("reserve", "maxReserve"),
            Self::Missile => ("missiles", "maxMissiles"),
            Self::Super => ("supers", "maxSupers"),
            Self::PowerBomb => ("powerBombs", "maxPowerBombs"),
        }
    }

    pub fn counted(self, count: u32) -> String {
        let plural = if count == 1 { "" } else { "s" };
        match self {
            Self::Energy => format!("{count} energy"),
            Self::Reserve => format!("{count} reserve"),
            Self::Missile => format!("{count} Missile{plural}"),
            Self::Super => format!("{count} Super{plural}"),
            Self::PowerBomb => format!("{count} Power Bomb{plural}"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Amounts([u32; 5]);

impl Amounts {
    pub const STARTING_CAPACITY: Self = Self([99, 0, 0, 0, 0]);
    /// With every pickup of the original game.
    pub const GREATEST_CAPACITY: Self = Self([1499, 400, 230, 50, 50]);

    pub fn combine(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(Resource::ALL.map(|resource| combine(self[resource], other[resource])))
    }

    pub fn covers(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(own, other)| *own >= other)
    }

    pub fn sum(&self) -> u32 {
        self.0.iter().fold(0, |sum, part| sum.saturating_add(*part))
    }

    pub fn is_nothing(&self) -> bool {
        *self == Self::default()
    }
}

impl Index<Resource> for Amounts {
    type Output = u32;

    fn index(&self, resource: Resource) -> &u32 {
        &self.0[resource as usize]
    }
}

impl IndexMut<Resource> for Amounts {
    fn index_mut(&mut self, resource: Resource) -> &mut u32 {
        &mut self.0[resource as usize]
    }
}

/// The fields stand in the order that sorts a state above every state that it beats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    /// Bits given out by [`Obstacles`].
    pub obstacles: u64,
    /// Coloured doors that were opened, by the node's position in its room, and after them locks.
    pub opened: u64,
    pub held: Amounts,
    pub flash_suit: bool,
    pub blue_suit: bool,
    pub shinecharge: u8,
    /// Reported, but never compared.
    pub cycle_frames: u32,
}

pub type States = SmallVec<[State; 2]>;

impl State {
    pub fn is_as_good_as(&self, other: &Self) -> bool {
        self.obstacles == other.obstacles
            && self.opened == other.opened
            && self.held.covers(&other.held)
            && self.flash_suit >= other.flash_suit
            && self.blue_suit >= other.blue_suit
            && self.shinecharge >= other.shinecharge
    }

    fn without_cycle(self) -> Self {
        Self {
            cycle_frames: 0,
            ..self
        }
    }

    /// Reserve covers what regular energy cannot; reaching 0 is death.
    pub fn damaged(mut self, damage: u32) -> Option<Self> {
        let from_energy = damage.min(self.held[Resource::Energy].saturating_sub(1));
        self.held[Resource::Energy] -= from_energy;
        self.spent(Resource::Reserve, damage - from_energy)
    }

    pub fn spent(mut self, resource: Resource, count: u32) -> Option<Self> {
        self.held[resource] = self.held[resource].checked_sub(count)?;
        (self.held[Resource::Energy] > 0).then_some(self)
    }

    pub fn after_shots(self, cost: Amounts, shots: u32) -> Option<Self> {
        Resource::AMMO.iter().try_fold(self, |state, (_, ammo)| {
            state.spent(*ammo, cost[*ammo].checked_mul(shots)?)
        })
    }
}

/// Which states may be forgotten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prune {
    Dominated,
    /// For when something lies ahead for which more can be worse.
    Duplicates,
}

/// Leaves the states sorted, best first. Of equal states, the shortest farm cycle stays.
pub fn prune(states: &mut States, how: Prune, budget: &mut Budget) -> Result<(), Refusal> {
    if states.len() < 2 {
        return Ok(());
    }
    states.sort_unstable_by(|a, b| {
        (b.without_cycle().cmp(&a.without_cycle())).then(a.cycle_frames.cmp(&b.cycle_frames))
    });
    states.dedup_by_key(|state| state.without_cycle());
    if how == Prune::Dominated {
        let mut kept = 0;
        for index in 0..states.len() {
            let state = states[index];
            // A comparison is far cheaper than a step of evaluation.
            budget.spend(1 + kept / 32)?;
            if !states[..kept].iter().any(|best| best.is_as_good_as(&state)) {
                states[kept] = state;
                kept += 1;
            }
            if kept > MAX_OUTCOMES {
                break;
            }
        }
        states.truncate(kept);
    }
    if states.len() > MAX_OUTCOMES {
        return Err(Refusal::Outcomes);
    }
    Ok(())
}

/// Gives each obstacle id a bit of [`State::obstacles`].
#[derive(Clone, Debug, Default)]
pub struct Obstacles(Vec<String>);

impl Obstacles {
    pub fn bit(&mut self, json: Json<'_>) -> Result<u64, Diagnostic> {
        let id = json.name()?;
        let known = self.0.iter().position(|known| known == id);
        let index = known.unwrap_or(self.0.len());
        if index >= MAX_OBSTACLES {
            let message = format!("more than {MAX_OBSTACLES} different obstacle ids are in use");
            return Err(json.place.error(message));
        }
        if known.is_none() {
            self.0.push(id.to_owned());
        }
        Ok(1 << index)
    }

    pub fn ids(&self, bits: u64) -> Vec<&str> {
        let numbered = self.0.iter().enumerate();
        let set = numbered.filter(|(index, _)| bits >> index & 1 == 1);
        let mut ids: Vec<_> = set.map(|(_, id)| id.as_str()).collect();
        ids.sort_unstable();
        ids
    }
}
