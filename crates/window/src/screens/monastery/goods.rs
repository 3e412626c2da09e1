//! What is carried and what is stored, as lines to show and move.

use lorestone_engine::rules::{Object, ObjectKind};
use lorestone_engine::{Command, Item, Offer, Play, Purse, Refusal, Thing, ids};
use lorestone_locale::{Words, signed, tr};

use crate::screens::search;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Carried,
    Stored,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Objects(ObjectKind),
    Money,
    Arrows,
}

pub struct Good {
    pub side: Side,
    pub group: Group,
    pub thing: Thing,
    pub name: String,
    pub description: Option<String>,
    /// Coins, arrows or fireseeds, of which any part can be moved.
    pub is_pile: bool,
    /// How many can be moved, or why none can.
    pub movable: Result<i32, Refusal>,
}

impl Good {
    pub fn answers(&self, search: &str) -> bool {
        let description = self.description.as_deref().unwrap_or_default();
        search.is_empty() || search::matches(search, &format!("{} {description}", self.name))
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

impl Group {
    pub const ALL: [Self; 5] = [
        Self::Objects(ObjectKind::Weapon),
        Self::Objects(ObjectKind::Backpack),
        Self::Objects(ObjectKind::Special),
        Self::Money,
        Self::Arrows,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Objects(ObjectKind::Weapon) => "goods-weapons",
            Self::Objects(ObjectKind::Backpack) => "goods-backpack",
            Self::Objects(ObjectKind::Special) => "goods-special",
            Self::Money => "goods-money",
            Self::Arrows => "goods-arrows",
        }
    }

    /// How much of this kind the hero carries, and may carry. `None` where there is no limit.
    pub fn load(self, play: Play<'_>) -> Option<(f64, i32)> {
        let gear = &play.hero().gear;
        let slots = |bulk: i32| f64::from(bulk) / f64::from(Object::SLOT);
        Some(match self {
            Self::Objects(ObjectKind::Weapon) => {
                (gear.weapons.len() as f64, Play::WEAPON_LIMIT as i32)
            }
            Self::Objects(ObjectKind::Backpack) => {
                (slots(play.backpack_load()), play.backpack_capacity())
            }
            Self::Objects(ObjectKind::Special) => (
                slots(play.special_load()),
                play.adventure.special_item_limit()?,
            ),
            Self::Money => (gear.purse.worth_in_crowns(), Purse::LIMIT_IN_CROWNS),
            Self::Arrows => (
                gear.arrows.into(),
                Some(play.arrow_capacity()).filter(|room| *room > 0)?,
            ),
        })
    }
}

/// Like things share a line.
pub fn list(play: Play<'_>, words: Words<'_>, side: Side) -> Vec<Good> {
    let place = match side {
        Side::Carried => carried(play),
        Side::Stored => play.hero().monastery.to_vec(),
    };
    let line = |(at, offer): (usize, &Offer)| {
        let first = place.iter().position(|other| other == offer);
        let thing = Play::thing_at(&place, at).filter(|_| first == Some(at))?;
        let id = offer.item.id;
        let name = match place.iter().filter(|other| *other == offer).count() {
            twins if id == ids::MEAL => words.counted(id, twins as i32),
            1 => name_of(words, offer),
            twins => format!("{} × {twins}", name_of(words, offer)),
        };
        let group = match id {
            ids::MONEY => Group::Money,
            ids::ARROW => Group::Arrows,
            _ => Group::Objects(play.object(id).kind),
        };
        Some(Good {
            side,
            group,
            thing,
            name,
            description: words.description(id).filter(|_| !offer.is_pile()),
            is_pile: offer.is_pile() || id == ids::FIRESEED,
            movable: match side {
                Side::Carried => play.droppable(thing),
                Side::Stored => play.takeable(offer, None),
            },
        })
    };
    place.iter().enumerate().filter_map(line).collect()
}

/// The Action Chart in the shape of a store.
fn carried(play: Play<'_>) -> Vec<Offer> {
    let gear = &play.hero().gear;
    let mut place: Vec<Offer> = Vec::new();
    for item in gear.items() {
        let copy = place
            .iter()
            .filter(|offer| offer.item.id == item.id)
            .count();
        let amount = play.arrows_in(item.id, copy);
        place.push(Offer {
            amount,
            ..Offer::free(*item)
        });
    }
    let meal = Offer::free(Item::new(ids::MEAL, 1));
    place.extend((0..gear.meals).map(|_| meal));
    place.extend(
        gear.purse
            .held()
            .map(|(currency, count)| Offer::coins(count, currency)),
    );
    place.extend((gear.arrows > 0).then(|| Offer::arrows(gear.arrows)));
    place
}

/// With its amount, its doses, its damage or the arrows in it.
pub fn name_of(words: Words<'_>, offer: &Offer) -> String {
    let (item, lang) = (offer.item, words.lang);
    let remark = match item.id {
        ids::MONEY => return words.coins(offer.amount, offer.currency),
        ids::ARROW => return words.counted(item.id, offer.amount),
        ids::FIRESEED => return words.counted(item.id, item.count),
        id if ids::quiver_capacity(id) > 0 && offer.amount > 0 => {
            words.counted(ids::ARROW, offer.amount)
        }
        _ if item.count > 1 => tr!(lang, "goods-doses", count = item.count),
        _ if item.damage != 0 => tr!(lang, "goods-damaged", change = signed(item.damage)),
        id => return words.object(id),
    };
    format!("{} ({remark})", words.object(item.id))
}
