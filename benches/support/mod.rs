//! Libraries to measure with.
#![allow(dead_code, reason = "each benchmark uses a part")]

use lorestone::internals::books;
use tempfile::TempDir;

include!("../../src/test_folders.rs");

/// All of Project Aon's books, and both rule packs.
pub fn full_library() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    books::add(home.path(), &[real_books(), test_data().join("rule-packs")]).unwrap();
    home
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
        std::fs::write(source.path().join(name), xml).unwrap();
    }
    books::add(home.path(), &[source.path().to_owned()]).unwrap();
    home
}
