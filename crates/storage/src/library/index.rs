//! What the library holds, kept so that opening it parses no book.

use std::fmt;

use lorestone_book::{Block, Book, BookId, Lang};
use lorestone_engine::rules::{Dialect, Mechanics};
use serde::{Deserialize, Serialize};

use super::Picture;

pub const VERSION: u32 = 1;

/// Whose rules a book is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Pack {
    /// The maintained fork of Kai Chronicles.
    Of2026,
    /// The original Kai Chronicles.
    Of2021,
    BuiltIn,
    /// A rule file that came with the book.
    Own,
}

impl Pack {
    /// The packs for Lone Wolf, the preferred one first.
    pub const LONE_WOLF: [Self; 2] = [Self::Of2026, Self::Of2021];

    /// The Lone Wolf pack that a rule file belongs to.
    pub fn of(mechanics: &Mechanics) -> Self {
        match mechanics.dialect {
            Dialect::Of2021 => Self::Of2021,
            Dialect::Of2026 => Self::Of2026,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Of2026 => "2026",
            Self::Of2021 => "2021",
            Self::BuiltIn => "built-in",
            Self::Own => "own",
        }
    }
}

impl From<Pack> for &str {
    fn from(pack: Pack) -> Self {
        pack.name()
    }
}

impl TryFrom<String> for Pack {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let mut packs = [Self::Of2026, Self::Of2021, Self::BuiltIn, Self::Own].into_iter();
        packs
            .find(|pack| pack.name() == name)
            .ok_or_else(|| format!("`{name:.40}` is not a rule pack"))
    }
}

impl fmt::Display for Pack {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(formatter)
    }
}

/// A book on the shelf.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: BookId,
    /// At least one, English first.
    pub editions: Vec<Edition>,
    /// The rules that a new game would be played by.
    pub pack: Option<Pack>,
    pub built_in: bool,
    pub cover: Option<Picture>,
}

impl Entry {
    /// The edition in `lang`, else the first.
    pub fn edition(&self, lang: Lang) -> Option<&Edition> {
        let wanted = self.editions.iter().find(|edition| edition.lang == lang);
        wanted.or(self.editions.first())
    }

    pub fn title(&self, lang: Lang) -> &str {
        self.edition(lang).map_or("", |edition| &edition.title)
    }

    pub fn cover(&self, lang: Lang) -> Option<&Picture> {
        self.edition(lang)?.cover.as_ref().or(self.cover.as_ref())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edition {
    pub book: BookId,
    pub lang: Lang,
    pub title: String,
    pub numbered_sections: usize,
    /// In numbered sections, and with a target.
    pub choices: usize,
    pub combats: usize,
    /// Of the file that it was added from, to tell a second copy from a revision.
    pub checksum: u32,
    pub missing_inclusions: usize,
    pub missing_pictures: usize,
    #[serde(skip)]
    pub cover: Option<Picture>,
}

impl Edition {
    pub fn of(book: &Book) -> Self {
        let mut edition = Self {
            book: book.id,
            lang: book.lang,
            title: book.title.chars().take(200).collect(),
            numbered_sections: 0,
            choices: 0,
            combats: 0,
            checksum: 0,
            missing_inclusions: 0,
            missing_pictures: 0,
            cover: None,
        };
        for section in book
            .sections
            .iter()
            .filter(|section| section.id.section_number().is_some())
        {
            edition.numbered_sections += 1;
            book.walk(section, &mut |block| match block {
                Block::Choice {
                    target: Some(_), ..
                } => edition.choices += 1,
                Block::Combat(_) => edition.combats += 1,
                _ => {}
            });
        }
        edition
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Index {
    pub version: u32,
    pub editions: Vec<Edition>,
}

/// The part of an index that every version has.
#[derive(Deserialize)]
pub struct Versioned {
    pub version: u32,
}
