use lorestone_book::Lang;

use super::*;

fn searching(window: &mut Window, words: &str) {
    window.visit(Screen::Reading);
    window.press_with_ctrl(Key::F);
    window.type_text(words);
}

#[test]
fn only_what_was_read_on_some_try_is_found() {
    let mut window = Window::at("sect1");
    searching(&mut window, "RÍVER");
    window.assert_shows("Section 1: The river is wide");
    window.assert_hides("wider than it looked");
    window.turn_to([7]);
    window.game(|game| game.restart().unwrap());
    window.assert_shows("Section 7: The river is wider than it looked.");
    searching(&mut window, "eel");
    window.assert_shows("Nothing that this hero has read");
}

#[test]
fn a_rule_is_found_on_its_own_page_and_enter_opens_it() {
    let mut window = Window::at("sect1");
    searching(&mut window, "hedge supper");
    window.assert_shows("Hunting: You can find a supper in a hedge.");
    window.press(Key::Enter);
    assert!(window.harness.query_by_role(Role::Dialog).is_some());
    window.press(Key::Escape);
    assert_eq!(window.screen(), Screen::Search);
    window.press(Key::Escape);
    assert_eq!(window.screen(), Screen::Reading);
}

#[test]
fn spanish_is_found_without_its_accents() {
    let mut window = Window::new();
    window.start(window.volume(PART_ONE), "sect1", hero(), Options::default());
    window.with(|shared| shared.settings.lang = Lang::Es);
    searching(&mut window, "carta de accion");
    window.assert_shows("Acción");
    window.assert_shows("Reglas y tablas");
    window.assert_hides("Nada de lo que");
}

#[test]
fn an_item_leads_to_where_it_was_found() {
    let mut window = Window::at("sect1");
    window.press(Key::T);
    window.turn_to([5]);
    window.game(|game| game.add_note("The torch is for the gate."));
    window.click("Torch");
    window.click("Found at 1");
    window.assert_shows("Somebody has left a torch");
    window.press(Key::Escape);

    searching(&mut window, "torch");
    window.assert_shows("The torch is for the gate.");
    window.tab_to("Torch: Found at 1");
    window.press(Key::Enter);
    window.assert_shows("FERRY ON REQUEST");
}
