//! `play --json`, read through message types of its own, so that a rename cannot slip through.

use std::collections::BTreeMap;

use lorestone_testing::fixture;
use serde::Deserialize;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::Protocol;

#[derive(Debug, Deserialize)]
struct Reply {
    ok: bool,
    error: Option<Error>,
    state: Option<State>,
    events: Option<Vec<Value>>,
    actions: Vec<Value>,
    journal: Option<Value>,
}

#[derive(Debug, Deserialize)]
struct Error {
    code: String,
    message: String,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
struct State {
    book: Value,
    lang: String,
    section: String,
    endurance: i32,
    max_endurance: i32,
    combat_skill: i32,
    dead: bool,
    won: bool,
    money: BTreeMap<String, i32>,
    meals: i32,
    arrows: i32,
    weapons: Vec<String>,
    selected_weapon: String,
    backpack: Vec<String>,
    special: Vec<String>,
    has_backpack: bool,
    offered: Vec<String>,
    enabled: Vec<String>,
    locked: Vec<Locked>,
    combats: Vec<Combat>,
    meal_pending: bool,
    pictures: Vec<String>,
    monastery: Vec<String>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Locked {
    to: String,
    why: String,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Combat {
    enemy_endurance: i32,
    ratio: i32,
    win_chance: f64,
}

struct Stream {
    home: TempDir,
    protocol: Protocol,
}

impl Stream {
    fn open() -> Self {
        let home = tempfile::tempdir().unwrap();
        Self {
            protocol: Protocol::open(home.path(), &[]),
            home,
        }
    }

    fn at(section: &str) -> Self {
        let mut stream = Self::open();
        stream.state(start(section));
        stream
    }

    fn send_line(&mut self, line: &[u8]) -> Reply {
        let reply: Reply = serde_json::from_value(self.protocol.send_line(line)).unwrap();
        assert_eq!(
            (reply.events.is_some(), reply.error.is_none()),
            (reply.ok, reply.ok)
        );
        reply
    }

    fn send(&mut self, command: Value) -> Reply {
        self.send_line(command.to_string().as_bytes())
    }

    #[track_caller]
    fn state(&mut self, command: Value) -> State {
        let reply = self.send(command);
        assert!(reply.ok, "{:?}", reply.error);
        reply.state.unwrap()
    }

    #[track_caller]
    fn error(&mut self, command: Value) -> Error {
        self.send(command).error.unwrap()
    }
}

fn start(section: &str) -> Value {
    let hero = json!({"combatSkill": 15, "endurance": 25, "currentEndurance": 20, "weapons": ["sword", "axe"], "selectedWeapon": "sword", "money": {"crown": 4}, "meals": 1});
    json!({"do": "start", "book": fixture("saves/ferry/book.xml"), "section": section, "hero": hero, "seed": 1})
}

#[test]
fn a_ready_hero_enters_a_section_and_no_file_is_written() {
    let mut stream = Stream::open();
    assert!(stream.send(json!({"do": "look"})).state.is_none());
    assert_eq!(stream.error(json!({"do": "fight"})).code, "noGame");
    let state = stream.state(start("sect1"));
    assert_eq!(
        (
            state.book,
            &*state.lang,
            state.endurance,
            state.money["crown"]
        ),
        (json!("ferry"), "en", 18, 7)
    );
    assert_eq!(
        (state.weapons, &*state.selected_weapon),
        (vec!["axe".into(), "sword".into()], "sword")
    );
    assert_eq!(state.offered, ["oar"]);
    assert_eq!(state.enabled, ["sect2", "sect3", "sect4", "sect5"]);
    assert_eq!(std::fs::read_dir(stream.home.path()).unwrap().count(), 0);
}

#[test]
fn a_fight_shuts_the_choices_with_reasons_and_takes_the_given_die() {
    let mut stream = Stream::at("sect2");
    let before = stream.state(json!({"do": "look"}));
    assert!(before.locked.len() == 2 && before.locked.iter().all(|choice| !choice.why.is_empty()));
    assert!((0.5..1.0).contains(&before.combats[0].win_chance));
    let refused = stream.send(json!({"do": "choose", "to": "sect6"}));
    assert_eq!(
        (&*refused.error.unwrap().code, refused.state.as_ref()),
        ("choiceShut", Some(&before))
    );

    // A 0 at a ratio of +3 costs the enemy 16 and the hero nothing.
    let after = stream.state(json!({"do": "fight", "combat": 0, "die": 0}));
    assert_eq!(
        (
            after.combats[0].ratio,
            after.combats[0].enemy_endurance,
            after.endurance
        ),
        (3, 14, 20)
    );
    assert_eq!(stream.state(json!({"do": "undo"})), before);
}

#[test]
fn every_action_can_be_sent_back_as_it_is() {
    let mut stream = Stream::open();
    stream.state(json!({"do": "new", "book": "letter-for-the-sea", "seed": 3}));
    for onward in ["rollHero", "begin", "look"] {
        for action in stream.send(json!({"do": "look"})).actions {
            stream.state(action);
            stream.state(json!({"do": "undo"}));
        }
        stream.state(json!({"do": onward}));
    }
}

#[test]
fn a_bad_line_gets_an_error_and_the_stream_goes_on() {
    let mut stream = Stream::at("sect3");
    let (long, deep) = (vec![b' '; 3 << 20], vec![b'['; 100_000]);
    for (line, code) in [
        (&b"roll"[..], "badJson"),
        (b"\xff\xfe", "badJson"),
        (b"", "badJson"),
        (&deep, "badJson"),
        (&long, "lineTooLong"),
        (b"[]", "badCommand"),
        (br#"{"do": "choose"}"#, "badCommand"),
        (br#"{"do": "dance"}"#, "unknownCommand"),
        (br#"{"do": "roll", "die": 10}"#, "badDie"),
        (br#"{"do": "new", "book": 9}"#, "badBook"),
        (br#"{"do": "load", "path": "no such file"}"#, "unreadable"),
    ] {
        let reply = stream.send_line(line);
        assert_eq!(
            (&*reply.error.unwrap().code, &*reply.state.unwrap().section),
            (code, "sect3")
        );
    }
    assert_eq!(
        stream
            .state(json!({"do": "roll", "table": 0, "die": 9}))
            .enabled,
        ["sect6"]
    );
}

#[test]
fn a_hero_with_absurd_numbers_is_refused_by_name() {
    let mut command = start("sect1");
    command["hero"]["meals"] = json!(4_000_000_000_u64);
    let error = Stream::open().error(command);
    assert_eq!(
        (&*error.code, &*error.message),
        (
            "badHero",
            "`meals` is 4000000000, and must be from 0 to 9999"
        )
    );
}

#[test]
fn a_language_changes_the_words_and_nothing_else() {
    let mut stream = Stream::at("sect2");
    let english = stream.state(json!({"do": "fight"}));
    let spanish = stream.state(json!({"do": "language", "lang": "es"}));
    assert_eq!((&*spanish.lang, &spanish.combats), ("es", &english.combats));
    assert_ne!(spanish.locked, english.locked);
    assert_eq!(
        stream.state(json!({"do": "language", "lang": "en"})),
        english
    );
}

#[test]
fn another_process_loads_a_save_with_its_future_and_its_past() {
    let mut first = Stream::at("sect2");
    let path = first.home.path().join("año uno.sav");
    let entry = first.state(json!({"do": "look"}));
    first.state(json!({"do": "fight"}));
    let saved = first.state(json!({"do": "save", "path": path}));

    let mut second = Stream::open();
    assert_eq!(second.state(json!({"do": "load", "path": path})), saved);
    assert_eq!(
        second.state(json!({"do": "fight"})),
        first.state(json!({"do": "fight"}))
    );
    second.state(json!({"do": "undo"}));
    assert_eq!(second.state(json!({"do": "undo"})), entry);
    assert_eq!(second.error(json!({"do": "undo"})).code, "nothingToUndo");
}

#[test]
fn the_next_book_is_listed_only_when_it_would_be_accepted() {
    let (mut stream, next_book) = (Stream::open(), json!({"do": "nextBook"}));
    let without_sequel = stream.send(start("sect7"));
    assert!(without_sequel.state.unwrap().won && !without_sequel.actions.contains(&next_book));
    assert_eq!(stream.error(next_book.clone()).code, "bookMissing");

    let mut victory = start("sect75");
    victory["book"] = json!("letter-for-the-sea");
    assert!(stream.send(victory).actions.contains(&next_book));
    assert_eq!(stream.state(next_book.clone()).book, "return-of-tide");
    assert_eq!(stream.error(next_book).code, "notWon");
}

#[test]
fn the_journal_names_the_marks_to_rewind_to() {
    let mut stream = Stream::at("sect1");
    assert!(stream.state(json!({"do": "choose", "to": "sect5"})).dead);
    assert!(!stream.state(json!({"do": "lastChoice"})).dead);
    stream.state(json!({"do": "choose", "to": "sect4"}));
    stream.state(json!({"do": "meal", "with": "meal"}));
    let journal = stream.send(json!({"do": "journal"})).journal.unwrap();
    let state = stream.state(json!({"do": "rewind", "mark": journal["sections"][1]["mark"]}));
    assert!(state.section == "sect4" && state.meal_pending);
    assert_eq!(stream.state(json!({"do": "restart"})).section, "sect1");
}
