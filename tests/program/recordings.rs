//! Kai Chronicles' recorded play, which must agree except where tests/peer-differences.txt says why not.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{BufRead, BufReader};

use flate2::read::GzDecoder;
use glob::Pattern;
use lorestone_testing::test_data;
use serde_json::{Map, Value, json};

use crate::support::{Protocol, add_real_books};

const EXCUSED: &str = include_str!("../peer-differences.txt");

fn agrees(protocol: &mut Protocol, case: &Value, hero: &Value) -> bool {
    let mut expected = Map::new();
    case["steps"].as_array().unwrap().iter().all(|step| {
        let mut command = match &step["send"] {
            Value::Null => json!({"do": "start", "book": case["book"], "section": case["section"], "hero": hero}),
            command => command.clone(),
        };
        if let Some(die) = step.get("die") {
            command["die"] = die.clone();
        }
        let mut reply = protocol.send(&command);
        for combat in reply["state"]["combats"].as_array_mut().into_iter().flatten() {
            *combat = json!({"enemyEndurance": combat["enemyEndurance"], "ratio": combat["ratio"]});
        }
        expected.extend(step["see"].as_object().unwrap().clone());
        reply["ok"] == true && expected.iter().all(|(key, value)| reply["state"][key] == *value)
    })
}

#[test]
#[ignore = "needs the real books and the test data"]
fn recorded_play_agrees_except_where_the_book_shows_it_wrong() {
    let (home, folder) = (tempfile::tempdir().unwrap(), test_data().join("recorded"));
    add_real_books(home.path(), &["en/xml"], "2026");
    let heroes: Value =
        serde_json::from_slice(&std::fs::read(folder.join("heroes.json")).unwrap()).unwrap();
    let patterns: Vec<Pattern> = EXCUSED
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_whitespace().next())
        .map(|pattern| Pattern::new(pattern).unwrap())
        .collect();

    let mut protocol = Protocol::open(home.path(), &["--no-corrections"]);
    let mut idle: BTreeSet<&Pattern> = patterns.iter().collect();
    let mut unexcused = Vec::new();
    let (mut singles, mut agreed) = (0, 0);
    for book in 1..=29 {
        let file = File::open(folder.join(format!("book-{book:02}.jsonl.gz"))).unwrap();
        for line in BufReader::new(GzDecoder::new(file)).lines() {
            let case: Value = serde_json::from_str(&line.unwrap()).unwrap();
            let id = case["id"].as_str().unwrap();
            let is_single = usize::from(!id.contains("walk"));
            singles += is_single;
            if agrees(
                &mut protocol,
                &case,
                &heroes[case["hero"].as_str().unwrap()],
            ) {
                agreed += is_single;
            } else if patterns.iter().any(|pattern| pattern.matches(id)) {
                idle.retain(|pattern| !pattern.matches(id));
            } else {
                unexcused.push(id.to_owned());
            }
        }
        let least = if book <= 12 { 99 } else { 98 };
        assert!(
            agreed * 100 >= singles * least,
            "{agreed} of {singles} agree up to book {book}"
        );
    }
    assert!(unexcused.is_empty(), "these differ: {unexcused:?}");
    let idle: Vec<&str> = idle.into_iter().map(Pattern::as_str).collect();
    assert!(idle.is_empty(), "these now agree: {idle:?}");
}
