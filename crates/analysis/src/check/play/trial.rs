//! What becomes of some heroes in one section.

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::Id;

use super::faults::Fault;
use super::hero_builder::HeroBuilder;
use super::probe::{Exit, Probe};
use super::profile::Profile;
use super::traits::{HeroSpec, Trait};
use super::walk::{Line, Walk};

/// How many heroes are kept as examples of those who can go one way.
const WITNESSES_KEPT: usize = 3;
/// Once the engine has played so many commands, no more heroes are tried.
const MOST_PLAYED: u64 = 200_000;

#[derive(Default)]
pub struct Trial {
    /// By the section that they went on to.
    pub witnesses: BTreeMap<Id, Vec<HeroSpec>>,
    /// Those with the shortest lines first.
    pub failures: Vec<Failure>,
}

#[derive(Clone)]
pub struct Failure {
    pub hero: HeroSpec,
    pub fault: Fault,
    pub line: Line,
}

impl Trial {
    pub fn new(profile: &Profile<'_>, heroes: &[HeroSpec], builder: &HeroBuilder<'_>) -> Self {
        let (mut trial, mut played) = (Self::default(), 0);
        let probe = Probe::new(profile, None, false);
        for hero in heroes {
            let Some(start) = builder.state(hero).filter(|_| played <= MOST_PLAYED) else {
                continue;
            };
            let (sound, walk) = (start.hero.endurance, Walk::entering(&probe, start, true));
            played += walk.played();
            let mut ways = BTreeSet::from_iter(walk.choices());
            for (_, exit) in walk.exits() {
                if let Exit::To { section, .. } = exit {
                    ways.insert(*section);
                }
            }
            // What is left untried has the benefit of the doubt.
            if walk.is_cut() || played > MOST_PLAYED {
                ways.extend(&profile.usage.next);
            }
            for to in ways {
                let kept = trial.witnesses.entry(to).or_default();
                kept.extend((kept.len() < WITNESSES_KEPT).then(|| hero.clone()));
            }
            for (fault, line) in walk.faults() {
                let mut hero = hero.clone();
                hero.extend((line.endurance < sound).then_some((Trait::Endurance, line.endurance)));
                trial.failures.push(Failure { hero, fault, line });
            }
        }
        trial
            .failures
            .sort_by_key(|failure| failure.line.moves.len());
        trial
    }
}
