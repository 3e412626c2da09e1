//! `lorestone logic` on the small data set in tests/fixtures/logic.

mod real_data;
mod real_reach;
mod replay;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use lorestone_testing::fixture;
use serde_json::{Value, json};

use crate::support::lorestone;

struct Run {
    status: i32,
    out: String,
    messages: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}", self.messages))
    }

    fn json_lines(&self) -> Vec<Value> {
        let parse = |line| serde_json::from_str(line).unwrap();
        self.out.lines().map(parse).collect()
    }
}

fn command(data: &Path, arguments: &[&str]) -> Command {
    // These commands never look at the home.
    let mut command = lorestone(&data.join("no-home"));
    command.arg("logic").args(arguments).arg("--data").arg(data);
    command
}

fn run(data: &Path, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, input).unwrap();
    let input = file.reopen().unwrap();
    let output = command(data, arguments).stdin(input).output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        messages: String::from_utf8(output.stderr).unwrap(),
    }
}

fn run_lines(data: &Path, arguments: &[&str], lines: &[Value]) -> Run {
    let input: String = lines.iter().map(|line| format!("{line}\n")).collect();
    run(data, arguments, input)
}

fn read(path: &Path) -> Value {
    serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn logic(arguments: &[&str]) -> Run {
    run(&fixture("logic"), arguments, "")
}

/// Copies the data set to a path with a space and an accent, changing each file's name and text.
fn copy_of_data(
    scratch: &Path,
    change: impl Fn(String, String) -> (String, Vec<u8>),
) -> std::path::PathBuf {
    let (from, to) = (fixture("logic"), scratch.join("mis datos, edición 2"));
    for entry in walkdir::WalkDir::new(&from).into_iter().flatten() {
        if let Ok(text) = fs::read_to_string(entry.path()) {
            let name = entry.path().strip_prefix(&from).unwrap().to_str().unwrap();
            let (name, bytes) = change(name.to_owned(), text);
            fs::create_dir_all(to.join(&name).parent().unwrap()).unwrap();
            fs::write(to.join(name), bytes).unwrap();
        }
    }
    to
}

fn utf16(text: &str) -> Vec<u8> {
    let units = "\u{feff}".encode_utf16().chain(text.encode_utf16());
    units.flat_map(u16::to_le_bytes).collect()
}

const THORN: &str = r#"{"requires": [{"thornHits": 1}], "state": {}}"#;

fn pricked() -> Value {
    json!({"met": true, "outcomes": [{"energy": 83}]})
}

#[test]
fn eval_answers_each_line_before_the_next_is_sent() {
    let mut command = command(&fixture("logic"), &["eval"]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        writeln!(child.stdin.as_ref().unwrap(), "{THORN}").unwrap();
        assert_eq!(replies.next().unwrap().unwrap(), pricked().to_string());
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn eval_goes_on_after_a_bad_or_overlong_line() {
    let long = "x".repeat(3 << 20);
    let at_the_limit = THORN.to_owned() + &" ".repeat((1 << 20) - THORN.len());
    let input = [
        b"{\xff",
        long.as_bytes(),
        b"",
        at_the_limit.as_bytes(),
        THORN.as_bytes(),
    ];
    let run = run(&fixture("logic"), &["eval"], input.join(&b'\n'));
    let expected = [
        json!({"error": "line 1: not UTF-8 text"}),
        json!({"error": "line 2: the line is longer than 1 MB"}),
        json!({"error": "line 3: the line is empty"}),
        pricked(),
        pricked(),
    ];
    assert_eq!((run.status, run.json_lines()), (0, expected.into()));
}

#[test]
fn eval_reads_lines_as_windows_saves_them() {
    let text = format!("{THORN}\r\n{THORN}\r\n");
    for input in [format!("\u{feff}{text}").into_bytes(), utf16(&text)] {
        let run = run(&fixture("logic"), &["eval"], input);
        assert_eq!(run.json_lines(), [pricked(), pricked()]);
    }
}

#[test]
fn data_saved_in_other_ways_gives_the_same_result() {
    let clean = logic(&["strats", "--full"]).out;
    type Change = fn(String, String) -> (String, Vec<u8>);
    let changes: [Change; 3] = [
        |name, text| {
            (
                name,
                format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
            )
        },
        |name, text| (name, utf16(&text)),
        |name, text| (name.to_uppercase(), text.into()),
    ];
    for change in changes {
        let scratch = tempfile::tempdir().unwrap();
        let data = copy_of_data(scratch.path(), change);
        assert_eq!(run(&data, &["strats", "--full"], "").out, clean);
    }
}

#[test]
fn a_wrong_folder_or_an_oversized_file_is_refused_by_name() {
    let scratch = tempfile::tempdir().unwrap();
    let refusal = run(scratch.path(), &["eval"], "");
    assert_eq!(refusal.status, 1);
    assert!(refusal.messages.contains("there is no items.json here"));

    let data = copy_of_data(scratch.path(), |name, text| (name, text.into()));
    let huge = fs::File::create(data.join("region/huge.json")).unwrap();
    huge.set_len(17 << 20).unwrap();
    let messages = run(&data, &["check"], "").messages;
    assert!(messages.contains("huge.json: the file is larger than the limit of 16 MB"));
}

#[test]
fn flags_outrank_the_settings_file() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("skill.json");
    fs::write(
        &path,
        r#"{"frameLeniency": 2, "spikeLeniency": 0.5, "numerics": {"n_misses": 9}}"#,
    )
    .unwrap();
    let line = json!({
        "requires": [{"lavaFrames": 20}, {"spikeHits": 1}, "h_trickShot", "h_patchedGate"],
        "state": {"maxMissiles": 5}
    });
    let arguments = [
        ["eval", "--disable-tanks"],
        ["--settings", path.to_str().unwrap()],
        ["--frame-leniency", "1.5"],
        ["--numeric", "n_misses=0"],
        ["--helper", "h_patchedGate=free"],
    ];
    let run = run(
        &fixture("logic"),
        arguments.as_flattened(),
        line.to_string(),
    );
    assert_eq!(
        run.json()["outcomes"],
        json!([{"energy": 54, "missiles": 4}])
    );
}

#[test]
fn wrong_settings_and_missing_arguments_are_wrong_usage() {
    let usages: [&[&str]; 7] = [
        &["eval", "--accuracy", "0"],
        &["eval", "--shortcharge", "34"],
        &["reach", "--skill", "godlike"],
        &["reach", "--json-lines", "--full"],
        &["explain"],
        &["explain", "--strat", "1"],
        &["needs", "Morph", "--room", "Kiln"],
    ];
    for arguments in usages {
        assert_eq!(logic(arguments).status, 2, "{arguments:?}");
    }
}

#[test]
fn explain_prints_a_tree_and_fails_when_it_is_unmet() {
    let met = logic(&[
        "explain", "--room", "Cistern", "--strat", "Base", "--link", "3-1",
    ]);
    let tree = r#"✓ Cistern, 3-1: Base  [-32 energy]
  ✓ or  [-32 energy]
    ✗ HiJump  (not held)
    ✓ {"thornHits":2}  [-32 energy]
"#;
    assert_eq!((met.status, &*met.out), (0, tree));
    let unmet = logic(&["explain", "h_usePowerBomb", "--items", "Morph", "--json"]);
    assert_eq!(unmet.status, 1);
    let notes = &unmet.json()["steps"][0]["steps"][1]["notes"];
    assert_eq!(*notes, json!(["costs 1 Power Bomb, has 0"]));
}

#[test]
fn needs_prints_sets_as_words_or_as_states() {
    assert_eq!(
        logic(&["needs", "h_breakSeal"]).out,
        "1 Super\n5 Missiles\n"
    );
    let json = logic(&["needs", "h_usePowerBomb", "--packs", "--json"]).json();
    assert_eq!(json, json!([{"items": ["Morph"], "maxPowerBombs": 5}]));
    assert_eq!(logic(&["needs", "h_patchedGate"]).status, 1);
}

#[test]
fn strats_lists_what_a_loadout_meets() {
    let table = "\
Kiln
    id  link   strat      cost
     1  1-3    Cross      -25 energy
     3  3-2    Climb Out  -20 energy
     4  2-3    Fall In    -5 energy

3 of 6 strats met
";
    assert_eq!(
        logic(&["strats", "--room", "kiln", "--tech", "canHeatRun"]).out,
        table
    );
    let all = logic(&["strats", "--all", "--json", "--state", r#"{"energy": 40}"#]).json();
    assert_eq!(all.as_array().unwrap().len(), 16);
    let second = json!({"room": "Cistern", "roomId": 1, "id": 2, "name": "Base", "link": [3, 1],
        "entrance": null, "met": true, "outcomes": [{"energy": 8}]});
    assert_eq!(all[1], second);
}

#[test]
fn check_fails_on_errors_and_other_commands_point_to_it() {
    assert_eq!(logic(&["check"]).out, "errors: 0, warnings: 0\n");
    let scratch = tempfile::tempdir().unwrap();
    let misspelt = |name, text: String| {
        (
            name,
            text.replace(r#"["HiJump""#, r#"["Hi\u001bJump""#).into(),
        )
    };
    let data = copy_of_data(scratch.path(), misspelt);
    let check = run(&data, &["check", "--json"], "");
    assert_eq!(check.status, 1);
    assert_eq!(check.json()[2]["path"], "strats[1].requires[0].or[0]");
    assert!(!run(&data, &["check"], "").out.contains('\u{1b}'));
    let eval = run(&data, &["eval"], THORN);
    assert_eq!((eval.status, &*eval.out), (1, ""));
    assert!(
        eval.messages
            .ends_with("`lorestone logic check` lists 2 more\n")
    );
}

#[test]
fn strats_counts_the_conditional_ones_apart() {
    let out = logic(&["strats", "--room", "Cistern", "--full"]).out;
    assert!(
        out.contains("Spark Across      conditional on comeInShinecharged: -40 energy"),
        "{out}"
    );
    assert!(out.ends_with("8 of 10 strats met, and 2 more conditional on the way in\n"));
}

#[test]
fn check_may_be_given_one_room() {
    let scratch = tempfile::tempdir().unwrap();
    let misspelt = |name, text: String| {
        (
            name,
            text.replace(r#"clearsObstacles": ["#, r#"clearObstacles": ["#)
                .into(),
        )
    };
    let data = copy_of_data(scratch.path(), misspelt);
    assert_eq!(run(&data, &["check", "--room", "Kiln"], "").status, 0);
    let check = run(&data, &["check", "--room", "Cistern"], "");
    assert_eq!(check.status, 1);
    assert!(check.out.contains("did you mean `clearsObstacles`?"));
}

const LEFT_OUT: &str = "note: 4 of the 16 strats need a particular way of entering or leaving a room, and are left out\n";

#[test]
fn reach_lists_items_as_text_or_for_a_script() {
    let text = logic(&["reach", "--from", "Cistern:1", "--skill", "expert"]).out;
    assert_eq!(
        text,
        format!("    1:4  Cistern\n\n1 of 1 items can be reached\n{LEFT_OUT}")
    );
    let lines = [
        json!({"from": [1, 1], "state": {"notables": "all"}}),
        json!({"state": {}}),
        json!({"from": [1, 1], "state": {}}),
    ];
    let replies = run_lines(&fixture("logic"), &["reach", "--json-lines"], &lines).json_lines();
    assert_eq!(replies[0]["items"], json!([[1, 4]]));
    assert_eq!(
        replies[1]["error"],
        "the data: there is no ship: give a node to start from"
    );
    assert_eq!(replies[2]["items"], json!([]));
}

#[test]
fn reach_prints_a_route_or_fails_with_what_is_missing() {
    let trip = ["reach", "--from", "Cistern:1", "--to", "Kiln:3"];
    let reached = logic(&[&trip[..], &["--supers", "2", "--tech", "canHeatRun"]].concat());
    let route = "\
Cistern
  1-3    Base            99 energy, 2 Supers
  3-2    Break the Seal  99 energy, 1 Super
  2-2    Unlock Door     99 energy, 0 Supers  (opens door 2)
Kiln
  2-3    Fall In         94 energy, 0 Supers

Reached with 94 energy, 0 Supers
";
    assert_eq!(
        (reached.status, reached.out),
        (0, route.to_owned() + LEFT_OUT)
    );
    let unreached = logic(&[&trip[..], &["--supers", "2"]].concat());
    let missing = "Not reached. It would be with: Varia\n";
    assert_eq!(
        (unreached.status, unreached.out),
        (1, missing.to_owned() + LEFT_OUT)
    );
}

#[test]
fn a_route_replays_through_eval() {
    let state = json!({"maxMissiles": 5, "maxSupers": 1, "tech": "all", "notables": "all"});
    let trips = [
        (json!([1, 1]), json!([2, 1])),
        (json!([2, 1]), json!([1, 4])),
    ];
    let lines = trips.map(|(from, to)| json!({"from": from, "to": to, "state": state}));
    assert_eq!(replay::routes(&fixture("logic"), &lines), 2);
}
