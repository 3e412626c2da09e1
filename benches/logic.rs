//! Loads sm-json-data, and evaluates all of its strats for one loadout.
#![allow(clippy::unwrap_used, clippy::panic)]

use divan::Bencher;
use lorestone::internals::logic::{Logic, full_loadout};
use serde_json::{Value, json};

#[allow(dead_code, reason = "the books are not needed here")]
#[path = "../src/test_folders.rs"]
mod test_folders;

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 10)]
fn load() -> Logic {
    Logic::load(&test_folders::test_data().join("sm-json-data")).unwrap()
}

#[divan::bench(args = ["empty", "middling", "full", "full, doors locked"], sample_count = 20)]
fn all_strats(bencher: Bencher<'_, '_>, loadout: &str) {
    let (logic, state) = (load(), state(loadout));
    bencher.bench(|| logic.strats_met(&state).unwrap());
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
