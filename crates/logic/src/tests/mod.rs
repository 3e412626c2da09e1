//! Played on the data set in tests/fixtures/logic. Requirements and states are written as JSON.

mod brute_force;
mod checking;
mod combat;
mod damage;
mod entrances;
mod explaining;
mod limits;
mod movement;
mod names;
mod needs;
mod reach;
mod reach_brute_force;
mod reserves;
mod resources;
mod rooms;
mod sample;

use std::sync::LazyLock;

use proptest::prelude::ProptestConfig;
use serde_json::{Value, json};

use super::{Data, DataFiles, Detail, Json, Query, Request, Settings, SourceFile, answer_line};

static PLAIN: LazyLock<Data> = LazyLock::new(|| with_settings(json!({})));

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn settings(json: Value) -> Settings {
    let mut settings = Settings::default();
    settings.update(Json::new("settings", &json)).unwrap();
    settings
}

fn with_settings(json: Value) -> Data {
    Data::load(&sample::files(), settings(json), Detail::Plain).unwrap()
}

/// The sample, with one piece of text replaced wherever it stands.
fn edited(old: &str, new: &str) -> DataFiles {
    let mut files = sample::files();
    let single = [
        &mut files.items,
        &mut files.helpers,
        &mut files.techs,
        &mut files.numerics,
        &mut files.weapons,
    ];
    let several = [&mut files.enemies, &mut files.rooms, &mut files.connections];
    let several = several.into_iter().flatten();
    let mut found = false;
    for file in single
        .into_iter()
        .chain(several)
        .chain(&mut files.boss_scenarios)
    {
        found |= file.text.contains(old);
        file.text = file.text.replace(old, new);
    }
    assert!(found, "the sample has no {old}");
    files
}

/// The sample's names, with other rooms. Each door joins `[room, node]` to `[room, node]`, both ways.
fn world(rooms: &[Value], doors: &[[[u32; 2]; 2]]) -> DataFiles {
    let file = |name: String, json: &Value| SourceFile {
        name,
        text: json.to_string(),
    };
    let connection = |door: &[[u32; 2]; 2]| {
        let nodes = door.map(|[room, node]| json!({"roomid": room, "nodeid": node}));
        json!({"direction": "Bidirectional", "nodes": nodes})
    };
    let connections = json!({"connections": doors.iter().map(connection).collect::<Value>()});
    let room = |room: &Value| file(format!("room {}", room["id"]), room);
    DataFiles {
        rooms: rooms.iter().map(room).collect(),
        connections: vec![file("connections".into(), &connections)],
        ..sample::files()
    }
}

fn load_errors(files: &DataFiles, json: Value) -> Vec<String> {
    let errors = Data::load(files, settings(json), Detail::Plain).err();
    errors
        .unwrap_or_default()
        .iter()
        .map(ToString::to_string)
        .collect()
}

fn query<'a>(data: &'a Data, line: &Value) -> Query<'a> {
    let json = Json::new("test", line);
    let request = Request {
        requires: json.get("requires"),
        state: json.get("state"),
        setting: json,
    };
    Query::read(data, request).unwrap()
}

fn reply(data: &Data, line: &Value) -> Value {
    answer_line(data, 1, line.to_string().as_bytes())
}

fn error_for(line: Value) -> String {
    let reply = reply(&PLAIN, &line);
    let error = reply["error"].as_str();
    error.unwrap_or_else(|| panic!("{reply}")).to_owned()
}

fn sorted(outcomes: &Value) -> Vec<String> {
    let mut outcomes: Vec<_> = outcomes
        .as_array()
        .unwrap()
        .iter()
        .map(Value::to_string)
        .collect();
    outcomes.sort();
    outcomes
}

#[track_caller]
fn assert_outcomes(data: &Data, line: Value, expected: Value) {
    let reply = reply(data, &line);
    assert_eq!(reply["met"], expected != json!([]), "{line} gave {reply}");
    assert_eq!(sorted(&reply["outcomes"]), sorted(&expected), "for {line}");
}

/// `gives!([requires], {state} => [outcomes])`, with `settings:` first where they matter.
macro_rules! gives {
    ($requires:tt, $state:tt => $outcomes:tt) => {
        gives!(&$crate::tests::PLAIN; $requires, $state => $outcomes)
    };
    ($settings:tt: $requires:tt, $state:tt => $outcomes:tt) => {{
        let data = $crate::tests::with_settings(serde_json::json!($settings));
        gives!(&data; $requires, $state => $outcomes)
    }};
    ($data:expr; $requires:tt, $state:tt => $outcomes:tt) => {
        $crate::tests::assert_outcomes(
            $data,
            serde_json::json!({"requires": $requires, "state": $state}),
            serde_json::json!($outcomes),
        )
    };
}
use gives;
