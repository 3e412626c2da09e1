use lorestone_engine::{Edit, MealSource};

use super::*;

#[test]
fn the_journal_gives_causes_and_marks_hand_edits() {
    let mut window = Window::at("sect3");
    window.game(|game| {
        game.apply(
            &Command::Meal {
                with: MealSource::None,
            },
            Luck::Seeded,
        )
        .unwrap()
    });
    window.turn_to([5, 6]);
    window.game(|game| {
        game.apply(
            &Command::Edit(Edit::CombatSkill { value: 17 }),
            Luck::Seeded,
        )
        .unwrap()
    });
    window.visit(Screen::Journal);
    window.assert_shows("−3 ENDURANCE: no Meal");
    window.assert_shows("Reread 5");
    window.click("Changed by hand");
    window.assert_shows("+2 COMBAT SKILL: changed by hand");
    window.assert_hides("Reread 5");
}

#[test]
fn a_rewind_from_the_journal_keeps_the_notes() {
    let mut window = Window::at("sect5");
    window.turn_to([6]);
    window.visit(Screen::Journal);
    window.click("Write a note");
    window.type_text("Try eight.");
    window.press(Key::Escape);
    window.assert_shows("Try eight.");
    window.click("Rewind to 5");
    window.click("Go back");
    assert_eq!(
        (window.screen(), window.section()),
        (Screen::Reading, Id::of("sect5"))
    );
    window.visit(Screen::Journal);
    window.click("Your notes");
    window.click("Edit the note: Section 6");
    window.click("Delete the note");
    assert_eq!(window.game(|game| game.notes().count()), 0);
}

#[test]
fn an_iron_hero_is_offered_no_way_back() {
    let mut window = Window::with_ferry();
    window.start(window.volume(FERRY), "sect5", hero(), iron());
    window.turn_to([6]);
    window.visit(Screen::Journal);
    window.assert_shows("Reread 5");
    window.assert_hides("Rewind");
    window.visit(Screen::RouteMap);
    window.click("Section 5");
    window.assert_shows("Reread");
    window.assert_hides("Rewind");
}

#[test]
fn a_journal_of_thousands_draws_one_leaf() {
    let mut window = Window::at("sect1");
    window.turn_to([5, 6].into_iter().cycle().take(2000));
    window.visit(Screen::Journal);
    assert_eq!(window.words().matches("Reread ").count(), 40);
    window.click("Earliest");
    window.assert_shows("Page 51 of 51");
    window.assert_shows("Reread 1");
}

/// A death in 7, taken back, and then on to 2.
fn after_two_tries() -> Window {
    let mut window = Window::at("sect1");
    window.turn_to([7]);
    window.with(|shared| shared.game.as_mut().unwrap().undo(&shared.library).unwrap());
    window.turn_to([2]);
    window.visit(Screen::RouteMap);
    window
}

#[test]
fn the_map_shows_every_try_and_nothing_beyond_an_untaken_choice() {
    let mut window = after_two_tries();
    let words = window.words();
    let stops: Vec<_> = words
        .lines()
        .filter(|line| line.starts_with("Section "))
        .collect();
    assert_eq!(
        stops,
        [
            "Section 1. Not yet taken from here: 3",
            "Section 2. You are here. Not yet taken from here: 1, 3",
            "Section 7. Seen on an earlier try. You died here once",
        ]
    );
    window.assert_shows("3 of 8 sections");
    window.assert_shows("1 of 2 endings");
    window.click("Endings");
    window.click("Reread: Section 7");
    window.assert_shows("Your errand ends here.");
}

#[test]
fn the_map_zooms_and_rewinds_by_keyboard() {
    let mut window = after_two_tries();
    let width = |window: &Window| window.control("Section 1").unwrap().rect().width();
    let before = width(&window);
    window.press(Key::Plus);
    assert!(width(&window) > before);
    for control in ["Section 1", "Rewind to here", "Go back"] {
        window.tab_to(control);
        window.press(Key::Enter);
    }
    assert_eq!(window.section(), "sect1");
}

#[test]
fn the_gallery_holds_only_what_was_seen() {
    let mut window = Window::new();
    window.start(window.volume(PART_ONE), "sect1", hero(), Options::default());
    window.visit(Screen::RouteMap);
    window.click("Gallery");
    assert_eq!(window.words().matches("Illustration: ").count(), 1);
}
