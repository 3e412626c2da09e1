//! The minimal loadouts that meet a requirement.
//!
//! A loadout is a point with an axis for each item, flag and capacity, and the evaluator says
//! whether a point meets the requirement. Where more is never worse, the minimal points follow
//! from few tries: take a highest point that lies above no minimal point found so far, and if it
//! meets the requirement, lower it as far as it goes.

mod axes;

use std::collections::BTreeSet;
use std::fmt;

use serde_json::{Map, Value};

use self::axes::{Axis, Kind, TANK};
use super::evaluate::Evaluator;
use super::limits::{Budget, MAX_NEEDS, MAX_TOTAL_STEPS, Refusal};
use super::query::Query;
use super::situation::Situation;
use super::state::{Amounts, Resource};

/// A level on each axis.
type Point = Vec<u8>;

/// What has to be added to the given state. Capacities are totals, and start full.
#[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Need {
    capacities: Amounts,
    items: Vec<String>,
    flags: Vec<String>,
}

pub struct Needs {
    /// The simplest first.
    pub sets: Vec<Need>,
    pub notes: Vec<String>,
}

impl Query<'_> {
    /// Every tech and notable is enabled unless the state lists some or a skill is set, and flags
    /// count as needs unless it lists those.
    pub fn needs(&self, in_packs: bool) -> Result<Needs, Refusal> {
        let mut situation = self.situation.clone();
        let has_level = self.data.catalog.settings.skill.is_some();
        if !has_level && !self.state_lists("tech") {
            situation.techs.fill(true);
        }
        if !has_level && !self.state_lists("notables") {
            situation.notables = None;
        }
        let mut search = Search {
            query: self,
            axes: axes::of(self, in_packs),
            situation,
            budget: Budget::of(MAX_TOTAL_STEPS),
            found: Vec::new(),
        };
        search.every_region()?;
        let (mut sets, mut notes) = (Vec::new(), BTreeSet::new());
        for point in std::mem::take(&mut search.found) {
            search.equip(&point);
            let mut evaluator = Evaluator::new(self.data, &search.situation);
            let start = evaluator.begin(self.position);
            evaluator.outcomes(&self.element, start)?;
            notes.extend(self.notes(&evaluator));
            sets.push(search.need(&point));
        }
        sets.sort_by(|a, b| (a.kinds(), a).cmp(&(b.kinds(), b)));
        let notes = notes.into_iter().collect();
        Ok(Needs { sets, notes })
    }
}

struct Search<'a> {
    query: &'a Query<'a>,
    axes: Vec<Axis>,
    situation: Situation,
    budget: Budget,
    /// None lies above another.
    found: Vec<Point>,
}

impl Search<'_> {
    /// Searches each combination of the axes' stretches, lower ones first.
    fn every_region(&mut self) -> Result<(), Refusal> {
        let stretches: Vec<_> = self.axes.iter().map(Axis::stretches).collect();
        let mut chosen = vec![0; stretches.len()];
        loop {
            let bounds = stretches
                .iter()
                .zip(&chosen)
                .map(|(all, index)| all[*index]);
            let (floor, ceiling): (Point, Point) = bounds.unzip();
            self.region(&floor, ceiling)?;
            let next = (0..chosen.len()).find(|axis| chosen[*axis] + 1 < stretches[*axis].len());
            let Some(axis) = next else { return Ok(()) };
            chosen[axis] += 1;
            chosen[..axis].fill(0);
        }
    }

    fn region(&mut self, floor: &Point, ceiling: Point) -> Result<(), Refusal> {
        let mut corners = vec![ceiling];
        for index in 0..self.found.len() {
            cut_away(&mut corners, &self.found[index], floor, &mut self.budget)?;
        }
        while let Some(corner) = corners.last().cloned() {
            if !self.meets(&corner)? {
                corners.pop();
                continue;
            }
            let lowest = self.lowered(corner, floor)?;
            cut_away(&mut corners, &lowest, floor, &mut self.budget)?;
            self.found.retain(|earlier| !is_at_least(earlier, &lowest));
            self.found.push(lowest);
            if self.found.len() > MAX_NEEDS {
                return Err(Refusal::Needs);
            }
        }
        Ok(())
    }

    fn lowered(&mut self, mut point: Point, floor: &Point) -> Result<Point, Refusal> {
        for axis in 0..point.len() {
            let (mut low, mut high) = (floor[axis], point[axis]);
            // Most axes do not matter at all, so the floor is tried first.
            point[axis] = low;
            while low < high {
                if self.meets(&point)? {
                    high = point[axis];
                } else {
                    low = point[axis] + 1;
                }
                point[axis] = low.midpoint(high);
            }
        }
        Ok(point)
    }

    fn meets(&mut self, point: &Point) -> Result<bool, Refusal> {
        self.equip(point);
        let mut evaluator = Evaluator::new(self.query.data, &self.situation);
        let start = evaluator.begin(self.query.position);
        let met = evaluator.holds(&self.query.element, start)?;
        let setting_up = 64 + self.query.data.definitions.len() / 8;
        self.budget.spend(setting_up + evaluator.budget.spent())?;
        Ok(met)
    }

    fn equip(&mut self, point: &Point) {
        let (given, situation) = (&self.query.situation, &mut self.situation);
        for (axis, &level) in self.axes.iter().zip(point) {
            match axis.kind {
                Kind::Upgrade(index) => situation.upgrades[index] = level > 0,
                Kind::Flag(index) => situation.flags[index] = level > 0,
                Kind::Capacity(resource) => {
                    situation.capacity[resource] = axis.value(level);
                    // A Reserve Tank is found empty, so it need not add to a given reserve.
                    let stays = resource == Resource::Reserve && self.query.state_lists("reserve");
                    situation.start.held[resource] = if level == 0 || stays {
                        given.start.held[resource]
                    } else {
                        axis.value(level)
                    };
                }
            }
        }
    }

    fn need(&self, point: &Point) -> Need {
        let catalog = &self.query.data.catalog;
        let mut need = Need::default();
        for (axis, &level) in self.axes.iter().zip(point).filter(|pair| *pair.1 > 0) {
            match axis.kind {
                Kind::Upgrade(index) => need.items.push(catalog.upgrades[index].clone()),
                Kind::Flag(index) => need.flags.push(catalog.flags[index].clone()),
                Kind::Capacity(resource) => need.capacities[resource] = axis.value(level),
            }
        }
        need
    }
}

