//! `lorestone logic` on sm-json-data itself, against recorded cases and Map Randomizer's scenarios.

use std::fs;
use std::path::Path;

use lorestone_testing::{repository, test_data};
use serde_json::{Value, json};

use super::{Run, list, read, run_lines};

/// Each resource in a scenario and in our states: the amount, then the capacity.
const RESOURCES: [[&str; 4]; 5] = [
    ["energy", "maxEnergy", "energy", "maxEnergy"],
    ["reserves", "maxReserves", "reserve", "maxReserve"],
    ["missiles", "maxMissiles", "missiles", "maxMissiles"],
    ["supers", "maxSupers", "supers", "maxSupers"],
    ["powerBombs", "maxPowerBombs", "powerBombs", "maxPowerBombs"],
];
const SUITS: [&str; 2] = ["flashSuit", "blueSuit"];

pub(super) fn logic(arguments: &[&str], lines: &[Value]) -> Run {
    run_lines(&test_data().join("sm-json-data"), arguments, lines)
}

pub(super) fn cases(name: &str) -> Vec<Value> {
    read_lines(&repository().join("tests/logic-cases").join(name))
}

fn read_lines(path: &Path) -> Vec<Value> {
    let text = fs::read_to_string(path).unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
#[ignore = "needs the test data"]
fn every_recorded_case_agrees() {
    let cases = ["cases.jsonl", "reserves.jsonl"].map(cases).concat();
    let replies = logic(&["eval"], &cases).json_lines();
    assert_eq!(replies.len(), cases.len());
    let canonical = |result: &Value| {
        let mut outcomes: Vec<_> = list(&result["outcomes"])
            .iter()
            .map(Value::to_string)
            .collect();
        outcomes.sort();
        (result["met"].clone(), outcomes)
    };
    for (case, reply) in cases.iter().zip(replies) {
        assert_eq!(
            canonical(&reply),
            canonical(&case["expect"]),
            "{}",
            case["id"]
        );
    }
}

struct Scenario {
    name: String,
    is_peer_only: bool,
    leniency: String,
    line: Value,
    given: Value,
}

pub(super) fn tech_names() -> Vec<Value> {
    fn with_extensions(tech: &Value) -> Vec<Value> {
        let extensions = list(&tech["extensionTechs"])
            .iter()
            .flat_map(with_extensions);
        [tech["name"].clone()]
            .into_iter()
            .chain(extensions)
            .collect()
    }
    let file = read(&test_data().join("sm-json-data/tech.json"));
    let categories = list(&file["techCategories"]).iter();
    categories
        .flat_map(|it| list(&it["techs"]))
        .flat_map(with_extensions)
        .collect()
}

/// What a scenario's start or end state comes to, in our keys. What it leaves out is empty.
fn amounts(scenario: &Value, which: &str) -> Value {
    let mut state = json!({});
    for [theirs, their_capacity, ours, our_capacity] in RESOURCES {
        let (least, usual) = if ours == "energy" { (1, 99) } else { (0, 0) };
        let capacity = scenario["globalState"][their_capacity]
            .as_u64()
            .unwrap_or(usual);
        let amount = &scenario[which][theirs];
        let left = amount["consumed"]
            .as_u64()
            .map(|consumed| capacity - consumed);
        state[ours] = amount["remaining"]
            .as_u64()
            .or(left)
            .unwrap_or(least)
            .into();
        state[our_capacity] = capacity.into();
    }
    for suit in SUITS {
        state[suit] = (scenario[which][suit].as_u64() > Some(0)).into();
    }
    state
}

fn scenarios() -> Vec<Scenario> {
    let techs = tech_names();
    let folder = test_data().join("logic-cases/peer-scenarios");
    let scenario = |entry: &Value| {
        let folder = folder.join(entry["dir"].as_str().unwrap());
        let (room, file) = (
            read(&folder.join("room.json")),
            read(&folder.join("scenarios.json")),
        );
        let given = list(&file["scenarios"])
            .iter()
            .find(|it| it["name"] == entry["name"])
            .unwrap();
        let global = &given["globalState"];
        let mut state = amounts(given, "startState");
        let enabled = techs
            .iter()
            .filter(|it| !list(&global["disabledTech"]).contains(it));
        state["tech"] = enabled.cloned().collect();
        (state["items"], state["flags"]) = (global["items"].clone(), global["flags"].clone());
        state["heated"] = room["roomEnvironments"][0]["heated"].clone();
        Scenario {
            name: format!("{} {}", entry["dir"], entry["name"]),
            is_peer_only: entry["class"] == "peer-only",
            leniency: given["settings"]["resourceMultiplier"]
                .as_f64()
                .unwrap_or(1.0)
                .to_string(),
            line: json!({"requires": room["strats"][0]["requires"], "state": state}),
            given: given.clone(),
        }
    };
    read_lines(&folder.join("index.jsonl"))
        .iter()
        .map(scenario)
        .collect()
}

impl Scenario {
    fn passes(&self, reply: &Value) -> bool {
        assert!(reply["met"].is_boolean(), "{}: {reply}", self.name);
        let score = |state: &Value| -> Vec<u64> {
            let keys = RESOURCES.iter().map(|keys| keys[2]).chain(SUITS);
            let values = keys.map(|key| state.get(key).unwrap_or(&self.line["state"][key]));
            values
                .map(|it| it.as_u64().unwrap_or((*it == true).into()))
                .collect()
        };
        let wanted = score(&amounts(&self.given, "endState"));
        let ends: Vec<_> = list(&reply["outcomes"]).iter().map(score).collect();
        let as_good = ends
            .iter()
            .any(|end| end.iter().zip(&wanted).all(|(a, b)| a >= b));
        match (&self.given["fail"], self.given["forward"].as_str()) {
            (Value::Bool(true), _) => !as_good,
            (_, Some("weak")) => as_good,
            _ => ends.contains(&wanted),
        }
    }
}

fn failing(scenarios: &[Scenario], flags: &[&str]) -> Vec<String> {
    let lines: Vec<_> = scenarios.iter().map(|it| it.line.clone()).collect();
    let replies = logic(&[&["eval"], flags].concat(), &lines).json_lines();
    assert_eq!(replies.len(), scenarios.len());
    let failed = scenarios
        .iter()
        .zip(replies)
        .filter(|(it, reply)| !it.passes(reply));
    failed.map(|(it, _)| it.name.clone()).collect()
}

#[test]
#[ignore = "needs the test data"]
fn map_randomizers_scenarios_pass_where_it_follows_the_definition() {
    let (peer_only, mut shared): (Vec<_>, Vec<_>) =
        scenarios().into_iter().partition(|it| it.is_peer_only);
    assert_eq!(shared.len(), 91);
    shared.sort_by(|a, b| a.leniency.cmp(&b.leniency));
    for alike in shared.chunk_by(|a, b| a.leniency == b.leniency) {
        assert_eq!(
            failing(alike, &["--frame-leniency", &alike[0].leniency]),
            [""; 0]
        );
    }
    // Its own rules are settings here, but for ignoring `ammoDrain`.
    assert_eq!(failing(&peer_only, &[]).len(), 4);
    let its_rules = ["--weak-gravity", "--shed-reserve"];
    assert_eq!(
        failing(&peer_only, &its_rules),
        [r#""ammo/drain" "No Effect""#]
    );
}

#[test]
#[ignore = "needs the test data"]
fn every_strat_evaluates_under_an_empty_a_middling_and_a_full_loadout() {
    let middling = json!({
        "items": ["Morph", "Bombs", "HiJump", "SpeedBooster", "Ice"], "tech": "all", "notables": "all",
        "maxEnergy": 599, "maxReserve": 100, "maxMissiles": 50, "maxSupers": 15, "maxPowerBombs": 15,
    });
    let middling = middling.to_string();
    let loadouts: [&[&str]; 3] = [&[], &["--state", &middling], &["--full"]];
    for doors in [&[][..], &["--locked-doors", "vanilla"]] {
        let met = loadouts.map(|loadout| {
            let run = logic(
                &[&["strats", "--all", "--json"], loadout, doors].concat(),
                &[],
            );
            let strats = run.json();
            assert_eq!((run.status, list(&strats).len()), (0, 14_180));
            assert!(list(&strats).iter().all(|strat| strat["met"].is_boolean()));
            list(&strats)
                .iter()
                .filter(|strat| strat["met"] == true)
                .count()
        });
        assert!(0 < met[0] && met[0] < met[1] && met[1] < met[2], "{met:?}");
    }
}

#[test]
#[ignore = "needs the test data"]
fn three_yellow_pirates_fall_to_what_the_definition_says() {
    let (wall, standing) = (
        "Yellow Space Pirate (wall)",
        "Yellow Space Pirate (standing)",
    );
    let kill =
        json!({"enemyKill": {"enemies": [[wall, standing], [wall]], "excludedWeapons": ["Bombs"]}});
    let out = logic(&["needs", &kill.to_string()], &[]).out;
    let first: Vec<_> = out.lines().take(5).collect();
    assert_eq!(
        first,
        [
            "Charge",
            "ScrewAttack",
            "9 Supers",
            "27 Missiles",
            "Morph, 6 Power Bombs"
        ]
    );
}

#[test]
#[ignore = "needs the test data"]
fn the_data_has_no_errors_and_a_known_dead_strat_is_found() {
    let check = logic(&["check"], &[]);
    assert_eq!(check.status, 0);
    let dead = "East Pants Room.json (strats[13].requires[1]): the requirement can never be met";
    assert!(check.out.contains(dead));
}

#[test]
#[ignore = "needs the test data"]
fn morph_does_not_make_draygon_harder() {
    for (energy, met) in [(99, false), (9_999, true)] {
        let lines = [&["Charge"][..], &["Charge", "Morph"]].map(|items| {
            let state = json!({"items": items, "tech": "all", "notables": "all", "maxMissiles": 10, "maxEnergy": energy});
            json!({"room": "Draygon's Room", "strat": 66, "state": state})
        });
        let replies = logic(&["eval"], &lines).json_lines();
        assert_eq!(replies[0]["met"], met);
        assert_eq!(replies[0]["outcomes"], replies[1]["outcomes"]);
    }
}

#[test]
#[ignore = "needs the test data"]
fn draygon_falls_to_the_ammo_that_drops() {
    let state = json!({"items": ["Varia", "Gravity"], "maxEnergy": 1499, "maxMissiles": 55, "maxSupers": 15});
    let line = json!({"requires": [{"enemyKill": {"enemies": [["Draygon"]]}}], "state": state});
    assert_eq!(logic(&["eval"], &[line]).json()["met"], true);
}

#[test]
#[ignore = "needs the test data"]
fn an_entrance_condition_is_named_and_asks_for_its_items() {
    let met = |loadout: &[&str], entrance: &str| {
        let strats = logic(&[&["strats", "--json"], loadout].concat(), &[]).json();
        let strats = list(&strats).iter().filter(|it| it["entrance"] == entrance);
        strats
            .inspect(|it| assert!(it["condition"].is_string()))
            .count()
    };
    assert_eq!(met(&["--tech", "all"], "comeInWithGrappleTeleport"), 0);
    assert!(met(&["--full"], "comeInShinecharged") > 700);
}
