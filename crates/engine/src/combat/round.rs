//! From a roll to both sides' losses. Fighting and the odds both go through here.

use lorestone_book::Id;

use super::ratio::SUN_LORD;
use super::{Attack, Combat, Loss, Settings, table};
use crate::rules::{ObjectKind, Special};
use crate::{Play, special};

const RAY_DAMAGE: i32 = 15;
pub(super) const HELSHEZAG: Id = Id::of("helshezag");
/// What each Kirusami takes from its bearer in its first round.
const KIRUSAMI_TOLLS: [(Id, i32); 2] = [
    (Id::of("ansengskirusami"), 3),
    (Id::of("ansengskirusamienhanced"), 4),
];

/// Everything about the next round but its dice.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundTerms {
    pub ratio: i32,
    pub attack: Attack,
    /// How many digits a Kai-blast draws before the round's own.
    pub blast_rolls: usize,
    /// ENDURANCE that the weapon takes for good, after the round's own loss.
    pub drain: i32,
    /// A weapon whose price depends on having struck before.
    pub(super) blooded: Option<Id>,
    extended_table: bool,
    psychic_multiplier: f64,
    enemy_factor: f64,
    enemy_extra: i32,
    enemy_extra_if_wounded: i32,
    hero_factor: f64,
    hero_extra: i32,
    hero_extra_if_wounded: i32,
    absorption_left: i32,
    toll: i32,
    special: Option<Special>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Losses {
    pub enemy: Loss,
    pub hero: Loss,
}

impl Play<'_> {
    pub fn round_terms(self, index: usize, eluding: bool) -> Option<RoundTerms> {
        let combat = self.record().combats.get(index)?;
        let (settings, played) = (&combat.settings, combat.rounds_played());
        // One who flees strikes no blow of any kind.
        let strikes = i32::from(!eluding);
        let attack = match combat.attack {
            Attack::Blast | Attack::Ray if eluding => Attack::None,
            attack => attack,
        };
        let ray = if attack == Attack::Ray {
            settings.scale_psychic(RAY_DAMAGE)
        } else {
            0
        };
        let cost = self
            .attack_price(combat, attack)
            .map_or(0, |(cost, _)| cost);
        let mindforce = if self.has_discipline(self.series().mind_shield()) {
            0
        } else {
            settings.mindforce_loss
        };
        let power_strike =
            self.record().power_strike && !settings.mental_only && !settings.no_object_bonuses;

        let weapon = self.weapon_in(combat).map(|item| item.id);
        let has_struck = weapon.is_some_and(|id| combat.blooded.contains(&id));
        let toll = KIRUSAMI_TOLLS
            .iter()
            .find(|(id, _)| Some(*id) == weapon)
            .map_or(0, |(_, toll)| *toll);
        // The text of the fight where Helshezag is first taken up leaves out its toll.
        let is_spared =
            self.adventure.lone_wolf_number() == Some(12) && self.section() == Id::of("sect133");
        let drains = weapon == Some(HELSHEZAG) && !is_spared;
        Some(RoundTerms {
            ratio: self.combat_ratio(combat),
            attack,
            blast_rolls: if attack == Attack::Blast {
                settings.blast_rolls.min(2)
            } else {
                0
            },
            drain: i32::from(drains && has_struck),
            blooded: weapon.filter(|_| !has_struck && (drains || toll > 0)),
            extended_table: self.state.options.extended_table,
            psychic_multiplier: settings.psychic_multiplier,
            enemy_factor: if eluding || played < settings.enemy_immune_rounds {
                0.0
            } else {
                settings.enemy_loss_multiplier
            },
            enemy_extra: strikes * settings.enemy_round_loss.saturating_add(ray),
            enemy_extra_if_wounded: settings
                .enemy_loss_if_wounded
                .saturating_add(i32::from(self.blade_burns(combat)) + i32::from(power_strike)),
            hero_factor: if played < settings.immune_rounds {
                0.0
            } else {
                settings.hero_loss_multiplier
            },
            hero_extra: settings
                .round_loss
                .saturating_add(mindforce)
                .saturating_add(cost),
            hero_extra_if_wounded: if played < settings.immune_rounds {
                0
            } else {
                settings.loss_if_wounded
            },
            absorption_left: settings.absorption.saturating_sub(combat.absorbed).max(0),
            toll: if has_struck { 0 } else { toll },
            special: self.page().special,
        })
    }

    /// A Sun Lord's Grand Weaponmastery sets the metal edge of any ordinary weapon alight.
    fn blade_burns(self, combat: &Combat) -> bool {
        let Some(weapon) = self.weapon_in(combat).map(|item| self.object(item.id)) else {
            return false;
        };
        let is_magical = weapon.kind == ObjectKind::Special && weapon.combat_skill != 0;
        self.has_grand("wpnmstry")
            && self
                .adventure
                .lone_wolf_number()
                .is_none_or(|book| matches!(book, 16..=20 | 27..))
            && self.grand_rank() >= SUN_LORD
            && weapon.can_burn
            && !is_magical
    }
}

impl RoundTerms {
    /// What one of a Kai-blast's digits adds to it.
    pub fn blast_value(digit: u8) -> i32 {
        digit.max(1).into()
    }

    /// The losses for the round's `roll` and a Kai-blast's sum, and how much was absorbed.
    /// `silent` is called for any digit that a special section draws.
    pub fn losses(&self, roll: u8, blast: i32, silent: &mut dyn FnMut() -> u8) -> (Losses, i32) {
        let printed = table::result(self.ratio, roll, self.extended_table);
        let if_wounded = |wound: Loss, extra| if wound == Loss::Points(0) { 0 } else { extra };

        let wound = printed.enemy.times(self.enemy_factor);
        let enemy = wound
            .plus(if_wounded(wound, self.enemy_extra_if_wounded))
            .plus(self.enemy_extra)
            .plus(Settings::scale(blast, self.psychic_multiplier));

        let hero = printed.hero.times(self.hero_factor);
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
