use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use lorestone_book::Id;

use super::{Gear, Offer, Tally};

/// The Action Chart: all that can pass from book to book. Bonuses are never stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hero {
    pub name: Option<Arc<str>>,
    /// 0 until rolled, like `base_endurance`.
    pub combat_skill: i32,
    pub base_endurance: i32,
    pub endurance: i32,
    /// Whatever other scores the system has.
    pub scores: Tally,
    /// By group of powers, since ids repeat between groups. None is empty.
    pub training: Arc<BTreeMap<Id, Training>>,
    pub gear: Gear,
    /// The hand weapon in use.
    pub selected_weapon: Option<Id>,
    pub selected_missile: Option<Id>,
    pub fights_unarmed: bool,
    /// What he keeps safe between books.
    pub store: Arc<Vec<Offer>>,
    pub tags: Arc<BTreeSet<Id>>,
    /// ENDURANCE that lost armour should have taken with it. The next armour gives that much less,
    /// so losing armour never kills and taking it up again never heals.
    pub armour_debt: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Training {
    pub disciplines: Vec<Id>,
    /// The weapons that the group's weapon skill covers.
    pub weapons: Vec<Id>,
    /// Held, but out of use for now.
    pub disabled: Vec<Id>,
}

pub(crate) static UNTRAINED: Training = Training {
    disciplines: Vec::new(),
    weapons: Vec::new(),
    disabled: Vec::new(),
};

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

    pub fn training_in(&self, group: Id) -> &Training {
        self.training.get(&group).unwrap_or(&UNTRAINED)
    }

    pub fn train(&mut self, group: Id, change: impl FnOnce(&mut Training)) {
        let groups = Arc::make_mut(&mut self.training);
        change(groups.entry(group).or_default());
        groups.retain(|_, training| *training != UNTRAINED);
    }
}
