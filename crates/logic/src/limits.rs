//! How much work an input may ask for. Past a limit the answer is a refusal, never a part of the truth.

pub const MAX_FILE_BYTES: u64 = 16 << 20;
pub const MAX_DATA_BYTES: u64 = 256 << 20;
pub const MAX_LINE_BYTES: usize = 1 << 20;
/// serde_json's own limit, which each `and` or `or` uses two levels of.
pub const MAX_JSON_DEPTH: usize = 127;
/// Levels of elements, counted through the helpers, techs and numerics that they name.
pub const MAX_EXPANDED_DEPTH: usize = 128;
/// Amounts, capacities and decimals. It keeps their sums far from overflow.
pub const MAX_AMOUNT: u32 = 1_000_000;
pub const MAX_OBSTACLES: usize = 64;
/// Nodes and locks in a room, together.
pub const MAX_NODES: usize = 64;
pub const MAX_WEAPONS: usize = 256;
pub const MAX_ENEMIES: usize = 4_096;
pub const MAX_PROBLEMS: usize = 1_000;
pub const MAX_OUTCOMES: usize = 10_000;
pub const MAX_STEPS: u64 = 10_000_000;
pub const MAX_NEEDS: usize = 5_000;
/// For a command that evaluates many times.
pub const MAX_TOTAL_STEPS: u64 = 20 * MAX_STEPS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("more than {MAX_OUTCOMES} outcomes would have to be kept at once")]
    Outcomes,
    #[error("this takes more than {0} steps to work out")]
    Steps(u64),
    #[error(
        "more than {MAX_NEEDS} minimal sets meet the requirement; \
         count ammo in packs, or start from a fuller loadout"
    )]
    Needs,
    #[error("a number is too large to calculate with")]
    Overflow,
}

/// Counts steps of work, so that a short input cannot ask for endless evaluation.
pub struct Budget {
    limit: u64,
    spent: u64,
}

impl Budget {
    pub fn of(limit: u64) -> Self {
        Self { limit, spent: 0 }
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Refusal> {
        self.spent = self.spent.saturating_add(steps as u64);
        if self.spent > self.limit {
            return Err(Refusal::Steps(self.limit));
        }
        Ok(())
    }

    pub fn spent(&self) -> usize {
        usize::try_from(self.spent).unwrap_or(usize::MAX)
    }
}
