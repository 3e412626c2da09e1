//! A bad day: all that is intact is recovered, and the rest is said.

use lorestone_engine::Refusal;
use lorestone_storage::saves::{Extent, resealed};
use lorestone_testing::fixture;

use super::*;

const FERRY: BookId = BookId::Other(Id::of("ferry"));

/// In the second book's first fight, with a bookmark and a note in the first book.
fn veteran(shelf: &Shelf) -> (Game, String) {
    let (mut game, id) = shelf.kept("take object=oar");
    game.add_bookmark("Dry land").unwrap();
    game.add_note("Mind the weir");
    play(&mut game, TO_VICTORY);
    game.next_book(&shelf.library, Luck::Seeded).unwrap();
    game.turn_to(Id::of("sect2")).unwrap();
    play(&mut game, "fight");
    game.flush();
    (game, id)
}

fn exported(shelf: &Shelf, game: &Game) -> Vec<u8> {
    game.export(&shelf.path("game")).unwrap();
    fs::read(shelf.path("game")).unwrap()
}

/// Where each line starts, has its middle and ends.
fn places_in(bytes: &[u8]) -> Vec<usize> {
    let mut start = 0;
    let places = bytes.split_inclusive(|byte| *byte == b'\n').map(|line| {
        start += line.len();
        [start - line.len(), start - line.len() / 2, start - 1]
    });
    places.flatten().collect()
}

fn flipped(bytes: &[u8], at: usize, bit: u8) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    bytes[at] ^= 1 << bit;
    bytes
}

#[test]
fn an_export_holds_what_is_on_screen_when_the_autosave_is_behind() {
    let shelf = Shelf::new();
    let (mut game, id) = shelf.kept("choose to=sect3");
    shelf.saves.rename(&id, "Ada").unwrap();
    assert_eq!(game.unsaved_because(), None);
    fs::create_dir(shelf.file_of(&id, "head.new")).unwrap();
    play(&mut game, "force to=sect4");
    assert!(game.unsaved_because().is_some());

    let text = exported(&shelf, &game);
    let loaded = shelf.load_bytes(&text).unwrap();
    assert_eq!(
        (loaded.state(), route(&loaded)),
        (game.state(), "1 3 4".into())
    );
    assert_eq!(loaded.campaign.name.as_deref(), Some("Ada"));
}

#[test]
fn one_flipped_bit_anywhere_in_an_export_costs_at_most_its_own_record() {
    let shelf = Shelf::new();
    let (game, _) = veteran(&shelf);
    let bytes = exported(&shelf, &game);
    let moments = |game: &Game| -> usize {
        let count = |number| game.campaign.chapter(number).unwrap().moments().count();
        count(1) + count(2)
    };
    for (at, bit) in places_in(&bytes)
        .into_iter()
        .flat_map(|at| [(at, 1), (at, 7)])
    {
        let mut loaded = shelf.load_bytes(&flipped(&bytes, at, bit)).unwrap();
        assert_eq!(loaded.state().hero, game.state().hero, "{at}");
        assert_eq!(loaded.state().visit, game.state().visit, "{at}");
        assert_eq!(loaded.chapters(), game.chapters(), "{at}");
        let records = |game: &Game| moments(game) + game.notes().count() + game.bookmarks().count();
        let lost = records(&game) - records(&loaded);
        assert!(
            lost <= 1 && (lost == 0 || !loaded.take_notices().is_empty()),
            "{at}"
        );
    }
}

#[test]
fn a_section_left_at_a_lost_moment_does_not_act_again() {
    let shelf = Shelf::new();
    let (game, id) = shelf.kept("choose to=sect3; force to=sect6");
    edit_file(&shelf.file_of(&id, "chapter-1.log"), |text| {
        text.replace("(id:1,", "(id:?,")
    });
    let mut reopened = shelf.open(&id);
    play(&mut reopened, "choose to=sect1");
    assert_eq!(reopened.state().hero, game.state().hero);
}

#[test]
fn a_damaged_or_lost_ledger_hides_no_earlier_book() {
    let shelf = Shelf::new();
    let (game, id) = veteran(&shelf);
    let path = shelf.file_of(&id, "ledger.log");
    let bytes = fs::read(&path).unwrap();
    let starts = places_in(&bytes).into_iter().step_by(3);
    for damaged in starts.map(|at| flipped(&bytes, at + 9, 0)).chain([vec![]]) {
        fs::write(&path, damaged).unwrap();
        let mut reopened = shelf.open(&id);
        assert_eq!(reopened.take_notices(), [Notice::HistoryDamaged]);
        assert_eq!(
            (reopened.chapters(), reopened.journal(1)),
            (game.chapters(), game.journal(1))
        );
    }
    let mut reopened = shelf.open(&id);
    let victory = reopened.journal(1).last().unwrap().mark.unwrap();
    reopened.go_back(victory, &shelf.library).unwrap();
    assert!(reopened.play().has_won() && reopened.volume().pack == game.volume().pack);
    drop(reopened);
    assert_eq!(shelf.open(&id).take_notices(), []);
}

