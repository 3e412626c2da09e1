//! `lorestone edit`, on a copy of a fixture that the tests change as an author would.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use egui::Key;
use lorestone_analysis::check::{Depth, Subject, check_to};
use lorestone_book::Lang;
use lorestone_diagnostics::Diagnostic;
use lorestone_storage::{Home, Library};
use tempfile::TempDir;

use super::Window;
use super::games::fixture;
use crate::app::App;

const BOOK: &str = "saltroad.xml";
const RULES: &str = "saltroad-mechanics.xml";
const SYSTEM: &str = "saltroad-system.xml";

struct Draft(TempDir);

impl Draft {
    fn new() -> Self {
        let draft = Self(tempfile::tempdir().unwrap());
        for file in [BOOK, RULES, SYSTEM] {
            std::fs::copy(fixture("saltroad").join(file), draft.path(file)).unwrap();
        }
        draft
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    /// Saves as many editors do, by putting a new file in the old one's place.
    fn change(&self, file: &str, old: &str, new: &str) {
        let text = std::fs::read_to_string(self.path(file)).unwrap();
        assert!(text.contains(old));
        std::fs::write(self.path(".saving"), text.replace(old, new)).unwrap();
        std::fs::rename(self.path(".saving"), self.path(file)).unwrap();
    }

    fn open(&self) -> Window {
        let book = self.path(BOOK);
        Window::running(
            Rc::new(tempfile::tempdir().unwrap()),
            move |context, home| App::editing(context, home, &book, Some(Lang::En), check_files),
        )
    }

    fn open_at(&self, number: &str) -> Window {
        let mut window = self.open();
        window.wait_for("No faults found");
        window.press(Key::S);
        window.type_text(number);
        window.press(Key::Enter);
        assert_eq!(window.section().as_str(), format!("sect{number}"));
        window
    }
}

fn check_files(home: &Home, book: &Path, _: Depth) -> Vec<Diagnostic> {
    let Ok(volume) = Library::open(home).volume_at(book) else {
        return Vec::new();
    };
    let subject = Subject {
        book: volume.rules_edition(),
        other_edition: None,
        adventure: &volume.adventure,
        earlier_books: &Default::default(),
    };
    let findings = check_to(Depth::Files, subject).into_iter();
    findings.map(|finding| finding.diagnostic).collect()
}

#[test]
fn new_words_show_without_ending_the_fight_and_nothing_is_written() {
    let draft = Draft::new();
    let mut window = draft.open_at("2");
    window.press(Key::R);
    draft.change(BOOK, "size of a cart", "size of a barn");
    window.wait_for("size of a barn");
    assert_eq!(window.rounds_fought(), 1);
    window.press(Key::L);
    window.with(|shared| shared.game.as_ref().unwrap().flush());
    assert_eq!(std::fs::read_dir(window.home()).unwrap().count(), 0);
}

#[test]
fn changed_rules_act_once_as_if_the_page_had_always_had_them() {
    let draft = Draft::new();
    let mut window = draft.open_at("1");
    let luck = window.amount("luck");
    draft.change(RULES, r#""luck" count="-1""#, r#""luck" count="-3""#);
    window.wait_for("−3 LUCK");
    assert_eq!(window.amount("luck"), luck - 2);
    draft.change(SYSTEM, "Waybook", "Daybook");
    window.wait_for("Daybook");
    assert_eq!(
        (window.section().as_str(), window.amount("luck")),
        ("sect1", luck - 2)
    );
}

#[test]
fn a_file_that_cannot_be_read_leaves_the_last_good_page() {
    let draft = Draft::new();
    let mut window = draft.open_at("4");
    for (file, good, bad) in [
        (BOOK, "<p>At the", "<p<At the"),
        (RULES, "<mechanics ", "<<mechanics "),
    ] {
        draft.change(file, good, bad);
        window.wait_for("The book cannot be read");
        window.assert_shows(file);
        window.assert_shows("Take Saltwort");
        draft.change(file, bad, good);
        window.wait_for("No faults found");
    }
}

#[test]
fn a_book_that_is_broken_at_first_opens_once_it_is_mended() {
    let draft = Draft::new();
    draft.change(SYSTEM, "</system>", "</sys>");
    let mut window = draft.open();
    window.wait_for("The book cannot be read");
    draft.change(SYSTEM, "</sys>", "</system>");
    window.wait_for("Roll your scores");
}

#[test]
fn a_finding_leads_to_its_section() {
    let draft = Draft::new();
    draft.change(RULES, r#""wort""#, r#""wrot""#);
    let mut window = draft.open();
    window.wait_for("did you mean `wort`?");
    window.click("Section 4. ");
    assert_eq!(window.section(), "sect4");
}

#[test]
fn a_page_that_is_cut_gives_way_to_the_one_before() {
    let draft = Draft::new();
    let mut window = draft.open_at("3");
    draft.change(BOOK, r#"<section id="sect3">"#, r#"<section id="sect6">"#);
    window.wait_until("section 1", |window| window.section() == "sect1");
}

#[test]
fn the_window_rests_while_no_file_of_the_book_changes() {
    let draft = Draft::new();
    let mut window = draft.open_at("4");
    window.wait(30.0);
    std::fs::write(draft.path(".saltroad.xml.swp"), "swap").unwrap();
    std::fs::read(draft.path(BOOK)).unwrap();
    std::thread::sleep(Duration::from_millis(400));
    assert!(!window.harness.ctx.has_requested_repaint());
}
