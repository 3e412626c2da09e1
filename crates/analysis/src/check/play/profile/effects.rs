//! What a rule can change.

use lorestone_book::Id;
use lorestone_engine::rules::{CombatChange, Effect, Rule, RuleKind};

use lorestone_engine::system::System;

use super::{Profile, Trait};

impl Profile<'_> {
    /// Whether passing through can change a trait.
    pub fn can_change(&self, of: Trait) -> bool {
        let rules = self.adventure().rules(self.section);
        let has =
            |wanted: &dyn Fn(&RuleKind) -> bool| rules.is_some_and(|rules| rules.contains(wanted));
        match of {
            Trait::Visited(id) | Trait::Traded(id) => id == self.section,
            Trait::Tag(id) => has(&|kind| *kind == RuleKind::Effect(Effect::Tag(id))),
            Trait::Global(id) => has(&|kind| {
                *kind == RuleKind::RegisterGlobal(id) || *kind == RuleKind::UnregisterGlobal(id)
            }),
            Trait::Discipline(_) => {
                has(&|kind| matches!(kind, RuleKind::Effect(Effect::DisableDiscipline(_))))
            }
            Trait::LastRoll => {
                has(&|kind| matches!(kind, RuleKind::RandomTable { .. } | RuleKind::RandomNumber))
            }
            Trait::Endurance => true,
            Trait::Score(id) => self.can_change_score(id),
            Trait::Stored(..) => self.changes_gear,
            _ => of.is_gear() && self.changes_gear,
        }
    }

    fn can_change_score(&self, id: Id) -> bool {
        let adventure = self.adventure();
        let (system, outline) = (&adventure.system, adventure.outlines.get(&self.section));
        let is_drawn_on = |other: Id| {
            other == id
                || system
                    .score(other)
                    .is_some_and(|score| score.stand_in == Some(id))
        };
        let changes =
            |rule: &Rule| rule.contains(&|kind| amount_changed(kind).is_some_and(is_drawn_on));
        let own = adventure
            .rules(self.section)
            .into_iter()
            .flat_map(|section| &section.rules);
        let globals = adventure
            .globals
            .values()
            .filter_map(|body| adventure.mechanics.rule(*body));
        let is_spent_on_rounds = system
            .combat
            .spending
            .as_ref()
            .is_some_and(|spending| spending.score == id);
        own.chain(globals).any(changes)
            || is_spent_on_rounds && outline.is_some_and(|outline| outline.has_combat)
    }
}

/// The score, counter or currency that a rule names and changes.
fn amount_changed(kind: &RuleKind) -> Option<Id> {
    match kind {
        RuleKind::Effect(
            Effect::ChangeScore { score, .. }
            | Effect::SetScore { score, .. }
            | Effect::Spend { score, .. },
        ) => Some(*score),
        RuleKind::Cost(cost) => Some(cost.score),
        RuleKind::Combat { changes, .. } => changes.iter().find_map(|change| match change {
            CombatChange::Drain(score, _) => Some(*score),
            _ => None,
        }),
        _ => None,
    }
}

pub(super) fn moves_gear(kind: &RuleKind, system: &System) -> bool {
    let is_gear = |id| Trait::of_amount(id, system).is_gear();
    amount_changed(kind).is_some_and(is_gear)
        || matches!(
            kind,
            RuleKind::Meal(_)
                | RuleKind::Forfeit(_)
                | RuleKind::Special(_)
                | RuleKind::Effect(
                    Effect::Give(_)
                        | Effect::Shoot { .. }
                        | Effect::Money { .. }
                        | Effect::Offer(_)
                        | Effect::Buy(_)
                        | Effect::Drop(_)
                        | Effect::Use { .. }
                        | Effect::SaveInventory { .. }
                        | Effect::RestoreInventory { .. }
                )
        )
}

/// Whether a global rule has a say in where the hero can go.
pub(super) fn steers(kind: &RuleKind) -> bool {
    matches!(
        kind,
        RuleKind::ChoiceState { .. } | RuleKind::GoTo(_) | RuleKind::Cost(_) | RuleKind::Forfeit(_)
    )
}

/// COMBAT SKILL, ENDURANCE and words aside, any rule may.
pub(super) fn bears_on_exits(kind: &RuleKind) -> bool {
    match kind {
        RuleKind::Test(_)
        | RuleKind::Case { .. }
        | RuleKind::On(_)
        | RuleKind::ExecuteOnce
        | RuleKind::OptionalRule { .. } => false,
        RuleKind::Message { .. }
        | RuleKind::ShowMessage { .. }
        | RuleKind::Toast { .. }
        | RuleKind::Illustration { .. } => false,
        RuleKind::Effect(Effect::Endurance { .. } | Effect::CombatSkill { .. }) => false,
        RuleKind::Combat { changes, .. } => changes.iter().any(|change| {
            matches!(
                change,
                CombatChange::FromSection(_)
                    | CombatChange::EludeFrom(_)
                    | CombatChange::EludeUntil(_)
            )
        }),
        _ => true,
    }
}
