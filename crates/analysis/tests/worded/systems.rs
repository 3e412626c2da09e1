//! Reasons and bonuses under systems that are not Lone Wolf's.

use lorestone_analysis::*;
use lorestone_book::Id;
use lorestone_testing::{Setup, Table, hero};

const SYSTEM: &str = "<score id='luck'/><score id='oath' hidden='true'/><counter id='slug'/><currency id='groat'/>\
    <missile type='repeater' ammunition='slug' rounds='3'/><weapons><weapon id='repeater'/></weapons>";
const LUCK: Figure = Figure::Score(Id::of("luck"));
const SLUGS: Figure = Figure::Carried(Goods::Object(Id::of("slug")));

fn lucky() -> Setup {
    hero().under("basic", SYSTEM).having(2, "luck")
}

fn why(table: &Table) -> Option<Reason> {
    why_shut(table.play(), &table.play().page().choices[0])
}

fn lacks(subject: Subject) -> Option<Reason> {
    Some(Reason::Lacks(vec![vec![Fact {
        subject,
        holds: true,
    }]]))
}

fn needs(least: i32, figure: Figure, now: i32) -> Option<Reason> {
    lacks(Subject::Figure {
        figure,
        bound: Bound::AtLeast(least),
        now,
    })
}

fn shut_unless(expression: &str) -> String {
    format!(
        "<test not='true' expression='{expression}'><choiceState section='sect2' set='disabled'/></test>"
    )
}

#[test]
fn a_cost_that_cannot_be_paid_is_the_reason() {
    let costing = |score, count| {
        why(&lucky().at(&format!(
            "<cost section='sect2' score='{score}' count='{count}'/>"
        )))
    };
    assert_eq!(costing("luck", 2), None);
    assert_eq!(costing("luck", 3), needs(3, LUCK, 2));
    assert_eq!(costing("slug", 1), needs(1, SLUGS, 0));
    assert_eq!(
        costing("groat", 4),
        needs(4, Figure::Carried(Goods::Money), 0)
    );
    // The last point cannot be spent.
    assert_eq!(
        costing("endurance", 20),
        needs(21, Figure::Score(Id::of("endurance")), 20)
    );
}

#[test]
fn any_score_or_counter_is_compared_but_a_hidden_one_is_not_named() {
    let reason = |expression| why(&lucky().at(&shut_unless(expression)));
    assert_eq!(reason("[luck] > 4"), needs(5, LUCK, 2));
    assert_eq!(reason("[slug] >= 2"), needs(2, SLUGS, 0));
    assert_eq!(reason("[oath] >= 1"), lacks(Subject::Past));
}

#[test]
fn shots_are_told_as_the_ammunition_that_they_take() {
    let rules = shut_unless("[SHOTS] >= 2");
    assert_eq!(why(&lucky().at(&rules)), lacks(Subject::Shot));
    let armed = lucky().carrying("repeater").having(4, "slug");
    assert_eq!(why(&armed.at(&rules)), needs(6, SLUGS, 4));
}

#[test]
fn a_sum_of_scores_is_given_as_its_total() {
    let table = lucky().at(&shut_unless("[luck] + [ENDURANCE] > 90"));
    let total = 2 + table.play().hero().endurance;
    assert_eq!(why(&table), Some(Reason::Gone(Outcome::Total(total))));
}

#[test]
fn a_bonus_names_the_score_that_gives_it() {
    let table = lucky().at("<randomTable/><randomTableIncrement increment='[luck] + [oath]'/>");
    let term = RollTerm {
        amount: 2,
        facts: Vec::new(),
        scales: vec![Scale::Figure(LUCK)],
    };
    assert_eq!(roll_terms(table.play(), 0), [term]);
}
