use serde_json::{Value, json};

use super::{PLAIN, assert_outcomes, error_for, gives, with_settings};
use crate::{Json, survey};

#[track_caller]
fn strat_gives(room: &str, strat: u32, state: Value, expected: Value) {
    assert_outcomes(
        &PLAIN,
        json!({"room": room, "strat": strat, "state": state}),
        expected,
    );
}

#[track_caller]
fn reset_gives(room: &str, doors: &[u32], state: Value, expected: Value) {
    let requires = json!([{"resetRoom": {"nodes": doors}}]);
    let line = json!({"room": room, "node": 3, "requires": requires, "state": state});
    assert_outcomes(&PLAIN, line, expected);
}

#[test]
fn outside_a_room_the_state_gives_the_facts() {
    gives!([{"obstaclesCleared": ["X", "Y"]}], {"obstaclesCleared": ["Y", "X"]} => [{}]);
    gives!([{"obstaclesCleared": ["X", "Y"]}], {"obstaclesCleared": ["X"]} => []);
    gives!([{"obstaclesNotCleared": ["X", "Y"]}], {"obstaclesCleared": ["X"]} => []);
    gives!([{"itemCollectedAtNode": 700}, {"itemNotCollectedAtNode": 8}], {"itemsCollectedAt": [700]} => [{}]);
    gives!([{"itemNotCollectedAtNode": 700}], {"itemsCollectedAt": [700]} => []);
    gives!([{"doorUnlockedAtNode": 1}], {"lockedDoors": [2]} => [{}]);
    gives!([{"doorUnlockedAtNode": 2}], {"lockedDoors": [2], "maxSupers": 5} => []);
    gives!([{"resetRoom": {"nodes": [1, 2]}}], {"resetNodes": [3]} => []);
}

#[test]
fn states_with_different_obstacles_do_not_beat_each_other() {
    gives!([{"or": ["free", {"and": [{"resetRoom": {"nodes": [1, 2]}}, {"thornHits": 1}]}]}],
        {"resetNodes": [2], "obstaclesCleared": ["X"]} => [{}, {"obstaclesCleared": [], "energy": 83}]);
}

#[test]
fn a_strat_clears_obstacles_and_drops_the_suits_it_was_not_checked_for() {
    let suits = json!({"flashSuit": true, "blueSuit": true, "items": "all", "maxSupers": 1});
    strat_gives("Cistern", 1, suits.clone(), json!([{}]));
    strat_gives("Cistern", 2, suits.clone(), json!([{"blueSuit": false}]));
    let end =
        json!({"flashSuit": false, "blueSuit": false, "supers": 0, "obstaclesCleared": ["A"]});
    strat_gives("Cistern", 3, suits, json!([end]));
}

#[test]
fn a_shinecharge_carries_only_between_strats_that_say_so() {
    let charged = json!({"tech": "all", "items": "all", "shinechargeFrames": 30});
    strat_gives(
        "Cistern",
        7,
        charged.clone(),
        json!([{"energy": 59, "shinechargeFrames": 0}]),
    );
    strat_gives("Cistern", 7, json!({"tech": "all"}), json!([]));
    strat_gives(
        "Cistern",
        6,
        charged.clone(),
        json!([{"shinechargeFrames": 140}]),
    );
    strat_gives("Cistern", 8, charged, json!([{"energy": 69}]));
    strat_gives("Cistern", 8, json!({"tech": "all"}), json!([]));
}

#[test]
fn leaving_by_a_locked_door_pays_for_a_way_that_fits_its_colour() {
    let opens = |doors: Value, ways: Value| {
        let state = json!({"tech": "all", "items": "all", "lockedDoors": doors,
            "maxMissiles": 5, "maxSupers": 1, "maxPowerBombs": 1});
        let mut ends = ways;
        for end in ends.as_array_mut().unwrap() {
            (end["doorsOpened"], end["shinechargeFrames"]) = (json!([2]), json!(140));
        }
        strat_gives("Cistern", 6, state, ends);
    };
    opens(
        json!([2]),
        json!([{"missiles": 0, "energy": 95}, {"supers": 0}]),
    );
    opens(
        json!("vanilla"),
        json!([{"missiles": 0, "energy": 95}, {"supers": 0}]),
    );
    opens(json!({"2": "green"}), json!([{"supers": 0}]));
    opens(json!({"2": "yellow"}), json!([{"powerBombs": 0}]));
    opens(json!({"2": "eye"}), json!([{}]));
    opens(json!({"2": "gray"}), json!([]));
}

