//! The figures that an expression can ask for, and their names.

use super::Currency;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Random,
    RandomOfTable(usize),
    CombatRandom,
    CombatsDuration,
    CombatsEnduranceLost,
    CombatsEnemyLost,
    EnemyEndurance,
    Endurance,
    MaxEndurance,
    OriginalCombatSkill,
    KaiLevel,
    BowBonus,
    ThrowBonus,
    Arrows,
    Meals,
    Money,
    Coins(Currency),
    MoneyOnSection,
    BackpackSlotsUsed,
    BackpackItems,
    BackpackItemsOnSection,
    MealsOnSection,
    Weapons,
    WeaponsOnSection,
    WeaponLike,
    WeaponLikeOnSection,
    Bows,
    BowsOnSection,
    SpecialItems,
    SpecialItemsOnSection,
    NumberPicker(usize),
    DisciplinePicker,
}

const KEYWORDS: &[(&str, Keyword)] = &[
    ("RANDOM", Keyword::Random),
    ("COMBATRANDOM", Keyword::CombatRandom),
    ("COMBATSDURATION", Keyword::CombatsDuration),
    ("COMBATSENDURANCELOST", Keyword::CombatsEnduranceLost),
    ("COMBATSENEMYLOST", Keyword::CombatsEnemyLost),
    ("ENEMYENDURANCE", Keyword::EnemyEndurance),
    ("ENDURANCE", Keyword::Endurance),
    ("MAXENDURANCE", Keyword::MaxEndurance),
    ("ORIGINALCOMBATSKILL", Keyword::OriginalCombatSkill),
    ("KAILEVEL", Keyword::KaiLevel),
    ("BOWBONUS", Keyword::BowBonus),
    ("THROWBONUS", Keyword::ThrowBonus),
    ("ARROWS", Keyword::Arrows),
    ("MEALS", Keyword::Meals),
    ("MONEY", Keyword::Money),
    ("CROWNS", Keyword::Coins(Currency::Crown)),
    ("KIKA", Keyword::Coins(Currency::Kika)),
    ("LUNE", Keyword::Coins(Currency::Lune)),
    ("NOBLES", Keyword::Coins(Currency::Noble)),
    ("REN", Keyword::Coins(Currency::Ren)),
    ("SHEASUTORQS", Keyword::Coins(Currency::SheasuTorq)),
    ("MONEY-ON-SECTION", Keyword::MoneyOnSection),
    (
        "BACKPACK-ITEMS-CNT-ON-ACTIONCHART",
        Keyword::BackpackSlotsUsed,
    ),
    ("BACKPACK-ITEMS-ON-ACTIONCHART", Keyword::BackpackItems),
    (
        "BACKPACK-ITEMS-CNT-ON-SECTION",
        Keyword::BackpackItemsOnSection,
    ),
    ("MEALS-CNT-ON-SECTION", Keyword::MealsOnSection),
    ("WEAPON-ITEMS-CNT-ON-ACTIONCHART", Keyword::Weapons),
    ("WEAPON-ITEMS-CNT-ON-SECTION", Keyword::WeaponsOnSection),
    ("WEAPONLIKE-CNT-ON-ACTIONCHART", Keyword::WeaponLike),
    ("WEAPONLIKE-CNT-ON-SECTION", Keyword::WeaponLikeOnSection),
    ("BOW-CNT-ON-ACTIONCHART", Keyword::Bows),
    ("BOW-CNT-ON-SECTION", Keyword::BowsOnSection),
    ("SPECIAL-ITEMS-ON-ACTIONCHART", Keyword::SpecialItems),
    ("SPECIAL-ITEMS-ON-SECTION", Keyword::SpecialItemsOnSection),
    ("NUMBERPICKER", Keyword::NumberPicker(0)),
    ("NUMBERPICKER1", Keyword::NumberPicker(1)),
    ("DISCIPLINEPICKER", Keyword::DisciplinePicker),
];

impl Keyword {
    pub fn names() -> impl Iterator<Item = &'static str> {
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
}
