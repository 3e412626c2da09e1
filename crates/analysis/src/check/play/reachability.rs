//! Whether a hero who is stuck in a section could have got there.
//!
//! The search goes backwards, one section at a time. For each way in, it plays the section before
//! and keeps the heroes who come out alike in every trait that the failing section asks about.
//! So whatever a choice demands or a rule hands over is a guarantee, without being worked out.

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::Id;

use super::BookSearch;
use super::faults::Fault;
use super::probe::{Exit, Probe};
use super::profile::Profile;
use super::samples::{combinations, with};
use super::traits::{HeroSpec, Ranges, Trait};
use super::trial::{Failure, Trial};
use super::walk::Walk;

/// Commands for one search. A hero who has not been ruled out by then counts as arriving.
const MOST_PLAYED: u64 = 1_500_000;
/// A visit of so many commands is a long fight. After a few, its section lets any hero through.
const LONG_VISIT: u64 = 3_000;
const MOST_LONG_VISITS: usize = 4;
/// How many combinations of its own traits a section on the way is tried with.
const MOST_TRIED: usize = 48;
/// A score or a purse with a wider range is known only by the thresholds that the rules name.
const WIDEST_SCORE: i32 = 50;

/// A hero about to enter a section.
type Arrival = (Id, HeroSpec);

pub struct Reachability<'a> {
    search: &'a BookSearch<'a>,
    profile: &'a Profile<'a>,
    /// Whether the hero may throw things away on the way.
    discards: bool,
    seen: BTreeSet<Arrival>,
    /// Where a hero can go on to, told by some traits. It differs if the failing section comes next.
    visits: BTreeMap<(Id, Ranges, bool), BTreeMap<HeroSpec, BTreeSet<Arrival>>>,
    long_visits: BTreeMap<Id, usize>,
    played: u64,
}

impl<'a> Reachability<'a> {
    pub fn new(search: &'a BookSearch<'a>, profile: &'a Profile<'a>, discards: bool) -> Self {
        Self {
            search,
            profile,
            discards,
            seen: BTreeSet::new(),
            visits: BTreeMap::new(),
            long_visits: BTreeMap::new(),
            played: 0,
        }
    }

    pub fn first_to_arrive(mut self, trial: &Trial, fault: Fault) -> Option<Failure> {
        self.first_admitted(trial, fault).or_else(|| {
            // The section was tried with a sample, which may lack those who do arrive.
            let arrivals = self.visits.values().flat_map(BTreeMap::values).flatten();
            let own = arrivals.filter(|(to, _)| *to == self.profile.section);
            let heroes = Vec::from_iter(BTreeSet::from_iter(own.map(|(_, hero)| sound(hero))));
            let trial = Trial::new(self.profile, &heroes, &self.search.builder);
            self.first_admitted(&trial, fault)
        })
    }

    fn first_admitted(&mut self, trial: &Trial, fault: Fault) -> Option<Failure> {
        let mut ruled_out: Vec<&HeroSpec> = Vec::new();
        for failure in trial.failures.iter().filter(|it| it.fault == fault) {
            let is_new = !ruled_out
                .iter()
                .any(|other| is_case_of(&failure.hero, other));
            // Endless rules leave no hero to look at.
            if fault == Fault::Loop || is_new && self.admits(&failure.hero) {
                return Some(failure.clone());
            }
            ruled_out.push(&failure.hero);
        }
        None
    }

    /// Remembers what earlier calls have ruled out.
    fn admits(&mut self, hero: &HeroSpec) -> bool {
        let search = self.search;
        let ranges: Ranges = hero
            .iter()
            .map(|(of, value)| (*of, self.values_of(*of, *value)))
            .collect();
        // Nearest to the book's start first.
        let mut open = BTreeSet::from([(0, 1, (self.profile.section, hero.clone()))]);
        while let Some((_, steps, goal)) = open.pop_first() {
            let (section, hero) = &goal;
            let sets_out = *section == Id::FIRST_SECTION
                && search.start.admits(hero, search.limits, self.discards);
            if sets_out || self.played > MOST_PLAYED {
                return true;
            }
            let mut watched = ranges.clone();
            watched.retain(|of, _| hero.contains_key(of));
            let sources = search.layout.sources(*section);
            for (depth, before, trial) in sources.filter_map(|id| search.sections.get(&id)) {
                // What is given back there is not followed into its store.
                let gives_back = before
                    .ranges
                    .keys()
                    .any(|of| matches!(of, Trait::Stored(..)));
                for mut hero in self.step_back(before, trial, &goal, &watched, steps == 1) {
                    hero.retain(|of, value| {
                        of.memory(search.adventure, self.discards) > steps
                            && !(gives_back && matches!((of, value), (Trait::Object(_), 1)))
                    });
                    if self.seen.insert((before.section, hero.clone())) {
                        open.insert((*depth, steps + 1, (before.section, hero)));
                    }
                }
            }
        }
        false
    }

