//! Where Lorestone's files are, and how to replace one without risking it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use lorestone_diagnostics::Diagnostic;

use crate::rename::persist;

/// Nothing is created until something is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Home {
    data: PathBuf,
    config: PathBuf,
}

impl Home {
    /// The folder in `LORESTONE_HOME`, else the platform's usual folders.
    pub fn find() -> Result<Self, Diagnostic> {
        if let Some(folder) = std::env::var_os("LORESTONE_HOME").filter(|name| !name.is_empty()) {
            return Ok(Self::at(Path::new(&folder)));
        }
        let folders = ProjectDirs::from("", "", "Lorestone").ok_or_else(|| {
            Diagnostic::error("LORESTONE_HOME", "this user has no home folder")
                .with_hint("set LORESTONE_HOME to a folder for the library and saved games")
        })?;
        Ok(Self {
            data: folders.data_dir().to_owned(),
            config: folders.config_dir().to_owned(),
        })
    }

    pub fn at(folder: &Path) -> Self {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        Self {
            data: folder.clone(),
            config: folder,
        }
    }

    pub fn library(&self) -> PathBuf {
        self.data.join("library")
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.ron")
    }
}

/// Replaces a file so that a crash or a power cut leaves the old content or the new, never a mix.
/// Creates the file's folder if need be.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename would replace a link or a device itself.
    let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("this is not an ordinary file"));
    }
    let file = write_beside(path, bytes)?;
    #[cfg(unix)]
    if let Ok(old) = fs::metadata(path) {
        // Some file systems have no modes, and the content matters more.
        let _ = file.as_file().set_permissions(old.permissions());
    }
    file.as_file().sync_all()?;
    persist(file, path)?;
    // The new name is durable only once its folder is. Windows and some network
    // file systems cannot sync a folder, and the file is in place by now.
    let _ = fs::File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// A temporary file in `path`'s folder, ready to be renamed to it.
pub(super) fn write_beside(path: &Path, bytes: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    fs::create_dir_all(folder_of(path))?;
    // Created as any file is, since a temporary one could be read by its owner alone.
    let mut file =
        tempfile::Builder::new().make_in(folder_of(path), |name| fs::File::create_new(name))?;
    file.write_all(bytes)?;
    Ok(file)
}

fn folder_of(path: &Path) -> &Path {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    folder.unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_atomic_write_replaces_the_file_and_leaves_nothing_beside_it() {
        let scratch = tempfile::tempdir().unwrap();
        let path = scratch.path().join("new/file.ron");
        write_atomically(&path, b"a long first version").unwrap();
        write_atomically(&path, b"second").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"second");
        assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    }

    #[test]
    #[cfg(unix)]
    fn a_new_file_has_the_usual_mode_and_a_replaced_one_keeps_its_own() {
        use std::os::unix::fs::PermissionsExt;
        let scratch = tempfile::tempdir().unwrap();
        let [usual, ours] = ["usual", "ours"].map(|name| scratch.path().join(name));
        let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        fs::write(&usual, "").unwrap();
        write_atomically(&ours, b"first").unwrap();
        assert_eq!(mode(&ours), mode(&usual));
        fs::set_permissions(&ours, fs::Permissions::from_mode(0o640)).unwrap();
        write_atomically(&ours, b"second").unwrap();
        assert_eq!(mode(&ours), 0o640);
    }

    #[test]
    #[cfg(unix)]
    fn an_atomic_write_goes_through_a_link_and_replaces_only_a_file() {
        let scratch = tempfile::tempdir().unwrap();
        let [file, link, socket] = ["file", "link", "socket"].map(|name| scratch.path().join(name));
        fs::write(&file, "old").unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        write_atomically(&link, b"new").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"new");
        let _listener = std::os::unix::net::UnixListener::bind(&socket).unwrap();
        assert!(write_atomically(&socket, b"new").is_err());
    }
}
