//! All that one move can lead to, for every ENDURANCE at once.
//!
//! The engine plays the move at one ENDURANCE. Unless a limit was met on the way, any lower one
//! loses and gains the same, or dies. A round is likewise played against an enemy who is sure to
//! stand and against one who is sure to fall, which settles it for every ENDURANCE of his.

use std::ops::RangeInclusive;

use lorestone_engine::{Attack, Command, Detail, Event, Luck, Outcome, Play, State};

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

/// What one move does for the heroes of one position.
#[derive(Default)]
pub struct Sampling {
    /// The least ENDURANCE that it is legal for, if any.
    pub least: Option<usize>,
    pub samples: Vec<Sample>,
    /// How many commands the engine played for it.
    pub played: u64,
}

#[derive(Clone, Copy)]
pub struct Sampler<'a> {
    /// With the hero at his top.
    pub origin: Play<'a>,
    pub usage: &'a Usage,
    pub next: &'a Move,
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
fn enemy_in_rows(play: Play<'_>, detail: &Detail) -> Option<usize> {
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

impl Sampler<'_> {
    pub fn sampling(self) -> Sampling {
        let (Self { origin, next, .. }, mut found) = (self, Sampling::default());
        let mut state = origin.state.clone();
        for command in next.setup(origin) {
            found.played += 1;
            match Play::new(origin.adventure, &state).apply(&command, Luck::Always(1)) {
                Ok(step) => state = step.state,
                Err(_) => return found,
            }
        }
        let is_entry = matches!(next.command, Command::Force { .. });
        let top = top_of(origin) as i32;
        let is_legal = |endurance: &i32| {
            state.hero.endurance = *endurance;
            let play = Play::new(origin.adventure, &state);
            let can_attack = |fight| play.can_attack(fight, fight.attack);
            let fight = next
                .stance
                .and_then(|stance| play.record().combats.get(stance.combat));
            is_entry || fight.is_none_or(can_attack) && play.permits(&next.command).is_ok()
        };
        let Some(least) = (1..=top).find(is_legal) else {
            return found;
        };
        found.least = Some(least as usize);
        match next.command {
            Command::Fight { combat, .. } if Some(combat) == self.faced(origin) => {
                for endurance in [SURE_TO_STAND, 1] {
                    state.visit.record.combats[combat].endurance = endurance;
                    self.descend(&mut state, least..=top, &mut found);
                }
            }
            _ => self.descend(&mut state, least..=top, &mut found),
        }
        found
    }

    fn faced(self, play: Play<'_>) -> Option<usize> {
        enemy_in_rows(play, &self.usage.detail)
    }

    /// Goes down from the highest ENDURANCE until one play answers for all below it.
    fn descend(self, state: &mut State, span: RangeInclusive<i32>, found: &mut Sampling) {
        let (adventure, least, top) = (self.origin.adventure, *span.start(), *span.end());
        // A gain does not show at the top, so the one below it goes first.
        let order = [top - 1, top].into_iter().chain((least..top - 1).rev());
        let (mut is_settled, record) = (false, &state.visit.record);
        let attack = record
            .first_standing()
            .map(|at| (at, record.combats[at].attack));
        for endurance in order.filter(|endurance| span.contains(endurance)) {
            if is_settled && endurance < top {
                break;
            }
            state.hero.endurance = endurance;
            if let Some((at, attack)) = attack {
                // The engine would have dropped one that he cannot keep up.
                let holds =
                    Play::new(adventure, state).can_attack(&state.visit.record.combats[at], attack);
                state.visit.record.combats[at].attack = if holds { attack } else { Attack::None };
            }
            let play = Play::new(adventure, state);
            let Ok(outcomes) = self.next.outcomes(play, &self.usage.detail) else {
                continue;
            };
            found.played += outcomes.len() as u64;
            let reads = |state: &State| {
                let mut gates = self.usage.reads_endurance.iter();
                gates.any(|gate| Play::new(adventure, state).integer(gate) != 0)
            };
            let is_read = reads(state) || outcomes.iter().any(|it| reads(&it.step.state));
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
            let samples = outcomes
                .into_iter()
                .filter_map(|it| self.sample(play, it, span));
            found.samples.extend(samples);
            if holds_above {
                break;
            }
            is_settled |= holds_below;
            if endurance == top - 2 && !is_settled && !is_read && least < top - 3 {
                state.hero.endurance = least;
                found.played += 1;
                if let Some(flat) = self.restoring_all(Play::new(adventure, state)) {
                    found.samples.push(flat);
                    break;
                }
            }
        }
        if let Some((at, attack)) = attack {
            state.visit.record.combats[at].attack = attack;
        }
    }

    /// The one outcome of a move that brings even this weak a hero to his most.
    fn restoring_all(self, play: Play<'_>) -> Option<Sample> {
        let outcomes = self.next.outcomes(play, &self.usage.detail).ok()?;
        let [outcome] = <[Outcome; 1]>::try_from(outcomes).ok()?;
        let (after, weakest) = (
            Play::new(play.adventure, &outcome.step.state),
            play.hero().endurance,
        );
        let is_whole = after.hero().endurance == after.endurance_ceiling()
            && after.hero().scores == play.hero().scores;
        let mut sample = self.sample(play, outcome, (weakest, weakest))?;
        sample.is_flat = true;
        is_whole.then_some(sample)
    }

    /// `None` for a death, and for a wound that the other enemy shows.
    fn sample(
        self,
        before: Play<'_>,
        mut outcome: Outcome,
        (least, most): (i32, i32),
    ) -> Option<Sample> {
        let (faced, start) = (self.faced(before), before.hero().endurance);
        let events = &outcome.step.events;
        let wound = events.iter().find_map(|event| match event {
            Event::RoundFought { combat, round } if Some(*combat) == faced && !round.eluding => {
                Some(round.enemy_loss.points(i32::MAX).clamp(0, u16::MAX.into()) as u16)
            }
            _ => None,
        });
        let has_fallen =
            faced.is_some_and(|combat| events.contains(&Event::EnemyDefeated { combat }));
        let was_sure_to_stand =
            faced.is_some_and(|at| before.record().combats[at].endurance == SURE_TO_STAND);
        if Play::new(before.adventure, &outcome.step.state).is_dead()
            || wound.is_some() && has_fallen == was_sure_to_stand
        {
            return None;
        }
        let combats = &mut outcome.step.state.visit.record.combats;
        if let Some((at, combat)) = faced.and_then(|at| Some((at, combats.get_mut(at)?))) {
            combat.endurance = combat
                .endurance
                .min(self.origin.record().combats[at].endurance);
        }
        let after = Play::new(before.adventure, &outcome.step.state);
        let goes_on = faced.is_some() && self.faced(after) == faced;
        let lowest = running(before, &outcome).fold(start, i32::min);
        let branch = Branch {
            chance: outcome.chance,
            least: least.max(1 + start - lowest).min(start) as u16,
            most: most as u16,
            change: (after.hero().endurance - start) as i16,
            enemy: match wound {
                None => Enemy::Untouched,
                Some(wound) if has_fallen => Enemy::Falls(wound),
                Some(wound) => Enemy::Stands(wound),
            },
            target: 0,
            row: (!goes_on).then(|| row_of(after, &self.usage.detail) as u16),
        };
        Some(Sample {
            outcome,
            branch,
            is_flat: false,
        })
    }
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
