//! `ridleyKill`: for each choice of ammo types, fire them, best first, and finish with the beam.

use super::Evaluator;
use crate::data::bestiary::shots_to_kill;
use crate::element::{Ridley, RidleyWeapon};
use crate::fraction::Fraction;
use crate::limits::Refusal;
use crate::state::{Prune, Resource, State, States};

/// The wait before the fight and for the drops after it.
const IDLE_FRAMES: u32 = 960;

impl Evaluator<'_> {
    pub(super) fn kill_ridley(&mut self, fight: &Ridley, start: State) -> Result<States, Refusal> {
        let mut ammo = Vec::new();
        for weapon in &fight.ammo {
            if self.holds(&weapon.usable, start)? {
                ammo.push(weapon);
            }
        }
        let mut beam = None;
        for weapon in &fight.beams {
            if beam.is_none() && self.holds(&weapon.usable, start)? {
                beam = Some(weapon);
            }
        }
        let mut results = States::new();
        for subset in 0..1_u8 << ammo.len() {
            self.budget.spend(32)?;
            let chosen = (ammo.iter().enumerate()).filter(|(index, _)| subset >> index & 1 == 1);
            let weapons = chosen.map(|(_, weapon)| *weapon).chain(beam);
            if let Some((state, seconds)) = shoot(weapons, fight.health, start) {
                results.extend(self.outlast(fight, seconds, state)?);
            }
        }
        self.prune(&mut results, Prune::Dominated)?;
        Ok(results)
    }

    fn outlast(
        &mut self,
        fight: &Ridley,
        seconds: Fraction,
        state: State,
    ) -> Result<States, Refusal> {
        let frames = seconds * 60.into() + IDLE_FRAMES.into();
        let mut damage = (frames * fight.heat_per_frame[self.means.suits]).ceil()?;
        if !self.holds(&fight.avoids_hits, state)? {
            damage =
                damage.saturating_add((seconds * fight.hits_per_second[self.means.suits]).ceil()?);
        }
        let mut states = States::from_slice(&[state]);
        self.run(&fight.endures_heat, &mut states, Prune::Duplicates)?;
        for (limit, tech) in &fight.patience {
            if seconds.exceeds((*limit).into())? {
                self.run(tech, &mut states, Prune::Duplicates)?;
            }
        }
        let survivors = states
            .iter()
            .filter_map(|state| self.means.drain(*state, damage));
        Ok(survivors.collect())
    }
}

/// Fires each weapon until it is empty or Ridley is dead. Returns the seconds taken, if he is.
fn shoot<'a>(
    weapons: impl Iterator<Item = &'a RidleyWeapon>,
    mut health: u128,
    mut state: State,
) -> Option<(State, Fraction)> {
    let mut seconds = Fraction::ZERO;
    for weapon in weapons {
        let affordable = (Resource::AMMO.iter())
            .filter_map(|(_, ammo)| state.held[*ammo].checked_div(weapon.cost[*ammo]));
        let shots = affordable.fold(shots_to_kill(health, weapon.damage)?, u32::min);
        state = state.after_shots(weapon.cost, shots)?;
        health = health.saturating_sub(weapon.damage.saturating_mul(shots.into()));
        seconds = seconds + weapon.seconds_per_shot * shots.into();
    }
    (health == 0).then_some((state, seconds))
}
