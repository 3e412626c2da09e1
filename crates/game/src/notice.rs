use lorestone_book::{BookId, Id, Lang};
use lorestone_locale::{save_error, tr};
use lorestone_storage::SaveError;
use lorestone_storage::kai_chronicles::Omission;

/// Something that the player should know, though play goes on.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    FellBack,
    HistoryDamaged,
    EarlierBookDamaged(BookId),
    LabelDamaged,
    /// The hero stood in a section that this edition lacks.
    SectionGone(Id),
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
            Self::HistoryDamaged | Self::EarlierBookDamaged(_) => "historyDamaged",
            Self::LabelDamaged => "labelDamaged",
            Self::SectionGone(_) => "sectionGone",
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
            Self::EarlierBookDamaged(book) => {
                tr!(lang, "saving-earlier-book-damaged", book = book.to_string())
            }
            Self::LabelDamaged => tr!(lang, "saving-label-damaged"),
            Self::SectionGone(id) => {
                let number = id.section_number().map(|number| number.to_string());
                let section = number.unwrap_or_else(|| id.to_string());
                tr!(lang, "saving-section-gone", section = section)
            }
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
