use lorestone_storage::Addresses;
use lorestone_testing::samples::{checkout, pack};
use lorestone_testing::server::{Fault, Server};

use super::*;

const BOOK: &str = "en/xml/01fftd.xml";

/// With only book 1 ticked, and every address on loopback.
fn at_order_form() -> (Window, Server) {
    let server = Server::serving([checkout(), pack("rules", None)].concat());
    let mut window = Window::new();
    window.with(|shared| {
        shared.settings.addresses = Addresses {
            books: server.address.clone(),
            rules: format!("{}/rules/", server.address),
            spanish_rules: String::new(),
        };
    });
    window.click("Get the books");
    window.click("None: The Kai series");
    window.click("1. Flight from the Dark");
    (window, server)
}

fn download(window: &mut Window) {
    window.click("I accept the Project Aon License");
    window.click("Download one book");
}

#[test]
fn nothing_is_fetched_before_consent() {
    let (window, server) = at_order_form();
    window.assert_shows("Accept the licence first.");
    assert!(window.control("Download one book").is_none());
    assert!(server.requests().is_empty());
}

#[test]
fn the_chosen_book_arrives_in_both_languages_with_its_rules() {
    let (mut window, _server) = at_order_form();
    window.click("English and Spanish");
    download(&mut window);
    window.wait_for("One book was added.");
    window.click("Go to the library");
    window.assert_shows("1. Night Ferry. English, Spanish. 2026 rules");
}

#[test]
fn a_book_that_is_held_is_ticked_only_by_its_own_box() {
    let (mut window, _server) = at_order_form();
    download(&mut window);
    window.wait_for("One book was added.");
    window.click("Choose other books");
    window.assert_shows("Tick at least one book.");
    window.click("All: The Kai series");
    window.assert_shows("Download 4 books");

    window.click("English and Spanish");
    window.assert_shows("Download 5 books");
    window.click("English");
    window.click("(in your library)");
    window.assert_shows("Download 5 books");

    let mut window = window.reopen();
    window.visit(Screen::GetBooks);
    window.assert_shows("Download 4 books");
}

#[test]
fn a_stalled_download_is_stopped_and_tried_again() {
    let (mut window, server) = at_order_form();
    server.fail(BOOK, Fault::Stall, 1);
    download(&mut window);
    window.wait_until(BOOK, |_| server.requests().iter().any(|path| path == BOOK));
    window.click("Stop");
    window.wait_for("Stopped before any book was added.");
    window.click("Try again");
    window.wait_for("One book was added.");
}

#[test]
fn a_web_page_in_place_of_the_book_is_an_error_that_names_it() {
    let (mut window, server) = at_order_form();
    server.fail(BOOK, Fault::WebPage, 9);
    download(&mut window);
    window.wait_for("Try again");
    window.assert_shows(BOOK);
    assert!(window.with(|shared| shared.library.entry(BookId::LoneWolf(1)).is_none()));
}
