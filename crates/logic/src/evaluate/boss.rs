//! Boss fights by scenario: one weapon throughout, and damage in proportion to the time it takes.

use super::Evaluator;
use crate::data::bestiary::{Enemy, Scenario};
use crate::element::Armed;
use crate::fraction::Fraction;
use crate::limits::{MAX_OUTCOMES, Refusal};
use crate::state::{Amounts, Prune, Resource, State, States};

impl Evaluator<'_> {
    /// Notes when a boss has to be counted as a plain enemy.
    pub(super) fn goes_by_scenario(&mut self, enemy: &Enemy) -> bool {
        let is_boss = !enemy.scenarios.is_empty();
        if is_boss && self.data.catalog.settings.no_boss_scenarios {
            self.notes.insert(format!(
                "no boss scenario applies to {}, so the damage of the fight is left out",
                enemy.name
            ));
            return false;
        }
        is_boss
    }

    pub(super) fn fight_boss(
        &mut self,
        boss: &Enemy,
        usable: &[Armed],
        states: &States,
    ) -> Result<States, Refusal> {
        let (mut results, mut any_applies) = (States::new(), states.is_empty());
        for scenario in &boss.scenarios {
            let mut ready = states.clone();
            self.run(&scenario.requires, &mut ready, Prune::Dominated)?;
            any_applies |= !ready.is_empty();
            // Even beside one that applies, so that meeting a scenario never loses a fight.
            if scenario.stands_in {
                ready.clone_from(states);
            }
            for state in ready {
                let after = self.play_out(scenario, boss, usable, state)?;
                self.gather(&mut results, &after, Prune::Dominated)?;
            }
        }
        if !any_applies {
            self.notes.insert(format!(
                "no boss scenario applies to {}, so its slowest stands in",
                boss.name
            ));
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
                let shots =
                    Amounts::default().combine(weapon.cost, |_, each| each.saturating_mul(attacks));
                let Some((state, frames)) = fire(shots, scenario, frames, *state)? else {
                    continue;
                };
                let healing = scenario.drops_per_frame.of(Resource::Energy);
                let damage = ((*damage_per_frame - healing) * frames).ceil()?;
                results.extend(self.means.drain(state, damage));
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
                    defences.push((state, damage + per_frame[self.means.suits]));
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

/// Pays for the shots, less the ammo that drops meanwhile. If that is more than Samus holds, the
/// fight goes on until drops make up the rest. Returns how long it takes.
fn fire(
    shots: Amounts,
    scenario: &Scenario,
    mut frames: Fraction,
    mut state: State,
) -> Result<Option<(State, Fraction)>, Refusal> {
    let rate = |ammo| scenario.drops_per_frame.of(ammo);
    for (_, ammo) in Resource::AMMO {
        let short = Fraction::from(shots[ammo].saturating_sub(state.held[ammo]));
        if short.exceeds(rate(ammo) * frames)? {
            if !rate(ammo).exceeds(Fraction::ZERO)? {
                return Ok(None);
            }
            frames = short / rate(ammo);
        }
    }
    for (_, ammo) in Resource::AMMO {
        let cost = (Fraction::from(shots[ammo]) - rate(ammo) * frames).ceil()?;
        state.held[ammo] = state.held[ammo].saturating_sub(cost);
    }
    Ok(Some((state, frames)))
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
