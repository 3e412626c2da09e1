use super::*;

#[track_caller]
fn assert_error(text: &str, rules: &str, expected: &str) {
    let errors = first(&(text.to_owned() + &choices(&[2, 3])), rules).errors();
    assert!(
        errors
            .iter()
            .any(|error| error.starts_with("sect1: ") && error.contains(expected)),
        "{errors:?}"
    );
}

#[test]
fn misspelt_elements_attributes_and_keywords_are_errors() {
    assert_error("", "<mael/>", "unknown element <mael>");
    assert_error("", "<meal prize='2'/>", "unknown attribute `prize`");
    assert_error(
        "",
        "<endurance count='[RANDON]'/>",
        "unknown keyword `[RANDON]`",
    );
}

#[test]
fn an_unknown_object_is_found_wherever_it_is_named() {
    let rules = [
        "<object objectId='lamb'/>",
        "<drop objectId='rope|lamb'/>",
        "<sell objectId='lamb' price='1'/>",
        "<sell class='special' except='lamb' price='1'/>",
        "<use objectId='lamb'/>",
        "<objectUsed objectId='lamb'/>",
        "<test hasObject='lamb'/>",
        "<test currentWeapon='lamb'/>",
        "<combat disabledObjects='lamb'/>",
    ];
    rules
        .iter()
        .for_each(|rule| assert_error(FOE, rule, "unknown object `lamb`"));
}

#[test]
fn a_discipline_must_belong_to_the_books_series() {
    assert_error(
        "",
        "<test hasDiscipline='trackin'/>",
        "unknown discipline `trackin`",
    );
    assert_error(
        "",
        "<test hasDiscipline='nexus'/>",
        "not a discipline of this book's series",
    );
    assert_eq!(
        first("", "<test knowsDiscipline='tracking'/>")
            .numbered(6)
            .errors(),
        NONE
    );
}

#[test]
fn a_tag_must_be_set_by_this_book_or_an_earlier_one() {
    let mut earlier_books = EarlierBooks::default();
    earlier_books.add(
        BookId::LoneWolf(1),
        &first("", "<tag id='ghosts'/>").mechanics(),
    );
    earlier_books.add(
        BookId::LoneWolf(3),
        &first("", "<tag id='later'/>").mechanics(),
    );
    let found = |book, tag: &str| {
        let draft = first("", &format!("<test hasTag='{tag}'/>")).numbered(book);
        let findings = draft.findings_with(None, &earlier_books);
        findings.first().map(|finding| {
            (
                finding.diagnostic.severity,
                finding.diagnostic.hint.clone().unwrap(),
            )
        })
    };
    assert_eq!(found(2, "ghosts"), None);
    assert_eq!(
        found(2, "ghost"),
        Some((Severity::Error, "did you mean `ghosts`?".into()))
    );
    assert_eq!(found(2, "later").unwrap().0, Severity::Warning);
    // Book 2's rules are missing, and might set it.
    assert_eq!(found(4, "moon").unwrap().0, Severity::Warning);
}

#[test]
fn restore_points_global_rules_messages_and_sections_must_exist() {
    assert_error(
        "",
        "<restoreInventoryState restorePoint='cell'/>",
        "unknown restore point `cell`",
    );
    assert_error(
        "",
        "<unregisterGlobalRule id='fever'/>",
        "unknown global rule `fever`",
    );
    assert_error("", "<message id='note' op='hide'/>", "no message `note`");
    assert_error("", "<test sectionVisited='sect77'/>", "no section `sect77`");
    assert_error("", "<goToSection section='sect77'/>", "no section `sect77`");
    assert_error(&choices(&[77]), "", "no section `sect77`");
}

#[test]
fn what_is_saved_should_be_given_back() {
    let save = "<saveInventoryState restorePoint='cell'/><drop objectId='all'/>";
    assert_eq!(
        first("", save).warnings(),
        ["sect1: no rule gives back what the restore point `cell` holds"]
    );
    assert_eq!(
        first("", save)
            .entry("sect2", "<restoreInventoryState restorePoint='cell'/>")
            .findings(),
        []
    );
}

#[test]
fn a_rule_file_alone_shows_its_unknown_ids() {
    let mechanics = first(
        "",
        "<pick objectId='lamb'/><test hasTag='unseen' sectionVisited='sect77'/>",
    )
    .mechanics();
    let faults = unknown_names(&mechanics, &Draft::objects(&mechanics));
    assert_eq!(
        faults
            .iter()
            .map(|fault| &fault.message)
            .collect::<Vec<_>>(),
        ["unknown object `lamb`"]
    );
}

#[test]
fn a_misnamed_or_doubled_section_is_an_error() {
    let findings = first("", "").entry("2", "<meal/>").findings();
    assert_eq!(line(&findings[0]), "2: the book has no section `2`");
    assert_eq!(
        findings[0].diagnostic.hint.as_deref(),
        Some("did you mean `sect2`?")
    );
    assert_eq!(
        first("", "").entry("sect1", "").errors(),
        ["sect1: `sect1` is declared twice, first on line 2"]
    );
}

