use lorestone_engine::{Cause, Options};

use super::*;

#[test]
fn undo_restores_the_dice() {
    let shelf = Shelf::new();
    let mut game = shelf.game();
    play(&mut game, "choose to=sect2; fight");
    let after = game.state().clone();
    game.undo(&shelf.library).unwrap();
    assert_eq!(game.play().record().combats[0].rounds, []);
    play(&mut game, "fight");
    assert_eq!(game.state(), &after);
}

#[test]
fn a_new_game_has_nothing_to_undo() {
    let shelf = Shelf::new();
    assert_eq!(
        shelf.game().undo(&shelf.library),
        Err(GameError::NothingToUndo)
    );
}

#[test]
fn the_journal_gives_each_change_its_section_and_cause_and_marks_hand_edits() {
    let mut game = Shelf::new().game();
    play(
        &mut game,
        "choose to=sect4; meal with=none; choose to=sect6; edit what=meals value=4",
    );
    let journal = game.journal(1);
    assert_eq!(route(&game), "1 4 6");
    assert!(journal[1].events.contains(&Event::Endurance {
        change: -3,
        cause: Cause::NoMeal
    }));
    assert_eq!(
        journal.iter().map(|stay| stay.by_hand).collect::<Vec<_>>(),
        [false, false, true]
    );
}

#[test]
fn a_reopened_hero_rewinds_to_any_section_even_of_a_sealed_book() {
    let shelf = Shelf::new();
    let (mut game, id) = shelf.kept("choose to=sect4");
    let at_the_inn = game.state().clone();
    play(&mut game, TO_VICTORY);
    game.next_book(&shelf.library, Luck::Seeded).unwrap();
    drop(game);

    let mut game = shelf.open(&id);
    game.go_back(game.journal(1)[1].mark.unwrap(), &shelf.library)
        .unwrap();
    assert_eq!((game.state(), game.chapters().len()), (&at_the_inn, 1));
    play(&mut game, "meal with=meal; choose to=sect1");
    drop(game);
    assert_eq!(route(&shelf.open(&id)), "1 4 1");
}

#[test]
fn the_next_book_keeps_the_final_chart_and_can_be_undone() {
    let shelf = Shelf::new();
    let mut game = shelf.game();
    assert_eq!(
        game.next_book(&shelf.library, Luck::Seeded),
        Err(Refusal::NotWon.into())
    );
    play(&mut game, TO_VICTORY);
    let victory = game.state().clone();
    game.next_book(&shelf.library, Luck::Seeded).unwrap();
    let charts: Vec<_> = game
        .chapters()
        .into_iter()
        .map(|chapter| chapter.final_chart)
        .collect();
    assert_eq!(charts, [Some(victory.hero.clone()), None]);
    game.undo(&shelf.library).unwrap();
    assert_eq!(game.state(), &victory);
}

#[test]
fn a_missing_sequel_is_said_and_the_hero_waits_for_it() {
    let shelf = Shelf::of(&["ferry"]);
    let mut game = shelf.game();
    play(&mut game, TO_VICTORY);
    let missing = GameError::SequelMissing(BookId::from_name("far-bank"));
    assert_eq!(game.next_book(&shelf.library, Luck::Seeded), Err(missing));
    assert!(game.play().has_won() && !game.can_go_on(&shelf.library));
    shelf.add("far-bank", RULES);
    assert!(game.can_go_on(&shelf.library));
}

#[test]
fn death_leads_back_to_the_last_real_choice_or_to_a_bookmark() {
    let shelf = Shelf::new();
    let mut game = shelf.game();
    game.add_bookmark(" Landing\n").unwrap();
    play(
        &mut game,
        "take object=oar; choose to=sect2; fight; elude; force to=sect5",
    );
    assert!(game.play().is_dead());

    let (mark, section) = game.last_choice().unwrap();
    assert_eq!(section, "sect1");
    game.go_back(mark, &shelf.library).unwrap();
    assert!(game.state().hero.gear.has(Id::of("oar")));

    let bookmark = game.bookmarks().next().unwrap().clone();
    assert_eq!(bookmark.name, "Landing");
    game.go_back(bookmark.mark, &shelf.library).unwrap();
    assert!(!game.state().hero.gear.has(Id::of("oar")));
}

#[test]
fn a_restart_finds_the_monastery_as_the_book_began_with_it() {
    let shelf = Shelf::new();
    let mut game = shelf.create(NewGame::default());
    play(&mut game, "rollHero; deposit object=sword; begin");
    play(&mut game, TO_VICTORY);
    game.next_book(&shelf.library, Luck::Seeded).unwrap();
    let start = game.state().clone();
    play(
        &mut game,
        "rollHero; deposit object=sword; begin; choose to=sect5",
    );
    assert_eq!(game.state().hero.store.len(), 2);
    game.restart().unwrap();
    assert_eq!(
        (&game.state().hero, game.state().hero.store.len()),
        (&start.hero, 1)
    );
    assert_ne!(game.state().dice, start.dice);
    assert_eq!(route(&game), "");
}

#[test]
fn tries_and_notes_outlast_undo_restart_and_reopening() {
    let shelf = Shelf::new();
    let (mut game, id) = shelf.kept("choose to=sect5");
    game.add_note("Not the weir");
    game.undo(&shelf.library).unwrap();
    play(&mut game, "choose to=sect3");
    game.add_note("Struck out");
    game.remove_note(2);
    game.restart().unwrap();
    drop(game);

    let game = shelf.open(&id);
    let [first, stones, weir] = ["sect1", "sect3", "sect5"].map(Id::of);
    let expected = Tries {
        visited: [first, stones, weir].into(),
        taken: [(first, stones), (first, weir)].into(),
        deaths: [(weir, 1)].into(),
        endings: [weir].into(),
    };
    assert_eq!(
        (game.tries(game.state().book), route(&game)),
        (expected, "1".into())
    );
    let notes: Vec<_> = game
        .notes()
        .map(|note| (note.section, &*note.text))
        .collect();
    assert_eq!(notes, [(weir, "Not the weir")]);
}

#[test]
fn an_iron_hero_has_no_way_back() {
    let shelf = Shelf::new();
    let options = Options {
        iron: true,
        ..Options::default()
    };
    let mut game = shelf.game_with(NewGame {
        options,
        ..NewGame::default()
    });
    play(&mut game, "choose to=sect5");
    let start = Mark {
        chapter: 1,
        moment: 0,
    };
    let attempts = [
        game.undo(&shelf.library),
        game.go_back(start, &shelf.library),
        game.restart(),
        game.add_bookmark("Here"),
    ];
    assert!(
        attempts
            .iter()
            .all(|attempt| *attempt == Err(GameError::Iron))
    );
    assert!(!game.can_undo() && game.last_choice().is_none());
    assert!(game.journal(1).iter().all(|stay| stay.mark.is_none()));
}
