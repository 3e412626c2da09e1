//! The right values of corrected sections, from tests/book-cases/, played in the real books.

use std::collections::BTreeSet;
use std::path::Path;

use lorestone_testing::test_data;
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
    let (mut faults, _) = play(
        &mut protocol,
        &test_data().join("book-cases/lone-wolf.jsonl"),
    );
    for book in 1..=29 {
        let (wrong, entered) = play(
            &mut protocol,
            &root.join(format!("tests/book-cases/book-{book:02}.jsonl")),
        );
        faults.extend(wrong);
        let corrected =
            corrected_sections(&root.join(format!("mechanics/corrections/book-{book:02}.xml")));
        let untested = corrected
            .iter()
            .filter(|section| !entered.contains(*section));
        faults.extend(untested.map(|section| format!("no case enters {section} of book {book}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
