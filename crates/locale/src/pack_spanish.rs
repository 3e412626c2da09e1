//! The texts of rule files and objects files, which may come in English only.
//!
//! Spanish is looked for in the file itself, then in the 2021 pack, then in translations/es. A key
//! there ends in a digest of the English that it stands for, so that a pack with other texts falls
//! back on its English instead of showing the wrong words.

use fluent_bundle::FluentArgs;
use lorestone_book::{BookId, Id, Lang};
use lorestone_engine::rules::{Object, RuleText, TextRef};

use super::{Words, lookup};

/// How far down its section a translation is looked for, when a pack has moved its text.
const MOST_TEXTS: usize = 16;

/// One of an object's texts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Name,
    Description,
    Extra,
}

impl Part {
    pub fn of(self, object: &Object) -> Option<&RuleText> {
        let text = match self {
            Self::Name => &object.name,
            Self::Description => &object.description,
            Self::Extra => &object.extra_description,
        };
        text.as_ref().filter(|text| !text.english.is_empty())
    }

    pub fn key(self, object: Id, english: &str) -> String {
        let part = ["name", "about", "extra"][self as usize];
        format!("object-{object}-{part}-{}", digest(english))
    }
}

pub(super) fn text_key(book: BookId, section: Id, ordinal: usize, english: &str) -> String {
    format!("book{book}-{section}-{ordinal}-{}", digest(english))
}

/// Case, spacing and punctuation do not make a text another.
fn gist(english: &str) -> String {
    let telling = |letter: &char| letter.is_alphanumeric() || matches!(letter, '+' | '-');
    english.to_lowercase().chars().filter(telling).collect()
}

fn digest(english: &str) -> String {
    format!("{:06x}", crc32fast::hash(gist(english).as_bytes()) >> 8)
}

fn ours(key: &str) -> Option<String> {
    lookup(Lang::Es, key, &FluentArgs::new())
}

impl Words<'_> {
    /// A message, prompt or caption of the rules. Empty if the rules no longer have it.
    pub fn text(self, reference: TextRef) -> String {
        let Some(text) = self.volume.adventure.mechanics.text(reference) else {
            return String::new();
        };
        self.in_language(text, || {
            let mut ordinals = [reference.ordinal.0].into_iter().chain(0..MOST_TEXTS);
            let (book, section) = (self.volume.id, reference.section);
            self.text_of_2021(section, &text.english).or_else(|| {
                ordinals.find_map(|ordinal| ours(&text_key(book, section, ordinal, &text.english)))
            })
        })
    }

    fn text_of_2021(self, section: Id, english: &str) -> Option<String> {
        let rules = self.volume.translation_pack()?.mechanics.as_ref()?;
        let mut texts = rules.sections.get(&section)?.texts.iter();
        let same = texts.find(|text| gist(&text.english) == gist(english))?;
        same.spanish.clone()
    }

    pub(super) fn object_name(self, id: Id) -> Option<String> {
        self.object_text(id, Part::Name)
    }

    pub(super) fn object_description(self, id: Id) -> Option<String> {
        let parts = [Part::Description, Part::Extra].map(|part| self.object_text(id, part));
        parts.into_iter().flatten().reduce(|first, second| {
            let stop = if first.ends_with(char::is_alphanumeric) {
                "."
            } else {
                ""
            };
            format!("{first}{stop} {second}")
        })
    }

    fn object_text(self, id: Id, part: Part) -> Option<String> {
        let text = part.of(self.volume.adventure.objects.find(id)?)?;
        let of_2021 = || {
            let of_2021 = part.of(self.volume.translation_pack()?.objects.find(id)?)?;
            let is_same = gist(&of_2021.english) == gist(&text.english);
            of_2021.spanish.clone().filter(|_| is_same)
        };
        Some(self.in_language(text, || {
            of_2021().or_else(|| ours(&part.key(id, &text.english)))
        }))
    }

    fn in_language(self, text: &RuleText, spanish: impl FnOnce() -> Option<String>) -> String {
        let own = text.in_language(self.lang).map(str::to_owned);
        own.or_else(spanish)
            .filter(|words| !words.is_empty())
            .unwrap_or_else(|| text.english.clone())
    }
}
