//! The ways in which a loadout can grow, and where growing can make a requirement fail.

use std::collections::BTreeSet;

use crate::data::Data;
use crate::effect::{Effect, Supply};
use crate::element::{DefinitionId, Element};
use crate::query::Query;
use crate::state::{Amounts, Resource};

pub const TANK: u32 = 100;
const PACK: u32 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Upgrade(usize),
    Flag(usize),
    Capacity(Resource),
}

/// Level 0 is what the given state has.
pub struct Axis {
    pub kind: Kind,
    base: u32,
    step: u32,
    top: u8,
    /// Values beyond which more may be worse. `None`: beyond any.
    edges: Option<Vec<u32>>,
}

impl Axis {
    pub fn value(&self, level: u8) -> u32 {
        self.base + self.step * u32::from(level)
    }

    /// The runs of levels within which more is never worse.
    pub fn stretches(&self) -> Vec<(u8, u8)> {
        let mut stretches = Vec::new();
        let mut first = 0;
        for level in 0..self.top {
            let step_up = self.value(level)..self.value(level + 1);
            let crosses = |edges: &Vec<u32>| edges.iter().any(|edge| step_up.contains(edge));
            if self.edges.as_ref().is_none_or(crosses) {
                stretches.push((first, level));
                first = level + 1;
            }
        }
        stretches.push((first, self.top));
        stretches
    }
}

pub fn of(query: &Query<'_>, in_packs: bool) -> Vec<Axis> {
    let given = &query.situation;
    let mut mentions = Mentions::default();
    mentions.scan(&query.element, false, query.data);
    let strat = query.position.and_then(|at| at.strat);
    for unlock in strat.into_iter().flat_map(|strat| &strat.unlocks) {
        mentions.scan(&unlock.element, false, query.data);
    }

    let upgrades = (0..given.upgrades.len()).filter(|index| !given.upgrades[*index]);
    let flags = mentions
        .flags
        .iter()
        .filter(|_| !query.state_lists("flags"));
    let switches = (upgrades.map(Kind::Upgrade)).chain(flags.map(|index| Kind::Flag(*index)));
    let switches = switches.map(|kind| (kind, 0, 1, 1));
    let capacities = Resource::ALL.map(|resource| {
        let step = match resource {
            Resource::Energy | Resource::Reserve => TANK,
            _ if in_packs => PACK,
            _ => 1,
        };
        let base = given.capacity[resource];
        let levels = Amounts::GREATEST_CAPACITY[resource].saturating_sub(base) / step;
        (Kind::Capacity(resource), base, step, levels as u8)
    });
    let axes = switches
        .chain(capacities)
        .map(|(kind, base, step, top)| Axis {
            kind,
            base,
            step,
            top,
            edges: mentions.edges(kind),
        });
    axes.collect()
}

#[derive(Default)]
struct Mentions {
    seen: BTreeSet<(DefinitionId, bool)>,
    flags: BTreeSet<usize>,
    /// More of these may be worse at any level.
    erratic: Vec<Kind>,
    edges: Vec<(Resource, u32)>,
    must_be_full: Vec<Resource>,
    /// Set to a level that does not grow with the capacity.
    levelled: Vec<Resource>,
}

impl Mentions {
    fn edges(&self, kind: Kind) -> Option<Vec<u32>> {
        let mut edges = Vec::new();
        if let Kind::Capacity(resource) = kind {
            if self.must_be_full.contains(&resource) && self.levelled.contains(&resource) {
                return None;
            }
            let own = self.edges.iter().filter(|edge| edge.0 == resource);
            edges.extend(own.map(|edge| edge.1));
        }
        (!self.erratic.contains(&kind)).then_some(edges)
    }

    /// `adverse`: meeting the element may make the whole fail.
    fn scan(&mut self, element: &Element, adverse: bool, data: &Data) {
        match element {
            Element::Use(id) if self.seen.insert((*id, adverse)) => {
                self.scan(&data.definitions[*id].element, adverse, data);
            }
            Element::Upgrade(index) if adverse => self.erratic.push(Kind::Upgrade(*index)),
            Element::Flag(index) => {
                self.flags.insert(*index);
                self.erratic.extend(adverse.then_some(Kind::Flag(*index)));
            }
            Element::Effect(effect) => self.scan_effect(effect, adverse, data),
            Element::Kill(_) | Element::Ridley(_) if adverse => {
                self.erratic.extend(Resource::ALL.map(Kind::Capacity));
            }
            _ => {}
        }
        for part in element.parts() {
            self.scan(part, adverse || matches!(element, Element::Not(_)), data);
        }
    }

    fn scan_effect(&mut self, effect: &Effect, adverse: bool, data: &Data) {
        match *effect {
            Effect::CapacityAtMost(resource, count) => self.edges.push((resource, count)),
            Effect::CapacityAtLeast(resource, count) if adverse => {
                self.edges.push((resource, count.saturating_sub(1)));
            }
            Effect::Damage { .. } | Effect::Hits(_) | Effect::Spark(_) if adverse => {
                self.energy_is_erratic(data)
            }
            Effect::Spend(supply, _) | Effect::Available(supply, _) if adverse => {
                self.erratic
                    .extend(supply.resources().iter().map(|it| Kind::Capacity(*it)));
            }
            Effect::TriggerReserve { most, shed, .. } => {
                self.levelled.extend(Supply::AllEnergy.resources());
                if adverse || !shed && most < Amounts::GREATEST_CAPACITY[Resource::Reserve] {
                    self.energy_is_erratic(data);
                }
            }
            Effect::AtMost(Supply::AllEnergy, _) => self.energy_is_erratic(data),
            Effect::RefillTo(Supply::AllEnergy, _) => {
                // The fewer the tanks, the more of the refill reaches the reserves.
                self.erratic.push(Kind::Capacity(Resource::Energy));
                self.levelled.extend(Supply::AllEnergy.resources());
            }
            Effect::AtMost(supply, _) | Effect::RefillTo(supply, _) => {
                self.levelled.extend(supply.resources());
            }
            Effect::Drain(resource, _) => self.levelled.push(resource),
            Effect::MissingAtMost(supply, _) => {
                self.must_be_full.extend(supply.resources());
                // Damage beyond regular energy, and a spark cut short, take less from a small tank.
                self.levelled.push(Resource::Energy);
            }
            _ => {}
        }
    }

    /// Suits count too, since they decide how much energy is left.
    fn energy_is_erratic(&mut self, data: &Data) {
        let upgrades = data.catalog.upgrades.iter().enumerate();
        let suits = upgrades.filter(|(_, name)| matches!(name.as_str(), "Varia" | "Gravity"));
        self.erratic
            .extend(suits.map(|(index, _)| Kind::Upgrade(index)));
        self.erratic
            .extend([Resource::Energy, Resource::Reserve].map(Kind::Capacity));
    }
}
