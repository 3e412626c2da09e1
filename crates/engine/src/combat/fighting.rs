//! Playing a round.

use lorestone_book::Id;

use super::{Combat, Round, RoundTerms};
use crate::run::Run;
use crate::{Cause, Event};

impl Run<'_> {
    pub(crate) fn fight(&mut self, index: usize, eluding: bool, spend: Option<i32>) {
        let Some(terms) = self.play().round_terms(index, eluding, spend) else {
            return;
        };
        let blast = (0..terms.blast_rolls)
            .map(|_| RoundTerms::blast_value(self.roll()))
            .sum();
        let roll = self.roll();
        let (losses, absorbed) = terms.losses(roll, blast, &mut || self.roll_silently());
        let round = Round {
            roll,
            ratio: terms.ratio,
            eluding,
            attack: terms.attack,
            hero_loss: losses.hero,
            enemy_loss: losses.enemy,
            spent: terms.spent,
        };
        self.bus.publish(Event::RoundFought {
            combat: index,
            round,
        });

        let combat = self.combat(index);
        combat.rounds.push(round);
        combat.absorbed += absorbed;
        combat.blooded.extend(terms.blooded);
        combat.endurance = combat
            .endurance
            .saturating_sub(losses.enemy.points(combat.endurance))
            .max(0);
        let (target_points, permanent) = (combat.target_points(), combat.settings.permanent_damage);

        if target_points.is_none() {
            let loss = losses
                .hero
                .points(self.state.hero.endurance)
                .saturating_neg();
            if permanent {
                self.change_endurance_for_good(loss, Cause::Combat);
            } else {
                self.change_endurance(loss, Cause::Combat);
            }
        }
        if let Some(weapon) = terms.drain {
            self.change_endurance_for_good(-1, Cause::Object(weapon));
        }
        if let Some(spending) = &self.adventure.system.combat.spending {
            self.change_amount(spending.score, -terms.spent, Cause::Combat);
        }
        if let Some((score, loss)) = self.combat(index).settings.drain {
            self.change_amount(score, -loss, Cause::Combat);
        }

        let is_beaten = self.state.hero.endurance == 0 || target_points == Some(0);
        if eluding || is_beaten || self.combat(index).endurance == 0 {
            self.finish_combat(index, eluding);
        }
    }

    fn finish_combat(&mut self, index: usize, eluded: bool) {
        let endurance = self.state.hero.endurance;
        let combat = self.combat(index);
        combat.finished = true;
        let lost = combat
            .hero_starting_endurance
            .saturating_sub(endurance)
            .max(0);
        let refund = (f64::from(lost) * combat.settings.restore_factor).floor() as i32;
        let (is_fake, is_won) = (combat.settings.fake, combat.endurance == 0);
        if is_fake {
            // Nobody dies of such a fight, even if the share rounds down to nothing.
            self.set_endurance(endurance.saturating_add(refund).max(1), Cause::Recovery);
        }
        if is_won {
            self.bus.publish(Event::EnemyDefeated { combat: index });
        }
        self.record().eluded |= eluded;
        if !self.record().combats_active() && !self.play().is_dead() {
            self.bus.publish(Event::CombatsOver { eluded });
        }
    }

    /// An enemy that a rule brings to 0 is beaten without another round.
    pub(crate) fn change_enemy_endurance(&mut self, index: usize, change: i32) {
        if let Some(combat) = self
            .record()
            .combats
            .get_mut(index)
            .filter(|combat| !combat.finished)
        {
            combat.endurance = combat.endurance.saturating_add(change).max(0);
            combat.finished = combat.endurance == 0;
        }
    }

    pub(crate) fn carry_wounds(&mut self, section: Id, pair: Option<(usize, usize)>) {
        let earlier = self
            .play()
            .record_of(section)
            .into_iter()
            .flat_map(|there| &there.combats);
        let wounds: Vec<i32> = earlier
            .map(|combat| combat.endurance - combat.starting_endurance)
            .collect();
        for (there, change) in wounds.into_iter().enumerate() {
            match pair {
                None => self.change_enemy_endurance(there, change),
                Some((here, from)) if from == there => self.change_enemy_endurance(here, change),
                Some(_) => {}
            }
        }
    }

    /// `index` has been checked by `permits`.
    fn combat(&mut self, index: usize) -> &mut Combat {
        &mut self.record().combats[index]
    }
}
