//! What can be told about an element from the loadout, before there is a state.
//!
//! A *trap* is an element for which more can be worse. While one lies ahead, a beaten state may
//! still lead to the best outcome, so only duplicates may be dropped.

use super::Evaluator;
use crate::requirements::effect::{Effect, Supply};
use crate::requirements::element::Element;
use crate::requirements::limits::Refusal;
use crate::requirements::state::{Prune, Resource};

/// What has been worked out about a definition.
#[derive(Clone, Copy, Default)]
pub(super) struct Foreseen {
    verdict: Option<Option<bool>>,
    has_trap: Option<bool>,
}

impl Evaluator<'_> {
    /// `Some` if the element is unmet from every state, or met from every state with no change.
    pub fn verdict(&mut self, element: &Element) -> Option<bool> {
        let situation = self.situation;
        match element {
            Element::Free => Some(true),
            Element::Never | Element::Barred(_) | Element::Invalid => Some(false),
            Element::Upgrade(index) => Some(situation.upgrades[*index]),
            Element::Flag(index) => Some(situation.flags[*index]),
            Element::TechEnabled(index) => Some(situation.techs[*index]),
            Element::Effect(
                effect @ (Effect::CapacityAtLeast(..) | Effect::CapacityAtMost(..)),
            ) => Some(
                effect
                    .apply(situation.start, situation, self.suits)
                    .is_some(),
            ),
            Element::Labelled(label) => self.verdict(&label.element),
            Element::Not(operand) => self.verdict(operand).map(|met| !met),
            Element::Use(id) => self.foreseen[*id].verdict.unwrap_or_else(|| {
                let verdict = self.verdict(&self.data.definitions[*id].element);
                *self.foreseen[*id].verdict.insert(verdict)
            }),
            Element::All(parts) => {
                let mut all = Some(true);
                for part in parts {
                    match self.verdict(part) {
                        Some(false) => return Some(false),
                        verdict => all = all.and(verdict),
                    }
                }
                all
            }
            // A free branch does not settle it: another may gain something.
            Element::Any(branches) => {
                (branches.iter()).try_fold(false, |any, branch| Some(self.verdict(branch)? || any))
            }
            _ => None,
        }
    }

    /// How many of these parts have a trap in a later part.
    pub fn parts_before_last_trap(&mut self, parts: &[Element]) -> Result<usize, Refusal> {
        let mut looked_at = 0;
        let later = parts.get(1..).unwrap_or_default();
        let last = (later.iter()).rposition(|part| self.has_trap(part, &mut looked_at));
        self.budget.spend(looked_at / 4)?;
        Ok(last.map_or(0, |index| index + 1))
    }

    /// The ways to open a door are not part of the element that asks for them, so a trap among
    /// them counts as lying ahead throughout.
    pub fn prune_at_top(&mut self) -> Prune {
        let strat = self.position.and_then(|position| position.strat);
        let mut unlocks = strat.into_iter().flat_map(|strat| &strat.unlocks);
        if unlocks.any(|unlock| self.has_trap(&unlock.element, &mut 0)) {
            Prune::Duplicates
        } else {
            Prune::Dominated
        }
    }

    fn has_trap(&mut self, element: &Element, looked_at: &mut usize) -> bool {
        *looked_at += 1;
        let Self { situation, .. } = *self;
        let most_reserve =
            || situation.capacity[Resource::Reserve].max(situation.start.held[Resource::Reserve]);
        match element {
            Element::Effect(Effect::TriggerReserve { most, shed, .. }) => {
                !shed && most_reserve() > *most
            }
            // More reserve makes a larger excess, which regular energy pays first.
            Element::Effect(Effect::AtMost(Supply::AllEnergy, _)) => most_reserve() > 0,
            Element::Not(operand) => self.verdict(operand).is_none(),
            // All of an ammo type is fired or none, and a spare shot can lengthen the fight.
            Element::Ridley(_) => true,
            // A boss scenario that applies can cost more than one that does not.
            Element::Kill(kill) => {
                kill.has_boss || (kill.conditions.iter()).any(|it| self.has_trap(it, looked_at))
            }
            Element::All(parts) | Element::Any(parts) => {
                parts.iter().any(|part| self.has_trap(part, looked_at))
            }
            Element::WhenHeated(part) | Element::Spark(_, part) => self.has_trap(part, looked_at),
            Element::Labelled(label) => self.has_trap(&label.element, looked_at),
            Element::Use(id) => self.foreseen[*id].has_trap.unwrap_or_else(|| {
                let has_trap = self.verdict(element).is_none()
                    && self.has_trap(&self.data.definitions[*id].element, looked_at);
                *self.foreseen[*id].has_trap.insert(has_trap)
            }),
            _ => false,
        }
    }
}
