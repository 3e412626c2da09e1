//! Finds ids and names that are used twice.

use std::collections::{BTreeMap, BTreeSet};

use lorestone_diagnostics::{Diagnostic, Severity};

use crate::data::room::Room;
use crate::json::{Json, Place, shortened};
use crate::limits::MAX_PROBLEMS;

/// A room's lists, each with a key that tells its entries apart.
const UNIQUE: [(&str, &str); 6] = [
    ("nodes", "id"),
    ("strats", "id"),
    ("obstacles", "id"),
    ("enemies", "id"),
    ("notables", "id"),
    ("notables", "name"),
];

pub fn shared_by_rooms(rooms: &[Room], only: Option<&Room>) -> Vec<Diagnostic> {
    let (mut first, mut errors) = (BTreeMap::new(), Vec::new());
    for room in rooms {
        for (key, value) in [("id", room.id.to_string()), ("name", room.name.clone())] {
            let other: &Room = first.entry((key, value.to_lowercase())).or_insert(room);
            let concerns =
                only.is_none_or(|only| only.file == room.file || only.file == other.file);
            if other.file != room.file && concerns {
                let message = format!("{} has the {key} `{value}` too", other.file);
                errors.push(Place::top_of(&room.file).key(key).error(message));
            }
        }
    }
    errors
}

pub fn repeated_in_room(room: Json<'_>) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    for (list, key) in UNIQUE {
        let (list, mut seen) = (room.get(list), BTreeSet::new());
        for entry in list.iter().flat_map(Json::items).flatten() {
            note(entry, key, &mut seen, &mut errors);
        }
    }
    errors
}

/// The ids of techs, enemies and the like. Nothing here goes by them, so these are warnings.
pub fn repeated_in_list(file: Json<'_>) -> Vec<Diagnostic> {
    fn walk(json: Json<'_>, seen: &mut BTreeSet<String>, found: &mut Vec<Diagnostic>) {
        note(json, "id", seen, found);
        if json.value.is_array() {
            (json.items().into_iter().flatten()).for_each(|item| walk(item, seen, found));
        } else if json.value.is_object() {
            (json.entries().into_iter().flatten()).for_each(|entry| walk(entry.1, seen, found));
        }
    }
    let mut found = Vec::new();
    walk(file, &mut BTreeSet::new(), &mut found);
    (found.iter_mut()).for_each(|finding| finding.severity = Severity::Warning);
    found
}

fn note(entry: Json<'_>, key: &str, seen: &mut BTreeSet<String>, found: &mut Vec<Diagnostic>) {
    if let Some(json) = entry.get(key)
        && let Ok(id) = json.id_or_name()
        && let Some(id) = seen.replace(id)
        && found.len() < MAX_PROBLEMS
    {
        let message = format!("the {key} `{}` is used twice", shortened(&id));
        found.push(json.place.error(message));
    }
}
