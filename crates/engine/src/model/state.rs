use std::collections::BTreeMap;
use std::sync::Arc;

use lorestone_book::{BookId, Id, Lang};
use rpds::RedBlackTreeMapSync;
use serde::{Deserialize, Serialize};

use super::{Gear, Hero, SectionState, Tally, Training, Visit};
use crate::{Dice, DiceKind};

/// A whole game at one moment. Cloning costs the same however far the game has gone.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub book: BookId,
    /// The language that the book was begun in, whose rules for rolling scores apply.
    pub edition: Lang,
    pub options: Options,
    pub dice: Dice,
    pub hero: Hero,
    pub progress: Progress,
    pub visit: Visit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// Disciplines of earlier series keep their benefits.
    pub loyalty: bool,
    /// Results for ratios above 12, which the books do not print.
    pub extended_table: bool,
    pub dice: DiceKind,
    /// No going back. Fixed when the hero is made.
    pub iron: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            loyalty: true,
            extended_table: false,
            dice: DiceKind::Fair,
            iron: false,
        }
    }
}

/// What lasts until the end of the book.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// Each section as it was last left. For the current one, [`Visit::record`] is newer.
    pub sections: RedBlackTreeMapSync<Id, SectionState>,
    /// In order of registration.
    pub global_rules: Vec<Id>,
    pub restore_points: Arc<BTreeMap<Id, Gear>>,
    pub hunting_barred: bool,
    /// The latest roll outside combat, bonus included.
    pub last_roll: Option<i32>,
    /// Present until the first numbered section.
    pub creation: Option<Creation>,
    /// The fingerprint of the book's rules that made the current page.
    pub rules: u64,
}

/// Which steps of hero creation the front matter has asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Creation {
    pub disciplines: bool,
    pub name: bool,
    /// Until it is chosen.
    pub upgrade: bool,
    /// The hero has come from an earlier book.
    pub veteran: bool,
    /// What he had learnt by then.
    pub carried: Arc<BTreeMap<Id, Training>>,
    /// A weapon that chance picks is rolled only once.
    pub rolled_weapon: Option<Id>,
    /// The points shared out so far, by score.
    pub raised: Tally,
}
