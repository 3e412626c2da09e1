//! Checks the names in the parts of a room that nothing evaluates: its enemies and their spawns,
//! the platforms of entrance conditions, failures and so on.

use lorestone_diagnostics::Diagnostic;

use crate::compile::Compiler;
use crate::data::Data;
use crate::data::room::Room;
use crate::json::Json;
use crate::limits::MAX_PROBLEMS;
use crate::source::Detail;

pub fn unknown(file: Json<'_>, room: &Room, data: &Data) -> Vec<Diagnostic> {
    let mut obstacles = data.obstacles.clone();
    let mut compiler = Compiler::new(&data.catalog, &mut obstacles, Detail::Plain, MAX_PROBLEMS);
    compiler.room = Some(room.layout.clone());
    walk(file, data, &mut compiler);
    compiler.errors
}

fn walk(json: Json<'_>, data: &Data, compiler: &mut Compiler<'_>) {
    if json.value.is_array() {
        for item in json.items().into_iter().flatten() {
            walk(item, data, compiler);
        }
    }
    if !json.value.is_object() {
        return;
    }
    let is_room_strat = json.value.get("link").is_some();
    for (key, value) in json.entries().into_iter().flatten() {
        let error = match key {
            "locks" | "unlocksDoors" => None,
            "requires" if is_room_strat => None,
            "requires"
            | "spawn"
            | "stopSpawn"
            | "dropRequires"
            | "interactionRequires"
            | "cost" => {
                compiler.requirement(value);
                None
            }
            "enemyName" => {
                let bestiary = &data.catalog.bestiary;
                (value
                    .name()
                    .and_then(|name| bestiary.enemy_named(name, value.place)))
                .err()
            }
            "homeNodes" | "betweenNodes" | "entranceNodes" => {
                value.each(|node| compiler.node(node)).err()
            }
            "leadsToNode" => compiler.node(value).err(),
            _ => {
                walk(value, data, compiler);
                None
            }
        };
        if let Some(error) = error {
            compiler.report(error);
        }
    }
}
