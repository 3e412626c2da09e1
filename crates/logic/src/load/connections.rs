//! Reads which door leads to which.

use std::collections::BTreeMap;

use lorestone_diagnostics::{Diagnostic, Severity};
use serde_json::Value;

use crate::data::Spot;
use crate::data::room::Room;
use crate::json::{Json, parse};
use crate::limits::MAX_PROBLEMS;
use crate::source::SourceFile;

/// Returns errors, and a warning for each connection to a room that this copy leaves out.
pub fn read(
    file: &SourceFile,
    rooms: &[Room],
    connections: &mut BTreeMap<Spot, Spot>,
) -> Vec<Diagnostic> {
    let findings = parse::<Value>(&file.name, &file.text).and_then(|whole| {
        let top = Json::new(&file.name, &whole);
        let list = top.need("connections")?;
        let findings = (list.items()?).filter_map(|entry| add(entry, rooms, connections).err());
        Ok(findings.take(MAX_PROBLEMS).collect())
    });
    findings.unwrap_or_else(|error| vec![error])
}

fn add(
    entry: Json<'_>,
    rooms: &[Room],
    connections: &mut BTreeMap<Spot, Spot>,
) -> Result<(), Diagnostic> {
    let ways = (entry.need("direction")?).choice(&[("Forward", 1), ("Bidirectional", 2)])?;
    let nodes = entry.need("nodes")?;
    let [first, second] = nodes.each(|end| spot(end, rooms))?[..] else {
        return Err(nodes.expected("two nodes"));
    };
    for (from, to) in [(first, second), (second, first)].into_iter().take(ways) {
        if connections
            .insert(from, to)
            .is_some_and(|other| other != to)
        {
            let (node, room) = (from.node, &rooms[from.room].name);
            let message = format!("node {node} of {room} already leads elsewhere");
            return Err(entry.place.error(message));
        }
    }
    Ok(())
}

fn spot(json: Json<'_>, rooms: &[Room]) -> Result<Spot, Diagnostic> {
    let id = json.need("roomid")?.whole()?;
    let room = rooms.iter().position(|room| room.id == id);
    let room = room.ok_or_else(|| Diagnostic {
        severity: Severity::Warning,
        ..(json.place).error(format!("there is no room {id}, so this leads nowhere"))
    })?;
    let node = rooms[room].node(json.need("nodeid")?)?.id;
    Ok(Spot { room, node })
}
