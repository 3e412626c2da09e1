//! The records of a game's state that every format shares.

use std::collections::BTreeMap;

use lorestone_book::Id;
use lorestone_engine as engine;
use lorestone_engine::rules::{self, RuleKey, TextId};

use super::lone_wolf::{Attack, Special};
use super::{Read, Write};

record! {
    #[serde(rename_all = "camelCase")]
    struct Options for engine::Options {
        loyalty: bool,
        extended_table: bool,
        dice: DiceKind,
        iron: bool,
    }
}

record! {
    #[serde(rename_all = "camelCase")]
    enum DiceKind for engine::DiceKind { Fair, Printed, Typed, }
}

record! {
    struct Dice for engine::Dice { seed: u64, drawn: u64, }
}

record! {
    struct Training for engine::Training {}
    optional { disciplines: Vec<Id>, weapons: Vec<Id>, disabled: Vec<Id>, }
}

record! {
    struct Price<F> for engine::Price { coins: i32, currency: F::Currency, }
}

record! {
    struct Progress<F> for engine::Progress { rules: u64, }
    optional {
        sections: BTreeMap<Id, F::SectionState>,
        global_rules: Vec<Id>,
        restore_points: BTreeMap<Id, F::Gear>,
        hunting_barred: bool,
        last_roll: Option<i32>,
        creation: Option<F::Creation>,
    }
}

record! {
    struct Visit<F> for engine::Visit { section: Id, record: F::SectionState, page: F::Page, }
    optional { decisions: Vec<Decision>, done: Vec<u64>, inherited_roll: Option<i32>, }
}

record! {
    struct Decision for engine::Decision { test: u64, holds: bool, settled: bool, }
}

record! {
    enum Trigger for engine::Trigger {
        Round,
        CombatsOver,
        Roll(table: usize),
        Number(picker: usize),
        Discipline,
        Inventory,
    }
}

record! {
    struct Sale<F> for engine::Sale { object: Id, count: i32, price: Price<F>, }
}

record! {
    struct Boost for engine::Boost { object: Id, combat_skill: i32, after_effect_due: bool, }
}

record! {
    struct Roll for engine::Roll { table: usize, value: i32, bonus: i32, }
}

record! {
    struct Gamble for engine::Gamble { stake: i32, guess: Option<u8>, digits: Vec<u8>, winnings: i32, }
}

record! {
    enum EnemyName for engine::EnemyName {
        Printed { section: Id, index: usize },
        Special(special: Special),
    }
}

record! {
    #[serde(rename_all = "camelCase")]
    struct Round for engine::Round {
        roll: u8,
        ratio: i32,
        eluding: bool,
        attack: Attack,
        hero_loss: Loss,
        enemy_loss: Loss,
    }
    optional {
        /// Since format 2.
        spent: i32,
    }
}

record! {
    #[serde(rename_all = "camelCase")]
    enum Loss for engine::Loss { Points(points: i32), Killed, }
}

record! {
    struct Choice for engine::Choice { to: Id, open: bool, }
    optional {
        decided_by: Option<RuleRef>,
        phrase: Option<TextRef>,
        /// Since format 2.
        cost: Option<Cost>,
    }
}

record! {
    struct Cost for engine::Cost { score: Id, amount: i32, paid_later: bool, }
    optional { forced: bool, }
}

record! {
    struct Message for engine::Message { id: Option<Id>, text: TextRef, shown: bool, }
}

record! {
    struct ShownIllustration for engine::ShownIllustration { section: Id, caption: Option<TextRef>, }
}

record! {
    struct RollSlot for engine::RollSlot { table: usize, }
    optional { zero_as_ten: bool, phrase: Option<TextRef>, rule: Option<RuleRef>, }
}

record! {
    struct RollBonus for engine::RollBonus { table: usize, amount: i32, rule: RuleRef, }
}

record! {
    struct PickerPrompt for engine::PickerPrompt {}
    optional { text: Option<TextRef>, button: Option<TextRef>, confirm: bool, frozen: bool, }
}

record! {
    struct Picker<F> for engine::Picker { prompt: PickerPrompt, }
    optional {
        min: Option<i32>,
        max: Option<i32>,
        money: bool,
        currency: Option<F::Currency>,
        acts: bool,
    }
}

record! {
    struct TextRef for rules::TextRef { section: Id, ordinal: usize, }
}

record! {
    struct RuleRef for rules::RuleRef { section: Id, index: u32, }
}

impl Read<TextId> for usize {
    fn read(self) -> TextId {
        TextId(self)
    }
}

impl Write<TextId> for usize {
    fn write(text: &TextId) -> Self {
        text.0
    }
}

impl Read<RuleKey> for u64 {
    fn read(self) -> RuleKey {
        RuleKey(self)
    }
}

impl Write<RuleKey> for u64 {
    fn write(key: &RuleKey) -> Self {
        key.0
    }
}
