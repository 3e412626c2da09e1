//! What Lone Wolf's own code reads, which no rule shows.

use lorestone_book::{BookId, Id};
use lorestone_engine::Special;
use lorestone_engine::lone_wolf::{ADGANA_USED, DELIVERANCE_USED, Effect};
use lorestone_engine::rules::Belongings;
use lorestone_engine::system::{Container, Healing};

use super::feature::{ANY, Feature};
use super::survey::{Reliance, Survey};

const BRONZE_DISC: Id = Id::of("bronzedisc");

/// Those that newcomers play, who should not be kept waiting.
pub fn is_first_series(book: BookId) -> bool {
    matches!(book, BookId::LoneWolf(1..=5))
}

/// Whether a score counts how much of something has been used up.
pub fn counts_uses(score: Id) -> bool {
    matches!(score, Healing::TALLY | DELIVERANCE_USED | ADGANA_USED)
}

pub fn wears_weapons(effect: Effect) -> bool {
    matches!(effect, Effect::DamageKaiWeapon(_) | Effect::ApplyDessiStone)
}

impl Survey<'_> {
    pub(super) fn fight_hooks(&mut self) {
        self.demand(Feature::Score(ADGANA_USED), 1, Reliance::AtLeast);
        if self.play.recovery().is_some() {
            self.demand(Feature::Score(DELIVERANCE_USED), 1, Reliance::AtLeast);
        }
    }

    pub(super) fn hook_effect(&mut self, effect: Effect) {
        match effect {
            Effect::UseDeliverance => {
                self.read_endurance();
                self.fight_hooks();
            }
            Effect::DamageKaiWeapon(_) => self.weapons(Reliance::AtLeast),
            Effect::ApplyDessiStone => self.weapon_in_hand(),
            Effect::CullSpecialItems => self.rummage(Belongings::Container(Container::SPECIAL)),
        }
    }

    pub(super) fn special(&mut self, special: Special) {
        match special {
            Special::Cartwheel | Special::Portholes | Special::Wagers => {
                self.money(1, Reliance::Exactly);
                self.money(0, Reliance::Whole);
            }
            Special::Barter => self.money(0, Reliance::Whole),
            Special::CoinToss => self.lose_by_place(Container::BACKPACK, ANY),
            Special::MirrorDuel => {
                self.read_endurance();
                self.things(&[BRONZE_DISC], 1, Reliance::AtLeast);
            }
            Special::StolenKaiWeapon => {
                for good in self.stock.weapon_goods(self.play) {
                    for point in &self.stock.points {
                        self.demand(Feature::Stored(*point, good), 1, Reliance::Whole);
                    }
                }
            }
            Special::Venom | Special::ArcheryDuel | Special::ArcheryTrial | Special::DeepWounds => {
            }
        }
    }
}
