//! Saves written in format 1. Every later version must open them, so they are never written again.

use super::*;

fn sample(name: &str) -> PathBuf {
    lorestone_testing::fixture("saves/format-1").join(name)
}

fn copy_files(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for file in fs::read_dir(from).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), to.join(file.file_name())).unwrap();
    }
}

#[track_caller]
fn check(shelf: &Shelf, mut game: Game) {
    assert_eq!(game.take_notices(), []);
    assert_eq!(
        (game.state().book, route(&game)),
        (BookId::from_name("far-bank"), "1 4 1 2".into())
    );
    let hero = game.state().hero.clone();
    assert_eq!(hero.monastery[0].item.id, "sword");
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
fn an_exported_file_of_format_1_opens() {
    let shelf = Shelf::new();
    check(&shelf, shelf.load(&sample("exported.lorestone")).unwrap());
}

#[test]
fn a_heros_folder_of_format_1_opens() {
    let shelf = Shelf::new();
    copy_files(&sample("hero"), &shelf.path("saves/hero"));
    assert_eq!(shelf.saves.list()[0].name.as_deref(), Some("Ada"));
    check(&shelf, shelf.open("hero"));
}
