use std::collections::BTreeMap;

use lorestone_book::Id;
use smallvec::SmallVec;

use super::Tally;
use crate::rules::Object;
use crate::system::Container;

/// What is carried, or held at a restore point. What is gained goes to the end of its list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Gear {
    pub weapons: Vec<Item>,
    pub backpack: Vec<Item>,
    pub special: Vec<Item>,
    /// The system's further containers. None is empty.
    pub others: BTreeMap<Id, Vec<Item>>,
    pub has_backpack: bool,
    /// By counter.
    pub counts: Tally,
    /// By currency.
    pub purse: Tally,
}

/// One copy of an object. Its marks go wherever it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Item {
    pub id: Id,
    /// Doses left, or the number in a stack.
    pub count: i32,
    /// A lasting change to its COMBAT SKILL bonus: 0 or less.
    pub damage: i32,
    /// A rule has set something upon it.
    pub marked: bool,
}

/// Something that lies in a section or in the store, or is on sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offer {
    pub item: Item,
    /// The size of a pile, what an object holds, or the number in one purchase.
    pub amount: i32,
    /// Of a pile of coins.
    pub currency: Option<Id>,
    pub price: Option<Price>,
    pub unlimited: bool,
    pub usable_here: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Price {
    pub coins: i32,
    pub currency: Id,
}

impl Gear {
    /// Weapons, then Backpack Items, then Special Items, then the rest.
    pub fn items(&self) -> impl Iterator<Item = &Item> + Clone {
        let usual = self
            .weapons
            .iter()
            .chain(&self.backpack)
            .chain(&self.special);
        usual.chain(self.others.values().flatten())
    }

    /// The same, each with its container.
    pub fn placed(&self) -> impl Iterator<Item = (Id, &Item)> + Clone {
        self.containers().flat_map(|container| {
            self.list(container)
                .iter()
                .map(move |item| (container, item))
        })
    }

    pub fn containers(&self) -> impl Iterator<Item = Id> + Clone {
        [Container::WEAPONS, Container::BACKPACK, Container::SPECIAL]
            .into_iter()
            .chain(self.others.keys().copied())
    }

    pub fn items_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        let usual = self
            .weapons
            .iter_mut()
            .chain(&mut self.backpack)
            .chain(&mut self.special);
        usual.chain(self.others.values_mut().flatten())
    }

    pub fn list(&self, container: Id) -> &[Item] {
        match container {
            Container::WEAPONS => &self.weapons,
            Container::BACKPACK => &self.backpack,
            Container::SPECIAL => &self.special,
            _ => self.others.get(&container).map_or(&[], Vec::as_slice),
        }
    }

    pub fn push(&mut self, container: Id, item: Item) {
        self.list_mut(container).push(item);
    }

    /// Takes out the items that `goes` picks, which sees them in order.
    pub fn extract(&mut self, mut goes: impl FnMut(Id, &Item) -> bool) -> Vec<Item> {
        let mut taken = Vec::new();
        for container in self.containers().collect::<SmallVec<[Id; 4]>>() {
            taken.extend(
                self.list_mut(container)
                    .extract_if(.., |item| goes(container, item)),
            );
        }
        self.others.retain(|_, items| !items.is_empty());
        taken
    }

    pub(crate) fn list_mut(&mut self, container: Id) -> &mut Vec<Item> {
        match container {
            Container::WEAPONS => &mut self.weapons,
            Container::BACKPACK => &mut self.backpack,
            Container::SPECIAL => &mut self.special,
            _ => self.others.entry(container).or_default(),
        }
    }

    pub fn copy_of(&self, id: Id, copy: usize) -> Option<&Item> {
        self.items().filter(|item| item.id == id).nth(copy)
    }

    /// The container that a copy is in, and its place there, counting from 1.
    pub fn position_of(&self, id: Id, copy: usize) -> Option<(Id, usize)> {
        let places = self.containers().flat_map(|container| {
            let listed = self.list(container).iter().zip(1..);
            listed.map(move |(item, position)| (item.id, (container, position)))
        });
        let mut copies = places.filter(|(listed, _)| *listed == id);
        copies.nth(copy).map(|(_, place)| place)
    }

    /// The counters, the money and the Backpack answer to their ids too.
    pub fn has(&self, id: Id) -> bool {
        match id {
            Object::BACKPACK => self.has_backpack,
            Object::MONEY => !self.purse.is_empty(),
            _ => self.counts.get(id) > 0 || self.items().any(|item| item.id == id),
        }
    }
}

impl Item {
    pub fn new(id: Id, count: i32) -> Self {
        Self {
            id,
            count,
            damage: 0,
            marked: false,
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
            currency: None,
            price: None,
            unlimited: false,
            usable_here: false,
        }
    }

    pub fn pile(object: Id, amount: i32) -> Self {
        Self {
            amount,
            ..Self::free(Item::new(object, 1))
        }
    }

    pub fn coins(amount: i32, currency: Id) -> Self {
        Self {
            currency: Some(currency),
            ..Self::pile(Object::MONEY, amount)
        }
    }

    /// Coins or a loose counter, of which any part may be taken.
    pub fn is_pile(&self, object: &Object) -> bool {
        object.is_pile && self.price.is_none()
    }

    /// Adds it to `place`, joining a pile of its kind if one lies there.
    pub fn put_in(self, object: &Object, place: &mut Vec<Self>) {
        let is_finite_pile = |offer: &Self| offer.is_pile(object) && !offer.unlimited;
        let is_alike = |other: &&mut Self| {
            other.item.id == self.item.id
                && other.currency == self.currency
                && is_finite_pile(other)
        };
        match place
            .iter_mut()
            .find(is_alike)
            .filter(|_| is_finite_pile(&self))
        {
            Some(pile) => pile.amount = pile.amount.saturating_add(self.amount),
            None => place.push(self),
        }
    }
}
