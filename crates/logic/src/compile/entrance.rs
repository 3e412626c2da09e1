//! What an entrance condition asks of Samus herself, whatever the room before is like.

use serde_json::Value;

use super::movement::charge_from;
use super::{Compiled, Compiler};
use crate::effect::Effect;
use crate::element::Element;
use crate::json::Place;

/// The items and techs that strats.md implies for every exit that matches.
const IMPLIED: [(&str, &[&str]); 27] = [
    ("comeInRunning", &["canDash"]),
    ("comeInSpaceJumping", &["SpaceJump", SIDE_PLATFORM]),
    (
        "comeInBlueSpaceJumping",
        &["SpaceJump", "SpeedBooster", SIDE_PLATFORM],
    ),
    ("comeInGettingBlueSpeed", &["SpeedBooster", "canDash"]),
    ("comeInShinecharged", &["canShinechargeMovement"]),
    ("comeInShinechargedJumping", &["canShinechargeMovement"]),
    (
        "comeInStutterShinecharging",
        &["canStutterWaterShineCharge"],
    ),
    (
        "comeInStutterGettingBlueSpeed",
        &["SpeedBooster", "canDash"],
    ),
    (
        "comeInWithBombBoost",
        &["h_bombThings", "canBombHorizontally"],
    ),
    ("comeInSpeedballing", &["canSpeedball"]),
    ("comeInWithTemporaryBlue", &["canTemporaryBlue"]),
    ("comeInBlueSpinning", &["SpeedBooster"]),
    ("comeInWithMockball", &["canMockball"]),
    ("comeInWithSpringBallBounce", &["canSpringBallBounce"]),
    (
        "comeInWithBlueSpringBallBounce",
        &["canSpringBallBounce", "SpeedBooster"],
    ),
    ("comeInWithStoredFallSpeed", &["canMoonfall"]),
    ("comeInWithRMode", &["canRMode", "XRayScope", "ReserveTank"]),
    ("comeInWithGMode", &["canGMode"]),
    ("gModeRegainMobility", &["canGModeImmobile"]),
    ("comeInWithWallJumpBelow", &["canWallJump"]),
    ("comeInWithSpaceJumpBelow", &["SpaceJump"]),
    ("comeInWithSidePlatform", &[SIDE_PLATFORM]),
    ("comeInWithGrappleSwing", &["canPreciseGrapple"]),
    ("comeInWithGrappleJump", &["canGrappleJump"]),
    ("comeInWithGrappleTeleport", &["canGrappleTeleport"]),
    ("comeInWithSamusEaterTeleport", &["canSamusEaterTeleport"]),
    ("comeInWithSuperSink", &["canSuperSink"]),
];
const SIDE_PLATFORM: &str = "canSidePlatformCrossRoomJump";

pub(super) fn is_charged(kind: &str) -> bool {
    matches!(kind, "comeInShinecharged" | "comeInShinechargedJumping")
}

impl Compiler<'_> {
    /// `terms` is the condition's own object.
    pub(super) fn entering(&self, kind: &str, terms: Option<&Value>, place: Place<'_>) -> Compiled {
        let listed = IMPLIED.iter().filter(|entry| entry.0 == kind);
        let speed = terms.and_then(|terms| terms.get("speedBooster"));
        let with_speed = speed.is_some_and(|speed| speed == "yes" || speed == true);
        let names = (listed.flat_map(|entry| entry.1.iter().copied()))
            .chain(with_speed.then_some("SpeedBooster"));
        // A copy of the data that lacks one of these names does not ask for it.
        let mut parts: Vec<_> = (names.flat_map(|name| self.implied_name(name, place))).collect();
        if matches!(kind, "comeInShinecharging" | "comeInStutterShinecharging") {
            parts.push(self.running_charge(place)?);
        } else if is_charged(kind) || kind == "comeInWithSpark" {
            parts.push(self.charge_from_room_before(place)?);
        }
        Ok(self.implied(|| kind.to_owned(), Element::all(parts)))
    }

    /// The frames that the state gives, or else a full charge from a run or a suit.
    fn charge_from_room_before(&self, place: Place<'_>) -> Compiled {
        let sources = [
            ("a run", self.running_charge(place)?),
            ("a flash suit", charge_from(Effect::NeedFlashSuit)),
            ("a blue suit", charge_from(Effect::NeedBlueSuit)),
        ];
        let sources =
            sources.map(|(name, source)| self.implied(|| format!("a charge from {name}"), source));
        let given = Element::from(Effect::NeedShinecharge);
        let fresh = Element::all([Element::Not(given.clone().into()), Element::any(sources)]);
        Ok(Element::any([
            self.implied(|| "a given charge".to_owned(), given),
            self.implied(|| "a new charge".to_owned(), fresh),
        ]))
    }
}
