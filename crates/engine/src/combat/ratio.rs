//! The Combat Ratio, term by term, and the psychic attacks on offer.

use lorestone_book::Id;

use super::{Attack, Combat, Settings};
use crate::rules::{Circle, Object, Series};
use crate::{Item, Play, Surge};

const MALAVAN: Id = Id::of("malavanpotion");
pub(super) const POWER_STRIKE_COST: i32 = 3;

// Positions in the Grand Master ranks, from 1.
pub(super) const SUN_LORD: usize = 7;
const GRAND_THANE: usize = 9;
const GRAND_CROWN: usize = 10;
const SUN_PRINCE: usize = 11;

/// One line of a COMBAT SKILL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Base,
    WeaponSkill(Series),
    Unarmed,
    /// A Mentora's skill with the bow.
    BowMastery,
    /// The weapon in use, or something carried.
    Object(Id),
    Potion(Id),
    Mindblast,
    Surge(Surge),
    Circle(Circle),
    Rank,
    /// What the section's text adds or takes.
    Circumstances,
    Mindforce,
    PowerStrike,
}

impl<'a> Play<'a> {
    pub fn combat_ratio(self, combat: &Combat) -> i32 {
        let mut ratio = 0_i32;
        self.hero_terms(combat, &mut |_, amount| {
            ratio = ratio.saturating_add(amount)
        });
        self.enemy_terms(combat, &mut |_, amount| {
            ratio = ratio.saturating_sub(amount)
        });
        combat.settings.fixed_ratio.unwrap_or(ratio)
    }

    /// The terms of the hero's COMBAT SKILL in the next round. None is 0.
    pub fn hero_terms(self, combat: &Combat, term: &mut dyn FnMut(Term, i32)) {
        let settings = &combat.settings;
        let mut add = |name, amount| {
            if amount != 0 {
                term(name, amount)
            }
        };
        add(Term::Base, self.hero().combat_skill);
        if !settings.mental_only && !settings.no_object_bonuses {
            self.weapon_terms(self.weapon_in(combat), settings.bow, &mut add);
            add(Term::PowerStrike, self.record().power_strike.into());
        }
        self.worn_in(settings)
            .for_each(|object| add(Term::Object(object.id), object.combat_skill));
        if let Some((name, bonus)) = self.psychic_term(combat) {
            add(name, bonus);
        }
        if !settings.mental_only {
            self.circles()
                .for_each(|circle| add(Term::Circle(circle), circle.combat_skill()));
            self.record()
                .boosts
                .iter()
                .for_each(|boost| add(Term::Potion(boost.object), boost.combat_skill));
        }
        add(Term::Rank, self.rank_bonus());
        add(Term::Circumstances, settings.modifier);
        if !self.has_discipline(self.series().mind_shield()) {
            add(Term::Mindforce, settings.mindforce_penalty.saturating_neg());
        }
    }

    pub fn enemy_terms(self, combat: &Combat, term: &mut dyn FnMut(Term, i32)) {
        let mut add = |name, amount| {
            if amount != 0 {
                term(name, amount)
            }
        };
        add(Term::Base, combat.combat_skill);
        add(Term::Circumstances, combat.settings.enemy_modifier);
        let weapon = self
            .weapon_in(combat)
            .filter(|_| !combat.settings.no_object_bonuses);
        for object in self
            .worn_in(&combat.settings)
            .chain(weapon.map(|item| self.object(item.id)))
        {
            add(Term::Object(object.id), object.enemy_combat_skill);
        }
    }

