//! `enemyKill`: every way to share the enemies out among the weapons that is not plainly dearer.

use smallvec::{SmallVec, smallvec};

use super::Evaluator;
use crate::data::bestiary::{Enemy, shots_to_kill};
use crate::element::{Armed, Kill};
use crate::limits::Refusal;
use crate::state::{Prune, State, States};

/// Where some shots leave Samus, and the health that they leave each target.
struct Volley {
    states: States,
    health: SmallVec<[u128; 4]>,
}

impl Evaluator<'_> {
    pub fn usable_weapons(&mut self, kill: &Kill, state: State) -> Result<Vec<Armed>, Refusal> {
        let weapons = &self.data.catalog.bestiary.weapons;
        self.budget.spend(kill.weapons.len())?;
        let mut usable = Vec::new();
        for armed in &kill.weapons {
            if self.holds(&weapons[armed.0].usable, state)? {
                usable.push(*armed);
            }
        }
        Ok(usable)
    }

    pub(super) fn kill(&mut self, kill: &Kill, start: State) -> Result<States, Refusal> {
        let bestiary = &self.data.catalog.bestiary;
        let usable = self.usable_weapons(kill, start)?;
        let (free, costly): (Vec<Armed>, Vec<Armed>) =
            usable.iter().partition(|(_, cost)| cost.is_nothing());
        let (blasts, shots): (Vec<Armed>, Vec<Armed>) =
            (costly.iter()).partition(|(id, _)| bestiary.weapons[*id].hits_group);
        let mut states = smallvec![start];
        for group in &kill.groups {
            self.budget.spend(group.len())?;
            let mut targets = Vec::new();
            for enemy in group.iter().map(|id| &bestiary.enemies[*id]) {
                if self.goes_by_scenario(enemy) {
                    states = self.fight_boss(enemy, &usable, &states)?;
                } else if !free.iter().any(|(id, _)| enemy.damage_taken[*id] > 0) {
                    targets.push(enemy);
                }
            }
            if !targets.is_empty() {
                states = self.kill_group(&targets, &blasts, &shots, states)?;
            }
        }
        Ok(states)
    }

    /// Blasts hit the whole group; whoever outlives them is shot singly.
    fn kill_group(
        &mut self,
        targets: &[&Enemy],
        blasts: &[Armed],
        shots: &[Armed],
        states: States,
    ) -> Result<States, Refusal> {
        let health = targets.iter().map(|enemy| enemy.health).collect();
        let mut results = States::new();
        for blasted in self.volleys(targets, blasts, Volley { states, health })? {
            let mut states = blasted.states;
            for (enemy, health) in targets.iter().zip(blasted.health) {
                if health > 0 && !states.is_empty() {
                    states = self.kill_one(enemy, health, shots, states)?;
                }
            }
            self.gather(&mut results, &states, Prune::Dominated)?;
        }
        self.prune(&mut results, Prune::Dominated)?;
        Ok(results)
    }

    fn kill_one(
        &mut self,
        enemy: &Enemy,
        health: u128,
        weapons: &[Armed],
        states: States,
    ) -> Result<States, Refusal> {
        let health = smallvec![health];
        let mut results = States::new();
        for volley in self.volleys(&[enemy], weapons, Volley { states, health })? {
            if volley.health[..] == [0] {
                self.gather(&mut results, &volley.states, Prune::Dominated)?;
            }
        }
        self.prune(&mut results, Prune::Dominated)?;
        Ok(results)
    }

    /// Every affordable mix of shots that each hit all the targets, firing none included.
    fn volleys(
        &mut self,
        targets: &[&Enemy],
        weapons: &[Armed],
        start: Volley,
    ) -> Result<Vec<Volley>, Refusal> {
        let splits = self.data.catalog.settings.split_ammo;
        let mut volleys = vec![start];
        for &(weapon, cost) in weapons {
            for index in 0..volleys.len() {
                let mut shots = 0;
                loop {
                    let before = &volleys[index];
                    // Stored volleys weigh more than their states alone.
                    (self.budget).spend(16 + 4 * before.states.len() + targets.len())?;
                    let wounded = || targets.iter().zip(&before.health);
                    let next_to_die = wounded()
                        .filter_map(|(enemy, left)| {
                            shots_to_kill(*left, enemy.damage_taken[weapon])
                        })
                        .filter(|needed| *needed > shots)
                        .min();
                    let Some(needed) = next_to_die else { break };
                    shots = if splits { shots + 1 } else { needed };
                    let states: States = (before.states.iter())
                        .filter_map(|state| state.after_shots(cost, shots))
                        .collect();
                    if states.is_empty() {
                        break;
                    }
                    let health = wounded().map(|(enemy, left)| {
                        let dealt = enemy.damage_taken[weapon].saturating_mul(shots.into());
                        let counts = splits || dealt >= *left;
                        left.saturating_sub(if counts { dealt } else { 0 })
                    });
                    let health = health.collect();
                    volleys.push(Volley { states, health });
                }
            }
        }
        Ok(volleys)
    }
}
