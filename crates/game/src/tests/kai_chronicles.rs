use std::io::{Cursor, Write};

use lorestone_engine::lone_wolf::{KAI, SERIES};
use lorestone_engine::{CreationTask, Item, Loss};
use lorestone_storage::kai_chronicles::Omission;
use serde_json::{Value, json};

use super::*;

const CROWN: Id = Id::of("crown");

fn chart() -> Value {
    json!({
        "combatSkill": 15, "endurance": 25, "currentEndurance": 20, "selectedWeapon": "sword",
        "weapons": [{"id": "sword", "usageCount": 1, "damage": -1}],
        "backpackItems": [{"id": "tonic", "usageCount": 2}],
        "beltPouch": {"crown": 5, "lune": 8}, "meals": 2, "tags": [],
        "kaiDisciplines": {"disciplines": ["tracking", "wepnskll"], "weaponSkill": ["axe"]},
    })
}

/// Standing in `section`, which remembers `record`.
fn save(book: u8, section: &str, record: Value) -> Value {
    json!({"currentState": {
        "bookNumber": book,
        "actionChart": chart(),
        "sectionStates": {"currentSection": section, "sectionStates": {section: record}},
    }})
}

fn load(save: &Value) -> Game {
    let shelf = Shelf::of(&[&save["currentState"]["bookNumber"].to_string()]);
    shelf.load_bytes(save.to_string().as_bytes()).unwrap()
}

fn hero_of(book: u8, chart: Value) -> Hero {
    let mut save = save(book, "sect3", json!({}));
    save["currentState"]["actionChart"] = chart;
    load(&save).state().hero.clone()
}

fn open_choices(game: &Game) -> Vec<Id> {
    let open = game
        .play()
        .page()
        .choices
        .iter()
        .filter(|choice| game.play().is_open(choice));
    open.map(|choice| choice.to).collect()
}

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn what_a_section_has_done_is_not_done_again_even_on_a_return() {
    let executed = json!({"endurance[count='-2']": true, "pick[count='3'][class='money']": true, "object[objectId='oar']": true});
    let mut game = load(&save(
        3,
        "sect1",
        json!({"executedRules": executed, "objects": [{"id": "rope", "count": null}]}),
    ));
    assert_eq!(game.take_notices(), []);
    play(&mut game, "force to=sect3; force to=sect1");
    let (hero, floor) = (&game.state().hero, &game.play().record().floor);
    assert_eq!(
        (
            hero.endurance,
            hero.gear.purse.get(CROWN),
            hero.gear.purse.get("lune".into())
        ),
        (20, 5, 8)
    );
    assert_eq!(
        (hero.gear.weapons[0].damage, hero.gear.backpack[0].count),
        (-1, 2)
    );
    assert_eq!((floor.len(), floor[0].item.id), (1, Id::of("rope")));
}

#[test]
fn a_fight_goes_on_with_its_rounds_potion_and_global_rule() {
    let turn = json!({"randomValue": 4, "enemy": 6, "loneWolf": 3, "dammageMultiplier": 1});
    let combat = json!({"combatSkill": 12, "endurance": 24, "originalEndurance": 30, "turns": [turn], "objectsUsageModifier": 2, "permanentDammage": false});
    let mut save = save(3, "sect2", json!({"combats": [combat]}));
    save["currentState"]["sectionStates"]["globalRulesIds"] = json!(["fog"]);
    let mut game = load(&save);
    let combat = &game.play().record().combats[0];
    assert_eq!(
        (combat.endurance, combat.rounds[0].hero_loss),
        (24, Loss::Points(3))
    );
    assert_eq!(game.play().record().boosts[0].object, "potionofstrength");
    // 15, less 1 for the damaged Sword and 1 for the fog, plus 2 for the potion, against 12.
    assert_eq!(game.play().combat_ratio(combat), 3);
    assert_eq!(open_choices(&game), [] as [&str; 0]);
    play(&mut game, "elude");
    assert_eq!(open_choices(&game), ["sect1"]);
}

#[test]
fn a_roll_a_meal_and_a_picked_number_stand() {
    let executed = json!({"randomTable": {"randomValue": 3, "increment": 0}, "randomTable > case[from='0'][to='4'] > endurance[count='-1']": true});
    let rolled = load(&save(3, "sect3", json!({"executedRules": executed})));
    assert_eq!(
        (open_choices(&rolled), rolled.state().hero.endurance),
        (vec![Id::of("sect1")], 20)
    );

    assert!(
        load(&save(3, "sect4", json!({})))
            .play()
            .page()
            .meal
            .is_some()
    );
    assert!(
        load(&save(3, "sect4", json!({"executedRules": {"meal": true}})))
            .play()
            .page()
            .meal
            .is_none()
    );

    let tipped = load(&save(
        3,
        "sect6",
        json!({"numberPickersState": {"actionFired": true, "mechanics-mpAmount": "2"}}),
    ));
    assert_eq!(
        (
            tipped.play().picker_value(0),
            tipped.state().hero.gear.purse.get(CROWN)
        ),
        (2, 5)
    );
    assert_eq!(open_choices(&tipped), ["sect1", "sect7"]);
}

