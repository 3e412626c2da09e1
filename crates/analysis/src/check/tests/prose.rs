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
        &choice(3, "If you have six Gold Crowns,"),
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

#[test]
fn a_printed_modifier_needs_a_rule_of_that_size() {
    let text = format!("{FOE}<p>Reduce your COMBAT SKILL by 3 in the mud.</p>");
    let modifier = |points| fight(&format!("combatSkillModifier='{points}'"));
    assert_needs(&text, &modifier(-2), &modifier(-3), "COMBAT SKILL by 3");
}

#[test]
fn a_range_is_read_in_a_later_choice_too() {
    let text = ROLL.to_owned() + &choice(3, "If it is 4–6,");
    let roll = |to| {
        format!(
            "{}<randomTable><case from='4' to='{to}'>{}</case></randomTable>",
            shut(3),
            open(3)
        )
    };
    assert_needs(&text, &roll(7), &roll(6), "a total of 7 leads to `sect3`");
}

#[test]
fn a_printed_bonus_to_a_roll_needs_a_rule() {
    let text = format!("{ROLL}<p>If you have a lamp, add 2 to the number.</p>");
    let bonus = |points| {
        format!(
            "<randomTable/><test hasObject='lamp'><randomTableIncrement increment='{points}'/></test>"
        )
    };
    assert_needs(&text, &bonus(1), &bonus(2), "changes the roll by +2");
    assert_needs(
        &format!("{ROLL}<p>Here 0 = 10.</p>"),
        "<randomTable/>",
        "<randomTable zeroAsTen='true'/>",
        "counts a 0 as 10",
    );
}

#[test]
fn a_printed_threshold_must_be_the_tested_one() {
    let text = choice(3, "If your ENDURANCE is 12 or higher,");
    let shut_if = |comparison| test(comparison, &shut(3));
    assert_needs(
        &text,
        &shut_if("[ENDURANCE] <= 12"),
        &shut_if("[ENDURANCE] < 12"),
        "between 11 and 12 ENDURANCE",
    );
}

#[test]
fn a_choice_for_anyone_stays_open_to_a_hero_with_a_discipline() {
    let text = |other| choice(3, "If you have the Discipline of Tracking,") + &choice(4, other);
    let own = test("not='true' hasDiscipline='tracking'", &shut(3));
    let forced = own.clone() + &test("hasDiscipline='tracking'", &shut(4));
    let expected = "`sect4` to the reader, but it is shut to a hero who has `tracking`";
    assert_needs(&text("If you wish to wade,"), &forced, &own, expected);
    assert_needs(
        &text("If you lack it, or choose not to use it,"),
        &forced,
        &own,
        expected,
    );
    assert_eq!(
        warnings(&text("If you do not, you can wade;"), &forced),
        NONE
    );
}

#[test]
fn a_thing_to_use_at_will_shuts_no_other_way() {
    let text = choice(3, "If you have a Rope and wish to use it,") + &choice(4, "If not,");
    let own = test("not='true' hasObject='rope'", &shut(3));
    let forced = own.clone() + &test("hasObject='rope'", &shut(4));
    assert_needs(&text, &forced, &own, "shut to a hero who has `rope`");
}

#[test]
fn what_a_list_offers_needs_rules() {
    let text = "<ul><li>2 Axes</li><li>Lamp</li><li>7 Gold Crowns</li></ul><p>You may keep any of these.</p>";
    let (axe, lamp, coins) = (
        "<object objectId='axe'/>",
        "<object objectId='lamp'/>",
        "<pick class='money' count='7'/>",
    );
    let right = [axe, axe, lamp, coins].concat();
    assert_needs(
        text,
        &[axe, axe, coins].concat(),
        &right,
        "“lamp” to be taken",
    );
    assert_needs(
        text,
        &[axe, lamp, coins].concat(),
        &right,
        "lists 2 of “axe”, but the rules offer 1",
    );
    assert_needs(text, &[axe, axe, lamp].concat(), &right, "lists 7 coins");
}

