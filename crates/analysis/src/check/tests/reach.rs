//! Section 4 strands a hero who fails a test. Whether that is a finding depends on the way there.

use super::*;

fn unless(condition: &str, rules: &str) -> String {
    format!("<test not='true' {condition}>{rules}</test>")
}

/// 1 leads to 2 or the victory, and 2 by way of 3 to 4.
fn road(condition: &str, rules: [&str; 3]) -> Draft {
    first(&choices(&[2, 9]), rules[0])
        .section(2, &choices(&[3]), rules[1])
        .section(3, &choices(&[4]), rules[2])
        .section(4, &choices(&[9]), &unless(condition, SHUT))
}

fn stranded(draft: &Draft) -> bool {
    draft
        .dead_ends()
        .iter()
        .any(|error| error.starts_with("sect4"))
}

const CONDITIONS: [&str; 5] = [
    "hasDiscipline='tracking'",
    "hasObject='key'",
    "expression='[MONEY] >= 5'",
    "expression='[RANK] >= 7'",
    "canUseBow='true'",
];

#[test]
fn what_an_earlier_choice_demands_is_guaranteed() {
    for condition in CONDITIONS {
        assert!(stranded(&road(condition, ["", "", ""])), "{condition}");
        assert!(
            !stranded(&road(condition, [&unless(condition, &shut(2)), "", ""])),
            "{condition}"
        );
    }
}

#[test]
fn a_second_way_in_voids_the_guarantee() {
    for condition in CONDITIONS {
        let mut draft =
            road(condition, [&unless(condition, &shut(2)), "", ""]).section(5, &choices(&[3]), "");
        draft.texts[0] += &choices(&[5]);
        assert!(stranded(&draft), "{condition}");
    }
}

#[test]
fn what_a_rule_takes_on_the_way_voids_the_guarantee() {
    let (key, purse) = (CONDITIONS[1], CONDITIONS[2]);
    assert!(stranded(&road(
        key,
        [&unless(key, &shut(2)), "<drop objectId='key'/>", ""]
    )));
    assert!(stranded(&road(
        purse,
        [
            &unless(purse, &shut(2)),
            "",
            "<pick class='money' count='-1'/>"
        ]
    )));
}

#[test]
fn what_a_rule_gives_is_guaranteed_but_not_what_it_offers() {
    assert!(!stranded(&road(
        "hasObject='seal'",
        ["<pick objectId='seal'/>", "", ""]
    )));
    assert!(!stranded(&road(
        "hasTag='wet'",
        ["", "<tag id='wet'/>", ""]
    )));
    assert!(!stranded(
        &road("hasObject='seal'", ["", "", ""]).entry("equipmnt", "<pick objectId='seal'/>")
    ));
    assert!(stranded(&road(
        "hasObject='seal'",
        ["<object objectId='seal'/>", "", ""]
    )));
}

#[test]
fn an_object_that_nothing_gives_strands_nobody() {
    let cursed = |rules| {
        road("hasObject='seal'", [rules, "", ""])
            .rules
            .replace("not='true' ", "")
    };
    let draft = |rules| Draft {
        rules: cursed(rules),
        ..road("", ["", "", ""])
    };
    assert!(!stranded(&draft("")));
    assert!(stranded(&draft("<object objectId='seal'/>")));
}

#[test]
fn a_hero_who_must_throw_something_away_to_be_stranded_makes_a_warning() {
    let draft = road("hasObject='key'", ["<pick objectId='key'/>", "", ""]);
    assert_eq!(draft.errors(), NONE);
    assert!(
        draft.warnings()[0].ends_with("without `key`, who has thrown something away on the way")
    );
}

#[test]
fn sections_on_every_route_count_as_visited() {
    assert!(!stranded(&road("sectionVisited='sect2'", ["", "", ""])));
    assert!(stranded(&road("sectionVisited='sect5'", ["", "", ""])));
}

#[test]
fn what_a_restore_point_holds_is_guaranteed() {
    let capture = "<saveInventoryState restorePoint='cell'/><drop objectId='all'/>";
    let draft = |gift| {
        first(&choices(&[2]), gift)
            .section(2, &choices(&[4]), capture)
            .section(
                4,
                &choices(&[9]),
                &format!(
                    "<restoreInventoryState restorePoint='cell'/>{}",
                    unless("hasObject='seal'", SHUT)
                ),
            )
    };
    assert!(!stranded(&draft("<pick objectId='seal'/>")));
    assert!(stranded(&draft("")));
}

#[test]
fn what_was_put_by_and_given_back_on_the_way_can_strand_him() {
    let capture = "<saveInventoryState restorePoint='cell'/><drop objectId='all'/>";
    let release = "<restoreInventoryState restorePoint='cell'/>";
    let cursed = test("hasObject='seal'", SHUT);
    let draft = first(&choices(&[2]), "<pick objectId='seal'/>")
        .section(2, &choices(&[3]), capture)
        .section(3, &choices(&[4]), release)
        .section(4, &choices(&[9]), &cursed);
    assert!(stranded(&draft));
}

#[test]
fn a_toll_can_take_the_last_coins() {
    let toll = unless("expression='[MONEY] >= 7'", SHUT)
        + "<choiceSelected section='all'><pick class='money' count='-7'/></choiceSelected>";
    assert!(stranded(&road(
        "expression='[MONEY] >= 1'",
        ["", "", &toll]
    )));
}

#[test]
fn a_way_that_only_the_wounded_take_is_followed() {
    let mut draft = road(CONDITIONS[0], ["", "", &test("[ENDURANCE] > 5", &shut(4))]);
    draft.texts[2] += &choices(&[9]);
    assert!(stranded(&draft));
}

#[test]
fn a_fight_that_goes_on_from_an_earlier_section_is_played_on() {
    let begun = format!(
        "{SHUT}<afterCombatTurn turn='1'><disableCombats/>{}</afterCombatTurn>",
        open(4)
    );
    let draft = |ending: &str| {
        let rules = format!(
            "{SHUT}<combat fromSection='sect1'/><afterCombatTurn turn='any'>{ending}</afterCombatTurn>"
        );
        first(&(FOE.to_owned() + &choices(&[4])), &begun).section(4, &choices(&[9]), &rules)
    };
    assert!(!stranded(&draft(&format!(
        "<test combatsWon='true'>{}</test>",
        open(9)
    ))));
    assert!(stranded(&draft("")));
}

#[test]
fn a_section_that_no_link_leads_to_has_no_dead_end() {
    assert_eq!(
        first("", "").section(2, "<p>You drown.</p>", "").errors(),
        NONE
    );
}

#[test]
fn one_dead_end_does_not_hide_the_next() {
    assert_eq!(road(CONDITIONS[0], ["", SHUT, ""]).dead_ends().len(), 2);
}
