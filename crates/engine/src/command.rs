//! What a player can ask for. The window and the protocol send the same commands.

use lorestone_book::Id;
use serde::{Deserialize, Serialize};

use crate::rules::Object;
use crate::{Attack, Options, Upgrade};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub enum Command {
    Choose {
        to: Id,
    },
    Roll {
        #[serde(default)]
        table: usize,
    },
    Meal {
        with: MealSource,
    },
    /// Sets a picker and presses its button, if it has one. By default, the first that is not frozen.
    Number {
        value: i32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        picker: Option<usize>,
    },
    /// Answers a discipline picker.
    Discipline {
        discipline: Id,
    },
    /// Answers an object picker.
    #[serde(rename = "kaiWeapon")]
    PickObject {
        object: Id,
    },
    /// One turn of a game of chance.
    Gamble {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        stake: Option<i32>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        guess: Option<u8>,
    },
    /// Takes up or sets aside a rule that the section leaves to the reader.
    OptionalRule {
        on: bool,
        #[serde(default, skip_serializing_if = "is_first")]
        index: usize,
    },

    Fight {
        #[serde(default)]
        combat: usize,
        /// Of the score that a round takes, in a system that has one. By default, the least.
        #[serde(
            default,
            rename = "willpower",
            alias = "spend",
            skip_serializing_if = "Option::is_none"
        )]
        spend: Option<i32>,
    },
    Elude {
        #[serde(default)]
        combat: usize,
    },
    Psychic {
        #[serde(default)]
        combat: usize,
        attack: Attack,
    },
    PowerStrike,
    /// The power to restore 20 ENDURANCE in a fight.
    #[serde(rename = "deliverance")]
    Recover,

    Take(Thing),
    Drop(Thing),
    /// Parting with `drop` and taking `take`, as one step. Not listed among the actions.
    Swap {
        drop: Thing,
        take: Thing,
        #[serde(default)]
        by: Parting,
    },
    /// Moves an object to another place in its container, counting from 1.
    Reorder {
        object: Id,
        #[serde(default, skip_serializing_if = "is_first")]
        copy: usize,
        position: usize,
    },
    Sell {
        object: Id,
    },
    Use(Thing),
    Wield {
        object: Id,
    },
    Unarmed,
    Deposit(Thing),
    Withdraw(Thing),

    RollScores,
    Learn {
        discipline: Id,
    },
    Unlearn {
        discipline: Id,
    },
    Train {
        weapon: Id,
    },
    Untrain {
        weapon: Id,
    },
    /// Gives a score one of the points to be shared out.
    Raise {
        score: Id,
    },
    Lower {
        score: Id,
    },
    Name {
        name: String,
    },
    RollName,
    Upgrade {
        choice: Upgrade,
    },
    /// Settles whatever is still open in hero creation by chance.
    RollHero,
    /// Ends hero creation.
    Begin,

    /// Not listed among the actions, like the two below.
    Edit(Edit),
    /// Turns to a section whatever the rules say.
    Force {
        to: Id,
    },
    Options(Options),
}

/// An object, or an amount of `money` or of a counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thing {
    pub object: Id,
    /// Which of several with this id, from 0.
    #[serde(default, skip_serializing_if = "is_first")]
    pub copy: usize,
    /// Of a pile or a stack. By default, all that can be moved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub count: Option<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub currency: Option<Id>,
}

/// A way of giving up something that is carried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Parting {
    #[default]
    Drop,
    Sell,
    Deposit,
}

impl Parting {
    pub const ALL: [Self; 3] = [Self::Drop, Self::Sell, Self::Deposit];

    pub fn with(self, thing: Thing) -> Command {
        match self {
            Self::Drop => Command::Drop(thing),
            Self::Sell => Command::Sell {
                object: thing.object,
            },
            Self::Deposit => Command::Deposit(thing),
        }
    }
}

fn is_first(copy: &usize) -> bool {
    *copy == 0
}

impl Command {
    pub fn fight(combat: usize) -> Self {
        Self::Fight {
            combat,
            spend: None,
        }
    }
}

impl Thing {
    pub fn coins(currency: Id) -> Self {
        Self {
            currency: Some(currency),
            ..Object::MONEY.into()
        }
    }
}

impl From<Id> for Thing {
    fn from(object: Id) -> Self {
        Self {
            object,
            copy: 0,
            count: None,
            currency: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Id", into = "Id")]
pub enum MealSource {
    Hunt,
    Buy,
    /// Going hungry.
    None,
    /// The need's own counter, or an object that serves.
    Object(Id),
}

impl From<Id> for MealSource {
    fn from(name: Id) -> Self {
        let plain = [Self::Hunt, Self::Buy, Self::None];
        plain
            .into_iter()
            .find(|source| Id::from(*source) == name)
            .unwrap_or(Self::Object(name))
    }
}

impl From<MealSource> for Id {
    fn from(source: MealSource) -> Self {
        match source {
            MealSource::Hunt => Self::of("hunt"),
            MealSource::Buy => Self::of("buy"),
            MealSource::None => Self::of("none"),
            MealSource::Object(id) => id,
        }
    }
}

/// A change to the Action Chart by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "what", rename_all = "camelCase")]
pub enum Edit {
    CombatSkill {
        value: i32,
    },
    BaseEndurance {
        value: i32,
    },
    Endurance {
        value: i32,
    },
    Money {
        value: i32,
        #[serde(default)]
        currency: Option<Id>,
    },
    Meals {
        value: i32,
    },
    Arrows {
        value: i32,
    },
    /// Any other score or counter of the system's.
    Score {
        score: Id,
        value: i32,
    },
    Add {
        object: Id,
    },
    Remove {
        object: Id,
    },
}

impl Edit {
    /// The counter that `Arrows` sets.
    pub const ARROWS: Id = Id::of("arrow");
}
