use super::*;
use crate::rules::{RuleKind, TextId};
use crate::system::System;

const PACK: &str = r#"
    <section id="sect1">
        <message text="Mind the step."/>
        <test hasTag="ghots"><endurance count="-1"/></test>
        <meal/>
    </section>
    <section id="2"><meal/></section>"#;

fn pack(sections: &str) -> Mechanics {
    let text = format!("<mechanics><sections>{sections}</sections></mechanics>");
    Mechanics::parse("pack.xml", &text).unwrap()
}

fn apply(mechanics: &mut Mechanics, objects: &mut Objects, attributes: &str, edits: &str) {
    let text = format!(
        "<corrections><correction {attributes} reason='The book says so.'>{edits}</correction></corrections>"
    );
    correct_with("ours.xml", &text, mechanics, objects);
}

/// As the notice's hint gives it.
fn fingerprint(mechanics: &Mechanics, objects: &Objects, subject: &str) -> String {
    let mut mechanics = mechanics.clone();
    apply(
        &mut mechanics,
        &mut objects.clone(),
        &format!("{subject} in2026='?'"),
        "",
    );
    let hint = mechanics.diagnostics.pop().unwrap().hint.unwrap();
    hint.split('`').nth(1).unwrap().to_owned()
}

fn corrected(sections: &str, section: &str, edits: &str) -> Mechanics {
    let (mut mechanics, mut objects) = (pack(sections), Objects::default());
    let subject = format!("section='{section}'");
    let known = fingerprint(&mechanics, &objects, &subject);
    apply(
        &mut mechanics,
        &mut objects,
        &format!("{subject} in2026='{known}'"),
        edits,
    );
    mechanics
}

#[track_caller]
fn assert_reads_as(mechanics: &Mechanics, section: &str, rules: &str) {
    let expected = pack(&format!("<section id='{section}'>{rules}</section>"));
    let of = |mechanics: &Mechanics| mechanics.sections[&Id::new(section)].fingerprint;
    assert_eq!(mechanics.diagnostics, []);
    assert_eq!(of(mechanics), of(&expected));
}

#[test]
fn rules_go_before_and_after_the_packs_own() {
    let mechanics = corrected(
        PACK,
        "2",
        "<after><death/></after><before><randomNumber/></before>",
    );
    assert_reads_as(&mechanics, "2", "<randomNumber/><meal/><death/>");
}

#[test]
fn a_section_without_rules_can_be_given_some() {
    assert_eq!(
        fingerprint(&pack(PACK), &Objects::default(), "section='sect9'"),
        "none"
    );
    assert_reads_as(
        &corrected(PACK, "sect9", "<after><death/></after>"),
        "sect9",
        "<death/>",
    );
}

#[test]
fn an_amended_rule_keeps_its_children_and_an_omitted_one_goes() {
    let edits =
        r#"<amend><test hasTag="ghots"/><test hasTag="ghost"/></amend><omit><meal/></omit>"#;
    let expected = r#"<message text="."/><test hasTag="ghost"><endurance count="-1"/></test>"#;
    assert_reads_as(&corrected(PACK, "sect1", edits), "sect1", expected);
}

#[test]
fn amending_a_rule_that_is_not_there_is_an_error() {
    let mechanics = corrected(PACK, "sect1", "<amend><death/><meal/></amend>");
    assert_eq!(
        mechanics.diagnostics[0].message,
        "<amend> names no rule of the section"
    );
}

#[test]
fn replacing_a_section_takes_its_faults_and_its_double_with_it() {
    let sections = "<section id='sect1'><mael/></section><section id='sect1'><meal/></section>";
    let mechanics = corrected(sections, "sect1", "<replace><death/></replace>");
    assert_reads_as(&mechanics, "sect1", "<death/>");
    assert_eq!(mechanics.sections[&Id::of("sect1")].lines.len(), 1);
}

#[test]
fn a_misnamed_section_can_be_removed() {
    assert!(
        !corrected(PACK, "2", "<remove/>")
            .sections
            .contains_key(&Id::of("2"))
    );
}

#[test]
fn new_texts_are_numbered_after_the_packs_and_carry_their_spanish() {
    let mechanics = corrected(
        PACK,
        "sect1",
        "<replace><message text='Duck.' es-text='Agáchate.'/></replace>",
    );
    let section = &mechanics.sections[&Id::of("sect1")];
    assert!(matches!(
        section.rules[0].kind,
        RuleKind::Message {
            text: TextId(1),
            ..
        }
    ));
    assert_eq!(section.texts[1].spanish.as_deref(), Some("Agáchate."));
}

