//! Why a choice is shut, worked out from the rules that shut it and those that would open it.
//!
//! Each rule that sets the choice stands behind guards: tests, rolls and handlers. Together they
//! give the [`Ways`] in which it could be open, and the nearest of those is the reason. A reason
//! speaks only of the hero and of this section, never of a puzzle's answer or of what lies beyond.

mod comparisons;
mod conditions;
mod explainer;
mod fights;
mod lone_wolf;
mod model;
mod ways;

pub(super) use explainer::Explainer;
pub use model::{Bound, Fact, Figure, Goods, Outcome, Prerequisite, Reason, Subject};

use lorestone_engine::{Choice, Play};

/// `None` for a choice that is open.
pub fn why_shut(play: Play<'_>, choice: &Choice) -> Option<Reason> {
    if play.is_open(choice) {
        return None;
    }
    if play.is_dead() {
        return Some(Reason::Dead);
    }
    let by_rules = (!choice.open).then(|| by_rules(play, choice));
    // A price that cannot be paid makes whatever else is to be done here pointless.
    if let (None | Some(Reason::First(_)), Some(reason)) = (&by_rules, by_cost(play, choice)) {
        return Some(reason);
    }
    Some(match (by_rules, play.page().meal) {
        (None | Some(Reason::First(_)), Some(meal)) => Reason::First(Prerequisite::Meet(meal.need)),
        (reason, _) => reason
            .or_else(|| by_forfeit(play))
            .unwrap_or(Reason::Unexplained),
    })
}

fn by_cost(play: Play<'_>, choice: &Choice) -> Option<Reason> {
    let cost = choice.cost.filter(|cost| !play.can_pay(*cost))?;
    let figure = Figure::spent_as(cost.score, play.system());
    let subject = match figure.is_hidden(play.system()) {
        true => Subject::Past,
        false => Subject::Figure {
            figure,
            bound: Bound::AtLeast(play.least_for(cost)),
            now: play.amount_of(cost.score),
        },
    };
    Some(Reason::Lacks(vec![vec![Fact {
        subject,
        holds: true,
    }]]))
}

/// What must still be put down here.
fn by_forfeit(play: Play<'_>) -> Option<Reason> {
    let owed = play.page().forfeit.as_ref()?;
    let goods = owed
        .of
        .iter()
        .flat_map(|group| Goods::of(*group, play.system()));
    Some(Reason::First(Prerequisite::Leave(
        goods.map(|goods| (goods, owed.count)).collect(),
    )))
}

fn by_rules(play: Play<'_>, choice: &Choice) -> Reason {
    if let Some(reason) = lone_wolf::by_special_section(play) {
        return reason;
    }
    let explainer = Explainer::new(play);
    // A change that lifts one rule may bring on another, so each way is tried out.
    let ways = explainer
        .to_set_choice(choice.to, true)
        .that_work(|supposed| {
            Explainer {
                supposed,
                ..explainer
            }
            .to_set_choice(choice.to, true)
        });
    let undo_last_rule = || explainer.to_avoid(choice.decided_by?).nearest();
    // A puzzle shuts its choices for good, and sends the hero on by rule.
    let answer = || {
        let picker = play.page().pickers[play.active_picker()?]?;
        picker
            .acts
            .then_some(Reason::First(Prerequisite::PickNumber))
    };
    let reason = ways.nearest().or_else(undo_last_rule).or_else(answer);
    reason.unwrap_or(Reason::Unexplained)
}
