use lorestone_analysis::{RollOutcome, RollTerm, roll_odds, roll_terms};
use lorestone_book::Lang;
use lorestone_engine::DiceKind;
use lorestone_locale::{Words, signed};
use lorestone_testing::{Table, hero, lone_wolf};

const THREE_WAYS: &str = "<choiceState section='all' set='disabled'/><randomTable>\
        <case to='2'><death/></case>\
        <case from='3' to='6'><choiceState section='sect2' set='enabled'/></case>\
        <case from='7'><choiceState section='sect3' set='enabled'/></case></randomTable>";

fn odds(table: &Table) -> Vec<String> {
    let volume = lone_wolf(1);
    let line = |outcome: &RollOutcome| {
        let label = Words::new(&volume, Lang::En).roll_outcome(outcome);
        format!("{label} {:.0}%", outcome.chance * 100.0)
    };
    roll_odds(table.play(), 0).iter().map(line).collect()
}

#[test]
fn each_bonus_is_labelled_by_what_earns_it() {
    let bonus = |condition, amount| {
        format!("<test {condition}><randomTableIncrement increment='{amount}'/></test>")
    };
    let rules = [
        bonus("hasDiscipline='nexus|curing'", "2"),
        bonus("expression='[ENDURANCE] > 15'", "1"),
        bonus("not='true' hasObject='rope'", "-3"),
        bonus("expression='[KAILEVEL] > 3'", "[KAILEVEL] - 3"),
        bonus("hasObject='torch'", "5"),
    ];
    let table = hero()
        .in_book(6)
        .ranked(5)
        .knowing("curing")
        .at(&(rules.concat() + "<randomTable/>"));
    let volume = lone_wolf(6);
    let line = |term: &RollTerm| {
        format!(
            "{} {}",
            signed(term.amount),
            Words::new(&volume, Lang::En).roll_term(term)
        )
    };
    assert_eq!(
        roll_terms(table.play(), 0)
            .iter()
            .map(line)
            .collect::<Vec<_>>(),
        [
            "+2 Curing",
            "+1 16 ENDURANCE or more",
            "−3 Without a Rope",
            "+2 Your rank"
        ]
    );
}

#[test]
fn the_odds_count_the_bonus_and_end_with_the_roll() {
    let mut table = hero().at(&format!(
        "<randomTableIncrement increment='1'/>{THREE_WAYS}"
    ));
    assert_eq!(
        odds(&table),
        ["Death 20%", "Turn to 2 40%", "Turn to 3 40%"]
    );
    assert_eq!(roll_odds(table.play(), 0)[1].digits, [2, 3, 4, 5]);
    assert_eq!(odds(table.roll("roll", 5)), [""; 0]);
}

#[test]
fn the_printed_table_weighs_its_digits() {
    // Of its hundred cells, 91 hold a 7.
    let mut setup = hero();
    setup.game.options.dice = DiceKind::Printed;
    assert_eq!(
        odds(&setup.at(THREE_WAYS)),
        ["Death 3%", "Turn to 2 4%", "Turn to 3 93%"]
    );
}

#[test]
fn a_roll_that_the_rules_add_is_weighed_too() {
    let rules = "<randomTable><case to='4'><randomNumber/><test expression='[RANDOM] == 9'><death/></test></case></randomTable>";
    let mut found = odds(&hero().at(rules));
    found.sort();
    assert_eq!(found, ["Death 5%", "No new choice opens 95%"]);
}

#[test]
fn a_death_in_the_next_section_is_not_given_away() {
    let table = hero()
        .then("sect2", "<death/>")
        .at("<randomTable><goToSection section='sect2'/></randomTable>");
    assert_eq!(odds(&table), ["Turn to 2 100%"]);
}
