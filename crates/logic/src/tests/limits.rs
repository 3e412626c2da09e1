use proptest::prelude::*;
use serde_json::{Value, json};

use super::{
    Data, DataFiles, Detail, PLAIN, Settings, edited, error_for, gives, load_errors, query, reply,
};
use crate::{MAX_LINE_BYTES, Refusal, answer_line, check, compile};

fn error_for_text(line: impl AsRef<[u8]>) -> Value {
    answer_line(&PLAIN, 7, line.as_ref())["error"].clone()
}

/// Adds the helpers `h_0` to `h_{count}`, each but the last made by `body` from the next one's name.
fn with_chain(count: usize, body: impl Fn(String) -> Value) -> DataFiles {
    let helper =
        |index| json!({"name": format!("h_{index}"), "requires": body(format!("h_{}", index + 1))});
    let last = json!({"name": format!("h_{count}"), "requires": [{"cycleFrames": 1}]});
    let helpers: Value = (0..count).map(helper).chain([last]).collect();
    edited(
        r#""helperCategories": ["#,
        &format!(r#""helperCategories": [{{"helpers": {helpers}}},"#),
    )
}

#[test]
fn a_line_that_is_no_request_says_why() {
    assert_eq!(error_for_text(" \r"), "line 7: the line is empty");
    assert_eq!(error_for_text("{}"), "line 7: `requires` is missing");
    assert_eq!(error_for_text(b"\"\xff\""), "line 7: not UTF-8 text");
    assert_eq!(
        error_for_text("{\"requires\": [}"),
        "line 7: not valid JSON: expected value at column 15"
    );
    assert_eq!(
        error_for_text("[]"),
        "line 7: expected an object with `requires` and `state`, found []"
    );
    assert_eq!(
        error_for_text(" ".repeat(MAX_LINE_BYTES + 1)),
        "line 7: the line is longer than 1 MB"
    );
}

#[test]
fn a_line_may_have_keys_of_its_own_but_no_stray_state() {
    assert_eq!(
        reply(&PLAIN, &json!({"id": 4, "requires": []}))["met"],
        true
    );
    assert!(error_for(json!({"requires": [], "State": {}})).ends_with("did you mean `state`?"));
    assert!(error_for(json!({"requires": [], "items": []})).ends_with("belongs inside `state`"));
}

#[test]
fn oversized_data_is_refused_and_a_flood_of_errors_is_cut_short() {
    let padded = |list: &str, count, entry: fn(usize) -> Value| {
        let entries: String = (0..count)
            .map(|index| format!("{},", entry(index)))
            .collect();
        edited(list, &format!("{list}{entries}"))
    };
    let node = |id| json!({"id": id + 9, "nodeType": "door", "nodeSubType": "blue"});
    let nodes = padded("\"nodes\": [\n", 64, node);
    assert!(load_errors(&nodes, json!({}))[0].ends_with("more than 64 nodes and locks"));
    let enemy = |id| json!({"name": format!("e{id}"), "hp": 1, "attacks": []});
    let enemies = padded("{\"enemies\": [\n", 4_097, enemy);
    assert!(load_errors(&enemies, json!({}))[0].ends_with("more than 4096 enemies"));
    let flood = padded(r#""Recharge", "requires": ["#, 1_200, |_| json!(0));
    let findings = check(&flood, &[], Settings::default(), None);
    assert_eq!(findings.iter().filter(|it| it.is_error()).count(), 1_000);
    assert!(findings[1_000].message.ends_with("stops at 1000 errors"));
}

#[test]
fn a_state_out_of_range_is_refused() {
    for state in [
        json!({"energy": 0}),
        json!({"maxSupers": 1_000_001}),
        json!({"shinechargeFrames": 181}),
    ] {
        assert!(
            error_for(json!({"requires": [], "state": state}))
                .contains("expected a whole number from")
        );
    }
    let ids: Vec<_> = (0..65).map(|id| format!("o{id}")).collect();
    let error = error_for(json!({"requires": [{"obstaclesCleared": ids}]}));
    assert!(error.ends_with("more than 64 different obstacle ids are in use"));
}

#[test]
fn nesting_is_followed_up_to_the_limit_and_refused_beyond() {
    let nested = |depth| {
        format!(
            r#"{{"requires":[{}"free"{}]}}"#,
            r#"{"or":["#.repeat(depth),
            "]}".repeat(depth)
        )
    };
    assert_eq!(answer_line(&PLAIN, 1, nested(62).as_bytes())["met"], true);
    for depth in [63, 50_000] {
        assert_eq!(
            error_for_text(nested(depth)),
            "line 7: nested more than 127 levels deep"
        );
    }
}

#[test]
fn a_chain_of_helpers_is_followed_up_to_the_limit_and_refused_beyond() {
    let files = with_chain(63, |next| json!([next]));
    let data = Data::load(&files, Settings::default(), Detail::Labelled).unwrap();
    let deep = (0..60).fold(json!("h_0"), |inner, _| json!({"and": [inner]}));
    assert!(
        query(&data, &json!({"requires": [deep]}))
            .explain(true)
            .unwrap()
            .met
    );
    let errors = load_errors(&with_chain(5_000, |next| json!([next])), json!({}));
    assert!(
        errors[0].ends_with("`h_4936` nests more than 128 levels deep"),
        "{errors:?}"
    );
}

#[test]
fn helpers_that_double_at_each_level_run_out_of_steps() {
    let files = with_chain(60, |next| json!([next, next]));
    let data = Data::load(&files, Settings::default(), Detail::Plain).unwrap();
    assert_eq!(
        reply(&data, &json!({"requires": ["h_0"]}))["error"],
        "line 1: this takes more than 10000000 steps to work out"
    );
}

#[test]
fn too_many_outcomes_are_refused_and_none_is_dropped() {
    let doubling = |count| {
        let spend = |kind, power: u32| json!({"ammo": {"type": kind, "count": 1 << power}});
        let either = |power| json!({"or": [spend("Missile", power), spend("Super", power)]});
        let state = json!({"maxMissiles": 100_000, "maxSupers": 100_000});
        // The negation at the end has every state kept, and that needs no comparing.
        let requires = (0..count)
            .map(either)
            .chain([json!({"not": {"spikeHits": 9}})]);
        reply(
            &PLAIN,
            &json!({"requires": requires.collect::<Value>(), "state": state}),
        )
    };
    assert_eq!(doubling(10)["outcomes"].as_array().unwrap().len(), 1024);
    assert_eq!(
        doubling(14)["error"],
        format!("line 1: {}", Refusal::Outcomes)
    );
}

#[test]
fn huge_numbers_are_unmet_or_refused() {
    gives!([{"acidFrames": 4_294_967_295_u32}], {"maxEnergy": 1_000_000, "maxReserve": 1_000_000} => []);
    gives!([{"shinespark": {"frames": 4_294_967_295_u32}}], {"tech": "all", "maxReserve": 100} => []);
    gives!([{"cycleFrames": 4_294_967_295_u32}, {"cycleFrames": 9}], {} => [{}]);
    let error = error_for(json!({"requires": [{"heatFrames": {"mul": [70_000, 70_000]}}]}));
    assert!(error.contains("expected at most 4294967295"));
}

#[test]
fn data_that_would_divide_by_zero_is_refused() {
    let edits = [
        (r#""cooldownFrames": 10"#, r#""cooldownFrames": 0"#),
        (r#""frequencyFrames": 100"#, r#""frequencyFrames": 0"#),
        (
            r#""attackOpportunityDuration": 30"#,
            r#""attackOpportunityDuration": 0"#,
        ),
        (r#""bossDodgeRate": 60"#, r#""bossDodgeRate": 100"#),
    ];
    for (old, new) in edits {
        assert_eq!(load_errors(&edited(old, new), json!({})).len(), 1, "{new}");
    }
    let files = edited(r#""windowPercent": 50"#, r#""windowPercent": 0"#);
    let data = Data::load(&files, Settings::default(), Detail::Plain).unwrap();
    gives!(&data; [{"enemyKill": {"enemies": [["Eel"]]}}], {"maxMissiles": 200} => []);
}

#[test]
fn a_file_cut_short_is_named_with_its_line() {
    let mut files = super::sample::files();
    files.rooms[1].text.truncate(40);
    let findings = check(&files, &[], Settings::default(), None);
    assert_eq!(
        (&*findings[0].file, findings[0].line),
        ("region/kiln.json", Some(4))
    );
}

/// JSON built from the language's own words, so that much of it nearly makes sense.
fn near_miss() -> impl Strategy<Value = Value> {
    let keys = [
        "type",
        "count",
        "limit",
        "frames",
        "excessFrames",
        "enemy",
        "enemies",
        "hits",
        "drops",
        "nodes",
        "usedTiles",
        "length",
        "openEnd",
        "add",
        "mul",
        "minReserveEnergy",
        "maxReserveEnergy",
    ];
    let keys: Vec<_> = compile::kinds::kinds()
        .map(|kind| kind.0)
        .chain(keys)
        .collect();
    let atoms = json!([
        0,
        1,
        180,
        -1,
        0.5,
        4_294_967_295_u32,
        1e300,
        null,
        true,
        "",
        "Missile",
        "Energy",
        "Guard",
        "n_misses",
        {}
    ]);
    let atom = prop::sample::select(atoms.as_array().unwrap().clone());
    atom.prop_recursive(4, 16, 3, move |inner| {
        let entry = (prop::sample::select(keys.clone()), inner.clone());
        prop_oneof![
            1 => prop::collection::vec(inner, 0..3).prop_map(Value::from),
            3 => prop::collection::vec(entry, 1..3).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_element_gets_an_answer_or_an_error(element in near_miss()) {
        let line = json!({"requires": [element], "state": crate::full_loadout()});
        let reply = reply(&PLAIN, &line);
        prop_assert!(reply["met"].is_boolean() != reply["error"].is_string());
    }
}
