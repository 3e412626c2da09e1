//! Real clicks: how soon they show, and what a double-click does.

use egui::{Event, Modifiers, PointerButton, Pos2};

use super::Window;
use super::controls::enemy;
use super::games::{FERRY, hero};

/// Every page has one choice, at the same place.
fn corridor() -> Window {
    let sections = (1..=4).map(|number| {
        let next = number + 1;
        format!(
            "<section id='sect{number}'><meta><title>{number}</title></meta><data><p>Door {number}.</p>
            <choice idref='sect{next}'>Go through.</choice></data></section>"
        )
    });
    let book = format!(
        "<gamebook id='doors'>{}</gamebook>",
        String::from_iter(sections)
    );
    let mut window = Window::new();
    let volume = lorestone_testing::volume(&book, None, None);
    window.start(volume, "sect1", hero(), Default::default());
    window
}

pub fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

impl Window {
    /// One frame, a twentieth of a second after the last.
    pub fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().time = Some(self.harness.ctx.time() + 0.05);
        self.harness.input_mut().events.extend(events);
        self.harness.step();
        self.harness.input_mut().time = None;
    }

    fn click_quickly(&mut self, name: &str, times: usize) {
        let at = self.control(name).unwrap().rect().center();
        self.frame([Event::PointerMoved(at)]);
        for pressed in [true, false].repeat(times) {
            self.frame([button(at, pressed)]);
        }
    }
}

#[test]
fn the_frame_that_takes_the_click_shows_the_new_page() {
    let mut window = corridor();
    window.click_quickly("Go through", 1);
    window.assert_shows("Door 2.");
}

#[test]
fn a_double_click_turns_one_page() {
    let mut window = corridor();
    window.click_quickly("Go through", 2);
    window.wait(1.0);
    assert_eq!(window.section(), "sect2");

    // On a slow machine a release and the next press can come in one frame.
    let at = window.control("Go through").unwrap().rect().center();
    window.frame([button(at, true)]);
    window.frame([button(at, false), button(at, true)]);
    window.frame([button(at, false)]);
    window.settle();
    assert_eq!(window.section(), "sect3");
}

#[test]
fn a_double_click_takes_one_thing() {
    let offers = r#"<object objectId="rope"/><object objectId="torch"/>"#;
    let mut window = Window::on_page("<p>A shed.</p>", offers, hero());
    window.click_quickly("Take Rope", 2);
    assert_eq!(window.hero().gear.backpack.len(), 1);
}

#[test]
fn a_double_click_on_leaving_the_story_rolls_no_hero() {
    let mut window = Window::with_ferry();
    window.resize(800.0, 600.0);
    window.open_book(FERRY, Default::default());
    window.click_quickly("Make your hero", 2);
    window.settle();
    window.assert_shows("Roll me a hero");
    assert_eq!(window.hero().base_endurance, 0);
}

#[test]
fn a_double_click_that_opens_a_sheet_does_not_close_it() {
    let mut window = Window::new();
    window.click_quickly("Add from disk", 2);
    window.settle();
    assert!(window.control("Close").is_some());
}

#[test]
fn rounds_are_fought_and_undone_as_fast_as_they_are_clicked() {
    let mut window = Window::on_page(&enemy("Goat"), "", hero());
    window.click_quickly("Fight a round", 3);
    assert_eq!(window.rounds_fought(), 3);
    window.click_quickly("Undo", 2);
    assert_eq!(window.rounds_fought(), 1);
}
