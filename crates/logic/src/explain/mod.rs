//! A tree of what held, what failed and what each step cost.

mod reasons;

use serde::Serialize;
use smallvec::smallvec;

pub(super) use self::reasons::shortfall;
use super::element::{ENDING, Element, Label};
use super::evaluate::{Evaluator, Position};
use super::limits::Refusal;
use super::outcome::{FREE, Legend};
use super::query::Query;
use super::state::{Prune, State, States};

/// Counted for each step of the tree, which bounds the tree's size.
const WORK_PER_STEP: usize = 64;

#[derive(Debug, Default, Serialize)]
pub struct Step {
    pub text: String,
    pub met: bool,
    /// At the top of a strat: the way of entering that it is met only with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub condition: Option<String>,
    /// Each different cost. Empty if it is unmet or changes nothing.
    pub costs: Vec<String>,
    /// Why it is unmet, or how it is met.
    pub notes: Vec<String>,
    pub steps: Vec<Step>,
}

impl Query<'_> {
    /// Needs labelled data. Unless `in_full`, the insides of what is met for free are left out.
    pub fn explain(&self, in_full: bool) -> Result<Step, Refusal> {
        let mut evaluator = Evaluator::new(self.data, &self.situation);
        let start = evaluator.begin(self.position);
        let mut explainer = Explainer {
            evaluator,
            legend: self.legend(),
            in_full,
        };
        let strat = self.position.and_then(|at| Some((at.room, at.strat?)));
        let text = strat.map_or("requirement".to_owned(), |(room, strat)| {
            format!("{}, {}-{}: {}", room.name, strat.from, strat.to, strat.name)
        });
        let how = explainer.evaluator.prune_at_top();
        let mut step = explainer.step(text, &self.element, &mut smallvec![start], how)?;
        (step.steps).pop_if(|last| last.text == ENDING && last.costs.is_empty());
        step.condition = self.condition().filter(|_| step.met).cloned();
        step.notes.extend(self.notes(&explainer.evaluator));
        Ok(step)
    }
}

struct Explainer<'a> {
    evaluator: Evaluator<'a>,
    legend: Legend<'a>,
    in_full: bool,
}

impl Explainer<'_> {
    fn step(
        &mut self,
        text: String,
        element: &Element,
        states: &mut States,
        how: Prune,
    ) -> Result<Step, Refusal> {
        self.evaluator.budget.spend(WORK_PER_STEP)?;
        let mut step = Step {
            text,
            costs: self.costs(element, states)?,
            ..Step::default()
        };
        self.walk(element, states, how, &mut step)?;
        step.met = !states.is_empty();
        Ok(step)
    }

    fn costs(&mut self, element: &Element, states: &States) -> Result<Vec<String>, Refusal> {
        let mut costs = Vec::new();
        for start in states {
            for end in self.evaluator.outcomes(element, *start)? {
                self.evaluator.budget.spend(4 + costs.len() / 8)?;
                let cost = self.legend.cost(start, &end);
                if !costs.contains(&cost) {
                    costs.push(cost);
                }
            }
        }
        if costs == [FREE] {
            costs.clear();
        }
        Ok(costs)
    }

    /// Evaluates the element, adding what it finds to `parent`.
    fn walk(
        &mut self,
        element: &Element,
        states: &mut States,
        how: Prune,
        parent: &mut Step,
    ) -> Result<(), Refusal> {
        let data = self.evaluator.data;
        match element {
            Element::Labelled(label) => parent.steps.push(self.labelled(label, states, how)?),
            Element::Use(id) => self.walk(&data.definitions[*id].element, states, how, parent)?,
            Element::WhenHeated(heat) if self.evaluator.is_heated() => {
                self.walk(heat, states, how, parent)?;
            }
            Element::All(parts) => self.walk_in_order(parts, states, how, parent)?,
            Element::Any(branches) => {
                let before = std::mem::take(states);
                for branch in branches {
                    let mut after = before.clone();
                    self.walk(branch, &mut after, how, parent)?;
                    self.evaluator.gather(states, &after, how)?;
                }
                self.evaluator.prune(states, how)?;
            }
            _ => self.leaf(element, states, how, parent)?,
        }
        Ok(())
    }

    fn labelled(
        &mut self,
        label: &Label,
        states: &mut States,
        how: Prune,
    ) -> Result<Step, Refusal> {
        let mut step = self.step(label.text.clone(), &label.element, states, how)?;
        let is_written_out = label.path.is_some() && matches!(&*label.text, "and" | "or");
        if step.met && !is_written_out && !self.in_full {
            let is_free = step.costs.is_empty();
            step.steps
                .retain(|inner| !is_free && !inner.costs.is_empty());
        }
        Ok(step)
    }

    /// Goes on past an unmet part as if it were free, to show all that is missing at once.
    fn walk_in_order(
        &mut self,
        parts: &[Element],
        states: &mut States,
        how: Prune,
        parent: &mut Step,
    ) -> Result<(), Refusal> {
        let careful = self.evaluator.parts_before_last_trap(parts)?;
        let mut met = true;
        for (index, part) in parts.iter().enumerate() {
            let mut after = states.clone();
            let how = if index < careful {
                Prune::Duplicates
            } else {
                how
            };
            self.walk(part, &mut after, how, parent)?;
            met &= !after.is_empty();
            if !after.is_empty() {
                *states = after;
            }
        }
        if !met {
            states.clear();
        }
        Ok(())
    }

    fn leaf(
        &mut self,
        element: &Element,
        states: &mut States,
        how: Prune,
        parent: &mut Step,
    ) -> Result<(), Refusal> {
        let Some(&best) = states.first() else {
            return Ok(());
        };
        self.evaluator.run(element, states, how)?;
        if states.is_empty() {
            let reason = reasons::why_unmet(element, best, &self.evaluator, self.legend);
            parent.notes.extend(reason);
        }
        match element {
            Element::Kill(kill) => {
                let weapons = reasons::weapons_for(kill, best, &mut self.evaluator)?;
                parent.notes.extend(weapons);
            }
            Element::DoorUnlocked(door) => self.ways_to_open(*door, best, parent)?,
            _ => {}
        }
        Ok(())
    }

    fn ways_to_open(&mut self, door: u32, state: State, parent: &mut Step) -> Result<(), Refusal> {
        let (position, lock) = (
            self.evaluator.position,
            self.evaluator.colour_of(door, state),
        );
        let (Some(at), Some(lock)) = (position, lock) else {
            return Ok(());
        };
        let ways = self.evaluator.ways_to_open(door, lock);
        self.evaluator.position = Some(Position {
            opening_door: true,
            ..at
        });
        for way in ways {
            self.walk(way, &mut smallvec![state], Prune::Dominated, parent)?;
        }
        self.evaluator.position = position;
        Ok(())
    }
}
