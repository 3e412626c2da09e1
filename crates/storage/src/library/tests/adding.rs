use super::*;

#[test]
fn a_checkout_gives_both_editions_and_only_the_pictures_in_use() {
    let desk = Desk::with(&checkout());
    std::fs::remove_dir_all(desk.path("")).unwrap();
    assert_eq!(desk.shelf(), ["1 en none", "1 es none"]);
    let volume = desk.volume("1");
    assert_eq!(title_page(&volume, Lang::Es), "Un artista.\n");
    assert_eq!(shown(&volume, Lang::En), ["en view", "en map"]);
    assert!(volume.picture_named(Lang::En, "unused.png").is_none());
    let entry = desk.library.entry(FIRST).unwrap();
    assert_eq!(
        (
            entry.title(Lang::Es),
            entry.editions[0].choices,
            entry.editions[0].combats
        ),
        ("La barca del Ñu", 1, 1)
    );
    assert!(
        entry
            .cover(Lang::Es)
            .unwrap()
            .bytes()
            .unwrap()
            .ends_with(b"cover")
    );
}

#[test]
fn one_file_of_a_checkout_brings_its_pictures_and_its_twins_but_no_other_book() {
    let desk = Desk::new();
    let mut files = checkout();
    files.retain(|(path, _)| !path.ends_with("01hdlo/ill/chalk/ill1.png"));
    let report = desk.add(&files, "es/xml/01hdlo.xml");
    assert_eq!(
        (report.books[0].pictures, desk.shelf()),
        (2, vec!["1 es none".to_owned()])
    );
    assert_eq!(shown(&desk.volume("1"), Lang::Es), ["en view", "es map"]);
}

#[test]
fn a_kai_chronicles_data_folder_gives_books_pictures_biographies_and_rules() {
    let mut files = pack("data", Some("map.png"));
    files.extend([
        file(
            "data/projectAon/1/01fftd.xml",
            book("1", "en", "Night Ferry"),
        ),
        file("data/projectAon/1/01hdlo.xml", book("1", "es", "La barca")),
        file("data/projectAon/1/gcbiolw-en.inc", "<p>An artist.</p>"),
        file("data/projectAon/1/gcbiolw-es.inc", "<p>Un artista.</p>"),
        file("data/projectAon/1/ill_en/ill1.png", png("en view")),
        file("data/projectAon/1/ill_en/map.png", png("en map")),
        file("data/projectAon/1/ill_es/map.png", png("es map")),
        file("data/projectAon/1/cover.jpg", *b"\xff\xd8\xffcover"),
    ]);
    let desk = Desk::with(&files);
    assert_eq!(desk.shelf(), ["1 en 2021", "1 es 2021"]);
    let volume = desk.volume("1");
    assert_eq!(shown(&volume, Lang::Es), ["en view", "es map"]);
    assert_eq!(title_page(&volume, Lang::Es), "Un artista.\n");
    assert!(desk.library.entry(FIRST).unwrap().cover.is_some());
}

#[test]
fn a_zip_is_read_like_a_folder_whatever_its_name_and_the_case_of_its_entries() {
    let shouted =
        |(path, bytes): (String, Vec<u8>)| (format!("aon-master/{}", path.to_uppercase()), bytes);
    let files: Files = checkout()
        .into_iter()
        .chain(pack("rules", None))
        .map(shouted)
        .collect();
    let desk = Desk::new();
    let report = desk.add(&vec![file("books.dat", zip(&files))], "books.dat");
    assert_eq!(report.problems, []);
    assert_eq!(desk.shelf(), ["1 en 2026", "1 es 2026"]);
    assert_eq!(shown(&desk.volume("1"), Lang::En), ["en view", "en map"]);
}

#[test]
fn a_lone_file_is_known_by_its_content_and_reports_what_it_lacks() {
    let desk = Desk::new();
    let report = desk.add(
        &vec![file("download (2).txt", book("", "en", "Castle Death"))],
        "download (2).txt",
    );
    assert_eq!(desk.shelf(), ["7 en none"]);
    assert_eq!(report.books[0].missing_pictures, ["ill1.png", "map.png"]);
    assert_eq!(report.books[0].missing_inclusions, ["gcbiolw.inc"]);
    assert!(!report.failed());
}

#[test]
fn a_bare_copy_takes_nothing_away_from_the_book_on_the_shelf() {
    let desk = Desk::with(&checkout());
    let report = desk.add(
        &vec![file("bare/copy.xml", book("1", "en", "Night Ferry"))],
        "bare",
    );
    assert!(report.books[0].already_there && report.books[0].missing_pictures.is_empty());
    assert_eq!(title_page(&desk.volume("1"), Lang::En), "An artist.\n");
}

#[test]
fn a_revised_book_replaces_the_old_one() {
    let desk = Desk::with(&vec![file("a.xml", book("ferry", "en", "Draft"))]);
    assert_eq!(desk.volume("ferry").book(Lang::En).title, "Draft");
    desk.add(&vec![file("a.xml", book("ferry", "en", "Final"))], "a.xml");
    assert_eq!(desk.volume("ferry").book(Lang::En).title, "Final");
}

fn authors_folder(rules_name: &str, rules_book: &str) -> Files {
    vec![
        file("ferry.xml", book("", "en", "Night Ferry")),
        file(rules_name, rules(rules_book, None)),
        file("objects.xml", OBJECTS),
        file("pictures/axe.png", png("oar")),
        file("ill1.png", png("view")),
    ]
}

