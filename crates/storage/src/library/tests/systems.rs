//! A book's own system, and the rules that are built in.

use lorestone_book::Published;
use lorestone_engine::rules::Object;

use super::*;

const SYSTEM: &str = "<system id='river' extends='basic'>\n<score id='luck'/></system>";
const RULES: &str = "<mechanics book='ferry' system='river'><sections>\
    <section id='sect1'><score id='luck' count='1'/></section></sections></mechanics>";

fn authors_folder(system: &str) -> Files {
    vec![
        file("book.xml", book("ferry", "en", "Night Ferry")),
        file("rules.xml", RULES),
        file("objects.xml", OBJECTS),
        file("system.xml", system),
    ]
}

#[test]
fn a_books_own_system_is_kept_with_it_whichever_file_is_named() {
    for named in ["", "book.xml", "rules.xml", "system.xml"] {
        let desk = Desk::new();
        assert_eq!(desk.add(&authors_folder(SYSTEM), named).problems, []);
        let in_place = desk.library.volume_at(&desk.path("book.xml")).unwrap();
        std::fs::remove_dir_all(desk.path("")).unwrap();
        for volume in [in_place, desk.reopened().find("ferry").unwrap()] {
            assert_eq!(volume.adventure.system.id, "river");
            assert_eq!(volume.adventure.mechanics.diagnostics, []);
        }
    }
}

#[test]
fn a_fault_in_a_system_names_its_file_line_and_cause() {
    for (system, cause) in [
        (
            "\n<system id='river' extends='nothing'/>",
            "no built-in system",
        ),
        (
            "<system id='river' extends='basic'>\n<score id=></system>",
            "not well-formed",
        ),
        ("\n<sistem id='river'/>", "sistem"),
    ] {
        let desk = Desk::new();
        let added = desk.add(&authors_folder(system), "").problems.remove(0);
        for fault in [
            added,
            desk.library.volume_at(&desk.path("book.xml")).unwrap_err(),
        ] {
            assert!(
                fault.file.ends_with("system.xml") && fault.message.contains(cause),
                "{fault}"
            );
            assert_eq!((fault.line, fault.is_error()), (Some(2), true), "{fault}");
        }
    }
    let report = Desk::new().add(&authors_folder(&SYSTEM.replace("score", "scoer")), "");
    let warning = &report.problems[0];
    assert!(!report.failed() && warning.file.ends_with("system.xml") && warning.line == Some(2));
}

#[test]
fn rules_added_alone_keep_the_system_only_if_they_name_it() {
    let desk = Desk::with(&authors_folder(SYSTEM));
    let system_after = |rules: String| {
        assert_eq!(
            desk.add(&vec![file("apart/rules.xml", rules)], "apart")
                .problems,
            []
        );
        desk.volume("ferry").adventure.system.id
    };
    assert_eq!(system_after(RULES.into()), "river");
    assert_eq!(
        system_after(rules("ferry", None)),
        System::assumed_for(None).id
    );
}

#[test]
fn ones_own_objects_add_to_the_basic_ones() {
    let volume = Desk::with(&authors_folder(SYSTEM)).volume("ferry");
    let find = |id| volume.adventure.objects.find(Id::of(id));
    assert!(find("oar").is_some() && find("sword").is_some_and(Object::is_weapon));
}

#[test]
fn a_shelved_book_gains_built_in_rules_which_give_way_to_its_own() {
    let desk = Desk::with(&vec![file("book.xml", book("ferry", "en", "Night Ferry"))]);
    let ferry = BookId::from_name("ferry");
    assert_eq!(desk.volume("ferry").pack, None);

    let built_in = vec![
        file("later/river/01f.xml", rules("ferry", None)),
        file("later/river/objects.xml", OBJECTS),
    ];
    write(&desk.path(""), &built_in);
    let found = Found::below(&Place::folder(&desk.path("later")), &Task::default());
    let library = Library {
        built_in_rules: Arc::new(found.into()),
        ..desk.reopened()
    };
    assert_eq!(library.entry(ferry).unwrap().pack, Some(Pack::BuiltIn));
    assert!(
        library
            .volume(ferry)
            .unwrap()
            .adventure
            .objects
            .find(Id::of("oar"))
            .is_some()
    );

    write(
        &desk.path(""),
        &vec![file("rules.xml", rules("ferry", None))],
    );
    library.add(&[desk.path("rules.xml")], &Task::default());
    assert_eq!(library.volume(ferry).unwrap().pack, Some(Pack::Own));
    // A saved game goes on as it began.
    for pack in [None, Some(Pack::BuiltIn), Some(Pack::Own)] {
        assert_eq!(library.volume_with(ferry, pack).unwrap().pack, pack);
    }
    let in_place = library.volume_at_with(&desk.path("book.xml"), None);
    assert!(in_place.unwrap().adventure.on_paper);
}

#[test]
fn every_book_that_no_pack_covers_has_built_in_rules_without_fault_and_in_both_languages() {
    let library = Desk::new().library;
    let listed = System::all_built_in()
        .iter()
        .flat_map(|system| system.books.order.clone());
    let books = listed.chain(Published::all().iter().map(|book| book.id));
    for book in books.filter(|book| matches!(book, BookId::Other(_))) {
        let files = library.rules_for(book).pop();
        let (rules, objects) = files.unwrap_or_else(|| panic!("{book}")).read().unwrap();
        assert_eq!(rules.diagnostics, []);
        assert_eq!(objects.unwrap().diagnostics, []);
        assert_eq!(
            rules.system_or_assumed().id,
            System::listing(book).unwrap().id
        );
        for text in rules.sections.values().flat_map(|section| &section.texts) {
            assert!(text.spanish.is_some(), "{book}: {}", text.english);
        }
    }
}
