//! Carrying out a command: the player's act puts events on the bus, and the rules react to them.

mod creation;
mod editing;
mod effects;
mod endurance;
mod gear;
mod losses;
mod opening;
mod outcomes;
mod page;
mod pass;
mod revival;
mod rule;
mod scores;
mod trade;
mod travel;
mod usage;

pub use opening::NewGame;
pub(crate) use outcomes::Draws;
pub use outcomes::{Digits, Outcome};

use lorestone_book::Id;
use smallvec::SmallVec;

use super::*;

/// A game after a command, and the events that led there.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub state: State,
    pub events: Vec<Event>,
}

/// One command in progress. It works on a copy of the state, so a refusal leaves no trace.
pub(crate) struct Run<'a> {
    pub adventure: &'a Adventure,
    pub state: State,
    pub bus: EventBus,
    luck: Luck,
    trial: Option<outcomes::Trial>,
    rules_run: u32,
}

impl Play<'_> {
    pub fn apply(self, command: &Command, luck: Luck) -> Result<Step, Refusal> {
        let mut run = Run::new(self.adventure, self.state.clone(), luck)?;
        run.carry_out(command)?;
        Ok(run.finish(Some(self)))
    }
}

impl<'a> Run<'a> {
    #[inline]
    fn new(adventure: &'a Adventure, state: State, luck: Luck) -> Result<Self, Refusal> {
        if !luck.is_valid() {
            return Err(Refusal::BadDie);
        }
        Ok(Self {
            adventure,
            state,
            bus: EventBus::default(),
            luck,
            trial: None,
            rules_run: 0,
        })
    }

