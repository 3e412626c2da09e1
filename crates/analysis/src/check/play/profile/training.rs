//! What rules ask that is no feature of a search, which takes the hero's training as given.

use lorestone_book::Id;
use lorestone_engine::rules::{Condition, Keyword};
use lorestone_engine::system::{Container, Standing};

use super::super::hero_builder::fillers;
use super::{Profile, Trait, example_of};

impl Profile<'_> {
    pub(super) fn vary_for_condition(&mut self, condition: &Condition) {
        match condition {
            Condition::HasDiscipline(ids) => self.vary_powers(ids),
            Condition::KnowsDiscipline(ids) => {
                self.vary_powers(ids);
                self.vary(Trait::Loyalty, &[]);
            }
            Condition::HasBonus(id) => {
                if let Some(bonus) = self.system().bonus(*id) {
                    self.vary_group(bonus.group, &bonus.needs);
                }
            }
            Condition::Mastered(_) => self.vary(Trait::Loyalty, &[]),
            Condition::CurrentWeapon(ids) => {
                for name in ids {
                    self.vary(Trait::Object(example_of(self.limits.adventure, *name)), &[]);
                }
            }
            Condition::WeaponskillActive(_) => {
                let usual = fillers(self.limits.adventure, Container::WEAPONS);
                self.vary_skill(usual.into_iter().take(1));
            }
            Condition::HasWeaponskillWith(ids) => self.vary_skill(ids.iter().copied()),
            _ => {}
        }
    }

    pub(super) fn vary_for_keyword(&mut self, keyword: Keyword) {
        let system = self.system();
        match keyword {
            Keyword::Rank => {
                if let Some(group) = system.taught().next() {
                    self.vary_for_keyword(Keyword::Level(group.id));
                }
            }
            Keyword::Level(group) if system.taught().any(|taught| taught.id == group) => {
                self.vary(Trait::Level(group), &self.numbers.clone())
            }
            Keyword::Level(_) => self.vary(Trait::Loyalty, &[]),
            Keyword::Power { group, power } => self.vary_group(group, &[power]),
            Keyword::ShotBonus | Keyword::ThrowBonus => {
                self.vary_skill(
                    system
                        .combat
                        .missiles
                        .iter()
                        .map(|missile| missile.weapon_type),
                );
                self.vary_for_keyword(Keyword::Rank);
            }
            // A visit is played for every ENDURANCE up to the hero's most.
            Keyword::Endurance => {
                let [_, most] = self.limits.bounds(Trait::BaseEndurance);
                let above = self
                    .numbers
                    .iter()
                    .filter(|it| **it < most)
                    .map(|it| it + 1);
                let top = above.fold(self.limits.play().hero().endurance, i32::max);
                self.ranges.entry(Trait::BaseEndurance).or_insert(vec![top]);
            }
            _ => {}
        }
    }

    fn vary_powers(&mut self, powers: &[Id]) {
        for id in powers {
            if self.system().group_teaching(*id).is_some() {
                self.vary(Trait::Discipline(*id), &[]);
            }
        }
    }

    /// Some powers of a group, which a hero has by learning them or by loyalty.
    fn vary_group(&mut self, group: Id, powers: &[Id]) {
        match self.system().group(group).map(|group| group.standing) {
            Some(Standing::Taught) => self.vary_powers(powers),
            _ => self.vary(Trait::Loyalty, &[]),
        }
    }

    fn vary_skill(&mut self, weapons: impl Iterator<Item = Id>) {
        if let Some(power) = self.limits.play().weapon_power() {
            self.vary_powers(&[power]);
            weapons.for_each(|id| self.vary(Trait::SkilledWith(id), &[]));
        }
    }
}