#[test]
fn the_oldest_chart_has_bare_ids_a_lone_weapon_skill_and_no_arrows() {
    let hero = hero_of(
        3,
        json!({
            "combatSkill": 12, "endurance": 22, "currentEndurance": 9, "beltPouch": 0,
            "weapons": ["axe"], "backpackItems": ["tonic"], "specialItems": ["fireseed", "fireseed", "fireseed"],
            "disciplines": ["wepnskll"], "weaponSkill": "axe",
        }),
    );
    assert_eq!(hero.training_in(KAI).weapons, ["axe"]);
    assert_eq!(hero.gear.backpack, [Item::new(Id::of("tonic"), 1)]);
    assert_eq!(hero.gear.special, [Item::new(Id::of("fireseed"), 3)]);
    assert_eq!(
        (
            hero.gear.counts.get("arrow".into()),
            hero.gear.purse.is_empty(),
            hero.gear.has_backpack
        ),
        (0, true, true)
    );
}

#[test]
fn a_pouch_is_a_number_with_nobles_beside_it_or_has_null_crowns() {
    let coins = |chart| hero_of(3, chart).gear.purse.iter().collect::<Vec<_>>();
    assert_eq!(
        coins(json!({"beltPouch": 7, "beltPouchNoble": 2})),
        [(CROWN, 7), ("noble".into(), 2)]
    );
    assert_eq!(
        coins(json!({"beltPouch": {"crown": null, "kika": 30}})),
        [("kika".into(), 30)]
    );
}

#[test]
fn flat_disciplines_take_the_earlier_series_from_books_5_and_12() {
    let flat =
        |discipline| json!({"endurance": 20, "disciplines": [discipline], "weaponSkill": ""});
    let [fifth, twelfth] = ["hunting", "curing"].map(|discipline| flat(discipline).to_string());
    let mut list = vec![Value::Null; 13];
    (list[5], list[12]) = (fifth.clone().into(), twelfth.clone().into());
    for finished in [json!({"5": fifth, "12": twelfth}), list.into()] {
        let mut save = save(13, "sect3", json!({}));
        (
            save["currentState"]["actionChart"],
            save["previousBooksState"],
        ) = (flat("kaisurge"), finished);
        let mut game = load(&save);
        let known = SERIES
            .iter()
            .flat_map(|series| game.state().hero.training_in(*series).disciplines.clone());
        assert_eq!(known.collect::<Vec<_>>(), ["hunting", "curing", "kaisurge"]);
        let books: Vec<BookId> = game.chapters().iter().map(|chapter| chapter.book).collect();
        assert_eq!(books, [5, 12, 13].map(BookId::LoneWolf));
        assert_eq!(game.take_notices(), [Notice::NotCarried(Omission::Tags)]);
    }
}

#[test]
fn restore_points_notes_and_the_live_store_come_along() {
    let mut save = save(7, "sect3", json!({}));
    let current = &mut save["currentState"];
    current["actionChart"]["kaiMonasterySafekeeping"] = json!([{"id": "rope"}]);
    current["actionChart"]["annotations"] = "The password is heron".into();
    current["language"] = "es".into();
    current["sectionStates"]["sectionStates"]["kaimonastery"] =
        json!({"objects": [{"id": "money", "count": 12}]});
    current["sectionStates"]["otherStates"] =
        json!({"book6sect340": [-1, -1, -1], "inn": {"weapons": ["axe"], "beltPouch": 4}});
    let game = load(&save);
    assert_eq!(
        *game.state().hero.store,
        [lorestone_engine::Offer::coins(12, CROWN)]
    );
    let point = &game.state().progress.restore_points[&Id::of("inn")];
    assert_eq!((point.weapons.len(), point.purse.get(CROWN)), (1, 4));
    assert_eq!(
        (&*game.notes().next().unwrap().text, game.lang()),
        ("The password is heron", Lang::Es)
    );
}

#[test]
fn a_save_on_the_storage_screen_is_back_at_the_equipment_with_nothing_given_twice() {
    let mut save = save(3, "kaimonastery", json!({"objects": [{"id": "axe"}]}));
    let pages = &mut save["currentState"]["sectionStates"]["sectionStates"];
    for page in ["tssf", "gamerulz"] {
        pages[page] = json!({});
    }
    pages["equipmnt"] = json!({"executedRules": {"pick[class='meal'][count='1']": true}});
    let mut game = load(&save);
    assert_eq!(game.play().creation_tasks(), [CreationTask::Equipment]);
    play(&mut game, "withdraw object=axe; roll; begin");
    assert_eq!(
        (
            game.play().section(),
            game.state().hero.gear.counts.get("meal".into())
        ),
        (Id::of("sect1"), 2)
    );
}