fn is_at_least(point: &Point, other: &Point) -> bool {
    point.iter().zip(other).all(|(own, other)| own >= other)
}

/// Replaces each corner that lies above `found` by the highest points below it that do not.
fn cut_away(
    corners: &mut Vec<Point>,
    found: &Point,
    floor: &Point,
    budget: &mut Budget,
) -> Result<(), Refusal> {
    budget.spend(1 + corners.len() / 4)?;
    let above: Vec<_> = (corners.extract_if(.., |corner| is_at_least(corner, found))).collect();
    let mut lowered = Vec::new();
    for axis in (0..found.len()).filter(|axis| found[*axis] > floor[*axis]) {
        lowered.extend(above.iter().cloned().map(|mut corner| {
            corner[axis] = found[axis] - 1;
            corner
        }));
    }
    lowered.sort_unstable_by(|a, b| b.cmp(a));
    for corner in lowered {
        budget.spend(16 + corners.len() / 4)?;
        if !corners.iter().any(|higher| is_at_least(higher, &corner)) {
            corners.push(corner);
        }
    }
    Ok(())
}

impl Need {
    fn raised(&self) -> impl Iterator<Item = (Resource, u32)> {
        let capacities = Resource::ALL.map(|resource| (resource, self.capacities[resource]));
        capacities.into_iter().filter(|(_, capacity)| *capacity > 0)
    }

    fn kinds(&self) -> usize {
        self.items.len() + self.flags.len() + self.raised().count()
    }

    /// With the keys of a state.
    pub fn to_json(&self) -> Value {
        let capacities = self
            .raised()
            .map(|(it, capacity)| (it.keys().1, capacity.into()));
        let lists = [("items", &self.items), ("flags", &self.flags)].into_iter();
        let lists =
            (lists.filter(|list| !list.1.is_empty())).map(|(key, list)| (key, list.clone().into()));
        let keys = capacities
            .chain(lists)
            .map(|(key, value)| (key.to_owned(), value));
        Value::Object(keys.collect::<Map<_, _>>())
    }
}

impl fmt::Display for Need {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let capacities = self.raised().map(|(resource, capacity)| {
            let tanks = capacity / TANK;
            let plural = if tanks == 1 { "" } else { "s" };
            match resource {
                Resource::Energy => format!("{tanks} Energy Tank{plural}"),
                Resource::Reserve => format!("{tanks} Reserve Tank{plural}"),
                _ => resource.counted(capacity),
            }
        });
        let items = self.items.iter().cloned();
        let parts: Vec<_> = items.chain(capacities).chain(self.flags.clone()).collect();
        match parts[..] {
            [] => formatter.write_str("nothing more"),
            _ => formatter.write_str(&parts.join(", ")),
        }
    }
}
