//! Maps a set of states through an element.

mod boss;
mod foresight;
mod kill;
mod position;
mod reset;
mod ridley;
mod room;
mod verdict;

use std::collections::BTreeSet;

use smallvec::smallvec;

pub use self::position::Position;
use self::verdict::Foreseen;
pub use self::verdict::Verdict;
use super::bits::Bits;
use super::data::Data;
use super::data::catalog::Meaning;
use super::data::room::Room;
use super::element::Element;
use super::energy::{Means, ReserveSkill};
use super::limits::{Budget, MAX_OUTCOMES, MAX_STEPS, Refusal};
use super::situation::Situation;
use super::state::{Prune, State, States, prune};

/// Evaluates for one loadout, and remembers which definitions the loadout alone decides.
pub struct Evaluator<'a> {
    pub data: &'a Data,
    pub situation: &'a Situation,
    pub means: Means,
    /// The flags earned so far, where they can be earned: then no verdict relies on one's absence.
    pub earned: Option<Bits>,
    pub position: Option<Position<'a>>,
    pub budget: Budget,
    /// What the outcomes leave out.
    pub notes: BTreeSet<String>,
    foreseen: Vec<Foreseen>,
    /// False within an element that is known to hold none, which saves looking at each level.
    may_meet_traps: bool,
    /// The room last asked about, and whether its standard ways to open a door hold a trap.
    door_trap: Option<(&'a Room, bool)>,
}

impl<'a> Evaluator<'a> {
    pub fn new(data: &'a Data, situation: &'a Situation) -> Self {
        let mut evaluator = Self {
            data,
            situation,
            means: Means {
                capacity: situation.capacity,
                suits: situation.suits(&data.catalog),
                reserves: ReserveSkill::None,
            },
            earned: None,
            position: None,
            budget: Budget::of(MAX_STEPS),
            notes: BTreeSet::new(),
            foreseen: vec![Foreseen::default(); data.definitions.len()],
            may_meet_traps: true,
            door_trap: None,
        };
        let mut knows = |name| match data.catalog.meaning(name) {
            Some(Meaning::Tech { bare, .. }) => {
                evaluator.verdict(&Element::Use(bare)) != Verdict::Unmet
            }
            _ => false,
        };
        evaluator.means.reserves = match (knows("canManageReserves"), knows("canPauseAbuse")) {
            (false, _) => ReserveSkill::None,
            (true, false) => ReserveSkill::Managed,
            (true, true) => ReserveSkill::PauseAbuse,
        };
        evaluator
    }

    /// Readies the evaluator for a new question, and returns the state that it starts from.
    pub fn begin(&mut self, position: Option<Position<'a>>) -> State {
        self.move_to(position);
        self.notes.clear();
        match position.and_then(|position| position.strat) {
            Some(strat) => strat.start(self.situation.start),
            None => self.situation.start,
        }
    }

    /// With a new budget.
    pub fn move_to(&mut self, position: Option<Position<'a>>) {
        self.position = position;
        self.budget = Budget::of(MAX_STEPS);
    }

    /// Every end state that no other beats, best first.
    pub fn outcomes(&mut self, element: &Element, start: State) -> Result<States, Refusal> {
        let mut states = smallvec![start];
        let how = self.prune_at_top();
        let mut looked_at = 0;
        let has_trap = self.has_trap(element, &mut looked_at);
        self.budget.spend(looked_at / 4)?;
        let outside = std::mem::replace(&mut self.may_meet_traps, has_trap);
        let result = self.run(element, &mut states, how);
        self.may_meet_traps = outside;
        result?;
        self.prune(&mut states, Prune::Dominated)?;
        Ok(states)
    }

    /// Whether the element could be met, without paying for it.
    pub fn holds(&mut self, element: &Element, state: State) -> Result<bool, Refusal> {
        match self.verdict(element) {
            Verdict::Depends => Ok(!self.outcomes(element, state)?.is_empty()),
            verdict => Ok(verdict != Verdict::Unmet),
        }
    }

