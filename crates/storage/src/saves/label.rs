//! A hero's name, and whether he is deleted. It is kept apart from the head, so that renaming or
//! deleting never disturbs a game in progress.

use std::io;
use std::path::Path;

use lorestone_diagnostics::encoding;
use serde::{Deserialize, Serialize};

use super::folder::set_aside;
use super::lines;
use crate::write_atomically;

const LABEL: &str = "label.ron";
const MAX_LABEL_BYTES: u64 = 1 << 20;
const MAX_NAME_LETTERS: usize = 80;
/// The checksum follows on a line of its own. Older labels have none.
const SEAL: &str = "\n// ";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Label {
    pub name: Option<String>,
    pub deleted: bool,
    #[serde(skip)]
    pub damaged: bool,
}

impl Label {
    pub fn named(name: Option<String>) -> Self {
        Self {
            name,
            ..Self::default()
        }
    }

    /// Of a damaged label, as much as can be made out.
    pub fn read(folder: &Path) -> Self {
        let path = folder.join(LABEL);
        if !path.exists() {
            return Self::default();
        }
        let bytes = encoding::read_bytes(&path, MAX_LABEL_BYTES).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let (record, seal) = text.split_once(SEAL).unzip();
        let record = record.unwrap_or(&text).trim();
        let (label, damaged) = match lines::from_ron::<Self>(record) {
            Ok(label) => (
                label,
                seal.is_some_and(|seal| seal.trim() != checksum(record)),
            ),
            Err(_) => (
                Self::named(record.split('"').nth(1).map(String::from)),
                true,
            ),
        };
        Self {
            name: label.name.as_deref().and_then(tidy_name),
            deleted: label.deleted,
            damaged,
        }
    }

    pub fn write(&self, folder: &Path) -> io::Result<()> {
        let (path, record) = (folder.join(LABEL), lines::to_ron(self));
        if self.damaged {
            set_aside(&path)?;
        }
        let text = format!("{record}{SEAL}{}\n", checksum(&record));
        write_atomically(&path, text.as_bytes())
    }
}

fn checksum(record: &str) -> String {
    format!("{:08x}", crc32fast::hash(record.as_bytes()))
}

/// A name on one line and of a sensible length; `None` for a blank one.
pub fn tidy_name(name: &str) -> Option<String> {
    let one_line = name.trim().replace(char::is_control, " ");
    let name: String = one_line.trim().chars().take(MAX_NAME_LETTERS).collect();
    (!name.is_empty()).then_some(name)
}
