//! The findings that take play: each section is tried with a range of heroes, and one who
//! is stuck counts if the book can bring him there.

mod digest;
mod exit_search;
mod explore;
mod hero_builder;
mod limits;
mod moves;
mod profile;
mod reachability;
mod report;
mod samples;
mod start;
mod traits;
mod transcript;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use lorestone_book::Id;
use lorestone_engine::rules::{Handler, RuleKind};
use lorestone_engine::{Adventure, Event, Refusal, State, Step};

use super::{Finding, Subject};
use crate::search::layout::FIRST_SECTION;
use explore::{ExitObserver, Exploration, Failure, Fault, GearUse};
use hero_builder::HeroBuilder;
use limits::Limits;
use profile::Profile;
use start::Start;
use traits::{HeroSpec, Ranges};

/// How many heroes are kept as examples of those who can go one way.
const WITNESSES_KEPT: usize = 3;

/// A whole book, tried section by section.
struct BookSearch<'a> {
    adventure: &'a Adventure,
    limits: &'a Limits<'a>,
    builder: HeroBuilder<'a>,
    start: Start<'a>,
    /// What the book may give that cannot be dropped.
    undroppable: Vec<Id>,
    /// The sections that links lead to from the first, each with its distance from it.
    profiles: BTreeMap<Id, (usize, Profile<'a>)>,
    sources: BTreeMap<Id, Vec<Id>>,
    /// Heroes who went from one section to another.
    witnesses: BTreeMap<(Id, Id), Vec<HeroSpec>>,
    failures: BTreeMap<Id, Vec<(HeroSpec, Failure)>>,
    /// The sections in which an error was found without play.
    faulty: BTreeSet<Id>,
}

/// `faulty` holds the sections that already have an error.
pub fn findings(subject: Subject<'_>, faulty: BTreeSet<Id>) -> Vec<Finding> {
    let limits = Limits::new(subject.adventure);
    let mut search = BookSearch::new(subject, &limits, faulty);
    let sections: Vec<Id> = search.profiles.keys().copied().collect();
    sections
        .into_iter()
        .for_each(|section| search.try_section(section));
    search.report()
}

impl<'a> BookSearch<'a> {
    fn new(subject: Subject<'a>, limits: &'a Limits<'a>, faulty: BTreeSet<Id>) -> Self {
        let (adventure, start) = (subject.adventure, Start::new(subject));
        let small_change = start.small_change();
        let (mut profiles, mut sources) = (BTreeMap::new(), BTreeMap::<Id, Vec<Id>>::new());
        let mut queue = VecDeque::from([(FIRST_SECTION, 0)]);
        while let Some((section, distance)) = queue.pop_front() {
            let outline = adventure
                .outlines
                .get(&section)
                .filter(|_| section.section_number().is_some());
            let Some(outline) = outline.filter(|_| !profiles.contains_key(&section)) else {
                continue;
            };
            let profile = Profile::new(limits, section, small_change);
            let answers = outline
                .puzzle_answers
                .iter()
                .filter(|to| !profile.exits.contains(to));
            for to in profile.exits.iter().chain(answers) {
                sources.entry(*to).or_default().push(section);
                queue.push_back((*to, distance + 1));
            }
            profiles.insert(section, (distance, profile));
        }
        let mut forgotten = BTreeSet::new();
        for rules in adventure.mechanics.sections.values() {
            rules.walk(|rule| {
                if let RuleKind::ResetSection(section) = rule.kind {
                    forgotten.insert(section);
                }
            });
        }
        for (section, (_, profile)) in &mut profiles {
            if profile.can_hold && !forgotten.contains(section) {
                let before = ancestors(*section, &sources);
                profile.round_trips = profile
                    .exits
                    .iter()
                    .copied()
                    .filter(|to| before.contains(to))
                    .collect();
            }
        }
        Self {
            adventure,
            limits,
            builder: HeroBuilder::new(limits, start.undroppable(), start.picks_object),
            undroppable: start.later_undroppable(),
            start,
            profiles,
            sources,
            witnesses: BTreeMap::new(),
            failures: BTreeMap::new(),
            faulty,
        }
    }

