use egui_kittest::kittest::NodeT;
use lorestone_book::Lang;

use super::*;

#[test]
fn the_shelves_with_a_typeset_cover() {
    let mut window = Window::with_ferry();
    window.resize(800.0, 600.0);
    window.press(Key::End);
    window.assert_looks_like("library");
}

#[test]
fn a_route_of_two_tries() {
    let mut window = Window::at("sect1");
    window.turn_to([2, 3, 4, 5, 6, 7]);
    window.game(|game| game.restart().unwrap());
    window.turn_to([3, 5, 6]);
    window.visit(Screen::RouteMap);
    window.resize(800.0, 600.0);
    window.assert_looks_like("route");
}

#[test]
fn every_screen_fits_its_width_names_its_controls_and_comes_to_rest() {
    use Screen::*;
    let mut window = Window::at("sect5");
    window.game(|game| game.add_bookmark("Before the stall").unwrap());
    for (width, height, lang) in [(800.0, 600.0, Lang::Es), (3840.0, 2160.0, Lang::En)] {
        window.with(|shared| shared.settings.lang = lang);
        window.resize(width, height);
        for screen in [
            Library, GetBooks, Heroes, Settings, Store, Journal, RouteMap, Search, EditChart,
        ] {
            window.visit(screen);
            let tabs = window.harness.query_all_by_role(Role::Tab).count();
            for tab in 0..tabs.max(1) {
                if let Some(tab) = window.harness.query_all_by_role(Role::Tab).nth(tab) {
                    tab.click_accesskit();
                }
                window.settle();
                for node in window.harness.root().children_recursive() {
                    let access = node.accesskit_node();
                    let is_control = access
                        .data()
                        .supports_action(egui::accesskit::Action::Click);
                    let name = access.label().unwrap_or_default();
                    assert!(
                        !is_control || !name.is_empty() || access.role() == Role::ScrollBar,
                        "{access:?} on {screen:?}"
                    );
                    assert!(
                        !is_control || node.rect().left() >= 0.0 && node.rect().right() <= width,
                        "{name} on {screen:?}"
                    );
                }
            }
        }
    }
}
