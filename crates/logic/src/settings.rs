//! What the language leaves to the player or the randomizer: skill, leniency and overrides.

use std::collections::BTreeMap;

use lorestone_diagnostics::Diagnostic;

use super::fraction::Fraction;
use super::json::{Excerpt, Json};
use super::skill::Skill;

/// Shortcharge lengths in tiles, each with its ideal extra run speed in sixteenths of a pixel a
/// frame. The data's table ends at 30 tiles; 33 has the top speed, which is the most cautious.
const SHORTCHARGE_TIERS: [(u32, u32); 11] = [
    (11, 7),
    (12, 11),
    (13, 15),
    (14, 18),
    (15, 22),
    (16, 27),
    (17, 30),
    (20, 55),
    (25, 72),
    (30, 89),
    (33, 112),
];

const KEYS: [&str; 15] = [
    "skill",
    "frameLeniency",
    "spikeLeniency",
    "accuracy",
    "shortcharge",
    "hopFrames",
    "dropEstimate",
    "weakGravity",
    "shedReserve",
    "splitAmmo",
    "disableTanks",
    "waiveCapacityRisk",
    "noBossScenarios",
    "numerics",
    "helpers",
];

/// How little runway a player needs.
#[derive(Clone, Copy, Debug)]
pub struct Running {
    tier: (u32, u32),
    hop_frames: u32,
}

impl Running {
    pub const BEST: Self = Self {
        tier: SHORTCHARGE_TIERS[0],
        hop_frames: 0,
    };

    pub fn tiles_for_blue_speed(self) -> Fraction {
        self.tier.0.into()
    }

    /// The run, then a hop at the extra speed plus a base speed of 21/16, over tiles of 16 pixels.
    pub fn tiles_for_speedball(self) -> Fraction {
        let tiles_per_frame = Fraction::new((self.tier.1 + 21).into(), 16 * 16);
        self.tiles_for_blue_speed() + tiles_per_frame * self.hop_frames.into()
    }
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub(super) skill: Option<Skill>,
    pub(super) frame_leniency: Fraction,
    pub(super) spike_leniency: Fraction,
    pub(super) accuracy: Fraction,
    pub(super) running: Running,
    /// The share of the mean gain from drops that is counted on.
    pub(super) drop_estimate: Fraction,
    pub(super) weak_gravity: bool,
    pub(super) shed_reserve: bool,
    pub(super) split_ammo: bool,
    pub(super) disable_tanks: bool,
    pub(super) waive_capacity_risk: bool,
    pub(super) no_boss_scenarios: bool,
    pub(super) numerics: BTreeMap<String, Excerpt>,
    pub(super) helpers: BTreeMap<String, Excerpt>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            skill: None,
            frame_leniency: Fraction::ONE,
            spike_leniency: Fraction::ONE,
            accuracy: Fraction::ONE,
            running: Running {
                tier: (25, 72),
                hop_frames: 40,
            },
            drop_estimate: Fraction::ONE,
            weak_gravity: false,
            shed_reserve: false,
            split_ammo: false,
            disable_tanks: false,
            waive_capacity_risk: false,
            no_boss_scenarios: false,
            numerics: BTreeMap::new(),
            helpers: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// Takes over the settings that `json` gives and keeps the rest.
    pub fn update(&mut self, json: Json<'_>) -> Result<(), Diagnostic> {
        // First, so that the other settings outrank those of the level.
        if let Some(name) = json.get("skill") {
            let skill = *self.skill.insert(name.choice(&Skill::NAMES)?);
            self.update(name.place.holding(&skill.settings()))?;
        }
        for (key, value) in json.entries()?.filter(|entry| !entry.1.value.is_null()) {
            match key {
                "skill" => {}
                "frameLeniency" => self.frame_leniency = value.decimal_between(0.0, 100.0)?,
                "spikeLeniency" => self.spike_leniency = value.decimal_between(0.0, 100.0)?,
                "accuracy" => self.accuracy = value.decimal_between(0.01, 1.0)?,
                "shortcharge" => self.running.tier = tier(value)?,
                "hopFrames" => self.running.hop_frames = value.whole_between(0, 600)?,
                "dropEstimate" => self.drop_estimate = value.decimal_between(0.0, 1.0)?,
                "weakGravity" => self.weak_gravity = value.boolean()?,
                "shedReserve" => self.shed_reserve = value.boolean()?,
                "splitAmmo" => self.split_ammo = value.boolean()?,
                "disableTanks" => self.disable_tanks = value.boolean()?,
                "waiveCapacityRisk" => self.waive_capacity_risk = value.boolean()?,
                "noBossScenarios" => self.no_boss_scenarios = value.boolean()?,
                "numerics" => add_overrides(&mut self.numerics, value)?,
                "helpers" => add_overrides(&mut self.helpers, value)?,
                _ => return Err(json.place.unknown("setting", key, KEYS)),
            }
        }
        Ok(())
    }

    /// Spreads the damage taken in each suit over the four outfits. `None`: Gravity is ignored.
    pub(super) fn by_suits<T: Copy>(&self, none: T, varia: T, gravity: Option<T>) -> [T; 4] {
        match gravity {
            None => [none, varia, none, varia],
            Some(gravity) if self.weak_gravity => [none, varia, varia, gravity],
            Some(gravity) => [none, varia, gravity, gravity],
        }
    }
}

/// A length between two tiers runs at the speed of the longer.
fn tier(json: Json<'_>) -> Result<(u32, u32), Diagnostic> {
    let [shortest, .., longest] = SHORTCHARGE_TIERS;
    let tiles = json.whole_between(shortest.0, longest.0)?;
    let tier = SHORTCHARGE_TIERS.into_iter().find(|tier| tier.0 >= tiles);
    Ok((tiles, tier.unwrap_or(longest).1))
}

fn add_overrides(
    overrides: &mut BTreeMap<String, Excerpt>,
    json: Json<'_>,
) -> Result<(), Diagnostic> {
    for (name, value) in json.entries()? {
        let excerpt = Excerpt::new(value.place, value.value.clone());
        overrides.insert(name.trim().to_owned(), excerpt);
    }
    Ok(())
}
