//! Where things are carried, what is counted, and money.

use lorestone_book::Id;

use crate::Tally;
use crate::rules::{Expression, Keyword, RuleText};

#[derive(Clone, Debug, PartialEq)]
pub struct Container {
    pub id: Id,
    pub name: RuleText,
    /// In slots. None, or less than 0, for no limit.
    pub limit: Option<Expression>,
    /// Slots taken besides those of its objects and counters.
    pub load: Option<Expression>,
    /// The object without which there is no such container.
    pub needs: Option<Id>,
}

/// Things that are all alike, and kept as a number.
#[derive(Clone, Debug, PartialEq)]
pub struct Counter {
    pub id: Id,
    pub name: RuleText,
    pub one: RuleText,
    /// Where each takes a slot. Without one they lie in piles, of which any part can be moved.
    pub container: Option<Id>,
    pub max: Option<Expression>,
    /// It has no place but in the objects that hold it.
    pub is_held: bool,
}

/// Something that the text can demand, such as a Meal.
#[derive(Clone, Debug, PartialEq)]
pub struct Need {
    pub id: Id,
    pub name: RuleText,
    pub counter: Id,
    /// ENDURANCE lost by going without.
    pub loss: i32,
    /// Whether the hero can live off the land.
    pub hunt: Option<Expression>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Purse {
    pub name: RuleText,
    /// In coins of the first currency.
    pub limit: Option<i32>,
    /// A debt in the first draws on the others, in this order.
    pub currencies: Vec<Currency>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Currency {
    pub id: Id,
    pub name: RuleText,
    pub one: RuleText,
    /// How many make one coin of the first currency.
    pub per: i32,
}

impl Container {
    pub const WEAPONS: Id = Id::of("weapons");
    pub const BACKPACK: Id = Id::of("backpack");
    pub const SPECIAL: Id = Id::of("special");

    /// Whether a counter takes room here by the `load`.
    pub fn is_loaded_by(&self, counter: Id) -> bool {
        let load = self.load.as_ref();
        load.is_some_and(|load| load.reads(&|keyword| keyword == Keyword::Count(counter)))
    }
}

impl Counter {
    pub const MEAL: Id = Id::of("meal");
}

impl Purse {
    pub const MAX_COINS: i32 = 1_000_000;
    /// Worth is counted in parts of the main coin. Any rate up to 10, and the usual ones above, divides it.
    pub(super) const PARTS: i64 = 252_000;

    pub fn main(&self) -> Id {
        self.currencies
            .first()
            .map(|currency| currency.id)
            .unwrap_or_default()
    }

    pub fn currency(&self, id: Id) -> Option<&Currency> {
        self.currencies.iter().find(|currency| currency.id == id)
    }

    pub fn per(&self, currency: Id) -> i32 {
        self.currency(currency).map_or(1, |currency| currency.per)
    }

    /// Each currency of which there are coins, in the system's order.
    pub fn held(&self, coins: &Tally) -> impl Iterator<Item = (Id, i32)> {
        let counts = self
            .currencies
            .iter()
            .map(|currency| (currency.id, coins.get(currency.id)));
        counts.filter(|(_, count)| *count > 0)
    }

    /// In coins of the first currency.
    pub fn worth(&self, coins: &Tally) -> f64 {
        self.parts_in(coins) as f64 / Self::PARTS as f64
    }

    /// What can be put towards a price. Any coin pays for the first currency, in whole coins of it.
    pub fn spendable(&self, coins: &Tally, currency: Id) -> i32 {
        if currency != self.main() {
            return coins.get(currency);
        }
        coins.iter().fold(0, |sum: i32, (held, count)| {
            sum.saturating_add(count / self.per(held))
        })
    }

    /// How many more coins of this currency fit.
    pub fn room_for(&self, coins: &Tally, currency: Id) -> i32 {
        let most = Self::MAX_COINS.saturating_sub(coins.get(currency));
        let room = self.limit.map_or(most.into(), |limit| {
            (i64::from(limit) * Self::PARTS - self.parts_in(coins)) / self.parts_of(currency)
        });
        room.clamp(0, most.max(0).into()) as i32
    }

    /// What is left after a debt, which may be a fraction, as when half of a mixed purse is lost.
    /// Other coins are rounded against the hero, and what cannot be paid is forgiven.
    pub fn after_paying(&self, coins: &Tally, currency: Id, debt: f64) -> Tally {
        let (mut left, held, debt) = (coins.clone(), coins.get(currency), debt.max(0.0));
        left.set(currency, held - debt.ceil().min(f64::from(held)) as i32);
        if currency != self.main() {
            return left;
        }
        let mut owed = ((debt - f64::from(held)) * Self::PARTS as f64 - 1e-3).ceil() as i64;
        for (other, count) in self.held(coins).filter(|(other, _)| *other != currency) {
            if owed > 0 {
                let paid = i64::from(count).min((owed - 1) / self.parts_of(other) + 1);
                left.set(other, count - paid as i32);
                owed -= paid * self.parts_of(other);
            }
        }
        left
    }

    fn parts_of(&self, currency: Id) -> i64 {
        Self::PARTS / i64::from(self.per(currency))
    }

    fn parts_in(&self, coins: &Tally) -> i64 {
        coins
            .iter()
            .map(|(currency, count)| i64::from(count) * self.parts_of(currency))
            .sum()
    }
}
