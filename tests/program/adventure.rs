//! The built-in adventure, played through the protocol from an empty home.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::support::Protocol;

const PART_ONE: &str = "letter-for-the-sea";
const PART_TWO: &str = "return-of-tide";

struct Player {
    protocol: Protocol,
    state: Value,
    actions: Vec<Value>,
    _home: tempfile::TempDir,
}

impl Player {
    fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        Self {
            protocol: Protocol::open(home.path(), &[]),
            state: Value::Null,
            actions: Vec::new(),
            _home: home,
        }
    }

    /// A plain hero with a sword, 5 Crowns and these Backpack Items, put down in a section.
    fn at(book: &str, section: u32, backpack: &[&str]) -> Self {
        let mut player = Self::new();
        player.send(json!({
            "do": "start", "book": book, "section": format!("sect{section}"),
            "hero": {
                "combatSkill": 15, "endurance": 25, "currentEndurance": 20,
                "weapons": ["sword"], "selectedWeapon": "sword", "special": ["pearl"],
                "hasBackpack": true, "backpack": backpack, "meals": 2, "money": {"crown": 5},
            },
        }));
        player
    }

    fn send(&mut self, command: Value) {
        let mut reply = self.protocol.send(&command);
        assert_eq!(reply["ok"], true, "{command} was answered with {reply}");
        self.state = reply["state"].take();
        self.actions = serde_json::from_value(reply["actions"].take()).unwrap();
    }

    fn offered(&self, verbs: &[&str]) -> Vec<Value> {
        let wanted = |action: &&Value| verbs.iter().any(|verb| action["do"] == *verb);
        self.actions.iter().filter(wanted).cloned().collect()
    }

    /// Settles each section's meal, roll and fight with a kind die, and turns to the next.
    fn walk(&mut self, route: &[u32]) {
        for number in route {
            while let Some(mut task) = self.offered(&["meal", "roll", "fight"]).into_iter().next() {
                task["die"] = json!(if task["do"] == "fight" { 0 } else { 7 });
                self.send(task);
            }
            self.send(json!({"do": "choose", "to": format!("sect{number}")}));
        }
    }

    fn learn(&mut self, disciplines: &[&str]) {
        for discipline in disciplines {
            self.send(json!({"do": "learn", "discipline": discipline}));
        }
    }

    fn answer(&mut self, value: u32) {
        self.send(json!({"do": "number", "value": value}));
    }

    fn gear(&self) -> [Value; 6] {
        [
            "weapons",
            "hasBackpack",
            "backpack",
            "meals",
            "special",
            "money",
        ]
        .map(|key| self.state[key].clone())
    }

    fn section(&self) -> String {
        self.state["section"].as_str().unwrap().to_owned()
    }
}

#[test]
fn the_weakest_hero_wins_both_parts_in_either_language() {
    for lang in ["en", "es"] {
        let mut player = Player::new();
        player.send(json!({"do": "new", "book": PART_ONE, "lang": lang, "seed": 1}));
        player.send(json!({"do": "rollScores", "die": 0}));
        assert_eq!(player.state["combatSkill"], 10);
        player.learn(&["camflage", "hunting", "healing", "mindshld", "anmlknsp"]);
        player.send(json!({"do": "roll", "die": 0}));
        player.send(json!({"do": "take", "object": "sword"}));
        player.send(json!({"do": "begin"}));
        // Befriends the dog, leaves water for Pell, writes to Wren and tends Sister Fathom.
        player.walk(&[
            11, 9, 29, 66, 28, 54, 68, 48, 62, 72, 13, 74, 47, 60, 15, 12,
        ]);
        player.send(json!({"do": "take", "object": "lead"}));
        player.walk(&[35, 36, 50, 18, 2, 69, 34]);
        player.answer(41);
        player.walk(&[57, 75]);
        assert_eq!(player.state["won"], true);

        player.send(json!({"do": "nextBook"}));
        assert_eq!(player.state["book"], PART_TWO);
        player.learn(&["tracking"]);
        player.send(json!({"do": "roll", "die": 0}));
        player.send(json!({"do": "deposit", "object": "quarterstaff"}));
        player.send(json!({"do": "begin"}));
        assert_eq!(player.state["weapons"], json!(["sword"]));
        // Each of those four kindnesses opens a choice: 15, 62, 23 and 78.
        player.walk(&[
            15, 36, 34, 11, 59, 69, 35, 53, 25, 62, 66, 73, 44, 2, 43, 9, 23, 30,
        ]);
        player.answer(63);
        player.walk(&[5, 78, 64, 28, 13, 56, 67, 8, 68, 50, 76, 10, 74, 46, 80]);
        assert_eq!(player.state["won"], true);
        assert_eq!(player.state["lang"], lang);
        assert_eq!(player.state["monastery"], json!(["quarterstaff"]));
    }
}

#[test]
fn saltbloom_costs_a_point_in_each_section_until_rain_washes_it_out() {
    let mut player = Player::at(PART_ONE, 40, &["rainwater"]);
    assert_eq!(player.state["endurance"], 19);
    player.walk(&[60]);
    player.send(json!({"do": "meal", "with": "meal"}));
    player.walk(&[36]);
    assert_eq!(player.state["endurance"], 17);
    player.send(json!({"do": "use", "object": "rainwater"}));
    player.walk(&[59]);
    assert_eq!(player.state["endurance"], 19);
}

