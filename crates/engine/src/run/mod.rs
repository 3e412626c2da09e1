//! Carrying out a command: the player's act puts events on the bus, and the rules react to them.

mod creation;
mod editing;
mod effects;
mod endurance;
mod gear;
mod losses;
mod opening;
mod page;
mod pass;
mod rule;
mod trade;
mod travel;
mod usage;

pub use opening::NewGame;

use lorestone_book::Id;

use super::*;

/// A game after a command, and the events that led there.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub state: State,
    pub events: Vec<Event>,
}

/// One command in progress. It works on a copy of the state, so a refusal leaves no trace.
pub(super) struct Run<'a> {
    pub adventure: &'a Adventure,
    pub state: State,
    pub bus: Vec<Event>,
    luck: Luck,
    /// How many events the rules have already reacted to.
    heard: usize,
    rules_run: u32,
}

impl Play<'_> {
    pub fn apply(self, command: &Command, luck: Luck) -> Result<Step, Refusal> {
        let mut run = Run::new(self.adventure, self.state.clone(), luck)?;
        run.catch_up()?;
        match command {
            Command::Swap { drop, take } => {
                run.perform(&Command::Drop(*drop))?;
                run.perform(&Command::Take(*take))?;
            }
            _ => run.perform(command)?,
        }
        Ok(run.finish(Some(self)))
    }
}

impl<'a> Run<'a> {
    fn new(adventure: &'a Adventure, state: State, luck: Luck) -> Result<Self, Refusal> {
        if !luck.is_valid() {
            return Err(Refusal::BadDie);
        }
        Ok(Self {
            adventure,
            state,
            bus: Vec::new(),
            luck,
            heard: 0,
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

    fn finish(mut self, before: Option<Play<'_>>) -> Step {
        if self.play().is_dead() && !before.is_some_and(Play::is_dead) {
            self.bus.push(Event::Died);
        }
        if self.play().has_won() && !before.is_some_and(Play::has_won) {
            self.bus.push(Event::Won);
        }
        Step {
            state: self.state,
            events: self.bus,
        }
    }

    fn perform(&mut self, command: &Command) -> Result<(), Refusal> {
        self.play().permits(command)?;
        self.heard = self.bus.len();
        self.act(command)?;
        self.react()?;
        self.read_front_matter(false)
    }

    fn act(&mut self, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::Choose { to } => self.bus.push(Event::ChoiceTaken { to, forced: false }),
            Command::Force { to } => self.bus.push(Event::ChoiceTaken { to, forced: true }),
            Command::Roll { table } => self.roll_on(table),
            Command::Meal { with } => self.eat(with),
            Command::Number { value, picker } => self.pick_number(picker, value),
            Command::Discipline { discipline } => {
                self.record().picked_discipline = Some(discipline);
                self.bus.push(Event::DisciplinePicked { discipline });
            }
            Command::KaiWeapon { object } => self.give(self.fresh(object), Cause::Player),
            Command::Gamble { stake, guess } => {
                if let (Some(special), Some(game)) =
                    (self.play().special(), self.play().game_of_chance())
                {
                    special.gamble(self, stake.unwrap_or(*game.stakes.start()), guess);
                }
            }
            Command::OptionalRule { on, index } => self.switch_rule(index, on),

            Command::Fight { combat } => self.fight(combat, false),
            Command::Elude { combat } => self.fight(combat, true),
            Command::Psychic { combat, attack } => self.set_attack(combat, attack),
            Command::PowerStrike => self.power_strike(),
            Command::Deliverance => self.deliver(),

            Command::Take(thing) => self.take(thing)?,
            Command::Drop(thing) => self.drop_here(thing)?,
            Command::Swap { .. } => return Err(Refusal::NotNow),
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
            Command::Upgrade { choice } => self.upgrade(choice),
            Command::RollHero => self.roll_hero()?,
            Command::Begin => self.read_front_matter(true)?,

            Command::Edit(edit) => self.edit(edit),
            Command::Options(options) => {
                self.state.options = options;
                self.cap_endurance(Cause::ByHand);
                self.bus.push(Event::OptionsChanged);
            }
        }
        Ok(())
    }

    /// Hands the new events to the section's handlers.
    fn react(&mut self) -> Result<(), Refusal> {
        let mut fired = Vec::new();
        for at in self.heard..self.bus.len() {
            match self.bus[at] {
                Event::ChoiceTaken { to, .. } => return self.travel(to),
                Event::Used { object } => {
                    if let Some(to) = self.fire_object_used(object)? {
                        return self.travel(to);
                    }
                }
                _ => {}
            }
            if let Some(trigger) =
                trigger_of(&self.bus[at]).filter(|trigger| !fired.contains(trigger))
            {
                fired.push(trigger);
            }
        }
        if let Some(to) = self.run_rules(pass::Occasion::Command(&fired))? {
            return self.travel(to);
        }
        if !self.record().combats_active() {
            self.suffer_after_effects();
        }
        self.drop_failing_attacks();
        Ok(())
    }

    fn switch_rule(&mut self, index: usize, on: bool) {
        let visit = &mut self.state.visit;
        visit.record.optional_rule = on;
        visit.record.rules_taken_up.retain(|other| *other != index);
        visit.record.rules_taken_up.extend(on.then_some(index));
        // Paying for a rule must not undo the test that offered it.
        visit
            .decisions
            .iter_mut()
            .for_each(|decision| decision.settled |= on);
        self.bus.push(Event::OptionalRuleSet { on });
    }

    fn roll_on(&mut self, table: usize) {
        let zero_as_ten = self
            .page()
            .rolls
            .iter()
            .any(|slot| slot.table == table && slot.zero_as_ten);
        let value = match self.roll() {
            0 if zero_as_ten => 10,
            digit => digit.into(),
        };
        let bonus = self.play().roll_bonus(table);
        self.record().rolls.push(Roll {
            table,
            value,
            bonus,
        });
        self.bus.push(Event::Rolled {
            table,
            value,
            bonus,
        });
    }

    fn pick_number(&mut self, picker: Option<usize>, value: i32) {
        let picker = picker.or(self.play().active_picker()).unwrap_or(0);
        self.record().numbers[picker] = Some(value);
        self.bus.push(Event::NumberPicked { picker, value });
        if let Some(special) = self.play().special() {
            special.number_picked(self, value);
        }
    }

    /// A digit that the rules roll by themselves.
    pub fn roll_silently(&mut self) -> u8 {
        let digit = self.roll();
        self.bus.push(Event::RolledSilently { digit });
        digit
    }

    pub fn roll(&mut self) -> u8 {
        let cells = &self.adventure.printed_digits;
        match &mut self.luck {
            Luck::Always(digit) => *digit,
            Luck::Typed(digits) if !digits.is_empty() => digits.remove(0),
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
                Cause::Player | Cause::Trade | Cause::Monastery | Cause::ByHand
            );
            by_player.then_some(Trigger::Inventory)
        }
        _ => None,
    }
}
