//! The kinds of object in the language, each with what compiles it.

use super::{Compile, Compiled, Compiler, combat, damage, movement, resources};
use crate::element::Element;
use crate::json::Json;

const STRUCTURE: &[(&str, Compile)] = &[
    ("and", |c, json| c.list(json).map(Element::All)),
    ("or", |c, json| c.list(json).map(Element::Any)),
    ("not", |c, json| Ok(Element::Not(c.element(json).into()))),
    ("tech", |c, json| c.bare_tech(json)),
    ("notable", |c, json| c.notable(json)),
    ("disableEquipment", |c, json| c.disable_equipment(json)),
];

const ROOM: &[(&str, Compile)] = &[
    ("obstaclesCleared", |c, json| c.need_obstacles(json, true)),
    ("obstaclesNotCleared", |c, json| {
        c.need_obstacles(json, false)
    }),
    ("itemCollectedAtNode", |c, json| c.need_item(json, true)),
    ("itemNotCollectedAtNode", |c, json| c.need_item(json, false)),
    ("doorUnlockedAtNode", |c, json| c.door_unlocked(json)),
    ("resetRoom", |c, json| c.reset_room(json)),
];

/// Every kind of object in the language.
pub fn kinds() -> impl Iterator<Item = &'static (&'static str, Compile)> {
    let tables = [
        STRUCTURE,
        damage::KINDS,
        resources::KINDS,
        movement::KINDS,
        combat::KINDS,
        ROOM,
    ];
    tables.into_iter().flatten()
}

impl Compiler<'_> {
    pub(super) fn object(&mut self, json: Json<'_>) -> Compiled {
        let wrong = || json.expected("a name or an object with one key");
        let mut entries = json.entries().map_err(|_| wrong())?;
        let (Some((key, operand)), None) = (entries.next(), entries.next()) else {
            return Err(wrong());
        };
        match kinds().find(|kind| kind.0 == key) {
            Some((_, compile)) => compile(self, operand),
            None => Err((json.place).unknown("kind of element", key, kinds().map(|kind| kind.0))),
        }
    }
}