#[test]
fn a_door_is_paid_for_once_and_takes_longer_in_heat() {
    let requires = json!([{"doorUnlockedAtNode": 1}, {"doorUnlockedAtNode": 1}]);
    let state = json!({"tech": "all", "items": ["Morph"], "maxPowerBombs": 5, "lockedDoors": [1]});
    let line = json!({"room": "Kiln", "node": 1, "requires": requires, "state": state});
    assert_outcomes(
        &PLAIN,
        line,
        json!([{"powerBombs": 4, "energy": 71, "doorsOpened": [1]}]),
    );
}

#[test]
fn bypassing_a_door_takes_the_tech_instead_of_the_ammo() {
    strat_gives(
        "Cistern",
        10,
        json!({"items": "all", "lockedDoors": [2], "tech": "all"}),
        json!([{}]),
    );
    strat_gives("Cistern", 10, json!({"items": "all"}), json!([]));
}

#[test]
fn a_reset_costs_the_way_out_and_back() {
    let state = json!({"obstaclesCleared": ["A", "B"]});
    let farmed = json!([{"energy": 67, "obstaclesCleared": [], "cycleFrames": 120}]);
    strat_gives("Cistern", 5, state, farmed);
    reset_gives("Cistern", &[1], json!({"items": ["HiJump"]}), json!([{}]));
    reset_gives("Cistern", &[1], json!({"energy": 32}), json!([]));
    reset_gives(
        "Cistern",
        &[1],
        json!({"energy": 32, "resetNodes": [1]}),
        json!([{}]),
    );
}

#[test]
fn a_reset_weighs_each_door_and_opens_a_locked_one() {
    let state = json!({"maxSupers": 5, "lockedDoors": "vanilla"});
    let ends = json!([{"energy": 67}, {"supers": 3, "doorsOpened": [2]}]);
    reset_gives("Cistern", &[1, 2], state, ends);
}

#[test]
fn a_reset_uses_a_doors_own_strats_and_gains_nothing_by_a_refill() {
    reset_gives(
        "Kiln",
        &[2],
        json!({"tech": "all"}),
        json!([{"energy": 74}]),
    );
    let beside_a_refill = json!({"tech": "all", "flags": "all", "energy": 60});
    reset_gives("Kiln", &[2], beside_a_refill, json!([{"energy": 35}]));
    reset_gives("Kiln", &[1], json!({"tech": "all"}), json!([]));
}

#[test]
fn a_real_room_knows_its_heat() {
    let state = json!({"tech": "all", "maxReserve": 100, "reserve": 40});
    for (room, energy) in [("Kiln", 30), ("Cistern", 40)] {
        let line = json!({"room": room, "node": 1, "requires": ["h_smallTrigger"], "state": state});
        assert_outcomes(&PLAIN, line, json!([{"energy": energy, "reserve": 0}]));
    }
}

#[test]
fn a_farm_cycle_is_the_shortest_of_equal_ways_and_only_partly_lenient() {
    let data = with_settings(json!({"frameLeniency": 1.5}));
    let either = json!({"or": [{"cycleFrames": 300}, {"cycleFrames": 100}]});
    let line = json!({"room": 1, "node": 1, "requires": [either, {"simpleCycleFrames": 10}]});
    assert_outcomes(&data, line, json!([{"cycleFrames": 160}]));
}

#[test]
fn a_notable_may_be_enabled_in_one_room_only() {
    let met = |notable: &str| {
        let state = json!({"notables": [notable], "tech": "all"});
        let survey = survey(&PLAIN, None, Json::new("state", &state)).unwrap();
        let leaps = survey
            .results()
            .filter(|result| result.strat().name == "Long Leap");
        leaps
            .map(|result| result.met().unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(met("Long Leap"), [true, true]);
    assert_eq!(met("Kiln: Long Leap"), [false, true]);
}

#[test]
fn a_strat_is_found_by_name_and_link() {
    let line = json!({"room": "cistern", "strat": "base", "link": [3, 1]});
    assert_outcomes(&PLAIN, line, json!([{"energy": 67}]));
    assert!(
        error_for(json!({"room": "Cistern", "strat": "Base"}))
            .ends_with("choose one: id 1, link 1-3; id 2, link 3-1")
    );
    assert!(error_for(json!({"room": "Cisterm", "strat": 1})).ends_with("`Cistern`?"));
}

#[test]
fn in_a_real_room_only_its_own_names_are_known() {
    let error = |element| error_for(json!({"room": "Kiln", "node": 1, "requires": [element]}));
    assert!(error(json!({"obstaclesCleared": ["A"]})).contains("unknown obstacle `A`"));
    assert!(error(json!({"doorUnlockedAtNode": 9})).contains("the room has no node 9"));
    assert!(error(json!({"notable": "Hop"})).contains("unknown notable `Hop`"));
}
