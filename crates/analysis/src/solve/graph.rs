//! The book as a graph: where each section may lead, whatever its tests say.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use lorestone_book::Id;
use lorestone_engine::Adventure;
use lorestone_engine::rules::RuleKind;

const FIRST_SECTION: Id = Id::of("sect1");

pub struct SectionGraph {
    exits: BTreeMap<Id, Vec<Id>>,
    entrances: BTreeMap<Id, Vec<Id>>,
    /// The fewest choices to the victory, for the sections that lead there.
    distances: BTreeMap<Id, usize>,
    /// Loops aside, a section comes after all that lead to it.
    story_order: BTreeMap<Id, usize>,
}

impl SectionGraph {
    pub fn of(adventure: &Adventure) -> Self {
        let mut exits = BTreeMap::new();
        let mut entrances: BTreeMap<Id, Vec<Id>> = BTreeMap::new();
        for (id, outline) in &adventure.outlines {
            let mut targets: BTreeSet<Id> = outline.choices.iter().copied().collect();
            if let Some(rules) = adventure.rules(*id) {
                rules.walk(|rule| {
                    if let RuleKind::GoTo(to) | RuleKind::TextToChoice { to, .. } = rule.kind {
                        targets.insert(to);
                    }
                });
            }
            targets.retain(|to| adventure.outlines.contains_key(to));
            for to in &targets {
                entrances.entry(*to).or_default().push(*id);
            }
            exits.insert(*id, targets.into_iter().collect());
        }
        let mut graph = Self {
            story_order: story_order(&exits),
            exits,
            entrances,
            distances: BTreeMap::new(),
        };
        graph.distances = graph.leading_to(adventure.victories.iter().copied(), |_| true);
        graph
    }

    pub fn exits(&self, section: Id) -> &[Id] {
        self.exits.get(&section).map_or(&[], Vec::as_slice)
    }

    pub fn entrances(&self, section: Id) -> &[Id] {
        self.entrances.get(&section).map_or(&[], Vec::as_slice)
    }

    pub fn distance(&self, section: Id) -> Option<usize> {
        self.distances.get(&section).copied()
    }

    pub fn is_hopeful(&self, section: Id) -> bool {
        self.distances.contains_key(&section)
    }

    /// A sweep takes the lowest first. Hopeless sections come last rather than never, since a
    /// global rule may lead out of one.
    pub fn turn(&self, section: Id) -> (bool, usize) {
        let order = self.story_order.get(&section);
        (!self.is_hopeful(section), order.copied().unwrap_or(0))
    }

    /// The goals, and the sections that lead to one through `passable` ones, with the distance.
    pub fn leading_to(
        &self,
        goals: impl IntoIterator<Item = Id>,
        passable: impl Fn(Id) -> bool,
    ) -> BTreeMap<Id, usize> {
        let mut queue: VecDeque<(Id, usize)> = goals.into_iter().map(|goal| (goal, 0)).collect();
        let mut found: BTreeMap<Id, usize> = queue.iter().copied().collect();
        while let Some((section, distance)) = queue.pop_front() {
            for &from in self.entrances(section) {
                if !found.contains_key(&from) && passable(from) {
                    found.insert(from, distance + 1);
                    queue.push_back((from, distance + 1));
                }
            }
        }
        found
    }
}

/// The reverse of the order in which a depth-first walk finishes with each section.
fn story_order(exits: &BTreeMap<Id, Vec<Id>>) -> BTreeMap<Id, usize> {
    let mut finished = Vec::new();
    let mut seen = BTreeSet::new();
    let roots = std::iter::once(&FIRST_SECTION).chain(exits.keys());
    for root in roots {
        let mut stack = vec![(*root, false)];
        while let Some((section, is_done)) = stack.pop() {
            if is_done {
                finished.push(section);
            } else if seen.insert(section) {
                stack.push((section, true));
                let onward = exits.get(&section).into_iter().flatten();
                stack.extend(onward.map(|to| (*to, false)));
            }
        }
    }
    finished.into_iter().rev().zip(0..).collect()
}
