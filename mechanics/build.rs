//! Gathers the XML files, since `include_dir!` would embed the crate's own sources with them.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=.");
    let gathered = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("files");
    if gathered.exists() {
        fs::remove_dir_all(&gathered)?;
    }
    copy_xml(Path::new("."), &gathered)
}

fn copy_xml(from: &Path, to: &Path) -> io::Result<()> {
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (path, copy) = (entry.path(), to.join(entry.file_name()));
        if path.is_dir() {
            copy_xml(&path, &copy)?;
        } else if path.extension().is_some_and(|extension| extension == "xml") {
            fs::create_dir_all(to)?;
            fs::write(copy, fs::read(path)?)?;
        }
    }
    Ok(())
}
