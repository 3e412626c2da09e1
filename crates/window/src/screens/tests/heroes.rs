use lorestone_storage::{SAVE_EXTENSION, Task};
use lorestone_testing::samples::{self, file, zip};

use super::*;
use crate::shared::Request;

fn listing(mut window: Window) -> Window {
    window.visit(Screen::Heroes);
    window.wait_for("Rename: ");
    window
}

#[test]
fn a_hero_is_renamed_and_copied_and_the_copy_opened() {
    let mut window = listing(Window::at("sect5"));
    window.assert_shows("Section 5  ·  Combat Skill 15  ·  Endurance 25 of 25");
    let original = window.game(|game| game.hero_id());
    window.click("Rename: ");
    window.type_text("Wren");
    window.press(Key::Enter);
    window.wait_for("Copy: Wren");
    window.click("Copy: Wren");
    window.wait_for("Open: Wren (copy)");
    window.click("Open: Wren (copy)");
    window.wait_until("the book", |window| window.screen() == Screen::Reading);
    assert_eq!(window.section(), "sect5");
    assert_ne!(window.game(|game| game.hero_id()), original);
}

#[test]
fn a_deleted_hero_can_be_brought_back_after_a_restart() {
    let mut window = listing(Window::at("sect5"));
    window.click("Delete: ");
    window.wait_for("Bring back");
    let mut window = window.reopen();
    assert_eq!(window.screen(), Screen::Library);
    window.visit(Screen::Heroes);
    window.wait_for("Deleted heroes");
    window.click("Bring back");
    window.wait_for("Open: ");
}

#[test]
fn erasing_for_good_asks_first() {
    let mut window = listing(Window::at("sect5"));
    window.click("Delete: ");
    window.wait_for("Erase for good");
    window.click("Erase for good");
    assert_eq!(window.with(|shared| shared.saves.list().len()), 1);
    window.click("Erase");
    window.wait_for("No heroes yet.");
}

#[test]
fn a_hero_exported_by_typed_path_is_imported_elsewhere_by_a_drop() {
    let mut window = listing(Window::at("sect5"));
    let path = window.home().join(format!("wren.{SAVE_EXTENSION}"));
    std::fs::write(&path, "precious").unwrap();
    window.click("Export: ");
    window.enter_path(&path);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "precious");
    window.click("Replace");
    window.wait_for("Exported to ");

    let mut elsewhere = Window::with_ferry();
    elsewhere.drop_file(&path);
    elsewhere.wait_for("One hero was imported.");
    elsewhere.click("Open: wren");
    elsewhere.wait_until("the book", |window| window.screen() == Screen::Reading);
    assert_eq!(elsewhere.hero(), window.hero());
}

#[test]
fn a_zip_of_json_files_goes_to_the_importer_which_says_what_is_wrong() {
    let mut window = Window::new();
    let path = window.home().join("saves.zip");
    std::fs::write(&path, zip(&vec![file("shopping.json", "{}")])).unwrap();
    window.drop_file(&path);
    window.wait_for("No hero could be imported.");
    window.assert_shows("Kai Chronicles’ saved games");
    assert!(window.with(|shared| shared.saves.list().is_empty()));
}

#[test]
fn a_bookmark_is_made_returned_to_and_removed() {
    let mut window = listing(Window::at("sect1"));
    window.click("Bookmarks");
    window.fill("A name for this place", "Dry land");
    window.press(Key::Enter);
    window.turn_to([7]);
    window.click("Return here: Dry land");
    window.click("Go back");
    assert_eq!(
        (window.screen(), window.section()),
        (Screen::Reading, Id::of("sect1"))
    );
    window.visit(Screen::Heroes);
    window.click("Bookmarks");
    window.click("Remove the bookmark: Dry land");
    window.click("Remove");
    assert_eq!(window.game(|game| game.bookmarks().count()), 0);
}

#[test]
fn the_history_keeps_a_finished_books_final_chart() {
    let mut window = Window::new();
    let volume = window.volume(PART_ONE);
    window.start(
        volume.clone(),
        volume.adventure.last_section.as_str(),
        hero(),
        Options::default(),
    );
    window.with(|shared| shared.request(Request::NextBook));
    assert_eq!(window.play(|play| play.state.book), PART_TWO);
    window.visit(Screen::Heroes);
    window.click("Books won");
    window.wait_for("A Letter for the Sea\nThe Action Chart on the last page\nCombat Skill\n15");
    window.assert_shows("1 Meal");
}

