//! Reasons as data. `locale` puts them into words.

use lorestone_book::Id;
use lorestone_engine::rules::{Belongings, Keyword};
use lorestone_engine::system::{Container, Score, System};

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Dead,
    /// Something that can still be done in this section.
    First(Prerequisite),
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
pub enum Prerequisite {
    /// A need that the page has, such as a Meal.
    Meet(Id),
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
    /// Of several scores added up.
    Total(i32),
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
    /// A missile weapon, and ammunition for it.
    Shot,
    /// With this weapon, or with the one in hand.
    Skill(Option<Id>),
    /// One of the system's standing bonuses.
    Bonus(Id),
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
    /// The number of powers in the group that gives the hero his rank.
    Rank,
    /// The number of powers in a group.
    Powers(Id),
    /// COMBAT SKILL and ENDURANCE among them.
    Score(Id),
    Carried(Goods),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    AtLeast(i32),
    Exactly(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goods {
    /// An object, a type of weapon or a counter.
    Object(Id),
    /// Any coins, counted in the first currency.
    Money,
    Coins(Id),
    /// In whatever container.
    Weapons,
    /// What any container but the weapons' holds.
    Container(Id),
    Anything,
}

impl Figure {
    /// `None` for a keyword that is no figure of the Action Chart, or is several.
    pub(crate) fn of(keyword: Keyword) -> Option<Self> {
        Some(match keyword {
            Keyword::Rank => Self::Rank,
            Keyword::Level(group) => Self::Powers(group),
            Keyword::Endurance => Self::Score(Score::ENDURANCE),
            Keyword::OriginalCombatSkill => Self::Score(Score::COMBAT_SKILL),
            Keyword::Score(id) | Keyword::BaseScore(id) => Self::Score(id),
            Keyword::Count(id) | Keyword::Copies(id) => Self::Carried(Goods::Object(id)),
            Keyword::Money => Self::Carried(Goods::Money),
            Keyword::Coins(currency) => Self::Carried(Goods::Coins(currency)),
            Keyword::Load(container) => Self::Carried(Goods::in_container(container)),
            _ => return None,
        })
    }

    /// What a cost in a score, a counter or a currency draws on.
    pub(super) fn spent_as(id: Id, system: &System) -> Self {
        match system.purse.currency(id) {
            Some(_) if id == system.purse.main() => Self::Carried(Goods::Money),
            Some(_) => Self::Carried(Goods::Coins(id)),
            None if system.counter(id).is_some() => Self::Carried(Goods::Object(id)),
            None => Self::Score(id),
        }
    }

    /// A score that only the rules know of is never named to the player.
    pub(crate) fn is_hidden(self, system: &System) -> bool {
        matches!(self, Self::Score(id) if system.score(id).is_none_or(|score| score.hidden))
    }
}

impl Goods {
    /// The kinds of which any is part of `group`.
    pub(super) fn of(group: Belongings, system: &System) -> Vec<Self> {
        match group {
            Belongings::Everything | Belongings::Objects => vec![Self::Anything],
            Belongings::Container(container) => vec![Self::in_container(container)],
            Belongings::HandWeapons | Belongings::WeaponLike | Belongings::CurrentWeapon => {
                vec![Self::Weapons]
            }
            Belongings::Missiles | Belongings::CurrentMissile => {
                let missiles = system.combat.missiles.iter();
                missiles
                    .map(|missile| Self::Object(missile.weapon_type))
                    .collect()
            }
            Belongings::Set(set) => system.set(set).iter().copied().map(Self::Object).collect(),
            Belongings::Counter(counter) => vec![Self::Object(counter)],
        }
    }

    fn in_container(container: Id) -> Self {
        match container {
            Container::WEAPONS => Self::Weapons,
            _ => Self::Container(container),
        }
    }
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
