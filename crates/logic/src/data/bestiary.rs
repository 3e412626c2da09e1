//! Weapons, enemies and boss scenarios, with what each weapon does to each enemy worked out.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;

use lorestone_diagnostics::Diagnostic;
use serde::Deserialize;
use serde_json::Value;

use super::definition::{Body, Drafts};
use super::numerics::Numerics;
use crate::element::Element;
use crate::fraction::Fraction;
use crate::json::{Excerpt, Json, Name, Place, parse};
use crate::limits::{MAX_ENEMIES, MAX_PROBLEMS, MAX_WEAPONS};
use crate::settings::Settings;
use crate::source::{DataFiles, SourceFile};
use crate::state::{Amounts, Resource};

/// Health and damage are kept in parts this small, which makes the product of a multiplier and an
/// accuracy, each of six decimals, whole.
const PARTS_PER_POINT: u64 = 1_000_000_000_000;

#[derive(Default)]
pub struct Bestiary {
    pub weapons: Vec<Weapon>,
    pub enemies: Vec<Enemy>,
    enemy_ids: BTreeMap<String, usize>,
}

pub struct Weapon {
    pub name: String,
    pub usable: Element,
    pub cost: Amounts,
    pub cooldown_frames: u32,
    pub situational: bool,
    pub hits_group: bool,
    damage: u32,
    categories: Vec<Name>,
}

pub struct Enemy {
    pub name: String,
    pub health: u128,
    /// By weapon, accuracy included.
    pub damage_taken: Vec<u128>,
    /// The mean from killing one.
    pub drops: Yield,
    pub scenarios: Vec<Scenario>,
    /// The mean from one of the particles that a boss spawns.
    pub particle_drops: Yield,
    attacks: Vec<(String, [u32; 4])>,
}

/// A model of a boss fight: how long it lasts, and what hits Samus meanwhile.
pub struct Scenario {
    pub requires: Element,
    pub weapons: Vec<usize>,
    /// The share of attacks that the boss does not dodge.
    pub hit_rate: Fraction,
    pub opportunity_frames: Option<NonZeroU32>,
    /// What opens each window for attack, and its share of the time.
    pub windows: Vec<(Element, Fraction)>,
    /// What avoids each attack, and otherwise its damage per frame, by suits.
    pub incoming: Vec<(Element, [Fraction; 4])>,
    pub drops_per_frame: Yield,
    /// It stands in where no scenario applies, so it is open to every loadout.
    pub stands_in: bool,
}

impl Scenario {
    pub fn conditions(&self) -> impl Iterator<Item = &Element> {
        let windows = self.windows.iter().map(|window| &window.0);
        let incoming = self.incoming.iter().map(|attack| &attack.0);
        [&self.requires].into_iter().chain(windows).chain(incoming)
    }
}

/// Mean amounts of energy and ammo.
#[derive(Clone, Copy)]
pub struct Yield([Fraction; 5]);

impl Yield {
    pub const NOTHING: Self = Self([Fraction::ZERO; 5]);

    pub fn of(&self, resource: Resource) -> Fraction {
        self.0[resource as usize]
    }

    pub fn times(self, factor: Fraction) -> Self {
        Self(self.0.map(|mean| mean * factor))
    }

    pub fn plus(self, other: Self) -> Self {
        Self(Resource::ALL.map(|resource| self.of(resource) + other.of(resource)))
    }
}

#[derive(Deserialize)]
struct WeaponsFile {
    weapons: Vec<WeaponEntry>,
    #[serde(default)]
    categories: Vec<Name>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct WeaponEntry {
    name: Name,
    damage: u32,
    cooldown_frames: NonZeroU32,
    use_requires: Value,
    shot_requires: Option<Value>,
    situational: bool,
    hits_group: bool,
    categories: Vec<Name>,
}

#[derive(Deserialize)]
struct EnemiesFile {
    enemies: Vec<EnemyEntry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct EnemyEntry {
    name: Name,
    hp: u32,
    attacks: Vec<Attack>,
    #[serde(default)]
    amount_of_drops: u32,
    drops: Option<Drops>,
    farmable_drops: Option<Drops>,
    #[serde(default)]
    invul: Vec<Name>,
    #[serde(default)]
    damage_multipliers: Vec<Multiplier>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Attack {
    name: Name,
    base_damage: u32,
    affected_by_varia: Option<bool>,
    affected_by_gravity: Option<bool>,
}

/// Weights out of 102.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Drops {
    small_energy: Fraction,
    big_energy: Fraction,
    missile: Option<Fraction>,
    #[serde(rename = "super")]
    super_missile: Option<Fraction>,
    power_bomb: Option<Fraction>,
}

#[derive(Deserialize)]
struct Multiplier {
    weapon: Name,
    value: Fraction,
}

impl Bestiary {
    pub(super) fn read(
        files: &DataFiles,
        numerics: &Numerics,
        settings: &Settings,
        drafts: &mut Drafts,
        errors: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let mut bestiary = Self::default();
        let kinds = bestiary.read_weapons(&files.weapons, numerics, drafts)?;
        for file in &files.enemies {
            let enemies: EnemiesFile = parse(&file.name, &file.text)?;
            let (file, path) = (&*file.name, "enemies");
            let list = Place::Root { file, path };
            for (index, entry) in enemies.enemies.into_iter().enumerate() {
                entry.check_weapons(&kinds, list.index(index), errors);
                bestiary.add_enemy(entry, settings, list.index(index))?;
            }
        }
        Ok(bestiary)
    }

