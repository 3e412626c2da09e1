//! A roll's bonuses, and the chance of each thing that it may lead to.

use lorestone_book::Id;
use lorestone_engine::rules::{Expression, Keyword, RuleKind};
use lorestone_engine::system::System;
use lorestone_engine::{Command, Detail, Outcome, Play};

use super::reasons::Explainer;
use super::{Fact, Figure};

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
    let falls = play.outcomes_here(&Command::Roll { table }, &Detail::everything());
    let (mut falls, mut outcomes) = (falls.unwrap_or_default(), Vec::<RollOutcome>::new());
    falls.sort_by(|one, other| one.digits.cmp(&other.digits));
    for fall in falls {
        let (opens, dies) = fate(play, &fall);
        let known = outcomes
            .iter()
            .position(|it| it.opens == opens && it.dies == dies);
        let at = known.unwrap_or_else(|| {
            outcomes.push(RollOutcome {
                chance: 0.0,
                digits: Vec::new(),
                opens,
                dies,
            });
            outcomes.len() - 1
        });
        outcomes[at].chance += fall.chance;
        outcomes[at].digits.extend(fall.digits.first());
        outcomes[at].digits.dedup();
    }
    outcomes
}

fn fate(before: Play<'_>, fall: &Outcome) -> (Vec<Id>, bool) {
    if let Some(section) = fall.next {
        return (vec![section], false);
    }
    let after = Play::new(before.adventure, &fall.step.state);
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
