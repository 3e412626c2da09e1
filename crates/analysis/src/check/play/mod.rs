//! The findings that take play: each section is tried with a spread of heroes, and a hero who
//! comes to grief counts if the book can bring him there.

mod casting;
mod escape;
mod explore;
mod ground;
mod moves;
mod opening;
mod reach;
mod report;
mod spread;
mod traits;
mod transcript;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use lorestone_book::Id;
use lorestone_engine::rules::{Handler, RuleKind};
use lorestone_engine::{Adventure, Event, Refusal, State, Step};

use super::{Finding, Subject};
use casting::Casting;
use explore::{Exploration, Fault, Handling, Lookout, Trouble};
use ground::Ground;
use opening::Opening;
use traits::{Ranges, Sketch};

const FIRST_SECTION: Id = Id::of("sect1");
/// How many heroes are kept as examples of those who can go one way.
const PASSERS_KEPT: usize = 3;

/// A whole book, tried section by section.
struct Survey<'a> {
    adventure: &'a Adventure,
    casting: Casting<'a>,
    opening: Opening<'a>,
    /// What the book may give that cannot be dropped.
    burdens: Vec<Id>,
    /// The sections that links lead to from the first, each with its distance from it.
    grounds: BTreeMap<Id, (usize, Ground<'a>)>,
    sources: BTreeMap<Id, Vec<Id>>,
    /// Heroes who went from one section to another.
    passers: BTreeMap<(Id, Id), Vec<Sketch>>,
    troubles: BTreeMap<Id, Vec<(Sketch, Trouble)>>,
    /// The sections in which an error was found without play.
    faulty: BTreeSet<Id>,
}

/// `faulty` holds the sections that already have an error.
pub fn findings(subject: Subject<'_>, faulty: BTreeSet<Id>) -> Vec<Finding> {
    let mut survey = Survey::new(subject, faulty);
    let sections: Vec<Id> = survey.grounds.keys().copied().collect();
    sections
        .into_iter()
        .for_each(|section| survey.try_section(section));
    survey.report()
}

impl<'a> Survey<'a> {
    fn new(subject: Subject<'a>, faulty: BTreeSet<Id>) -> Self {
        let (adventure, opening) = (subject.adventure, Opening::new(subject));
        let small_change = opening.small_change();
        let (mut grounds, mut sources) = (BTreeMap::new(), BTreeMap::<Id, Vec<Id>>::new());
        let mut queue = VecDeque::from([(FIRST_SECTION, 0)]);
        while let Some((section, distance)) = queue.pop_front() {
            let outline = adventure
                .outlines
                .get(&section)
                .filter(|_| section.section_number().is_some());
            let Some(outline) = outline.filter(|_| !grounds.contains_key(&section)) else {
                continue;
            };
            let ground = Ground::new(adventure, section, small_change);
            let answers = outline
                .puzzle_answers
                .iter()
                .filter(|to| !ground.exits.contains(to));
            for to in ground.exits.iter().chain(answers) {
                sources.entry(*to).or_default().push(section);
                queue.push_back((*to, distance + 1));
            }
            grounds.insert(section, (distance, ground));
        }
        let mut forgotten = BTreeSet::new();
        for rules in adventure.mechanics.sections.values() {
            rules.walk(|rule| {
                if let RuleKind::ResetSection(section) = rule.kind {
                    forgotten.insert(section);
                }
            });
        }
        for (section, (_, ground)) in &mut grounds {
            if ground.can_hold && !forgotten.contains(section) {
                let before = ancestors(*section, &sources);
                ground.round_trips = ground
                    .exits
                    .iter()
                    .copied()
                    .filter(|to| before.contains(to))
                    .collect();
            }
        }
        Self {
            adventure,
            casting: Casting::new(adventure, opening.burdens()),
            burdens: opening.later_burdens(),
            opening,
            grounds,
            sources,
            passers: BTreeMap::new(),
            troubles: BTreeMap::new(),
            faulty,
        }
    }

