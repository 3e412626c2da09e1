//! What it would take for a fight to end in a given way.

use lorestone_engine::Combat;
use lorestone_engine::rules::{CombatChange, RuleKind};

use super::ways::{Need, Ways};
use super::{Explainer, Outcome, Prerequisite, Reason};

impl Explainer<'_> {
    pub(super) fn length_of_fight(self) -> Outcome {
        let combats = self.play.record().combats.iter();
        match combats.map(Combat::rounds_played).sum() {
            0 => Outcome::NoFight,
            rounds => Outcome::FightLasted(rounds),
        }
    }

    /// For something that `first` brings about, if the fight can still be fought.
    pub(super) fn fight(self, is_so: bool, first: Prerequisite) -> Ways {
        let record = self.play.record();
        let ending = match &record.combats[..] {
            _ if is_so => return Ways::settled(true),
            [] => Outcome::NoFight,
            _ if record.eluded => Outcome::Eluded,
            all if all.iter().all(|combat| combat.endurance <= 0) => Outcome::FightWon,
            all if all.iter().all(|combat| combat.finished) => Outcome::FightOver,
            _ => return self.to_fight().and(Ways::unless(false, Need::First(first))),
        };
        Ways::unless(false, Need::Undo(ending))
    }

    fn to_fight(self) -> Ways {
        let combats = || self.play.record().combats.iter();
        if self.is_nested || !combats().any(|combat| combat.suspended) {
            return Ways::settled(true);
        }
        let inner = self.nested();
        let ways = inner.to_switch_on(true, |kind| match kind {
            RuleKind::SuspendCombats(suspended) => Some(!suspended),
            _ => None,
        });
        let has_begun = combats().any(|combat| !combat.rounds.is_empty());
        match ways.nearest() {
            Some(Reason::First(_)) => ways,
            _ if has_begun => Ways::unless(false, Need::Undo(Outcome::FightOver)),
            Some(_) => ways,
            None => Ways::unless(false, Need::Undo(Outcome::NoFight)),
        }
    }

    pub(super) fn elude(self) -> Ways {
        let standing = || {
            self.play
                .record()
                .combats
                .iter()
                .filter(|combat| !combat.finished)
        };
        let wait = |combat: &Combat| {
            let played = combat.rounds_played();
            let in_time = combat
                .settings
                .elude_until
                .is_none_or(|last| played <= last);
            Some(
                combat
                    .settings
                    .elude_from
                    .filter(|_| in_time)?
                    .saturating_sub(played)
                    .max(0),
            )
        };
        if let Some(rounds) = standing().filter_map(wait).min() {
            return self.fight(false, Prerequisite::Elude(rounds));
        }
        if self.is_nested || standing().any(|combat| combat.settings.elude_from.is_some()) {
            return Ways::unless(false, Need::Undo(Outcome::TooLateToElude));
        }
        let inner = self.nested();
        let allowed = inner.to_switch_on(false, |kind| match kind {
            RuleKind::Combat { changes, .. } => {
                let allows = |change| matches!(change, &CombatChange::EludeFrom(_));
                changes.iter().any(allows).then_some(true)
            }
            _ => None,
        });
        if allowed.is_so() {
            // It was one of the enemies already beaten who could be eluded.
            return Ways::unless(false, Need::Undo(Outcome::TooLateToElude));
        }
        allowed.and(self.fight(false, Prerequisite::Elude(0)))
    }
}
