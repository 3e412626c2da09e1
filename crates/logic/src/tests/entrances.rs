//! Strats that depend on how Samus comes in.

use serde_json::{Value, json};

use super::{Data, Detail, PLAIN, Settings, edited, reply};

fn strat(data: &Data, room: &str, id: u32, state: Value) -> Value {
    reply(data, &json!({"room": room, "strat": id, "state": state}))
}

#[test]
fn coming_in_charged_is_met_on_that_condition_by_whoever_can_charge() {
    let full = strat(&PLAIN, "Cistern", 7, json!({"items": "all", "tech": "all"}));
    assert_eq!(full["outcomes"], json!([{"energy": 59}]));
    assert_eq!(full["condition"], "comeInShinecharged");
    let slow = strat(&PLAIN, "Cistern", 7, json!({"tech": "all"}));
    assert_eq!((&slow["met"], slow.get("condition")), (&json!(false), None));
}

#[test]
fn a_charge_that_the_state_gives_is_not_topped_up() {
    let state = json!({"items": "all", "tech": "all", "shinechargeFrames": 19});
    assert_eq!(strat(&PLAIN, "Cistern", 7, state)["met"], false);
}

#[test]
fn a_condition_needs_the_tech_and_items_that_it_implies() {
    let files = edited("comeInNormally", "comeInWithGrappleTeleport");
    let data = Data::load(&files, Settings::default(), Detail::Plain).unwrap();
    assert_eq!(
        strat(&data, "Kiln", 4, json!({"tech": "all"}))["met"],
        false
    );
    let equipped = strat(&data, "Kiln", 4, json!({"tech": "all", "items": "all"}));
    assert_eq!(equipped["condition"], "comeInWithGrappleTeleport");
}

#[test]
fn coming_in_normally_is_no_condition() {
    let reply = strat(&PLAIN, "Kiln", 4, json!({"items": "all"}));
    assert_eq!(reply, json!({"met": true, "outcomes": [{}]}));
}
