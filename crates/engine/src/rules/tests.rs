use lorestone_book::Id;

use super::*;
use crate::system::System;

fn parse(rules: &str) -> Mechanics {
    let xml = format!(
        "<mechanics book='1'><sections>\n<section id='sect1'>\n{rules}</section></sections></mechanics>"
    );
    Mechanics::parse("rules.xml", &xml).unwrap()
}

fn first_section(mechanics: &Mechanics) -> &SectionRules {
    &mechanics.sections[&Id::of("sect1")]
}

fn complaint(rules: &str) -> String {
    parse(rules)
        .diagnostics
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join("\n")
}

/// Every keyword stands at -3.
fn value(source: &str) -> i32 {
    Expression::parse(source, &System::assumed_for(None).vocabulary)
        .unwrap()
        .integer(&|_| -3.0)
}

#[test]
fn expressions_follow_the_precedence_of_c() {
    for (source, expected) in [
        ("1 + 2 * 3", 7),
        ("(1 + 2) * 3", 9),
        ("10 - 3 - 2", 5),
        ("1 < 2 == 1", 1),
        ("1 || 0 && 0", 1),
        ("-[RANDOM]", 3),
        ("+[RANDOM4]", -3),
        ("[MEALS] / 2", -2),
        ("[MEALS] / 2 * 2", -3),
        ("[MEALS] % 2", -1),
        ("!([MONEY] === -3)", 0),
        ("!0 != 0", 1),
        ("2 >= 2 ? 4 : 1 <= 0 ? 5 : 6", 4),
        ("Math.max([ARROWS], -1)", -1),
    ] {
        assert_eq!(value(source), expected, "{source}");
    }
}

#[test]
fn arithmetic_without_a_result_is_zero_and_huge_results_are_bounded() {
    assert_eq!(
        ["1 / 0", "0 / 0", "5 % 0", "99999999999 * 99999999999"].map(value),
        [0, 0, 0, 1_000_000]
    );
}

#[test]
fn an_expression_cannot_be_nested_without_end() {
    for source in [
        "(".repeat(900),
        "-".repeat(900) + "1",
        "1+".repeat(9000) + "1",
    ] {
        assert_eq!(
            Expression::parse(&source, &System::assumed_for(None).vocabulary),
            Err(expression::ExpressionError::TooComplex)
        );
    }
}

#[test]
fn whatever_is_not_understood_is_reported_with_its_line() {
    for (rules, expected) in [
        (
            "<endurence count='1'/>",
            "unknown element <endurence>\n  hint: did you mean `endurance`?",
        ),
        (
            "<combat noMindblst='true'/>",
            "unknown attribute `noMindblst` on <combat>\n  hint: did you mean `noMindblast`?",
        ),
        (
            "<test expression='[MONY] > 1'/>",
            "in `expression`: unknown keyword `[MONY]`\n  hint: did you mean `MONEY`?",
        ),
        (
            "<test expression='1 +'/>",
            "in `expression`: expected a number, a keyword or `(` at character 4",
        ),
        (
            "<test not='yes'/>",
            "`not` cannot be `yes`\n  hint: use one of: true, false",
        ),
        ("<goToSection section=''/>", "<goToSection> needs `section`"),
        (
            "<combat eludeTurn='two'/>",
            "`eludeTurn` must be a whole number within 100000, not `two`",
        ),
        ("<death><meal/></death>", "<death> cannot hold rules"),
    ] {
        assert_eq!(complaint(rules), format!("rules.xml:3 (sect1): {expected}"));
    }
}

#[test]
fn the_rest_of_a_faulty_section_still_runs() {
    assert_eq!(
        first_section(&parse("<nonsense/><death/>")).rules[0].kind,
        RuleKind::Death
    );
}

#[test]
fn a_file_that_is_not_rules_is_refused_with_its_cause() {
    let error = |xml: &str| Mechanics::parse("rules.xml", xml).unwrap_err().to_string();
    assert_eq!(
        error("\n<html/>"),
        "rules.xml:2: expected <mechanics>, found <html>"
    );
    assert!(error("<mechanics>\n<sections>\n</mechanics>").starts_with("rules.xml:3: "));
    assert!(error(&"<test>".repeat(100_000)).contains("nested more than 64 deep"));
}

