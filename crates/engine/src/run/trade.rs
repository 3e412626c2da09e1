//! The player takes, buys, drops, sells and stores.

use std::sync::Arc;

use lorestone_book::Id;

use super::Run;
use crate::rules::Object;
use crate::{Cause, Item, Offer, Play, Refusal, Thing};

impl Run<'_> {
    pub(super) fn take(&mut self, thing: Thing) -> Result<(), Refusal> {
        let mut floor = std::mem::take(&mut self.record().floor);
        self.take_from(&mut floor, thing, Cause::Player)?;
        self.record().floor = floor;
        Ok(())
    }

    pub(super) fn withdraw(&mut self, thing: Thing) -> Result<(), Refusal> {
        let mut store = self.state.hero.store.to_vec();
        self.take_from(&mut store, thing, Cause::Store)?;
        self.state.hero.store = Arc::new(store);
        Ok(())
    }

    pub(super) fn drop_here(&mut self, thing: Thing) -> Result<(), Refusal> {
        self.part_with(thing, Cause::Player)
            .map(|offer| self.put_down(offer))
    }

    pub(super) fn deposit(&mut self, thing: Thing) -> Result<(), Refusal> {
        self.part_with(thing, Cause::Store)
            .map(|offer| self.put_in_store(offer))
    }

    pub(super) fn sell(&mut self, object: Id) {
        let Some(sale) = self
            .record()
            .sales
            .iter()
            .copied()
            .find(|sale| sale.object == object)
        else {
            return;
        };
        if self.adventure.object(object).is_pile {
            self.change_count(object, -sale.count, Cause::Trade);
        } else {
            self.remove(object, 0, 1, Cause::Trade);
        }
        self.earn(sale.price.currency, sale.price.coins, false, Cause::Trade);
        self.record().sold_something = true;
    }

    fn take_from(
        &mut self,
        place: &mut Vec<Offer>,
        thing: Thing,
        cause: Cause,
    ) -> Result<(), Refusal> {
        let at = Play::locate(place, thing)?;
        let (offer, object) = (place[at], self.adventure.object(thing.object));
        let amount = self.play().takeable(&offer, thing.count)?;
        let mut rest = offer;
        let left = match offer.price {
            Some(price) => {
                self.pay(price.currency, price.coins.into(), Cause::Trade);
                match object.is_counted {
                    true => self.change_count(thing.object, offer.amount.max(1), Cause::Trade),
                    false => self.add_with_contents(offer, Cause::Trade),
                }
                0
            }
            None if object.is_pile => {
                self.change_amount(offer.currency.unwrap_or(thing.object), amount, cause);
                rest.amount -= amount;
                rest.amount
            }
            None if object.stacks => {
                self.add(Item::new(thing.object, amount), cause);
                rest.item.count -= amount;
                rest.item.count
            }
            None => {
                self.add_with_contents(offer, cause);
                0
            }
        };
        if !offer.unlimited {
            place[at] = rest;
            if left <= 0 {
                place.remove(at);
            }
        }
        Ok(())
    }

    fn add_with_contents(&mut self, offer: Offer, cause: Cause) {
        self.add(offer.item, cause);
        if let Some((counter, _)) = self.adventure.object(offer.item.id).holds {
            self.change_count(counter, offer.amount, cause);
        }
    }

    fn part_with(&mut self, thing: Thing, cause: Cause) -> Result<Offer, Refusal> {
        let (amount, object) = (self.play().droppable(thing)?, thing.object);
        if object == Object::MONEY {
            let currency = thing.currency.unwrap_or(self.adventure.system.purse.main());
            self.pay(currency, amount.into(), cause);
            return Ok(Offer::coins(amount, currency));
        }
        if self.adventure.object(object).is_pile {
            self.change_count(object, -amount, cause);
            return Ok(Offer::pile(object, amount));
        }
        let contents = self.play().held_in(object, thing.copy);
        if let Some((counter, count)) = contents {
            self.change_count(counter, -count, cause);
        }
        let item = self
            .remove(object, thing.copy, amount, cause)
            .ok_or(Refusal::NotCarried { object })?;
        Ok(Offer {
            amount: contents.map_or(0, |(_, count)| count),
            ..Offer::free(item)
        })
    }
}
