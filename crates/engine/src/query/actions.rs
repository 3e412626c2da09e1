//! The list of legal commands.

use lorestone_book::Id;

use super::{Play, Stocktaking};
use crate::{Command, CreationTask, Item, MealSource, Offer, Sale, Thing, Upgrade, lone_wolf};

impl Play<'_> {
    /// Every game command that is legal now. One that takes an amount appears with one valid amount.
    ///
    /// Most are put to [`Self::permits`]. Those that come by the dozen, the picks of hero creation
    /// and the moving of objects, share its work among them instead.
    pub fn actions(self) -> Vec<Command> {
        let mut actions = Vec::with_capacity(32);
        if self.is_dead() {
            return actions;
        }
        if self.is_creating() {
            self.list_creation(&mut actions);
        }
        let mut offer = |command| self.list_if_legal(command, &mut actions);
        self.page_candidates(&mut offer);
        self.combat_candidates(&mut offer);
        if self.system().has_hooks() {
            lone_wolf::candidates(self, &mut offer);
        }
        let mut stock = Stocktaking::new(self);
        self.list_floor(&mut stock, &mut actions);
        self.list_carried(&mut actions);
        if self.page().store_open {
            let stored = distinct_offers(&self.hero().store);
            let within_reach =
                stored.filter(|thing| self.permits_withdrawal(*thing, &mut stock).is_ok());
            actions.extend(within_reach.map(Command::Withdraw));
        }
        actions
    }

    #[inline]
    fn list_if_legal(self, command: Command, actions: &mut Vec<Command>) {
        if self.permits(&command).is_ok() {
            actions.push(command);
        }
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

    /// The legal commands among which chance picks, when it is left to settle a task of creation.
    pub(crate) fn steps_for(self, task: CreationTask) -> Vec<Command> {
        let mut steps = Vec::with_capacity(16);
        let mut offer = |command| self.list_if_legal(command, &mut steps);
        match task {
            CreationTask::Upgrade => offer(Command::Upgrade {
                choice: Upgrade::Same,
            }),
            CreationTask::Scores => offer(Command::RollScores),
            CreationTask::Name => offer(Command::RollName),
            CreationTask::Disciplines => self.list_power_picks(&mut steps),
            CreationTask::Weapons => self.list_weapon_picks(&mut steps),
            CreationTask::Points => self
                .spread_scores()
                .for_each(|score| offer(Command::Raise { score })),
            CreationTask::Equipment => self
                .page()
                .rolls
                .iter()
                .for_each(|slot| offer(Command::Roll { table: slot.table })),
            CreationTask::SpecialItems => {}
        }
        steps.retain(|step| !matches!(step, Command::Unlearn { .. } | Command::Untrain { .. }));
        steps
    }

    fn spread_scores(self) -> impl Iterator<Item = Id> {
        let spread = self.system().creation.spread.iter();
        spread.flat_map(|spread| spread.scores.iter().copied())
    }

    fn list_creation(self, actions: &mut Vec<Command>) {
        self.list_if_legal(Command::RollScores, actions);
        if self.hero().name.is_none() {
            self.list_if_legal(Command::RollName, actions);
        }
        self.list_power_picks(actions);
        self.list_weapon_picks(actions);
        for score in self.spread_scores() {
            self.list_if_legal(Command::Raise { score }, actions);
            self.list_if_legal(Command::Lower { score }, actions);
        }
        match self.next_task() {
            None => actions.push(Command::Begin),
            Some(CreationTask::SpecialItems) => {}
            Some(_) => actions.push(Command::RollHero),
        }
    }

    fn list_power_picks(self, actions: &mut Vec<Command>) {
        for (at, group) in self.system().taught().enumerate() {
            let Some(pick) = self.pick_of(group.id) else {
                continue;
            };
            let held = &self.hero().training_in(group.id).disciplines;
            let mastered = &self.carried_training(group.id).disciplines;
            let may_learn = self.has_picks_left(pick);
            // A command names no group, so an id belongs to the first that teaches it.
            let earlier = self.system().taught().take(at);
            let is_own = |id: &Id| earlier.clone().all(|other| other.power(*id).is_none());
            for discipline in group.ids().filter(is_own) {
                match held.contains(&discipline) {
                    true if !mastered.contains(&discipline) => {
                        actions.push(Command::Unlearn { discipline })
                    }
                    false if may_learn => actions.push(Command::Learn { discipline }),
                    _ => {}
                }
            }
        }
    }

    fn list_weapon_picks(self, actions: &mut Vec<Command>) {
        let Some(pick) = self.weapon_pick() else {
            return;
        };
        let held = &self.hero().training_in(pick.group).weapons;
        let mastered = &self.carried_training(pick.group).weapons;
        let may_train = self.is_due(CreationTask::Weapons);
        for &weapon in self.system().weapon_types() {
            match held.contains(&weapon) {
                true if pick.by_roll.is_empty() && !mastered.contains(&weapon) => {
                    actions.push(Command::Untrain { weapon })
                }
                false if may_train => actions.push(Command::Train { weapon }),
                _ => {}
            }
        }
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

    /// What [`Command::Take`] may name now.
    pub(crate) fn takeable_things(self) -> impl Iterator<Item = Thing> {
        let mut stock = Stocktaking::new(self);
        distinct_offers(&self.record().floor)
            .filter(move |thing| !self.is_dead() && self.permits_taking(*thing, &mut stock).is_ok())
    }

    fn list_floor(self, stock: &mut Stocktaking<'_>, actions: &mut Vec<Command>) {
        let record = self.record();
        let is_any_usable = record.floor.iter().any(|offer| offer.usable_here);
        for thing in distinct_offers(&record.floor) {
            if self.permits_taking(thing, stock).is_ok() {
                actions.push(Command::Take(thing));
            }
            if is_any_usable && thing.copy == 0 && !self.hero().gear.has(thing.object) {
                self.list_if_legal(Command::Use(thing), actions);
            }
        }
        for (at, &Sale { object, .. }) in record.sales.iter().enumerate() {
            if record.sales[..at].iter().all(|sale| sale.object != object) {
                self.list_if_legal(Command::Sell { object }, actions);
            }
        }
    }

    fn list_carried(self, actions: &mut Vec<Command>) {
        let hero = self.hero();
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
        self.carried_things()
            .chain(coins)
            .chain(piles)
            .for_each(|thing| self.list_uses(thing, actions));
        if self.weapon().is_some() {
            actions.push(Command::Unarmed);
        }
    }

    fn list_uses(self, thing: Thing, actions: &mut Vec<Command>) {
        let (id, object) = (thing.object, self.object(thing.object));
        if object.usage.is_some() {
            self.list_if_legal(
                Command::Use(Thing {
                    count: None,
                    ..thing
                }),
                actions,
            );
        }
        let is_it = |item: &Item| item.id == id;
        let is_in_hand = || {
            self.weapon().is_some_and(is_it)
                || (object.is_missile && self.missile().is_some_and(is_it))
        };
        if object.is_weapon() && thing.copy == 0 && !is_in_hand() {
            self.list_if_legal(Command::Wield { object: id }, actions);
        }
        if self.droppable_as(thing, object).is_ok() {
            if self.has_time_to_pack(id).is_ok() {
                actions.push(Command::Drop(thing));
            }
            if self.page().store_open {
                actions.push(Command::Deposit(thing));
            }
        }
    }

    /// Each carried object that differs from the ones before it, and one of each counter that is not a pile.
    pub(super) fn carried_things(self) -> impl Iterator<Item = Thing> {
        let gear = &self.hero().gear;
        let objects = gear.items().enumerate().filter_map(move |(at, item)| {
            let twins = || {
                gear.items()
                    .take(at)
                    .filter(|earlier| earlier.id == item.id)
            };
            let copy = twins().count();
            (copy == 0 || twins().all(|twin| twin != item)).then(|| Thing {
                copy,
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
    (0..place.len()).filter_map(|at| {
        let is_distinct = |thing: &Thing| thing.copy == 0 || !place[..at].contains(&place[at]);
        Play::thing_at(place, at).filter(is_distinct)
    })
}
