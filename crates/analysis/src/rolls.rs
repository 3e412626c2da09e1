//! A roll's bonuses, and the chance of each thing that it may lead to.

use std::collections::BTreeSet;

use lorestone_book::Id;
use lorestone_engine::rules::{Expression, Keyword, RuleKind};
use lorestone_engine::system::System;
use lorestone_engine::{Command, Dice, DiceKind, Event, Luck, Play, Step};

use super::reasons::Explainer;
use super::{Fact, Figure};

/// Enough seeds to meet every pair of digits that the rules may draw after a roll.
const MOST_SEEDS: u64 = 2000;

/// One bonus to a roll.
#[derive(Clone, Debug, PartialEq)]
pub struct RollTerm {
    pub amount: i32,
    /// What is true of the hero that earns it.
    pub facts: Vec<Fact>,
    pub scales: Vec<Scale>,
}

/// What a bonus grows with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    Shot,
    Throw,
    /// The number that the player has picked.
    Number,
    Figure(Figure),
}

impl Scale {
    fn of(keyword: Keyword) -> Option<Self> {
        match keyword {
            Keyword::ShotBonus => Some(Self::Shot),
            Keyword::ThrowBonus => Some(Self::Throw),
            Keyword::NumberPicker(_) => Some(Self::Number),
            _ => Figure::of(keyword).map(Self::Figure),
        }
    }

    fn is_shown(self, system: &System) -> bool {
        !matches!(self, Self::Figure(figure) if figure.is_hidden(system))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RollOutcome {
    pub chance: f64,
    /// The digits that can lead to it.
    pub digits: Vec<u8>,
    /// The choices that the roll opens, or the section that it sends the hero to.
    pub opens: Vec<Id>,
    pub dies: bool,
}

/// The bonuses that a roll would have now. None is 0.
pub fn roll_terms(play: Play<'_>, table: usize) -> Vec<RollTerm> {
    let bonuses = play.page().roll_bonuses.iter();
    let terms = bonuses
        .filter(|bonus| bonus.table == table && bonus.amount != 0)
        .map(|bonus| {
            let amount = match play
                .adventure
                .mechanics
                .rule(bonus.rule)
                .map(|rule| &rule.kind)
            {
                Some(RuleKind::RollBonus { amount, .. }) => amount.as_ref(),
                _ => None,
            };
            let read = amount.into_iter().flat_map(Expression::keywords);
            RollTerm {
                amount: bonus.amount,
                facts: Explainer::new(play).facts_behind(bonus.rule),
                scales: read
                    .filter_map(Scale::of)
                    .filter(|scale| scale.is_shown(play.system()))
                    .collect(),
            }
        });
    terms.collect()
}

/// By dry runs, in the order of their lowest digits. Empty if the roll cannot be made now.
pub fn roll_odds(play: Play<'_>, table: usize) -> Vec<RollOutcome> {
    let mut outcomes: Vec<RollOutcome> = Vec::new();
    for digit in 0..10 {
        for (chance, step) in sequels(play, table, digit) {
            let (opens, dies) = fate(play, &step);
            let chance = chance * weight(play, digit);
            match outcomes
                .iter_mut()
                .find(|known| known.opens == opens && known.dies == dies)
            {
                Some(known) => {
                    known.chance += chance;
                    known.digits.push(digit);
                    known.digits.dedup();
                }
                None => outcomes.push(RollOutcome {
                    chance,
                    digits: vec![digit],
                    opens,
                    dies,
                }),
            }
        }
    }
    outcomes
}

/// The events before the hero enters another section. The rest would give that section away.
pub(super) fn on_this_page(events: &[Event]) -> impl Iterator<Item = &Event> {
    events
        .iter()
        .take_while(|event| !matches!(event, Event::Entered { .. }))
}

fn weight(play: Play<'_>, digit: u8) -> f64 {
    let cells = &play.adventure.printed_digits;
    if play.state.options.dice != DiceKind::Printed || cells.is_empty() {
        return 0.1;
    }
    cells.iter().filter(|cell| **cell == digit).count() as f64 / cells.len() as f64
}

/// What can follow a digit, with its chance. The rules may go on to roll by themselves; other
/// seeds then stand in for the game's own, which would tell the future.
fn sequels(play: Play<'_>, table: usize, digit: u8) -> Vec<(f64, Step)> {
    let mut state = play.state.clone();
    let (mut seen, mut sequels, mut covered) = (BTreeSet::new(), Vec::new(), 0.0);
    for seed in 0..MOST_SEEDS {
        state.dice = Dice::new(seed);
        let trial = Play::new(play.adventure, &state);
        let Ok(step) = trial.apply(&Command::Roll { table }, Luck::Typed(vec![digit])) else {
            break;
        };
        let silent: Vec<u8> = on_this_page(&step.events)
            .filter_map(|event| match event {
                Event::RolledSilently { digit } => Some(*digit),
                _ => None,
            })
            .collect();
        let chance: f64 = silent.iter().map(|digit| weight(play, *digit)).product();
        if seen.insert(silent) {
            covered += chance;
            sequels.push((chance, step));
        }
        if covered > 1.0 - 1e-9 {
            break;
        }
    }
    sequels
        .iter_mut()
        .for_each(|(chance, _)| *chance /= covered);
    sequels
}

fn fate(before: Play<'_>, step: &Step) -> (Vec<Id>, bool) {
    let entered = step.events.iter().find_map(|event| match event {
        Event::Entered { section } => Some(*section),
        _ => None,
    });
    if let Some(section) = entered {
        return (vec![section], false);
    }
    let after = Play::new(before.adventure, &step.state);
    if after.is_dead() {
        return (Vec::new(), true);
    }
    let was_open = |to: Id| {
        before
            .page()
            .choices
            .iter()
            .any(|choice| choice.to == to && choice.open)
    };
    let opened = after
        .page()
        .choices
        .iter()
        .filter(|choice| choice.open && !was_open(choice.to));
    (opened.map(|choice| choice.to).collect(), false)
}
