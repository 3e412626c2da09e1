//! Plays the routes of `logic reach` again, a step at a time, through `logic eval`. Doors, locks
//! and connections are read here, from the data's own files.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Map, Value, json};

use super::{list, read, run_lines};

const AMOUNTS: [&str; 5] = ["energy", "reserve", "missiles", "supers", "powerBombs"];
const CAPACITIES: [&str; 5] = [
    "maxEnergy",
    "maxReserve",
    "maxMissiles",
    "maxSupers",
    "maxPowerBombs",
];

/// Asks for each line's route and replays it. Returns how many have one.
pub fn routes(data: &Path, lines: &[Value]) -> usize {
    let files = |folder| {
        let entries = walkdir::WalkDir::new(data.join(folder))
            .into_iter()
            .flatten();
        let is_json = |it: &walkdir::DirEntry| it.path().extension().is_some_and(|it| it == "json");
        entries.filter(is_json).map(|entry| read(entry.path()))
    };
    let rooms: Vec<_> = files("region").collect();
    let mut doors = Vec::new();
    for file in files("connection") {
        for connection in list(&file["connections"]) {
            let end = |index| &connection["nodes"][index];
            let [a, b] = [0, 1].map(|it: usize| json!([end(it)["roomid"], end(it)["nodeid"]]));
            if connection["direction"] == "Bidirectional" {
                doors.push((b.clone(), a.clone()));
            }
            doors.push((a, b));
        }
    }
    let (mut checks, mut count) = (Vec::new(), 0);
    let ways = run_lines(data, &["reach", "--json-lines"], lines).json_lines();
    for (line, way) in lines.iter().zip(&ways) {
        if !way["reached"].as_bool().unwrap_or_else(|| panic!("{way}")) {
            continue;
        }
        let mut samus = Samus {
            at: line["from"].clone(),
            is_entering: false,
            state: line["state"].clone(),
            opened: BTreeSet::new(),
            checks: &mut checks,
        };
        samus.state["flags"] = json!([]);
        for (key, capacity) in AMOUNTS.into_iter().zip(CAPACITIES) {
            let least = json!(if key == "energy" { 99 } else { 0 });
            samus.state[key] = line["state"].get(capacity).cloned().unwrap_or(least);
        }
        for step in list(&way["route"]) {
            let room = rooms.iter().find(|room| room["id"] == step["roomId"]);
            samus.take(step, room.unwrap(), &doors);
        }
        assert_eq!(samus.at[0], line["to"][0]);
        count += 1;
    }
    let (questions, expected): (Vec<_>, Vec<_>) = checks.into_iter().unzip();
    let replies = run_lines(data, &["eval"], &questions).json_lines();
    assert_eq!(replies.len(), questions.len());
    for ((question, expected), reply) in questions.iter().zip(expected).zip(replies) {
        assert!(
            expected.fits(&question["state"], &reply),
            "{question} gave {reply}, not {expected:?}"
        );
    }
    count
}

#[derive(Debug)]
enum Expected {
    Unmet,
    /// One cycle of a farm, which the route repeats.
    Met,
    /// An outcome with these amounts, or with more if a door was opened on the way.
    Ends {
        state: Value,
        or_more: bool,
    },
}

impl Expected {
    fn fits(&self, start: &Value, reply: &Value) -> bool {
        let Self::Ends { state, or_more } = self else {
            return reply["met"] == matches!(self, Self::Met);
        };
        list(&reply["outcomes"]).iter().any(|outcome| {
            let end = |key| outcome.get(key).or(start.get(key));
            let obstacles = end("obstaclesCleared").map_or(&[][..], list);
            obstacles == list(&state["obstaclesCleared"])
                && AMOUNTS.into_iter().all(|key| {
                    let (end, claimed) = (end(key).and_then(Value::as_u64), state[key].as_u64());
                    end == claimed || *or_more && end > claimed
                })
        })
    }
}

struct Samus<'a> {
    /// A room and a node.
    at: Value,
    is_entering: bool,
    state: Value,
    /// Doors, as `room:node`, and locks, by name.
    opened: BTreeSet<String>,
    /// Lines for `eval`.
    checks: &'a mut Vec<(Value, Expected)>,
}

