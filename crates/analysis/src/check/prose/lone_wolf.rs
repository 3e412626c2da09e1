//! What Lone Wolf's texts say of the rules that the engine's hooks play.

use lorestone_book::Id;
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::lone_wolf::{
    GRAND_MASTER, KAI, MAGNAKAI, NEW_ORDER, PsychicChange as Change,
};
use lorestone_engine::rules::CombatChange;
use lorestone_engine::system::Standing;

use super::{Passage, Sentence};

/// A word that a rank's title has in some places and lacks in others.
pub const RANK_PREFIX: &str = "kai ";
/// What the books call a set of disciplines that earns a bonus.
pub const BONUS_NAME: &str = "lore circle";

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

/// An attack's name, the series that teach it, and the attribute and change that bar it.
const ATTACKS: [(&str, &[Id], &str, Change); 3] = [
    (
        "mindblast",
        &[KAI, NEW_ORDER],
        "noMindblast",
        Change::NoMindblast(true),
    ),
    (
        "psi surge",
        &[MAGNAKAI],
        "noPsiSurge",
        Change::NoPsiSurge(true),
    ),
    (
        "kai surge",
        &[GRAND_MASTER, NEW_ORDER],
        "noKaiSurge",
        Change::NoKaiSurge(true),
    ),
];

/// Whether the engine by itself counts a discipline of this name in every fight.
pub fn is_psychic(name: &str) -> bool {
    ["surge", "blast", "mindshield", "screen"]
        .iter()
        .any(|part| name.ends_with(part))
}

/// The change to COMBAT SKILL that a rule of the mind makes, if it makes one.
pub fn skill_change(change: &CombatChange) -> Option<i32> {
    match *change {
        CombatChange::Psychic(
            Change::MindforcePenalty(points)
            | Change::MindblastBonus(points)
            | Change::PsiSurgeBonus(points)
            | Change::KaiSurgeBonus(points),
        ) => Some(points),
        _ => None,
    }
}

/// What a rule of the mind takes of the hero's ENDURANCE in each round.
pub fn round_loss(change: &CombatChange) -> Option<i32> {
    match *change {
        CombatChange::Psychic(Change::MindforceLoss(loss)) => Some(loss),
        _ => None,
    }
}

impl Passage<'_> {
    pub(super) fn missing_immunities(&self) -> Option<Diagnostic> {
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
                let is_known = |id: &Id| {
                    self.system().group(*id).is_some_and(|group| {
                        matches!(group.standing, Standing::Taught | Standing::Loyalty)
                    })
                };
                let exists = series.iter().any(is_known);
                let is_barred =
                    barred.has(name) || barred.has_any(EVERY_ATTACK) && !spared.has(name);
                let is_ruled = self.changes_combat(|other| {
                    [*change, Change::Multiplier(0.0)]
                        .map(CombatChange::Psychic)
                        .contains(other)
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
