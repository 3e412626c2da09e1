//! Why a choice is shut, worked out from the rules that shut it and those that would open it.
//!
//! Each rule that sets the choice stands behind guards: tests, rolls and handlers. Together they
//! give the [`Ways`] in which it could be open, and the nearest of those is the reason. A reason
//! speaks only of the hero and of this section, never of a puzzle's answer or of what lies beyond.

mod comparisons;
mod conditions;
mod fights;
mod guards;
mod model;
mod ways;

pub(super) use guards::Guards;
pub use model::{Bound, Deed, Fact, Figure, Goods, Outcome, Reason, Subject};

use lorestone_engine::rules::{Belongings, Special};
use lorestone_engine::{Choice, Play, ids};

/// `None` for a choice that is open.
pub fn why_shut(play: Play<'_>, choice: &Choice) -> Option<Reason> {
    if play.is_open(choice) {
        return None;
    }
    if play.is_dead() {
        return Some(Reason::Dead);
    }
    let by_rules = (!choice.open).then(|| by_rules(play, choice));
    Some(match by_rules {
        None | Some(Reason::First(_)) if play.page().meal.is_some() => Reason::First(Deed::Eat),
        reason => reason
            .or_else(|| by_forfeit(play))
            .unwrap_or(Reason::Unexplained),
    })
}

/// What must still be put down here.
fn by_forfeit(play: Play<'_>) -> Option<Reason> {
    let owed = play.page().forfeit.as_ref()?;
    let goods = owed.of.iter().map(|group| match group {
        Belongings::Meals => Goods::Object(ids::MEAL),
        Belongings::BackpackContents => Goods::BackpackItems,
        Belongings::SpecialItems => Goods::SpecialItems,
        _ => Goods::Weapons,
    });
    Some(Reason::First(Deed::Leave(
        goods.map(|goods| (goods, owed.count)).collect(),
    )))
}

fn by_rules(play: Play<'_>, choice: &Choice) -> Reason {
    if let Some(reason) = by_special_section(play) {
        return reason;
    }
    let guards = Guards::new(play);
    // A change that lifts one rule may bring on another, so each way is tried out.
    let ways = guards
        .to_set_choice(choice.to, true)
        .that_work(|supposed| Guards { supposed, ..guards }.to_set_choice(choice.to, true));
    let undo_last_rule = || guards.to_avoid(choice.decided_by?).nearest();
    // A puzzle shuts its choices for good, and sends the hero on by rule.
    let answer = || {
        let picker = play.page().pickers[play.active_picker()?]?;
        picker.acts.then_some(Reason::First(Deed::PickNumber))
    };
    let reason = ways.nearest().or_else(undo_last_rule).or_else(answer);
    reason.unwrap_or(Reason::Unexplained)
}

/// These sections set their choices in code.
fn by_special_section(play: Play<'_>) -> Option<Reason> {
    let page = play.page();
    let unrolled = || {
        page.rolls
            .iter()
            .any(|slot| play.record().roll(slot.table).is_none())
    };
    match page.special? {
        Special::ArcheryTrial if unrolled() => Some(Reason::First(Deed::Roll)),
        Special::ArcheryTrial => Some(Reason::Gone(Outcome::Score)),
        Special::Cartwheel | Special::Wagers => Some(Reason::Gone(Outcome::Gambling)),
        _ => None,
    }
}
