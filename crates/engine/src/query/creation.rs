//! What hero creation still needs.

use std::ops::RangeInclusive;

use lorestone_book::Id;
use serde::Serialize;

use super::{Play, require};
use crate::model::UNTRAINED;
use crate::rules::Keyword;
use crate::system::{Container, PowerPick, Score, ScoreRoll, WeaponPick};
use crate::{Command, Creation, Refusal, RollSlot, Training};

const MAX_NAME_LENGTH: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum CreationTask {
    Upgrade,
    Scores,
    Name,
    Disciplines,
    Weapons,
    /// Points to share out among scores.
    Points,
    /// The equipment page's rolls. That page opens once the tasks above are done.
    Equipment,
    /// More Special Items are carried than this book allows.
    SpecialItems,
}

impl<'a> Play<'a> {
    fn creation(self) -> Option<&'a Creation> {
        self.state.progress.creation.as_ref()
    }

    /// What the hero brought of a group from the book before.
    pub fn carried_training(self, group: Id) -> &'a Training {
        self.creation()
            .and_then(|creation| creation.carried.get(&group))
            .unwrap_or(&UNTRAINED)
    }

    /// The groups from which powers are picked for this book.
    pub fn power_picks(self) -> impl Iterator<Item = &'a PowerPick> {
        let is_asked = self.creation().map(|creation| creation.disciplines);
        let picks = self.system().creation.powers.iter();
        picks.filter(move |pick| {
            is_asked.is_some_and(|is_asked| is_asked || !pick.on_request)
                && self.powers_allowed(pick) > 0
        })
    }

    pub(super) fn pick_of(self, group: Id) -> Option<&'a PowerPick> {
        self.power_picks().find(|pick| pick.group == group)
    }

    /// How many powers of a group the hero begins this book with.
    pub fn powers_allowed(self, pick: &PowerPick) -> usize {
        let known = self
            .system()
            .group(pick.group)
            .map_or(0, |group| group.powers.len());
        self.count_for(pick.group, &pick.count).min(known)
    }

    /// The step that picks weapons, if the hero holds the weapon skill that needs it.
    pub fn weapon_pick(self) -> Option<&'a WeaponPick> {
        let pick = self.system().creation.weapons.as_ref()?;
        let is_held = self
            .hero()
            .training_in(pick.group)
            .disciplines
            .contains(&self.weapon_power()?);
        (is_held && self.pick_of(pick.group).is_some()).then_some(pick)
    }

    /// The power whose weapons are picked in this system.
    pub fn weapon_power(self) -> Option<Id> {
        let group = self.system().creation.weapons.as_ref()?.group;
        self.system()
            .weapon_skills
            .iter()
            .find(|skill| skill.group == group)
            .map(|skill| skill.power)
    }

    /// How many weapons that power covers in this book.
    pub fn weapons_allowed(self) -> usize {
        let allowed = self
            .weapon_pick()
            .map_or(0, |pick| self.count_for(pick.group, &pick.count));
        allowed.min(self.system().weapon_types().len())
    }

    fn count_for(self, group: Id, count: &crate::rules::Expression) -> usize {
        let carried = self.carried_training(group);
        let figure = |keyword| match keyword {
            Keyword::CarriedPowers => carried.disciplines.len() as f64,
            Keyword::CarriedWeapons => carried.weapons.len() as f64,
            _ => self.figure(keyword),
        };
        count.integer(&figure).max(0) as usize
    }

    /// Points that are still to be shared out.
    pub fn points_left(self) -> i32 {
        let (Some(creation), Some(spread)) = (self.creation(), &self.system().creation.spread)
        else {
            return 0;
        };
        let given = creation.raised.iter().map(|(_, points)| points);
        given.fold(self.integer(&spread.points), i32::saturating_sub)
    }

    /// The scores that have no value yet.
    pub fn rolls_due(self) -> impl Iterator<Item = &'a ScoreRoll> {
        self.system()
            .creation
            .rolls
            .iter()
            .filter(move |roll| match roll.scores.first() {
                Some(&Score::ENDURANCE) => self.hero().base_endurance == 0,
                first => first.is_some_and(|score| self.amount_of(*score) == 0),
            })
    }

    /// Whether a veteran makes this roll too. A score of 0 marks it as due, so it must give more.
    pub(crate) fn is_rolled_anew(self, roll: &ScoreRoll) -> bool {
        let can_rise = |score: &Id| {
            self.editable_range(*score)
                .is_ok_and(|range| *range.end() > 0)
        };
        self.or_zero(&roll.anew) != 0
            && *self.range_of(roll).start() > 0
            && roll.scores.iter().all(can_rise)
    }

    /// The least and the most that a roll can give this hero.
    pub fn range_of(self, roll: &ScoreRoll) -> RangeInclusive<i32> {
        let lowest_digit = u8::from(self.or_zero(&roll.rerolls_zero) != 0);
        let values = (lowest_digit..10).map(|digit| {
            roll.value.integer(&|keyword| match keyword {
                Keyword::Random => digit.into(),
                _ => self.figure(keyword),
            })
        });
        values.clone().min().unwrap_or(0)..=values.max().unwrap_or(0)
    }

    /// What stands between the hero and `begin`, in order.
    pub fn creation_tasks(self) -> Vec<CreationTask> {
        self.open_tasks().collect()
    }

    pub(crate) fn next_task(self) -> Option<CreationTask> {
        self.open_tasks().next()
    }

    fn open_tasks(self) -> impl Iterator<Item = CreationTask> {
        use CreationTask::*;
        let tasks = [
            Upgrade,
            Scores,
            Name,
            Disciplines,
            Weapons,
            Points,
            Equipment,
            SpecialItems,
        ];
        tasks.into_iter().filter(move |task| self.is_due(*task))
    }

    pub(crate) fn is_due(self, task: CreationTask) -> bool {
        let Some(creation) = self.creation() else {
            return false;
        };
        let (hero, page) = (self.hero(), self.page());
        let is_unrolled =
            |slot: &RollSlot| self.permits(&Command::Roll { table: slot.table }).is_ok();
        match task {
            CreationTask::Upgrade => creation.upgrade,
            CreationTask::Scores => {
                hero.combat_skill == 0
                    || hero.base_endurance == 0
                    || self.rolls_due().any(|roll| self.is_rolled_anew(roll))
            }
            CreationTask::Name => creation.name && hero.name.is_none(),
            CreationTask::Disciplines => self.power_picks().any(|pick| self.has_picks_left(pick)),
            CreationTask::Weapons => self.weapon_pick().is_some_and(|pick| {
                hero.training_in(pick.group).weapons.len() < self.weapons_allowed()
            }),
            CreationTask::Points => self.points_left() > 0,
            CreationTask::Equipment => page.equipment && page.rolls.iter().any(is_unrolled),
            CreationTask::SpecialItems => page.equipment && self.room_in(Container::SPECIAL) < 0,
        }
    }

    pub fn has_picks_left(self, pick: &PowerPick) -> bool {
        self.hero().training_in(pick.group).disciplines.len() < self.powers_allowed(pick)
    }

    /// Whether learning this power draws a digit for its weapon.
    pub(crate) fn rolls_weapon_for(self, discipline: Id) -> bool {
        let is_rolled = self
            .system()
            .creation
            .weapons
            .as_ref()
            .is_some_and(|pick| !pick.by_roll.is_empty());
        is_rolled
            && self.weapon_power() == Some(discipline)
            && self
                .creation()
                .is_some_and(|creation| creation.rolled_weapon.is_none())
    }

    pub(super) fn permits_creation(self, command: &Command) -> Result<(), Refusal> {
        let creation = self.creation().ok_or(Refusal::NotNow)?;
        let open = |task, refusal| require(self.is_due(task), refusal);
        let weapons = || {
            self.weapon_pick()
                .map(|pick| (pick, &self.hero().training_in(pick.group).weapons))
        };
        match *command {
            Command::RollScores => open(CreationTask::Scores, Refusal::AlreadyRolled),
            Command::RollName => require(
                creation.name && self.system().creation.name.is_some(),
                Refusal::NotNow,
            ),
            Command::Name { ref name } => {
                let length = name.trim().chars().count();
                require(
                    (1..=MAX_NAME_LENGTH).contains(&length) && !name.contains(char::is_control),
                    Refusal::BadName,
                )
            }
            Command::Learn { discipline } => {
                let group = self
                    .system()
                    .group_teaching(discipline)
                    .ok_or(Refusal::UnknownDiscipline { discipline })?
                    .id;
                require(
                    !self
                        .hero()
                        .training_in(group)
                        .disciplines
                        .contains(&discipline),
                    Refusal::NotNow,
                )?;
                require(
                    self.pick_of(group)
                        .is_some_and(|pick| self.has_picks_left(pick)),
                    Refusal::NoPicksLeft,
                )
            }
            Command::Unlearn { discipline } => {
                let pick = self
                    .system()
                    .group_teaching(discipline)
                    .and_then(|group| self.pick_of(group.id));
                let group = pick.ok_or(Refusal::NotNow)?.group;
                require(
                    self.hero()
                        .training_in(group)
                        .disciplines
                        .contains(&discipline),
                    Refusal::NotNow,
                )?;
                require(
                    !self
                        .carried_training(group)
                        .disciplines
                        .contains(&discipline),
                    Refusal::AlreadyMastered,
                )
            }
            Command::Train { weapon } => {
                require(
                    self.system().weapon_types().contains(&weapon),
                    Refusal::NotAWeapon { object: weapon },
                )?;
                require(
                    weapons().is_none_or(|(_, held)| !held.contains(&weapon)),
                    Refusal::NotNow,
                )?;
                open(CreationTask::Weapons, Refusal::NoPicksLeft)
            }
            Command::Untrain { weapon } => {
                let is_free = |(pick, held): &(&WeaponPick, &Vec<Id>)| {
                    pick.by_roll.is_empty() && held.contains(&weapon)
                };
                let (pick, _) = weapons().filter(is_free).ok_or(Refusal::NotNow)?;
                require(
                    !self.carried_training(pick.group).weapons.contains(&weapon),
                    Refusal::AlreadyMastered,
                )
            }
            Command::Raise { score } => {
                let spread = self.system().creation.spread.as_ref();
                require(
                    spread.is_some_and(|spread| spread.scores.contains(&score)),
                    Refusal::UnknownScore { score },
                )?;
                require(
                    !self.is_due(CreationTask::Scores),
                    Refusal::Unfinished {
                        task: CreationTask::Scores,
                    },
                )?;
                open(CreationTask::Points, Refusal::NoPicksLeft)
            }
            Command::Lower { score } => require(creation.raised.get(score) > 0, Refusal::NotNow),
            Command::RollHero => require(
                self.open_tasks()
                    .any(|task| task != CreationTask::SpecialItems),
                Refusal::NotNow,
            ),
            _ => self
                .next_task()
                .map_or(Ok(()), |task| Err(Refusal::Unfinished { task })),
        }
    }
}
