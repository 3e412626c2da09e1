//! The controls that other game systems need, tried on the fixture that has them all.

use egui::Key;
use lorestone_book::{BookId, Id, Lang};
use lorestone_engine::{Command, Edit, Options};
use lorestone_storage::Theme;

use super::Window;
use crate::shared::{Request, Screen};

const SALT_ROAD: BookId = BookId::Other(Id::of("saltroad"));

fn creating() -> Window {
    let mut window = Window::with_fixture("saltroad");
    window.create(SALT_ROAD, Options::default());
    window
}

/// With 5 Will and 9 Luck on setting out, 9 Slugs, 2 Shells and 2 Drinks.
fn at(section: &str) -> Window {
    let mut window = creating();
    window.press(Key::H);
    set(&mut window, "will", 5);
    set(&mut window, "luck", 9);
    window.press(Key::Num1);
    if section != "sect1" {
        send(
            &mut window,
            Command::Force {
                to: Id::new(section),
            },
        );
    }
    window
}

fn send(window: &mut Window, command: Command) {
    window.with(|shared| shared.request(Request::Command(command)));
}

fn set(window: &mut Window, score: &str, value: i32) {
    let score = Id::new(score);
    send(window, Command::Edit(Edit::Score { score, value }));
}

#[test]
fn a_hero_is_made_by_the_systems_own_steps() {
    let mut window = creating();
    window.assert_shows("Tales of the Salt Road · Book 1");
    window.assert_shows(&"Will 4 to 13".replace(' ', "\u{a0}"));
    for control in [
        "Roll your scores",
        "Dowsing",
        "Binding",
        "More: Aim",
        "More: Aim",
    ] {
        window.click(control);
    }
    assert!(window.control("More: Stealth").is_none());
    window.click("Less: Aim");
    window.assert_shows("1 point left");
    window.assert_shows("Aim\nA steady hand.");
    window.tab_to("More: Stealth");
    window.press(Key::Enter);
    window.click("Begin");
    assert_eq!([window.amount("aim"), window.amount("stealth")], [4, 4]);
    window.click("Charms 2");
    window.assert_shows("Charms\nDowsing\nRites\nBinding");
}

#[test]
fn creation_names_only_the_rolls_and_powers_that_are_still_open() {
    let mut window = creating();
    window.assert_shows("Luck\u{a0}3");
    set(&mut window, "luck", 9);
    window.assert_shows("Will\u{a0}4");
    window.assert_hides("Luck\u{a0}3");
    window.click("Roll your scores");
    window.assert_shows("Choose your Charms and Rites");
    window.click("Dowsing");
    window.assert_shows("Choose your Rites");
}

#[test]
fn the_chart_is_the_systems_own() {
    let window = at("sect1");
    for line in [
        "Waybook",
        "Luck 8 / 12",
        "Guns 2 / 2",
        "Slugs 9",
        "Drinks 2 / 4",
        "Herb Satchel 0 / 2",
    ] {
        window.assert_shows(line);
    }
    for absent in ["Belt Pouch", "Ember Seed", "Combat Skill", "Caravanserai"] {
        window.assert_hides(absent);
    }
}

#[test]
fn the_list_of_heroes_names_scores_as_their_system_does() {
    let mut window = at("sect1");
    let skill = window.amount("combatSkill");
    window.with(|shared| shared.game.as_ref().unwrap().flush());
    window.visit(Screen::Heroes);
    window.wait_for(&format!("Section 1  ·  Brawn {skill}"));
    window.assert_hides("Combat Skill");
}

#[test]
fn the_journal_names_scores_as_their_system_does() {
    let mut window = at("sect1");
    let skill = window.amount("combatSkill");
    window.press(Key::J);
    window.assert_shows(&format!("BRAWN {skill}"));
    window.assert_hides("COMBAT SKILL");
}

#[test]
fn a_need_is_met_from_its_own_counter() {
    let mut window = at("sect1");
    window.assert_shows("You must drink");
    window.assert_shows("Go without (−2 ENDURANCE)");
    window.click("Use 1 Drink (you have 2)");
    window.assert_shows("Drinks 1 / 4");
}

#[test]
fn a_choice_shows_its_cost_and_why_it_cannot_be_paid() {
    let mut window = at("sect1");
    window.press(Key::R);
    window.assert_shows("turn to 4. (Costs 30 WILL) (Needs 30 WILL; you have 5)");
    window.click("(Costs 2 WILL)");
    assert_eq!(
        (window.section(), window.amount("will")),
        (Id::of("sect2"), 3)
    );
    window.press(Key::J);
    window.assert_shows("−2 WILL");
    window.assert_shows("−1 LUCK");
}

