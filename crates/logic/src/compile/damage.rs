//! The elements that cost energy by the frame or by the hit.

use Hazard::*;
use lorestone_diagnostics::Diagnostic;

use super::{Compile, Compiled, Compiler};
use crate::data::bestiary::Yield;
use crate::effect::Effect;
use crate::element::Element;
use crate::energy::Hits;
use crate::fraction::Fraction;
use crate::json::{Json, Place};
use crate::state::Resource;

pub(super) const KINDS: &[(&str, Compile)] = &[
    ("heatFrames", |c, json| c.frames(json, Heat)),
    ("simpleHeatFrames", |c, json| c.frames(json, SimpleHeat)),
    ("gravitylessHeatFrames", |c, json| {
        c.frames(json, GravitylessHeat)
    }),
    ("suitlessHeatFrames", |c, json| c.frames(json, SuitlessHeat)),
    ("lavaFrames", |c, json| c.frames(json, Lava)),
    ("gravitylessLavaFrames", |c, json| {
        c.frames(json, GravitylessLava)
    }),
    ("acidFrames", |c, json| c.frames(json, Acid)),
    ("gravitylessAcidFrames", |c, json| {
        c.frames(json, GravitylessAcid)
    }),
    ("draygonElectricityFrames", |c, json| c.frames(json, Turret)),
    ("metroidFrames", |c, json| c.frames(json, Metroid)),
    ("heatFramesWithEnergyDrops", |c, json| {
        c.with_drops(json, Heat)
    }),
    ("lavaFramesWithEnergyDrops", |c, json| {
        c.with_drops(json, Lava)
    }),
    ("spikeHits", |c, json| c.spike_hits(json)),
    ("thornHits", |c, json| c.hits(json, [16, 8, 4])),
    ("samusEaterCycles", |c, json| c.hits(json, [16, 8, 4])),
    ("hibashiHits", |c, json| c.hits(json, [30, 15, 7])),
    ("electricityHits", |c, json| c.hits(json, [30, 15, 7])),
    ("enemyDamage", |c, json| c.enemy_damage(json)),
    ("autoReserveTrigger", |c, json| c.auto_reserve(json)),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hazard {
    Heat,
    SimpleHeat,
    GravitylessHeat,
    SuitlessHeat,
    Lava,
    GravitylessLava,
    Acid,
    GravitylessAcid,
    Turret,
    Metroid,
}

impl Hazard {
    /// Sixteenths of energy a frame with no suit, in Varia and, unless it is ignored, in Gravity.
    fn sixteenths(self) -> (i128, i128, Option<i128>) {
        match self {
            Heat | SimpleHeat => (4, 0, Some(0)),
            GravitylessHeat => (4, 0, None),
            SuitlessHeat => (4, 4, None),
            Lava => (8, 4, Some(0)),
            GravitylessLava => (8, 4, None),
            Acid => (24, 12, Some(6)),
            GravitylessAcid => (24, 12, None),
            Turret => (16, 8, Some(4)),
            Metroid => (12, 6, Some(3)),
        }
    }
}

impl Compiler<'_> {
    /// Energy a frame by suits, leniency included.
    pub(super) fn rates(&self, hazard: Hazard) -> [Fraction; 4] {
        let settings = &self.catalog.settings;
        let (none, varia, gravity) = hazard.sixteenths();
        let ignores_gravity = settings.weak_gravity && matches!(hazard, Heat | SimpleHeat);
        let leniency = match hazard {
            SimpleHeat => Fraction::ONE,
            _ => settings.frame_leniency,
        };
        let sixteenths = settings.by_suits(none, varia, gravity.filter(|_| !ignores_gravity));
        sixteenths.map(|rate| Fraction::new(rate, 16) * leniency)
    }

    /// What it takes to be in the hazard at all, even for no frames.
    pub(super) fn endures(&self, hazard: Hazard, place: Place<'_>) -> Compiled {
        let protection = match hazard {
            Heat | SimpleHeat if !self.catalog.settings.weak_gravity => "h_heatProof",
            Heat | SimpleHeat | GravitylessHeat => "Varia",
            SuitlessHeat => return self.implied_name("canHeatRun", place),
            _ => return Ok(Element::Free),
        };
        let either = Element::any([
            self.implied_name(protection, place)?,
            self.implied_name("canHeatRun", place)?,
        ]);
        Ok(self.implied(|| "or".to_owned(), either))
    }

    fn frames(&self, json: Json<'_>, hazard: Hazard) -> Compiled {
        self.exposure(json, hazard, 0)
    }

    fn exposure(&self, frames: Json<'_>, hazard: Hazard, regained: u32) -> Compiled {
        let by_suits = rounded_up(self.rates(hazard), self.count(frames)?, frames.place)?;
        let damage = Effect::Damage { by_suits, regained }.into();
        Ok(match self.endures(hazard, frames.place)? {
            Element::Free => damage,
            endures => Element::all([endures, damage]),
        })
    }

    fn with_drops(&self, json: Json<'_>, hazard: Hazard) -> Compiled {
        json.allow_keys(&["frames", "drops"])?;
        let drops = json.get_or("drops", Yield::NOTHING, |list| self.drops(list))?;
        let gain = drops.of(Resource::Energy).floor();
        let gain = gain.map_err(|refusal| json.place.error(refusal))?;
        let regained = u32::try_from(gain).unwrap_or(u32::MAX);
        self.exposure(json.need("frames")?, hazard, regained)
    }

    /// The mean of what these enemies drop.
    pub(super) fn drops(&self, list: Json<'_>) -> Result<Yield, Diagnostic> {
        let bestiary = &self.catalog.bestiary;
        list.items()?.try_fold(Yield::NOTHING, |sum, entry| {
            entry.allow_keys(&["enemy", "count"])?;
            let enemy = entry.need("enemy")?;
            let enemy = &bestiary.enemies[bestiary.enemy_named(enemy.name()?, enemy.place)?];
            Ok(sum.plus(enemy.drops.times(entry.need("count")?.whole()?.into())))
        })
    }

    fn hits(&self, json: Json<'_>, [none, varia, gravity]: [u32; 3]) -> Compiled {
        let per_hit = self.catalog.settings.by_suits(none, varia, Some(gravity));
        self.repeated(json, per_hit, Fraction::ONE)
    }

    fn spike_hits(&self, json: Json<'_>) -> Compiled {
        let settings = &self.catalog.settings;
        let per_hit = settings.by_suits(60, 30, Some(15));
        self.repeated(json, per_hit, settings.spike_leniency)
    }

    fn enemy_damage(&self, json: Json<'_>) -> Compiled {
        json.allow_keys(&["enemy", "type", "hits"])?;
        let bestiary = &self.catalog.bestiary;
        let (enemy, attack) = (json.need("enemy")?, json.need("type")?);
        let enemy = &bestiary.enemies[bestiary.enemy_named(enemy.name()?, enemy.place)?];
        let per_hit = enemy.attack_named(attack.name()?, attack.place)?;
        self.repeated(json.need("hits")?, per_hit, Fraction::ONE)
    }

    fn repeated(&self, hits: Json<'_>, each: [u32; 4], leniency: Fraction) -> Compiled {
        let lenient = each.map(|hit| leniency * hit.into());
        let total = rounded_up(lenient, self.count(hits)?, hits.place)?;
        Ok(Effect::Hits(Box::new(Hits { each, total })).into())
    }

    fn auto_reserve(&self, json: Json<'_>) -> Compiled {
        json.allow_keys(&["minReserveEnergy", "maxReserveEnergy", "implicitHeatFrames"])?;
        let trigger = Element::Effect(Effect::TriggerReserve {
            least: json.get_or("minReserveEnergy", 1, |json| self.count(json))?,
            most: json.get_or("maxReserveEnergy", 400, |json| self.count(json))?,
            shed: self.catalog.settings.shed_reserve,
        });
        let hazard = json.get_or("implicitHeatFrames", Some(Heat), |json| {
            let suitless = Some(SuitlessHeat);
            json.choice(&[("yes", Some(Heat)), ("no", None), ("suitless", suitless)])
        })?;
        let Some(hazard) = hazard else {
            return Ok(trigger);
        };
        let heat = Element::all([
            self.endures(hazard, json.place)?,
            Effect::RefillHeat(self.rates(hazard).into()).into(),
        ]);
        Ok(Element::all(match hazard {
            Heat => [trigger, Element::WhenHeated(heat.into())],
            _ => [trigger, heat],
        }))
    }
}

fn rounded_up(rates: [Fraction; 4], count: u32, place: Place<'_>) -> Result<[u32; 4], Diagnostic> {
    let mut damage = [0; 4];
    for (damage, rate) in damage.iter_mut().zip(rates) {
        *damage = ((rate * count.into()).ceil()).map_err(|refusal| place.error(refusal))?;
    }
    Ok(damage)
}
