//! Downloading one edition: its XML, inclusions, pictures and cover.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Mutex;

use lorestone_book::prepass::Expanded;
use lorestone_book::{Book, BookId, Lang, Published};
use lorestone_diagnostics::Diagnostic;

use super::client::{Client, Miss};
use super::{Run, fetch_text};
use crate::library::files::{read_book, read_mechanics};
use crate::library::pictures::{Wanted, format_of, shared_names};
use crate::library::source::Place;
use crate::library::volume::is_listed;
use crate::library::{Added, Edition, Pack, locked};

/// Few enough to be polite, and enough to hide the time that each request waits.
const CONNECTIONS: usize = 3;

/// A picture to fetch, and the language whose folder has it.
type Errand<'a> = (Lang, &'a Wanted);

impl Run<'_> {
    pub(super) fn edition(
        &mut self,
        client: &Client,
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
                let (edition, book, expanded) = self.text(client, &path, id, lang)?;
                (edition, book, Some(expanded))
            }
        };

        let named = Wanted::all_in(&book);
        if !already_there || edition.missing_pictures > 0 {
            self.pictures(client, known, &book, &named, already_there)?;
        }
        let missing_pictures = self.store.missing_pictures(id, &named);
        edition.missing_pictures = missing_pictures.len();
        let xml = expanded.as_ref().map(|expanded| &*expanded.xml);
        self.store
            .put_edition(&mut self.store.lock()?, edition, xml)?;
        forget(&self.store.downloaded(&client.address(&path)));
        self.report.books.push(Added {
            id,
            lang,
            title: book.title,
            already_there,
            pictures: named.len() - missing_pictures.len(),
            missing_pictures,
            missing_inclusions: expanded
                .map(|expanded| expanded.missing)
                .unwrap_or_default(),
        });
        self.steps.0 += 1;
        Ok(())
    }

    fn text(
        &self,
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
                Err(Miss::Absent) => {}
                Err(miss) => *failure.borrow_mut() = Some(miss.at(&client.address(&path))),
            }
            None
        };
        let parsed = Book::parse_with(&address, &text, &inclusion).and_then(|(book, expanded)| {
            if (book.id, book.lang) == (id, lang) {
                return Ok((book, expanded));
            }
            let cause = format!(
                "this is “{:.80}” ({}), not book {id}",
                book.title,
                book.lang.code()
            );
            Err(Diagnostic::error(&address, cause))
        });
        let (book, expanded) = parsed.inspect_err(|_| forget(&self.store.downloaded(&address)))?;
        if let Some(failure) = failure.into_inner() {
            return Err(failure);
        }
        // An inclusion that came broken is fetched afresh for the next book.
        for name in &expanded.missing {
            forget(
                &self
                    .store
                    .downloaded(&client.address(&format!("{}/xml/{name}", lang.code()))),
            );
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

    fn pictures(
        &mut self,
        client: &Client,
        known: &Published,
        book: &Book,
        named: &BTreeSet<Wanted>,
        only_missing: bool,
    ) -> Result<(), Diagnostic> {
        let mut wanted = named.clone();
        wanted.extend(Wanted::unnamed_in(book.id).filter(|_| !only_missing));
        let shared = shared_names(named);
        let store = self.store;
        let lacks = |lang, wanted: &Wanted| {
            let path = store.picture_path(book.id, lang, wanted, shared.contains(wanted));
            let at_own_path = path.is_some_and(|path| path.is_file());
            !at_own_path
                && (shared.contains(wanted) || store.gallery(book.id, lang).find(wanted).is_none())
        };
        // With the list of translated pictures there is no need to ask for every other one.
        let rules = read_mechanics(&store.mechanics_file(Pack::Of2021, book.id), None).ok();
        let listed = rules.and_then(|rules| rules.translated_images);
        let may_be_translated = |wanted: &Wanted| {
            !only_missing
                && listed
                    .as_ref()
                    .is_none_or(|listed| is_listed(listed, &wanted.name))
        };
        let own = wanted.iter().filter(|wanted| lacks(book.lang, wanted));
        let own = own.filter(|wanted| {
            book.lang == Lang::En || may_be_translated(wanted) || lacks(Lang::En, wanted)
        });
        self.run_errands(
            client,
            known,
            book,
            own.map(|wanted| (book.lang, wanted)).collect(),
            &shared,
        )?;
        if book.lang != Lang::En {
            let borrowed = named
                .iter()
                .filter(|wanted| lacks(book.lang, wanted) && lacks(Lang::En, wanted));
            return self.run_errands(
                client,
                known,
                book,
                borrowed.map(|wanted| (Lang::En, wanted)).collect(),
                &shared,
            );
        }
        if store.cover(book.id, Lang::En).is_none() {
            let path = format!(
                "en/jpeg/{}/skins/ebook/cover.jpg",
                known.folder(Lang::En).unwrap_or_default()
            );
            if let Some(bytes) = fetch_picture(client, &path)? {
                store.put_cover(book.id, Lang::En, &bytes)?;
            }
        }
        Ok(())
    }

    fn run_errands(
        &self,
        client: &Client,
        known: &Published,
        book: &Book,
        errands: Vec<Errand<'_>>,
        shared: &BTreeSet<&Wanted>,
    ) -> Result<(), Diagnostic> {
        let total = errands.len();
        let queue = Mutex::new(errands.into_iter().enumerate());
        let failure = Mutex::new(None);
        let next = || locked(&queue).next().filter(|_| locked(&failure).is_none());
        let work = || {
            while let Some((done, (lang, wanted))) = next() {
                self.advance(done as f32 / total as f32, &book.title);
                if let Err(problem) =
                    self.picture(client, known, lang, wanted, shared.contains(wanted))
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
        client: &Client,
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
            if let Some(bytes) = fetch_picture(client, &path)? {
                return self.store.put_picture(&kept, &bytes);
            }
        }
        Ok(())
    }
}

/// `None` if the server has no picture to give. A transfer that breaks leaves the book unfinished.
fn fetch_picture(client: &Client, path: &str) -> Result<Option<Vec<u8>>, Diagnostic> {
    let miss = match client.get(path) {
        Ok(bytes) if is_cut_short(&bytes) => Miss::Broken("the picture is cut short".to_owned()),
        Ok(bytes) => return Ok(format_of(&bytes).map(|_| bytes)),
        Err(Miss::Absent) => return Ok(None),
        Err(Miss::Refused(status)) if status != 429 && !client.is_down() => return Ok(None),
        Err(miss) => miss,
    };
    Err(miss.at(&client.address(path)))
}

/// A server that announces no length can cut a file short unnoticed.
fn is_cut_short(bytes: &[u8]) -> bool {
    format_of(bytes) == Some("png") && !bytes.windows(4).rev().any(|chunk| chunk == b"IEND")
}

fn forget(file: &Place) {
    // A copy that stays behind takes a little room and does no harm.
    let _ = std::fs::remove_file(file.full_path());
}
