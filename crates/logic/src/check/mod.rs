//! Finds unknown names and keys, wrong shapes, duplicate ids, and branches that cannot be met.

mod branches;
mod ids;
mod keys;
mod references;

use std::collections::BTreeSet;

use lorestone_diagnostics::Diagnostic;
use serde_json::Value;

use self::keys::Schemas;
use crate::data::Data;
use crate::json::{Json, parse};
use crate::limits::MAX_PROBLEMS;
use crate::settings::Settings;
use crate::source::{DataFiles, Detail, SourceFile};

/// Errors, then warnings. With a `room`, other rooms are left out, and of the shared files only
/// the errors are listed.
pub fn check(
    files: &DataFiles,
    schemas: &[SourceFile],
    settings: Settings,
    room: Option<Json<'_>>,
) -> Vec<Diagnostic> {
    let (data, mut findings) = Data::load_despite_errors(files, settings, Detail::Labelled);
    let Some(data) = &data else { return findings };
    let only = match room.map(|room| data.room(room)).transpose() {
        Ok(only) => only,
        // Its file may be one that could not be read, so those errors stay.
        Err(unknown) => {
            findings.retain(|it| data.rooms.iter().all(|room| *room.file != *it.file));
            findings.push(unknown);
            return findings;
        }
    };
    let is_other_room = |file: &str| {
        only.is_some_and(|only| only.file != file) && files.rooms.iter().any(|it| it.name == file)
    };
    findings.retain(|finding| !is_other_room(&finding.file));
    findings.extend(data.warnings.iter().cloned());
    findings.extend(ids::shared_by_rooms(&data.rooms, only));
    let mut schemas = Schemas::new(schemas);
    for (kind, file) in files.all().filter(|(_, file)| !is_other_room(&file.name)) {
        // Loading has reported a file that does not parse.
        let Ok(whole) = parse::<Value>(&file.name, &file.text) else {
            continue;
        };
        let json = Json::new(&file.name, &whole);
        schemas.check(kind, json, &mut findings);
        if let Some(room) = data.rooms.iter().find(|room| room.file == file.name) {
            findings.extend(ids::repeated_in_room(json));
            findings.extend(references::unknown(json, room, data));
        } else if kind != "room" && only.is_none() {
            findings.extend(ids::repeated_in_list(json));
        }
        if findings.len() > 2 * MAX_PROBLEMS {
            break;
        }
    }
    findings.extend(branches::warnings(data, only));
    tidied(findings)
}

/// Without repeats, and with no more errors than the limit.
fn tidied(findings: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let mut seen = BTreeSet::new();
    let (mut errors, warnings): (Vec<_>, Vec<_>) = (findings.into_iter())
        .filter(|finding| seen.insert(finding.to_string()))
        .partition(Diagnostic::is_error);
    errors.truncate(MAX_PROBLEMS);
    if let Some(last) = errors.get(MAX_PROBLEMS - 1) {
        let message = format!("there may be more: the list stops at {MAX_PROBLEMS} errors");
        errors.push(Diagnostic::warning(&last.file, message));
    }
    errors.extend(warnings);
    errors
}
