//! What a screen reader is given to say.

use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};

use super::Window;
use crate::screen_reader::{HEARS_LIVE_REGIONS, ScreenReader};

fn listening_at(section: &str) -> Window {
    let mut window = Window::at(section);
    window.harness.ctx.add_plugin(ScreenReader::default());
    window.settle();
    window
}

/// The text that has the focus while no control does.
fn speech(window: &Window) -> String {
    let focused = window.harness.get_by(|node| node.is_focused());
    assert_eq!(focused.accesskit_node().role(), Role::Label);
    focused.accesskit_node().value().unwrap()
}

#[track_caller]
fn assert_in_order(speech: &str, parts: &[&str]) {
    parts
        .iter()
        .fold(speech, |rest, part| match rest.split_once(part) {
            Some((_, after)) => after,
            None => panic!("{part:?} is not in its place in:\n{speech}"),
        });
}

#[test]
fn a_new_page_is_read_whole_with_the_keys_of_its_open_choices() {
    let mut window = listening_at("sect1");
    assert_in_order(
        &speech(&window),
        &[
            "The river is wide",
            "\n1: If you wish",
            "\nIf you have Sixth Sense",
            "\n3: If you would",
        ],
    );
    window.click("If you wish");
    assert_in_order(
        &speech(&window),
        &["an eel in a hat", "Reed Eel", "30 / 30", "R: Fight"],
    );
}

#[test]
fn a_round_tells_what_changed_and_escape_reads_the_page_again() {
    let mut window = listening_at("sect2");
    window.press(Key::R);
    let left = window.play(|play| play.record().combats[0].endurance);
    let figures = format!("{left} / 30");
    assert_in_order(&speech(&window), &["Against Reed Eel", &figures]);
    assert!(!speech(&window).contains("an eel in a hat"));
    window.press(Key::Escape);
    assert_in_order(&speech(&window), &["an eel in a hat", &figures]);
}

#[test]
fn a_control_keeps_the_focus_and_its_news_is_told_until_the_focus_moves() {
    let mut window = listening_at("sect2");
    // The page's speech holds the button's name too, so the focus must leave that first.
    window.press(Key::Tab);
    window.tab_to("Fight a round");
    window.press(Key::Enter);
    assert!(window.control("Fight a round").unwrap().is_focused());
    let news = |window: &Window| {
        if HEARS_LIVE_REGIONS {
            let status = window.harness.get_by_role(Role::Status);
            status.accesskit_node().label()
        } else {
            let control = window.control("Fight a round").unwrap();
            control.accesskit_node().description()
        }
    };
    assert_in_order(&news(&window).unwrap(), &["Against Reed Eel", " / 30"]);
    window.press(Key::Tab);
    assert_eq!(news(&window), None);
}

#[test]
fn each_speech_moves_the_focus_since_orca_ignores_a_text_that_changes() {
    let mut window = listening_at("sect2");
    let focus = |window: &Window| {
        let focused = window.harness.get_by(|node| node.is_focused());
        focused.accesskit_node().id()
    };
    let before = focus(&window);
    window.press(Key::R);
    assert_ne!(focus(&window), before);
}

#[test]
fn what_changes_with_the_language_is_read() {
    let mut window = listening_at("sect2");
    window.press(Key::L);
    assert_in_order(&speech(&window), &["R: Luchar un asalto"]);
}

#[test]
fn a_sheet_is_read_when_it_opens() {
    let mut window = listening_at("sect1");
    window.press(Key::F1);
    assert_in_order(&speech(&window), &["Keys", "Elude the combat"]);
    assert!(!speech(&window).contains("The river is wide"));
}

#[test]
fn entering_the_action_chart_tells_the_scores() {
    let mut window = listening_at("sect1");
    window.press(Key::C);
    let focused = window.harness.get_by(|node| node.is_focused());
    let description = focused.accesskit_node().description().unwrap();
    assert_in_order(&description, &["Combat Skill 15", "Endurance 25"]);
}
