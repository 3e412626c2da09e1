//! What a search knows of a position, and how much it is asked to know.

use lorestone_book::Id;
use lorestone_engine::Command;

use super::sweep::CLOSED;

/// The least and the most that a chance can be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub lower: f64,
    pub upper: f64,
}

/// What is known of one position.
#[derive(Clone, Debug)]
pub struct Answer {
    pub chance: Estimate,
    pub choices: Vec<(Id, Estimate)>,
    /// `None` if no move is known to give any chance.
    pub best: Option<Command>,
    pub is_cut: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Some way to win, however unlikely.
    AnyWay,
    /// The same, by the moves that are tried already.
    Rescue,
    /// One after each of the page's choices.
    EveryChoice,
    Best,
}

impl Goal {
    pub fn is_met(self, answer: &Answer) -> bool {
        match self {
            Self::AnyWay | Self::Rescue => answer.chance.lower > 0.0,
            Self::EveryChoice => answer
                .estimates()
                .all(|estimate| estimate.lower > 0.0 || estimate.upper == 0.0),
            Self::Best => answer.is_complete(),
        }
    }
}

impl Estimate {
    pub fn is_closed(self) -> bool {
        self.upper - self.lower <= CLOSED * self.upper
    }
}

impl Answer {
    pub fn estimates(&self) -> impl Iterator<Item = Estimate> {
        self.choices
            .iter()
            .map(|(_, estimate)| *estimate)
            .chain([self.chance])
    }

    /// Whether no play does better than an estimate's lower bound.
    pub fn is_exact(&self, estimate: Estimate) -> bool {
        let upper = if self.is_cut { 1.0 } else { estimate.upper };
        Estimate { upper, ..estimate }.is_closed()
    }

    pub fn is_complete(&self) -> bool {
        self.estimates().all(|estimate| self.is_exact(estimate))
    }

    pub fn certain(chance: f64) -> Self {
        Self {
            chance: Estimate {
                lower: chance,
                upper: chance,
            },
            choices: Vec::new(),
            best: None,
            is_cut: false,
        }
    }
}
