//! Games that the release with format 1 saved, held against what that release itself showed.

use std::fs;
use std::path::{Path, PathBuf};

use lorestone_book::Published;
use lorestone_storage::saves::resealed;
use lorestone_testing::fixture;
use serde_json::{Map, Value, json};
use tempfile::TempDir;

use crate::support::{Protocol, lorestone};

const BOOKS: [&str; 9] = ["2", "6", "7", "12", "13", "19", "28", "fair", "on-paper"];

/// With the fair under each of these ids, played by the rule file `rules`.
fn home_with(books: &[&str], rules: &str) -> TempDir {
    let [home, source] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    for book in books {
        fs::create_dir(source.path().join(book)).unwrap();
        for name in ["book.xml", rules, "objects.xml"] {
            let text = fs::read_to_string(fixture("saves/fair").join(name)).unwrap();
            let text = text.replace("\"fair\"", &format!("\"{book}\""));
            fs::write(source.path().join(book).join(name), text).unwrap();
        }
    }
    let mut add = lorestone(home.path());
    add.args(["library", "add"])
        .args(books.iter().map(|book| source.path().join(book)));
    assert!(add.output().unwrap().status.success());
    home
}

fn sample(name: &str) -> PathBuf {
    fixture("saves/format-1/fair").join(format!("{name}.lorestone"))
}

/// A command that the release was sent, and its answer.
struct Step {
    command: Value,
    error: Value,
    state: Value,
}

struct Transcript {
    before: Vec<Step>,
    journal: Value,
    after: Vec<Step>,
}

impl Transcript {
    fn of(save: &Path) -> Self {
        let (mut before, mut journal, mut steps) = (Vec::new(), Value::Null, Vec::new());
        let mut state = Map::new();
        for line in fs::read_to_string(save.with_extension("jsonl"))
            .unwrap()
            .lines()
        {
            let mut line: Value = serde_json::from_str(line).unwrap();
            if let Value::Object(changes) = line["state"].take() {
                state.extend(changes);
                steps.push(Step {
                    command: line["send"].take(),
                    error: line["error"].take(),
                    state: state.clone().into(),
                });
            } else {
                (before, journal) = (std::mem::take(&mut steps), line["saved"].take());
            }
        }
        Self {
            before,
            journal,
            after: steps,
        }
    }
}

