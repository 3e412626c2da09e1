//! Book 28, section 192: three wares for 4 Crowns each, 10 for all, or one Special Item.

use super::*;
use crate::Price;
use crate::rules::ObjectKind;

const WARES: [Id; 3] = [
    Id::of("klorvapotion"),
    Id::of("sabitoroot"),
    Id::of("anduiflask"),
];

pub struct Barter;

impl SpecialSection for Barter {
    /// `offered` lists the wares that the trader still holds, so that one which the hero bought and
    /// put down is not sold again.
    fn apply(&self, run: &mut Run<'_>, catching_up: bool) {
        let record = run.record();
        if record.offered.is_empty() && !record.sold_something && !catching_up {
            WARES
                .into_iter()
                .for_each(|ware| run.offer(Offer::free(run.fresh(ware))));
        }
        let is_paid = run
            .play()
            .record()
            .floor
            .iter()
            .any(|offer| is_special(run.play(), offer));
        let record = run.record();
        let taken: Vec<Id> = record.taken().collect();
        record.sold_something |= !taken.is_empty();
        record.offered.retain(|ware| !taken.contains(ware));
        let coins = if record.offered.len() == 1 { 2 } else { 4 };
        for ware in &record.offered {
            if let Some(offer) = record.floor.iter_mut().find(|offer| offer.item.id == *ware) {
                offer.price = (!is_paid).then_some(Price {
                    coins,
                    currency: CROWN,
                });
            }
        }
    }

    fn permits_taking(&self, play: Play<'_>, offer: &Offer) -> Result<(), Refusal> {
        let specials = play
            .record()
            .floor
            .iter()
            .filter(|other| is_special(play, other))
            .count();
        if is_special(play, offer) && specials == 1 && play.record().sold_something {
            return Err(Refusal::Bartered {
                object: offer.item.id,
            });
        }
        Ok(())
    }
}

fn is_special(play: Play<'_>, offer: &Offer) -> bool {
    play.object(offer.item.id).kind == ObjectKind::Special
}