#[test]
fn what_is_found_needs_a_rule_unless_the_books_capitals_make_it_scenery() {
    let (axe, both) = (
        "<object objectId='axe'/>",
        "<object objectId='axe'/><object objectId='lamp'/>",
    );
    assert_needs(
        "<p>In the punt you find an Axe and a Lamp.</p>",
        axe,
        both,
        "“lamp”",
    );
    assert_needs(
        "<p>In the punt you find an axe and a lamp.</p>",
        axe,
        both,
        "“lamp”",
    );
    assert_eq!(
        warnings("<p>In the punt you find an Axe and a lamp.</p>", axe),
        NONE
    );
}

#[test]
fn a_price_must_be_taken() {
    let text = choice(3, "If you wish to pay the boy 2 Gold Crowns,");
    let cost = "<cost section='sect3' score='crown' count='2'/>";
    assert_needs(
        &text,
        &test("[MONEY] < 2", &shut(3)),
        cost,
        "costs 2 coins, but no rule takes them",
    );
}

#[test]
fn what_the_hero_parts_with_must_be_taken() {
    let drop = "<drop objectId='lamp'/>";
    assert_needs(
        "<p>You give the boy your Lamp.</p>",
        "",
        drop,
        "parts with “lamp”",
    );
    assert_needs(
        "<p>The reeve confiscates your gear.</p>",
        "",
        "<drop objectId='all'/>",
        "takes gear",
    );
    assert_eq!(warnings("<p>You give thanks for the Lamp.</p>", ""), NONE);
}

const PISTOLS: &str = "<counter id='slug' name='Slugs' one='Slug'/><missile type='pistol' ammunition='slug'/>\
    <combat missile='1'/><weapons><weapon id='pistol'/></weapons>";

/// A shot is fired in the second section, and hits in the third or misses in the fourth.
fn shot(roll: &str, [fired, hit, missed]: [&str; 3]) -> Vec<String> {
    let onward = |words: &str| format!("<p>{words}</p>{}", choices(&[9]));
    first(&choices(&[2, 9]), &test("canUseBow='false'", &shut(2)))
        .section(
            2,
            &format!(
                "<p>You fire a slug at the crow.</p>{roll}{}",
                choices(&[3, 4])
            ),
            fired,
        )
        .section(3, &onward("Your slug clips its tail."), hit)
        .section(4, &onward("The slug goes wide."), missed)
        .under(PISTOLS)
        .lines(|finding| finding.kind == Kind::Prose)
}

#[test]
fn a_shot_is_spent_once_on_every_way() {
    let shoot = "<shoot/>";
    assert_eq!(shot("", [shoot, "", ""]), NONE);
    assert_eq!(shot("", ["", shoot, shoot]), NONE);
    assert_eq!(
        shot("", ["", shoot, ""]),
        ["sect2: the hero shoots, but no rule here or nearby spends `slug`"]
    );
    assert_eq!(
        shot("", [shoot, shoot, ""]),
        ["sect3: `slug` is spent again for the shot that `sect2` has paid for"]
    );
}

#[test]
fn a_roll_to_hit_has_the_bonuses_of_a_shot() {
    let roll = "<shoot/><randomTable/>";
    assert_eq!(
        shot(ROLL, [roll, "", ""]),
        ["sect2: the roll is for a shot, but lacks the bonuses of one"]
    );
    let with_bonus = roll.to_owned() + "<randomTableIncrement increment='[BOWBONUS]'/>";
    assert_eq!(shot(ROLL, [&with_bonus, "", ""]), NONE);
}

#[test]
fn the_text_is_read_for_a_systems_own_scores_powers_and_coins() {
    let system = "<score id='luck' name='Luck'/><currency id='groat' name='Groats' one='Groat'/>\
        <powers id='arts'><power id='mist' name='Mist-weaving'/></powers><training taught='arts'/><choose group='arts' count='1'/>";
    let found = |text: &str, rules| {
        first(&(text.to_owned() + &choices(&[2])), rules)
            .under(system)
            .lines(|finding| finding.kind == Kind::Prose)
    };
    let omen = "<p>A magpie: lose 2 LUCK points.</p>";
    assert_eq!(
        found(omen, ""),
        ["sect1: the text changes `luck` by -2, but no rule does"]
    );
    assert_eq!(found(omen, "<score id='luck' count='-2'/>"), NONE);
    assert!(found(&choice(3, "If you have Mist-weaving,"), "")[0].contains("`mist`"));
    assert!(found(&choice(3, "If you have 3 Groats,"), "")[0].contains("a sum of 3"));
}
