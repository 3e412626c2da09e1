//! How a roll and a round are shown.

use egui::{Event, Key, Modifiers};
use lorestone_engine::{DiceKind, Hero, Options};

use super::Window;
use super::controls::{ON, enemy};
use super::games::{hero, one_page};
use super::playing::TYPED;

const ROLL: &str = r#"<p>Pick from the <a idref="random">table</a>.</p>"#;

/// In one frame, after which a die is still in the air.
fn tap(window: &mut Window, key: Key) {
    window.frame([true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    }));
}

fn rolled(window: &Window) -> Option<i32> {
    window.play(|play| play.record().roll(0).map(|roll| roll.value))
}

fn champion() -> Hero {
    Hero {
        combat_skill: 40,
        ..hero()
    }
}

#[test]
fn a_roll_is_saved_before_its_die_lands() {
    let mut window = Window::at("sect3");
    window.click("Eat a Meal");
    tap(&mut window, Key::R);
    window.assert_shows("The die is rolling");
    window.assert_hides("You picked");
    assert!(window.control("turn to").is_none());
    let value = rolled(&window).unwrap();
    let window = window.reopen();
    window.assert_shows(&format!("You picked {value}."));
    assert!(window.control("turn to").is_some());
}

#[test]
fn any_key_skips_the_tumble_and_does_nothing_else() {
    let mut window = Window::on_page(&format!("{ROLL}{ON}"), "<randomTable/>", hero());
    tap(&mut window, Key::R);
    tap(&mut window, Key::Num1);
    window.assert_shows("You picked");
    assert_eq!(window.section(), "sect1");
}

#[test]
fn a_rules_notice_waits_for_the_die() {
    let rules = r#"<randomTable><toast text="A lucky throw"/></randomTable>"#;
    let mut window = Window::on_page(ROLL, rules, hero());
    tap(&mut window, Key::R);
    window.frame([]);
    window.assert_hides("A lucky throw");
    (0..12).for_each(|_| window.frame([]));
    // Drawn, and in the live region.
    assert_eq!(window.words().matches("A lucky throw").count(), 2);
}

#[test]
fn without_motion_the_result_is_there_at_once() {
    let mut window = Window::on_page(ROLL, "<randomTable/>", hero());
    window.with(|shared| shared.settings.motion = false);
    tap(&mut window, Key::R);
    window.assert_shows("You picked");
}

#[test]
fn fighting_on_is_settled_at_once_and_shown_round_by_round() {
    let mut window = Window::on_page(&enemy("Goat"), "", hero());
    tap(&mut window, Key::F);
    let rounds = window.rounds_fought();
    assert!(rounds > 2);
    window.assert_hides("Round 1,");
    (0..12).for_each(|_| window.frame([]));
    window.assert_shows("Round 1,");
    window.assert_hides("Round 2,");
    tap(&mut window, Key::R);
    window.assert_shows(&format!("Round {rounds},"));
    assert_eq!(window.rounds_fought(), rounds);
}

#[test]
fn the_killing_round_stays_when_the_next_enemy_comes() {
    let mut window = Window::on_page(&(enemy("Goat") + &enemy("Gander")), "", champion());
    window.click("Fight on");
    let rounds = window.rounds_fought();
    window.assert_shows("You won in");
    window.assert_shows(&format!("Round {rounds}, Roll"));
    assert!(window.control("Fight a round").is_some());
}

#[test]
fn a_killing_round_that_turns_the_page_is_told_on_the_next() {
    let rules = r#"<afterCombats><goToSection section="sect2"/></afterCombats>"#;
    let mut window = Window::on_page(&enemy("Goat"), rules, champion());
    window.click("Fight on");
    window.assert_shows("2\nAgainst Goat, rolled");
}

#[test]
fn a_hero_who_dies_with_his_enemy_has_not_won() {
    let dying = Hero {
        endurance: 1,
        ..hero()
    };
    let gnat = enemy("Gnat").replace("90", "1");
    let mut window = Window::new();
    window.start(one_page(&gnat, ""), "sect1", dying, TYPED);
    window.click("Fight a round");
    window.click("1");
    window.assert_shows("Your enemy fell in round 1, and you fell too");
    window.assert_shows("ends here\nAgainst Gnat, rolled 1");
    window.assert_hides("You won");
}

#[test]
fn pointing_at_the_covered_table_gives_the_digit_under_the_pencil() {
    let cells = String::from_iter((0..10).map(|digit| format!("<td>{digit}</td>")));
    let book = format!(
        "<gamebook id='pencil'><section id='sect1'><data>{ROLL}</data></section>
        <section id='random'><data><table><tr>{cells}</tr></table></data></section></gamebook>"
    );
    let options = Options {
        dice: DiceKind::Printed,
        ..Options::default()
    };
    let mut window = Window::new();
    window.with(|shared| shared.settings.point_at_table = true);
    window.start(
        lorestone_testing::volume(&book, None, None),
        "sect1",
        hero(),
        options,
    );
    window.click("Pick a number");
    assert_eq!(rolled(&window), None);
    tap(&mut window, Key::R);
    window.frame([]);
    // On the page, and on the sheet over it.
    let picked = format!("You picked {}.", rolled(&window).unwrap());
    assert_eq!(window.words().matches(&picked).count(), 2);
    window.wait(2.0);
    assert!(window.control("Point at the table").is_none());
}
