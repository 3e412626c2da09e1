//! Renaming that outlasts a virus scanner. On Windows a file cannot be renamed or replaced while
//! another program holds it, and scanners and indexers hold every new file for a moment.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use tempfile::NamedTempFile;

/// In milliseconds, and about two seconds in all.
const PAUSES: [u64; 8] = [5, 15, 30, 50, 100, 300, 500, 1000];

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    for pause in PAUSES.map(Duration::from_millis) {
        match fs::rename(from, to) {
            Err(error) if is_held(&error) => std::thread::sleep(pause),
            result => return result,
        }
    }
    fs::rename(from, to)
}

/// Renames a temporary file to `path`, or else removes it.
pub fn persist(file: NamedTempFile, path: &Path) -> io::Result<()> {
    let written = file.into_temp_path().keep()?;
    rename(&written, path).inspect_err(|_| _ = fs::remove_file(&written))
}

fn is_held(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows)
        && matches!(
            error.raw_os_error(),
            Some(ACCESS_DENIED | SHARING_VIOLATION)
        )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_temporary_file_that_cannot_be_renamed_is_removed() {
        let scratch = tempfile::tempdir().unwrap();
        let file = NamedTempFile::new_in(scratch.path()).unwrap();
        assert!(persist(file, &scratch.path().join("no/such/folder")).is_err());
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
    }

    #[test]
    #[cfg(windows)]
    fn a_rename_waits_for_a_program_that_holds_either_file() {
        use std::os::windows::fs::OpenOptionsExt;

        let scratch = tempfile::tempdir().unwrap();
        let [new, old] = ["new", "old"].map(|name| scratch.path().join(name));
        for held in [&new, &old] {
            fs::write(&new, "new").unwrap();
            fs::write(&old, "old").unwrap();
            let scanner = fs::File::options().read(true).share_mode(0).open(held);
            let scanner = scanner.unwrap();
            assert!(fs::rename(&new, &old).is_err());
            std::thread::spawn(move || {
                std::thread::sleep(Duration::from_millis(50));
                drop(scanner);
            });
            rename(&new, &old).unwrap();
            assert_eq!(fs::read(&old).unwrap(), b"new");
        }
    }
}
