//! Where the tests find their fixtures, and what cannot be committed.

use std::fs;
use std::path::{Path, PathBuf};

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .unwrap()
}

pub fn fixture(name: &str) -> PathBuf {
    repository().join("tests/fixtures").join(name)
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (path, copy) = (entry.path(), to.join(entry.file_name()));
        match path.is_dir() {
            true => copy_folder(&path, &copy),
            false => _ = fs::copy(path, copy).unwrap(),
        }
    }
}

/// Project Aon's tree, holding `en/` and `es/`.
pub fn real_books() -> PathBuf {
    let default = std::env::home_dir()
        .unwrap_or_default()
        .join(".cache/project-aon");
    let folder = std::env::var_os("LORESTONE_TEST_BOOKS").map_or(default, Into::into);
    assert!(
        folder.join("en/xml").is_dir(),
        "no books in {folder:?}: set LORESTONE_TEST_BOOKS"
    );
    folder
}

/// The folder of other people's data that CONTRIBUTING.md lays out.
pub fn test_data() -> PathBuf {
    let default = repository().join("../shared/data");
    let folder = std::env::var_os("LORESTONE_TEST_DATA").map_or(default, Into::into);
    let data = [folder.join("data"), folder.clone()];
    let found = data
        .into_iter()
        .find(|data| data.join("rule-packs").is_dir());
    found.unwrap_or_else(|| panic!("no test data in {folder:?}: set LORESTONE_TEST_DATA"))
}
