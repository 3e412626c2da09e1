//! Whether a hero who is stuck in a section could have got there.
//!
//! The search goes backwards, one section at a time. For each way in, it plays the section before
//! and keeps the heroes who come out alike in every trait that the failing section asks about.
//! So whatever a choice demands or a rule hands over is a guarantee, without being worked out.

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::Id;
use lorestone_engine::{Play, Step};

use super::explore::{ExitObserver, Exploration, Fault, GearUse};
use super::profile::Profile;
use super::samples::{combinations, with};
use super::traits::{HeroSpec, Ranges, Trait};
use super::{BookSearch, FIRST_SECTION, entered, has_diversion};

/// Commands for one search. A hero who has not been ruled out by then counts as arriving.
const MOST_EFFORT: usize = 120_000;
/// How many combinations of its own traits a section on the way is tried with.
const MOST_TRIED: usize = 48;

/// A score with a wider range is known only by the thresholds that the rules name.
const WIDEST_SCORE: i32 = 40;

pub struct Reachability<'a> {
    search: &'a BookSearch<'a>,
    profile: &'a Profile<'a>,
    fault: Fault,
    /// Whether the hero may throw things away on the way.
    discards: bool,
    seen: BTreeSet<Goal>,
    /// Whether each hero who enters the failing section does fail there.
    verdicts: BTreeMap<HeroSpec, bool>,
    effort: usize,
}

/// A hero who must enter `entry` and, after any forwarding, stand in `section`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Goal {
    entry: Id,
    section: Id,
    /// As he is once that section's rules have run. `None` in the failing section itself.
    arrived: Option<HeroSpec>,
    /// As he was before.
    spec: HeroSpec,
}

impl<'a> Reachability<'a> {
    pub fn new(
        search: &'a BookSearch<'a>,
        profile: &'a Profile<'a>,
        fault: Fault,
        discards: bool,
    ) -> Self {
        Self {
            search,
            profile,
            fault,
            discards,
            seen: BTreeSet::new(),
            verdicts: BTreeMap::new(),
            effort: 0,
        }
    }

    /// Remembers what earlier calls have ruled out.
    pub fn admits(&mut self, spec: &HeroSpec) -> bool {
        let mut ranges = self.profile.ranges.clone();
        for (of, value) in spec {
            let [least, most] = self.search.limits.bounds(*of);
            let around = if *value == least {
                [least, least + 1]
            } else {
                [least, (*value).min(most)]
            };
            let values = ranges.entry(*of).or_insert(around.to_vec());
            // A score is followed point by point, back to its roll.
            if let (Trait::Score(_), [first, .., last]) = (of, &values[..])
                && last.saturating_sub(*first) <= WIDEST_SCORE
            {
                *values = (*first..=*last).collect();
            }
        }
        let section = self.profile.section;
        let first = Goal {
            entry: section,
            section,
            arrived: None,
            spec: spec.clone(),
        };
        // Nearest to the book's start first.
        let mut open = BTreeSet::from([(0, 1, first)]);
        while let Some((_, steps, goal)) = open.pop_first() {
            let sets_out = goal.entry == FIRST_SECTION
                && self
                    .search
                    .start
                    .admits(&goal.spec, self.search.limits, self.discards);
            if sets_out || self.effort > MOST_EFFORT {
                return true;
            }
            for (distance, before) in self.search.ways_into(goal.entry) {
                for earlier in self.step_back(&goal, before, steps, &ranges) {
                    if self.seen.insert(earlier.clone()) {
                        open.insert((distance, steps + 1, earlier));
                    }
                }
            }
        }
        false
    }

