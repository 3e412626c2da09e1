//! Tells the errands that a route needed from those that it merely ran.

use super::fewest::fewest;
use super::moves::Action;
use super::search::{Leg, Question};
use crate::bits::Bits;
use crate::evaluate::Evaluator;
use crate::limits::Refusal;

/// Walks the route backwards, skipping each round trip that earns nothing for the legs after it.
/// A flag that is used only in its own room is left out, since it is earned in passing. This is a
/// guess: a trip that was skipped may have been a needed refill.
pub fn flags_relied_on<'a>(
    question: Question<'a>,
    route: &[Leg<'a>],
) -> Result<Vec<usize>, Refusal> {
    let mut evaluator = Evaluator::new(question.data, question.situation);
    let flag_count = question.data.catalog.flags.len();
    let (mut relied_on, mut end) = (Bits::default(), route.len());
    let mut from_afar = Bits::default();
    while let Some(last) = end.checked_sub(1) {
        let leg = &route[last];
        // A lock on its way may have been opened on a trip that is skipped.
        let unlocking = (0..last).filter(|it| unlocks_end_of(&route[*it], leg));
        for index in unlocking.chain([last]) {
            let Leg { step, before, .. } = &route[index];
            let earned = route[..index].iter().flat_map(|leg| {
                let flags = leg.new_facts.iter().filter(|fact| **fact < flag_count);
                flags.map(|flag| (*flag, leg.step.room.id))
            });
            let needed = fewest(earned.collect(), |flags| {
                evaluator.earned = Some(flags.iter().map(|it| it.0).collect());
                Ok(!step.ends(*before, &mut evaluator)?.is_empty())
            })?;
            for (flag, room) in needed {
                relied_on.insert(flag);
                from_afar.extend((room != step.room.id).then_some(flag));
            }
        }
        let is_errand = |leg: &Leg<'_>| leg.new_facts.iter().any(|it| relied_on.has(*it));
        let since = (route[..last].iter().rposition(is_errand)).map_or(0, |index| index + 1);
        end = (since..last)
            .find(|it| start_alike(&route[*it], leg))
            .unwrap_or(last);
    }
    Ok(from_afar.iter().collect())
}

fn unlocks_end_of(earlier: &Leg<'_>, leg: &Leg<'_>) -> bool {
    earlier.step.room.id == leg.step.room.id
        && matches!(earlier.step.action, Action::Unlock(lock, _) if lock.node == leg.step.to)
}

fn start_alike(one: &Leg<'_>, other: &Leg<'_>) -> bool {
    let start = |leg: &Leg<'_>| (leg.step.room.id, leg.step.from, leg.before.obstacles);
    start(one) == start(other)
}
