//! How books are named and grouped, whether or not the library has them.

use lorestone_book::{BookId, Lang, LoneWolfBook};
use lorestone_engine::rules::Series;
use lorestone_locale::tr;
use lorestone_storage::{Entry, Pack};

use crate::shared::Shared;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    BuiltIn,
    LoneWolf(Series),
    Other,
}

impl Shelf {
    pub fn of(entry: &Entry) -> Self {
        match entry.id {
            _ if entry.built_in => Self::BuiltIn,
            BookId::LoneWolf(number) => Self::LoneWolf(Series::of_book(number)),
            BookId::Other(_) => Self::Other,
        }
    }

    pub fn name(self, lang: Lang) -> String {
        let key = match self {
            Self::BuiltIn => "shelf-built-in",
            Self::LoneWolf(Series::Kai) => "shelf-kai",
            Self::LoneWolf(Series::Magnakai) => "shelf-magnakai",
            Self::LoneWolf(Series::GrandMaster) => "shelf-grand-master",
            Self::LoneWolf(Series::NewOrder) => "shelf-new-order",
            Self::Other => "shelf-other",
        };
        tr!(lang, key)
    }
}

pub fn title(shared: &Shared, book: BookId) -> String {
    let (lang, books) = (shared.lang(), shared.library.books());
    let shelved = books
        .iter()
        .find(|entry| entry.id == book)
        .map(|entry| entry.title(lang));
    let published = || LoneWolfBook::find(book).map(|book| published_title(book, lang));
    shelved
        .or_else(published)
        .map_or_else(|| book.to_string(), str::to_owned)
}

pub fn published_title(book: &LoneWolfBook, lang: Lang) -> &'static str {
    book.title(lang)
        .or(book.title(Lang::En))
        .unwrap_or_default()
}

/// "6. The Kingdoms of Terror", or a bare title outside Lone Wolf.
pub fn numbered(book: BookId, title: &str) -> String {
    match book {
        BookId::LoneWolf(number) => format!("{number}. {title}"),
        BookId::Other(_) => title.to_owned(),
    }
}

pub fn language_name(lang: Lang, of: Lang) -> String {
    tr!(lang, "screens-language", code = of.code())
}

pub fn languages(lang: Lang, entry: &Entry) -> String {
    match &entry.editions[..] {
        [only] => language_name(lang, only.lang),
        _ => tr!(lang, "library-both-languages"),
    }
}

/// The word by which messages tell one source of rules from another.
pub fn pack_key(pack: Option<Pack>) -> &'static str {
    match pack {
        Some(Pack::Of2026) => "newer",
        Some(Pack::Of2021) => "older",
        Some(Pack::BuiltIn | Pack::Own) => "own",
        None => "paper",
    }
}
