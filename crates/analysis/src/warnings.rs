//! Losses that a command would bring and that nothing could make good.

use lorestone_book::Id;
use lorestone_engine::rules::{Effect, Object, RuleKind};
use lorestone_engine::{Adventure, Cause, Command, Detail, Event, Luck, Play};

#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    /// Things that the hero was given, but that still lie in the section.
    LeavingBehind(Vec<Id>),
    /// If chance has a say, `count` is the most that can be lost.
    PurseOverflow {
        count: i32,
        currency: Id,
        certain: bool,
    },
    /// For some of a counter.
    NoRoom {
        object: Id,
        count: i32,
        certain: bool,
    },
    /// Special Items, carried or stored, that cannot pass into the next book.
    Cull(Vec<Id>),
}

/// What to ask about before sending a command. It tells nothing of any other section.
pub fn warnings(play: Play<'_>, command: &Command) -> Vec<Warning> {
    let leaves = match command {
        Command::Choose { .. } | Command::Force { .. } | Command::Begin => true,
        Command::Roll { .. } | Command::Sell { .. } | Command::Take(_) | Command::Swap { .. } => {
            false
        }
        // A warning about a number could tell a puzzle's answer.
        _ => return Vec::new(),
    };
    // Every fall of the dice, since the game's own would tell the future.
    let outcomes = play
        .outcomes_here(command, &Detail::everything())
        .unwrap_or_default();
    let runs: Vec<Vec<Event>> = outcomes.into_iter().map(|it| it.step.events).collect();
    let Some(first) = runs.first() else {
        return Vec::new();
    };
    let mut found = Vec::new();
    if leaves {
        let mut gifts = gifts_lying_here(play);
        gifts.extend(first.iter().filter_map(|event| match event {
            Event::LeftBehind { object } if *object != Object::BACKPACK => Some(*object),
            _ => None,
        }));
        found.extend((!gifts.is_empty()).then_some(Warning::LeavingBehind(gifts)));
    }
    // Where a choice settles a bet, its winnings would tell the right answer.
    if leaves
        && play
            .page()
            .pickers
            .iter()
            .flatten()
            .any(|picker| picker.money)
    {
        return found;
    }
    let is_certain = |event: &Event| runs.iter().all(|run| run.contains(event));
    let spills = runs.iter().flatten().filter_map(|event| match *event {
        Event::PurseOverflowed {
            count,
            currency,
            stored: false,
        } => Some(Warning::PurseOverflow {
            count,
            currency,
            certain: is_certain(event),
        }),
        Event::NoRoomFor { object, count } => Some(Warning::NoRoom {
            object,
            count,
            certain: is_certain(event),
        }),
        _ => None,
    });
    spills.for_each(|spill| keep_worst(&mut found, spill));
    found
}

fn keep_worst(found: &mut Vec<Warning>, spill: Warning) {
    let measure = |warning: &Warning| match *warning {
        Warning::PurseOverflow {
            count, currency, ..
        } => Some((currency, count)),
        Warning::NoRoom { object, count, .. } => Some((object, count)),
        _ => None,
    };
    let kind = |warning: &Warning| measure(warning).map(|(kind, _)| kind);
    match found.iter_mut().find(|known| kind(known) == kind(&spill)) {
        Some(known) if measure(known) < measure(&spill) => *known = spill,
        Some(_) => {}
        None => found.push(spill),
    }
}

/// What a rule gave or gave back here, and lies on the floor beyond what the section offers.
fn gifts_lying_here(play: Play<'_>) -> Vec<Id> {
    let record = play.record();
    let (mut given, mut restored) = (Vec::new(), false);
    if let Some(rules) = play.adventure.rules(play.section()) {
        rules.walk(|rule| match rule.kind {
            _ if !record.done.contains(&rule.key) => {}
            RuleKind::Effect(Effect::Give(object)) => given.push(object),
            RuleKind::Effect(Effect::RestoreInventory { .. }) => restored = true,
            _ => {}
        });
    }
    let mut offered = record.offered.clone();
    let strike = |list: &mut Vec<Id>, id: Id| {
        let at = list.iter().position(|listed| *listed == id);
        at.map(|at| list.swap_remove(at)).is_some()
    };
    let lying = record.floor.iter().map(|offer| offer.item.id);
    // A second Backpack or a second helmet is no loss.
    let is_spare = |id: Id| {
        let is_single = id == Object::BACKPACK || play.object(id).incompatible_with.contains(&id);
        is_single && play.hero().gear.has(id)
    };
    lying
        .filter(|id| !strike(&mut offered, *id) && !is_spare(*id))
        .filter(|id| strike(&mut given, *id) || (restored && play.room_for(*id).is_err()))
        .collect()
}

/// What to ask about before going from a victory into `next`.
pub fn next_book_warnings(play: Play<'_>, next: &Adventure) -> Vec<Warning> {
    let Ok(opened) = play.next_book(next, play.state.edition, Luck::Seeded) else {
        return Vec::new();
    };
    // The cull may stand on any page of the front matter.
    let made = Play::new(next, &opened.state).apply(&Command::RollHero, Luck::Seeded);
    let events = opened
        .events
        .iter()
        .chain(made.iter().flat_map(|step| &step.events));
    let culled: Vec<Id> = events
        .filter_map(|event| match event {
            Event::Lost {
                object,
                cause: Cause::Cull,
                ..
            } => Some(*object),
            _ => None,
        })
        .collect();
    let gifts = gifts_lying_here(play);
    let mut found = Vec::from_iter((!gifts.is_empty()).then_some(Warning::LeavingBehind(gifts)));
    found.extend((!culled.is_empty()).then_some(Warning::Cull(culled)));
    found
}
