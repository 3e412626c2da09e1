//! Rules that change the hero or the section's objects, once.

use lorestone_book::Id;

use super::Element;
use super::rule::{Read, Reader};
use crate::rules::*;
use crate::system::{Container, Counter};

const WEAPONS: Belongings = Belongings::Container(Container::WEAPONS);
const BACKPACK: Belongings = Belongings::Container(Container::BACKPACK);
const SPECIAL: Belongings = Belongings::Container(Container::SPECIAL);

const DROP_GROUPS: &[(&str, Belongings)] = &[
    ("all", Belongings::Everything),
    ("allobjects", Belongings::Objects),
    ("allweapons", WEAPONS),
    ("allhandtohand", Belongings::HandWeapons),
    ("allweaponlike", Belongings::WeaponLike),
    ("currentweapon", Belongings::CurrentWeapon),
    ("currentmissile", Belongings::CurrentMissile),
    ("allmeals", Belongings::Counter(Counter::MEAL)),
    ("backpackcontent", BACKPACK),
    ("allspecial", SPECIAL),
];

/// Beside the system's containers, counters and sets.
const PARTS: &[(&str, Belongings)] = &[
    ("all", Belongings::Everything),
    ("allobjects", Belongings::Objects),
    ("weapon", WEAPONS),
    ("weaponlike", Belongings::WeaponLike),
    ("bow", Belongings::Missiles),
    ("backpackitems", BACKPACK),
];

const SLOT_LISTS: [(&str, Id); 3] = [
    ("weaponSlots", Container::WEAPONS),
    ("backpackItemSlots", Container::BACKPACK),
    ("specialItemSlots", Container::SPECIAL),
];

const KINDS: &[(&str, ObjectKind)] = &[
    ("special", ObjectKind::Special),
    ("weapon", ObjectKind::Weapon),
    ("object", ObjectKind::Backpack),
];

pub const EFFECTS: &[(&str, Read<Effect>)] = &[
    ("object", |_, element| offer(element)),
    ("pick", pick),
    ("drop", |_, element| Some(drop(element))),
    ("sell", |_, element| sale(element)),
    ("endurance", |_, element| {
        let (permanent, quiet, enemy) = (
            element.flag("permanent"),
            quiet(element),
            element.flag("enemy"),
        );
        let amount = element.required("count", Element::expression)?;
        Some(if enemy {
            Effect::EnemyEndurance {
                amount,
                index: element.count("index"),
            }
        } else {
            Effect::Endurance {
                amount,
                permanent,
                beyond_most: element.flag("beyondMost"),
                quiet,
            }
        })
    }),
    ("carryWounds", |_, element| {
        let (here, there) = (element.count("index"), element.count("fromIndex"));
        Some(Effect::CarryWounds {
            section: element.required_id("section")?,
            pair: here
                .or(there)
                .map(|at| (here.unwrap_or(0), there.unwrap_or(at))),
        })
    }),
    ("combatSkill", |_, element| {
        Some(Effect::CombatSkill {
            quiet: quiet(element),
            amount: element.required("count", Element::expression)?,
        })
    }),
    ("tag", |_, element| {
        element.required_id("id").map(Effect::Tag)
    }),
    ("currentWeapon", |_, element| {
        element.required_id("objectId").map(Effect::Wield)
    }),
    ("use", |_, element| {
        let with_effect = element.boolean("applyEffect") != Some(false);
        Some(Effect::Use {
            objects: element.required("objectId", Element::ids)?,
            with_effect,
        })
    }),
    ("saveInventoryState", |_, element| {
        let what = element
            .one_of("objectsType", &parts(element.vocabulary()))
            .unwrap_or(Belongings::Everything);
        Some(Effect::SaveInventory {
            point: element.required_id("restorePoint")?,
            what,
        })
    }),
    ("restoreInventoryState", |_, element| {
        let weapons = element.boolean("restoreWeapons") != Some(false);
        Some(Effect::RestoreInventory {
            point: element.required_id("restorePoint")?,
            weapons,
        })
    }),
    ("score", |_, element| {
        let score = element.required("id", amount)?;
        Some(match element.expression("set") {
            Some(value) => Effect::SetScore { score, value },
            None => Effect::ChangeScore {
                score,
                amount: element.required("count", Element::expression)?,
            },
        })
    }),
    ("spend", |_, element| {
        let amount = element.required("count", Element::expression);
        Some(Effect::Spend {
            score: element.required("score", self::amount)?,
            amount: amount?,
        })
    }),
    ("shoot", |_, element| {
        Some(Effect::Shoot {
            shots: count(element),
            with: element.id("with"),
        })
    }),
    ("disableDiscipline", |_, element| {
        element
            .required("disciplineIndex", Element::expression)
            .map(Effect::DisableDiscipline)
    }),
    ("restoreDisciplines", |_, _| {
        Some(Effect::RestoreDisciplines)
    }),
];