/// Keys that the release did not have are passed over.
#[track_caller]
fn assert_agrees(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(then)) if !then.is_empty() => {
            for (key, then) in then {
                assert_agrees(&now[key], then, &format!("{place}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (now, then) in now.iter().zip(then) {
                assert_agrees(now, then, place);
            }
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

fn play_as_the_release_did(protocol: &mut Protocol, save: &Path, then: &Transcript) {
    let load = json!({"do": "load", "path": save});
    let name = save.file_stem().unwrap().to_str().unwrap();
    let loaded = protocol.send(&load);
    assert_eq!(
        (&loaded["error"], &loaded["notices"]),
        (&Value::Null, &Value::Null),
        "{name}"
    );
    assert_agrees(&loaded["state"], &then.before.last().unwrap().state, name);
    assert_agrees(
        &protocol.send(&json!({"do": "journal"}))["journal"],
        &then.journal,
        name,
    );
    for step in &then.after {
        let (reply, place) = (
            protocol.send(&step.command),
            format!("{name}: {}", step.command),
        );
        assert_eq!(reply["error"]["code"], step.error, "{place}");
        assert_agrees(&reply["state"], &step.state, &place);
    }

    protocol.send(&load);
    let is_move =
        |step: &&Step| !["note", "bookmark"].contains(&step.command["do"].as_str().unwrap());
    let moves = then.before.iter().filter(is_move).rev().skip(1);
    let book = &loaded["state"]["book"];
    let is_iron = loaded["state"]["options"]["iron"] == true;
    for step in moves.take_while(|step| step.state["book"] == *book && !is_iron) {
        let place = format!("{name}: back to {}", step.command);
        assert_agrees(
            &protocol.send(&json!({"do": "undo"}))["state"],
            &step.state,
            &place,
        );
    }
}

/// `on-paper` has rules here, which the game that was begun without them must not take up.
#[test]
fn every_sample_opens_plays_on_and_goes_back_as_in_the_release() {
    let home = home_with(&BOOKS, "rules.xml");
    let mut protocol = Protocol::open(home.path(), &[]);
    let files = fs::read_dir(fixture("saves/format-1/fair")).unwrap();
    let mut samples: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    samples.retain(|path| path.extension().unwrap() == "lorestone");
    assert_eq!(samples.len(), 30);
    for save in samples {
        let then = Transcript::of(&save);
        play_as_the_release_did(&mut protocol, &save, &then);

        let saved_again = home.path().join(save.file_name().unwrap());
        protocol.send(&json!({"do": "load", "path": save}));
        protocol.send(&json!({"do": "save", "path": saved_again}));
        play_as_the_release_did(&mut protocol, &saved_again, &then);
    }
}

/// The release had no rules for these books, and kept only their text.
#[test]
fn a_released_library_gains_built_in_rules_and_its_paper_games_stay_on_paper() {
    let released = fixture("saves/format-1/home/library");
    for book in Published::all().iter().filter(|book| book.packs.is_empty()) {
        let home = tempfile::tempdir().unwrap();
        let (home, id) = (home.path(), book.id.to_string());
        let copy = |from: PathBuf, name: &str, to: &str| {
            let text = fs::read_to_string(from).unwrap();
            let text = text.replace(&format!("\"{name}\""), &format!("\"{id}\""));
            fs::create_dir_all(home.join(to).parent().unwrap()).unwrap();
            fs::write(home.join(to), text).unwrap();
            home.join(to)
        };
        copy(released.join("index.ron"), "fair", "library/index.ron");
        copy(
            released.join("books/book-fair/en/book.xml"),
            "fair",
            &format!("library/books/book-{id}/en/book.xml"),
        );
        copy(
            sample("paper").with_extension("jsonl"),
            "on-paper",
            "paper.jsonl",
        );
        let save = copy(sample("paper"), "on-paper", "paper.lorestone");
        fs::write(&save, resealed(&fs::read_to_string(&save).unwrap())).unwrap();

        let mut protocol = Protocol::open(home, &[]);
        let begun = protocol.send(&json!({"do": "new", "book": id}));
        assert_eq!(begun["state"]["rules"], "built-in", "{begun}");
        play_as_the_release_did(&mut protocol, &save, &Transcript::of(&save));
    }
}

#[test]
fn a_game_saved_in_mid_section_meets_a_correction_once_at_most() {
    let home = home_with(&["2"], "corrected.xml");
    let mut protocol = Protocol::open(home.path(), &[]);
    let fight = json!({"do": "fight", "die": 0});
    let take = json!({"do": "take", "object": "torch"});
    // Each hero came with ENDURANCE 26, 20 Crowns, 4 Arrows, 2 Meals, a rope, a tonic and a torch;
    // the one at the toll, with 7 Crowns.
    for (name, commands, exit, chart) in [
        ("arrow-spent", vec![], "sect1", json!({"arrows": 3})),
        (
            "loot-taken",
            vec![take],
            "sect1",
            json!({"money": {"crown": 25}, "backpack": ["rope", "rope", "tonic", "torch", "torch"]}),
        ),
        (
            "meal-eaten",
            vec![],
            "sect1",
            json!({"meals": 1, "endurance": 26}),
        ),
        ("roll-made", vec![], "sect76", json!({"endurance": 24})),
        (
            "fight-begun",
            vec![fight],
            "sect1",
            json!({"endurance": 21, "money": {"crown": 23}}),
        ),
        (
            "toll-paid",
            vec![],
            "sect1",
            json!({"money": {"crown": 2}, "backpack": ["rope", "tonic", "torch"]}),
        ),
        (
            "object-lost",
            vec![],
            "sect1",
            json!({"backpack": ["tonic", "torch"]}),
        ),
    ] {
        let loaded = protocol.send(&json!({"do": "load", "path": sample(name)}));
        let section = &loaded["state"]["section"];
        // Leaving and coming back sets off nothing either.
        let leave = json!({"do": "choose", "to": exit});
        let round_trip = [leave.clone(), json!({"do": "force", "to": section}), leave];
        for command in commands.iter().chain(&round_trip) {
            assert_eq!(
                protocol.send(command)["error"],
                Value::Null,
                "{name}: {command}"
            );
        }
        assert_agrees(
            &protocol.send(&json!({"do": "look"}))["state"],
            &chart,
            name,
        );
    }
}
