//! What the hero carries, and what more would fit.

use lorestone_book::Id;

use super::Play;
use crate::rules::{Object, ObjectKind};
use crate::{Item, Offer, Purse, Refusal, Thing, ids};

impl<'a> Play<'a> {
    pub const WEAPON_LIMIT: usize = 2;

    pub fn object(self, id: Id) -> &'a Object {
        self.adventure.object(id)
    }

    pub(crate) fn carried(self) -> impl Iterator<Item = (&'a Item, &'a Object)> {
        self.hero()
            .gear
            .items()
            .map(move |item| (item, self.object(item.id)))
    }

    /// The hand weapon in use; `None` for bare hands.
    pub fn weapon(self) -> Option<&'a Item> {
        let selected = self
            .hero()
            .selected_weapon
            .filter(|_| !self.hero().fights_unarmed)?;
        self.hero().gear.copy_of(selected, 0)
    }

    /// The bow with the highest bonus, the last on a tie.
    pub fn bow(self) -> Option<&'a Item> {
        let bows = self.carried().filter(|(_, object)| object.is_bow());
        bows.max_by_key(|(_, object)| object.combat_skill)
            .map(|(item, _)| item)
    }

    pub fn kai_weapon(self) -> Option<&'a Item> {
        self.hero()
            .gear
            .special
            .iter()
            .find(|item| ids::KAI_WEAPONS.contains(&item.id))
    }

    /// In hundredths of a slot, Meals included.
    pub fn backpack_load(self) -> i32 {
        let gear = &self.hero().gear;
        self.bulk_of(&gear.backpack)
            .saturating_add(gear.meals.saturating_mul(Object::SLOT))
    }

    /// In slots.
    pub fn backpack_capacity(self) -> i32 {
        let extra: i32 = self
            .carried()
            .map(|(_, object)| object.backpack_slots)
            .sum();
        if self.hero().gear.has_backpack {
            self.series().backpack_slots() + extra
        } else {
            0
        }
    }

    /// In hundredths of a slot.
    pub fn special_load(self) -> i32 {
        self.bulk_of(&self.hero().gear.special)
    }

    fn bulk_of(self, items: &[Item]) -> i32 {
        items
            .iter()
            .fold(0, |sum, item| sum.saturating_add(self.object(item.id).bulk))
    }

    /// The quivers' room, less the places that special arrows take.
    pub fn arrow_capacity(self) -> i32 {
        let quivers: i32 = self
            .hero()
            .gear
            .items()
            .map(|item| ids::quiver_capacity(item.id))
            .sum();
        if quivers == 0 {
            return 0;
        }
        (quivers - self.carried().filter(|(_, object)| object.is_arrow).count() as i32).max(0)
    }

    /// Arrows fill the quivers in order.
    pub fn arrows_in(self, quiver: Id, copy: usize) -> i32 {
        let mut left = self.hero().gear.arrows;
        let mut shares = self.hero().gear.items().filter_map(|item| {
            let share = left.min(ids::quiver_capacity(item.id));
            left -= share;
            (item.id == quiver).then_some(share)
        });
        shares.nth(copy).unwrap_or(0)
    }

    pub(crate) fn room_for_arrows(self) -> i32 {
        self.arrow_capacity()
            .saturating_sub(self.hero().gear.arrows)
            .max(0)
    }

    pub(crate) fn room_for_meals(self) -> i32 {
        (self.backpack_room() / Object::SLOT).max(0)
    }

    fn backpack_room(self) -> i32 {
        self.backpack_capacity()
            .saturating_mul(Object::SLOT)
            .saturating_sub(self.backpack_load())
    }

    /// Whether one more of an object fits. Money has its own limit, by currency.
    pub fn room_for(self, id: Id) -> Result<(), Refusal> {
        let (gear, object) = (&self.hero().gear, self.object(id));
        let refuse_if = |full: bool, refusal| if full { Err(refusal) } else { Ok(()) };
        match id {
            ids::BACKPACK => {
                return refuse_if(gear.has_backpack, Refusal::Incompatible { object: id });
            }
            ids::ARROW => return refuse_if(self.room_for_arrows() == 0, Refusal::NoQuiverRoom),
            ids::MONEY => return Ok(()),
            ids::FIRESEED if gear.has(id) => return Ok(()),
            _ => {}
        }
        if let Some(rival) = object
            .incompatible_with
            .iter()
            .find(|rival| gear.has(**rival))
        {
            return Err(Refusal::Incompatible { object: *rival });
        }
        refuse_if(
            object.is_arrow && self.room_for_arrows() == 0,
            Refusal::NoQuiverRoom,
        )?;
        match object.kind {
            ObjectKind::Weapon => refuse_if(
                gear.weapons.len() >= Self::WEAPON_LIMIT,
                Refusal::TooManyWeapons,
            ),
            ObjectKind::Backpack => {
                refuse_if(!gear.has_backpack, Refusal::NoBackpack)?;
                refuse_if(
                    object.bulk > self.backpack_room().max(0),
                    Refusal::BackpackFull,
                )
            }
            ObjectKind::Special => {
                let limit = self.adventure.special_item_limit();
                let room =
                    limit.map_or(i32::MAX, |limit| limit * Object::SLOT - self.special_load());
                refuse_if(object.bulk > room.max(0), Refusal::TooManySpecialItems)
            }
        }
    }

    /// Where in `place` a thing lies.
    pub(crate) fn locate(place: &[Offer], thing: Thing) -> Result<usize, Refusal> {
        let matches = |offer: &Offer| {
            offer.item.id == thing.object
                && thing
                    .currency
                    .is_none_or(|currency| currency == offer.currency)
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
    pub fn tender(self) -> Purse {
        let mut purse = self.hero().gear.purse;
        let rules = self.adventure.rules(self.section());
        if let Some(refused) = rules.and_then(|rules| rules.refused_currency) {
            purse.set(refused, 0);
        }
        purse
    }

    /// How many coins, arrows or fireseeds taking an offer would move; 1 for anything else.
    pub fn takeable(self, offer: &Offer, wanted: Option<i32>) -> Result<i32, Refusal> {
        let purse = self.hero().gear.purse;
        if let Some(price) = offer.price.filter(|price| !self.tender().can_pay(*price)) {
            return Err(Refusal::CannotAfford {
                price: price.coins,
                currency: price.currency,
            });
        }
        self.room_for(offer.item.id)?;
        let supply = if offer.unlimited {
            i32::MAX
        } else {
            offer.amount
        };
        let most = match offer.item.id {
            _ if offer.price.is_some() => return Ok(1),
            ids::MONEY if purse.room_for(offer.currency) == 0 => return Err(Refusal::PurseFull),
            ids::MONEY => supply.min(purse.room_for(offer.currency)),
            ids::ARROW => supply.min(self.room_for_arrows()),
            ids::FIRESEED => offer.item.count,
            _ => 1,
        };
        amount_up_to(most, wanted)
    }

    /// How many coins, arrows or fireseeds parting with a thing would move; 1 for anything else.
    pub fn droppable(self, thing: Thing) -> Result<i32, Refusal> {
        let (gear, id) = (&self.hero().gear, thing.object);
        let most = match id {
            ids::MONEY => gear.purse.coins(thing.currency.unwrap_or_default()),
            ids::ARROW => gear.arrows,
            ids::MEAL => gear.meals.min(1),
            ids::BACKPACK if gear.has_backpack => return Err(Refusal::Undroppable { object: id }),
            ids::FIRESEED => gear.copy_of(id, thing.copy).map_or(0, |item| item.count),
            _ => i32::from(gear.copy_of(id, thing.copy).is_some()),
        };
        if most <= 0 {
            return Err(Refusal::NotCarried { object: id });
        }
        if !self.object(id).droppable {
            return Err(Refusal::Undroppable { object: id });
        }
        self.can_do_without(id)?;
        amount_up_to(most, thing.count)
    }

    /// An object that gives Backpack slots can go only if the rest still fits.
    pub(crate) fn can_do_without(self, id: Id) -> Result<(), Refusal> {
        let object = self.object(id);
        let freed = if object.kind == ObjectKind::Backpack {
            object.bulk
        } else {
            0
        };
        if object.backpack_slots > 0
            && self.backpack_room() + freed < object.backpack_slots * Object::SLOT
        {
            return Err(Refusal::HoldsOtherItems { object: id });
        }
        Ok(())
    }
}

fn amount_up_to(most: i32, wanted: Option<i32>) -> Result<i32, Refusal> {
    let amount = wanted.unwrap_or(most);
    if (1..=most).contains(&amount) {
        Ok(amount)
    } else {
        Err(Refusal::OutOfRange { min: 1, max: most })
    }
}
