//! What the hero carries, and what more would fit.

use lorestone_book::Id;

use super::{Play, Stocktaking, require};
use crate::rules::{Belongings, Keyword, Object};
use crate::system::{Container, Counter};
use crate::{Item, Offer, Refusal, Tally, Thing};

/// No counter goes beyond this.
const MOST_COUNTED: i32 = 9999;

impl<'a> Play<'a> {
    pub fn object(self, id: Id) -> &'a Object {
        self.adventure.object(id)
    }

    pub fn carried(self) -> impl Iterator<Item = (&'a Item, &'a Object)> {
        self.hero()
            .gear
            .items()
            .map(move |item| (item, self.object(item.id)))
    }

    /// Whether an object that is listed in `container` is part of `group`.
    pub fn is_in(self, group: Belongings, container: Id, id: Id) -> bool {
        let object = self.object(id);
        match group {
            Belongings::Everything | Belongings::Objects => true,
            Belongings::Container(wanted) => container == wanted,
            Belongings::HandWeapons => container == Container::WEAPONS && !object.is_missile,
            Belongings::WeaponLike => object.is_weapon(),
            Belongings::Missiles => object.is_missile,
            Belongings::Set(set) => self.system().set(set).contains(&id),
            Belongings::Counter(_) | Belongings::CurrentWeapon | Belongings::CurrentMissile => {
                false
            }
        }
    }

    pub fn counters_in(self, group: Belongings) -> impl Iterator<Item = &'a Counter> {
        self.system()
            .counters
            .iter()
            .filter(move |counter| match group {
                Belongings::Everything | Belongings::Objects => true,
                Belongings::Container(container) => counter.container == Some(container),
                Belongings::Counter(id) => counter.id == id,
                _ => false,
            })
    }

    /// Whether something that lies on the floor would be part of `group` if it were carried.
    pub fn would_be_in(self, group: Belongings, id: Id) -> bool {
        if id == Object::MONEY || self.system().counter(id).is_some() {
            return self.counters_in(group).any(|counter| counter.id == id);
        }
        self.is_in(group, self.object(id).home(), id)
    }

    /// Each object, and each one of a counter.
    pub fn count_in(self, group: Belongings) -> i32 {
        let gear = &self.hero().gear;
        let listed = gear
            .placed()
            .filter(|(container, item)| self.is_in(group, *container, item.id));
        let counted = self
            .counters_in(group)
            .map(|counter| gear.counts.get(counter.id));
        counted.fold(listed.count() as i32, i32::saturating_add)
    }

    pub fn has_container(self, id: Id) -> bool {
        let needed = self
            .system()
            .container(id)
            .and_then(|container| container.needs);
        needed.is_none_or(|object| self.hero().gear.has(object))
    }

    /// In slots. `None` where there is no limit.
    pub fn capacity(self, container: Id) -> Option<i32> {
        if !self.has_container(container) {
            return Some(0);
        }
        let limit = Some(self.integer(self.system().container(container)?.limit.as_ref()?))
            .filter(|limit| *limit >= 0)?;
        if container != Container::BACKPACK {
            return Some(limit);
        }
        Some(self.carried().fold(limit, |sum, (_, object)| {
            sum.saturating_add(object.backpack_slots)
        }))
    }

    /// In hundredths of a slot.
    pub fn load(self, container: Id) -> i32 {
        self.load_with(container, &self.hero().gear.counts)
    }

    fn load_with(self, container: Id, counts: &Tally) -> i32 {
        let figure = |keyword| match keyword {
            Keyword::Count(counter) => counts.get(counter).into(),
            _ => self.figure(keyword),
        };
        let extra = self
            .system()
            .container(container)
            .and_then(|container| container.load.as_ref());
        let counted = self
            .counters_in(Belongings::Container(container))
            .map(|counter| counts.get(counter.id));
        let slots = counted
            .chain(extra.map(|load| load.integer(&figure)))
            .map(|slots| slots.saturating_mul(Object::SLOT));
        let listed = self
            .hero()
            .gear
            .list(container)
            .iter()
            .map(|item| self.object(item.id).bulk);
        slots.chain(listed).fold(0, i32::saturating_add)
    }

    /// In hundredths of a slot; less than 0 for a container that is over its limit.
    pub fn room_in(self, container: Id) -> i32 {
        self.capacity(container).map_or(i32::MAX, |slots| {
            slots
                .saturating_mul(Object::SLOT)
                .saturating_sub(self.load(container))
        })
    }

    /// A counter's own limit, if it has one: what the system says, or the room in what holds it,
    /// less the places that other objects take there.
    pub fn most_of(self, id: Id) -> Option<i32> {
        let counter = self.system().counter(id)?;
        if !counter.is_held {
            return counter.max.as_ref().map(|most| self.integer(most));
        }
        let room =
            |object: &Object| object.room_for(id) - i32::from(object.takes_place_of == Some(id));
        Some(
            self.carried()
                .map(|(_, object)| room(object))
                .sum::<i32>()
                .max(0),
        )
    }

    /// What one copy of an object holds. A counter fills its holders in order.
    pub fn held_in(self, holder: Id, copy: usize) -> Option<(Id, i32)> {
        let (counter, _) = self.object(holder).holds?;
        let mut left = self.hero().gear.counts.get(counter);
        let mut shares = self.carried().filter_map(|(item, object)| {
            let share = left.min(object.room_for(counter));
            left -= share;
            (item.id == holder).then_some(share)
        });
        Some((counter, shares.nth(copy)?))
    }

    /// How many more of a counter fit.
    pub fn room_for_count(self, id: Id) -> i32 {
        self.count_that_fits(id, &mut Stocktaking::new(self))
    }

    fn count_that_fits(self, id: Id, stock: &mut Stocktaking<'_>) -> i32 {
        let counts = &self.hero().gear.counts;
        let mut room = self
            .most_of(id)
            .unwrap_or(MOST_COUNTED)
            .saturating_sub(counts.get(id))
            .max(0);
        if let Some(container) = self
            .system()
            .counter(id)
            .and_then(|counter| counter.container)
        {
            room = room.min(stock.room_in(container).max(0) / Object::SLOT);
        }
        for container in &self.system().containers {
            let weighs = container.is_loaded_by(id);
            if let Some(slots) = weighs.then(|| self.capacity(container.id)).flatten() {
                let most = self
                    .load(container.id)
                    .max(slots.saturating_mul(Object::SLOT));
                let fits = |more: i32| {
                    let counts = counts.iter().chain([(id, more)]).collect();
                    self.load_with(container.id, &counts) <= most
                };
                // Digit by digit, in binary: more never weighs less.
                let digits = (0..i32::BITS - room.leading_zeros()).rev();
                room = digits.fold(0, |known, digit| match known | 1 << digit {
                    more if more <= room && fits(more) => more,
                    _ => known,
                });
            }
        }
        room
    }

    /// Whether one more of an object fits. Money has its own limit, by currency.
    pub fn room_for(self, id: Id) -> Result<(), Refusal> {
        self.fits(id, self.object(id), &mut Stocktaking::new(self))
    }

    fn fits(self, id: Id, object: &Object, stock: &mut Stocktaking<'_>) -> Result<(), Refusal> {
        let gear = &self.hero().gear;
        match id {
            Object::BACKPACK => {
                return require(!gear.has_backpack, Refusal::Incompatible { object: id });
            }
            Object::MONEY => return Ok(()),
            _ if object.stacks && gear.has(id) => return Ok(()),
            _ => {}
        }
        if let Some(rival) = object
            .incompatible_with
            .iter()
            .find(|rival| gear.has(**rival))
        {
            return Err(Refusal::Incompatible { object: *rival });
        }
        let counted = Some(id)
            .filter(|_| object.is_counted)
            .or(object.takes_place_of);
        if let Some(counter) = counted
            .and_then(|id| self.system().counter(id))
            .filter(|counter| self.count_that_fits(counter.id, stock) == 0)
        {
            return Err(match counter.container {
                Some(container) => self.lack_of_room(container),
                None if counter.is_held => Refusal::NoQuiverRoom,
                None => Refusal::NoRoomFor { object: id },
            });
        }
        if object.is_counted || self.place_among(object, stock).is_some() {
            return Ok(());
        }
        // The refusal names a container that the hero has, if he has any of them.
        let mut named = object.containers.iter().copied();
        let held = named.find(|id| self.capacity(*id) != Some(0));
        Err(self.lack_of_room(held.unwrap_or(object.home())))
    }

    /// The first of an object's containers that has room for it.
    pub(crate) fn place_for(self, object: &Object) -> Option<Id> {
        self.place_among(object, &mut Stocktaking::new(self))
    }

    fn place_among(self, object: &Object, stock: &mut Stocktaking<'_>) -> Option<Id> {
        object.places().find(|container| {
            object.bulk <= stock.room_in(*container).max(0) && self.has_container(*container)
        })
    }

    fn lack_of_room(self, container: Id) -> Refusal {
        match container {
            Container::WEAPONS => Refusal::TooManyWeapons,
            Container::BACKPACK if self.has_container(container) => Refusal::BackpackFull,
            Container::BACKPACK => Refusal::NoBackpack,
            Container::SPECIAL => Refusal::TooManySpecialItems,
            _ => Refusal::ContainerFull { container },
        }
    }

    /// Where in `place` a thing lies.
    pub(crate) fn locate(place: &[Offer], thing: Thing) -> Result<usize, Refusal> {
        let matches = |offer: &Offer| {
            offer.item.id == thing.object
                && thing
                    .currency
                    .zip(offer.currency)
                    .is_none_or(|(wanted, found)| wanted == found)
        };
        let found = place
            .iter()
            .enumerate()
            .filter(|(_, offer)| matches(offer))
            .nth(thing.copy);
        found.map(|(at, _)| at).ok_or(Refusal::NotHere {
            object: thing.object,
        })
    }

    /// The coins that this section's traders take.
    pub fn tender(self) -> Tally {
        let mut coins = self.hero().gear.purse.clone();
        if let Some(refused) = self
            .adventure
            .rules(self.section())
            .and_then(|rules| rules.refused_currency)
        {
            coins.set(refused, 0);
        }
        coins
    }

    /// How many of a pile or a stack taking an offer would move; 1 for anything else.
    pub fn takeable(self, offer: &Offer, wanted: Option<i32>) -> Result<i32, Refusal> {
        self.takeable_given(offer, wanted, &mut Stocktaking::new(self))
    }

    pub(super) fn takeable_given(
        self,
        offer: &Offer,
        wanted: Option<i32>,
        stock: &mut Stocktaking<'_>,
    ) -> Result<i32, Refusal> {
        let (purse, id) = (&self.system().purse, offer.item.id);
        let object = self.object(id);
        if let Some(price) = offer
            .price
            .filter(|price| purse.spendable(&self.tender(), price.currency) < price.coins)
        {
            return Err(Refusal::CannotAfford {
                price: price.coins,
                currency: price.currency,
            });
        }
        self.fits(id, object, stock)?;
        let supply = if offer.unlimited {
            i32::MAX
        } else {
            offer.amount
        };
        let most = match (object, offer.currency) {
            _ if offer.price.is_some() => return Ok(1),
            (_, Some(currency)) => match purse.room_for(&self.hero().gear.purse, currency) {
                0 => return Err(Refusal::PurseFull),
                room => supply.min(room),
            },
            (Object { is_pile: true, .. }, _) => supply.min(self.count_that_fits(id, stock)),
            (Object { stacks: true, .. }, _) => offer.item.count,
            _ => 1,
        };
        amount_up_to(most, wanted)
    }

    /// How many of a pile or a stack parting with a thing would move; 1 for anything else.
    pub fn droppable(self, thing: Thing) -> Result<i32, Refusal> {
        self.droppable_as(thing, self.object(thing.object))
    }

    pub(super) fn droppable_as(self, thing: Thing, object: &Object) -> Result<i32, Refusal> {
        let (gear, id) = (&self.hero().gear, thing.object);
        let most = match id {
            Object::MONEY => gear
                .purse
                .get(thing.currency.unwrap_or(self.system().purse.main())),
            Object::BACKPACK if gear.has_backpack => {
                return Err(Refusal::Undroppable { object: id });
            }
            _ if object.is_pile => gear.counts.get(id),
            _ if object.is_counted => gear.counts.get(id).min(1),
            _ => gear
                .copy_of(id, thing.copy)
                .map_or(0, |item| if object.stacks { item.count } else { 1 }),
        };
        require(most > 0, Refusal::NotCarried { object: id })?;
        require(object.droppable, Refusal::Undroppable { object: id })?;
        self.can_do_without(id, object)?;
        amount_up_to(most, thing.count)
    }

    /// An object that makes room can go only if the rest still fits.
    pub(super) fn can_do_without(self, id: Id, object: &Object) -> Result<(), Refusal> {
        let freed = || match object.home() {
            Container::BACKPACK => object.bulk,
            _ => 0,
        };
        let is_needed = object.backpack_slots > 0
            && self.room_in(Container::BACKPACK).saturating_add(freed())
                < object.backpack_slots * Object::SLOT;
        let is_in_use = |container: &Container| {
            container.needs == Some(id) && !self.hero().gear.list(container.id).is_empty()
        };
        let holds_others = id != Object::BACKPACK && self.system().containers.iter().any(is_in_use);
        require(
            !is_needed && !holds_others,
            Refusal::HoldsOtherItems { object: id },
        )
    }
}

fn amount_up_to(most: i32, wanted: Option<i32>) -> Result<i32, Refusal> {
    let amount = wanted.unwrap_or(most);
    super::within(amount, 1..=most).map(|()| amount)
}
