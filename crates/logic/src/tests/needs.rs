use serde_json::{Value, json};

use super::{PLAIN, query, reply};

fn needs(line: Value, in_packs: bool) -> Vec<String> {
    let needs = query(&PLAIN, &line).needs(in_packs).unwrap();
    needs.sets.iter().map(ToString::to_string).collect()
}

#[test]
fn every_minimal_mix_of_weapons_is_listed() {
    let kill = json!({"enemyKill": {"enemies": [["Guard", "Guard"], ["Guard"]]}});
    assert_eq!(
        needs(json!({ "requires": [kill] }), false),
        [
            "Charge",
            "ScrewAttack",
            "9 Supers",
            "27 Missiles",
            "Morph, 6 Power Bombs",
            "9 Missiles, 6 Supers",
            "18 Missiles, 3 Supers",
            "Morph, 3 Supers, 3 Power Bombs",
            "Morph, 9 Missiles, 3 Power Bombs",
        ]
    );
}

#[test]
fn damage_is_met_by_suits_or_tanks() {
    assert_eq!(
        needs(json!({"requires": [{"spikeHits": 4}]}), false),
        [
            "Gravity",
            "2 Reserve Tanks",
            "2 Energy Tanks",
            "Varia, 1 Reserve Tank",
            "Varia, 1 Energy Tank",
            "1 Energy Tank, 1 Reserve Tank",
        ]
    );
}

#[test]
fn ammo_is_counted_across_refills_and_in_packs() {
    let line =
        json!({"requires": ["h_trickShot", "h_trickShot", {"refill": ["Missile"]}, "h_trickShot"]});
    assert_eq!(needs(line.clone(), false), ["6 Missiles"]);
    assert_eq!(needs(line, true), ["10 Missiles"]);
}

#[test]
fn the_given_state_is_not_asked_for_again() {
    let requires = json!(["Morph", "f_Awake", "canRocketJump"]);
    let given = |state| needs(json!({"requires": requires, "state": state}), false);
    assert_eq!(given(json!({})), ["Morph, 1 Super, f_Awake"]);
    assert_eq!(
        given(json!({"items": ["Morph"], "maxSupers": 5, "flags": "all"})),
        ["nothing more"]
    );
    assert_eq!(given(json!({"tech": []})), [""; 0]);
    assert_eq!(given(json!({"flags": []})), [""; 0]);
}

#[test]
fn a_loadout_is_found_where_a_fuller_one_would_fail() {
    let few_tanks = json!({"resourceMaxCapacity": [{"type": "RegularEnergy", "count": 199}]});
    let many = json!({"resourceAvailable": [{"type": "RegularEnergy", "count": 100}]});
    let line =
        json!({"requires": [few_tanks, many, {"not": "Varia"}, {"not": "f_Awake"}, "Morph"]});
    assert_eq!(needs(line, false), ["Morph, 1 Energy Tank"]);
    let line = json!({"requires": [{"spikeHits": 3}, "h_smallTrigger"]});
    assert_eq!(needs(line, false), ["1 Reserve Tank"]);
}

#[test]
fn a_refill_may_need_few_tanks_to_reach_the_reserves() {
    let refill = json!({"partialRefill": {"type": "Energy", "limit": 131}});
    let requires = json!([refill, {"autoReserveTrigger": {}}]);
    let line = json!({"requires": requires, "state": {"reserve": 0}});
    assert_eq!(needs(line, false), ["1 Reserve Tank"]);
    let line = json!({"requires": [{"autoReserveTrigger": {}}], "state": {"reserve": 0}});
    assert_eq!(needs(line, false), [""; 0]);
}

#[test]
fn a_strat_needs_what_its_door_takes() {
    let line = json!({"room": "Cistern", "strat": 6, "state": {"lockedDoors": "vanilla"}});
    assert_eq!(
        needs(line, false),
        ["SpeedBooster, 1 Super", "SpeedBooster, 5 Missiles"]
    );
}

#[test]
fn each_set_meets_the_requirement_as_a_state_and_none_has_ammo_to_spare() {
    let requires = json!(["h_breakSeal", {"enemyKill": {"enemies": [["Warden"], ["Shellback"]]}}, {"acidFrames": 90}]);
    let met = |state: &Value| {
        reply(&PLAIN, &json!({"requires": requires, "state": state}))["met"] == true
    };
    let line = json!({"requires": requires, "state": {"tech": []}});
    let sets = query(&PLAIN, &line).needs(false).unwrap().sets;
    assert!(sets.len() > 20);
    for state in sets.iter().map(|need| need.to_json()) {
        assert!(met(&state), "{state}");
        for key in ["maxMissiles", "maxSupers", "maxPowerBombs"] {
            if let Some(count) = state[key].as_u64() {
                let mut poorer = state.clone();
                poorer[key] = (count - 1).into();
                assert!(!met(&poorer), "{state}");
            }
        }
    }
}
