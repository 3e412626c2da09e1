//! Why a game could not be saved or opened, in words.

use lorestone_book::Lang;
use lorestone_storage::SaveError;

use crate::tr;

pub fn save_error(lang: Lang, error: &SaveError) -> String {
    use std::io::ErrorKind::*;
    match error {
        SaveError::Unreadable(problem) => {
            tr!(lang, "saving-unreadable", problem = problem.to_string())
        }
        SaveError::Damaged(problem) => tr!(lang, "saving-damaged", problem = problem.to_string()),
        SaveError::NotASave { file } => tr!(lang, "saving-not-a-save", file = file),
        SaveError::NoSaves { file } => tr!(lang, "saving-empty-zip", file = file),
        SaveError::Newer { file, format } => {
            tr!(
                lang,
                "saving-newer",
                file = file,
                format = format.to_string()
            )
        }
        SaveError::Unwritable { file, kind, cause } => match kind {
            StorageFull | QuotaExceeded => tr!(lang, "saving-disk-full", file = file),
            ReadOnlyFilesystem | PermissionDenied => tr!(lang, "saving-read-only", file = file),
            _ => tr!(lang, "saving-unwritable", file = file, cause = cause),
        },
        SaveError::NoSuchHero => tr!(lang, "saving-no-such-hero"),
        SaveError::BadName => tr!(lang, "saving-bad-name"),
    }
}
