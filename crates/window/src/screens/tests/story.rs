//! The story that opens a book, the recap, and what choices remember.

use lorestone_storage::saves;

use super::*;

#[test]
fn a_new_book_opens_with_its_story_and_only_once() {
    let mut window = Window::with_ferry();
    window.open_book(FERRY, Options::default());
    window.assert_shows("You went to market this morning");
    window.assert_hides("Roll me a hero");
    window.press(Key::Num1);
    window.click("Roll your scores");
    window.press(Key::U);
    window.assert_shows("Roll me a hero");
    window.click("Roll your scores");
    window.reopen().assert_hides("You went to market");
}

#[test]
fn a_veteran_reads_the_next_story_first() {
    let mut window = Window::new();
    let volume = window.volume(PART_ONE);
    let last = volume.adventure.last_section;
    window.start(volume, last.as_str(), hero(), Options::default());
    window.click("Go on to");
    window.click("Ready your hero");
    window.assert_shows("Begin");
}

/// Opens the window again, as if the last move had been made `hours` ago.
fn after(hours: i64, mut window: Window) -> Window {
    let hero = window.game(|game| {
        game.flush();
        game.hero_id().unwrap()
    });
    let head = window.home().join("saves").join(hero).join("head.ron");
    let text = std::fs::read_to_string(&head).unwrap();
    let (before, rest) = text.split_once("saved:").unwrap();
    let rest = rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let aged = format!("{before}saved:{}{rest}", saves::now() - hours * 3600);
    std::fs::write(head, saves::resealed(&aged)).unwrap();
    window.reopen()
}

#[test]
fn a_day_away_brings_the_mission_the_last_real_choices_and_the_latest_note() {
    let mut window = Window::at("sect1");
    window.turn_to([3, 4, 5]);
    window.game(|game| ["Bring bread.", "Spiders have eight."].map(|note| game.add_note(note)));
    let window = after(23, window);
    window.assert_hides("Where you left off");
    let mut window = after(25, window);
    for words in [
        "and stayed too long",
        "If you have Sixth Sense",
        "If it is 4 or lower",
        "Spiders have eight.",
    ] {
        window.assert_shows(words);
    }
    window.assert_hides("Bring bread.");
    window.assert_hides("When you reach the bank");
    window.press(Key::Enter);
    window.assert_hides("Where you left off");
    assert_eq!(window.section(), "sect5");
}

#[test]
fn the_journal_gives_the_choice_at_each_fork_in_the_books_words() {
    let mut window = Window::at("sect1");
    window.turn_to([3, 4, 5]);
    window.visit(Screen::Journal);
    window.assert_shows("If you have Sixth Sense, turn to 3.");
    window.assert_hides("If you would rather swim");
    window.assert_hides("When you reach the bank");
}

#[test]
fn choices_remember_a_try_and_a_death_unless_told_not_to() {
    let mut window = Window::at("sect1");
    window.assert_hides("this way");
    for choice in ["turn to 7", "turn to 2"] {
        window.click(choice);
        window.press(Key::U);
    }
    window.assert_shows("turn to 7. (This way led you straight to your death)");
    window.assert_shows("turn to 2. (You have gone this way before)");
    assert_eq!(window.words().matches("this way before").count(), 1);
    window.visit(Screen::Settings);
    window.click("Play");
    window.click("Choices remember");
    window.visit(Screen::Reading);
    window.assert_hides("this way");
    window.assert_hides("This way");
}
