//! Everything needed to play and show one book.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use lorestone_book::{Book, BookId, Illustration, Lang};
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::Adventure;
use lorestone_engine::rules::{self, Mechanics, Object, Objects};
use lorestone_engine::system::System;

use super::files::{read_book, read_mechanics, read_objects};
use super::pictures::{Gallery, Wanted};
use super::rule_files::RuleFiles;
use super::source::Place;
use super::store::Store;
use super::{Corrections, Pack, Picture};

/// The Combat Results Table has words in it, whatever a rule file lists.
const ALWAYS_TRANSLATED: [&str; 2] = ["crtneg.png", "crtpos.png"];

/// Where a volume's files are.
#[derive(Default)]
pub struct Parts {
    /// The first is the one that the rules run on.
    pub editions: Vec<(Lang, Place)>,
    pub galleries: Vec<(Lang, Gallery)>,
    pub rules: Option<RuleFiles>,
    pub translation_mechanics: Option<Place>,
    pub translation_objects: Option<Place>,
    /// For the pictures of objects from other books.
    pub store: Option<Store>,
}

pub struct Volume {
    pub id: BookId,
    /// `None` for a book that plays as on paper.
    pub pack: Option<Pack>,
    /// The book's file, if it was opened from there and not from the library.
    pub path: Option<PathBuf>,
    pub adventure: Arc<Adventure>,
    rules_edition: Book,
    other_edition: OnceLock<Option<Book>>,
    translated_images: Option<Vec<String>>,
    translation_pack: OnceLock<Option<TranslationPack>>,
    parts: Parts,
}

/// The 2021 pack, which has the Spanish texts, while another pack runs.
pub struct TranslationPack {
    /// That pack ends at book 15.
    pub mechanics: Option<Mechanics>,
    pub objects: Objects,
}

impl Volume {
    /// `book` is the first of the parts' editions, already read.
    pub(super) fn load(
        book: Book,
        parts: Parts,
        corrections: &Corrections,
    ) -> Result<Self, Diagnostic> {
        let rules = parts.rules.as_ref().map(RuleFiles::read).transpose()?;
        let (mechanics, objects) = rules.unzip();
        Ok(Self::assemble(
            book,
            mechanics,
            objects.flatten(),
            parts,
            corrections,
        ))
    }

    fn assemble(
        book: Book,
        mut mechanics: Option<Mechanics>,
        objects: Option<Objects>,
        parts: Parts,
        corrections: &Corrections,
    ) -> Self {
        let mut objects = objects.unwrap_or_default();
        if let (Some(number), Some(mechanics)) = (rules::correctable(&book), &mut mechanics) {
            corrections.apply(number, mechanics, &mut objects);
        }
        Self {
            id: book.id,
            pack: mechanics
                .as_ref()
                .map(|_| parts.rules.as_ref().map_or(Pack::Own, |rules| rules.pack)),
            path: None,
            translated_images: mechanics
                .as_ref()
                .and_then(|rules| rules.translated_images.clone()),

            adventure: Arc::new(Adventure::new(&book, mechanics, objects)),
            rules_edition: book,
            other_edition: OnceLock::new(),
            translation_pack: OnceLock::new(),
            parts,
        }
    }

    /// A volume without pictures, from the XML of a book, its rules and its objects.
    pub fn parse(
        book: &str,
        mechanics: Option<&str>,
        objects: Option<&str>,
    ) -> Result<Self, Diagnostic> {
        let book = Book::parse("book.xml", book)?;
        let mechanics = mechanics
            .map(|text| Mechanics::parse("mechanics.xml", text))
            .transpose()?;
        let named = mechanics.as_ref().and_then(|rules| rules.system.clone());
        let system = named.unwrap_or_else(|| System::assumed_for(Some(book.id)));
        let objects = objects
            .map(|text| Objects::parse("objects.xml", text, &system))
            .transpose()?;
        Ok(Self::assemble(
            book,
            mechanics,
            objects,
            Parts::default(),
            &Corrections::Off,
        ))
    }

    /// The edition that the rules run on: English where it is installed.
    pub fn rules_edition(&self) -> &Book {
        &self.rules_edition
    }

