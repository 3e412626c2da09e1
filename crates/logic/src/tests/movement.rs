use serde_json::{Value, json};

use super::{Data, PLAIN, gives, reply, with_settings};

#[test]
fn a_spark_ends_at_29_energy_and_may_lose_only_its_excess() {
    gives!([{"shinespark": {"frames": 10}}], {} => []);
    gives!([{"shinespark": {"frames": 50, "excessFrames": 10}}], {"tech": "all", "items": "all"} => [{"energy": 49}]);
    gives!([{"shinespark": {"frames": 50, "excessFrames": 10}}], {"tech": "all", "energy": 69} => [{"energy": 29}]);
    gives!([{"shinespark": {"frames": 50, "excessFrames": 10}}], {"tech": "all", "energy": 68} => []);
    gives!([{"shinespark": {"frames": 9, "excessFrames": 9}}], {"tech": "all", "energy": 5} => [{}]);
}

#[test]
fn a_spark_leaves_suits_and_charge_alone() {
    gives!([{"shinespark": {"frames": 1}}],
        {"tech": "all", "flashSuit": true, "blueSuit": true, "shinechargeFrames": 7} => [{"energy": 98}]);
}

#[test]
fn a_shinecharge_ends_both_suits_and_runs_down() {
    gives!([{"canShineCharge": {"usedTiles": 30, "openEnd": 1}}, {"shineChargeFrames": 180}],
        {"tech": "all", "items": "all", "flashSuit": true, "blueSuit": true, "shinechargeFrames": 3}
        => [{"flashSuit": false, "blueSuit": false, "shinechargeFrames": 0}]);
    gives!([{"shineChargeFrames": 4}], {"shinechargeFrames": 3} => []);
    gives!([{"shineChargeFrames": 256}], {"shinechargeFrames": 3} => []);
    gives!([{"canShineCharge": {"usedTiles": 30, "openEnd": 1}}], {"tech": "all"} => []);
    gives!([{"canShineCharge": {"usedTiles": 30, "openEnd": 1}}], {"items": "all"} => []);
}

#[test]
fn blue_speed_and_a_speedball_keep_a_flash_suit() {
    gives!([{"getBlueSpeed": {"usedTiles": 30, "openEnd": 1}}],
        {"tech": "all", "items": "all", "flashSuit": true, "blueSuit": true} => [{"blueSuit": false}]);
    gives!([{"speedBall": {"length": 45, "openEnd": 1}}],
        {"tech": "all", "items": "all", "flashSuit": true, "blueSuit": true} => [{"blueSuit": false}]);
    gives!([{"speedBall": {"length": 45, "openEnd": 1}}], {"tech": "all", "items": ["SpeedBooster"]} => []);
}

fn runs(data: &Data, element: Value) -> bool {
    let line = json!({"requires": [element], "state": {"tech": "all", "items": "all"}});
    reply(data, &line)["met"].as_bool().unwrap()
}

#[test]
fn ends_and_slopes_change_a_runway_exactly() {
    let just_long_enough = [
        (25.0, json!({"openEnd": 1})),
        (25.5625, json!({"openEnd": 0})),
        (24.4375, json!({"openEnd": 2})),
        (24.0, json!({"openEnd": 1, "steepUpTiles": 3})),
        (24.0, json!({"openEnd": 1, "steepDownTiles": 7})),
        (20.0, json!({"openEnd": 1, "gentleUpTiles": 27})),
        (20.0, json!({"openEnd": 1, "gentleDownTiles": 59})),
        (33.0, json!({"openEnd": 1, "startingSteepDownTiles": 7})),
        (33.0, json!({"openEnd": 1, "startingDownTiles": 7})),
        (25.0, json!({"openEnd": 1, "startingGentleDownTiles": 7})),
    ];
    for (tiles, mut runway) in just_long_enough {
        runway["usedTiles"] = tiles.into();
        assert!(runs(&PLAIN, json!({"getBlueSpeed": runway})), "{runway}");
        runway["usedTiles"] = (tiles - 0.001).into();
        assert!(!runs(&PLAIN, json!({"getBlueSpeed": runway})), "{runway}");
    }
}

#[test]
fn a_speedball_needs_room_for_the_hop_at_each_tier() {
    // With 16 frames of hop, the room needed is the tier plus its speed in the air.
    let tiers = [
        (33, 7.0),
        (26, 5.5625),
        (25, 4.5),
        (20, 3.4375),
        (16, 1.6875),
        (15, 1.375),
        (14, 1.125),
        (13, 0.9375),
        (11, 0.4375),
    ];
    for (tier, speed) in tiers {
        let data = with_settings(json!({"shortcharge": tier, "hopFrames": 16}));
        let needed = f64::from(tier) + speed + 1.3125;
        assert!(runs(
            &data,
            json!({"speedBall": {"length": needed, "openEnd": 1}})
        ));
        assert!(!runs(
            &data,
            json!({"speedBall": {"length": needed - 0.001, "openEnd": 1}})
        ));
    }
    assert!(runs(
        &PLAIN,
        json!({"speedBall": {"length": 39.53125, "openEnd": 1}})
    ));
    assert!(!runs(
        &PLAIN,
        json!({"speedBall": {"length": 39.5, "openEnd": 1}})
    ));
}

#[test]
fn suits_are_gained_kept_used_and_lost() {
    gives!([{"gainFlashSuit": {}}, {"gainBlueSuit": {}}, {"haveBlueSuit": {}}], {}
        => [{"flashSuit": true, "blueSuit": true}]);
    gives!([{"noFlashSuit": {}}], {"flashSuit": true, "blueSuit": true} => [{"flashSuit": false}]);
    gives!([{"noBlueSuit": {}}, {"haveBlueSuit": {}}], {"blueSuit": true} => []);
    gives!([{"useFlashSuit": {}}], {"blueSuit": true} => []);
    gives!([{"blueSuitShinecharge": {}}], {"flashSuit": true} => []);
    gives!([{"or": [{"useFlashSuit": {}}, {"blueSuitShinecharge": {}}]}], {"flashSuit": true, "blueSuit": true}
        => [{"flashSuit": false, "blueSuit": false, "shinechargeFrames": 180}]);
}
