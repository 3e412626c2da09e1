//! The rest of a visit for a hero who seems stuck, and so tries every legal command.

use std::cell::Cell;
use std::collections::BTreeSet;

use lorestone_book::Id;
use lorestone_engine::{Command, Play};

use super::probe::{Exit, Probe};
use crate::search::graph::Scope;
use crate::search::moves::{Move, Thrift};
use crate::search::survey::Usage;

/// The positions in which he does so.
const LAVISH: usize = 400;

pub struct LastResort<'a> {
    pub probe: &'a Probe<'a>,
    /// He has come to where he can get on, so no more need be tried.
    pub is_free: Cell<bool>,
}

impl Scope for LastResort<'_> {
    type Exit = Exit;

    fn usage(&self) -> &Usage {
        self.probe.usage()
    }

    fn lavish(&self) -> usize {
        LAVISH
    }

    fn moves(&self, play: Play<'_>, thrift: Thrift) -> (Vec<Move>, bool) {
        if self.is_free.get() {
            return (Vec::new(), false);
        }
        let (mut moves, _) = self.probe.moves(play, thrift);
        self.is_free.set(moves.iter().any(gets_on));
        if thrift == Thrift::Lavish && self.probe.profile.reads_gear() {
            // One thing that no rule names stands for all in its container.
            let mut homes = BTreeSet::new();
            let is_new = |command: &Command| match command {
                Command::Drop(thing) if !self.probe.place.usage.usable.contains(&thing.object) => {
                    let object = play.object(thing.object);
                    object.is_pile || homes.insert(object.home())
                }
                _ => true,
            };
            let others = play.actions().into_iter().filter(is_new).map(Move::from);
            moves.extend(Vec::from_iter(others.filter(|next| !moves.contains(next))));
        }
        (moves, false)
    }

    fn exit(&self, play: Play<'_>, next: Option<Id>) -> Option<Exit> {
        self.probe.exit(play, next)
    }
}

/// A choice, or something that the page asks for. None can be repeated for ever.
pub fn gets_on(next: &Move) -> bool {
    use Command::*;
    matches!(
        next.command,
        Choose { .. } | Fight { .. } | Elude { .. } | Roll { .. } | Meal { .. }
    )
}