    /// The edition in `lang`, else the one that the rules run on.
    pub fn book(&self, lang: Lang) -> &Book {
        if lang == self.rules_edition.lang {
            return &self.rules_edition;
        }
        let other = self.other_edition.get_or_init(|| {
            let (_, file) = self
                .parts
                .editions
                .iter()
                .find(|(found, _)| *found == lang)?;
            read_book(file).ok().map(|(book, _)| book)
        });
        other.as_ref().unwrap_or(&self.rules_edition)
    }

    pub fn has_edition(&self, lang: Lang) -> bool {
        self.book(lang).lang == lang
    }

    pub fn translation_pack(&self) -> Option<&TranslationPack> {
        let load = || {
            let objects = read_objects(
                self.parts.translation_objects.as_ref()?,
                &self.adventure.system,
            )
            .ok()?;
            let file = self.parts.translation_mechanics.as_ref();
            let mechanics = file.and_then(|file| read_mechanics(file, None).ok());
            Some(TranslationPack { mechanics, objects })
        };
        self.translation_pack.get_or_init(load).as_ref()
    }

    pub fn picture(&self, lang: Lang, illustration: &Illustration) -> Option<Picture> {
        self.find_picture(lang, &Wanted::of(illustration)?)
    }

    /// A picture by its file name alone, such as `map.png`.
    pub fn picture_named(&self, lang: Lang, name: &str) -> Option<Picture> {
        self.find_picture(lang, &Wanted::named(name))
    }

    fn find_picture(&self, lang: Lang, wanted: &Wanted) -> Option<Picture> {
        let translated = lang != Lang::En && self.has_edition(lang) && self.is_translated(wanted);
        let found = self
            .galleries(if translated { lang } else { Lang::En })
            .find_map(|gallery| gallery.find(wanted));
        found.as_ref().map(Picture::at)
    }

    /// Without a list, any picture may be. A list speaks only of the main artist's.
    fn is_translated(&self, wanted: &Wanted) -> bool {
        let of_2021 = || {
            self.translation_pack()?
                .mechanics
                .as_ref()?
                .translated_images
                .as_ref()
        };
        let list = self.translated_images.as_ref().or_else(of_2021);
        !wanted.is_by_main_artist(self.id) || list.is_none_or(|list| is_listed(list, &wanted.name))
    }

    /// The galleries, `first` before the others.
    fn galleries(&self, first: Lang) -> impl Iterator<Item = &Gallery> {
        let all = || self.parts.galleries.iter();
        let preferred = all().filter(move |(lang, _)| *lang == first);
        preferred
            .chain(all().filter(move |(lang, _)| *lang != first))
            .map(|(_, gallery)| gallery)
    }

    /// An object's picture, which may be in another book.
    pub fn object_picture(&self, object: &Object) -> Option<Picture> {
        let current = match self.id {
            BookId::LoneWolf(number) => number,
            BookId::Other(_) => {
                let mut names = object.pictures.iter().map(|(_, name)| name);
                if let Some(own) = names.find_map(|name| self.picture_named(Lang::En, name)) {
                    return Some(own);
                }
                1
            }
        };
        let store = self.parts.store.as_ref()?;
        let path = |(book, name): (u8, &String)| {
            store.picture_path(
                BookId::LoneWolf(book),
                Lang::En,
                &Wanted::named(name),
                false,
            )
        };
        let listed = object.picture(current).into_iter().chain(&object.pictures);
        // The packs name weapons in book 9 that only book 1 has.
        let in_first_book = object.pictures.iter().map(|(_, name)| (1, name));
        let candidates = listed
            .map(|(book, name)| (*book, name))
            .chain(in_first_book);
        let found = candidates.filter_map(path).find(|path| path.is_file());
        found.as_deref().map(Picture::file)
    }

    pub fn cover(&self, lang: Lang) -> Option<Picture> {
        self.galleries(lang)
            .find_map(Gallery::cover)
            .as_ref()
            .map(Picture::at)
    }
}

impl std::fmt::Debug for Volume {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Volume({}, {:?})", self.id, self.pack)
    }
}

pub(super) fn is_listed(translated: &[String], name: &str) -> bool {
    let mut names = translated
        .iter()
        .map(String::as_str)
        .chain(ALWAYS_TRANSLATED);
    names.any(|listed| listed.eq_ignore_ascii_case(name))
}
