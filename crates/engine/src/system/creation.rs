//! The steps that make a hero, or ready one for the next book.

use lorestone_book::Id;

use crate::rules::Expression;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Creation {
    pub rolls: Vec<ScoreRoll>,
    pub name: Option<HeroName>,
    pub powers: Vec<PowerPick>,
    pub weapons: Option<WeaponPick>,
    pub spread: Option<Spread>,
    /// The objects that every new hero is given.
    pub outfit: Vec<Id>,
}

/// The first value of some scores or counters.
#[derive(Clone, Debug, PartialEq)]
pub struct ScoreRoll {
    pub scores: Vec<Id>,
    /// A digit is drawn if it reads `[RANDOM]`.
    pub value: Expression,
    pub rerolls_zero: Option<Expression>,
    /// Whether a hero from an earlier book gives up what he had, and rolls again.
    pub anew: Option<Expression>,
}

/// The two halves of a name, by roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeroName {
    pub starts: Vec<String>,
    pub ends: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PowerPick {
    pub group: Id,
    /// How many the hero begins the book with.
    pub count: Expression,
    /// Only in a book whose rules ask for it.
    pub on_request: bool,
}

/// The weapons that a group's weapon skill covers.
#[derive(Clone, Debug, PartialEq)]
pub struct WeaponPick {
    pub group: Id,
    pub count: Expression,
    /// The weapon for each digit, where chance picks it, once.
    pub by_roll: Vec<Id>,
}

/// Points that the player shares out.
#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    pub scores: Vec<Id>,
    pub points: Expression,
}

/// What can pass from one book to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// With the hero's name.
    Scores,
    Powers,
    Gear,
    Money,
    Tags,
    Store,
}

impl Part {
    pub const ALL: [(&str, Self); 6] = [
        ("scores", Self::Scores),
        ("powers", Self::Powers),
        ("gear", Self::Gear),
        ("money", Self::Money),
        ("tags", Self::Tags),
        ("store", Self::Store),
    ];
}
