//! `lorestone check`, on the book that docs/authoring.md prints and on the real ones.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{add_real_books, lorestone};

const GUIDE: &str = include_str!("../../docs/authoring.md");

/// The guide's code block that is labelled `name`.
fn printed(name: &str) -> &'static str {
    let (_, rest) = GUIDE.split_once(&format!(" {name}\n")).unwrap();
    rest.split_once("```").unwrap().0
}

/// A folder with the guide's book, its rules changed by one replacement.
fn ferry(old: &str, new: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in ["ferry.xml", "objects.xml"] {
        fs::write(folder.path().join(name), printed(name)).unwrap();
    }
    let rules = printed("ferry-mechanics.xml").replace(old, new);
    fs::write(folder.path().join("ferry-mechanics.xml"), rules).unwrap();
    folder
}

fn run(folder: &Path, arguments: &str) -> Output {
    let mut command = lorestone(&folder.join("home"));
    command.current_dir(folder).args(arguments.split(' '));
    command.output().unwrap()
}

fn findings(output: &Output) -> Vec<Value> {
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The last reply to some protocol commands, all of which must be accepted.
fn replay(folder: &Path, commands: &[u8]) -> Value {
    let mut command = lorestone(&folder.join("home"));
    command.args(["play", "--json"]).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(commands).unwrap();
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let replies = output
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    replies
        .inspect(|reply| assert_eq!(reply["ok"], true, "{reply}"))
        .fold(None, |_, reply| Some(reply))
        .unwrap()
}

#[test]
fn the_guides_book_is_sound_and_can_be_won() {
    let folder = ferry("", "");
    let checked = run(folder.path(), "check ferry.xml --json");
    assert_eq!(
        (checked.status.code(), findings(&checked)),
        (Some(0), vec![])
    );
    assert!(run(folder.path(), "solve ferry.xml").status.success());
    assert!(run(folder.path(), "library add ferry.xml").status.success());
    let game = run(folder.path(), "solve ferry").stdout;
    assert_eq!(replay(folder.path(), &game)["state"]["won"], true);
}

#[test]
fn the_guides_fault_is_reported_as_printed() {
    let output = run(ferry(r#"to="4""#, r#"to="3""#).path(), "check ferry.xml");
    assert_eq!(output.status.code(), Some(1));
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains(printed("check")), "{text}");
}

#[test]
fn the_commands_of_a_dead_end_reproduce_it() {
    let folder = ferry(r#""all" set="enabled""#, r#""all" set="disabled""#);
    run(folder.path(), "library add ferry.xml");
    let found = findings(&run(folder.path(), "check ferry --json"));
    assert_eq!(
        [
            &found[0]["severity"],
            &found[0]["book"],
            &found[0]["section"]
        ],
        ["error", "ferry", "sect3"]
    );
    let commands: String = found[0]["commands"]
        .as_array()
        .unwrap()
        .iter()
        .map(|command| format!("{command}\n"))
        .collect();
    let state = &replay(folder.path(), commands.as_bytes())["state"];
    assert_eq!(
        (&state["dead"], &state["enabled"]),
        (&Value::from(false), &Value::Array(vec![]))
    );
    assert_eq!(state["combats"][0]["enemyEndurance"], 0);
}

#[test]
fn another_rule_file_is_checked_with_the_librarys_objects() {
    let folder = ferry("", "");
    run(folder.path(), "library add ferry.xml");
    let draft = printed("ferry-mechanics.xml")
        .replace(r#"<pick objectId="sword""#, r#"<pick objectId="swrod""#);
    fs::write(folder.path().join("draft.xml"), draft).unwrap();
    let found = findings(&run(folder.path(), "check ferry --rules draft.xml --json"));
    assert_eq!(
        (found.len(), &found[0]["hint"]),
        (1, &Value::from("did you mean `sword`?"))
    );

    fs::write(folder.path().join("draft.xml"), "<mechanics>\n<sections>").unwrap();
    let broken = run(folder.path(), "check ferry --rules draft.xml --json");
    assert_eq!(
        (broken.status.code(), &findings(&broken)[0]["severity"]),
        (Some(1), &Value::from("error"))
    );
}

#[test]
fn adding_a_book_warns_of_unknown_ids() {
    let output = run(
        ferry(r#""sword""#, r#""swrod""#).path(),
        "library add ferry.xml",
    );
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("unknown object `swrod`")
    );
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
fn no_corrected_book_has_an_error_or_a_correction_that_steps_aside() {
    for (pack, last) in [("2026", 29), ("2021", 15)] {
        let books: String = (1..=last).map(|book| format!(" {book}")).collect();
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
