use lorestone_book::Published;
use lorestone_engine::rules::Objects;

use super::*;

#[test]
fn without_a_list_the_spanish_picture_is_used_where_there_is_one() {
    let desk = Desk::with(&[checkout(), pack("2026", None)].concat());
    assert_eq!(shown(&desk.volume("1"), Lang::Es), ["es view", "es map"]);
}

#[test]
fn with_a_list_only_its_pictures_are_spanish_even_when_the_list_is_lent() {
    let desk = Desk::with(&[checkout(), pack("2021", Some("map.png"))].concat());
    assert_eq!(shown(&desk.volume("1"), Lang::Es), ["en view", "es map"]);
    desk.add(&pack("2026", None), "2026");
    let volume = desk.volume("1");
    assert_eq!(
        (volume.pack, volume.translation_pack().is_some()),
        (Some(Pack::Of2026), true)
    );
    assert_eq!(shown(&volume, Lang::Es), ["en view", "es map"]);
    assert_eq!(shown(&volume, Lang::En), ["en view", "en map"]);
}

#[test]
fn a_list_does_not_hide_the_spanish_action_chart() {
    let desk = Desk::with(&[with_action_chart(), pack("2021", Some("map.png"))].concat());
    assert_eq!(
        shown(&desk.volume("1"), Lang::Es),
        ["en view", "es map", "es chart"]
    );
}

#[test]
fn two_artists_may_share_a_name_and_a_gif_may_be_a_png() {
    let pictures = [
        ("map.png", "Tom Newt"),
        ("map.png", "Jan Chárvat"),
        ("ill5.gif", "Tom Newt"),
    ];
    let pictures = pictures
        .map(|(name, artist)| picture(name, artist))
        .concat();
    let desk = Desk::with(&vec![
        file(
            "en/xml/isle.xml",
            format!(
                "<gamebook id='isle'><section id='sect1'><data>{pictures}</data></section></gamebook>"
            ),
        ),
        file("en/png/gs/isle/ill/newt/map.png", png("newt")),
        file("en/png/gs/isle/ill/newt/ill5.png", png("five")),
        file("en/png/gs/isle/ill/charvat/map.png", png("charvat")),
    ]);
    assert_eq!(
        shown(&desk.volume("isle"), Lang::En),
        ["newt", "charvat", "five"]
    );
}

#[test]
fn a_picture_is_found_however_its_accents_are_stored() {
    let book = book("ferry", "en", "T").replace("ill1.png", "art\\Río.png");
    let desk = Desk::with(&vec![
        file("ferry.xml", book),
        file("Art/ri\u{301}o.PNG", png("river")),
    ]);
    assert_eq!(shown(&desk.volume("ferry"), Lang::En), ["river", ""]);
}

#[test]
fn an_objects_picture_comes_from_another_book() {
    let desk = Desk::with(&[checkout(), vec![file("two.xml", book("2", "en", "Two"))]].concat());
    let objects =
        Objects::parse("objects.xml", OBJECTS, &System::assumed_for(Some(FIRST))).unwrap();
    let picture = desk
        .volume("2")
        .object_picture(objects.object(Id::of("oar")));
    assert_eq!(picture.map(label).as_deref(), Some("axe"));
}

#[test]
fn a_pictures_name_cannot_reach_outside_the_books_folder() {
    let desk = Desk::new();
    let secret = desk.path("secret.png");
    let names = [
        "../secret.png",
        "..\\secret.png",
        "pictures/../../secret.png",
        secret.to_str().unwrap(),
    ];
    let pictures = names.map(|name| picture(name, "../..")).concat();
    let book = format!(
        "<gamebook id='spy'><section id='sect1'><data>{pictures}</data></section></gamebook>"
    );
    let files = vec![
        file("secret.png", png("secret")),
        file("spy/spy.xml", book),
        file("spy/pictures/a.png", png("a")),
    ];
    assert_eq!(desk.add(&files, "spy").books[0].missing_pictures.len(), 4);
    for name in ["spy", desk.path("spy/spy.xml").to_str().unwrap()] {
        assert_eq!(shown(&desk.volume(name), Lang::En), [""; 4]);
    }
}

