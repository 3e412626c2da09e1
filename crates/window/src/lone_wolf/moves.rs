//! The commands that only Lone Wolf has, in words.

use lorestone_engine::{Attack, Command, Play};
use lorestone_locale::{Words, tr};

pub fn move_name(play: Play<'_>, words: Words<'_>, command: &Command) -> Option<String> {
    let lang = words.lang;
    Some(match *command {
        Command::PowerStrike => tr!(lang, "lone-wolf-power-strike"),
        Command::Recover => tr!(lang, "lone-wolf-recover"),
        Command::Psychic { combat, attack } => {
            let combat = play.record().combats.get(combat)?;
            let name = |attack| words.term(play.attack_term(combat, attack));
            match attack {
                Attack::None => tr!(lang, "move-no-attack", name = name(combat.attack)),
                _ => tr!(lang, "move-attack", name = name(attack)),
            }
        }
        Command::Gamble { stake, guess } => {
            let least = *play.game_of_chance()?.stakes.start();
            let stake = words.coins(stake.unwrap_or(least), play.system().purse.main());
            match guess {
                Some(guess) => tr!(lang, "move-bet", stake = stake, guess = guess),
                None => tr!(lang, "move-stake", stake = stake),
            }
        }
        _ => return None,
    })
}
