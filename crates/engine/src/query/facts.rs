//! The facts and figures that rules ask about.

use lorestone_book::Id;

use super::Play;
use crate::rules::{Condition, Expression, Keyword, Object, ObjectKind, Test};
use crate::{Combat, Item, Loss, ids};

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
            Condition::HasDessiStone(wanted) => {
                self.weapon().is_some_and(|item| item.dessi_stone) == *wanted
            }
            Condition::HasWeaponType(names) => self
                .carried()
                .any(|(_, object)| object.is_weapon() && object.is_among(names)),
            Condition::CanUseBow(wanted) => {
                (hero.gear.arrows > 0 && self.bow().is_some()) == *wanted
            }
            Condition::WeaponskillActive(wanted) => {
                weapon().is_some_and(|weapon| self.is_skilled_with(self.series(), weapon))
                    == *wanted
            }
            Condition::HasWeaponskillWith(ids) => {
                self.has_discipline(self.series().weapon_discipline())
                    && any(ids, &|id| self.training().weapons.contains(&id))
            }
            Condition::HasCircle(circle) => self.has_circle(*circle),
            Condition::CompletedSeries(series) => self.has_mastered(*series),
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
        let carried = |fits: fn(&Object) -> bool| {
            self.carried().filter(|(_, object)| fits(object)).count() as i32
        };
        let lying = |fits: &dyn Fn(&Item, &Object) -> bool| {
            record
                .floor
                .iter()
                .filter(|offer| fits(&offer.item, self.object(offer.item.id)))
                .count() as i32
        };
        let whole = match keyword {
            Keyword::Money => return gear.purse.worth_in_crowns(),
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
            Keyword::KaiLevel => self.training().disciplines.len() as i32,
            Keyword::BowBonus => self.bow_bonus(),
            Keyword::ThrowBonus => self.missile_bonus(),
            Keyword::Arrows => gear.arrows,
            Keyword::Meals => gear.meals,
            Keyword::Coins(currency) => gear.purse.coins(currency),
            Keyword::MoneyOnSection => {
                let piles = record
                    .floor
                    .iter()
                    .filter(|offer| offer.item.id == ids::MONEY);
                piles.fold(0_i32, |sum, pile| {
                    sum.saturating_add(pile.amount / pile.currency.per_crown())
                })
            }
            Keyword::BackpackSlotsUsed => {
                self.backpack_load().saturating_add(Object::SLOT - 1) / Object::SLOT
            }
            Keyword::BackpackItems => gear.meals.saturating_add(gear.backpack.len() as i32),
            Keyword::BackpackItemsOnSection => lying(&|item, object| {
                object.kind == ObjectKind::Backpack && !matches!(item.id, ids::MONEY | ids::ARROW)
            }),
            Keyword::MealsOnSection => lying(&|item, _| item.id == ids::MEAL),
            Keyword::Weapons => gear.weapons.len() as i32,
            Keyword::WeaponsOnSection => lying(&|_, object| object.kind == ObjectKind::Weapon),
            Keyword::WeaponLike => carried(Object::is_weapon),
            Keyword::WeaponLikeOnSection => lying(&|_, object| object.is_weapon()),
            Keyword::Bows => carried(Object::is_bow),
            Keyword::BowsOnSection => lying(&|_, object| object.is_bow()),
            Keyword::SpecialItems => gear.special.len() as i32,
            Keyword::SpecialItemsOnSection => {
                lying(&|_, object| object.kind == ObjectKind::Special)
            }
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
