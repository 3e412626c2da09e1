//! The exact odds of a fight, from the engine's own round.
//!
//! A fight is a chain of positions: both sides' ENDURANCE, in a *phase* with its own terms. Within a
//! phase, [`RoundTerms::losses`](lorestone_engine::RoundTerms::losses) gives every step. Which phase
//! follows a step is found by having the engine play that step, once for each set of answers that
//! the section's rules could give.

mod chain;
mod phase;
mod round_tests;

use lorestone_engine::Play;

/// For fighting on as things stand, with fair dice.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FightOdds {
    /// The hero survives and the enemy falls.
    pub win_chance: f64,
    /// The text breaks the fight off with both still standing.
    pub broken_off_chance: f64,
    /// Of ENDURANCE, or of target points in a contest.
    pub expected_loss: f64,
}

/// `None` if there is no such combat, or its scores are far beyond any book's.
pub fn fight_odds(play: Play<'_>, index: usize) -> Option<FightOdds> {
    fight_odds_spending(play, index, None)
}

/// The same, for a hero who spends so much on each round, or all that he has left.
pub fn fight_odds_spending(play: Play<'_>, index: usize, spend: Option<i32>) -> Option<FightOdds> {
    let combat = play.record().combats.get(index)?;
    let is_alive = !play.is_dead();
    if is_alive
        && !combat.finished
        && !play.record().eluded
        && (!combat.suspended || combat.rounds.is_empty())
    {
        return chain::solve(play, index, spend);
    }
    Some(FightOdds {
        win_chance: f64::from(is_alive && combat.endurance == 0),
        broken_off_chance: f64::from(is_alive && combat.endurance > 0 && combat.suspended),
        expected_loss: 0.0,
    })
}

#[cfg(test)]
mod tests;
