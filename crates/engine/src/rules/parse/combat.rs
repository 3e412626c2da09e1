//! The attributes of `combat`.

use lorestone_book::Id;

use super::Element;
use crate::lone_wolf;
use crate::rules::{CombatChange as Change, RuleKind};

pub fn rule(element: &mut Element<'_>) -> RuleKind {
    // The files write a loss as a negative number.
    let mut loss = |name| element.integer(name).map(|change| -change);
    let losses = [
        loss("turnLoss").map(Change::RoundLoss),
        loss("turnLossIfWounded").map(Change::LossIfWounded),
        loss("enemyTurnLossIfWounded").map(Change::EnemyLossIfWounded),
    ];
    // The combat must exist before it changes, and a modifier be set before it is added to.
    let settings = [
        element.id("fromSection").map(Change::FromSection),
        element
            .expression("combatSkillModifier")
            .map(Change::Modifier),
        element
            .expression("combatSkillModifierIncrement")
            .map(Change::AddModifier),
        element
            .expression("enemyCombatSkillModifier")
            .map(Change::EnemyModifier),
        element
            .expression("enemyTurnLoss")
            .map(Change::EnemyRoundChange),
        element
            .count("maxSpend")
            .map(|most| Change::MostSpent(most as i32)),
        element
            .boolean("sparesTheBetter")
            .map(Change::SparesTheBetter),
        drain(element),
        unarmed_rounds(element).map(Change::UnarmedRounds),
        element.boolean("mentalOnly").map(Change::MentalOnly),
        element
            .boolean("noObjectBonuses")
            .map(Change::NoObjectBonuses),
        disabled_objects(element).map(Change::DisabledObjects),
        element.boolean("noArmour").map(Change::NoArmour),
        element.boolean("anyOrder").map(Change::AnyOrder),
        element.boolean("bow").map(Change::Missile),
        element.boolean("allowPotions").map(Change::AllowPotions),
        element
            .decimal("damageMultiplier")
            .map(Change::EnemyLossMultiplier),
        element
            .decimal("dammageMultiplier")
            .map(Change::EnemyLossMultiplier),
        element
            .decimal("enemyMultiplier")
            .map(Change::HeroLossMultiplier),
        element.integer("immuneTurns").map(Change::ImmuneRounds),
        element
            .integer("enemyImmuneTurns")
            .map(Change::EnemyImmuneRounds),
        element.integer("immuneDamage").map(Change::Absorption),
        element
            .boolean("permanentDamage")
            .map(Change::PermanentDamage),
        element
            .boolean("permanentDammage")
            .map(Change::PermanentDamage),
        element.boolean("fake").map(Change::Fake),
        element.decimal("restoreFactor").map(Change::RestoreFactor),
        element.integer("eludeTurn").map(Change::EludeFrom),
        element.integer("maxEludeTurn").map(Change::EludeUntil),
        element
            .integer("eludeEnemyEP")
            .map(Change::EludeAtEnemyEndurance),
    ];
    let psychic = element
        .vocabulary()
        .has_hooks
        .then(|| lone_wolf::combat_changes(element));
    RuleKind::Combat {
        index: element.count("index").unwrap_or(0),
        changes: settings
            .into_iter()
            .chain(losses)
            .flatten()
            .chain(psychic.into_iter().flatten())
            .collect(),
    }
}

fn drain(element: &mut Element<'_>) -> Option<Change> {
    let score = element.declared("turnScore", |words| &words.amounts)?;
    Some(Change::Drain(
        score,
        -element.required("turnScoreLoss", Element::integer)?,
    ))
}

fn unarmed_rounds(element: &mut Element<'_>) -> Option<i32> {
    match element.string("noWeapon")? {
        "true" => Some(i32::MAX),
        "false" => Some(0),
        _ => element.integer("noWeapon"),
    }
}

fn disabled_objects(element: &mut Element<'_>) -> Option<Vec<Id>> {
    let mut objects = element.ids("disabledObjects")?;
    objects.retain(|id| *id != Id::of("none"));
    Some(objects)
}
