//! The library's folder.
//!
//! ```text
//! index.ron
//! books/ID/LANG/book.xml, cover.jpg, pictures/
//! books/ID/mechanics.xml, objects.xml, system.xml   a book's own rules
//! rules/PACK/mechanics-N.xml, objects.xml
//! downloads/                                        shared inclusions, and unfinished books' XML
//! ```
//!
//! An edition's pictures are written first, then its XML, then the index, each file by a rename.
//! So a crash leaves no half of a book on the shelf, and the index can be rebuilt from the books.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use lorestone_book::{BookId, Lang, inside_folder, slug};
use lorestone_diagnostics::Diagnostic;
use lorestone_diagnostics::encoding::read_text;

use super::files::read_book;
use super::index::{Edition, Index, Pack, VERSION, Versioned};
use super::pictures::{Gallery, Wanted, format_of};
use super::rule_files::RuleFiles;
use super::source::{Kind, Place};
use crate::home::{write_atomically, write_beside};

const COVERS: [&str; 3] = ["cover.jpg", "cover.png", "cover.gif"];

#[derive(Clone)]
pub struct Store {
    pub root: PathBuf,
}

/// While this lives, no other thread or running copy changes the index.
pub struct Lock {
    _file: File,
    pub editions: Vec<Edition>,
}

impl Store {
    pub fn book_file(&self, id: BookId, lang: Lang) -> Place {
        self.book_folder(id).join(lang.code()).join("book.xml")
    }

    fn book_folder(&self, id: BookId) -> Place {
        // An id from a save or an index may be anything, but its slug is a plain name.
        let name = match BookId::from_name(&id.to_string()) {
            BookId::LoneWolf(number) => number.to_string(),
            // The prefix avoids the names that Windows reserves.
            BookId::Other(name) => format!("book-{name}"),
        };
        Place::folder(&self.root).join("books").join(&name)
    }

    pub fn mechanics_file(&self, pack: Pack, id: BookId) -> Place {
        match (pack, id) {
            (Pack::Of2026 | Pack::Of2021, BookId::LoneWolf(number)) => self
                .pack_folder(pack)
                .join(&format!("mechanics-{number}.xml")),
            _ => self.book_folder(id).join("mechanics.xml"),
        }
    }

    pub fn objects_file(&self, pack: Pack, id: BookId) -> Place {
        self.mechanics_file(pack, id).parent().join("objects.xml")
    }

    pub fn system_file(&self, id: BookId) -> Place {
        self.book_folder(id).join("system.xml")
    }

    pub fn pack_folder(&self, pack: Pack) -> Place {
        Place::folder(&self.root).join("rules").join(pack.name())
    }

    /// Where the text from an address is kept.
    pub fn downloaded(&self, address: &str) -> Place {
        let name = slug(address.rsplit('/').next().unwrap_or_default());
        let name = format!("{:08x}-{name:.40}", crc32fast::hash(address.as_bytes()));
        Place::folder(&self.root).join("downloads").join(&name)
    }

    /// The rules that are here for a book, the preferred ones first.
    pub fn rules(&self, id: BookId) -> Vec<RuleFiles> {
        let possible: &[Pack] = match id {
            BookId::LoneWolf(_) => &Pack::LONE_WOLF,
            BookId::Other(_) => &[Pack::Own],
        };
        let files = |&pack: &Pack| {
            Some(RuleFiles {
                pack,
                mechanics: self.mechanics_file(pack, id).if_file()?,
                objects: self.objects_file(pack, id).if_file(),
                system: self.system_file(id).if_file(),
            })
        };
        possible.iter().filter_map(files).collect()
    }

    pub fn gallery(&self, id: BookId, lang: Lang) -> Gallery {
        Gallery::beside(&self.book_file(id, lang), id, lang, lang)
    }

    /// Those of the pictures that the library has in no language.
    pub fn missing_pictures(&self, id: BookId, pictures: &BTreeSet<Wanted>) -> Vec<Wanted> {
        let galleries = Lang::ALL.map(|lang| self.gallery(id, lang));
        let absent = |wanted: &&Wanted| {
            galleries
                .iter()
                .all(|gallery| gallery.find(wanted).is_none())
        };
        pictures.iter().filter(absent).cloned().collect()
    }

    pub fn cover(&self, id: BookId, lang: Lang) -> Option<PathBuf> {
        let folder = self.book_file(id, lang).parent().full_path();
        COVERS
            .map(|name| folder.join(name))
            .into_iter()
            .find(|path| path.is_file())
    }

    /// Where a picture is kept. Only a name that two artists share needs the artist's folder.
    pub fn picture_path(
        &self,
        id: BookId,
        lang: Lang,
        wanted: &Wanted,
        shared: bool,
    ) -> Option<PathBuf> {
        let mut path = self
            .book_file(id, lang)
            .parent()
            .full_path()
            .join("pictures");
        if shared {
            path.push(&wanted.artist);
        }
        path.extend(inside_folder(&wanted.name)?.split('/'));
        Some(path)
    }

    /// Pictures are not synced one by one, which would take most of the time; adding the book
    /// again mends any that a power cut damaged.
    pub fn put_picture(&self, path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
        if holds(path, bytes) {
            return Ok(());
        }
        write_beside(path, bytes)
            .and_then(|file| crate::rename::persist(file, path))
            .map_err(|error| Diagnostic::error(path.display(), error))
    }

