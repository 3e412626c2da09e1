//! What the text says of a fight: immunities, modifiers and evasion.

use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{CombatChange as Change, Effect, RuleKind, Series};

use super::{Reading, Sentence};

const EXCEPTIONS: &[&str] = &[
    "only",
    "half",
    "partial",
    "but",
    "except",
    "save",
    "other than",
    "although",
    "however",
];
const EVERY_ATTACK: &[&str] = &[
    "all forms of psychic",
    "all psychic",
    "psychic attack",
    "psychic attacks",
    "any form of psychic",
];
const MODIFIERS: &[&str] = &[
    "deduct|subtract|add # * combat skill",
    "reduce|increase your combat skill * by #",
];

/// An attack's name, the first series that has it, and the attribute and change that bar it.
const ATTACKS: [(&str, Series, &str, Change); 3] = [
    (
        "mindblast",
        Series::Kai,
        "noMindblast",
        Change::NoMindblast(true),
    ),
    (
        "psi surge",
        Series::Magnakai,
        "noPsiSurge",
        Change::NoPsiSurge(true),
    ),
    (
        "kai surge",
        Series::GrandMaster,
        "noKaiSurge",
        Change::NoKaiSurge(true),
    ),
];

impl Reading<'_> {
    pub(super) fn compare_fights(&self, warnings: &mut Vec<Diagnostic>) {
        if self.outline.enemies.is_empty() {
            return;
        }
        warnings.extend(self.missing_immunities());
        let modifies = self.changes_combat(|change| {
            matches!(
                change,
                Change::Modifier(_)
                    | Change::AddModifier(_)
                    | Change::MindforcePenalty(_)
                    | Change::EnemyModifier(_)
                    | Change::UnarmedRounds(_)
                    | Change::MindblastBonus(_)
                    | Change::PsiSurgeBonus(_)
                    | Change::KaiSurgeBonus(_)
            )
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

    fn missing_immunities(&self) -> Option<Diagnostic> {
        let claims = self
            .story
            .iter()
            .filter_map(|text| text.around(&["immune to"]));
        let claims = claims
            .filter(|(before, _)| !before.has_any(&["not", "you are", "partially", "normally"]));
        let mut missing = Vec::new();
        for (_, claim) in claims {
            let (barred, spared) = claim
                .around(EXCEPTIONS)
                .unwrap_or((claim, Sentence::new("")));
            for (name, series, attribute, change) in &ATTACKS {
                // The New Order has no Psi-surge.
                let exists = *series <= self.series
                    && (*series != Series::Magnakai || self.series != Series::NewOrder);
                let is_barred =
                    barred.has(name) || barred.has_any(EVERY_ATTACK) && !spared.has(name);
                let is_ruled = self.changes_combat(|other| {
                    other == change || *other == Change::PsychicMultiplier(0.0)
                });
                if exists && is_barred && !is_ruled && !missing.contains(attribute) {
                    missing.push(*attribute);
                }
            }
        }
        (!missing.is_empty()).then(|| {
            let message = format!(
                "the text prints an immunity that no rule gives: `{}`",
                missing.join("`, `")
            );
            self.warn(message, "set it on the <combat>")
        })
    }
}
