//! What a system file can declare, tried on systems that are not Lone Wolf's.

use lorestone_book::{BookId, Id, Lang};
use lorestone_engine::chart::Row;
use lorestone_engine::system::System;
use lorestone_engine::{CreationTask, Luck, Refusal, Step};
use lorestone_testing::{Setup, Table, hero};

const LUCK: &str = "<score id='luck' max='[firstLuck]' standIn='charm'/><score id='firstLuck' hidden='true'/>\
    <score id='charm' hidden='true'/><roll score='firstLuck|luck' value='6 + [RANDOM]'/>";
const STAFF: &str = "<score id='will' min='-99'/><spending score='will' with='axe'/>\
    <bonus id='noStaff' combatSkill='[ARMED] &amp;&amp; !([wields.axe] &amp;&amp; [will] > 0) ? -6 : 0'/>";
const GUNS: &str = "<counter id='slug'/><counter id='water' max='4'/><need id='drink' counter='water' loss='2'/>\
    <container id='guns' limit='1'/><missile type='pistol' ammunition='slug' chosen='true'/>\
    <missile type='repeater' ammunition='slug' rounds='6' chosen='true'/>\
    <container id='backpack' limit='2' load='Math.ceil(Math.max(0, [slug] - 10) / 10)'/>\
    <score id='stealth' modifier='-[backpack]'/><spread scores='stealth' points='2'/>\
    <weapons><weapon id='pistol' container='guns'/><weapon id='repeater' container='guns'/></weapons>";

fn under(declarations: &str) -> Setup {
    hero().under("basic", declarations)
}

fn lucky(luck: i32) -> Setup {
    under(LUCK).having(9, "firstLuck").having(luck, "luck")
}

fn faults(declarations: &str) -> Vec<String> {
    let xml = format!("<system id='trial' extends='basic'>{declarations}</system>");
    let diagnostics = System::parse("system.xml", &xml).unwrap().diagnostics;
    diagnostics.iter().map(ToString::to_string).collect()
}

#[test]
fn every_built_in_system_reads_without_fault() {
    let files = lorestone_mechanics::FILES
        .get_dir("systems")
        .unwrap()
        .files();
    assert_eq!(files.count(), System::all_built_in().len());
    for system in System::all_built_in() {
        assert_eq!(system.diagnostics, []);
    }
}

#[test]
fn the_system_says_which_book_follows() {
    let after = |book| {
        System::listing(BookId::LoneWolf(book))
            .unwrap()
            .book_after(BookId::LoneWolf(book))
    };
    assert_eq!(
        [after(4), after(5), after(29)],
        [Some(BookId::LoneWolf(5)), Some(BookId::LoneWolf(6)), None]
    );
}

#[test]
fn a_new_score_is_rolled_and_shown_on_the_chart() {
    let mut table = under(LUCK).creating();
    assert_eq!(table.roll("rollScores", 3).amount("luck"), 9);
    let chart = table.play().chart();
    let shown = chart[0].rows.iter().map(|row| match row {
        Row::Score {
            score, value, most, ..
        } => (score.id.as_str(), *value, *most),
        _ => panic!(),
    });
    assert_eq!(
        Vec::from_iter(shown),
        [
            ("combatSkill", 13, None),
            ("endurance", 23, Some(23)),
            ("luck", 9, Some(9))
        ]
    );
}

#[test]
fn a_score_is_tested_and_changed_within_its_limits() {
    let rules =
        "<test expression='[luck] &lt; 5'><choiceState section='sect2' set='disabled'/></test>";
    assert_eq!(
        [lucky(4).at(rules).open(), lucky(5).at(rules).open()],
        [vec![3], vec![2, 3]]
    );
    let after = |rule| lucky(4).at(rule).amount("luck");
    assert_eq!(
        [
            "<score id='luck' count='9'/>",
            "<score id='luck' count='-9'/>",
            "<score id='luck' set='7'/>"
        ]
        .map(after),
        [9, 0, 7]
    );
}

#[test]
fn a_choice_with_a_cost_is_shut_to_one_who_cannot_pay() {
    let rules = "<cost section='sect2' score='luck' count='2'/>";
    assert_eq!(
        lucky(1).at(rules).refusal("choose to=sect2"),
        Refusal::CannotPay {
            score: Id::of("luck"),
            amount: 2
        }
    );
    assert_eq!(lucky(2).at(rules).send("choose to=sect2").amount("luck"), 0);
    assert_eq!(lucky(2).at(rules).send("choose to=sect3").amount("luck"), 2);
}

#[test]
fn a_forced_cost_is_taken_even_from_one_who_has_too_little() {
    let mut table = under("<score id='will' min='-9'/>")
        .having(1, "will")
        .at("<cost section='sect2' score='will' count='3' forced='true'/>");
    assert_eq!(table.send("choose to=sect2").amount("will"), -2);
}

