//! The attributes of `test`.

use lorestone_book::Lang;

use super::Element;
use crate::rules::{Circle, Condition, Test, Timing};

pub fn test(element: &mut Element<'_>) -> Test {
    let circles = Circle::ALL.map(|circle| (circle.id(), circle));
    let languages = Lang::ALL.map(|lang| (lang.code(), lang));
    let conditions: Vec<Condition> = [
        element.ids("hasDiscipline").map(Condition::HasDiscipline),
        element
            .ids("knowsDiscipline")
            .map(Condition::KnowsDiscipline),
        element.ids("hasObject").map(Condition::HasObject),
        element.expression("expression").map(Condition::Expression),
        element.ids("hasTag").map(Condition::HasTag),
        element.ids("sectionVisited").map(Condition::SectionVisited),
        element.ids("currentWeapon").map(Condition::CurrentWeapon),
        element
            .boolean("hasCurrentWeapon")
            .map(Condition::HasCurrentWeapon),
        element
            .boolean("currentWeaponSpecial")
            .map(Condition::CurrentWeaponSpecial),
        element
            .boolean("currentWeaponMagical")
            .map(Condition::CurrentWeaponMagical),
        element
            .boolean("hasDessiStone")
            .map(Condition::HasDessiStone),
        element.ids("hasWeaponType").map(Condition::HasWeaponType),
        element.boolean("canUseBow").map(Condition::CanUseBow),
        element
            .boolean("weaponskillActive")
            .map(Condition::WeaponskillActive),
        element
            .ids("hasWeaponskillWith")
            .map(Condition::HasWeaponskillWith),
        element
            .one_of("hasCircle", &circles)
            .map(Condition::HasCircle),
        element
            .one_of("completedSeries", super::SERIES)
            .map(Condition::CompletedSeries),
        element.boolean("combatsWon").map(Condition::CombatsWon),
        element
            .boolean("combatsActive")
            .map(Condition::CombatsActive),
        element.id("isChoiceEnabled").map(Condition::ChoiceEnabled),
        element
            .id("isGlobalRuleRegistered")
            .map(Condition::GlobalRuleRegistered),
        element
            .ids("objectOnSection")
            .map(Condition::ObjectOnSection),
        element
            .id("pickedSomethingOnSection")
            .map(Condition::PickedSomethingOn),
        element
            .id("soldSomethingOnSection")
            .map(Condition::SoldSomethingOn),
        element
            .string("sectionContainsText")
            .map(|text| Condition::SectionContainsText(text.into())),
        element
            .one_of("bookLanguage", &languages)
            .map(Condition::BookLanguage),
    ]
    .into_iter()
    .flatten()
    .collect();
    Test {
        conditions,
        negated: element.flag("not"),
        timing: if element.flag("once") {
            Timing::Settled
        } else {
            Timing::Live
        },
    }
}
