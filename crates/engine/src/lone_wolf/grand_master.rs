//! Moving up from one series to the next, and Deliverance.

use std::sync::Arc;

use lorestone_book::Id;
use serde::{Deserialize, Serialize};

use super::{KAI, MAGNAKAI};
use crate::rules::{Belongings, ObjectKind};
use crate::run::Run;
use crate::system::System;
use crate::{Cause, Event, Play, Training};

/// A score: 1 until a rule restores the power.
pub const DELIVERANCE_USED: Id = Id::of("deliveranceUsed");
const DELIVERANCE: i32 = 20;
/// The set of Special Items that pass into the Grand Master books.
const KEPT_ITEMS: Id = Id::of("grandMasterItems");

/// How a Magnakai hero enters the Grand Master books.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Upgrade {
    Same,
    IncreaseScores,
    Reroll,
    /// Also forgets the earlier series' disciplines.
    RerollWithoutLoyalty,
    /// Also loses all gear and money.
    NewHero,
}

impl Upgrade {
    pub const ALL: [Self; 5] = [
        Self::Same,
        Self::IncreaseScores,
        Self::Reroll,
        Self::RerollWithoutLoyalty,
        Self::NewHero,
    ];
}

pub(crate) fn may_upgrade(play: Play<'_>) -> bool {
    !play.hero().training_in(MAGNAKAI).disciplines.is_empty()
}

pub(super) fn upgrade(run: &mut Run<'_>, choice: Upgrade) {
    if let Some(creation) = &mut run.state.progress.creation {
        creation.upgrade = false;
    }
    run.bus.publish(Event::Upgraded { choice });
    match choice {
        Upgrade::Same => return,
        Upgrade::IncreaseScores => {
            run.change_combat_skill(15, Cause::Upgrade);
            return run.change_endurance_for_good(10, Cause::Upgrade);
        }
        Upgrade::NewHero => {
            run.lose_group(Belongings::Objects, Cause::Upgrade);
            run.empty_purse(Cause::Upgrade);
            run.state.hero.gear.has_backpack = true;
        }
        Upgrade::Reroll | Upgrade::RerollWithoutLoyalty => {}
    }
    let hero = &mut run.state.hero;
    (
        hero.combat_skill,
        hero.base_endurance,
        hero.endurance,
        hero.armour_debt,
    ) = (0, 0, 0, 0);
    if choice != Upgrade::Reroll {
        for series in [KAI, MAGNAKAI] {
            hero.train(series, |training| *training = Training::default());
        }
    }
}

pub(super) fn cull_special_items(run: &mut Run<'_>) {
    let adventure = run.adventure;
    let is_culled = |id: Id| {
        adventure.object(id).kind == ObjectKind::Special
            && !adventure.system.set(KEPT_ITEMS).contains(&id)
    };
    run.remove_all(|_, item| is_culled(item.id), Cause::Cull);
    for offer in
        Arc::make_mut(&mut run.state.hero.store).extract_if(.., |offer| is_culled(offer.item.id))
    {
        run.bus.publish(Event::Lost {
            object: offer.item.id,
            count: 1,
            cause: Cause::Cull,
        });
    }
}

/// Loyalty gives every Kai discipline, so Weaponskill needs its weapon.
pub(crate) fn complete_training(run: &mut Run<'_>) {
    let kai = run.state.hero.training_in(KAI);
    if run.play().is_in_series(KAI) || kai.disciplines.is_empty() || !kai.weapons.is_empty() {
        return;
    }
    let digit = usize::from(run.roll_silently());
    let weapon =
        System::built_in(KAI).and_then(|kai| kai.creation.weapons.as_ref()?.by_roll.get(digit));
    run.state
        .hero
        .train(KAI, |training| training.weapons.extend(weapon));
}

pub(super) fn deliver(run: &mut Run<'_>) {
    run.state.hero.scores.set(DELIVERANCE_USED, 1);
    run.change_endurance(DELIVERANCE, Cause::Restoration);
}

impl Play<'_> {
    /// For a hero who has the +20 power: the ENDURANCE at or below which it works, and whether it is spent.
    pub fn recovery(self) -> Option<(i32, bool)> {
        let threshold = match () {
            () if self.has_grand("deliver") => 8,
            () if self.is_archmaster_of("curing") => 6,
            () => return None,
        };
        Some((threshold, self.hero().scores.get(DELIVERANCE_USED) > 0))
    }

    pub(super) fn needs_deliverance(self) -> bool {
        self.recovery().is_some_and(|(threshold, is_spent)| {
            !is_spent && (1..=threshold).contains(&self.hero().endurance)
        })
    }
}
