//! Hostile books, rule files, ZIPs and commands, each under a cap on memory and processor time.
#![cfg(target_os = "linux")]

use std::fs::File;
use std::path::Path;
use std::process::Command;

use lorestone_testing::samples::{self, book, file};
use serde_json::{Value, json};

/// The program, with at most 400 MB and 30 s.
fn capped(scratch: &Path) -> Command {
    let mut command = Command::new("sh");
    command.args([
        "-c",
        r#"ulimit -d 400000 && ulimit -t 30 && exec "$0" "$@""#,
    ]);
    command.arg(env!("CARGO_BIN_EXE_lorestone"));
    command.env("LORESTONE_HOME", scratch.join("home"));
    command
}

/// Adds the file. Gives the exit status and the messages.
fn add_capped(name: &str, bytes: impl Into<Vec<u8>>) -> (Option<i32>, String) {
    let scratch = tempfile::tempdir().unwrap();
    samples::write(scratch.path(), &vec![file(name, bytes)]);
    let done = capped(scratch.path())
        .args(["library", "add"])
        .arg(scratch.path().join(name))
        .output()
        .unwrap();
    (
        done.status.code(),
        String::from_utf8_lossy(&done.stderr).into_owned(),
    )
}

#[track_caller]
fn assert_refused(name: &str, bytes: impl Into<Vec<u8>>, cause: &str) {
    let (status, messages) = add_capped(name, bytes);
    assert!(
        status == Some(1) && messages.contains(cause),
        "{status:?}: {messages:.500}"
    );
}

/// The start and end of a book and of a rule file.
const FRAMES: [(&str, &str); 2] = [
    (
        "<gamebook id='a'><section id='sect1'><data>",
        "</data></section></gamebook>",
    ),
    (
        "<mechanics book='1'><sections><section id='sect1'>",
        "</section></sections></mechanics>",
    ),
];

#[test]
fn a_file_past_the_size_limit_is_refused() {
    for (start, end) in FRAMES {
        assert_refused(
            "a.xml",
            [start, &" ".repeat(32 << 20), end].concat(),
            "limit of 32 MB",
        );
    }
}

#[test]
fn deep_nesting_is_refused() {
    for (start, end) in FRAMES {
        let nested = [
            start,
            &"<test>".repeat(100_000),
            &"</test>".repeat(100_000),
            end,
        ]
        .concat();
        assert_refused("a.xml", nested, "limit of 64 levels");
    }
}

#[test]
fn entities_that_multiply_are_refused() {
    for seed in ["", "ha"] {
        let level = |level: u32| {
            format!(
                "<!ENTITY e{} '{}'>",
                level + 1,
                format!("&e{level};").repeat(100)
            )
        };
        let doctype = format!(
            "<!DOCTYPE x [<!ENTITY e0 '{seed}'>{}]>",
            (0..6).map(level).collect::<String>()
        );
        for (start, end) in FRAMES {
            assert_refused(
                "a.xml",
                [&doctype, start, "&e6;", end].concat(),
                "limit of 4 MB",
            );
        }
        let (start, end) = FRAMES[0];
        assert_refused(
            "a.xml",
            [&doctype, start, "<p class='&e6;'/>", end].concat(),
            "limit of 4 MB",
        );
    }
}

#[test]
fn floods_of_elements_attributes_and_namespaces_are_refused() {
    let (start, end) = FRAMES[0];
    let attributes: String = (0..100_000)
        .map(|number| format!(" a{number}=''"))
        .collect();
    for (flood, cause) in [
        ("<p/>".repeat(500_001), "limit of 500000 elements"),
        ("<!--\n-->".repeat(500_001), "limit of 500000 elements"),
        ("& ".repeat(1 << 20), "limit of 4 MB"),
        (format!("<p{attributes}/>"), "attributes"),
        ("<p xmlns:a='b'/>".repeat(1000), "namespaces"),
    ] {
        assert_refused("a.xml", [start, &flood, end].concat(), cause);
    }
}

