//! Scores, and whatever else can be spent.

use lorestone_book::Id;

use super::Play;
use crate::Cost;
use crate::system::Score;

impl Play<'_> {
    /// As a rule reads it: worked out, or with its modifier.
    pub fn score(self, id: Id) -> i32 {
        match self.system().score(id) {
            Some(Score {
                value: Some(value), ..
            }) => self.integer(value),
            Some(score) => self
                .amount_of(id)
                .saturating_add(self.or_zero(&score.modifier)),
            None => self.amount_of(id),
        }
    }

    /// What is written on the chart for a score, a counter or a currency.
    pub fn amount_of(self, id: Id) -> i32 {
        let (hero, purse) = (self.hero(), &self.system().purse);
        match id {
            Score::COMBAT_SKILL => hero.combat_skill,
            Score::ENDURANCE => hero.endurance,
            _ if purse.currency(id).is_some() => purse.spendable(&hero.gear.purse, id),
            _ if self.system().counter(id).is_some() => hero.gear.counts.get(id),
            _ => hero.scores.get(id),
        }
    }

    /// What would pay a cost in this score in its place, if the hero has any.
    pub(crate) fn stand_in_for(self, score: Id) -> Option<Id> {
        self.system()
            .score(score)?
            .stand_in
            .filter(|other| self.amount_of(*other) > 0)
    }

    /// What paying a cost would take as things stand, and how much of it.
    pub fn payment_for(self, cost: Cost) -> (Id, i32) {
        self.stand_in_for(cost.score)
            .map_or((cost.score, cost.amount), |stand_in| (stand_in, 1))
    }

    /// The least that the hero must have to pay. He cannot spend his last point of ENDURANCE.
    pub fn least_for(self, cost: Cost) -> i32 {
        cost.amount
            .saturating_add((cost.score == Score::ENDURANCE).into())
    }

    pub fn can_pay(self, cost: Cost) -> bool {
        cost.forced
            || cost.amount <= 0
            || self.amount_of(cost.score) >= self.least_for(cost)
            || self.stand_in_for(cost.score).is_some()
    }

    /// The purse's worth in coins of the first currency.
    pub fn money(self) -> f64 {
        self.system().purse.worth(&self.hero().gear.purse)
    }
}