    pub fn play(&self) -> Play<'_> {
        Play::new(self.adventure, &self.state)
    }

    pub fn record(&mut self) -> &mut SectionState {
        &mut self.state.visit.record
    }

    pub fn page(&mut self) -> &mut Page {
        &mut self.state.visit.page
    }

    #[inline]
    fn finish(mut self, before: Option<Play<'_>>) -> Step {
        if self.play().is_dead() && !before.is_some_and(Play::is_dead) {
            self.bus.publish(Event::Died);
        }
        if self.play().has_won() && !before.is_some_and(Play::has_won) {
            self.bus.publish(Event::Won);
        }
        Step {
            state: self.state,
            events: self.bus.into_events(),
        }
    }

    fn carry_out(&mut self, command: &Command) -> Result<(), Refusal> {
        self.catch_up()?;
        match command {
            Command::Swap { drop, take, by } => {
                self.perform(&by.with(*drop))?;
                self.perform(&Command::Take(*take))
            }
            _ => self.perform(command),
        }
    }

    fn perform(&mut self, command: &Command) -> Result<(), Refusal> {
        self.play().permits(command)?;
        self.bus.skip_unheard();
        let was_dead = self.play().is_dead();
        self.act(command)?;
        if was_dead && !self.play().is_dead() {
            self.revive()?;
        } else {
            self.react()?;
        }
        self.read_front_matter(false)
    }

    fn act(&mut self, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::Choose { to } => self.choose(to),
            Command::Force { to } => self.bus.publish(Event::ChoiceTaken { to, forced: true }),
            Command::Roll { table } => self.roll_on(table),
            Command::Meal { with } => self.eat(with),
            Command::Number { value, picker } => self.pick_number(picker, value),
            Command::Discipline { discipline } => {
                self.record().picked_discipline = Some(discipline);
                self.bus.publish(Event::DisciplinePicked { discipline });
            }
            Command::PickObject { .. }
            | Command::Gamble { .. }
            | Command::Psychic { .. }
            | Command::PowerStrike
            | Command::Recover
            | Command::Upgrade { .. } => lone_wolf::act(self, command),
            Command::OptionalRule { on, index } => self.switch_rule(index, on),

            Command::Fight { combat, spend } => self.fight(combat, false, spend),
            Command::Elude { combat } => self.fight(combat, true, None),

            Command::Take(thing) => self.take(thing)?,
            Command::Drop(thing) => self.drop_here(thing)?,
            Command::Swap { .. } => return Err(Refusal::NotNow),
            Command::Reorder {
                object,
                copy,
                position,
            } => self.reorder(object, copy, position),
            Command::Sell { object } => self.sell(object),
            Command::Use(thing) => self.use_by_hand(thing),
            Command::Wield { object } => self.wield(Some(object)),
            Command::Unarmed => self.wield(None),
            Command::Deposit(thing) => self.deposit(thing)?,
            Command::Withdraw(thing) => self.withdraw(thing)?,

            Command::RollScores => self.roll_scores()?,
            Command::Learn { discipline } => self.learn(discipline),
            Command::Unlearn { discipline } => self.unlearn(discipline),
            Command::Train { weapon } => self.train(weapon),
            Command::Untrain { weapon } => self.untrain(weapon),
            Command::Name { ref name } => self.name(name),
            Command::RollName => self.roll_name(),
            Command::Raise { score } => self.share_out(score, 1),
            Command::Lower { score } => self.share_out(score, -1),
            Command::RollHero => self.roll_hero()?,
            Command::Begin => self.read_front_matter(true)?,

            Command::Edit(edit) => self.edit(edit),
            Command::Options(options) => {
                self.state.options = options;
                self.cap_endurance(Cause::ByHand);
                self.bus.publish(Event::OptionsChanged);
            }
        }
        Ok(())
    }

    /// Hands the new events to the section's handlers.
    fn react(&mut self) -> Result<(), Refusal> {
        let mut fired = SmallVec::<[Trigger; 4]>::new();
        // What a handler publishes is its own doing, and sets off nothing.
        let heard: SmallVec<[Event; 2]> = std::iter::from_fn(|| self.bus.hear()).collect();
        for event in heard {
            match event {
                Event::ChoiceTaken { to, .. } => return self.travel(to),
                Event::Used { object } => {
                    if let Some(to) = self.fire_object_used(object)? {
                        return self.travel(to);
                    }
                }
                _ => {}
            }
            if let Some(trigger) = trigger_of(&event).filter(|trigger| !fired.contains(trigger)) {
                fired.push(trigger);
            }
        }
        if let Some(to) = self.run_rules(pass::Occasion::Command(&fired))? {
            return self.travel(to);
        }
        if self.adventure.system.has_hooks() {
            if !self.record().combats_active() {
                lone_wolf::after_effects(self);
            }
            lone_wolf::drop_failing_attacks(self);
        }
        Ok(())
    }

    fn choose(&mut self, to: Id) {
        let choice = self.page().choices.iter().find(|choice| choice.to == to);
        if let Some(cost) = choice
            .and_then(|choice| choice.cost)
            .filter(|cost| !cost.paid_later)
        {
            self.spend(cost.score, cost.amount);
        }
        self.bus.publish(Event::ChoiceTaken { to, forced: false });
    }

    fn switch_rule(&mut self, index: usize, on: bool) {
        let visit = &mut self.state.visit;
        visit.record.rules_taken_up.retain(|other| *other != index);
        visit.record.rules_taken_up.extend(on.then_some(index));
        // Paying for a rule must not undo the test that offered it.
        visit
            .decisions
            .iter_mut()
            .for_each(|decision| decision.settled |= on);
        self.bus.publish(Event::OptionalRuleSet { on });
    }

    fn roll_on(&mut self, table: usize) {
        let digit = self.roll();
        let value = self.play().roll_value(table, digit);
        let bonus = self.play().roll_bonus(table);
        self.record().rolls.push(Roll {
            table,
            value,
            bonus,
        });
        self.bus.publish(Event::Rolled {
            table,
            value,
            bonus,
        });
    }

    fn pick_number(&mut self, picker: Option<usize>, value: i32) {
        let picker = picker.or(self.play().active_picker()).unwrap_or(0);
        self.record().numbers[picker] = Some(value);
        self.bus.publish(Event::NumberPicked { picker, value });
        if let Some(special) = self.play().special() {
            special.number_picked(self, value);
        }
    }

    /// A digit that the rules roll by themselves.
    pub fn roll_silently(&mut self) -> u8 {
        let digit = self.roll();
        self.bus.publish(Event::RolledSilently { digit });
        digit
    }

    pub fn roll(&mut self) -> u8 {
        let cells = &self.adventure.printed_digits;
        match &mut self.luck {
            Luck::Always(digit) => *digit,
            Luck::Typed(digits) if !digits.is_empty() => digits.remove(0),
            _ if let Some(trial) = &mut self.trial => {
                trial.lacked_a_digit = true;
                1
            }
            _ if self.state.options.dice == DiceKind::Printed && !cells.is_empty() => {
                cells[self.state.dice.draw(cells.len())]
            }
            _ => self.state.dice.draw(10) as u8,
        }
    }

    /// One of `options` by chance.
    fn any_of<T: Clone>(&mut self, options: &[T]) -> Option<T> {
        let index = match self.luck {
            Luck::Always(digit) => usize::from(digit) % options.len().max(1),
            _ => self.state.dice.draw(options.len()),
        };
        options.get(index).cloned()
    }

    pub fn fresh(&self, object: Id) -> Item {
        Item::fresh(object, self.adventure.object(object))
    }
}

/// The kind of handler that an event sets off. What rules give and take sets off none.
fn trigger_of(event: &Event) -> Option<Trigger> {
    match *event {
        Event::RoundFought { .. } => Some(Trigger::Round),
        Event::CombatsOver { .. } => Some(Trigger::CombatsOver),
        Event::Rolled { table, .. } => Some(Trigger::Roll(table)),
        Event::NumberPicked { picker, .. } => Some(Trigger::Number(picker)),
        Event::DisciplinePicked { .. } => Some(Trigger::Discipline),
        Event::Used { .. } | Event::Wielded { .. } => Some(Trigger::Inventory),
        Event::Gained { cause, .. } | Event::Lost { cause, .. } | Event::Money { cause, .. } => {
            let by_player = matches!(
                cause,
                Cause::Player | Cause::Trade | Cause::Store | Cause::ByHand
            );
            by_player.then_some(Trigger::Inventory)
        }
        _ => None,
    }
}
