//! `enemyKill` and `ridleyKill`.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use lorestone_diagnostics::Diagnostic;

use super::damage::Hazard;
use super::{Compile, Compiled, Compiler};
use crate::element::{Element, Kill, Ridley, RidleyWeapon};
use crate::fraction::Fraction;
use crate::json::{Json, Place};
use crate::state::Resource;

pub(super) const KINDS: &[(&str, Compile)] = &[
    ("enemyKill", |c, json| c.enemy_kill(json)),
    ("ridleyKill", |c, json| c.ridley_kill(json)),
];

/// Hundredths of a second from shot to shot: as a rule, and with Ridley stuck at the bottom.
const RIDLEY_AMMO: [(&str, [u32; 2]); 3] = [
    ("Super", [50, 34]),
    ("Missile", [34, 17]),
    ("PowerBomb", [300, 265]),
];
const RIDLEY_BEAM: [u32; 2] = [140, 110];

const PATIENCE: [(u32, &str); 3] = [
    (90, "canBePatient"),
    (180, "canBeVeryPatient"),
    (360, "canBeExtremelyPatient"),
];

impl Compiler<'_> {
    fn enemy_kill(&self, json: Json<'_>) -> Compiled {
        json.allow_keys(&[
            "enemies",
            "explicitWeapons",
            "excludedWeapons",
            "farmableAmmo",
        ])?;
        let bestiary = &self.catalog.bestiary;
        let groups = (json.need("enemies")?)
            .each(|group| group.each(|enemy| self.killable(enemy.name()?, enemy.place)))?;
        let farmable = json.get_or("farmableAmmo", Vec::new(), |list| {
            list.each(|ammo| ammo.choice(&Resource::AMMO))
        })?;
        let ids = bestiary.candidates(json.get("explicitWeapons"), json.get("excludedWeapons"))?;
        let weapons = ids.iter().map(|&id| {
            let mut cost = bestiary.weapons[id].cost;
            farmable.iter().for_each(|ammo| cost[*ammo] = 0);
            (id, cost)
        });
        let enemies: BTreeSet<_> = groups.iter().flatten().collect();
        let scenarios = (enemies.iter()).flat_map(|id| &bestiary.enemies[**id].scenarios);
        let conditions = (ids.iter().map(|id| &bestiary.weapons[*id].usable))
            .chain(scenarios.clone().flat_map(|scenario| scenario.conditions()));
        Ok(Element::Kill(Box::new(Kill {
            weapons: weapons.collect(),
            conditions: conditions.cloned().collect(),
            has_boss: scenarios.count() > 0,
            groups,
        })))
    }

    fn killable(&self, name: &str, place: Place<'_>) -> Result<usize, Diagnostic> {
        let bestiary = &self.catalog.bestiary;
        let id = bestiary.enemy_named(name, place)?;
        if bestiary.enemies[id].health == 0 {
            return Err(place.error(format!("{name} has no `hp` to count shots from")));
        }
        Ok(id)
    }

    fn ridley_kill(&self, json: Json<'_>) -> Compiled {
        json.allow_keys(&["powerBombs", "gMode", "stuck"])?;
        let power_bombs = json.get_or("powerBombs", true, |json| json.boolean())?;
        let g_mode = json.get_or("gMode", false, |json| json.boolean())?;
        let stuck_at_bottom = json.get_or("stuck", None, |json| {
            json.choice(&[("top", Some(false)), ("bottom", Some(true))])
        })?;
        let pace = usize::from(stuck_at_bottom == Some(true));

        let (bestiary, settings) = (&self.catalog.bestiary, &self.catalog.settings);
        let ridley = &bestiary.enemies[self.killable("Ridley", json.place)?];
        let weapon = |id: usize, hundredths: u32| RidleyWeapon {
            usable: bestiary.weapons[id].usable.clone(),
            cost: bestiary.weapons[id].cost,
            damage: ridley.damage_taken[id],
            seconds_per_shot: Fraction::new(hundredths.into(), 100) * settings.frame_leniency,
        };
        let mut ammo = Vec::new();
        for (name, hundredths) in RIDLEY_AMMO {
            let id = bestiary.weapon_named(name, json.place)?;
            if ridley.damage_taken[id] > 0 && (power_bombs || name != "PowerBomb") {
                ammo.push((id, hundredths[pace]));
            }
        }
        ammo.sort_by_key(|(id, time)| Reverse(ridley.damage_taken[*id] / u128::from(*time)));
        let mut beams: Vec<_> = (0..bestiary.weapons.len())
            .filter(|id| bestiary.weapons[*id].is("ChargedBeam") && ridley.damage_taken[*id] > 0)
            .map(|id| weapon(id, RIDLEY_BEAM[pace]))
            .collect();
        beams.sort_by_key(|beam| Reverse(beam.damage));

        // The intervals already hold the leniency, so the heat is not scaled again.
        let (endures_heat, heat_per_frame) = if g_mode {
            (Element::Free, [Fraction::ZERO; 4])
        } else {
            let heat = Hazard::SimpleHeat;
            (self.endures(heat, json.place)?, self.rates(heat))
        };
        let avoids_hits = match stuck_at_bottom {
            Some(_) => Element::Free,
            None => Element::any([
                self.implied_name("Morph", json.place)?,
                self.implied_name("ScrewAttack", json.place)?,
            ]),
        };
        let patience = (PATIENCE.iter())
            .map(|(seconds, tech)| Ok((*seconds, self.implied_name(tech, json.place)?)));
        Ok(Element::Ridley(Box::new(Ridley {
            health: ridley.health,
            ammo: ammo.iter().map(|(id, time)| weapon(*id, *time)).collect(),
            beams,
            endures_heat,
            heat_per_frame,
            avoids_hits,
            hits_per_second: settings.by_suits(10.into(), 5.into(), Some(Fraction::new(5, 2))),
            patience: patience.collect::<Result<_, Diagnostic>>()?,
        })))
    }
}
