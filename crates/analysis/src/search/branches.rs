//! All that one move can lead to, for every ENDURANCE at once.
//!
//! The engine plays the move at one ENDURANCE. Unless a limit was met on the way, any lower one
//! loses and gains the same, or dies. A round is likewise played against an enemy who is sure to
//! stand and against one who is sure to fall, which settles it for every ENDURANCE of his.

use std::ops::RangeInclusive;

use lorestone_engine::rules::Expression;
use lorestone_engine::{Attack, Command, Detail, Event, Luck, Outcome, Play, Refusal, State};

use super::moves::Move;
use super::survey::Usage;

const SURE_TO_STAND: i32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch {
    pub chance: f64,
    /// The hero's ENDURANCE that it holds for, and the change to it.
    pub least: u16,
    pub most: u16,
    pub change: i16,
    pub enemy: Enemy,
    pub target: u32,
    /// The enemy's ENDURANCE at the target, unless it is what the wound leaves of this one's.
    pub row: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Enemy {
    Untouched,
    /// He has more ENDURANCE than this wound; or no more.
    Stands(u16),
    Falls(u16),
}

/// One outcome, and the ENDURANCE that it holds for.
pub struct Sample {
    pub outcome: Outcome,
    /// All but its target.
    pub branch: Branch,
    /// It restores all ENDURANCE, and so holds for any that is 3 or more below the top.
    pub is_flat: bool,
}

/// Plays a move for the heroes of one position.
pub struct Sampler<'a> {
    pub detail: &'a Detail,
    /// See [`Usage::reads_endurance`].
    reads_endurance: &'a [Expression],
    /// How many commands the engine has played.
    pub played: u64,
}

impl Branch {
    pub fn span(self) -> RangeInclusive<usize> {
        self.least.into()..=self.most.into()
    }

    /// Itself, and for each higher ENDURANCE up to `most` one that lands in the same place.
    pub fn repeated(self, most: u16) -> impl Iterator<Item = Self> {
        let higher = (self.most + 1..=most).map(move |at| Self {
            least: at,
            most: at,
            change: self.change - (at - self.most) as i16,
            ..self
        });
        [self].into_iter().chain(higher)
    }

    /// Where the span begins at the target.
    pub fn landing(self) -> usize {
        usize::from(self.least).saturating_add_signed(self.change.into())
    }

    /// The target's row, if the branch holds for an enemy who has this much.
    pub fn row_after(self, row: usize) -> Option<usize> {
        let left = match self.enemy {
            Enemy::Untouched => row,
            Enemy::Stands(wound) => row.checked_sub(wound.into()).filter(|left| *left > 0)?,
            Enemy::Falls(wound) => (row <= wound.into()).then_some(0)?,
        };
        Some(self.row.map_or(left, usize::from))
    }
}

/// The enemy whose ENDURANCE makes the rows of a position.
pub fn enemy_in_rows(play: Play<'_>, detail: &Detail) -> Option<usize> {
    play.record().first_standing().filter(|_| !detail.enemy)
}

pub fn row_of(play: Play<'_>, detail: &Detail) -> usize {
    let enemy = enemy_in_rows(play, detail).map(|at| play.record().combats[at].endurance);
    enemy.map_or(0, |endurance| endurance.clamp(1, u16::MAX.into()) as usize)
}

/// The highest ENDURANCE that a position stands for.
pub fn top_of(play: Play<'_>) -> usize {
    play.endurance_ceiling()
        .max(play.hero().endurance)
        .clamp(1, i16::MAX.into()) as usize
}

impl<'a> Sampler<'a> {
    pub fn new(usage: &'a Usage) -> Self {
        Self {
            detail: &usage.detail,
            reads_endurance: &usage.reads_endurance,
            played: 0,
        }
    }

