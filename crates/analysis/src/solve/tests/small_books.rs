//! Books of a few sections, each of which can be won in only one way.

use std::sync::Arc;

use lorestone_book::Id;
use lorestone_engine::{Command, NewGame, Play, State};
use lorestone_storage::Volume;

use crate::Throw;
use crate::solve::{DEFAULT_LIMIT, NoWay, solve};

const OBJECTS: &str = "<object-mechanics>
    <weapons><weapon id='sword'/><weapon id='axe'/></weapons>
    <specials><special id='seal'/><special id='ring'/><special id='idol'/></specials>
    <objects>
      <object id='meal'/><object id='money'/><object id='backpack'/>
      <object id='key'/><object id='rope'/><object id='lamp'/><object id='ladder' itemCount='3'/>
      <object id='salve'><usage class='endurance' increment='8'/></object>
      <object id='tonic'><usage class='combatSkill' increment='4'/></object>
    </objects></object-mechanics>";

/// Each section is its text and its rules. In the text, a bare number is a choice, `roll` is a
/// roll and `12/30` is an enemy. The victory follows the last section.
pub fn book(sections: &[(&str, &str)]) -> Arc<Volume> {
    let block = |word: &str| {
        match word.split_once('/') {
        Some((skill, endurance)) => format!(
            "<combat><enemy>Troll</enemy><enemy-attribute class='combatskill'>{skill}</enemy-attribute>
             <enemy-attribute class='endurance'>{endurance}</enemy-attribute></combat>"
        ),
        None if word == "roll" => "<p><a idref='random'>Roll.</a></p>".to_owned(),
        None => format!("<choice idref='sect{word}'>Go on.</choice>"),
    }
    };
    let mut text = "<section id='discplnz'><data><p>Pick five.</p></data></section>".to_owned();
    let mut rules = "<section id='discplnz'><setSkills/><setDisciplines/></section>".to_owned();
    for (number, (words, own_rules)) in (1..).zip(sections.iter().chain(&[("", "")])) {
        let blocks: String = words.split_whitespace().map(block).collect();
        text += &format!("<section id='sect{number}'><data><p>Here.</p>{blocks}</data></section>");
        rules += &format!("<section id='sect{number}'>{own_rules}</section>");
    }
    let count = sections.len() + 1;
    lorestone_testing::volume(
        &format!("<gamebook id='small'>{text}</gamebook>"),
        Some(&format!(
            "<mechanics book='small'><sections count='{count}'>{rules}</sections></mechanics>"
        )),
        Some(OBJECTS),
    )
}

fn new_game(volume: &Volume) -> State {
    NewGame::default().create(&volume.adventure).unwrap().state
}

/// Replays with other dice than the search had, so a move that leaves a draw to chance shows.
fn replay(volume: &Volume, mut state: State, moves: &[Throw]) -> State {
    state.dice.seed += 99;
    let dice = state.dice;
    for made in moves {
        let play = Play::new(&volume.adventure, &state);
        state = play.apply(&made.command, made.luck()).unwrap().state;
    }
    assert_eq!(state.dice, dice);
    state
}

/// The winning moves, each as its JSON.
fn win(sections: &[(&str, &str)]) -> Vec<String> {
    let volume = book(sections);
    let start = new_game(&volume);
    let moves = solve(Play::new(&volume.adventure, &start), DEFAULT_LIMIT).unwrap();
    let end = replay(&volume, start, &moves);
    assert!(Play::new(&volume.adventure, &end).has_won());
    let json = |made| serde_json::to_string(made).unwrap();
    moves.iter().map(json).collect()
}

fn fail(sections: &[(&str, &str)], limit: u64) -> NoWay {
    let volume = book(sections);
    solve(Play::new(&volume.adventure, &new_game(&volume)), limit).unwrap_err()
}

fn count(moves: &[String], words: &str) -> usize {
    moves.iter().filter(|made| made.contains(words)).count()
}

fn only_if(test: &str) -> String {
    format!(
        "<choiceState section='all' set='disabled'/><test {test}><choiceState section='all' set='enabled'/></test>"
    )
}

