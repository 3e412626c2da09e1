//! Trying commands, within the bound on work.

use std::collections::BTreeMap;
use std::rc::Rc;

use lorestone_book::Id;
use lorestone_engine::{Command, Event, Luck, State, Step};

use super::{Guards, Move, Position, SectionGraph, Weights, weights};

/// From the best round of combat to the worst.
pub const DICE: [u8; 10] = [0, 9, 8, 7, 6, 5, 4, 3, 2, 1];

pub struct Search<'a> {
    pub graph: &'a SectionGraph,
    pub guards: &'a Guards,
    pub weights: Weights,
    /// For each section that this sweep has entered, a hero who did, alive or not.
    pub witnesses: BTreeMap<Id, Rc<State>>,
    pub met_death: bool,
    pub sweeps_failed: u64,
    /// Commands tried.
    pub work: u64,
    limit: u64,
}

impl<'a> Search<'a> {
    pub fn new(graph: &'a SectionGraph, guards: &'a Guards, limit: u64) -> Self {
        Self {
            graph,
            guards,
            weights: Weights::new(guards),
            witnesses: BTreeMap::new(),
            met_death: false,
            sweeps_failed: 0,
            work: 0,
            limit,
        }
    }

    /// Gets ready for another sweep. Once raising weights stops helping, every other sweep jitters them.
    pub fn start_over(&mut self, fruitless: u32) {
        self.witnesses.clear();
        self.sweeps_failed += 1;
        let has_jitter = fruitless >= 4 && fruitless % 2 == 1;
        self.weights.shake(has_jitter.then_some(self.sweeps_failed));
    }

    pub fn is_spent(&self) -> bool {
        self.work >= self.limit
    }

    pub fn worth(&self, position: &Position<'_>) -> i64 {
        let play = position.play();
        self.weights.granted(self.guards, play) + weights::fitness(play) - position.length() as i64
    }

    /// The first of those that are best off.
    pub fn best(&self, positions: impl IntoIterator<Item = Position<'a>>) -> Option<Position<'a>> {
        positions
            .into_iter()
            .min_by_key(|position| -self.worth(position))
    }

    /// Where a command can lead with the hero alive: one position, or one for each die.
    pub fn outcomes(&mut self, from: &Position<'a>, command: &Command) -> Vec<Position<'a>> {
        let Some(step) = self.step(from, command, Luck::Seeded) else {
            return Vec::new();
        };
        if step.state.dice == from.state.dice {
            return Vec::from_iter(self.survivor(from, command, None, step));
        }
        DICE.into_iter()
            .filter_map(|die| self.with_die(from, command, die))
            .collect()
    }

    pub fn best_outcome(&mut self, from: &Position<'a>, command: &Command) -> Option<Position<'a>> {
        let mut outcomes = self.outcomes(from, command);
        if outcomes.len() > 1 {
            self.best(outcomes)
        } else {
            outcomes.pop()
        }
    }

    /// The outcomes of each of `commands`.
    pub fn all_outcomes<'c>(
        &mut self,
        from: &Position<'a>,
        commands: impl IntoIterator<Item = &'c Command>,
    ) -> Vec<Position<'a>> {
        commands
            .into_iter()
            .flat_map(|command| self.outcomes(from, command))
            .collect()
    }

    pub fn with_die(
        &mut self,
        from: &Position<'a>,
        command: &Command,
        die: u8,
    ) -> Option<Position<'a>> {
        let step = self.step(from, command, Luck::Always(die))?;
        self.survivor(from, command, Some(die), step)
    }

    fn step(&mut self, from: &Position<'a>, command: &Command, luck: Luck) -> Option<Step> {
        if self.is_spent() {
            return None;
        }
        self.work += 1;
        from.play().apply(command, luck).ok()
    }

    fn survivor(
        &mut self,
        from: &Position<'a>,
        command: &Command,
        die: Option<u8>,
        step: Step,
    ) -> Option<Position<'a>> {
        let entered = step.events.iter().filter_map(|event| match event {
            Event::Entered { section } => Some(*section),
            _ => None,
        });
        let entered: Vec<Id> = entered.collect();
        let command = command.clone();
        let position = from.after(Move { command, die }, step);
        for section in entered {
            self.witnesses
                .entry(section)
                .or_insert_with(|| position.state.clone());
        }
        let is_dead = position.play().is_dead();
        self.met_death |= is_dead;
        (!is_dead).then_some(position)
    }
}
