use std::sync::LazyLock;

use serde_json::{Value, json};

use super::{Data, Detail, PLAIN, Settings, query, reply, sample};
use crate::Step;

static LABELLED: LazyLock<Data> =
    LazyLock::new(|| Data::load(&sample::files(), Settings::default(), Detail::Labelled).unwrap());

fn lines(step: &Step, depth: usize) -> Vec<String> {
    let details = [&step.costs[..], &step.notes].concat().join("; ");
    let mark = if step.met { "+" } else { "-" };
    let own = format!("{}{mark} {} {details}", "  ".repeat(depth), step.text);
    let inner = step.steps.iter().flat_map(|inner| lines(inner, depth + 1));
    [own.trim_end().to_owned()]
        .into_iter()
        .chain(inner)
        .collect()
}

fn explained(line: Value, in_full: bool) -> Vec<String> {
    lines(&query(&LABELLED, &line).explain(in_full).unwrap(), 0)
}

#[test]
fn each_step_shows_its_cost_and_each_failure_its_reason() {
    let requires =
        json!(["h_breakSeal", {"or": ["HiJump", {"thornHits": 1}]}, {"spikeHits": 2}, "canDash"]);
    assert_eq!(
        explained(
            json!({"requires": requires, "state": {"maxSupers": 1}}),
            false
        ),
        [
            "- requirement",
            "  + h_breakSeal -1 Super",
            "    + or -1 Super",
            r#"      - {"ammo":{"count":5,"type":"Missile"}} costs 5 Missiles, has 0"#,
            r#"      + {"ammo":{"count":1,"type":"Super"}} -1 Super"#,
            "  + or -16 energy",
            "    - HiJump not held",
            r#"    + {"thornHits":1} -16 energy"#,
            r#"  - {"spikeHits":2} costs 120 energy, has 83"#,
            "  - canDash not enabled",
            r#"    + {"noBlueSuit":{}}"#,
        ]
    );
}

#[test]
fn what_an_element_implies_shows_when_it_fails_or_is_asked_for() {
    let heat = |items| json!({"requires": [{"heatFrames": 8}], "state": {"items": items}});
    assert_eq!(explained(heat(json!(["Varia"])), false).len(), 2);
    assert!(explained(heat(json!(["Varia"])), true).contains(&"          + Varia".to_owned()));
    assert!(
        explained(heat(json!([])), false).contains(&"      - canHeatRun not enabled".to_owned())
    );
}

#[test]
fn a_failed_kill_shows_what_each_weapon_would_take() {
    let kill = json!({"enemyKill": {"enemies": [["Guard", "Statue", "Mite"]]}});
    let line = json!({"requires": [kill], "state": {"maxMissiles": 5, "maxSupers": 1}});
    assert_eq!(
        query(&LABELLED, &line).explain(false).unwrap().steps[0].notes,
        [
            "the usable weapons and their ammo do not kill them all",
            "against Mite: PowerBeam, at no cost",
            "against Guard: 9 × Missile or 3 × Super",
            "no usable weapon hurts Statue",
        ]
    );
}

#[test]
fn a_locked_door_shows_each_way_to_open_it() {
    let state = json!({"items": "all", "tech": "all", "lockedDoors": [2]});
    assert_eq!(
        explained(
            json!({"room": "Cistern", "strat": 6, "state": state}),
            false
        )[3..7],
        [
            "  - leaves by the door at node 2 the red door is locked and cannot be opened here",
            "    - unlock: missiles costs 5 Missiles, has 0",
            r#"      + {"thornHits":1} -4 energy"#,
            "    - unlock: super costs 1 Super, has 0",
        ]
    );
}

#[test]
fn the_tree_agrees_with_the_evaluation_for_every_strat() {
    let some = json!({"tech": "all", "items": ["Morph", "SpeedBooster"], "maxEnergy": 299,
        "maxMissiles": 20, "maxSupers": 5, "lockedDoors": "vanilla"});
    for state in [json!({}), some, crate::full_loadout()] {
        for room in &LABELLED.rooms {
            for strat in &room.strats {
                let line = json!({"room": room.id, "strat": strat.id, "state": state});
                let step = query(&LABELLED, &line).explain(false).unwrap();
                assert_eq!(reply(&PLAIN, &line)["met"], step.met, "{line}");
                assert_eq!(reply(&PLAIN, &line), reply(&LABELLED, &line));
            }
        }
    }
}