#[test]
fn a_correction_steps_aside_with_a_notice_when_the_section_has_changed() {
    let known = fingerprint(&pack(PACK), &Objects::default(), "section='sect1'");
    for changed in [
        PACK.replace("-1", "-2"),
        PACK.replace("<meal/>", "<meal/><mael/>"),
    ] {
        let mut mechanics = pack(&changed);
        let before = mechanics.sections.clone();
        apply(
            &mut mechanics,
            &mut Objects::default(),
            &format!("section='sect1' in2026='{known}'"),
            "<replace/>",
        );
        assert_eq!(mechanics.sections, before);
        let notice = mechanics.diagnostics.last().unwrap();
        assert_eq!(
            (notice.severity, notice.place.as_deref()),
            (Severity::Warning, Some("sect1"))
        );
        assert!(notice.message.ends_with("The book says so."));
    }
}

#[test]
fn wording_and_spacing_are_no_change() {
    let of = |sections: &str| fingerprint(&pack(sections), &Objects::default(), "section='sect1'");
    assert_eq!(
        of(PACK),
        of(&PACK
            .replace("Mind the step.", "Careful!")
            .replace('\n', "\n\n"))
    );
}

#[test]
fn a_correction_for_the_other_pack_is_passed_over_in_silence() {
    let mut mechanics = pack(PACK);
    apply(
        &mut mechanics,
        &mut Objects::default(),
        "section='sect9' in2021='none'",
        "<after><death/></after>",
    );
    assert_eq!(mechanics, pack(PACK));
}

#[test]
fn a_corrected_object_keeps_the_packs_name() {
    let text = "<object-mechanics><objects><object id='tonic'><name>Tonic</name>\
                <effect class='endurance' increment='2'/></object></objects></object-mechanics>";
    let (mut mechanics, mut objects) = (
        pack(""),
        Objects::parse("objects.xml", text, &System::assumed_for(None)).unwrap(),
    );
    let known = fingerprint(&mechanics, &objects, "object='tonic'");
    let new = "<object id='tonic'><usage class='endurance' increment='2'/></object>";
    apply(
        &mut mechanics,
        &mut objects,
        &format!("object='tonic' in2026='{known}'"),
        new,
    );
    let tonic = objects.object(Id::of("tonic"));
    assert_eq!(
        (tonic.endurance, tonic.usage.unwrap().effect),
        (0, UsageEffect::Endurance(2))
    );
    assert_eq!(tonic.name.as_ref().unwrap().english, "Tonic");
}

#[test]
fn a_short_namesake_of_a_lone_wolf_book_is_left_alone() {
    let book = Book::parse(
        "book.xml",
        "<gamebook id='24'><meta><title>Trial</title></meta><section id='sect42'/></gamebook>",
    )
    .unwrap();
    assert_eq!((book.id, correctable(&book)), (BookId::LoneWolf(24), None));
}

#[test]
fn the_unmarked_death_of_book_24_is_built_in() {
    let mut mechanics = pack("");
    correct(24, &mut mechanics, &mut Objects::default());
    assert_eq!(
        mechanics.sections[&Id::of("sect42")].rules[0].kind,
        RuleKind::Death
    );
}

#[test]
fn every_built_in_correction_is_well_formed_and_has_its_spanish() {
    for file in FILES.get_dir("corrections").unwrap().files() {
        let (name, text) = (
            file.path().display().to_string(),
            file.contents_utf8().unwrap(),
        );
        let document = roxmltree::Document::parse(text).unwrap();
        for correction in document
            .root_element()
            .children()
            .filter(|node| node.is_element())
        {
            assert!(
                correction.attribute("reason").unwrap().ends_with('.'),
                "{name}"
            );
            let known = ["in2021", "in2026"].map(|pack| correction.attribute(pack));
            assert!(known != [None; 2] && !known.contains(&Some("?")), "{name}");
        }
        for node in document
            .descendants()
            .filter(|node| node.has_attribute("text"))
        {
            let parent = node.parent_element().unwrap();
            let names_old_rule = parent.has_tag_name("omit")
                || parent.has_tag_name("amend") && node.prev_sibling_element().is_none();
            let is_phrase = node.has_tag_name("textToChoice") || node.has_tag_name("randomTable");
            assert!(
                names_old_rule || is_phrase || node.has_attribute("es-text"),
                "{name}: {node:?}"
            );
        }
    }
}
