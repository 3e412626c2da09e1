//! Where a book's pictures lie, in each of the layouts that people have them in.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::path::Path;
use std::sync::Arc;

use lorestone_book::{Block, Book, BookId, Illustration, Lang, Published, slug};
use lorestone_diagnostics::Diagnostic;
use lorestone_diagnostics::encoding::read_bytes;

use super::source::{Kind, Place};

pub const MAX_PICTURE_BYTES: u64 = 32 << 20;
/// How many folders are searched for one book's pictures.
const MAX_FOLDERS: usize = 64;

/// A picture file, on disk or embedded in the program. Cheap to clone.
#[derive(Clone)]
pub struct Picture {
    path: Arc<Path>,
    embedded: Option<&'static [u8]>,
}

impl Picture {
    pub fn file(path: &Path) -> Self {
        Self {
            path: path.into(),
            embedded: None,
        }
    }

    pub(super) fn at(place: &Place) -> Self {
        Self {
            path: place.full_path().into(),
            embedded: place.embedded_bytes(),
        }
    }

    /// For an embedded picture, its path in Lorestone's source.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn bytes(&self) -> Result<Cow<'static, [u8]>, Diagnostic> {
        match self.embedded {
            Some(bytes) => Ok(bytes.into()),
            None => read_bytes(&self.path, MAX_PICTURE_BYTES).map(Cow::Owned),
        }
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl Eq for Picture {}

impl Hash for Picture {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.path.hash(state);
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.path.fmt(formatter)
    }
}

/// The usual extension of a picture with this content, if it is one that Lorestone shows.
pub fn format_of(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("png"),
        [0xff, 0xd8, 0xff, ..] => Some("jpg"),
        [b'G', b'I', b'F', b'8', ..] => Some("gif"),
        _ => None,
    }
}

/// A server that announces no length can cut a file short unnoticed, and so can a full disk.
pub fn is_cut_short(bytes: &[u8]) -> bool {
    format_of(bytes) == Some("png") && !bytes.windows(4).rev().any(|chunk| chunk == b"IEND")
}

/// Kai Chronicles keeps a book in `projectAon/NUMBER`, and its pictures in `ill_LANG` there.
pub fn is_kai_chronicles_copy(file: &Place, id: BookId) -> bool {
    let home = file.parent();
    let has_pictures = |lang: Lang| {
        home.find(&format!("ill_{}", lang.code()), Kind::Folder)
            .is_some()
    };
    matches!(id, BookId::LoneWolf(_))
        && (Lang::ALL.into_iter().any(has_pictures) || home.parent().name() == "projectAon")
}

/// A picture as a book asks for it. Two artists' pictures may share a name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wanted {
    pub name: String,
    /// The name of the artist's folder in Project Aon's tree.
    pub artist: String,
}

impl Wanted {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            artist: String::new(),
        }
    }

    pub fn of(illustration: &Illustration) -> Option<Self> {
        let artists = illustration.creator.split('/');
        let surnames: Vec<&str> = artists
            .filter_map(|name| name.split_whitespace().last())
            .collect();
        let artist: String = slug(&surnames.join(" ")).chars().take(40).collect();
        // Book 1 names a second set of plates, which Project Aon's tree does not hold.
        (illustration.creator != "JC Alvarez").then_some(Self {
            name: illustration.file.clone()?,
            artist,
        })
    }

    /// Every picture that the book shows.
    pub fn all_in(book: &Book) -> BTreeSet<Self> {
        fn collect(blocks: &[Block], found: &mut BTreeSet<Wanted>) {
            for block in blocks {
                if let Block::Illustration(illustration) = block {
                    found.extend(Wanted::of(illustration));
                }
                block
                    .children()
                    .into_iter()
                    .for_each(|inner| collect(inner, found));
            }
        }
        let mut found = BTreeSet::new();
        for section in &book.sections {
            collect(&section.blocks, &mut found);
            section
                .footnotes
                .iter()
                .for_each(|note| collect(&note.blocks, &mut found));
        }
        found
    }

    /// Pictures in a book's folder that it does not name: objects in the rule packs, and one map.
    pub fn unnamed_in(book: BookId) -> impl Iterator<Item = Self> {
        Published::find(book).into_iter().flat_map(|book| {
            book.pictures.iter().map(|name| Self {
                name: name.clone(),
                artist: book.artist.clone(),
            })
        })
    }

    /// The charts and tables of a published book are by other hands.
    pub fn is_by_main_artist(&self, book: BookId) -> bool {
        let main = Published::find(book).map_or("", |book| &book.artist);
        main.is_empty() || self.artist.is_empty() || self.artist == main
    }

    /// Some books name a GIF where the file is a PNG.
    pub fn as_png(&self) -> String {
        format!(
            "{}.png",
            self.name
                .rsplit_once('.')
                .map_or(&*self.name, |(stem, _)| stem)
        )
    }
}

