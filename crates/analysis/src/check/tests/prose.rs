use super::*;

fn warnings(text: &str, rules: &str) -> Vec<String> {
    first(&(text.to_owned() + &choices(&[2])), rules).lines(|finding| finding.kind == Kind::Prose)
}

/// The text earns one warning under the `wrong` rules, and none under the `right` ones.
#[track_caller]
fn assert_needs(text: &str, wrong: &str, right: &str, expected: &str) {
    let found = warnings(text, wrong);
    assert!(found.len() == 1 && found[0].contains(expected), "{found:?}");
    assert_eq!(warnings(text, right), NONE);
}

fn fight(combat: &str) -> String {
    format!(
        "{SHUT}<combat {combat}/><afterCombats>{}</afterCombats>",
        open(2)
    )
}

#[test]
fn a_choice_that_names_a_discipline_needs_a_test() {
    let text = choice(3, "If you have the Discipline of Tracking,");
    let test = |discipline| {
        format!(
            "<test not='true' hasDiscipline='{discipline}'>{}</test>",
            shut(3)
        )
    };
    assert_needs(
        &text,
        "",
        &test("tracking"),
        "names the discipline `tracking`, but no rule tests it",
    );
    assert!(
        warnings(&text, &test("healing"))[0].contains("`healing`, which the text does not name")
    );
    assert_eq!(
        warnings(&choice(3, "If you have not learnt Tracking,"), ""),
        NONE
    );
}

#[test]
fn a_choice_that_names_a_sum_needs_a_test() {
    let right = format!("<test expression='[MONEY] &lt; 6'>{}</test>", shut(3));
    assert_needs(
        &choice(3, "If you pay six Gold Crowns,"),
        "",
        &right,
        "a sum of 6",
    );
}

#[test]
fn a_printed_loss_needs_a_rule_of_that_size() {
    let text = "<p>The heron pecks you: lose 2 ENDURANCE points.</p>";
    assert_needs(text, "", "<endurance count='-2'/>", "a loss of 2 ENDURANCE");
    assert_needs(
        text,
        "<endurance count='-3'/>",
        "<endurance count='-2'/>",
        "a loss of 2 ENDURANCE",
    );
    assert_needs(
        "<p>All is well.</p>",
        "<endurance count='-3'/>",
        "",
        "does not mention",
    );
}

#[test]
fn a_printed_meal_needs_a_rule_and_its_hunger_none() {
    assert_needs(
        "<p>You must eat a Meal or lose 3 ENDURANCE points.</p>",
        "",
        "<meal/>",
        "demands a Meal",
    );
}

#[test]
fn a_printed_immunity_needs_a_rule() {
    let text = format!("{FOE}<p>The heron is immune to Mindblast.</p>");
    assert_needs(
        &text,
        &fight(""),
        &fight("noMindblast='true'"),
        "`noMindblast`",
    );
    assert_eq!(
        warnings(
            &format!("{FOE}<p>It is immune to fire, but not Mindblast.</p>"),
            &fight("")
        ),
        NONE
    );
}

#[test]
fn a_fights_modifier_evasion_and_lock_need_rules() {
    let modified = format!("{FOE}<p>Deduct 2 points from your COMBAT SKILL.</p>");
    assert_needs(
        &modified,
        &fight(""),
        &fight("combatSkillModifier='-2'"),
        "COMBAT SKILL by 2",
    );
    assert_needs(
        &format!("{FOE}<p>You may evade.</p>"),
        &fight(""),
        &fight("eludeTurn='0'"),
        "evade",
    );
    assert_needs(FOE, "", &fight(""), "walked away from");
}

#[test]
fn a_printed_range_must_match_its_case() {
    let text = ROLL.to_owned() + &choice(3, "If the number is 0–4,");
    let roll = |to| {
        format!(
            "{}<randomTable><case to='{to}'>{}</case></randomTable>",
            shut(3),
            open(3)
        )
    };
    assert_needs(&text, &roll(3), &roll(4), "a total of 4 leads to `sect3`");
    assert_needs(ROLL, "", "<randomTable/>", "asks for a roll");
}

#[test]
fn a_rank_must_be_tested_at_its_own_level() {
    let text = choice(3, "If you have reached the rank of Egret,");
    let test = |level| format!("<test expression='[RANK] &lt; {level}'>{}</test>", shut(3));
    assert_needs(
        &text,
        &test(2),
        &test(3),
        "the rank of egret, which is 3 disciplines",
    );
}
