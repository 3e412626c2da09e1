//! Which strats can only cost something, so that the search can pass over most without evaluating.

use crate::data::room::{Room, Strat};
use crate::effect::Effect;
use crate::element::Element;
use crate::evaluate::{Evaluator, Verdict};

/// By definition: whether it may gain, once that is known.
pub struct Gains(Vec<Option<bool>>);

impl Gains {
    pub fn new(evaluator: &Evaluator<'_>) -> Self {
        Self(vec![None; evaluator.data.definitions.len()])
    }

    /// Whether it may refill, charge, open a door or change an obstacle. Farm drops are apart.
    pub fn of_strat(&mut self, strat: &Strat, room: &Room, evaluator: &mut Evaluator<'_>) -> bool {
        let mut doors = (strat.unlocks.iter()).filter_map(|it| room.layout.node(it.node));
        doors.any(|(door, _)| room.shell(door).is_some()) || self.of(&strat.element, evaluator)
    }

    fn of(&mut self, element: &Element, evaluator: &mut Evaluator<'_>) -> bool {
        match element {
            Element::Use(id) => self.0[*id].unwrap_or_else(|| {
                let definition = &evaluator.data.definitions[*id].element;
                let gains = evaluator.verdict(element) == Verdict::Depends
                    && self.of(definition, evaluator);
                *self.0[*id].insert(gains)
            }),
            Element::All(parts) | Element::Any(parts) => {
                parts.iter().any(|part| self.of(part, evaluator))
            }
            Element::WhenHeated(part) => self.of(part, evaluator),
            Element::Labelled(label) => self.of(&label.element, evaluator),
            Element::Effect(effect) => match *effect {
                Effect::Refill(_) | Effect::RefillTo(..) => true,
                Effect::SetFlashSuit(carried) | Effect::SetBlueSuit(carried) => carried,
                Effect::SetShinecharge(frames) => frames > 0,
                Effect::SetObstacles { cleared, reset } => cleared | reset != 0,
                _ => false,
            },
            Element::Kill(kill) => kill.has_boss,
            Element::Ridley(_) | Element::DoorUnlocked(_) | Element::ResetRoom(_) => true,
            _ => false,
        }
    }
}