#[test]
fn a_cost_that_is_stated_twice_is_paid_once() {
    let setup = lucky(5).then("sect2", "<spend score='luck' count='2'/>");
    let mut table = setup.at("<cost section='sect2' score='luck' count='2' paidLater='true'/>");
    assert_eq!(table.send("choose to=sect2").amount("luck"), 3);
}

#[test]
fn a_stand_in_pays_a_whole_cost_with_one_point() {
    let mut table = lucky(1)
        .having(2, "charm")
        .at("<cost section='sect2' score='luck' count='4'/>");
    table.send("choose to=sect2");
    assert_eq!((table.amount("luck"), table.amount("charm")), (1, 1));
}

#[test]
fn the_last_point_of_endurance_cannot_be_spent() {
    let open = |left| {
        under("")
            .endurance(left)
            .at("<cost section='sect2' score='endurance' count='3'/>")
            .open()
    };
    assert_eq!([open(3), open(4)], [vec![3], vec![2, 3]]);
}

#[test]
fn what_is_spent_on_a_round_multiplies_the_enemys_loss() {
    let mut table = under(STAFF)
        .having(3, "will")
        .carrying("axe")
        .fighting(15, 50, "");
    assert_eq!(
        table.refusal("fight spend=4"),
        Refusal::OutOfRange { min: 1, max: 3 }
    );
    table.roll("fight spend=2", 5);
    assert_eq!(
        (table.enemy_endurance(), table.amount("will"), table.ratio()),
        (36, 1, 0)
    );
    assert_eq!(table.roll("fight", 5).ratio(), -6);
}

#[test]
fn a_round_can_drain_a_score_and_spare_the_better_side() {
    let rules = "<combat turnScore='will' turnScoreLoss='-1' sparesTheBetter='true'/>";
    let mut table = under(STAFF).carrying("sword").fighting(9, 50, rules);
    assert_eq!(
        (table.roll("fight", 5).endurance(), table.amount("will")),
        (20, -1)
    );
    assert_eq!(table.roll("fight", 1).endurance(), 15);
}

#[test]
fn a_system_fights_on_its_own_table() {
    let rows: String = (0..10)
        .map(|roll| format!("<row roll='{roll}'>0/K {roll}/1</row>"))
        .collect();
    let setup = under(&format!(
        "<combat/><table id='printed'><ratios>-1 0</ratios>{rows}</table>"
    ));
    let mut even = setup.clone().fighting(15, 50, "");
    assert_eq!(
        (even.roll("fight", 4).enemy_endurance(), even.endurance()),
        (46, 19)
    );
    assert!(setup.fighting(30, 50, "").roll("fight", 4).play().is_dead());
}

#[test]
fn a_shot_takes_the_rounds_of_the_gun_that_is_ready() {
    let setup = under(GUNS)
        .carrying("pistol repeater")
        .having(14, "slug")
        .then("sect2", "<shoot count='2'/>");
    let left = |gun| {
        setup
            .clone()
            .at("")
            .send(&format!("wield object={gun}"))
            .send("choose to=sect2")
            .amount("slug")
    };
    assert_eq!([left("pistol"), left("repeater")], [12, 2]);
}

#[test]
fn a_shot_that_names_its_gun_takes_that_guns_rounds() {
    let setup = under(GUNS).carrying("pistol").having(14, "slug");
    assert_eq!(setup.at("<shoot with='repeater'/>").amount("slug"), 8);
}

#[test]
fn a_gun_that_is_short_of_rounds_can_fire_fewer() {
    let left = |declarations: &str| {
        let setup = under(declarations).carrying("repeater").having(5, "slug");
        setup
            .at("<test canShoot='true'><shoot/></test>")
            .amount("slug")
    };
    let thrifty = GUNS.replace("rounds=", "whenShort='1' rounds=");
    assert_eq!([left(GUNS), left(&thrifty)], [5, 4]);
}

#[test]
fn a_rule_can_ask_which_gun_is_ready() {
    let setup = under(GUNS).carrying("pistol repeater").having(14, "slug");
    let mut table = setup
        .at("<test expression='[ready.pistol]'><choiceState section='all' set='disabled'/></test>");
    assert!(!table.send("wield object=repeater").open().is_empty());
    assert!(table.send("wield object=pistol").open().is_empty());
}

#[test]
fn a_counter_can_weigh_on_a_container_and_a_container_on_a_score() {
    let setup = under(GUNS).having(3, "stealth").carrying("rope");
    let mut table = setup.at("<object objectId='slug' count='50'/>");
    assert_eq!(table.send("take object=slug").amount("slug"), 20);
    assert_eq!(table.play().score(Id::of("stealth")), 1);
}

#[test]
fn a_further_container_has_its_own_limit() {
    let table = under(GUNS)
        .carrying("pistol")
        .at("<object objectId='repeater'/>");
    assert_eq!(
        table.refusal("take object=repeater"),
        Refusal::ContainerFull {
            container: Id::of("guns")
        }
    );
}

