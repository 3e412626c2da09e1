//! The figures that an expression can ask for, and their names.

use lorestone_book::Id;

use super::Belongings;
use crate::system::{Container, Counter};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Random,
    RandomOfTable(usize),
    CombatRandom,
    CombatsDuration,
    CombatsEnduranceLost,
    CombatsEnemyLost,
    EnemyEndurance,
    NumberPicker(usize),
    DisciplinePicker,

    Endurance,
    MaxEndurance,
    OriginalCombatSkill,
    /// With its modifier, or worked out.
    Score(Id),
    /// As it is written on the chart.
    BaseScore(Id),
    /// The number of powers in the first group that is taught.
    Rank,
    /// The number of powers that count in a group.
    Level(Id),
    Power {
        group: Id,
        power: Id,
    },
    ShotBonus,
    ThrowBonus,
    /// How many the ready missile weapon has ammunition for.
    Shots,
    /// The same, of whichever weapon has most.
    MostShots,
    Armed,
    Wields(Id),
    /// That missile weapon, or one of that type, is the ready one.
    Ready(Id),

    Count(Id),
    Copies(Id),
    Money,
    Coins(Id),
    MoneyOnSection,
    /// Slots in use.
    Load(Id),
    Carried(Belongings),
    Lying(Belongings),

    Book,
    Spanish,
    /// The hero has come from an earlier book.
    Veteran,
    /// The powers, and the mastered weapons, that he brought from it.
    CarriedPowers,
    CarriedWeapons,
}

const WEAPONS: Belongings = Belongings::Container(Container::WEAPONS);
const BACKPACK: Belongings = Belongings::Container(Container::BACKPACK);
const SPECIAL: Belongings = Belongings::Container(Container::SPECIAL);

#[rustfmt::skip]
const KEYWORDS: &[(&str, Keyword)] = &[
    ("RANDOM", Keyword::Random),
    ("COMBATRANDOM", Keyword::CombatRandom),
    ("COMBATSDURATION", Keyword::CombatsDuration),
    ("COMBATSENDURANCELOST", Keyword::CombatsEnduranceLost),
    ("COMBATSENEMYLOST", Keyword::CombatsEnemyLost),
    ("ENEMYENDURANCE", Keyword::EnemyEndurance),
    ("NUMBERPICKER", Keyword::NumberPicker(0)),
    ("NUMBERPICKER1", Keyword::NumberPicker(1)),
    ("DISCIPLINEPICKER", Keyword::DisciplinePicker),
    ("ENDURANCE", Keyword::Endurance),
    ("MAXENDURANCE", Keyword::MaxEndurance),
    ("ORIGINALCOMBATSKILL", Keyword::OriginalCombatSkill),
    ("RANK", Keyword::Rank),
    ("BOWBONUS", Keyword::ShotBonus),
    ("THROWBONUS", Keyword::ThrowBonus),
    ("SHOTS", Keyword::Shots),
    ("MOSTSHOTS", Keyword::MostShots),
    ("ARMED", Keyword::Armed),
    ("MONEY", Keyword::Money),
    ("MONEY-ON-SECTION", Keyword::MoneyOnSection),
    ("BACKPACK-ITEMS-CNT-ON-ACTIONCHART", Keyword::Load(Container::BACKPACK)),
    ("BACKPACK-ITEMS-ON-ACTIONCHART", Keyword::Carried(BACKPACK)),
    ("BACKPACK-ITEMS-CNT-ON-SECTION", Keyword::Lying(BACKPACK)),
    ("MEALS-CNT-ON-SECTION", Keyword::Lying(Belongings::Counter(Counter::MEAL))),
    ("WEAPON-ITEMS-CNT-ON-ACTIONCHART", Keyword::Carried(WEAPONS)),
    ("WEAPON-ITEMS-CNT-ON-SECTION", Keyword::Lying(WEAPONS)),
    ("WEAPONLIKE-CNT-ON-ACTIONCHART", Keyword::Carried(Belongings::WeaponLike)),
    ("WEAPONLIKE-CNT-ON-SECTION", Keyword::Lying(Belongings::WeaponLike)),
    ("BOW-CNT-ON-ACTIONCHART", Keyword::Carried(Belongings::Missiles)),
    ("BOW-CNT-ON-SECTION", Keyword::Lying(Belongings::Missiles)),
    ("SPECIAL-ITEMS-ON-ACTIONCHART", Keyword::Carried(SPECIAL)),
    ("SPECIAL-ITEMS-ON-SECTION", Keyword::Lying(SPECIAL)),
    ("BOOK", Keyword::Book),
    ("SPANISH", Keyword::Spanish),
    ("VETERAN", Keyword::Veteran),
    ("CARRIED", Keyword::CarriedPowers),
    ("CARRIEDWEAPONS", Keyword::CarriedWeapons),
];

impl Keyword {
    pub(super) fn names() -> impl Iterator<Item = &'static str> {
        KEYWORDS.iter().map(|(name, _)| *name)
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        let listed = KEYWORDS.iter().find(|(known, _)| *known == name);
        let numbered = || {
            name.strip_prefix("RANDOM")?
                .parse()
                .ok()
                .map(Self::RandomOfTable)
        };
        listed.map(|(_, keyword)| *keyword).or_else(numbered)
    }

    /// Whether it is read off the chart, with no expression of the system's behind it.
    pub fn is_written_down(self) -> bool {
        use Keyword::*;
        matches!(
            self,
            Endurance
                | OriginalCombatSkill
                | BaseScore(_)
                | Rank
                | Level(_)
                | Power { .. }
                | Armed
                | Wields(_)
                | Count(_)
                | Copies(_)
                | Money
                | Coins(_)
                | Carried(_)
                | Book
                | Spanish
                | Veteran
                | CarriedPowers
                | CarriedWeapons
        )
    }
}
