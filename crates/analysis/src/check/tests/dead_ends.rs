use serde_json::json;

use super::*;

/// The first section has two choices, shut until `rules` open them.
fn dead_ends(text: &str, rules: &str) -> Vec<String> {
    first(
        &(text.to_owned() + &choices(&[2, 3])),
        &(SHUT.to_owned() + rules),
    )
    .dead_ends()
}

#[track_caller]
fn assert_stuck(text: &str, rules: &str, expected: &str) {
    let found = dead_ends(text, rules);
    assert!(found.len() == 1 && found[0].contains(expected), "{found:?}");
}

#[test]
fn an_unmarked_ending_is_a_warning_unless_it_is_plainly_a_death() {
    let ending = |text, rules| first(&choices(&[2, 9]), "").section(2, text, rules);
    let findings = ending("<p>You marry the miller.</p>", "").findings();
    assert_eq!(
        findings[0].diagnostic.to_string(),
        "rules.xml:3 (sect2): an ending that no rule marks as a victory or a death\n  \
         hint: add <victory/> or <death/>, or a way to the next section"
    );
    assert!(findings.len() == 1 && !findings[0].diagnostic.is_error());
    let dead_end = ["sect2: a dead end: nothing leads on, and no rule marks a death"];
    assert_eq!(
        ending("<deadend>You drown.</deadend>", "").errors(),
        dead_end
    );
    assert_eq!(
        ending("<p>You drown.</p>", "").numbered(1).errors(),
        dead_end
    );
}

#[test]
fn a_second_victory_is_no_dead_end() {
    let ending =
        |rules| first(&choices(&[2, 9]), "").section(2, "<p>You marry the miller.</p>", rules);
    assert_eq!(ending("<victory/>").findings(), []);
    assert_eq!(
        ending("<test hasObject='key'><victory/></test>").errors(),
        ["sect2: a <victory/> inside another rule does nothing"]
    );
}

#[test]
fn a_choice_may_hang_on_what_is_left_after_a_forfeit() {
    let rules = "<forfeit of='weapon'/>".to_owned()
        + &test("[WEAPONLIKE-CNT-ON-ACTIONCHART] == 0", &shut(3));
    assert_eq!(first(&choices(&[2, 3]), &rules).findings(), []);
    assert_stuck(
        "",
        "<forfeit of='backpack' count='2'/>",
        "every choice stays shut",
    );
}

#[test]
fn an_optional_rule_is_tried_both_ways() {
    let optional = |rules: &str| format!("<optionalRule text='Wade'>{rules}</optionalRule>");
    assert_eq!(
        first(&choices(&[2, 3]), &(shut(3) + &optional(&open(3)))).findings(),
        []
    );
    assert_eq!(first(&choices(&[2]), &optional(SHUT)).findings(), []);
    let lasting = optional(&format!("<tag id='wet'/>{SHUT}"));
    assert_eq!(first(&choices(&[2]), &lasting).dead_ends().len(), 1);
}

#[test]
fn a_dead_end_comes_with_the_commands_that_reproduce_it() {
    let rules = format!(
        "{SHUT}<randomTable>{}</randomTable>",
        test("[RANDOM] != 7", &open(2))
    );
    let finding = first(&(ROLL.to_owned() + &choices(&[2])), &rules)
        .findings()
        .remove(0);
    assert_eq!(
        line(&finding),
        "sect1: a dead end: every choice stays shut after a roll that totals 7"
    );
    assert_eq!(
        (&finding.commands[0]["do"], &finding.commands[0]["section"]),
        (&json!("start"), &json!("sect1"))
    );
    assert_eq!(
        finding.commands[1..],
        [json!({"do": "roll", "table": 0, "die": 7})]
    );
}

#[test]
fn every_mix_of_disciplines_is_tried() {
    let rules = test("hasDiscipline='tracking'", &open(2))
        + &test("not='true' hasDiscipline='healing'", &open(3));
    assert_stuck("", &rules, "with `healing`, without `tracking`");
}

