//! Journeys from the Dock, through its door 2, to the item in the Vault.

use serde_json::{Value, json};

use super::{Data, DataFiles, Detail, Settings, world};
use crate::answer_reach_line;

/// The Dock has the ship at 1 and a door at 2. The Vault has a door at 1 and an item at 2.
struct Rooms {
    dock: Value,
    vault: Value,
}

fn rooms() -> Rooms {
    let room = |id: u32, name: &str, kinds: [(&str, &str); 2]| {
        let node = |id: usize| {
            let (kind, sub_kind) = kinds[id - 1];
            json!({"id": id, "nodeType": kind, "nodeSubType": sub_kind})
        };
        json!({"id": id, "name": name, "nodes": [node(1), node(2)], "obstacles": [{"id": "A"}], "strats": [
            {"link": [1, 2], "name": "In", "requires": []},
            {"link": [2, 1], "name": "Back", "requires": []}
        ]})
    };
    Rooms {
        dock: room(1, "Dock", [("utility", "ship"), ("door", "blue")]),
        vault: room(2, "Vault", [("door", "blue"), ("item", "visible")]),
    }
}

impl Rooms {
    fn door(&mut self) -> &mut Value {
        &mut self.dock["nodes"][1]
    }

    fn last_step(&mut self) -> &mut Value {
        &mut self.vault["strats"][0]
    }

    fn files(&self) -> DataFiles {
        world(
            &[self.dock.clone(), self.vault.clone()],
            &[[[1, 2], [2, 1]]],
        )
    }

    fn ask(&self, line: Value) -> Value {
        ask(&self.files(), line)
    }

    fn reaches(&self, state: Value) -> bool {
        let reply = self.ask(json!({ "state": state }));
        assert!(reply["items"].is_array(), "{reply}");
        reply["items"] == json!([[2, 2]])
    }

    fn way(&self, state: Value) -> Value {
        self.ask(json!({"state": state, "to": [2, 2]}))
    }
}

fn ask(files: &DataFiles, line: Value) -> Value {
    let data = Data::load(files, Settings::default(), Detail::Plain).unwrap();
    answer_reach_line(&data, 1, line.to_string().as_bytes())
}

/// A strat that stays at its node unless it has a `link`.
fn add(room: &mut Value, node: u32, mut strat: Value) {
    let defaults = [
        ("link", json!([node, node])),
        ("name", json!("Extra")),
        ("requires", json!([])),
    ];
    for (key, value) in defaults {
        strat.as_object_mut().unwrap().entry(key).or_insert(value);
    }
    room["strats"].as_array_mut().unwrap().push(strat);
}

fn missiles(count: u32) -> Value {
    json!({"ammo": {"type": "Missile", "count": count}})
}

fn names(way: &Value) -> Vec<&str> {
    let steps = way["route"].as_array().unwrap().iter();
    steps.map(|step| step["name"].as_str().unwrap()).collect()
}

#[test]
fn each_colour_of_door_takes_its_own_ammo_and_gray_without_a_lock_is_open() {
    let loadouts = [
        json!({"maxMissiles": 3}),
        json!({"maxMissiles": 5}),
        json!({"maxSupers": 1}),
        json!({"maxPowerBombs": 1}),
        json!({"maxPowerBombs": 1, "items": ["Morph"]}),
    ];
    for (colour, expected) in [
        ("blue", [true; 5]),
        ("red", [false, true, true, false, false]),
        ("green", [false, false, true, false, false]),
        ("yellow", [false, false, false, false, true]),
        ("eye", [true, true, true, false, false]),
        ("gray", [true; 5]),
    ] {
        let mut rooms = rooms();
        rooms.door()["nodeSubType"] = colour.into();
        assert_eq!(
            loadouts.clone().map(|it| rooms.reaches(it)),
            expected,
            "{colour}"
        );
    }
}

