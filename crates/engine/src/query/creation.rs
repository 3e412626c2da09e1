//! What hero creation still needs.

use lorestone_book::Id;
use serde::Serialize;

use super::Play;
use crate::rules::{Object, Series};
use crate::{Command, Creation, Refusal, RollSlot, ids};

const MAX_NAME_LENGTH: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum CreationTask {
    Upgrade,
    Scores,
    Name,
    Disciplines,
    Weapons,
    /// The equipment page's rolls. That page opens once the tasks above are done.
    Equipment,
    /// More Special Items are carried than this book allows.
    SpecialItems,
}

impl Play<'_> {
    /// How many disciplines the hero begins this book with.
    pub fn disciplines_allowed(self) -> usize {
        match self
            .state
            .progress
            .creation
            .as_ref()
            .map(|creation| creation.carried.disciplines.len())
        {
            Some(0) => self.series().starting_disciplines(),
            Some(carried) => (carried + 1).min(self.series().disciplines().len()),
            None => self.training().disciplines.len(),
        }
    }

    /// How many weapons the weapon discipline covers in this book.
    pub fn weapons_allowed(self) -> usize {
        let discipline = self.series().weapon_discipline();
        match &self.state.progress.creation {
            _ if !self.training().disciplines.contains(&discipline) => 0,
            Some(Creation { carried, .. }) if !carried.disciplines.is_empty() => {
                let series = self.series();
                let completed =
                    (carried.disciplines.len() + 1).saturating_sub(series.starting_disciplines());
                // Only the New Order must have held the discipline in the books that count.
                let earned = match series {
                    Series::Kai => 1,
                    Series::NewOrder => carried.weapons.len() + 1,
                    _ => (series.starting_weapons() + completed).max(carried.weapons.len() + 1),
                };
                earned.min(ids::BASE_WEAPONS.len())
            }
            Some(_) => self.series().starting_weapons(),
            None => self.training().weapons.len(),
        }
    }

    /// What stands between the hero and `begin`, in order.
    pub fn creation_tasks(self) -> Vec<CreationTask> {
        self.open_tasks().collect()
    }

    fn open_tasks(self) -> impl Iterator<Item = CreationTask> {
        use CreationTask::*;
        let tasks = [
            Upgrade,
            Scores,
            Name,
            Disciplines,
            Weapons,
            Equipment,
            SpecialItems,
        ];
        tasks.into_iter().filter(move |task| self.is_due(*task))
    }

    fn is_due(self, task: CreationTask) -> bool {
        let Some(creation) = &self.state.progress.creation else {
            return false;
        };
        let (hero, training, page) = (self.hero(), self.training(), self.page());
        let over = |limit| self.special_load() > limit * Object::SLOT;
        let is_unrolled = |slot: &RollSlot| self.permits_roll(slot.table).is_ok();
        match task {
            CreationTask::Upgrade => creation.upgrade,
            CreationTask::Scores => hero.combat_skill == 0 || hero.base_endurance == 0,
            CreationTask::Name => creation.name && hero.name.is_none(),
            CreationTask::Disciplines => {
                creation.disciplines && training.disciplines.len() < self.disciplines_allowed()
            }
            CreationTask::Weapons => {
                creation.disciplines && training.weapons.len() < self.weapons_allowed()
            }
            CreationTask::Equipment => page.equipment && page.rolls.iter().any(is_unrolled),
            CreationTask::SpecialItems => {
                page.equipment && self.adventure.special_item_limit().is_some_and(over)
            }
        }
    }

    pub(crate) fn rolls_weapon_for(self, discipline: Id) -> bool {
        let unrolled = |creation: &Creation| creation.rolled_weapon.is_none();
        self.series() == Series::Kai
            && discipline == Series::Kai.weapon_discipline()
            && self.state.progress.creation.as_ref().is_some_and(unrolled)
    }

    pub(super) fn permits_creation(self, command: &Command) -> Result<(), Refusal> {
        let creation = self
            .state
            .progress
            .creation
            .as_ref()
            .ok_or(Refusal::NotNow)?;
        let training = self.training();
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        let open = |task, refusal| require(self.is_due(task), refusal);
        let picks_weapons = creation.disciplines && self.series() != Series::Kai;
        match command {
            Command::RollScores => open(CreationTask::Scores, Refusal::AlreadyRolled),
            Command::Upgrade { .. } => open(CreationTask::Upgrade, Refusal::NotNow),
            Command::RollName => require(creation.name, Refusal::NotNow),
            Command::Name { name } => {
                let length = name.trim().chars().count();
                require(
                    (1..=MAX_NAME_LENGTH).contains(&length) && !name.contains(char::is_control),
                    Refusal::BadName,
                )
            }
            Command::Learn { discipline } => {
                require(
                    self.series().disciplines().contains(discipline),
                    Refusal::UnknownDiscipline {
                        discipline: *discipline,
                    },
                )?;
                require(!training.disciplines.contains(discipline), Refusal::NotNow)?;
                open(CreationTask::Disciplines, Refusal::NoPicksLeft)
            }
            Command::Unlearn { discipline } => {
                require(
                    creation.disciplines && training.disciplines.contains(discipline),
                    Refusal::NotNow,
                )?;
                require(
                    !creation.carried.disciplines.contains(discipline),
                    Refusal::AlreadyMastered,
                )
            }
            Command::Train { weapon } => {
                require(
                    ids::BASE_WEAPONS.contains(weapon),
                    Refusal::NotAWeapon { object: *weapon },
                )?;
                require(!training.weapons.contains(weapon), Refusal::NotNow)?;
                open(CreationTask::Weapons, Refusal::NoPicksLeft)
            }
            Command::Untrain { weapon } => {
                require(
                    picks_weapons && training.weapons.contains(weapon),
                    Refusal::NotNow,
                )?;
                require(
                    !creation.carried.weapons.contains(weapon),
                    Refusal::AlreadyMastered,
                )
            }
            Command::RollHero => require(
                self.open_tasks()
                    .any(|task| task != CreationTask::SpecialItems),
                Refusal::NotNow,
            ),
            _ => self
                .open_tasks()
                .next()
                .map_or(Ok(()), |task| Err(Refusal::Unfinished { task })),
        }
    }
}
