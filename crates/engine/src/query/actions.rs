//! The list of legal commands.

use std::cell::OnceCell;

use super::Play;
use crate::{Attack, Command, MealSource, Offer, Thing, Upgrade, ids};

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
        self.inventory_candidates(&mut offer);
        actions
    }

    /// The carried things whose place `take` could have.
    pub fn swaps_for(self, take: Thing) -> Vec<Thing> {
        self.carried_things()
            .filter(|drop| self.permits(&Command::Swap { drop: *drop, take }).is_ok())
            .collect()
    }

    /// How a command names the offer at `index` of a floor or of the Monastery.
    pub fn thing_at(place: &[Offer], index: usize) -> Option<Thing> {
        let offer = place.get(index)?;
        let currency = (offer.item.id == ids::MONEY).then_some(offer.currency);
        let twin = |other: &&Offer| {
            other.item.id == offer.item.id && currency.is_none_or(|coin| coin == other.currency)
        };
        Some(Thing {
            copy: place[..index].iter().filter(twin).count(),
            currency,
            ..offer.item.id.into()
        })
    }

    fn creation_candidates(self, offer: &mut impl FnMut(Command)) {
        Upgrade::ALL
            .into_iter()
            .for_each(|choice| offer(Command::Upgrade { choice }));
        offer(Command::RollScores);
        if self.hero().name.is_none() {
            offer(Command::RollName);
        }
        for &discipline in self.series().disciplines() {
            offer(Command::Learn { discipline });
            offer(Command::Unlearn { discipline });
        }
        for weapon in ids::BASE_WEAPONS {
            offer(Command::Train { weapon });
            offer(Command::Untrain { weapon });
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
        if page.meal.is_some() {
            let food = self
                .carried_things()
                .filter(|thing| thing.copy == 0 && thing.object != ids::MEAL);
            let plain = [
                MealSource::Hunt,
                MealSource::Meal,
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
        if page.kai_weapon_picker.is_some() {
            ids::KAI_WEAPONS
                .into_iter()
                .for_each(|object| offer(Command::KaiWeapon { object }));
        }
        if let Some(game) = self.game_of_chance() {
            offer(Command::Gamble {
                stake: Some(*game.stakes.start()),
                guess: game.takes_guess.then_some(0),
            });
        }
        for rule in &page.optional_rules {
            offer(Command::OptionalRule {
                on: !rule.on,
                index: rule.index,
            });
        }
        if page.optional_rules.is_empty() {
            offer(Command::OptionalRule {
                on: !self.record().optional_rule,
                index: 0,
            });
        }
    }

    fn combat_candidates(self, offer: &mut impl FnMut(Command)) {
        if !self.record().combats_active() {
            return;
        }
        for (combat, fight) in self.record().combats.iter().enumerate() {
            offer(Command::Fight { combat });
            offer(Command::Elude { combat });
            let others = Attack::ALL
                .into_iter()
                .filter(|attack| *attack != fight.attack);
            others.for_each(|attack| offer(Command::Psychic { combat, attack }));
        }
        offer(Command::PowerStrike);
        offer(Command::Deliverance);
    }

    fn inventory_candidates(self, offer: &mut impl FnMut(Command)) {
        let (hero, record, monastery_open) =
            (self.hero(), self.record(), self.page().monastery_open);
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
        let coins = hero.gear.purse.held().map(|(currency, count)| Thing {
            count: Some(count),
            currency: Some(currency),
            ..ids::MONEY.into()
        });
        let arrows = Thing {
            count: Some(hero.gear.arrows),
            ..ids::ARROW.into()
        };
        let wielded = self.weapon().map(|item| item.id);
        for thing in self.carried_things().chain(coins).chain([arrows]) {
            let object = self.object(thing.object);
            if object.usage.is_some() {
                offer(Command::Use(thing));
            }
            if object.is_weapon() && thing.copy == 0 && wielded != Some(thing.object) {
                offer(Command::Wield {
                    object: thing.object,
                });
            }
            offer(Command::Drop(thing));
            if monastery_open {
                offer(Command::Deposit(thing));
            }
        }
        offer(Command::Unarmed);
        if monastery_open {
            distinct_offers(&hero.monastery).for_each(|thing| offer(Command::Withdraw(thing)));
        }
    }

    /// Each carried object that differs from the ones before it, and a Meal.
    fn carried_things(self) -> impl Iterator<Item = Thing> {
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
        objects.chain((gear.meals > 0).then(|| ids::MEAL.into()))
    }
}

fn distinct_offers(place: &[Offer]) -> impl Iterator<Item = Thing> {
    let distinct = (0..place.len()).filter(|at| !place[..*at].contains(&place[*at]));
    distinct.filter_map(|at| Play::thing_at(place, at))
}
