use serde_json::{Value, json};

use super::{DataFiles, Json, Settings, SourceFile, edited, sample};
use crate::check;

fn findings(files: &DataFiles) -> Vec<String> {
    findings_in(files, None)
}

fn findings_in(files: &DataFiles, room: Option<&str>) -> Vec<String> {
    let schema = SourceFile {
        name: "schema/m3-room.schema.json".into(),
        text: include_str!("../../../../tests/fixtures/logic/schema/m3-room.schema.json").into(),
    };
    let room = room.map(Value::from);
    let room = room.as_ref().map(|room| Json::new("room", room));
    let findings = check(files, &[schema], Settings::default(), room).into_iter();
    let describe = |it: lorestone_diagnostics::Diagnostic| {
        format!(
            "{:?} {} {}: {}",
            it.severity,
            it.file,
            it.place.unwrap_or_default(),
            it.message
        )
    };
    findings.map(describe).collect()
}

/// Checks the sample with this as the requirement of the Cistern's fourth strat.
fn findings_for(requires: Value) -> Vec<String> {
    findings(&edited(
        r#""Drop", "requires": []"#,
        &format!(r#""Drop", "requires": {requires}"#),
    ))
}

#[test]
fn sound_data_has_no_findings() {
    assert_eq!(findings(&sample::files()), [""; 0]);
}

#[test]
fn every_error_is_listed_and_checking_goes_on() {
    assert_eq!(
        findings_for(json!(["Wings", {"spikeHits": []}, {"or": [{"or": []}, "Morph"]}])),
        [
            "Error region/cistern.json strats[3].requires[0]: unknown name `Wings`",
            "Error region/cistern.json strats[3].requires[1].spikeHits: \
             expected a number, the name of a numeric, `add` or `mul`, found []",
            "Warning region/cistern.json strats[3].requires[2].or[0]: \
             this branch can never be met: none of its branches can be met",
        ]
    );
}

#[test]
fn names_are_checked_in_locks_enemies_and_scenarios_too() {
    let edits = [
        (
            r#""lock": ["f_Drained"]"#,
            r#""lock": ["f_Dry"]"#,
            "nodes[3].locks[0].lock[0]",
        ),
        (
            r#"["All"]},
  {"name": "Husk""#,
            r#"["Everything"]},
  {"name": "Husk""#,
            "enemies[3].invul[0]",
        ),
        (
            r#""attack": "bite""#,
            r#""attack": "nip""#,
            "scenarios[1].incomingDamage[0].attack",
        ),
        (
            r#""clearsObstacles": ["A"]"#,
            r#""clearsObstacles": ["Z"]"#,
            "strats[2].clearsObstacles[0]",
        ),
    ];
    for (old, new, path) in edits {
        let findings = findings(&edited(old, new));
        assert!(
            findings.len() == 1 && findings[0].contains(&format!("{path}: unknown")),
            "{findings:?}"
        );
    }
}

#[test]
fn a_misspelt_door_or_condition_is_not_taken_for_none() {
    let edits = [
        (
            r#""door""#,
            r#""Door""#,
            "nodes[0].nodeType: expected one of",
        ),
        (
            r#""red""#,
            r#""RED""#,
            "nodes[1].nodeSubType: expected one of",
        ),
        (
            "leaveWithGMode",
            "LeaveWithGMode",
            "strats[9].exitCondition: no key begins with `leave`",
        ),
    ];
    for (old, new, message) in edits {
        assert!(findings(&edited(old, new))[0].contains(message), "{new}");
    }
}

#[test]
fn impossible_requirements_are_found_with_their_cause() {
    let cases = [
        (
            json!(["f_Awake", {"not": "f_Awake"}]),
            "an earlier element needs the opposite",
        ),
        (
            json!([{"obstaclesCleared": ["A"]}, {"obstaclesNotCleared": ["B", "A"]}]),
            "the opposite",
        ),
        (json!(["canDash", {"haveBlueSuit": {}}]), "no blue suit"),
        (
            json!([{"shineChargeFrames": 100}, {"shineChargeFrames": 81}]),
            "needs 81 shinecharge frames, has 80",
        ),
        (
            json!([{"spikeHits": 127}]),
            "costs 1905 energy, has 1499 and 400 in reserve",
        ),
        (
            json!([{"ammo": {"type": "Super", "count": 51}}]),
            "costs 51 Supers, has 50",
        ),
        (
            json!([{"getBlueSpeed": {"usedTiles": 11, "openEnd": 0}}]),
            "comes to 10.44 tiles, short of 11",
        ),
        (
            json!([{"enemyKill": {"enemies": [["Statue"]]}}]),
            "no weapon allowed here hurts Statue",
        ),
        (
            json!(["h_smallTrigger", "h_smallTrigger"]),
            "in `h_smallTrigger`, even at best: needs 1 to 50 reserve, has 0",
        ),
        (
            json!(["ETank", {"resourceMaxCapacity": [{"type": "RegularEnergy", "count": 99}]}]),
            "has 99 at most",
        ),
        (json!([{"or": []}]), "none of its branches can be met"),
        (json!(["Morph", "never"]), "it holds `never`"),
    ];
    for (requires, cause) in cases {
        let findings = findings_for(requires);
        assert!(
            findings.len() == 1 && findings[0].ends_with(cause),
            "{findings:?}"
        );
    }
}

#[test]
fn what_some_loadout_or_setting_meets_is_not_reported() {
    let possible = [
        json!(["never"]),
        json!(["Morph", "h_patchedGate", {"or": ["h_patchedGate", "Bombs"]}]),
        json!([{"or": ["f_Awake", "Morph"]}, {"not": "f_Awake"}]),
        json!([{"obstaclesCleared": ["A"]}, {"resetRoom": {"nodes": [1]}}, {"obstaclesNotCleared": ["A"]}]),
        json!([{"or": ["canDash", "Morph"]}, {"haveBlueSuit": {}}]),
        json!([{"getBlueSpeed": {"usedTiles": 11, "openEnd": 1}}, {"disableEquipment": "ETank"}]),
        json!([{"resourceAtMost": [{"type": "Energy", "count": 50}]}, {"resourceAvailable": [{"type": "RegularEnergy", "count": 50}]}]),
        json!([{"ammoDrain": {"type": "Super", "count": 99}}, {"resourceMissingAtMost": [{"type": "Super", "count": 0}]}]),
        json!(["h_smallTrigger", {"partialRefill": {"type": "Energy", "limit": 150}}, "h_smallTrigger"]),
    ];
    for requires in possible {
        assert_eq!(findings_for(requires), [""; 0]);
    }
}

#[test]
fn misspelt_keys_and_kinds_and_unknown_or_repeated_ids_are_errors() {
    let notables = r#""notables": ["#;
    let edits = [
        (
            "entranceCondition",
            "entranceConditon",
            "unknown key `entranceConditon`",
        ),
        (
            "clearsObstacles",
            "clearObstacles",
            "unknown key `clearObstacles`",
        ),
        (
            "leaveShinecharged",
            "leaveCharged",
            "unknown key `leaveCharged`",
        ),
        (r#""any""#, r#""maybe""#, "unknown kind `maybe`"),
        (
            r#""Drop","#,
            r#""Drop", "setsFlags": ["f_Wet"],"#,
            "unknown flag `f_Wet`",
        ),
        (
            r#""visible","#,
            r#""visible", "yields": ["f_Wet"],"#,
            "unknown flag `f_Wet`",
        ),
        (
            notables,
            r#""enemies": [{"enemyName": "Moth"}], "notables": ["#,
            "unknown enemy `Moth`",
        ),
        (
            notables,
            r#""enemies": [{"spawn": ["f_Wet"]}], "notables": ["#,
            "unknown name `f_Wet`",
        ),
        (
            r#"{"id": 9,"#,
            r#"{"id": 8,"#,
            "strats[8].id: the id `8` is used twice",
        ),
        (
            r#"{"id": "B"}"#,
            r#"{"id": "B"}, {"id": "A"}"#,
            "the id `A` is used twice",
        ),
        (r#""Kiln""#, r#""Cistern""#, "has the name `Cistern` too"),
        (
            r#""nodeid": 2}]"#,
            r#""nodeid": 7}]"#,
            "expected a node of Kiln, found 7",
        ),
    ];
    for (old, new, message) in edits {
        let findings = findings(&edited(old, new));
        let is_it = |it: &String| it.starts_with("Error") && it.ends_with(message);
        assert!(findings.first().is_some_and(is_it), "{new}: {findings:?}");
    }
}

#[test]
fn without_a_schema_it_says_that_keys_go_unchecked() {
    let findings = check(&sample::files(), &[], Settings::default(), None);
    assert_eq!(findings.len(), 1);
    assert!(
        findings[0]
            .message
            .ends_with("the keys of rooms are not checked")
    );
}

#[test]
fn one_room_is_checked_apart_from_the_others() {
    let files = edited(
        r#"["HiJump", {"thornHits": 2}]"#,
        r#"["Wings", {"or": []}]"#,
    );
    assert_eq!(findings_in(&files, Some("Kiln")), [""; 0]);
    assert_eq!(findings_in(&files, Some("Cistern")).len(), 2);
    assert_eq!(
        findings_in(&files, Some("Attic")),
        ["Error room : unknown room `Attic`"]
    );
}
