use lorestone_engine::Offer;

use super::*;
use crate::tests::games::CROWN;

const OPEN: &str = "<openStore/>";

/// An axe, a sword, a Meal and 5 Crowns in hand; a mace and 60 Crowns in store.
fn at_store(rules: &str) -> Window {
    let mut hero = hero();
    hero.gear.weapons.push(item("sword"));
    hero.store = Arc::new(vec![Offer::free(item("mace")), Offer::coins(60, CROWN)]);
    let mut window = Window::on_page("<p>Shelves.</p>", rules, hero);
    window.visit(Screen::Store);
    window
}

fn stored(window: &Window) -> Vec<String> {
    window
        .hero()
        .store
        .iter()
        .map(|offer| offer.item.id.to_string())
        .collect()
}

#[test]
fn a_third_weapon_is_refused_with_a_reason_until_there_is_room() {
    let mut window = at_store(OPEN);
    window.assert_shows("Weapons 2 / 2");
    window.click("Take: Mace");
    window.assert_shows("You can carry only 2 Weapons.");
    window.click("Leave: Axe");
    window.click("Take: Mace");
    assert_eq!(stored(&window), ["money", "axe"]);
}

#[test]
fn a_thing_moves_when_dragged_across_but_not_when_let_go_at_home() {
    let mut window = at_store(OPEN);
    for (target, expected) in [("Leave: 1 Meal", 2), ("Take: Mace", 3)] {
        let [from, to] =
            ["Leave: Sword", target].map(|name| window.control(name).unwrap().rect().center());
        window.harness.hover_at(from);
        window.harness.drag_at(from);
        window.harness.hover_at(to);
        window.harness.run_steps(2);
        window.harness.drop_at(to);
        window.settle();
        assert_eq!(stored(&window).len(), expected);
    }
    assert_eq!(window.hero().gear.weapons, [item("axe")]);
}

#[test]
fn the_keyboard_stays_in_the_list_as_it_empties() {
    let mut window = at_store(OPEN);
    window.tab_to("Leave: 1 Meal");
    (0..4).for_each(|_| window.press(Key::Enter));
    assert_eq!(stored(&window), ["mace", "money", "meal", "sword", "axe"]);
}

#[test]
fn coins_move_by_amount_and_stop_at_the_purses_limit() {
    let mut window = at_store(OPEN);
    window.fill("How many of 5 Gold Crowns", "3");
    window.click("Leave: 5 Gold Crowns");
    window.click("Take: 63 Gold Crowns");
    window.assert_shows("Belt Pouch 50 / 50");
    window.assert_shows("Take: 15 Gold Crowns");
}

#[test]
fn from_afar_the_store_can_be_searched_but_not_changed() {
    let mut window = at_store("");
    window.assert_hides("Take: ");
    window.fill("Search", "MAC");
    window.assert_shows("Mace");
    window.assert_hides("Axe");
}

#[test]
fn the_arrow_keys_run_along_the_columns_and_across() {
    use Key::*;
    let mut window = at_store(OPEN);
    for key in [
        ArrowDown, ArrowDown, ArrowDown, Enter, ArrowRight, ArrowUp, Enter,
    ] {
        window.press(key);
    }
    assert_eq!(window.hero().gear.weapons, [item("axe"), item("mace")]);
}
