//! The right values of sections, from tests/book-cases/, played in the real books.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

use crate::support::{Protocol, add_real_books};

/// Plays a file of cases. Returns what went wrong, and every section entered.
fn play(protocol: &mut Protocol, file: &Path) -> (Vec<String>, BTreeSet<String>) {
    let (mut faults, mut entered) = (Vec::new(), BTreeSet::new());
    for line in std::fs::read_to_string(file).unwrap().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let mut reply = Value::Null;
        for step in case["steps"].as_array().unwrap() {
            reply = protocol.send(step);
            let events = reply["events"].as_array().into_iter().flatten();
            entered.extend(
                events.filter_map(|event| Some(event["entered"]["section"].as_str()?.to_owned())),
            );
        }
        for (path, expected) in case["expect"].as_object().unwrap() {
            let absent = if path.starts_with("money.") {
                0.into()
            } else {
                Value::Null
            };
            let found = reply
                .pointer(&format!("/state/{}", path.replace('.', "/")))
                .unwrap_or(&absent);
            if found != expected {
                faults.push(format!(
                    "{}: {path} is {found}, not {expected}. {}",
                    case["id"], case["why"]
                ));
            }
        }
    }
    (faults, entered)
}

fn corrected_sections(file: &Path) -> Vec<String> {
    let xml = std::fs::read_to_string(file).unwrap();
    let document = roxmltree::Document::parse(&xml).unwrap();
    let sections = document
        .root_element()
        .children()
        .filter_map(|node| node.attribute("section"));
    sections
        .filter(|id| id.starts_with("sect"))
        .map(str::to_owned)
        .collect()
}

#[test]
#[ignore = "needs the real books and the test data"]
fn every_correction_has_a_case_and_every_case_plays_as_printed() {
    let (home, root) = (
        tempfile::tempdir().unwrap(),
        Path::new(env!("CARGO_MANIFEST_DIR")),
    );
    add_real_books(home.path(), &["en/xml"], "2026");
    let mut protocol = Protocol::open(home.path(), &[]);
    let files = |folder| {
        let entries = std::fs::read_dir(root.join(folder)).unwrap();
        entries.map(|entry| entry.unwrap().path())
    };
    let (mut faults, mut entered) = (Vec::new(), BTreeSet::new());
    for file in files("tests/book-cases").filter(|file| !file.ends_with("FORMAT.md")) {
        let (wrong, sections) = play(&mut protocol, &file);
        faults.extend(wrong);
        let name = file.file_stem().unwrap();
        entered.extend(
            sections
                .into_iter()
                .map(|section| (name.to_owned(), section)),
        );
    }
    // A book's cases are in a file named as its corrections are.
    for file in files("mechanics/corrections") {
        let name = file.file_stem().unwrap();
        for section in corrected_sections(&file) {
            if !entered.contains(&(name.to_owned(), section.clone())) {
                faults.push(format!("no case enters {section} of {name:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
