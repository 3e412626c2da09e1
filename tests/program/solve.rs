//! `lorestone solve`, with its output replayed through the protocol.

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Output;

use lorestone_book::{BookId, Published};
use lorestone_engine::system::System;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{add_real_books, lorestone};

const PART_ONE: &str = "letter-for-the-sea";
const PART_TWO: &str = "return-of-tide";

fn attempt(home: &Path, book: &str, from: Option<&Path>) -> Output {
    let mut command = lorestone(home);
    command.args(["solve", book]);
    if let Some(save) = from {
        command.arg("--from").arg(save);
    }
    command.output().unwrap()
}

fn json_lines(bytes: &[u8]) -> Vec<Value> {
    let lines = std::str::from_utf8(bytes).unwrap().lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn solve(home: &Path, book: &str, from: Option<&Path>) -> Vec<Value> {
    let output = attempt(home, book, from);
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let commands = json_lines(&output.stdout);
    let cheats = ["edit", "force", "start", "options", "undo"];
    assert!(
        commands
            .iter()
            .all(|command| cheats.iter().all(|cheat| command["do"] != *cheat))
    );
    commands
}

/// What the program says as it ends with status 1 and no commands.
fn complaint(output: Output) -> String {
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    String::from_utf8(output.stderr).unwrap()
}

/// Plays the commands, all of which must be accepted, saves the game and returns its state.
fn replay(home: &Path, commands: &[Value], save: &Path) -> Value {
    let mut input = tempfile::tempfile().unwrap();
    for command in commands
        .iter()
        .chain([&json!({"do": "save", "path": save})])
    {
        writeln!(input, "{command}").unwrap();
    }
    input.rewind().unwrap();
    let output = lorestone(home)
        .args(["play", "--json"])
        .stdin(input)
        .output()
        .unwrap();
    let mut replies = json_lines(&output.stdout);
    assert_eq!(replies.len(), commands.len() + 1);
    for reply in &replies {
        assert_eq!(reply["ok"], true, "{}", reply["error"]);
    }
    replies.pop().unwrap()["state"].take()
}

fn assert_wins(home: &Path, book: Value, commands: &[Value], save: &Path) {
    let state = replay(home, commands, save);
    assert_eq!((&state["book"], &state["won"]), (&book, &json!(true)));
}

#[test]
fn both_parts_of_the_built_in_adventure_are_won_the_same_way_each_time() {
    let home = tempfile::tempdir().unwrap();
    let (home, save) = (home.path(), home.path().join("game"));
    for book in [PART_ONE, PART_TWO] {
        let commands = solve(home, book, None);
        assert_eq!(commands[0]["do"], "new");
        assert_wins(home, json!(book), &commands, &save);
        assert_eq!(commands, solve(home, book, None));
    }
}

#[test]
fn a_save_goes_on_through_its_own_book_and_into_the_next() {
    let home = tempfile::tempdir().unwrap();
    let (home, save) = (home.path(), home.path().join("game"));
    let first = solve(home, PART_ONE, None);
    replay(home, &first[..first.len() / 2], &save);

    let rest = solve(home, PART_TWO, Some(&save));
    assert_eq!(rest[0], json!({"do": "load", "path": save}));
    assert_eq!(
        rest.iter()
            .filter(|command| command["do"] == "nextBook")
            .count(),
        1
    );
    assert_wins(home, json!(PART_TWO), &rest, &save);

    assert_eq!(solve(home, PART_TWO, Some(&save)), rest[..1]);
    let backwards = complaint(attempt(home, PART_ONE, Some(&save)));
    assert!(
        backwards.contains("the save is in book return-of-tide"),
        "{backwards}"
    );
}

/// A book of three sections whose second has these rules. Returns its path.
fn write_book(folder: &Path, rules: &str) -> String {
    let book = "<gamebook id='gate'>
        <section id='sect1'><data><choice idref='sect2'>Knock.</choice></data></section>
        <section id='sect2'><data><choice idref='sect3'>Enter.</choice></data></section>
        <section id='sect3'><data><p>Home.</p></data></section></gamebook>";
    let rules = format!(
        "<mechanics book='gate'><sections count='3'><section id='sect2'>{rules}</section></sections></mechanics>"
    );
    std::fs::write(folder.join("gate.xml"), book).unwrap();
    std::fs::write(folder.join("rules.xml"), rules).unwrap();
    folder.join("gate.xml").display().to_string()
}

#[test]
fn an_authors_file_is_solved_where_it_lies() {
    let [home, folder] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let book = write_book(folder.path(), "<meal/>");
    let commands = solve(home.path(), &book, None);
    assert!(commands.iter().any(|command| command["do"] == "meal"));
    assert_wins(
        home.path(),
        json!("gate"),
        &commands,
        &folder.path().join("game"),
    );
}

#[test]
fn a_book_that_cannot_be_won_ends_with_status_1_and_how_far_the_search_got() {
    let [home, folder] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let book = write_book(folder.path(), "<death/>");
    let said = complaint(attempt(home.path(), &book, None));
    assert!(said.contains("found no way to win book gate"), "{said}");
    assert!(
        said.contains("the nearest was sect2, 1 choice from sect3"),
        "{said}"
    );

    let save = folder.path().join("game");
    let hero = json!({"combatSkill": 15, "endurance": 25, "currentEndurance": 25});
    let start = json!({"do": "start", "book": book, "section": "sect2", "hero": hero});
    replay(home.path(), &[start], &save);
    let said = complaint(attempt(home.path(), &book, Some(&save)));
    assert!(said.contains("the saved hero is dead, at sect2"), "{said}");
}

#[test]
fn a_search_cut_short_says_how_to_raise_its_limit() {
    let home = tempfile::tempdir().unwrap();
    let output = lorestone(home.path())
        .args(["solve", PART_ONE, "--limit", "300"])
        .output();
    let said = complaint(output.unwrap());
    assert!(said.contains("--limit) after 300 commands"), "{said}");
}

fn full_library() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    add_real_books(home.path(), &[""], "2026");
    home
}

#[test]
#[ignore = "needs the books and the rule packs"]
fn every_book_is_won_by_a_new_hero() {
    let home = full_library();
    let (home, save) = (home.path(), home.path().join("game"));
    for book in Published::all() {
        let commands = solve(home, &book.id.to_string(), None);
        assert_wins(home, json!(book.id), &commands, &save);
    }
}

fn carry_a_hero(home: &Path, books: &[BookId]) {
    let save = home.join("game");
    for (at, book) in books.iter().enumerate() {
        let commands = solve(home, &book.to_string(), (at > 0).then_some(&*save));
        assert_eq!(commands[1]["do"] == "nextBook", at > 0);
        assert_wins(home, json!(book), &commands, &save);
    }
}

#[test]
#[ignore = "needs the books and the rule packs"]
fn one_hero_is_carried_through_books_1_to_20() {
    carry_a_hero(
        full_library().path(),
        &Vec::from_iter((1..=20).map(BookId::LoneWolf)),
    );
}

#[test]
#[ignore = "needs the books and the rule packs"]
fn one_hero_is_carried_through_books_21_to_29() {
    carry_a_hero(
        full_library().path(),
        &Vec::from_iter((21..=29).map(BookId::LoneWolf)),
    );
}

#[test]
#[ignore = "needs the books and the rule packs"]
fn one_hero_is_carried_through_each_other_series() {
    let home = full_library();
    for system in System::all_built_in() {
        if let [BookId::Other(_), ..] = system.books.order[..] {
            carry_a_hero(home.path(), &system.books.order);
        }
    }
}
