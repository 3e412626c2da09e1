//! The player takes, buys, drops, sells and stores.

use std::sync::Arc;

use lorestone_book::Id;

use super::Run;
use crate::*;

impl Run<'_> {
    pub(super) fn take(&mut self, thing: Thing) -> Result<(), Refusal> {
        let mut floor = std::mem::take(&mut self.record().floor);
        self.take_from(&mut floor, thing, Cause::Player)?;
        self.record().floor = floor;
        Ok(())
    }

    pub(super) fn withdraw(&mut self, thing: Thing) -> Result<(), Refusal> {
        let mut store = self.state.hero.monastery.to_vec();
        self.take_from(&mut store, thing, Cause::Monastery)?;
        self.state.hero.monastery = Arc::new(store);
        Ok(())
    }

    pub(super) fn drop_here(&mut self, thing: Thing) -> Result<(), Refusal> {
        self.part_with(thing, Cause::Player)?
            .put_in(&mut self.record().floor);
        Ok(())
    }

    pub(super) fn deposit(&mut self, thing: Thing) -> Result<(), Refusal> {
        self.part_with(thing, Cause::Monastery)?
            .put_in(Arc::make_mut(&mut self.state.hero.monastery));
        Ok(())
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
        if object == ids::ARROW {
            self.change_arrows(-sale.count, Cause::Trade);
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
        let offer = place[at];
        let amount = self.play().takeable(&offer, thing.count)?;
        let mut rest = offer;
        let left = match (offer.price, offer.item.id) {
            (Some(price), id) => {
                self.pay(price.currency, price.coins.into(), Cause::Trade);
                match id {
                    ids::ARROW => self.change_arrows(offer.amount, Cause::Trade),
                    ids::MEAL => self.change_meals(offer.amount.max(1), Cause::Trade),
                    _ => self.add_with_contents(offer, Cause::Trade),
                }
                0
            }
            (None, ids::MONEY) => {
                self.earn(offer.currency, amount, false, cause);
                rest.amount -= amount;
                rest.amount
            }
            (None, ids::ARROW) => {
                self.change_arrows(amount, cause);
                rest.amount -= amount;
                rest.amount
            }
            (None, ids::FIRESEED) => {
                self.add(Item::new(ids::FIRESEED, amount), cause);
                rest.item.count -= amount;
                rest.item.count
            }
            (None, _) => {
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
        if ids::quiver_capacity(offer.item.id) > 0 {
            self.change_arrows(offer.amount, cause);
        }
    }

    fn part_with(&mut self, thing: Thing, cause: Cause) -> Result<Offer, Refusal> {
        let amount = self.play().droppable(thing)?;
        match thing.object {
            ids::MONEY => {
                let currency = thing.currency.unwrap_or_default();
                self.pay(currency, amount.into(), cause);
                Ok(Offer::coins(amount, currency))
            }
            ids::ARROW => {
                self.change_arrows(-amount, cause);
                Ok(Offer::arrows(amount))
            }
            object => {
                let arrows = self.play().arrows_in(object, thing.copy);
                self.change_arrows(-arrows, cause);
                let item = self
                    .remove(object, thing.copy, amount, cause)
                    .ok_or(Refusal::NotCarried { object })?;
                Ok(Offer {
                    amount: arrows,
                    ..Offer::free(item)
                })
            }
        }
    }
}
