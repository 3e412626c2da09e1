//! The library: its own copy of books, pictures and rule packs, and the volumes loaded from them.

mod add;
mod archive;
mod built_in;
mod corrections;
mod discover;
mod download;
mod files;
mod index;
mod pictures;
mod rule_files;
mod source;
mod store;
mod task;
#[cfg(test)]
mod tests;
mod volume;

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

pub use corrections::Corrections;
pub use download::Order;
pub use index::{Edition, Entry, Pack};
pub use pictures::Picture;
pub use task::{Added, BookPart, Replaced, Report, Task};
pub use volume::Volume;

use lorestone_book::{Book, BookId, Lang};
use lorestone_diagnostics::Diagnostic;

use super::Home;
use discover::Found;
use files::read_book;
use pictures::Gallery;
use source::{Kind, Place};
use store::Store;
use volume::Parts;

/// The book in play, the one before or after it, and one to look things up in.
const CACHED_VOLUMES: usize = 3;

/// Clones share one shelf and one cache, so a worker thread can take its own.
#[derive(Clone)]
pub struct Library {
    store: Store,
    corrections: Corrections,
    loaded: Arc<Mutex<Loaded>>,
    /// The rule files in mechanics/.
    built_in_rules: Arc<OnceLock<Found>>,
}

#[derive(Default)]
struct Loaded {
    shelf: Option<(Arc<Vec<Entry>>, Option<Diagnostic>)>,
    /// The most recently used first.
    volumes: VecDeque<(Request, Arc<Volume>)>,
}

/// A book, and its pack unless that is the preferred one.
type Request = (BookId, Option<Option<Pack>>);

impl Library {
    /// Reads and writes nothing yet.
    pub fn open(home: &Home) -> Self {
        Self {
            store: Store {
                root: home.library(),
            },
            corrections: Corrections::BuiltIn,
            built_in_rules: Arc::default(),
            loaded: Arc::default(),
        }
    }

    pub fn with_corrections(self, corrections: Corrections) -> Self {
        Self {
            corrections,
            loaded: Arc::default(),
            ..self
        }
    }

    /// The built-in adventure, then Lone Wolf in order, then the rest.
    pub fn books(&self) -> Arc<Vec<Entry>> {
        self.shelf().0
    }

    /// What was wrong with the library's index, if anything. The books are still listed.
    pub fn warning(&self) -> Option<Diagnostic> {
        self.shelf().1
    }

    pub fn entry(&self, id: BookId) -> Option<Entry> {
        self.books().iter().find(|entry| entry.id == id).cloned()
    }

    /// Forgets what was read, to see what another running copy has changed.
    pub fn refresh(&self) {
        *locked(&self.loaded) = Loaded::default();
    }

    /// Removes every edition of a book, with its pictures and its own rules. Saved games stay.
    pub fn remove(&self, id: BookId) -> Result<(), Diagnostic> {
        if built_in::holds(id) {
            return Err(Diagnostic::error(
                format!("book {id}"),
                "the built-in adventure cannot be removed",
            ));
        }
        let mut lock = self.store.lock()?;
        if lock.editions.iter().all(|edition| edition.book != id) {
            return Err(self.absent(id));
        }
        let removed = self.store.remove_book(&mut lock, id);
        self.refresh();
        removed
    }

    /// Removes one of the two Lone Wolf rule packs.
    pub fn remove_pack(&self, pack: Pack) -> Result<(), Diagnostic> {
        let _lock = self.store.lock()?;
        let removed = self.store.remove_pack(pack);
        self.refresh();
        removed
    }

    /// A book with the best rules that the library has for it.
    pub fn volume(&self, id: BookId) -> Result<Arc<Volume>, Diagnostic> {
        self.cached((id, None))
    }

    /// A book with the pack that a saved game recorded, or with none if it was played as on paper.
    /// If that pack is gone the best one runs, and the volume's `pack` says which.
    pub fn volume_with(&self, id: BookId, pack: Option<Pack>) -> Result<Arc<Volume>, Diagnostic> {
        let best = self.preferred_pack(id);
        self.cached((id, (pack != best).then_some(pack)))
    }

    /// A book as the command line names it: a Lone Wolf number, an id or the path of its XML.
    pub fn find(&self, name: &str) -> Result<Arc<Volume>, Diagnostic> {
        match self.id_named(name) {
            Some(id) => self.volume(id),
            None => self.volume_at(Path::new(name)),
        }
    }

    /// The text of a book named as for [`Self::find`], in `lang` if it is here. Needs no rules.
    pub fn text_of(&self, name: &str, lang: Lang) -> Result<Book, Diagnostic> {
        let Some(id) = self.id_named(name) else {
            return Ok(read_book(&book_file(Path::new(name))?)?.0);
        };
        let editions = self.parts(id, None).editions;
        let wanted = editions.iter().find(|(found, _)| *found == lang);
        let (_, file) = wanted.or(editions.first()).ok_or_else(|| self.absent(id))?;
        Ok(read_book(file).map_err(damaged_copy)?.0)
    }

    /// `None` for a path.
    fn id_named(&self, name: &str) -> Option<BookId> {
        let id = BookId::from_name(name);
        let is_path = name.contains(['/', '\\', '.'])
            || (Path::new(name).is_file() && self.entry(id).is_none());
        (!is_path).then_some(id)
    }

    /// A book read from its file, with the rules beside it or else the library's.
    pub fn volume_at(&self, path: &Path) -> Result<Arc<Volume>, Diagnostic> {
        self.load_at(path, None)
    }

    /// The same, with the pack that a saved game recorded, as for [`Self::volume_with`].
    pub fn volume_at_with(
        &self,
        path: &Path,
        pack: Option<Pack>,
    ) -> Result<Arc<Volume>, Diagnostic> {
        self.load_at(path, Some(pack))
    }

