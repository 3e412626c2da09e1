//! A hero as the protocol gives and shows one.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use lorestone_book::Id;
use lorestone_engine::rules::{Currency, Series};
use lorestone_engine::{Adventure, Gear, Hero, Item, Training, ids};
use lorestone_storage::saves::check_hero;
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ReadyHero {
    combat_skill: i64,
    endurance: i64,
    current_endurance: Option<i64>,
    has_backpack: Option<bool>,
    fireseeds: Option<i64>,
    name: Option<Arc<str>>,
    #[serde(flatten)]
    rest: Belongings,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Belongings {
    disciplines: BySeries,
    weapon_skill: BySeries,
    weapons: Vec<Id>,
    selected_weapon: Option<Id>,
    backpack: Vec<Id>,
    special: Vec<Id>,
    meals: i64,
    arrows: i64,
    money: BTreeMap<Currency, i64>,
    tags: BTreeSet<Id>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct BySeries {
    kai: Vec<Id>,
    magnakai: Vec<Id>,
    grand_master: Vec<Id>,
    new_order: Vec<Id>,
}

impl BySeries {
    pub fn of(hero: &Hero, list: impl Fn(&Training) -> &Vec<Id>) -> Self {
        let [kai, magnakai, grand_master, new_order] =
            Series::ALL.map(|series| list(hero.training_in(series)).clone());
        Self {
            kai,
            magnakai,
            grand_master,
            new_order,
        }
    }

    fn lists(&self) -> [&Vec<Id>; 4] {
        [
            &self.kai,
            &self.magnakai,
            &self.grand_master,
            &self.new_order,
        ]
    }
}

impl ReadyHero {
    /// Taken as given, even over a limit of the game's, but not beyond reason.
    pub fn hero(&self, adventure: &Adventure) -> Result<Hero, String> {
        let rest = &self.rest;
        let fireseeds = self
            .fireseeds
            .map(|count| number("fireseeds", count))
            .transpose()?;
        let item = |id: &Id| match fireseeds.filter(|_| *id == ids::FIRESEED) {
            Some(count) => Item::new(*id, count),
            None => Item::fresh(*id, adventure.object(*id)),
        };
        let mut gear = Gear {
            weapons: rest.weapons.iter().map(item).collect(),
            backpack: rest.backpack.iter().map(item).collect(),
            special: rest.special.iter().map(item).collect(),
            has_backpack: self.has_backpack.unwrap_or(true),
            meals: number("meals", rest.meals)?,
            arrows: number("arrows", rest.arrows)?,
            ..Gear::default()
        };
        for (currency, coins) in &rest.money {
            gear.purse.set(*currency, number(currency.id(), *coins)?);
        }
        let (disciplines, weapons) = (rest.disciplines.lists(), rest.weapon_skill.lists());
        let hero = Hero {
            name: self.name.clone(),
            combat_skill: number("combatSkill", self.combat_skill)?,
            base_endurance: number("endurance", self.endurance)?,
            endurance: number(
                "currentEndurance",
                self.current_endurance.unwrap_or(self.endurance),
            )?,
            training: Arc::new(std::array::from_fn(|series| Training {
                disciplines: disciplines[series].clone(),
                weapons: weapons[series].clone(),
                disabled: Vec::new(),
            })),
            selected_weapon: rest.selected_weapon.filter(|id| *id != Id::default()),
            tags: Arc::new(rest.tags.clone()),
            gear,
            ..Hero::default()
        };
        check_hero(&hero).map(|()| hero)
    }
}

fn number(key: &str, value: i64) -> Result<i32, String> {
    let fits = i32::try_from(value)
        .ok()
        .filter(|value| (0..=Hero::MAX_SCORE).contains(value));
    fits.ok_or_else(|| {
        format!(
            "`{key}` is {value}, and must be from 0 to {}",
            Hero::MAX_SCORE
        )
    })
}
