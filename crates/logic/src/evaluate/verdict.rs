//! What the loadout alone says about an element.

/// What has been worked out about a definition.
#[derive(Clone, Copy, Default)]
pub(super) struct Foreseen {
    pub verdict: Option<Verdict>,
    pub has_trap: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// From every state.
    Unmet,
    /// From every state, at no cost but these suits. Most techs are, since many involve a dash.
    Met {
        loses_flash: bool,
        loses_blue: bool,
    },
    Depends,
}

impl Verdict {
    pub(super) fn of(met: bool) -> Self {
        if met {
            Self::losing(false, false)
        } else {
            Self::Unmet
        }
    }

    pub(super) fn losing(loses_flash: bool, loses_blue: bool) -> Self {
        Self::Met {
            loses_flash,
            loses_blue,
        }
    }

    pub(super) fn and(self, next: Self) -> Self {
        match (self, next) {
            (Self::Unmet, _) | (_, Self::Unmet) => Self::Unmet,
            (
                Self::Met {
                    loses_flash: flash,
                    loses_blue: blue,
                },
                Self::Met {
                    loses_flash,
                    loses_blue,
                },
            ) => Self::losing(flash || loses_flash, blue || loses_blue),
            _ => Self::Depends,
        }
    }

    /// A free branch does not settle it: another may gain something.
    pub(super) fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Unmet, verdict) | (verdict, Self::Unmet) => verdict,
            _ if self == other => self,
            _ => Self::Depends,
        }
    }
}
