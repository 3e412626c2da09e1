//! The example book, the guide that teaches from it, and the mistakes that a new author makes.

use serde_json::{Value, json};

use crate::draft::Draft;

const GUIDE: &str = include_str!("../../docs/authoring.md");

/// The guide's code blocks that are labelled `name`.
fn printed(name: &str) -> Vec<&'static str> {
    let blocks = GUIDE
        .split("```")
        .filter_map(|block| block.split_once('\n'));
    let labelled = blocks.filter(|(label, _)| label.split(' ').nth(1) == Some(name));
    labelled.map(|(_, code)| code).collect()
}

fn luck(points: i32) -> Value {
    json!({"scores": {"luck": points}})
}

fn choose(to: &str) -> Value {
    json!({"do": "choose", "to": to})
}

#[test]
fn the_guide_quotes_the_example_as_it_is() {
    let words = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    for file in ["book.xml", "system.xml", "rules.xml", "objects.xml"] {
        let (whole, quoted) = (words(&Draft::new().read(file)), printed(file));
        assert!(!quoted.is_empty(), "{file}");
        for code in quoted {
            assert!(whole.contains(&words(code)), "{code}");
        }
    }
}

#[test]
fn the_example_is_sound_and_can_be_won_from_the_library() {
    let draft = Draft::new();
    assert_eq!(
        draft.says("check book.xml"),
        (0, "0 errors, 0 warnings\n".into())
    );
    assert!(draft.run("library add book.xml").status.success());
    let (_, game) = draft.says("solve gannet-light");
    let commands = Vec::from_iter(game.lines().map(|line| serde_json::from_str(line).unwrap()));
    assert_eq!(draft.replay(&commands)["state"]["won"], true);
}

#[test]
fn a_new_hero_rolls_luck_and_is_given_the_outfit() {
    let draft = Draft::new();
    let new = json!({"do": "new", "book": draft.start("", luck(0))["book"]});
    let state = &draft.replay(&[
        new,
        json!({"do": "rollScores", "die": 5}),
        json!({"do": "begin"}),
    ])["state"];
    assert_eq!(
        json!([
            state["scores"],
            state["weapons"],
            state["backpack"],
            state["section"]
        ]),
        json!([{"luck": 5}, ["quarterstaff"], ["tinderbox"], "sect1"])
    );
}

#[test]
fn luck_is_tested_on_the_causeway() {
    let draft = Draft::new();
    let open = |points| {
        let commands = [
            draft.start("sect2", luck(points)),
            json!({"do": "roll", "die": 4}),
        ];
        draft.replay(&commands)["state"]["enabled"].take()
    };
    assert_eq!([open(4), open(5)], [json!(["sect4"]), json!(["sect5"])]);
}

#[test]
fn luck_is_spent_on_a_choice_and_shuts_it_when_short() {
    let draft = Draft::new();
    let reply = draft.replay(&[draft.start("sect3", luck(5)), choose("sect5")]);
    let state = &reply["state"];
    assert_eq!(state["scores"]["luck"], 3);
    assert_eq!(
        state["costs"],
        json!([{"to": "sect7", "score": "luck", "amount": 4}])
    );
    assert_eq!(
        state["locked"],
        json!([{"to": "sect7", "why": "Needs 4 LUCK; you have 3"}])
    );
    let spent = json!({"score": {"score": "luck", "change": -2, "cause": "cost"}});
    assert!(reply["events"].as_array().unwrap().contains(&spent));
}

#[test]
fn both_happy_endings_win() {
    let draft = Draft::new();
    for ending in ["sect8", "sect10"] {
        let start = draft.start("sect7", json!({"backpack": ["oilcan"]}));
        assert_eq!(draft.replay(&[start, choose(ending)])["state"]["won"], true);
    }
}

#[test]
fn the_guides_fault_is_reported_as_printed() {
    let (status, text) = Draft::new()
        .with("rules.xml", r#"to="8""#, r#"to="7""#)
        .says("check book.xml");
    assert!(status == 1 && text.contains(printed("check")[0]), "{text}");
}

#[test]
fn an_unmarked_happy_ending_is_told_how_to_become_one() {
    let found = Draft::new()
        .with("rules.xml", "<victory/>", "")
        .findings("book.xml");
    assert_eq!(
        json!([found[0]["severity"], found[0]["section"]]),
        json!(["warning", "sect8"])
    );
    assert!(found[0]["hint"].as_str().unwrap().contains("<victory/>"));
}

#[test]
fn a_raw_less_than_sign_is_an_error_with_its_place_and_its_cure() {
    let draft = Draft::new().with(
        "rules.xml",
        r#"hasObject="oilcan""#,
        r#"expression="[luck] < 3""#,
    );
    let (status, text) = draft.says("check book.xml");
    for part in [
        "rules.xml:30 (sect7): `expression` holds a raw `<`",
        "write `&lt;`",
        "1 error,",
    ] {
        assert!(status == 1 && text.contains(part), "{text}");
    }
}

#[test]
fn a_text_that_cannot_be_read_counts_as_an_error() {
    let (status, text) = Draft::new()
        .with("book.xml", "</data>", "")
        .says("check book.xml");
    assert!(
        status == 1 && text.contains("book.xml:") && text.contains("1 error,"),
        "{text}"
    );
}

#[test]
fn a_broken_link_is_named_by_file_and_line() {
    let draft = Draft::new().with("book.xml", r#"idref="sect3""#, r#"idref="sect33""#);
    let line = draft
        .read("book.xml")
        .lines()
        .position(|line| line.contains("sect33"))
        .unwrap()
        + 1;
    let (status, text) = draft.says("check book.xml");
    assert!(
        status == 1 && text.contains(&format!("book.xml:{line} (sect1)")),
        "{text}"
    );
}

#[test]
fn an_unknown_element_in_the_text_draws_a_warning() {
    let draft = Draft::new().with("book.xml", "It is heavy", "It is <bold>heavy</bold>");
    for command in ["check book.xml", "show book.xml 1"] {
        let (status, text) = draft.says(command);
        assert!(
            status == 0 && text.contains("(sect1): unknown element <bold>"),
            "{text}"
        );
    }
}

#[test]
fn show_says_when_it_leaves_an_inclusion_out() {
    for (file, cause) in [
        ("../note.inc", "outside the book's folder"),
        ("note.inc", "is left out"),
    ] {
        let declaration = format!("<!DOCTYPE gamebook [<!ENTITY note SYSTEM '{file}'>]><gamebook");
        let draft = Draft::new()
            .with("book.xml", "<gamebook", &declaration)
            .with("book.xml", "It is heavy", "&note;");
        let (status, text) = draft.says("show book.xml 1");
        assert!(
            status == 0 && text.contains(file) && text.contains(cause),
            "{text}"
        );
    }
}