/// A score, a counter or a currency.
pub fn amount(element: &mut Element<'_>, name: &'static str) -> Option<Id> {
    element.declared(name, |words| &words.amounts)
}

fn count(element: &mut Element<'_>) -> Expression {
    element
        .expression("count")
        .unwrap_or(Expression::Number(1.0))
}

fn parts(words: &Vocabulary) -> Vec<(&str, Belongings)> {
    let containers = words
        .containers
        .iter()
        .map(|id| (id.as_str(), Belongings::Container(*id)));
    let counters = words
        .counters
        .iter()
        .map(|id| (id.as_str(), Belongings::Counter(*id)));
    let sets = words
        .sets
        .iter()
        .map(|id| (id.as_str(), Belongings::Set(*id)));
    PARTS
        .iter()
        .copied()
        .chain(containers)
        .chain(counters)
        .chain(sets)
        .collect()
}

fn currency(element: &mut Element<'_>) -> Id {
    element
        .currency()
        .unwrap_or(element.vocabulary().main_currency())
}

pub fn forfeit(element: &mut Element<'_>) -> Option<Forfeit> {
    let parts = parts(element.vocabulary());
    Some(Forfeit {
        count: count(element),
        otherwise: element.some_of("otherwise", &parts).unwrap_or_default(),
        of: element.required("of", |element, name| element.some_of(name, &parts))?,
    })
}

fn quiet(element: &mut Element<'_>) -> bool {
    (element.boolean("toast") == Some(false)) | element.flag("noToast")
}

fn offer(element: &mut Element<'_>) -> Option<Effect> {
    element.string("index");
    Some(Effect::Offer(OfferRule {
        price: element.expression("price"),
        currency: currency(element),
        count: element.count("count").unwrap_or(0) as i32,
        unlimited: element.flag("unlimited"),
        usable_here: element.flag("useOnSection"),
        object: element.required_id("objectId")?,
    }))
}

fn pick(reader: &mut Reader<'_>, element: &mut Element<'_>) -> Option<Effect> {
    element.string("index");
    if let Some(object) = element.id("objectId") {
        return Some(Effect::Give(object));
    }
    let currency = currency(element);
    let stores_excess = element.flag("excessToKaiMonastry");
    let amount = element.required("count", Element::expression);
    let words = element.vocabulary();
    let money = words.currencies.first().map(|_| &Object::MONEY);
    let classes: Vec<(&str, Id)> = words
        .counters
        .iter()
        .chain(money)
        .map(|id| (id.as_str(), *id))
        .collect();
    Some(
        match (
            element.required("class", |element, name| element.one_of(name, &classes))?,
            amount?,
        ) {
            (Object::MONEY, amount) => Effect::Money {
                amount,
                currency,
                exchanged: reader.dialect == Dialect::Of2021,
                stores_excess,
            },
            (score, amount) => Effect::ChangeScore { score, amount },
        },
    )
}

fn drop(element: &mut Element<'_>) -> Effect {
    let mut objects = element.ids("objectId").unwrap_or_default();
    let words = element.vocabulary();
    let sets = words
        .sets
        .iter()
        .map(|id| (id.as_str(), Belongings::Set(*id)));
    let group = DROP_GROUPS
        .iter()
        .copied()
        .chain(sets)
        .find(|(name, _)| objects.iter().any(|id| id == name));
    objects.retain(|id| group.is_none_or(|(name, _)| *id != name));
    Effect::Drop(DropRule {
        objects,
        count: element.count("count").unwrap_or(1) as i32,
        group: element
            .one_of("all", &parts(words))
            .or(group.map(|(_, group)| group)),
        slots: SLOT_LISTS
            .map(|(name, container)| (container, slots(element, name)))
            .into_iter()
            .filter(|(_, slots)| !slots.is_empty())
            .collect(),
        restore_point: element.id("restorePoint"),
    })
}

fn slots(element: &mut Element<'_>, name: &'static str) -> Vec<Slot> {
    let members = element
        .string(name)
        .into_iter()
        .flat_map(|list| list.split('|'));
    members
        .map(|member| match member.trim() {
            "last" => Slot::Last,
            position => Slot::At(element.parse_expression(name, position)),
        })
        .collect()
}

fn sale(element: &mut Element<'_>) -> Option<Effect> {
    let price = element.required("price", Element::count);
    let currency = currency(element);
    let count = element.count("count").unwrap_or(1) as i32;
    let except = element.ids("except").unwrap_or_default();
    let wares = match (element.one_of("class", KINDS), element.id("objectId")) {
        (Some(kind), None) => Wares::Kind { kind, except },
        _ => Wares::Object {
            id: element.required_id("objectId")?,
            count,
        },
    };
    Some(Effect::Buy(SaleRule {
        wares,
        price: price? as i32,
        currency,
    }))
}