#[test]
fn a_pouch_takes_herbs_before_the_backpack_and_is_lost_with_them() {
    let pouch = "<container id='pouch' limit='1' needs='satchel'/><specials><special id='satchel'/></specials>\
        <objects><object id='wort' container='pouch|backpack'/></objects>";
    let setup = under(pouch)
        .carrying("satchel")
        .then("sect2", "<drop objectId='satchel'/>");
    let mut table = setup.at("<pick objectId='wort'/><pick objectId='wort'/>");
    assert_eq!(
        (
            table.gear().list(Id::of("pouch")).len(),
            table.gear().backpack.len()
        ),
        (1, 1)
    );
    assert!(!table.allows("drop object=satchel"));
    assert_eq!(table.send("choose to=sect2").carried(), "wort");
}

#[test]
fn a_need_is_met_from_its_own_counter() {
    let thirsty = || {
        under(GUNS)
            .having(1, "water")
            .carrying("meal")
            .at("<meal need='drink'/>")
    };
    assert!(!thirsty().allows("meal with=meal"));
    assert_eq!(thirsty().send("meal with=water").amount("water"), 0);
    assert_eq!(thirsty().send("meal with=none").endurance(), 18);
}

#[test]
fn a_full_backpack_is_blamed_when_the_hero_has_no_pouch() {
    let pouch = "<container id='pouch' needs='satchel'/><container id='backpack' limit='1'/>\
        <objects><object id='wort' container='pouch|backpack'/></objects>";
    let table = under(pouch)
        .carrying("rope")
        .at("<object objectId='wort'/>");
    assert_eq!(table.refusal("take object=wort"), Refusal::BackpackFull);
}

#[test]
fn the_rules_in_a_meal_wait_until_it_is_settled() {
    let most = under("").at("").play().max_endurance();
    let mut table = under("")
        .endurance(most)
        .at("<meal><endurance count='2'/></meal>");
    assert_eq!(table.send("meal with=none").endurance(), most - 1);
}

#[test]
fn a_veteran_makes_only_the_rolls_that_are_made_anew() {
    let next_book = |roll: &str| {
        let setup = under(&format!("<score id='will'/><roll score='will' {roll}/>"));
        let mut won = setup.clone().having(4, "will").at("");
        won.send("force to=sect400");
        let adventure = setup.adventure("");
        let step = won.play().next_book(&adventure, Lang::En, Luck::Seeded);
        let Step { state, events } = step.unwrap();
        Table {
            adventure,
            state,
            events,
        }
    };
    let mut table = next_book("value='20 + [RANDOM]' anew='1'");
    let skill = table.amount("combatSkill");
    table.roll("rollScores", 7);
    assert_eq!(
        ["will", "combatSkill"].map(|id| table.amount(id)),
        [27, skill]
    );
    assert!(!table.allows("rollScores"));
    for kept in [
        "value='20 + [RANDOM]' anew='0'",
        "value='[RANDOM]' anew='1'",
    ] {
        let table = next_book(kept);
        assert_eq!(
            (table.amount("will"), table.allows("rollScores")),
            (4, false)
        );
    }
}

#[test]
fn points_are_shared_out_before_the_book_begins() {
    let mut table = under(GUNS).creating();
    table.send("rollScores").send("raise score=stealth");
    assert_eq!(
        table.refusal("begin"),
        Refusal::Unfinished {
            task: CreationTask::Points
        }
    );
    table.send("raise score=stealth");
    assert_eq!(table.refusal("raise score=stealth"), Refusal::NoPicksLeft);
    assert_eq!(table.send("lower score=stealth").amount("stealth"), 1);
}

#[test]
fn standing_rules_run_in_every_section() {
    let mut table = under("<rules><endurance count='-1'/></rules>").at("");
    assert_eq!(table.send("choose to=sect2").endurance(), 18);
}

#[test]
fn a_books_own_objects_leave_the_basic_ones() {
    assert_eq!(
        under("").at("<pick objectId='tinderbox'/>").carried(),
        "tinderbox"
    );
}

#[test]
fn a_faulty_declaration_is_named_with_its_cause() {
    for (declaration, cause) in [
        ("<scor id='luck'/>", "did you mean `score`?"),
        (
            "<score id='luck' max='[MAXENDURANCE]'/>",
            "itself worked out",
        ),
        ("<score id='luck' value='[luck] + 1'/>", "itself worked out"),
        ("<score id='meal'/>", "already names something else"),
        (
            "<need id='drink' counter='water'/>",
            "`counter` cannot be `water`",
        ),
        ("<currency id='mite' per='11'/>", "`per` cannot be 11"),
        (
            "<table id='extended'><ratios>1 2</ratios></table>",
            "roll of 0 must have 2 cells",
        ),
        (
            "<chart name='Sheet'><panel show='luk'/></chart>",
            "no `luk` to show",
        ),
    ] {
        let found = faults(declaration);
        assert!(
            found.len() == 1 && found[0].contains(cause),
            "{declaration}: {found:?}"
        );
    }
}
