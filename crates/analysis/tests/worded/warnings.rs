use std::sync::Arc;

use lorestone_analysis::{Warning, next_book_warnings, warnings};
use lorestone_book::{Id, Lang};
use lorestone_engine::{Item, Offer};
use lorestone_locale::Words;
use lorestone_testing::{Table, command, hero, lone_wolf};

fn before(table: &Table, words: &str) -> Vec<String> {
    let volume = lone_wolf(1);
    let found = warnings(table.play(), &command(words));
    found
        .iter()
        .map(|warning| Words::new(&volume, Lang::En).warning(warning))
        .collect()
}

#[test]
fn a_gift_that_did_not_fit_is_pointed_out_until_it_is_taken() {
    let mut table = hero()
        .carrying("axe dagger")
        .at("<pick objectId='sword'/><object objectId='mace'/>");
    let expected = ["You are leaving a Sword behind. If you go on, it is lost for good."];
    assert_eq!(before(&table, "choose to=sect2"), expected);
    assert_eq!(
        before(table.send("drop object=axe"), "choose to=sect2"),
        expected
    );
    assert_eq!(
        before(table.send("take object=sword"), "choose to=sect2"),
        [""; 0]
    );
}

#[test]
fn several_gifts_are_counted() {
    let table = hero()
        .carrying("tent tent key key")
        .at("<pick objectId='meal'/><pick objectId='rope'/><pick objectId='meal'/>");
    assert_eq!(
        before(&table, "choose to=sect2"),
        ["You are leaving 2 Meals and a Rope behind. If you go on, they are lost for good."]
    );
}

#[test]
fn a_spare_is_no_loss() {
    let table = hero()
        .carrying("shield")
        .at("<pick objectId='shield'/><pick objectId='backpack'/>");
    assert_eq!(before(&table, "choose to=sect2"), [""; 0]);
}

#[test]
fn a_sale_warns_of_the_coins_that_would_not_fit() {
    let sale = |crowns| {
        before(
            &hero()
                .crowns(crowns)
                .carrying("rope")
                .at("<sell objectId='rope' price='5'/>"),
            "sell object=rope",
        )
    };
    assert_eq!(
        sale(48),
        ["Your purse cannot hold it all: you will lose 3 Gold Crowns."]
    );
    assert_eq!(sale(45), [""; 0]);
}

#[test]
fn a_roll_warns_of_the_worst_case_and_not_of_what_the_dice_hold() {
    let pick =
        |more| format!("<randomTable><pick class='money' count='[RANDOM]' {more}/></randomTable>");
    assert_eq!(
        before(&hero().crowns(45).at(&pick("")), "roll"),
        ["Your purse may not hold it all: you could lose up to 4 Gold Crowns."]
    );
    assert_eq!(
        before(
            &hero().crowns(45).at(&pick("excessToKaiMonastry='true'")),
            "roll"
        ),
        [""; 0]
    );
}

#[test]
fn a_choice_warns_of_its_own_coins_but_not_of_the_next_sections() {
    let coins = "<pick class='money' count='9'/>";
    let table = hero().crowns(49).then("sect3", coins).at(&format!(
        "<choiceSelected section='sect2'>{coins}</choiceSelected>"
    ));
    assert_eq!(
        before(&table, "choose to=sect2"),
        ["Your purse cannot hold it all: you will lose 8 Gold Crowns."]
    );
    assert_eq!(before(&table, "choose to=sect3"), [""; 0]);
}

#[test]
fn the_winning_answer_to_a_bet_is_not_marked_by_a_warning() {
    let rules = "<numberPicker min='5' money='true'/><choiceSelected section='sect2'><pick class='money' count='[NUMBERPICKER]'/></choiceSelected>";
    assert_eq!(
        before(&hero().crowns(49).at(rules), "choose to=sect2"),
        [""; 0]
    );
}

#[test]
fn a_purchase_warns_of_the_meals_that_would_not_fit() {
    let table = hero()
        .crowns(5)
        .carrying("tent tent rope")
        .at("<object objectId='meal' count='3' price='2'/>");
    assert_eq!(
        before(&table, "take object=meal"),
        ["You have no room for it all: you will lose 2 Meals."]
    );
}

#[test]
fn the_cull_lists_what_is_carried_and_what_is_stored() {
    let mut setup = hero().in_book(12).carrying("ring crystalstar rope");
    setup.hero.store = Arc::new(vec![Offer::free(Item::new(Id::of("shield"), 1))]);
    let mut table = setup.at("");
    table.send("force to=sect400");
    let next = |page| {
        hero()
            .in_book(13)
            .then(page, "<removeSpecialGrandMaster/>")
            .then("discplnz", "<setDisciplines/>")
            .adventure("")
    };
    for page in ["gamerulz", "equipmnt"] {
        let culled = Warning::Cull(vec![Id::of("ring"), Id::of("shield")]);
        assert_eq!(next_book_warnings(table.play(), &next(page)), [culled]);
    }
    assert_eq!(
        next_book_warnings(table.play(), &hero().in_book(13).adventure("")),
        []
    );
}
