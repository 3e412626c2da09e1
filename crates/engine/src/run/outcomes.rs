//! Every way that a command can fall out, with its chance. Nothing here looks at the seed.

use lorestone_book::Id;
use smallvec::SmallVec;

use super::{Run, Step};
use crate::{Command, Detail, DiceKind, Luck, Play, Refusal, RoundTerms};

/// Only a roll that is made again and again draws more. Its later digits are taken to be 1.
const MOST_DIGITS: usize = 4;

pub type Digits = SmallVec<[u8; 8]>;

#[derive(Clone, Debug)]
pub struct Outcome {
    /// Sent as [`Luck::Typed`], these bring it about.
    pub digits: Digits,
    pub chance: f64,
    /// Boxed, since a search hands millions of them on.
    pub step: Box<Step>,
    /// The section that the hero is about to enter, if the command was stopped there.
    pub next: Option<Id>,
}

/// Rows of digits, each with its chance. Together they cover every way that the dice can fall.
pub(crate) struct Draws {
    rows: Vec<(Digits, f64)>,
    digit_chances: [f64; 10],
}

/// What a search asks of one run, and learns from it.
#[derive(Clone, Copy, Default)]
pub(super) struct Trial {
    /// After entering this many numbered sections, the run stops short of the next.
    entries_left: usize,
    stopped_before: Option<Id>,
    pub lacked_a_digit: bool,
    /// The first that it lacked was for a `randomNumber` rule.
    pub lacked_a_number: bool,
}

impl Play<'_> {
    /// Digits that differ in nothing that `detail` keeps make one outcome. `rollHero` is beyond
    /// this, since it draws more than digits.
    pub fn outcomes(self, command: &Command, detail: &Detail) -> Result<Vec<Outcome>, Refusal> {
        self.play_out(self.draws_of(command, detail), detail, usize::MAX, &|run| {
            run.carry_out(command)
        })
    }

    /// The same, but a command that leaves the section stops between that and the next.
    pub fn outcomes_here(
        self,
        command: &Command,
        detail: &Detail,
    ) -> Result<Vec<Outcome>, Refusal> {
        self.play_out(self.draws_of(command, detail), detail, 0, &|run| {
            run.carry_out(command)
        })
    }

    /// Goes on from between two sections.
    pub fn outcomes_of_entering(
        self,
        section: Id,
        detail: &Detail,
    ) -> Result<Vec<Outcome>, Refusal> {
        self.play_out(Draws::none(self), detail, 1, &|run| run.arrive(section))
    }

    fn play_out(
        self,
        mut open: Draws,
        detail: &Detail,
        entries_left: usize,
        act: &dyn Fn(&mut Run<'_>) -> Result<(), Refusal>,
    ) -> Result<Vec<Outcome>, Refusal> {
        let mut outcomes = Vec::with_capacity(open.rows.len());
        while !open.rows.is_empty() {
            let mut longer = Vec::new();
            for (digits, chance) in std::mem::take(&mut open.rows) {
                let luck = Luck::Typed(digits.to_vec());
                let mut run = Run::new(self.adventure, self.state.clone(), luck)?;
                run.trial = Some(Trial {
                    entries_left,
                    ..Trial::default()
                });
                act(&mut run)?;
                let trial = run.trial.unwrap_or_default();
                if trial.lacked_a_digit && digits.len() < MOST_DIGITS {
                    // `detail` speaks only of this section.
                    let is_banded = trial.lacked_a_number && entries_left != usize::MAX;
                    let meaning = |digits: &[u8]| {
                        digits.last().map(|digit| {
                            if is_banded {
                                detail.band_of((*digit).into())
                            } else {
                                (*digit).into()
                            }
                        })
                    };
                    let row = Draws {
                        rows: vec![(digits, chance)],
                        ..open
                    };
                    longer.extend(row.and_another().merged(meaning).rows);
                } else {
                    let (next, step) = (trial.stopped_before, Box::new(run.finish(Some(self))));
                    outcomes.push(Outcome {
                        digits,
                        chance,
                        step,
                        next,
                    });
                }
            }
            open.rows = longer;
        }
        Ok(outcomes)
    }

    /// The digits that a command is known to draw. Playing it finds any others.
    fn draws_of(self, command: &Command, detail: &Detail) -> Draws {
        let none = Draws::none(self);
        let terms = match *command {
            Command::Fight { combat, spend } => self.round_terms(combat, false, spend),
            Command::Elude { combat } => self.round_terms(combat, true, None),
            Command::Roll { table } if self.special().is_none() => {
                let bonus = self.roll_bonus(table);
                let total = |digit| self.roll_value(table, digit).saturating_add(bonus);
                return none
                    .and_another()
                    .merged(|digits| detail.band_of(total(digits[0])));
            }
            Command::Gamble { .. } => match self.special() {
                Some(game) => return game.draws(none),
                None => None,
            },
            _ => None,
        };
        let Some(terms) = terms else {
            return none;
        };
        let blast = |digits: &[u8]| -> i32 {
            let rolls = digits.iter().take(terms.blast_rolls);
            rolls.copied().map(RoundTerms::blast_value).sum()
        };
        let blasts = (0..terms.blast_rolls).fold(none, |draws, _| draws.and_another());
        let rounds = blasts.merged(blast).and_another();
        if detail.round_rolls || self.special().is_some() {
            return rounds;
        }
        rounds.merged(|digits| terms.losses(digits[terms.blast_rolls], blast(digits), &mut || 0))
    }
}

