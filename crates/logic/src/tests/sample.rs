//! The small data set in tests/fixtures/logic, for tests and for fuzzing.

use super::{DataFiles, SourceFile};

macro_rules! file {
    ($name:literal) => {
        SourceFile {
            name: $name.to_owned(),
            text: include_str!(concat!("../../../../tests/fixtures/logic/", $name)).to_owned(),
        }
    };
}

pub fn files() -> DataFiles {
    DataFiles {
        items: file!("items.json"),
        helpers: file!("helpers.json"),
        techs: file!("tech.json"),
        numerics: file!("numerics.json"),
        weapons: file!("weapons/main.json"),
        enemies: vec![
            file!("enemies/main.json"),
            file!("enemies/bosses/main.json"),
        ],
        boss_scenarios: Some(file!("enemies/bosses/scenarios.json")),
        rooms: vec![file!("region/cistern.json"), file!("region/kiln.json")],
        connections: vec![file!("connection/main.json")],
    }
}
