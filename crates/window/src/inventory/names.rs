//! What a thing is called, carried or lying.

use lorestone_engine::chart::Holding;
use lorestone_engine::{Ban, Item, Offer, Play};
use lorestone_locale::{Words, signed, tr};

use crate::lone_wolf;

/// A line of the Action Chart.
pub struct Label {
    pub name: String,
    /// Its number or its condition, if there is anything to say.
    pub remark: String,
}

impl Label {
    pub fn of(play: Play<'_>, words: Words<'_>, holding: &Holding) -> Self {
        let (id, count) = (holding.thing.object, holding.count);
        let pile = play
            .system()
            .counter(id)
            .filter(|_| play.object(id).is_pile);
        let (name, remark) = match (holding.item, holding.thing.currency, pile) {
            (Some((_, item)), ..) => (
                words.object(id),
                condition(play, words, item, holding.is_in_hand),
            ),
            (_, Some(currency), _) => (words.coins(count, currency), String::new()),
            (.., Some(counter)) => (
                words.heading(&counter.name),
                holding
                    .most
                    .map_or_else(|| count.to_string(), |most| format!("{count} / {most}")),
            ),
            _ => (words.counted(id, count), String::new()),
        };
        Self { name, remark }
    }
}

impl std::fmt::Display for Label {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &*self.remark {
            "" => write!(formatter, "{}", self.name),
            remark => write!(formatter, "{} ({remark})", self.name),
        }
    }
}

fn condition(play: Play<'_>, words: Words<'_>, item: Item, is_in_hand: bool) -> String {
    let held = if play.object(item.id).is_missile {
        "chart-ready"
    } else {
        "chart-in-hand"
    };
    let remarks = [
        is_in_hand.then(|| tr!(words.lang, held)),
        (item.count > 1).then(|| format!("× {}", item.count)),
        (item.damage != 0).then(|| signed(item.damage)),
        item.marked
            .then(|| lone_wolf::mark(play.system(), words.lang)),
    ];
    Vec::from_iter(remarks.into_iter().flatten()).join(", ")
}

/// With its amount, its doses, its damage or what it holds.
pub fn offer_name(play: Play<'_>, words: Words<'_>, offer: &Offer) -> String {
    let (item, object) = (offer.item, play.object(offer.item.id));
    if let Some(currency) = offer.currency {
        return words.coins(offer.amount, currency);
    }
    let remark = match object.holds {
        _ if object.is_counted && offer.amount > 1 => return words.counted(item.id, offer.amount),
        _ if object.stacks => return words.counted(item.id, item.count),
        Some((counter, _)) if offer.amount > 0 => words.counted(counter, offer.amount),
        _ if item.count > 1 => tr!(words.lang, "goods-doses", count = item.count),
        _ if item.damage != 0 => tr!(words.lang, "goods-damaged", change = signed(item.damage)),
        _ => return words.object(item.id),
    };
    format!("{} ({remark})", words.object(item.id))
}

pub fn ban_name(words: Words<'_>, ban: Ban) -> String {
    let lang = words.lang;
    match ban {
        Ban::Hunting => tr!(lang, "chart-no-hunting"),
        Ban::Power { group, id } => {
            tr!(
                lang,
                "chart-no-power",
                name = words.discipline_in(group, id)
            )
        }
        Ban::Object(id) => tr!(lang, "chart-no-object", name = words.object(id)),
    }
}
