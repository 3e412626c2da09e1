use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Price;
use crate::rules::Currency;

/// Coins of each currency. Worth is counted in twentieths of a Crown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Currency, i32>", into = "BTreeMap<Currency, i32>")]
pub struct Purse([i32; Currency::ALL.len()]);

impl Purse {
    pub const LIMIT_IN_CROWNS: i32 = 50;
    const CROWN: i32 = 20;
    const MAX_COINS: i32 = 1_000_000;

    pub fn coins(&self, currency: Currency) -> i32 {
        self.0[currency as usize]
    }

    pub fn set(&mut self, currency: Currency, coins: i32) {
        self.0[currency as usize] = coins.clamp(0, Self::MAX_COINS);
    }

    /// Each currency of which there are coins.
    pub fn held(self) -> impl Iterator<Item = (Currency, i32)> {
        Currency::ALL
            .into_iter()
            .zip(self.0)
            .filter(|(_, coins)| *coins > 0)
    }

    pub fn worth(&self) -> i32 {
        self.held()
            .map(|(currency, coins)| coins * currency.worth())
            .sum()
    }

    pub fn worth_in_crowns(&self) -> f64 {
        f64::from(self.worth()) / f64::from(Self::CROWN)
    }

    /// What can be put towards a price: any coin pays for Crowns, in whole Crowns.
    pub fn spendable(&self, currency: Currency) -> i32 {
        match currency {
            Currency::Crown => self
                .held()
                .map(|(held, coins)| coins / held.per_crown())
                .sum(),
            _ => self.coins(currency),
        }
    }

    pub fn can_pay(&self, price: Price) -> bool {
        self.spendable(price.currency) >= price.coins
    }

    /// How many more coins of this currency fit.
    pub fn room_for(&self, currency: Currency) -> i32 {
        ((Self::LIMIT_IN_CROWNS * Self::CROWN - self.worth()) / currency.worth()).max(0)
    }

    /// Adds what fits, and returns how many coins did not.
    pub fn gain(&mut self, currency: Currency, coins: i32) -> i32 {
        let kept = coins.min(self.room_for(currency));
        self.set(currency, self.coins(currency) + kept);
        coins - kept
    }

    /// A debt in Crowns draws on the other coins in turn, rounded against the hero. What cannot
    /// be paid is forgiven. The debt may be a fraction, as when half of a mixed purse is lost.
    pub fn pay(&mut self, currency: Currency, debt: f64) {
        let (held, debt) = (self.coins(currency), debt.max(0.0));
        self.set(currency, held - debt.ceil().min(f64::from(held)) as i32);
        if currency != Currency::Crown {
            return;
        }
        let mut owed = ((debt - f64::from(held)) * f64::from(Self::CROWN) - 1e-6).ceil() as i32;
        for (other, coins) in self.held() {
            if owed > 0 {
                let paid = coins.min((owed - 1) / other.worth() + 1);
                self.set(other, coins - paid);
                owed -= paid * other.worth();
            }
        }
    }
}

impl From<BTreeMap<Currency, i32>> for Purse {
    fn from(held: BTreeMap<Currency, i32>) -> Self {
        let mut purse = Self::default();
        held.into_iter()
            .for_each(|(currency, coins)| purse.set(currency, coins));
        purse
    }
}

impl From<Purse> for BTreeMap<Currency, i32> {
    fn from(purse: Purse) -> Self {
        purse.held().collect()
    }
}
