//! Our own named levels of skill. Each has all the techs of those before it.

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    Beginner,
    Intermediate,
    Advanced,
    /// Every tech and notable.
    Expert,
}

/// What the original game teaches.
const BEGINNER: &str = "\
    canDash canTrivialMidAirMorph canMidAirMorph canUseGrapple canUseEnemies \
    canTrivialUseFrozenEnemies canUseFrozenEnemies canEscapeEnemyGrab canWallJump canShinespark \
    canHorizontalShinespark canSpeedyJump canAwakenZebes";

/// The well-known sequence breaks.
const INTERMEDIATE: &str = "\
    canCarefulJump canCrouchJump canDownGrab canConsecutiveWallJump canPreciseWallJump canIBJ \
    canBombHorizontally canMockball canLateralMidAirMorph canDisableEquipment canGravityJump \
    canSpringBallJumpMidAir canHeatRun canSuitlessMaridia canPlayInSand canUseIFrames \
    canNeutralDamageBoost canDodgeWhileShooting canPseudoScrew canSpecialBeamAttack \
    canShinechargeMovement canMidairShinespark canHorizontalMidairShinespark canPreciseGrapple \
    canManageReserves canBePatient canMoonwalk";

/// What speedrunners practise, short of frame-perfect tricks and major glitches.
const ADVANCED: &str = "\
    canTrickyJump canTrickyWallJump canWallJumpInstantMorph can4HighMidAirMorph canLongIBJ \
    canJumpIntoIBJ canBombAboveIBJ canDiagonalBombJump canDoubleBombJump canHBJ \
    canSpringBallBounce canTrickySpringBallJump canSpringBallBombJump canSpringwall canSpeedball \
    canBounceBall canGateGlitch canCrystalFlash canHeatedCrystalFlash canHorizontalDamageBoost \
    canTrickyUseFrozenEnemies canMochtroidIceClimb canSnailClimb canKago canCeilingClip \
    canXRayStandUp canXRayTurnaround canXRayWaitForIFrames canMoonfall canCrumbleJump \
    canStationarySpinJump canTurnaroundSpinJump canFlatleyJump canSuitlessLavaDive canEscapeSand \
    canGrappleJump canShinechargeMovementComplex canSlowShortCharge canWaterShineCharge \
    canTemporaryBlue canFarmWhileShooting canTrickyDodgeEnemies canMetroidAvoid canPauseAbuse \
    canPrepareForNextRoom canBeVeryPatient";

impl Skill {
    pub const NAMES: [(&str, Self); 4] = [
        ("beginner", Self::Beginner),
        ("intermediate", Self::Intermediate),
        ("advanced", Self::Advanced),
        ("expert", Self::Expert),
    ];

    /// The techs that it names. An expert has the rest too.
    pub fn techs(self) -> impl Iterator<Item = &'static str> {
        let lists = [BEGINNER, INTERMEDIATE, ADVANCED].into_iter();
        lists
            .take(self as usize + 1)
            .flat_map(str::split_whitespace)
    }

    pub fn settings(self) -> Value {
        let (shortcharge, hop, leniency) = match self {
            Self::Beginner => (33, 40, 2.0),
            Self::Intermediate => (25, 30, 1.5),
            Self::Advanced => (16, 15, 1.2),
            Self::Expert => (13, 6, 1.0),
        };
        json!({"shortcharge": shortcharge, "hopFrames": hop, "frameLeniency": leniency})
    }
}
