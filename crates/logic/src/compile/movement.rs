//! Runways, shinesparks, and the flash suit and blue suit that come of them.

use lorestone_diagnostics::Diagnostic;

use super::{Compile, Compiled, Compiler};
use crate::effect::Effect;
use crate::effect::Effect::{
    NeedBlueSuit, NeedFlashSuit, SetBlueSuit, SetFlashSuit, SetShinecharge, SpendShinecharge,
};
use crate::element::Element;
use crate::energy::Spark;
use crate::fraction::Fraction;
use crate::json::{Json, Place};
use crate::limits::MAX_AMOUNT;
use crate::settings::Running;
use crate::state::FULL_SHINECHARGE;

pub(super) const KINDS: &[(&str, Compile)] = &[
    ("shinespark", |c, json| c.shinespark(json)),
    ("canShineCharge", |c, json| c.shinecharge(json)),
    ("shineChargeFrames", |c, json| {
        Ok(SpendShinecharge(c.count(json)?).into())
    }),
    ("getBlueSpeed", |c, json| c.blue_speed(json)),
    ("speedBall", |c, json| c.speedball(json)),
    ("haveBlueSuit", |_, json| bare(json, NeedBlueSuit)),
    ("gainBlueSuit", |_, json| bare(json, SetBlueSuit(true))),
    ("noBlueSuit", |_, json| bare(json, SetBlueSuit(false))),
    ("blueSuitShinecharge", |_, json| {
        json.allow_keys(&[]).map(|()| charge_from(NeedBlueSuit))
    }),
    ("gainFlashSuit", |_, json| bare(json, SetFlashSuit(true))),
    ("noFlashSuit", |_, json| bare(json, SetFlashSuit(false))),
    ("useFlashSuit", |_, json| {
        json.allow_keys(&[]).map(|()| charge_from(NeedFlashSuit))
    }),
];

/// What each tile of slope adds to a runway, by slowing Samus down. She cannot stutter on a steep
/// start, so that is taken away whole; a gentle start does not count.
const SLOPES: [(&str, Fraction); 7] = [
    ("steepUpTiles", Fraction::new(1, 3)),
    ("steepDownTiles", Fraction::new(1, 7)),
    ("gentleUpTiles", Fraction::new(5, 27)),
    ("gentleDownTiles", Fraction::new(5, 59)),
    ("startingSteepDownTiles", Fraction::new(-8, 7)),
    ("startingDownTiles", Fraction::new(-8, 7)),
    ("startingGentleDownTiles", Fraction::ZERO),
];

impl Compiler<'_> {
    fn shinespark(&self, json: Json<'_>) -> Compiled {
        json.allow_keys(&["frames", "excessFrames"])?;
        let frames = json.need("frames")?.whole()?;
        let needed = frames.saturating_sub(json.get_or("excessFrames", 0, |json| json.whole())?);
        Ok(Element::all([
            self.implied_name("canShinespark", json.place)?,
            Effect::Spark(Spark { frames, needed }).into(),
        ]))
    }

    /// A shinecharge from a run whose length is settled elsewhere.
    pub(super) fn running_charge(&self, place: Place<'_>) -> Compiled {
        Ok(Element::all([self.speed_run(place)?, charge()]))
    }

    fn shinecharge(&self, json: Json<'_>) -> Compiled {
        Ok(Element::all([self.blue_speed(json)?, charge()]))
    }

    fn speed_run(&self, place: Place<'_>) -> Compiled {
        Ok(Element::all([
            self.implied_name("SpeedBooster", place)?,
            self.implied_name("canDash", place)?,
        ]))
    }

    fn blue_speed(&self, json: Json<'_>) -> Compiled {
        Ok(Element::all([
            self.speed_run(json.place)?,
            self.runway(json, "usedTiles", Running::tiles_for_blue_speed)?,
            SetBlueSuit(false).into(),
        ]))
    }

    fn speedball(&self, json: Json<'_>) -> Compiled {
        Ok(Element::all([
            self.implied_name("canSpeedball", json.place)?,
            self.runway(json, "length", Running::tiles_for_speedball)?,
            SetBlueSuit(false).into(),
        ]))
    }

    fn runway(
        &self,
        json: Json<'_>,
        length_key: &str,
        needed: fn(Running) -> Fraction,
    ) -> Compiled {
        let tiles = effective_tiles(json, length_key)?;
        let falls_short =
            |running| (needed(running).exceeds(tiles)).map_err(|refusal| json.place.error(refusal));
        let running = self.catalog.settings.running;
        if !falls_short(running)? {
            return Ok(Element::Free);
        }
        let by_settings = !falls_short(Running::BEST)?;
        let wanted = needed(if by_settings { running } else { Running::BEST });
        let [tiles, wanted] = [tiles, wanted].map(|it| (it.approximate() * 100.0).round() / 100.0);
        let why = format!("the runway comes to {tiles} tiles, short of {wanted}");
        Ok(Element::barred(why, by_settings))
    }
}

fn effective_tiles(json: Json<'_>, length_key: &str) -> Result<Fraction, Diagnostic> {
    let mut keys = vec![length_key, "openEnd"];
    keys.extend(SLOPES.map(|slope| slope.0));
    json.allow_keys(&keys)?;
    if let Some(old) = json.get("startingDownTiles")
        && json.get("startingSteepDownTiles").is_some()
    {
        let message = "this is the old name of `startingSteepDownTiles`; give one of them";
        return Err(old.place.error(message));
    }
    let open_ends = json.need("openEnd")?.whole_between(0, 2)?;
    let length = (json.need(length_key)?).decimal_between(0.0, MAX_AMOUNT.into())?;
    let mut tiles = length - Fraction::new(9, 16) * (Fraction::ONE - open_ends.into());
    for (key, weight) in SLOPES {
        if let Some(count) = json.get(key) {
            tiles = tiles + weight * count.whole()?.into();
        }
    }
    Ok(tiles)
}

fn charge() -> Element {
    let effects = [
        SetFlashSuit(false),
        SetBlueSuit(false),
        SetShinecharge(FULL_SHINECHARGE),
    ];
    Element::all(effects.map(Element::Effect))
}

fn bare(json: Json<'_>, effect: Effect) -> Compiled {
    json.allow_keys(&[])?;
    Ok(effect.into())
}

pub(super) fn charge_from(suit: Effect) -> Element {
    Element::all([suit.into(), charge()])
}