    pub fn put_cover(&self, id: BookId, lang: Lang, bytes: &[u8]) -> Result<(), Diagnostic> {
        let Some(format) = format_of(bytes) else {
            return Ok(());
        };
        let path = self
            .book_file(id, lang)
            .full_path()
            .with_file_name(format!("cover.{format}"));
        if let Some(old) = self.cover(id, lang).filter(|old| *old != path) {
            fs::remove_file(&old).map_err(|error| Diagnostic::error(old.display(), error))?;
        }
        self.put_picture(&path, bytes)
    }

    pub fn put_text(&self, file: &Place, text: &str) -> Result<(), Diagnostic> {
        let path = file.full_path();
        if holds(&path, text.as_bytes()) {
            return Ok(());
        }
        write_atomically(&path, text.as_bytes()).map_err(|error| Diagnostic::error(file, error))
    }

    pub fn remove_file(&self, file: &Place) -> Result<(), Diagnostic> {
        gone(file, fs::remove_file(file.full_path()))
    }

    /// Puts an edition on the shelf. Without `xml`, its text stays as it is.
    pub fn put_edition(
        &self,
        lock: &mut Lock,
        edition: Edition,
        xml: Option<&str>,
    ) -> Result<(), Diagnostic> {
        if let Some(xml) = xml {
            self.put_text(&self.book_file(edition.book, edition.lang), xml)?;
        }
        lock.editions
            .retain(|old| (old.book, old.lang) != (edition.book, edition.lang));
        lock.editions.push(edition);
        self.write_index(lock)
    }

    pub fn remove_book(&self, lock: &mut Lock, id: BookId) -> Result<(), Diagnostic> {
        lock.editions.retain(|edition| edition.book != id);
        self.write_index(lock)?;
        remove_folder(&self.book_folder(id))
    }

    pub fn remove_pack(&self, pack: Pack) -> Result<(), Diagnostic> {
        remove_folder(&self.pack_folder(pack))
    }

    pub fn lock(&self) -> Result<Lock, Diagnostic> {
        let acquire = || {
            fs::create_dir_all(&self.root)?;
            let mut options = File::options();
            let file = options
                .create(true)
                .write(true)
                .truncate(false)
                .open(self.root.join("lock"))?;
            match file.lock() {
                Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
                _ => Ok(file),
            }
        };
        let file = acquire().map_err(|error| {
            Diagnostic::error(
                self.root.display(),
                format!("the library cannot be changed: {error}"),
            )
        })?;
        match self.editions() {
            (_, Some(newer)) if newer.is_error() => Err(newer),
            (editions, _) => Ok(Lock {
                _file: file,
                editions,
            }),
        }
    }

    /// What the index lists. If it cannot be read, what the books themselves say, and why.
    pub fn editions(&self) -> (Vec<Edition>, Option<Diagnostic>) {
        let path = self.root.join("index.ron");
        if !path.exists() {
            return (self.scan(), None);
        }
        let text = read_text(&path).unwrap_or_default();
        let problem = match ron::from_str::<Index>(&text) {
            Ok(index) if index.version == VERSION => return (index.editions, None),
            _ if ron::from_str::<Versioned>(&text).is_ok_and(|index| index.version > VERSION) => {
                Diagnostic::error(
                    path.display(),
                    "a newer Lorestone wrote this library, so this one does not change it",
                )
            }
            _ => Diagnostic::warning(
                path.display(),
                "the index is damaged, so the books were read instead",
            )
            .with_hint("adding or removing a book writes a new index"),
        };
        (self.scan(), Some(problem))
    }

    fn scan(&self) -> Vec<Edition> {
        let books = Place::folder(&self.root).join("books").folders();
        let folders = books.iter().flat_map(Place::folders);
        let files = folders.filter_map(|folder| folder.find("book.xml", Kind::File));
        let read = |file: Place| Some(Edition::of(&read_book(&file).ok()?.0));
        let mut editions: Vec<Edition> = files.filter_map(read).collect();
        editions.sort_by_key(|edition| (edition.book, edition.lang));
        editions
    }

    fn write_index(&self, lock: &mut Lock) -> Result<(), Diagnostic> {
        lock.editions
            .sort_by_key(|edition| (edition.book, edition.lang));
        let index = Index {
            version: VERSION,
            editions: lock.editions.clone(),
        };
        let file = Place::folder(&self.root).join("index.ron");
        let text = ron::ser::to_string_pretty(&index, ron::ser::PrettyConfig::new().depth_limit(2));
        self.put_text(
            &file,
            &text.map_err(|error| Diagnostic::error(&file, error))?,
        )
    }
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    path.metadata()
        .is_ok_and(|facts| facts.len() == bytes.len() as u64)
        && fs::read(path).is_ok_and(|old| old == bytes)
}

fn remove_folder(folder: &Place) -> Result<(), Diagnostic> {
    gone(folder, fs::remove_dir_all(folder.full_path()))
}

fn gone(place: &Place, removal: io::Result<()>) -> Result<(), Diagnostic> {
    match removal {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(Diagnostic::error(place, error))
        }
        _ => Ok(()),
    }
}
