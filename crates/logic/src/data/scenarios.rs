//! Reads the boss scenarios.

use std::collections::BTreeSet;
use std::num::NonZeroU32;

use lorestone_diagnostics::Diagnostic;
use serde::Deserialize;
use serde_json::Value;

use super::bestiary::{Bestiary, Scenario};
use super::definition::{Body, Drafts};
use crate::element::Element;
use crate::fraction::Fraction;
use crate::json::{Excerpt, Name, Place, parse};
use crate::limits::MAX_PROBLEMS;
use crate::source::SourceFile;

#[derive(Deserialize)]
struct ScenariosFile {
    scenarios: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    name: Name,
    boss: Name,
    requires: Value,
    explicit_weapons: Option<Value>,
    excluded_weapons: Option<Value>,
    boss_dodge_rate: Option<Fraction>,
    attack_opportunity_duration: Option<NonZeroU32>,
    damage_windows: Option<Vec<Window>>,
    incoming_damage: Option<Vec<Incoming>>,
    #[serde(default)]
    particle_frequency_frames: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Window {
    requires: Value,
    window_percent: Fraction,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Incoming {
    attack: Name,
    frequency_frames: NonZeroU32,
    avoiding_requires: Value,
}

pub(super) fn read(
    file: &SourceFile,
    bestiary: &mut Bestiary,
    drafts: &mut Drafts,
    errors: &mut Vec<Diagnostic>,
) -> Result<(), Diagnostic> {
    let scenarios: ScenariosFile = parse(&file.name, &file.text)?;
    let (file, path) = (&*file.name, "scenarios");
    let list = Place::Root { file, path };
    let entries = scenarios.scenarios;
    let is_open = |entry: &&Entry| entry.requires.as_array().is_some_and(Vec::is_empty);
    let always_covered: BTreeSet<_> = (entries.iter().filter(is_open))
        .map(|entry| entry.boss.0.clone())
        .collect();
    for (index, entry) in entries.into_iter().enumerate() {
        if errors.len() < MAX_PROBLEMS {
            errors.extend(add(entry, list.index(index), bestiary, drafts).err());
        }
    }
    let share = |scenario: &Scenario| -> f64 {
        (scenario.windows.iter().map(|window| window.1.approximate())).sum()
    };
    for boss in &mut bestiary.enemies {
        let slowest = (boss.scenarios.iter_mut()).min_by(|a, b| share(a).total_cmp(&share(b)));
        if let Some(slowest) = slowest {
            slowest.stands_in = !always_covered.contains(&boss.name);
        }
    }
    Ok(())
}

fn add(
    entry: Entry,
    place: Place<'_>,
    bestiary: &mut Bestiary,
    drafts: &mut Drafts,
) -> Result<(), Diagnostic> {
    let boss_id = bestiary.enemy_named(&entry.boss.0, place.key("boss"))?;
    let boss = &bestiary.enemies[boss_id];
    let mut define = |place: Place<'_>, requires| {
        let excerpt = Excerpt::new(place, requires);
        Element::Use(drafts.add(&entry.name.0, excerpt, Body::Requirement))
    };
    let percent = Fraction::new(1, 100);
    let hit_rate = Fraction::ONE - entry.boss_dodge_rate.unwrap_or(Fraction::ZERO) * percent;
    if hit_rate.exceeds(Fraction::ZERO) != Ok(true) {
        return Err(place.key("bossDodgeRate").error("expected less than 100"));
    }
    let (mut windows, mut incoming) = (Vec::new(), Vec::new());
    for (index, window) in entry.damage_windows.into_iter().flatten().enumerate() {
        let list = place.key("damageWindows");
        let requires = define(list.index(index).key("requires"), window.requires);
        windows.push((requires, window.window_percent * percent));
    }
    for (index, attack) in entry.incoming_damage.into_iter().flatten().enumerate() {
        let list = place.key("incomingDamage");
        let place = list.index(index);
        let per_hit = boss.attack_named(&attack.attack.0, place.key("attack"))?;
        let frames = attack.frequency_frames.get().into();
        incoming.push((
            define(place.key("avoidingRequires"), attack.avoiding_requires),
            per_hit.map(|damage| Fraction::new(damage.into(), frames)),
        ));
    }
    let scenario = Scenario {
        requires: define(place.key("requires"), entry.requires),
        weapons: bestiary.candidates(
            (entry.explicit_weapons.as_ref())
                .map(|list| place.key("explicitWeapons").holding(list)),
            (entry.excluded_weapons.as_ref())
                .map(|list| place.key("excludedWeapons").holding(list)),
        )?,
        hit_rate,
        opportunity_frames: entry.attack_opportunity_duration,
        windows,
        incoming,
        drops_per_frame: boss
            .particle_drops
            .times(match entry.particle_frequency_frames {
                0 => Fraction::ZERO,
                frames => Fraction::new(1, frames.into()),
            }),
        stands_in: false,
    };
    bestiary.enemies[boss_id].scenarios.push(scenario);
    Ok(())
}
