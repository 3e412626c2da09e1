use lorestone_engine::{Detail, Luck, Outcome, Play};
use lorestone_testing::{Table, command, hero};

/// Each can be played again from its digits, and their chances come to 1.
fn outcomes(table: &Table, words: &str, detail: &Detail) -> Vec<Outcome> {
    let outcomes = table.play().outcomes(&command(words), detail).unwrap();
    for outcome in &outcomes {
        let again = table
            .play()
            .apply(&command(words), Luck::Typed(outcome.digits.to_vec()));
        assert_eq!(again.unwrap().state, outcome.step.state);
    }
    assert_near(chance(&outcomes, |_| true), 1.0);
    outcomes
}

fn chance(outcomes: &[Outcome], holds: impl Fn(&Outcome) -> bool) -> f64 {
    let wanted = outcomes.iter().filter(|outcome| holds(outcome));
    wanted.map(|outcome| outcome.chance).sum()
}

fn assert_near(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 1e-9, "{found} is not {wanted}");
}

#[test]
fn a_command_without_dice_has_one_outcome() {
    let all = outcomes(&hero().at(""), "choose to=sect2", &Detail::default());
    assert_eq!((all.len(), all[0].digits.len()), (1, 0));
}

#[test]
fn a_roll_has_an_outcome_for_each_band() {
    let table = hero().at("<randomTable><case to='2'><death/></case></randomTable>");
    let detail = Detail {
        bands: vec![3],
        ..Detail::default()
    };
    let all = outcomes(&table, "roll", &detail);
    assert_eq!(all.len(), 2);
    assert_near(chance(&all, |it| it.step.state.hero.endurance == 0), 0.3);
    assert_eq!(outcomes(&table, "roll", &Detail::everything()).len(), 10);
}

#[test]
fn digits_that_the_next_section_draws_are_found() {
    let twice = "<randomNumber/><endurance count='-[RANDOM]'/>".repeat(2);
    let all = outcomes(
        &hero().then("sect2", &twice).at(""),
        "choose to=sect2",
        &Detail::default(),
    );
    assert_near(chance(&all, |it| it.step.state.hero.endurance == 11), 0.1);
}

#[test]
fn the_javeks_bite_has_a_digit_of_its_own() {
    let table = hero().carrying("axe").fighting(15, 50, "<book3sect88/>");
    let all = outcomes(&table, "fight", &Detail::everything());
    // At a ratio of 0, seven rolls wound the hero.
    assert_eq!(all.len(), 7 * 10 + 3);
    assert_near(chance(&all, |it| it.step.state.hero.endurance == 0), 0.07);
}

#[test]
fn portholes_is_won_lost_and_tied_as_its_million_throws_say() {
    let table = hero().crowns(3).at("<book2sect308/>");
    let all = outcomes(&table, "gamble", &Detail::default());
    let scores =
        Vec::from_iter((0..100).map(|pair| if pair == 0 { 99 } else { pair / 10 + pair % 10 }));
    let share =
        |holds: &dyn Fn(i32) -> bool| scores.iter().filter(|it| holds(**it)).count() as f64 / 100.0;
    let wins: f64 = scores
        .iter()
        .map(|own| share(&|other| other < *own).powi(2) / 100.0)
        .sum();
    let stands: f64 = scores
        .iter()
        .map(|own| share(&|other| other <= *own).powi(2) / 100.0)
        .sum();
    let ends_with = |crowns| {
        chance(&all, |it| {
            it.step.state.hero.gear.purse.get("crown".into()) == crowns
        })
    };
    assert_near(ends_with(9), wins);
    assert_near(ends_with(3), stands - wins);
    assert_near(ends_with(0), 1.0 - stands);
}

#[test]
fn the_printed_table_weighs_each_digit_by_its_cells() {
    let mut setup = hero();
    setup.game.options.dice = lorestone_engine::DiceKind::Printed;
    let all = outcomes(&setup.at("<randomTable/>"), "roll", &Detail::everything());
    assert_near(chance(&all, |it| it.digits[..] == [7]), 0.91);
}

#[test]
fn a_key_holds_what_the_detail_asks_for_and_never_the_seed() {
    let table = hero().carrying("axe").fighting(15, 50, "");
    let after = |die| {
        table
            .play()
            .apply(&command("fight"), Luck::Always(die))
            .unwrap()
            .state
    };
    let (poor, mut good) = (after(1), after(9));
    good.dice.seed += 1;
    let keys = |detail| [&poor, &good].map(|state| Play::new(&table.adventure, state).key(&detail));
    let ([one, other], [fine, finer]) = (keys(Detail::default()), keys(Detail::everything()));
    assert!(one == other && fine != finer);
    assert_ne!(one, table.play().key(&Detail::default()));
}
