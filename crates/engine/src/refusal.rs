//! Why a command was not carried out. A refused command changes nothing.

use lorestone_book::Id;
use serde::Serialize;

use super::CreationTask;

/// As JSON, `code` names the variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Refusal {
    Dead,
    /// The section has no such control, or it has been used.
    NotNow,
    /// The game would pass the limits of a saved game.
    BeyondSaving,
    UnknownSection {
        section: Id,
    },
    NoSuchChoice {
        to: Id,
    },
    ChoiceShut {
        to: Id,
    },
    /// The choice costs more than the hero can spend.
    CannotPay {
        score: Id,
        amount: i32,
    },
    MealOwed,
    /// The number must lie in this range, which may be empty.
    OutOfRange {
        min: i32,
        max: i32,
    },
    NoSuchRoll,
    AlreadyRolled,
    CannotHunt,

    NoSuchCombat,
    CombatOver,
    CombatSuspended,
    /// An earlier enemy still stands.
    EnemyWaiting,
    CannotElude,
    AttackUnavailable,

    UnknownObject {
        object: Id,
    },
    NotHere {
        object: Id,
    },
    NotCarried {
        object: Id,
    },
    TooManyWeapons,
    NoBackpack,
    BackpackFull,
    TooManySpecialItems,
    NoQuiverRoom,
    /// One of the system's further containers is full, or the hero lacks it.
    ContainerFull {
        container: Id,
    },
    /// A counter is at its most.
    NoRoomFor {
        object: Id,
    },
    PurseFull,
    /// `object` is carried and rules the other out.
    Incompatible {
        object: Id,
    },
    CannotAfford {
        price: i32,
        currency: Id,
    },
    PickLimit {
        limit: usize,
    },
    Undroppable {
        object: Id,
    },
    /// The rest would not fit without it.
    HoldsOtherItems {
        object: Id,
    },
    Bartered {
        object: Id,
    },
    NotWanted {
        object: Id,
    },
    NotAWeapon {
        object: Id,
    },
    NotUsable {
        object: Id,
    },
    NotInCombat {
        object: Id,
    },
    NoPotions,
    OneDoseAFight {
        object: Id,
    },
    /// `object` must be taken with it.
    TakenWith {
        object: Id,
    },
    #[serde(rename = "monasteryOutOfReach")]
    StoreOutOfReach,

    UnknownDiscipline {
        discipline: Id,
    },
    UnknownScore {
        score: Id,
    },
    NoPicksLeft,
    /// What an earlier book gave cannot be given up.
    AlreadyMastered,
    BadName,
    Unfinished {
        task: CreationTask,
    },
    NotWon,

    BadDie,
    /// The given die is one that the rules roll again.
    EndlessReroll,
    /// The rules call each other without end.
    RuleLoop {
        section: Id,
    },
}

impl Refusal {
    /// Whether parting with something that is carried could lift it.
    pub fn is_for_lack_of_room(self) -> bool {
        matches!(
            self,
            Self::TooManyWeapons
                | Self::BackpackFull
                | Self::TooManySpecialItems
                | Self::ContainerFull { .. }
                | Self::Incompatible { .. }
        )
    }
}
