//! Rules that change the hero or the section's objects, once.

use super::Element;
use super::rule::{Read, Reader};
use crate::rules::*;

const DROP_GROUPS: &[(&str, Belongings)] = &[
    ("all", Belongings::Everything),
    ("allobjects", Belongings::Objects),
    ("allweapons", Belongings::Weapons),
    ("allhandtohand", Belongings::HandWeapons),
    ("allweaponlike", Belongings::WeaponLike),
    ("currentweapon", Belongings::CurrentWeapon),
    ("kaiweapon", Belongings::KaiWeapon),
    ("allmeals", Belongings::Meals),
    ("backpackcontent", Belongings::BackpackContents),
    ("allspecial", Belongings::SpecialItems),
];

const SAVED_GROUPS: &[(&str, Belongings)] = &[
    ("all", Belongings::Everything),
    ("allobjects", Belongings::Objects),
    ("weaponlike", Belongings::WeaponLike),
    ("bow", Belongings::Bows),
    ("backpackitems", Belongings::BackpackContents),
    ("kaiweapon", Belongings::KaiWeapon),
];

const FORFEITS: &[(&str, Belongings)] = &[
    ("backpack", Belongings::BackpackContents),
    ("meal", Belongings::Meals),
    ("weapon", Belongings::Weapons),
    ("weaponlike", Belongings::WeaponLike),
    ("special", Belongings::SpecialItems),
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
            .one_of("objectsType", SAVED_GROUPS)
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
    ("useDeliverance", |_, _| Some(Effect::UseDeliverance)),
    ("restoreDeliveranceUse", |_, _| {
        Some(Effect::RestoreDeliverance)
    }),
    ("resetNewOrderCuringEPRestoredUse", |_, _| {
        Some(Effect::ResetHealingTally)
    }),
    ("disableDiscipline", |_, element| {
        element
            .required("disciplineIndex", Element::expression)
            .map(Effect::DisableDiscipline)
    }),
    ("resetNewOrderDisabledDisciplines", |_, _| {
        Some(Effect::RestoreDisciplines)
    }),
    ("damageKaiWeapon", |_, element| {
        element
            .required("damage", Element::integer)
            .map(Effect::DamageKaiWeapon)
    }),
    ("applyDessiStone", |_, _| Some(Effect::ApplyDessiStone)),
    ("removeSpecialGrandMaster", |_, _| {
        Some(Effect::CullSpecialItems)
    }),
];

pub fn forfeit(element: &mut Element<'_>) -> Option<Forfeit> {
    Some(Forfeit {
        count: element.count("count").unwrap_or(1) as i32,
        otherwise: element.some_of("otherwise", FORFEITS).unwrap_or_default(),
        of: element.required("of", |element, name| element.some_of(name, FORFEITS))?,
    })
}

fn quiet(element: &mut Element<'_>) -> bool {
    (element.boolean("toast") == Some(false)) | element.flag("noToast")
}

fn offer(element: &mut Element<'_>) -> Option<Effect> {
    element.string("index");
    Some(Effect::Offer(OfferRule {
        price: element.expression("price"),
        currency: element.currency().unwrap_or_default(),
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
    let currency = element.currency().unwrap_or_default();
    let excess_to_monastery = element.flag("excessToKaiMonastry");
    let amount = element.required("count", Element::expression);
    let counters = ["meal", "arrow", "money"].map(|name| (name, name));
    let counter = element.required("class", |element, name| element.one_of(name, &counters))?;
    Some(match (counter, amount?) {
        ("meal", amount) => Effect::Meals(amount),
        ("arrow", amount) => Effect::Arrows(amount),
        (_, amount) if reader.dialect == Dialect::Of2021 => Effect::Money {
            amount: in_crowns(amount, currency),
            currency: Currency::Crown,
            excess_to_monastery,
        },
        (_, amount) => Effect::Money {
            amount,
            currency,
            excess_to_monastery,
        },
    })
}

/// The 2021 files expect foreign coins to be changed for Crowns on the spot.
fn in_crowns(coins: Expression, currency: Currency) -> Expression {
    let floor = |inner| Expression::Floor(Box::new(inner));
    let rate = Expression::Number(currency.per_crown().into());
    floor(Expression::Binary(
        Operator::Divide,
        Box::new([floor(coins), rate]),
    ))
}

fn drop(element: &mut Element<'_>) -> Effect {
    let mut objects = element.ids("objectId").unwrap_or_default();
    let group = DROP_GROUPS
        .iter()
        .find(|(name, _)| objects.iter().any(|id| id == name));
    objects.retain(|id| group.is_none_or(|(name, _)| id != name));
    Effect::Drop(DropRule {
        objects,
        count: element.count("count").unwrap_or(1) as i32,
        group: group.map(|(_, group)| *group),
        weapon_slots: slots(element, "weaponSlots"),
        backpack_slots: slots(element, "backpackItemSlots"),
        special_slots: slots(element, "specialItemSlots"),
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
    let currency = element.currency().unwrap_or_default();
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
