//! The books' fixed vocabulary: series, lore-circles and currencies.

use lorestone_book::Id;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Series {
    Kai,
    Magnakai,
    GrandMaster,
    NewOrder,
}

macro_rules! ids {
    ($($name:literal)*) => { const { &[$(Id::of($name)),*] } };
}

impl Series {
    pub const ALL: [Self; 4] = [Self::Kai, Self::Magnakai, Self::GrandMaster, Self::NewOrder];

    pub fn of_book(number: u8) -> Self {
        match number {
            ..=5 => Self::Kai,
            6..=12 => Self::Magnakai,
            13..=20 => Self::GrandMaster,
            21.. => Self::NewOrder,
        }
    }

    /// In the books' order.
    pub fn disciplines(self) -> &'static [Id] {
        const HIGHEST: &[Id] = ids!("wpnmstry" "anmlmstr" "deliver" "assimila" "hntmstry" "pthmnshp"
            "kaisurge" "kaiscrn" "nexus" "gnosis" "magi" "alchemy"
            "astrolgy" "herbmst" "element" "bardsman");
        match self {
            Self::Kai => ids!("camflage" "hunting" "sixthsns" "tracking" "healing"
                "wepnskll" "mindshld" "mndblst" "anmlknsp" "mindomtr"),
            Self::Magnakai => ids!("wpnmstry" "anmlctrl" "curing" "invsblty" "hntmstry"
                "pthmnshp" "psisurge" "psiscrn" "nexus" "dvnation"),
            Self::GrandMaster => &HIGHEST[..12],
            Self::NewOrder => HIGHEST,
        }
    }

    pub fn starting_disciplines(self) -> usize {
        [5, 3, 4, 5][self as usize]
    }

    /// How many weapons the weapon discipline covers when first taken.
    pub fn starting_weapons(self) -> usize {
        [1, 3, 2, 1][self as usize]
    }

    pub fn weapon_discipline(self) -> Id {
        Id::of(if self == Self::Kai {
            "wepnskll"
        } else {
            "wpnmstry"
        })
    }

    pub fn mind_shield(self) -> Id {
        Id::of(["mindshld", "psiscrn", "kaiscrn", "kaiscrn"][self as usize])
    }

    /// What a new hero adds to the rolls for COMBAT SKILL and ENDURANCE.
    pub fn base_scores(self) -> (i32, i32) {
        if self < Self::GrandMaster {
            (10, 20)
        } else {
            (25, 30)
        }
    }

    pub fn backpack_slots(self) -> i32 {
        if self < Self::GrandMaster { 8 } else { 10 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Circle {
    Fire,
    Light,
    Solaris,
    Spirit,
}

impl Circle {
    pub const ALL: [Self; 4] = [Self::Fire, Self::Light, Self::Solaris, Self::Spirit];

    pub fn id(self) -> &'static str {
        ["circleFire", "circleLight", "circleSolaris", "circleSpirit"][self as usize]
    }

    /// The Magnakai disciplines that complete it.
    pub fn disciplines(self) -> &'static [Id] {
        match self {
            Self::Fire => ids!("wpnmstry" "hntmstry"),
            Self::Light => ids!("anmlctrl" "curing"),
            Self::Solaris => ids!("invsblty" "hntmstry" "pthmnshp"),
            Self::Spirit => ids!("psisurge" "psiscrn" "nexus" "dvnation"),
        }
    }

    pub fn combat_skill(self) -> i32 {
        [1, 0, 1, 3][self as usize]
    }

    pub fn endurance(self) -> i32 {
        [2, 3, 3, 3][self as usize]
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Currency {
    #[default]
    Crown,
    Lune,
    Kika,
    Noble,
    Ren,
    SheasuTorq,
    Orla,
    Ain,
}

impl Currency {
    /// In the order that a debt in Crowns draws on them.
    pub const ALL: [Self; 8] = [
        Self::Crown,
        Self::Lune,
        Self::Kika,
        Self::Noble,
        Self::Ren,
        Self::SheasuTorq,
        Self::Orla,
        Self::Ain,
    ];

    pub fn id(self) -> &'static str {
        [
            "crown",
            "lune",
            "kika",
            "noble",
            "ren",
            "sheasutorq",
            "orla",
            "ain",
        ][self as usize]
    }

    pub fn per_crown(self) -> i32 {
        [1, 4, 10, 1, 10, 4, 2, 1][self as usize]
    }

    /// One coin's worth in twentieths of a Crown, which keeps every sum whole.
    pub fn worth(self) -> i32 {
        20 / self.per_crown()
    }
}