impl Samus<'_> {
    fn take(&mut self, step: &Value, room: &Value, doors: &[(Value, Value)]) {
        let (from, to) = (&step["link"][0], &step["link"][1]);
        assert_eq!(self.at, json!([room["id"], from]), "{step}");
        let is_it = |strat: &&Value| !step["id"].is_null() && strat["id"] == step["id"];
        let strat = list(&room["strats"])
            .iter()
            .find(is_it)
            .unwrap_or(&Value::Null);
        let enters = step["kind"] == "enter" || strat["entranceCondition"].is_object();
        assert_eq!(self.is_entering, enters, "{step}");
        let node = list(&room["nodes"])
            .iter()
            .find(|node| node["id"] == *to)
            .unwrap();
        self.state["lockedDoors"] = self.shut_doors(room).into();
        let ends = Expected::Ends {
            state: step["state"].clone(),
            or_more: step["kind"] != "open" && step["doorsOpened"] != json!([]),
        };
        let at_node =
            |requires: &Value| json!({"room": room["id"], "node": to, "requires": requires});
        match step["kind"].as_str().unwrap() {
            "strat" => self.check(json!({"room": room["id"], "strat": step["id"]}), ends),
            "farm" => self.check(
                json!({"room": room["id"], "strat": step["id"]}),
                Expected::Met,
            ),
            "open" => self.check(at_node(&json!([{"doorUnlockedAtNode": to}])), ends),
            "leave" => {
                assert_ne!(node["useImplicitLeaveNormally"], false, "{step}");
                self.check(at_node(&json!([{"doorUnlockedAtNode": to}])), ends);
            }
            "enter" => {
                assert_ne!(node["useImplicitComeInNormally"], false, "{step}");
                self.check(at_node(&json!([])), ends);
            }
            _ => {
                let (lock, name) = step["name"].as_str().unwrap().rsplit_once(": ").unwrap();
                let named =
                    |all: &Value, name| list(all).iter().find(|it| it["name"] == name).cloned();
                let strat = named(&named(&node["locks"], lock).unwrap()["unlockStrats"], name);
                self.check(at_node(&strat.unwrap()["requires"]), ends);
                self.opened.insert(lock.to_owned());
            }
        }
        self.is_entering = step["leaves"] == true;
        if self.is_entering && strat["bypassesDoorShell"].is_null() {
            for lock in list(&node["locks"]) {
                if !self.opened.contains(lock["name"].as_str().unwrap()) {
                    self.check(
                        at_node(lock.get("lock").unwrap_or(&json!([]))),
                        Expected::Unmet,
                    );
                }
            }
        }
        self.note(step);
        self.at = json!([room["id"], to]);
        if self.is_entering {
            self.at = doors
                .iter()
                .find(|door| door.0 == self.at)
                .unwrap()
                .1
                .clone();
            self.state["obstaclesCleared"] = json!([]);
        }
    }

    fn check(&mut self, mut line: Value, expected: Expected) {
        line["state"] = self.state.clone();
        self.checks.push((line, expected));
    }

    /// Takes over what the step says it leaves Samus with.
    fn note(&mut self, step: &Value) {
        let left = step["state"].as_object().unwrap().clone();
        self.state.as_object_mut().unwrap().extend(left);
        let flags = self.state["flags"].as_array_mut().unwrap();
        flags.extend_from_slice(list(&step["flagsSet"]));
        let doors = list(&step["doorsOpened"]).iter();
        (self.opened).extend(doors.map(|door| format!("{}:{door}", step["roomId"])));
    }

    /// The colours of the doors that ammo has yet to open.
    fn shut_doors(&self, room: &Value) -> Map<String, Value> {
        let is_shut = |node: &&Value| {
            let colour = node["nodeSubType"].as_str().unwrap();
            ["red", "green", "yellow", "eye"].contains(&colour)
                && list(&node["locks"])
                    .iter()
                    .all(|lock| lock["lockType"] != "coloredDoor")
                && !self
                    .opened
                    .contains(&format!("{}:{}", room["id"], node["id"]))
        };
        let shut = list(&room["nodes"]).iter().filter(is_shut);
        shut.map(|node| (node["id"].to_string(), node["nodeSubType"].clone()))
            .collect()
    }
}
