//! What a hero remembers of choices and finds.

use super::*;

fn tried(game: &Game) -> Vec<(u32, Tried)> {
    let tried = game.choices_tried().into_iter();
    tried
        .map(|(to, tried)| (to.section_number().unwrap(), tried))
        .collect()
}

#[test]
fn only_choices_taken_from_here_are_remembered_and_a_death_outlasts_a_restart() {
    let shelf = Shelf::new();
    let (mut game, id) = shelf.kept("choose to=sect4");
    assert_eq!(tried(&game), []);
    play(
        &mut game,
        "meal with=meal; choose to=sect1; choose to=sect5",
    );
    game.restart().unwrap();
    drop(game);
    assert_eq!(
        tried(&shelf.open(&id)),
        [(4, Tried::Taken), (5, Tried::Fatal)]
    );
}

#[test]
fn a_death_in_combat_is_not_laid_to_the_choice() {
    let shelf = Shelf::new();
    let mut game = shelf.game();
    let weak = lorestone_engine::Edit::CombatSkill { value: 1 };
    game.apply(&Command::Edit(weak), Luck::Seeded).unwrap();
    play(&mut game, "choose to=sect2");
    while game.apply(&command("fight"), Luck::Typed(vec![1])).is_ok() {}
    assert!(game.play().is_dead());
    game.restart().unwrap();
    assert_eq!(tried(&game), [(2, Tried::Taken)]);
}

#[test]
fn a_death_is_laid_to_the_last_fork_however_many_pages_lead_only_there() {
    let section = |number: u8, targets: &[u8]| {
        let choice = |to| format!(r#"<choice idref="sect{to}">Go.</choice>"#);
        let choices: String = targets.iter().map(choice).collect();
        format!(
            r#"<section class="numbered" id="sect{number}"><meta><title>{number}</title></meta><data><p>Here.</p>{choices}</data></section>"#
        )
    };
    let ways: [&[u8]; 5] = [&[2, 5], &[3, 5], &[4], &[], &[]];
    let sections: String = (1..)
        .zip(ways)
        .map(|(number, to)| section(number, to))
        .collect();
    let book =
        format!(r#"<gamebook id="slope"><meta><title>Slope</title></meta>{sections}</gamebook>"#);
    let rules = r#"<mechanics><sections count="5"><section id="sect4"><death/></section></sections></mechanics>"#;
    let volume = lorestone_testing::volume(&book, Some(rules), None);
    let hero = Shelf::new().game().state().hero.clone();
    let mut game = Game::start(
        volume,
        NewGame::default(),
        hero,
        Id::of("sect1"),
        Luck::Seeded,
    )
    .unwrap();
    play(
        &mut game,
        "choose to=sect2; choose to=sect3; choose to=sect4",
    );
    game.restart().unwrap();
    assert_eq!(tried(&game), [(2, Tried::Taken)]);
    play(&mut game, "choose to=sect2");
    assert_eq!(tried(&game), [(3, Tried::Fatal)]);
}

#[test]
fn an_object_is_traced_to_where_it_was_found_even_in_an_earlier_book() {
    let shelf = Shelf::new();
    let mut game = shelf.game();
    let (oar, found) = (
        Id::of("oar"),
        Some((BookId::from_name("ferry"), Id::of("sect1"))),
    );
    assert_eq!(game.origin_of(oar), None);
    play(
        &mut game,
        "take object=oar; choose to=sect4; drop object=oar; take object=oar",
    );
    assert_eq!(game.origin_of(oar), found);
    play(&mut game, TO_VICTORY);
    game.next_book(&shelf.library, Luck::Seeded).unwrap();
    assert_eq!(game.origin_of(oar), found);
}
