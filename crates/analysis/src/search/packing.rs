//! The moves that take things and put them down.

use lorestone_book::Id;
use lorestone_engine::system::Container;
use lorestone_engine::{Command, CreationTask, Offer, Play, Refusal, Thing};

use super::feature::{Feature, Good};
use super::moves::Outlook;

/// Something that lies here or in the store, and that a later rule could tell the hero has.
pub struct Wanted {
    pub command: Command,
    offer: Offer,
    column: usize,
}

impl Outlook<'_> {
    /// The likeliest to help come first.
    pub(super) fn wanted_offers(self) -> Vec<Wanted> {
        let play = self.play;
        let store = if play.page().store_open {
            &play.hero().store[..]
        } else {
            &[]
        };
        let mut wanted: Vec<Wanted> = Vec::new();
        for (place, take) in [
            (
                &play.record().floor[..],
                Command::Take as fn(Thing) -> Command,
            ),
            (store, Command::Withdraw),
        ] {
            for (at, offer) in place.iter().enumerate() {
                let feature = offer
                    .currency
                    .map_or(self.feature_of(offer.item.id), |coin| {
                        Feature::Carried(Good::Coins(coin))
                    });
                if let (Some(thing), Some(column), true) = (
                    Play::thing_at(place, at),
                    self.columns.column(feature),
                    self.lacks(feature) || self.lacks_contents(offer) || self.is_watched(),
                ) {
                    let is_twin = |other: &Wanted| {
                        (other.column, other.offer.price, other.offer.amount)
                            == (column, offer.price, offer.amount)
                    };
                    if !wanted.iter().any(is_twin) {
                        wanted.push(Wanted {
                            command: take(thing),
                            offer: *offer,
                            column,
                        });
                    }
                }
            }
        }
        // What he has put down himself comes last, or a frugal hero would only take it back.
        wanted.sort_by_cached_key(|wanted| {
            let id = wanted.offer.item.id;
            (play.record().surplus(id) > 0, -self.promise(id))
        });
        wanted
    }

    /// Something that needs no decision, since it is free and harmless and crowds nothing out.
    pub(super) fn sure_gain(self, offers: &[Wanted]) -> Option<Command> {
        let (play, usage) = (self.play, &self.place.usage);
        if self.is_watched()
            || !usage.tribute.is_empty()
            || !usage.sums.is_empty()
            || play.page().forfeit.is_some()
        {
            return None;
        }
        let is_sure = |wanted: &&Wanted| {
            let (id, object) = (wanted.offer.item.id, play.object(wanted.offer.item.id));
            let others = offers.iter().filter(|other| other.column != wanted.column);
            let mut rivals = others
                .map(|other| play.object(other.offer.item.id))
                .filter(|other| !other.is_pile && other.home() == object.home());
            let lying = play
                .record()
                .floor
                .iter()
                .map(|offer| play.object(offer.item.id));
            let bulk = || {
                lying
                    .filter(|other| !other.is_pile && other.home() == object.home())
                    .map(|other| other.bulk)
                    .sum::<i32>()
            };
            let is_limited = play.pick_limit().is_some() && !object.is_pile
                || play.page().pick_limits.iter().any(|limit| limit.covers(id));
            let has_room = object.is_pile
                || rivals.clone().next().is_none()
                || bulk() <= play.room_in(object.home());
            wanted.offer.price.is_none()
                && !is_limited
                && has_room
                && !rivals.any(|other| object.incompatible_with.contains(&other.id))
                && !usage.shed.contains(&id)
                && (self.place.doubts[wanted.column] == 0)
                && play.permits(&wanted.command).is_ok()
                && !self.is_forfeited(id)
        };
        offers
            .iter()
            .find(is_sure)
            .map(|wanted| wanted.command.clone())
    }

    /// To pay a debt, to make room, or to be without something. The least likely to be missed come first.
    pub(super) fn drops(self, actions: &[Command], offers: &[Wanted]) -> Vec<Command> {
        let (play, usage) = (self.play, &self.place.usage);
        let things = actions.iter().filter_map(|command| match command {
            Command::Drop(thing) => Some(*thing),
            _ => None,
        });
        let (piles, singles): (Vec<Thing>, Vec<Thing>) =
            things.partition(|thing| play.object(thing.object).is_pile);
        let mut drops = Vec::new();
        let mut one_of = |fits: &dyn Fn(Id) -> bool| {
            let fitting = singles.iter().filter(|thing| fits(thing.object));
            let spares = fitting
                .clone()
                .filter_map(|it| Some((self.spare_rank(it.object)?, it)));
            match spares.min_by_key(|(rank, _)| *rank) {
                Some((_, spare)) => drops.push(*spare),
                None => drops.extend(fitting),
            }
        };
        if let Some(owed) = &play.page().forfeit {
            one_of(&|id| play.can_forfeit(id, &owed.of));
        }
        if play.is_creating() && play.creation_tasks().contains(&CreationTask::SpecialItems) {
            one_of(&|id| play.object(id).home() == Container::SPECIAL);
        }
        let is_shut_out =
            play.page().choices.iter().any(|choice| !choice.open) && !play.is_mid_fight();
        for &(group, count) in usage.tribute.iter().filter(|_| is_shut_out) {
            let lying = play
                .record()
                .floor
                .iter()
                .filter(|offer| play.would_be_in(group, offer.item.id));
            if (lying.count() as i32) < count {
                one_of(&|id| play.would_be_in(group, id));
            }
        }
        for wanted in offers {
            let (id, object) = (wanted.offer.item.id, play.object(wanted.offer.item.id));
            let is_rival = |other| {
                let is_in_the_way = play
                    .object(other)
                    .places()
                    .any(|place| place == object.home());
                is_in_the_way
                    && play.object(other).endurance == 0
                    && self.column_of(other) != Some(wanted.column)
                    && !play.record().is_taken(other)
            };
            match play.permits(&wanted.command) {
                // What he has put down himself he does not make room for again.
                _ if play.record().surplus(id) > 0
                    && !usage.hands_over
                    && matches!(wanted.command, Command::Take(_)) => {}
                Err(Refusal::Incompatible { object }) if object != id => {
                    one_of(&|other| other == object)
                }
                Err(refusal) if refusal.is_for_lack_of_room() && !object.is_pile => {
                    one_of(&is_rival)
                }
                _ => {}
            }
        }
        drops.extend(
            singles
                .iter()
                .filter(|thing| usage.shed.contains(&thing.object) && !play.is_mid_fight()),
        );
        drops.sort_by_cached_key(|&Thing { object, copy, .. }| {
            (self.promise(object), self.column_of(object), object, copy)
        });
        drops.dedup();
        if let Some(owed) = &play.page().forfeit {
            let fitting = piles
                .iter()
                .filter(|pile| play.can_forfeit(pile.object, &owed.of));
            drops.extend(fitting.map(|pile| Thing {
                count: pile.count.map(|held| held.min(owed.count)),
                ..*pile
            }));
        }
        if is_shut_out
            && play
                .record()
                .floor
                .iter()
                .all(|offer| offer.currency.is_none())
        {
            drops.extend(piles.into_iter().flat_map(|pile| self.sums(pile)));
        }
        drops.into_iter().map(Command::Drop).collect()
    }

    /// `None` if something later asks for it, other than as one thing among others. The lowest goes first.
    pub(super) fn spare_rank(self, id: Id) -> Option<(bool, Option<usize>)> {
        let is_counted = self.shortfall(self.feature_of(id)) >= 0;
        (!is_counted || self.columns.is_junk(id)).then(|| (is_counted, self.column_of(id)))
    }

    /// Each sum that the section names, of a pile of coins.
    fn sums(self, pile: Thing) -> Vec<Thing> {
        let (Some(currency), Some(held)) = (pile.currency, pile.count) else {
            return Vec::new();
        };
        let rate = self.play.system().purse.per(currency);
        let mut counts: Vec<i32> = self
            .place
            .usage
            .sums
            .iter()
            .map(|sum| sum.saturating_mul(rate).clamp(1, held))
            .collect();
        counts.sort_unstable();
        counts.dedup();
        counts
            .into_iter()
            .map(|count| Thing {
                count: Some(count),
                ..pile
            })
            .collect()
    }

    /// Taking it back would make a forfeit owed again.
    fn is_forfeited(self, id: Id) -> bool {
        self.place.usage.has_forfeit && self.play.record().surplus(id) > 0
    }

    fn lacks_contents(self, offer: &Offer) -> bool {
        let contents = self
            .play
            .object(offer.item.id)
            .holds
            .filter(|_| offer.amount > 0);
        contents.is_some_and(|(counter, _)| self.lacks(self.feature_of(counter)))
    }

    fn column_of(self, id: Id) -> Option<usize> {
        self.columns.column(self.feature_of(id))
    }

    /// A rough order for the things that are tried first. It is the same for all objects of a
    /// column, so that a real hero has the moves of the one whom his plan was made for.
    fn promise(self, id: Id) -> i32 {
        let object = self.play.object(id);
        let is_skilled = self.play.skill_with(object).is_some();
        let is_first = self.column_of(id).is_some_and(|at| self.held(at) == 0);
        let is_arming = object.is_hand_weapon() && self.play.weapon().is_none();
        2 * object.combat_skill
            + object.endurance
            + 4 * i32::from(is_skilled)
            + 8 * i32::from(is_arming)
            + i32::from(is_first)
            + i32::from(!object.is_weapon())
            + i32::from(object.usage.is_some())
    }
}
