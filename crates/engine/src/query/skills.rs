//! Disciplines, ranks, loyalty and what follows from them.

use lorestone_book::Id;

use super::Play;
use crate::rules::{Circle, Object, Series};
use crate::{Training, ids};

const NEW_ORDER_HEALING_LIMIT: i32 = 10;

/// The stronger form of psychic attack that costs ENDURANCE.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surge {
    Psi,
    Kai,
}

impl<'a> Play<'a> {
    pub fn series(self) -> Series {
        self.adventure.series
    }

    /// What the hero has learnt in this book's series.
    pub fn training(self) -> &'a Training {
        self.hero().training_in(self.series())
    }

    /// Held in this book's series and not disabled.
    pub fn has_discipline(self, discipline: Id) -> bool {
        self.training().disciplines.contains(&discipline)
            && !self.training().disabled.contains(&discipline)
    }

    /// The position of the hero's title in the book's list of ranks.
    pub fn rank(self) -> Option<usize> {
        let lowest = if self.series() == Series::NewOrder {
            5
        } else {
            1
        };
        self.training().disciplines.len().checked_sub(lowest)
    }

    /// Whether the hero counts as holding every discipline of an earlier series.
    pub(super) fn has_mastered(self, series: Series) -> bool {
        match self.series() {
            Series::NewOrder => series < Series::GrandMaster,
            current => {
                series < current
                    && self.state.options.loyalty
                    && !self.hero().training_in(series).disciplines.is_empty()
            }
        }
    }

    /// Whether a discipline of `series` gives its benefits, by training or by loyalty. Of what
    /// the New Order inherits only healing does, and `can_heal` sees to that.
    pub(crate) fn benefits_from(self, series: Series, discipline: &str) -> bool {
        if series == self.series() {
            self.has_discipline(Id::of(discipline))
        } else {
            self.series() != Series::NewOrder && self.has_mastered(series)
        }
    }

    /// Held in this series, or in an earlier one by loyalty.
    pub fn knows(self, discipline: Id) -> bool {
        self.has_discipline(discipline)
            || Series::ALL.into_iter().any(|series| {
                self.has_mastered(series) && series.disciplines().contains(&discipline)
            })
    }

    /// The number of disciplines that count in `series`.
    pub(crate) fn level_in(self, series: Series) -> usize {
        if series == self.series() {
            self.training().disciplines.len()
        } else if self.series() != Series::NewOrder && self.has_mastered(series) {
            series.disciplines().len()
        } else {
            0
        }
    }

    /// A Grand Master discipline, in either of the two series that teach them.
    pub(crate) fn has_grand(self, discipline: &str) -> bool {
        self.series() >= Series::GrandMaster && self.has_discipline(Id::of(discipline))
    }

    /// The New Order reaches each Grand Master rank with four more disciplines.
    pub(crate) fn grand_rank(self) -> usize {
        match self.series() {
            Series::GrandMaster | Series::NewOrder => self.rank().map_or(0, |rank| rank + 1),
            _ => 0,
        }
    }

    /// Disciplines beyond the starting ones: each gives 1 COMBAT SKILL and 2 ENDURANCE.
    pub fn rank_bonus(self) -> i32 {
        let beyond = self
            .training()
            .disciplines
            .len()
            .saturating_sub(self.series().starting_disciplines());
        if self.series() >= Series::GrandMaster {
            beyond as i32
        } else {
            0
        }
    }

    pub fn has_circle(self, circle: Circle) -> bool {
        self.has_mastered(Series::Magnakai)
            || (self.series() == Series::Magnakai
                && circle
                    .disciplines()
                    .iter()
                    .all(|id| self.has_discipline(*id)))
    }

    /// The lore-circles that give their bonuses.
    pub fn circles(self) -> impl Iterator<Item = Circle> {
        Circle::ALL
            .into_iter()
            .filter(move |circle| self.series() != Series::NewOrder && self.has_circle(*circle))
    }

    /// Whether the weapon discipline of `series` covers a weapon.
    pub(crate) fn is_skilled_with(self, series: Series, weapon: &Object) -> bool {
        let trained = &self.hero().training_in(series).weapons;
        let covered = if series == Series::Magnakai && series != self.series() {
            &ids::BASE_WEAPONS[..]
        } else {
            trained
        };
        weapon.is_among(covered) && self.benefits_from(series, series.weapon_discipline().as_str())
    }

    pub(crate) fn is_armour_barred(self) -> bool {
        let record = self.record();
        let mut combats = record.combats.iter();
        combats.any(|combat| combat.settings.no_armour) && record.combats_active()
    }

    pub fn max_endurance(self) -> i32 {
        let hero = self.hero();
        if hero.base_endurance <= 0 {
            return 0;
        }
        let worn = hero.gear.backpack.iter().chain(&hero.gear.special);
        let counts = !self.is_armour_barred();
        let objects: i32 = worn
            .filter(|_| counts)
            .map(|item| self.adventure.object(item.id).endurance)
            .sum();
        let circles: i32 = self.circles().map(Circle::endurance).sum();
        hero.base_endurance
            .saturating_add(objects + circles + 2 * self.rank_bonus())
            .max(0)
    }

    pub(crate) fn can_heal(self) -> bool {
        match self.series() {
            Series::NewOrder => self.hero().healed < NEW_ORDER_HEALING_LIMIT,
            _ => {
                self.benefits_from(Series::Kai, "healing")
                    || self.benefits_from(Series::Magnakai, "curing")
                    || self.has_grand("deliver")
            }
        }
    }

    pub fn knows_hunting(self) -> bool {
        self.benefits_from(Series::Kai, "hunting")
            || self.benefits_from(Series::Magnakai, "hntmstry")
            || self.has_grand("hntmstry")
    }

    /// The ENDURANCE at or below which the +20 power works, for a hero who has it.
    pub fn deliverance_threshold(self) -> Option<i32> {
        if self.has_grand("deliver") {
            Some(8)
        } else {
            (self.benefits_from(Series::Magnakai, "curing") && self.level_in(Series::Magnakai) >= 9)
                .then_some(6)
        }
    }

    pub(crate) fn needs_deliverance(self) -> bool {
        let low = |threshold| (1..=threshold).contains(&self.hero().endurance);
        !self.hero().deliverance_used && self.deliverance_threshold().is_some_and(low)
    }
}
