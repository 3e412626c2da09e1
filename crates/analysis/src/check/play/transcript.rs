//! A failure as protocol commands.

use lorestone_book::Id;
use lorestone_engine::rules::{Effect, RuleKind};
use lorestone_engine::system::{Counter, System};
use lorestone_engine::{Adventure, Command, Edit, Hero, Item, Tally, Training};
use serde_json::{Map, Value, json};

use super::traits::{HeroSpec, Trait};
use crate::Throw;

/// `moves` begin by entering the section. `start` knows no past, so the sections that the hero must have seen are turned to by `force`.
pub fn commands(
    adventure: &Adventure,
    hero: &Hero,
    spec: &HeroSpec,
    moves: &[Throw],
) -> Vec<Value> {
    let past = spec
        .iter()
        .filter(|(_, value)| **value > 0)
        .filter_map(|(of, _)| origin(adventure, *of));
    let mut route: Vec<Throw> = past
        .map(|to| Command::Force { to }.into())
        .chain(moves.iter().cloned())
        .collect();
    route.dedup_by(|one, other| one == other && matches!(one.command, Command::Force { .. }));
    let mut commands: Vec<Value> = route.iter().map(|made| json!(made)).collect();
    if let Some(Value::Object(first)) = commands.first_mut() {
        let section = first.remove("to");
        let start = [
            ("do", json!("start")),
            ("book", json!(adventure.book)),
            ("section", json!(section)),
            ("seed", json!(0)),
            ("hero", chart(hero, &adventure.system)),
        ];
        first.extend(start.map(|(key, value)| (key.to_owned(), value)));
    }
    commands
}

/// The numbered section that leaves a hero with this trait.
fn origin(adventure: &Adventure, of: Trait) -> Option<Id> {
    let leaves = |kind: &RuleKind| match (kind, of) {
        (RuleKind::RegisterGlobal(id), Trait::Global(wanted)) => *id == wanted,
        (RuleKind::Effect(Effect::SaveInventory { point, .. }), Trait::Stored(wanted, _)) => {
            *point == wanted
        }
        (RuleKind::Effect(Effect::Drop(drop)), Trait::Stored(wanted, _)) => {
            drop.restore_point == Some(wanted)
        }
        _ => false,
    };
    let section = match of {
        Trait::Visited(id) | Trait::Traded(id) => id,
        _ => {
            *adventure
                .mechanics
                .sections
                .iter()
                .find(|(_, rules)| rules.contains(leaves))?
                .0
        }
    };
    section.section_number().map(|_| section)
}

fn chart(hero: &Hero, system: &System) -> Value {
    let names = |items: &[Item]| items.iter().map(|item| item.id).collect::<Vec<_>>();
    let by_group = |list: fn(&Training) -> &[Id]| -> Map<String, Value> {
        let groups = system.powers.iter();
        groups
            .map(|group| {
                (
                    group.id.to_string(),
                    json!(list(hero.training_in(group.id))),
                )
            })
            .collect()
    };
    let gear = &hero.gear;
    let counts = gear.counts.iter();
    let counts = counts.filter(|(id, _)| !matches!(*id, Counter::MEAL | Edit::ARROWS));
    let declared = hero.scores.iter();
    let declared = declared.filter(|(id, _)| system.score(*id).is_some());
    let others = gear.others.iter();
    json!({
        "scores": Tally::from_iter(declared.chain(counts)),
        "containers": Map::from_iter(others.map(|(id, items)| (id.to_string(), json!(names(items))))),
        "combatSkill": hero.combat_skill,
        "endurance": hero.base_endurance,
        "currentEndurance": hero.endurance,
        "disciplines": by_group(|training| &training.disciplines),
        "weaponSkill": by_group(|training| &training.weapons),
        "weapons": names(&gear.weapons),
        "selectedWeapon": hero.selected_weapon.unwrap_or_default(),
        "backpack": names(&gear.backpack),
        "special": names(&gear.special),
        "hasBackpack": gear.has_backpack,
        "meals": gear.counts.get(Counter::MEAL),
        "arrows": gear.counts.get(Edit::ARROWS),
        "money": gear.purse,
        "tags": hero.tags,
    })
}
