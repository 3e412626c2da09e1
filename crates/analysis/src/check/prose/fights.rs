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
        let modifies = self.changes_combat(|change| {
            matches!(
                change,
                Change::Modifier(_)
                    | Change::AddModifier(_)
                    | Change::EnemyModifier(_)
                    | Change::UnarmedRounds(_)
            ) || lone_wolf::skill_change(change).is_some()
        }) || self
            .rules
            .contains(|kind| matches!(kind, RuleKind::Effect(Effect::CombatSkill { .. })));
        let printed = self
            .story
            .iter()
            // The engine itself sees to the penalty for having no weapon.
            .filter(|text| {
                !text.has_any(&[
                    "without a weapon",
                    "not have a weapon",
                    "no weapon",
                    "no weapons",
                    "unarmed",
                ])
            })
            .flat_map(|text| MODIFIERS.iter().flat_map(|pattern| text.numbers(pattern)))
            .next();
        if let Some(points) = printed.filter(|_| !modifies) {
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
