//! Powers, ranks, loyalty and what follows from them.

use lorestone_book::Id;

use super::Play;
use crate::rules::{Expression, Object};
use crate::system::{Bonus, Healing, Need, Standing, WeaponSkill};
use crate::{Training, lone_wolf};

impl<'a> Play<'a> {
    /// What the hero has learnt of the first group that this system teaches.
    pub fn training(self) -> &'a Training {
        let group = self.system().taught().next().map(|group| group.id);
        self.hero().training_in(group.unwrap_or_default())
    }

    /// Taught in this system, held, and not disabled.
    pub fn has_discipline(self, discipline: Id) -> bool {
        self.system()
            .taught()
            .any(|group| self.has_learnt(group.id, discipline))
    }

    fn has_learnt(self, group: Id, discipline: Id) -> bool {
        let training = self.hero().training_in(group);
        training.disciplines.contains(&discipline) && !training.disabled.contains(&discipline)
    }

    /// The position of the hero's title in the list of ranks.
    pub fn rank(self) -> Option<usize> {
        let lowest = self.system().taught().next()?.first_rank;
        self.training().disciplines.len().checked_sub(lowest)
    }

    fn standing(self, group: Id) -> Standing {
        self.system()
            .group(group)
            .map_or(Standing::Unknown, |group| group.standing)
    }

    fn is_loyal_to(self, group: Id) -> bool {
        self.state.options.loyalty && !self.hero().training_in(group).disciplines.is_empty()
    }

    /// Whether the hero counts as holding every power of an earlier series.
    pub fn has_mastered(self, group: Id) -> bool {
        match self.standing(group) {
            Standing::Loyalty => self.is_loyal_to(group),
            Standing::Granted => true,
            Standing::Taught | Standing::Unknown => false,
        }
    }

    /// Whether a power of `group` gives its benefits, by training or by loyalty.
    pub fn benefits_from(self, group: Id, power: Id) -> bool {
        match self.standing(group) {
            Standing::Taught => self.has_learnt(group, power),
            Standing::Loyalty => self.is_loyal_to(group),
            Standing::Granted | Standing::Unknown => false,
        }
    }

    /// Held in this series, or one of an earlier series that he has mastered.
    pub fn knows(self, discipline: Id) -> bool {
        let mut groups = self.system().powers.iter();
        self.has_discipline(discipline)
            || groups.any(|group| self.has_mastered(group.id) && group.power(discipline).is_some())
    }

    /// The number of powers that give their benefits in `group`.
    pub fn level_in(self, group: Id) -> usize {
        match self.system().group(group) {
            Some(known) if known.standing == Standing::Taught => {
                self.hero().training_in(group).disciplines.len()
            }
            Some(known) if known.standing == Standing::Loyalty && self.is_loyal_to(group) => {
                known.powers.len()
            }
            _ => 0,
        }
    }

    /// Those whose powers the hero has the benefit of.
    pub fn bonuses(self) -> impl Iterator<Item = &'a Bonus> {
        let is_earned = move |bonus: &&Bonus| {
            bonus
                .needs
                .iter()
                .all(|power| self.benefits_from(bonus.group, *power))
        };
        self.system().bonuses.iter().filter(is_earned)
    }

    pub fn has_bonus(self, id: Id) -> bool {
        let is_inherited = self
            .system()
            .bonus(id)
            .is_some_and(|bonus| self.has_mastered(bonus.group));
        is_inherited || self.bonuses().any(|bonus| bonus.id == id)
    }

    /// The first weapon skill that covers a weapon.
    pub fn skill_with(self, weapon: &Object) -> Option<&'a WeaponSkill> {
        self.system()
            .weapon_skills
            .iter()
            .find(|skill| self.covers(skill, weapon))
    }

    /// Whether a weapon skill that this system teaches covers a weapon.
    pub fn is_trained_with(self, weapon: &Object) -> bool {
        let mut skills = self.system().weapon_skills.iter();
        skills.any(|skill| {
            self.standing(skill.group) == Standing::Taught && self.covers(skill, weapon)
        })
    }

    fn covers(self, skill: &WeaponSkill, weapon: &Object) -> bool {
        self.benefits_from(skill.group, skill.power)
            && if skill.inherits_all && self.standing(skill.group) == Standing::Loyalty {
                weapon.is_among(self.system().weapon_types())
            } else {
                weapon.is_among(&self.hero().training_in(skill.group).weapons)
            }
    }

    pub(crate) fn is_armour_barred(self) -> bool {
        let record = self.record();
        record
            .combats
            .iter()
            .any(|combat| combat.settings.no_armour)
            && record.combats_active()
    }

    pub fn max_endurance(self) -> i32 {
        let hero = self.hero();
        if hero.base_endurance <= 0 {
            return 0;
        }
        let counts = !self.is_armour_barred();
        let worn = hero
            .gear
            .items()
            .skip(hero.gear.weapons.len())
            .filter(|_| counts);
        let armour = worn.map(|item| self.object(item.id).endurance);
        let bonuses = self.bonuses().map(|bonus| self.or_zero(&bonus.endurance));
        armour
            .chain(bonuses)
            .fold(hero.base_endurance, i32::saturating_add)
            .max(0)
    }

    /// The most that a gain can bring ENDURANCE to, which a potion can raise for a fight.
    pub fn endurance_ceiling(self) -> i32 {
        self.max_endurance()
            .saturating_mul(lone_wolf::endurance_factor(self))
    }

    pub(crate) fn can_heal(self) -> bool {
        let limit = self
            .system()
            .healing
            .as_ref()
            .and_then(|healing| healing.limit);
        self.knows_healing()
            && limit.is_none_or(|limit| self.hero().scores.get(Healing::TALLY) < limit)
    }

    pub fn knows_healing(self) -> bool {
        let healing = self.system().healing.as_ref();
        healing.is_some_and(|healing| self.value(&healing.when) != 0.0)
    }

    pub fn knows_hunting(self, need: &Need) -> bool {
        self.or_zero(&need.hunt) != 0
    }

    pub(crate) fn or_zero(self, expression: &Option<Expression>) -> i32 {
        expression
            .as_ref()
            .map_or(0, |expression| self.integer(expression))
    }
}
