//! The commands worth trying in a state, with their dice. The rest of the search lists and applies
//! commands only through this file.

use lorestone_engine::{Command, Detail, Outcome, Play, Refusal, Step, Thing};

use super::profile::Profile;
use super::traits::Trait;
use crate::Throw;

/// A picker with no more numbers than this is tried with every one.
const FEW_NUMBERS: i64 = 24;
const BEST_ROUND: u8 = 0;

/// A kind of thing to do with gear, which can be done again and again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GearMove {
    Take,
    Sell,
    Use,
    Drop,
    /// A drop that goes towards what the section demands.
    Forfeit,
}

impl GearMove {
    pub fn includes(self, command: &Command, play: Play<'_>) -> bool {
        match (self, command) {
            (Self::Take, Command::Take(_))
            | (Self::Sell, Command::Sell { .. })
            | (Self::Use, Command::Use(_))
            | (Self::Drop, Command::Drop(_)) => true,
            (Self::Forfeit, Command::Drop(thing)) => {
                let owed = play.page().forfeit.as_ref();
                owed.is_some_and(|owed| play.can_forfeit(thing.object, &owed.of))
            }
            _ => false,
        }
    }

    pub fn commands(self, play: Play<'_>) -> Vec<Command> {
        if self == Self::Forfeit && play.page().forfeit.is_none() {
            return Vec::new();
        }
        let mut commands = play.actions();
        commands.retain(|command| self.includes(command, play));
        commands
    }
}

/// Whether a choice can be taken now.
pub fn can_leave(play: Play<'_>) -> bool {
    let mut open = play.page().choices.iter().filter(|choice| choice.open);
    open.any(|choice| play.permits(&Command::Choose { to: choice.to }).is_ok())
}

/// The rolls, meals and fights that the section still asks for. None can be repeated for ever.
pub fn required_moves(play: Play<'_>, profile: &Profile<'_>) -> Vec<Command> {
    let mut commands: Vec<Command> = play
        .page()
        .rolls
        .iter()
        .map(|slot| Command::Roll { table: slot.table })
        .collect();
    if play.page().meal.is_some() {
        commands.extend(
            play.actions()
                .into_iter()
                .filter(|command| matches!(command, Command::Meal { .. })),
        );
    }
    let combats = 0..play.record().combats.len();
    if let Some(combat) = combats.clone().find(|at| play.fightable(*at).is_ok()) {
        commands.push(Command::fight(combat));
        commands.extend(dearest_round(play, combat, profile));
    }
    commands.extend(combats.map(|combat| Command::Elude { combat }));
    commands.retain(|command| play.permits(command).is_ok());
    commands
}

/// A round on which the hero spends all that he may, where the rules could tell it from the cheapest.
fn dearest_round(play: Play<'_>, combat: usize, profile: &Profile<'_>) -> Option<Command> {
    let (score, amounts) = play.spending_in(play.fightable(combat).ok()?)?;
    let matters = profile.reads_fight || profile.ranges.contains_key(&Trait::Score(score));
    (matters && amounts.end() > amounts.start()).then_some(Command::Fight {
        combat,
        spend: Some(*amounts.end()),
    })
}

/// The answers to the section's pickers, optional rules and games of chance.
pub fn answers(play: Play<'_>, profile: &Profile<'_>) -> Vec<Command> {
    let (page, mut commands) = (play.page(), Vec::new());
    for index in 0..page.pickers.len() {
        let Some(range) = play.picker_range(index) else {
            continue;
        };
        let (least, most) = (*range.start(), *range.end());
        let mut values: Vec<i32> = if i64::from(most) - i64::from(least) < FEW_NUMBERS {
            range.collect()
        } else {
            let sections = profile
                .exits
                .iter()
                .filter_map(|to| i32::try_from(to.section_number()?).ok());
            let named = profile
                .numbers
                .iter()
                .copied()
                .chain(sections)
                .chain([least, most]);
            named
                .flat_map(|number| number.saturating_sub(1)..=number.saturating_add(1))
                .collect()
        };
        values.sort_unstable();
        values.dedup();
        let picker = (play.active_picker() != Some(index)).then_some(index);
        commands.extend(
            values
                .into_iter()
                .map(|value| Command::Number { value, picker }),
        );
    }
    if page.discipline_picker.is_some() || page.object_picker.is_some() {
        let picks = |command: &Command| {
            matches!(
                command,
                Command::Discipline { .. } | Command::PickObject { .. }
            )
        };
        commands.extend(play.actions().into_iter().filter(picks));
    }
    commands.extend(
        page.optional_rules
            .iter()
            .map(|rule| Command::OptionalRule {
                on: !rule.on,
                index: rule.index,
            }),
    );
    if let Some(game) = play.game_of_chance() {
        let guess = game.takes_guess.then_some(0);
        commands.extend(
            [game.stakes.start(), game.stakes.end()].map(|stake| Command::Gamble {
                stake: Some(*stake),
                guess,
            }),
        );
    }
    commands.retain(|command| play.permits(command).is_ok());
    commands
}

/// Taking, buying, selling, using, wielding and dropping, in part too where a sum is named.
pub fn gear_moves(play: Play<'_>, profile: &Profile<'_>) -> Vec<Command> {
    let mut commands = Vec::new();
    for command in play.actions() {
        if let Command::Drop(
            thing @ Thing {
                count: Some(all), ..
            },
        ) = command
        {
            let parts = profile
                .numbers
                .iter()
                .filter(|part| (1..all).contains(*part))
                .take(4);
            commands.extend(parts.map(|part| {
                Command::Drop(Thing {
                    count: Some(*part),
                    ..thing
                })
            }));
        }
        if matches!(
            command,
            Command::Take(_)
                | Command::Drop(_)
                | Command::Sell { .. }
                | Command::Use(_)
                | Command::Wield { .. }
                | Command::Unarmed
        ) {
            commands.push(command);
        }
    }
    commands
}

/// A command with each fall of the dice that can make a difference to it, and where that leads.
pub fn with_dice(
    play: Play<'_>,
    command: Command,
    profile: &Profile<'_>,
) -> Vec<(Throw, Result<Step, Refusal>)> {
    let is_round = matches!(command, Command::Fight { .. } | Command::Elude { .. });
    if is_round && !profile.reads_fight && !profile.rolls_silently {
        let best = Throw::with(command, Some(BEST_ROUND));
        return vec![(best.clone(), best.make(play))];
    }
    let thrown = |outcome: Outcome| {
        (
            Throw {
                command: command.clone(),
                digits: outcome.digits,
            },
            Ok(outcome.step),
        )
    };
    match play.outcomes(&command, &Detail::everything()) {
        Ok(outcomes) => outcomes.into_iter().map(thrown).collect(),
        Err(refusal) => vec![(command.into(), Err(refusal))],
    }
}
