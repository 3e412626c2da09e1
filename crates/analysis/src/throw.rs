//! A command with the digits that it draws.

use lorestone_engine::{Command, Digits, Luck, Play, Refusal, Step};
use serde::{Serialize, Serializer};

#[derive(Clone, Debug, PartialEq)]
pub struct Throw {
    pub command: Command,
    /// If they are all the same, one stands for any number.
    pub digits: Digits,
}

/// As the protocol takes it.
#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    command: &'a Command,
    #[serde(skip_serializing_if = "Option::is_none")]
    die: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<&'a [u8]>,
}

impl From<Command> for Throw {
    fn from(command: Command) -> Self {
        Self::with(command, None)
    }
}

impl Throw {
    /// `die` is every digit that it draws.
    pub fn with(command: Command, die: Option<u8>) -> Self {
        Self {
            command,
            digits: die.into_iter().collect(),
        }
    }

    pub fn make(&self, play: Play<'_>) -> Result<Step, Refusal> {
        play.apply(&self.command, self.luck())
    }

    /// Plays a command with every digit `die`.
    pub fn always(play: Play<'_>, command: Command, die: u8) -> Result<(Self, Step), Refusal> {
        let step = play.apply(&command, Luck::Always(die))?;
        let draws = play.rolls_for(&command) > 0;
        Ok((Self::with(command, draws.then_some(die)), step))
    }

    pub fn luck(&self) -> Luck {
        match self.digits[..] {
            [] => Luck::Seeded,
            [first, ..] if self.digits.iter().all(|digit| *digit == first) => Luck::Always(first),
            _ => Luck::Typed(self.digits.to_vec()),
        }
    }
}

impl Serialize for Throw {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (die, dice) = match self.luck() {
            Luck::Seeded => (None, None),
            Luck::Always(die) => (Some(die), None),
            Luck::Typed(_) => (None, Some(&self.digits[..])),
        };
        Line {
            command: &self.command,
            die,
            dice,
        }
        .serialize(serializer)
    }
}
