//! What can be asked, on books whose chances can be worked out on paper.

use std::sync::Arc;

use lorestone_book::Id;
use lorestone_engine::{Command, Luck, NewGame, Play, State};
use lorestone_storage::Volume;
use lorestone_testing::{command, hero, real_adventure};

use super::{ask, start};
use crate::advice::*;
use crate::solve::tests::small_books::book;

fn kills(digits: u8) -> String {
    format!("<randomNumber/><test expression='[RANDOM] &lt; {digits}'><death/></test>")
}

/// The ford kills three in ten, and the bridge one in ten.
fn two_roads() -> Arc<Volume> {
    book(&[("2 3", ""), ("4", &kills(3)), ("4", &kills(1))])
}

fn after(volume: &Volume, state: &State, words: &str, die: u8) -> State {
    Play::new(&volume.adventure, state)
        .apply(&command(words), Luck::Always(die))
        .unwrap()
        .state
}

#[test]
fn each_choice_has_its_chance_whatever_the_seed() {
    let volume = two_roads();
    let choice = |to: &str, chance| ChoiceChance {
        to: to.into(),
        chance,
    };
    let choices = vec![choice("sect2", 0.7), choice("sect3", 0.9)];
    let wanted = Advice {
        chance: 0.9,
        best: Some(command("choose to=sect3")),
        choices,
        complete: true,
    };
    for seed in 0..3 {
        let mut state = start(&volume.adventure, 20);
        state.dice.seed = seed;
        assert_eq!(
            ask(&mut Adviser::default(), &volume.adventure, &state),
            wanted
        );
    }
}

#[test]
fn a_game_that_is_over_has_no_best_command() {
    let (volume, mut adviser) = (two_roads(), Adviser::default());
    let state = start(&volume.adventure, 20);
    let dead = after(&volume, &state, "choose to=sect2", 0);
    let won = after(
        &volume,
        &after(&volume, &state, "choose to=sect2", 9),
        "choose to=sect4",
        9,
    );
    let answers = [dead, won].map(|state| ask(&mut adviser, &volume.adventure, &state));
    assert_eq!(
        answers.map(|it| (it.chance, it.best, it.complete)),
        [(0.0, None, true), (1.0, None, true)]
    );
}

#[test]
fn a_loop_is_solved_and_not_cut() {
    // Each lap wins on two digits and kills on one.
    let lap =
        "<choiceState section='all' set='disabled'/><randomTable><case value='0'><death/></case>
        <case from='1' to='7'><choiceState section='sect2' set='enabled'/></case>
        <case from='8'><choiceState section='sect3' set='enabled'/></case></randomTable>";
    let volume = book(&[
        ("roll 2 3", lap),
        ("1", "<resetSectionState sectionId='sect1'/>"),
    ]);
    let advice = ask(
        &mut Adviser::default(),
        &volume.adventure,
        &start(&volume.adventure, 20),
    );
    assert!(
        (advice.chance - 2.0 / 3.0).abs() < 1e-9 && advice.complete,
        "{advice:?}"
    );
}

#[test]
fn the_backpack_is_put_in_order_before_a_thief_takes_the_second_thing() {
    let volume = book(&[
        (
            "2",
            "<pick objectId='rope'/><pick objectId='key'/><pick objectId='lamp'/>",
        ),
        ("3", "<drop backpackItemSlots='2'/>"),
        ("4", "<test not='true' hasObject='key'><death/></test>"),
    ]);
    let (mut state, mut adviser) = (start(&volume.adventure, 20), Adviser::default());
    assert_eq!(ask(&mut adviser, &volume.adventure, &state).chance, 1.0);
    while let Some(best) = ask(&mut adviser, &volume.adventure, &state).best {
        state = Play::new(&volume.adventure, &state)
            .apply(&best, Luck::Seeded)
            .unwrap()
            .state;
    }
    assert!(Play::new(&volume.adventure, &state).has_won());
}

#[test]
fn a_hero_with_no_chance_is_still_led_to_the_end() {
    let volume = book(&[("2", ""), ("3", "<death/>")]);
    let advice = ask(
        &mut Adviser::default(),
        &volume.adventure,
        &start(&volume.adventure, 20),
    );
    assert_eq!(
        (advice.chance, advice.best),
        (0.0, Some(command("choose to=sect2")))
    );
}

#[test]
fn a_search_cut_short_says_so_and_claims_no_more_than_it_has_found() {
    let volume = two_roads();
    let advice = ask(
        &mut Adviser::limited_to(1),
        &volume.adventure,
        &start(&volume.adventure, 20),
    );
    assert!(!advice.complete && advice.chance < 0.9);
}

#[test]
fn an_iron_hero_and_a_cancelled_search_get_no_advice() {
    let (volume, monitor) = (two_roads(), Monitor::default());
    let mut state = start(&volume.adventure, 20);
    monitor.cancel();
    let refusal =
        |state: &State| Adviser::default().advise(Play::new(&volume.adventure, state), &monitor);
    assert_eq!(refusal(&state), Err(NoAdvice::Cancelled));
    state.options.iron = true;
    assert_eq!(refusal(&state), Err(NoAdvice::Iron));
}