#[test]
fn the_undertow_weakens_the_hero_in_fights_until_peppermints_cure_it() {
    let mut player = Player::at(PART_TWO, 61, &["peppermints"]);
    player.walk(&[69, 16, 72]);
    assert_eq!(player.state["combats"][0]["ratio"], 15 - 2 - 18);
    player.send(json!({"do": "fight", "die": 0}));
    assert_eq!(player.state["combats"][0]["ratio"], 15 - 2 - 18);
    player.walk(&[53, 18, 73, 44]);
    player.send(json!({"do": "use", "object": "peppermints"}));
    player.walk(&[49]);
    assert_eq!(player.state["combats"][0]["ratio"], 15 - 18);
}

#[test]
fn the_crab_gives_back_the_backpack_with_all_that_it_held() {
    let mut player = Player::at(PART_ONE, 5, &["cordial", "pattens"]);
    let before = player.gear();
    player.walk(&[16]);
    assert_eq!(player.state["hasBackpack"], false);
    assert_eq!(player.state["meals"], 0);
    player.walk(&[43, 51, 39]);
    assert_eq!(player.gear(), before);
}

#[test]
fn a_wrong_number_wakes_the_watchman_and_beating_him_wins_everything_back() {
    let mut player = Player::at(PART_TWO, 44, &["cordial"]);
    let before = player.gear();
    player.walk(&[2, 43, 9, 26, 30]);
    assert_eq!(player.state["special"], json!([]));
    player.answer(90);
    assert_eq!(player.section(), "sect77");
    player.walk(&[21]);
    player.send(json!({"do": "drop", "object": "quarterstaff"}));
    assert_eq!(player.gear(), before);
}

/// Plays a part to its end, meddling with the gear at random and favouring the sections least seen.
fn wander(
    player: &mut Player,
    answer: u32,
    seen: &mut BTreeMap<String, u32>,
    dice: &mut ChaCha8Rng,
) {
    player.send(json!({"do": "rollHero"}));
    player.send(json!({"do": "begin"}));
    loop {
        let here = player.section();
        *seen.entry(here.clone()).or_default() += 1;
        while player.section() == here {
            if player.state["dead"] == true || player.state["won"] == true {
                return;
            }
            let mut ways = player.offered(&["choose", "number", "meal", "roll", "fight", "elude"]);
            assert!(!ways.is_empty(), "stranded: {}", player.state);
            if dice.random_ratio(1, 4) {
                ways.extend(player.offered(&["take", "drop", "sell", "use", "unarmed"]));
            } else if dice.random_ratio(2, 3) {
                let visits = |way: &Value| way["to"].as_str().and_then(|to| seen.get(to)).copied();
                let fewest = ways.iter().map(visits).min().unwrap();
                ways.retain(|way| visits(way) == fewest);
            }
            let mut way = ways.swap_remove(dice.random_range(0..ways.len()));
            if way["do"] == "number" {
                way["value"] = json!(answer);
            }
            player.send(way);
        }
    }
}

#[test]
fn careless_heroes_are_never_stranded() {
    let mut dice = ChaCha8Rng::seed_from_u64(41);
    let mut player = Player::new();
    for (book, answer, victory) in [(PART_ONE, 41, "sect75"), (PART_TWO, 63, "sect80")] {
        let mut seen = BTreeMap::new();
        for seed in 0..25 {
            player.send(json!({"do": "new", "book": book, "seed": seed}));
            wander(&mut player, answer, &mut seen, &mut dice);
        }
        assert!(seen.contains_key(victory), "nobody won {book}");
        assert!(
            seen.len() >= 60,
            "only {} sections of {book} were tried",
            seen.len()
        );
    }
}

fn edition(lang: &str, part: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/adventure");
    std::fs::read_to_string(folder.join(format!("{lang}/{part}.xml"))).unwrap()
}

/// Every element but those that only style words, with its attributes and any number that it holds.
fn structure(xml: &str) -> Vec<String> {
    let book = roxmltree::Document::parse(xml).unwrap();
    let elements = book
        .root_element()
        .descendants()
        .skip(1)
        .filter(|node| node.is_element());
    elements
        .filter(|node| !["quote", "em", "cite", "typ"].contains(&node.tag_name().name()))
        .map(|node| {
            let attributes: Vec<_> = node.attributes().map(|a| (a.name(), a.value())).collect();
            let number = node.text().and_then(|text| text.parse::<u32>().ok());
            format!("{} {attributes:?} {number:?}", node.tag_name().name())
        })
        .collect()
}

#[test]
fn the_two_editions_have_the_same_structure() {
    for part in ["part1", "part2"] {
        let [english, spanish] = ["en", "es"].map(|lang| structure(&edition(lang, part)));
        for (english, spanish) in english.iter().zip(&spanish) {
            assert_eq!(english, spanish, "in {part}");
        }
        assert_eq!(english.len(), spanish.len(), "in {part}");
    }
}

#[test]
fn every_section_can_be_reached_from_the_first() {
    for (part, count) in [("part1", 75), ("part2", 80)] {
        let xml = edition("en", part);
        let book = roxmltree::Document::parse(&xml).unwrap();
        let mut reached = BTreeSet::new();
        let mut waiting = vec!["sect1"];
        while let Some(id) = waiting.pop() {
            if reached.insert(id.to_owned()) {
                let section = book
                    .descendants()
                    .find(|node| node.attribute("id") == Some(id));
                let exits = section
                    .unwrap()
                    .descendants()
                    .filter(|node| node.has_tag_name("choice") || node.has_tag_name("puzzle"));
                waiting.extend(exits.filter_map(|exit| exit.attribute("idref")));
            }
        }
        let all: BTreeSet<_> = (1..=count).map(|number| format!("sect{number}")).collect();
        assert_eq!(reached, all, "in {part}");
    }
}
