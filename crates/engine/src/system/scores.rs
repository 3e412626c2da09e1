use lorestone_book::Id;

use crate::rules::{Expression, RuleText};

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub id: Id,
    pub name: RuleText,
    /// What it stands for, in a line.
    pub about: Option<RuleText>,
    /// For the rules' own bookkeeping.
    pub hidden: bool,
    pub min: i32,
    pub max: Option<Expression>,
    /// Worked out, and not kept on the chart.
    pub value: Option<Expression>,
    /// Added whenever a rule reads the score.
    pub modifier: Option<Expression>,
    /// A score of which one point pays any cost in this one.
    pub stand_in: Option<Id>,
}

impl Score {
    pub const COMBAT_SKILL: Id = Id::of("combatSkill");
    pub const ENDURANCE: Id = Id::of("endurance");

    /// Whether it is kept in [`crate::Hero::scores`].
    pub fn is_tallied(&self) -> bool {
        self.value.is_none() && !matches!(self.id, Self::COMBAT_SKILL | Self::ENDURANCE)
    }
}
