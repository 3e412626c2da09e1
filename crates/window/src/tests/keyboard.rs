//! Play by keyboard alone.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};

use super::Window;
use super::games::FERRY;
use super::playing::TYPED;
use crate::shared::Screen;

fn press_all(window: &mut Window, keys: &str) {
    for key in keys.split(' ') {
        window.press(Key::from_name(key).unwrap());
    }
}

#[test]
fn the_whole_book_plays_by_keyboard() {
    let mut window = Window::with_ferry();
    window.create(FERRY, TYPED);
    press_all(&mut window, "R 9 9");
    for discipline in [
        "Camouflage",
        "Hunting",
        "Tracking",
        "Mindshield",
        "Animal Kinship",
    ] {
        window.tab_to(discipline);
        window.press(Key::Enter);
    }
    press_all(&mut window, "R 0 1");
    assert_eq!(window.section(), "sect1");
    // Take the torch, face the eel, kill it at a blow, hunt, and pick a 2.
    press_all(&mut window, "T 1 R 0 2 R R 2 1 1");
    assert_eq!(window.section(), "sect5");
    window.tab_to("Buy Meal");
    press_all(&mut window, "Enter Enter C");
    window.tab_to("Torch");
    window.press(Key::Enter);
    window.tab_to("Drop Torch");
    press_all(&mut window, "Enter 1");
    let gear = window.hero().gear;
    assert_eq!((window.amount("meal"), gear.backpack.len()), (3, 0));

    window.tab_to_field("The dial");
    window.type_text("8");
    window.press(Key::Enter);
    assert!(window.play(|play| play.has_won()));
}

#[test]
fn one_key_rolls_a_hero() {
    let mut window = Window::with_ferry();
    window.create(FERRY, Default::default());
    press_all(&mut window, "H 1");
    assert_eq!(window.section(), "sect1");
    assert_eq!(window.play(|play| play.training().disciplines.len()), 5);
}

#[test]
fn a_shut_choice_is_shut_for_the_keyboard_too() {
    let mut window = Window::at("sect2");
    press_all(&mut window, "1 2 E");
    assert_eq!(
        (window.section().as_str(), window.rounds_fought()),
        ("sect2", 0)
    );
    for _ in 0..30 {
        window.press(Key::Tab);
        assert!(
            !window
                .harness
                .get_by_label_contains("If you win")
                .is_focused()
        );
    }
    press_all(&mut window, "Escape R E 1");
    assert_eq!(window.section(), "sect1");
}

#[test]
fn a_held_key_acts_once() {
    let mut window = Window::at("sect2");
    for repeat in [false, true, true] {
        let (key, modifiers) = (Key::R, Modifiers::NONE);
        window.harness.event(Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat,
            modifiers,
        });
        window.settle();
    }
    assert_eq!(window.rounds_fought(), 1);
}

#[test]
fn keys_do_not_reach_the_page_through_a_sheet_or_a_text_field() {
    let mut window = Window::at("sect6");
    window.press(Key::Questionmark);
    window.assert_shows("Elude the combat");
    press_all(&mut window, "1 Escape");
    window.assert_hides("Elude the combat");
    window.tab_to_field("The dial");
    window.press(Key::Num1);
    assert_eq!(window.section(), "sect6");
}

#[test]
fn results_are_announced() {
    let mut window = Window::at("sect1");
    let said = |window: &Window| {
        window
            .harness
            .get_by_role(Role::Status)
            .accesskit_node()
            .label()
            .unwrap()
    };
    window.press(Key::Num1);
    assert_eq!(said(&window), "Section 2");
    window.press(Key::R);
    assert!(said(&window).contains("Reed Eel"), "{}", said(&window));
}

#[test]
fn where_an_answer_is_wanted_digits_go_to_it() {
    let mut window = Window::at("sect6");
    for (key, digit) in [(Key::Num1, "1"), (Key::Num2, "2")] {
        window.harness.key_press(key);
        window.type_text(digit);
    }
    window.press(Key::Enter);
    assert_eq!(window.section(), "sect6");
    window.assert_shows("You chose 12.");
    window.type_text("8");
    window.press(Key::Enter);
    assert!(window.play(|play| play.has_won()));
}

#[test]
fn space_scrolls_a_page_and_with_shift_scrolls_back() {
    let mut window = Window::at("sect1");
    window.resize(800.0, 480.0);
    let top = |window: &Window| window.control("rather swim").unwrap().rect().top();
    let before = top(&window);
    window.press(Key::Space);
    assert!(top(&window) < before - 200.0);
    window
        .harness
        .key_press_modifiers(Modifiers::SHIFT, Key::Space);
    window.settle();
    assert_eq!(top(&window), before);
}

#[test]
fn a_key_sets_a_bookmark_that_a_death_offers() {
    let mut window = Window::at("sect1");
    press_all(&mut window, "K 3");
    window.click("Back to “Section 1”");
    assert_eq!(window.section(), "sect1");
}

#[test]
fn f11_asks_for_the_full_screen() {
    let mut window = Window::new();
    window.harness.key_down(Key::F11);
    window.harness.step();
    let asked = &window.harness.output().viewport_output[&egui::ViewportId::ROOT];
    assert!(
        asked
            .commands
            .contains(&egui::ViewportCommand::Fullscreen(true))
    );
}

#[test]
fn escape_leaves_the_library_and_enter_begins_a_book() {
    let mut window = Window::at("sect4");
    window.visit(Screen::Library);
    window.press(Key::Escape);
    assert_eq!(window.screen(), Screen::Reading);
    window.visit(Screen::Library);
    window.tab_to("By Return of Tide");
    window.press(Key::Enter);
    window.assert_shows("Begin with a new hero");
    window.press(Key::Enter);
    assert!(window.play(|play| play.is_creating()));
}
