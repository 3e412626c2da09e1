use super::*;

const MID_FIGHT: &str =
    "take object=oar; choose to=sect4; meal with=meal; choose to=sect1; choose to=sect2; fight";

#[test]
fn closing_and_reopening_resumes_in_mid_fight_and_in_the_same_language() {
    let shelf = Shelf::new();
    let mut game = shelf.game();
    game.keep_in(&shelf.saves);
    play(&mut game, MID_FIGHT);
    game.set_lang(Lang::Es);
    let (state, id) = (game.state().clone(), game.hero_id().unwrap());
    drop(game);
    let mut game = shelf.open(&id);
    assert_eq!((game.state(), game.lang()), (&state, Lang::Es));
    assert_eq!(game.take_notices(), []);
}

#[test]
fn heroes_are_listed_renamed_copied_deleted_and_brought_back() {
    let shelf = Shelf::new();
    let (mut game, id) = shelf.kept("choose to=sect3");
    shelf.saves.rename(&id, "Ada").unwrap();
    assert_eq!(shelf.saves.rename(&id, " "), Err(SaveError::BadName));
    let copy = shelf.saves.copy(&id).unwrap();
    shelf.saves.delete(&id).unwrap();
    play(&mut game, "force to=sect4");
    game.flush();

    let row = |id: &str| {
        let hero = shelf.saves.list().into_iter().find(|hero| hero.id == id)?;
        let summary = hero.summary.unwrap();
        Some(format!(
            "{} {} {}/{} {}",
            hero.name?, summary.section, summary.endurance, summary.max_endurance, hero.deleted
        ))
    };
    assert_eq!(row(&id).unwrap(), "Ada sect4 23/25 true");
    assert_eq!(row(&copy).unwrap(), "Ada sect3 23/25 false");
    shelf.saves.restore(&id).unwrap();
    assert_eq!(row(&id).unwrap(), "Ada sect4 23/25 false");
    assert_eq!(route(&shelf.open(&copy)), "1 3");
    shelf.saves.purge(&copy).unwrap();
    assert_eq!(row(&copy), None);
    assert_eq!(shelf.saves.purge(".."), Err(SaveError::NoSuchHero));
}

#[test]
fn a_damaged_head_falls_back_with_a_notice_and_is_never_overwritten() {
    let shelf = Shelf::new();
    let (_, id) = shelf.kept("take object=oar; choose to=sect3");
    edit_file(&shelf.file_of(&id, "head.ron"), |text| {
        text.replace("endurance:23", "endurance:99")
    });
    let damaged = fs::read(shelf.file_of(&id, "head.ron")).unwrap();

    let mut game = shelf.open(&id);
    assert_eq!(
        (game.take_notices(), route(&game)),
        (vec![Notice::FellBack], "1".into())
    );
    play(&mut game, "choose to=sect4");
    drop(game);
    assert_eq!(
        fs::read(shelf.file_of(&id, "head.ron.damaged-1")).unwrap(),
        damaged
    );
    let mut game = shelf.open(&id);
    assert_eq!((game.take_notices(), route(&game)), (vec![], "1 4".into()));
}

#[test]
fn with_both_heads_damaged_the_history_gives_the_last_command() {
    let shelf = Shelf::new();
    let (game, id) = shelf.kept(MID_FIGHT);
    for head in ["head.ron", "head.previous.ron"] {
        fs::write(shelf.file_of(&id, head), [0; 512]).unwrap();
    }
    let mut reopened = shelf.open(&id);
    assert_eq!(reopened.state(), game.state());
    assert_eq!(reopened.take_notices(), [Notice::FellBack]);
}

#[test]
fn a_torn_history_loses_nothing_and_takes_more() {
    let shelf = Shelf::new();
    let (game, id) = shelf.kept(MID_FIGHT);
    edit_file(&shelf.file_of(&id, "chapter-1.log"), |text| {
        text[..text.len() - 100].into()
    });
    let mut reopened = shelf.open(&id);
    assert_eq!(reopened.state(), game.state());
    play(&mut reopened, "fight");
    drop(reopened);

    let mut reopened = shelf.open(&id);
    assert_eq!(reopened.take_notices(), []);
    reopened.undo(&shelf.library).unwrap();
    assert_eq!(
        (reopened.state(), route(&reopened)),
        (game.state(), "1 4 1 2".into())
    );
}