    /// The weapon that strikes in the next round.
    pub fn weapon_in(self, combat: &Combat) -> Option<&'a Item> {
        let settings = &combat.settings;
        let weapon = if settings.bow {
            self.bow()
        } else {
            self.weapon()
        };
        weapon.filter(|item| {
            !settings.mental_only
                && combat.rounds_played() >= settings.unarmed_rounds
                && !self
                    .object(item.id)
                    .is_barred_by(&settings.disabled_objects)
        })
    }

    /// The carried objects, other than weapons, whose bonuses count.
    fn worn_in(self, settings: &Settings) -> impl Iterator<Item = &'a Object> {
        let count = !(settings.mental_only || settings.no_object_bonuses || settings.bow);
        let objects = self.carried().map(|(_, object)| object);
        objects.filter(move |object| {
            count && !object.is_weapon() && !object.is_barred_by(&settings.disabled_objects)
        })
    }

    /// What `[BOWBONUS]` adds to a roll.
    pub fn bow_bonus(self) -> i32 {
        // Each of book 13's rolls with a bow prints +3, which must not cost a veteran his Mentora's 2.
        let prints_three = self.adventure.lone_wolf_number() == Some(13);
        let mut bonus = 0_i32;
        self.weapon_terms(self.bow(), true, &mut |term, amount| {
            let lowered = prints_three && term == Term::WeaponSkill(Series::GrandMaster);
            bonus = bonus.saturating_add(if lowered {
                3 + self.missile_bonus()
            } else {
                amount
            });
        });
        bonus
    }

    fn weapon_terms(self, weapon: Option<&Item>, is_bow: bool, add: &mut impl FnMut(Term, i32)) {
        let has_mastery = self.benefits_from(Series::Magnakai, "wpnmstry");
        let mastery = if has_mastery {
            self.level_in(Series::Magnakai)
        } else {
            0
        };
        let mut skill = None;
        match weapon {
            Some(item) => {
                let object = self.object(item.id);
                skill = Series::ALL
                    .into_iter()
                    .rev()
                    .find(|series| self.is_skilled_with(*series, object));
                if let Some(series) = skill {
                    let bonus = match series {
                        Series::Kai => 2,
                        Series::Magnakai if mastery >= 8 && !is_bow => 4,
                        Series::Magnakai => 3,
                        Series::GrandMaster | Series::NewOrder => 5,
                    };
                    add(Term::WeaponSkill(series), bonus);
                }
                add(
                    Term::Object(item.id),
                    object.combat_skill.saturating_add(item.damage),
                );
            }
            None if self.series() >= Series::GrandMaster => {
                let is_master = self.has_grand("wpnmstry") && self.grand_rank() >= GRAND_CROWN;
                add(Term::Unarmed, if is_master && !is_bow { 3 } else { 0 });
            }
            None => add(
                Term::Unarmed,
                match mastery {
                    8.. => -1,
                    5.. => -2,
                    _ => -4,
                },
            ),
        }
        if is_bow && skill != Some(Series::GrandMaster) {
            add(Term::BowMastery, self.missile_bonus());
        }
    }

    /// What a Mentora's Weaponmastery adds to anything shot or thrown.
    pub fn missile_bonus(self) -> i32 {
        let has_mastery = self.benefits_from(Series::Magnakai, "wpnmstry");
        if has_mastery && self.level_in(Series::Magnakai) >= 7 {
            2
        } else {
            0
        }
    }

    fn has_psi_surge(self) -> bool {
        self.benefits_from(Series::Magnakai, "psisurge")
    }

    fn is_psychic_archmaster(self) -> bool {
        self.has_psi_surge() && self.level_in(Series::Magnakai) >= 9
    }

    /// The surge that this enemy is open to.
    pub fn surge(self, combat: &Combat) -> Option<Surge> {
        if self.has_grand("kaisurge") && !combat.settings.no_kai_surge {
            Some(Surge::Kai)
        } else {
            // The New Order has it only where the text says what it is worth.
            let is_granted =
                self.series() == Series::NewOrder && combat.settings.psi_surge_bonus != 0;
            ((self.has_psi_surge() || is_granted) && !combat.settings.no_psi_surge)
                .then_some(Surge::Psi)
        }
    }

    fn psychic_term(self, combat: &Combat) -> Option<(Term, i32)> {
        let (settings, archmaster) = (&combat.settings, self.is_psychic_archmaster());
        let (term, usual, special) = match (combat.attack, self.surge(combat)) {
            (Attack::Surge, Some(Surge::Kai)) => {
                (Term::Surge(Surge::Kai), 8, settings.kai_surge_bonus)
            }
            (Attack::Surge, Some(Surge::Psi)) => (
                Term::Surge(Surge::Psi),
                if archmaster { 6 } else { 4 },
                settings.psi_surge_bonus,
            ),
            // A Kai-blast or Kai-ray cannot be joined with any other psychic attack.
            (Attack::Blast | Attack::Ray, _) => return None,
            _ if settings.no_mindblast => return None,
            _ if self.has_grand("kaisurge") => (Term::Mindblast, 4, settings.mindblast_bonus),
            _ if archmaster => (Term::Mindblast, 3, settings.mindblast_bonus),
            _ if self.has_psi_surge() || self.benefits_from(Series::Kai, "mndblst") => {
                (Term::Mindblast, 2, settings.mindblast_bonus)
            }
            _ => return None,
        };
        let malavan = if self
            .record()
            .boosts
            .iter()
            .any(|boost| boost.object == MALAVAN)
        {
            2
        } else {
            0
        };
        Some((
            term,
            settings
                .scale_psychic(if special == 0 { usual } else { special }.saturating_add(malavan)),
        ))
    }

    /// An attack's cost each round, and the ENDURANCE at or below which it fails. `None` if the
    /// hero lacks it or this enemy is immune.
    pub fn attack_price(self, combat: &Combat, attack: Attack) -> Option<(i32, i32)> {
        let settings = &combat.settings;
        let has_reached = |rank| self.has_grand("kaisurge") && self.grand_rank() >= rank;
        match attack {
            Attack::None => Some((0, i32::MIN)),
            Attack::Surge => {
                let (cost, limit) = match self.surge(combat)? {
                    Surge::Kai => (1, 6),
                    Surge::Psi if self.is_psychic_archmaster() => (1, 4),
                    Surge::Psi => (2, 6),
                };
                Some((settings.surge_cost.unwrap_or(cost), limit))
            }
            // The books set a Kai-blast no floor, but its own cost must not kill.
            Attack::Blast => (has_reached(SUN_LORD) && !settings.no_kai_blast).then_some((4, 4)),
            Attack::Ray => {
                let has_ray = self.series() == Series::GrandMaster && has_reached(SUN_PRINCE);
                (has_ray && !settings.no_kai_ray && !combat.ray_spent).then_some((4, 10))
            }
        }
    }

    pub fn can_attack(self, combat: &Combat, attack: Attack) -> bool {
        self.attack_price(combat, attack)
            .is_some_and(|(_, limit)| self.hero().endurance > limit)
    }

    pub(crate) fn can_power_strike(self) -> bool {
        let record = self.record();
        self.series() == Series::NewOrder
            && self.has_grand("magi")
            && self.grand_rank() >= GRAND_THANE
            && self.hero().endurance > POWER_STRIKE_COST
            && !record.power_strike
            && record.combats_active()
            && record.combats.iter().all(|combat| combat.rounds.is_empty())
    }
}