    fn load_at(&self, path: &Path, asked: Option<Option<Pack>>) -> Result<Arc<Volume>, Diagnostic> {
        let file = book_file(path)?;
        let (book, _) = read_book(&file)?;
        let mut parts = self.rule_parts(book.id, asked);
        if matches!(book.id, BookId::Other(_)) && asked != Some(None) {
            let found = Found::around(&file)?;
            let books = found.identities();
            let is_own =
                |rules: &&discover::RuleFile| found.author_of(rules, &books) == Some(book.id);
            if let Some(rules) = found.rules.iter().find(is_own) {
                parts.rules = Some(found.files_of(Pack::Own, rules));
            }
        }
        for lang in Lang::ALL {
            parts
                .galleries
                .push((lang, Gallery::beside(&file, book.id, book.lang, lang)));
            parts
                .galleries
                .push((lang, self.store.gallery(book.id, lang)));
        }
        let mut volume = Volume::load(book, parts, &self.corrections)?;
        volume.path = Some(file.full_path());
        Ok(Arc::new(volume))
    }

    fn cached(&self, request: Request) -> Result<Arc<Volume>, Diagnostic> {
        let known = {
            let volumes = &mut locked(&self.loaded).volumes;
            let position = volumes.iter().position(|(key, _)| *key == request);
            position.and_then(|position| volumes.remove(position))
        };
        let volume = match known {
            Some((_, volume)) => volume,
            None => Arc::new(self.load(request)?),
        };
        let volumes = &mut locked(&self.loaded).volumes;
        volumes.push_front((request, volume.clone()));
        volumes.truncate(CACHED_VOLUMES);
        Ok(volume)
    }

    fn load(&self, (id, pack): Request) -> Result<Volume, Diagnostic> {
        let parts = self.parts(id, pack);
        let (_, file) = parts.editions.first().ok_or_else(|| self.absent(id))?;
        let (book, _) = read_book(file).map_err(damaged_copy)?;
        Volume::load(book, parts, &self.corrections).map_err(damaged_copy)
    }

    fn parts(&self, id: BookId, pack: Option<Option<Pack>>) -> Parts {
        let rules = self.rule_parts(id, pack);
        if let Some(parts) = built_in::parts(id) {
            return Parts {
                rules: rules.rules,
                ..parts
            };
        }
        let editions = self.store.editions().0.into_iter();
        Parts {
            editions: editions
                .filter(|edition| edition.book == id)
                .map(|edition| (edition.lang, self.store.book_file(id, edition.lang)))
                .collect(),
            galleries: Lang::ALL
                .map(|lang| (lang, self.store.gallery(id, lang)))
                .into(),
            ..rules
        }
    }

    fn rule_parts(&self, id: BookId, asked: Option<Option<Pack>>) -> Parts {
        let mut all = self.rules_for(id);
        all.sort_by_key(|rules| Some(Some(rules.pack)) != asked);
        let rules = all.into_iter().next().filter(|_| asked != Some(None));
        let needs_2021 = matches!(id, BookId::LoneWolf(_))
            && rules
                .as_ref()
                .is_none_or(|rules| rules.pack != Pack::Of2021);
        let lent = |file: Place| file.if_file().filter(|_| needs_2021);
        Parts {
            rules,
            translation_mechanics: lent(self.store.mechanics_file(Pack::Of2021, id)),
            translation_objects: lent(self.store.objects_file(Pack::Of2021, id)),
            store: Some(self.store.clone()),
            ..Parts::default()
        }
    }

    fn absent(&self, id: BookId) -> Diagnostic {
        let error = Diagnostic::error(format!("book {id}"), "this book is not in the library");
        let error =
            error.with_hint("add it with `lorestone library add` or `lorestone library download`");
        let ids: Vec<String> = self
            .books()
            .iter()
            .map(|entry| entry.id.to_string())
            .collect();
        match id {
            BookId::LoneWolf(_) => error,
            BookId::Other(name) => error.suggesting(name.as_str(), ids.iter().map(String::as_str)),
        }
    }

    fn shelf(&self) -> (Arc<Vec<Entry>>, Option<Diagnostic>) {
        let read = || {
            let (mut editions, warning) = self.store.editions();
            for edition in &mut editions {
                edition.cover = self
                    .store
                    .cover(edition.book, edition.lang)
                    .as_deref()
                    .map(Picture::file);
            }
            let entry = |editions: &[Edition]| {
                let id = editions.first()?.book;
                // A Spanish edition alone may have brought the English cover.
                let cover = Lang::ALL
                    .into_iter()
                    .find_map(|lang| self.store.cover(id, lang));
                Some(Entry {
                    id,
                    editions: editions.to_vec(),
                    pack: self.preferred_pack(id),
                    built_in: false,
                    cover: cover.as_deref().map(Picture::file),
                })
            };
            let added = editions
                .chunk_by(|first, second| first.book == second.book)
                .filter_map(entry);
            (
                Arc::new(built_in::entries().cloned().chain(added).collect()),
                warning,
            )
        };
        locked(&self.loaded).shelf.get_or_insert_with(read).clone()
    }
}

fn book_file(path: &Path) -> Result<Place, Diagnostic> {
    match Place::open(path)? {
        (file, Kind::File) => Ok(file),
        _ => Err(Diagnostic::error(
            path.display(),
            "this is a folder or a ZIP, not a book's XML file",
        )
        .with_hint("`lorestone library add` takes those")),
    }
}

fn damaged_copy(problem: Diagnostic) -> Diagnostic {
    problem.with_hint("the library's copy is damaged; remove it, then add or download it again")
}

/// Every value behind these locks stays whole even if a thread panics while holding one.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
