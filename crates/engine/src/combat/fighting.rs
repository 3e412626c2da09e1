//! Playing a round.

use lorestone_book::Id;

use super::ratio::POWER_STRIKE_COST;
use super::round::HELSHEZAG;
use super::{Attack, Combat, Round, RoundTerms};
use crate::run::Run;
use crate::{Cause, Event};

impl Run<'_> {
    pub(crate) fn fight(&mut self, index: usize, eluding: bool) {
        let Some(terms) = self.play().round_terms(index, eluding) else {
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
        };
        self.bus.push(Event::RoundFought {
            combat: index,
            round,
        });

        let combat = self.combat(index);
        combat.rounds.push(round);
        combat.absorbed += absorbed;
        combat.blooded.extend(terms.blooded);
        combat.ray_spent |= terms.attack == Attack::Ray;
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
        self.change_endurance_for_good(-terms.drain, Cause::Object(HELSHEZAG));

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
            self.bus.push(Event::EnemyDefeated { combat: index });
        }
        self.record().eluded |= eluded;
        if !self.record().combats_active() && !self.play().is_dead() {
            self.bus.push(Event::CombatsOver { eluded });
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

    pub(crate) fn set_attack(&mut self, index: usize, attack: Attack) {
        self.combat(index).attack = attack;
        self.bus.push(Event::AttackSet {
            combat: index,
            attack,
        });
    }

    /// Switches off any attack that the hero can no longer keep up.
    pub(crate) fn drop_failing_attacks(&mut self) {
        for index in 0..self.record().combats.len() {
            let combat = &self.play().record().combats[index];
            if !self.play().can_attack(combat, combat.attack) {
                self.set_attack(index, Attack::None);
            }
        }
    }

    pub(crate) fn power_strike(&mut self) {
        self.record().power_strike = true;
        self.change_endurance(-POWER_STRIKE_COST, Cause::PowerStrike);
    }

    /// `index` has been checked by `permits`.
    fn combat(&mut self, index: usize) -> &mut Combat {
        &mut self.record().combats[index]
    }
}
