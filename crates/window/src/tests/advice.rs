//! Advice, on a book whose chances can be told by eye.

use std::sync::{Arc, Mutex};

use egui::{Key, ViewportId};
use lorestone_analysis::advice::Adviser;
use lorestone_book::{BookId, Id, Lang};
use lorestone_engine::Options;
use lorestone_storage::Theme;

use super::Window;
use super::games::hero;
use super::playing::TYPED;
use crate::shared::Screen;

const FORD: BookId = BookId::Other(Id::of("ford"));
const WORKING: &str = "Working out your chances";

fn with_advice() -> Window {
    let mut window = Window::with_fixture("ford");
    window.with(|shared| shared.settings.advice = true);
    window
}

fn at_the_ford() -> Window {
    let mut window = with_advice();
    window.start(window.volume(FORD), "sect1", hero(), TYPED);
    window.wait_for("Chance to win the book: 80%");
    window
}

fn drowned_after(choice: &str) -> Window {
    let mut window = at_the_ford();
    for control in [choice, "Pick a number", "0", "or lower"] {
        window.click(control);
    }
    window
}

fn adviser(window: &Window) -> Arc<Mutex<Adviser>> {
    window.app(|app| app.shared.advice.as_ref().unwrap().adviser())
}

#[test]
fn it_is_off_until_switched_on_and_then_marked_as_a_spoiler() {
    let mut window = Window::with_fixture("ford");
    window.start(window.volume(FORD), "sect1", hero(), TYPED);
    window.assert_hides("Chance to win");
    window.visit(Screen::Settings);
    window.click("Play");
    window.click("Advice (spoilers)");
    window.visit(Screen::Reading);
    window.wait_for("Spoiler\nChance to win the book: 80%");
    window.assert_shows("turn to 2. (Chance to win: 80%)");
    window.assert_shows("turn to 3. (Chance to win: 30%)");
    assert_eq!(window.words().matches("(Chance to win").count(), 2);
    window.press(Key::L);
    window.assert_shows("(Probabilidad de ganar: 30\u{a0}%)");
}

#[test]
fn a_hint_comes_on_request_and_goes_with_the_move() {
    let mut window = at_the_ford();
    window.assert_hides("Best now");
    window.press(Key::H);
    // Once on the page, and once for a screen reader.
    assert_eq!(window.words().matches("Best now: Turn to 2").count(), 2);
    window.click("try the weir");
    window.wait_for("Chance to win the book: 30%");
    window.assert_hides("Best now");
    window.click("Hint");
    window.assert_shows("Best now: Pick a number");
    window.click("Pick a number");
    window.click("0");
    window.wait_for("Chance to win the book: 0%");
    window.press(Key::H);
    window.assert_shows("No way to win is left from here.");
}

#[test]
fn a_new_page_shows_progress_and_never_the_figures_of_another() {
    let mut window = at_the_ford();
    let adviser = adviser(&window);
    let held = adviser.lock().unwrap();
    window.click("try the weir");
    window.assert_hides("80%");
    window.wait(1.0);
    window.assert_shows(WORKING);
    // The answer for the weir arrives when the hero has left it.
    window.click("Pick a number");
    window.click("9");
    drop(held);
    window.wait_until("100%", |window| {
        window.assert_hides("30%");
        window.words().contains("Chance to win the book: 100%")
    });
}

#[test]
fn a_search_is_stopped_until_it_is_asked_for_again_and_then_the_window_is_idle() {
    let mut window = at_the_ford();
    let adviser = adviser(&window);
    let held = adviser.lock().unwrap();
    window.click("try the weir");
    window.wait(1.0);
    window.click("Stop");
    drop(held);
    window.press(Key::U);
    window.assert_shows("Advice is paused.");
    window.assert_hides("Chance to win");
    window.click("Work it out");
    window.wait_for("Chance to win the book: 80%");
    window.wait(30.0);
    let delay = window.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay;
    assert_eq!(delay, std::time::Duration::MAX);
}

#[test]
fn a_die_in_the_air_is_not_given_away() {
    let mut window = with_advice();
    window.start(window.volume(FORD), "sect3", hero(), Options::default());
    window.wait_for("Chance to win the book: 30%");
    window.control("Pick a number").unwrap().click_accesskit();
    window.harness.step();
    assert!(window.play(|play| play.record().roll(0).is_some()));
    window.harness.step();
    window.assert_shows("Chance to win the book: 30%");
    window.settle();
    window.assert_hides("30%");
}

#[test]
fn after_a_death_the_costliest_decision_is_named_and_can_be_made_again() {
    let mut window = drowned_after("try the weir").reopen();
    window.assert_hides("Your move");
    window.press(Key::H);
    window.wait_for("In section 1 your chance of winning fell from 80% to 30%.");
    window.assert_shows("Your move: Turn to 3\nThe best: Turn to 2");
    window.click("Back to that decision, at 1");
    assert_eq!(window.section(), "sect1");
    window.wait_for("Chance to win the book: 80%");
}

#[test]
fn a_search_is_kept_until_the_hero_goes_back_to_before_it_began() {
    let mut window = at_the_ford();
    window.click("try the weir");
    let mut window = window.reopen();
    window.wait_for("Chance to win the book: 30%");
    let first = adviser(&window);
    window.click("Pick a number");
    window.click("9");
    window.press(Key::U);
    assert!(Arc::ptr_eq(&first, &adviser(&window)));
    window.press(Key::U);
    window.wait_for("Chance to win the book: 80%");
    assert!(!Arc::ptr_eq(&first, &adviser(&window)));
}

#[test]
fn a_death_by_the_dice_is_laid_to_no_decision() {
    let mut window = drowned_after("stepping stones");
    window.click("Work it out");
    window.wait_for("None of your decisions lowered your chance");
    window.assert_hides("Back to that decision");
}

#[test]
fn in_creation_each_power_shows_what_it_adds_to_the_hero_as_he_now_is() {
    let mut window = with_advice();
    window.create(FORD, Options::default());
    window.click("Roll your scores");
    window.assert_hides("with it");
    window.click("Work it out");
    window.wait_for("Sixth Sense (Chance to win: 100% with it, 80% with another pick)");
    let adviser = adviser(&window);
    let held = adviser.lock().unwrap();
    window.click("Tracking");
    window.assert_hides("with it");
    window.assert_shows(WORKING);
    drop(held);
    window.wait_for("Sixth Sense (Chance to win: 100% with it, 80% with another pick)");
    window.click("Hide");
    window.click("Healing");
    window.assert_hides("with it");
    window.assert_hides(WORKING);
}

#[test]
fn an_iron_hero_gets_none_of_it() {
    let (mut window, iron) = (
        with_advice(),
        Options {
            iron: true,
            ..TYPED
        },
    );
    window.create(FORD, iron);
    window.click("Roll me a hero");
    window.assert_hides("Spoiler");
    for section in ["sect1", "sect4"] {
        window.start(window.volume(FORD), section, hero(), iron);
        window.press(Key::H);
        window.assert_hides("Spoiler");
        window.assert_hides("Chance to win");
    }
}

#[test]
fn a_hint_looks_right_in_the_smallest_window_in_spanish() {
    let mut window = at_the_ford();
    window.with(|shared| (shared.settings.theme, shared.settings.lang) = (Theme::Dark, Lang::Es));
    window.resize(800.0, 600.0);
    window.press(Key::H);
    window.wait(30.0);
    window.assert_looks_like("advice");
}
