//! Losses that the player chooses, by putting things down.

use lorestone_book::Id;

use super::Play;
use crate::ForfeitOwed;
use crate::rules::{Belongings, Forfeit, Object};

impl Play<'_> {
    /// What is left to put down. Taking a thing back makes it owed again.
    pub(crate) fn owed(self, forfeit: &Forfeit) -> Option<ForfeitOwed> {
        let fallbacks = forfeit.otherwise.iter().map(std::slice::from_ref);
        let (of, carried, left) = std::iter::once(&forfeit.of[..])
            .chain(fallbacks)
            .map(|of| (of, self.count_carried(of), self.count_put_down(of)))
            .find(|(_, carried, left)| *carried > 0 || *left > 0)?;
        let count = carried.min(self.integer(&forfeit.count).saturating_sub(left));
        (count > 0).then(|| ForfeitOwed {
            count,
            of: of.to_vec(),
        })
    }

    pub fn can_forfeit(self, id: Id, of: &[Belongings]) -> bool {
        id != Object::BACKPACK
            && self.object(id).droppable
            && of.iter().any(|group| self.would_be_in(*group, id))
    }

    fn count_carried(self, of: &[Belongings]) -> i32 {
        let gear = &self.hero().gear;
        let all = gear
            .items()
            .map(|item| (item.id, 1))
            .chain(gear.counts.iter());
        all.filter(|(id, _)| self.can_forfeit(*id, of))
            .fold(0, |sum, (_, count)| sum.saturating_add(count))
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
