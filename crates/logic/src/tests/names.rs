use serde_json::json;

use super::{
    Data, Detail, PLAIN, assert_outcomes, edited, error_for, gives, load_errors, reply, sample,
    settings, with_settings,
};

#[test]
fn items_and_flags_are_met_when_held() {
    gives!(["free", "PowerBeam"], {} => [{}]);
    gives!(["never"], {} => []);
    gives!(["Morph", "f_Awake"], {"items": ["Morph"], "flags": ["f_Awake"]} => [{}]);
    gives!(["Morph"], {"items": ["Bombs"]} => []);
    gives!(["f_Awake"], {"flags": ["f_Drained"]} => []);
}

#[test]
fn an_expansion_is_held_by_its_capacity_even_when_empty() {
    gives!(["Missile", "ReserveTank"], {"maxMissiles": 5, "missiles": 0, "maxReserve": 100} => [{}]);
    gives!(["ETank"], {} => []);
    gives!(["ETank"], {"maxEnergy": 199, "energy": 3} => [{}]);
    let reply = reply(
        &PLAIN,
        &json!({"requires": ["Super"], "state": {"items": ["Super"]}}),
    );
    assert_eq!(reply["met"], false);
    assert_eq!(
        reply["notes"],
        json!(["`Super` is not held: raise `maxSupers` to hold it"])
    );
}

#[test]
fn an_empty_and_is_met_and_an_empty_or_is_not() {
    gives!([{"and": []}], {} => [{}]);
    gives!([{"or": []}], {} => []);
}

#[test]
fn or_keeps_every_branch_that_no_other_beats() {
    gives!(["h_breakSeal", "h_breakSeal"], {"maxMissiles": 10, "maxSupers": 2}
        => [{"missiles": 0}, {"missiles": 5, "supers": 1}, {"supers": 0}]);
    gives!(["h_breakSeal", "canRocketJump"], {"maxMissiles": 5, "maxSupers": 1, "tech": "all"}
        => [{"missiles": 0, "supers": 0}]);
    gives!([{"or": [{"spikeHits": 1}, {"thornHits": 1}]}], {} => [{"energy": 83}]);
    gives!([{"or": ["free", {"refill": ["Energy"]}]}], {"energy": 5} => [{"energy": 99}]);
}

#[test]
fn not_tests_without_paying() {
    gives!([{"not": "f_Awake"}], {} => [{}]);
    gives!([{"not": "f_Awake"}], {"flags": "all"} => []);
    gives!([{"not": "h_breakSeal"}], {"maxMissiles": 5} => []);
    gives!([{"not": {"not": "h_breakSeal"}}], {"maxMissiles": 5} => [{}]);
}

#[test]
fn a_worse_state_is_kept_for_a_negated_resource_test() {
    gives!([{"or": ["free", "h_trickShot"]}, {"and": [{"not": "h_breakSeal"}]}], {"maxMissiles": 5}
        => [{"missiles": 2}]);
}

#[test]
fn a_tech_needs_its_prerequisites_and_pays_at_every_mention() {
    gives!(["canDoubleRocketJump"], {"tech": ["canDoubleRocketJump"], "items": "all", "maxSupers": 5} => []);
    gives!(["canDoubleRocketJump", "canRocketJump"], {"tech": "all", "items": "all", "maxSupers": 5}
        => [{"supers": 3}]);
    gives!(["canLedgeGrab"], {"tech": ["canLedgeGrab"]} => [{}]);
}

#[test]
fn a_tech_object_skips_other_requirements_at_every_depth() {
    gives!([{"tech": "canDoubleRocketJump"}, "canDryRocketJump"], {"tech": "all"} => [{}]);
    gives!([{"tech": "canDoubleRocketJump"}], {"tech": ["canDoubleRocketJump"]} => []);
    gives!(["canDryRocketJump"], {"tech": ["canDryRocketJump"]} => []);
}

#[test]
fn notables_are_enabled_apart_from_tech() {
    gives!([{"notable": "Any Name"}], {"notables": ["Any Name"]} => [{}]);
    gives!([{"notable": "Any Name"}], {"tech": "all"} => []);
}

