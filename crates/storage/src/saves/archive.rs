//! A ZIP of saved games, read in memory.

use std::io::{self, Cursor};
use std::path::Path;

use lorestone_diagnostics::Diagnostic;
use lorestone_diagnostics::encoding::read_limited;
use zip::ZipArchive;

use super::{MAX_SAVE_BYTES, SAVE_EXTENSION, SaveError};
use crate::zip_entries;

const MAX_SAVES: usize = 500;

/// Hands over the path and the content of each saved game, in order of name.
pub fn read_zip(
    file: &str,
    bytes: &[u8],
    mut take: impl FnMut(String, Result<Vec<u8>, SaveError>),
) -> Result<(), SaveError> {
    let unreadable = |cause: &dyn std::fmt::Display| {
        SaveError::Unreadable(Diagnostic::error(
            file,
            format!("this ZIP cannot be read: {cause}"),
        ))
    };
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| unreadable(&error))?;
    let (mut saves, mut unpacked) = (Vec::new(), 0_u64);
    for position in 0..zip.len() {
        let entry = zip
            .by_index_raw(position)
            .map_err(|error| unreadable(&error))?;
        let name = zip_entries::name_from(entry.name_raw()).replace('\\', "/");
        if !entry.is_dir() && may_be_a_save(Path::new(&name)) {
            unpacked = unpacked.saturating_add(entry.size());
            saves.push((name, position, entry.size()));
        }
    }
    if saves.is_empty() {
        return Err(SaveError::NoSaves { file: file.into() });
    }
    if saves.len() > MAX_SAVES || unpacked > MAX_SAVE_BYTES {
        return Err(unreadable(&format!(
            "it holds more than the limit of {MAX_SAVES} games or {} MB",
            MAX_SAVE_BYTES >> 20
        )));
    }
    saves.sort();
    for (name, position, size) in saves {
        let path = format!("{file}/{name}");
        // An entry may hold no more than it has announced.
        let content =
            zip_entries::open(&mut zip, position).and_then(|entry| read_limited(entry, size, size));
        let content = content.map_err(|error| match error.kind() {
            io::ErrorKind::FileTooLarge => {
                SaveError::damaged(&path, "it is larger than the ZIP says")
            }
            _ => SaveError::Unreadable(Diagnostic::error(&path, error)),
        });
        take(path, content);
    }
    Ok(())
}

/// macOS adds a hidden twin of every file.
fn may_be_a_save(name: &Path) -> bool {
    let is_hidden = name
        .file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let extension = name.extension().unwrap_or_default();
    !is_hidden
        && ["json", SAVE_EXTENSION]
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
}
