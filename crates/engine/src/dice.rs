//! Where digits come from.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

/// The game's generator. It is part of the state, so going back restores it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub seed: u64,
    pub drawn: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum DiceKind {
    #[default]
    Fair,
    /// A cell of the book's own, uneven Random Number Table.
    Printed,
    /// The front end asks for each roll and sends it as [`Luck::Typed`].
    Typed,
}

/// Digits sent along with one command.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Luck {
    #[default]
    Seeded,
    /// Every digit drawn is this one.
    Always(u8),
    /// The first digits drawn, in order. Any beyond these are seeded.
    Typed(Vec<u8>),
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { seed, drawn: 0 }
    }

    /// One of `0..count`. Each draw has its own stream, so two numbers describe the generator.
    pub(super) fn draw(&mut self, count: usize) -> usize {
        let mut generator = ChaCha8Rng::seed_from_u64(self.seed);
        generator.set_stream(self.drawn);
        self.drawn = self.drawn.wrapping_add(1);
        generator.random_range(0..count.max(1) as u32) as usize
    }
}

impl Luck {
    pub(super) fn is_valid(&self) -> bool {
        match self {
            Self::Seeded => true,
            Self::Always(digit) => *digit < 10,
            Self::Typed(digits) => digits.iter().all(|digit| *digit < 10),
        }
    }
}
