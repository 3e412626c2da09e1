//! Which states of a section count as the same.

use std::hash::{DefaultHasher, Hash, Hasher};

use lorestone_book::Id;
use lorestone_engine::Play;

use super::profile::Profile;
use super::traits::Ranges;

/// A digest of all that the rules can tell of a state, and of the `watched` traits.
pub fn digest(play: Play<'_>, profile: &Profile<'_>, watched: &Ranges) -> u64 {
    let (page, record) = (play.page(), play.record());
    let hasher = &mut DefaultHasher::new();
    (
        play.is_dead(),
        page.meal.is_some(),
        page.forfeit.as_ref().map(|owed| owed.count),
        record.meals_settled,
        record.eluded,
        record.done.len(),
    )
        .hash(hasher);
    page.choices
        .iter()
        .for_each(|choice| (choice.open, play.is_open(choice)).hash(hasher));
    page.optional_rules
        .iter()
        .for_each(|rule| rule.on.hash(hasher));
    page.pickers
        .iter()
        .flatten()
        .for_each(|picker| (picker.prompt.frozen, picker.min, picker.max).hash(hasher));
    page.roll_bonuses
        .iter()
        .for_each(|bonus| bonus.amount.hash(hasher));
    let is_roll_due = page.rolls.len() > record.rolls.len();
    record
        .rolls
        .iter()
        .for_each(|roll| (roll.table, is_roll_due.then_some(roll.total())).hash(hasher));
    if is_roll_due || page.pickers.iter().flatten().count() > 1 {
        record.numbers.hash(hasher);
    }
    (
        record.numbers.map(|number| number.is_some()),
        record.picked_discipline.is_some(),
    )
        .hash(hasher);
    let rounds: i32 = record
        .combats
        .iter()
        .map(|combat| combat.rounds_played())
        .sum();
    rounds.min(profile.rounds_told_apart).hash(hasher);
    record.combats.iter().for_each(|combat| {
        (combat.finished, combat.suspended, combat.can_be_eluded()).hash(hasher)
    });
    profile
        .tests
        .iter()
        .for_each(|test| play.passes(test).hash(hasher));
    let decisions = play
        .state
        .visit
        .decisions
        .iter()
        .filter(|decision| decision.holds);
    decisions.for_each(|decision| (decision.test, decision.settled).hash(hasher));
    // Dropping and taking leave these sums as they are. Using things up does not.
    let gear = &play.hero().gear;
    let is_single = |id: Id| !play.object(id).is_pile;
    let counted = gear.counts.iter().filter(|(id, _)| is_single(*id));
    let lying = record
        .floor
        .iter()
        .filter(|offer| !offer.is_pile(play.object(offer.item.id)));
    let things = gear.items().count()
        + counted
            .map(|(_, count)| count.max(0) as usize)
            .sum::<usize>()
        + lying.count();
    if profile.reads_gear {
        play.hero().selected_missile.hash(hasher);
    }
    (
        profile.reads_gear.then_some(things),
        record.gambles.len().min(4),
    )
        .hash(hasher);
    watched
        .iter()
        .for_each(|(of, values)| of.nearest(values, play).hash(hasher));
    hasher.finish()
}
