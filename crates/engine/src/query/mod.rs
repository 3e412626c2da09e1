//! Questions about a game. Nothing here changes it.

mod actions;
mod carrying;
mod creation;
mod facts;
mod forfeits;
mod key;
mod packing;
mod permits;
mod restrictions;
mod scores;
mod skills;
mod stocktaking;
mod weapons;

use std::ops::RangeInclusive;

pub use creation::CreationTask;
pub use key::Detail;
pub use packing::WayToMakeRoom;
pub(crate) use permits::{require, within};
pub use restrictions::Ban;
use stocktaking::Stocktaking;

use lorestone_book::Id;

use super::{Adventure, Choice, Command, Hero, Page, SectionState, State};
use crate::lone_wolf::special::{self, GameOfChance, SpecialSection};
use crate::rules::{Keyword, TextRef};
use crate::system::System;

/// A state together with the book that it is played in.
#[derive(Clone, Copy)]
pub struct Play<'a> {
    pub adventure: &'a Adventure,
    pub state: &'a State,
}

impl<'a> Play<'a> {
    pub fn new(adventure: &'a Adventure, state: &'a State) -> Self {
        Self { adventure, state }
    }

    pub fn system(self) -> &'a System {
        &self.adventure.system
    }

    /// Those in force, the system's standing rules first.
    pub fn global_rules(self) -> impl Iterator<Item = Id> + 'a {
        let standing = self
            .system()
            .standing_rules
            .as_ref()
            .map(|_| System::STANDING_RULES);
        standing
            .into_iter()
            .chain(self.state.progress.global_rules.iter().copied())
    }

    pub fn hero(self) -> &'a Hero {
        &self.state.hero
    }

    pub fn section(self) -> Id {
        self.state.visit.section
    }

    pub fn page(self) -> &'a Page {
        &self.state.visit.page
    }

    pub fn record(self) -> &'a SectionState {
        &self.state.visit.record
    }

    /// `None` for a section that has not been visited.
    pub fn record_of(self, section: Id) -> Option<&'a SectionState> {
        if section == self.section() {
            Some(self.record())
        } else {
            self.state.progress.sections.get(&section)
        }
    }

    /// The line that the rules put above the section's title.
    pub fn heading(self) -> Option<TextRef> {
        let ordinal = self.adventure.rules(self.section())?.heading?;
        Some(TextRef {
            section: self.section(),
            ordinal,
        })
    }

    pub fn is_creating(self) -> bool {
        self.state.progress.creation.is_some()
    }

    pub fn is_dead(self) -> bool {
        self.hero().endurance <= 0 && !self.is_creating()
    }

    pub fn has_won(self) -> bool {
        self.adventure.victories.contains(&self.section()) && !self.is_dead()
    }

    pub fn is_open(self, choice: &Choice) -> bool {
        let page = self.page();
        choice.open
            && page.meal.is_none()
            && page.forfeit.is_none()
            && !self.is_dead()
            && choice.cost.is_none_or(|cost| self.can_pay(cost))
    }

    /// The sum of the bonuses that a roll would have now.
    pub fn roll_bonus(self, table: usize) -> i32 {
        let bonuses = self
            .page()
            .roll_bonuses
            .iter()
            .filter(|bonus| bonus.table == table);
        bonuses.fold(0, |sum, bonus| sum.saturating_add(bonus.amount))
    }

    /// What a digit counts as in a roll, before any bonus.
    pub(crate) fn roll_value(self, table: usize, digit: u8) -> i32 {
        let mut slots = self.page().rolls.iter();
        match digit {
            0 if slots.any(|slot| slot.table == table && slot.zero_as_ten) => 10,
            _ => digit.into(),
        }
    }

    /// The first number picker that is not frozen.
    pub fn active_picker(self) -> Option<usize> {
        self.page()
            .pickers
            .iter()
            .position(|picker| picker.is_some_and(|picker| !picker.prompt.frozen))
    }

    /// The numbers that a picker takes now. Empty when the hero cannot afford the least.
    pub fn picker_range(self, index: usize) -> Option<RangeInclusive<i32>> {
        let picker = (*self.page().pickers.get(index)?)?;
        let funds = picker.currency.map_or_else(
            || self.amount_of(self.system().purse.main()),
            |coin| self.hero().gear.purse.get(coin),
        );
        let max = picker.max.unwrap_or(Hero::MAX_SCORE);
        Some(picker.min.unwrap_or(0)..=if picker.money { max.min(funds) } else { max })
    }

    /// The number in a picker: the one last set, else its least.
    pub fn picker_value(self, index: usize) -> i32 {
        let set = self.record().numbers.get(index).copied().flatten();
        set.or_else(|| self.page().pickers.get(index).copied()??.min)
            .unwrap_or(0)
    }

    /// What `gamble` takes now, if there is a turn to play.
    pub fn game_of_chance(self) -> Option<GameOfChance> {
        self.special()?.game(self)
    }

    /// How many digits the player rolls for `command`, to be asked for when dice are typed.
    pub fn rolls_for(self, command: &Command) -> usize {
        match command {
            Command::Roll { .. } | Command::Elude { .. } => 1,
            Command::Fight { combat, .. } => {
                1 + self
                    .round_terms(*combat, false, None)
                    .map_or(0, |terms| terms.blast_rolls)
            }
            Command::RollScores => self
                .rolls_due()
                .filter(|roll| roll.value.reads(&|keyword| keyword == Keyword::Random))
                .count(),
            Command::RollName => 2,
            Command::Learn { discipline } => usize::from(self.rolls_weapon_for(*discipline)),
            Command::Gamble { guess, .. } => usize::from(guess.is_some()),
            _ => 0,
        }
    }

    pub(crate) fn special(self) -> Option<&'static dyn SpecialSection> {
        self.page().special.map(special::section)
    }
}
