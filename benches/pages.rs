//! Turns to every section of a book in order: rules, layout and tessellation, with no window.
#![allow(clippy::unwrap_used, clippy::panic)]

use divan::Bencher;
use lorestone::internals::{PageTurner, books};

#[path = "../src/test_folders.rs"]
mod test_folders;

fn main() {
    divan::main();
}

#[divan::bench(args = ["1", "20"], sample_count = 349, sample_size = 1)]
fn turn_a_page(bencher: Bencher<'_, '_>, book: &str) {
    let home = tempfile::tempdir().unwrap();
    let pack = test_folders::test_data().join("rule-packs/2026");
    books::add(home.path(), &[test_folders::real_books(), pack]).unwrap();
    let mut turner = PageTurner::new(home.path(), book).unwrap();
    bencher.bench_local(|| turner.turn());
}
