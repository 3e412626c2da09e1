//! A system's rules of combat.

use lorestone_book::Id;

use crate::Losses;
use crate::rules::Expression;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CombatRules {
    pub table: Table,
    /// Columns beyond the table's last, for those who play with them.
    pub extension: Table,
    /// The change to COMBAT SKILL with bare hands.
    pub unarmed: Option<Expression>,
    /// What a throw gains, or a shot with a weapon that no skill covers.
    pub missile: Option<Expression>,
    pub missiles: Vec<Missile>,
    pub spending: Option<Spending>,
}

/// A Combat Results Table: for each column its lowest ratio, and the losses for the rolls 0 to 9.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table(pub Vec<(i32, [Losses; 10])>);

/// A type of weapon that shoots, and is of no use hand to hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Missile {
    pub weapon_type: Id,
    /// A counter.
    pub ammunition: Id,
    pub rounds_a_shot: i32,
    /// What a shot takes once too few are left for that.
    pub rounds_when_short: i32,
    /// The player says which weapon is ready. Otherwise the best one is.
    pub is_chosen: bool,
}

/// A score of which each round takes a point or more, and multiplies the enemy's loss by as many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spending {
    pub score: Id,
    /// The weapons that work so.
    pub with: Vec<Id>,
}

impl CombatRules {
    pub fn column(&self, ratio: i32, extended: bool) -> [Losses; 10] {
        let beyond = self.extension.0.iter().filter(|_| extended);
        let reached = self
            .table
            .0
            .iter()
            .chain(beyond)
            .rfind(|(lowest, _)| *lowest <= ratio);
        reached
            .or(self.table.0.first())
            .map(|(_, column)| *column)
            .unwrap_or_default()
    }
}
