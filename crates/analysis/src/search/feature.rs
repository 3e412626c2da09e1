//! What a hero takes from one section to the next, as small numbers. ENDURANCE is not among them:
//! every value is worked out for all ENDURANCE at once.

use lorestone_book::Id;
use lorestone_engine::Play;
use lorestone_engine::rules::Object;

use super::lone_wolf;

/// One number for each of a book's features.
pub type Row = Box<[i16]>;

/// Stands for an amount that has no limit.
pub const ANY: i16 = i16::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Feature {
    CombatSkill,
    BaseEndurance,
    /// ENDURANCE beyond the hero's most.
    Excess,
    ArmourDebt,
    HuntingBarred,
    Score(Id),
    Disabled(Id),
    Carried(Good),
    /// At a restore point.
    Stored(Id, Good),
    /// The weapon in hand and the one ready to shoot, each by the number of its column.
    Wielded,
    Ready,
    LastRoll,
    Tag(Id),
    Global(Id),
    Visited(Id),
    /// What a section remembers, by a number given to each such record.
    Record(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Good {
    Backpack,
    Count(Id),
    Coins(Id),
    /// In doses, with those of all objects that no rule can tell from it.
    Object(Id),
    /// A weapon's damage and mark.
    Wear(Id),
}

impl Good {
    /// For an object, a counter, the money or the Backpack.
    pub fn of(play: Play<'_>, id: Id) -> Self {
        match id {
            Object::BACKPACK => Self::Backpack,
            Object::MONEY => Self::Coins(play.system().purse.main()),
            _ if play.object(id).is_counted => Self::Count(id),
            _ => Self::Object(id),
        }
    }
}

impl Feature {
    pub fn object(id: Id) -> Self {
        Self::Carried(Good::Object(id))
    }

    /// It is kept as a negative number, so that more is no worse in any column.
    pub fn is_burden(self) -> bool {
        match self {
            Self::Score(id) => lone_wolf::counts_uses(id),
            _ => matches!(
                self,
                Self::ArmourDebt | Self::HuntingBarred | Self::Disabled(_)
            ),
        }
    }

    /// Its numbers are names, and not amounts.
    pub fn is_label(self) -> bool {
        use Feature::*;
        matches!(
            self,
            Wielded
                | Ready
                | LastRoll
                | Record(_)
                | Carried(Good::Wear(_))
                | Stored(_, Good::Wear(_))
        )
    }

    pub fn least(self) -> i16 {
        let can_be_negative = self.is_burden() || matches!(self, Self::Score(_) | Self::Wielded);
        if can_be_negative { i16::MIN } else { 0 }
    }
}

pub fn small(amount: i32) -> i16 {
    amount.clamp(-i32::from(ANY), ANY.into()) as i16
}