#[test]
fn a_needed_object_is_fetched_from_the_longer_and_harder_road() {
    let moves = win(&[
        ("2 4", ""),
        ("3", "<endurance count='-20'/>"),
        ("4", "<object objectId='key'/>"),
        ("5", &only_if("hasObject='key'")),
    ]);
    assert_eq!(count(&moves, r#""take","object":"key""#), 1);
}

#[test]
fn three_needed_things_are_gathered_by_going_round_a_hub() {
    let gate = "<choiceState section='sect5' set='disabled'/>
        <test hasObject='key'><test hasObject='seal'><test hasTag='blessed'>
          <choiceState section='sect5' set='enabled'/></test></test></test>";
    let moves = win(&[
        ("2 3 4 5", gate),
        ("1", "<object objectId='key'/>"),
        ("1", "<test hasObject='key'><pick objectId='seal'/></test>"),
        ("1", "<tag id='blessed'/>"),
    ]);
    assert_eq!(count(&moves, r#""to":"sect1""#), 3);
}

#[test]
fn money_is_kept_from_a_tempting_stall_for_the_purchase_that_matters() {
    let moves = win(&[
        (
            "2",
            "<pick class='money' count='10'/><object objectId='tonic' price='2' unlimited='true'/>",
        ),
        ("3", "<object objectId='seal' price='10'/>"),
        ("4", &only_if("hasObject='seal'")),
    ]);
    assert_eq!((count(&moves, "seal"), count(&moves, "tonic")), (1, 0));
}

#[test]
fn a_treasure_is_sold_to_pay_a_toll() {
    let moves = win(&[
        (
            "2",
            "<pick objectId='tonic'/><sell objectId='tonic' price='6'/>",
        ),
        ("3", &only_if("expression='[MONEY] >= 5'")),
    ]);
    assert_eq!(count(&moves, "sell"), 1);
}

#[test]
fn room_is_made_in_a_full_backpack_for_a_bulky_object() {
    let moves = win(&[
        ("2", &"<pick objectId='tonic'/>".repeat(8)),
        ("3", "<object objectId='ladder'/>"),
        ("4", &only_if("hasObject='ladder'")),
    ]);
    assert_eq!(count(&moves, "drop"), 3);
}

#[test]
fn a_puzzle_is_answered_though_no_rule_spells_the_number_out() {
    let puzzle = "<numberPicker text='Which?' min='1' actionButton='Say'/><numberPickerChoosed>
        <test expression='[NUMBERPICKER] * 3 - 7 == 2000'><goToSection section='sect3'/></test>
        <goToSection section='sect2'/></numberPickerChoosed>";
    let moves = win(&[("", puzzle), ("", "<death/>")]);
    assert_eq!(moves.last().unwrap(), r#"{"do":"number","value":669}"#);
}

#[test]
fn a_lock_with_two_dials_is_opened() {
    let lock = "<numberPicker text='Left' min='1' max='99'/><numberPicker text='Right' min='1' max='99' index='1'/>"
        .to_owned()
        + &only_if("expression='[NUMBERPICKER] == 47 &amp;&amp; [NUMBERPICKER1] == 82'");
    let moves = win(&[("2", &lock)]);
    assert_eq!((count(&moves, ":47"), count(&moves, ":82")), (1, 1));
}

#[test]
fn the_disciplines_that_the_book_demands_are_chosen_over_those_it_mentions_more() {
    let mentions = [
        "camflage", "hunting", "sixthsns", "tracking", "healing", "mindshld",
    ]
    .map(|id| format!("<test hasDiscipline='{id}'><endurance count='1'/></test>"))
    .concat();
    let moves = win(&[
        ("2", &mentions),
        ("3", &mentions),
        ("4", &only_if("hasDiscipline='anmlknsp'")),
        (
            "5",
            "<test hasDiscipline='mindomtr'><tag id='lifted'/></test>",
        ),
        ("6", &only_if("hasTag='lifted'")),
    ]);
    assert_eq!(
        (count(&moves, "anmlknsp"), count(&moves, "mindomtr")),
        (1, 1)
    );
}

#[test]
fn a_cursed_object_is_not_carried_to_where_it_kills() {
    let moves = win(&[
        ("2", "<pick objectId='idol'/><object objectId='ring'/>"),
        ("3", "<test hasObject='idol|ring'><death/></test>"),
    ]);
    assert_eq!(
        (
            count(&moves, r#""drop","object":"idol""#),
            count(&moves, "ring")
        ),
        (1, 0)
    );
}

#[test]
fn a_demand_for_things_is_met_with_those_that_are_not_needed_later() {
    let gear = "<pick objectId='key'/><pick objectId='rope'/><pick objectId='lamp'/><pick objectId='tonic'/>
        <pick objectId='sword'/><pick class='money' count='9'/>";
    let paid = "expression='[BACKPACK-ITEMS-CNT-ON-SECTION] == 3 &amp;&amp;
        [WEAPON-ITEMS-CNT-ON-SECTION] > 0 &amp;&amp; [MONEY-ON-SECTION] == 4'";
    let moves = win(&[
        ("2", gear),
        (
            "3",
            &format!("<onInventoryEvent>{}</onInventoryEvent>", only_if(paid)),
        ),
        ("4", &only_if("hasObject='key'")),
    ]);
    assert_eq!((count(&moves, "drop"), count(&moves, "key")), (5, 0));
}

#[test]
fn the_one_digit_that_leads_on_is_rolled() {
    let roll = "<choiceState section='all' set='disabled'/><randomTable>
        <case value='3'><choiceState section='sect2' set='enabled'/></case></randomTable>";
    let silent = "<randomNumber/><test expression='[RANDOM] != 6'><death/></test>";
    let moves = win(&[("roll 2", roll), ("3", silent)]);
    assert_eq!(count(&moves, r#"{"do":"roll","table":0,"die":3}"#), 1);
    assert_eq!(count(&moves, r#"{"do":"choose","to":"sect2","die":6}"#), 1);
}

fn fight_of(length: &str) -> String {
    format!(
        "<choiceState section='all' set='disabled'/><afterCombats>
         <test expression='[COMBATSDURATION] {length}'><choiceState section='all' set='enabled'/></test></afterCombats>"
    )
}

#[test]
fn a_potion_is_bought_and_kept_for_a_fight_that_must_be_short() {
    let stall = "<pick objectId='sword'/><pick class='money' count='40'/><object objectId='tonic' price='40'/>";
    let moves = win(&[("2", stall), ("23/28 3", &fight_of("&lt;= 2"))]);
    assert_eq!(
        (
            count(&moves, r#""use","object":"tonic""#),
            count(&moves, "fight")
        ),
        (1, 2)
    );
}

#[test]
fn a_fight_that_must_be_long_is_drawn_out() {
    let moves = win(&[("20/14 2", &fight_of(">= 4"))]);
    assert!(count(&moves, "fight") >= 4);
}

#[test]
fn an_enemy_who_cannot_be_hurt_is_eluded() {
    let rules =
        "<choiceState section='all' set='disabled'/><combat damageMultiplier='0' eludeTurn='3'/>
        <afterElude><choiceState section='all' set='enabled'/></afterElude>";
    let moves = win(&[("20/20 2", rules)]);
    assert_eq!((count(&moves, "fight"), count(&moves, "elude")), (3, 1));
}

#[test]
fn a_game_is_won_from_every_moment_of_another() {
    let volume = book(&[
        (
            "2",
            "<meal/><object objectId='key'/><object objectId='axe'/>",
        ),
        ("18/40 3", &fight_of("> 0")),
        ("4", &only_if("hasObject='key'")),
    ]);
    let solve_from =
        |state: &State| solve(Play::new(&volume.adventure, state), DEFAULT_LIMIT).unwrap();
    let moves = solve_from(&new_game(&volume));
    for made in 0..=moves.len() {
        let middle = replay(&volume, new_game(&volume), &moves[..made]);
        let rest = solve_from(&middle);
        let end = replay(&volume, middle, &rest);
        assert!(Play::new(&volume.adventure, &end).has_won());
        assert_eq!(rest.is_empty(), made == moves.len());
    }
}

#[test]
fn a_hero_saved_during_creation_changes_disciplines_if_the_book_demands_it() {
    let volume = book(&[("2", &only_if("hasDiscipline='mindomtr'"))]);
    let picks = ["camflage", "hunting", "sixthsns", "tracking", "healing"].map(|id| {
        Throw::from(Command::Learn {
            discipline: id.into(),
        })
    });
    let saved = replay(&volume, new_game(&volume), &picks);
    let moves = solve(Play::new(&volume.adventure, &saved), DEFAULT_LIMIT).unwrap();
    assert!(Play::new(&volume.adventure, &replay(&volume, saved, &moves)).has_won());
}

#[test]
fn an_unwinnable_book_is_given_up_with_how_far_the_search_got() {
    let no_way = fail(
        &[("2", ""), ("1 3", &only_if("hasObject='key'")), ("4", "")],
        DEFAULT_LIMIT,
    );
    assert_eq!(no_way.nearest, Some((Id::of("sect2"), 2)));
    assert_eq!((no_way.sections_reached, no_way.hit_limit), (2, false));
}

#[test]
fn a_victory_that_nothing_leads_to_is_told_apart() {
    let no_way = fail(&[("2", ""), ("", "<death/>")], DEFAULT_LIMIT);
    assert_eq!((no_way.nearest, no_way.hit_limit), (None, false));
}

#[test]
fn the_search_stops_at_its_limit() {
    let no_way = fail(&[("20/9000 2", &fight_of("> 0"))], 200);
    assert_eq!((no_way.hit_limit, no_way.commands_tried), (true, 200));
}