#[test]
fn what_stands_in_for_a_cost_is_shown_in_its_place() {
    let mut window = at("sect1");
    set(&mut window, "seed", 1);
    window.press(Key::R);
    window.click("turn to 4. (Costs 1 EMBER SEED)");
    assert_eq!([window.amount("will"), window.amount("seed")], [5, 0]);
}

#[test]
fn points_are_spent_on_each_round_until_too_few_are_left() {
    let mut window = at("sect2");
    window.click("More: Will a round");
    window.assert_shows("Enemy’s loss × 2. You have 5.");
    window.press(Key::F);
    assert_eq!((window.rounds_fought(), window.amount("will")), (2, 1));
    window.assert_shows(", Will −2");
    window.assert_shows("Enemy’s loss × 1. You have 1.");
    window.press(Key::R);
    window.assert_hides("Will a round");
}

#[test]
fn the_gun_and_the_number_of_shots_are_chosen_before_the_roll() {
    let mut window = at("sect3");
    window.click("Make Repeater ready");
    window.fill("Shots to fire", "3");
    window.assert_shows("Takes 9 Slugs, of your 9.");
    window.tab_to("Pick a number");
    window.press(Key::G);
    window.assert_shows("Takes 2 Shells, of your 2.");
    window.press(Key::U);
    window.assert_shows("Takes 6 Slugs, of your 9.");
    window.assert_shows("What you shoot with");
    window.press(Key::R);
    assert_eq!([window.amount("slug"), window.amount("shell")], [3, 2]);
    window.assert_hides("What you shoot with");
}

#[test]
fn a_further_container_and_a_counter_pass_through_the_store() {
    let mut window = at("sect4");
    window.click("Take Saltwort");
    window.click("Take 6 Drinks");
    window.assert_shows("Drinks 4 / 4");
    window.click("Caravanserai");
    window.click("Leave: Saltwort");
    window.fill("How many of 9 Slugs", "4");
    window.click("Leave: 9 Slugs");
    window.assert_shows("Take: 4 Slugs");
    window.click("Take: Saltwort");
    window.assert_shows("Herb Satchel 1 / 2");
}

#[test]
fn any_score_is_edited_by_hand_within_its_limits() {
    let mut window = at("sect4");
    window.visit(Screen::EditChart);
    for (name, typed) in [("Will", "-3"), ("Luck", "40"), ("Shells", "7")] {
        window.fill(name, typed);
        window.press(Key::Enter);
    }
    assert_eq!(
        ["will", "luck", "shell"].map(|id| window.amount(id)),
        [-3, 12, 7]
    );
}

#[test]
fn a_series_has_a_shelf_of_its_own_and_only_its_own_options() {
    let mut window = Window::with_fixture("saltroad");
    window.assert_shows("Tales of the Salt Road\n1. The Salt Road");
    window.click("1. The Salt Road");
    window.assert_shows("Iron hero");
    window.assert_hides("Loyalty");
}

#[test]
fn a_victory_says_what_the_next_book_keeps() {
    let mut window = Window::with_fixture("saltroad");
    let sequel = window.home().join("brinewell.xml");
    let text = "<gamebook id='brinewell'><meta><title>Brinewell</title></meta><section id='sect1'><data><p>Salt.</p></data></section></gamebook>";
    std::fs::write(&sequel, text).unwrap();
    window.with(|shared| shared.library.add(&[sequel], &Default::default()));
    window.create(SALT_ROAD, Options::default());
    window.with(|shared| {
        shared
            .game
            .as_mut()
            .unwrap()
            .turn_to(Id::of("sect5"))
            .unwrap()
    });
    window.assert_shows("In the next you keep your scores and your powers.");
}

#[test]
fn how_another_system_looks() {
    let mut window = at("sect1");
    window.press(Key::R);
    window.with(|shared| (shared.settings.theme, shared.settings.lang) = (Theme::Dark, Lang::Es));
    window.resize(800.0, 600.0);
    window.wait(30.0);
    window.assert_looks_like("system");
}

#[test]
fn what_a_section_spends_is_noted_on_its_page() {
    let rules = "<spend score='endurance' count='2'/>";
    let window = Window::on_page("<p>You cast it.</p>", rules, super::games::hero());
    window.assert_shows("−2 ENDURANCE");
}
