//! A game that wins a book: the search's best moves, with the best of each move's outcomes.

use std::collections::BTreeSet;

use lorestone_book::Id;
use lorestone_engine::{Command, Detail, Outcome, Play, State};

use crate::Throw;
use crate::advice::{Build, builds};
use crate::search::layout::Layout;
use crate::search::{Goal, Monitor, Search};

/// How many commands a search may try, unless told otherwise.
pub const DEFAULT_LIMIT: u64 = 8_000_000;

const BEST_DIE: u8 = 9;
const LONGEST_GAME: usize = 100_000;

/// What a search that found no victory has to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoWay {
    pub commands_tried: u64,
    pub hit_limit: bool,
    pub sections_reached: usize,
    /// Of the sections reached, the nearest to the victory, and how many choices lie between.
    /// `None` if no chain of choices leads from any of them to the victory.
    pub nearest: Option<(Id, usize)>,
}

/// The moves from `play` to the book's victory, found by trying at most about `limit` commands.
pub fn solve(play: Play<'_>, limit: u64) -> Result<Vec<Throw>, NoWay> {
    let (mut tried, mut reached) = (0, BTreeSet::from([play.section()]));
    let blank = reopened(play);
    let made_anew = builds(Play::new(play.adventure, &blank.state), BEST_DIE)
        .filter(|_| !blank.steps.is_empty());
    let made_anew = made_anew.map(|build| Build {
        steps: [blank.steps.clone(), build.steps].concat(),
        ..build
    });
    for Build { steps, state } in builds(play, BEST_DIE).chain(made_anew) {
        let ready = Play::new(play.adventure, &state);
        // A hero who is still to be made is one of many, so some of the limit is left for the next.
        let kept = if steps.is_empty() {
            0
        } else {
            (limit - tried) / 4
        };
        let (mut search, most) = (Search::new(ready), limit - tried - kept);
        if let Some(line) = winning_line(&mut search, ready, most) {
            return Ok([steps, line].concat());
        }
        reached.extend(search.reached());
        tried = limit.min(tried + search.work());
        if tried == limit {
            break;
        }
    }
    reached.retain(|section| section.section_number().is_some());
    let distances = Layout::plain(play.adventure).distances(play.adventure);
    let distances = reached
        .iter()
        .filter_map(|id| Some((*id, *distances.get(id)?)));
    Err(NoWay {
        commands_tried: tried,
        hit_limit: tried == limit,
        sections_reached: reached.len(),
        // A search that was stopped may have come to the victory without working its way back.
        nearest: distances
            .filter(|(_, distance)| *distance > 0 || tried < limit)
            .min_by_key(|(_, distance)| *distance),
    })
}

fn winning_line(search: &mut Search, start: Play<'_>, limit: u64) -> Option<Vec<Throw>> {
    let (mut state, mut line, mut seen) = (start.state.clone(), Vec::new(), BTreeSet::new());
    while line.len() < LONGEST_GAME {
        let play = Play::new(start.adventure, &state);
        if play.has_won() {
            return Some(line);
        }
        let left = limit.saturating_sub(search.work());
        let answer = search.refine(play, Goal::AnyWay, left, &Monitor::default());
        let command = search.command(play, &answer)?;
        let detail = Detail {
            enemy: true,
            ..search.detail(play)
        };
        let moment = |state: &State| {
            (
                Play::new(start.adventure, state).key(&detail),
                state.hero.endurance,
            )
        };
        seen.insert(moment(&state));
        let merit = |outcome: Outcome| {
            let after = Play::new(start.adventure, &outcome.step.state);
            let (chance, enemies) = (
                search.answer(after).chance.lower,
                after.record().combats.iter(),
            );
            let lead = enemies.fold(after.hero().endurance, |lead, enemy| {
                lead.saturating_sub(enemy.endurance)
            });
            // A round in which nothing happens is as good as the fight, and never ends it.
            let is_new = chance > 0.0 && !seen.contains(&moment(after.state));
            ((is_new, chance.to_bits() >> 16, lead), outcome)
        };
        let outcomes = play.outcomes(&command, &detail).ok()?.into_iter();
        let (_, luckiest) = outcomes.map(merit).max_by_key(|(merit, _)| *merit)?;
        line.push(Throw {
            command,
            digits: luckiest.digits,
        });
        state = luckiest.step.state;
    }
    None
}

/// Without the powers and points that a saved hero has picked but not yet begun the book with.
fn reopened(play: Play<'_>) -> Build {
    let mut build = Build {
        steps: Vec::new(),
        state: play.state.clone(),
    };
    for command in play.actions() {
        while matches!(command, Command::Unlearn { .. } | Command::Lower { .. })
            && let Some(undone) = build.extended(play, command.clone(), BEST_DIE)
        {
            build = undone;
        }
    }
    build
}

#[cfg(test)]
pub(crate) mod tests;
