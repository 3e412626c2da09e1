use serde_json::{Value, json};

use super::{Data, PLAIN, gives, reply, with_settings};

/// With no suit, Varia, Gravity and both.
fn damage(data: &Data, element: Value) -> [u64; 4] {
    [&[][..], &["Varia"], &["Gravity"], &["Varia", "Gravity"]].map(|items| {
        let state = json!({"items": items, "tech": "all", "maxEnergy": 999});
        let reply = reply(data, &json!({"requires": [element], "state": state}));
        assert_eq!(reply["met"], true, "{reply}");
        999 - reply["outcomes"][0]["energy"].as_u64().unwrap_or(999)
    })
}

#[test]
fn each_hazard_costs_its_rate_in_each_suit() {
    let table = [
        ("heatFrames", [40, 0, 0, 0]),
        ("simpleHeatFrames", [40, 0, 0, 0]),
        ("gravitylessHeatFrames", [40, 0, 40, 0]),
        ("suitlessHeatFrames", [40, 40, 40, 40]),
        ("lavaFrames", [80, 40, 0, 0]),
        ("gravitylessLavaFrames", [80, 40, 80, 40]),
        ("acidFrames", [240, 120, 60, 60]),
        ("gravitylessAcidFrames", [240, 120, 240, 120]),
        ("draygonElectricityFrames", [160, 80, 40, 40]),
        ("metroidFrames", [120, 60, 30, 30]),
    ];
    for (kind, expected) in table {
        assert_eq!(damage(&PLAIN, json!({kind: 160})), expected, "{kind}");
    }
}

#[test]
fn hits_are_rounded_one_by_one() {
    let table = [
        ("spikeHits", [240, 120, 60, 60]),
        ("thornHits", [64, 32, 16, 16]),
        ("samusEaterCycles", [64, 32, 16, 16]),
        ("hibashiHits", [120, 60, 28, 28]),
        ("electricityHits", [120, 60, 28, 28]),
    ];
    for (kind, expected) in table {
        assert_eq!(damage(&PLAIN, json!({kind: 4})), expected, "{kind}");
    }
}

#[test]
fn an_attack_may_ignore_a_suit() {
    let hit = |attack| json!({"enemyDamage": {"enemy": "Guard", "type": attack, "hits": 2}});
    assert_eq!(damage(&PLAIN, hit("contact")), [100, 50, 24, 24]);
    assert_eq!(damage(&PLAIN, hit("ray")), [160, 80, 160, 80]);
    assert_eq!(damage(&PLAIN, hit("chill")), [160, 160, 40, 40]);
}

#[test]
fn frames_are_rounded_up_once_for_each_element() {
    gives!([{"heatFrames": 9}, {"heatFrames": 1}], {"tech": "all"} => [{"energy": 95}]);
}

#[test]
fn heat_needs_protection_or_the_tech_even_for_no_frames() {
    gives!([{"heatFrames": 0}], {} => []);
    gives!([{"simpleHeatFrames": 0}], {"items": ["Gravity"]} => [{}]);
    gives!([{"gravitylessHeatFrames": 0}], {"items": ["Gravity"]} => []);
    gives!([{"gravitylessHeatFrames": 0}], {"items": ["Varia"]} => [{}]);
    gives!([{"suitlessHeatFrames": 0}], {"items": "all"} => []);
    gives!([{"lavaFrames": 2}], {} => [{"energy": 98}]);
}

#[test]
fn zero_is_death() {
    gives!([{"spikeHits": 1}], {"energy": 61} => [{"energy": 1}]);
    gives!([{"spikeHits": 1}], {"energy": 60} => []);
}

#[test]
fn leniency_scales_frames_exactly_but_not_simple_ones() {
    let data = with_settings(json!({"frameLeniency": 1.1, "spikeLeniency": 1.5}));
    assert_eq!(damage(&data, json!({"heatFrames": 400}))[0], 110);
    assert_eq!(damage(&data, json!({"simpleHeatFrames": 400}))[0], 100);
    assert_eq!(damage(&data, json!({"spikeHits": 1})), [90, 45, 23, 23]);
    assert_eq!(damage(&data, json!({"thornHits": 1}))[0], 16);
}