impl Draws {
    /// No digit yet, of the game's kind of dice.
    fn none(play: Play<'_>) -> Self {
        let (cells, mut digit_chances) = (&play.adventure.printed_digits, [0.1; 10]);
        if play.state.options.dice == DiceKind::Printed && !cells.is_empty() {
            let count = |digit| {
                cells
                    .iter()
                    .filter(|cell| usize::from(**cell) == digit)
                    .count()
            };
            digit_chances = std::array::from_fn(|digit| count(digit) as f64 / cells.len() as f64);
        }
        Self {
            rows: vec![(Digits::new(), 1.0)],
            digit_chances,
        }
    }

    /// Each row with each digit after it.
    pub fn and_another(self) -> Self {
        let mut rows = Vec::with_capacity(10 * self.rows.len());
        for (digits, chance) in &self.rows {
            for (digit, own) in (0..).zip(self.digit_chances) {
                let mut longer = Digits::from_slice(digits);
                longer.push(digit);
                rows.push((longer, chance * own));
            }
        }
        Self { rows, ..self }
    }

    /// One row for each `result`, with the chance of all that have it.
    pub fn merged<T: PartialEq>(mut self, result: impl Fn(&[u8]) -> T) -> Self {
        let mut results = Vec::new();
        for (digits, chance) in std::mem::take(&mut self.rows) {
            let own = result(&digits);
            match results.iter().position(|other| *other == own) {
                Some(at) => self.rows[at].1 += chance,
                None => {
                    results.push(own);
                    self.rows.push((digits, chance));
                }
            }
        }
        self
    }
}

impl Run<'_> {
    /// Whether a search wants the run to end here, on the way into `section`.
    pub(super) fn stops_before(&mut self, section: Id) -> bool {
        let Some(trial) = self
            .trial
            .as_mut()
            .filter(|_| section.section_number().is_some())
        else {
            return false;
        };
        match trial.entries_left.checked_sub(1) {
            Some(left) => trial.entries_left = left,
            None => trial.stopped_before = Some(section),
        }
        self.has_stopped()
    }

    /// A `randomNumber` rule is about to draw.
    pub(super) fn expect_a_number(&mut self) {
        let is_out = matches!(&self.luck, Luck::Typed(digits) if digits.is_empty());
        if let Some(trial) = &mut self.trial {
            trial.lacked_a_number |= is_out && !trial.lacked_a_digit;
        }
    }

    pub(super) fn has_stopped(&self) -> bool {
        self.trial
            .is_some_and(|trial| trial.stopped_before.is_some())
    }
}
