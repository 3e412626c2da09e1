//! From a roll to both sides' losses. Fighting and the odds both go through here.

use std::ops::RangeInclusive;

use lorestone_book::Id;

use super::{Combat, Loss};
use crate::lone_wolf::{self, special};
use crate::{Attack, Play, Special};

/// Everything about the next round but its dice.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundTerms {
    pub ratio: i32,
    pub attack: Attack,
    /// What the hero spends of the system's score for rounds.
    pub spent: i32,
    /// How many digits a blast draws before the round's own.
    pub blast_rolls: usize,
    /// A weapon that takes a point of ENDURANCE for good, after the round's own loss.
    pub drain: Option<Id>,
    /// A weapon whose price depends on having struck before.
    pub(crate) blooded: Option<Id>,
    pub(crate) blast_factor: f64,
    pub(crate) enemy_extra: i32,
    pub(crate) enemy_extra_if_wounded: i32,
    pub(crate) hero_extra: i32,
    /// A loss that nothing absorbs.
    pub(crate) toll: i32,
    column: [Losses; 10],
    enemy_factor: f64,
    hero_factor: f64,
    hero_extra_if_wounded: i32,
    absorption_left: i32,
    spares_the_better: bool,
    special: Option<Special>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Losses {
    pub enemy: Loss,
    pub hero: Loss,
}

impl Play<'_> {
    /// The score that the next round takes, and how much of it the hero may spend.
    pub fn spending_in(self, combat: &Combat) -> Option<(Id, RangeInclusive<i32>)> {
        let spending = self.system().combat.spending.as_ref()?;
        let most = self
            .amount_of(spending.score)
            .min(combat.settings.most_spent);
        let works = self
            .object(self.weapon_in(combat)?.id)
            .is_among(&spending.with);
        (works && most > 0).then_some((spending.score, 1..=most))
    }

    /// `spend` is the least, if it is not given.
    pub fn round_terms(
        self,
        index: usize,
        eluding: bool,
        spend: Option<i32>,
    ) -> Option<RoundTerms> {
        let combat = self.record().combats.get(index)?;
        let (settings, played) = (&combat.settings, combat.rounds_played());
        let ratio = self.combat_ratio(combat);
        // One who flees strikes no blow of any kind.
        let spent = self
            .spending_in(combat)
            .filter(|_| !eluding)
            .map_or(0, |_| spend.unwrap_or(1));
        let wounds = !eluding && played >= settings.enemy_immune_rounds;
        let is_wounded = played >= settings.immune_rounds;
        let mut terms = RoundTerms {
            ratio,
            attack: Attack::None,
            spent,
            blast_rolls: 0,
            drain: None,
            blooded: None,
            blast_factor: 1.0,
            enemy_extra: if eluding {
                0
            } else {
                settings.enemy_round_loss
            },
            enemy_extra_if_wounded: settings.enemy_loss_if_wounded,
            hero_extra: settings.round_loss,
            toll: 0,
            column: self
                .system()
                .combat
                .column(ratio, self.state.options.extended_table),
            enemy_factor: if wounds {
                settings.enemy_loss_multiplier * f64::from(spent.max(1))
            } else {
                0.0
            },
            hero_factor: if is_wounded {
                settings.hero_loss_multiplier
            } else {
                0.0
            },
            hero_extra_if_wounded: if is_wounded {
                settings.loss_if_wounded
            } else {
                0
            },
            absorption_left: settings.absorption.saturating_sub(combat.absorbed).max(0),
            spares_the_better: settings.spares_the_better,
            special: self.page().special,
        };
        if self.system().has_hooks() {
            lone_wolf::amend_round(self, combat, eluding, &mut terms);
        }
        Some(terms)
    }
}

impl RoundTerms {
    /// Whether the weapon takes something of its bearer, now or once it has struck.
    pub fn has_price(&self) -> bool {
        self.drain.is_some() || self.blooded.is_some()
    }

    /// What one of a blast's digits adds to it.
    pub fn blast_value(digit: u8) -> i32 {
        digit.max(1).into()
    }

    /// Rounds to nearest, with halves up.
    pub(crate) fn scale(amount: i32, factor: f64) -> i32 {
        (f64::from(amount) * factor + 0.5).floor() as i32
    }

    /// The losses for the round's `roll` and a blast's sum, and how much was absorbed.
    /// `silent` is called for any digit that a special section draws.
    pub fn losses(&self, roll: u8, blast: i32, silent: &mut dyn FnMut() -> u8) -> (Losses, i32) {
        let printed = self.column[usize::from(roll % 10)];
        let if_wounded = |wound: Loss, extra| if wound == Loss::Points(0) { 0 } else { extra };

        let wound = printed.enemy.times(self.enemy_factor);
        let enemy = wound
            .plus(if_wounded(wound, self.enemy_extra_if_wounded))
            .plus(self.enemy_extra)
            .plus(Self::scale(blast, self.blast_factor));

        let is_spared = self.spares_the_better && enemy > printed.hero;
        let hero = printed
            .hero
            .times(if is_spared { 0.0 } else { self.hero_factor });
        let hero = hero
            .plus(self.hero_extra)
            .plus(if_wounded(printed.hero, self.hero_extra_if_wounded));
        let absorbed = hero.points(0).clamp(0, self.absorption_left);

        let mut losses = Losses {
            enemy,
            hero: hero.plus(self.toll - absorbed),
        };
        if let Some(name) = self.special {
            special::section(name).amend_losses(&mut losses, silent);
        }
        (losses, absorbed)
    }
}