#[test]
fn a_save_from_before_the_first_page_begins_hero_creation() {
    let mut game = load(
        &json!({"currentState": {"bookNumber": 3, "sectionStates": {"currentSection": null}}}),
    );
    play(&mut game, "rollHero; begin");
    assert_eq!(game.play().training().disciplines.len(), 5);
}

#[test]
fn a_restart_leads_to_the_save_made_at_section_1() {
    let mut later = save(3, "sect3", json!({}));
    later["currentState"]["actionChartSect1"] = save(3, "sect1", json!({})).to_string().into();
    let mut game = load(&later);
    assert!(!game.can_undo());
    game.restart().unwrap();
    assert_eq!(
        (route(&game), game.state().hero.endurance),
        ("1".into(), 18)
    );
}

#[test]
fn what_cannot_be_carried_is_said() {
    let mut save = save(
        3,
        "sect1",
        json!({"executedRules": {"endurance[count='-7']": true}}),
    );
    save["currentState"]["actionChart"]["specialItems"] = json!(["lute"]);
    save["currentState"]["sectionStates"]["globalRulesIds"] = json!(["hail"]);
    save["currentState"]["sectionStates"]["sectionStates"]["sect99"] = json!({});
    save["previousBooksState"] = json!({"2": "{broken"});
    let omissions = [
        Omission::ChangedRules,
        Omission::FinalChart(2),
        Omission::GlobalRule(Id::of("hail")),
        Omission::Section(Id::of("sect99")),
        Omission::Object(Id::of("lute")),
    ];
    assert_eq!(
        load(&save).take_notices(),
        omissions.map(Notice::NotCarried)
    );
}

#[test]
fn a_zip_gives_each_game_in_any_encoding_and_says_what_is_wrong_with_the_rest() {
    let (shelf, text) = (
        Shelf::of(&["3"]),
        format!("\u{feff}{}", save(3, "sect3", json!({}))),
    );
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let zip = zip_of(&[
        ("a/marked.json", text.as_bytes()),
        ("b/WIDE.JSON", &wide),
        ("c/cut.json", &text.as_bytes()[..40]),
        ("d/other.json", b"[1]"),
        ("__MACOSX/._marked.json", b"\0"),
    ]);
    let found = import::import_bytes("all.zip", &zip, &shelf.library).unwrap();
    let outcomes = found.iter().map(|imported| match &imported.game {
        Ok(game) => route(game),
        Err(GameError::Save(error)) => error.code().into(),
        Err(error) => panic!("{error:?}"),
    });
    assert_eq!(
        outcomes.collect::<Vec<_>>(),
        ["3", "3", "damagedSave", "notASave"]
    );
    let empty = shelf.load_bytes(&zip_of(&[])).unwrap_err();
    assert_eq!(empty.words(Lang::En), "There is no saved game in game.");
}

#[test]
fn a_score_that_is_no_number_is_named_and_not_read_as_0() {
    let shelf = Shelf::of(&["3"]);
    for value in [json!("n/a"), Value::Null] {
        let mut garbled = save(3, "sect3", json!({}));
        garbled["currentState"]["actionChart"]["combatSkill"] = value.clone();
        let error = shelf
            .load_bytes(garbled.to_string().as_bytes())
            .unwrap_err();
        let cause = format!("`combatSkill` is {value}, not a number");
        assert!(error.words(Lang::En).contains(&cause), "{error:?}");
    }
}

#[test]
fn absurd_numbers_and_endless_nesting_are_refused() {
    let shelf = Shelf::of(&["3"]);
    let mut absurd = save(3, "sect3", json!({}));
    absurd["currentState"]["actionChart"]["endurance"] = json!(1e300);
    let error = shelf.load_bytes(absurd.to_string().as_bytes()).unwrap_err();
    assert!(
        error
            .words(Lang::En)
            .contains("base ENDURANCE is 2147483647"),
        "{error:?}"
    );
    let nested = format!("{{\"currentState\": {}", "[".repeat(100_000));
    assert!(shelf.load_bytes(nested.as_bytes()).is_err());
}

#[test]
fn cartwheel_winnings_are_read_in_either_forks_spelling_under_eithers_rules() {
    for rule in [
        "<book2Sect238/>",
        r#"<specialSection sectionId="sect238"/>"#,
    ] {
        let shelf = Shelf::of(&[]);
        shelf.add("2", &RULES.replace("<death/>", rule));
        for key in ["book2Sect238", "specialSection[sectionId='sect238']"] {
            let save = save(
                2,
                "sect5",
                json!({"executedRules": {key: {"moneyWon": 40}}}),
            );
            let mut game = shelf.load_bytes(save.to_string().as_bytes()).unwrap();
            assert_eq!(game.take_notices(), []);
            assert_eq!(game.play().record().gambles[0].winnings, 40);
            assert!(game.play().page().special.is_some() && game.play().game_of_chance().is_none());
        }
    }
}
