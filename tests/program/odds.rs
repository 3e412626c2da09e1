//! `lorestone odds`, and the protocol's `advise`.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Protocol, lorestone};

/// The ford at section 2 drowns three in ten, and the bridge at 3 one in ten. Returns the book's path.
fn write_book(folder: &Path) -> String {
    let book = "<gamebook id='river'>
        <section id='sect1'><data><choice idref='sect2'>Wade.</choice><choice idref='sect3'>Cross.</choice></data></section>
        <section id='sect2'><data><choice idref='sect4'>On.</choice></data></section>
        <section id='sect3'><data><choice idref='sect4'>On.</choice></data></section>
        <section id='sect4'><data><p>Home.</p></data></section></gamebook>";
    let kills = |digits| {
        format!("<randomNumber/><test expression='[RANDOM] &lt; {digits}'><death/></test>")
    };
    let rules = format!(
        "<mechanics book='river'><sections count='4'><section id='sect2'>{}</section>
         <section id='sect3'>{}</section></sections></mechanics>",
        kills(3),
        kills(1)
    );
    std::fs::write(folder.join("river.xml"), book).unwrap();
    std::fs::write(folder.join("rules.xml"), rules).unwrap();
    folder.join("river.xml").display().to_string()
}

fn start(book: &str, section: &str, seed: u64) -> Value {
    let hero = json!({"combatSkill": 15, "endurance": 25, "currentEndurance": 25});
    json!({"do": "start", "book": book, "section": section, "hero": hero, "seed": seed, "die": 9})
}

#[test]
fn advise_changes_nothing_and_never_depends_on_the_seed() {
    let [home, folder] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (book, mut protocol) = (write_book(folder.path()), Protocol::open(home.path(), &[]));
    assert_eq!(protocol.send(&json!({"do": "advise"}))["ok"], false);
    let choices = json!([{"to": "sect2", "chance": 0.7}, {"to": "sect3", "chance": 0.9}]);
    let best = json!({"do": "choose", "to": "sect3"});
    for seed in 0..3 {
        let before = protocol.send(&start(&book, "sect1", seed));
        let reply = protocol.send(&json!({"do": "advise"}));
        assert_eq!(
            reply["advice"],
            json!({"chance": 0.9, "best": best, "choices": choices, "complete": true})
        );
        assert_eq!(
            (&reply["state"], &reply["actions"]),
            (&before["state"], &before["actions"])
        );
        assert!(!reply["actions"].to_string().contains("advise"));
    }
    protocol.send(&json!({"do": "choose", "to": "sect2", "die": 0}));
    let reply = protocol.send(&json!({"do": "advise"}));
    assert_eq!(
        reply["advice"],
        json!({"chance": 0.0, "best": null, "choices": [], "complete": true})
    );
}

#[test]
fn an_iron_hero_is_refused_advice() {
    let home = tempfile::tempdir().unwrap();
    let mut protocol = Protocol::open(home.path(), &[]);
    let new = protocol
        .send(&json!({"do": "new", "book": "letter-for-the-sea", "options": {"iron": true}}));
    let reply = protocol.send(&json!({"do": "advise"}));
    assert_eq!(
        (&new["ok"], &reply["ok"], &reply["advice"]),
        (&json!(true), &json!(false), &Value::Null)
    );
}

#[test]
fn odds_prints_the_chance_and_where_games_end() {
    let [home, folder] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let book = write_book(folder.path());
    let odds = |flags: &[&str]| {
        let output = lorestone(home.path())
            .args(["odds", &book])
            .args(flags)
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let plain = odds(&[]);
    assert!(
        plain.starts_with("Chance of winning with the best play: 90.00%"),
        "{plain}"
    );
    assert!(plain.contains("sect3         10.00%"), "{plain}");
    let report: Value = serde_json::from_str(&odds(&["--json"])).unwrap();
    assert_eq!(
        (&report["chance"], &report["complete"]),
        (&json!(0.9), &json!(true))
    );
    assert_eq!(
        report["deaths"],
        json!([{"section": "sect3", "chance": 0.1}])
    );

    let (save, mut protocol) = (folder.path().join("game"), Protocol::open(home.path(), &[]));
    protocol.send(&start(&book, "sect2", 0));
    protocol.send(&json!({"do": "save", "path": save}));
    let later = odds(&["--from", save.to_str().unwrap()]);
    assert!(later.contains("best play: 100.00%"), "{later}");
}