#[test]
fn disabling_equipment_takes_the_tech_and_hides_nothing() {
    gives!([{"disableEquipment": "HiJump"}], {"items": ["HiJump"]} => []);
    gives!([{"disableEquipment": "HiJump"}, "HiJump"], {"tech": "all", "items": "all", "blueSuit": true} => [{}]);
    gives!([{"disableEquipment": "SpeedBooster"}], {"tech": "all", "items": "all", "blueSuit": true}
        => [{"blueSuit": false}]);
    gives!([{"disableEquipment": "ETank"}], {"tech": "all", "maxEnergy": 199} => []);
    gives!({"disableTanks": true}: [{"disableEquipment": "ETank"}], {"tech": "all", "maxEnergy": 199} => [{}]);
}

#[test]
fn disabling_what_is_not_held_costs_nothing() {
    gives!([{"disableEquipment": "SpeedBooster"}], {"blueSuit": true} => [{}]);
    gives!([{"disableEquipment": "ETank"}], {} => [{}]);
    gives!([{"disableEquipment": "HiJump"}], {} => [{}]);
}

#[test]
fn counts_may_be_numerics_sums_and_products() {
    gives!([{"thornHits": {"add": [{"mul": ["n_attempts", 2]}, 1]}}], {"maxEnergy": 199} => [{"energy": 87}]);
}

#[test]
fn settings_override_numerics_and_helpers() {
    gives!({"numerics": {"n_misses": 0}}: ["h_trickShot"], {"maxMissiles": 5} => [{"missiles": 4}]);
    gives!(["h_patchedGate"], {} => []);
    gives!({"helpers": {"h_patchedGate": [{"thornHits": 1}]}}: ["h_patchedGate"], {} => [{"energy": 83}]);
}

#[test]
fn a_wrong_override_is_blamed_on_the_settings() {
    let errors = |settings| load_errors(&sample::files(), settings).join("\n");
    assert_eq!(
        errors(json!({"helpers": {"Morph": []}})),
        "settings (helpers.Morph): `Morph` is defined twice"
    );
    assert_eq!(
        errors(json!({"numerics": {"n_attempts": 0}})),
        "settings (numerics.n_attempts): expected at least 1, found 0"
    );
}

