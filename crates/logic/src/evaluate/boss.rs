//! Boss fights by scenario: one weapon throughout, and damage in proportion to the time it takes.

use super::Evaluator;
use super::kill::Armed;
use crate::data::bestiary::{Enemy, Scenario};
use crate::fraction::Fraction;
use crate::limits::{MAX_OUTCOMES, Refusal};
use crate::state::{Prune, State, States};

impl Evaluator<'_> {
    /// Notes when a boss has to be counted as a plain enemy.
    pub(super) fn has_scenario_for(
        &mut self,
        enemy: &Enemy,
        state: State,
    ) -> Result<bool, Refusal> {
        if enemy.scenarios.is_empty() {
            return Ok(false);
        }
        if !self.data.catalog.settings.no_boss_scenarios {
            self.budget.spend(enemy.scenarios.len())?;
            for scenario in &enemy.scenarios {
                if self.holds(&scenario.requires, state)? {
                    return Ok(true);
                }
            }
        }
        self.notes.insert(format!(
            "no boss scenario applies to {}, so the damage of the fight is left out",
            enemy.name
        ));
        Ok(false)
    }

    pub(super) fn fight_boss(
        &mut self,
        boss: &Enemy,
        usable: &[Armed],
        states: &States,
    ) -> Result<States, Refusal> {
        let mut results = States::new();
        for scenario in &boss.scenarios {
            let mut ready = states.clone();
            self.run(&scenario.requires, &mut ready, Prune::Dominated)?;
            for state in ready {
                let after = self.play_out(scenario, boss, usable, state)?;
                self.gather(&mut results, &after, Prune::Dominated)?;
            }
        }
        self.prune(&mut results, Prune::Dominated)?;
        Ok(results)
    }

    fn play_out(
        &mut self,
        scenario: &Scenario,
        boss: &Enemy,
        usable: &[Armed],
        start: State,
    ) -> Result<States, Refusal> {
        let mut results = States::new();
        let mut window = Fraction::ZERO;
        self.budget.spend(scenario.windows.len())?;
        for (requires, share) in &scenario.windows {
            if self.holds(requires, start)? {
                window = window + *share;
            }
        }
        if !window.exceeds(Fraction::ZERO)? {
            return Ok(results);
        }
        let defences = self.defences(scenario, start)?;
        for (id, _) in usable {
            let (weapon, damage) = (
                &self.data.catalog.bestiary.weapons[*id],
                boss.damage_taken[*id],
            );
            if damage == 0 || !scenario.weapons.contains(id) {
                continue;
            }
            let whole = |parts: u128| i128::try_from(parts).map_err(|_| Refusal::Overflow);
            let hits = Fraction::new(whole(boss.health)?, whole(damage)?);
            let attacks = (hits / scenario.hit_rate).ceil()?;
            let frames = attacking_frames(scenario, attacks, weapon.cooldown_frames) / window;
            self.budget.spend(16 * defences.len())?;
            for (state, damage_per_frame) in &defences {
                let damage = (*damage_per_frame - scenario.energy_farmed_per_frame) * frames;
                let damage = damage.ceil()?;
                // Ammo is paid in full: what is farmable does not count here.
                let after = state.after_shots(weapon.cost, attacks);
                results.extend(after.and_then(|state| state.damaged(damage)));
            }
        }
        Ok(results)
    }

    /// Each choice of attacks to avoid: the state once that is paid for, and the damage per frame
    /// from the rest.
    fn defences(
        &mut self,
        scenario: &Scenario,
        start: State,
    ) -> Result<Vec<(State, Fraction)>, Refusal> {
        let mut defences = vec![(start, Fraction::ZERO)];
        for (avoiding, per_frame) in &scenario.incoming {
            for (state, damage) in std::mem::take(&mut defences) {
                let avoided = self.outcomes(avoiding, state)?;
                if !avoided.iter().any(|after| after.is_as_good_as(&state)) {
                    defences.push((state, damage + per_frame[self.suits]));
                }
                defences.extend(avoided.into_iter().map(|after| (after, damage)));
                if defences.len() > MAX_OUTCOMES {
                    return Err(Refusal::Outcomes);
                }
            }
        }
        Ok(defences)
    }
}

/// An opportunity allows a shot on its first frame and one after each cooldown within it.
fn attacking_frames(scenario: &Scenario, attacks: u32, cooldown: u32) -> Fraction {
    let (turns, frames_each) = match scenario.opportunity_frames {
        Some(frames) => (
            attacks.div_ceil(frames.get().div_ceil(cooldown)),
            frames.get(),
        ),
        None => (attacks, cooldown),
    };
    Fraction::from(turns) * frames_each.into()
}
