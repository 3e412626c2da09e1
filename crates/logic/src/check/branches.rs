//! Finds branches that no loadout can meet.
//!
//! A branch is judged by the best that could be true when it is reached: every item, full tanks,
//! and whatever the elements before it left open. So a warning is certain, though a branch may be
//! impossible in a way that goes unseen.

use lorestone_diagnostics::Diagnostic;

use crate::data::Data;
use crate::data::room::Room;
use crate::effect::{Effect, Supply};
use crate::element::{Element, Kill};
use crate::energy::{Means, ReserveSkill, SPARK_FLOOR};
use crate::explain::shortfall;
use crate::limits::{Budget, MAX_TOTAL_STEPS, Refusal};
use crate::outcome::Legend;
use crate::state::Resource::{Energy, Reserve};
use crate::state::{Amounts, FULL_SHINECHARGE, NodeId, Resource, State};

const BOTH_SUITS: usize = 3;

/// For one room, or else for all and for the definitions.
pub fn warnings(data: &Data, only: Option<&Room>) -> Vec<Diagnostic> {
    let mut checker = Checker {
        data,
        budget: Budget::of(MAX_TOTAL_STEPS),
        dead: Vec::new(),
    };
    let mut findings = Vec::new();
    for definition in data.definitions.iter().filter(|_| only.is_none()) {
        findings.extend(checker.warnings(&definition.file, &definition.path, &definition.element));
    }
    for room in only.map_or(&data.rooms[..], std::slice::from_ref) {
        let of_locks = room.locks.iter().flat_map(|lock| &lock.strats);
        for strat in room.strats.iter().chain(of_locks) {
            let unlocks = strat.unlocks.iter().map(|unlock| &unlock.element);
            for element in [&strat.element].into_iter().chain(unlocks) {
                let warnings = checker.warnings(&room.file, &strat.name, element);
                let hint = || format!("in the strat `{}`", strat.name);
                findings.extend(warnings.into_iter().map(|it| it.with_hint(hint())));
            }
        }
    }
    findings
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fact {
    Upgrade(usize),
    Flag(usize),
    Obstacle(u64),
    ItemCollected(NodeId),
}

/// The best that can still be true.
#[derive(Clone)]
struct Hope {
    state: State,
    facts: Vec<(Fact, bool)>,
    least_capacity: Amounts,
    most_capacity: Amounts,
}

enum Stop {
    /// Why, and the path of the element to blame. No reason: it says `never` outright.
    Dead(Option<String>, Option<String>),
    Refused(Refusal),
}

fn dead(why: impl Into<String>) -> Stop {
    Stop::Dead(Some(why.into()), None)
}

struct Checker<'a> {
    data: &'a Data,
    budget: Budget,
    /// The path of each element that kills a branch, and why.
    dead: Vec<(String, String)>,
}

