//! The Action Chart as a script sees it, from the engine's description of it.

use std::collections::BTreeMap;

use lorestone_book::Id;
use lorestone_engine::Play;
use lorestone_engine::chart::{Holding, Row};
use lorestone_engine::system::{Container, Counter, Score};
use serde::Serialize;

use super::lone_wolf;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Chart {
    name: Option<String>,
    combat_skill: i32,
    base_endurance: i32,
    endurance: i32,
    /// The other scores and counters.
    scores: BTreeMap<Id, i32>,
    powers: Vec<Id>,
    money: BTreeMap<Id, i32>,
    meals: i32,
    weapons: Vec<Id>,
    backpack: Vec<Id>,
    special: Vec<Id>,
    /// The other containers.
    containers: BTreeMap<Id, Vec<Id>>,
    has_backpack: bool,
    #[serde(flatten)]
    lone_wolf: lone_wolf::Charted,
}

pub fn sorted(ids: impl IntoIterator<Item = Id>) -> Vec<Id> {
    let mut ids = Vec::from_iter(ids);
    ids.sort();
    ids
}

impl Chart {
    pub fn of(play: Play<'_>) -> Self {
        let (mut scores, mut money, mut powers) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
        let declared = play.system().containers.iter();
        let mut containers: BTreeMap<Id, Vec<Id>> = declared
            .map(|container| (container.id, Vec::new()))
            .collect();
        for row in play.chart().into_iter().flat_map(|panel| panel.rows) {
            match row {
                Row::Score { score, value, .. } => _ = scores.insert(score.id, value),
                Row::Power { group, id, .. } if !lone_wolf::is_series(group.id) => powers.push(id),
                Row::Holding(Holding {
                    item: Some((container, item)),
                    ..
                }) => {
                    containers.entry(container).or_default().push(item.id);
                }
                Row::Holding(Holding { thing, count, .. }) => match thing.currency {
                    Some(currency) => _ = money.insert(currency, count),
                    None => _ = scores.insert(thing.object, count),
                },
                Row::Power { .. } | Row::Mastery(_) | Row::Inherited(_) | Row::Bonus(_) => {}
            }
        }
        containers.values_mut().for_each(|ids| ids.sort());
        let meals = scores.remove(&Counter::MEAL).unwrap_or(0);
        scores.retain(|id, _| {
            !matches!(
                *id,
                Score::COMBAT_SKILL | Score::ENDURANCE | lone_wolf::ARROWS
            )
        });
        let [weapons, backpack, special] =
            [Container::WEAPONS, Container::BACKPACK, Container::SPECIAL]
                .map(|id| containers.remove(&id).unwrap_or_default());
        let hero = play.hero();
        Self {
            name: hero.name.as_deref().map(str::to_owned),
            combat_skill: hero.combat_skill,
            base_endurance: hero.base_endurance,
            endurance: hero.endurance,
            scores,
            powers: sorted(powers),
            money,
            meals,
            weapons,
            backpack,
            special,
            containers,
            has_backpack: hero.gear.has_backpack,
            lone_wolf: lone_wolf::Charted::of(play),
        }
    }
}
