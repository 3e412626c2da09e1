//! What the player is told while making a hero.

use egui::Key;
use egui_kittest::kittest::NodeT;
use lorestone_book::{BookId, Id};
use lorestone_engine::lone_wolf::MAGNAKAI;
use lorestone_engine::{Luck, NewGame};
use lorestone_game::Game;
use lorestone_storage::Task;

use super::Window;
use super::games::hero;
use crate::shared::Request;

/// A Lone Wolf book of one section, whose front matter has this text and these rules.
fn add_book(window: &mut Window, number: u8, text: &str, attributes: &str, rules: &str) {
    let book = format!(
        "<gamebook id='{number}' xml:lang='en'><meta><title>Trial</title></meta>
        <section id='tssf'><meta><title>Before</title><link class='next' idref='equipmnt'/></meta><data></data></section>
        <section id='equipmnt'><meta><title>Gear</title><link class='next' idref='sect1'/></meta><data>{text}</data></section>
        <section id='sect1'><meta><title>1</title></meta><data><p>Off you go.</p></data></section></gamebook>"
    );
    let upgrade = if number == 13 {
        "<grandMasterUpgrade/>"
    } else {
        ""
    };
    let rules = format!(
        "<mechanics book='{number}'><sections count='1'><section id='tssf'>{upgrade}<setSkills/><setDisciplines/></section>
        <section id='equipmnt' {attributes}>{rules}<chooseEquipment text='Choose.'/></section></sections></mechanics>"
    );
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("book.xml"), book).unwrap();
    std::fs::write(folder.path().join("rules.xml"), rules).unwrap();
    let report = window.with(|shared| {
        shared
            .library
            .add(&[folder.path().into()], &Task::default())
    });
    assert!(!report.failed(), "{:?}", report.problems);
}

fn creating(number: u8, text: &str, attributes: &str, rules: &str) -> Window {
    let mut window = Window::new();
    add_book(&mut window, number, text, attributes, rules);
    window.create(BookId::LoneWolf(number), Default::default());
    window
}

#[test]
fn a_lore_circle_shows_what_it_needs_and_gives() {
    let mut window = creating(6, "", "", "");
    let circle = "Circle of Light: +3\u{a0}Endurance\nNeeds Animal Control and Curing";
    window.assert_shows(circle);
    window.click("Curing");
    window.assert_shows("1 / 2");
    window.assert_hides("Yours");
    window.click("Animal Control");
    window.assert_shows("Yours");
}

#[test]
fn a_hero_is_not_called_ready_while_there_is_equipment_to_take() {
    let offers = "<object objectId='rope'/><object objectId='torch'/><object objectId='axe'/>";
    let mut window = creating(6, "", "pickMaximum='2'", offers);
    for control in ["Roll your scores", "Curing", "Nexus", "Divination"] {
        window.click(control);
    }
    window.assert_shows("Equipment: you have taken 0 of 2.");
    window.click("Take Rope");
    window.assert_hides("You are ready");
    window.click("Take Axe");
    window.assert_shows("You are ready");
}

#[test]
fn limits_by_kind_are_added_up_beside_begin() {
    let offers = "<object objectId='rope'/><object objectId='torch'/><object objectId='axe'/>
        <pickLimit count='1' objectId='rope|torch'/><pickLimit count='1' objectId='axe'/>";
    let mut window = creating(6, "", "", offers);
    for control in [
        "Roll your scores",
        "Curing",
        "Nexus",
        "Divination",
        "Take Rope",
    ] {
        window.click(control);
    }
    window.assert_shows("Equipment: you have taken 1 of 2.");
}

#[test]
fn a_roll_for_equipment_comes_with_the_list_that_it_speaks_of() {
    let text = "<p>The shed holds one of these:</p><ul><li><p>Low: a rake</p></li><li><p>High: a hoe</p></li></ul>
        <p>Ask the <a idref='random'>table</a> which.</p>";
    let mut window = creating(1, text, "", "<randomTable/>");
    window.press(Key::H);
    window.assert_shows("one of these:\nLow: a rake\nHigh: a hoe\nAsk the table");
}

#[test]
fn each_way_of_becoming_a_grand_master_shows_its_scores() {
    let mut window = Window::new();
    add_book(&mut window, 12, "", "", "");
    add_book(&mut window, 13, "", "", "");
    let mut veteran = hero();
    veteran.train(MAGNAKAI, |training| {
        training.disciplines = vec![Id::of("curing")]
    });
    let twelfth = window.volume(BookId::LoneWolf(12));
    let game = Game::start(
        twelfth,
        NewGame::default(),
        veteran,
        Id::of("sect1"),
        Luck::Seeded,
    );
    window.with(|shared| shared.request(Request::Open(Box::new(game.unwrap()))));
    window.with(|shared| shared.request(Request::NextBook));
    // Loyalty adds 12 and 11: Weaponmastery, Mindblast and the four Lore-circles.
    for (choice, scores) in [
        ("Keep my scores", "Combat Skill 27  ·  Endurance 36"),
        ("Add 15", "Combat Skill 42  ·  Endurance 46"),
        (
            "as a Grand Master",
            "Combat Skill 37 to 46  ·  Endurance 41 to 50",
        ),
        (
            "Start afresh",
            "Combat Skill 25 to 34  ·  Endurance 30 to 39",
        ),
    ] {
        let shown = window
            .control(choice)
            .unwrap()
            .accesskit_node()
            .description();
        assert_eq!(shown.as_deref(), Some(scores));
    }
}

#[test]
fn the_kai_weapon_picker_gives_each_weapons_type() {
    let book = "<gamebook id='forge'><section id='sect1'><data/></section></gamebook>";
    let rules = "<mechanics><sections count='1'><section id='sect1'><kaiWeaponPicker/></section></sections></mechanics>";
    let objects = "<object-mechanics><specials><special id='kaistar' weaponType='sword'>
        <name>Bright One</name><description>It hums.</description></special></specials></object-mechanics>";
    let mut window = Window::new();
    let forge = lorestone_testing::volume(book, Some(rules), Some(objects));
    window.start(forge, "sect1", hero(), Default::default());
    window.assert_shows("Bright One\nIt hums.\nSword");
}

#[test]
fn the_last_book_of_lone_wolf_himself_promises_no_chart() {
    let mut window = Window::new();
    add_book(&mut window, 20, "", "", "");
    add_book(&mut window, 21, "", "", "");
    window.start(
        window.volume(BookId::LoneWolf(20)),
        "sect1",
        hero(),
        Default::default(),
    );
    window.assert_shows("The next begins with a new hero.");
}