    /// The heroes entering `before` who can meet `goal`, which lies `steps` from the failure.
    fn step_back(
        &mut self,
        goal: &Goal,
        before: &'a Profile<'a>,
        steps: usize,
        ranges: &Ranges,
    ) -> Vec<Goal> {
        let (search, discards) = (self.search, self.discards);
        let remembered = |spec: &HeroSpec| -> HeroSpec {
            let kept = spec.iter().filter(|(of, _)| {
                ranges.contains_key(of) && of.memory(search.adventure, discards) > steps
            });
            kept.map(|(of, value)| (*of, *value)).collect()
        };
        let at_entry = |spec: HeroSpec, arrived: HeroSpec| Goal {
            entry: before.section,
            section: before.section,
            arrived: Some(remembered(&arrived)),
            spec: remembered(&spec),
        };
        // A fault on the way must not hide the ones behind it.
        if search.is_blocked_by_fault(before.section, goal.entry) {
            return vec![at_entry(goal.spec.clone(), goal.spec.clone())];
        }
        let mut watched = ranges.clone();
        watched.retain(|of, _| goal.spec.contains_key(of));
        let witnesses = search.witnesses(before.section, goal.entry);
        let all_combinations = combinations(&before.ranges);
        let mut found = Vec::new();
        for (tried, pinned) in alterations(&goal.spec, &watched, before)
            .into_iter()
            .enumerate()
        {
            let others = all_combinations
                .iter()
                .take(if tried == 0 { MOST_TRIED } else { 1 });
            let mut candidates: Vec<HeroSpec> = Vec::new();
            for own in witnesses.iter().chain(others) {
                let mut spec = own.clone();
                spec.extend(&pinned);
                if !candidates.contains(&spec) {
                    candidates.push(spec);
                }
            }
            for spec in candidates {
                let Some(Ok(entry)) = search.builder.enter(&spec, before.section) else {
                    continue;
                };
                let mut observer = GoalObserver {
                    reach: self,
                    goal,
                    watched: &watched,
                    is_diverted: has_diversion(search.adventure, before.section),
                    is_met: false,
                };
                if entered(&entry).count() > 1 {
                    if observer.sees(&entry) {
                        found.push(Goal {
                            entry: before.section,
                            spec: pinned.clone(),
                            ..goal.clone()
                        });
                        break;
                    }
                    continue;
                }
                let arrived = observed(Play::new(search.adventure, &entry.state), &watched);
                let gear_use = match (
                    watched
                        .keys()
                        .any(|of| of.is_gear() || matches!(of, Trait::Traded(_))),
                    discards && steps == 1,
                ) {
                    (true, true) => GearUse::Anything,
                    _ if before.changes_gear => GearUse::KeepsThings,
                    _ => GearUse::Nothing,
                };
                let exploration = Exploration {
                    adventure: search.adventure,
                    profile: before,
                    watched: &watched,
                    gear_use,
                };
                let mut effort = 0;
                exploration.run(entry.state, &mut observer, &mut effort);
                let is_met = observer.is_met;
                self.effort += effort;
                if is_met {
                    found.push(at_entry(pinned.clone(), arrived));
                    break;
                }
            }
        }
        found
    }
}

/// The hero as he is needed, and as he may have been before a section that can change him.
fn alterations(spec: &HeroSpec, watched: &Ranges, before: &Profile<'_>) -> Vec<HeroSpec> {
    let mut specs = vec![spec.clone()];
    let changeable = || watched.iter().filter(|(of, _)| before.can_change(**of));
    for (of, values) in changeable() {
        let others = values.iter().filter(|value| spec.get(of) != Some(value));
        specs.extend(others.map(|value| with(spec, &[(*of, *value)])));
    }
    let bare: Vec<(Trait, i32)> = changeable()
        .filter(|(of, _)| matches!(of, Trait::Object(_) | Trait::Stored(..)))
        .map(|(of, _)| (*of, 0))
        .collect();
    let bare = with(spec, &bare);
    if !specs.contains(&bare) {
        specs.push(bare);
    }
    specs
}

fn observed(play: Play<'_>, watched: &Ranges) -> HeroSpec {
    watched
        .iter()
        .map(|(of, values)| (*of, of.nearest(values, play)))
        .collect()
}

/// Waits for a way out that meets a goal.
struct GoalObserver<'w, 'a> {
    reach: &'w mut Reachability<'a>,
    goal: &'w Goal,
    watched: &'w Ranges,
    is_diverted: bool,
    is_met: bool,
}

impl ExitObserver for GoalObserver<'_, '_> {
    fn wants(&self, to: Id) -> bool {
        to == self.goal.entry || self.is_diverted
    }

    fn sees(&mut self, exit: &Step) -> bool {
        let reach = &mut *self.reach;
        let play = Play::new(reach.search.adventure, &exit.state);
        if play.section() != self.goal.section || play.is_dead() {
            return false;
        }
        let arrival = observed(play, self.watched);
        // The hero that a finding names must have the past of one who really arrives.
        let is_past = |of: &Trait| {
            matches!(of, Trait::Visited(_) | Trait::Traded(_) | Trait::Tag(_))
                && !reach.profile.can_change(*of)
        };
        let differs = |(of, value): (&Trait, &i32)| is_past(of) && arrival.get(of) != Some(value);
        if self.goal.arrived.is_none() && self.goal.spec.iter().any(differs) {
            return false;
        }
        self.is_met = match &self.goal.arrived {
            Some(wanted) => wanted
                .iter()
                .all(|(of, value)| arrival.get(of).is_none_or(|own| own == value)),
            None => *reach.verdicts.entry(arrival).or_insert_with(|| {
                let failures = reach.search.try_out(
                    reach.profile,
                    exit.state.clone(),
                    GearUse::Anything,
                    &mut reach.effort,
                );
                failures.iter().any(|failure| failure.fault == reach.fault)
            }),
        };
        self.is_met
    }
}
