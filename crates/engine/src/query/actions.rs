//! The list of legal commands.

use std::cell::OnceCell;

use super::Play;
use crate::{Command, CreationTask, MealSource, Offer, Thing, lone_wolf};

impl Play<'_> {
    /// Every game command that is legal now. One that takes an amount appears with one valid amount.
    pub fn actions(self) -> Vec<Command> {
        let mut actions = Vec::with_capacity(32);
        if self.is_dead() {
            return actions;
        }
        let picks_made = OnceCell::new();
        let mut offer = |command: Command| {
            let permit = match command {
                Command::Take(thing) => self.permits_taking(thing, &picks_made),
                _ => self.permits(&command),
            };
            if permit.is_ok() {
                actions.push(command);
            }
        };
        if self.is_creating() {
            self.creation_candidates(&mut offer);
        }
        self.page_candidates(&mut offer);
        self.combat_candidates(&mut offer);
        if self.system().has_hooks() {
            lone_wolf::candidates(self, &mut offer);
        }
        self.inventory_candidates(&mut offer);
        actions
    }

    /// How a command names the offer at `index` of a floor or of the store.
    pub fn thing_at(place: &[Offer], index: usize) -> Option<Thing> {
        let offer = place.get(index)?;
        let currency = offer.currency;
        let twin = |other: &&Offer| other.item.id == offer.item.id && other.currency == currency;
        Some(Thing {
            copy: place[..index].iter().filter(twin).count(),
            currency,
            ..offer.item.id.into()
        })
    }

    fn creation_candidates(self, offer: &mut impl FnMut(Command)) {
        offer(Command::RollScores);
        if self.hero().name.is_none() {
            offer(Command::RollName);
        }
        for group in self.system().taught() {
            let held = &self.hero().training_in(group.id).disciplines;
            let may_learn = self
                .power_picks()
                .any(|pick| pick.group == group.id && self.has_picks_left(pick));
            for discipline in group.ids() {
                if held.contains(&discipline) {
                    offer(Command::Unlearn { discipline });
                } else if may_learn {
                    offer(Command::Learn { discipline });
                }
            }
        }
        if let Some(pick) = self.weapon_pick() {
            let held = &self.hero().training_in(pick.group).weapons;
            let may_train = self.is_due(CreationTask::Weapons);
            for &weapon in self.system().weapon_types() {
                if held.contains(&weapon) {
                    offer(Command::Untrain { weapon });
                } else if may_train {
                    offer(Command::Train { weapon });
                }
            }
        }
        for &score in self
            .system()
            .creation
            .spread
            .iter()
            .flat_map(|spread| &spread.scores)
        {
            offer(Command::Raise { score });
            offer(Command::Lower { score });
        }
        offer(Command::RollHero);
        offer(Command::Begin);
    }

    fn page_candidates(self, offer: &mut impl FnMut(Command)) {
        let page = self.page();
        page.choices
            .iter()
            .for_each(|choice| offer(Command::Choose { to: choice.to }));
        page.rolls
            .iter()
            .for_each(|slot| offer(Command::Roll { table: slot.table }));
        if let Some(need) = page.meal.and_then(|meal| self.system().need(meal.need)) {
            let food = self
                .carried_things()
                .filter(|thing| thing.copy == 0 && thing.object != need.counter);
            let plain = [
                MealSource::Hunt,
                MealSource::Object(need.counter),
                MealSource::Buy,
                MealSource::None,
            ];
            let sources = plain
                .into_iter()
                .chain(food.map(|thing| MealSource::Object(thing.object)));
            sources.for_each(|with| offer(Command::Meal { with }));
        }
        for index in 0..page.pickers.len() {
            if let Some(range) = self.picker_range(index) {
                let picker = (self.active_picker() != Some(index)).then_some(index);
                offer(Command::Number {
                    value: *range.start(),
                    picker,
                });
            }
        }
        if page.discipline_picker.is_some() {
            self.training()
                .disciplines
                .iter()
                .for_each(|&discipline| offer(Command::Discipline { discipline }));
        }
        for rule in &page.optional_rules {
            offer(Command::OptionalRule {
                on: !rule.on,
                index: rule.index,
            });
        }
    }

    fn combat_candidates(self, offer: &mut impl FnMut(Command)) {
        for (combat, fight) in self.record().combats.iter().enumerate() {
            let spend = self.spending_in(fight).map(|(_, amounts)| *amounts.start());
            offer(Command::Fight { combat, spend });
            offer(Command::Elude { combat });
        }
    }

    fn inventory_candidates(self, offer: &mut impl FnMut(Command)) {
        let (hero, record, store_open) = (self.hero(), self.record(), self.page().store_open);
        for thing in distinct_offers(&record.floor) {
            offer(Command::Take(thing));
            if thing.copy == 0 && !hero.gear.has(thing.object) {
                offer(Command::Use(thing));
            }
        }
        for (at, sale) in record.sales.iter().enumerate() {
            if record.sales[..at]
                .iter()
                .all(|earlier| earlier.object != sale.object)
            {
                offer(Command::Sell {
                    object: sale.object,
                });
            }
        }
        let coins = self
            .system()
            .purse
            .held(&hero.gear.purse)
            .map(|(currency, count)| Thing {
                count: Some(count),
                ..Thing::coins(currency)
            });
        let counts = hero
            .gear
            .counts
            .iter()
            .filter(|(id, _)| self.object(*id).is_pile);
        let piles = counts.map(|(id, count)| Thing {
            count: Some(count),
            ..id.into()
        });
        let in_hand = [self.weapon(), self.missile()].map(|item| item.map(|item| item.id));
        for thing in self.carried_things().chain(coins).chain(piles) {
            let object = self.object(thing.object);
            if object.usage.is_some() {
                offer(Command::Use(Thing {
                    count: None,
                    ..thing
                }));
            }
            if object.is_weapon() && thing.copy == 0 && !in_hand.contains(&Some(thing.object)) {
                offer(Command::Wield {
                    object: thing.object,
                });
            }
            offer(Command::Drop(thing));
            if store_open {
                offer(Command::Deposit(thing));
            }
        }
        offer(Command::Unarmed);
        if store_open {
            distinct_offers(&hero.store).for_each(|thing| offer(Command::Withdraw(thing)));
        }
    }

    /// Each carried object that differs from the ones before it, and one of each counter that is not a pile.
    pub(super) fn carried_things(self) -> impl Iterator<Item = Thing> {
        let gear = &self.hero().gear;
        let objects = gear.items().enumerate().filter_map(move |(at, item)| {
            let twins = gear
                .items()
                .take(at)
                .filter(|earlier| earlier.id == item.id);
            twins.clone().all(|twin| twin != item).then(|| Thing {
                copy: twins.count(),
                ..item.id.into()
            })
        });
        let singles = gear
            .counts
            .iter()
            .filter(move |(id, _)| !self.object(*id).is_pile);
        objects.chain(singles.map(|(id, _)| id.into()))
    }
}

fn distinct_offers(place: &[Offer]) -> impl Iterator<Item = Thing> {
    let distinct = (0..place.len()).filter(|at| !place[..*at].contains(&place[*at]));
    distinct.filter_map(|at| Play::thing_at(place, at))
}
