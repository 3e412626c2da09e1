//! Reasons as data. `locale` puts them into words.

use lorestone_book::Id;
use lorestone_engine::rules::{Circle, Currency};

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Dead,
    /// Something that can still be done in this section.
    First(Deed),
    /// Something here has gone another way.
    Gone(Outcome),
    /// One fact of each list would have to be true of the hero.
    Lacks(Vec<Vec<Fact>>),
    /// The same, of the hero as things stood when the section asked.
    Lacked(Vec<Vec<Fact>>),
    /// Nothing in the rules would open it.
    Unexplained,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    Eat,
    Roll,
    WinFight,
    /// The way depends on how the fight goes.
    FightOn,
    /// Fight until this many rounds are over.
    Last(i32),
    /// Possible once this many more rounds are over.
    Elude(i32),
    PickNumber,
    PickDiscipline,
    TakeUpRule,
    /// Put down any one of these amounts.
    Leave(Vec<(Goods, i32)>),
    /// Too much has been put down.
    TakeBack,
    Take(Id),
    Trade,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// With its bonus.
    Roll(i32),
    /// A roll that the rules made, or one from the section before.
    Chance,
    Number,
    Score,
    Gambling,
    Traded,
    FightWon,
    Eluded,
    /// It was broken off, or ended in some other way.
    FightOver,
    NoFight,
    FightLasted(i32),
    Wounds {
        hero: i32,
        enemy: i32,
    },
    FightCourse,
    TooLateToElude,
    OtherChoice,
}

/// That a subject is so, or is not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fact {
    pub subject: Subject,
    pub holds: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Discipline(Id),
    /// An object, or a type of weapon.
    Object(Id),
    Wielding(Id),
    Armed,
    /// A weapon that is magical or a Special Item.
    SpecialWeapon,
    BowAndArrow,
    /// With this weapon, or with the one in hand.
    Skill(Option<Id>),
    Circle(Circle),
    /// Where the hero has been in this book. Naming the place would give it away.
    Route,
    /// A mark left by some deed, in this book or an earlier one.
    Past,
    Figure {
        figure: Figure,
        bound: Bound,
        now: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// The number of disciplines.
    Rank,
    Endurance,
    CombatSkill,
    Carried(Goods),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    AtLeast(i32),
    Exactly(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goods {
    Object(Id),
    /// Any coins, counted in Crowns.
    Money,
    Coins(Currency),
    BackpackItems,
    Weapons,
    SpecialItems,
}

impl Fact {
    pub fn negated(self) -> Self {
        Self {
            holds: !self.holds,
            ..self
        }
    }

    /// Whether `other` is true once this is, if this has a bearing on it.
    pub(super) fn decides(self, other: Self) -> Option<bool> {
        let (
            Subject::Figure { figure, bound, .. },
            Subject::Figure {
                figure: asked,
                bound: limit,
                ..
            },
        ) = (self.subject, other.subject)
        else {
            return (self.subject == other.subject).then_some(self.holds == other.holds);
        };
        // The nearest value that makes this fact true.
        let (Bound::AtLeast(value) | Bound::Exactly(value)) = bound;
        let value = value - i32::from(!self.holds);
        let is_met = match limit {
            Bound::AtLeast(least) => value >= least,
            Bound::Exactly(exact) => value == exact,
        };
        (figure == asked).then_some(is_met == other.holds)
    }
}