#[test]
#[cfg(unix)]
fn links_that_lead_outside_are_not_followed() {
    let desk = Desk::new();
    write(
        &desk.path(""),
        &vec![
            file("outside/map.png", png("secret")),
            file("outside/notes", "<p>secret</p>"),
            file("book/ferry.xml", book("ferry", "en", "T")),
            file("book/real.png", png("inside")),
        ],
    );
    for (target, link) in [
        ("outside/notes", "gcbiolw.inc"),
        ("outside/map.png", "map.png"),
        ("outside", "pictures"),
        ("book", "loop"),
        ("book/real.png", "ill1.png"),
    ] {
        std::os::unix::fs::symlink(desk.path(target), desk.path("book").join(link)).unwrap();
    }
    assert!(!desk.add(&vec![], "book").failed());
    for name in ["ferry", desk.path("book/ferry.xml").to_str().unwrap()] {
        let volume = desk.volume(name);
        assert_eq!(shown(&volume, Lang::En), ["inside", ""]);
        assert_eq!(title_page(&volume, Lang::En), "");
    }
}

#[test]
fn zip_entries_that_lead_outside_are_left_out() {
    let entries = vec![
        file("../escaped.xml", book("escaped", "en", "T")),
        file("/rooted.xml", book("rooted", "en", "T")),
        file("ferry.xml", book("ferry", "en", "T")),
    ];
    let desk = Desk::new();
    let report = desk.add(&vec![file("a.zip", zip(&entries))], "a.zip");
    assert_eq!(
        (report.problems.len(), desk.shelf()),
        (2, vec!["ferry en none".to_owned()])
    );
    assert!(!desk.scratch.path().join("escaped.xml").exists());
}

#[test]
fn a_file_that_is_not_a_picture_is_a_warning() {
    let desk = Desk::new();
    let report = desk.add(
        &vec![
            file("ferry.xml", book("ferry", "en", "T")),
            file("map.png", "<html>"),
        ],
        "",
    );
    assert!(!report.failed() && report.problems[0].message.contains("not a PNG"));
    assert_eq!(report.books[0].pictures, 0);
}

#[test]
#[ignore = "needs the real books and the test data"]
fn every_picture_of_the_published_books_is_found_in_the_library() {
    let desk = Desk::new();
    let sources = [
        lorestone_testing::real_books(),
        lorestone_testing::test_data().join("rule-packs"),
    ];
    assert_eq!(desk.library.add(&sources, &Task::default()).problems, []);
    let mut count = 0;
    for book in Published::all() {
        let (id, folder) = (book.id, book.folder(Lang::En).unwrap());
        let volume = desk.volume(&id.to_string());
        let cover = sources[0].join(format!("en/jpeg/{folder}/skins/ebook/cover.jpg"));
        assert_eq!(volume.cover(Lang::En).is_some(), cover.exists(), "{id}");
        for lang in Lang::ALL
            .into_iter()
            .filter(|lang| volume.has_edition(*lang))
        {
            for section in &volume.book(lang).sections {
                volume.book(lang).walk(section, &mut |block| {
                    if let Block::Illustration(illustration) = block
                        && illustration.file.is_some()
                    {
                        let found = volume.picture(lang, illustration).is_some();
                        // Project Aon's tree lacks his own pictures, and a few of his charts.
                        let is_right = match illustration.creator.strip_prefix("JC Alvarez") {
                            Some("") => !found,
                            Some(_) => found || book.packs.is_empty(),
                            None => found,
                        };
                        assert!(is_right, "{id}: {illustration:?}");
                        count += 1;
                    }
                });
            }
        }
    }
    assert!(count > 3000);
    let volume = desk.volume("1");
    let map = |lang| {
        volume
            .picture_named(lang, "map.png")
            .unwrap()
            .bytes()
            .unwrap()
    };
    assert_ne!(map(Lang::En), map(Lang::Es));
    let objects = files::read_objects(
        &desk.library.store.objects_file(Pack::Of2026, FIRST),
        &System::assumed_for(Some(FIRST)),
    )
    .unwrap();
    for object in objects
        .by_id
        .values()
        .filter(|object| !object.pictures.is_empty())
    {
        assert!(
            desk.volume("9").object_picture(object).is_some(),
            "{}",
            object.id
        );
    }
}
