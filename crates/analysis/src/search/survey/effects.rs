//! What effects, costs and meals change and spend.

use lorestone_book::Id;
use lorestone_engine::rules::*;
use lorestone_engine::system::{Counter, Score};

use super::{Reliance, Survey};
use crate::search::feature::{ANY, Feature, Good, small};

/// How many of an endless supply a price is reckoned for.
const MOST_BOUGHT: i16 = 6;

/// The most that an amount can come to, if it reads nothing but rolls.
pub fn at_most(amount: &Expression) -> i16 {
    let is_roll = |keyword| matches!(keyword, Keyword::Random | Keyword::RandomOfTable(_));
    if amount.reads(&|keyword| !is_roll(keyword)) {
        return ANY;
    }
    small(
        amount
            .integer(&|_| 0.0)
            .max(amount.integer(&|_| 10.0))
            .max(0),
    )
}

impl Survey<'_> {
    pub(super) fn effect(&mut self, effect: &Effect) {
        match effect {
            Effect::Endurance {
                amount,
                beyond_most,
                ..
            } => {
                if *beyond_most {
                    self.read_endurance();
                }
                self.change(Score::ENDURANCE, amount);
            }
            Effect::CombatSkill { amount, .. } => self.change(Score::COMBAT_SKILL, amount),
            Effect::ChangeScore { score, amount }
            | Effect::Money {
                currency: score,
                amount,
                ..
            } => self.change(*score, amount),
            Effect::SetScore { score, value } => {
                if *score == Score::ENDURANCE {
                    self.read_endurance();
                }
                self.figures(value, Reliance::Exactly);
                self.amount(*score, 0, 0, Reliance::None);
            }
            Effect::Spend { score, amount } => {
                self.figures(amount, Reliance::Exactly);
                self.stand_in(*score);
                self.amount(*score, 0, at_most(amount), Reliance::None);
            }
            Effect::Shoot { shots, with } => {
                self.usage.named.extend(with);
                self.figures(shots, Reliance::Exactly);
                self.missiles(0, at_most(shots), Reliance::None);
            }
            Effect::EnemyEndurance { amount, .. } => {
                self.usage.detail.enemy |= self.is_later;
                self.figures(amount, Reliance::Exactly);
            }
            Effect::CarryWounds { section, .. } => self.fight_from(*section),
            Effect::Tag(tag) => self.touch(Feature::Tag(*tag)),
            Effect::Wield(id) => self.things(&[*id], 0, Reliance::None),
            Effect::DisableDiscipline(index) => self.figures(index, Reliance::Exactly),
            Effect::RestoreDisciplines => {}
            Effect::LoneWolf(effect) => self.hook_effect(*effect),
            Effect::Give(object) => {
                self.usage.hands_over = true;
                self.gift(*object);
            }
            Effect::Offer(offer) => self.offer(offer),
            Effect::Buy(sale) => self.sale(sale),
            Effect::Drop(loss) => self.loss(loss),
            Effect::Use { objects, .. } => {
                self.things(objects, ANY, Reliance::Exactly);
                objects.iter().for_each(|object| self.dose(*object));
            }
            Effect::SaveInventory { point, what } => self.store(*point, *what),
            Effect::RestoreInventory { point, .. } => {
                self.usage.hands_over = true;
                self.rummage(Belongings::Everything);
                self.demand(Feature::ArmourDebt, 1, Reliance::AtLeast);
                for good in self.goods_in(Belongings::Everything) {
                    self.if_wanted = Some(Feature::Carried(good));
                    self.demand(Feature::Stored(*point, good), ANY, Reliance::None);
                }
                self.if_wanted = None;
            }
        }
    }

    pub(super) fn cost(&mut self, cost: &CostRule) {
        let amount = at_most(&cost.amount);
        self.figures(&cost.amount, Reliance::Exactly);
        self.stand_in(cost.score);
        if cost.score == Score::ENDURANCE {
            return self.usage.wounds_later = true;
        }
        self.amount(
            cost.score,
            0,
            if cost.paid_later { 0 } else { amount },
            Reliance::None,
        );
        if let Target::Section(to) = cost.target {
            self.choice = Some(to);
        }
        self.amount(cost.score, amount, 0, Reliance::AtLeast);
        self.choice = None;
    }

    pub(super) fn meal(&mut self, meal: &Meal) {
        let (play, stock) = (self.play, self.stock);
        let Some(need) = play.system().need(meal.need) else {
            return;
        };
        need.hunt
            .iter()
            .for_each(|hunt| self.figures(hunt, Reliance::AtLeast));
        if play.knows_hunting(need) && !meal.hunt_disabled {
            if !stock.bars_hunting && !stock.disables_powers {
                return;
            }
            self.demand(Feature::HuntingBarred, 1, Reliance::AtLeast);
        }
        self.usage.wounds_later = true;
        self.amount(need.counter, 1, 1, Reliance::None);
        for &food in stock
            .objects
            .iter()
            .filter(|id| need.counter == Counter::MEAL && play.object(**id).is_meal)
        {
            self.spend(Feature::object(food), 1, 1, Reliance::None);
        }
        if let Some(price) = meal.price.map(small) {
            self.pay(play.system().purse.main(), price, price, Reliance::None);
        }
    }

    /// Lets the player use an object here.
    pub fn may_use(&mut self, object: Id) {
        if !self.usage.usable.contains(&object) {
            self.usage.usable.push(object);
            self.spend(self.feature_of(object), ANY, 0, Reliance::None);
            self.dose(object);
        }
    }

    /// What a dose changes, and what is taken with it.
    fn dose(&mut self, object: Id) {
        let Some(usage) = self.play.object(object).usage else {
            return;
        };
        if let UsageEffect::Score(score, _) = usage.effect {
            self.amount(score, 0, 0, Reliance::None);
        }
        usage.leaves.into_iter().for_each(|left| self.gift(left));
        if usage.with_meal || usage.with_potion {
            self.if_wanted = Some(self.feature_of(object));
            self.amount(Counter::MEAL, 1, 1, Reliance::None);
            self.if_wanted = None;
            self.usage.wounds_later |= usage.with_potion;
        }
    }

    fn stand_in(&mut self, score: Id) {
        if let Some(other) = self
            .play
            .system()
            .score(score)
            .and_then(|score| score.stand_in)
        {
            self.amount(other, 1, 1, Reliance::None);
        }
    }

    fn change(&mut self, score: Id, amount: &Expression) {
        let is_money = |id| self.play.system().purse.currency(id).is_some();
        let is_itself = |keyword| match keyword {
            Keyword::Money | Keyword::Coins(_) => is_money(score),
            Keyword::Count(id) | Keyword::Score(id) | Keyword::BaseScore(id) => {
                id == score && id != Score::ENDURANCE
            }
            _ => false,
        };
        // Who loses all or half of something is no worse off for having had more.
        if amount.reads(&|keyword| !is_itself(keyword)) {
            self.figures(amount, Reliance::Exactly);
        }
        let spent = at_most(&Expression::Negative(Box::new(amount.clone())));
        self.amount(score, 0, spent, Reliance::None);
        if self.play.system().counter(score).is_some() && at_most(amount) > 0 {
            self.gift(score);
        }
    }

    fn offer(&mut self, offer: &OfferRule) {
        self.gift(offer.object);
        if offer.usable_here {
            self.may_use(offer.object);
        }
        if let Some(price) = &offer.price {
            self.if_wanted = Some(self.feature_of(offer.object));
            self.figures(price, Reliance::Exactly);
            let most = at_most(price).saturating_mul(if offer.unlimited { MOST_BOUGHT } else { 1 });
            self.pay(offer.currency, most, most, Reliance::None);
            self.if_wanted = None;
        }
    }

    fn sale(&mut self, sale: &SaleRule) {
        self.pay(sale.currency, 0, 0, Reliance::None);
        self.if_wanted = Some(Feature::Carried(Good::Coins(sale.currency)));
        match sale.wares {
            Wares::Object { id, count } => {
                self.usage.named.push(id);
                self.spend(
                    self.feature_of(id),
                    small(count.max(1)),
                    small(count.max(1)),
                    Reliance::None,
                );
            }
            Wares::Kind { kind, ref except } => {
                self.usage.named.extend(except);
                self.count(Belongings::Container(kind.container()), 0, Reliance::Whole);
            }
        }
        self.if_wanted = None;
    }

    fn loss(&mut self, loss: &DropRule) {
        self.usage.named.extend(&loss.objects);
        for &id in &loss.objects {
            let object = self.play.object(id);
            match id {
                Object::MONEY => self.money(0, Reliance::None),
                Object::BACKPACK => self.lose(Belongings::Container(id)),
                _ if object.holds.is_some()
                    || object.endurance != 0
                    || object.backpack_slots != 0 =>
                {
                    self.rummage(Belongings::Everything)
                }
                _ => {}
            }
            let doses = small(loss.count.max(1).saturating_mul(object.doses));
            // The first that is carried goes in place of the others.
            let enough = i16::from(loss.objects.len() > 1);
            self.spend(self.feature_of(id), enough, doses, Reliance::None);
        }
        loss.group.into_iter().for_each(|group| self.lose(group));
        for (container, slots) in &loss.slots {
            self.lose_by_place(*container, small(slots.len() as i32));
            for slot in slots {
                if let Slot::At(place) = slot {
                    self.figures(place, Reliance::Exactly);
                }
            }
        }
        loss.restore_point
            .into_iter()
            .for_each(|point| self.store(point, Belongings::Everything));
    }

    fn store(&mut self, point: Id, what: Belongings) {
        for good in self.goods_in(what) {
            self.touch(Feature::Stored(point, good));
            self.if_wanted = Some(Feature::Stored(point, good));
            self.demand(Feature::Carried(good), 1, Reliance::None);
            self.if_wanted = None;
        }
    }
}