#[test]
fn weak_gravity_is_like_varia_but_no_help_against_heat() {
    let data = with_settings(json!({"weakGravity": true}));
    assert_eq!(damage(&data, json!({"heatFrames": 160})), [40, 0, 40, 0]);
    assert_eq!(damage(&data, json!({"lavaFrames": 160})), [80, 40, 40, 0]);
    assert_eq!(damage(&data, json!({"spikeHits": 1})), [60, 30, 30, 15]);
    gives!(&data; [{"heatFrames": 4}], {"items": ["Gravity"]} => []);
}

#[test]
fn drops_come_after_the_damage_and_never_exceed_it() {
    // Each Mite gives 2 × (5 × 51 + 20 × 20.4) / 102 = 13.
    gives!([{"heatFramesWithEnergyDrops": {"frames": 200, "drops": [{"enemy": "Mite", "count": 3}]}}],
        {"tech": "all"} => [{"energy": 88}]);
    gives!([{"heatFramesWithEnergyDrops": {"frames": 200, "drops": [{"enemy": "Mite", "count": 9}]}}],
        {"tech": "all", "energy": 50} => []);
    gives!([{"lavaFramesWithEnergyDrops": {"frames": 20, "drops": [{"enemy": "Mite", "count": 9}]}}],
        {"energy": 50} => [{}]);
    gives!({"dropEstimate": 0.5}:
        [{"lavaFramesWithEnergyDrops": {"frames": 20, "drops": [{"enemy": "Mite", "count": 1}]}}],
        {} => [{"energy": 95}]);
}

#[test]
fn drops_fill_regular_energy_and_then_reserve() {
    gives!([{"lavaFramesWithEnergyDrops": {"frames": 300, "drops": [{"enemy": "Mite", "count": 10}]}}],
        {"maxReserve": 100, "tech": "all"} => [{"reserve": 80}]);
}

#[test]
fn reserves_replace_energy_when_triggered() {
    gives!([{"autoReserveTrigger": {}}], {} => []);
    gives!([{"autoReserveTrigger": {"minReserveEnergy": 0}}], {} => []);
    gives!([{"autoReserveTrigger": {}}], {"maxReserve": 100, "reserve": 40} => [{"energy": 40, "reserve": 0}]);
    gives!([{"autoReserveTrigger": {}}], {"maxReserve": 200, "energy": 5} => [{"energy": 99, "reserve": 0}]);
    gives!([{"autoReserveTrigger": {"minReserveEnergy": 41}}], {"maxReserve": 100, "reserve": 40} => []);
}

#[test]
fn the_refill_from_reserves_takes_heat_as_the_element_says() {
    gives!([{"autoReserveTrigger": {}}], {"heated": true, "maxReserve": 200} => []);
    gives!([{"autoReserveTrigger": {}}], {"heated": true, "maxReserve": 200, "tech": "all"}
        => [{"energy": 74, "reserve": 0}]);
    gives!([{"autoReserveTrigger": {"implicitHeatFrames": "no"}}], {"heated": true, "maxReserve": 200}
        => [{"reserve": 0}]);
    gives!([{"autoReserveTrigger": {"implicitHeatFrames": "suitless"}}],
        {"maxReserve": 100, "reserve": 20, "tech": "all", "items": "all"} => [{"energy": 15, "reserve": 0}]);
}

#[test]
fn too_much_reserve_fails_unless_it_is_spent_or_shed() {
    gives!(["h_smallTrigger"], {"maxReserve": 100} => []);
    gives!({"shedReserve": true}: ["h_smallTrigger"], {"maxReserve": 100} => [{"energy": 50, "reserve": 0}]);
    gives!([{"or": ["free", {"spikeHits": 3}]}, "h_smallTrigger"], {"maxReserve": 100, "tech": "all"}
        => [{"energy": 18, "reserve": 0}]);
}
