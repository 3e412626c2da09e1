//! Sections whose rules are code. The rest of the engine knows them only as [`SpecialSection`].

mod archery_duel;
mod archery_trial;
mod barter;
mod cartwheel;
mod coin_toss;
mod deep_wounds;
mod mirror_duel;
mod portholes;
mod stolen_kai_weapon;
mod venom;
mod wagers;

use std::ops::RangeInclusive;

use lorestone_book::Id;

use serde::Serialize;

use crate::run::{Draws, Run};
use crate::{Cause, Event, Gamble, Losses, Offer, Play, Refusal};

const CROWN: Id = Id::of("crown");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Special {
    Cartwheel,
    Portholes,
    Venom,
    ArcheryDuel,
    Wagers,
    ArcheryTrial,
    CoinToss,
    MirrorDuel,
    StolenKaiWeapon,
    Barter,
    DeepWounds,
}

/// What a `gamble` command may carry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameOfChance {
    /// In Crowns.
    pub stakes: RangeInclusive<i32>,
    /// The player names a digit.
    pub takes_guess: bool,
}

pub(crate) trait SpecialSection: Sync {
    /// Runs whenever a pass reaches the section's rule. With `catching_up`, whatever it does once
    /// has already been done.
    fn apply(&self, _run: &mut Run<'_>, _catching_up: bool) {}

    fn brings_enemy(&self) -> bool {
        false
    }

    /// Has the last word on a round's losses.
    fn amend_losses(&self, _losses: &mut Losses, _silent_roll: &mut dyn FnMut() -> u8) {}

    fn game(&self, _play: Play<'_>) -> Option<GameOfChance> {
        None
    }

    fn gamble(&self, _run: &mut Run<'_>, _stake: i32, _guess: Option<u8>) {}

    /// A turn's digits, for a game that draws too many to try them all.
    fn draws(&self, none: Draws) -> Draws {
        none
    }

    fn number_picked(&self, _run: &mut Run<'_>, _value: i32) {}

    fn permits_taking(&self, _play: Play<'_>, _offer: &Offer) -> Result<(), Refusal> {
        Ok(())
    }
}

pub(crate) fn section(name: Special) -> &'static dyn SpecialSection {
    match name {
        Special::Cartwheel => &cartwheel::Cartwheel,
        Special::Portholes => &portholes::Portholes,
        Special::Venom => &venom::Venom,
        Special::ArcheryDuel => &archery_duel::ArcheryDuel,
        Special::Wagers => &wagers::Wagers,
        Special::ArcheryTrial => &archery_trial::ArcheryTrial,
        Special::CoinToss => &coin_toss::CoinToss,
        Special::MirrorDuel => &mirror_duel::MirrorDuel,
        Special::StolenKaiWeapon => &stolen_kai_weapon::StolenKaiWeapon,
        Special::Barter => &barter::Barter,
        Special::DeepWounds => &deep_wounds::DeepWounds,
    }
}

fn crowns(play: Play<'_>) -> i32 {
    play.amount_of(CROWN)
}

/// Opens the choice to `section`, if any, and shuts the others.
fn open_only(run: &mut Run<'_>, section: Option<&str>) {
    for choice in &mut run.page().choices {
        choice.open = Some(choice.to) == section.map(Id::of);
    }
}

/// Records a turn and settles it, paying any winnings in `currency`.
fn settle(run: &mut Run<'_>, game: Special, turn: Gamble, currency: Id) {
    let winnings = turn.winnings;
    run.record().gambles.push(turn.clone());
    run.bus.publish(Event::Gambled { game, turn });
    if winnings < 0 {
        run.pay(CROWN, (-winnings).into(), Cause::Gambling);
    } else {
        run.earn(
            currency,
            winnings * run.adventure.system.purse.per(currency),
            false,
            Cause::Gambling,
        );
    }
}
