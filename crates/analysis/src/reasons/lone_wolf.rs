//! Lone Wolf's special sections, which set their choices in code.

use lorestone_engine::{Play, Special};

use super::{Outcome, Prerequisite, Reason};

pub fn by_special_section(play: Play<'_>) -> Option<Reason> {
    let page = play.page();
    let unrolled = || {
        page.rolls
            .iter()
            .any(|slot| play.record().roll(slot.table).is_none())
    };
    match page.special? {
        Special::ArcheryTrial if unrolled() => Some(Reason::First(Prerequisite::Roll)),
        Special::ArcheryTrial => Some(Reason::Gone(Outcome::Score)),
        Special::Cartwheel | Special::Wagers => Some(Reason::Gone(Outcome::Gambling)),
        _ => None,
    }
}
