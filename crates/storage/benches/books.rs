//! Opens a full library, and loads books from it.
#![allow(clippy::unwrap_used, clippy::panic)]

use divan::Bencher;
use lorestone_book::BookId;
use lorestone_storage::{Home, Library};
use lorestone_testing::{full_library, library_of_sections};
use tempfile::TempDir;

fn main() {
    divan::main();
}

fn open(home: &TempDir) -> Library {
    Library::open(&Home::at(home.path()))
}

#[divan::bench(sample_count = 3)]
fn add_project_aons_tree_and_both_packs() -> TempDir {
    full_library()
}

#[divan::bench]
fn list(bencher: Bencher<'_, '_>) {
    let home = full_library();
    bencher.bench(|| open(&home).books().len());
}

/// Book 29 is the largest.
#[divan::bench(args = ["1", "20", "29"], sample_count = 30)]
fn load_with_rules(bencher: Bencher<'_, '_>, book: &str) {
    let home = full_library();
    bencher.bench(|| open(&home).volume(BookId::from_name(book)).unwrap());
}

/// The cost should grow as the book does.
#[divan::bench(args = [350, 3500], sample_count = 20)]
fn load_sections(bencher: Bencher<'_, '_>, count: u32) {
    let home = library_of_sections(count);
    bencher.bench(|| open(&home).volume(BookId::from_name("tide")).unwrap());
}
