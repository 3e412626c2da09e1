//! Whittles a list down to entries that are all needed.

use crate::limits::Refusal;

/// `suffices` must hold for the whole list. Entries near the front are given up first, in runs
/// that are halved where they cannot be spared, so few tries find few entries among many.
pub fn fewest<T: Clone>(
    mut kept: Vec<T>,
    mut suffices: impl FnMut(&[T]) -> Result<bool, Refusal>,
) -> Result<Vec<T>, Refusal> {
    // The entries before `needed` are settled, and `runs` are the lengths of those that follow.
    let (mut needed, mut runs) = (0, vec![kept.len()]);
    while let Some(run) = runs.pop().filter(|run| *run > 0) {
        let without = [&kept[..needed], &kept[needed + run..]].concat();
        if suffices(&without)? {
            kept = without;
        } else if run == 1 {
            needed += 1;
        } else {
            runs.extend([run - run / 2, run / 2]);
        }
    }
    Ok(kept)
}
