//! The chance of winning a book under best play. docs/odds.md explains the method.
//!
//! Between two sections a hero is a row of numbers (`columns`), cut down to what later rules read
//! (`survey`, `places`). The engine plays each visit into a `graph`, whose values for every
//! ENDURANCE make a `table`. Each `sweep` plays some more heroes and tightens the `bounds` on the
//! chance of all others, until they meet or the work runs out.

mod answer;
mod book;
mod bounds;
pub(crate) mod branches;
pub(crate) mod columns;
pub(crate) mod feature;
mod flow;
pub(crate) mod graph;
pub(crate) mod layout;
pub(crate) mod lone_wolf;
pub(crate) mod moves;
mod needs;
mod numbers;
mod packing;
pub(crate) mod places;
mod question;
mod rounds;
pub(crate) mod survey;
mod sweep;
pub(crate) mod table;
mod tidying;
mod visit;
mod work;

use lorestone_book::Id;
use lorestone_engine::{Command, Detail, Play};

pub use answer::{Answer, Estimate, Goal};
use book::Book;
use flow::Policy;
use graph::Cell;
use question::Question;
use sweep::{Aim, Sweep};
pub use work::Monitor;

const MOST_BYTES: usize = 600 << 20;
/// The most positions of a visit in which every move is tried.
const MOST_LAVISH: usize = 1280;
const WIDEST: usize = 1 << 20;
/// After a quarter of its limit, a search ends once tripling its work has gained less than this share.
const NOTABLE_GAIN: f64 = 1e-4;
/// How many heroes are followed through each section to see where games end: the next
/// number, for as long as that has taken no more than so many commands.
const OBSERVED: [usize; 4] = [4, 16, 64, 256];
const OBSERVING_COMMANDS: u64 = 40_000;

pub struct Search {
    book: Book,
    question: Option<Question>,
    /// The first question, which every game with the same start asks again.
    opening: Option<Question>,
    /// A limit has left some moves out, so no upper bound is sure.
    is_cut: bool,
}

pub fn is_over(play: Play<'_>) -> bool {
    play.is_dead() || play.has_won()
}

impl Search {
    /// For heroes with this one's training, under his options.
    pub fn new(play: Play<'_>) -> Self {
        Self {
            book: Book::new(play),
            question: None,
            opening: None,
            is_cut: false,
        }
    }

    pub fn suits(&self, play: Play<'_>) -> bool {
        self.book.places.columns.suit(play) && self.book.places.stock.covers(play)
    }

    /// The work so far, in commands.
    pub fn work(&self) -> u64 {
        self.book.work.commands()
    }

    /// What the rules of the hero's section can tell of a visit.
    pub fn detail(&self, play: Play<'_>) -> Detail {
        let place = self.book.places.find(play.section());
        place.map_or_else(Detail::everything, |at| {
            self.book.places.list[at].usage.detail.clone()
        })
    }

    /// The sections in which some hero has been played.
    pub fn reached(&self) -> impl Iterator<Item = Id> {
        let places = self.book.places.list.iter().zip(&self.book.bounds);
        places
            .filter(|(_, bounds)| !bounds.ceilings.is_empty())
            .map(|(place, _)| place.id)
    }

    /// By what is known so far.
    pub fn answer(&mut self, play: Play<'_>) -> Answer {
        let was_cut = self.is_cut;
        match self.pose(play) {
            Some((question, cell)) => Answer {
                is_cut: was_cut || question.stay().graph.is_cut,
                chance: question.chance(cell),
                choices: question.choices(cell).collect(),
                best: question.best(cell, play),
            },
            None => Answer::certain(play.has_won().into()),
        }
    }

    /// What to send for an answer's best move.
    pub fn command(&self, play: Play<'_>, answer: &Answer) -> Option<Command> {
        let best = answer.best.clone()?;
        tidying::reordering(&self.book, play, &best, answer.chance.lower).or(Some(best))
    }

    /// For a hero with no known chance: what brings the game nearer to its end. `None` if he is stranded.
    pub fn way_out(&mut self, play: Play<'_>) -> Option<Command> {
        let (_, cell) = self.pose(play)?;
        let way_out = self.question.as_ref()?.way_out(&self.book, cell, play);
        way_out.or_else(|| moves::towards_death(play))
    }

    /// Whether the game stands in the visit that was last asked about.
    pub fn knows(&self, play: Play<'_>) -> bool {
        self.question
            .as_ref()
            .is_some_and(|question| question.locate(&self.book, play).is_some())
    }

    /// Sweeps ever more widely, until the goal is met or `limit` commands' worth of work is done.
    pub fn refine(&mut self, play: Play<'_>, goal: Goal, limit: u64, monitor: &Monitor) -> Answer {
        let answer = self.answer(play);
        if goal.is_met(&answer) {
            return answer;
        }
        // From outside the pool, each small batch would have to wake it and wait.
        rayon::scope(|_| self.sweep_until(play, goal, limit, monitor))
    }

