//! What happened. Events hold ids and numbers, never words.

use lorestone_book::{BookId, Id};
use serde::Serialize;

use super::{Attack, Gamble, MealSource, Round, Special, Upgrade};
use crate::rules::{TextRef, Tone};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Event {
    BookBegun {
        book: BookId,
    },
    ChoiceTaken {
        to: Id,
        forced: bool,
    },
    Entered {
        section: Id,
    },
    Died,
    Won,
    Toast {
        text: TextRef,
        tone: Tone,
        milliseconds: u32,
    },

    Endurance {
        change: i32,
        cause: Cause,
    },
    BaseEndurance {
        change: i32,
        cause: Cause,
    },
    CombatSkill {
        change: i32,
        cause: Cause,
    },

    Score {
        score: Id,
        change: i32,
        cause: Cause,
    },

    /// `count` is of a counter or a stack, and otherwise 1.
    Gained {
        object: Id,
        count: i32,
        cause: Cause,
    },
    Lost {
        object: Id,
        count: i32,
        cause: Cause,
    },
    Money {
        change: i32,
        currency: Id,
        cause: Cause,
    },
    /// A gift that did not fit now lies in the section.
    LeftBehind {
        object: Id,
    },
    /// Those of a counter that did not fit, and are gone.
    NoRoomFor {
        object: Id,
        count: i32,
    },
    /// Coins over the purse's limit, sent to the store or else gone.
    PurseOverflowed {
        count: i32,
        currency: Id,
        stored: bool,
    },
    Used {
        object: Id,
    },
    /// No object means bare hands.
    Wielded {
        object: Option<Id>,
    },
    /// `position` counts from 1.
    Reordered {
        object: Id,
        position: usize,
    },
    WeaponDamaged {
        object: Id,
        change: i32,
    },
    Ate {
        with: MealSource,
    },

    /// `value` is the digit, or 10 where a 0 counts so.
    Rolled {
        table: usize,
        value: i32,
        bonus: i32,
    },
    /// A roll that the rules made by themselves.
    RolledSilently {
        digit: u8,
    },
    NumberPicked {
        picker: usize,
        value: i32,
    },
    DisciplinePicked {
        discipline: Id,
    },
    Gambled {
        game: Special,
        turn: Gamble,
    },
    OptionalRuleSet {
        on: bool,
    },

    RoundFought {
        combat: usize,
        round: Round,
    },
    EnemyDefeated {
        combat: usize,
    },
    CombatsOver {
        eluded: bool,
    },
    AttackSet {
        combat: usize,
        attack: Attack,
    },

    ScoresRolled {
        combat_skill: i32,
        endurance: i32,
    },
    Learned {
        discipline: Id,
    },
    Unlearned {
        discipline: Id,
    },
    DisciplineDisabled {
        discipline: Id,
    },
    Trained {
        weapon: Id,
    },
    Untrained {
        weapon: Id,
    },
    Named,
    Upgraded {
        choice: Upgrade,
    },
    OptionsChanged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    /// The section's text.
    Story,
    /// The same, where the rules ask for no notice.
    QuietStory,
    /// Taking or dropping.
    Player,
    Trade,
    #[serde(rename = "monastery")]
    Store,
    /// The price of a choice, a spell or a round.
    Cost,
    Gambling,
    Combat,
    /// A fight that was not real gives back what it took.
    Recovery,
    Healing,
    /// A power that restores ENDURANCE in a fight.
    #[serde(rename = "deliverance")]
    Restoration,
    PowerStrike,
    Meal,
    NoMeal,
    /// Using, wielding or losing this object.
    Object(Id),
    /// Special Items that cannot pass into the next series.
    Cull,
    Upgrade,
    ByHand,
}
