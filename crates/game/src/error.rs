use lorestone_book::{BookId, Lang};
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::Refusal;
use lorestone_locale::{refusal_without_book, save_error, tr};
use lorestone_storage::SaveError;

/// Why a game could not be opened, go back or go on. It is then as it was.
#[derive(Clone, Debug, PartialEq)]
pub enum GameError {
    Refused(Refusal),
    Iron,
    NothingToUndo,
    /// That part of the history is not at hand.
    NoSuchMoment,
    NoSequel,
    SequelMissing(BookId),
    BookMissing(BookId),
    /// The book or its rules cannot be read.
    Book(Diagnostic),
    Save(SaveError),
}

impl GameError {
    pub fn words(&self, lang: Lang) -> String {
        match self {
            Self::Refused(refusal) => refusal_without_book(lang, refusal),
            Self::Iron => tr!(lang, "saving-iron"),
            Self::NothingToUndo => tr!(lang, "saving-nothing-to-undo"),
            Self::NoSuchMoment => tr!(lang, "saving-no-such-moment"),
            Self::NoSequel => tr!(lang, "saving-no-sequel"),
            Self::SequelMissing(book) => {
                tr!(lang, "saving-sequel-missing", book = book.to_string())
            }
            Self::BookMissing(book) => tr!(lang, "saving-book-missing", book = book.to_string()),
            Self::Book(problem) => problem.to_string(),
            Self::Save(error) => save_error(lang, error),
        }
    }
}

impl From<Refusal> for GameError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<SaveError> for GameError {
    fn from(error: SaveError) -> Self {
        Self::Save(error)
    }
}