#[test]
fn settings_define_the_names_that_a_fork_leaves_open() {
    let fork = edited(r#"["HiJump", {"thornHits": 2}]"#, r#"["i_ladder"]"#);
    assert!(load_errors(&fork, json!({}))[0].contains("unknown name `i_ladder`"));
    let ladder =
        json!({"helpers": {"i_ladder": [{"thornHits": "n_rungs"}]}, "numerics": {"n_rungs": 3}});
    let data = Data::load(&fork, settings(ladder), Detail::Plain).unwrap();
    assert_outcomes(
        &data,
        json!({"room": 1, "strat": 2}),
        json!([{"energy": 51}]),
    );
    assert!(data.warnings.is_empty());
}

#[test]
fn a_new_name_that_is_nearly_an_old_one_gets_a_warning() {
    let data = with_settings(json!({"helpers": {"h_patchedGat": []}}));
    assert_eq!(
        data.warnings[0].to_string(),
        "settings (helpers.h_patchedGat): the data neither defines nor uses `h_patchedGat`\n  \
         hint: did you mean `h_patchedGate`?"
    );
}

#[test]
fn a_level_of_skill_adds_its_techs_and_yields_to_other_settings() {
    gives!({"skill": "beginner"}: ["canDash", "canRocketJump"], {"tech": ["canRocketJump"], "maxSupers": 1}
        => [{"supers": 0}]);
    gives!({"skill": "beginner"}: ["canHeatRun"], {} => []);
    gives!({"skill": "intermediate"}: ["canDash", {"heatFrames": 40}], {} => [{"energy": 84}]);
    gives!({"skill": "intermediate", "frameLeniency": 1}: [{"heatFrames": 40}], {} => [{"energy": 89}]);
    gives!({"skill": "expert"}: ["canLedgeGrab", {"notable": "Any Name"}], {} => [{}]);
}

#[test]
fn an_unknown_name_is_an_error_even_in_a_branch_that_is_not_needed() {
    assert_eq!(
        error_for(json!({"requires": [{"or": ["free", "canDahs"]}]})),
        "line 1 (requires[0].or[1]): unknown name `canDahs`; did you mean `canDash`?"
    );
    assert_eq!(
        error_for(json!({"requires": [], "state": {"items": ["canDash"]}})),
        "line 1 (state.items[0]): unknown item `canDash`"
    );
    assert!(error_for(json!({"requires": [], "state": {"enrgy": 5}})).contains("`energy`?"));
}

#[test]
fn a_wrong_shape_is_an_error_with_its_path() {
    let cases = [
        (
            json!(7),
            "requires[0]): expected a name or an object with one key",
        ),
        (
            json!({"heatFrames": 1, "lavaFrames": 1}),
            "an object with one key",
        ),
        (json!({"heatFrame": 1}), "did you mean `heatFrames`"),
        (
            json!({"heatFrames": -1}),
            "requires[0].heatFrames): expected a whole number",
        ),
        (json!({"heatFrames": 1.5}), "expected a whole number"),
        (
            json!({"ammo": {"type": "Missile"}}),
            "requires[0].ammo): `count` is missing",
        ),
        (
            json!({"ammo": {"type": "Energy", "count": 1}}),
            "one of Missile, Super, PowerBomb",
        ),
        (
            json!({"resourceCapacity": [{"type": "Energy", "count": 1}]}),
            "expected one of",
        ),
        (
            json!({"resourceConsumed": [{"type": "Super", "count": 1}]}),
            "expected one of",
        ),
        (
            json!({"shinespark": {"frames": "n_misses"}}),
            "expected a whole number",
        ),
        (
            json!({"noBlueSuit": {"really": true}}),
            "unknown key `really`",
        ),
        (json!({"tech": "Morph"}), "unknown tech `Morph`"),
        (json!({"or": "Morph"}), "expected an array"),
        (
            json!({"enemyKill": {"enemies": [[]], "explicitWeapons": ["Beam"]}}),
            "unknown weapon",
        ),
    ];
    for (element, message) in cases {
        let error = error_for(json!({ "requires": [element] }));
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn an_unknown_name_in_the_data_names_its_file_and_path() {
    let files = edited(r#"["HiJump", {"thornHits": 2}]"#, r#"["HiJump", "Wings"]"#);
    assert_eq!(
        load_errors(&files, json!({})),
        ["region/cistern.json (strats[1].requires[0].or[1]): unknown name `Wings`"]
    );
    let files = edited(r#"["canRocketJump"], "other"#, r#"["canFly"], "other"#);
    assert_eq!(
        load_errors(&files, json!({})),
        [
            "tech.json (techCategories[0].techs[11].extensionTechs[0].techRequires[0]): unknown name `canFly`"
        ]
    );
}

#[test]
fn a_cycle_is_an_error_that_shows_the_way_round() {
    let errors = |settings| load_errors(&sample::files(), settings);
    assert_eq!(
        errors(
            json!({"helpers": {"h_breakSeal": ["h_trickShot"], "h_trickShot": [{"or": ["h_breakSeal"]}]}})
        ),
        ["settings (helpers.h_trickShot): a cycle: h_breakSeal → h_trickShot → h_breakSeal"]
    );
    assert_eq!(
        errors(json!({"helpers": {"h_heatProof": [{"heatFrames": 1}]}})),
        ["settings (helpers.h_heatProof): a cycle: h_heatProof → h_heatProof"]
    );
    let numeric = errors(json!({"numerics": {"n_misses": "n_attempts"}}));
    assert!(numeric[0].ends_with("a cycle: n_attempts → n_misses → n_attempts"));
    let kill = r#""useRequires": [{"enemyKill": {"enemies": [["Mite"]]}}]"#;
    let files = edited(r#""useRequires": ["ScrewAttack"]"#, kill);
    assert_eq!(
        load_errors(&files, json!({})),
        ["weapons/main.json (weapons[8].useRequires): a cycle: ScrewAttack → ScrewAttack"]
    );
}

#[test]
fn stray_spaces_around_names_do_not_matter() {
    gives!([" Morph ", {"ammo": {"type": "Super ", "count": 1.0}}], {"items": ["Morph "], "maxSupers": 1}
        => [{"supers": 0}]);
    let files = edited(r#""name": "h_breakSeal""#, r#""name": " h_breakSeal ""#);
    assert_eq!(load_errors(&files, json!({})), [""; 0]);
}
