//! A command in words, as near as can be to those of the control that sends it.

use lorestone_engine::{Command, Offer, Play, Thing};
use lorestone_locale::{Words, tr};

use crate::inventory::offer_name;
use crate::lone_wolf;
use crate::reading::need;

/// `play` is the game in which `command` is sent.
pub fn name(play: Play<'_>, words: Words<'_>, command: &Command) -> String {
    let lang = words.lang;
    let with_object = |key, object: String| tr!(lang, key, object = object);
    let enemy = |combat: usize| match play.record().combats.get(combat) {
        Some(combat) => words.enemy(combat.name),
        None => tr!(lang, "name-enemy"),
    };
    match *command {
        Command::Choose { to } => {
            let choice = play.page().choices.iter().find(|choice| choice.to == to);
            match choice.and_then(|choice| choice.phrase) {
                Some(phrase) => words.text(phrase),
                None => tr!(lang, "move-turn-to", section = words.section(to)),
            }
        }
        Command::Roll { .. } => tr!(lang, "roll-pick"),
        Command::Meal { with } => need::label(play, words, with).unwrap_or_default(),
        Command::Number { value, picker } => {
            let picker = picker.or(play.active_picker());
            let picker = picker.and_then(|index| *play.page().pickers.get(index)?);
            match picker.and_then(|picker| picker.prompt.text) {
                Some(text) => tr!(
                    lang,
                    "move-answer",
                    value = value,
                    question = words.text(text)
                ),
                None => tr!(lang, "move-number", value = value),
            }
        }
        Command::Discipline { discipline } | Command::Learn { discipline } => {
            let name = words.discipline(discipline);
            tr!(lang, "picker-choose-named", name = name)
        }
        Command::PickObject { object } => {
            tr!(lang, "picker-choose-named", name = words.object(object))
        }
        Command::OptionalRule { on, index } => {
            let mut rules = play.page().optional_rules.iter();
            let text = rules.find(|rule| rule.index == index);
            let text = text.and_then(|rule| rule.text);
            let rule = text.map_or_else(|| words.optional_rule(), |text| words.text(text));
            let key = if on { "move-rule-on" } else { "move-rule-off" };
            tr!(lang, key, rule = rule)
        }
        Command::Fight { combat, spend } => {
            let round = tr!(lang, "move-fight", enemy = enemy(combat));
            let spending = play.fightable(combat).ok();
            match spending.and_then(|combat| play.spending_in(combat)) {
                Some((score, amounts)) => {
                    let amount = words.quantity(score, spend.unwrap_or(*amounts.start()));
                    tr!(lang, "move-spending", command = round, amount = amount)
                }
                None => round,
            }
        }
        Command::Elude { combat } => tr!(lang, "move-elude", enemy = enemy(combat)),
        Command::Take(thing) => taking(play, words, thing),
        Command::Withdraw(thing) => {
            let stored = lying(play, words, &play.hero().store, thing);
            with_object("move-withdraw", stored)
        }
        Command::Drop(thing) => with_object("chart-drop-named", carried(play, words, thing)),
        Command::Deposit(thing) => with_object("room-store-named", carried(play, words, thing)),
        Command::Swap { drop, take, by } => tr!(
            lang,
            "room-and-take",
            parting = name(play, words, &by.with(drop)),
            taken = lying(play, words, &play.record().floor, take)
        ),
        Command::Sell { object } => {
            let mut sales = play.record().sales.iter();
            let price = sales.find(|sale| sale.object == object);
            let price = price.map(|sale| words.coins(sale.price.coins, sale.price.currency));
            tr!(
                lang,
                "offers-sell-named",
                object = words.object(object),
                price = price.unwrap_or_default()
            )
        }
        Command::Use(thing) => with_object("chart-use-named", words.object(thing.object)),
        Command::Wield { object } if play.object(object).is_missile => {
            with_object("chart-make-ready-named", words.object(object))
        }
        Command::Wield { object } => with_object("chart-wield-named", words.object(object)),
        Command::Unarmed => tr!(lang, "chart-put-away"),
        Command::Reorder {
            object, position, ..
        } => tr!(
            lang,
            "move-reorder",
            object = words.object(object),
            position = position
        ),
        // What is left is Lone Wolf's own, or a step of creation.
        _ => lone_wolf::move_name(play, words, command)
            .unwrap_or_else(|| tr!(lang, "move-make-hero")),
    }
}

fn offer_of(place: &[Offer], thing: Thing) -> Option<&Offer> {
    let is_it = |offer: &&Offer| {
        offer.item.id == thing.object
            && (thing.currency.is_none() || thing.currency == offer.currency)
    };
    place.iter().filter(is_it).nth(thing.copy)
}

fn taking(play: Play<'_>, words: Words<'_>, thing: Thing) -> String {
    let floor = &play.record().floor;
    let object = lying(play, words, floor, thing);
    match offer_of(floor, thing).and_then(|offer| offer.price) {
        Some(price) => tr!(
            words.lang,
            "offers-buy-named",
            object = object,
            price = words.coins(price.coins, price.currency)
        ),
        None => tr!(words.lang, "offers-take-named", object = object),
    }
}

fn lying(play: Play<'_>, words: Words<'_>, place: &[Offer], thing: Thing) -> String {
    match (offer_of(place, thing), thing.count) {
        (Some(offer), None) => offer_name(play, words, offer),
        (_, count) => so_many(words, thing, count.unwrap_or(1)),
    }
}

fn carried(play: Play<'_>, words: Words<'_>, thing: Thing) -> String {
    so_many(words, thing, play.droppable(thing).unwrap_or(1))
}

fn so_many(words: Words<'_>, thing: Thing, count: i32) -> String {
    match thing.currency {
        Some(currency) => words.coins(count, currency),
        None => words.counted(thing.object, count),
    }
}

#[cfg(test)]
mod tests {
    use lorestone_book::Lang;
    use lorestone_testing::{command, hero, lone_wolf};

    use super::*;

    #[test]
    fn each_kind_of_move_is_named_with_what_it_is_about() {
        let rules = "<meal/><object objectId='rope' price='2'/><object objectId='money' count='7'/>
            <sell objectId='axe' price='9'/><numberPicker min='1' max='9'/>";
        let hero = hero().carrying("axe sword meal").crowns(5);
        let (table, volume) = (hero.fighting(15, 20, rules), lone_wolf(1));
        for (sent, english) in [
            ("meal with=meal", "Eat a Meal (you have 1)"),
            ("fight", "Fight a round against Enemy"),
            ("elude", "Elude Enemy"),
            ("number value=4", "Choose the number 4"),
            ("take object=rope", "Buy Rope for 2 Gold Crowns"),
            ("take object=money", "Take 7 Gold Crowns"),
            ("take object=money count=3", "Take 3 Gold Crowns"),
            ("drop object=money", "Drop 5 Gold Crowns"),
            ("sell object=axe", "Sell Axe for 9 Gold Crowns"),
            ("wield object=sword", "Wield Sword"),
            ("unarmed", "Fight unarmed"),
            ("psychic attack=surge", "Fight with Psi-surge"),
            ("deliverance", "Restore 20 ENDURANCE"),
            (
                "reorder object=sword position=1",
                "Move Sword to place 1 in its list",
            ),
        ] {
            let named = |lang| name(table.play(), Words::new(&volume, lang), &command(sent));
            assert_eq!(named(Lang::En), english);
            assert_ne!(named(Lang::Es), english);
        }
    }
}
