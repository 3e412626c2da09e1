//! The burning blade, the weapons that take a toll of their bearer, and the Kai Weapons.

use lorestone_book::Id;

use super::KAI_WEAPONS;
use crate::rules::ObjectKind;
use crate::run::Run;
use crate::{Combat, Event, Item, Play, RoundTerms};

/// The system works it out, since the rank and the book that bring it differ by series.
const BURNING_BLADE: Id = Id::of("burningBlade");
const HELSHEZAG: Id = Id::of("helshezag");
/// What each Kirusami takes from its bearer in its first round.
const KIRUSAMI_TOLLS: [(Id, i32); 2] = [
    (Id::of("ansengskirusami"), 3),
    (Id::of("ansengskirusamienhanced"), 4),
];

pub(super) fn amend_round(play: Play<'_>, combat: &Combat, terms: &mut RoundTerms) {
    let Some(weapon) = play.weapon_in(combat).map(|item| item.id) else {
        return;
    };
    let object = play.object(weapon);
    let is_magical = object.kind == ObjectKind::Special && object.combat_skill != 0;
    terms.enemy_extra_if_wounded +=
        i32::from(object.can_burn && !is_magical && play.score(BURNING_BLADE) != 0);

    let toll = KIRUSAMI_TOLLS
        .iter()
        .find(|(id, _)| *id == weapon)
        .map(|(_, toll)| *toll);
    // The text of the fight where Helshezag is first taken up leaves out its toll.
    let drains =
        weapon == HELSHEZAG && (play.adventure.number, play.section()) != (12, Id::of("sect133"));
    if combat.blooded.contains(&weapon) {
        terms.drain = drains.then_some(weapon);
    } else {
        terms.toll = toll.unwrap_or(0);
        terms.blooded = (drains || toll.is_some()).then_some(weapon);
    }
}

pub(super) fn damage_kai_weapon(run: &mut Run<'_>, change: i32) {
    let kai_weapons = run.adventure.system.set(KAI_WEAPONS);
    if let Some(weapon) = run
        .state
        .hero
        .gear
        .items_mut()
        .find(|item| kai_weapons.contains(&item.id))
    {
        weapon.damage = weapon.damage.saturating_add(change);
        run.bus.publish(Event::WeaponDamaged {
            object: weapon.id,
            change,
        });
    }
}

pub(super) fn apply_dessi_stone(run: &mut Run<'_>) {
    let wielded = run.play().weapon().map(|item| item.id);
    if let Some(weapon) = run
        .state
        .hero
        .gear
        .items_mut()
        .find(|item| Some(item.id) == wielded)
    {
        weapon.marked = true;
    }
}

impl<'a> Play<'a> {
    /// What the page's object picker offers: the Kai Weapons, in the order of the roll that picks one.
    pub fn pickable_objects(self) -> &'a [Id] {
        self.system().set(KAI_WEAPONS)
    }

    pub fn picked_object(self) -> Option<&'a Item> {
        self.hero()
            .gear
            .special
            .iter()
            .find(|item| self.pickable_objects().contains(&item.id))
    }
}
