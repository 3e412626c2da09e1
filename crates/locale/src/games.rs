//! The games of chance, and other sections with rules of their own.

use lorestone_engine::Gamble;
use lorestone_engine::rules::Special;

use super::{Words, tr};

impl Words<'_> {
    /// How a special section is played, where the player has a part in it.
    pub fn game_rules(self, game: Special) -> Option<String> {
        match game {
            Special::Cartwheel => Some(tr!(self.lang, "chance-wheel-rules")),
            Special::Portholes => Some(tr!(self.lang, "chance-dice-rules")),
            Special::Wagers => Some(tr!(self.lang, "chance-wagers-rules")),
            Special::ArcheryTrial => Some(tr!(self.lang, "chance-trial-rules")),
            Special::ArcheryDuel => Some(tr!(self.lang, "chance-duel-rules")),
            Special::Barter => Some(tr!(self.lang, "chance-barter-rules")),
            Special::Venom => Some(tr!(self.lang, "chance-venom-rules")),
            Special::CoinToss
            | Special::MirrorDuel
            | Special::StolenKaiWeapon
            | Special::DeepWounds => None,
        }
    }

    /// The label of the switch for a rule that the book leaves to the reader.
    pub fn optional_rule(self) -> String {
        tr!(self.lang, "chance-optional-rule")
    }

    /// One turn: what was drawn, and how it went.
    pub fn gamble(self, game: Special, turn: &Gamble) -> String {
        let lang = self.lang;
        let result = match turn.winnings.signum() {
            1 => tr!(lang, "chance-won"),
            0 => tr!(lang, "chance-tied"),
            _ => tr!(lang, "chance-lost"),
        };
        let score = |first: u8, second: u8| match first.saturating_add(second) {
            0 => tr!(lang, "chance-double-zero"),
            sum => sum.to_string(),
        };
        match (game, turn.digits.as_slice()) {
            (Special::CoinToss, [digit]) if digit % 2 == 0 => tr!(lang, "chance-heads"),
            (Special::CoinToss, [_]) => tr!(lang, "chance-tails"),
            (Special::CoinToss, _) => tr!(lang, "chance-tossed"),
            (Special::Cartwheel, &[digit]) => {
                let guess = turn.guess.unwrap_or(0);
                tr!(
                    lang,
                    "chance-wheel",
                    stake = turn.stake,
                    guess = guess,
                    digit = digit,
                    result = result
                )
            }
            (Special::Portholes, &[a, b, c, d, e, f]) => {
                tr!(
                    lang,
                    "chance-dice",
                    first = score(a, b),
                    second = score(c, d),
                    hero = score(e, f),
                    result = result
                )
            }
            (Special::Wagers, &[hero, rival]) => {
                tr!(
                    lang,
                    "chance-wager",
                    stake = turn.stake,
                    hero = hero,
                    rival = rival,
                    result = result
                )
            }
            _ => super::capitalised(&result),
        }
    }
}
