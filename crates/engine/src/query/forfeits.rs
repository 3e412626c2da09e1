//! Losses that the player chooses, by putting things down.

use lorestone_book::Id;

use super::Play;
use crate::rules::{Belongings, Forfeit};
use crate::{ForfeitOwed, ids};

impl Play<'_> {
    /// What is left to put down. Taking a thing back makes it owed again.
    pub(crate) fn owed(self, forfeit: &Forfeit) -> Option<ForfeitOwed> {
        let fallbacks = forfeit.otherwise.iter().map(std::slice::from_ref);
        let (of, carried, left) = std::iter::once(&forfeit.of[..])
            .chain(fallbacks)
            .map(|of| (of, self.count_carried(of), self.count_put_down(of)))
            .find(|(_, carried, left)| carried + left > 0)?;
        let count = carried.min(forfeit.count - left);
        (count > 0).then(|| ForfeitOwed {
            count,
            of: of.to_vec(),
        })
    }

    pub fn can_forfeit(self, id: Id, of: &[Belongings]) -> bool {
        let object = self.object(id);
        of.iter().any(|group| match id {
            ids::MEAL => group.includes_meals(),
            ids::MONEY | ids::ARROW | ids::BACKPACK => false,
            _ => object.droppable && group.includes(object),
        })
    }

    fn count_carried(self, of: &[Belongings]) -> i32 {
        let gear = &self.hero().gear;
        let meals = if self.can_forfeit(ids::MEAL, of) {
            gear.meals
        } else {
            0
        };
        let items = gear.items().filter(|item| self.can_forfeit(item.id, of));
        meals.saturating_add(items.count() as i32)
    }

    fn count_put_down(self, of: &[Belongings]) -> i32 {
        let mut lying: Vec<Id> = self
            .record()
            .floor
            .iter()
            .map(|offer| offer.item.id)
            .collect();
        lying.sort();
        lying.dedup();
        lying.retain(|id| self.can_forfeit(*id, of));
        lying
            .into_iter()
            .map(|id| self.record().surplus(id).max(0))
            .sum()
    }
}
