//! The keys of a `hero` and of `state` that speak of Lone Wolf. Scripts depend on their names.

use std::collections::BTreeMap;

use lorestone_book::Id;
use lorestone_engine::lone_wolf::SERIES;
use lorestone_engine::{Edit, Play, Training};
use serde::{Deserialize, Serialize};

use super::chart::sorted;

/// The counter that has a key of its own, as Meals do.
pub const ARROWS: Id = Edit::ARROWS;
const FIRESEED: Id = Id::of("fireseed");

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Given {
    /// These two go by series, or by any other system's groups of powers.
    disciplines: BTreeMap<Id, Vec<Id>>,
    weapon_skill: BTreeMap<Id, Vec<Id>>,
    arrows: i64,
    fireseeds: Option<i64>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Charted {
    disciplines: BySeries,
    weapon_skill: BySeries,
    arrows: i32,
    monastery: Vec<Id>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct OnThePage {
    monastery_open: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct BySeries {
    kai: Vec<Id>,
    magnakai: Vec<Id>,
    grand_master: Vec<Id>,
    new_order: Vec<Id>,
}

/// Whether a group's powers are listed under `disciplines`, and so not under `powers`.
pub fn is_series(group: Id) -> bool {
    SERIES.contains(&group)
}

impl Given {
    pub fn training(&self) -> BTreeMap<Id, Training> {
        let mut training: BTreeMap<Id, Training> = BTreeMap::new();
        for (group, ids) in &self.disciplines {
            training.entry(*group).or_default().disciplines = ids.clone();
        }
        for (group, ids) in &self.weapon_skill {
            training.entry(*group).or_default().weapons = ids.clone();
        }
        training
    }

    /// With its key.
    pub fn counter(&self) -> (&'static str, Id, i64) {
        ("arrows", ARROWS, self.arrows)
    }

    /// How many one listed object stands for, with the key that says so.
    pub fn stack(&self) -> Option<(&'static str, Id, i64)> {
        self.fireseeds.map(|count| ("fireseeds", FIRESEED, count))
    }
}

impl Charted {
    pub fn of(play: Play<'_>) -> Self {
        let hero = play.hero();
        let by_series = |list: fn(&Training) -> &Vec<Id>| {
            let [kai, magnakai, grand_master, new_order] =
                SERIES.map(|series| list(hero.training_in(series)).clone());
            BySeries {
                kai,
                magnakai,
                grand_master,
                new_order,
            }
        };
        Self {
            disciplines: by_series(|training| &training.disciplines),
            weapon_skill: by_series(|training| &training.weapons),
            arrows: hero.gear.counts.get(ARROWS),
            monastery: sorted(hero.store.iter().map(|offer| offer.item.id)),
        }
    }
}

impl OnThePage {
    pub fn of(play: Play<'_>) -> Self {
        Self {
            monastery_open: play.page().store_open,
        }
    }
}