impl Checker<'_> {
    fn warnings(&mut self, file: &str, place: &str, element: &Element) -> Vec<Diagnostic> {
        let mut hope = Hope {
            state: State {
                held: Amounts::GREATEST_CAPACITY,
                flash_suit: true,
                blue_suit: true,
                shinecharge: FULL_SHINECHARGE,
                ..State::default()
            },
            facts: Vec::new(),
            least_capacity: Amounts::default(),
            most_capacity: Amounts::GREATEST_CAPACITY,
        };
        let result = self.walk(element, &mut hope);
        let branches = std::mem::take(&mut self.dead).into_iter();
        let mut found: Vec<_> = branches
            .map(|(path, why)| (Some(path), format!("this branch can never be met: {why}")))
            .collect();
        match result {
            Ok(()) | Err(Stop::Dead(None, _)) => {}
            Err(Stop::Dead(Some(why), path)) => {
                found.push((path, format!("the requirement can never be met: {why}")));
            }
            Err(Stop::Refused(refusal)) => found.push((None, format!("not checked: {refusal}"))),
        }
        let warn = |(path, message): (Option<String>, String)| {
            Diagnostic::warning(file, message).in_place(path.as_deref().unwrap_or(place))
        };
        found.into_iter().map(warn).collect()
    }

    fn walk(&mut self, element: &Element, hope: &mut Hope) -> Result<(), Stop> {
        (self.budget.spend(1 + hope.facts.len())).map_err(Stop::Refused)?;
        match element {
            Element::Never => return Err(Stop::Dead(None, None)),
            Element::Barred(bar) if !bar.by_settings => return Err(dead(&bar.why)),
            Element::Upgrade(index) => hope.assume(Fact::Upgrade(*index), true)?,
            Element::Flag(index) => hope.assume(Fact::Flag(*index), true)?,
            Element::Not(operand) => match operand.unlabelled() {
                Element::Upgrade(index) => hope.assume(Fact::Upgrade(*index), false)?,
                Element::Flag(index) => hope.assume(Fact::Flag(*index), false)?,
                Element::Free => return Err(dead("what it negates always holds")),
                _ => {}
            },
            Element::Labelled(label) => {
                return self.walk(&label.element, hope).map_err(|stop| match stop {
                    Stop::Dead(why, None) => Stop::Dead(why, label.path.clone()),
                    stop => stop,
                });
            }
            Element::Use(id) => return self.walk_definition(*id, hope),
            Element::All(parts) => return self.walk_in_order(parts, hope),
            Element::Any(branches) => return self.walk_branches(branches, hope),
            Element::ItemAt { node, collected } => {
                hope.assume(Fact::ItemCollected(*node), *collected)?;
            }
            Element::Effect(Effect::Spark(spark)) => {
                let energy = Supply::AllEnergy.total(&hope.state.held);
                if spark.needed > energy.saturating_sub(SPARK_FLOOR) {
                    return Err(dead(format!(
                        "the spark outlasts the {energy} energy at best"
                    )));
                }
                // Reserve may have raised regular energy to the floor.
                hope.state.held[Energy] = hope.state.held[Energy].max(SPARK_FLOOR);
            }
            Element::Effect(effect) => return self.apply(effect, hope),
            Element::Kill(kill) => return self.can_harm(kill),
            Element::ResetRoom(doors) if doors.is_empty() => return Err(dead("it lists no node")),
            // The price of a door may include a reset.
            Element::ResetRoom(_) | Element::DoorUnlocked(_) => {
                hope.facts
                    .retain(|fact| !matches!(fact.0, Fact::Obstacle(_)));
            }
            _ => {}
        }
        Ok(())
    }

    /// A lone `never` is meant. Beside other written elements, it makes them pointless.
    fn walk_in_order(&mut self, parts: &[Element], hope: &mut Hope) -> Result<(), Stop> {
        let is_written =
            |part: &&Element| matches!(part, Element::Labelled(it) if it.path.is_some());
        match parts.iter().try_for_each(|part| self.walk(part, hope)) {
            Err(Stop::Dead(None, path)) if parts.iter().filter(is_written).count() > 1 => {
                Err(Stop::Dead(Some("it holds `never`".into()), path))
            }
            result => result,
        }
    }

    /// A definition's own dead branches are reported where it is written.
    fn walk_definition(&mut self, id: usize, hope: &mut Hope) -> Result<(), Stop> {
        let definition = &self.data.definitions[id];
        let reported = self.dead.len();
        let result = self.walk(&definition.element, hope);
        self.dead.truncate(reported);
        match result {
            Err(Stop::Dead(Some(why), _)) => Err(dead(format!("in `{}`, {why}", definition.name))),
            // It is `never` on purpose, until a randomizer overrides it.
            Err(Stop::Dead(None, _)) => Ok(()),
            result => result,
        }
    }

    fn walk_branches(&mut self, branches: &[Element], hope: &mut Hope) -> Result<(), Stop> {
        let mut joined: Option<Hope> = None;
        for branch in branches {
            let mut after = hope.clone();
            match self.walk(branch, &mut after) {
                Ok(()) => joined = Some(joined.map_or(after.clone(), |other| other.or(&after))),
                // A branch without a path is only implied, and nobody's mistake.
                Err(Stop::Dead(why, path)) => self.dead.extend(path.zip(why)),
                Err(refused) => return Err(refused),
            }
        }
        *hope = joined.ok_or_else(|| dead("none of its branches can be met"))?;
        Ok(())
    }

    fn apply(&mut self, effect: &Effect, hope: &mut Hope) -> Result<(), Stop> {
        let held = &mut hope.state.held;
        match *effect {
            Effect::NeedObstacles { bits, cleared } => {
                let each = (0..u64::BITS).map(|index| 1 << index);
                for bit in each.filter(|bit| bits & bit != 0) {
                    hope.assume(Fact::Obstacle(bit), cleared)?;
                }
            }
            Effect::CapacityAtLeast(resource, count) => {
                hope.least_capacity[resource] = hope.least_capacity[resource].max(count);
                hope.check_capacity(resource)?;
            }
            Effect::CapacityAtMost(resource, count) => {
                hope.most_capacity[resource] = hope.most_capacity[resource].min(count);
                held[resource] = held[resource].min(count);
                hope.check_capacity(resource)?;
            }
            // For these, less could be better, so the best case is not the fullest.
            Effect::MissingAtMost(..) => {}
            Effect::RefillTo(Supply::AllEnergy, limit) => {
                for resource in [Energy, Reserve] {
                    held[resource] = held[resource].max(limit.min(hope.most_capacity[resource]));
                }
            }
            Effect::AtMost(Supply::AllEnergy, count @ 1..) => {
                held[Energy] = held[Energy].min(count);
                held[Reserve] = held[Reserve].min(count - 1);
            }
            Effect::TriggerReserve {
                least,
                most,
                shed: false,
            } => {
                return self.apply(
                    &Effect::TriggerReserve {
                        least,
                        most,
                        shed: true,
                    },
                    hope,
                );
            }
            _ => {
                let state = hope.state;
                let means = Means {
                    capacity: hope.most_capacity,
                    suits: BOTH_SUITS,
                    reserves: ReserveSkill::PauseAbuse,
                };
                hope.state = effect.apply(state, &means).ok_or_else(|| {
                    let (obstacles, room) = (&self.data.obstacles, None);
                    let legend = Legend { obstacles, room };
                    let why = shortfall(effect, state, &means, legend);
                    dead(format!("even at best: {why}"))
                })?;
            }
        }
        Ok(())
    }

    fn can_harm(&self, kill: &Kill) -> Result<(), Stop> {
        let enemies = &self.data.catalog.bestiary.enemies;
        for enemy in kill.groups.iter().flatten().map(|id| &enemies[*id]) {
            if (kill.weapons.iter()).all(|(id, _)| enemy.damage_taken[*id] == 0) {
                return Err(dead(format!("no weapon allowed here hurts {}", enemy.name)));
            }
        }
        Ok(())
    }
}

