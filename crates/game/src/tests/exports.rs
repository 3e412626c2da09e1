use lorestone_storage::saves::{Extent, resealed};

use super::*;

fn exported(shelf: &Shelf, game: &Game) -> String {
    game.export(&shelf.path("scratch.lorestone")).unwrap();
    fs::read_to_string(shelf.path("scratch.lorestone")).unwrap()
}

#[test]
fn one_book_goes_with_the_final_charts_and_a_campaign_with_its_journals_too() {
    let shelf = Shelf::new();
    let (mut game, id) = shelf.kept(TO_VICTORY);
    game.next_book(&shelf.library, Luck::Seeded).unwrap();
    game.flush();
    shelf.saves.rename(&id, "Ada").unwrap();
    game.export_part(&shelf.path("book"), Extent::CurrentBook)
        .unwrap();
    shelf.saves.export(&id, &shelf.path("campaign")).unwrap();

    let [book, mut campaign] =
        ["book", "campaign"].map(|name| shelf.load(&shelf.path(name)).unwrap());
    assert_eq!(
        (book.chapters(), book.journal(1), book.can_undo()),
        (game.chapters(), vec![], false)
    );
    assert_eq!(
        (campaign.journal(1), campaign.can_undo()),
        (game.journal(1), true)
    );
    campaign.keep_in(&shelf.saves);
    campaign.flush();
    assert_eq!(
        shelf.open(&campaign.hero_id().unwrap()).journal(1),
        game.journal(1)
    );
    assert!(
        shelf
            .saves
            .list()
            .iter()
            .all(|hero| hero.name.as_deref() == Some("Ada"))
    );
}

#[test]
fn a_save_is_ron_and_holds_none_of_the_books_words() {
    let shelf = Shelf::new();
    let mut game = shelf.game();
    play(
        &mut game,
        "choose to=sect4; meal with=meal; force to=sect2; fight",
    );
    let text = exported(&shelf, &game);
    ron::from_str::<serde::de::IgnoredAny>(&text).unwrap();
    assert!(
        ["Eel", "landlord", "shin", "Tonic"]
            .iter()
            .all(|word| !text.contains(word))
    );
}

#[test]
fn a_damaged_file_falls_back_on_the_one_it_replaced_and_is_set_aside() {
    let shelf = Shelf::new();
    let (mut game, path) = (shelf.game(), shelf.path("game.lorestone"));
    game.export(&path).unwrap();
    play(&mut game, "choose to=sect3");
    game.export(&path).unwrap();
    edit_file(&path, |text| text[..text.len() / 2].into());
    let damaged = fs::read(&path).unwrap();

    let mut loaded = shelf.load(&path).unwrap();
    assert_eq!(
        (loaded.take_notices(), route(&loaded)),
        (vec![Notice::FellBack], "1".into())
    );
    game.export(&path).unwrap();
    assert_eq!(
        fs::read(shelf.path("game.lorestone.damaged-1")).unwrap(),
        damaged
    );
    assert_eq!(route(&shelf.load(&path).unwrap()), "1 3");
}

#[test]
fn a_newer_file_is_neither_opened_nor_replaced() {
    let (shelf, newer) = (Shelf::new(), "(format: 7, anything: [])");
    fs::write(shelf.path("game"), newer).unwrap();
    assert!(matches!(
        shelf.load(&shelf.path("game")),
        Err(GameError::Save(SaveError::Newer { format: 7, .. }))
    ));
    assert!(matches!(
        shelf.game().export(&shelf.path("game")),
        Err(SaveError::Newer { .. })
    ));
    assert_eq!(fs::read_to_string(shelf.path("game")).unwrap(), newer);
}

#[test]
fn a_save_survives_a_byte_order_mark_and_windows_line_ends() {
    let shelf = Shelf::new();
    let game = shelf.game();
    let text = format!("\u{feff}{}", exported(&shelf, &game).replace('\n', "\r\n"));
    assert_eq!(
        shelf.load_bytes(text.as_bytes()).unwrap().state(),
        game.state()
    );
}

#[test]
fn a_game_whose_book_is_missing_says_which() {
    let shelf = Shelf::new();
    let text = exported(&shelf, &shelf.game());
    let error = Shelf::of(&[]).load_bytes(text.as_bytes()).unwrap_err();
    assert_eq!(error, GameError::BookMissing(BookId::from_name("ferry")));
}

#[test]
fn a_file_cut_anywhere_is_refused_or_opens_with_a_notice_and_endless_nesting_is_refused() {
    let shelf = Shelf::new();
    let text = exported(&shelf, &shelf.game());
    for length in (0..text.len() - 1).step_by(37) {
        assert!(
            !shelf
                .load_bytes(&text.as_bytes()[..length])
                .is_ok_and(|mut game| game.take_notices().is_empty()),
            "{length}"
        );
    }
    let nested = text.replace(
        "events:",
        &format!("deep:{}{},events:", "[".repeat(50_000), "]".repeat(50_000)),
    );
    let error = shelf.load_bytes(resealed(&nested).as_bytes()).unwrap_err();
    assert!(
        matches!(error, GameError::Save(SaveError::Damaged(_))),
        "{error:?}"
    );
}

#[test]
fn a_save_with_any_number_tampered_with_is_refused_or_plays_without_a_panic() {
    let shelf = Shelf::new();
    let mut game = shelf.game();
    let (mut refused, mut played) = (0, 0);
    for commands in [
        "choose to=sect4; take object=tonic",
        "force to=sect2; fight",
        "force to=sect3; roll",
        "force to=sect6; number value=1",
    ] {
        play(&mut game, commands);
        // Without the history, the head's own snapshot is the one that is played.
        let whole = exported(&shelf, &game);
        let lines: Vec<&str> = whole.lines().collect();
        let text = [&lines[..2], &lines[lines.len() - 3..]].concat().join("\n");
        let starts = text.match_indices([':', '(']).map(|(at, _)| at + 1);
        for start in starts
            .filter(|start| text[*start..].starts_with(|letter: char| letter.is_ascii_digit()))
        {
            let rest = text[start..].trim_start_matches(|letter: char| letter.is_ascii_digit());
            for number in ["255", "2147483647", "-2147483648"] {
                match shelf
                    .load_bytes(resealed(&format!("{}{number}{rest}", &text[..start])).as_bytes())
                {
                    Ok(mut game) => {
                        try_everything(&mut game);
                        played += 1;
                    }
                    Err(_) => refused += 1,
                }
            }
        }
    }
    assert!(
        refused > 100 && played > 100,
        "{refused} refused, {played} played"
    );
}