    /// `play` has the hero at his top. Also returns the least ENDURANCE that the move is legal
    /// for; `None` if there is none.
    pub fn sample(&mut self, play: Play<'_>, next: &Move) -> Option<(usize, Vec<Sample>)> {
        let (mut state, mut samples) = (play.state.clone(), Vec::new());
        for command in next.setup(play) {
            self.played += 1;
            state = Play::new(play.adventure, &state)
                .apply(&command, Luck::Always(1))
                .ok()?
                .state;
        }
        let outcomes = |play: Play<'_>| next.outcomes(play, self.detail);
        let is_entry = matches!(next.command, Command::Force { .. });
        let top = top_of(play) as i32;
        let is_legal = |endurance: &i32| {
            state.hero.endurance = *endurance;
            let play = Play::new(play.adventure, &state);
            let can_attack = |fight| play.can_attack(fight, fight.attack);
            let fight = next
                .stance
                .and_then(|stance| play.record().combats.get(stance.combat));
            is_entry || fight.is_none_or(can_attack) && play.permits(&next.command).is_ok()
        };
        let least = (1..=top).find(is_legal)?;
        let mut played = 0;
        let mut descend = |state: &mut State| {
            played += descend(play, state, least..=top, self, &outcomes, &mut samples)
        };
        match next.command {
            Command::Fight { combat, .. } if Some(combat) == enemy_in_rows(play, self.detail) => {
                for endurance in [SURE_TO_STAND, 1] {
                    state.visit.record.combats[combat].endurance = endurance;
                    descend(&mut state);
                }
            }
            _ => descend(&mut state),
        }
        self.played += played;
        Some((least as usize, samples))
    }
}

