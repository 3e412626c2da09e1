//! Disciplines, spells and skills, and the standing benefits that come of them.

use lorestone_book::Id;

use crate::rules::{Expression, RuleText};

#[derive(Clone, Debug, PartialEq)]
pub struct PowerGroup {
    pub id: Id,
    pub name: RuleText,
    pub standing: Standing,
    pub powers: Vec<Power>,
    pub ranks: Vec<RuleText>,
    /// How many powers the first rank has.
    pub first_rank: usize,
}

/// What a group of powers is to this system's hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Taught,
    /// An earlier series': whoever learnt any of it has the benefits of all, if he plays with loyalty.
    Loyalty,
    /// Every hero is said to know it, and has no benefit by that.
    Granted,
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Power {
    pub id: Id,
    pub name: RuleText,
    /// What it does, in a line.
    pub effect: Option<RuleText>,
    /// The ids that its page has in the books.
    pub sections: Vec<Id>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WeaponSkill {
    pub group: Id,
    pub power: Id,
    pub bonus: Expression,
    /// With a missile weapon.
    pub shot: Expression,
    /// By loyalty it covers every type of weapon.
    pub inherits_all: bool,
}

/// A standing change to COMBAT SKILL or to the most ENDURANCE.
#[derive(Clone, Debug, PartialEq)]
pub struct Bonus {
    pub id: Id,
    pub name: RuleText,
    pub group: Id,
    /// The powers of `group` that it takes.
    pub needs: Vec<Id>,
    pub combat_skill: Option<Expression>,
    pub endurance: Option<Expression>,
    /// It counts in a combat of minds too.
    pub mental: bool,
}

/// A point of ENDURANCE for each section without combat.
#[derive(Clone, Debug, PartialEq)]
pub struct Healing {
    pub when: Expression,
    pub limit: Option<i32>,
}

impl PowerGroup {
    pub fn power(&self, id: Id) -> Option<&Power> {
        self.powers.iter().find(|power| power.id == id)
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + Clone {
        self.powers.iter().map(|power| power.id)
    }
}

impl Healing {
    /// The score that counts towards the limit.
    pub const TALLY: Id = Id::of("healed");
}
