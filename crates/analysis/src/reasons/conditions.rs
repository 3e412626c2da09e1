//! What it would take for a test to hold, or to fail.

use lorestone_book::Id;
use lorestone_engine::rules::{Condition, Rule, Test};

use super::ways::{Need, Ways};
use super::{Explainer, Fact, Goods, Outcome, Prerequisite, Subject};

impl Explainer<'_> {
    pub(super) fn test(self, rule: &Rule, test: &Test, wanted: bool) -> Ways {
        let decisions = &self.play.state.visit.decisions;
        let decision = decisions.iter().find(|decision| decision.test == rule.key);
        let now = self.play.passes(test);
        let answer = decision.map_or(now, |decision| decision.holds);
        let is_stale = answer != now;
        if answer == wanted && (is_stale || self.supposed.is_empty()) {
            return Ways::settled(true);
        }
        let explainer = Self { is_stale, ..self };
        let wanted = wanted != test.negated;
        let conditions = test.conditions.iter();
        Ways::of_any(
            wanted,
            conditions.map(|condition| explainer.condition(condition, wanted)),
        )
    }

    pub(super) fn fact(self, is_so: bool, subject: Subject, holds: bool) -> Ways {
        let fact = Fact { subject, holds };
        if self.is_stale {
            Ways::unless(false, Need::EarlierFact(fact))
        } else {
            let supposed = self
                .supposed
                .iter()
                .find_map(|supposed| supposed.decides(fact));
            Ways::unless(supposed.unwrap_or(is_so), Need::Fact(fact))
        }
    }

    fn condition(self, condition: &Condition, wanted: bool) -> Ways {
        let play = self.play;
        let is_so = play.holds(condition) == wanted;
        let fact = |subject, value: bool| self.fact(is_so, subject, value == wanted);
        let each = |ids: &[Id], alone: fn(Vec<Id>) -> Condition, subject: fn(Id) -> Subject| {
            let one = |id: &Id| {
                self.fact(
                    play.holds(&alone(vec![*id])) == wanted,
                    subject(*id),
                    wanted,
                )
            };
            Ways::of_any(wanted, ids.iter().map(one))
        };
        match condition {
            Condition::Expression(expression) => self.expression(expression, wanted),
            Condition::HasDiscipline(ids) => {
                each(ids, Condition::HasDiscipline, Subject::Discipline)
            }
            Condition::KnowsDiscipline(ids) => {
                each(ids, Condition::KnowsDiscipline, Subject::Discipline)
            }
            Condition::HasObject(ids) => each(ids, Condition::HasObject, Subject::Object),
            Condition::HasWeaponType(ids) => each(ids, Condition::HasWeaponType, Subject::Object),
            Condition::CurrentWeapon(ids) => each(ids, Condition::CurrentWeapon, Subject::Wielding),
            Condition::HasWeaponskillWith(ids) => each(ids, Condition::HasWeaponskillWith, |id| {
                Subject::Skill(Some(id))
            }),
            Condition::HasTag(_) | Condition::Mastered(_) => fact(Subject::Past, true),
            Condition::PickedSomethingOn(section) | Condition::SoldSomethingOn(section)
                if *section == play.section() =>
            {
                let need = if wanted {
                    Need::First(Prerequisite::Trade)
                } else {
                    Need::Undo(Outcome::Traded)
                };
                Ways::unless(is_so, need)
            }
            Condition::SectionVisited(_)
            | Condition::GlobalRuleRegistered(_)
            | Condition::PickedSomethingOn(_)
            | Condition::SoldSomethingOn(_) => fact(Subject::Route, true),
            Condition::HasCurrentWeapon(value) => fact(Subject::Armed, *value),
            Condition::CurrentWeaponSpecial(value)
            | Condition::CurrentWeaponMagical(value)
            | Condition::WeaponMarked(value) => fact(Subject::SpecialWeapon, *value),
            Condition::CanShoot(value) => fact(Subject::Shot, *value),
            Condition::WeaponskillActive(value) => fact(Subject::Skill(None), *value),
            Condition::HasBonus(id) => fact(Subject::Bonus(*id), true),
            Condition::CombatsWon(value) if *value == wanted => {
                self.fight(is_so, Prerequisite::WinFight)
            }
            Condition::CombatsActive(value) if *value != wanted => {
                self.fight(is_so, Prerequisite::WinFight)
            }
            Condition::CombatsWon(_) | Condition::CombatsActive(_) => {
                self.fight(is_so, Prerequisite::FightOn)
            }
            Condition::ChoiceEnabled(to) if !self.is_nested => {
                self.nested().to_set_choice(*to, wanted)
            }
            Condition::ChoiceEnabled(_) => Ways::unless(is_so, Need::Undo(Outcome::OtherChoice)),
            Condition::ObjectOnSection(ids) => {
                Ways::of_any(wanted, ids.iter().map(|id| self.lying_here(*id, wanted)))
            }
            Condition::SectionContainsText(_) | Condition::BookLanguage(_) => Ways::settled(is_so),
        }
    }

    fn lying_here(self, object: Id, wanted: bool) -> Ways {
        let is_so = self.play.holds(&Condition::ObjectOnSection(vec![object])) == wanted;
        let need = match wanted {
            false => Need::First(Prerequisite::Take(object)),
            true if self.play.hero().gear.has(object) => {
                Need::First(Prerequisite::Leave(vec![(Goods::Object(object), 1)]))
            }
            true => Need::Fact(Fact {
                subject: Subject::Object(object),
                holds: true,
            }),
        };
        Ways::unless(is_so, need)
    }
}
