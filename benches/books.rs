//! Opens a full library, and loads books from it.
#![allow(clippy::unwrap_used, clippy::panic)]

mod support;

use divan::Bencher;
use lorestone::internals::books;
use support::{full_library, library_of_sections};
use tempfile::TempDir;

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 3)]
fn add_project_aons_tree_and_both_packs() -> TempDir {
    full_library()
}

#[divan::bench]
fn list(bencher: Bencher<'_, '_>) {
    let home = full_library();
    bencher.bench(|| books::list(home.path()));
}

/// Book 29 is the largest.
#[divan::bench(args = ["1", "20", "29"], sample_count = 30)]
fn load_with_rules(bencher: Bencher<'_, '_>, book: &str) {
    let home = full_library();
    bencher.bench(|| books::load(home.path(), book).unwrap());
}

/// The cost should grow as the book does.
#[divan::bench(args = [350, 3500], sample_count = 20)]
fn load_sections(bencher: Bencher<'_, '_>, count: u32) {
    let home = library_of_sections(count);
    bencher.bench(|| books::load(home.path(), "tide").unwrap());
}
