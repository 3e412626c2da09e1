//! From what a rule asks to the traits that heroes are varied in.

use lorestone_book::Id;
use lorestone_engine::rules::{Belongings, Condition, CostRule, Expression, Keyword, Operator};
use lorestone_engine::system::{Container, Standing};

use super::super::hero_builder::fillers;
use super::{Profile, Trait};

const WEAPONS: Trait = Trait::Contents(Container::WEAPONS);

impl Profile<'_> {
    /// Tries a trait at its extremes, and on either side of each threshold.
    pub(super) fn vary(&mut self, of: Trait, thresholds: &[i32]) {
        let [least, most] = self.limits.bounds(of);
        // Healing may add a point on the way in.
        let below = if of == Trait::Endurance { 2 } else { 1 };
        let near = thresholds
            .iter()
            .flat_map(|threshold| threshold.saturating_sub(below)..=threshold.saturating_add(1));
        let values = self.ranges.entry(of).or_default();
        values.extend(near.filter(|value| (least..=most).contains(value)));
        values.extend(self.limits.extremes(of));
        values.sort_unstable();
        values.dedup();
        self.reads_gear |= of.is_gear() || of == Trait::WieldsSpecialItem;
    }

    pub(super) fn vary_objects(&mut self, objects: &[Id]) {
        for object in objects {
            self.vary(Trait::of_object(*object, self.system()), &[0]);
            if self.limits.play().pickable_objects().contains(object) {
                self.vary(Trait::PickedObject, &[]);
            }
        }
    }

    fn vary_powers(&mut self, powers: &[Id]) {
        let system = self.system();
        for id in powers
            .iter()
            .filter(|id| system.group_teaching(**id).is_some())
        {
            self.vary(Trait::Discipline(*id), &[]);
        }
    }

    /// Some powers of a group, which a hero has by learning them or by loyalty.
    fn vary_group(&mut self, group: Id, powers: &[Id]) {
        match self.system().group(group).map(|group| group.standing) {
            Some(Standing::Taught) => self.vary_powers(powers),
            _ => self.vary(Trait::Loyalty, &[]),
        }
    }

    fn vary_rank(&mut self, thresholds: &[i32]) {
        if let Some(group) = self.system().taught().next() {
            self.vary(Trait::Level(group.id), thresholds);
        }
    }

    fn vary_skill(&mut self, weapons: &[Id]) {
        if let Some(power) = self.limits.play().weapon_power() {
            self.vary_powers(&[power]);
            weapons
                .iter()
                .for_each(|id| self.vary(Trait::SkilledWith(*id), &[]));
        }
    }

    /// Each of `names` is an object, or a type of which the first weapon is tried.
    fn vary_weapons(&mut self, names: &[Id]) {
        let objects = &self.adventure().objects;
        let weapon = |name: &Id| {
            let of_type = || {
                objects
                    .by_id
                    .values()
                    .find(|object| object.is_among(&[*name]))
            };
            objects
                .find(*name)
                .or_else(of_type)
                .map_or(*name, |object| object.id)
        };
        self.vary_objects(&names.iter().map(weapon).collect::<Vec<Id>>());
    }

    fn missile_types(&self) -> Vec<Id> {
        let missiles = self.system().combat.missiles.iter();
        missiles.map(|missile| missile.weapon_type).collect()
    }

    fn vary_shots(&mut self, shots: &[i32]) {
        self.vary_weapons(&self.missile_types());
        for missile in &self.system().combat.missiles {
            let rounds = shots
                .iter()
                .map(|shots| shots.saturating_mul(missile.rounds_a_shot));
            self.vary(
                Trait::Counter(missile.ammunition),
                &rounds.collect::<Vec<i32>>(),
            );
        }
    }

    pub(super) fn vary_belongings(&mut self, group: Belongings, thresholds: &[i32]) {
        match group {
            Belongings::Container(Container::WEAPONS) | Belongings::HandWeapons => {
                self.vary(WEAPONS, &[1])
            }
            // Some heroes have one or two that they cannot part with.
            Belongings::Container(Container::SPECIAL) => self.vary(
                Trait::Contents(Container::SPECIAL),
                &[thresholds, &[2]].concat(),
            ),
            Belongings::Container(id) => self.vary(Trait::Contents(id), thresholds),
            Belongings::WeaponLike | Belongings::CurrentWeapon => {
                self.vary(WEAPONS, &[1]);
                self.vary(Trait::WieldsSpecialItem, &[]);
            }
            Belongings::Missiles | Belongings::CurrentMissile => {
                self.vary_weapons(&self.missile_types())
            }
            Belongings::Set(set) => self.vary_objects(self.system().set(set)),
            Belongings::Counter(id) => self.vary(Trait::Counter(id), thresholds),
            Belongings::Everything | Belongings::Objects => {
                for container in &self.system().containers {
                    self.vary(Trait::Contents(container.id), &[]);
                }
            }
        }
    }

    pub(super) fn vary_for_cost(&mut self, cost: &CostRule) {
        let system = self.system();
        self.vary(Trait::of_amount(cost.score, system), &cost.amount.numbers());
        if let Some(stand_in) = system.score(cost.score).and_then(|score| score.stand_in) {
            self.vary(Trait::of_amount(stand_in, system), &[0]);
        }
    }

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
            Condition::HasObject(ids) => self.vary_objects(ids),
            Condition::CurrentWeapon(ids) | Condition::HasWeaponType(ids) => {
                self.vary_weapons(ids);
                self.vary(WEAPONS, &[]);
            }
            Condition::HasCurrentWeapon(_)
            | Condition::CurrentWeaponSpecial(_)
            | Condition::CurrentWeaponMagical(_) => {
                self.vary(WEAPONS, &[]);
                self.vary(Trait::WieldsSpecialItem, &[]);
            }
            Condition::CanShoot(_) => self.vary_shots(&[1]),
            Condition::WeaponskillActive(_) => {
                let usual = fillers(self.adventure(), Container::WEAPONS)
                    .first()
                    .copied();
                self.vary_skill(usual.as_slice());
            }
            Condition::HasWeaponskillWith(ids) => self.vary_skill(ids),
            Condition::HasTag(ids) => ids.iter().for_each(|id| self.vary(Trait::Tag(*id), &[])),
            Condition::SectionVisited(ids) => {
                let here = self.section;
                ids.iter()
                    .filter(|id| **id != here)
                    .for_each(|id| self.vary(Trait::Visited(*id), &[]));
            }
            Condition::PickedSomethingOn(id) | Condition::SoldSomethingOn(id)
                if *id != self.section =>
            {
                self.vary(Trait::Traded(*id), &[])
            }
            Condition::PickedSomethingOn(_)
            | Condition::SoldSomethingOn(_)
            | Condition::ObjectOnSection(_) => self.reads_gear = true,
            Condition::GlobalRuleRegistered(id) => self.vary(Trait::Global(*id), &[]),
            Condition::CombatsWon(_) | Condition::CombatsActive(_) => self.reads_fight = true,
            Condition::Expression(_)
            | Condition::WeaponMarked(_)
            | Condition::ChoiceEnabled(_)
            | Condition::SectionContainsText(_)
            | Condition::BookLanguage(_) => {}
        }
    }

    /// The numbers in each comparison are thresholds for the keywords in it.
    pub(super) fn vary_for_expression(&mut self, expression: &Expression) {
        if let Expression::Binary(Operator::And | Operator::Or, sides) = expression {
            return sides.iter().for_each(|side| self.vary_for_expression(side));
        }
        let numbers = expression.numbers();
        self.numbers.extend(&numbers);
        for keyword in expression.keywords() {
            self.vary_for_keyword(keyword, &numbers);
        }
    }

    fn vary_for_keyword(&mut self, keyword: Keyword, numbers: &[i32]) {
        let system = self.system();
        match keyword {
            Keyword::Random => {
                let outline = self.adventure().outlines.get(&self.section);
                if !outline.is_some_and(|outline| outline.has_roll) && !self.rolls_silently {
                    self.vary(Trait::LastRoll, numbers);
                }
            }
            Keyword::CombatsDuration => self.count_rounds(numbers),
            Keyword::CombatRandom
            | Keyword::CombatsEnduranceLost
            | Keyword::CombatsEnemyLost
            | Keyword::EnemyEndurance => self.reads_fight = true,
            Keyword::Endurance | Keyword::MaxEndurance => self.vary(Trait::Endurance, numbers),
            Keyword::OriginalCombatSkill => self.vary(Trait::CombatSkill, numbers),
            Keyword::BaseScore(id) => self.vary(Trait::of_amount(id, system), numbers),
            Keyword::Score(id) => self.vary_worked_out(id, numbers),
            Keyword::Rank => self.vary_rank(numbers),
            Keyword::Level(group) if system.taught().any(|taught| taught.id == group) => {
                self.vary(Trait::Level(group), numbers)
            }
            Keyword::Level(_) => self.vary(Trait::Loyalty, &[]),
            Keyword::Power { group, power } => self.vary_group(group, &[power]),
            Keyword::ShotBonus | Keyword::ThrowBonus => {
                let types = self.missile_types();
                self.vary_weapons(&types);
                self.vary_skill(&types);
                self.vary_rank(&[]);
            }
            Keyword::Shots | Keyword::MostShots => self.vary_shots(&[numbers, &[1]].concat()),
            Keyword::Armed => self.vary(WEAPONS, &[]),
            Keyword::Wields(id) | Keyword::Ready(id) => self.vary_weapons(&[id]),
            Keyword::Copies(id) => self.vary_objects(&[id]),
            Keyword::Count(id) => self.vary(Trait::Counter(id), numbers),
            Keyword::Money | Keyword::MoneyOnSection => {
                self.vary(Trait::Coins(system.purse.main()), numbers)
            }
            Keyword::Coins(currency) => self.vary(Trait::Coins(currency), numbers),
            Keyword::Load(container) => self.vary(Trait::Contents(container), numbers),
            Keyword::Carried(group) | Keyword::Lying(group) => self.vary_belongings(group, numbers),
            Keyword::RandomOfTable(_)
            | Keyword::NumberPicker(_)
            | Keyword::DisciplinePicker
            | Keyword::Book
            | Keyword::Spanish
            | Keyword::Veteran
            | Keyword::CarriedPowers
            | Keyword::CarriedWeapons => {}
        }
    }

    /// A score with a value or a modifier. Those read only what is written down, so this ends.
    fn vary_worked_out(&mut self, id: Id, numbers: &[i32]) {
        let Some(score) = self.system().score(id) else {
            return;
        };
        if score.value.is_none() {
            self.vary(Trait::Score(id), numbers);
        }
        for part in score.value.iter().chain(&score.modifier) {
            let numbers = [numbers, &part.numbers()].concat();
            for keyword in part.keywords() {
                self.vary_for_keyword(keyword, &numbers);
            }
        }
    }
}
