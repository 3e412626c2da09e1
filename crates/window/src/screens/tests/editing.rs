use lorestone_testing::samples;

use super::*;
use crate::tests::games::one_page;

fn editing(mut window: Window, tab: &str) -> Window {
    window.visit(Screen::EditChart);
    window.click(tab);
    window
}

#[test]
fn a_figure_changes_only_once_it_is_confirmed() {
    let mut window = editing(Window::at("sect1"), "Scores and supplies");
    window.fill("Present Endurance", "0");
    assert_eq!(window.hero().endurance, 25);
    window.fill("Present Endurance", "12");
    window.press(Key::Enter);
    window.click("More: Meals");
    window.click("Change 1 to 2: Meals");
    assert_eq!((window.hero().endurance, window.amount("meal")), (12, 2));
}

#[test]
fn objects_are_found_added_and_struck_off() {
    let mut window = Window::new();
    window.start(
        one_page("<p>Here.</p>", ""),
        "sect1",
        hero(),
        Options::default(),
    );
    let mut window = editing(window, "Objects");
    window.fill("Search for an object", "sword");
    window.click("Add: Broadsword");
    window.assert_shows("You can carry only 2 Weapons.");
    window.click("Strike off: Axe");
    assert_eq!(window.hero().gear.weapons, [item("broadsword")]);
}

#[test]
fn on_paper_any_name_can_be_written_down() {
    let mut window = Window::new();
    let volume = lorestone_testing::volume(&samples::book("", "en", "Loose Leaves"), None, None);
    window.start(volume, "sect1", hero(), Options::default());
    let mut window = editing(window, "Objects");
    window.fill("Search, or write any name", "Eel’s Tooth");
    window.click("Add: Eel’s Tooth");
    window.assert_shows("Strike off: Eel’s Tooth");
}

#[test]
fn a_shut_choice_is_forced_and_any_section_turned_to() {
    let mut window = editing(Window::at("sect1"), "Turn to a section");
    window.assert_shows("Sixth Sense");
    window.click("Turn to 3 anyway");
    assert_eq!(
        (window.screen(), window.section()),
        (Screen::Reading, Id::of("sect3"))
    );
    let mut window = editing(window, "Turn to a section");
    window.fill("Section number", "6");
    window.click("Turn to 6");
    assert_eq!(window.section(), "sect6");
}
