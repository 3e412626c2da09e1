use std::fmt::Display;
use std::io;
use std::path::Path;

use lorestone_diagnostics::Diagnostic;

/// Why a save could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    Unreadable(Diagnostic),
    Damaged(Diagnostic),
    NotASave {
        file: String,
    },
    Newer {
        file: String,
        format: u64,
    },
    /// A ZIP without a saved game in it.
    NoSaves {
        file: String,
    },
    Unwritable {
        file: String,
        kind: io::ErrorKind,
        cause: String,
    },
    NoSuchHero,
    BadName,
}

impl SaveError {
    pub fn damaged(file: impl Display, cause: impl Display) -> Self {
        Self::Damaged(Diagnostic::error(file, cause))
    }

    pub(super) fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::Unreadable(Diagnostic::error(path.display(), error))
    }

    pub fn unwritable(path: &Path, error: &io::Error) -> Self {
        Self::Unwritable {
            file: path.display().to_string(),
            kind: error.kind(),
            cause: error.to_string(),
        }
    }

    pub fn code(&self) -> &'static str {
        match self {
            Self::Unreadable(_) => "unreadable",
            Self::Damaged(_) => "damagedSave",
            Self::NotASave { .. } | Self::NoSaves { .. } => "notASave",
            Self::Newer { .. } => "newerSave",
            Self::Unwritable { .. } => "unwritable",
            Self::NoSuchHero => "noSuchHero",
            Self::BadName => "badName",
        }
    }
}
