use serde_json::json;

use super::{PLAIN, error_for, gives, reply, with_settings};

#[test]
fn a_free_weapon_must_be_able_to_hurt() {
    gives!([{"enemyKill": {"enemies": [["Mite"]]}}], {"maxMissiles": 5} => [{}]);
    gives!([{"enemyKill": {"enemies": [["Guard"]]}}], {"items": ["Morph", "Bombs"]} => []);
    gives!([{"enemyKill": {"enemies": [["Statue"]]}}], {"items": "all", "maxSupers": 50} => []);
    gives!([{"enemyKill": {"enemies": []}}], {} => [{}]);
}

#[test]
fn each_enemy_may_fall_to_a_different_weapon() {
    gives!([{"enemyKill": {"enemies": [["Guard", "Guard"], ["Guard"]]}}],
        {"items": ["Morph"], "maxMissiles": 9, "maxSupers": 6, "maxPowerBombs": 3} => [
        {"missiles": 0, "supers": 0},
        {"missiles": 0, "powerBombs": 0},
        {"supers": 3, "powerBombs": 0}
    ]);
}

#[test]
fn a_blast_pays_once_for_the_toughest_that_it_must_kill() {
    // The Guard takes 3 Power Bombs; the Shellback takes 2, or 2 Missiles.
    gives!([{"enemyKill": {"enemies": [["Shellback", "Guard"]]}}],
        {"items": ["Morph"], "maxMissiles": 9, "maxPowerBombs": 5}
        => [{"powerBombs": 2}, {"missiles": 0, "powerBombs": 3}]);
    gives!([{"enemyKill": {"enemies": [["Shellback", "Guard"]]}}],
        {"items": ["Morph", "Charge"], "maxMissiles": 9, "maxPowerBombs": 5}
        => [{"powerBombs": 3}, {"missiles": 7}]);
}

#[test]
fn explicit_weapons_may_be_situational_and_exclusion_outranks_them() {
    gives!([{"enemyKill": {"enemies": [["Guard"]], "explicitWeapons": ["PowerBombPeriphery", "Charge"],
        "excludedWeapons": ["Charge"]}}], {"items": "all", "maxPowerBombs": 5} => [{"powerBombs": 0}]);
    gives!([{"enemyKill": {"enemies": [["Shellback"]], "excludedWeapons": ["PowerBomb"]}}],
        {"items": "all", "maxPowerBombs": 50} => []);
}

#[test]
fn farmable_ammo_is_free_but_needs_a_capacity() {
    gives!([{"enemyKill": {"enemies": [["Guard"]], "farmableAmmo": ["Super"]}}], {"maxSupers": 5, "supers": 0} => [{}]);
    gives!([{"enemyKill": {"enemies": [["Guard"]], "farmableAmmo": ["Super"]}}], {} => []);
}

#[test]
fn accuracy_adds_shots() {
    gives!({"accuracy": 0.9}: [{"enemyKill": {"enemies": [["Guard"]]}}], {"maxMissiles": 10} => [{"missiles": 0}]);
}

#[test]
fn one_enemy_takes_mixed_ammo_only_by_choice() {
    gives!([{"enemyKill": {"enemies": [["Guard"]]}}], {"maxMissiles": 6, "maxSupers": 2} => []);
    gives!({"splitAmmo": true}: [{"enemyKill": {"enemies": [["Guard"]]}}], {"maxMissiles": 6, "maxSupers": 2}
        => [{"missiles": 0, "supers": 1}, {"missiles": 3, "supers": 0}]);
    gives!({"splitAmmo": true}: [{"enemyKill": {"enemies": [["Guard", "Guard"]]}}],
        {"items": ["Morph"], "maxMissiles": 2, "maxPowerBombs": 2} => [{"missiles": 0, "powerBombs": 0}]);
}

#[test]
fn an_enemy_without_health_cannot_be_counted() {
    let error = error_for(json!({"requires": [{"enemyKill": {"enemies": [["Husk"]]}}]}));
    assert!(error.ends_with("Husk has no `hp` to count shots from"));
}

#[test]
fn a_boss_scenario_turns_time_into_damage_and_ignores_farming() {
    // 10 Missiles, 3 to an opportunity, take 4 × 30 frames of a 10% window: 1,200 frames.
    // That is 4 claws of 10 and 2 spits of 20, less 8 drops of 2.5. A Super avoids the spit.
    gives!([{"enemyKill": {"enemies": [["Warden"]], "farmableAmmo": ["Missile"]}}],
        {"items": ["Gravity"], "tech": "all", "maxMissiles": 10, "maxSupers": 1}
        => [{"missiles": 0, "energy": 39}, {"missiles": 0, "supers": 0, "energy": 79}]);
    gives!([{"enemyKill": {"enemies": [["Warden"]]}}], {"items": ["Gravity", "HiJump"], "maxMissiles": 10}
        => [{"missiles": 0, "energy": 69}]);
    gives!([{"enemyKill": {"enemies": [["Warden"]]}}], {"items": ["Gravity", "Morph"], "maxPowerBombs": 50} => []);
}

#[test]
fn a_boss_that_dodges_takes_more_shots() {
    // 25 Missiles of 10 frames in a 50% window: 500 frames, and a bite of 10 every 100.
    gives!([{"enemyKill": {"enemies": [["Eel", "Mite"]]}}], {"maxMissiles": 25, "maxSupers": 50}
        => [{"missiles": 0, "energy": 49}]);
    gives!([{"enemyKill": {"enemies": [["Eel"]]}}], {"maxMissiles": 25, "items": ["Morph"]} => [{"missiles": 0}]);
}

