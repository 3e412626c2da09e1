use lorestone_book::Id;
use serde::{Deserialize, Serialize};

use super::Purse;
use crate::rules::{Currency, Object, ObjectKind};

/// Objects that the engine knows by name.
pub mod ids {
    use lorestone_book::Id;

    pub const MONEY: Id = Id::of("money");
    pub const MEAL: Id = Id::of("meal");
    pub const ARROW: Id = Id::of("arrow");
    pub const BACKPACK: Id = Id::of("backpack");
    pub const FIRESEED: Id = Id::of("fireseed");
    pub const MAP: Id = Id::of("map");
    pub const BOW: Id = Id::of("bow");

    /// In the order of the roll that picks one.
    pub const KAI_WEAPONS: [Id; 10] = [
        Id::of("spawnsmite"),
        Id::of("alema"),
        Id::of("magnara"),
        Id::of("sunstrike"),
        Id::of("kaistar"),
        Id::of("valiance"),
        Id::of("ulnarias"),
        Id::of("raumas"),
        Id::of("illuminatus"),
        Id::of("firefall"),
    ];

    /// What Weaponmastery can cover.
    pub const BASE_WEAPONS: [Id; 10] = [
        Id::of("dagger"),
        Id::of("spear"),
        Id::of("mace"),
        Id::of("shortsword"),
        Id::of("warhammer"),
        BOW,
        Id::of("axe"),
        Id::of("sword"),
        Id::of("quarterstaff"),
        Id::of("broadsword"),
    ];

    /// How many arrows an object holds.
    pub fn quiver_capacity(id: Id) -> i32 {
        const QUIVER: Id = Id::of("quiver");
        const LARGE_QUIVER: Id = Id::of("quiver29");
        match id {
            QUIVER => 6,
            LARGE_QUIVER => 12,
            _ => 0,
        }
    }
}

/// What is carried, or held at a restore point. Lists keep the order of acquisition.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gear {
    pub weapons: Vec<Item>,
    pub backpack: Vec<Item>,
    pub special: Vec<Item>,
    pub has_backpack: bool,
    pub meals: i32,
    pub arrows: i32,
    pub purse: Purse,
}

/// One copy of an object. Its marks go wherever it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub id: Id,
    /// Doses left, or the number of fireseeds.
    pub count: i32,
    /// A lasting change to its COMBAT SKILL bonus: 0 or less.
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dessi_stone: bool,
}

/// Something that lies in a section or in the Monastery, or is on sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub item: Item,
    /// Coins, loose arrows, arrows in a quiver, or the Meals in one purchase.
    #[serde(default, skip_serializing_if = "is_default")]
    pub amount: i32,
    /// Of the coins.
    #[serde(default, skip_serializing_if = "is_default")]
    pub currency: Currency,
    #[serde(default, skip_serializing_if = "is_default")]
    pub price: Option<Price>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unlimited: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub usable_here: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Price {
    pub coins: i32,
    pub currency: Currency,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Gear {
    /// Weapons, then Backpack Items, then Special Items.
    pub fn items(&self) -> impl Iterator<Item = &Item> + Clone {
        self.weapons
            .iter()
            .chain(&self.backpack)
            .chain(&self.special)
    }

    pub fn items_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        self.weapons
            .iter_mut()
            .chain(&mut self.backpack)
            .chain(&mut self.special)
    }

    pub fn list(&self, kind: ObjectKind) -> &[Item] {
        match kind {
            ObjectKind::Weapon => &self.weapons,
            ObjectKind::Backpack => &self.backpack,
            ObjectKind::Special => &self.special,
        }
    }

    pub fn list_mut(&mut self, kind: ObjectKind) -> &mut Vec<Item> {
        match kind {
            ObjectKind::Weapon => &mut self.weapons,
            ObjectKind::Backpack => &mut self.backpack,
            ObjectKind::Special => &mut self.special,
        }
    }

    pub fn copy_of(&self, id: Id, copy: usize) -> Option<&Item> {
        self.items().filter(|item| item.id == id).nth(copy)
    }

    /// The counters and the Backpack answer to their ids too.
    pub fn has(&self, id: Id) -> bool {
        match id {
            ids::BACKPACK => self.has_backpack,
            ids::MEAL => self.meals > 0,
            ids::ARROW => self.arrows > 0,
            ids::MONEY => self.purse.worth() > 0,
            _ => self.items().any(|item| item.id == id),
        }
    }
}

impl Item {
    pub fn new(id: Id, count: i32) -> Self {
        Self {
            id,
            count,
            damage: 0,
            dessi_stone: false,
        }
    }

    /// An untouched copy of `object`.
    pub fn fresh(id: Id, object: &Object) -> Self {
        Self::new(id, object.doses)
    }
}

impl Offer {
    pub fn free(item: Item) -> Self {
        Self {
            item,
            amount: 0,
            currency: Currency::Crown,
            price: None,
            unlimited: false,
            usable_here: false,
        }
    }

    pub fn coins(amount: i32, currency: Currency) -> Self {
        Self {
            amount,
            currency,
            ..Self::free(Item::new(ids::MONEY, 1))
        }
    }

    pub fn arrows(amount: i32) -> Self {
        Self {
            amount,
            ..Self::free(Item::new(ids::ARROW, 1))
        }
    }

    /// Coins or loose arrows, of which any part may be taken.
    pub fn is_pile(&self) -> bool {
        matches!(self.item.id, ids::MONEY | ids::ARROW) && self.price.is_none()
    }

    /// Adds it to `place`, joining a pile of its kind if one lies there.
    pub fn put_in(self, place: &mut Vec<Self>) {
        let joins = |other: &&mut Self| {
            other.is_pile()
                && !other.unlimited
                && other.item.id == self.item.id
                && other.currency == self.currency
        };
        match place
            .iter_mut()
            .find(joins)
            .filter(|_| self.is_pile() && !self.unlimited)
        {
            Some(pile) => pile.amount = pile.amount.saturating_add(self.amount),
            None => place.push(self),
        }
    }
}
