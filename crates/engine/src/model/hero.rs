use std::collections::BTreeSet;
use std::sync::Arc;

use lorestone_book::Id;
use serde::{Deserialize, Serialize};

use super::{Gear, Offer};
use crate::rules::Series;

/// The Action Chart: all that passes from book to book. Bonuses are never stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hero {
    pub name: Option<Arc<str>>,
    /// 0 until rolled, like `base_endurance`.
    pub combat_skill: i32,
    pub base_endurance: i32,
    pub endurance: i32,
    /// One for each series, since ids repeat between them.
    pub training: Arc<[Training; 4]>,
    pub gear: Gear,
    /// The hand weapon in use.
    pub selected_weapon: Option<Id>,
    pub fights_unarmed: bool,
    pub monastery: Arc<Vec<Offer>>,
    pub tags: Arc<BTreeSet<Id>>,
    pub adgana_used: bool,
    pub deliverance_used: bool,
    /// ENDURANCE that Curing has restored in this New Order book.
    pub healed: i32,
    /// ENDURANCE that lost armour should have taken with it. The next armour gives that much less,
    /// so losing armour never kills and taking it up again never heals.
    #[serde(skip_serializing_if = "super::gear::is_default")]
    pub armour_debt: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Training {
    pub disciplines: Vec<Id>,
    /// The weapons that the series' weapon discipline covers.
    pub weapons: Vec<Id>,
    /// Held, but out of use for now.
    pub disabled: Vec<Id>,
}

impl Hero {
    /// No score goes beyond this, which keeps all arithmetic in range.
    pub const MAX_SCORE: i32 = 9999;

    /// A hero before creation: an empty Backpack and nothing else.
    pub fn blank() -> Self {
        Self {
            gear: Gear {
                has_backpack: true,
                ..Gear::default()
            },
            ..Self::default()
        }
    }

    pub fn training_in(&self, series: Series) -> &Training {
        &self.training[series as usize]
    }

    pub fn training_in_mut(&mut self, series: Series) -> &mut Training {
        &mut Arc::make_mut(&mut self.training)[series as usize]
    }
}