#[test]
fn a_figure_between_two_tests_is_found_unless_the_hero_can_change_it() {
    let coins = test("[MONEY] > 7", &open(2)) + &test("[MONEY] == 0", &open(3));
    assert_eq!(dead_ends("", &coins), [""; 0], "coins can be put down");
    assert_stuck("", &test("[MONEY] > 7", &open(2)), "crown");
    let gap = test("[ENDURANCE] > 12", &open(2)) + &test("[ENDURANCE] < 12", &open(3));
    assert_stuck("", &gap, "with 12 ENDURANCE");
}

#[test]
fn every_endurance_is_tried_whatever_the_rules_do_to_it_first() {
    let gap = test("[ENDURANCE] > 8", &open(2)) + &test("[ENDURANCE] < 8", &open(3));
    assert_stuck(
        "",
        &format!("<endurance count='-6'/>{gap}"),
        "with 14 ENDURANCE",
    );
    assert_stuck(
        "",
        &(open(2) + "<cost section='sect2' score='endurance' count='4'/>"),
        "ENDURANCE",
    );
}

#[test]
fn a_state_that_dropping_something_ends_is_no_dead_end() {
    let toll = "[BACKPACK-ITEMS-CNT-ON-SECTION] >= 2";
    let or_all = format!("{toll} || [BACKPACK-ITEMS-ON-ACTIONCHART] == 0");
    assert_eq!(dead_ends("", &test(&or_all, &open(2))), NONE);
    assert_stuck("", &test(toll, &open(2)), "with 0 in the Backpack");
    let by_roll = test(&or_all.replace('2', "[RANDOM]"), &open(2));
    assert_eq!(
        dead_ends(
            ROLL,
            &format!("<randomTable><onInventoryEvent>{by_roll}</onInventoryEvent></randomTable>")
        ),
        NONE
    );
}

#[test]
fn an_exact_payment_with_several_things_is_found() {
    let paid = "[MONEY-ON-SECTION] == 3 && [WEAPON-ITEMS-CNT-ON-SECTION] == 1 || [MONEY] + [MONEY-ON-SECTION] < 3 \
                || [WEAPON-ITEMS-CNT-ON-ACTIONCHART] + [WEAPON-ITEMS-CNT-ON-SECTION] == 0";
    assert_eq!(dead_ends("", &test(paid, &open(2))), NONE);
}

#[test]
fn a_full_hero_can_make_room_but_one_without_a_backpack_cannot() {
    let needs = |object: &str| {
        format!("{SHUT}<pick objectId='{object}'/>")
            + &test(&format!("hasObject='{object}'"), &open(2))
    };
    assert_eq!(
        first(&choices(&[2]), &needs("ring"))
            .numbered(8)
            .dead_ends(),
        NONE
    );
    let found = first(&choices(&[2]), &needs("lamp")).dead_ends();
    assert!(found[0].contains("without a Backpack"), "{found:?}");
}

#[test]
fn using_up_what_the_way_on_needs_is_a_dead_end() {
    let finding = first(
        &choices(&[2]),
        &format!(
            "{SHUT}<pick objectId='tonic'/><pick objectId='backpack'/>{}",
            test("hasObject='tonic'", &open(2))
        ),
    )
    .findings()
    .remove(0);
    assert_eq!(
        finding.commands.last().unwrap(),
        &json!({"do": "use", "object": "tonic"})
    );
}

#[test]
fn every_end_of_a_fight_is_tried() {
    let after = |rules: String| format!("<afterCombats>{rules}</afterCombats>");
    assert_stuck(FOE, "", "after the fight");
    assert_stuck(
        FOE,
        &format!("<combat eludeTurn='3'/>{}", after(open(2))),
        "after eluding",
    );
    for rounds in [1, 4, 9] {
        assert_stuck(
            FOE,
            &after(test(&format!("[COMBATSDURATION] != {rounds}"), &open(2))),
            "after the fight",
        );
    }
    assert_stuck(
        FOE,
        &after(test("[COMBATSENDURANCELOST] > 0", &open(2))),
        "after the fight",
    );
    assert_stuck(
        FOE,
        &format!(
            "<afterCombatTurn turn='2'><disableCombats/></afterCombatTurn>{}",
            after(open(2))
        ),
        "after the fight",
    );
    let whole =
        after(test("[COMBATSDURATION] <= 4", &open(2)) + &test("[COMBATSDURATION] > 4", &open(3)));
    assert_eq!(dead_ends(FOE, &whole), NONE);
}