    fn sweep_until(&mut self, play: Play<'_>, goal: Goal, limit: u64, monitor: &Monitor) -> Answer {
        let (begun, mut width, mut history) = (self.work(), 1, Vec::new());
        let goes_on = |book: &Book| {
            let spent = book.work.commands() - begun;
            monitor.report(spent as f64 / limit as f64);
            spent < limit && book.bytes < MOST_BYTES && !monitor.is_cancelled()
        };
        let mut has_heroes = true;
        loop {
            let (answer, before) = (self.answer(play), self.work() - begun);
            let earlier = history
                .iter()
                .rfind(|(spent, _)| 3 * spent <= before && 4 * before >= limit);
            let has_levelled = earlier.is_some_and(|(_, lower)| {
                *lower > 0.0 && answer.chance.lower < lower * (1.0 + NOTABLE_GAIN)
            });
            let is_exhausted = !has_heroes || answer.estimates().all(Estimate::is_closed);
            let can_widen = self.is_cut
                && self.book.lavish < MOST_LAVISH
                && matches!(goal, Goal::AnyWay | Goal::Best);
            if is_exhausted && !can_widen
                || goal.is_met(&answer)
                || has_levelled
                || !goes_on(&self.book)
            {
                return answer;
            }
            history.push((before, answer.chance.lower));
            if can_widen && (is_exhausted || width >= self.book.lavish.max(3)) {
                self.book.widen();
                (self.question, self.opening, self.is_cut) = (None, None, false);
            }
            let aims: &[Aim] = if goal == Goal::Best {
                &[Aim::Explore, Aim::Improve]
            } else {
                &[Aim::Rescue]
            };
            has_heroes = aims
                .iter()
                .filter(|aim| self.sweep(play, **aim, width, &goes_on, monitor))
                .count()
                > 0;
            // The next sweeps must have time to finish.
            let (cost, left) = (
                self.work() - begun - before,
                limit.saturating_sub(self.work() - begun),
            );
            let affordable = (width as u64).saturating_mul(left) / cost.max(1);
            if affordable < width as u64 / 4 {
                return self.answer(play);
            }
            width = (width + width.div_ceil(2))
                .min(affordable as usize)
                .clamp(1, WIDEST);
        }
    }

    /// The sections where games that follow the plans end without a victory, with the chance of each.
    pub fn endings(&mut self, play: Play<'_>, monitor: &Monitor) -> Vec<(Id, f64)> {
        let Some((_, cell)) = self.pose(play) else {
            return Vec::from_iter(play.is_dead().then_some((play.section(), 1.0)));
        };
        let Some(question) = &self.question else {
            return Vec::new();
        };
        let flow = question.flow(
            &self.book,
            cell,
            Aim::Observe.bound(),
            Aim::Observe.policy(),
        );
        let (arrivals, here) = (
            self.book.arrivals(question.stay(), &flow),
            1.0 - sweep::departures(question.stay(), &flow),
        );
        let (place, begun, mut endings) = (question.place, self.work(), Vec::new());
        for width in OBSERVED {
            let mut sweep = Sweep::new(&mut self.book, play.adventure, Aim::Observe, width);
            sweep.set_out(arrivals.clone());
            sweep.advance(|_| !monitor.is_cancelled());
            endings = sweep.endings().collect();
            if self.work() - begun > OBSERVING_COMMANDS {
                break;
            }
        }
        endings[place] += here;
        let sections = self.book.places.list.iter().map(|place| place.id);
        sections
            .zip(endings)
            .filter(|(_, chance)| *chance > 1e-9)
            .collect()
    }

    /// `None` once the game is over.
    fn pose(&mut self, play: Play<'_>) -> Option<(&Question, Cell)> {
        if is_over(play) {
            return None;
        }
        if !self.knows(play) {
            let (last, book) = (self.question.take(), &self.book);
            self.question = self
                .opening
                .take_if(|opening| opening.locate(book, play).is_some());
            if self.question.is_none() {
                self.opening = self.opening.take().or(last);
                self.question = Question::new(book, play);
            }
        }
        let question = self.question.as_ref()?;
        self.is_cut |= question.stay().graph.is_cut;
        Some((question, question.locate(&self.book, play)?))
    }

    /// Returns whether there was any hero to play.
    fn sweep(
        &mut self,
        play: Play<'_>,
        aim: Aim,
        width: usize,
        goes_on: &dyn Fn(&Book) -> bool,
        monitor: &Monitor,
    ) -> bool {
        let cell = self.pose(play).map(|(_, cell)| cell);
        let (Some(cell), Some(question)) = (cell, &mut self.question) else {
            return false;
        };
        // Every choice on this page is asked about.
        let flow = question.flow(
            &self.book,
            cell,
            aim.bound(),
            Policy {
                other_choices: 0.3,
                ..aim.policy()
            },
        );
        let arrivals = self.book.arrivals(question.stay(), &flow);
        let mut sweep = Sweep::new(&mut self.book, play.adventure, aim, width);
        sweep.set_out(arrivals);
        sweep.advance(goes_on);
        self.is_cut |= sweep.is_cut;
        let has_played = sweep.retreat(|| !monitor.is_cancelled());
        question.refresh(&self.book);
        has_played
    }
}
