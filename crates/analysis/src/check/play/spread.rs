//! The heroes that a section is tried with.

use lorestone_book::Id;
use lorestone_engine::Adventure;
use lorestone_engine::rules::Currency;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::ground::Ground;
use super::traits::{Ranges, Sketch, Trait, count_of};

/// Up to this many combinations of traits are all tried. Beyond it, a sample is.
const MOST_COMBINATIONS: usize = 160;

/// Every mix of what the rules ask about, the barest hero first.
pub fn mixes(ranges: &Ranges) -> Vec<Sketch> {
    let combinations = ranges.values().fold(1_usize, |product, values| {
        product.saturating_mul(values.len())
    });
    if combinations <= MOST_COMBINATIONS {
        let nth = |mut rest: usize| {
            pick(ranges, |values| {
                let at = rest % values.len();
                rest /= values.len();
                at
            })
        };
        return (0..combinations).map(nth).collect();
    }
    let mut sketches = Vec::new();
    for base in extremes(ranges) {
        sketches.push(base.clone());
        for (of, values) in ranges {
            let others = values.iter().filter(|value| base.get(of) != Some(value));
            sketches.extend(others.map(|value| with(&base, &[(*of, *value)])));
        }
    }
    // Few heroes have most of the disciplines or objects asked about, so the sample leans low.
    let mut chance = ChaCha8Rng::seed_from_u64(0);
    for turn in 0..MOST_COMBINATIONS {
        sketches.push(pick(ranges, |values| {
            let is_drawn = turn % 2 == 0 || values.len() > 2 || chance.random_bool(0.5);
            if is_drawn {
                chance.random_range(0..values.len())
            } else {
                0
            }
        }));
    }
    sketches
}

/// Heroes with nothing, with no room for more, or with only one of the `burdens` that cannot be
/// dropped, whatever the rules ask about.
pub fn hard_cases(adventure: &Adventure, ground: &Ground<'_>, burdens: &[Id]) -> Vec<Sketch> {
    if !ground.reads_gear {
        return Vec::new();
    }
    let counts = [
        Trait::Coins(Currency::Crown),
        Trait::BackpackItems,
        Trait::SpecialItems,
        Trait::Weapons,
    ];
    let empty = counts.map(|of| (of, 0));
    let full = counts.map(|of| (of, of.bounds(adventure).1));
    let mut cases: Vec<Vec<(Trait, i32)>> = empty
        .iter()
        .chain(&full)
        .map(|setting| vec![*setting])
        .collect();
    cases.extend([
        full.to_vec(),
        vec![(Trait::Backpack, 0), (Trait::BackpackItems, 0)],
    ]);
    cases.push(
        [
            &empty[..],
            &[
                (Trait::KaiWeapon, 0),
                (Trait::Meals, 0),
                (Trait::Backpack, 0),
            ],
        ]
        .concat(),
    );
    // A hero may be unable to have no Special Items at all.
    cases.push(vec![empty[0], empty[1], empty[3]]);
    for &burden in burdens {
        let list = count_of(adventure.object(burden).kind);
        // Beside it there may be a Kai Weapon.
        let most = if list == Trait::SpecialItems { 2 } else { 1 };
        cases.extend((1..=most).map(|count| vec![(Trait::Object(burden), 1), (list, count)]));
    }
    let mut sketches = Vec::new();
    for base in extremes(&ground.ranges) {
        let is_new = |case: &&Vec<(Trait, i32)>| case.iter().any(|(of, _)| !base.contains_key(of));
        sketches.extend(cases.iter().filter(is_new).map(|case| with(&base, case)));
    }
    sketches.sort();
    sketches.dedup();
    sketches.sort_by_key(Sketch::len);
    sketches
}

fn extremes(ranges: &Ranges) -> [Sketch; 2] {
    [pick(ranges, |_| 0), pick(ranges, |values| values.len() - 1)]
}

/// No range is empty.
fn pick(ranges: &Ranges, mut position: impl FnMut(&[i32]) -> usize) -> Sketch {
    ranges
        .iter()
        .map(|(of, values)| (*of, values[position(values)]))
        .collect()
}

pub fn with(base: &Sketch, settings: &[(Trait, i32)]) -> Sketch {
    let mut sketch = base.clone();
    sketch.extend(settings.iter().copied());
    sketch
}
