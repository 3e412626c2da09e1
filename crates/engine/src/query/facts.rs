//! The facts and figures that rules ask about.

use lorestone_book::{Id, Lang};

use super::Play;
use crate::rules::{Condition, Expression, Keyword, Object, ObjectKind, Test};
use crate::{Combat, Loss};

impl Play<'_> {
    /// A test's answer as things stand, whatever was decided earlier.
    pub fn passes(self, test: &Test) -> bool {
        test.conditions
            .iter()
            .any(|condition| self.holds(condition))
            != test.negated
    }

    pub fn holds(self, condition: &Condition) -> bool {
        let (hero, record) = (self.hero(), self.record());
        let weapon = || self.weapon().map(|item| self.object(item.id));
        let any = |ids: &[Id], fact: &dyn Fn(Id) -> bool| ids.iter().any(|id| fact(*id));
        match condition {
            Condition::Expression(expression) => self.value(expression) != 0.0,
            Condition::HasDiscipline(ids) => any(ids, &|id| self.has_discipline(id)),
            Condition::KnowsDiscipline(ids) => any(ids, &|id| self.knows(id)),
            Condition::HasObject(ids) => any(ids, &|id| hero.gear.has(id)),
            Condition::HasTag(ids) => any(ids, &|id| hero.tags.contains(&id)),
            Condition::SectionVisited(ids) => any(ids, &|id| self.record_of(id).is_some()),
            Condition::CurrentWeapon(names) => {
                weapon().is_some_and(|weapon| weapon.is_among(names))
            }
            Condition::HasCurrentWeapon(wanted) => self.weapon().is_some() == *wanted,
            Condition::CurrentWeaponSpecial(wanted) => {
                weapon().is_some_and(|weapon| (weapon.kind == ObjectKind::Special) == *wanted)
            }
            Condition::CurrentWeaponMagical(wanted) => weapon().is_some_and(|weapon| {
                (weapon.combat_skill != 0 || weapon.endurance != 0) == *wanted
            }),
            Condition::WeaponMarked(wanted) => {
                self.weapon().is_some_and(|item| item.marked) == *wanted
            }
            Condition::HasWeaponType(names) => self
                .carried()
                .any(|(_, object)| object.is_weapon() && object.is_among(names)),
            Condition::CanShoot(wanted) => (self.shots() > 0) == *wanted,
            Condition::WeaponskillActive(wanted) => {
                weapon().is_some_and(|weapon| self.is_trained_with(weapon)) == *wanted
            }
            Condition::HasWeaponskillWith(ids) => {
                self.weapon_power()
                    .is_some_and(|power| self.has_discipline(power))
                    && any(ids, &|id| self.training().weapons.contains(&id))
            }
            Condition::HasBonus(id) => self.has_bonus(*id),
            Condition::Mastered(group) => self.has_mastered(*group),
            Condition::CombatsWon(wanted) => {
                record.combats.iter().all(|combat| combat.endurance <= 0) == *wanted
            }
            Condition::CombatsActive(wanted) => record.combats_active() == *wanted,
            Condition::ChoiceEnabled(to) => self
                .page()
                .choices
                .iter()
                .any(|choice| choice.to == *to && choice.open),
            Condition::GlobalRuleRegistered(id) => self.state.progress.global_rules.contains(id),
            Condition::ObjectOnSection(ids) => record
                .floor
                .iter()
                .any(|offer| ids.contains(&offer.item.id)),
            Condition::PickedSomethingOn(section) => self
                .record_of(*section)
                .is_some_and(|there| there.sold_something || there.taken().next().is_some()),
            Condition::SoldSomethingOn(section) => self
                .record_of(*section)
                .is_some_and(|there| there.sold_something),
            Condition::SectionContainsText(phrase) => self
                .adventure
                .outlines
                .get(&self.section())
                .is_some_and(|outline| outline.phrases.contains(phrase)),
            Condition::BookLanguage(lang) => self.adventure.edition == *lang,
        }
    }

    pub fn value(self, expression: &Expression) -> f64 {
        expression.value(&|keyword| self.figure(keyword))
    }

    pub fn integer(self, expression: &Expression) -> i32 {
        expression.integer(&|keyword| self.figure(keyword))
    }

    pub fn figure(self, keyword: Keyword) -> f64 {
        let (hero, record) = (self.hero(), self.record());
        let gear = &hero.gear;
        let first_combat = record.combats.first();
        let creation = self.state.progress.creation.as_ref();
        let whole = match keyword {
            Keyword::Money => return self.money(),
            Keyword::Armed | Keyword::Wields(_) => {
                let weapon = self
                    .next_combat()
                    .map_or(self.weapon(), |combat| self.weapon_in(combat));
                return self.figure_with(weapon, keyword);
            }
            Keyword::Random => self.state.progress.last_roll.unwrap_or(-1),
            Keyword::RandomOfTable(table) => record.roll(table).map_or(-1, |roll| roll.total()),
            Keyword::CombatRandom => first_combat
                .and_then(|combat| combat.rounds.last())
                .map_or(-1, |round| round.roll.into()),
            Keyword::CombatsDuration => record
                .combats
                .iter()
                .map(|combat| combat.rounds.len() as i32)
                .sum(),
            Keyword::CombatsEnduranceLost => {
                self.losses(|_, hero, _| hero.points(self.max_endurance()))
            }
            Keyword::CombatsEnemyLost => {
                self.losses(|combat, _, enemy| enemy.points(combat.starting_endurance))
            }
            Keyword::EnemyEndurance => first_combat.map_or(0, |combat| combat.endurance),
            Keyword::Endurance => hero.endurance,
            Keyword::MaxEndurance => self.max_endurance(),
            Keyword::OriginalCombatSkill => hero.combat_skill,
            Keyword::Score(id) => self.score(id),
            Keyword::BaseScore(id) => self.amount_of(id),
            Keyword::Rank => self.training().disciplines.len() as i32,
            Keyword::Level(group) => self.level_in(group) as i32,
            Keyword::Power { group, power } => self.benefits_from(group, power).into(),
            Keyword::ShotBonus => self.shot_bonus(),
            Keyword::ThrowBonus => self.or_zero(&self.system().combat.missile),
            Keyword::Ready(name) => self
                .missile()
                .is_some_and(|item| self.object(item.id).is_among(&[name]))
                .into(),
            Keyword::Shots => self.shots(),
            Keyword::MostShots => gear
                .items()
                .map(|item| self.shots_from(item.id))
                .max()
                .unwrap_or(0),
            Keyword::Count(counter) => gear.counts.get(counter),
            Keyword::Copies(id) => gear.items().filter(|item| item.id == id).count() as i32,
            Keyword::Coins(currency) => gear.purse.get(currency),
            Keyword::MoneyOnSection => {
                let piles = record
                    .floor
                    .iter()
                    .filter_map(|pile| Some(pile.amount / self.system().purse.per(pile.currency?)));
                piles.fold(0, i32::saturating_add)
            }
            Keyword::Load(container) => {
                self.load(container).saturating_add(Object::SLOT - 1) / Object::SLOT
            }
            Keyword::Carried(group) => self.count_in(group),
            Keyword::Lying(group) => record
                .floor
                .iter()
                .filter(|offer| self.would_be_in(group, offer.item.id))
                .count() as i32,
            Keyword::Book => self.adventure.number,
            Keyword::Spanish => (self.state.edition == Lang::Es).into(),
            Keyword::Veteran => creation.is_some_and(|creation| creation.veteran).into(),
            // These belong to a step of creation, which answers for its own group.
            Keyword::CarriedPowers | Keyword::CarriedWeapons => 0,
            Keyword::NumberPicker(index) => self.picker_value(index),
            Keyword::DisciplinePicker => {
                let picked = self
                    .training()
                    .disciplines
                    .iter()
                    .position(|id| Some(*id) == record.picked_discipline);
                picked.map_or(-1, |position| position as i32)
            }
        };
        whole.into()
    }

    fn losses(self, side: impl Fn(&Combat, Loss, Loss) -> i32) -> i32 {
        let combats = self.record().combats.iter();
        let rounds =
            combats.flat_map(|combat| combat.rounds.iter().map(move |round| (combat, round)));
        rounds.fold(0, |sum, (combat, round)| {
            sum.saturating_add(side(combat, round.hero_loss, round.enemy_loss))
        })
    }
}
