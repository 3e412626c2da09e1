//! Combat: an enemy, the terms of the fight, and its rounds.

mod fighting;
mod ratio;
mod round;
mod settings;

use serde::Serialize;

pub use ratio::Term;
pub use round::{Losses, RoundTerms};
pub use settings::Settings;

use lorestone_book::Id;

use crate::{Attack, Play, Refusal, Special};

#[derive(Clone, Debug, PartialEq)]
pub struct Combat {
    pub name: EnemyName,
    /// As printed.
    pub combat_skill: i32,
    pub starting_endurance: i32,
    pub endurance: i32,
    pub hero_starting_endurance: i32,
    pub rounds: Vec<Round>,
    pub finished: bool,
    /// Broken off by a rule, without being finished.
    pub suspended: bool,
    pub attack: Attack,
    /// How much of [`Settings::absorption`] is used up.
    pub absorbed: i32,
    /// Weapons with a price of their own that have struck in this combat.
    pub blooded: Vec<Id>,
    /// What the rules make of it; set anew after each command.
    pub settings: Settings,
    /// The settings that it had in the section where it began.
    pub inherited: Option<Box<Settings>>,
}

/// Where to find an enemy's name, in either language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EnemyName {
    /// The nth combat in a section's text.
    Printed { section: Id, index: usize },
    /// Brought by a special section, which names it.
    Special(Special),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Round {
    pub roll: u8,
    pub ratio: i32,
    pub eluding: bool,
    pub attack: Attack,
    pub hero_loss: Loss,
    pub enemy_loss: Loss,
    /// Of the score that a round takes, in a system that has one.
    #[serde(skip_serializing_if = "is_zero")]
    pub spent: i32,
}

fn is_zero(points: &i32) -> bool {
    *points == 0
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Loss {
    Points(i32),
    Killed,
}

impl Default for Loss {
    fn default() -> Self {
        Self::Points(0)
    }
}

impl Loss {
    /// The points lost by one who has `all`.
    pub fn points(self, all: i32) -> i32 {
        match self {
            Self::Points(points) => points,
            Self::Killed => all,
        }
    }

    pub(crate) fn plus(self, extra: i32) -> Self {
        match self {
            Self::Points(points) => Self::Points(points.saturating_add(extra)),
            Self::Killed => Self::Killed,
        }
    }

    /// Only a factor of 0 undoes a kill.
    fn times(self, factor: f64) -> Self {
        match self {
            Self::Killed if factor != 0.0 => Self::Killed,
            _ => Self::Points((f64::from(self.points(0)) * factor).floor() as i32),
        }
    }
}

impl Combat {
    pub fn new(name: EnemyName, combat_skill: i32, endurance: i32, hero_endurance: i32) -> Self {
        Self {
            name,
            combat_skill,
            starting_endurance: endurance,
            endurance,
            hero_starting_endurance: hero_endurance,
            rounds: Vec::new(),
            finished: false,
            suspended: false,
            attack: Attack::None,
            absorbed: 0,
            blooded: Vec::new(),
            settings: Settings::default(),
            inherited: None,
        }
    }

    pub fn rounds_played(&self) -> i32 {
        self.rounds.len() as i32
    }

    /// The round in which the hero flees is not one that he has lasted.
    pub fn rounds_stood(&self) -> i32 {
        self.rounds.iter().filter(|round| !round.eluding).count() as i32
    }

    pub fn can_be_eluded(&self) -> bool {
        let (settings, played) = (&self.settings, self.rounds_played());
        settings.elude_from.is_some_and(|first| played >= first)
            && settings.elude_until.is_none_or(|last| played <= last)
            && settings
                .elude_at_enemy_endurance
                .is_none_or(|most| self.endurance <= most)
    }

    /// In a contest, the points that the hero has left to lose in place of ENDURANCE.
    pub fn target_points(&self) -> Option<i32> {
        let all = self.settings.target_points?;
        Some(self.rounds.iter().fold(all, |left, round| {
            left.saturating_sub(round.hero_loss.points(left)).max(0)
        }))
    }
}

impl<'a> Play<'a> {
    /// The combat, if a round of it can be fought now. Enemies come one at a time.
    pub fn fightable(self, index: usize) -> Result<&'a Combat, Refusal> {
        let combat = self.pending_combat(index)?;
        let is_next = (0..index).all(|earlier| self.pending_combat(earlier).is_err());
        if is_next || combat.settings.any_order {
            Ok(combat)
        } else {
            Err(Refusal::EnemyWaiting)
        }
    }

    /// The enemy that the hero faces now.
    pub fn next_combat(self) -> Option<&'a Combat> {
        (0..self.record().combats.len()).find_map(|index| self.pending_combat(index).ok())
    }

    /// Blows have been struck, and there are more to come.
    pub fn is_mid_fight(self) -> bool {
        let mut combats = self.record().combats.iter();
        combats.any(|combat| !combat.rounds.is_empty()) && self.next_combat().is_some()
    }

    /// The combat, if it is still to be fought.
    pub fn pending_combat(self, index: usize) -> Result<&'a Combat, Refusal> {
        match self.record().combats.get(index) {
            None => Err(Refusal::NoSuchCombat),
            Some(combat) if combat.finished || self.record().eluded => Err(Refusal::CombatOver),
            Some(combat) if combat.suspended => Err(Refusal::CombatSuspended),
            Some(combat) => Ok(combat),
        }
    }
}