    fn try_section(&mut self, section: Id) {
        let Some((_, profile)) = self.profiles.get(&section) else {
            return;
        };
        let has_roll = self
            .adventure
            .outlines
            .get(&section)
            .is_some_and(|outline| outline.has_roll);
        let (mut specs, mut hard_cases) = (vec![HeroSpec::new()], Vec::new());
        if profile.can_hold || has_roll {
            specs = samples::combinations(&profile.ranges);
            hard_cases = samples::hard_cases(self.limits, profile, &self.undroppable);
        }
        let gear_use = if profile.can_hold && profile.reads_gear {
            GearUse::Anything
        } else {
            GearUse::Nothing
        };
        let mut failures = Vec::new();
        for spec in specs.iter().chain(&hard_cases) {
            let mut log = WitnessLog {
                section,
                spec,
                witnesses: &mut self.witnesses,
                is_diverted: has_diversion(self.adventure, section),
            };
            let found = match self.builder.enter(spec, section) {
                Some(Ok(entry)) if entered(&entry).count() > 1 => {
                    log.note(entered(&entry).nth(1));
                    continue;
                }
                Some(Ok(entry)) => {
                    let exploration = Exploration {
                        adventure: self.adventure,
                        profile,
                        watched: &Ranges::new(),
                        gear_use,
                    };
                    exploration.run(entry.state, &mut log, &mut 0)
                }
                Some(Err(Refusal::RuleLoop { .. })) => vec![Failure {
                    fault: Fault::Loop,
                    moves: Vec::new(),
                    total: None,
                }],
                Some(Err(_)) | None => continue,
            };
            failures.extend(found.into_iter().map(|failure| (spec.clone(), failure)));
        }
        if !failures.is_empty() {
            self.failures.insert(section, failures);
        }
    }

    /// The failures of one hero who has just entered.
    fn try_out(
        &self,
        profile: &Profile<'_>,
        entry: State,
        gear_use: GearUse,
        effort: &mut usize,
    ) -> Vec<Failure> {
        let exploration = Exploration {
            adventure: self.adventure,
            profile,
            watched: &Ranges::new(),
            gear_use: if profile.reads_gear {
                gear_use
            } else {
                GearUse::Nothing
            },
        };
        exploration.run(entry, &mut NoObserver, effort)
    }

    /// The sections that lead to one, each with its distance from the first.
    fn ways_into(&self, section: Id) -> impl Iterator<Item = (usize, &Profile<'a>)> {
        let sources = self.sources.get(&section).into_iter().flatten();
        sources
            .filter_map(|from| self.profiles.get(from))
            .map(|(distance, profile)| (*distance, profile))
    }

    fn witnesses(&self, from: Id, to: Id) -> &[HeroSpec] {
        self.witnesses.get(&(from, to)).map_or(&[], Vec::as_slice)
    }

    /// Whether nobody can go this way, perhaps only because of a fault.
    fn is_blocked_by_fault(&self, from: Id, to: Id) -> bool {
        let is_answer = self
            .adventure
            .outlines
            .get(&from)
            .is_some_and(|outline| outline.puzzle_answers.contains(&to));
        self.witnesses(from, to).is_empty()
            && (is_answer || self.faulty.contains(&from) || self.failures.contains_key(&from))
    }
}

/// The sections from which links lead to one.
fn ancestors(section: Id, sources: &BTreeMap<Id, Vec<Id>>) -> BTreeSet<Id> {
    let (mut found, mut open) = (BTreeSet::new(), vec![section]);
    while let Some(next) = open.pop() {
        let before = sources.get(&next).into_iter().flatten();
        open.extend(before.filter(|from| found.insert(**from)));
    }
    found
}

/// Whether taking a choice here may lead somewhere else.
fn has_diversion(adventure: &Adventure, section: Id) -> bool {
    let mut diverts = false;
    if let Some(rules) = adventure.rules(section) {
        rules.walk(|rule| {
            diverts |= matches!(rule.kind, RuleKind::On(Handler::ChoiceSelected(_)))
                && rule.contains(&|kind| matches!(kind, RuleKind::GoTo(_)));
        });
    }
    diverts
}

fn entered(step: &Step) -> impl Iterator<Item = Id> {
    step.events.iter().filter_map(|event| match event {
        Event::Entered { section } => Some(*section),
        _ => None,
    })
}

/// Notes who gets where.
struct WitnessLog<'a> {
    section: Id,
    spec: &'a HeroSpec,
    witnesses: &'a mut BTreeMap<(Id, Id), Vec<HeroSpec>>,
    is_diverted: bool,
}

impl WitnessLog<'_> {
    fn lacks(&self, to: Id) -> bool {
        let kept = self.witnesses.get(&(self.section, to));
        kept.is_none_or(|kept| kept.len() < WITNESSES_KEPT && kept.last() != Some(self.spec))
    }

    fn note(&mut self, to: Option<Id>) {
        if let Some(to) = to.filter(|to| self.lacks(*to)) {
            self.witnesses
                .entry((self.section, to))
                .or_default()
                .push(self.spec.clone());
        }
    }
}

impl ExitObserver for WitnessLog<'_> {
    fn wants(&self, to: Id) -> bool {
        self.is_diverted || self.lacks(to)
    }

    fn sees(&mut self, exit: &Step) -> bool {
        self.note(entered(exit).next());
        if let Some(Event::ChoiceTaken { to, .. }) = exit.events.first() {
            self.note(Some(*to));
        }
        false
    }
}

struct NoObserver;

impl ExitObserver for NoObserver {
    fn wants(&self, _: Id) -> bool {
        false
    }

    fn sees(&mut self, _: &Step) -> bool {
        false
    }
}
