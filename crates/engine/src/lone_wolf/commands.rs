//! The commands and effects that only Lone Wolf has.

use super::{Attack, Effect, Upgrade, grand_master, potions, psychic, weapons};
use crate::query::{require, within};
use crate::run::Run;
use crate::{Cause, Command, CreationTask, Play, Refusal};

/// Has the first word on a command. The list of actions leaves it out where it has nothing to say:
/// on picking powers and weapons, and on moving objects.
pub(crate) fn permits(play: Play<'_>, command: &Command) -> Result<(), Refusal> {
    let picker = play.page().object_picker;
    match *command {
        Command::Psychic { combat, attack } => require(
            play.can_attack(play.pending_combat(combat)?, attack),
            Refusal::AttackUnavailable,
        ),
        Command::PowerStrike => require(play.can_power_strike(), Refusal::AttackUnavailable),
        Command::Recover => require(
            play.record().combats_active() && play.needs_deliverance(),
            Refusal::NotNow,
        ),
        Command::Upgrade { .. } => require(play.is_due(CreationTask::Upgrade), Refusal::NotNow),
        Command::PickObject { object } => {
            let is_open = picker.is_some_and(|prompt| !prompt.frozen);
            require(is_open && play.picked_object().is_none(), Refusal::NotNow)?;
            require(
                play.pickable_objects().contains(&object),
                Refusal::NotHere { object },
            )?;
            play.room_for(object)
        }
        // The second roll is the other way to get a Kai Weapon.
        Command::Roll { table: 1 } => require(
            picker.is_none() || play.picked_object().is_none(),
            Refusal::AlreadyRolled,
        ),
        Command::Gamble { stake, guess } => {
            let game = play.game_of_chance().ok_or(Refusal::NotNow)?;
            within(stake.unwrap_or(*game.stakes.start()), game.stakes)?;
            within(
                guess
                    .filter(|_| game.takes_guess)
                    .map_or(-i32::from(game.takes_guess), i32::from),
                0..=9,
            )
        }
        Command::Use(thing) => {
            let object = thing.object;
            let is_carried = play.hero().gear.has(object);
            require(
                !(is_carried && potions::is_second_handful(play, object)),
                Refusal::OneDoseAFight { object },
            )
        }
        _ => Ok(()),
    }
}

/// Those that may be legal now, beyond what every system has.
pub(crate) fn candidates(play: Play<'_>, offer: &mut impl FnMut(Command)) {
    if play.is_creating() {
        Upgrade::ALL
            .into_iter()
            .for_each(|choice| offer(Command::Upgrade { choice }));
    }
    if play.page().object_picker.is_some() {
        play.pickable_objects()
            .iter()
            .for_each(|&object| offer(Command::PickObject { object }));
    }
    if let Some(game) = play.game_of_chance() {
        offer(Command::Gamble {
            stake: Some(*game.stakes.start()),
            guess: game.takes_guess.then_some(0),
        });
    }
    if play.record().combats_active() {
        for (combat, fight) in play.record().combats.iter().enumerate() {
            let others = Attack::ALL
                .into_iter()
                .filter(|attack| *attack != fight.attack);
            others.for_each(|attack| offer(Command::Psychic { combat, attack }));
        }
        offer(Command::PowerStrike);
        offer(Command::Recover);
    }
}

pub(crate) fn act(run: &mut Run<'_>, command: &Command) {
    match *command {
        Command::Psychic { combat, attack } => psychic::set_attack(run, combat, attack),
        Command::PowerStrike => psychic::power_strike(run),
        Command::Recover => grand_master::deliver(run),
        Command::Upgrade { choice } => grand_master::upgrade(run, choice),
        Command::PickObject { object } => run.give(run.fresh(object), Cause::Player),
        Command::Gamble { stake, guess } => {
            if let (Some(special), Some(game)) = (run.play().special(), run.play().game_of_chance())
            {
                special.gamble(run, stake.unwrap_or(*game.stakes.start()), guess);
            }
        }
        _ => {}
    }
}

pub(crate) fn take_effect(run: &mut Run<'_>, effect: Effect) {
    match effect {
        Effect::UseDeliverance if run.play().needs_deliverance() => grand_master::deliver(run),
        Effect::UseDeliverance => {}
        Effect::DamageKaiWeapon(change) => weapons::damage_kai_weapon(run, change),
        Effect::ApplyDessiStone => weapons::apply_dessi_stone(run),
        Effect::CullSpecialItems => grand_master::cull_special_items(run),
    }
}
