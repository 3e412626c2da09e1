//! A tree of files to read books from: a folder, a ZIP or the program itself.
//! Paths are relative, with `/` between their parts, and none leads outside the tree.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use include_dir::Dir;
use lorestone_book::{folded, inside_folder};
use lorestone_diagnostics::Diagnostic;
use lorestone_diagnostics::encoding::{MAX_TEXT_BYTES, decode, decode_xml, read_bytes};

use super::archive::Archive;
use super::locked;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
    /// A symbolic link to a folder or to somewhere outside the tree, a pipe or a device.
    Unfollowed,
}

/// By folded name, then by the name itself.
type Listing = BTreeMap<(String, String), Kind>;

enum Tree {
    Folder(PathBuf),
    Zip(Archive),
    Embedded(&'static str, &'static Dir<'static>),
}

struct Source {
    tree: Tree,
    listings: Mutex<BTreeMap<String, Arc<Listing>>>,
}

/// A file or folder in a tree. It need not exist.
#[derive(Clone)]
pub struct Place {
    source: Arc<Source>,
    path: String,
}

impl Place {
    pub fn folder(root: &Path) -> Self {
        Self::root(Tree::Folder(root.to_owned()))
    }

    pub fn embedded(name: &'static str, files: &'static Dir<'static>) -> Self {
        Self::root(Tree::Embedded(name, files))
    }

    fn root(tree: Tree) -> Self {
        let listings = Mutex::default();
        Self {
            source: Arc::new(Source { tree, listings }),
            path: String::new(),
        }
    }

    /// Opens what the user named. A ZIP is a folder.
    pub fn open(given: &Path) -> Result<(Self, Kind), Diagnostic> {
        let failed = |cause: &dyn std::fmt::Display| Diagnostic::error(given.display(), cause);
        let path = given.canonicalize().map_err(|error| failed(&error))?;
        let kind = if path.is_dir() {
            Kind::Folder
        } else {
            Kind::File
        };
        if kind == Kind::File {
            if !path.is_file() {
                return Err(failed(&"this is not an ordinary file"));
            }
            if start_of(&path, 4)
                .map_err(|error| failed(&error))?
                .starts_with(b"PK")
            {
                return Ok((Self::root(Tree::Zip(Archive::open(&path)?)), Kind::Folder));
            }
        }
        // In Project Aon's tree a book's pictures are not below its own folder, `en/xml`.
        let folder = if kind == Kind::File {
            path.parent()
        } else {
            Some(&*path)
        }
        .unwrap_or(&path);
        let language = if folder.ends_with("xml") {
            folder.parent()
        } else {
            Some(folder)
        };
        let tree = language
            .filter(|language| language.ends_with("en") || language.ends_with("es"))
            .filter(|language| language.join("xml").is_dir())
            .and_then(Path::parent);
        let root = tree.unwrap_or(folder);
        let mut place = Self::folder(root);
        for part in path.strip_prefix(root).unwrap_or(&path) {
            let part = part
                .to_str()
                .ok_or_else(|| failed(&"the file's name is not valid Unicode"))?;
            place = place.join(part);
        }
        Ok((place, kind))
    }

    /// For names written in the source or taken from a listing; others go through [`Self::find`].
    pub fn join(&self, name: &str) -> Self {
        let separator = if self.path.is_empty() { "" } else { "/" };
        self.at(format!("{}{separator}{name}", self.path))
    }

    fn at(&self, path: String) -> Self {
        Self {
            source: self.source.clone(),
            path,
        }
    }

    /// For a place on disk, which is looked at afresh.
    pub fn if_file(self) -> Option<Self> {
        self.full_path().is_file().then_some(self)
    }