#[test]
fn a_door_stays_open_for_a_second_trip_after_a_refill() {
    let mut rooms = rooms();
    rooms.door()["nodeSubType"] = "red".into();
    rooms.last_step()["requires"] = json!([missiles(5)]);
    assert!(!rooms.reaches(json!({"maxMissiles": 5})));
    add(
        &mut rooms.dock,
        1,
        json!({"name": "Refill", "requires": [{"refill": ["Missile"]}]}),
    );
    let way = rooms.way(json!({"maxMissiles": 5}));
    assert_eq!(
        names(&way),
        [
            "In",
            "Unlock Door",
            "Back",
            "Refill",
            "In",
            "Leave Normally",
            "Come In Normally",
            "In"
        ]
    );
    assert_eq!(way["route"][1]["doorsOpened"], json!([2]));
    assert_eq!(way["route"][1]["state"]["missiles"], 0);
}

#[test]
fn a_lock_holds_until_one_of_its_strats_opens_it_and_yields_its_flags() {
    let mut rooms = rooms();
    rooms.door()["nodeSubType"] = "gray".into();
    rooms.door()["locks"] =
        json!([{"yields": ["f_Awake"], "unlockStrats": [{"name": "Bomb", "requires": ["Bombs"]}]}]);
    rooms.last_step()["requires"] = json!(["f_Awake"]);
    assert!(!rooms.reaches(json!({"flags": "all"})));
    assert!(rooms.reaches(json!({"items": ["Bombs"]})));
}

#[test]
fn a_lock_with_a_condition_holds_only_while_that_is_met() {
    let mut rooms = rooms();
    rooms.door()["locks"] = json!([{"lock": ["f_Drained"], "unlockStrats": []}]);
    assert!(rooms.reaches(json!({})));
    assert!(!rooms.reaches(json!({"flags": ["f_Drained"]})));
    add(&mut rooms.dock, 1, json!({"setsFlags": ["f_Drained"]}));
    assert!(rooms.reaches(json!({})), "the flag need not be set");
    rooms.last_step()["requires"] = json!(["f_Drained"]);
    assert!(!rooms.reaches(json!({})), "it cannot be both set and clear");
}

#[test]
fn a_coloured_door_lock_replaces_the_usual_ammo() {
    let mut rooms = rooms();
    rooms.door()["nodeSubType"] = "red".into();
    rooms.door()["locks"] = json!([{"lockType": "coloredDoor", "unlockStrats": [{"name": "Shoot", "requires": [missiles(1)]}]}]);
    assert!(rooms.reaches(json!({"maxMissiles": 1})));
    assert!(!rooms.reaches(json!({"maxSupers": 1})));
}

#[test]
fn an_item_counts_once_its_lock_is_passed_or_a_strat_collects_it() {
    let mut rooms = rooms();
    rooms.vault["nodes"][1]["locks"] =
        json!([{"unlockStrats": [{"name": "Wake", "requires": ["f_Awake"]}]}]);
    add(
        &mut rooms.vault,
        1,
        json!({"requires": ["Bombs"], "collectsItems": [2]}),
    );
    add(
        &mut rooms.dock,
        1,
        json!({"requires": ["Morph"], "setsFlags": ["f_Awake"]}),
    );
    assert!(!rooms.reaches(json!({})));
    assert!(rooms.reaches(json!({"items": ["Morph"]})));
    assert!(rooms.reaches(json!({"items": ["Bombs"]})));
}

#[test]
fn a_flag_is_of_no_use_if_there_is_no_way_back_from_it() {
    let mut rooms = rooms();
    let pit =
        json!({"id": 3, "nodeType": "junction", "nodeSubType": "junction", "yields": ["f_Awake"]});
    rooms.dock["nodes"].as_array_mut().unwrap().push(pit);
    add(&mut rooms.dock, 1, json!({"link": [1, 3]}));
    add(
        &mut rooms.dock,
        3,
        json!({"link": [3, 1], "requires": ["HiJump"]}),
    );
    rooms.last_step()["requires"] = json!(["f_Awake"]);
    assert!(!rooms.reaches(json!({})));
    assert!(rooms.reaches(json!({"items": ["HiJump"]})));
}