#[test]
fn wording_order_and_dialect_are_not_part_of_a_rules_identity() {
    let fingerprint = |rules| first_section(&parse(rules)).fingerprint;
    let plain = fingerprint(
        "<combat damageMultiplier='2' index='1'/><toast text='Ow'/><endurance count='-1'/>",
    );
    assert_eq!(
        plain,
        fingerprint(
            "<combat index='1' dammageMultiplier='2'/><toast en-text='Ouch'/><endurance count=' - 1' noToast='true'/>"
        )
    );
    assert_ne!(
        plain,
        fingerprint(
            "<combat damageMultiplier='2' index='1'/><toast text='Ow'/><endurance count='-2'/>"
        )
    );
}

#[test]
fn a_rules_key_never_changes_since_saves_hold_it() {
    assert_eq!(
        first_section(&parse("<endurance count='-1'/>")).rules[0].key,
        RuleKey(17_089_407_977_866_738_174)
    );
}

#[test]
fn texts_come_in_both_languages_and_without_markup() {
    let mechanics =
        parse("<message en-text='See &lt;a href=\"x\">this&lt;/a>, if 1 &lt; 2' es-text='Mira'/>");
    let text = &first_section(&mechanics).texts[0];
    assert_eq!(
        (text.english.as_str(), text.spanish.as_deref()),
        ("See this, if 1 < 2", Some("Mira"))
    );
}

#[test]
fn the_older_dialect_changes_foreign_coins_for_crowns() {
    let xml = "<mechanics><translated-images><image>map.png</image></translated-images><sections>
        <section id='sect1'><pick class='money' count='14' currency='lune'/></section></sections></mechanics>";
    let mechanics = Mechanics::parse("rules.xml", xml).unwrap();
    let RuleKind::Effect(Effect::Money { exchanged, .. }) =
        &first_section(&mechanics).rules[0].kind
    else {
        panic!("not money");
    };
    assert!(exchanged);
    assert_eq!(mechanics.translated_images.unwrap(), ["map.png"]);
}

#[test]
fn an_object_takes_its_picture_from_the_latest_book_so_far() {
    let xml = "<object-mechanics><weapons><weapon id='axe'><image book='3|9' name='a.png'/><image book='6' name='b.png'/>
        <colour/></weapon><weapon id='axe'/></weapons></object-mechanics>";
    let objects = Objects::parse("objects.xml", xml, &System::assumed_for(None)).unwrap();
    assert_eq!(
        [1, 7, 20].map(|book| objects.object(Id::of("axe")).picture(book).unwrap().0),
        [3, 6, 9]
    );
    assert_eq!(objects.diagnostics.len(), 2);
}

#[test]
fn the_basic_objects_are_sound() {
    let objects = System::assumed_for(None).objects.clone();
    assert!(objects.diagnostics.is_empty() && objects.object(Id::of("bow")).is_weapon());
}

#[test]
#[ignore = "needs the rule packs"]
#[allow(clippy::disallowed_methods, reason = "the packs are files")]
fn both_rule_packs_load_with_nothing_unsupported() {
    let mut files = 0;
    for pack in ["2021", "2026"] {
        for entry in
            std::fs::read_dir(lorestone_testing::test_data().join("rule-packs").join(pack)).unwrap()
        {
            let path = entry.unwrap().path();
            let (name, text) = (
                path.display().to_string(),
                std::fs::read_to_string(&path).unwrap(),
            );
            let diagnostics = match name.ends_with("objects.xml") {
                true => {
                    Objects::parse(&name, &text, &System::assumed_for(None))
                        .unwrap()
                        .diagnostics
                }
                false => Mechanics::parse(&name, &text).unwrap().diagnostics,
            };
            assert_eq!(diagnostics, []);
            files += 1;
        }
    }
    assert_eq!(files, 46);
}

#[test]
fn a_section_entered_twice_runs_both_entries_unless_they_are_the_same() {
    let count = |second: &str| {
        let rules = format!("<death/></section><section id='sect1'>{second}");
        first_section(&parse(&rules)).rules.len()
    };
    assert_eq!((count("<death/>"), count("<meal/>")), (1, 2));
    let renested =
        "<executeOnce/><death/></section><section id='sect1'><executeOnce><death/></executeOnce>";
    assert_eq!(first_section(&parse(renested)).rules.len(), 3);
}
