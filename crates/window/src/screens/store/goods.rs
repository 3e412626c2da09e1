//! What is carried and what is stored, as lines to show and move.

use lorestone_engine::chart::{Holding, Panel};
use lorestone_engine::{Command, Offer, Play, Refusal, Thing};
use lorestone_locale::Words;

use crate::inventory::{self, offer_name};
use crate::screens::search;
use crate::widgets::Icon;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Carried,
    Stored,
}

pub struct Good {
    pub side: Side,
    /// The place of its panel on the Action Chart.
    pub panel: usize,
    pub sign: Icon,
    pub thing: Thing,
    pub name: String,
    pub description: Option<String>,
    /// Coins, a loose counter or a stack, of which any part can be moved.
    pub is_pile: bool,
    /// How many can be moved, or why none can.
    pub movable: Result<i32, Refusal>,
}

impl Good {
    pub fn answers(&self, search: &str) -> bool {
        let description = self.description.as_deref().unwrap_or_default();
        search.is_empty()
            || search::Query::new(search).matches(&format!("{} {description}", self.name))
    }

    pub fn command(&self, count: i32) -> Command {
        let count = (self.is_pile && self.movable.is_ok()).then_some(count);
        let thing = Thing {
            count,
            ..self.thing
        };
        match self.side {
            Side::Carried => Command::Deposit(thing),
            Side::Stored => Command::Withdraw(thing),
        }
    }
}

/// Like things share a line.
pub fn list(play: Play<'_>, words: Words<'_>, side: Side) -> Vec<Good> {
    let chart = play.chart();
    let all = match side {
        Side::Carried => carried(play, &chart),
        Side::Stored => stored(play, &chart),
    };
    let line = |(at, &(panel, thing, offer)): (usize, &Placed)| {
        let is_twin = |(other_panel, _, other): &&Placed| (*other_panel, *other) == (panel, offer);
        if all[..at].iter().any(|other| is_twin(&other)) {
            return None;
        }
        let (id, object) = (thing.object, play.object(thing.object));
        let name = match all.iter().filter(is_twin).count() as i32 {
            twins if object.is_counted => {
                words.counted(id, offer.amount.max(1).saturating_mul(twins))
            }
            1 => offer_name(play, words, &offer),
            twins => format!("{} × {twins}", offer_name(play, words, &offer)),
        };
        Some(Good {
            side,
            panel,
            sign: inventory::sign(play, id),
            thing,
            name,
            description: words.description(id).filter(|_| !object.is_pile),
            is_pile: object.is_pile || object.stacks,
            movable: match side {
                Side::Carried => play.droppable(thing),
                Side::Stored => play.takeable(&offer, None),
            },
        })
    };
    // The keyboard goes through them in the order in which they are drawn.
    let mut goods: Vec<Good> = all.iter().enumerate().filter_map(line).collect();
    goods.sort_by_key(|good| good.panel);
    goods
}

/// A panel, how a command names the thing, and what it is.
type Placed = (usize, Thing, Offer);

fn carried(play: Play<'_>, chart: &[Panel<'_>]) -> Vec<Placed> {
    let as_offer = |&Holding {
                        thing, count, item, ..
                    }: &Holding| match (item, thing.currency) {
        (Some((_, item)), _) => Offer {
            amount: play
                .held_in(item.id, thing.copy)
                .map_or(0, |(_, held)| held),
            ..Offer::free(item)
        },
        (_, Some(currency)) => Offer::coins(count, currency),
        _ => Offer::pile(thing.object, count),
    };
    let panels = chart.iter().enumerate();
    let held = panels.flat_map(|(at, panel)| panel.holdings().map(move |holding| (at, holding)));
    held.filter(|(_, holding)| holding.item.is_some() || holding.count > 0)
        .map(|(at, holding)| (at, holding.thing, as_offer(holding)))
        .collect()
}

fn stored(play: Play<'_>, chart: &[Panel<'_>]) -> Vec<Placed> {
    let store = &play.hero().store;
    let place = |(at, offer): (usize, &Offer)| {
        let home = play.home_of(offer.item.id);
        let panel = chart.iter().position(|panel| panel.shows.contains(&home));
        let panel = panel.or_else(|| chart.iter().rposition(inventory::holds_things))?;
        Some((panel, Play::thing_at(store, at)?, *offer))
    };
    store.iter().enumerate().filter_map(place).collect()
}
