//! The ready hero that `start` takes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use lorestone_book::Id;
use lorestone_engine::system::{Container, Counter, System};
use lorestone_engine::{Adventure, Hero, Item};
use lorestone_storage::saves::check_hero;
use serde::Deserialize;

use super::lone_wolf;
use super::reply::{Fault, Told};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ReadyHero {
    combat_skill: i64,
    endurance: i64,
    current_endurance: Option<i64>,
    has_backpack: Option<bool>,
    name: Option<Arc<str>>,
    #[serde(flatten)]
    rest: Belongings,
    #[serde(flatten)]
    lone_wolf: lone_wolf::Given,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Belongings {
    scores: BTreeMap<Id, i64>,
    powers: Vec<Id>,
    /// If not given, those of the system's outfit.
    weapons: Option<Vec<Id>>,
    selected_weapon: Option<Id>,
    selected_missile: Option<Id>,
    backpack: Vec<Id>,
    special: Vec<Id>,
    containers: BTreeMap<Id, Vec<Id>>,
    meals: i64,
    money: BTreeMap<Id, i64>,
    tags: BTreeSet<Id>,
}

impl ReadyHero {
    /// Taken as given, even over a limit of the game's, but not beyond reason. The notices name
    /// what the book's system has no place for.
    pub fn hero(&self, adventure: &Adventure) -> Result<(Hero, Vec<Told>), Fault> {
        let (system, rest) = (&adventure.system, &self.rest);
        let present = self.current_endurance.unwrap_or(self.endurance);
        let mut hero = Hero {
            name: self.name.clone(),
            combat_skill: number("combatSkill", self.combat_skill, 0)?,
            base_endurance: number("endurance", self.endurance, 0)?,
            endurance: number("currentEndurance", present, 0)?,
            selected_weapon: rest.selected_weapon.filter(|id| *id != Id::default()),
            selected_missile: rest.selected_missile.filter(|id| *id != Id::default()),
            tags: Arc::new(rest.tags.clone()),
            ..Hero::default()
        };
        let mut notices = self.give_scores(&mut hero, system)?;
        notices.extend(self.give_powers(&mut hero, system));
        notices.extend(self.give_objects(&mut hero, adventure)?);
        self.give_money(&mut hero, system)?;
        check_hero(&hero).map_err(bad_hero)?;
        Ok((hero, notices))
    }

    fn give_scores(&self, hero: &mut Hero, system: &System) -> Result<Vec<Told>, Fault> {
        let with_keys = [
            ("meals", Counter::MEAL, self.rest.meals),
            self.lone_wolf.counter(),
        ];
        let with_keys = with_keys.into_iter().filter(|(.., count)| *count != 0);
        let others = self
            .rest
            .scores
            .iter()
            .map(|(id, value)| (id.as_str(), *id, *value));
        let mut notices = Vec::new();
        for (key, id, value) in with_keys.chain(others) {
            match system.score(id).filter(|score| score.is_tallied()) {
                Some(score) => hero.scores.set(
                    id,
                    number(key, value, score.min.clamp(-Hero::MAX_SCORE, 0))?,
                ),
                None if system.counter(id).is_some() => {
                    hero.gear.counts.set(id, number(key, value, 0)?)
                }
                None => notices.push(left_out("unknownScore", "score", id)),
            }
        }
        Ok(notices)
    }

    fn give_powers(&self, hero: &mut Hero, system: &System) -> Vec<Told> {
        let mut unknown = Vec::new();
        for (group, given) in self.lone_wolf.training() {
            match system.group(group) {
                Some(_) => hero.train(group, |training| *training = given),
                None => unknown.extend(given.disciplines),
            }
        }
        for &power in &self.rest.powers {
            match system.group_teaching(power) {
                Some(group) if hero.training_in(group.id).disciplines.contains(&power) => {}
                Some(group) => hero.train(group.id, |training| training.disciplines.push(power)),
                None => unknown.push(power),
            }
        }
        unknown
            .into_iter()
            .map(|id| left_out("unknownPower", "power", id))
            .collect()
    }

    fn give_objects(&self, hero: &mut Hero, adventure: &Adventure) -> Result<Vec<Told>, Fault> {
        let (system, rest) = (&adventure.system, &self.rest);
        let stack = self
            .lone_wolf
            .stack()
            .map(|(key, id, count)| Ok(Item::new(id, number(key, count, 0)?)));
        let stack = stack.transpose()?;
        let weapons = rest.weapons.clone().unwrap_or_else(|| {
            let outfit = system.creation.outfit.iter().copied();
            outfit
                .filter(|id| adventure.object(*id).home() == Container::WEAPONS)
                .collect()
        });
        let usual = [
            (&Container::WEAPONS, &weapons),
            (&Container::BACKPACK, &rest.backpack),
            (&Container::SPECIAL, &rest.special),
        ];
        let mut notices = Vec::new();
        for (&container, ids) in usual.into_iter().chain(&rest.containers) {
            if system.container(container).is_none() {
                notices.extend(
                    (!ids.is_empty()).then(|| left_out("unknownContainer", "container", container)),
                );
                continue;
            }
            for &id in ids {
                let fresh = Item::fresh(id, adventure.object(id));
                hero.gear.push(
                    container,
                    stack.filter(|stack| stack.id == id).unwrap_or(fresh),
                );
            }
        }
        hero.gear.has_backpack = self.has_backpack.unwrap_or(true);
        Ok(notices)
    }

    fn give_money(&self, hero: &mut Hero, system: &System) -> Result<(), Fault> {
        for (&currency, &coins) in &self.rest.money {
            if system.purse.currency(currency).is_none() {
                return Err(Fault::bad_command(format!(
                    "`start`: this book has no currency `{currency}`"
                )));
            }
            hero.gear
                .purse
                .set(currency, number(currency.as_str(), coins, 0)?);
        }
        Ok(())
    }
}

fn left_out(code: &'static str, kind: &str, id: Id) -> Told {
    Told {
        code,
        message: format!(
            "`{id}` is left out: this book's system has no such {kind} to give a hero"
        ),
    }
}

fn bad_hero(cause: String) -> Fault {
    Fault::new("badHero", cause)
}

fn number(key: &str, value: i64, least: i32) -> Result<i32, Fault> {
    let most = Hero::MAX_SCORE;
    let fits = i32::try_from(value)
        .ok()
        .filter(|value| (least..=most).contains(value));
    fits.ok_or_else(|| {
        bad_hero(format!(
            "`{key}` is {value}, and must be from {least} to {most}"
        ))
    })
}