#[test]
fn an_obstacle_stays_cleared_only_within_its_room() {
    let mut rooms = rooms();
    rooms.last_step()["requires"] = json!([{"obstaclesCleared": ["A"]}]);
    add(&mut rooms.dock, 1, json!({"clearsObstacles": ["A"]}));
    assert!(!rooms.reaches(json!({})));
    add(&mut rooms.vault, 1, json!({"clearsObstacles": ["A"]}));
    assert!(rooms.reaches(json!({})));
}

#[test]
fn a_door_without_implicit_strats_is_passed_only_by_its_own() {
    let mut rooms = rooms();
    rooms.door()["useImplicitLeaveNormally"] = false.into();
    rooms.vault["nodes"][0]["useImplicitComeInNormally"] = false.into();
    add(
        &mut rooms.dock,
        2,
        json!({"requires": ["Morph"], "exitCondition": {"leaveNormally": {}}}),
    );
    add(
        &mut rooms.vault,
        1,
        json!({"requires": ["Bombs"], "entranceCondition": {"comeInNormally": {}}}),
    );
    assert!(!rooms.reaches(json!({"items": ["Morph"]})));
    assert!(!rooms.reaches(json!({"items": ["Bombs"]})));
    assert!(rooms.reaches(json!({"items": ["Morph", "Bombs"]})));
}

#[test]
fn a_strat_may_open_a_door_on_its_way_or_slip_past_it() {
    let mut rooms = rooms();
    rooms.door()["nodeSubType"] = "green".into();
    rooms.door()["useImplicitDoorUnlocks"] = false.into();
    assert!(!rooms.reaches(json!({"maxSupers": 1})));
    rooms.dock["strats"][0]["unlocksDoors"] = json!([{"types": ["super"], "requires": []}]);
    assert!(rooms.reaches(json!({"maxSupers": 1})));
    add(&mut rooms.dock, 2, json!({"bypassesDoorShell": "yes"}));
    assert!(!rooms.reaches(json!({})));
    assert!(rooms.reaches(json!({"tech": ["canSkipDoorLock"]})));
}

#[test]
fn a_strat_with_a_special_way_in_or_out_is_left_out_and_counted() {
    let mut rooms = rooms();
    rooms.last_step()["entranceCondition"] = json!({"comeInJumping": {}});
    add(
        &mut rooms.dock,
        2,
        json!({"exitCondition": {"leaveWithRunway": {}}}),
    );
    let reply = rooms.ask(json!({"state": {"items": "all", "tech": "all"}}));
    assert_eq!(reply["items"], json!([]));
    assert!(
        reply["notes"][0]
            .as_str()
            .unwrap()
            .starts_with("2 of the 5 strats need a particular way")
    );
}

#[test]
fn a_forward_connection_leads_one_way() {
    let mut files = rooms().files();
    let connections = &mut files.connections[0].text;
    *connections = connections.replace("Bidirectional", "Forward");
    assert_eq!(ask(&files, json!({"to": "Vault"}))["reached"], true);
    assert_eq!(
        ask(&files, json!({"from": ["Vault", 2], "to": "Dock"}))["reached"],
        false
    );
}

#[test]
fn a_farm_fills_what_it_drops_only_if_a_cycle_pays_for_itself() {
    // A Mite gives 13 energy, and a thorn takes 16.
    let reaches = |mites: u32| {
        let mut rooms = rooms();
        rooms.last_step()["requires"] = json!([{"spikeHits": 1}]);
        let drops = json!([{"enemy": "Mite", "count": mites}]);
        add(
            &mut rooms.dock,
            1,
            json!({"requires": [{"thornHits": 1}], "farmCycleDrops": drops}),
        );
        rooms.reaches(json!({"energy": 20}))
    };
    assert_eq!([1, 2].map(reaches), [false, true]);
}

