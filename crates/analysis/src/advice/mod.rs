//! The chance of winning the book from any page, and what to do next.

mod creation;
mod regret;
mod report;

use lorestone_book::Id;
use lorestone_engine::{Command, Detail, Play};
use serde::Serialize;

pub use crate::search::Monitor;
use crate::search::{Answer, Estimate, Goal, Search, is_over, lone_wolf};
pub(crate) use creation::{Build, builds};
pub use creation::{PowerEffect, middling_hero, power_effects};
pub use regret::{Regret, costliest_decision};
pub use report::{Ending, HeroOdds, Report, report};

/// Limits of work, in commands. On two cores they take about 12 s, 1.5 s, 0.2 s and 10 ms.
const THOROUGH: u64 = 3_600_000;
const QUICK: u64 = 550_000;
const FOLLOW_UP: u64 = 60_000;
const GLANCE: u64 = 2_500;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Advice {
    /// Of winning by always sending `best`. If it is not `complete`, that wins at least as often.
    pub chance: f64,
    /// `None` once the game is over.
    pub best: Option<Command>,
    pub choices: Vec<ChoiceChance>,
    /// No other play does better.
    pub complete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ChoiceChance {
    pub to: Id,
    pub chance: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoAdvice {
    Iron,
    Cancelled,
}

/// Keeps its search from one question to the next.
#[derive(Default)]
pub struct Adviser {
    /// For a game's first question, in place of the book's own limit.
    limit: Option<u64>,
    search: Option<Search>,
    /// The hero whom it was made for, and whether every answer has been exact.
    subject: Option<(u64, bool)>,
    is_new_game: bool,
    /// The last answer knew of no way to win.
    was_hopeless: bool,
}

impl Adviser {
    /// One whose first search does about this many commands' worth of work at most.
    pub fn limited_to(commands: u64) -> Self {
        Self {
            limit: Some(commands),
            ..Self::default()
        }
    }

    /// The next question is searched afresh, unless it is the very one that this began with.
    pub fn expect_another_game(&mut self) {
        self.is_new_game = true;
    }

    pub fn advise(&mut self, play: Play<'_>, monitor: &Monitor) -> Result<Advice, NoAdvice> {
        if play.state.options.iron {
            return Err(NoAdvice::Iron);
        }
        // Whatever is still to be rolled counts as the worst, so the chance errs on the safe side.
        if let Some(Build { steps, state }) = builds(play, 0)
            .next()
            .filter(|build| !build.steps.is_empty())
        {
            let ready = self.advise(Play::new(play.adventure, &state), monitor)?;
            let best = steps.into_iter().next().map(|step| step.command);
            return Ok(Advice {
                chance: ready.chance,
                best,
                choices: Vec::new(),
                complete: false,
            });
        }
        let (answer, search) = self.answer(play, monitor)?;
        let is_open = |to: Id| play.permits(&Command::Choose { to }).is_ok();
        let choices = answer.choices.iter().filter(|(to, _)| is_open(*to));
        Ok(Advice {
            chance: rounded(answer.chance.lower),
            choices: choices
                .map(|(to, estimate)| ChoiceChance {
                    to: *to,
                    chance: rounded(estimate.lower),
                })
                .collect(),
            complete: answer.is_complete(),
            best: search
                .command(play, &answer)
                .or_else(|| search.way_out(play))
                .or_else(|| play.actions().into_iter().next().filter(|_| !is_over(play))),
        })
    }

    fn answer(
        &mut self,
        play: Play<'_>,
        monitor: &Monitor,
    ) -> Result<(Answer, &mut Search), NoAdvice> {
        let hero = play.hero();
        // In creation, a roll makes another hero of him.
        let subject = match play.is_creating() {
            true => u64::from((hero.combat_skill * 10_000 + hero.base_endurance).unsigned_abs()),
            false => play
                .key(&Detail::everything())
                .wrapping_add(hero.endurance.unsigned_abs().into()),
        };
        let may_be_another = std::mem::take(&mut self.is_new_game) || play.is_creating();
        let is_another = may_be_another && self.subject.is_some_and(|(known, _)| known != subject);
        if is_another
            || self
                .search
                .as_ref()
                .is_some_and(|search| !search.suits(play))
        {
            (self.search, self.subject) = (None, None);
        }
        let search = self.search.get_or_insert_with(|| Search::new(play));
        let is_new_page = !search.knows(play);
        let answer = match self.subject {
            None => search.refine(
                play,
                Goal::Best,
                self.limit.unwrap_or(limit_for(play)),
                monitor,
            ),
            Some((_, true)) => search.refine(play, Goal::Best, FOLLOW_UP, monitor),
            Some(_) if !is_new_page => search.answer(play),
            Some(_) => {
                let limit = if self.was_hopeless { GLANCE } else { FOLLOW_UP };
                search.refine(play, Goal::Rescue, limit, monitor);
                search.refine(play, Goal::EveryChoice, GLANCE, monitor)
            }
        };
        self.was_hopeless = answer.chance.lower == 0.0;
        if monitor.is_cancelled() {
            return Err(NoAdvice::Cancelled);
        }
        if !is_over(play) {
            let (_, is_exact) = self.subject.get_or_insert((subject, true));
            *is_exact &= answer.estimates().all(Estimate::is_closed);
        }
        Ok((answer, search))
    }
}

fn limit_for(play: Play<'_>) -> u64 {
    if lone_wolf::is_first_series(play.adventure.book) {
        QUICK
    } else {
        THOROUGH
    }
}

/// Without the trace of what each move is made to cost. A tiny chance stays one.
fn rounded(chance: f64) -> f64 {
    if chance < 1e-6 {
        chance
    } else {
        ((chance * 1e10).round() / 1e10).min(1.0)
    }
}

#[cfg(test)]
mod tests;