    /// Those that are told apart on the way.
    fn values_of(&self, of: Trait, own: i32) -> Vec<i32> {
        let [least, most] = self.search.limits.bounds(of);
        match (of, self.profile.ranges.get(&of).map(Vec::as_slice)) {
            (Trait::Score(_) | Trait::Coins(_), Some([first, .., last]))
                if last.saturating_sub(*first) <= WIDEST_SCORE =>
            {
                (*first..=*last).collect()
            }
            (_, Some(values)) => values.to_vec(),
            (_, None) => vec![least, own.min(most).max(least + 1)],
        }
    }

    /// The heroes who enter `before` and can go on to the `goal`.
    fn step_back(
        &mut self,
        before: &Profile<'_>,
        trial: &Trial,
        goal: &Arrival,
        watched: &Ranges,
        is_last: bool,
    ) -> Vec<HeroSpec> {
        let (search, (section, hero)) = (self.search, goal);
        let witnesses = trial.witnesses.get(section).map_or(&[][..], Vec::as_slice);
        let passes_unchanged = if witnesses.is_empty() {
            // A fault on the way must not hide the ones behind it.
            let answers = &search.adventure.outlines[&before.section].puzzle_answers;
            search.faulty.contains(&before.section)
                || !trial.failures.is_empty()
                || answers.contains(section)
        } else {
            !is_last && !hero.keys().any(|of| before.touched.contains(of))
        };
        if passes_unchanged {
            return vec![hero.clone()];
        }
        let probe = Probe::new(before, Some(watched), self.discards && is_last);
        let visits = self
            .visits
            .entry((before.section, watched.clone(), is_last))
            .or_default();
        let long_visits = self.long_visits.entry(before.section).or_default();
        let minds_endurance = hero.contains_key(&Trait::Endurance);
        let mut arrives = |hero: HeroSpec| {
            if !visits.contains_key(&hero) && *long_visits < MOST_LONG_VISITS {
                let lower = minds_endurance || !before.usage.reads_endurance.is_empty();
                let walk = search
                    .builder
                    .state(&hero)
                    .map(|start| Walk::entering(&probe, start, lower));
                let played = walk.as_ref().map_or(1, Walk::played);
                self.played += played;
                *long_visits += usize::from(played > LONG_VISIT);
                visits.insert(
                    hero.clone(),
                    walk.iter()
                        .flat_map(|walk| arrivals(walk, minds_endurance))
                        .collect(),
                );
            }
            visits
                .get(&hero)
                .is_none_or(|arrivals| arrivals.contains(goal))
        };
        let (hero, others) = (sound(hero), combinations(&before.ranges));
        let mut found = alterations(&hero, watched, before);
        found.retain(|pinned| {
            let tried = if is_case_of(pinned, &hero) {
                MOST_TRIED
            } else {
                1
            };
            let mut candidates = witnesses.iter().chain(others.iter().take(tried));
            candidates.any(|own| arrives(with(own, pinned.clone())))
        });
        found
    }
}

fn arrivals(walk: &Walk<'_>, minds_endurance: bool) -> impl Iterator<Item = Arrival> {
    walk.exits().filter_map(move |(cell, exit)| match exit {
        Exit::To { section, hero, .. } => {
            let endurance = minds_endurance.then_some((Trait::Endurance, cell.endurance as i32));
            Some((*section, with(hero, endurance)))
        }
        _ => None,
    })
}

fn sound(hero: &HeroSpec) -> HeroSpec {
    let mut hero = hero.clone();
    hero.remove(&Trait::Endurance);
    hero
}

fn is_case_of(hero: &HeroSpec, kind: &HeroSpec) -> bool {
    kind.iter().all(|(of, value)| hero.get(of) == Some(value))
}

/// The hero as he is needed, and as he may have been before a section that can change him.
fn alterations(hero: &HeroSpec, watched: &Ranges, before: &Profile<'_>) -> Vec<HeroSpec> {
    let changeable = || watched.iter().filter(|(of, _)| before.touched.contains(of));
    let single = changeable()
        .flat_map(|(of, values)| values.iter().map(|value| with(hero, [(*of, *value)])));
    let things = changeable().filter(|(of, _)| matches!(of, Trait::Object(_) | Trait::Stored(..)));
    let bare = with(hero, things.map(|(of, _)| (*of, 0)));
    Vec::from_iter(BTreeSet::from_iter(single.chain([hero.clone(), bare])))
}