    pub fn weapon_named(&self, name: &str, place: Place<'_>) -> Result<usize, Diagnostic> {
        let mut names = self.weapons.iter().map(|weapon| &*weapon.name);
        let known = names.clone();
        (names.position(|known| known == name)).ok_or_else(|| place.unknown("weapon", name, known))
    }

    pub fn enemy_named(&self, name: &str, place: Place<'_>) -> Result<usize, Diagnostic> {
        let known = self.enemy_ids.keys().map(String::as_str);
        (self.enemy_ids.get(name).copied()).ok_or_else(|| place.unknown("enemy", name, known))
    }

    /// The explicit weapons, or else all that are not situational, less the excluded ones.
    pub fn candidates(
        &self,
        explicit: Option<Json<'_>>,
        excluded: Option<Json<'_>>,
    ) -> Result<Vec<usize>, Diagnostic> {
        let read = |list: Json<'_>| list.each(|json| self.weapon_named(json.name()?, json.place));
        let explicit = explicit.map(read).transpose()?;
        let excluded = excluded.map(read).transpose()?.unwrap_or_default();
        let is_candidate = |id: &usize| match &explicit {
            Some(explicit) => explicit.contains(id),
            None => !self.weapons[*id].situational,
        };
        let all = 0..self.weapons.len();
        Ok(all
            .filter(|id| is_candidate(id) && !excluded.contains(id))
            .collect())
    }

    /// Returns the names of all weapons and categories.
    fn read_weapons(
        &mut self,
        file: &SourceFile,
        numerics: &Numerics,
        drafts: &mut Drafts,
    ) -> Result<BTreeSet<String>, Diagnostic> {
        let weapons: WeaponsFile = parse(&file.name, &file.text)?;
        let mut kinds: BTreeSet<_> = weapons.categories.into_iter().map(|name| name.0).collect();
        let (file, path) = (&*file.name, "weapons");
        let list = Place::Root { file, path };
        if weapons.weapons.len() > MAX_WEAPONS {
            return Err(list.error(format!("more than {MAX_WEAPONS} weapons")));
        }
        for (index, entry) in weapons.weapons.into_iter().enumerate() {
            let (Name(name), place) = (entry.name, list.index(index));
            if self.weapons.iter().any(|weapon| weapon.name == name) {
                return Err(place.defined_twice(&name));
            }
            let cost = match &entry.shot_requires {
                Some(value) => shot_cost(place.key("shotRequires").holding(value), numerics)?,
                None => Amounts::default(),
            };
            let requires = Excerpt::new(place.key("useRequires"), entry.use_requires);
            kinds.extend(entry.categories.iter().map(|name| name.0.clone()));
            kinds.insert(name.clone());
            self.weapons.push(Weapon {
                usable: Element::Use(drafts.add(&name, requires, Body::Requirement)),
                name,
                cost,
                cooldown_frames: entry.cooldown_frames.get(),
                situational: entry.situational,
                hits_group: entry.hits_group,
                damage: entry.damage,
                categories: entry.categories,
            });
        }
        Ok(kinds)
    }