    fn try_section(&mut self, section: Id) {
        let Some((_, ground)) = self.grounds.get(&section) else {
            return;
        };
        let has_roll = self
            .adventure
            .outlines
            .get(&section)
            .is_some_and(|outline| outline.has_roll);
        let (mut sketches, mut hard_cases) = (vec![Sketch::new()], Vec::new());
        if ground.can_hold || has_roll {
            sketches = spread::mixes(&ground.ranges);
            hard_cases = spread::hard_cases(self.adventure, ground, &self.burdens);
        }
        let handling = if ground.can_hold && ground.reads_gear {
            Handling::Anything
        } else {
            Handling::Nothing
        };
        let mut troubles = Vec::new();
        for sketch in sketches.iter().chain(&hard_cases) {
            let mut tally = Tally {
                section,
                sketch,
                passers: &mut self.passers,
                is_diverted: has_diversion(self.adventure, section),
            };
            let found = match self.casting.enter(sketch, section) {
                Some(Ok(entry)) if entered(&entry).count() > 1 => {
                    tally.note(entered(&entry).nth(1));
                    continue;
                }
                Some(Ok(entry)) => {
                    let exploration = Exploration {
                        adventure: self.adventure,
                        ground,
                        watched: &Ranges::new(),
                        handling,
                    };
                    exploration.run(entry.state, &mut tally, &mut 0)
                }
                Some(Err(Refusal::RuleLoop { .. })) => vec![Trouble {
                    fault: Fault::Loop,
                    moves: Vec::new(),
                    total: None,
                }],
                Some(Err(_)) | None => continue,
            };
            troubles.extend(found.into_iter().map(|trouble| (sketch.clone(), trouble)));
        }
        if !troubles.is_empty() {
            self.troubles.insert(section, troubles);
        }
    }

    /// The troubles of one hero who has just entered.
    fn try_out(
        &self,
        ground: &Ground<'_>,
        entry: State,
        handling: Handling,
        effort: &mut usize,
    ) -> Vec<Trouble> {
        let exploration = Exploration {
            adventure: self.adventure,
            ground,
            watched: &Ranges::new(),
            handling: if ground.reads_gear {
                handling
            } else {
                Handling::Nothing
            },
        };
        exploration.run(entry, &mut Indifferent, effort)
    }

    /// The sections that lead to one, each with its distance from the first.
    fn ways_into(&self, section: Id) -> impl Iterator<Item = (usize, &Ground<'a>)> {
        let sources = self.sources.get(&section).into_iter().flatten();
        sources
            .filter_map(|from| self.grounds.get(from))
            .map(|(distance, ground)| (*distance, ground))
    }

    fn passers(&self, from: Id, to: Id) -> &[Sketch] {
        self.passers.get(&(from, to)).map_or(&[], Vec::as_slice)
    }

    /// Whether nobody can go this way, perhaps only because of a fault.
    fn is_blocked_by_fault(&self, from: Id, to: Id) -> bool {
        let is_answer = self
            .adventure
            .outlines
            .get(&from)
            .is_some_and(|outline| outline.puzzle_answers.contains(&to));
        self.passers(from, to).is_empty()
            && (is_answer || self.faulty.contains(&from) || self.troubles.contains_key(&from))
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
struct Tally<'a> {
    section: Id,
    sketch: &'a Sketch,
    passers: &'a mut BTreeMap<(Id, Id), Vec<Sketch>>,
    is_diverted: bool,
}

impl Tally<'_> {
    fn lacks(&self, to: Id) -> bool {
        let kept = self.passers.get(&(self.section, to));
        kept.is_none_or(|kept| kept.len() < PASSERS_KEPT && kept.last() != Some(self.sketch))
    }

    fn note(&mut self, to: Option<Id>) {
        if let Some(to) = to.filter(|to| self.lacks(*to)) {
            self.passers
                .entry((self.section, to))
                .or_default()
                .push(self.sketch.clone());
        }
    }
}

impl Lookout for Tally<'_> {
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

struct Indifferent;

impl Lookout for Indifferent {
    fn wants(&self, _: Id) -> bool {
        false
    }

    fn sees(&mut self, _: &Step) -> bool {
        false
    }
}
