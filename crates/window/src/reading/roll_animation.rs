//! Rolls that are already settled, shown as if they were still falling.
//!
//! While a die tumbles the page is drawn from the state before it, so nothing gives it away.

use std::collections::VecDeque;

use lorestone_engine::{Command, Event, State};
use lorestone_game::Game;

/// In seconds.
const TUMBLE: f64 = 0.45;
/// Between two rounds that are fought on, for the eye to take in the first.
const REST: f64 = 0.5;

pub struct AnimatedRoll {
    before: State,
    command: Command,
}

impl AnimatedRoll {
    pub fn new(before: State, command: &Command) -> Self {
        let command = command.clone();
        Self { before, command }
    }

    pub fn shows_a_die(command: &Command) -> bool {
        use Command::*;
        matches!(
            command,
            Roll { .. } | Fight { .. } | Elude { .. } | RollScores | Gamble { .. }
        )
    }
}

/// The roll that is being shown.
#[derive(Clone, Copy)]
pub struct Tumble<'a> {
    pub before: &'a State,
    pub command: &'a Command,
    /// From 0 to 1. `None` while the die rests between rounds.
    pub progress: Option<f32>,
    /// How many are still to fall, this one included.
    pub left: usize,
    /// It is one of several.
    pub is_series: bool,
}

#[derive(Default)]
pub struct RollAnimation {
    /// Each with what came of it.
    waiting: VecDeque<(AnimatedRoll, Vec<Event>)>,
    /// The game's, after the last of them.
    revision: u64,
    /// When the first of them leaves the hand, on egui's clock.
    starts: Option<f64>,
    is_series: bool,
}

impl RollAnimation {
    pub fn push(&mut self, game: &Game, roll: AnimatedRoll, events: Vec<Event>) {
        self.is_series = !self.is_empty();
        self.waiting.push_back((roll, events));
        (self.revision, self.starts) = (game.revision(), None);
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn is_behind(&self, game: &Game) -> bool {
        self.revision != game.revision()
    }

    /// Ends the first of them, and returns what came of it.
    pub fn pop(&mut self) -> Option<Vec<Event>> {
        self.waiting.pop_front().map(|(_, events)| events)
    }

    /// The same, once its time is up.
    pub fn pop_landed(&mut self, now: f64) -> Option<Vec<Event>> {
        if now < *self.starts.get_or_insert(now) + TUMBLE {
            return None;
        }
        self.starts = Some(now + REST);
        self.pop()
    }

    pub fn shown(&self, now: f64) -> Option<Tumble<'_>> {
        let (roll, _) = self.waiting.front()?;
        let elapsed = now - self.starts.unwrap_or(now);
        Some(Tumble {
            before: &roll.before,
            command: &roll.command,
            progress: (elapsed >= 0.0).then_some((elapsed / TUMBLE) as f32),
            left: self.waiting.len(),
            is_series: self.is_series,
        })
    }

    /// After one round of a fight that goes on, the controls will be where they are. So a key or a
    /// click can act as well as skip, and rounds can be fought as fast as the hand goes.
    pub fn leaves_the_controls(&self, game: &Game) -> bool {
        self.waiting.front().is_some_and(|(roll, _)| {
            !self.is_series
                && matches!(roll.command, Command::Fight { .. })
                && roll.before.visit.section == game.play().section()
                && game.play().permits(&roll.command).is_ok()
        })
    }
}
