//! Which rules a survey reads.

use lorestone_engine::rules::RuleKind::{self, *};
use lorestone_engine::rules::{self, CombatChange, Handler, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Whole,
    /// Without what happens once the fight is over.
    Fight,
    /// Only what can bear on where the hero goes.
    WayOut,
}

impl Extent {
    pub(super) fn covers(self, rule: &Rule) -> bool {
        use Handler::{AfterCombats, AfterElude, ChoiceSelected};
        match (self, &rule.kind) {
            (
                Self::Fight,
                On(AfterCombats | AfterElude | ChoiceSelected(_)) | RandomTable { .. },
            ) => false,
            (Self::WayOut, Test(_) | On(_)) => rule.contains(&may_bear_on_exits),
            (Self::WayOut, Effect(rules::Effect::EnemyEndurance { .. })) => true,
            (Self::WayOut, Effect(_) | Meal(_)) => false,
            _ => true,
        }
    }

    pub(super) fn covers_global(self, body: &Rule) -> bool {
        let steers =
            |kind: &RuleKind| matches!(kind, ChoiceState { .. } | GoTo(_) | Cost(_) | Forfeit(_));
        self != Self::WayOut || body.contains(&steers)
    }
}

pub(super) fn only_shows_or_encloses(kind: &RuleKind) -> bool {
    let shows = matches!(
        kind,
        Message { .. } | ShowMessage { .. } | Toast { .. } | Illustration { .. }
    );
    shows || matches!(kind, Test(_) | On(_) | Case { .. } | ExecuteOnce)
}

/// COMBAT SKILL, ENDURANCE and words aside, any rule may.
fn may_bear_on_exits(kind: &RuleKind) -> bool {
    use CombatChange::{EludeFrom, EludeUntil, FromSection};
    match kind {
        Effect(rules::Effect::Endurance { .. } | rules::Effect::CombatSkill { .. }) => false,
        Combat { changes, .. } => changes
            .iter()
            .any(|change| matches!(change, FromSection(_) | EludeFrom(_) | EludeUntil(_))),
        _ => !only_shows_or_encloses(kind),
    }
}
