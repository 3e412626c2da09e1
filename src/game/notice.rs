use crate::lang::Lang;
use crate::locale::tr;
use crate::storage::SaveError;

/// Something that the player should know, though play goes on.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    FellBack,
    HistoryDamaged,
    /// The rule pack that the game recorded is gone, and another runs.
    PackChanged,
    /// Another running copy has played this hero, so this game is now a hero of its own.
    Forked,
    CannotSave(SaveError),
}

impl Notice {
    pub fn code(&self) -> &'static str {
        match self {
            Self::FellBack => "fellBack",
            Self::HistoryDamaged => "historyDamaged",
            Self::PackChanged => "packChanged",
            Self::Forked => "forked",
            Self::CannotSave(_) => "cannotSave",
        }
    }

    pub fn words(&self, lang: Lang) -> String {
        match self {
            Self::FellBack => tr!(lang, "saving-fell-back"),
            Self::HistoryDamaged => tr!(lang, "saving-history-damaged"),
            Self::PackChanged => tr!(lang, "saving-pack-changed"),
            Self::Forked => tr!(lang, "saving-forked"),
            Self::CannotSave(error) => tr!(lang, "saving-cannot-save", cause = error.words(lang)),
        }
    }
}