#[test]
fn a_kai_chronicles_save_says_what_could_not_be_carried() {
    let save = r#"{"currentState": {"bookNumber": 1, "sectionStates": {"currentSection": "sect2"},
        "actionChart": {"combatSkill": 14, "endurance": 22, "currentEndurance": 9, "backpackItems": ["oar", "kettle"]}}}"#;
    let folder = tempfile::tempdir().unwrap();
    let files = [
        samples::checkout(),
        samples::pack("rules", None),
        vec![file("old.json", save)],
    ];
    samples::write(folder.path(), &files.concat());
    let mut window = Window::new();
    window.with(|shared| {
        shared
            .library
            .add(&[folder.path().to_owned()], &Task::default())
    });
    window.visit(Screen::Heroes);
    window.click("Import");
    window.enter_path(&folder.path().join("old.json"));
    window.wait_for("One hero was imported.");
    // 14, less 4 for bare hands.
    window.assert_shows("Section 2  ·  Combat Skill 10  ·  Endurance 9 of 22");
    window.assert_shows("“kettle” was left out");
    window.press(Key::Escape);
    window.wait_for("Open: old");
}

/// In section 7, with the hero's folder still at section 1.
fn with_unsaved_moves() -> Window {
    let mut window = Window::at("sect1");
    window.game(|game| game.flush());
    let hero = window.game(|game| game.hero_id()).unwrap();
    std::fs::create_dir(window.home().join("saves").join(hero).join("head.new")).unwrap();
    window.turn_to([7]);
    window.wait_for("Your game is not being saved");
    window
}

fn section_in(window: &mut Window, path: &Path) -> Id {
    let found = window.with(|shared| lorestone_game::import(path, &shared.library));
    found.unwrap().remove(0).game.unwrap().play().section()
}

#[test]
fn an_export_has_the_moves_that_could_not_be_saved_and_deleting_keeps_them() {
    let mut window = listing(with_unsaved_moves());
    let path = window.home().join("rescued");
    window.click("Delete: ");
    window.click("Export: ");
    window.enter_path(&path);
    window.wait_for("Exported to ");
    assert_eq!(section_in(&mut window, &path), "sect7");
}

#[test]
fn another_hero_waits_until_unsaved_moves_are_exported_or_given_up() {
    let mut window = with_unsaved_moves();
    window.with(|shared| shared.request(Request::NewHero(PART_ONE)));
    window.assert_shows("Your latest moves are not saved");
    window.press(Key::Escape);
    assert_eq!(window.section(), "sect7");

    let path = window.home().join("rescued");
    window.with(|shared| shared.request(Request::NewHero(PART_ONE)));
    window.click("Export…");
    window.enter_path(&path);
    window.wait_until("the new hero", |window| {
        window.play(|play| play.state.book) == PART_ONE
    });
    assert_eq!(section_in(&mut window, &path), "sect7");
}

#[test]
fn closing_the_window_asks_before_it_loses_moves() {
    let mut window = with_unsaved_moves();
    let root = egui::ViewportId::ROOT;
    let viewport = window
        .harness
        .input_mut()
        .viewports
        .entry(root)
        .or_default();
    viewport.events.push(egui::ViewportEvent::Close);
    window.harness.step();
    let commands = &window.harness.output().viewport_output[&root].commands;
    assert!(commands.contains(&egui::ViewportCommand::CancelClose));
    window.settle();
    window.click("Leave without saving");
    assert!(window.with(|shared| shared.game.is_none()));
}

#[test]
fn the_list_and_a_bookmark_give_the_charts_total_combat_skill() {
    let mut shielded = hero();
    shielded.gear.special = vec![lorestone_engine::Item::new("shield".into(), 1)];
    let mut window = Window::on_page("<p>Here.</p>", "", shielded);
    window.assert_shows("Combat Skill 17");
    window.press(Key::K);
    let mut window = listing(window);
    window.assert_shows("Combat Skill 17  ·  Endurance 25 of 25");
    window.click("Bookmarks");
    window.assert_shows("Combat Skill 17  ·  Endurance 25  ·");
}
