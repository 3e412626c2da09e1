//! The heroes that a section is tried with.

use lorestone_book::Id;
use lorestone_engine::system::Container;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::profile::Profile;
use super::traits::{HeroSpec, Ranges, Trait};

/// Up to this many combinations of traits are all tried. Beyond it, a sample is.
const MOST_COMBINATIONS: usize = 160;

pub fn heroes(profile: &Profile<'_>, undroppable: &[Id]) -> Vec<HeroSpec> {
    if !profile.can_fail() {
        return vec![HeroSpec::new()];
    }
    [
        combinations(&profile.ranges),
        hard_cases(profile, undroppable),
    ]
    .concat()
}

/// Every combination of what the rules ask about, the barest hero first.
pub fn combinations(ranges: &Ranges) -> Vec<HeroSpec> {
    let count = ranges.values().fold(1_usize, |product, values| {
        product.saturating_mul(values.len())
    });
    if count <= MOST_COMBINATIONS {
        let nth = |mut rest: usize| {
            pick(ranges, |values| {
                let at = rest % values.len();
                rest /= values.len();
                at
            })
        };
        return (0..count).map(nth).collect();
    }
    let mut specs = Vec::new();
    for base in extremes(ranges) {
        specs.push(base.clone());
        for (of, values) in ranges {
            let others = values.iter().filter(|value| base.get(of) != Some(value));
            specs.extend(others.map(|value| with(&base, [(*of, *value)])));
        }
    }
    // Few heroes have most of the disciplines or objects asked about, so the sample leans low.
    let mut chance = ChaCha8Rng::seed_from_u64(0);
    for turn in 0..MOST_COMBINATIONS {
        specs.push(pick(ranges, |values| {
            let is_drawn = turn % 2 == 0 || values.len() > 2 || chance.random_bool(0.5);
            if is_drawn {
                chance.random_range(0..values.len())
            } else {
                0
            }
        }));
    }
    specs
}

/// Heroes with nothing, with no room for more, or with only one of the `undroppable` objects,
/// whatever the rules ask about.
fn hard_cases(profile: &Profile<'_>, undroppable: &[Id]) -> Vec<HeroSpec> {
    if !profile.reads_gear() {
        return Vec::new();
    }
    let (limits, adventure) = (profile.limits, profile.limits.adventure);
    let purse = adventure.system.purse.currencies.first();
    let containers = adventure.system.containers.iter();
    let counts = purse
        .map(|currency| Trait::Coins(currency.id))
        .into_iter()
        .chain(containers.map(|container| Trait::Contents(container.id)));
    let empty: Vec<(Trait, i32)> = counts.clone().map(|of| (of, 0)).collect();
    let full: Vec<(Trait, i32)> = counts
        .filter_map(|of| Some((of, limits.extremes(of).pop()?)))
        .collect();
    let mut cases: Vec<Vec<(Trait, i32)>> = empty
        .iter()
        .chain(&full)
        .map(|setting| vec![*setting])
        .collect();
    let special = Trait::Contents(Container::SPECIAL);
    cases.extend([
        full,
        vec![
            (Trait::Backpack, 0),
            (Trait::Contents(Container::BACKPACK), 0),
        ],
        [
            &empty[..],
            &[(Trait::PickedObject, 0), (Trait::Backpack, 0)],
        ]
        .concat(),
        // A hero may be unable to have no Special Items at all.
        empty.into_iter().filter(|(of, _)| *of != special).collect(),
    ]);
    for &object in undroppable {
        let list = Trait::Contents(adventure.object(object).home());
        // Beside it there may be the object picked at creation.
        let most = if list == special { 2 } else { 1 };
        cases.extend((1..=most).map(|count| vec![(Trait::Object(object), 1), (list, count)]));
    }
    let mut specs = Vec::new();
    for base in extremes(&profile.ranges) {
        let is_new = |case: &&Vec<(Trait, i32)>| case.iter().any(|(of, _)| !base.contains_key(of));
        specs.extend(
            cases
                .iter()
                .filter(is_new)
                .map(|case| with(&base, case.clone())),
        );
    }
    specs.sort();
    specs.dedup();
    specs.sort_by_key(HeroSpec::len);
    specs
}

fn extremes(ranges: &Ranges) -> [HeroSpec; 2] {
    [pick(ranges, |_| 0), pick(ranges, |values| values.len() - 1)]
}

/// No range is empty.
fn pick(ranges: &Ranges, mut position: impl FnMut(&[i32]) -> usize) -> HeroSpec {
    ranges
        .iter()
        .map(|(of, values)| (*of, values[position(values)]))
        .collect()
}

pub fn with(base: &HeroSpec, settings: impl IntoIterator<Item = (Trait, i32)>) -> HeroSpec {
    let mut spec = base.clone();
    spec.extend(settings);
    spec
}
