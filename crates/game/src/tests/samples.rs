//! The samples of each format. Every later version must open them, so they are never written again.

use lorestone_testing::{copy_folder, fixture};

use super::*;

const FORMATS: [&str; 2] = ["saves/format-1", "saves/format-2"];

#[track_caller]
fn check(shelf: &Shelf, mut game: Game) {
    assert_eq!(game.take_notices(), []);
    assert_eq!(
        (game.state().book, route(&game)),
        (BookId::from_name("far-bank"), "1 4 1 2".into())
    );
    let hero = game.state().hero.clone();
    assert_eq!(hero.store[0].item.id, "sword");
    assert_eq!(hero.gear.copy_of(Id::of("tonic"), 0).unwrap().count, 2);
    let combat = &game.play().record().combats[0];
    assert_eq!((combat.rounds[0].roll, combat.settings.modifier), (1, -1));
    assert_eq!(hero.endurance, 20 - combat.rounds[0].hero_loss.points(20));
    assert_eq!(game.notes().next().unwrap().text, "Not the weir");
    assert_eq!(
        game.tries(game.state().book).deaths,
        [(Id::of("sect5"), 1)].into()
    );
    assert!(game.chapters()[0].final_chart.is_some());

    play(&mut game, "elude; choose to=sect1");
    assert_eq!(game.state().hero.gear.purse, hero.gear.purse);
    let bookmark = game.bookmarks().next().unwrap().mark;
    game.go_back(bookmark, &shelf.library).unwrap();
    assert_eq!(route(&game), "1");
    game.go_back(
        game.journal(1).last().unwrap().mark.unwrap(),
        &shelf.library,
    )
    .unwrap();
    assert!(game.play().has_won());
}

#[test]
fn an_exported_file_of_each_format_opens() {
    let shelf = Shelf::new();
    for format in FORMATS {
        check(
            &shelf,
            shelf
                .load(&fixture(format).join("exported.lorestone"))
                .unwrap(),
        );
    }
}

#[test]
fn a_heros_folder_of_each_format_opens() {
    for format in FORMATS {
        let shelf = Shelf::new();
        copy_folder(&fixture(format).join("hero"), &shelf.path("saves/hero"));
        assert_eq!(shelf.saves.list()[0].name.as_deref(), Some("Ada"));
        check(&shelf, shelf.open("hero"));
        assert!(shelf.open("hero").play().has_won());
    }
}

#[test]
fn a_hero_of_another_system_opens() {
    let shelf = Shelf::of(&[]);
    shelf
        .library
        .add(&[fixture("saves/caravan")], &Default::default());
    let mut game = shelf
        .load(&fixture("saves/format-2/caravan.lorestone"))
        .unwrap();
    let hero = &game.state().hero;
    assert_eq!(hero.training_in(Id::of("crafts")).disciplines, ["dowsing"]);
    assert_eq!(hero.gear.list(Id::of("saddle"))[0].id, "tent");

    let amounts =
        |game: &Game| ["luck", "water", "salt-bar"].map(|id| game.play().amount_of(Id::of(id)));
    assert_eq!(amounts(&game), [6, 3, 7]);
    play(&mut game, "meal with=water; choose to=sect3");
    assert_eq!(amounts(&game), [5, 2, 7]);
}