impl Hope {
    fn assume(&mut self, fact: Fact, holds: bool) -> Result<(), Stop> {
        if self.facts.contains(&(fact, !holds)) {
            return Err(dead("an earlier element needs the opposite"));
        }
        if !self.facts.contains(&(fact, holds)) {
            self.facts.push((fact, holds));
        }
        Ok(())
    }

    fn check_capacity(&self, resource: Resource) -> Result<(), Stop> {
        let (least, most) = (self.least_capacity[resource], self.most_capacity[resource]);
        if least > most {
            let least = resource.counted(least);
            return Err(dead(format!("needs room for {least}, has {most} at most")));
        }
        Ok(())
    }

    /// What is left of the hope if either of two branches is taken.
    fn or(mut self, other: &Self) -> Self {
        self.state.held = self.state.held.combine(other.state.held, u32::max);
        self.state.flash_suit |= other.state.flash_suit;
        self.state.blue_suit |= other.state.blue_suit;
        self.state.shinecharge = self.state.shinecharge.max(other.state.shinecharge);
        self.facts.retain(|fact| other.facts.contains(fact));
        self.least_capacity = self.least_capacity.combine(other.least_capacity, u32::min);
        self.most_capacity = self.most_capacity.combine(other.most_capacity, u32::max);
        self
    }
}
