//! The limits of a search. They count work and not time, so that an answer is the same on any machine.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};

/// A command takes the engine about as long as this many sums take a table.
pub const SUMS_A_COMMAND: u64 = 20_000;

/// Lets another thread follow a search, and call it off.
#[derive(Clone, Debug, Default)]
pub struct Monitor {
    shared: Arc<Shared>,
    /// Which of a task's equal parts is under way, and how many there are.
    part: Option<(usize, usize)>,
}

#[derive(Debug, Default)]
struct Shared {
    is_cancelled: AtomicBool,
    thousandths: AtomicU32,
}

/// In sums.
#[derive(Default)]
pub struct Work(AtomicU64);

impl Monitor {
    pub fn cancel(&self) {
        self.shared.is_cancelled.store(true, Relaxed);
    }

    /// From 0 to 1, by the share of its limit that the search has used. Most end well before 1.
    pub fn progress(&self) -> f32 {
        self.shared.thousandths.load(Relaxed) as f32 / 1000.0
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.shared.is_cancelled.load(Relaxed)
    }

    pub(crate) fn part(&self, number: usize, count: usize) -> Self {
        Self {
            shared: self.shared.clone(),
            part: Some((number, count)),
        }
    }

    pub(crate) fn report(&self, share: f64) {
        let (number, count) = self.part.unwrap_or((0, 1));
        let whole = (number as f64 + share.min(1.0)) / count as f64;
        self.shared
            .thousandths
            .fetch_max((1000.0 * whole) as u32, Relaxed);
    }
}

impl Work {
    pub fn add_sums(&self, sums: u64) {
        self.0.fetch_add(sums, Relaxed);
    }

    pub fn add_commands(&self, commands: u64) {
        self.add_sums(commands * SUMS_A_COMMAND);
    }

    pub fn commands(&self) -> u64 {
        self.0.load(Relaxed) / SUMS_A_COMMAND
    }
}