/// The folders that may hold one language's pictures of one book.
pub struct Gallery {
    folders: Vec<Place>,
    covers: Vec<Place>,
    book_stem: String,
}

impl Gallery {
    /// For the book at `file`, which is in `own_lang`. Some layouts hold other languages too.
    pub fn beside(file: &Place, id: BookId, own_lang: Lang, lang: Lang) -> Self {
        let home = file.parent();
        let folder = |base: &Place, name: &str| base.find(name, Kind::Folder);
        let (mut roots, mut covers) = (Vec::new(), Vec::new());
        if home.name().eq_ignore_ascii_case("xml") {
            let tree = if lang == own_lang {
                Some(home.parent())
            } else {
                folder(&home.parent().parent(), lang.code())
            };
            let known = Published::find(id).and_then(|book| book.code(lang));
            let code = known.unwrap_or(file.stem());
            for format in ["png", "gif", "jpeg"] {
                let format = tree.as_ref().and_then(|tree| folder(tree, format));
                let series = format.iter().flat_map(Place::folders);
                for book in series.filter_map(|series| folder(&series, code)) {
                    roots.extend(folder(&book, "ill"));
                    covers.extend(folder(&book, "skins/ebook"));
                }
            }
        }
        // Kai Chronicles keeps both languages in the book's folder.
        roots.extend(folder(&home, &format!("ill_{}", lang.code())));
        if lang == own_lang {
            let names = [file.stem(), "pictures", "ill", "images"];
            roots.extend(names.into_iter().filter_map(|name| folder(&home, name)));
        }
        let mut folders = roots.clone();
        folders.extend(roots.iter().flat_map(Place::folders));
        folders.truncate(MAX_FOLDERS);
        if lang == own_lang {
            folders.push(home);
        }
        Self {
            folders,
            covers,
            book_stem: file.stem().to_owned(),
        }
    }

    pub fn find(&self, wanted: &Wanted) -> Option<Place> {
        let by_artist = self
            .folders
            .iter()
            .filter(|folder| folder.name() == wanted.artist);
        by_artist.chain(&self.folders).find_map(|folder| {
            let exact = folder.find(&wanted.name, Kind::File);
            exact.or_else(|| folder.find(&wanted.as_png(), Kind::File))
        })
    }

    pub fn cover(&self) -> Option<Place> {
        let book = &self.book_stem;
        let stems = [
            format!("cover-{book}"),
            format!("{book}-cover"),
            "cover".to_owned(),
        ];
        let mut names = stems
            .iter()
            .flat_map(|stem| ["jpg", "jpeg", "png", "gif"].map(|end| format!("{stem}.{end}")));
        names.find_map(|name| {
            let mut folders = self.covers.iter().chain(&self.folders);
            folders.find_map(|folder| folder.find(&name, Kind::File))
        })
    }
}

/// The pictures whose name an earlier artist has taken.
pub(super) fn shared_names(pictures: &BTreeSet<Wanted>) -> BTreeSet<&Wanted> {
    let mut taken = BTreeSet::new();
    let later = |wanted: &&Wanted| !taken.insert(wanted.name.clone());
    pictures.iter().filter(later).collect()
}
