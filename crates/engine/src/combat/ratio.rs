//! The Combat Ratio, term by term.

use lorestone_book::Id;

use super::{Combat, EnemyName, Settings};
use crate::rules::{Keyword, Object};
use crate::{Item, Play, lone_wolf};

/// One line of a COMBAT SKILL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Base,
    Power {
        group: Id,
        power: Id,
    },
    Unarmed,
    /// Skill with anything that is shot or thrown.
    Missile,
    /// The weapon in use, or something carried.
    Object(Id),
    Potion(Id),
    /// One of the system's.
    Bonus(Id),
    /// What the section's text adds or takes.
    Circumstances,
    /// By the key of its message in translations/.
    Named(&'static str),
}

impl<'a> Play<'a> {
    pub fn combat_ratio(self, combat: &Combat) -> i32 {
        let worked_out = || {
            self.combat_skill_in(combat)
                .saturating_sub(self.enemy_skill_in(combat))
        };
        combat.settings.fixed_ratio.unwrap_or_else(worked_out)
    }

    pub fn combat_skill_in(self, combat: &Combat) -> i32 {
        let mut sum = 0_i32;
        self.hero_terms(combat, &mut |_, amount| sum = sum.saturating_add(amount));
        sum
    }

    /// The hero's total against an ordinary enemy, as the Action Chart shows it.
    pub fn usual_combat_skill(self) -> i32 {
        self.combat_skill_in(&self.plain_fight())
    }

    pub fn enemy_skill_in(self, combat: &Combat) -> i32 {
        let mut sum = 0_i32;
        self.enemy_terms(combat, &mut |_, amount| sum = sum.saturating_add(amount));
        sum
    }

    /// A fight of which the text says nothing, for showing the hero's usual COMBAT SKILL.
    pub fn plain_fight(self) -> Combat {
        let nobody = EnemyName::Printed {
            section: self.section(),
            index: 0,
        };
        Combat::new(nobody, 0, 1, self.hero().endurance)
    }

    /// The terms of the hero's COMBAT SKILL in the next round. None is 0.
    pub fn hero_terms(self, combat: &Combat, term: &mut dyn FnMut(Term, i32)) {
        let (settings, weapon) = (&combat.settings, self.weapon_in(combat));
        let mut add = |name, amount| {
            if amount != 0 {
                term(name, amount)
            }
        };
        add(Term::Base, self.hero().combat_skill);
        if !settings.mental_only && !settings.no_object_bonuses {
            self.weapon_terms(weapon, settings.missile, &mut add);
        }
        self.worn_in(settings)
            .for_each(|object| add(Term::Object(object.id), object.combat_skill));
        if self.system().has_hooks() {
            lone_wolf::hero_terms(self, combat, &mut add);
        }
        let figure = |keyword| self.figure_with(weapon, keyword);
        for bonus in self
            .bonuses()
            .filter(|bonus| bonus.mental || !settings.mental_only)
        {
            add(
                Term::Bonus(bonus.id),
                bonus
                    .combat_skill
                    .as_ref()
                    .map_or(0, |amount| amount.integer(&figure)),
            );
        }
        if !settings.mental_only {
            self.record()
                .boosts
                .iter()
                .for_each(|boost| add(Term::Potion(boost.object), boost.combat_skill));
        }
        add(Term::Circumstances, settings.modifier);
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
        let weapon = if settings.missile {
            self.missile()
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

    /// A figure, for a hero who strikes with `weapon`.
    pub(crate) fn figure_with(self, weapon: Option<&Item>, keyword: Keyword) -> f64 {
        match keyword {
            Keyword::Armed => weapon.is_some().into(),
            Keyword::Wields(name) => weapon
                .is_some_and(|item| self.object(item.id).is_among(&[name]))
                .into(),
            _ => self.figure(keyword),
        }
    }

    /// The carried objects, other than weapons, whose bonuses count.
    fn worn_in(self, settings: &Settings) -> impl Iterator<Item = &'a Object> {
        let count = !(settings.mental_only || settings.no_object_bonuses || settings.missile);
        let objects = self.carried().map(|(_, object)| object);
        objects.filter(move |object| {
            count && !object.is_weapon() && !object.is_barred_by(&settings.disabled_objects)
        })
    }

    /// What skill and the weapon itself add to the roll for a shot.
    pub fn shot_bonus(self) -> i32 {
        let mut bonus = 0_i32;
        self.weapon_terms(self.missile(), true, &mut |_, amount| {
            bonus = bonus.saturating_add(amount)
        });
        bonus
    }

    fn weapon_terms(self, weapon: Option<&Item>, is_shot: bool, add: &mut impl FnMut(Term, i32)) {
        let rules = &self.system().combat;
        let skill = weapon.and_then(|item| self.skill_with(self.object(item.id)));
        match skill {
            Some(skill) => {
                let amount = self.integer(if is_shot { &skill.shot } else { &skill.bonus });
                add(
                    Term::Power {
                        group: skill.group,
                        power: skill.power,
                    },
                    amount,
                );
            }
            None if is_shot => add(Term::Missile, self.or_zero(&rules.missile)),
            None => {}
        }
        match weapon {
            Some(item) => add(
                Term::Object(item.id),
                self.object(item.id)
                    .combat_skill
                    .saturating_add(item.damage),
            ),
            // Skill with bare hands is of no use at a distance.
            None if is_shot => add(Term::Unarmed, self.or_zero(&rules.unarmed).min(0)),
            None => add(Term::Unarmed, self.or_zero(&rules.unarmed)),
        }
    }
}
