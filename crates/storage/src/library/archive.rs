//! A ZIP, read in place. Nothing is ever extracted under a name that the ZIP chose.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use lorestone_book::inside_folder;
use lorestone_diagnostics::Diagnostic;
use lorestone_diagnostics::encoding::read_limited;
use zip::ZipArchive;

use super::locked;
use super::source::Kind;
use crate::zip_entries;

const MAX_ENTRIES: usize = 100_000;
/// How much may be unpacked from one ZIP, in bytes. Entries that no book uses do not count.
const MAX_UNPACKED: u64 = 1 << 30;

/// How much XML a ZIP may announce. Reading XML takes far longer than copying a picture.
const MAX_XML: u64 = 256 << 20;

pub struct Archive {
    pub path: PathBuf,
    pub warnings: Vec<Diagnostic>,
    zip: Mutex<ZipArchive<BufReader<File>>>,
    /// Each file's position in the ZIP.
    files: BTreeMap<String, usize>,
    unpacked: AtomicU64,
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self, Diagnostic> {
        let damaged = |cause: &dyn std::fmt::Display| {
            Diagnostic::error(path.display(), format!("this ZIP cannot be read: {cause}"))
        };
        let file = File::open(path).map_err(|error| damaged(&error))?;
        let mut zip = ZipArchive::new(BufReader::new(file)).map_err(|error| damaged(&error))?;
        if zip.len() > MAX_ENTRIES {
            return Err(damaged(&format!(
                "it has more than the limit of {MAX_ENTRIES} entries"
            )));
        }
        let (mut files, mut refused) = (BTreeMap::new(), Vec::new());
        let mut xml: u64 = 0;
        for position in 0..zip.len() {
            let entry = zip
                .by_index_raw(position)
                .map_err(|error| damaged(&error))?;
            let name = zip_entries::name_from(entry.name_raw());
            if name.to_lowercase().ends_with(".xml") {
                xml = xml.saturating_add(entry.size());
            }
            match inside_folder(&name).filter(|_| !entry.is_symlink()) {
                _ if entry.is_dir() => {}
                Some(name) => drop(files.insert(name, position)),
                None => refused.push(name),
            }
        }
        if xml > MAX_XML {
            return Err(damaged(&format!(
                "it holds more XML than the limit of {} MB",
                MAX_XML >> 20
            )));
        }
        let warnings = refused.iter().take(10).map(|name| {
            let cause = format!("`{name:.100}` is left out: it is a link or leads outside the ZIP");
            Diagnostic::warning(path.display(), cause)
        });
        Ok(Self {
            path: path.to_owned(),
            warnings: warnings.collect(),
            zip: Mutex::new(zip),
            files,
            unpacked: AtomicU64::new(0),
        })
    }

    pub fn list(&self, folder: &str) -> Vec<(String, Kind)> {
        let prefix = if folder.is_empty() {
            String::new()
        } else {
            format!("{folder}/")
        };
        let below = self.files.range(prefix.clone()..);
        let mut items: Vec<(&str, Kind)> = below
            .map_while(|(path, _)| path.strip_prefix(&prefix))
            .map(|path| match path.split_once('/') {
                Some((name, _)) => (name, Kind::Folder),
                None => (path, Kind::File),
            })
            .collect();
        items.dedup();
        items
            .into_iter()
            .map(|(name, kind)| (name.to_owned(), kind))
            .collect()
    }

    pub fn read(&self, path: &str, limit: u64) -> io::Result<Vec<u8>> {
        self.unpack(path, limit, |entry, size| read_limited(entry, size, limit))
    }

    pub fn start(&self, path: &str, length: u64) -> io::Result<Vec<u8>> {
        self.unpack(path, length, |entry, _| {
            read_limited(entry.take(length), 0, length)
        })
    }

    fn unpack(
        &self,
        path: &str,
        limit: u64,
        read: impl FnOnce(&mut dyn Read, u64) -> io::Result<Vec<u8>>,
    ) -> io::Result<Vec<u8>> {
        if self.unpacked.load(Ordering::Relaxed) > MAX_UNPACKED {
            let limit = MAX_UNPACKED >> 20;
            return Err(io::Error::other(format!(
                "the ZIP unpacks to more than the limit of {limit} MB"
            )));
        }
        let position = *self.files.get(path).ok_or(io::ErrorKind::NotFound)?;
        let mut zip = locked(&self.zip);
        let mut entry = zip_entries::open(&mut zip, position)?;
        let size = entry.size();
        let bytes = read(&mut entry, size);
        // An entry may lie about its size, so a failed read counts in full.
        let cost = bytes.as_ref().map_or(limit, |bytes| bytes.len() as u64);
        self.unpacked.fetch_add(cost, Ordering::Relaxed);
        bytes
    }
}
