//! The elements that test, spend or refill ammo and energy outright.

use lorestone_diagnostics::Diagnostic;

use super::{Compile, Compiled, Compiler};
use crate::effect::Supply::{AllEnergy, One};
use crate::effect::{Effect, Supply};
use crate::element::Element;
use crate::fraction::Fraction;
use crate::json::Json;
use crate::state::Resource;

pub(super) const KINDS: &[(&str, Compile)] = &[
    ("ammo", |c, json| {
        let (ammo, count) = c.amount(json, &Resource::AMMO, "count")?;
        Ok(Effect::Spend(One(ammo), count).into())
    }),
    ("ammoDrain", |c, json| {
        let (ammo, count) = c.amount(json, &Resource::AMMO, "count")?;
        Ok(Effect::Drain(ammo, count).into())
    }),
    ("refill", |_, json| {
        let refills = json.each(|kind| Ok(Effect::Refill(kind.choice(&SUPPLIES)?).into()));
        refills.map(Element::all)
    }),
    ("partialRefill", |c, json| {
        let (supply, limit) = c.amount(json, &SUPPLIES, "limit")?;
        Ok(Effect::RefillTo(supply, limit).into())
    }),
    ("resourceAtMost", |c, json| {
        c.amounts(json, &SUPPLIES, Effect::AtMost)
    }),
    ("resourceAvailable", |c, json| {
        c.amounts(json, &SUPPLIES, Effect::Available)
    }),
    ("resourceMissingAtMost", |c, json| {
        c.amounts(json, &SUPPLIES, Effect::MissingAtMost)
    }),
    ("resourceConsumed", |c, json| {
        c.amounts(json, &SUPPLIES[3..], Effect::Spend)
    }),
    ("resourceCapacity", |c, json| {
        c.amounts(json, &RESOURCES, Effect::CapacityAtLeast)
    }),
    ("resourceMaxCapacity", |c, json| c.max_capacity(json)),
    ("cycleFrames", |c, json| {
        c.cycle(json, c.catalog.settings.frame_leniency)
    }),
    ("simpleCycleFrames", |c, json| c.cycle(json, Fraction::ONE)),
];

const RESOURCES: [(&str, Resource); 5] = [
    ("Missile", Resource::Missile),
    ("Super", Resource::Super),
    ("PowerBomb", Resource::PowerBomb),
    ("RegularEnergy", Resource::Energy),
    ("ReserveEnergy", Resource::Reserve),
];

/// Ammo, then energy.
const SUPPLIES: [(&str, Supply); 6] = [
    ("Missile", One(Resource::Missile)),
    ("Super", One(Resource::Super)),
    ("PowerBomb", One(Resource::PowerBomb)),
    ("RegularEnergy", One(Resource::Energy)),
    ("ReserveEnergy", One(Resource::Reserve)),
    ("Energy", AllEnergy),
];

impl Compiler<'_> {
    fn amount<T: Copy>(
        &self,
        json: Json<'_>,
        types: &[(&str, T)],
        count_key: &str,
    ) -> Result<(T, u32), Diagnostic> {
        json.allow_keys(&["type", count_key])?;
        let kind = json.need("type")?.choice(types)?;
        Ok((kind, self.count(json.need(count_key)?)?))
    }

    fn amounts<T: Copy>(
        &self,
        json: Json<'_>,
        types: &[(&str, T)],
        effect: fn(T, u32) -> Effect,
    ) -> Compiled {
        let effects = json.each(|entry| {
            let (kind, count) = self.amount(entry, types, "count")?;
            Ok(effect(kind, count).into())
        });
        effects.map(Element::all)
    }

    fn max_capacity(&self, json: Json<'_>) -> Compiled {
        let limits = self.amounts(json, &RESOURCES, Effect::CapacityAtMost)?;
        if self.catalog.settings.waive_capacity_risk {
            return Ok(limits);
        }
        let tech = self.implied_name("canRiskPermanentLossOfAccess", json.place)?;
        Ok(Element::all([limits, tech]))
    }

    fn cycle(&self, json: Json<'_>, leniency: Fraction) -> Compiled {
        let frames = (leniency * self.count(json)?.into()).ceil();
        Ok(Effect::Cycle(frames.map_err(|refusal| json.place.error(refusal))?).into())
    }
}
