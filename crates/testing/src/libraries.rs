//! Volumes and libraries to test and measure with.

use std::fs;
use std::sync::Arc;

use lorestone_storage::{Home, Library, Task, Volume};
use tempfile::TempDir;

use crate::{fixture, real_books, test_data};

/// The Lone Wolf books that have a Spanish edition.
pub const TRANSLATED: [u8; 15] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16];

pub fn volume(book: &str, mechanics: Option<&str>, objects: Option<&str>) -> Arc<Volume> {
    Arc::new(Volume::parse(book, mechanics, objects).unwrap())
}

/// A Lone Wolf book that prints no name of its own, and knows the common equipment.
pub fn lone_wolf(number: u8) -> Arc<Volume> {
    let book = format!(
        "<gamebook id='{number}' xml:lang='en'><meta><title>Trial</title></meta>\
         <section id='sect1'><meta><title>1</title></meta><data></data></section></gamebook>"
    );
    volume(&book, None, None)
}

/// All of Project Aon's books, and the rule packs in this folder of the test data.
pub fn library_with(packs: &str) -> (TempDir, Library) {
    let home = tempfile::tempdir().unwrap();
    let library = Library::open(&Home::at(home.path()));
    let sources = [real_books(), test_data().join(packs)];
    assert_eq!(library.add(&sources, &Task::default()).problems, []);
    (home, library)
}

/// A home with all of Project Aon's books, and both rule packs.
pub fn full_library() -> TempDir {
    library_with("rule-packs").0
}

/// The book `tide`, of so many sections, each about as long as a real one.
pub fn library_of_sections(count: u32) -> TempDir {
    let sections = |content: &dyn Fn(u32) -> String| -> String {
        (1..=count)
            .map(|number| format!("<section id='sect{number}'>{}</section>\n", content(number)))
            .collect()
    };
    let text = sections(&|number| {
        let prose = format!("<p>Tide {number} <em>turns</em><ch.emdash/>and so do you.</p>\n");
        format!(
            "<data>{}<choice idref='sect1'>Back.</choice></data>",
            prose.repeat(12)
        )
    });
    let rules =
        sections(&|_| "<test hasDiscipline='hunting'><endurance count='-1'/></test>".into());
    let [source, home] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    for (name, xml) in [
        ("book.xml", format!("<gamebook id='tide'>{text}</gamebook>")),
        (
            "rules.xml",
            format!("<mechanics book='tide'><sections>{rules}</sections></mechanics>"),
        ),
    ] {
        fs::write(source.path().join(name), xml).unwrap();
    }
    let library = Library::open(&Home::at(home.path()));
    assert!(
        !library
            .add(&[source.path().to_owned()], &Task::default())
            .failed()
    );
    home
}

/// Adds the ferry's text and objects under the id `book`. Only `ferry` itself has a sequel.
pub fn add_ferry(library: &Library, book: &str, rules: &str) {
    let read = |name| fs::read_to_string(fixture("saves/ferry").join(name)).unwrap();
    let source = tempfile::tempdir().unwrap();
    let sequel = if book == "ferry" {
        ""
    } else {
        " next=\"far-bank\""
    };
    for (name, text) in [
        ("book.xml", read("book.xml")),
        ("rules.xml", rules.to_owned()),
        ("objects.xml", read("objects.xml")),
    ] {
        let text = text
            .replace("\"ferry\"", &format!("\"{book}\""))
            .replacen(sequel, "", 1);
        fs::write(source.path().join(name), text).unwrap();
    }
    let report = library.add(&[source.path().to_owned()], &Task::default());
    assert!(!report.failed(), "{:?}", report.problems);
}
