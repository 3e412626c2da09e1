//! Choosing what to carry, and what to give up.

use std::collections::BTreeSet;

use lorestone_book::Id;
use lorestone_engine::rules::{ObjectKind, UsageEffect};
use lorestone_engine::system::Counter;
use lorestone_engine::{Command, Play, Refusal, Thing};

use super::{Position, Search, numbers};

/// More than a hero can carry, so only an endless supply of something wanted reaches it.
const MOST_CHANGES: usize = 64;

/// Takes, buys, sells, swaps, drinks and wields, for as long as that leaves the hero better off
/// and shuts nothing. `None` if nothing does.
pub fn pack<'a>(
    search: &mut Search<'a>,
    from: &Position<'a>,
    actions: &[Command],
) -> Option<Position<'a>> {
    let mut packed = improve(search, from, actions)?;
    for _ in 0..MOST_CHANGES {
        match improve(search, &packed, &packed.play().actions()) {
            Some(better) => packed = better,
            None => break,
        }
    }
    Some(packed)
}

fn improve<'a>(
    search: &mut Search<'a>,
    from: &Position<'a>,
    actions: &[Command],
) -> Option<Position<'a>> {
    let play = from.play();
    let is_hurt = play.hero().endurance < play.max_endurance();
    let has_aversions = search.weights.has_aversions();
    let could_help = |command: &&Command| match command {
        Command::Take(_) | Command::Withdraw(_) | Command::Sell { .. } => true,
        Command::Wield { .. } => {
            play.record().combats_active() || !play.record().offered.is_empty()
        }
        Command::Use(thing) => match play.object(thing.object).usage.map(|usage| usage.effect) {
            Some(UsageEffect::Endurance(_)) => is_hurt,
            effect => matches!(effect, Some(UsageEffect::Score(..))),
        },
        Command::Drop(_) => has_aversions,
        _ => false,
    };
    let mut outcomes = search.all_outcomes(from, actions.iter().filter(could_help));
    outcomes.extend(swaps(search, from, actions, &[]));
    if outcomes.is_empty() {
        return None;
    }
    let openings = from.openings();
    outcomes.retain(|outcome| !outcome.has_arrived && outcome.openings().includes(openings));
    search
        .best(outcomes)
        .filter(|best| search.worth(best) > search.worth(from))
}

/// Takes each thing on the floor that there is no room for, in place of the least useful of its kind
/// that is not to be `kept`.
pub fn swaps<'a>(
    search: &mut Search<'a>,
    from: &Position<'a>,
    actions: &[Command],
    kept: &[Id],
) -> Vec<Position<'a>> {
    let play = from.play();
    let floor = &play.record().floor;
    let lacks_room = |thing: &Thing| {
        matches!(
            play.permits(&Command::Take(*thing)),
            Err(Refusal::BackpackFull
                | Refusal::TooManyWeapons
                | Refusal::TooManySpecialItems
                | Refusal::ContainerFull { .. })
        )
    };
    let things = (0..floor.len()).filter_map(|at| Play::thing_at(floor, at));
    let things: Vec<Thing> = things.filter(lacks_room).collect();
    let mut outcomes = Vec::new();
    for kind in [
        ObjectKind::Weapon,
        ObjectKind::Backpack,
        ObjectKind::Special,
    ] {
        let is_of_kind =
            |thing: &Thing| !is_pile(play, *thing) && play.object(thing.object).kind == kind;
        let mut wanted: Vec<Thing> = things.iter().copied().filter(is_of_kind).collect();
        let can_go = |thing: &Thing| is_of_kind(thing) && !kept.contains(&thing.object);
        let (mut lighter, mut actions) = (from.clone(), actions.to_vec());
        // A bulky thing needs the room of several.
        while !wanted.is_empty() {
            let Some(next) =
                drop_least(search, &lighter, &actions, &can_go).filter(|next| !next.has_arrived)
            else {
                break;
            };
            wanted.retain(|thing| {
                let has_room = next.play().room_for(thing.object).is_ok();
                if has_room {
                    outcomes.extend(search.outcomes(&next, &Command::Take(*thing)));
                }
                !has_room
            });
            actions = next.play().actions();
            lighter = next;
        }
    }
    outcomes
}

fn is_pile(play: Play<'_>, thing: Thing) -> bool {
    play.object(thing.object).is_pile
}

fn drop_least<'a>(
    search: &mut Search<'a>,
    from: &Position<'a>,
    actions: &[Command],
    fits: &dyn Fn(&Thing) -> bool,
) -> Option<Position<'a>> {
    let drops = actions
        .iter()
        .filter(|command| matches!(command, Command::Drop(thing) if fits(thing)));
    let outcomes = search.all_outcomes(from, drops);
    search.best(outcomes)
}

/// The groups of things that the rules can count apart.
fn group_of(play: Play<'_>, thing: Thing) -> (ObjectKind, bool, bool, bool) {
    let object = play.object(thing.object);
    (
        object.kind,
        object.is_weapon(),
        object.is_missile,
        thing.object == Counter::MEAL,
    )
}

/// For a text that demands things: from each group, the least useful thing, and as many as it
/// takes to change the page; and each sum that the section names.
pub fn shed<'a>(
    search: &mut Search<'a>,
    from: &Position<'a>,
    actions: &[Command],
) -> Vec<Position<'a>> {
    let (play, openings) = (from.play(), from.openings());
    let (mut groups, mut outcomes) = (BTreeSet::new(), Vec::new());
    for command in actions {
        match *command {
            Command::Drop(thing) if is_pile(play, thing) => {
                outcomes.extend(drop_sums(search, from, thing));
            }
            Command::Drop(thing) => drop(groups.insert(group_of(play, thing))),
            _ => {}
        }
    }
    for group in groups {
        let fits = |thing: &Thing| !is_pile(play, *thing) && group_of(play, *thing) == group;
        let mut lighter = drop_least(search, from, actions, &fits);
        outcomes.extend(lighter.clone());
        while let Some(position) = lighter {
            if position.has_arrived || position.openings() != openings {
                outcomes.push(position);
                break;
            }
            lighter = drop_least(search, &position, &position.play().actions(), &fits);
        }
    }
    outcomes
}

/// `all` is a whole pile of coins or of a counter.
fn drop_sums<'a>(search: &mut Search<'a>, from: &Position<'a>, all: Thing) -> Vec<Position<'a>> {
    let held = all.count.unwrap_or(1);
    let rate = all
        .currency
        .map_or(1, |currency| from.play().system().purse.per(currency));
    let named = numbers::literals(&search.guards.at(from.play().section()).expressions);
    let sums = named
        .into_iter()
        .flat_map(|sum| [sum, sum.saturating_add(1)]);
    let counts: BTreeSet<i32> = sums
        .map(|sum| sum.saturating_mul(rate))
        .chain([held])
        .collect();
    let drops: Vec<Command> = counts
        .into_iter()
        .filter(|count| (1..=held).contains(count))
        .map(|count| {
            Command::Drop(Thing {
                count: Some(count),
                ..all
            })
        })
        .collect();
    search.all_outcomes(from, &drops)
}
