//! Making room for something, and changing the order of what is carried.

use lorestone_book::Id;

use super::{Play, require, within};
use crate::{Command, Luck, Offer, Parting, Refusal, Thing};

#[derive(Clone, Debug, PartialEq)]
pub struct WayToMakeRoom {
    pub thing: Thing,
    pub by: Parting,
    /// A swap; or the parting alone, where it leaves room that is not yet enough.
    pub command: Command,
}

impl Play<'_> {
    /// What the hero could give up for an offer that does not fit, in the order of the chart.
    pub fn ways_to_make_room(self, take: Thing) -> impl Iterator<Item = WayToMakeRoom> {
        let (floor, refusal) = (&self.record().floor, self.permits(&Command::Take(take)));
        let offer = Self::locate(floor, take).ok().map(|at| floor[at]);
        let offer = offer.filter(|_| refusal.is_err_and(Refusal::is_for_lack_of_room));
        self.carried_things()
            .filter(move |thing| offer.is_some_and(|offer| !self.is_as_good(*thing, offer)))
            .flat_map(|thing| Parting::ALL.map(|by| (thing, by)))
            // A sale takes the first copy.
            .filter(|(thing, by)| *by != Parting::Sell || thing.copy == 0)
            .filter_map(move |(thing, by)| {
                let command = self.step_towards(take, thing, by)?;
                Some(WayToMakeRoom { thing, by, command })
            })
    }

    /// Whether trading a carried thing for the offer would leave the hero with nothing new.
    fn is_as_good(self, thing: Thing, offer: Offer) -> bool {
        let contents = self.held_in(thing.object, thing.copy);
        let carried = self.hero().gear.copy_of(thing.object, thing.copy);
        thing.object == offer.item.id
            && offer.amount <= contents.map_or(1, |(_, count)| count)
            && carried.is_none_or(|item| {
                item.count >= offer.item.count && item.damage >= offer.item.damage
            })
    }

    fn step_towards(self, take: Thing, drop: Thing, by: Parting) -> Option<Command> {
        let parting = by.with(drop);
        self.permits(&parting).ok()?;
        let state = self.apply(&parting, Luck::Seeded).ok()?.state;
        let (after, wanted) = (Play::new(self.adventure, &state), self.object(take.object));
        let frees_room = |container| after.room_in(container) > self.room_in(container);
        match after.permits(&Command::Take(take)) {
            Ok(()) => Some(Command::Swap { drop, take, by }),
            Err(Refusal::Incompatible { .. }) => None,
            Err(refusal) => (refusal.is_for_lack_of_room() && wanted.places().any(frees_room))
                .then_some(parting),
        }
    }

    /// For each object that is not at the head of its list, the command that puts it there.
    /// [`Self::actions`] leaves them out, since a search would only be slowed by them.
    pub fn reorderings(self) -> impl Iterator<Item = Command> {
        let to_the_head = |Thing { object, copy, .. }| Command::Reorder {
            object,
            copy,
            position: 1,
        };
        self.carried_things()
            .map(to_the_head)
            .filter(move |command| self.permits(command).is_ok())
    }

    pub(super) fn permits_reordering(
        self,
        object: Id,
        copy: usize,
        position: usize,
    ) -> Result<(), Refusal> {
        let gear = &self.hero().gear;
        let (container, now) = gear
            .position_of(object, copy)
            .ok_or(Refusal::NotCarried { object })?;
        require(!self.is_mid_fight(), Refusal::NotInCombat { object })?;
        let places = 1..=gear.list(container).len() as i32;
        within(i32::try_from(position).unwrap_or(i32::MAX), places)?;
        require(position != now, Refusal::NotNow)
    }
}
