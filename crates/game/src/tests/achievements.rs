//! Figures, achievements and the books won.

use lorestone_engine::Options;

use super::*;

const HONEST_VICTORY: &str =
    "choose to=sect4; meal with=meal; choose to=sect6; number value=0; choose to=sect7";

fn earned(game: &Game) -> Vec<String> {
    let earned = game.achievements().filter_map(|(_, earned)| earned);
    earned.map(|earned| earned.id.to_string()).collect()
}

fn fight_with_zeros(game: &mut Game) {
    play(game, "choose to=sect2");
    while game.apply(&command("fight"), Luck::Typed(vec![0])).is_ok() {}
}

#[test]
fn a_victory_earns_what_its_figures_deserve() {
    let shelf = Shelf::new();
    let mut game = shelf.game();
    play(&mut game, HONEST_VICTORY);
    assert_eq!(earned(&game), ["first-victory", "no-deaths", "no-enemies"]);
    assert_eq!(game.take_newly_earned().len(), 3);

    let options = Options {
        iron: true,
        ..Options::default()
    };
    let mut iron = shelf.game_with(NewGame {
        options,
        ..NewGame::default()
    });
    play(&mut iron, HONEST_VICTORY);
    assert!(earned(&iron).contains(&"iron".into()));

    let mut forced = shelf.game();
    play(&mut forced, TO_VICTORY);
    assert_eq!(earned(&forced), ["first-victory"]);
}

#[test]
fn the_figures_are_of_this_try_but_count_every_death() {
    let shelf = Shelf::new();
    let mut game = shelf.game();
    play(&mut game, "choose to=sect5");
    game.undo(&shelf.library).unwrap();
    fight_with_zeros(&mut game);
    let rounds = game.play().record().combats[0].rounds.len() as i32;
    play(
        &mut game,
        "choose to=sect6; number value=0; choose to=sect7",
    );
    let figures = game.figures();
    assert_eq!(
        (figures.sections, figures.enemies, figures.deaths),
        (4, 1, 1)
    );
    assert_eq!(
        (figures.rounds, figures.last_fight.rounds),
        (rounds, rounds)
    );
    assert_eq!((figures.wounds, figures.last_fight.wounds), (2, 0));
    assert!(earned(&game).contains(&"first-enemy".into()));
    assert!(!earned(&game).contains(&"no-deaths".into()));
}

#[test]
fn what_is_earned_outlasts_a_restart_a_reopening_and_an_export_and_is_told_once() {
    let shelf = Shelf::new();
    let (mut game, id) = shelf.kept(HONEST_VICTORY);
    let before = earned(&game);
    game.restart().unwrap();
    game.export(&shelf.path("out")).unwrap();
    drop(game);
    assert_eq!(earned(&shelf.load(&shelf.path("out")).unwrap()), before);
    assert_eq!(shelf.saves.books_won(), [BookId::from_name("ferry")].into());

    let mut game = shelf.open(&id);
    assert_eq!((earned(&game), game.take_notices()), (before, vec![]));
    play(&mut game, HONEST_VICTORY);
    assert!(game.take_newly_earned().is_empty());
    drop(game);
    shelf.saves.delete(&id).unwrap();
    assert!(shelf.saves.books_won().is_empty());
}

#[test]
fn a_released_hero_has_won_the_books_behind_him() {
    let shelf = Shelf::new();
    let sample = lorestone_testing::fixture("saves/format-1/hero");
    lorestone_testing::copy_folder(&sample, &shelf.path("saves/hero"));
    assert_eq!(shelf.saves.books_won(), [BookId::from_name("ferry")].into());
}

#[test]
fn a_book_that_only_borrows_a_system_has_none_of_its_secrets() {
    let game = Shelf::new().game();
    assert!(game.achievements().count() > 10);
    assert!(
        game.achievements()
            .all(|(achievement, _)| !achievement.is_secret)
    );
}
