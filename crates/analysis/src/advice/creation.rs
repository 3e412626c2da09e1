//! The heroes that creation can make, up to the equipment page, which is played like any section.

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::Id;
use lorestone_engine::rules::{Condition, Effect, OfferRule, RuleKind};
use lorestone_engine::{Command, CreationTask, Play, State};

use super::{Adviser, Monitor, NoAdvice, QUICK};
use crate::throw::Throw;

const MIDDLING_DIE: u8 = 5;

/// A hero who is ready, and the commands that made him.
#[derive(Clone)]
pub struct Build {
    pub steps: Vec<Throw>,
    pub state: State,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PowerEffect {
    pub power: Id,
    /// The chance of the book with it and without it.
    pub with: f64,
    pub without: f64,
    /// If not, both are those of the best plans found.
    pub complete: bool,
}

/// Each once, the most promising first. Every roll is `die`, or the next digit that is allowed.
pub fn builds(play: Play<'_>, die: u8) -> impl Iterator<Item = Build> {
    let mentions = if next_task(play).is_some() {
        mentions(play)
    } else {
        BTreeMap::new()
    };
    let (mut open, mut seen) = (
        vec![Build {
            steps: Vec::new(),
            state: play.state.clone(),
        }],
        BTreeSet::new(),
    );
    std::iter::from_fn(move || {
        while let Some(build) = open.pop() {
            let play = Play::new(play.adventure, &build.state);
            let Some(task) = next_task(play) else {
                return Some(build);
            };
            if !seen.insert((task, picks(play))) {
                continue;
            }
            let commands = play
                .actions()
                .into_iter()
                .filter(|command| serves(task, command));
            let mut next: Vec<Build> = commands
                .filter_map(|command| build.extended(play, command, die))
                .collect();
            next.reverse();
            next.sort_by_cached_key(|build| {
                promise(Play::new(play.adventure, &build.state), &mentions)
            });
            open.extend(next);
        }
        None
    })
}

/// With middling rolls and the most promising powers, at the equipment page.
pub fn middling_hero(play: Play<'_>) -> State {
    hero_rolling(play, MIDDLING_DIE)
}

pub fn hero_rolling(play: Play<'_>, die: u8) -> State {
    let best = builds(play, die).next();
    best.map_or_else(|| play.state.clone(), |build| build.state)
}

/// For each power that the hero can learn or unlearn now. It takes the place of his last pick, or
/// the most promising takes its place. What is still to be rolled is middling.
pub fn power_effects(play: Play<'_>, monitor: &Monitor) -> Result<Vec<PowerEffect>, NoAdvice> {
    if play.state.options.iron {
        return Err(NoAdvice::Iron);
    }
    let Some(base) = builds(play, MIDDLING_DIE).next() else {
        return Ok(Vec::new());
    };
    let groups = play
        .power_picks()
        .filter_map(|pick| play.system().group(pick.group));
    let powers = groups.flat_map(|group| group.ids().map(|power| (group.id, power)));
    let variant = |(group, power)| {
        let held = &base.state.hero.training_in(group).disciplines;
        let (is_held, last) = (held.contains(&power), *held.last()?);
        let mut other = base.extended(
            play,
            Command::Unlearn {
                discipline: if is_held { power } else { last },
            },
            MIDDLING_DIE,
        )?;
        if !is_held {
            other = other.extended(play, Command::Learn { discipline: power }, MIDDLING_DIE)?;
        }
        let mut finished = builds(Play::new(play.adventure, &other.state), MIDDLING_DIE);
        let other = finished.find(|build| {
            build
                .state
                .hero
                .training_in(group)
                .disciplines
                .contains(&power)
                != is_held
        })?;
        Some((power, is_held, other.state))
    };
    let variants: Vec<(Id, bool, State)> = powers.filter_map(variant).collect();
    let parts = variants.len() + 1;
    let chance = |part, state| {
        let mut adviser = Adviser::limited_to(QUICK);
        let (answer, _) =
            adviser.answer(Play::new(play.adventure, state), &monitor.part(part, parts))?;
        Ok((
            super::rounded(answer.chance.lower),
            answer.is_exact(answer.chance),
        ))
    };
    let (own, is_exact) = chance(0, &base.state)?;
    let mut effects = Vec::new();
    for (part, (power, is_held, state)) in (1..).zip(&variants) {
        let (other, is_exact_too) = chance(part, state)?;
        let (with, without) = if *is_held { (own, other) } else { (other, own) };
        effects.push(PowerEffect {
            power: *power,
            with,
            without,
            complete: is_exact && is_exact_too,
        });
    }
    Ok(effects)
}

impl Build {
    /// `play` is any game in the same book.
    pub fn extended(&self, play: Play<'_>, command: Command, die: u8) -> Option<Self> {
        let play = Play::new(play.adventure, &self.state);
        let (throw, step) =
            (die..10).find_map(|die| Throw::always(play, command.clone(), die).ok())?;
        Some(Self {
            steps: self.steps.iter().cloned().chain([throw]).collect(),
            state: step.state,
        })
    }
}

fn next_task(play: Play<'_>) -> Option<CreationTask> {
    let mut tasks = play.creation_tasks().into_iter();
    tasks.find(|task| !matches!(task, CreationTask::Equipment | CreationTask::SpecialItems))
}

fn serves(task: CreationTask, command: &Command) -> bool {
    matches!(
        (task, command),
        (CreationTask::Upgrade, Command::Upgrade { .. })
            | (CreationTask::Scores, Command::RollScores)
            | (CreationTask::Name, Command::RollName)
            | (CreationTask::Disciplines, Command::Learn { .. })
            | (CreationTask::Points, Command::Raise { .. })
            | (CreationTask::Weapons, Command::Train { .. })
    )
}

/// What tells one build from another, whatever the order of its steps.
fn picks(play: Play<'_>) -> BTreeSet<(Id, i32)> {
    let (hero, learnt) = (play.hero(), play.hero().training.values());
    let learnt = learnt.flat_map(|training| training.disciplines.iter().chain(&training.weapons));
    learnt
        .map(|id| (*id, 0))
        .chain(hero.scores.iter())
        .chain([(Id::default(), hero.combat_skill)])
        .collect()
}

/// How often the book's rules ask for each power, and give each type of weapon.
fn mentions(play: Play<'_>) -> BTreeMap<Id, i32> {
    let mut counts = BTreeMap::new();
    let mut count = |ids: &[Id]| {
        ids.iter()
            .for_each(|id| *counts.entry(*id).or_default() += 1)
    };
    for rules in play.adventure.mechanics.sections.values() {
        rules.walk(|rule| match &rule.kind {
            RuleKind::Test(test) => {
                for condition in &test.conditions {
                    if let Condition::HasDiscipline(ids) | Condition::KnowsDiscipline(ids) =
                        condition
                    {
                        count(ids);
                    }
                }
            }
            RuleKind::Effect(Effect::Give(object) | Effect::Offer(OfferRule { object, .. })) => {
                count(&play.object(*object).weapon_types)
            }
            _ => {}
        });
    }
    counts
}

/// A rough measure of a hero, in mentions.
fn promise(play: Play<'_>, mentions: &BTreeMap<Id, i32>) -> i32 {
    let (hero, creation) = (play.hero(), play.state.progress.creation.as_ref());
    let learnt = hero
        .training
        .values()
        .flat_map(|training| training.disciplines.iter().chain(&training.weapons));
    let raised = creation
        .into_iter()
        .flat_map(|creation| creation.raised.iter());
    // A weapon that chance picks is seldom at hand, and would make the chance depend on that roll.
    let weapon_skill = play
        .weapon_pick()
        .map_or(0, |pick| if pick.by_roll.is_empty() { 20 } else { -100 });
    learnt.filter_map(|id| mentions.get(id)).sum::<i32>()
        + 8 * play.usual_combat_skill()
        + 2 * play.max_endurance()
        + 40 * i32::from(play.knows_healing())
        + weapon_skill
        - raised.map(|(_, points)| points * points).sum::<i32>()
}