    fn add_enemy(
        &mut self,
        entry: EnemyEntry,
        settings: &Settings,
        place: Place<'_>,
    ) -> Result<(), Diagnostic> {
        if self.enemies.len() >= MAX_ENEMIES {
            return Err(place.error(format!("more than {MAX_ENEMIES} enemies")));
        }
        let name = entry.name.0.clone();
        if (self.enemy_ids.insert(name.clone(), self.enemies.len())).is_some() {
            return Err(place.defined_twice(&name));
        }
        let parts = Fraction::new(PARTS_PER_POINT.into(), 1) * settings.accuracy;
        let damage_taken = self.weapons.iter().map(|weapon| {
            let damage = (parts * entry.multiplier(weapon) * weapon.damage.into()).floor();
            damage.map_err(|refusal| place.error(refusal))
        });
        let attacks = (entry.attacks.iter())
            .map(|attack| (attack.name.0.clone(), attack.damage_by_suits(settings)));
        self.enemies.push(Enemy {
            name,
            health: u128::from(entry.hp) * u128::from(PARTS_PER_POINT),
            damage_taken: damage_taken.collect::<Result<_, _>>()?,
            drops: mean(&entry.drops).times(settings.drop_estimate * entry.amount_of_drops.into()),
            scenarios: Vec::new(),
            particle_drops: mean(&entry.farmable_drops).times(settings.drop_estimate),
            attacks: attacks.collect(),
        });
        Ok(())
    }
}

impl Weapon {
    /// By its name or one of its categories.
    pub fn is(&self, kind: &str) -> bool {
        self.name == kind || self.categories.iter().any(|category| category.0 == kind)
    }
}

impl Enemy {
    /// The damage of one hit, by suits.
    pub fn attack_named(&self, name: &str, place: Place<'_>) -> Result<[u32; 4], Diagnostic> {
        let attack = self.attacks.iter().find(|attack| attack.0 == name);
        attack.map(|attack| attack.1).ok_or_else(|| {
            let known = self.attacks.iter().map(|attack| &*attack.0);
            place.unknown(&format!("attack of {}:", self.name), name, known)
        })
    }
}

impl EnemyEntry {
    fn multiplier(&self, weapon: &Weapon) -> Fraction {
        if self.invul.iter().any(|kind| weapon.is(&kind.0)) {
            return Fraction::ZERO;
        }
        let mut multipliers = self.damage_multipliers.iter();
        let found = multipliers.find(|multiplier| weapon.is(&multiplier.weapon.0));
        found.map_or(Fraction::ONE, |multiplier| multiplier.value)
    }

    fn check_weapons(&self, kinds: &BTreeSet<String>, at: Place<'_>, errors: &mut Vec<Diagnostic>) {
        let invul = self.invul.iter().enumerate().map(|named| ("invul", named));
        let multiplied = self.damage_multipliers.iter().map(|entry| &entry.weapon);
        let multiplied = (multiplied.enumerate()).map(|named| ("damageMultipliers", named));
        for (key, (index, Name(name))) in invul.chain(multiplied) {
            if !kinds.contains(name) && errors.len() < MAX_PROBLEMS {
                let (list, known) = (at.key(key), kinds.iter().map(String::as_str));
                errors.push(list.index(index).unknown("weapon or category", name, known));
            }
        }
    }
}

impl Attack {
    fn damage_by_suits(&self, settings: &Settings) -> [u32; 4] {
        let base = self.base_damage;
        let varia = self.affected_by_varia.unwrap_or(true);
        let gravity = self.affected_by_gravity.unwrap_or(true);
        let in_varia = if varia { base / 2 } else { base };
        settings.by_suits(base, in_varia, gravity.then_some(base / 4))
    }
}

/// A drop gives 5 or 20 energy, 2 Missiles, a Super or a Power Bomb.
fn mean(drops: &Option<Drops>) -> Yield {
    let Some(drops) = drops else {
        return Yield::NOTHING;
    };
    let weight = |weight: Option<Fraction>| weight.unwrap_or(Fraction::ZERO);
    let weighted = Resource::ALL.map(|resource| match resource {
        Resource::Energy => drops.small_energy * 5.into() + drops.big_energy * 20.into(),
        Resource::Reserve => Fraction::ZERO,
        Resource::Missile => weight(drops.missile) * 2.into(),
        Resource::Super => weight(drops.super_missile),
        Resource::PowerBomb => weight(drops.power_bomb),
    });
    Yield(weighted).times(Fraction::new(1, 102))
}

/// `None` if the weapon does no harm.
pub fn shots_to_kill(health: u128, damage: u128) -> Option<u32> {
    (damage > 0).then(|| u32::try_from(health.div_ceil(damage)).unwrap_or(u32::MAX))
}

fn shot_cost(json: Json<'_>, numerics: &Numerics) -> Result<Amounts, Diagnostic> {
    let mut cost = Amounts::default();
    for element in json.items()? {
        let ammo = element.get("ammo");
        let ammo = ammo.ok_or_else(|| element.expected("`ammo`, which is all a shot can cost"))?;
        let kind = ammo.need("type")?.choice(&Resource::AMMO)?;
        cost[kind] = cost[kind].saturating_add(numerics.count(ammo.need("count")?)?);
    }
    Ok(cost)
}