    /// `how` tells what comes after the element: which of its results may be forgotten.
    pub fn run(
        &mut self,
        element: &Element,
        states: &mut States,
        how: Prune,
    ) -> Result<(), Refusal> {
        self.budget.spend(states.len())?;
        let situation = self.situation;
        match element {
            Element::Free => {}
            Element::Never | Element::Barred(_) | Element::Invalid => states.clear(),
            Element::Upgrade(index) => keep_if(situation.upgrades[*index], states),
            Element::Flag(index) => {
                let is_earned = self.earned.as_ref().is_some_and(|flags| flags.has(*index));
                keep_if(situation.flags[*index] || is_earned, states);
            }
            Element::ItemAt { node, collected } => {
                keep_if(
                    situation.items_collected.contains(node) == *collected,
                    states,
                );
            }
            Element::TechEnabled(index) => keep_if(situation.techs[*index], states),
            Element::OffJourney => keep_if(!situation.is_journey, states),
            Element::Notable(name) => keep_if(self.has_notable(name), states),
            Element::Use(_) | Element::Not(_) => match (self.verdict(element), element) {
                (Verdict::Unmet, _) => states.clear(),
                (
                    Verdict::Met {
                        loses_flash: false,
                        loses_blue: false,
                    },
                    _,
                ) => {}
                (
                    Verdict::Met {
                        loses_flash,
                        loses_blue,
                    },
                    _,
                ) => {
                    for state in states.iter_mut() {
                        state.flash_suit &= !loses_flash;
                        state.blue_suit &= !loses_blue;
                    }
                    self.prune(states, how)?;
                }
                (_, Element::Use(id)) => {
                    self.run(&self.data.definitions[*id].element, states, how)?
                }
                _ => self.run_state_by_state(element, states, how)?,
            },
            Element::Labelled(label) => self.run(&label.element, states, how)?,
            Element::All(parts) => self.run_in_order(parts, states, how)?,
            Element::Any(branches) => self.run_branches(branches, states, how)?,
            Element::WhenHeated(heat) if self.is_heated() => self.run(heat, states, how)?,
            Element::WhenHeated(_) => {}
            Element::Effect(effect) => {
                let mut changed = false;
                states.retain(|state| {
                    let next = effect.apply(*state, &self.means);
                    changed |= next.is_some_and(|next| std::mem::replace(state, next) != next);
                    next.is_some()
                });
                if changed {
                    self.prune(states, how)?;
                }
            }
            _ => self.run_state_by_state(element, states, how)?,
        }
        Ok(())
    }

    pub fn prune(&mut self, states: &mut States, how: Prune) -> Result<(), Refusal> {
        prune(states, how, &mut self.budget)
    }

    /// Adds to a union, pruning on the way if it grows large.
    pub fn gather(
        &mut self,
        union: &mut States,
        more: &[State],
        how: Prune,
    ) -> Result<(), Refusal> {
        union.extend_from_slice(more);
        if union.len() > 2 * MAX_OUTCOMES {
            self.prune(union, how)?;
        }
        Ok(())
    }

    fn run_in_order(
        &mut self,
        parts: &[Element],
        states: &mut States,
        how: Prune,
    ) -> Result<(), Refusal> {
        let careful = self.parts_before_last_trap(parts)?;
        for (index, part) in parts.iter().enumerate() {
            if states.is_empty() {
                break;
            }
            self.run(
                part,
                states,
                if index < careful {
                    Prune::Duplicates
                } else {
                    how
                },
            )?;
        }
        Ok(())
    }

    fn run_branches(
        &mut self,
        branches: &[Element],
        states: &mut States,
        how: Prune,
    ) -> Result<(), Refusal> {
        let before = std::mem::take(states);
        for branch in branches {
            let mut after = States::from_slice(&before);
            self.run(branch, &mut after, how)?;
            if after != *states {
                self.gather(states, &after, how)?;
            }
        }
        self.prune(states, how)
    }

    fn run_state_by_state(
        &mut self,
        element: &Element,
        states: &mut States,
        how: Prune,
    ) -> Result<(), Refusal> {
        for state in std::mem::take(states) {
            let after = match element {
                Element::Not(operand) if self.holds(operand, state)? => States::new(),
                Element::Kill(kill) => self.kill(kill, state)?,
                Element::Ridley(fight) => self.kill_ridley(fight, state)?,
                Element::DoorUnlocked(door) => self.unlock(*door, state, how)?,
                Element::ResetRoom(doors) => self.reset_room(doors, state)?,
                _ => smallvec![state],
            };
            self.gather(states, &after, how)?;
        }
        self.prune(states, how)
    }
}

fn keep_if(condition: bool, states: &mut States) {
    if !condition {
        states.clear();
    }
}
