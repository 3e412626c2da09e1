//! `lorestone check`, on the example book and on the real ones.

use std::path::Path;
use std::process::Output;

use lorestone_book::Published;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::draft::Draft;
use crate::support::{add_real_books, lorestone};

fn run(folder: &Path, arguments: &str) -> Output {
    let mut command = lorestone(&folder.join("home"));
    command.current_dir(folder).args(arguments.split(' '));
    command.output().unwrap()
}

fn findings(output: &Output) -> Vec<Value> {
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn the_commands_of_a_dead_end_reproduce_it() {
    let draft = Draft::new().with(
        "rules.xml",
        r#""all" set="enabled""#,
        r#""all" set="disabled""#,
    );
    draft.run("library add book.xml");
    let found = &draft.findings("gannet-light")[0];
    assert_eq!(
        [&found["severity"], &found["book"], &found["section"]],
        ["error", "gannet-light", "sect6"]
    );
    let state = &draft.replay(found["commands"].as_array().unwrap())["state"];
    assert_eq!(json!([state["dead"], state["enabled"]]), json!([false, []]));
    assert_eq!(state["combats"][0]["enemyEndurance"], 0);
}

#[test]
fn those_commands_give_the_hero_the_score_that_strands_him() {
    let draft = Draft::new().with("rules.xml", r#"to="8""#, r#"to="7""#);
    draft.run("library add book.xml");
    let found = &draft.findings("gannet-light")[0];
    let state = &draft.replay(found["commands"].as_array().unwrap())["state"];
    assert_eq!(state["enabled"], json!([]));
}

#[test]
fn another_rule_file_is_checked_with_the_librarys_objects() {
    let draft = Draft::new();
    draft.run("library add book.xml");
    let gift = r#"<pick objectId="swrod"/><object objectId="oilcan"/>"#;
    draft.write(
        "draft.xml",
        &draft
            .read("rules.xml")
            .replace(r#"<object objectId="oilcan"/>"#, gift),
    );
    let found = draft.findings("gannet-light --rules draft.xml");
    assert_eq!(
        (found.len(), &found[0]["hint"]),
        (1, &Value::from("did you mean `sword`?"))
    );

    draft.write("draft.xml", "<mechanics>\n<sections>");
    let broken = draft.run("check gannet-light --rules draft.xml --json");
    assert_eq!(
        (broken.status.code(), &findings(&broken)[0]["severity"]),
        (Some(1), &Value::from("error"))
    );
}

#[test]
fn adding_a_book_warns_of_unknown_ids() {
    let (_, text) = Draft::new()
        .with("rules.xml", "oilcan", "oilcna")
        .says("library add book.xml");
    assert!(text.contains("unknown object `oilcna`"), "{text}");
}

#[test]
fn a_missing_book_fails_and_no_book_is_wrong_usage() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run(folder.path(), "check 1").status.code(), Some(1));
    assert_eq!(run(folder.path(), "check").status.code(), Some(2));
}

#[test]
fn the_built_in_adventure_has_no_findings() {
    let folder = tempfile::tempdir().unwrap();
    let output = run(
        folder.path(),
        "check letter-for-the-sea return-of-tide --json",
    );
    assert_eq!((output.status.code(), findings(&output)), (Some(0), vec![]));
}

fn real_library(pack: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    add_real_books(&folder.path().join("home"), &["en/xml"], pack);
    folder
}

#[test]
#[ignore = "needs the books and the rule packs"]
fn the_packs_known_faults_are_found_without_corrections() {
    let found = findings(&run(
        real_library("2026").path(),
        "check 18 21 23 24 --no-corrections --json",
    ));
    for (book, section) in [
        (18, "sect296"),
        (18, "sect240"),
        (21, "137"),
        (23, "sect162"),
        (24, "sect42"),
    ] {
        let is_it = |finding: &Value| {
            finding["book"] == book
                && finding["section"] == section
                && finding["severity"] == "error"
        };
        assert!(found.iter().any(is_it), "{book}:{section}");
    }
}

#[test]
#[ignore = "needs the books and the rule packs"]
fn no_book_has_an_error_or_a_correction_that_steps_aside() {
    for pack in ["2026", "2021"] {
        // The books whose rules are built in are checked once.
        let is_due = |book: &&Published| {
            book.packs.iter().any(|name| name == pack) || (book.packs.is_empty() && pack == "2026")
        };
        let books = Published::all().iter().filter(is_due);
        let books: String = books.map(|book| format!(" {}", book.id)).collect();
        let mut found = findings(&run(
            real_library(pack).path(),
            &format!("check --json{books}"),
        ));
        found.retain(|finding| {
            finding["severity"] == "error"
                || finding["kind"] == "file"
                || finding["kind"] == "deadEnd"
        });
        assert_eq!(found, Vec::<Value>::new(), "{pack}");
    }
}
