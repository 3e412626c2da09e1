//! Downloading one edition: its XML, inclusions, pictures and cover.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Mutex;

use lorestone_book::prepass::Expanded;
use lorestone_book::{Book, BookId, Lang, Published};
use lorestone_diagnostics::Diagnostic;

use super::client::{Client, Miss};
use super::mirrors::Mirrors;
use super::{Run, fetch_text};
use crate::library::files::{read_book, read_mechanics};
use crate::library::pictures::{Gallery, Wanted, shared_names};
use crate::library::volume::is_listed;
use crate::library::{Added, Edition, Pack, locked};

/// Few enough to be polite, and enough to hide the time that each request waits.
const CONNECTIONS: usize = 3;

impl Run<'_> {
    pub(super) fn edition(
        &mut self,
        mirrors: &Mirrors,
        known: &Published,
        lang: Lang,
    ) -> Result<(), Diagnostic> {
        let id = known.id;
        self.advance(0.0, known.title(lang).unwrap_or_default());
        let mut editions = self.store.editions().0.into_iter();
        let shelved = editions.find(|edition| (edition.book, edition.lang) == (id, lang));
        let shelved = shelved.and_then(|edition| {
            Some((edition, read_book(&self.store.book_file(id, lang)).ok()?.0))
        });
        let already_there = shelved.is_some();
        let path = format!(
            "{}/xml/{}.xml",
            lang.code(),
            known.code(lang).unwrap_or_default()
        );
        let (mut edition, book, expanded) = match shelved {
            Some((edition, book)) => (edition, book, None),
            None => {
                let (edition, book, expanded) =
                    mirrors.first(&path, |client| self.text(mirrors, client, &path, id, lang))?;
                (edition, book, Some(expanded))
            }
        };

        let named = Wanted::all_in(&book);
        self.pictures(mirrors, known, &book, &named, already_there)?;
        let missing_pictures = self.store.missing_pictures(id, &named);
        edition.missing_pictures = missing_pictures.len();
        let xml = expanded.as_ref().map(|expanded| &*expanded.xml);
        self.store
            .put_edition(&mut self.store.lock()?, edition, xml)?;
        self.forget(mirrors, &path);
        self.report.books.push(Added {
            id,
            lang,
            title: book.title,
            already_there,
            pictures: named.len() - missing_pictures.len(),
            missing_pictures: missing_pictures
                .into_iter()
                .map(|wanted| wanted.name)
                .collect(),
            missing_inclusions: expanded
                .map(|expanded| expanded.missing)
                .unwrap_or_default(),
        });
        self.steps.0 += 1;
        Ok(())
    }

    /// The inclusions come from the same address, unless only another has them.
    fn text(
        &self,
        mirrors: &Mirrors,
        client: &Client,
        path: &str,
        id: BookId,
        lang: Lang,
    ) -> Result<(Edition, Book, Expanded), Diagnostic> {
        let address = client.address(path);
        let text = self
            .kept_text(client, path)
            .map_err(|miss| miss.at(&address))?;
        let failure = RefCell::new(None);
        let inclusion = |name: &str| {
            let path = format!("{}/xml/{name}", lang.code());
            let outcome = failure
                .borrow()
                .is_none()
                .then(|| self.kept_text(client, &path))?;
            match outcome {
                Ok(text) => return Some(text),
                Err(Miss::Absent) => {
                    let mut others = mirrors.clients().filter(|other| !other.is_down());
                    return others.find_map(|other| self.kept_text(other, &path).ok());
                }
                Err(miss) => *failure.borrow_mut() = Some(miss.at(&client.address(&path))),
            }
            None
        };
        let parsed = Book::parse_with(&address, &text, &inclusion).and_then(|(book, expanded)| {
            if (book.id, book.lang) == (id, lang) && book.third_language.is_none() {
                return Ok((book, expanded));
            }
            let cause = format!(
                "this is “{:.80}” ({}), not book {id}",
                book.title,
                book.third_language.as_deref().unwrap_or(book.lang.code())
            );
            Err(Diagnostic::error(&address, cause))
        });
        let (book, expanded) = parsed.inspect_err(|_| self.forget(mirrors, path))?;
        if let Some(failure) = failure.into_inner() {
            return Err(failure);
        }
        // An inclusion that came broken is fetched afresh for the next book.
        for name in &expanded.missing {
            self.forget(mirrors, &format!("{}/xml/{name}", lang.code()));
        }
        let edition = Edition {
            checksum: crc32fast::hash(text.as_bytes()),
            missing_inclusions: expanded.missing.len(),
            ..Edition::of(&book)
        };
        Ok((edition, book, expanded))
    }

    /// Books share their inclusions, and a book's XML waits here until its pictures have come.
    fn kept_text(&self, client: &Client, path: &str) -> Result<String, Miss> {
        let kept = self.store.downloaded(&client.address(path));
        // It is kept as UTF-8, whatever its declaration says.
        kept.read_text().or_else(|_| {
            let text = fetch_text(client, path)?;
            self.store
                .put_text(&kept, &text)
                .map_err(|problem| Miss::Broken(problem.to_string()))?;
            Ok(text)
        })
    }

    fn forget(&self, mirrors: &Mirrors, path: &str) {
        for client in mirrors.clients() {
            // A copy that stays behind takes a little room and does no harm.
            let _ = self
                .store
                .remove_file(&self.store.downloaded(&client.address(path)));
        }
    }

    /// Fetches whatever the library lacks: the book's pictures, those of objects, and the cover.
    fn pictures(
        &mut self,
        mirrors: &Mirrors,
        known: &Published,
        book: &Book,
        named: &BTreeSet<Wanted>,
        already_there: bool,
    ) -> Result<(), Diagnostic> {
        let mut wanted = named.clone();
        let is_own = |object: &Wanted| {
            book.lang == Lang::En || known.has_own_picture(book.lang, &object.name) == Some(true)
        };
        wanted.extend(Wanted::unnamed_in(book.id).filter(is_own));
        let shared = shared_names(named);
        let store = self.store;
        // Those that none of these languages has.
        let lacking = |langs: &[Lang]| {
            let galleries = Lang::ALL.map(|lang| (lang, store.gallery(book.id, lang)));
            let has = |wanted: &Wanted, (lang, gallery): &(Lang, Gallery)| {
                let is_shared = shared.contains(wanted);
                let path = store.picture_path(book.id, *lang, wanted, is_shared);
                langs.contains(lang)
                    && (path.is_some_and(|path| path.is_file())
                        || (!is_shared && gallery.find(wanted).is_some()))
            };
            let lacks = |wanted: &&Wanted| !galleries.iter().any(|gallery| has(wanted, gallery));
            wanted.iter().filter(lacks).collect::<Vec<_>>()
        };
        let fetch =
            |lang, pictures| self.fetch_pictures(mirrors, known, book, lang, pictures, &shared);
        if book.lang == Lang::En {
            fetch(Lang::En, lacking(&[Lang::En]))?;
            if store.cover(book.id, Lang::En).is_none() {
                let folder = known.folder(Lang::En).unwrap_or_default();
                if let Some(bytes) =
                    mirrors.picture(&format!("en/jpeg/{folder}/skins/ebook/cover.jpg"))?
                {
                    store.put_cover(book.id, Lang::En, &bytes)?;
                }
            }
            return Ok(());
        }
        // A translation has few pictures of its own. The catalogue and the older pack say which.
        let rules = read_mechanics(&store.mechanics_file(Pack::Of2021, book.id), None).ok();
        let listed = rules.and_then(|rules| rules.translated_images);
        let is_translated = |wanted: &&Wanted| {
            let is_known = known.has_own_picture(book.lang, &wanted.name);
            let is_in_pack = listed
                .as_ref()
                .is_some_and(|listed| is_listed(listed, &wanted.name));
            is_in_pack || is_known.unwrap_or(!already_there)
        };
        let own: Vec<_> = lacking(&[book.lang])
            .into_iter()
            .filter(is_translated)
            .collect();
        fetch(book.lang, own.clone())?;
        fetch(Lang::En, lacking(&Lang::ALL))?;
        let mut unfound = lacking(&Lang::ALL);
        unfound.retain(|wanted| !own.contains(wanted));
        fetch(book.lang, unfound)
    }

    /// From the folder of `lang`.
    fn fetch_pictures(
        &self,
        mirrors: &Mirrors,
        known: &Published,
        book: &Book,
        lang: Lang,
        pictures: Vec<&Wanted>,
        shared: &BTreeSet<&Wanted>,
    ) -> Result<(), Diagnostic> {
        let total = pictures.len();
        let queue = Mutex::new(pictures.into_iter().enumerate());
        let failure = Mutex::new(None);
        let next = || locked(&queue).next().filter(|_| locked(&failure).is_none());
        let work = || {
            while let Some((done, wanted)) = next() {
                self.advance(done as f32 / total as f32, &book.title);
                if let Err(problem) =
                    self.picture(mirrors, known, lang, wanted, shared.contains(wanted))
                {
                    locked(&failure).get_or_insert(problem);
                }
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..CONNECTIONS {
                // With fewer threads the work is only slower.
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        locked(&failure).take().map_or(Ok(()), Err)
    }

    fn picture(
        &self,
        mirrors: &Mirrors,
        known: &Published,
        lang: Lang,
        wanted: &Wanted,
        shared: bool,
    ) -> Result<(), Diagnostic> {
        let id = known.id;
        let png = Wanted {
            name: wanted.as_png(),
            ..wanted.clone()
        };
        let Some(kept) = self.store.picture_path(id, lang, &png, shared) else {
            return Ok(());
        };
        let folder = known.folder(lang).unwrap_or_default();
        // A picture may name one artist, and lie in the folder of the book's main one.
        let mut artists = vec![&wanted.artist, &known.artist];
        artists.retain(|artist| !artist.is_empty());
        artists.dedup();
        for artist in artists {
            let path = format!("{}/png/{folder}/ill/{artist}/{}", lang.code(), png.name);
            if let Some(bytes) = mirrors.picture(&path)? {
                return self.store.put_picture(&kept, &bytes);
            }
        }
        Ok(())
    }
}
