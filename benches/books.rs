//! Opens a full library, and loads books from it.
#![allow(clippy::unwrap_used, clippy::panic)]

use divan::Bencher;
use lorestone::internals::books;
use tempfile::TempDir;

#[path = "../src/test_folders.rs"]
mod test_folders;

fn main() {
    divan::main();
}

fn full_library() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    let packs = test_folders::test_data().join("rule-packs");
    books::add(home.path(), &[test_folders::real_books(), packs]).unwrap();
    home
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
    let prose = "<p>The tide <em>turns</em><ch.emdash/>and so do you.</p>\n".repeat(12);
    let sections = |content: &str| -> String {
        (1..=count)
            .map(|number| format!("<section id='sect{number}'>{content}</section>\n"))
            .collect()
    };
    let text = sections(&format!(
        "<data>{prose}<choice idref='sect1'>Back.</choice></data>"
    ));
    let rules = sections("<test hasDiscipline='hunting'><endurance count='-1'/></test>");
    let [source, home] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    for (name, xml) in [
        ("book.xml", format!("<gamebook id='tide'>{text}</gamebook>")),
        (
            "rules.xml",
            format!("<mechanics book='tide'><sections>{rules}</sections></mechanics>"),
        ),
    ] {
        std::fs::write(source.path().join(name), xml).unwrap();
    }
    books::add(home.path(), &[source.path().to_owned()]).unwrap();
    bencher.bench(|| books::load(home.path(), "tide").unwrap());
}
