//! Why a single element is unmet, in words.

use std::collections::BTreeSet;

use crate::data::bestiary::shots_to_kill;
use crate::data::room::Colour;
use crate::effect::{Effect, Supply};
use crate::element::{Element, Kill};
use crate::energy::{Means, ReserveSkill, SPARK_FLOOR};
use crate::evaluate::Evaluator;
use crate::limits::Refusal;
use crate::outcome::Legend;
use crate::state::{Resource, State};

/// `state` is one that the element fails from.
pub fn why_unmet(
    element: &Element,
    state: State,
    evaluator: &Evaluator<'_>,
    legend: Legend<'_>,
) -> Option<String> {
    Some(match element {
        Element::Barred(bar) => bar.why.clone(),
        Element::Upgrade(_) => "not held".into(),
        Element::Flag(_) => "not set".into(),
        Element::TechEnabled(_) | Element::Notable(_) => "not enabled".into(),
        Element::Not(_) => "what it negates is met".into(),
        Element::Effect(effect) => shortfall(effect, state, &evaluator.means, legend),
        Element::ItemAt {
            collected: true, ..
        } => "the item is still there".into(),
        Element::ItemAt { .. } => "the item is taken".into(),
        Element::Kill(kill) if kill.has_boss => {
            "no one weapon has the ammo, and Samus the energy, for the whole fight".into()
        }
        Element::Kill(_) => "the usable weapons and their ammo do not kill them all".into(),
        Element::Ridley(_) => {
            "no mix of ammo and charged beam wins within the energy and patience at hand".into()
        }
        Element::DoorUnlocked(door) => {
            let lock = evaluator.colour_of(*door, state);
            let colour = Colour::NAMES.iter().find(|named| Some(named.1) == lock);
            let colour = colour.map_or(String::new(), |named| format!("{} ", named.0));
            format!("the {colour}door is locked and cannot be opened here")
        }
        Element::ResetRoom(_) if legend.room.is_some() => {
            "no strats that are met lead out through one of these nodes and back".into()
        }
        Element::ResetRoom(_) => "none of these nodes is among `resetNodes`".into(),
        _ => return None,
    })
}

pub fn shortfall(effect: &Effect, state: State, means: &Means, legend: Legend<'_>) -> String {
    let (held, capacity, suits) = (&means.usable(state.held), &means.capacity, means.suits);
    // The tech for want of which reserves fall short, if they would do with it.
    let wanting = || {
        let skills = [
            (ReserveSkill::Managed, "; reserve takes canManageReserves"),
            (ReserveSkill::PauseAbuse, "; reserve takes canPauseAbuse"),
        ];
        let helps = |reserves| (effect.apply(state, &Means { reserves, ..*means })).is_some();
        let found = skills.into_iter().find(|skill| helps(skill.0));
        found.map_or("", |skill| skill.1)
    };
    let why = match *effect {
        Effect::Damage { by_suits, .. } => {
            format!("costs {} energy, has {}", by_suits[suits], energy(state))
        }
        Effect::Hits(ref hits) => {
            format!("costs {} energy, has {}", hits.total[suits], energy(state))
        }
        Effect::Spark(spark) => {
            let needed = SPARK_FLOOR.saturating_add(spark.needed);
            format!("needs {needed} energy, has {}", energy(state))
        }
        Effect::RefillHeat(_) => "the heat takes all that the reserves gave".into(),
        Effect::TriggerReserve { least, most, .. } => {
            let reserve = state.held[Resource::Reserve];
            format!("needs {} to {most} reserve, has {reserve}", least.max(1))
        }
        Effect::Spend(supply, count) => {
            format!(
                "costs {}, has {}",
                counted(supply, count),
                supply.total(held)
            )
        }
        Effect::Available(supply, count) => {
            format!(
                "needs {}, has {}",
                counted(supply, count),
                supply.total(held)
            )
        }
        Effect::MissingAtMost(supply, _) => {
            let missing = supply
                .total(capacity)
                .saturating_sub(supply.total(&state.held));
            format!("is {} short of full", counted(supply, missing))
        }
        Effect::CapacityAtLeast(resource, count) => {
            let room = capacity[resource];
            format!(
                "needs room for {}, has room for {room}",
                resource.counted(count)
            )
        }
        Effect::CapacityAtMost(resource, _) => {
            format!("has room for {}", resource.counted(capacity[resource]))
        }
        Effect::SpendShinecharge(frames) => {
            format!(
                "needs {frames} shinecharge frames, has {}",
                state.shinecharge
            )
        }
        Effect::NeedShinecharge => "no shinecharge".into(),
        Effect::NeedFlashSuit => "no flash suit".into(),
        Effect::NeedBlueSuit => "no blue suit".into(),
        Effect::NeedObstacles { bits, cleared } => {
            let (wrong, how) = match cleared {
                true => (bits & !state.obstacles, "not cleared"),
                false => (bits & state.obstacles, "already cleared"),
            };
            format!("{how}: {}", legend.obstacles.ids(wrong).join(", "))
        }
        // Of the rest, only a cap of 0 on energy can fail.
        _ => "leaves no energy".into(),
    };
    why + wanting()
}

/// For each kind of enemy, what each usable weapon takes to kill one.
pub fn weapons_for(
    kill: &Kill,
    state: State,
    evaluator: &mut Evaluator<'_>,
) -> Result<Vec<String>, Refusal> {
    let bestiary = &evaluator.data.catalog.bestiary;
    let usable = evaluator.usable_weapons(kill, state)?;
    let enemies: BTreeSet<_> = kill.groups.iter().flatten().collect();
    let describe = |id: &usize| {
        let enemy = &bestiary.enemies[*id];
        let harmful = usable.iter().filter_map(|(id, cost)| {
            let shots = shots_to_kill(enemy.health, enemy.damage_taken[*id])?;
            Some((&bestiary.weapons[*id].name, shots, cost.is_nothing()))
        });
        let fastest_free = (harmful.clone().filter(|weapon| weapon.2)).min_by_key(|it| it.1);
        let ways: Vec<_> = match fastest_free {
            _ if !enemy.scenarios.is_empty() => harmful.map(|it| it.0.clone()).collect(),
            Some((name, ..)) => vec![format!("{name}, at no cost")],
            None => harmful
                .map(|(name, shots, _)| format!("{shots} × {name}"))
                .collect(),
        };
        match ways[..] {
            [] => format!("no usable weapon hurts {}", enemy.name),
            _ => format!("against {}: {}", enemy.name, ways.join(" or ")),
        }
    };
    Ok(enemies.into_iter().map(describe).collect())
}

fn counted(supply: Supply, count: u32) -> String {
    match supply {
        Supply::One(resource) => resource.counted(count),
        Supply::AllEnergy => format!("{count} energy and reserve"),
    }
}

fn energy(state: State) -> String {
    match (state.held[Resource::Energy], state.held[Resource::Reserve]) {
        (energy, 0) => energy.to_string(),
        (energy, reserve) => format!("{energy} and {reserve} in reserve"),
    }
}
