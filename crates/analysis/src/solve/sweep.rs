//! One pass through the book, keeping a few heroes at each section.

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::Id;

use super::guards::FactId;
use super::{Position, Search, departures};

pub struct Sweep<'a> {
    /// How many heroes go on from a section at a time.
    width: usize,
    /// The heroes who have come to each section, by [`SectionGraph::turn`](super::SectionGraph::turn).
    waiting: BTreeMap<((bool, usize), Id), Vec<Position<'a>>>,
    registers: BTreeMap<Id, Register>,
}

/// What the heroes who went on from a section were like.
#[derive(Default)]
struct Register {
    heroes: BTreeSet<(u64, Vec<(FactId, bool)>)>,
    facts: BTreeSet<(FactId, bool)>,
    most_granted: Option<i64>,
}

impl<'a> Sweep<'a> {
    pub fn new(width: usize) -> Self {
        Self {
            width,
            waiting: BTreeMap::new(),
            registers: BTreeMap::new(),
        }
    }

    /// Returns the first victory that it comes to.
    pub fn run(&mut self, search: &mut Search<'a>, start: Position<'a>) -> Option<Position<'a>> {
        if start.play().has_won() {
            return Some(start);
        }
        search
            .witnesses
            .insert(start.play().section(), start.state.clone());
        let mut heroes = vec![start];
        loop {
            for hero in heroes {
                for arrival in departures::ways_out(search, hero, self.width) {
                    if arrival.play().has_won() {
                        return Some(arrival);
                    }
                    let section = arrival.play().section();
                    let place = (search.graph.turn(section), section);
                    self.waiting.entry(place).or_default().push(arrival);
                }
            }
            let ((_, section), arrivals) =
                self.waiting.pop_first().filter(|_| !search.is_spent())?;
            heroes = self.admit(search, section, arrivals);
        }
    }

    /// Whether `fact` held for any hero who went on from `section`.
    pub fn saw(&self, fact: FactId, section: Id) -> bool {
        let register = self.registers.get(&section);
        register.is_some_and(|register| register.facts.contains(&(fact, true)))
    }

    /// Picks who goes on: first those who bring something new, then the best of the rest. Only
    /// something new gets a hero past a section that has had its share, so loops come to an end.
    fn admit(
        &mut self,
        search: &mut Search<'a>,
        section: Id,
        mut arrivals: Vec<Position<'a>>,
    ) -> Vec<Position<'a>> {
        arrivals.sort_by_cached_key(|arrival| -search.worth(arrival));
        let (guards, register) = (search.guards, self.registers.entry(section).or_default());
        let (mut admitted, mut others) = (Vec::new(), Vec::new());
        for arrival in arrivals {
            if admitted.len() == self.width {
                break;
            }
            let play = arrival.play();
            let ahead = guards.ahead_of(section).iter();
            let facts: Vec<_> = ahead
                .map(|fact| (*fact, play.holds(&guards.facts[*fact])))
                .collect();
            let granted = Some(search.weights.granted(guards, play));
            let is_best = granted > register.most_granted;
            if is_best {
                register.most_granted = granted;
                search.witnesses.insert(section, arrival.state.clone());
            }
            if is_best || facts.iter().any(|fact| !register.facts.contains(fact)) {
                register.facts.extend(&facts);
                register.heroes.insert((arrival.digest(), facts));
                admitted.push(arrival);
            } else {
                others.push((arrival, facts));
            }
        }
        for (arrival, facts) in others {
            if register.heroes.len() < self.width
                && register.heroes.insert((arrival.digest(), facts))
            {
                admitted.push(arrival);
            }
        }
        admitted
    }
}
