use lorestone_book::Id;

use serde::Serialize;

use super::{Offer, Page, Price};
use crate::Combat;
use crate::rules::RuleKey;

/// The hero's present stay in a section. A later visit starts a new one, with the same record.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Visit {
    pub section: Id,
    pub record: SectionState,
    /// The answers of the tests that are not live.
    pub decisions: Vec<Decision>,
    /// What acts once a visit: toasts, deaths and the effects of global rules.
    pub done: Vec<RuleKey>,
    /// `[RANDOM]` until this section rolls.
    pub inherited_roll: Option<i32>,
    pub page: Page,
}

/// What a section remembers until the end of the book.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SectionState {
    /// Of the section's rules when it was last run. If they have changed since, whatever they do
    /// up to this point counts as done.
    pub fingerprint: u64,
    /// One-time rules that have acted.
    pub done: Vec<RuleKey>,
    /// What has set off handlers here, in order.
    pub triggers: Vec<Trigger>,
    pub floor: Vec<Offer>,
    /// An id for each object that the rules have put on the floor.
    pub offered: Vec<Id>,
    pub sales: Vec<Sale>,
    pub sold_something: bool,
    pub combats: Vec<Combat>,
    pub eluded: bool,
    /// ENDURANCE owed to armour, held back during a fight in which it does not count.
    pub endurance_set_aside: i32,
    /// Doses taken for this section's combats.
    pub boosts: Vec<Boost>,
    pub power_strike: bool,
    pub rolls: Vec<Roll>,
    /// What each `randomNumber` rule drew, in the order reached.
    pub silent_rolls: Vec<u8>,
    /// The first so many meals that the rules ask for are settled.
    pub meals_settled: usize,
    pub numbers: [Option<i32>; 2],
    pub picked_discipline: Option<Id>,
    pub gambles: Vec<Gamble>,
    /// The `optionalRule`s that the player has taken up.
    pub rules_taken_up: Vec<usize>,
}

impl SectionState {
    /// A fingerprint for a record that other rules wrote, such as an imported one.
    pub const FOREIGN_RULES: u64 = 1;

    pub fn roll(&self, table: usize) -> Option<Roll> {
        self.rolls.iter().copied().find(|roll| roll.table == table)
    }

    /// The ids of which fewer lie here than the rules offered.
    pub fn taken(&self) -> impl Iterator<Item = Id> {
        // Each is named at the first of its copies that is missing.
        let is_first_missing = |(at, id): &(usize, &Id)| {
            let earlier = self.offered[..*at]
                .iter()
                .filter(|other| other == id)
                .count();
            let lying = self.floor.iter().filter(|offer| offer.item.id == **id);
            lying.take(earlier + 1).count() == earlier
        };
        let offered = self.offered.iter().enumerate();
        offered.filter(is_first_missing).map(|(_, id)| *id)
    }

    pub fn is_taken(&self, id: Id) -> bool {
        self.surplus(id) < 0
    }

    /// How many more of an object lie here than the rules offered.
    pub fn surplus(&self, id: Id) -> i32 {
        let lying = self.floor.iter().filter(|offer| offer.item.id == id);
        lying.count() as i32 - self.offered.iter().filter(|other| **other == id).count() as i32
    }

    /// Some enemy still stands and has not been eluded, even if the fight is suspended.
    pub fn combats_active(&self) -> bool {
        !self.eluded && self.combats.iter().any(|combat| !combat.finished)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trigger {
    Round,
    CombatsOver,
    Roll(usize),
    Number(usize),
    Discipline,
    Inventory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Decision {
    pub test: RuleKey,
    pub holds: bool,
    /// If not, the test is asked again until the player commits to an outcome.
    pub settled: bool,
}

/// A standing offer to buy from the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sale {
    pub object: Id,
    /// How many of a pile make one lot; otherwise 1.
    pub count: i32,
    pub price: Price,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Boost {
    pub object: Id,
    pub combat_skill: i32,
    /// Its price is still to be paid when the combats end.
    pub after_effect_due: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub table: usize,
    /// The digit, or 10 where a 0 counts so.
    pub value: i32,
    pub bonus: i32,
}

impl Roll {
    pub fn total(self) -> i32 {
        self.value.saturating_add(self.bonus)
    }
}

/// One turn of a game of chance.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Gamble {
    pub stake: i32,
    pub guess: Option<u8>,
    pub digits: Vec<u8>,
    /// Negative for a loss.
    pub winnings: i32,
}