    /// The root is its own parent.
    pub fn parent(&self) -> Self {
        self.at(self
            .path
            .rsplit_once('/')
            .map_or("", |(parent, _)| parent)
            .to_owned())
    }

    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    pub fn stem(&self) -> &str {
        self.name()
            .rsplit_once('.')
            .map_or(self.name(), |(stem, _)| stem)
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        let parts = self.name().rsplit_once('.');
        parts.is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension))
    }

    pub fn is_within(&self, folder: &Self) -> bool {
        Path::new(&self.path).starts_with(&folder.path)
    }

    /// What lies at a relative path that came from outside, whatever its case and accents.
    pub fn find(&self, relative: &str, kind: Kind) -> Option<Self> {
        let relative = inside_folder(relative)?;
        let mut place = self.clone();
        let mut parts = relative.split('/').peekable();
        while let Some(part) = parts.next() {
            let wanted = if parts.peek().is_some() {
                Kind::Folder
            } else {
                kind
            };
            let (listing, loose) = (place.listing().ok()?, folded(part));
            let ((_, name), _) = listing
                .range((loose.clone(), String::new())..)
                .take_while(|((key, _), _)| *key == loose)
                .filter(|(_, kind)| **kind == wanted)
                .min_by_key(|((_, name), _)| name != part)?;
            place = place.join(name);
        }
        Some(place)
    }

    pub fn children(&self) -> Result<Vec<(Self, Kind)>, Diagnostic> {
        let listing = self
            .listing()
            .map_err(|error| Diagnostic::error(self, error))?;
        Ok(listing
            .iter()
            .map(|((_, name), kind)| (self.join(name), *kind))
            .collect())
    }

    pub fn folders(&self) -> Vec<Self> {
        let children = self.children().unwrap_or_default().into_iter();
        children
            .filter(|(_, kind)| *kind == Kind::Folder)
            .map(|(place, _)| place)
            .collect()
    }

    fn listing(&self) -> io::Result<Arc<Listing>> {
        if let Some(listing) = locked(&self.source.listings).get(&self.path) {
            return Ok(listing.clone());
        }
        let items = match &self.source.tree {
            Tree::Folder(root) => list_folder(root, &root.join(&self.path))?,
            Tree::Zip(archive) => archive.list(&self.path),
            Tree::Embedded(_, files) => {
                let folder = if self.path.is_empty() {
                    Some(*files)
                } else {
                    files.get_dir(&self.path)
                };
                let entries = folder.map(Dir::entries).unwrap_or_default().iter();
                let item = |entry: &include_dir::DirEntry<'_>| {
                    let kind = entry.as_dir().map_or(Kind::File, |_| Kind::Folder);
                    Some((entry.path().file_name()?.to_str()?.to_owned(), kind))
                };
                entries.filter_map(item).collect()
            }
        };
        let keyed = items
            .into_iter()
            .map(|(name, kind)| ((folded(&name), name), kind));
        let listing = Arc::new(keyed.collect::<Listing>());
        locked(&self.source.listings).insert(self.path.clone(), listing.clone());
        Ok(listing)
    }

    pub fn read(&self, limit: u64) -> Result<Vec<u8>, Diagnostic> {
        let bytes = match &self.source.tree {
            Tree::Folder(root) => return read_bytes(&root.join(&self.path), limit),
            Tree::Zip(archive) => archive.read(&self.path, limit),
            Tree::Embedded(..) => self
                .embedded_bytes()
                .map(<[u8]>::to_vec)
                .ok_or(io::ErrorKind::NotFound.into()),
        };
        bytes.map_err(|error| Diagnostic::error(self, error))
    }

    pub fn read_text(&self) -> Result<String, Diagnostic> {
        decode(&self.to_string(), &self.read(MAX_TEXT_BYTES)?)
    }

    pub fn read_xml(&self) -> Result<String, Diagnostic> {
        decode_xml(&self.to_string(), &self.read(MAX_TEXT_BYTES)?)
    }

    /// Up to `length` bytes from the start of the file.
    pub fn start(&self, length: u64) -> Result<Vec<u8>, Diagnostic> {
        let bytes = match &self.source.tree {
            Tree::Folder(root) => start_of(&root.join(&self.path), length),
            Tree::Zip(archive) => archive.start(&self.path, length),
            Tree::Embedded(..) => return self.read(MAX_TEXT_BYTES),
        };
        bytes.map_err(|error| Diagnostic::error(self, error))
    }

    pub fn embedded_bytes(&self) -> Option<&'static [u8]> {
        match self.source.tree {
            Tree::Embedded(_, files) => Some(files.get_file(&self.path)?.contents()),
            _ => None,
        }
    }

    /// A real path only for a place in a folder; otherwise a name to show.
    pub fn full_path(&self) -> PathBuf {
        let root = match &self.source.tree {
            Tree::Folder(root) => root,
            Tree::Zip(archive) => &archive.path,
            Tree::Embedded(name, _) => Path::new(name),
        };
        let mut path = root.to_owned();
        path.extend(self.path.split('/').filter(|part| !part.is_empty()));
        path
    }

    /// Why entries of a ZIP were left out.
    pub fn warnings(&self) -> &[Diagnostic] {
        match &self.source.tree {
            Tree::Zip(archive) => &archive.warnings,
            _ => &[],
        }
    }
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.source, &other.source) && self.path == other.path
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.full_path().display().fmt(formatter)
    }
}

fn start_of(path: &Path, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn list_folder(root: &Path, folder: &Path) -> io::Result<Vec<(String, Kind)>> {
    let item = |entry: io::Result<fs::DirEntry>| {
        let entry = entry.ok()?;
        let kind = entry.file_type().ok()?;
        let links_inside = || {
            let target = entry.path().canonicalize();
            target.is_ok_and(|target| target.starts_with(root) && target.is_file())
        };
        let kind = if kind.is_dir() {
            Kind::Folder
        } else if kind.is_file() || (kind.is_symlink() && links_inside()) {
            Kind::File
        } else {
            Kind::Unfollowed
        };
        Some((entry.file_name().into_string().ok()?, kind))
    };
    Ok(fs::read_dir(folder)?.filter_map(item).collect())
}
