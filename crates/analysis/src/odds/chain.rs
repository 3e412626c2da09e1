//! Finds every position that a fight can reach, and works back from its endings.

use std::cmp::Reverse;
use std::ops::Range;

use lorestone_engine::Play;

use super::FightOdds;
use super::phase::{Fight, Sequel, Standing};

/// The books' longest fights need a hundredth of this.
const MAX_CELLS: usize = 4_000_000;
/// Room for a side that heals during the fight.
const HEADROOM: usize = 32;
/// Only a fight in which ENDURANCE can rise again takes more than one sweep.
const MAX_SWEEPS: usize = 1000;

/// The chances of winning and of breaking off, and the hero's expected final score.
type Prospect = [f64; 3];

struct Position {
    phase: usize,
    standing: Standing,
    /// The share of the endings that are one round away.
    endings: Prospect,
    /// The chance that a round changes nothing.
    stalls: f64,
    onward: Range<usize>,
}

#[derive(Default)]
struct Chain {
    positions: Vec<Position>,
    /// A position and the chance of stepping to it.
    steps: Vec<(u32, f64)>,
    /// For each phase and standing, its position counted from 1.
    places: Vec<u32>,
    rows: usize,
    columns: usize,
}

pub fn solve(play: Play<'_>, index: usize, spend: Option<i32>) -> Option<FightOdds> {
    let (mut fight, start) = Fight::new(play, index, spend)?;
    let mut chain = Chain {
        rows: usize::try_from(start.hero).ok()? + HEADROOM,
        columns: usize::try_from(start.enemy).ok()? + HEADROOM,
        ..Chain::default()
    };
    chain.place(0, start)?;
    let mut next = 0;
    while next < chain.positions.len() {
        chain.expand(&mut fight, next)?;
        next += 1;
    }
    let [win_chance, broken_off_chance, final_score] = chain.prospect(&fight);
    Some(FightOdds {
        win_chance: win_chance.clamp(0.0, 1.0),
        broken_off_chance: broken_off_chance.clamp(0.0, 1.0),
        expected_loss: f64::from(start.hero) - final_score,
    })
}

impl Chain {
    fn place(&mut self, phase: usize, standing: Standing) -> Option<usize> {
        let row = usize::try_from(standing.hero)
            .ok()
            .filter(|row| *row < self.rows)?;
        let column = usize::try_from(standing.enemy)
            .ok()
            .filter(|column| *column < self.columns)?;
        let cells = (phase + 1)
            .checked_mul(self.rows)?
            .checked_mul(self.columns)
            .filter(|cells| *cells <= MAX_CELLS)?;
        if self.places.len() < cells {
            self.places.resize(cells, 0);
        }
        let place = &mut self.places[(phase * self.rows + row) * self.columns + column];
        if *place == 0 {
            self.positions.push(Position {
                phase,
                standing,
                endings: [0.0; 3],
                stalls: 0.0,
                onward: 0..0,
            });
            *place = self.positions.len() as u32;
        }
        Some(*place as usize - 1)
    }

    fn expand(&mut self, fight: &mut Fight<'_>, at: usize) -> Option<()> {
        let Position {
            phase, standing, ..
        } = self.positions[at];
        let first_step = self.steps.len();
        for outcome in 0..fight.phases[phase].outcomes.len() {
            let chance = fight.phases[phase].outcomes[outcome].chance;
            let (sequel, after) = fight.step(phase, standing, outcome)?;
            let (won, broken_off) = match sequel {
                Sequel::Won => (1.0, 0.0),
                Sequel::Lost => (0.0, 0.0),
                Sequel::BrokenOff => (0.0, 1.0),
                Sequel::Phase(next) => {
                    match self.place(next, after)? {
                        same if same == at => self.positions[at].stalls += chance,
                        other => self.steps.push((other as u32, chance)),
                    }
                    continue;
                }
            };
            add(
                &mut self.positions[at].endings,
                [won, broken_off, after.hero.into()],
                chance,
            );
        }
        self.positions[at].onward = first_step..self.steps.len();
        Some(())
    }

    fn prospect(&self, fight: &Fight<'_>) -> Prospect {
        let mut order: Vec<usize> = (0..self.positions.len()).collect();
        order.sort_by_cached_key(|at| {
            let Position {
                phase, standing, ..
            } = self.positions[*at];
            (
                Reverse(fight.phases[phase].rounds),
                standing.hero + standing.enemy,
            )
        });
        let mut prospects = vec![[0.0; 3]; order.len()];
        for _ in 0..MAX_SWEEPS {
            let mut moved = 0.0_f64;
            for &at in &order {
                let position = &self.positions[at];
                let mut sum = position.endings;
                for (next, chance) in &self.steps[position.onward.clone()] {
                    add(&mut sum, prospects[*next as usize], *chance);
                }
                let leaves = 1.0 - position.stalls;
                let prospect = if leaves < 1e-9 {
                    [0.0, 0.0, position.standing.hero.into()]
                } else {
                    sum.map(|part| part / leaves)
                };
                moved = prospect
                    .iter()
                    .zip(prospects[at])
                    .fold(moved, |most, (new, old)| most.max((new - old).abs()));
                prospects[at] = prospect;
            }
            if moved < 1e-13 {
                break;
            }
        }
        prospects[0]
    }
}

fn add(sum: &mut Prospect, prospect: Prospect, chance: f64) {
    sum.iter_mut()
        .zip(prospect)
        .for_each(|(sum, part)| *sum += part * chance);
}
