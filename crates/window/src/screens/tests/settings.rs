use lorestone_book::Lang;
use lorestone_storage::{Addresses, Home, Settings, Theme};

use super::*;

fn saved(window: &Window) -> Settings {
    Settings::load(&Home::at(window.home())).0
}

#[test]
fn the_look_is_changed_by_keyboard_and_saved() {
    let mut window = Window::new();
    window.visit(Screen::Settings);
    for (control, key) in [
        ("Dark", Key::Space),
        ("Sans-serif", Key::Enter),
        ("Español", Key::Enter),
    ] {
        window.tab_to(control);
        window.press(key);
    }
    window.assert_shows("Ajustes");
    window
        .harness
        .get_by_role_and_label(Role::Slider, "Tamaño")
        .focus();
    window.settle();
    window.press(Key::ArrowRight);
    let settings = saved(&window);
    assert_eq!(
        (
            settings.theme,
            settings.sans_serif,
            settings.lang,
            settings.text_size
        ),
        (Theme::Dark, true, Lang::Es, 21.0)
    );
}

#[test]
fn the_present_heros_options_change_but_never_iron() {
    let mut window = Window::at("sect1");
    window.visit(Screen::Settings);
    window.click("Play");
    window.click("Extended combat table");
    window.click("Iron hero");
    assert_eq!(
        window.play(|play| play.state.options),
        Options {
            extended_table: true,
            ..Options::default()
        }
    );
    assert_eq!(saved(&window).options, iron());
}

#[test]
fn an_address_is_changed_and_restored() {
    let mut window = Window::new();
    window.visit(Screen::Settings);
    window.click("Downloads");
    window.fill("Books", "http://127.0.0.1/books/");
    assert_eq!(saved(&window).addresses.books, "http://127.0.0.1/books/");
    window.click("Restore the usual addresses");
    assert_eq!(saved(&window).addresses, Addresses::default());
}

#[test]
fn the_credits_lead_to_the_fonts_licence_and_each_books_rights() {
    let mut window = Window::new();
    window.visit(Screen::Settings);
    window.click("About");
    window.click("The fonts’ licence");
    window.assert_shows("SIL OPEN FONT LICENSE");
    window.press(Key::Escape);
    window.click("A Letter for the Sea");
    window.assert_shows("free to copy under the MIT licence");
}
