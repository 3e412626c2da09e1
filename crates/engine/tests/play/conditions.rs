use lorestone_engine::rules::Expression;
use lorestone_testing::{Setup, Table, hero};

fn guard(test: &str) -> String {
    format!("<test {test}><choiceState section='sect2' set='disabled'/></test>")
}

fn holds(table: &Table) -> bool {
    !table.open().contains(&2)
}

#[track_caller]
fn tells_apart(test: &str, yes: Setup, no: Setup) {
    assert!(holds(&yes.at(&guard(test))), "{test} should hold");
    assert!(!holds(&no.at(&guard(test))), "{test} should not hold");
}

/// The test turns true on `command`.
#[track_caller]
fn turns_true(test: &str, setup: Setup, rules: &str, command: &str) {
    let mut table = setup.at(&format!("{rules}{}", guard(test)));
    assert!(!holds(&table), "{test} should not hold yet");
    assert!(holds(table.roll(command, 0)), "{test} should hold now");
}

fn figure(table: &Table, keyword: &str) -> f64 {
    table.play().value(
        &Expression::parse(&format!("[{keyword}]"), &table.adventure.system.vocabulary).unwrap(),
    )
}

#[test]
fn a_test_holds_if_any_condition_does_and_not_negates_the_whole() {
    let either = "hasObject='rope|key' hasDiscipline='hunting'";
    tells_apart(either, hero().carrying("key"), hero());
    tells_apart(either, hero().knowing("hunting"), hero().carrying("torch"));
    tells_apart(
        &format!("not='true' {either}"),
        hero(),
        hero().knowing("hunting"),
    );
}

#[test]
fn has_discipline_asks_of_this_series_and_knows_discipline_of_all() {
    let veteran = || hero().knowing("tracking").in_book(6);
    tells_apart(
        "hasDiscipline='tracking'",
        hero().knowing("tracking"),
        veteran(),
    );
    tells_apart("knowsDiscipline='mndblst'", veteran(), hero().in_book(6));
}

#[test]
fn a_meal_and_the_backpack_count_as_objects() {
    tells_apart("hasObject='meal'", hero().carrying("meal"), hero());
    let mut without = hero();
    without.hero.gear.has_backpack = false;
    tells_apart("hasObject='backpack'", hero(), without);
}

#[test]
fn weapons_are_known_by_id_or_by_type() {
    let sunblade = || hero().carrying("sunblade");
    tells_apart(
        "currentWeapon='broadsword'",
        sunblade(),
        hero().carrying("axe sunblade"),
    );
    tells_apart(
        "currentWeapon='sunblade'",
        sunblade(),
        hero().carrying("sword"),
    );
    tells_apart(
        "hasWeaponType='sword'",
        hero().carrying("axe sunblade"),
        hero().carrying("axe"),
    );
    tells_apart(
        "hasCurrentWeapon='false'",
        hero().carrying("bow"),
        sunblade(),
    );
    for test in ["currentWeaponSpecial", "currentWeaponMagical"] {
        tells_apart(
            &format!("{test}='true'"),
            sunblade(),
            hero().carrying("axe"),
        );
        tells_apart(&format!("{test}='false'"), hero().carrying("axe"), hero());
    }
}

#[test]
fn a_bow_needs_an_arrow() {
    tells_apart(
        "canUseBow='true'",
        hero().carrying("silverbow quiver arrow"),
        hero().carrying("bow quiver"),
    );
    tells_apart(
        "canUseBow='false'",
        hero().carrying("quiver arrow"),
        hero().carrying("bow quiver arrow"),
    );
}

#[test]
fn weapon_skill_tests_go_without_loyalty() {
    let skilled = || hero().skilled_with("axe");
    tells_apart(
        "weaponskillActive='true'",
        skilled().carrying("axe"),
        skilled().carrying("mace axe"),
    );
    tells_apart("hasWeaponskillWith='axe'", skilled(), skilled().in_book(6));
}

#[test]
fn a_circle_is_complete_by_training_or_by_loyalty() {
    let magnakai = |disciplines| hero().in_book(6).knowing(disciplines);
    tells_apart(
        "hasCircle='circleLight'",
        magnakai("anmlctrl curing"),
        magnakai("curing nexus"),
    );
    tells_apart(
        "hasCircle='circleSpirit'",
        magnakai("curing").in_book(13),
        hero().in_book(13),
    );
}

#[test]
fn the_section_can_be_asked_about_its_text_and_language() {
    assert!(holds(
        &hero().at(&guard("sectionContainsText='heron waits'"))
    ));
    assert!(!holds(&hero().at(&guard("sectionContainsText='Heron'"))));
    assert!(holds(&hero().at(&guard("bookLanguage='en'"))));
    assert!(!holds(&hero().at(&guard("bookLanguage='es'"))));
}