#[test]
fn a_picker_is_a_way_out_if_any_number_is() {
    let puzzle = |answer: &str| {
        let handler = test(answer, "<goToSection section='sect2'/>");
        format!(
            "<numberPicker min='1' max='350' actionButton='Go'/><numberPickerChoosed>{handler}</numberPickerChoosed>"
        )
    };
    assert_eq!(dead_ends("", &puzzle("[NUMBERPICKER] * 3 == 411")), NONE);
    assert_stuck(
        "",
        &puzzle("[NUMBERPICKER] == 411"),
        "every choice stays shut",
    );
}

#[test]
fn a_number_that_freezes_the_picker_must_lead_on() {
    let handler =
        "<numberPicker enabled='false'/>".to_owned() + &test("[NUMBERPICKER] != 6", &open(2));
    let rules = format!(
        "<numberPicker min='1' max='9' actionButton='Go'/><numberPickerChoosed>{handler}</numberPickerChoosed>"
    );
    assert_stuck("", &rules, "after picking 6");
}

#[test]
fn a_roll_that_the_rules_make_by_themselves_is_tried() {
    assert_stuck(
        "",
        &format!("<randomNumber/>{}", test("[RANDOM] != 8", &open(2))),
        "every choice stays shut",
    );
}

#[test]
fn sections_that_send_the_hero_to_each_other_are_found() {
    let draft = first(&choices(&[2, 9]), "")
        .entry("sect2", "<goToSection section='sect3'/>")
        .entry("sect3", "<goToSection section='sect2'/>");
    assert!(
        draft
            .dead_ends()
            .contains(&"sect2: the rules call one another without end".into())
    );
}

#[test]
fn a_choice_that_nobody_can_take_is_a_warning() {
    let draft = first(&choices(&[2, 3]), &shut(3));
    assert_eq!(
        draft.warnings(),
        ["sect1: no hero that was tried can take the choice to `sect3`"]
    );
}

#[test]
fn a_fight_is_followed_through_rounds_without_wounds_and_to_a_defeat_that_is_not_death() {
    assert_stuck(FOE, "<combat enemyImmuneTurns='2'/>", "after the fight");
    let contest = format!(
        "<combat fake='true'/><afterCombats>{}</afterCombats>",
        test("combatsWon='true'", &open(2))
    );
    assert_stuck(FOE, &contest, "after the fight");
}

#[test]
fn putting_down_what_a_puzzle_needs_can_be_undone() {
    let puzzle = "<numberPicker min='1' max='9'/><numberPickerChoosed><goToSection section='sect2'/></numberPickerChoosed>";
    assert_eq!(
        dead_ends(
            "",
            &format!("<pick objectId='key'/>{}", test("hasObject='key'", puzzle))
        ),
        NONE
    );
}

#[test]
fn a_dead_end_on_a_second_visit_is_a_warning() {
    let rules = format!("{SHUT}<executeOnce>{}</executeOnce>", open(2));
    let with_way_back = |onward| first(&choices(&[2]), &rules).section(2, &choices(onward), "");
    assert_eq!(with_way_back(&[9]).findings(), []);
    assert_eq!(
        with_way_back(&[1, 9]).warnings(),
        ["sect1: a dead end on a second visit: every choice stays shut"]
    );
}

#[test]
fn a_demand_for_something_that_cannot_be_dropped_is_a_dead_end() {
    let paid = "[SPECIAL-ITEMS-ON-ACTIONCHART] == 0 || [SPECIAL-ITEMS-ON-SECTION] > 0";
    let toll = format!(
        "{SHUT}<onInventoryEvent>{}</onInventoryEvent>",
        test(paid, &open(9))
    );
    let after_gift = |object| {
        first(&choices(&[2]), &format!("<pick objectId='{object}'/>"))
            .section(2, &choices(&[9]), &toll)
            .dead_ends()
    };
    assert_eq!((after_gift("ring").len(), after_gift("seal").len()), (0, 1));
}
