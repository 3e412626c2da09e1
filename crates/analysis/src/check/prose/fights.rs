//! What the text says of a fight: immunities, modifiers and evasion.

use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{CombatChange as Change, Effect, RuleKind};

use super::{Passage, Sentence, lone_wolf};

const MODIFIERS: &[&str] = &[
    "deduct|subtract|add # * combat skill",
    "reduce|increase your combat skill * by #",
];

impl Passage<'_> {
    pub(super) fn compare_fights(&self, warnings: &mut Vec<Diagnostic>) {
        if self.outline.enemies.is_empty() {
            return;
        }
        if self.system().has_hooks() {
            warnings.extend(self.missing_immunities());
        }
        let mut modifiers = Vec::new();
        for rule in self.all_rules() {
            match &rule.kind {
                RuleKind::Effect(Effect::CombatSkill { amount, .. }) => {
                    modifiers.extend(amount.numbers())
                }
                RuleKind::Combat { changes, .. } => {
                    modifiers.extend(changes.iter().flat_map(figures))
                }
                _ => {}
            }
        }
        // A weapon's printed bonus may include the one that it always has.
        let named = self
            .story
            .iter()
            .filter(|text| text.has("combat skill"))
            .flat_map(|text| self.terms.mentions(text));
        let own =
            Vec::from_iter(named.map(|mention| self.adventure.object(mention.object).combat_skill));
        let is_unarmed = self.changes_combat(|change| matches!(change, Change::UnarmedRounds(_)));
        // One modifier may stand in place of another, or on top of it.
        let is_ruled = |points: &i32| {
            let others = || modifiers.iter().chain(&own).chain(&[0]);
            is_unarmed
                || modifiers.iter().any(|one| {
                    others().any(|other| [one + other, one - other].map(i32::abs).contains(points))
                })
        };
        let printed = self
            .story
            .iter()
            // The engine itself sees to the penalty for having no weapon, and to a standing bonus.
            .filter(|text| {
                !text.has_any(&[
                    "without a weapon",
                    "not have a weapon",
                    "no weapon",
                    "no weapons",
                    "unarmed",
                    "instead of",
                ])
            })
            .flat_map(|text| MODIFIERS.iter().flat_map(|pattern| text.numbers(pattern)))
            .find(|points| !is_ruled(points));
        if let Some(points) = printed {
            let message = format!(
                "the text changes COMBAT SKILL by {points} in this fight, but no rule does"
            );
            warnings.push(self.warn(message, "give the <combat> a `combatSkillModifier`"));
        }
        let allows_evasion = |text: &Sentence| {
            text.has_any(&["may evade", "can evade", "wish to evade"])
                && !text.has_any(&["not", "cannot"])
        };
        let can_leave = self.changes_combat(|change| matches!(change, Change::EludeFrom(_)));
        let shuts = self
            .rules
            .contains(|kind| matches!(kind, RuleKind::ChoiceState { open: false, .. }));
        if !shuts && !self.outline.choices.is_empty() {
            warnings.push(self.warn(
                "no rule shuts the choices during the fight, so it can be walked away from",
                "shut them all, and open them in <afterCombats>",
            ));
        } else if !can_leave && self.sentences().any(allows_evasion) {
            warnings.push(self.warn(
                "the text lets the hero evade, but no rule does",
                "give the <combat> an `eludeTurn`",
            ));
        }
    }
}

/// The figures by which a change can move COMBAT SKILL.
fn figures(change: &Change) -> Vec<i32> {
    match change {
        Change::Modifier(amount) | Change::AddModifier(amount) | Change::EnemyModifier(amount) => {
            amount.numbers()
        }
        _ => Vec::from_iter(lone_wolf::skill_change(change)),
    }
}
