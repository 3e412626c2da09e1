//! `logic reach` on sm-json-data itself.

use lorestone_testing::test_data;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::real_data::{cases, logic, tech_names};
use super::{list, read, replay};

const SHIP: [u32; 2] = [8, 5];

fn reached(arguments: &[&str], lines: &[Value]) -> Vec<Vec<Value>> {
    let replies = logic(&[&["reach", "--json-lines"], arguments].concat(), lines).json_lines();
    assert_eq!(replies.len(), lines.len());
    let items = |reply: &Value| {
        reply["items"]
            .as_array()
            .unwrap_or_else(|| panic!("{reply}"))
            .clone()
    };
    replies.iter().map(items).collect()
}

/// Loadouts that grow from the first recorded case's to everything, in a random order.
fn growing_loadouts(seed: u64, count: usize) -> Vec<Value> {
    let items = read(&test_data().join("sm-json-data/items.json"));
    let upgrades = list(&items["upgradeItems"]).iter();
    let packs = [
        ("maxEnergy", 200, 7),
        ("maxReserve", 100, 4),
        ("maxMissiles", 10, 10),
        ("maxSupers", 5, 6),
        ("maxPowerBombs", 5, 6),
    ];
    let mut additions: Vec<_> = (upgrades.map(|item| ("items", item["name"].clone())))
        .chain(tech_names().into_iter().map(|tech| ("tech", tech)))
        .chain(
            packs
                .into_iter()
                .flat_map(|(key, size, count)| vec![(key, json!(size)); count]),
        )
        .collect();
    additions.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    let mut state = cases("reach.jsonl")[0]["state"].clone();
    // Without these, most loadouts would reach next to nothing.
    (state["items"], state["maxMissiles"]) = (json!(["Morph"]), json!(5));
    let grow = |batch: &[(&str, Value)]| {
        for (key, addition) in batch {
            match &mut state[key] {
                Value::Array(names) => names.push(addition.clone()),
                amount => {
                    *amount = json!(amount.as_u64().unwrap_or(0) + addition.as_u64().unwrap())
                }
            }
        }
        state.clone()
    };
    additions
        .chunks(additions.len().div_ceil(count))
        .map(grow)
        .collect()
}

#[track_caller]
fn assert_growing(reached: &[Vec<Value>]) {
    for (index, pair) in reached.windows(2).enumerate() {
        let lost: Vec<_> = pair[0]
            .iter()
            .filter(|item| !pair[1].contains(item))
            .collect();
        assert!(lost.is_empty(), "after loadout {index}: {lost:?}");
    }
    assert!(reached[0].len() < reached[reached.len() - 1].len());
}

#[test]
#[ignore = "needs the test data"]
fn every_recorded_case_of_reach_agrees() {
    let cases = cases("reach.jsonl");
    for (case, items) in cases.iter().zip(reached(&[], &cases)) {
        for (key, is_reached) in [("must", true), ("mustNot", false)] {
            for item in list(&case[key]) {
                assert_eq!(items.contains(item), is_reached, "{}: {item}", case["id"]);
            }
        }
    }
}

#[test]
#[ignore = "needs the test data"]
fn more_items_or_tech_never_reach_less() {
    for seed in 0..3 {
        let loadouts = growing_loadouts(seed, 10);
        let lines: Vec<_> = loadouts
            .iter()
            .map(|state| json!({ "state": state }))
            .collect();
        assert_growing(&reached(&[], &lines));
    }
}

#[test]
#[ignore = "needs the test data"]
fn each_level_of_skill_reaches_what_those_below_it_do() {
    let line = json!({"state": {"items": ["Morph", "Bombs"], "maxEnergy": 299, "maxMissiles": 10, "maxSupers": 5}});
    let levels = ["beginner", "intermediate", "advanced", "expert"];
    let at = |level| reached(&["--skill", level], std::slice::from_ref(&line)).remove(0);
    assert_growing(&levels.map(at));
}

#[test]
#[ignore = "needs the test data"]
fn routes_across_the_game_replay_through_eval() {
    let recorded = cases("reach.jsonl")
        .into_iter()
        .map(|case| case["state"].clone());
    let states = recorded.chain(growing_loadouts(7, 3));
    let lines: Vec<_> = states
        .map(|state| json!({"from": SHIP, "state": state}))
        .collect();
    let mut trips = Vec::new();
    for (line, items) in lines.iter().zip(reached(&[], &lines)) {
        for item in items.iter().rev().step_by(25) {
            trips.push(json!({"from": SHIP, "to": item, "state": line["state"]}));
        }
    }
    let replayed = replay::routes(&test_data().join("sm-json-data"), &trips);
    assert!(
        replayed == trips.len() && replayed > 10,
        "{replayed} of {}",
        trips.len()
    );
}

#[test]
#[ignore = "needs the test data"]
fn the_game_can_be_played_to_its_escape() {
    let state = cases("reach.jsonl").pop().unwrap()["state"].take();
    let trip = json!({"from": SHIP, "to": [242, 1], "state": state});
    assert_eq!(
        replay::routes(&test_data().join("sm-json-data"), &[trip]),
        1
    );
}
