//! From the things, amounts and parts of the gear that rules name to features.

use lorestone_book::Id;
use lorestone_engine::rules::{Belongings, Forfeit};
use lorestone_engine::system::Score;

use super::{Reliance, Survey, effects};
use crate::search::feature::{ANY, Feature, Good, small};

impl Survey<'_> {
    pub(super) fn feature_of(&self, id: Id) -> Feature {
        Feature::Carried(Good::of(self.play, id))
    }

    /// For objects, types of weapon and counters.
    pub fn things(&mut self, names: &[Id], enough: i16, reliance: Reliance) {
        let play = self.play;
        self.usage.named.extend(names);
        for &id in names {
            match self.feature_of(id) {
                Feature::Carried(Good::Coins(_)) => self.money(enough, reliance),
                Feature::Carried(Good::Count(_)) => self.amount(id, enough, 0, reliance),
                Feature::Carried(Good::Backpack) => self.demand(self.feature_of(id), 1, reliance),
                _ => {}
            }
        }
        for &id in self
            .stock
            .objects
            .iter()
            .filter(|id| play.object(**id).is_among(names))
        {
            self.demand(Feature::object(id), enough, reliance);
        }
    }

    /// For a score, a counter or a currency.
    pub(super) fn amount(&mut self, id: Id, enough: i16, spent: i16, reliance: Reliance) {
        let (play, system) = (self.play, self.play.system());
        let feature = match id {
            Score::COMBAT_SKILL => Feature::CombatSkill,
            Score::ENDURANCE => {
                if enough > 0 {
                    self.read_endurance();
                }
                let matters = enough > 0 || spent > 0;
                self.usage.wounds_later |= matters && self.is_later;
                return self.usage.wounds_at_once |= matters && !self.is_later;
            }
            _ if system.purse.currency(id).is_some() => {
                return self.pay(id, enough, spent, reliance);
            }
            _ if system.counter(id).is_some() => Feature::Carried(Good::Count(id)),
            _ => Feature::Score(id),
        };
        self.spend(feature, enough, spent, reliance);
        let most = system.score(id).and_then(|score| score.max.as_ref());
        if let Some(most) = most.or(system.counter(id).and_then(|counter| counter.max.as_ref())) {
            self.figures(most, Reliance::AtLeast);
        }
        let outer = self.if_wanted.replace(feature);
        for &holder in self
            .stock
            .objects
            .iter()
            .filter(|holder| play.object(**holder).room_for(id) > 0)
        {
            self.demand(Feature::object(holder), 2, Reliance::AtLeast);
        }
        self.if_wanted = outer;
    }

    /// In coins of the first currency.
    pub fn money(&mut self, enough: i16, reliance: Reliance) {
        self.pay(self.play.system().purse.main(), enough, 0, reliance);
    }

    /// Any coin pays for the first currency.
    pub(super) fn pay(&mut self, currency: Id, enough: i16, spent: i16, reliance: Reliance) {
        let purse = &self.play.system().purse;
        self.usage.named.push(currency);
        for coin in purse
            .currencies
            .iter()
            .filter(|coin| coin.id == currency || currency == purse.main())
        {
            let rate = if coin.id == currency {
                1
            } else {
                small(coin.per)
            };
            let [enough, spent] = [enough, spent].map(|amount| amount.saturating_mul(rate));
            self.spend(
                Feature::Carried(Good::Coins(coin.id)),
                enough,
                spent,
                reliance,
            );
        }
    }

    pub fn weapons(&mut self, reliance: Reliance) {
        for good in self.stock.weapon_goods(self.play) {
            self.demand(Feature::Carried(good), 1, reliance);
        }
    }

    pub fn weapon_in_hand(&mut self) {
        let choice = self.choice.take();
        self.usage.detail.weapon = true;
        self.weapons(Reliance::AtLeast);
        self.demand(Feature::Wielded, ANY, Reliance::Exactly);
        self.choice = choice;
    }

    /// In shots.
    pub fn missiles(&mut self, enough: i16, spent: i16, reliance: Reliance) {
        let play = self.play;
        let is_read = enough > 0 || reliance != Reliance::None;
        for &id in self
            .stock
            .objects
            .iter()
            .filter(|id| play.object(**id).is_missile)
        {
            self.demand(Feature::object(id), is_read.into(), reliance);
        }
        for missile in &play.system().combat.missiles {
            let [enough, spent] =
                [enough, spent].map(|shots| shots.saturating_mul(small(missile.rounds_a_shot)));
            self.usage.named.push(missile.weapon_type);
            self.amount(missile.ammunition, enough, spent, reliance);
            if missile.is_chosen {
                self.usage.detail.weapon = true;
                let choice = self.choice.take();
                self.demand(
                    Feature::Ready,
                    i16::from(is_read || spent > 0),
                    Reliance::None,
                );
                self.choice = choice;
            }
        }
    }

    /// Whether it fits depends on all that shares its container.
    pub(super) fn gift(&mut self, id: Id) {
        let (object, feature) = (self.play.object(id), self.feature_of(id));
        self.usage.gifts.push(id);
        match feature {
            Feature::Carried(Good::Coins(_)) => return self.money(0, Reliance::None),
            Feature::Carried(Good::Count(_)) => self.amount(id, 0, 0, Reliance::None),
            _ => self.touch(feature),
        }
        let outer = self.if_wanted.replace(feature);
        if object.endurance != 0 {
            self.demand(Feature::ArmourDebt, 1, Reliance::AtLeast);
        }
        for container in object.places().filter(|_| !object.is_pile) {
            self.rummage(Belongings::Container(container));
        }
        // No room is made for a pile, so how much of it he gets hangs on all that he has.
        let containers = self.play.system().containers.iter();
        for container in containers.filter(|container| container.is_loaded_by(id)) {
            self.rummage(Belongings::Container(container.id));
            self.load(container.id, ANY, Reliance::Exactly, true);
        }
        self.if_wanted = outer;
    }

    /// The slots in use. See [`super::Demand::is_weight`].
    pub(super) fn load(&mut self, id: Id, enough: i16, reliance: Reliance, is_weight: bool) {
        let outer = std::mem::replace(&mut self.is_weight, is_weight);
        self.count(Belongings::Container(id), enough, reliance);
        let container = self.play.system().container(id);
        if let Some(load) = container.and_then(|container| container.load.as_ref()) {
            self.figures(load, reliance);
        }
        self.is_weight = outer;
    }

    /// A part of the gear whose contents may change, without being asked about.
    pub fn rummage(&mut self, group: Belongings) {
        let system = self.play.system();
        self.count(group, 0, Reliance::None);
        self.touch(Feature::ArmourDebt);
        for counter in system.counters.iter().filter(|counter| counter.is_held) {
            self.touch(Feature::Carried(Good::Count(counter.id)));
        }
        let is_in_group =
            |id| matches!(group, Belongings::Everything) || group == Belongings::Container(id);
        for container in system
            .containers
            .iter()
            .filter(|container| is_in_group(container.id))
        {
            container
                .limit
                .iter()
                .chain(&container.load)
                .for_each(|slots| self.figures(slots, Reliance::AtLeast));
        }
    }

    pub(super) fn lose(&mut self, group: Belongings) {
        match group {
            Belongings::CurrentWeapon => self.weapon_in_hand(),
            Belongings::CurrentMissile => self.missiles(0, 0, Reliance::AtLeast),
            _ => self.usage.wounds_at_once |= !self.is_later,
        }
        self.rummage(group);
    }

    /// So many things of the player's choosing, for which anything will do.
    pub(super) fn give_up(&mut self, group: Belongings, count: i16) {
        self.rummage(group);
        for good in self.goods_in(group) {
            self.spend(Feature::Carried(good), count, count, Reliance::None);
        }
    }

    pub(super) fn forfeit(&mut self, forfeit: &Forfeit) {
        self.usage.has_forfeit = true;
        self.figures(&forfeit.count, Reliance::Exactly);
        for group in forfeit.of.iter().chain(&forfeit.otherwise) {
            self.give_up(*group, effects::at_most(&forfeit.count));
        }
    }

    /// So many things, by their places on the chart.
    pub fn lose_by_place(&mut self, container: Id, count: i16) {
        let group = Belongings::Container(container);
        self.usage.loses_by_place = true;
        self.rummage(group);
        for good in self.goods_in(group) {
            self.spend(Feature::Carried(good), 0, count, Reliance::Whole);
        }
    }

    pub(super) fn count(&mut self, group: Belongings, enough: i16, reliance: Reliance) {
        for good in self.goods_in(group) {
            self.demand(Feature::Carried(good), enough, reliance);
        }
    }

    pub(super) fn goods_in(&self, group: Belongings) -> Vec<Good> {
        let play = self.play;
        let is_inside = |id| {
            play.object(id)
                .places()
                .any(|place| play.is_in(group, place, id))
        };
        let mut goods = self.stock.goods(is_inside, play);
        goods.extend(
            play.counters_in(group)
                .map(|counter| Good::Count(counter.id)),
        );
        if group == Belongings::Everything {
            goods.extend(
                play.system()
                    .purse
                    .currencies
                    .iter()
                    .map(|coin| Good::Coins(coin.id)),
            );
            goods.push(Good::Backpack);
        }
        goods
    }
}
