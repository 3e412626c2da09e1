//! Looks for a way to get going again, for a hero with nothing open and nothing owed.

use lorestone_engine::{Adventure, Command, Event, Play, State, Step};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::moves::{GearMove, answers, can_leave, gear_moves, required_moves, with_dice};
use super::profile::Profile;
use crate::Throw;

const LONGEST_RUN: usize = 40;
const WALKS: usize = 24;
const WALK_LENGTH: usize = 12;
/// A picker is tried with this many numbers at most.
const MOST_NUMBERS: usize = 1000;

pub struct ExitSearch<'a> {
    pub adventure: &'a Adventure,
    pub profile: &'a Profile<'a>,
    /// Commands applied so far.
    pub effort: &'a mut usize,
    /// If not, bringing a picker back counts as getting going.
    pub had_answers: bool,
}

/// Some moves, and where they lead.
#[derive(Clone)]
pub struct Path {
    pub moves: Vec<Throw>,
    pub step: Step,
}

impl Path {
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

impl ExitSearch<'_> {
    /// Moves after which the hero is gone, can leave, or has something to do.
    pub fn find(&mut self, state: &State) -> Option<Path> {
        let start = Path::at(state);
        self.had_answers = !answers(self.play(state), self.profile).is_empty();
        let firsts = self.options(state);
        if firsts.is_empty() {
            return None;
        }
        for command in &firsts {
            for (first, result) in with_dice(self.play(state), command.clone(), self.profile) {
                *self.effort += 1;
                let path = result.ok().map(|step| Path {
                    moves: vec![first],
                    step,
                });
                if let Some(path) = path.filter(|path| self.is_free(path)) {
                    return Some(path);
                }
            }
        }
        use GearMove::{Drop, Sell, Take, Use};
        let runs: [&[GearMove]; 4] = [&[Drop, Take], &[Take], &[Sell, Take], &[Use]];
        for sorts in runs.into_iter().filter(|_| self.profile.reads_gear) {
            let mut path = start.clone();
            for sort in sorts {
                path = self.exhaust(path, *sort, true);
            }
            if self.is_free(&path) {
                return Some(path);
            }
        }
        self.by_any_number(&start)
            .or_else(|| self.by_random_walk(&start))
    }

    /// Makes moves of one sort while there are any, or until the hero is free.
    pub fn exhaust(&mut self, mut path: Path, sort: GearMove, until_free: bool) -> Path {
        // Listing is slow, so a list is used up before the next is made.
        let mut listed = Vec::new().into_iter().peekable();
        for _ in 0..LONGEST_RUN {
            if path.has_left() || until_free && self.is_free(&path) {
                break;
            }
            let play = self.play(&path.step.state);
            while listed
                .next_if(|command| play.permits(command).is_err())
                .is_some()
            {}
            if listed.peek().is_none() {
                listed = sort.commands(play).into_iter().peekable();
            }
            let command = listed.peek().cloned();
            match command.and_then(|command| self.extended(&path, Throw::from(command))) {
                Some(longer) => path = longer,
                None => break,
            }
        }
        path
    }

    fn by_any_number(&mut self, start: &Path) -> Option<Path> {
        let play = self.play(&start.step.state);
        let range = play.picker_range(play.active_picker()?)?;
        range.take(MOST_NUMBERS).find_map(|value| {
            let path = self.extended(
                start,
                Throw::from(Command::Number {
                    value,
                    picker: None,
                }),
            );
            path.filter(|path| self.is_free(path))
        })
    }

    fn by_random_walk(&mut self, start: &Path) -> Option<Path> {
        let mut chance = ChaCha8Rng::seed_from_u64(0);
        for walk in 0..WALKS {
            let mut path = start.clone();
            for _ in 0..WALK_LENGTH {
                let mut options = self.options(&path.step.state);
                if walk % 2 == 0
                    && options
                        .iter()
                        .any(|command| matches!(command, Command::Drop(_)))
                {
                    options.retain(|command| !matches!(command, Command::Take(_)));
                }
                let Some(command) = options.choose(&mut chance).cloned() else {
                    break;
                };
                let die = Some(chance.random_range(0..10));
                path = self
                    .extended(&path, Throw::with(command, die))
                    .unwrap_or(path);
                if self.is_free(&path) {
                    return Some(path);
                }
            }
        }
        None
    }

    fn options(&self, state: &State) -> Vec<Command> {
        let mut commands = answers(self.play(state), self.profile);
        if self.profile.reads_gear {
            commands.extend(gear_moves(self.play(state), self.profile));
        }
        commands
    }

    fn is_free(&self, path: &Path) -> bool {
        let play = self.play(&path.step.state);
        path.has_left()
            || play.is_dead()
            || can_leave(play)
            || !required_moves(play, self.profile).is_empty()
            || !self.had_answers && !answers(play, self.profile).is_empty()
    }

    fn extended(&mut self, path: &Path, next: Throw) -> Option<Path> {
        *self.effort += 1;
        let step = next.make(self.play(&path.step.state)).ok()?;
        let moves = path.moves.iter().cloned().chain([next]).collect();
        Some(Path { moves, step })
    }

    fn play<'s>(&self, state: &'s State) -> Play<'s>
    where
        Self: 's,
    {
        Play::new(self.adventure, state)
    }
}
