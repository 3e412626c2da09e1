//! The fixture book, played through its controls.

use egui::Key;
use egui_kittest::kittest::{NodeT, Queryable};
use lorestone_book::{BookId, Id};
use lorestone_engine::{DiceKind, Options};

use super::Window;
use super::games::{FERRY, hero};
use crate::shared::{Request, Screen};

pub const TYPED: Options = Options {
    dice: DiceKind::Typed,
    loyalty: true,
    extended_table: false,
    iron: false,
};

#[test]
fn a_hero_is_made_and_plays_to_victory() {
    let mut window = Window::with_ferry();
    window.create(FERRY, TYPED);
    assert!(window.control("Begin").is_none());
    for control in ["Roll your scores", "5", "3"] {
        window.click(control);
    }
    let card = window
        .control("Sixth Sense")
        .unwrap()
        .accesskit_node()
        .description();
    let effect_first = "Opens choices that warn of danger.\nYou know when a plank is rotten.";
    assert_eq!(card.as_deref(), Some(effect_first));
    for control in [
        "Camouflage",
        "Tracking",
        "Mindshield",
        "Animal Kinship",
        "Mindblast",
    ] {
        window.click(control);
    }
    for control in ["Pick a number", "4", "Begin"] {
        window.click(control);
    }
    let made = window.hero();
    assert_eq!((made.combat_skill, made.endurance), (15, 23));
    assert_eq!(window.amount("crown"), 9);

    window.click("Take Torch");
    window.click("who is in the reeds");
    // 15 and 2 for Mindblast against 9: a 9 costs the enemy 18, and the hero nothing.
    window.assert_shows("Combat Ratio +8");
    for control in ["Fight a round", "9", "Fight a round", "9"] {
        window.click(control);
    }
    window.assert_shows("You won in 2 rounds");
    for control in [
        "If you win",
        "Eat a Meal",
        "Pick a number",
        "6",
        "5 or higher",
    ] {
        window.click(control);
    }
    window.assert_shows("The stall closes at moonrise.");
    for control in ["Buy Rope", "Sell Axe", "When you have done"] {
        window.click(control);
    }
    let gear = window.hero().gear;
    assert_eq!(
        (
            window.amount("crown"),
            gear.backpack.len(),
            gear.weapons.len()
        ),
        (16, 2, 0)
    );

    window.tab_to_field("The dial");
    window.type_text("8");
    window.click("Turn it");
    window.assert_shows("You have won this book");
}

#[test]
fn a_shut_choice_says_why_and_takes_no_click() {
    let mut window = Window::at("sect1");
    let choice = window
        .harness
        .get_by_label("If you have Sixth Sense, turn to 3. (Needs Sixth Sense)");
    choice.scroll_to_me();
    window.settle();
    window.harness.get_by_label_contains("turn to 3").click();
    window.settle();
    assert_eq!(window.section(), "sect1");
}

#[test]
fn closing_and_reopening_resumes_in_mid_fight() {
    let mut window = Window::at("sect2");
    window.click("Fight a round");
    let before = window.play(|play| play.state.clone());
    let mut window = window.reopen();
    assert_eq!(window.screen(), Screen::Reading);
    assert_eq!(window.play(|play| play.state.clone()), before);
    window.assert_shows("Round 1, Roll");
    window.click("Fight a round");
    assert_eq!(window.rounds_fought(), 2);
}

#[test]
fn the_fight_button_stays_under_the_pointer() {
    let mut window = Window::at("sect2");
    let place = |window: &Window| window.control("Fight a round").unwrap().rect();
    let before = place(&window);
    window.control("Fight a round").unwrap().click();
    window.settle();
    assert_eq!((window.rounds_fought(), place(&window)), (1, before));
}

#[test]
fn fighting_on_stops_at_the_players_limit() {
    let mut window = Window::with_ferry();
    let weak = lorestone_engine::Hero {
        combat_skill: 5,
        ..hero()
    };
    window.start(window.volume(FERRY), "sect2", weak, Options::default());
    window.tab_to_field("until it ends");
    window.type_text("15");
    window.click("Fight on");
    let (rounds, left) = window.play(|play| {
        (
            play.record().combats[0].rounds.clone(),
            play.hero().endurance,
        )
    });
    let last_loss = rounds.last().unwrap().hero_loss.points(0);
    assert!(
        left <= 15 && left + last_loss > 15,
        "{left} after {rounds:?}"
    );
    assert!(window.control("Fight on").is_none());
}

#[test]
fn the_ratio_opens_into_its_terms_and_the_odds_are_an_option() {
    let mut window = Window::with_ferry();
    let mut unarmed = hero();
    unarmed.gear.weapons.clear();
    window.start(window.volume(FERRY), "sect2", unarmed, Options::default());
    window.assert_hides("Bare hands −4");
    window.click("Combat Ratio +2");
    window.assert_shows("Bare hands −4");
    window.assert_hides("Chance to win");
    window.with(|shared| shared.settings.show_odds = true);
    window.assert_shows("Chance to win");
}

#[test]
fn switching_language_in_mid_fight_changes_only_the_words() {
    let mut window = Window::at("sect2");
    window.click("Fight a round");
    let before = window.play(|play| play.state.clone());
    window.click("Español");
    window.assert_shows("Luchar un asalto");
    window.assert_shows("It is an eel in a hat");
    window.assert_shows("no tiene edición en español");
    assert_eq!(window.play(|play| play.state.clone()), before);

    window.wait(30.0);
    window.click("English");
    window.click("Undo");
    window.click("Español");
    window.assert_hides("no tiene edición en español");
}

#[test]
fn death_offers_the_last_choice() {
    let mut window = Window::at("sect1");
    window.click("rather swim");
    window.assert_shows("Your adventure ends here");
    window.click("Back to your last choice, at 1");
    assert_eq!(
        (window.section(), window.hero().endurance),
        (Id::of("sect1"), 25)
    );
}

#[test]
fn an_iron_hero_can_only_start_anew() {
    let mut window = Window::with_ferry();
    window.start(
        window.volume(FERRY),
        "sect1",
        hero(),
        Options {
            iron: true,
            ..Options::default()
        },
    );
    window.click("rather swim");
    for way_back in ["last choice", "Begin this book again", "Undo"] {
        window.assert_hides(way_back);
    }
    window.press(Key::U);
    assert_eq!(window.section(), "sect7");
    window.click("Start anew");
    assert!(window.play(|play| play.is_creating()));
}

#[test]
fn victory_leads_into_the_next_book_with_one_more_discipline() {
    let mut window = Window::new();
    let first = window.volume(BookId::Other(Id::of("letter-for-the-sea")));
    let last = first.adventure.last_section;
    window.start(first, last.as_str(), hero(), Options::default());
    window.click("Go on to");
    window.click("Ready your hero");
    window.assert_shows("5 of 6 chosen");
    window.click("Foraging");
    window.click("Leave or collect things");
    assert_eq!(window.screen(), Screen::Store);
}

#[test]
fn what_a_section_took_is_noted_on_its_page_until_it_is_undone() {
    let mut window = Window::at("sect3");
    window.click("Go hungry");
    window.with(|shared| shared.announce("something else"));
    window.assert_shows("−3 ENDURANCE: no Meal");
    let mut window = window.reopen();
    window.assert_shows("−3 ENDURANCE: no Meal");
    window.with(|shared| shared.request(Request::Undo));
    window.assert_hides("−3 ENDURANCE: no Meal");
}