#[test]
fn ammo_that_a_boss_drops_is_fired_too() {
    // 30 Missiles take 600 frames, in which 6 drop and 2 pecks of 10 land.
    gives!([{"enemyKill": {"enemies": [["Hoarder"]]}}], {"maxMissiles": 30} => [{"missiles": 6, "energy": 79}]);
    // With 15, the fight lasts until the other 15 have dropped.
    gives!([{"enemyKill": {"enemies": [["Hoarder"]]}}], {"maxMissiles": 15} => [{"missiles": 0, "energy": 49}]);
    gives!([{"enemyKill": {"enemies": [["Hoarder"]]}}], {"maxMissiles": 15, "missiles": 0} => []);
}

#[test]
fn meeting_a_scenario_never_loses_a_fight() {
    let requires = json!([{"enemyKill": {"enemies": [["Warden"]]}}]);
    let fight = |items: &[&str], energy: u32| {
        let state = json!({"items": items, "maxMissiles": 10, "maxEnergy": energy});
        reply(&PLAIN, &json!({"requires": requires, "state": state}))
    };
    // Its one scenario needs Gravity, and stands in without: 4 claws of 40 and 2 spits of 80, less 20.
    let suitless = fight(&[], 399);
    assert_eq!(suitless["outcomes"], json!([{"energy": 99, "missiles": 0}]));
    assert_eq!(
        suitless["notes"],
        json!(["no boss scenario applies to Warden, so its slowest stands in"])
    );
    let met = |energy| [&[][..], &["Gravity"]].map(|items| fight(items, energy)["met"] == true);
    assert_eq!(
        [50, 99, 399].map(met),
        [[false, false], [false, true], [true, true]]
    );
}

#[test]
fn without_scenarios_a_boss_says_that_damage_is_left_out() {
    let requires = json!([{"enemyKill": {"enemies": [["Warden"]]}}]);
    let data = with_settings(json!({"noBossScenarios": true}));
    let reply = reply(
        &data,
        &json!({"requires": requires, "state": {"maxMissiles": 10}}),
    );
    assert_eq!(reply["outcomes"], json!([{"missiles": 0}]));
    assert_eq!(
        reply["notes"],
        json!(["no boss scenario applies to Warden, so the damage of the fight is left out"])
    );
}

#[test]
fn ridley_costs_heat_for_the_fight_and_hits_without_morph() {
    // 30 Supers take 15 s: (900 + 960) / 4 of heat, and 150 of hits.
    gives!([{"ridleyKill": {}}], {"tech": "all", "maxSupers": 30, "maxEnergy": 699} => [{"supers": 0, "energy": 84}]);
    gives!([{"ridleyKill": {}}], {"tech": "all", "maxSupers": 30, "maxEnergy": 699, "items": ["Morph"]}
        => [{"supers": 0, "energy": 234}]);
    gives!([{"ridleyKill": {}}], {"maxSupers": 30, "items": ["Varia"]} => [{"supers": 0, "energy": 24}]);
    gives!([{"ridleyKill": {}}], {"maxSupers": 30, "maxEnergy": 1499} => []);
    gives!([{"ridleyKill": {"gMode": true, "stuck": "top"}}], {"maxSupers": 30} => [{"supers": 0}]);
    gives!([{"ridleyKill": {"gMode": true, "stuck": "top"}}], {"maxSupers": 29} => []);
}

#[test]
fn ridley_stuck_at_the_bottom_is_shot_faster() {
    // 30 × 0.34 s: (612 + 960) / 4.
    gives!([{"ridleyKill": {"stuck": "bottom"}}], {"tech": "all", "maxSupers": 30, "maxEnergy": 399}
        => [{"supers": 0, "energy": 6}]);
}

#[test]
fn ridley_takes_each_choice_of_ammo_types_best_first() {
    gives!([{"ridleyKill": {}}],
        {"tech": "all", "items": ["Varia", "Morph"], "maxSupers": 20, "maxMissiles": 100, "maxPowerBombs": 20} => [
        {"supers": 0, "missiles": 40},
        {"supers": 0, "powerBombs": 5},
        {"missiles": 0, "powerBombs": 0}
    ]);
    gives!([{"ridleyKill": {"powerBombs": false}}], {"tech": "all", "items": ["Varia", "Morph"], "maxPowerBombs": 50} => []);
}

#[test]
fn a_long_fight_with_ridley_takes_patience() {
    // The plain charged beam takes 420 s; with Plasma, 56 s.
    gives!([{"ridleyKill": {}}], {"items": "all"} => [{}]);
    gives!([{"ridleyKill": {}}], {"items": ["Varia", "Morph", "Charge"], "tech": "all"} => [{}]);
    gives!([{"ridleyKill": {}}],
        {"items": ["Varia", "Morph", "Charge"], "tech": ["canBePatient", "canBeVeryPatient"], "maxSupers": 5}
        => [{"supers": 0}]);
    gives!({"frameLeniency": 6}: [{"ridleyKill": {}}], {"items": ["Varia", "Morph"], "maxSupers": 30} => [{"supers": 0}]);
    gives!({"frameLeniency": 6.1}: [{"ridleyKill": {}}], {"items": ["Varia", "Morph"], "maxSupers": 30} => []);
    gives!({"accuracy": 0.75}: [{"ridleyKill": {}}], {"items": ["Varia", "Morph"], "maxSupers": 50} => [{"supers": 10}]);
}
