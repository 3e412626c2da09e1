use lorestone_book::{Lang, Published};
use lorestone_engine::DiceKind;
use lorestone_engine::system::System;
use lorestone_storage::Task;
use lorestone_testing::samples::{self, checkout, file, pack};

use super::*;

fn folder_with(files: &samples::Files) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    samples::write(folder.path(), files);
    folder
}

#[test]
fn a_newcomer_begins_the_built_in_adventure_in_one_click() {
    let mut window = Window::new();
    window.click("Begin the adventure");
    assert_eq!(window.screen(), Screen::Reading);
    assert_eq!(
        window.play(|play| (play.state.book, play.is_creating())),
        (PART_ONE, true)
    );
}

#[test]
fn a_new_hero_takes_the_options_set_by_keyboard() {
    let mut window = Window::new();
    for control in [
        "By Return of Tide",
        "Iron hero",
        "My own dice",
        "Begin with a new hero",
    ] {
        window.tab_to(control);
        window.press(Key::Enter);
    }
    let expected = Options {
        dice: DiceKind::Typed,
        ..iron()
    };
    assert_eq!(
        window.play(|play| (play.state.book, play.state.options)),
        (PART_TWO, expected)
    );
}

#[test]
fn the_library_leads_back_to_the_last_hero() {
    let mut window = Window::at("sect5").reopen();
    window.visit(Screen::Library);
    window.assert_shows("Section 5  ·  Combat Skill 15  ·  Endurance 25 of 25");
    window.click("Continue");
    assert_eq!(window.screen(), Screen::Reading);
}

#[test]
fn a_typed_path_adds_books_and_reports_what_is_missing() {
    let mut files = checkout();
    files.retain(|(path, _)| !path.ends_with("map.png"));
    let folder = folder_with(&files);
    let mut window = Window::new();
    window.click("Add from disk");
    window.enter_path(folder.path());
    window.wait_for("One book was added.");
    window.assert_shows("One picture is missing: map.png");
    window.assert_shows("It has no rules yet");
    window.click("Done");
    window.assert_shows("The Kai series");
    window.assert_shows("1. Night Ferry. English, Spanish. Played as on paper");
}

#[test]
fn a_dropped_zip_is_added_from_any_screen() {
    let files = [checkout(), pack("rules", None)].concat();
    let folder = folder_with(&vec![file("books.zip", samples::zip(&files))]);
    let mut window = Window::at("sect1");
    window.drop_file(&folder.path().join("books.zip"));
    window.wait_for("One book was added.");
    window.assert_shows("Kai Chronicles’ rules of 2026, for one book");
}

#[test]
fn a_broken_file_gives_its_name_line_and_cause() {
    let broken =
        samples::book("3", "en", "Torn").replace("You are across.</p>", "You are across.</b>");
    let folder = folder_with(&vec![file("torn.xml", broken)]);
    let mut window = Window::new();
    window.drop_file(&folder.path().join("torn.xml"));
    window.wait_for("Nothing was added.");
    window.assert_shows("torn.xml, line 7: ");
}

#[test]
fn a_book_whose_copy_is_damaged_says_so_and_can_be_removed() {
    let mut window = Window::with_ferry();
    for entry in walkdir::WalkDir::new(window.home()).into_iter().flatten() {
        if entry
            .path()
            .extension()
            .is_some_and(|extension| extension == "xml")
        {
            std::fs::write(entry.path(), "<gamebook>\n<a></b>").unwrap();
        }
    }
    window.click("The Ferry at Dusk");
    window.wait_for("This book cannot be read.");
    window.assert_shows(", line 2: ");
    window.click("Remove this book");
    window.click("Remove");
    window.wait_for("was removed.");
    assert!(window.with(|shared| shared.library.entry(FERRY).is_none()));
    assert!(window.control("The Ferry at Dusk").is_none());
}

/// With a stand-in for the English edition of each of these books.
fn shelving<'a>(books: impl Iterator<Item = &'a Published>) -> Window {
    let stand_in = |book: &Published| {
        let text = samples::book("", "en", book.title(Lang::En).unwrap());
        file(&format!("{}.xml", book.id), text)
    };
    let folder = folder_with(&books.map(stand_in).collect());
    let mut window = Window::new();
    window.with(|shared| {
        shared
            .library
            .add(&[folder.path().into()], &Task::default())
    });
    window
}

#[test]
fn each_series_is_shelved_and_offered_in_the_catalogues_order() {
    let mut window = shelving(Published::all().iter());
    let mut expected = Vec::new();
    for book in Published::all() {
        let system = System::listing(book.id).unwrap();
        if system.books.order[0] == book.id {
            expected.push(system.name.english.to_lowercase());
        }
        expected.push(book.title(Lang::En).unwrap().to_lowercase());
    }
    for screen in [Screen::Library, Screen::GetBooks] {
        window.visit(screen);
        let words = window.words().to_lowercase();
        expected.iter().fold(&*words, |rest, name| {
            rest.split_once(name)
                .unwrap_or_else(|| panic!("{name} in {words}"))
                .1
        });
    }
}

#[test]
fn a_book_in_english_alone_is_played_with_its_systems_spanish() {
    for book in Published::all().iter().filter(|book| book.packs.is_empty()) {
        let mut window = shelving([book].into_iter());
        window.with(|shared| shared.settings.lang = Lang::Es);
        window.assert_shows("Inglés. Reglas incluidas");
        window.create(book.id, Options::default());
        let system = System::listing(book.id).unwrap();
        for power in system.powers.iter().take(1).flat_map(|group| &group.powers) {
            window.assert_shows(power.name.spanish.as_ref().unwrap());
        }
        window.press(Key::H);
        window.press(Key::Num1);
        window.assert_shows("The ferry waits");
        window.assert_shows("Mochila");
    }
}