#[test]
fn an_authors_rules_go_with_the_book_beside_them_whichever_file_is_named() {
    for (name, book) in [
        ("r.xml", "night-ferry"),
        ("mechanics-1.xml", "1"),
        ("Ferry.rules.XML", ""),
    ] {
        for named in ["", "ferry.xml", name, "objects.xml"] {
            let desk = Desk::new();
            assert!(!desk.add(&authors_folder(name, book), named).failed());
            assert_eq!(desk.shelf(), ["night-ferry en own"], "{name} by {named}");
            assert!(desk.library.store.rules(FIRST).is_empty());
            let volume = desk.volume("night-ferry");
            assert_eq!(
                volume
                    .picture_named(Lang::En, "axe.png")
                    .map(label)
                    .as_deref(),
                Some("oar")
            );
        }
    }
}

#[test]
fn two_books_in_a_folder_each_get_the_rules_with_their_name() {
    let desk = Desk::with(&vec![
        file("one.xml", book("", "en", "Ebb")),
        file("two.xml", book("", "en", "Flood")),
        file("mechanics-two.xml", rules("", None)),
        file("objects.xml", OBJECTS),
    ]);
    assert_eq!(desk.shelf(), ["ebb en none", "flood en own"]);
}

#[test]
fn a_book_opens_from_its_path_with_the_rules_and_pictures_beside_it() {
    let desk = Desk::new();
    write(&desk.path(""), &authors_folder("mechanics.xml", ""));
    let volume = desk.volume(desk.path("ferry.xml").to_str().unwrap());
    assert_eq!(
        (volume.pack, shown(&volume, Lang::En)),
        (Some(Pack::Own), vec!["view".to_owned(), String::new()])
    );
    assert!(!desk.scratch.path().join("home").exists());
}

#[test]
fn a_file_that_cannot_be_read_gives_its_name_line_and_cause_and_the_rest_is_added() {
    let mut files = checkout();
    files.push(file(
        "en/xml/broken.xml",
        book("2", "en", "T").replace("across.</p>", "across.</b>"),
    ));
    files.push(file(
        "mechanics-1.xml",
        rules("1", None).replace("</section>", ""),
    ));
    files.push(file("settings.xml", "<preferences/>"));
    let desk = Desk::new();
    let report = desk.add(&files, "");
    let problems: Vec<String> = report.problems.iter().map(Diagnostic::to_string).collect();
    assert!(
        problems[0].contains("mechanics-1.xml:2: ") && problems[0].contains("</section>"),
        "{problems:?}"
    );
    assert!(
        problems[1].contains("broken.xml:7: ") && problems.len() == 2,
        "{problems:?}"
    );
    assert_eq!(desk.shelf(), ["1 en none", "1 es none"]);
}

#[test]
fn what_holds_no_book_says_so() {
    for (files, named, cause) in [
        (vec![file("sect1.htm", "<html/>")], "", "HTML edition"),
        (
            vec![file("a.zip", "PK\x03\x04 and no more")],
            "a.zip",
            "ZIP cannot be read",
        ),
        (
            vec![file("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\r")],
            "a.png",
            "binary",
        ),
        (
            vec![file("a.xml", "<gamebook id='notes'/>")],
            "a.xml",
            "nothing to play",
        ),
        (
            vec![file("objects.xml", OBJECTS)],
            "objects.xml",
            "which rules",
        ),
        (
            vec![file("r.xml", rules("nobodys", None))],
            "r.xml",
            "which book",
        ),
        (
            vec![file("a.xml", book("letter-for-the-sea", "en", "T"))],
            "a.xml",
            "built-in",
        ),
        (vec![], "absent.xml", "absent.xml"),
    ] {
        let report = Desk::new().add(&files, named);
        assert!(
            report.failed() && report.problems[0].to_string().contains(cause),
            "{report:?}"
        );
    }
}

#[test]
fn a_cancelled_add_adds_nothing_more() {
    let (desk, task) = (Desk::new(), Task::default());
    write(&desk.path(""), &checkout());
    task.cancel();
    assert!(desk.library.add(&[desk.path("")], &task).cancelled);
    assert!(desk.shelf().is_empty());
}

#[test]
fn kai_chronicles_is_not_blamed_for_what_it_never_copies() {
    let chart = picture("crtneg.png", "Jonathan Blake");
    let book = book("1", "en", "T").replace("<combat>", &format!("{chart}<combat>"));
    let files = vec![
        file("1/01fftd.xml", book),
        file("1/ill_en/map.png", png("map")),
    ];
    let added = Desk::new().add(&files, "").books.remove(0);
    assert_eq!(
        (added.missing_pictures, added.missing_inclusions),
        (vec!["ill1.png".into()], vec![])
    );
}

#[test]
fn a_zip_from_windows_keeps_the_accents_in_its_names() {
    let source = lorestone_testing::fixture("faulty/windows-cp850.zip");
    let added = Desk::new()
        .library
        .add(&[source], &Task::default())
        .books
        .remove(0);
    assert_eq!((added.pictures, added.missing_pictures), (1, vec![]));
}

#[test]
fn a_zip_that_cannot_be_unpacked_says_why() {
    // The method and the flags, by their places in an entry's two headers.
    for (places, value, cause) in [([8, 10], 14, "method, Lzma"), ([6, 8], 1, "password")] {
        let mut bytes = zip(&vec![file("ferry.xml", book("ferry", "en", "T"))]);
        let directory = bytes
            .windows(4)
            .position(|start| start == b"PK\x01\x02")
            .unwrap();
        (bytes[places[0]], bytes[directory + places[1]]) = (value, value);
        let report = Desk::new().add(&vec![file("a.zip", bytes)], "a.zip");
        assert!(report.failed() && report.problems.len() == 1, "{report:?}");
        assert!(report.problems[0].message.contains(cause), "{report:?}");
    }
}
