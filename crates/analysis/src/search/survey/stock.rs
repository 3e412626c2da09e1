//! All that a hero can come to have in a book.

use std::collections::BTreeSet;

use lorestone_book::Id;
use lorestone_engine::Play;
use lorestone_engine::rules::{DropRule, Effect, Object, OfferRule, RuleKind};

use crate::search::feature::Good;
use crate::search::lone_wolf;

#[derive(Default)]
pub struct Stock {
    /// Without the counters, the money and the Backpack.
    pub objects: BTreeSet<Id>,
    pub points: BTreeSet<Id>,
    pub has_wear: bool,
    pub bars_hunting: bool,
    pub disables_powers: bool,
}

impl Stock {
    pub fn of(play: Play<'_>) -> Self {
        let progress = &play.state.progress;
        let mut stock = Self {
            objects: at_hand(play).collect(),
            points: progress.restore_points.keys().copied().collect(),
            has_wear: play
                .hero()
                .gear
                .items()
                .any(|item| item.damage != 0 || item.marked),
            bars_hunting: progress.hunting_barred,
            disables_powers: false,
        };
        for rules in play.adventure.mechanics.sections.values() {
            rules.walk(|rule| match &rule.kind {
                RuleKind::HuntStatus(allowed) => stock.bars_hunting |= !allowed,
                RuleKind::ObjectPicker(_) => stock.objects.extend(play.pickable_objects()),
                RuleKind::Effect(effect) => stock.note(effect),
                _ => {}
            });
        }
        let left = stock
            .objects
            .iter()
            .filter_map(|id| play.object(*id).usage?.leaves);
        stock.add(play, left.collect());
        stock
    }

    pub fn add(&mut self, play: Play<'_>, objects: Vec<Id>) {
        self.objects.extend(objects);
        self.objects.retain(|id| is_listed(play, *id));
    }

    /// Whether the hero has nothing that is new to it.
    pub fn covers(&self, play: Play<'_>) -> bool {
        play.hero()
            .gear
            .items()
            .all(|item| self.objects.contains(&item.id) || !is_notable(play.object(item.id)))
    }

    /// The goods that some objects come to.
    pub fn goods(&self, wanted: impl Fn(Id) -> bool, play: Play<'_>) -> Vec<Good> {
        let objects = self.objects.iter().copied().filter(|id| wanted(*id));
        let wear = |id| (self.has_wear && play.object(id).is_weapon()).then_some(Good::Wear(id));
        objects
            .flat_map(|id| [Some(Good::Object(id)), wear(id)])
            .flatten()
            .collect()
    }

    pub fn weapon_goods(&self, play: Play<'_>) -> Vec<Good> {
        self.goods(|id| play.object(id).is_hand_weapon(), play)
    }

    fn note(&mut self, effect: &Effect) {
        match *effect {
            Effect::Give(object) | Effect::Offer(OfferRule { object, .. }) => {
                _ = self.objects.insert(object)
            }
            Effect::SaveInventory { point, .. }
            | Effect::Drop(DropRule {
                restore_point: Some(point),
                ..
            }) => {
                self.points.insert(point);
            }
            Effect::DisableDiscipline(_) | Effect::RestoreDisciplines => {
                self.disables_powers = true
            }
            Effect::LoneWolf(effect) => self.has_wear |= lone_wolf::wears_weapons(effect),
            _ => {}
        }
    }
}

fn at_hand(play: Play<'_>) -> impl Iterator<Item = Id> {
    let (hero, progress) = (play.hero(), &play.state.progress);
    let gears = progress.restore_points.values().chain([&hero.gear]);
    let lying = hero.store.iter().chain(&play.record().floor);
    let items = gears
        .flat_map(|gear| gear.items())
        .chain(lying.map(|offer| &offer.item));
    items.map(|item| item.id)
}

fn is_listed(play: Play<'_>, id: Id) -> bool {
    !matches!(id, Object::MONEY | Object::BACKPACK) && !play.object(id).is_counted
}

fn is_notable(object: &Object) -> bool {
    object.line != 0
}
