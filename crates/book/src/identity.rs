//! Which book a file holds, by its content.

use super::BookId;
use crate::{Id, Lang, Published};

/// Lone Wolf has this many books, though Project Aon has not published them all.
const LAST_LONE_WOLF: u8 = 32;

impl BookId {
    /// A number means Lone Wolf. Any other name becomes lower-case words joined by hyphens.
    pub fn from_name(name: &str) -> Self {
        let slug = slug(name);
        match slug.parse() {
            Ok(number @ 1..=LAST_LONE_WOLF) => Self::LoneWolf(number),
            _ => Self::other(&slug),
        }
    }

    /// By the `id` that the book declares, else by its title.
    pub(super) fn of_book(declared: Option<&str>, title: &str) -> Self {
        if let Some(declared) = declared.filter(|declared| !declared.trim().is_empty()) {
            return Self::from_name(declared);
        }
        let wanted = slug(title);
        let known = Published::all().iter().find(|book| {
            let mut titles = Lang::ALL.into_iter().filter_map(|lang| book.title(lang));
            titles.any(|title| slug(title) == wanted)
        });
        known.map_or_else(|| Self::other(&wanted), |book| book.id)
    }

    fn other(slug: &str) -> Self {
        // Digits alone would read as a Lone Wolf number.
        let name = if slug.bytes().all(|byte| byte.is_ascii_digit()) {
            format!("book-{slug}")
        } else {
            slug.to_owned()
        };
        // A shortened id must be its own slug, so that it can be typed back.
        Self::Other(Id::new(&self::slug(Id::new(&name).as_str())))
    }
}

/// In lower case and without accents, which macOS stores apart from their letters.
pub fn folded(name: &str) -> String {
    let plain = |letter| match letter {
        'à'..='å' => Some('a'),
        'è'..='ë' => Some('e'),
        'ì'..='ï' => Some('i'),
        'ò'..='ö' => Some('o'),
        'ù'..='ü' => Some('u'),
        'ñ' => Some('n'),
        'ç' => Some('c'),
        '\u{300}'..='\u{36f}' => None,
        _ => Some(letter),
    };
    name.chars()
        .flat_map(char::to_lowercase)
        .filter_map(plain)
        .collect()
}

/// Safe as a file name on every platform.
pub fn slug(name: &str) -> String {
    let mut slug = String::new();
    for letter in folded(name).chars() {
        match letter {
            '\'' | '’' => {}
            _ if letter.is_alphanumeric() => slug.push(letter),
            _ if slug.is_empty() || slug.ends_with('-') => {}
            _ => slug.push('-'),
        }
    }
    slug.trim_end_matches('-').to_owned()
}
