use super::*;

#[test]
fn an_empty_library_offers_the_built_in_adventure_and_writes_nothing() {
    let desk = Desk::new();
    let books = desk.library.books();
    assert_eq!(books.len(), 2);
    for entry in books.iter() {
        let volume = desk.library.volume(entry.id).unwrap();
        assert!(volume.pack == Some(Pack::BuiltIn) && volume.has_edition(Lang::Es));
        assert!(desk.library.remove(entry.id).is_err());
    }
    let next_book = |id| desk.library.volume(id).unwrap().adventure.next_book;
    assert_eq!(next_book(books[0].id), Some(books[1].id));
    assert_eq!(next_book(books[1].id), None);
    assert!(!desk.scratch.path().join("home").exists());
}

#[test]
fn a_saved_game_gets_the_pack_it_recorded_while_that_is_there() {
    let desk = Desk::with(&[checkout(), pack("old", Some("map.png")), pack("new", None)].concat());
    let running = |recorded| desk.library.volume_with(FIRST, recorded).unwrap().pack;
    for pack in [Some(Pack::Of2021), Some(Pack::Of2026), None] {
        assert_eq!(running(pack), pack);
    }
    desk.library.remove_pack(Pack::Of2021).unwrap();
    assert_eq!(running(Some(Pack::Of2021)), Some(Pack::Of2026));
}

#[test]
fn volumes_are_cached_but_not_for_ever() {
    let books = (1..=5).map(|number| {
        file(
            &format!("{number}.xml"),
            book(&number.to_string(), "en", "T"),
        )
    });
    let desk = Desk::with(&books.collect());
    let first = desk.volume("1");
    assert!(Arc::ptr_eq(&first, &desk.volume("1")));
    for name in ["2", "3", "4", "5"] {
        desk.volume(name);
    }
    assert_eq!(Arc::strong_count(&first), 1);
}

#[test]
fn a_removed_book_is_gone_with_its_files() {
    let desk = Desk::with(&checkout());
    let picture = desk.volume("1").picture_named(Lang::En, "map.png").unwrap();
    desk.library.remove(FIRST).unwrap();
    assert!(desk.shelf().is_empty() && !picture.path().exists());
    assert!(
        desk.library
            .volume(FIRST)
            .unwrap_err()
            .message
            .contains("not in the library")
    );
    assert!(desk.library.remove(FIRST).is_err());
}

#[test]
fn listing_reads_no_book_and_a_damaged_one_harms_only_itself() {
    let desk = Desk::with(&vec![
        file("a.xml", book("1", "en", "One")),
        file("b.xml", book("2", "en", "Two")),
    ]);
    std::fs::write(
        desk.library.store.book_file(FIRST, Lang::En).full_path(),
        "<gamebook>\n<",
    )
    .unwrap();
    assert_eq!(desk.shelf(), ["1 en none", "2 en none"]);
    assert_eq!(desk.library.volume(FIRST).unwrap_err().line, Some(2));
    assert_eq!(desk.volume("2").book(Lang::En).title, "Two");
    desk.add(&vec![], "a.xml");
    assert_eq!(desk.volume("1").book(Lang::En).title, "One");
}

#[test]
fn a_damaged_index_is_rebuilt_from_the_books() {
    let desk = Desk::with(&checkout());
    std::fs::write(
        desk.library.store.root.join("index.ron"),
        "(version: 1, editions: [(bo",
    )
    .unwrap();
    assert_eq!(desk.shelf(), ["1 en none", "1 es none"]);
    assert!(desk.reopened().warning().is_some());
    desk.add(&vec![file("two.xml", book("2", "en", "Two"))], "two.xml");
    assert_eq!((desk.shelf().len(), desk.reopened().warning()), (3, None));
}

#[test]
fn a_newer_versions_library_is_read_but_not_changed() {
    let desk = Desk::with(&checkout());
    let (index, newer) = (
        desk.library.store.root.join("index.ron"),
        "(version: 2, shelves: [(a: 1)])",
    );
    std::fs::write(&index, newer).unwrap();
    assert_eq!(desk.shelf().len(), 2);
    assert!(
        desk.library
            .remove(FIRST)
            .unwrap_err()
            .message
            .contains("newer")
    );
    assert_eq!(std::fs::read_to_string(index).unwrap(), newer);
}

#[test]
fn an_add_that_stops_among_the_pictures_shelves_nothing_and_can_be_repeated() {
    let desk = Desk::new();
    let obstacle = desk.library.store.root.join("books/1/en/pictures/map.png");
    std::fs::create_dir_all(&obstacle).unwrap();
    assert!(desk.add(&checkout(), "en/xml/01fftd.xml").failed());
    assert!(desk.shelf().is_empty());
    std::fs::remove_dir(obstacle).unwrap();
    assert!(!desk.add(&vec![], "en/xml/01fftd.xml").failed());
    assert_eq!(shown(&desk.volume("1"), Lang::En), ["en view", "en map"]);
}

#[test]
fn copies_that_add_at_once_lose_none_of_each_others_books() {
    let desk = Desk::new();
    std::thread::scope(|scope| {
        for copy in 0..4 {
            let (library, folder) = (desk.reopened(), desk.path(&copy.to_string()));
            let books = (1..=5).map(|number| {
                file(
                    &format!("{number}.xml"),
                    book(&(copy * 5 + number).to_string(), "en", "T"),
                )
            });
            write(&folder, &books.collect());
            scope.spawn(move || assert!(!library.add(&[folder], &Task::default()).failed()));
        }
    });
    assert_eq!(desk.shelf().len(), 20);
}