#[test]
fn damage_inside_the_history_is_said_and_undo_steps_over_it() {
    let shelf = Shelf::new();
    let (game, id) = shelf.kept("choose to=sect2; fight; fight");
    edit_file(&shelf.file_of(&id, "chapter-1.log"), |text| {
        text.replace("(id:2,", "(id:?,")
    });
    let mut reopened = shelf.open(&id);
    assert_eq!(reopened.state(), game.state());
    assert_eq!(reopened.take_notices(), [Notice::HistoryDamaged]);
    reopened.undo(&shelf.library).unwrap();
    assert_eq!(reopened.play().record().combats[0].rounds, []);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_caught_up_with() {
    let shelf = Shelf::new();
    fs::write(shelf.path("saves"), "in the way").unwrap();
    let (game, id) = shelf.kept(MID_FIGHT);
    assert!(matches!(game.save_trouble(), Some(Notice::CannotSave(_))));
    fs::remove_file(shelf.path("saves")).unwrap();
    game.flush();
    assert_eq!(game.save_trouble(), None);
    assert_eq!(shelf.open(&id).state(), game.state());
    assert_eq!(route(&shelf.open(&id)), "1 4 1 2");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named_and_leaves_the_last_save_whole() {
    let shelf = Shelf::new();
    let (mut game, id) = shelf.kept("choose to=sect3");
    std::os::unix::fs::symlink("/dev/full", shelf.file_of(&id, "head.new")).unwrap();
    play(&mut game, "force to=sect4");
    game.flush();
    assert!(
        game.save_trouble()
            .unwrap()
            .words(Lang::En)
            .contains("is full")
    );
    assert_eq!(route(&shelf.open(&id)), "1 3");
    fs::remove_file(shelf.file_of(&id, "head.new")).unwrap();
    drop(game);
    assert_eq!(route(&shelf.open(&id)), "1 3 4");
}

#[test]
fn two_running_copies_of_a_hero_become_two_heroes() {
    let shelf = Shelf::new();
    let (mut first, id) = shelf.kept("take object=oar");
    let mut second = shelf.open(&id);
    play(&mut first, "choose to=sect2; fight");
    first.flush();
    play(&mut second, "choose to=sect3");
    second.flush();
    assert_eq!(
        (first.take_notices(), second.take_notices()),
        (vec![], vec![Notice::Forked])
    );
    assert_eq!(shelf.open(&id).state(), first.state());
    let fork = shelf.open(&second.hero_id().unwrap());
    assert_eq!((fork.state(), route(&fork)), (second.state(), "1 3".into()));
}

#[test]
fn a_game_whose_folder_is_removed_writes_itself_again() {
    let shelf = Shelf::new();
    let (mut game, id) = shelf.kept("choose to=sect3");
    shelf.saves.purge(&id).unwrap();
    for words in ["force to=sect4", "meal with=meal"] {
        play(&mut game, words);
        game.flush();
    }
    let mut reopened = shelf.open(&game.hero_id().unwrap());
    assert_eq!(reopened.take_notices(), []);
    assert_eq!(
        (reopened.state(), route(&reopened)),
        (game.state(), "1 3 4".into())
    );
}

#[test]
fn a_hero_of_a_newer_format_is_refused_and_left_alone() {
    let shelf = Shelf::new();
    let (_, id) = shelf.kept("choose to=sect3");
    edit_file(&shelf.file_of(&id, "head.ron"), |text| {
        text.replace("format: 2", "format: 3")
    });
    let error = Game::open(&shelf.saves, &id, &shelf.library).unwrap_err();
    assert!(matches!(
        error,
        GameError::Save(SaveError::Newer { format: 3, .. })
    ));
    assert!(
        fs::read_to_string(shelf.file_of(&id, "head.ron"))
            .unwrap()
            .contains("format: 3")
    );
}

#[test]
fn no_one_time_effect_fires_again_after_the_rules_have_changed() {
    let shelf = Shelf::new();
    let (game, id) = shelf.kept("choose to=sect4; meal with=meal");
    let changed = RULES
        .replace(
            r#"<endurance count="-2"/>"#,
            r#"<message text="Ouch"/><endurance count="-3"/>"#,
        )
        .replace(
            r#"<tag id="inn"/>"#,
            r#"<pick class="money" count="9"/><choiceState section="sect6" set="disabled"/>"#,
        );
    shelf.add("ferry", &changed);

    let mut reopened = shelf.open(&id);
    assert!(
        reopened
            .play()
            .permits(&command("choose to=sect6"))
            .is_err()
    );
    play(&mut reopened, "choose to=sect1");
    assert_eq!(reopened.play().page().messages.len(), 1);
    assert_eq!(reopened.state().hero, game.state().hero);
    assert_eq!(reopened.play().record().floor.len(), 1);
    for _ in 0..3 {
        reopened.undo(&shelf.library).unwrap();
    }
    assert_eq!(
        (reopened.state().hero.endurance, route(&reopened)),
        (23, "1".into())
    );
}

#[test]
fn a_page_turn_writes_as_much_after_three_hundred_sections_as_after_thirty() {
    let section = |number: u32| {
        format!(
            "<section id='sect{number}'><data><choice idref='sect{}'>On.</choice></data></section>",
            number + 1
        )
    };
    let book = format!(
        "<gamebook id='road'>{}</gamebook>",
        (1..=400).map(section).collect::<String>()
    );
    let shelf = Shelf::of(&[]);
    let hero = Hero {
        endurance: 9,
        base_endurance: 9,
        ..Hero::blank()
    };
    let mut game = Game::start(
        lorestone_testing::volume(&book, None, None),
        NewGame::default(),
        hero,
        Id::of("sect1"),
        Luck::Seeded,
    )
    .unwrap();
    game.keep_in(&shelf.saves);
    let mut written_at = |goal: u32| {
        (game.play().section().section_number().unwrap() + 1..=goal)
            .for_each(|next| play(&mut game, &format!("choose to=sect{next}")));
        game.flush();
        let read =
            |name| fs::read_to_string(shelf.file_of(&game.hero_id().unwrap(), name)).unwrap();
        read("head.ron").len() + read("chapter-1.log").lines().last().unwrap().len()
    };
    let (early, late) = (written_at(30), written_at(300));
    assert!(late < early + 50, "{early} bytes, then {late}");
}
