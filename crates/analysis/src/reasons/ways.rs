//! What would have to change for something to be so.

use super::{Fact, Outcome, Prerequisite, Reason, Subject};

/// Real rules leave a handful of ways. This bounds the work on any others.
const MOST_WAYS: usize = 48;

#[derive(Clone, Debug, PartialEq)]
pub enum Need {
    First(Prerequisite),
    Fact(Fact),
    /// It is too late: the test has been asked.
    EarlierFact(Fact),
    /// This would have had to go otherwise.
    Undo(Outcome),
}

/// Any one way would do, and a way takes all of its needs, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Ways(Vec<Vec<Need>>);

impl Ways {
    /// It is so already, or it can never be.
    pub fn settled(is_so: bool) -> Self {
        Self(if is_so { vec![Vec::new()] } else { Vec::new() })
    }

    pub fn unless(is_so: bool, need: Need) -> Self {
        Self(vec![if is_so { Vec::new() } else { vec![need] }])
    }

    pub fn is_so(&self) -> bool {
        self.0.iter().any(Vec::is_empty)
    }

    pub fn or(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|way| self.add(way));
        self
    }

    pub fn and(self, other: Self) -> Self {
        let mut both = Self::settled(false);
        for first in &self.0 {
            for second in &other.0 {
                let more: Vec<Need> = second
                    .iter()
                    .filter(|need| !need.is_among(first))
                    .cloned()
                    .collect();
                let kept = first.iter().filter(|need| !need.is_among(&more));
                both.add(kept.chain(&more).cloned().collect());
            }
        }
        both
    }

    pub fn any(ways: impl IntoIterator<Item = Self>) -> Self {
        ways.into_iter().fold(Self::settled(false), Self::or)
    }

    pub fn all(ways: impl IntoIterator<Item = Self>) -> Self {
        ways.into_iter().fold(Self::settled(true), Self::and)
    }

    /// The ways to make "any of these" come out as `wanted`, given the ways to make each do so.
    pub fn of_any(wanted: bool, ways: impl IntoIterator<Item = Self>) -> Self {
        if wanted {
            Self::any(ways)
        } else {
            Self::all(ways)
        }
    }

    /// A way that takes all that another takes, and more, is no way at all.
    fn add(&mut self, way: Vec<Need>) {
        let within = |small: &[Need], large: &[Need]| small.iter().all(|need| need.is_among(large));
        if !self.0.iter().any(|known| within(known, &way)) {
            self.0.retain(|known| !within(&way, known));
            if self.0.len() < MOST_WAYS {
                self.0.push(way);
            }
        }
    }

    /// Leaves out the ways whose facts, when `tried`, leave others in the way. If all do, all stay.
    pub fn that_work(self, tried: impl Fn(&[Fact]) -> Self) -> Self {
        let is_doable = |need: &Need| matches!(need, Need::First(_));
        let works = |way: &&Vec<Need>| {
            let facts = way
                .iter()
                .filter(|need| !is_doable(need))
                .map(|need| match need {
                    // These two stand for any place and any deed, so supposing them would say too much.
                    Need::Fact(fact) if !matches!(fact.subject, Subject::Route | Subject::Past) => {
                        Some(*fact)
                    }
                    _ => None,
                });
            let facts = facts
                .collect::<Option<Vec<Fact>>>()
                .filter(|facts| !facts.is_empty());
            facts.is_none_or(|facts| tried(&facts).0.iter().any(|way| way.iter().all(is_doable)))
        };
        if self.0.len() < 2 {
            return self;
        }
        let working: Vec<Vec<Need>> = self.0.iter().filter(works).cloned().collect();
        if working.is_empty() {
            self
        } else {
            Self(working)
        }
    }

    /// Every fact that any way needs.
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.0.iter().flatten().filter_map(Need::fact)
    }

    /// What stands in the way that is least barred. `None` if there is no way, or nothing in it.
    pub fn nearest(&self) -> Option<Reason> {
        let barriers = |way: &Vec<Need>| {
            let barriers = way.iter().filter(|need| !matches!(need, Need::First(_)));
            barriers.cloned().collect::<Vec<Need>>()
        };
        let fewest = self.0.iter().map(|way| barriers(way).len()).min()?;
        let nearest = self.0.iter().filter(|way| barriers(way).len() == fewest);
        if fewest == 0 {
            return first_prerequisite(nearest.map(|way| way.first())).map(Reason::First);
        }
        let nearest: Vec<Vec<Need>> = nearest.map(barriers).collect();
        let outcome = |way: &Vec<Need>| match way.first() {
            Some(Need::Undo(outcome)) => Some(*outcome),
            _ => None,
        };
        if let Some(outcome) = nearest.iter().find_map(outcome) {
            return Some(Reason::Gone(outcome));
        }
        let is_late = nearest
            .iter()
            .flatten()
            .any(|need| matches!(need, Need::EarlierFact(_)));
        let mut facts: Vec<Vec<Fact>> = nearest
            .iter()
            .map(|way| way.iter().filter_map(Need::fact).collect())
            .collect();
        // Rules often let a hero who has nothing take any choice. That is no advice to give.
        let is_gain = |way: &Vec<Fact>| way.iter().all(|fact| fact.holds);
        if facts.iter().any(is_gain) {
            facts.retain(is_gain);
        }
        let facts = factored(&facts);
        Some(if is_late {
            Reason::Lacked(facts)
        } else {
            Reason::Lacks(facts)
        })
    }
}

impl Need {
    /// Whether meeting `needs` meets this too, as having 4 coins is having 2.
    fn is_among(&self, needs: &[Self]) -> bool {
        needs.iter().any(|need| match (need, self) {
            (Self::Fact(met), Self::Fact(fact)) => {
                met.holds == fact.holds && met.decides(*fact) == Some(true)
            }
            _ => need == self,
        })
    }

    fn fact(&self) -> Option<Fact> {
        match self {
            Self::Fact(fact) | Self::EarlierFact(fact) => Some(*fact),
            _ => None,
        }
    }
}

/// The first way's first prerequisite. Things to put down are listed together, since any will do.
fn first_prerequisite<'a>(firsts: impl Iterator<Item = Option<&'a Need>>) -> Option<Prerequisite> {
    let mut found = None;
    for need in firsts {
        match (&mut found, need?) {
            (None, Need::First(first)) => found = Some(first.clone()),
            (Some(Prerequisite::Leave(known)), Need::First(Prerequisite::Leave(more))) => {
                for goods in more {
                    if !known.contains(goods) {
                        known.push(*goods);
                    }
                }
            }
            _ => {}
        }
    }
    found
}

/// "A and C, or B and C" as "A or B, and C". Ways that differ more than that give way to the first.
fn factored(ways: &[Vec<Fact>]) -> Vec<Vec<Fact>> {
    let Some(first) = ways.first() else {
        return Vec::new();
    };
    let mut lists: Vec<Vec<Fact>> = first.iter().map(|fact| vec![*fact]).collect();
    let is_common = |fact: &Fact| ways.iter().all(|way| way.contains(fact));
    let mut differing = lists.iter_mut().filter(|list| !list.iter().all(is_common));
    if let (Some(list), None) = (differing.next(), differing.next()) {
        for way in ways {
            let mut own = way.iter().filter(|fact| !is_common(fact));
            if let (Some(fact), None) = (own.next(), own.next())
                && !list.contains(fact)
            {
                list.push(*fact);
            }
        }
    }
    lists
}