/// Goes down from the highest ENDURANCE until one play answers for all below it. Returns how many were played.
fn descend(
    origin: Play<'_>,
    state: &mut State,
    span: RangeInclusive<i32>,
    sampler: &Sampler<'_>,
    outcomes_at: &dyn Fn(Play<'_>) -> Result<Vec<Outcome>, Refusal>,
    samples: &mut Vec<Sample>,
) -> u64 {
    let (least, top, mut played) = (*span.start(), *span.end(), 0);
    // A gain does not show at the top, so the one below it goes first.
    let order = [top - 1, top].into_iter().chain((least..top - 1).rev());
    let mut is_settled = false;
    let attack = state
        .visit
        .record
        .first_standing()
        .map(|at| (at, state.visit.record.combats[at].attack));
    for endurance in order.filter(|endurance| span.contains(endurance)) {
        if is_settled && endurance < top {
            break;
        }
        state.hero.endurance = endurance;
        if let Some((at, attack)) = attack {
            // The engine would have dropped one that he cannot keep up.
            let holds = Play::new(origin.adventure, state)
                .can_attack(&state.visit.record.combats[at], attack);
            state.visit.record.combats[at].attack = if holds { attack } else { Attack::None };
        }
        let play = Play::new(origin.adventure, state);
        let Ok(outcomes) = outcomes_at(play) else {
            continue;
        };
        played += outcomes.len() as u64;
        let reads = |state: &State| {
            sampler
                .reads_endurance
                .iter()
                .any(|gate| Play::new(play.adventure, state).integer(gate) != 0)
        };
        let is_read =
            reads(play.state) || outcomes.iter().any(|outcome| reads(&outcome.step.state));
        let holds_below = endurance < top
            && !is_read
            && outcomes.iter().all(|outcome| meets_no_limit(play, outcome));
        let holds_above = holds_below
            && endurance == top - 1
            && outcomes.iter().all(|outcome| only_loses(play, outcome));
        let span = (
            if holds_below { least } else { endurance },
            if holds_above { top } else { endurance },
        );
        samples.extend(
            outcomes
                .into_iter()
                .filter_map(|outcome| sample(origin, play, sampler.detail, outcome, span)),
        );
        if holds_above {
            break;
        }
        is_settled |= holds_below;
        if endurance == top - 2 && !is_settled && !is_read && least < top - 3 {
            state.hero.endurance = least;
            played += 1;
            if let Some(flat) = restores_all(origin, state, sampler.detail, outcomes_at) {
                samples.push(flat);
                break;
            }
        }
    }
    if let Some((at, attack)) = attack {
        state.visit.record.combats[at].attack = attack;
    }
    played
}

/// The one outcome of a move that brings even this weak a hero to his most.
fn restores_all(
    origin: Play<'_>,
    state: &State,
    detail: &Detail,
    outcomes_at: &dyn Fn(Play<'_>) -> Result<Vec<Outcome>, Refusal>,
) -> Option<Sample> {
    let (play, weakest) = (Play::new(origin.adventure, state), state.hero.endurance);
    let [outcome] = <[Outcome; 1]>::try_from(outcomes_at(play).ok()?).ok()?;
    let after = Play::new(origin.adventure, &outcome.step.state);
    let is_whole = after.hero().endurance == after.endurance_ceiling()
        && after.hero().scores == state.hero.scores;
    let sample = sample(origin, play, detail, outcome, (weakest, weakest)).filter(|_| is_whole)?;
    Some(Sample {
        is_flat: true,
        ..sample
    })
}

/// `None` for a death, and for a wound that the other enemy shows.
fn sample(
    origin: Play<'_>,
    before: Play<'_>,
    detail: &Detail,
    mut outcome: Outcome,
    (least, most): (i32, i32),
) -> Option<Sample> {
    let (faced, start) = (enemy_in_rows(before, detail), before.hero().endurance);
    let events = &outcome.step.events;
    let wound = events.iter().find_map(|event| match event {
        Event::RoundFought { combat, round } if Some(*combat) == faced && !round.eluding => {
            Some(round.enemy_loss.points(i32::MAX).clamp(0, u16::MAX.into()) as u16)
        }
        _ => None,
    });
    let has_fallen = events
        .iter()
        .any(|event| matches!(event, Event::EnemyDefeated { combat } if Some(*combat) == faced));
    let was_sure_to_stand =
        faced.is_some_and(|at| before.record().combats[at].endurance == SURE_TO_STAND);
    if Play::new(before.adventure, &outcome.step.state).is_dead()
        || wound.is_some() && has_fallen == was_sure_to_stand
    {
        return None;
    }
    let combats = &mut outcome.step.state.visit.record.combats;
    if let Some((at, combat)) = faced.and_then(|at| Some((at, combats.get_mut(at)?))) {
        combat.endurance = combat.endurance.min(origin.record().combats[at].endurance);
    }
    let after = Play::new(before.adventure, &outcome.step.state);
    let goes_on = faced.is_some() && enemy_in_rows(after, detail) == faced;
    let lowest = running(before, &outcome).fold(start, i32::min);
    let branch = Branch {
        chance: outcome.chance,
        least: least.max(1 + start - lowest).min(start) as u16,
        most: most as u16,
        change: (after.hero().endurance - start) as i16,
        enemy: wound.map_or(
            Enemy::Untouched,
            if has_fallen {
                Enemy::Falls
            } else {
                Enemy::Stands
            },
        ),
        target: 0,
        row: (!goes_on).then(|| row_of(after, detail) as u16),
    };
    Some(Sample {
        outcome,
        branch,
        is_flat: false,
    })
}

/// The hero's ENDURANCE after each change to it.
fn running(before: Play<'_>, outcome: &Outcome) -> impl Iterator<Item = i32> {
    changes(outcome).scan(before.hero().endurance, |endurance, change| {
        *endurance += change;
        Some(*endurance)
    })
}

fn changes(outcome: &Outcome) -> impl Iterator<Item = i32> {
    outcome.step.events.iter().filter_map(|event| match event {
        Event::Endurance { change, .. } => Some(*change),
        _ => None,
    })
}

/// Whether the hero stayed below his most, so that no gain or loss was cut short by it.
fn meets_no_limit(before: Play<'_>, outcome: &Outcome) -> bool {
    let after = Play::new(before.adventure, &outcome.step.state);
    let (most, later) = (before.endurance_ceiling(), after.endurance_ceiling());
    // A potion that doubles ENDURANCE has begun or ceased to work.
    let has_turned =
        most != later && (later > after.max_endurance() || most > before.max_endurance());
    let mut all = running(before, outcome).chain([before.hero().endurance]);
    after.is_dead() || !has_turned && all.all(|endurance| endurance < most.min(later))
}

fn only_loses(before: Play<'_>, outcome: &Outcome) -> bool {
    let after = Play::new(before.adventure, &outcome.step.state);
    !after.is_dead()
        && changes(outcome).all(|change| change < 0)
        && after.endurance_ceiling() == before.endurance_ceiling()
}
