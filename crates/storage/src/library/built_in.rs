//! The adventure that is embedded in the program.

use std::sync::LazyLock;

use lorestone_book::{BookId, Lang};

use super::files::read_book;
use super::pictures::Gallery;
use super::source::{Kind, Place};
use super::volume::Parts;
use super::{Edition, Entry, Pack, Picture};

/// In the order of play.
const FILES: [&str; 2] = ["part1.xml", "part2.xml"];

static ENTRIES: LazyLock<Vec<(&str, Entry)>> = LazyLock::new(|| {
    FILES
        .into_iter()
        .filter_map(|name| Some((name, entry(name)?)))
        .collect()
});

pub fn entries() -> impl Iterator<Item = &'static Entry> {
    ENTRIES.iter().map(|(_, entry)| entry)
}

pub fn holds(id: BookId) -> bool {
    matches!(id, BookId::Other(_)) && entries().any(|entry| entry.id == id)
}

/// Its text and pictures. Its rules are found as any other book's are.
pub fn parts(id: BookId) -> Option<Parts> {
    // Resuming a Lone Wolf game need not read the adventure.
    if matches!(id, BookId::LoneWolf(_)) {
        return None;
    }
    let (name, _) = ENTRIES.iter().find(|(_, entry)| entry.id == id)?;
    let editions = editions(name);
    let gallery = |(lang, file): &(Lang, Place)| (*lang, Gallery::beside(file, id, *lang, *lang));
    Some(Parts {
        galleries: editions.iter().map(gallery).collect(),
        editions,
        ..Parts::default()
    })
}

fn editions(name: &str) -> Vec<(Lang, Place)> {
    let books = Place::embedded("assets/adventure", &lorestone_assets::ADVENTURE);
    let file = |lang: Lang| Some((lang, books.join(lang.code()).find(name, Kind::File)?));
    Lang::ALL.into_iter().filter_map(file).collect()
}

fn entry(name: &str) -> Option<Entry> {
    let edition = |(lang, file): (Lang, Place)| {
        let (book, _) = read_book(&file).ok()?;
        let cover = Gallery::beside(&file, book.id, lang, lang).cover();
        Some(Edition {
            cover: cover.as_ref().map(Picture::at),
            ..Edition::of(&book)
        })
    };
    let editions: Vec<Edition> = editions(name).into_iter().filter_map(edition).collect();
    Some(Entry {
        id: editions.first()?.book,
        cover: editions.iter().find_map(|edition| edition.cover.clone()),
        editions,
        pack: Some(Pack::BuiltIn),
        built_in: true,
    })
}
