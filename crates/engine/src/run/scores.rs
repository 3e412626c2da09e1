//! Changes to the system's scores, and to whatever else can be spent.

use lorestone_book::Id;

use super::Run;
use crate::system::Score;
use crate::{Cause, Event, Hero};

impl Run<'_> {
    /// For a score, a counter or a currency.
    pub fn change_amount(&mut self, id: Id, change: i32, cause: Cause) {
        let system = &self.adventure.system;
        match id {
            Score::COMBAT_SKILL => self.change_combat_skill(change, cause),
            Score::ENDURANCE => self.change_endurance(change, cause),
            _ if system.counter(id).is_some() => self.change_count(id, change, cause),
            _ if system.purse.currency(id).is_none() => self.change_score(id, change, cause),
            _ if change < 0 => self.pay(id, -f64::from(change), cause),
            _ => self.earn(id, change, false, cause),
        }
    }

    pub fn set_amount(&mut self, id: Id, value: i32, cause: Cause) {
        self.change_amount(id, value.saturating_sub(self.play().amount_of(id)), cause);
    }

    /// As `change_amount`, unless the hero has something that stands in for the cost.
    pub(super) fn spend(&mut self, id: Id, amount: i32) {
        match self.play().stand_in_for(id) {
            _ if amount <= 0 => {}
            Some(stand_in) => self.change_amount(stand_in, -1, Cause::Cost),
            None => self.change_amount(id, -amount, Cause::Cost),
        }
    }

    /// A limit stops a score from passing it, and never moves one that is past it already.
    fn change_score(&mut self, id: Id, change: i32, cause: Cause) {
        let (score, before) = (
            self.adventure.system.score(id),
            self.state.hero.scores.get(id),
        );
        let least = score.map_or(0, |score| score.min).max(-Hero::MAX_SCORE);
        let most = score
            .and_then(|score| score.max.as_ref())
            .map_or(Hero::MAX_SCORE, |most| self.play().integer(most));
        let after = before
            .saturating_add(change)
            .clamp(least.min(before), most.min(Hero::MAX_SCORE).max(before));
        self.state.hero.scores.set(id, after);
        if after != before && score.is_some_and(|score| !score.hidden) {
            self.bus.publish(Event::Score {
                score: id,
                change: after - before,
                cause,
            });
        }
    }
}
