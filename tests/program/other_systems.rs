//! What the protocol gains in a system that is not Lone Wolf's.

use serde_json::{Value, json};

use crate::draft::Draft;

const DECLARATIONS: &str = r#"<score id="will" min="-99" name="Will"/><spending score="will" with="quarterstaff"/>
    <powers id="knacks" name="Knacks"><power id="whistling"/><power id="dowsing"/></powers>
    <counter id="water" max="4" name="Drinks" one="Drink"/>
    <need id="drink" counter="water" loss="2" name="You must drink"/>
    <counter id="slug"/><container id="holster" limit="1" name="Holster"/>
    <missile type="pistol" ammunition="slug" rounds="2" chosen="true"/>
    <weapons><weapon id="pistol" container="holster"/></weapons></system>"#;

fn draft() -> Draft {
    let rules = r#"<meal need="drink"/><object objectId="pistol"/>"#;
    Draft::new()
        .with("system.xml", "</system>", DECLARATIONS)
        .with("rules.xml", r#"<object objectId="oilcan"/>"#, rules)
}

fn state_of(draft: &Draft, section: &str, hero: Value) -> Value {
    draft.replay(&[draft.start(section, hero)])["state"].take()
}

#[test]
fn a_hero_is_shown_as_he_was_given() {
    let hero = json!({"scores": {"luck": 3, "will": -2, "water": 1, "slug": 5},
        "powers": ["whistling", "dowsing"], "containers": {"holster": ["pistol"]}});
    let state = state_of(&draft(), "sect3", hero.clone());
    assert_eq!(
        [&state["scores"], &state["containers"]],
        [&hero["scores"], &hero["containers"]]
    );
    assert_eq!(
        json!([state["powers"], state["selectedMissile"], state["shots"]]),
        json!([["dowsing", "whistling"], "pistol", 2])
    );
}

#[test]
fn only_a_hero_with_no_weapons_key_holds_the_outfits_weapons() {
    let carried = |hero| {
        let state = state_of(&draft(), "sect3", hero);
        json!([state["weapons"], state["backpack"]])
    };
    assert_eq!(carried(json!({})), json!([["quarterstaff"], []]));
    assert_eq!(carried(json!({"weapons": []})), json!([[], []]));
}

#[test]
fn what_the_system_lacks_is_left_out_and_named() {
    let draft = draft();
    let hero =
        json!({"scores": {"charm": 3}, "powers": ["flight"], "containers": {"hat": ["rope"]}});
    let reply = draft.replay(&[draft.start("sect3", hero)]);
    let expected = [
        ("unknownScore", "charm"),
        ("unknownPower", "flight"),
        ("unknownContainer", "hat"),
    ];
    for (at, (code, id)) in expected.into_iter().enumerate() {
        let notice = &reply["notices"][at];
        assert!(
            notice["code"] == code && notice["message"].as_str().unwrap().contains(id),
            "{notice}"
        );
        assert!(!reply["state"].to_string().contains(&format!("\"{id}\"")));
    }
}

#[test]
fn lone_wolfs_system_has_no_further_scores_or_powers() {
    let draft = Draft::new();
    let mut start = draft.start(
        "sect1",
        json!({"disciplines": {"kai": ["hunting"]}, "meals": 2, "scores": {"luck": 1}}),
    );
    start["book"] = "letter-for-the-sea".into();
    let reply = draft.replay(&[start]);
    let state = &reply["state"];
    assert_eq!(
        json!([state["scores"], state["powers"], state["containers"]]),
        json!([{}, [], {}])
    );
    assert_eq!(reply["notices"][0]["code"], "unknownScore");
}

#[test]
fn a_round_takes_what_the_player_spends() {
    let draft = draft();
    let start = draft.start("sect6", json!({"scores": {"will": 5}}));
    let state = &draft.replay(&[start, json!({"do": "fight", "willpower": 2, "die": 1})])["state"];
    let combat = &state["combats"][0];
    assert_eq!(combat["enemyEndurance"], 18 - 2 * 4);
    assert_eq!(
        combat["spend"],
        json!({"score": "will", "min": 1, "max": 3})
    );
}

#[test]
fn a_need_and_a_full_container_are_told_in_the_systems_words() {
    let draft = draft();
    let mut protocol = draft.protocol();
    let hero = json!({"scores": {"water": 1}, "containers": {"holster": ["pistol"]}});
    let state = &protocol.send(&draft.start("sect1", hero))["state"];
    assert_eq!(
        [&state["need"], &state["locked"][0]["why"]],
        ["drink", "You must drink first"]
    );
    let refused = protocol.send(&json!({"do": "take", "object": "pistol"}));
    assert_eq!(
        refused["error"]["message"],
        "Holster: there is no room for it there."
    );
    let state = &protocol.send(&json!({"do": "meal", "with": "water"}))["state"];
    assert_eq!(
        json!([state["scores"]["water"], state["need"]]),
        json!([0, null])
    );
}
