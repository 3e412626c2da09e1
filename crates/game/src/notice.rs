use lorestone_book::Lang;
use lorestone_locale::{save_error, tr};
use lorestone_storage::SaveError;
use lorestone_storage::kai_chronicles::Omission;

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
    /// From a game of Kai Chronicles.
    NotCarried(Omission),
}

impl Notice {
    pub fn code(&self) -> &'static str {
        match self {
            Self::FellBack => "fellBack",
            Self::HistoryDamaged => "historyDamaged",
            Self::PackChanged => "packChanged",
            Self::Forked => "forked",
            Self::CannotSave(_) => "cannotSave",
            Self::NotCarried(_) => "notCarried",
        }
    }

    pub fn words(&self, lang: Lang) -> String {
        match self {
            Self::FellBack => tr!(lang, "saving-fell-back"),
            Self::HistoryDamaged => tr!(lang, "saving-history-damaged"),
            Self::PackChanged => tr!(lang, "saving-pack-changed"),
            Self::NotCarried(omission) => match omission {
                Omission::Object(id) => tr!(lang, "saving-omitted-object", id = id.as_str()),
                Omission::Discipline(id) => {
                    tr!(lang, "saving-omitted-discipline", id = id.as_str())
                }
                Omission::Section(id) => tr!(lang, "saving-omitted-section", id = id.as_str()),
                Omission::GlobalRule(id) => tr!(lang, "saving-omitted-rule", id = id.as_str()),
                Omission::FinalChart(book) => tr!(lang, "saving-omitted-chart", book = *book),
                Omission::ChangedRules => tr!(lang, "saving-changed-rules"),
                Omission::Tags => tr!(lang, "saving-omitted-tags"),
            },
            Self::Forked => tr!(lang, "saving-forked"),
            Self::CannotSave(error) => {
                tr!(lang, "saving-cannot-save", cause = save_error(lang, error))
            }
        }
    }
}
