//! Looks for a way to get going again, for a hero with nothing open and nothing owed.

use lorestone_engine::{Adventure, Command, Event, Play, State, Step};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::ground::Ground;
use super::moves::{Move, answers, can_leave, duties, handlings, with_dice};

const LONGEST_RUN: usize = 40;
const WALKS: usize = 24;
const WALK_LENGTH: usize = 12;
/// A picker is tried with this many numbers at most.
const MOST_NUMBERS: usize = 1000;

pub type Sort = fn(&Command) -> bool;
pub const DROPS: Sort = |command| matches!(command, Command::Drop(_));
pub const TAKES: Sort = |command| matches!(command, Command::Take(_));
pub const SALES: Sort = |command| matches!(command, Command::Sell { .. });
pub const USES: Sort = |command| matches!(command, Command::Use(_));

pub struct Escape<'a> {
    pub adventure: &'a Adventure,
    pub ground: &'a Ground<'a>,
    /// Commands applied so far.
    pub effort: &'a mut usize,
    /// If not, bringing a picker back counts as getting going.
    pub had_answers: bool,
}

/// Some moves, and where they lead.
#[derive(Clone)]
pub struct Trail {
    pub moves: Vec<Move>,
    pub step: Step,
}

impl Trail {
    pub fn at(state: &State) -> Self {
        Self {
            moves: Vec::new(),
            step: Step {
                state: state.clone(),
                events: Vec::new(),
            },
        }
    }

    pub fn has_left(&self) -> bool {
        self.step
            .events
            .iter()
            .any(|event| matches!(event, Event::Entered { .. }))
    }
}

impl Escape<'_> {
    /// Moves after which the hero is gone, can leave, or has something to do.
    pub fn find(&mut self, state: &State) -> Option<Trail> {
        let start = Trail::at(state);
        self.had_answers = !answers(self.play(state), self.ground).is_empty();
        let firsts = self.options(state);
        if firsts.is_empty() {
            return None;
        }
        for command in &firsts {
            for first in with_dice(command.clone(), self.ground) {
                if let Some(trail) = self
                    .extended(&start, first)
                    .filter(|trail| self.is_free(trail))
                {
                    return Some(trail);
                }
            }
        }
        let runs: [&[Sort]; 4] = [&[DROPS, TAKES], &[TAKES], &[SALES, TAKES], &[USES]];
        for sorts in runs.into_iter().filter(|_| self.ground.reads_gear) {
            let mut trail = start.clone();
            for sort in sorts {
                trail = self.exhaust(trail, *sort, true);
            }
            if self.is_free(&trail) {
                return Some(trail);
            }
        }
        self.by_any_number(&start)
            .or_else(|| self.by_wandering(&start))
    }

    /// Makes moves of one sort while there are any, or until the hero is free.
    pub fn exhaust(&mut self, mut trail: Trail, sort: Sort, until_free: bool) -> Trail {
        for _ in 0..LONGEST_RUN {
            if trail.has_left() || until_free && self.is_free(&trail) {
                break;
            }
            let command = self
                .play(&trail.step.state)
                .actions()
                .into_iter()
                .find(sort);
            match command.and_then(|command| self.extended(&trail, Move::plain(command))) {
                Some(longer) => trail = longer,
                None => break,
            }
        }
        trail
    }

    fn by_any_number(&mut self, start: &Trail) -> Option<Trail> {
        let play = self.play(&start.step.state);
        let range = play.picker_range(play.active_picker()?)?;
        range.take(MOST_NUMBERS).find_map(|value| {
            let trail = self.extended(
                start,
                Move::plain(Command::Number {
                    value,
                    picker: None,
                }),
            );
            trail.filter(|trail| self.is_free(trail))
        })
    }

    fn by_wandering(&mut self, start: &Trail) -> Option<Trail> {
        let mut chance = ChaCha8Rng::seed_from_u64(0);
        for walk in 0..WALKS {
            let mut trail = start.clone();
            for _ in 0..WALK_LENGTH {
                let mut options = self.options(&trail.step.state);
                if walk % 2 == 0 && options.iter().any(DROPS) {
                    options.retain(|command| !TAKES(command));
                }
                let Some(command) = options.choose(&mut chance).cloned() else {
                    break;
                };
                let die = Some(chance.random_range(0..10));
                trail = self
                    .extended(&trail, Move { command, die })
                    .unwrap_or(trail);
                if self.is_free(&trail) {
                    return Some(trail);
                }
            }
        }
        None
    }

    fn options(&self, state: &State) -> Vec<Command> {
        let mut commands = answers(self.play(state), self.ground);
        if self.ground.reads_gear {
            commands.extend(handlings(self.play(state), self.ground));
        }
        commands
    }

    fn is_free(&self, trail: &Trail) -> bool {
        let play = self.play(&trail.step.state);
        trail.has_left()
            || play.is_dead()
            || can_leave(play)
            || !duties(play).is_empty()
            || !self.had_answers && !answers(play, self.ground).is_empty()
    }

    fn extended(&mut self, trail: &Trail, next: Move) -> Option<Trail> {
        *self.effort += 1;
        let step = next.make(self.play(&trail.step.state)).ok()?;
        let moves = trail.moves.iter().cloned().chain([next]).collect();
        Some(Trail { moves, step })
    }

    fn play<'s>(&self, state: &'s State) -> Play<'s>
    where
        Self: 's,
    {
        Play::new(self.adventure, state)
    }
}
