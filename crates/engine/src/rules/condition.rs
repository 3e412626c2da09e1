//! What a `test` rule can ask.

use lorestone_book::{Id, Lang};

use super::Expression;

#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    /// The test holds if any of these does.
    pub conditions: Vec<Condition>,
    pub negated: bool,
    pub timing: Timing,
}

/// How long a test's answer may still change during a visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timing {
    /// It only gates choices or combat, so it is asked again after every command.
    Live,
    /// It guards a handler with one-time effects: live until the player commits to an outcome.
    UntilCommitted,
    /// It guards a one-time effect, so its first answer stands.
    Settled,
}

/// A list matches on any member. A `bool` is the value that the fact must have.
#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    Expression(Expression),
    HasDiscipline(Vec<Id>),
    /// Unlike `HasDiscipline`, this counts every series and loyalty.
    KnowsDiscipline(Vec<Id>),
    HasObject(Vec<Id>),
    HasTag(Vec<Id>),
    SectionVisited(Vec<Id>),
    CurrentWeapon(Vec<Id>),
    HasCurrentWeapon(bool),
    CurrentWeaponSpecial(bool),
    CurrentWeaponMagical(bool),
    WeaponMarked(bool),
    HasWeaponType(Vec<Id>),
    CanShoot(bool),
    WeaponskillActive(bool),
    HasWeaponskillWith(Vec<Id>),
    HasBonus(Id),
    /// An earlier group, all of whose powers the hero counts as holding.
    Mastered(Id),
    CombatsWon(bool),
    CombatsActive(bool),
    ChoiceEnabled(Id),
    GlobalRuleRegistered(Id),
    ObjectOnSection(Vec<Id>),
    PickedSomethingOn(Id),
    SoldSomethingOn(Id),
    SectionContainsText(String),
    BookLanguage(Lang),
}
