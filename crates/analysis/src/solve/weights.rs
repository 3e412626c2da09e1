//! How well off a hero is, for the part of the book that still lies ahead.

use lorestone_book::Id;
use lorestone_engine::Play;
use lorestone_engine::rules::{Condition, Keyword, UsageEffect};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::guards::{FactId, Guards, Stake};

// All worth is on one scale, on which a command costs 1.
const ENDURANCE: i64 = 10;
const MAX_ENDURANCE: i64 = 4;
const COMBAT_SKILL: i64 = 25;
/// For each point of the system's own scores.
const SCORE: i64 = 8;
const CROWN: i64 = 3;
const OBJECT: i64 = 2;
/// Below [`ENDURANCE`], so a potion is drunk once most of it would count.
const BOTTLED_ENDURANCE: i64 = 6;
/// For each of the first two Meals, or of whatever meets another need.
const PROVISION: i64 = 15;
const BACKPACK: i64 = 60;
const HEALING: i64 = 150;
const HUNTING: i64 = 50;
const FACT: i64 = 30;
const EACH_ASKING: i64 = 8;
const MATTER_OF_LIFE: i64 = 300;

pub struct Weights {
    /// The worth of each fact's holding; negative for one that is better avoided.
    facts: Vec<i64>,
    /// Added to `facts` for one sweep, so that a search that is stuck tries something else.
    jitter: Vec<i64>,
    /// The worth of each unit of a figure that has stood in the way.
    figures: Vec<(Keyword, i64)>,
    /// The worth of each point of COMBAT SKILL kept in a bottle, for a fight that must be short.
    pub bottled_skill: i64,
}

impl Weights {
    pub fn new(guards: &Guards) -> Self {
        let first_guess = |(fact, askers): (&Condition, &Vec<Id>)| match fact {
            Condition::Expression(_) | Condition::GlobalRuleRegistered(_) => 0,
            _ => FACT + EACH_ASKING * askers.len().min(12) as i64,
        };
        let mut facts: Vec<i64> = guards
            .facts
            .iter()
            .zip(&guards.askers)
            .map(first_guess)
            .collect();
        let all_guards = guards.sections().flat_map(|(_, section)| &section.guards);
        for guard in all_guards.filter(|guard| guard.stake == Stake::Life && guard.helps) {
            if facts[guard.fact] > 0 {
                facts[guard.fact] = MATTER_OF_LIFE;
            }
        }
        Self {
            jitter: vec![0; facts.len()],
            facts,
            figures: Vec::new(),
            bottled_skill: 0,
        }
    }

    pub fn raise_fact(&mut self, fact: FactId, by: i64) {
        self.facts[fact] += by;
    }

    pub fn raise_figure(&mut self, figure: Keyword, by: i64) {
        match self.figures.iter_mut().find(|(known, _)| *known == figure) {
            Some((_, worth)) => *worth += by,
            None => self.figures.push((figure, by)),
        }
    }

    /// Each weight moves by up to its own size, the same way for the same seed.
    pub fn shake(&mut self, seed: Option<u64>) {
        let mut generator = seed.map(ChaCha8Rng::seed_from_u64);
        for (offset, worth) in self.jitter.iter_mut().zip(&self.facts) {
            let reach = worth.abs() + FACT;
            *offset = generator
                .as_mut()
                .map_or(0, |generator| generator.random_range(-reach..=reach));
        }
    }

    /// Whether a hero could be better off for having less.
    pub fn has_aversions(&self) -> bool {
        (0..self.facts.len()).any(|fact| self.of_fact(fact) < 0)
            || self.figures.iter().any(|(_, worth)| *worth < 0)
    }

    fn of_fact(&self, fact: FactId) -> i64 {
        self.facts[fact] + self.jitter[fact]
    }

    /// The worth of having what later tests ask for.
    pub fn granted(&self, guards: &Guards, play: Play<'_>) -> i64 {
        let ahead = guards.ahead_of(play.section()).iter();
        let facts = ahead
            .filter(|fact| self.of_fact(**fact) != 0 && play.holds(&guards.facts[**fact]))
            .map(|fact| self.of_fact(*fact));
        let figures = self.figures.iter();
        let potions =
            play.hero()
                .gear
                .items()
                .filter_map(|item| match play.object(item.id).usage?.effect {
                    UsageEffect::CombatSkill(points) => {
                        Some(self.bottled_skill * i64::from(points.clamp(0, 20)))
                    }
                    _ => None,
                });
        facts
            .chain(potions)
            .chain(figures.map(|(figure, worth)| (play.figure(*figure) * *worth as f64) as i64))
            .sum()
    }
}

/// The worth of what is useful in any book.
pub fn fitness(play: Play<'_>) -> i64 {
    let (system, hero, gear) = (play.system(), play.hero(), &play.hero().gear);
    let healing = |id| match play.object(id).usage.map(|usage| usage.effect) {
        Some(UsageEffect::Endurance(points)) => BOTTLED_ENDURANCE * i64::from(points.clamp(0, 20)),
        _ => 0,
    };
    let objects = gear
        .items()
        .map(|item| OBJECT + healing(item.id) * i64::from(item.count));
    let counters = gear
        .counts
        .iter()
        .map(|(id, count)| (OBJECT + healing(id), count));
    let needs = system.needs.iter();
    let provisions = needs.map(|need| (PROVISION, gear.counts.get(need.counter).min(2)));
    let scores = system
        .scores
        .iter()
        .filter(|score| score.is_tallied() && !score.hidden);
    let can_hunt = system.needs.iter().any(|need| play.knows_hunting(need));
    let counted = [
        (ENDURANCE, hero.endurance),
        (MAX_ENDURANCE, play.max_endurance()),
        (COMBAT_SKILL, play.combat_ratio(&play.plain_fight())),
        (OBJECT, play.weapon().is_some().into()),
        (BACKPACK, gear.has_backpack.into()),
        (HEALING, play.knows_healing().into()),
        (HUNTING, can_hunt.into()),
    ];
    let counted = counted
        .into_iter()
        .chain(counters)
        .chain(provisions)
        .chain(scores.map(|score| (SCORE, play.score(score.id))))
        .map(|(worth, count)| worth * i64::from(count));
    let money = (play.money() * CROWN as f64) as i64;
    objects.chain(counted).sum::<i64>() + money
}