#[test]
fn a_target_must_be_a_choice_of_its_section() {
    assert_error("", &shut(4), "`sect4` is not a choice");
    assert_error(
        "",
        "<choiceSelected section='sect4'/>",
        "`sect4` is not a choice",
    );
    assert_error(
        "",
        "<test isChoiceEnabled='sect4'/>",
        "`sect4` is not a choice",
    );
    let made = format!(
        "<textToChoice text='the reeds' section='sect4'/>{}",
        open(4)
    );
    assert_eq!(
        first(&format!("<p>Try the reeds.</p>{}", choices(&[2])), &made).errors(),
        NONE
    );
}

#[test]
fn rolls_and_fights_must_be_in_the_text() {
    assert_error(
        "",
        "<randomTable/>",
        "no link to the Random Number Table for roll 0",
    );
    assert_error(
        ROLL,
        "<randomTable/><randomTableIncrement index='1' increment='1'/>",
        "roll 1",
    );
    assert_error(ROLL, "<case value='1'/>", "no roll to read");
    assert_error("", "<combat noMindblast='true'/>", "no fight 0");
    assert_error(FOE, "<combat index='1'/>", "no fight 1");
    assert_error("", "<afterCombats/>", "no fight for this <afterCombats>");
    assert_error(FOE, "<afterElude/>", "no rule lets the hero elude");
    assert_error("", "<numberPickerChoosed/>", "never asks for");
}

#[test]
fn a_phrase_must_be_in_the_text() {
    assert_error(
        "<p>Reeds.</p>",
        "<textToChoice text='rushes' section='sect4'/>",
        "does not have “rushes”",
    );
    assert_error(
        "<p>Reeds.</p>",
        "<randomTable text='rushes'/>",
        "does not have “rushes”",
    );
    assert_error(
        "<p>Reeds.</p>",
        "<test sectionContainsText='rushes'/>",
        "does not have “rushes”",
    );
}

#[test]
fn cases_must_cover_every_digit() {
    let cases = |low: &str, high: &str| {
        format!(
            "{SHUT}<randomTable><case {low}>{}</case><case {high}>{}</case></randomTable>",
            open(2),
            open(3)
        )
    };
    assert_error(ROLL, &cases("to='3'", "from='5'"), "covers a total of 4");
    assert_error(
        ROLL,
        &cases("from='1' to='4'", "from='5'"),
        "covers a total of 0",
    );
    let overlapping = first(
        &(ROLL.to_owned() + &choices(&[2, 3])),
        &cases("to='5'", "from='5'"),
    );
    assert_eq!(
        overlapping.warnings(),
        ["sect1: two cases open a way on for a total of 5"]
    );
}

#[test]
fn cases_must_cover_what_bonuses_add() {
    let rules = format!(
        "{}<randomTable><case from='0' to='4'>{}</case><case from='5' to='9'>{}</case></randomTable>\
         <test hasDiscipline='tracking'><randomTableIncrement increment='+1'/></test>",
        shut(2) + &shut(3),
        open(2),
        open(3)
    );
    let errors = first(&(ROLL.to_owned() + &choices(&[2, 3, 4])), &rules).errors();
    assert_eq!(
        errors,
        ["sect1: no <case> of this roll covers a total of 10, for a hero with `tracking`"]
    );
}

#[test]
fn a_case_with_only_an_effect_may_leave_out_the_rest() {
    let rules = "<randomTable><case to='2'><pick objectId='lamp'/></case></randomTable>";
    assert_eq!(
        first(&(ROLL.to_owned() + &choices(&[2])), rules).findings(),
        []
    );
}

#[test]
fn editions_are_compared_in_choices_enemies_and_rolls() {
    let spanish = first(&(FOE.replace("30", "31") + &choices(&[3, 2, 4])), "").book("es");
    let english = first(&(FOE.to_owned() + ROLL + &choices(&[2, 3])), "");
    let findings = english.findings_with(Some(&spanish), &EarlierBooks::default());
    let differences: Vec<String> = findings
        .iter()
        .filter(|finding| finding.kind == Kind::Edition)
        .map(line)
        .collect();
    assert_eq!(
        differences,
        [
            "sect1: the editions differ in choices: sect2 sect3 in `en`, sect2 sect3 sect4 in `es`",
            "sect1: the editions differ in enemies: 16/30 in `en`, 16/31 in `es`",
            "sect1: the editions differ in links to the Random Number Table: 1 in `en`, 0 in `es`",
        ]
    );
}

#[test]
fn gear_that_is_saved_but_not_taken_is_a_warning() {
    let draft = first(&choices(&[2]), "<saveInventoryState restorePoint='cell'/>").section(
        2,
        &choices(&[9]),
        "<restoreInventoryState restorePoint='cell'/>",
    );
    assert_eq!(
        draft.warnings(),
        ["sect1: this gear is put by but not taken, so restoring it will double it"]
    );
}

#[test]
fn a_broken_link_is_placed_at_its_own_line_of_the_books_file() {
    let findings = first(&format!("{}\n\n{}", choices(&[2]), choices(&[77])), "").findings();
    let fault = findings[0].diagnostic.to_string();
    assert!(
        fault.starts_with("book.xml:3 (sect1): the book has no section `sect77`"),
        "{fault}"
    );
}