#[test]
fn a_zip_entry_that_unpacks_past_the_limit_is_refused_even_if_it_lies_about_its_size() {
    let (start, end) = FRAMES[0];
    let text = [start, &" ".repeat(33 << 20), end].concat();
    let mut zip = samples::zip(&vec![file("a.xml", text.clone())]);
    assert_refused("a.zip", zip.clone(), "limit of 32 MB");
    let size = u32::try_from(text.len()).unwrap().to_le_bytes();
    while let Some(at) = zip.windows(4).position(|bytes| bytes == size) {
        zip[at..at + 4].copy_from_slice(&200_000_u32.to_le_bytes());
    }
    assert_refused("a.zip", zip, "a.xml");
}

#[test]
fn a_zip_of_too_much_xml_or_too_many_books_is_refused() {
    for (size, copies, cause) in [
        (1 << 20, 257, "limit of 256 MB"),
        (1, 1001, "limit of 1000 books"),
    ] {
        let one = samples::zip(&vec![file(
            "a.xml",
            "<gamebook/>".to_owned() + &" ".repeat(size),
        )]);
        let mut one = zip::ZipArchive::new(std::io::Cursor::new(one)).unwrap();
        let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for copy in 0..copies {
            zip.raw_copy_file_rename(one.by_index(0).unwrap(), format!("{copy}.xml"))
                .unwrap();
        }
        assert_refused("a.zip", zip.finish().unwrap().into_inner(), cause);
    }
}

#[test]
fn a_zip_with_too_many_entries_is_refused() {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for number in 0..=100_000 {
        zip.add_directory(number.to_string(), zip::write::SimpleFileOptions::default())
            .unwrap();
    }
    assert_refused(
        "a.zip",
        zip.finish().unwrap().into_inner(),
        "limit of 100000 entries",
    );
}

#[test]
fn a_book_ten_times_the_usual_size_is_within_the_limits() {
    let prose =
        "<p>The tide <em>turns</em><ch.emdash/>and so do you, for want of a better plan.</p>"
            .repeat(5);
    let section = |number| {
        format!(
            "<section id='sect{number}'><data>{prose}<choice idref='sect1'>Back.</choice></data></section>\n"
        )
    };
    let sections: String = (3..=3500).map(section).collect();
    let large =
        book("large", "en", "Large").replace("</gamebook>", &format!("{sections}</gamebook>"));
    assert_eq!(add_capped("a.xml", large).0, Some(0));
}

#[test]
fn endless_rules_and_an_endless_line_are_refused_and_play_goes_on() {
    let scratch = tempfile::tempdir().unwrap();
    let sections = (1..=3)
        .map(|number| format!("<section id='sect{number}'><data><p>Here.</p></data></section>"));
    let rules = "<mechanics book='a'><sections>
        <section id='sect1'><goToSection section='sect1'/></section>
        <section id='sect2'><onInventoryEvent><runInventoryEvent/><runInventoryEvent/></onInventoryEvent></section>
        </sections></mechanics>";
    let start = |section| {
        let (book, hero) = (
            scratch.path().join("a.xml"),
            json!({"combatSkill": 15, "endurance": 25}),
        );
        json!({"do": "start", "book": book, "section": section, "hero": hero}).to_string()
    };
    let lines = [
        start("sect1"),
        start("sect2"),
        "[".repeat(64 << 20),
        start("sect3"),
    ];
    let files = vec![
        file(
            "a.xml",
            format!(
                "<gamebook id='a'>{}</gamebook>",
                sections.collect::<String>()
            ),
        ),
        file("mechanics-a.xml", rules),
        file("commands", lines.join("\n")),
    ];
    samples::write(scratch.path(), &files);
    let commands = File::open(scratch.path().join("commands")).unwrap();
    let done = capped(scratch.path())
        .args(["play", "--json"])
        .stdin(commands)
        .output()
        .unwrap();
    let replies = serde_json::Deserializer::from_slice(&done.stdout).into_iter::<Value>();
    let codes: Value = replies
        .map(|reply| reply.unwrap()["error"]["code"].take())
        .collect();
    assert_eq!(codes, json!(["ruleLoop", "ruleLoop", "lineTooLong", null]));
}
