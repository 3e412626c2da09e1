//! How much of each trait a hero of this book can have.

use std::collections::BTreeMap;

use lorestone_book::Id;
use lorestone_engine::rules::Keyword;
use lorestone_engine::system::{Counter, PowerPick, Score};
use lorestone_engine::{Adventure, Hero, NewGame, Play, State};

use super::traits::{Trait, loyalty_groups};

/// Stand in for limits that the system does not set.
const MANY_OBJECTS: i32 = 12;
const MANY_COINS: i32 = 100;
const HIGH_SCORE: i32 = 99;

pub struct Limits<'a> {
    pub adventure: &'a Adventure,
    /// A hero with the best rolls and no gear, for whom the system's expressions are worked out.
    fresh: State,
    /// The lowest and the highest roll of each score and counter that creation rolls.
    rolls: BTreeMap<Id, [i32; 2]>,
}

impl<'a> Limits<'a> {
    pub fn new(adventure: &'a Adventure) -> Self {
        let system = &adventure.system;
        let mut fresh = NewGame::default().state(adventure, Hero::blank());
        let mut rolls = BTreeMap::new();
        for roll in &system.creation.rolls {
            let play = Play::new(adventure, &fresh);
            let mut ends = [0.0, 9.0].map(|digit| {
                roll.value.integer(&|keyword| match keyword {
                    Keyword::Random => digit,
                    _ => play.figure(keyword),
                })
            });
            ends.sort_unstable();
            for &id in &roll.scores {
                rolls.insert(id, ends);
                let hero = &mut fresh.hero;
                match Trait::of_amount(id, system) {
                    Trait::CombatSkill => hero.combat_skill = ends[1],
                    Trait::Endurance => (hero.base_endurance, hero.endurance) = (ends[1], ends[1]),
                    Trait::Score(_) => hero.scores.set(id, ends[1]),
                    _ => {}
                }
            }
        }
        Self {
            adventure,
            fresh,
            rolls,
        }
    }

    pub fn play(&self) -> Play<'_> {
        Play::new(self.adventure, &self.fresh)
    }

    /// The least and the most of a score or a counter that creation gives, points shared out included.
    pub fn when_new(&self, id: Id) -> [i32; 2] {
        let [lowest, highest] = self.rolls.get(&id).copied().unwrap_or_default();
        let spread = self.adventure.system.creation.spread.as_ref();
        let spread = spread.filter(|spread| spread.scores.contains(&id));
        let points = spread.map_or(0, |spread| self.play().integer(&spread.points));
        [lowest, highest + points.max(0)]
    }

    /// The least and the most that a hero can have.
    pub fn bounds(&self, of: Trait) -> [i32; 2] {
        let (system, play) = (&self.adventure.system, self.play());
        let [least, most] = match of {
            Trait::CombatSkill => [self.when_new(Score::COMBAT_SKILL)[0].max(1), HIGH_SCORE],
            Trait::BaseEndurance => {
                let [least, most] = self.when_new(Score::ENDURANCE);
                [least.max(1), HIGH_SCORE.max(most)]
            }
            Trait::Score(id) => system.score(id).map_or([0, 0], |score| {
                let most = score.max.as_ref().map(|most| play.integer(most));
                [
                    score.min,
                    most.unwrap_or(Hero::MAX_SCORE).max(self.when_new(id)[1]),
                ]
            }),
            Trait::LastRoll => [-1, 9],
            Trait::Level(group) => {
                let pick = system
                    .creation
                    .powers
                    .iter()
                    .find(|pick| pick.group == group);
                pick.map_or([0, 0], |pick| self.levels(pick))
            }
            Trait::Loyalty => [0, loyalty_groups(system).next().is_some().into()],
            Trait::Counter(id) => {
                let most = system.counter(id).and_then(|counter| self.most_of(counter));
                [0, most.unwrap_or(Hero::MAX_SCORE)]
            }
            Trait::Contents(container) => [
                0,
                play.capacity(container)
                    .unwrap_or(MANY_OBJECTS)
                    .min(HIGH_SCORE),
            ],
            Trait::Coins(currency) => match (system.purse.currency(currency), system.purse.limit) {
                (Some(coin), Some(limit)) => [0, limit.saturating_mul(coin.per)],
                (Some(_), None) => [0, Hero::MAX_SCORE],
                (None, _) => [0, 0],
            },
            _ => [0, 1],
        };
        [least, most.max(least)]
    }

    /// The values that a trait is tried at whatever the rules compare it with.
    pub fn extremes(&self, of: Trait) -> Vec<i32> {
        let [least, most] = self.bounds(of);
        let values = match of {
            Trait::CombatSkill => vec![least],
            Trait::BaseEndurance => vec![least, self.when_new(Score::ENDURANCE)[1]],
            Trait::Score(id) => [&[least.max(0)][..], &self.when_new(id)].concat(),
            Trait::Counter(id) if most == Hero::MAX_SCORE => {
                vec![least, self.when_new(id)[1].max(MANY_OBJECTS)]
            }
            Trait::Coins(_) if most == Hero::MAX_SCORE => vec![least, MANY_COINS],
            _ => vec![least, most],
        };
        values
            .into_iter()
            .map(|value| value.clamp(least, most))
            .collect()
    }

    fn most_of(&self, counter: &Counter) -> Option<i32> {
        let own = match counter.is_held {
            true => self
                .holder_of(counter.id)
                .map(|id| self.adventure.object(id).room_for(counter.id)),
            false => self.play().most_of(counter.id),
        };
        let room = counter.container.and_then(|id| self.play().capacity(id));
        own.into_iter().chain(room).min()
    }

    /// The first object that has room for a counter.
    pub fn holder_of(&self, counter: Id) -> Option<Id> {
        let mut objects = self.adventure.objects.by_id.values();
        objects
            .find(|object| object.room_for(counter) > 0)
            .map(|object| object.id)
    }

    /// From a new hero's number of powers to that of one who has played every earlier book.
    fn levels(&self, pick: &PowerPick) -> [i32; 2] {
        let system = &self.adventure.system;
        let all = system
            .group(pick.group)
            .map_or(0, |group| group.powers.len());
        let after = |carried: i32| {
            let count = pick.count.integer(&|keyword| match keyword {
                Keyword::CarriedPowers => carried.into(),
                _ => self.play().figure(keyword),
            });
            count.clamp(0, all as i32)
        };
        let place = system
            .books
            .order
            .iter()
            .position(|book| *book == self.adventure.book);
        let least = after(0);
        [
            least,
            (0..place.unwrap_or(all)).fold(least, |carried, _| after(carried)),
        ]
    }
}
