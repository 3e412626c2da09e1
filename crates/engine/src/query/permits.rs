//! Whether a command is legal now, and if not, why.

use std::cell::OnceCell;
use std::ops::RangeInclusive;

use lorestone_book::Id;

use super::Play;
use crate::rules::{Currency, ObjectKind, Series, Usage, UsageEffect};
use crate::{Command, Edit, Hero, MealSource, PickLimit, Price, Refusal, Thing, ids};

type Permit = Result<(), Refusal>;

pub(crate) fn require(holds: bool, refusal: Refusal) -> Permit {
    if holds { Ok(()) } else { Err(refusal) }
}

fn within(value: i32, range: RangeInclusive<i32>) -> Permit {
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
        let (hero, page) = (self.hero(), self.page());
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
            Command::KaiWeapon { object } => {
                let is_open = page.kai_weapon_picker.is_some_and(|prompt| !prompt.frozen);
                require(is_open && self.kai_weapon().is_none(), Refusal::NotNow)?;
                require(
                    ids::KAI_WEAPONS.contains(object),
                    Refusal::NotHere { object: *object },
                )?;
                self.room_for(*object)
            }
            Command::Gamble { stake, guess } => {
                let game = self.game_of_chance().ok_or(Refusal::NotNow)?;
                within(stake.unwrap_or(*game.stakes.start()), game.stakes)?;
                if game.takes_guess {
                    within(guess.map_or(-1, i32::from), 0..=9)
                } else {
                    Ok(())
                }
            }
            Command::OptionalRule { on, index } => {
                require(self.can_switch(*index, *on), Refusal::NotNow)
            }

            Command::Fight { combat } => self.fightable(*combat).map(drop),
            Command::Elude { combat } => require(
                self.fightable(*combat)?.can_be_eluded(),
                Refusal::CannotElude,
            ),
            Command::Psychic { combat, attack } => require(
                self.can_attack(self.pending_combat(*combat)?, *attack),
                Refusal::AttackUnavailable,
            ),
            Command::PowerStrike => require(self.can_power_strike(), Refusal::AttackUnavailable),
            Command::Deliverance => require(
                self.record().combats_active() && self.needs_deliverance(),
                Refusal::NotNow,
            ),

            Command::Take(thing) => self.permits_taking(*thing, &OnceCell::new()),
            Command::Drop(thing) => {
                self.droppable(*thing)?;
                self.has_time_to_pack(thing.object)
            }
            Command::Swap { .. } => self.apply(command, Default::default()).map(drop),
            Command::Sell { object } => self.permits_sale(*object),
            Command::Use(thing) => self.permits_use(*thing),
            Command::Wield { object } => {
                require(
                    hero.gear.has(*object),
                    Refusal::NotCarried { object: *object },
                )?;
                require(
                    self.object(*object).is_hand_weapon(),
                    Refusal::NotAWeapon { object: *object },
                )
            }
            Command::Unarmed => require(self.weapon().is_some(), Refusal::NotNow),
            Command::Deposit(thing) => {
                require(page.monastery_open, Refusal::MonasteryOutOfReach)?;
                self.droppable(*thing).map(drop)
            }
            Command::Withdraw(thing) => {
                require(page.monastery_open, Refusal::MonasteryOutOfReach)?;
                self.takeable(
                    &hero.monastery[Self::locate(&hero.monastery, *thing)?],
                    thing.count,
                )
                .map(drop)
            }

            Command::RollScores
            | Command::Learn { .. }
            | Command::Unlearn { .. }
            | Command::Train { .. }
            | Command::Untrain { .. }
            | Command::Name { .. }
            | Command::RollName
            | Command::Upgrade { .. }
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

    pub(super) fn permits_roll(self, table: usize) -> Permit {
        let page = self.page();
        require(
            page.rolls.iter().any(|slot| slot.table == table),
            Refusal::NoSuchRoll,
        )?;
        require(self.record().roll(table).is_none(), Refusal::AlreadyRolled)?;
        // The second roll is the other way to get a Kai Weapon.
        let has_chosen =
            table == 1 && page.kai_weapon_picker.is_some() && self.kai_weapon().is_some();
        require(!has_chosen, Refusal::AlreadyRolled)?;
        require(page.meal.is_none(), Refusal::MealOwed)
    }

    fn permits_meal(self, with: MealSource) -> Permit {
        let meal = self.page().meal.ok_or(Refusal::NotNow)?;
        let gear = &self.hero().gear;
        match with {
            MealSource::None => Ok(()),
            MealSource::Meal => require(gear.meals > 0, Refusal::NotCarried { object: ids::MEAL }),
            MealSource::Hunt => {
                let barred = meal.hunt_disabled || self.state.progress.hunting_barred;
                require(self.knows_hunting() && !barred, Refusal::CannotHunt)
            }
            MealSource::Buy => {
                let (price, currency) = (meal.price.ok_or(Refusal::NotNow)?, Currency::Crown);
                require(
                    gear.purse.can_pay(Price {
                        coins: price,
                        currency,
                    }),
                    Refusal::CannotAfford { price, currency },
                )
            }
            MealSource::Object(object) => {
                require(gear.has(object), Refusal::NotCarried { object })?;
                require(self.object(object).is_meal, Refusal::NotUsable { object })
            }
        }
    }

    /// `picks_made` keeps that count, which is slow to take, from one offer to the next.
    pub(super) fn permits_taking(self, thing: Thing, picks_made: &OnceCell<usize>) -> Permit {
        let record = self.record();
        let offer = &record.floor[Self::locate(&record.floor, thing)?];
        self.has_time_to_pack(thing.object)?;
        self.takeable(offer, thing.count)?;
        self.within_pick_limits(thing.object)?;
        if let Some(special) = self.special() {
            special.permits_taking(self, offer)?;
        }
        let limited = record.offered.contains(&thing.object) && !offer.is_pile();
        match self.pick_limit().filter(|_| limited) {
            Some(limit) if !record.is_taken(thing.object) => {
                let made = *picks_made.get_or_init(|| self.picks_made());
                require(made < limit, Refusal::PickLimit { limit })
            }
            _ => Ok(()),
        }
    }

    /// Backpack Items can be exchanged or discarded only outside combat.
    fn has_time_to_pack(self, object: Id) -> Permit {
        let is_packed = self.object(object).kind == ObjectKind::Backpack
            && !matches!(object, ids::MONEY | ids::ARROW);
        require(
            !(is_packed && self.is_mid_fight()),
            Refusal::NotInCombat { object },
        )
    }

    fn within_pick_limits(self, object: Id) -> Permit {
        let record = self.record();
        // What the hero has put down himself is no gift.
        if !record.offered.contains(&object) || record.surplus(object) > 0 {
            return Ok(());
        }
        for PickLimit { count, objects } in &self.page().pick_limits {
            let counts = |id: &Id| objects.is_empty() || objects.contains(id);
            let taken: i32 = record
                .taken()
                .filter(counts)
                .map(|id| -record.surplus(id))
                .sum();
            require(
                !counts(&object) || taken < *count as i32,
                Refusal::PickLimit { limit: *count },
            )?;
        }
        Ok(())
    }

    fn can_switch(self, index: usize, on: bool) -> bool {
        match self
            .page()
            .optional_rules
            .iter()
            .find(|rule| rule.index == index)
        {
            Some(rule) => rule.on != on && (on || !rule.lasting),
            None => {
                index == 0
                    && self
                        .special()
                        .is_some_and(|special| special.has_optional_rule(self))
            }
        }
    }

    /// How many kinds of the section's objects may be taken.
    pub fn pick_limit(self) -> Option<usize> {
        self.adventure.rules(self.section())?.pick_maximum
    }

    pub fn picks_made(self) -> usize {
        self.record()
            .taken()
            .filter(|id| !matches!(*id, ids::MONEY | ids::ARROW))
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
            gear.has(object) && (object != ids::ARROW || gear.arrows >= sale.count),
            Refusal::NotCarried { object },
        )?;
        self.can_do_without(object)
    }

    /// Where the copy lies that can be used without being taken.
    pub(crate) fn usable_here(self, object: Id) -> Option<usize> {
        self.record()
            .floor
            .iter()
            .position(|offer| offer.item.id == object && offer.usable_here && offer.price.is_none())
    }

    fn permits_use(self, thing: Thing) -> Permit {
        let (object, gear, record) = (thing.object, &self.hero().gear, self.record());
        let usage = self
            .object(object)
            .usage
            .ok_or(Refusal::NotUsable { object })?;
        let at_hand =
            gear.copy_of(object, thing.copy).is_some() || self.usable_here(object).is_some();
        require(at_hand, Refusal::NotCarried { object })?;
        if let Some(needed) = self.taken_with(usage).find(|needed| !gear.has(*needed)) {
            return Err(Refusal::TakenWith { object: needed });
        }
        let is_berries = |id: Id| id.as_str().starts_with("aletherberries");
        let has_eaten =
            record.combats_active() && record.boosts.iter().any(|boost| is_berries(boost.object));
        require(
            !(has_eaten && is_berries(object)),
            Refusal::OneDoseAFight { object },
        )?;
        let Some(combat) = self.next_combat() else {
            return Ok(());
        };
        require(combat.settings.allow_potions, Refusal::NoPotions)?;
        let heals = matches!(usage.effect, UsageEffect::Endurance(_));
        let is_in_time = usage.before_combat && !self.is_mid_fight();
        require(!heals || is_in_time, Refusal::NotInCombat { object })
    }

    /// What else a dose uses up.
    pub(crate) fn taken_with(self, usage: Usage) -> impl Iterator<Item = Id> {
        let hunts = self.has_grand("hntmstry") || self.benefits_from(Series::Magnakai, "hntmstry");
        let is_herbalist = self.has_grand("herbmst") && self.grand_rank() >= 4;
        let meal = (usage.with_meal && !hunts).then_some(ids::MEAL);
        meal.into_iter()
            .chain((usage.with_laumspur && !is_herbalist).then_some(Id::of("laumspurpotion4")))
    }

    fn permits_edit(self, edit: Edit) -> Permit {
        let gear = &self.hero().gear;
        match edit {
            Edit::CombatSkill { value } | Edit::BaseEndurance { value } => {
                within(value, 1..=Hero::MAX_SCORE)
            }
            Edit::Endurance { value } => within(value, 0..=self.max_endurance()),
            Edit::Money { value, currency } => within(
                value,
                0..=gear.purse.coins(currency) + gear.purse.room_for(currency),
            ),
            Edit::Meals { value } => {
                within(value, 0..=gear.meals.saturating_add(self.room_for_meals()))
            }
            Edit::Arrows { value } => within(
                value,
                0..=gear.arrows.saturating_add(self.room_for_arrows()),
            ),
            Edit::Add { object } => {
                // On paper, the player writes down whatever the text gives.
                let known =
                    self.adventure.on_paper || self.adventure.objects.find(object).is_some();
                require(
                    known && object != Id::default() && object != ids::MONEY,
                    Refusal::UnknownObject { object },
                )?;
                self.room_for(object)
            }
            Edit::Remove { object } => {
                require(
                    gear.has(object) && object != ids::MONEY,
                    Refusal::NotCarried { object },
                )?;
                self.can_do_without(object)
            }
        }
    }
}
