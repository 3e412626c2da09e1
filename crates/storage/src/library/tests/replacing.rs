use super::*;

const NO_RULES: &str = "<mechanics book='1'/>";

fn many_rules(book: &str, count: usize) -> String {
    rules(book, None).replace(
        "<pick objectId='oar'/>",
        &"<pick objectId='oar'/>".repeat(count),
    )
}

fn rule_count(desk: &Desk, book: &str) -> usize {
    desk.volume(book).adventure.mechanics.rule_count()
}

#[track_caller]
fn assert_refused(report: &Report, cause: &str) {
    assert!(
        report.failed() && report.problems[0].message.contains(cause),
        "{report:?}"
    );
    assert_eq!(report.replaced, []);
}

#[test]
fn far_fewer_rules_are_refused_unless_forced_and_other_changes_are_told() {
    let desk = Desk::with(&[checkout(), pack("rules", None)].concat());
    let add = |xml: String| desk.add(&vec![file("new/mechanics-1.xml", xml)], "new");
    let report = add(many_rules("1", 40));
    assert_eq!(
        report.replaced[0].to_string(),
        "the 2026 rules of book 1 (rules: 1 before, 40 after)"
    );
    assert_eq!(add(many_rules("1", 40)).replaced, []);
    assert_refused(&add(NO_RULES.into()), "40 before, 0 after");
    assert_refused(&add(many_rules("1", 5)), "40 before, 5 after");
    assert_eq!(rule_count(&desk, "1"), 40);
    desk.library.add_with(
        &[desk.path("new")],
        &Task::default(),
        |_, _| Vec::new(),
        true,
    );
    assert_eq!(rule_count(&desk, "1"), 5);
}

#[test]
fn no_rules_take_precedence_neither_over_the_older_pack_nor_over_paper() {
    let desk = Desk::with(&checkout());
    let add = || desk.add(&vec![file("new/mechanics-1.xml", NO_RULES)], "new");
    assert_refused(&add(), "no rules for book 1");
    desk.add(&pack("old", Some("map.png")), "old");
    assert_refused(&add(), "the 2021 rules of book 1");
    assert_eq!(desk.volume("1").pack, Some(Pack::Of2021));
}

#[test]
fn an_empty_list_of_objects_and_a_part_of_a_book_replace_nothing() {
    let desk = Desk::with(&[checkout(), pack("rules", None)].concat());
    let report = desk.add(
        &vec![file("rules/objects.xml", "<object-mechanics/>")],
        "rules",
    );
    assert_refused(&report, "the 2026 objects");
    let part = book("1", "en", "Sample").replace("id='sect2'", "id='end'");
    let files = vec![file("part/a.xml", part), file("part/map.png", png("other"))];
    assert_refused(
        &desk.add(&files, "part"),
        "book 1 (en) (sections: 2 before, 1 after)",
    );
    let volume = desk.volume("1");
    assert!(volume.adventure.objects.find(Id::of("oar")).is_some());
    assert_eq!(shown(&volume, Lang::En), ["en view", "en map"]);
}

#[test]
fn a_picture_that_is_cut_short_does_not_replace_a_whole_one() {
    let desk = Desk::with(&checkout());
    let cut = file("en/png/lw/01fftd/ill/chalk/map.png", &png("other")[..10]);
    assert!(
        desk.add(&vec![cut], "en").problems[0]
            .message
            .contains("cut short")
    );
    assert_eq!(shown(&desk.volume("1"), Lang::En), ["en view", "en map"]);
}

#[test]
fn an_edition_in_a_third_language_never_takes_the_english_ones_place() {
    let desk = Desk::with(
        &[
            checkout(),
            vec![file("ferry.xml", book("ferry", "en", "Night Ferry"))],
        ]
        .concat(),
    );
    for id in ["1", "2", "ferry"] {
        let report = desk.add(
            &vec![file("it/a.xml", book(id, "it-IT", "Il traghetto"))],
            "it",
        );
        assert_refused(&report, "in Italian");
    }
    assert_eq!(desk.volume("1").book(Lang::En).title, "Night Ferry");
    for title in ["Bozza", "Il traghetto"] {
        let report = desk.add(
            &vec![file("it/a.xml", book("traghetto", "it", title))],
            "it",
        );
        assert!(!report.failed() && report.problems[0].message.contains("in Italian"));
        assert_eq!(desk.volume("traghetto").book(Lang::En).title, title);
    }
}

#[test]
fn an_unknown_rule_in_a_pack_draws_a_warning() {
    let mut files = pack("rules", None);
    files[0].1 = rules("1", None).replace("<pick", "<juggle/><pick").into();
    let report = Desk::new().add(&files, "");
    assert!(!report.failed() && report.problems[0].message.contains("<juggle>"));
}
