//! Victory, achievements and the won cover.

use super::*;

#[test]
fn a_victory_shows_the_books_figures_and_seals_its_cover_for_good() {
    let mut window = Window::at("sect1");
    window.click("turn to 7");
    window.press(Key::U);
    window.turn_to([6, 8]);
    for words in [
        "3 sections read",
        "0 enemies defeated",
        "1 death",
        "Achievement: The Last Page",
    ] {
        window.assert_shows(words);
    }
    window.game(|game| game.restart().unwrap());
    let mut window = window.reopen();
    window.visit(Screen::Library);
    window.wait_for(". Won");
    assert_eq!(window.words().matches(". Won").count(), 1);
    window.visit(Screen::Heroes);
    window.click("Achievements");
    window.assert_shows("This hero has earned 1 of");
}

#[test]
fn a_victory_names_the_rank_that_the_next_discipline_brings() {
    let mut window = Window::new();
    let volume = window.volume(PART_ONE);
    let next = lorestone_locale::Words::new(&volume, Default::default())
        .rank(5)
        .unwrap();
    let last = volume.adventure.last_section;
    window.start(volume, last.as_str(), hero(), Options::default());
    window.assert_shows("Your new rank");
    window.assert_shows(&next);
    assert_eq!(window.play(|play| play.rank()), Some(4));
}

#[test]
fn a_secret_is_told_only_when_it_is_earned() {
    let mut window = Window::new();
    let volume = window.volume(PART_ONE);
    window.start(volume.clone(), "sect1", hero(), Options::default());
    let achievements = |window: &mut Window| {
        window.visit(Screen::Heroes);
        window.click("Achievements");
    };
    achievements(&mut window);
    window.assert_shows("Defeat an enemy.");
    window.assert_shows("Another 3 stay secret");
    window.assert_hides("Pearl");

    let take = lorestone_testing::command("take object=pearl");
    window.game(|game| {
        for &to in volume
            .adventure
            .outlines
            .keys()
            .filter(|id| id.section_number().is_some())
        {
            let there = game.play().apply(&Command::Force { to }, Luck::Seeded);
            let has_pearl = |step: lorestone_engine::Step| {
                lorestone_engine::Play::new(&volume.adventure, &step.state)
                    .permits(&take)
                    .is_ok()
            };
            if there.is_ok_and(has_pearl) {
                game.apply(&Command::Force { to }, Luck::Seeded).unwrap();
                return game.apply(&take, Luck::Seeded).unwrap();
            }
        }
        panic!("no section has a Pearl");
    });
    window.assert_shows("Find a Pearl.");
    window.assert_shows("Another 2 stay secret");
}

#[test]
fn printing_asks_before_it_replaces_a_file_and_names_a_place_it_cannot_write() {
    let mut window = Window::at("sect1");
    let path = window.home().join("chart.pdf");
    std::fs::write(&path, "mine").unwrap();
    window.press_with_ctrl(Key::P);
    window.enter_path(&path.join("inside.pdf"));
    window.wait_for("inside.pdf cannot be written");
    window.enter_path(&path);
    assert_eq!(std::fs::read(&path).unwrap(), b"mine");
    window.click("Replace");
    window.wait_for("Saved as");
    assert!(std::fs::read(&path).unwrap().starts_with(b"%PDF"));
}
