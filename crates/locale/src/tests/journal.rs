use lorestone_book::{Id, Lang};
use lorestone_engine::rules::Tone;
use lorestone_engine::{Event, Gamble, Special};
use lorestone_testing::{Table, hero};

use super::lone_wolf;
use crate::{Words, toast_tone};

fn lines(table: &Table, lang: Lang) -> Vec<String> {
    let volume = lone_wolf(1);
    let line = |event| Words::new(&volume, lang).event(event, Id::of("sect1"));
    table.events.iter().filter_map(line).collect()
}

fn toasts(table: &Table) -> Vec<Tone> {
    table.events.iter().filter_map(toast_tone).collect()
}

#[test]
fn hunger_is_told_with_its_cause_and_a_true_minus_sign() {
    let mut table = hero().at("<meal/>");
    table.send("meal with=none");
    assert_eq!(lines(&table, Lang::En), ["−3 ENDURANCE: no Meal"]);
    assert_eq!(lines(&table, Lang::Es), ["−3 de RESISTENCIA: sin Comida"]);
    assert_eq!(toasts(&table), [Tone::Warning]);
}

#[test]
fn what_the_story_does_is_toasted_unless_the_rule_is_quiet() {
    let table = hero().knowing("healing").crowns(48).at(
        "<endurance count='-2' toast='false'/><pick objectId='rope'/><pick class='money' count='5'/>",
    );
    assert_eq!(
        lines(&table, Lang::En),
        [
            "+1 ENDURANCE: Healing",
            "−2 ENDURANCE",
            "Gained Rope",
            "+2 Gold Crowns",
            "Your purse is full: 3 Gold Crowns lost"
        ]
    );
    assert_eq!(
        toasts(&table),
        [Tone::Success, Tone::Success, Tone::Warning]
    );
}

#[test]
fn a_purchase_is_in_the_journal_but_is_no_news() {
    let mut table = hero().crowns(5).at("<object objectId='torch' price='1'/>");
    table.send("take object=torch");
    assert_eq!(
        lines(&table, Lang::En),
        ["−1 Gold Crown: trade", "Bought Torch"]
    );
    assert_eq!(toasts(&table), []);
}

#[test]
fn a_round_and_a_meal_take_one_line_each() {
    let mut table = hero().carrying("sword meal").fighting(15, 20, "<meal/>");
    assert_eq!(
        lines(table.send("meal with=meal"), Lang::En),
        ["Ate a Meal"]
    );
    assert_eq!(
        lines(table.roll("fight", 1), Lang::En),
        ["Against Enemy, rolled 1: you lose 5 and the enemy loses 3"]
    );
}

#[test]
fn a_roll_shows_its_bonus_and_its_total() {
    let mut table = hero().at("<randomTableIncrement increment='-3'/><randomTable/>");
    assert_eq!(
        lines(table.roll("roll", 1), Lang::En),
        ["Rolled 1; with −3, that makes −2"]
    );
}

#[test]
fn a_turn_of_a_game_tells_what_was_drawn_and_who_won() {
    let volume = lone_wolf(2);
    let line = |game, digits: &[u8], winnings| {
        let turn = Gamble {
            stake: 3,
            guess: Some(7),
            digits: digits.to_vec(),
            winnings,
        };
        Words::new(&volume, Lang::En)
            .event(&Event::Gambled { game, turn }, Id::of("sect1"))
            .unwrap()
    };
    assert_eq!(
        line(Special::Cartwheel, &[8], 15),
        "Staked 3 on 7, and 8 came up: you win"
    );
    assert_eq!(
        line(Special::Portholes, &[0, 0, 4, 5, 9, 9], -3),
        "Your rivals throw a double 0 and 9, and you 18: you lose"
    );
    assert_eq!(
        line(Special::Wagers, &[5, 2], 0),
        "Staked 3, and drew 5 against 2 + 3: a tie"
    );
    assert!(line(Special::CoinToss, &[4], 0).contains("heads"));
}
