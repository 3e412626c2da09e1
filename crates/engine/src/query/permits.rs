//! Whether a command is legal now, and if not, why.

use std::ops::RangeInclusive;

use lorestone_book::Id;

use super::{Play, Stocktaking};
use crate::rules::{Object, UsageEffect};
use crate::system::{Container, Counter, Score};
use crate::{Command, Edit, Hero, MealSource, PickLimit, Refusal, Thing, lone_wolf};

type Permit = Result<(), Refusal>;

pub(crate) fn require(holds: bool, refusal: Refusal) -> Permit {
    if holds { Ok(()) } else { Err(refusal) }
}

pub(crate) fn within(value: i32, range: RangeInclusive<i32>) -> Permit {
    require(
        range.contains(&value),
        Refusal::OutOfRange {
            min: *range.start(),
            max: *range.end(),
        },
    )
}

impl Play<'_> {
    pub fn permits(self, command: &Command) -> Permit {
        let (hero, page, has_hooks) = (self.hero(), self.page(), self.system().has_hooks());
        if has_hooks && !self.is_dead() {
            lone_wolf::permits(self, command)?;
        }
        match command {
            Command::Edit(edit) => self.permits_edit(*edit),
            Command::Options(options) => {
                require(options.iron == self.state.options.iron, Refusal::NotNow)
            }
            _ if self.is_dead() => Err(Refusal::Dead),
            Command::Force { to } => {
                require(!self.is_creating(), Refusal::NotNow)?;
                let exists =
                    to.section_number().is_some() && self.adventure.outlines.contains_key(to);
                require(exists, Refusal::UnknownSection { section: *to })
            }

            Command::Choose { to } => self.permits_choice(*to),
            Command::Roll { table } => self.permits_roll(*table),
            Command::Meal { with } => self.permits_meal(*with),
            Command::Number { value, picker } => {
                let index = picker.or(self.active_picker()).ok_or(Refusal::NotNow)?;
                let range = self.picker_range(index).ok_or(Refusal::NotNow)?;
                require(
                    page.pickers[index].is_some_and(|picker| !picker.prompt.frozen),
                    Refusal::NotNow,
                )?;
                within(*value, range)
            }
            Command::Discipline { discipline } => {
                require(
                    page.discipline_picker.is_some_and(|prompt| !prompt.frozen),
                    Refusal::NotNow,
                )?;
                require(
                    self.has_discipline(*discipline),
                    Refusal::UnknownDiscipline {
                        discipline: *discipline,
                    },
                )
            }
            Command::PickObject { .. }
            | Command::Gamble { .. }
            | Command::Psychic { .. }
            | Command::PowerStrike
            | Command::Recover
            | Command::Upgrade { .. } => require(has_hooks, Refusal::NotNow),
            Command::OptionalRule { on, index } => {
                require(self.can_switch(*index, *on), Refusal::NotNow)
            }

            Command::Fight { combat, spend } => {
                let amounts = self
                    .spending_in(self.fightable(*combat)?)
                    .map_or(0..=0, |(_, amounts)| amounts);
                spend.map_or(Ok(()), |spend| within(spend, amounts))
            }
            Command::Elude { combat } => require(
                self.fightable(*combat)?.can_be_eluded(),
                Refusal::CannotElude,
            ),

            Command::Take(thing) => self.permits_taking(*thing, &mut Stocktaking::new(self)),
            Command::Drop(thing) => {
                self.droppable(*thing)?;
                self.has_time_to_pack(thing.object)
            }
            Command::Swap { .. } => self.apply(command, Default::default()).map(drop),
            Command::Reorder {
                object,
                copy,
                position,
            } => self.permits_reordering(*object, *copy, *position),
            Command::Sell { object } => self.permits_sale(*object),
            Command::Use(thing) => self.permits_use(*thing),
            Command::Wield { object } => {
                require(
                    hero.gear.has(*object),
                    Refusal::NotCarried { object: *object },
                )?;
                require(
                    self.object(*object).is_hand_weapon() || self.is_chosen_missile(*object),
                    Refusal::NotAWeapon { object: *object },
                )
            }
            Command::Unarmed => require(self.weapon().is_some(), Refusal::NotNow),
            Command::Deposit(thing) => {
                require(page.store_open, Refusal::StoreOutOfReach)?;
                self.droppable(*thing).map(drop)
            }
            Command::Withdraw(thing) => {
                self.permits_withdrawal(*thing, &mut Stocktaking::new(self))
            }

            Command::RollScores
            | Command::Learn { .. }
            | Command::Unlearn { .. }
            | Command::Train { .. }
            | Command::Untrain { .. }
            | Command::Name { .. }
            | Command::RollName
            | Command::Raise { .. }
            | Command::Lower { .. }
            | Command::RollHero
            | Command::Begin => self.permits_creation(command),
        }
    }

    fn permits_choice(self, to: Id) -> Permit {
        let page = self.page();
        let choice = page
            .choices
            .iter()
            .find(|choice| choice.to == to)
            .ok_or(Refusal::NoSuchChoice { to })?;
        require(page.meal.is_none(), Refusal::MealOwed)?;
        require(
            choice.open && page.forfeit.is_none(),
            Refusal::ChoiceShut { to },
        )?;
        if let Some(cost) = choice.cost.filter(|cost| !self.can_pay(*cost)) {
            return Err(Refusal::CannotPay {
                score: cost.score,
                amount: cost.amount,
            });
        }
        // A choice made by rule may name a stand-in, which its handler redirects.
        let exists = choice.phrase.is_some() || self.adventure.outlines.contains_key(&to);
        require(exists, Refusal::UnknownSection { section: to })?;
        // A number that the choice itself will spend must be one that the hero can pay.
        match (page.pickers[0], self.picker_range(0)) {
            (Some(picker), Some(range))
                if !picker.acts && !picker.prompt.frozen && !range.is_empty() =>
            {
                within(self.picker_value(0), range)
            }
            _ => Ok(()),
        }
    }

    fn permits_roll(self, table: usize) -> Permit {
        let page = self.page();
        require(
            page.rolls.iter().any(|slot| slot.table == table),
            Refusal::NoSuchRoll,
        )?;
        require(self.record().roll(table).is_none(), Refusal::AlreadyRolled)?;
        require(page.meal.is_none(), Refusal::MealOwed)
    }

    fn permits_meal(self, with: MealSource) -> Permit {
        let meal = self.page().meal.ok_or(Refusal::NotNow)?;
        let need = self.system().need(meal.need).ok_or(Refusal::NotNow)?;
        match with {
            MealSource::None => Ok(()),
            MealSource::Hunt => {
                let barred = meal.hunt_disabled || self.state.progress.hunting_barred;
                require(self.knows_hunting(need) && !barred, Refusal::CannotHunt)
            }
            MealSource::Buy => {
                let (price, currency) = (
                    meal.price.ok_or(Refusal::NotNow)?,
                    self.system().purse.main(),
                );
                require(
                    self.amount_of(currency) >= price,
                    Refusal::CannotAfford { price, currency },
                )
            }
            MealSource::Object(object) => {
                require(self.hero().gear.has(object), Refusal::NotCarried { object })?;
                let serves = need.counter == Counter::MEAL && self.object(object).is_meal;
                require(
                    object == need.counter || serves,
                    Refusal::NotUsable { object },
                )
            }
        }
    }

    pub(super) fn permits_taking(self, thing: Thing, stock: &mut Stocktaking<'_>) -> Permit {
        let record = self.record();
        let offer = &record.floor[Self::locate(&record.floor, thing)?];
        self.has_time_to_pack(thing.object)?;
        self.takeable_given(offer, thing.count, stock)?;
        self.within_pick_limits(thing.object)?;
        if let Some(special) = self.special() {
            special.permits_taking(self, offer)?;
        }
        let is_new_pick = || {
            record.offered.contains(&thing.object)
                && !record.is_taken(thing.object)
                && !offer.is_pile(self.object(thing.object))
        };
        match stock.limit_reached() {
            Some(limit) if is_new_pick() => Err(Refusal::PickLimit { limit }),
            _ => Ok(()),
        }
    }

    pub(super) fn permits_withdrawal(self, thing: Thing, stock: &mut Stocktaking<'_>) -> Permit {
        require(self.page().store_open, Refusal::StoreOutOfReach)?;
        let store = &self.hero().store;
        self.takeable_given(&store[Self::locate(store, thing)?], thing.count, stock)
            .map(drop)
    }

    /// Backpack Items can be exchanged or discarded only outside combat.
    pub(super) fn has_time_to_pack(self, object: Id) -> Permit {
        let is_packed = |it: &Object| it.home() == Container::BACKPACK && !it.is_pile;
        require(
            !(self.is_mid_fight() && is_packed(self.object(object))),
            Refusal::NotInCombat { object },
        )
    }

    fn within_pick_limits(self, object: Id) -> Permit {
        let record = self.record();
        for limit in &self.page().pick_limits {
            // What the hero has put down himself is no gift.
            let is_gift = record.offered.contains(&object) && record.surplus(object) <= 0;
            let is_free =
                !is_gift || !limit.covers(object) || (limit.by_kind && record.is_taken(object));
            require(
                is_free || self.picks_under(limit) < limit.count,
                Refusal::PickLimit { limit: limit.count },
            )?;
        }
        Ok(())
    }

    /// How many of the picks that a limit allows have been made.
    pub fn picks_under(self, limit: &PickLimit) -> usize {
        let record = self.record();
        let picks = |id| match limit.by_kind {
            true => 1,
            false => record.surplus(id).unsigned_abs() as usize,
        };
        record
            .taken()
            .filter(|id| limit.covers(*id))
            .map(picks)
            .sum()
    }

    fn can_switch(self, index: usize, on: bool) -> bool {
        let mut rules = self.page().optional_rules.iter();
        rules.any(|rule| rule.index == index && rule.on != on && (on || !rule.lasting))
    }

    /// How many kinds of the section's objects may be taken.
    pub fn pick_limit(self) -> Option<usize> {
        self.adventure.rules(self.section())?.pick_maximum
    }

    pub fn picks_made(self) -> usize {
        self.record()
            .taken()
            .filter(|id| !self.object(*id).is_pile)
            .count()
    }

    fn permits_sale(self, object: Id) -> Permit {
        let gear = &self.hero().gear;
        let sale = self
            .record()
            .sales
            .iter()
            .find(|sale| sale.object == object)
            .ok_or(Refusal::NotWanted { object })?;
        require(
            gear.has(object)
                && (!self.object(object).is_pile || gear.counts.get(object) >= sale.count),
            Refusal::NotCarried { object },
        )?;
        self.can_do_without(object, self.object(object))
    }

    /// Where the copy lies that can be used without being taken.
    pub(crate) fn usable_here(self, object: Id) -> Option<usize> {
        self.record()
            .floor
            .iter()
            .position(|offer| offer.item.id == object && offer.usable_here && offer.price.is_none())
    }

    pub(crate) fn has_at_hand(self, thing: Thing) -> bool {
        let gear = &self.hero().gear;
        gear.copy_of(thing.object, thing.copy).is_some() || gear.counts.get(thing.object) > 0
    }

    fn permits_use(self, thing: Thing) -> Permit {
        let (object, gear) = (thing.object, &self.hero().gear);
        let usage = self
            .object(object)
            .usage
            .ok_or(Refusal::NotUsable { object })?;
        let at_hand = self.has_at_hand(thing) || self.usable_here(object).is_some();
        require(at_hand, Refusal::NotCarried { object })?;
        if let Some(needed) = lone_wolf::taken_with(self, usage).find(|needed| !gear.has(*needed)) {
            return Err(Refusal::TakenWith { object: needed });
        }
        let Some(combat) = self.next_combat() else {
            return Ok(());
        };
        require(combat.settings.allow_potions, Refusal::NoPotions)?;
        let heals = matches!(usage.effect, UsageEffect::Endurance(_));
        let is_in_time = usage.before_combat && !self.is_mid_fight();
        require(!heals || is_in_time, Refusal::NotInCombat { object })
    }

    /// What a counter, or a score other than the two that every system has, may be set to by hand.
    pub fn editable_range(self, score: Id) -> Result<RangeInclusive<i32>, Refusal> {
        let now = self.amount_of(score);
        if self.system().counter(score).is_some() {
            return Ok(0..=now.saturating_add(self.room_for_count(score)));
        }
        let Score { min, max, .. } = self
            .system()
            .score(score)
            .filter(|known| known.is_tallied())
            .ok_or(Refusal::UnknownScore { score })?;
        Ok(*min.min(&now)
            ..=max
                .as_ref()
                .map_or(Hero::MAX_SCORE, |most| self.integer(most))
                .max(now))
    }

    fn permits_edit(self, edit: Edit) -> Permit {
        let gear = &self.hero().gear;
        match edit {
            Edit::CombatSkill { value } | Edit::BaseEndurance { value } => {
                within(value, 1..=Hero::MAX_SCORE)
            }
            Edit::Endurance { value } => within(value, 0..=self.max_endurance()),
            Edit::Money { value, currency } => {
                let purse = &self.system().purse;
                let score = currency.unwrap_or(purse.main());
                purse
                    .currency(score)
                    .ok_or(Refusal::UnknownScore { score })?;
                within(
                    value,
                    0..=gear.purse.get(score) + purse.room_for(&gear.purse, score),
                )
            }
            Edit::Meals { value } => within(value, self.editable_range(Counter::MEAL)?),
            Edit::Arrows { value } => within(value, self.editable_range(Edit::ARROWS)?),
            Edit::Score { score, value } => within(value, self.editable_range(score)?),
            Edit::Add { object } => {
                // On paper, the player writes down whatever the text gives.
                let known =
                    self.adventure.on_paper || self.adventure.objects.find(object).is_some();
                require(
                    known && object != Id::default() && object != Object::MONEY,
                    Refusal::UnknownObject { object },
                )?;
                self.room_for(object)
            }
            Edit::Remove { object } => {
                require(
                    gear.has(object) && object != Object::MONEY,
                    Refusal::NotCarried { object },
                )?;
                self.can_do_without(object, self.object(object))
            }
        }
    }
}
