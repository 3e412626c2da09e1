//! The commands that led to the present moment.
//!
//! A history keeps states and events, but no commands. A choice, a roll, a round and a bet are
//! named by their events. Any other command is found as the one that leads to the next state.

use std::sync::Arc;

use lorestone_engine::{Command, Event, Luck, Play, State, Thing};
use lorestone_storage::Volume;
use lorestone_storage::saves::Moment;

use super::journal::is_by_hand;
use super::opening::wake;
use super::{Game, Mark};

/// This try at the book, without what was taken back. It is quick to make and slow to read, so
/// it can be sent to another thread.
pub struct Playthrough {
    volume: Arc<Volume>,
    chapter: u32,
    /// The earliest first.
    moments: Vec<Arc<Moment>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// Where to go back to, to decide again.
    pub mark: Mark,
    pub state: State,
    pub command: Command,
}

impl Game {
    pub fn playthrough(&self) -> Playthrough {
        let chapter = self.campaign.chapter(self.chapter).into_iter();
        let path = chapter.flat_map(|chapter| chapter.path(self.moment.transition.id));
        let mut moments: Vec<_> = path.cloned().collect();
        moments.reverse();
        Playthrough {
            volume: self.volume.clone(),
            chapter: self.chapter,
            moments,
        }
    }
}

impl Playthrough {
    /// From the first numbered section on. Changes by hand are no decisions, and a command is left
    /// out if the rules have since changed so that it cannot be told.
    pub fn decisions(&self) -> Vec<Decision> {
        let woken = |moment: &Arc<Moment>| Some(wake("history", moment, &self.volume).ok()?.state);
        let states: Vec<_> = self.moments.iter().map(woken).collect();
        let decision = |at: usize| {
            let (before, after) = (states[at - 1].as_ref()?, states[at].as_ref()?);
            let play = Play::new(&self.volume.adventure, before);
            let command = command_between(play, &self.moments[at].transition.events, after)?;
            Some(Decision {
                mark: Mark {
                    chapter: self.chapter,
                    moment: self.moments[at - 1].transition.id,
                },
                state: before.clone(),
                command,
            })
        };
        (1..states.len()).filter_map(decision).collect()
    }
}

fn command_between(play: Play<'_>, events: &[Event], after: &State) -> Option<Command> {
    if play.is_creating() || events.iter().any(is_by_hand) {
        return None;
    }
    let is_legal = |command: &Command| play.permits(command).is_ok();
    let leads_there = |command: &Command| {
        let step = play.apply(command, Luck::Seeded);
        step.is_ok_and(|step| step.state == *after)
    };
    let named = events.iter().find_map(|event| named_by(play, event));
    named.filter(is_legal).or_else(|| {
        let unlisted = events.iter().flat_map(|event| suggested_by(play, event));
        let candidates = play.actions().into_iter().chain(unlisted);
        candidates.filter(is_legal).find(leads_there)
    })
}

/// These cannot be played again, since the player may have typed their dice.
fn named_by(play: Play<'_>, event: &Event) -> Option<Command> {
    Some(match *event {
        Event::ChoiceTaken { to, .. } => Command::Choose { to },
        Event::Rolled { table, .. } => Command::Roll { table },
        Event::RoundFought { combat, round } if round.eluding => Command::Elude { combat },
        Event::RoundFought { combat, round } => Command::Fight {
            combat,
            spend: play.system().combat.spending.as_ref().map(|_| round.spent),
        },
        Event::Gambled { ref turn, .. } => Command::Gamble {
            stake: Some(turn.stake),
            guess: turn.guess,
        },
        _ => return None,
    })
}

/// What `Play::actions` leaves out: other amounts, other copies, swaps and changes of order.
fn suggested_by(play: Play<'_>, event: &Event) -> Vec<Command> {
    let hero = play.hero();
    let copies = 0..=hero.gear.items().count() + hero.store.len() + play.record().floor.len();
    let (thing, count): (Thing, _) = match *event {
        Event::NumberPicked { picker, value } => {
            let picker = Some(picker);
            return vec![Command::Number { value, picker }];
        }
        Event::Reordered { object, position } => {
            let reorder = |copy| Command::Reorder {
                object,
                copy,
                position,
            };
            return copies.map(reorder).collect();
        }
        Event::Wielded {
            object: Some(object),
        } => return vec![Command::Wield { object }],
        Event::Used { object } => (object.into(), 1),
        Event::Gained { object, count, .. } | Event::Lost { object, count, .. } => {
            (object.into(), count)
        }
        Event::Money {
            change, currency, ..
        } => (Thing::coins(currency), change.saturating_abs()),
        _ => return Vec::new(),
    };
    let amounts = |copy| {
        [None, Some(count)].map(|count| Thing {
            copy,
            count,
            ..thing
        })
    };
    let moves = |thing| {
        use Command::{Deposit, Drop, Take, Use, Withdraw};
        let plain = [Take, Drop, Use, Deposit, Withdraw].map(|verb: fn(_) -> _| verb(thing));
        let swaps = play.ways_to_make_room(thing).map(|way| way.command);
        plain.into_iter().chain(swaps)
    };
    copies.flat_map(amounts).flat_map(moves).collect()
}
