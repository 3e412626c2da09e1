//! Loads sm-json-data, evaluates all of its strats for one loadout, and finds what that reaches.
#![allow(clippy::unwrap_used, clippy::disallowed_methods)]

use std::path::{Path, PathBuf};

use divan::Bencher;
use lorestone_logic::{
    Data, DataFiles, Detail, Journey, Json, Settings, SourceFile, full_loadout, survey,
};
use lorestone_testing::test_data;
use serde_json::{Value, json};
use walkdir::WalkDir;

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 10)]
fn load() -> Data {
    let folder = test_data().join("sm-json-data");
    let file = |name: &str| read(&folder.join(name));
    let all_under = |name: &str| {
        let entries = WalkDir::new(folder.join(name)).sort_by_file_name();
        let paths = entries.into_iter().map(|entry| entry.unwrap().into_path());
        let is_data = |path: &PathBuf| {
            path.extension().is_some_and(|it| it == "json") && !path.ends_with("roomDiagrams.json")
        };
        paths.filter(is_data).map(|path| read(&path)).collect()
    };
    let files = DataFiles {
        items: file("items.json"),
        helpers: file("helpers.json"),
        techs: file("tech.json"),
        numerics: file("numerics.json"),
        weapons: file("weapons/main.json"),
        enemies: vec![file("enemies/main.json"), file("enemies/bosses/main.json")],
        boss_scenarios: Some(file("enemies/bosses/scenarios.json")),
        rooms: all_under("region"),
        connections: all_under("connection"),
    };
    Data::load(&files, Settings::default(), Detail::Plain).unwrap()
}

fn read(path: &Path) -> SourceFile {
    SourceFile {
        name: path.display().to_string(),
        text: std::fs::read_to_string(path).unwrap(),
    }
}

#[divan::bench(args = ["empty", "middling", "full", "full, doors locked"], sample_count = 20)]
fn all_strats(bencher: Bencher<'_, '_>, loadout: &str) {
    let (data, state) = (load(), state(loadout));
    bencher.bench(|| {
        let survey = survey(&data, None, Json::new("state", &state)).unwrap();
        survey
            .results()
            .filter(|result| result.met().unwrap())
            .count()
    });
}

#[divan::bench(args = ["empty", "middling", "full"], sample_count = 10)]
fn reach(bencher: Bencher<'_, '_>, loadout: &str) {
    let (data, state) = (load(), state(loadout));
    bencher.bench(|| {
        let journey = Journey::read(&data, Some(Json::new("state", &state)), None).unwrap();
        journey.items().unwrap().reached.len()
    });
}

fn state(loadout: &str) -> Value {
    let mut full = full_loadout();
    match loadout {
        "empty" => json!({}),
        // Every tech but no suit and weak beams: the most alternatives to weigh.
        "middling" => json!({
            "items": ["Morph", "Bombs", "HiJump", "SpeedBooster", "Ice"],
            "tech": "all", "notables": "all", "shinechargeFrames": 180,
            "maxEnergy": 599, "maxReserve": 100, "maxMissiles": 50, "maxSupers": 15, "maxPowerBombs": 15,
        }),
        "full" => full,
        _ => {
            full["lockedDoors"] = "vanilla".into();
            full
        }
    }
}
