//! Kai Chronicles' recorded play, which must agree except where tests/peer-differences.txt says why not.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader};

use flate2::read::GzDecoder;
use glob::Pattern;
use lorestone_testing::repository;
use serde_json::{Value, json};

use crate::support::{Protocol, add_real_books};

const EXCUSED: &str = include_str!("../peer-differences.txt");

struct Excuse {
    ids: Pattern,
    differences: Vec<&'static str>,
    stated: usize,
    found: usize,
}

fn excuse(line: &'static str) -> Excuse {
    let columns: Vec<&str> = line.split_whitespace().collect();
    Excuse {
        ids: Pattern::new(columns[0]).unwrap(),
        differences: columns[1].split(',').collect(),
        stated: columns[2].parse().unwrap(),
        found: 0,
    }
}

/// A refusal's code, or a key of the state.
fn first_difference(protocol: &mut Protocol, case: &Value, hero: &Value) -> Option<String> {
    let mut expected = BTreeMap::new();
    case["steps"].as_array().unwrap().iter().find_map(|step| {
        let mut command = match &step["send"] {
            Value::Null => json!({"do": "start", "book": case["book"], "section": case["section"], "hero": hero}),
            command => command.clone(),
        };
        if let Some(die) = step.get("die") {
            command["die"] = die.clone();
        }
        let mut reply = protocol.send(&command);
        if let Some(code) = reply["error"]["code"].as_str() {
            return Some(code.to_owned());
        }
        for combat in reply["state"]["combats"].as_array_mut().into_iter().flatten() {
            *combat = json!({"enemyEndurance": combat["enemyEndurance"], "ratio": combat["ratio"]});
        }
        expected.extend(step["see"].as_object().unwrap().clone());
        let wrong = expected.iter().find(|(key, value)| reply["state"][key] != **value);
        wrong.map(|(key, _)| key.clone())
    })
}

#[test]
#[ignore = "needs the real books and the test data"]
fn recorded_play_agrees_except_where_the_book_shows_it_wrong() {
    let (home, folder) = (
        tempfile::tempdir().unwrap(),
        repository().join("tests/recorded"),
    );
    add_real_books(home.path(), &["en/xml"], "2026");
    let heroes: Value =
        serde_json::from_slice(&std::fs::read(folder.join("heroes.json")).unwrap()).unwrap();
    let is_excuse = |line: &&str| !line.is_empty() && !line.starts_with('#');
    let mut excuses: Vec<Excuse> = EXCUSED.lines().filter(is_excuse).map(excuse).collect();

    let mut protocol = Protocol::open(home.path(), &["--no-corrections"]);
    let mut unexcused = Vec::new();
    let (mut singles, mut agreed) = (0, 0);
    for book in 1..=29 {
        let file = File::open(folder.join(format!("book-{book:02}.jsonl.gz"))).unwrap();
        for line in BufReader::new(GzDecoder::new(file)).lines() {
            let case: Value = serde_json::from_str(&line.unwrap()).unwrap();
            let id = case["id"].as_str().unwrap();
            let is_single = usize::from(!id.contains("walk"));
            singles += is_single;
            let hero = &heroes[case["hero"].as_str().unwrap()];
            let Some(difference) = first_difference(&mut protocol, &case, hero) else {
                agreed += is_single;
                continue;
            };
            let fits = |excuse: &&mut Excuse| {
                excuse.ids.matches(id) && excuse.differences.contains(&&*difference)
            };
            match excuses.iter_mut().find(fits) {
                Some(excuse) => excuse.found += 1,
                None => unexcused.push(format!("{id}: {difference}")),
            }
        }
        let least = if book <= 12 { 99 } else { 98 };
        assert!(
            agreed * 100 >= singles * least,
            "{agreed} of {singles} agree up to book {book}"
        );
    }
    assert!(unexcused.is_empty(), "these differ: {unexcused:?}");
    for excuse in excuses {
        assert_eq!(
            excuse.found, excuse.stated,
            "{} {:?}",
            excuse.ids, excuse.differences
        );
    }
}
