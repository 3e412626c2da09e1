//! The Action Chart of a hero who has a great deal.

use egui::{Event, Key};
use egui_kittest::kittest::{NodeT, Queryable};
use lorestone_book::{Id, Lang};
use lorestone_engine::lone_wolf::{GRAND_MASTER, MAGNAKAI};
use lorestone_engine::{Hero, Item, Options};

use super::Window;
use super::controls::{ON, enemy};
use super::games::{FERRY, hero};
use super::pointer::button;

fn items(ids: &[&str]) -> Vec<Item> {
    ids.iter().map(|id| Item::new(Id::new(id), 1)).collect()
}

fn packed() -> Hero {
    let mut packed = hero();
    packed.gear.backpack = items(&["rope", "torch", "tinderbox"]);
    packed
}

fn backpack(window: &Window) -> Vec<String> {
    let packed = window.hero().gear.backpack;
    packed.iter().map(|item| item.id.to_string()).collect()
}

fn grand_master() -> Window {
    let mut master = hero();
    master.train(MAGNAKAI, |training| {
        training.disciplines = vec![Id::of("curing")]
    });
    master.train(GRAND_MASTER, |training| {
        training.disciplines = ["deliver", "kaisurge", "nexus", "magi"].map(Id::of).into()
    });
    master.gear.backpack = items(&["rope"; 7]);
    master.gear.backpack.extend(items(&["healingpotion"; 2]));
    master.gear.special = items(&["map", "helmet", "shield", "chainmail", "quiver"]);
    let mut window = Window::new();
    window.start(
        lorestone_testing::lone_wolf(13),
        "sect1",
        master,
        Options::default(),
    );
    window.resize(800.0, 600.0);
    window
}

#[test]
fn a_grand_masters_chart_fits_800_by_600() {
    let mut window = grand_master();
    // 15, with 4 for Weaponmastery, 2 for the shield, 4 for Mindblast and 5 for the Lore-circles.
    let english = [
        "Combat Skill 30",
        "In hand: Axe",
        "2 × Healing Potion",
        "Special Items",
    ];
    let spanish = [
        "Destreza en el Combate 30",
        "En la mano",
        "2 × Poción",
        "Objetos Especiales",
    ];
    for (lang, lines) in [(Lang::En, english), (Lang::Es, spanish)] {
        window.with(|shared| shared.settings.lang = lang);
        for line in lines {
            let node = window.harness.query_all_by_label_contains(line).next();
            assert!(node.unwrap().rect().bottom() < 600.0, "{line}");
        }
    }
}

#[test]
fn a_folded_part_opens_and_the_head_stays_in_view() {
    let mut window = grand_master();
    let potion = |window: &Window| window.control("Use Healing Potion").unwrap().rect();
    let before = potion(&window);
    window.assert_hides("Psi-screen");
    window.tab_to("Mastered before");
    window.press(Key::Enter);
    window.assert_shows("Psi-screen");
    window.click("Backpack 10 / 10");
    window.assert_shows("Rope");
    assert_eq!(potion(&window), before);
    window.click("What makes up this score");
    window.assert_shows("Shield +2");
}

#[test]
fn what_is_confiscated_or_forbidden_is_listed() {
    let rules = r#"<saveInventoryState restorePoint="cell"/><drop objectId="all"/><huntStatus enabled="false"/>"#;
    let window = Window::on_page(ON, rules, hero());
    window.assert_shows("For now\nNo hunting");
    window.assert_shows("Taken from you\nAxe\nBackpack\nMeal\n5 Gold Crowns");
}

#[test]
fn things_are_reordered_by_keyboard_and_the_order_is_saved() {
    let mut window = Window::with_ferry();
    window.start(window.volume(FERRY), "sect4", packed(), Options::default());
    window.click("Tinderbox");
    window.tab_to("Move Tinderbox up");
    window.press(Key::Enter);
    window.press(Key::Enter);
    let mut window = window.reopen();
    assert_eq!(backpack(&window), ["tinderbox", "rope", "torch"]);
    window.press(Key::J);
    window.assert_shows("Moved Tinderbox to place 1");
}

#[test]
fn a_thing_is_dragged_to_another_place_but_not_in_mid_fight() {
    let mut window = Window::on_page(&enemy("Goat"), "", packed());
    let [from, to] =
        ["Rope", "Tinderbox"].map(|name| window.control(name).unwrap().rect().center());
    window.frame([Event::PointerMoved(from)]);
    window.frame([button(from, true)]);
    window.frame([Event::PointerMoved(from.lerp(to, 0.5))]);
    window.frame([Event::PointerMoved(to)]);
    window.frame([button(to, false)]);
    assert_eq!(backpack(&window), ["torch", "tinderbox", "rope"]);
    window.click("Fight a round");
    window.click("Rope");
    let up = window.harness.get_by_label("Move Rope up");
    assert!(up.accesskit_node().is_disabled());
}