#[test]
fn gaining_an_item_never_shuts_a_way_that_wants_it_off() {
    let mut rooms = rooms();
    rooms.last_step()["requires"] = json!([{"disableEquipment": "HiJump"}]);
    for items in [json!([]), json!(["HiJump"])] {
        assert!(!rooms.reaches(json!({"items": items})));
        assert!(rooms.reaches(json!({"items": items, "tech": ["canDisableEquipment"]})));
    }
}

#[test]
fn a_route_runs_no_needless_errand() {
    let mut rooms = rooms();
    add(
        &mut rooms.dock,
        1,
        json!({"name": "Drain", "setsFlags": ["f_Drained"]}),
    );
    add(
        &mut rooms.dock,
        1,
        json!({"name": "Wake", "setsFlags": ["f_Awake"]}),
    );
    rooms.last_step()["requires"] = json!(["f_Awake", {"thornHits": 1}]);
    let way = rooms.way(json!({}));
    assert_eq!(
        names(&way),
        ["Wake", "In", "Leave Normally", "Come In Normally", "In"]
    );
    assert_eq!(way["route"][0]["flagsSet"], json!(["f_Awake"]));
    assert_eq!(way["route"][4]["state"]["energy"], 83);
}

#[test]
fn a_way_that_needs_every_one_of_many_obstacles_cleared_is_found() {
    let (mut rooms, ids) = (rooms(), ["A", "B", "C", "D", "E"]);
    rooms.vault["obstacles"] = ids.iter().map(|id| json!({ "id": id })).collect();
    for id in ids {
        add(&mut rooms.vault, 1, json!({"clearsObstacles": [id]}));
    }
    rooms.last_step()["requires"] = json!([{ "obstaclesCleared": ids }]);
    assert!(rooms.reaches(json!({})));
    assert_eq!(rooms.way(json!({}))["reached"], true);
}

#[test]
fn a_flag_for_the_way_out_of_its_own_room_is_earned_in_passing() {
    let mut rooms = rooms();
    for (name, flag) in [("Drain", "f_Drained"), ("Wake", "f_Awake")] {
        add(
            &mut rooms.dock,
            1,
            json!({"name": name, "setsFlags": [flag]}),
        );
    }
    rooms.dock["strats"][0]["requires"] = json!(["f_Awake"]);
    assert_eq!(
        names(&rooms.way(json!({}))),
        ["Wake", "In", "Leave Normally", "Come In Normally", "In"]
    );
}

#[test]
fn what_is_missing_is_items_before_skill_and_no_more_than_it_takes() {
    let mut rooms = rooms();
    rooms.door()["nodeSubType"] = "green".into();
    rooms.last_step()["requires"] = json!([{"or": ["canLedgeGrab", "HiJump"]}, {"spikeHits": 4}]);
    let way = rooms.way(json!({"items": ["Varia", "Gravity"]}));
    assert_eq!(way["reached"], false);
    assert_eq!(way["missing"], json!(["HiJump", "room for 5 Supers"]));
    rooms.last_step()["requires"] = json!(["canLedgeGrab"]);
    assert_eq!(
        rooms.way(json!({"maxSupers": 1}))["missing"],
        json!(["canLedgeGrab"])
    );
    rooms.last_step()["requires"] = json!(["never"]);
    assert_eq!(rooms.way(json!({}))["missing"], json!([]));
}

#[test]
fn a_wrong_line_is_an_error_with_its_place() {
    let cases = [
        (
            json!({"state": {"items": ["Wings"]}}),
            "line 1 (state.items[0]): unknown item `Wings`",
        ),
        (
            json!({"items": []}),
            "line 1: `items` belongs inside `state`",
        ),
        (
            json!({"to": "Valt"}),
            "line 1 (to): unknown room `Valt`; did you mean `Vault`?",
        ),
        (
            json!({"to": ["Vault", 9]}),
            "line 1 (to[1]): expected a node of Vault, found 9",
        ),
        (
            json!({"from": "Dock"}),
            r#"line 1 (from): expected a room and one of its nodes, found "Dock""#,
        ),
    ];
    for (line, error) in cases {
        assert_eq!(rooms().ask(line), json!({ "error": error }));
    }
}