#[test]
fn the_costliest_decision_is_found_and_bad_luck_is_not_blamed() {
    let volume = two_roads();
    let regret = |words| {
        let moments = [(start(&volume.adventure, 20), command(words))];
        costliest_decision(
            &mut Adviser::default(),
            &volume.adventure,
            &moments,
            &Monitor::default(),
        )
        .unwrap()
    };
    let wanted = Regret {
        moment: 0,
        best: command("choose to=sect3"),
        chance_before: 0.9,
        chance_after: 0.7,
        complete: true,
    };
    assert_eq!(
        (regret("choose to=sect2"), regret("choose to=sect3")),
        (Some(wanted), None)
    );
}

#[test]
fn only_the_discipline_that_the_book_asks_for_changes_the_chance() {
    let volume = book(&[
        ("2", ""),
        (
            "3",
            &format!(
                "<test not='true' hasDiscipline='tracking'>{}</test>",
                kills(4)
            ),
        ),
    ]);
    let blank = NewGame::default().create(&volume.adventure).unwrap().state;
    let effects = power_effects(Play::new(&volume.adventure, &blank), &Monitor::default()).unwrap();
    let notable = effects
        .iter()
        .filter(|effect| effect.with != effect.without);
    assert_eq!(effects.len(), 10);
    assert_eq!(
        Vec::from_iter(notable),
        [&PowerEffect {
            power: Id::of("tracking"),
            with: 1.0,
            without: 0.6,
            complete: true
        }]
    );
}

#[test]
fn advice_leads_a_new_hero_through_creation() {
    let (volume, mut adviser) = (two_roads(), Adviser::default());
    let mut state = NewGame::default().create(&volume.adventure).unwrap().state;
    while Play::new(&volume.adventure, &state).is_creating() {
        let best: Command = ask(&mut adviser, &volume.adventure, &state).best.unwrap();
        state = Play::new(&volume.adventure, &state)
            .apply(&best, Luck::Seeded)
            .unwrap()
            .state;
    }
    assert_eq!(ask(&mut adviser, &volume.adventure, &state).chance, 0.9);
}

#[test]
fn a_report_gives_the_deaths_and_the_weakest_and_strongest_heroes() {
    let fight = "<choiceState section='all' set='disabled'/><afterCombats><choiceState section='all' set='enabled'/></afterCombats>";
    let volume = book(&[("2", ""), ("3", &kills(2)), ("15/25 4", fight)]);
    let blank = NewGame::default().create(&volume.adventure).unwrap().state;
    let report = report(Play::new(&volume.adventure, &blank), &Monitor::default()).unwrap();
    let (weakest, strongest) = (report.weakest.unwrap(), report.strongest.unwrap());
    assert!(weakest.chance < report.odds.chance && report.odds.chance < strongest.chance);
    let at = |section: &str| {
        report
            .deaths
            .iter()
            .find(|it| it.section == Id::new(section))
            .unwrap()
            .chance
    };
    assert!((at("sect2") - 0.2).abs() < 1e-9);
    assert!((at("sect3") + report.odds.chance - 0.8).abs() < 1e-9);
}

#[test]
fn a_pile_that_takes_room_is_weighed_with_the_rest() {
    let setup = hero().with_exits(&[2]).under(
        "basic",
        "<counter id='slug'/><container id='backpack' limit='3' load='Math.ceil([slug] / 10)'/>",
    );
    let chance = |setup: lorestone_testing::Setup, rules| {
        let table = setup.then("sect2", rules).at("");
        ask(&mut Adviser::default(), &table.adventure, &table.state).chance
    };
    let too_heavy = "<test expression='[backpack] > 2'><death/></test>";
    assert_eq!(chance(setup.clone().having(20, "slug"), too_heavy), 1.0);
    assert_eq!(chance(setup.clone().having(21, "slug"), too_heavy), 0.0);
    let needs_room =
        "<score id='slug' count='15'/><test expression='[slug] &lt; 15'><death/></test>";
    assert_eq!(chance(setup.clone().having(1, "meal"), needs_room), 1.0);
    assert_eq!(chance(setup.having(2, "meal"), needs_room), 0.0);
}

#[test]
fn what_was_put_down_is_taken_back_last() {
    let asks = "<test expression='[backpack] &lt; 4'><death/></test><test not='true' hasObject='key'><death/></test>";
    let offers = "<pick objectId='rope'/><pick objectId='lamp'/><object objectId='meal'/>";
    let volume = book(&[
        (
            "2",
            &format!("<pick objectId='meal'/><pick objectId='key'/>{offers}"),
        ),
        ("3", asks),
    ]);
    let state = after(&volume, &start(&volume.adventure, 20), "drop object=key", 1);
    let best = ask(&mut Adviser::default(), &volume.adventure, &state).best;
    assert_eq!(best, Some(command("take object=meal")));
}

#[test]
#[ignore = "needs the books and the rule packs"]
fn in_the_first_series_a_stronger_hero_has_no_smaller_chance() {
    for number in 1..=5 {
        let adventure = real_adventure(number);
        let blank = NewGame::default().create(&adventure).unwrap().state;
        let report = report(Play::new(&adventure, &blank), &Monitor::default()).unwrap();
        let heroes = [
            report.weakest.unwrap(),
            report.odds,
            report.strongest.unwrap(),
        ];
        let chances = heroes.map(|hero| hero.chance);
        assert!(
            chances.is_sorted() && chances[0] > 0.05,
            "book {number}: {chances:?}"
        );
    }
}