#[test]
fn damage_in_a_sealed_chapter_is_said() {
    let shelf = Shelf::new();
    let (game, id) = veteran(&shelf);
    let path = shelf.file_of(&id, "chapter-1.log");
    let bytes = fs::read(&path).unwrap();
    let notices_with = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        let mut reopened = shelf.open(&id);
        reopened.flush();
        assert_eq!(reopened.state(), game.state());
        reopened.take_notices()
    };
    assert_eq!(notices_with(&bytes), []);
    for damaged in [&flipped(&bytes, 99, 0), &bytes[..bytes.len() - 99], &[]] {
        assert_eq!(notices_with(damaged), [Notice::EarlierBookDamaged(FERRY)]);
    }
}

#[test]
fn a_damaged_label_is_said_until_the_hero_is_renamed() {
    let shelf = Shelf::new();
    let (_, id) = shelf.kept("choose to=sect3");
    for (sound, damaged, name) in [
        ("Ada", "Aea", "Aea"),
        ("name", "oame", "Ada"),
        ("(", "", "Ada"),
    ] {
        shelf.saves.rename(&id, "Ada").unwrap();
        assert_eq!(shelf.open(&id).take_notices(), []);
        edit_file(&shelf.file_of(&id, "label.ron"), |text| {
            text.replace(sound, damaged)
        });
        assert_eq!(shelf.open(&id).take_notices(), [Notice::LabelDamaged]);
        let listed = shelf.saves.list().remove(0);
        assert_eq!(
            (listed.name.as_deref(), listed.label_damaged),
            (Some(name), true)
        );
    }
    assert!(shelf.file_of(&id, "label.ron.damaged-2").exists());
}

#[test]
fn a_hero_whose_section_is_gone_opens_at_the_last_moment_that_exists() {
    let (shelf, folder) = (Shelf::of(&[]), fixture("faulty/section-gone"));
    let add = |edition: &str| {
        shelf
            .library
            .add(&[folder.join(edition)], &Default::default())
    };
    add("old");
    let mut game = shelf.load(&folder.join("at-sect3.lorestone")).unwrap();
    game.keep_in(&shelf.saves);
    game.flush();
    let id = game.hero_id().unwrap();
    let mut beyond = shelf.load(&folder.join("at-sect3.lorestone")).unwrap();
    play(&mut beyond, "force to=sect4");
    let beyond = exported(&shelf, &beyond);

    add("new");
    for mut game in [
        shelf.open(&id),
        shelf.load(&folder.join("at-sect3.lorestone")).unwrap(),
    ] {
        assert_eq!(game.take_notices(), [Notice::SectionGone(Id::of("sect3"))]);
        assert_eq!(
            (route(&game), game.state().hero.endurance),
            ("1 2".into(), 23)
        );
        let choices = game.play().page().choices.iter().map(|choice| choice.to);
        assert_eq!(Vec::from_iter(choices), ["sect0", "sect4"]);
    }
    let mut beyond = shelf.load_bytes(&beyond).unwrap();
    beyond.undo(&shelf.library).unwrap();
    assert_eq!(route(&beyond), "1 2");

    add("old");
    assert_eq!(shelf.open(&id).state(), game.state());
}

#[test]
fn a_game_never_passes_what_a_save_can_hold() {
    let shelf = Shelf::new();
    let mut game = shelf.game();
    let mut crowded = game.state().clone();
    let floor = &mut crowded.visit.record.floor;
    floor.resize(1999, floor[0]);
    game.state = Arc::new(crowded);
    play(
        &mut game,
        "edit what=add object=rope; drop object=rope; edit what=add object=rope",
    );
    let refusal = game.apply(&command("drop object=rope"), Luck::Seeded);
    assert_eq!(refusal, Err(Refusal::BeyondSaving));
    let text = exported(&shelf, &game);
    assert_eq!(shelf.load_bytes(&text).unwrap().state(), game.state());

    let mut state = game.state().clone();
    state.hero.base_endurance = i32::MAX;
    game.record(
        None,
        Step {
            state,
            events: Vec::new(),
        },
    );
    assert!(matches!(
        game.export(&shelf.path("game")),
        Err(SaveError::Unwritable { .. })
    ));
    assert_eq!(fs::read(shelf.path("game")).unwrap(), text);
}

#[test]
fn the_save_of_one_book_keeps_the_bookmarks_of_earlier_ones() {
    let shelf = Shelf::new();
    let (game, _) = veteran(&shelf);
    game.export_part(&shelf.path("book"), Extent::CurrentBook)
        .unwrap();
    let mut loaded = shelf.load(&shelf.path("book")).unwrap();
    let mark = loaded.bookmarks().next().unwrap().mark;
    loaded.go_back(mark, &shelf.library).unwrap();
    assert_eq!((loaded.state().book, route(&loaded)), (FERRY, "1".into()));
}

#[test]
fn deep_nesting_is_told_in_plain_words() {
    let shelf = Shelf::new();
    let deep = format!("{}{}", "[".repeat(500), "]".repeat(500));
    let ours = String::from_utf8(exported(&shelf, &shelf.game())).unwrap();
    let ours = resealed(&ours.replace("book:\"ferry\"", &format!("book:{deep}")));
    for text in [ours, format!("{{\"currentState\": {deep}}}")] {
        let words = shelf
            .load_bytes(text.as_bytes())
            .unwrap_err()
            .words(Lang::En);
        assert!(
            words.contains("nested far deeper") && !words.contains("ecursion"),
            "{words}"
        );
    }
}
