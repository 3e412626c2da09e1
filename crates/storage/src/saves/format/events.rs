//! The records of the journal's events, which every format shares.

use lorestone_book::Id;
use lorestone_engine::{self as engine, MealSource, rules};

use super::campaign::BookId;
use super::lone_wolf::{Attack, Cause, Special, Upgrade};
use super::state::{Gamble, Round, TextRef};
use super::{Read, Write};

record! {
    #[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
    enum Event<F> for engine::Event {
        BookBegun { book: BookId },
        ChoiceTaken { to: Id, forced: bool },
        Entered { section: Id },
        Died,
        Won,
        Toast { text: TextRef, tone: Tone, milliseconds: u32 },
        Endurance { change: i32, cause: Cause },
        BaseEndurance { change: i32, cause: Cause },
        CombatSkill { change: i32, cause: Cause },
        /// Since format 2.
        Score { score: Id, change: i32, cause: Cause },
        Gained { object: Id, count: i32, cause: Cause },
        Lost { object: Id, count: i32, cause: Cause },
        Money { change: i32, currency: F::Currency, cause: Cause },
        LeftBehind { object: Id },
        NoRoomFor { object: Id, count: i32 },
        PurseOverflowed { count: i32, currency: F::Currency, stored: bool },
        Used { object: Id },
        Wielded { object: Option<Id> },
        /// Since format 2.
        Reordered { object: Id, position: usize },
        WeaponDamaged { object: Id, change: i32 },
        Ate { with: Id },
        Rolled { table: usize, value: i32, bonus: i32 },
        RolledSilently { digit: u8 },
        NumberPicked { picker: usize, value: i32 },
        DisciplinePicked { discipline: Id },
        Gambled { game: Special, turn: Gamble },
        OptionalRuleSet { on: bool },
        RoundFought { combat: usize, round: Round },
        EnemyDefeated { combat: usize },
        CombatsOver { eluded: bool },
        AttackSet { combat: usize, attack: Attack },
        ScoresRolled { combat_skill: i32, endurance: i32 },
        Learned { discipline: Id },
        Unlearned { discipline: Id },
        DisciplineDisabled { discipline: Id },
        Trained { weapon: Id },
        Untrained { weapon: Id },
        Named,
        Upgraded { choice: Upgrade },
        OptionsChanged,
    }
}

record! {
    #[serde(rename_all = "camelCase")]
    enum Tone for rules::Tone { Info, Success, Warning, Error, }
}

impl Read<MealSource> for Id {
    fn read(self) -> MealSource {
        match self.as_str() {
            "hunt" => MealSource::Hunt,
            "buy" => MealSource::Buy,
            "none" => MealSource::None,
            _ => MealSource::Object(self),
        }
    }
}

impl Write<MealSource> for Id {
    fn write(source: &MealSource) -> Self {
        match *source {
            MealSource::Hunt => Self::of("hunt"),
            MealSource::Buy => Self::of("buy"),
            MealSource::None => Self::of("none"),
            MealSource::Object(id) => id,
        }
    }
}
