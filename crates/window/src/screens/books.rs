//! How books are named and grouped, whether or not the library has them.

use lorestone_book::{BookId, Lang, Published};
use lorestone_locale::tr;
use lorestone_storage::{Entry, Pack};

use crate::series;
use crate::shared::Shared;

pub fn shelf_name(shared: &Shared, book: BookId) -> String {
    match series::place_of(shared, book) {
        Some((system, _)) => system.name.or_english(shared.lang()).to_owned(),
        None => tr!(shared.lang(), "shelf-other"),
    }
}

pub fn title(shared: &Shared, book: BookId) -> String {
    let (lang, books) = (shared.lang(), shared.library.books());
    let shelved = books
        .iter()
        .find(|entry| entry.id == book)
        .map(|entry| entry.title(lang));
    let published = || Published::find(book).map(|book| published_title(book, lang));
    shelved
        .or_else(published)
        .map_or_else(|| book.to_string(), str::to_owned)
}

fn published_title(book: &Published, lang: Lang) -> &str {
    book.title(lang)
        .or(book.title(Lang::En))
        .unwrap_or_default()
}

/// "6. The Kingdoms of Terror", or a bare title outside a series.
pub fn numbered(shared: &Shared, book: BookId) -> String {
    with_number(shared, book, title(shared, book))
}

pub fn with_number(shared: &Shared, book: BookId, title: String) -> String {
    match series::imprint(shared, book) {
        Some((_, number)) => format!("{number}. {title}"),
        None => title,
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
        Some(Pack::BuiltIn) => "built-in",
        Some(Pack::Own) => "own",
        None => "paper",
    }
}
