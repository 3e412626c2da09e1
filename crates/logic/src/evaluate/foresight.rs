//! What can be told about an element from the loadout, before there is a state.
//!
//! A *trap* is an element for which more can be worse. While one lies ahead, a beaten state may
//! still lead to the best outcome, so only duplicates may be dropped.

use std::collections::BTreeSet;

use super::{Evaluator, Verdict};
use crate::effect::{Effect, Supply};
use crate::element::Element;
use crate::limits::Refusal;
use crate::situation::LockedDoors;
use crate::state::{Prune, Resource};

impl Evaluator<'_> {
    pub fn verdict(&mut self, element: &Element) -> Verdict {
        let situation = self.situation;
        match element {
            Element::Free => Verdict::of(true),
            Element::Never | Element::Barred(_) | Element::Invalid => Verdict::Unmet,
            Element::Upgrade(index) => Verdict::of(situation.upgrades[*index]),
            Element::Flag(index) if situation.flags[*index] => Verdict::of(true),
            Element::Flag(_) if self.earned.is_none() => Verdict::Unmet,
            Element::Notable(_) if situation.notables.as_ref().is_some_and(BTreeSet::is_empty) => {
                Verdict::Unmet
            }
            Element::OffJourney => Verdict::of(!situation.is_journey),
            Element::TechEnabled(index) => Verdict::of(situation.techs[*index]),
            Element::Effect(Effect::SetFlashSuit(false)) => Verdict::losing(true, false),
            Element::Effect(Effect::SetBlueSuit(false)) => Verdict::losing(false, true),
            Element::Effect(
                effect @ (Effect::CapacityAtLeast(..) | Effect::CapacityAtMost(..)),
            ) => {
                let after = effect.apply(situation.start, &self.means);
                Verdict::of(after.is_some())
            }
            Element::Labelled(label) => self.verdict(&label.element),
            Element::Not(operand) => match self.verdict(operand) {
                Verdict::Depends => Verdict::Depends,
                verdict => Verdict::of(verdict == Verdict::Unmet),
            },
            Element::Use(id) => self.foreseen[*id].verdict.unwrap_or_else(|| {
                let verdict = self.verdict(&self.data.definitions[*id].element);
                *self.foreseen[*id].verdict.insert(verdict)
            }),
            Element::All(parts) => {
                (parts.iter()).fold(Verdict::of(true), |all, part| all.and(self.verdict(part)))
            }
            Element::Any(branches) => {
                (branches.iter()).fold(Verdict::Unmet, |any, branch| any.or(self.verdict(branch)))
            }
            _ => Verdict::Depends,
        }
    }

    /// How many of these parts have a trap in a later part.
    pub fn parts_before_last_trap(&mut self, parts: &[Element]) -> Result<usize, Refusal> {
        if !self.may_meet_traps {
            return Ok(0);
        }
        let mut looked_at = 0;
        let later = parts.get(1..).unwrap_or_default();
        let last = (later.iter()).rposition(|part| self.has_trap(part, &mut looked_at));
        self.budget.spend(looked_at / 4)?;
        Ok(last.map_or(0, |index| index + 1))
    }

    /// The ways to open a door are not part of the element that asks for them, so a trap among
    /// them counts as lying ahead throughout.
    pub fn prune_at_top(&mut self) -> Prune {
        let has_locks =
            !matches!(&self.situation.locked_doors, LockedDoors::Listed(doors) if doors.is_empty());
        let Some(at) = self.position.filter(|_| has_locks) else {
            return Prune::Dominated;
        };
        let standard = match self.door_trap {
            Some((room, has_trap)) if std::ptr::eq(room, at.room) => has_trap,
            _ => (at.room.standard_unlocks.iter()).any(|(_, way)| self.has_trap(way, &mut 0)),
        };
        self.door_trap = Some((at.room, standard));
        let mut own = at.strat.into_iter().flat_map(|strat| &strat.unlocks);
        if standard || own.any(|way| self.has_trap(&way.element, &mut 0)) {
            Prune::Duplicates
        } else {
            Prune::Dominated
        }
    }

    pub(super) fn has_trap(&mut self, element: &Element, looked_at: &mut usize) -> bool {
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
            Element::Not(operand) => {
                let is_flag = matches!(operand.unlabelled(), Element::Flag(_));
                !is_flag && self.verdict(operand) == Verdict::Depends
            }
            // All of an ammo type is fired or none, and a spare shot can lengthen the fight.
            Element::Ridley(_) => true,
            Element::Kill(kill) => (kill.conditions.iter()).any(|it| self.has_trap(it, looked_at)),
            Element::All(parts) | Element::Any(parts) => {
                parts.iter().any(|part| self.has_trap(part, looked_at))
            }
            Element::WhenHeated(part) => self.has_trap(part, looked_at),
            Element::Labelled(label) => self.has_trap(&label.element, looked_at),
            Element::Use(id) => self.foreseen[*id].has_trap.unwrap_or_else(|| {
                let has_trap = self.verdict(element) == Verdict::Depends
                    && self.has_trap(&self.data.definitions[*id].element, looked_at);
                *self.foreseen[*id].has_trap.insert(has_trap)
            }),
            _ => false,
        }
    }
}
