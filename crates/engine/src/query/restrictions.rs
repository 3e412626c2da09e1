//! What the story has taken from the hero, or forbidden him, until further notice.

use lorestone_book::Id;

use super::Play;
use crate::rules::{CombatChange, Object, RuleKind};
use crate::{Item, Offer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ban {
    Hunting,
    /// Held, but out of use.
    Power {
        group: Id,
        id: Id,
    },
    /// Of no use in any combat.
    Object(Id),
}

impl Play<'_> {
    /// Those that last beyond this section.
    pub fn bans(self) -> Vec<Ban> {
        let mut bans = Vec::from_iter(self.state.progress.hunting_barred.then_some(Ban::Hunting));
        for (&group, training) in self.hero().training.iter() {
            bans.extend(training.disabled.iter().map(|&id| Ban::Power { group, id }));
        }
        let registered = self.state.progress.global_rules.iter();
        let bodies = registered.filter_map(|id| self.adventure.globals.get(id));
        for body in bodies.filter_map(|body| self.adventure.mechanics.rule(*body)) {
            body.walk(&mut |rule| {
                if let RuleKind::Combat { changes, .. } = &rule.kind {
                    for change in changes {
                        if let CombatChange::DisabledObjects(objects) = change {
                            bans.extend(objects.iter().copied().map(Ban::Object));
                        }
                    }
                }
            });
        }
        bans
    }

    /// What restore points hold.
    pub fn confiscated(self) -> Vec<Offer> {
        let mut taken = Vec::new();
        for gear in self.state.progress.restore_points.values() {
            let backpack = gear.has_backpack.then(|| Item::new(Object::BACKPACK, 1));
            let (counts, coins) = (gear.counts.iter(), self.system().purse.held(&gear.purse));
            taken.extend(gear.items().copied().chain(backpack).map(Offer::free));
            taken.extend(counts.map(|(id, count)| Offer::pile(id, count)));
            taken.extend(coins.map(|(currency, count)| Offer::coins(count, currency)));
        }
        taken
    }
}