#[test]
fn tests_see_what_earlier_rules_did() {
    for (rule, test) in [
        ("<tag id='isle'/>", "hasTag='isle'"),
        ("<applyDessiStone/>", "hasDessiStone='true'"),
        (
            "<registerGlobalRule id='curse'/>",
            "isGlobalRuleRegistered='curse'",
        ),
        ("<object objectId='key'/>", "objectOnSection='rope|key'"),
        (
            "<choiceState section='sect3' set='disabled'/>",
            "not='true' isChoiceEnabled='sect3'",
        ),
    ] {
        assert!(
            holds(&hero().carrying("axe").at(&format!("{rule}{}", guard(test)))),
            "{test}"
        );
        assert!(!holds(&hero().carrying("axe").at(&guard(test))), "{test}");
    }
}

#[test]
fn tests_follow_the_fight_and_the_trading() {
    turns_true("combatsWon='true'", hero().against(15, 5), "", "fight");
    turns_true(
        "not='true' combatsActive='true'",
        hero().against(15, 50),
        "<combat eludeTurn='0'/>",
        "elude",
    );
    turns_true(
        "pickedSomethingOnSection='sect1'",
        hero(),
        "<object objectId='key'/>",
        "take object=key",
    );
    turns_true(
        "soldSomethingOnSection='sect1'",
        hero().carrying("key"),
        "<sell objectId='key' price='1'/>",
        "sell object=key",
    );
}

#[test]
fn asking_about_a_section_does_not_visit_it() {
    let mut table =
        hero().at(&(guard("pickedSomethingOnSection='sect2'") + &guard("sectionVisited='sect2'")));
    assert!(!holds(table.send("edit what=meals value=1")));
    assert!(holds(table.revisit()));
}

#[test]
fn keywords_count_the_chart_and_the_floor() {
    let setup = hero()
        .in_book(6)
        .knowing("nexus anmlctrl")
        .crowns(3)
        .coins(6, "lune")
        .coins(5, "kika");
    let table = setup.carrying("axe bow tent vial meal meal map sunblade chainmail quiver arrow").at(
        "<object objectId='money' count='9' currency='lune'/><object objectId='meal'/><object objectId='rope'/>
         <object objectId='bow'/><object objectId='silverbow'/><object objectId='sunblade'/>",
    );
    for (keyword, expected) in [
        ("ENDURANCE", 20.0),
        ("MAXENDURANCE", 29.0),
        ("ORIGINALCOMBATSKILL", 15.0),
        ("KAILEVEL", 2.0),
        ("ARROWS", 1.0),
        ("MEALS", 2.0),
        ("MONEY", 5.0),
        ("CROWNS", 3.0),
        ("LUNE", 6.0),
        ("KIKA", 5.0),
        ("REN", 0.0),
        ("MONEY-ON-SECTION", 2.0),
        ("RANDOM", -1.0),
        ("RANDOM7", -1.0),
        ("COMBATRANDOM", -1.0),
        ("ENEMYENDURANCE", 0.0),
        ("BACKPACK-ITEMS-CNT-ON-ACTIONCHART", 6.0),
        ("BACKPACK-ITEMS-ON-ACTIONCHART", 4.0),
        ("BACKPACK-ITEMS-CNT-ON-SECTION", 2.0),
        ("MEALS-CNT-ON-SECTION", 1.0),
        ("WEAPON-ITEMS-CNT-ON-ACTIONCHART", 2.0),
        ("WEAPON-ITEMS-CNT-ON-SECTION", 1.0),
        ("WEAPONLIKE-CNT-ON-ACTIONCHART", 3.0),
        ("WEAPONLIKE-CNT-ON-SECTION", 3.0),
        ("BOW-CNT-ON-ACTIONCHART", 1.0),
        ("BOW-CNT-ON-SECTION", 2.0),
        ("SPECIAL-ITEMS-ON-ACTIONCHART", 4.0),
        ("SPECIAL-ITEMS-ON-SECTION", 2.0),
    ] {
        assert_eq!(figure(&table, keyword), expected, "{keyword}");
    }
}

#[test]
fn keywords_add_up_the_rounds_of_every_combat() {
    let mut table = hero().carrying("axe").against(15, 30).fighting(
        15,
        4,
        "<combat index='1' anyOrder='true'/>",
    );
    table
        .roll("fight", 1)
        .roll("fight", 2)
        .roll("fight combat=1", 4);
    let figures = [
        "COMBATSDURATION",
        "COMBATSENDURANCELOST",
        "COMBATSENEMYLOST",
        "COMBATRANDOM",
        "ENEMYENDURANCE",
    ];
    assert_eq!(
        figures.map(|keyword| figure(&table, keyword)),
        [3.0, 12.0, 13.0, 2.0, 23.0]
    );
}
