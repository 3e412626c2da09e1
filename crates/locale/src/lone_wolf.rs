//! Words for what only Lone Wolf has: its special sections, and the step up to Grand Master.

use lorestone_book::{BookId, Id};
use lorestone_engine::lone_wolf::{KAI, MAGNAKAI};
use lorestone_engine::rules::RuleKind;
use lorestone_engine::{EnemyName, Gamble, Special, Upgrade};

use super::{Words, tr};

/// The page whose title names the store, in a book that has one.
pub(super) const STORE_PAGE: Id = Id::of("kaimonastery");
/// Book 11 prints a map of a world that its hero has left.
const BOOK_WITH_ANOTHER_MAP: BookId = BookId::LoneWolf(11);

/// The enemy that a rule brings, where the text prints none.
pub(super) fn special_enemy(rule: &RuleKind) -> Option<EnemyName> {
    let duel = Special::MirrorDuel;
    (*rule == RuleKind::Special(duel)).then_some(EnemyName::Special(duel))
}

impl Words<'_> {
    /// One objects file serves all 29 books, so the book's title for its map says more than that does.
    pub(super) fn map_description(
        self,
        title: Option<String>,
        own: Option<String>,
    ) -> Option<String> {
        match self.volume.id {
            BOOK_WITH_ANOTHER_MAP => own,
            BookId::LoneWolf(_) => title.or(own),
            BookId::Other(_) => own.or(title),
        }
    }

    /// What restores a point in each quiet section.
    pub(super) fn healing(self) -> String {
        match self.teaches(KAI) {
            true => self.discipline(Id::of("healing")),
            false => tr!(self.lang, "cause-healing"),
        }
    }

    /// What restores 20 points in a fight.
    pub(super) fn recovery(self) -> String {
        match self.teaches(KAI) || self.teaches(MAGNAKAI) {
            true => self.discipline(Id::of("curing")),
            false => tr!(self.lang, "cause-deliverance"),
        }
    }

    fn teaches(self, series: Id) -> bool {
        self.system().taught().any(|group| group.id == series)
    }

    pub(super) fn upgrade(self, choice: Upgrade) -> String {
        match choice {
            Upgrade::Same => tr!(self.lang, "event-upgrade-same"),
            Upgrade::IncreaseScores => tr!(self.lang, "event-upgrade-increase"),
            Upgrade::Reroll => tr!(self.lang, "event-upgrade-reroll"),
            Upgrade::RerollWithoutLoyalty => tr!(self.lang, "event-upgrade-forget"),
            Upgrade::NewHero => tr!(self.lang, "event-upgrade-new"),
        }
    }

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
