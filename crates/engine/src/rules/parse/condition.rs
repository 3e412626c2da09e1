//! The attributes of `test`.

use lorestone_book::Lang;

use super::Element;
use crate::lone_wolf;
use crate::rules::{Condition, Test, Timing};

pub fn test(element: &mut Element<'_>) -> Test {
    let hooked = element
        .vocabulary()
        .has_hooks
        .then(|| lone_wolf::conditions(element));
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
        element.ids("hasPower").map(Condition::HasDiscipline),
        element.ids("hasWeaponType").map(Condition::HasWeaponType),
        element.boolean("canUseBow").map(Condition::CanShoot),
        element.boolean("canShoot").map(Condition::CanShoot),
        element
            .boolean("weaponskillActive")
            .map(Condition::WeaponskillActive),
        element
            .ids("hasWeaponskillWith")
            .map(Condition::HasWeaponskillWith),
        element
            .declared("hasBonus", |words| &words.bonuses)
            .map(Condition::HasBonus),
        element
            .declared("completedSeries", |words| &words.groups)
            .map(Condition::Mastered),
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
    .chain(hooked.into_iter().flatten())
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
