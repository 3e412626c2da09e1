//! An end state as its differences from the start: in JSON, and in words.

use serde_json::{Map, Value};

use super::data::room::Room;
use super::state::{Obstacles, Resource, State};

/// Gives the bits of a state their names.
#[derive(Clone, Copy)]
pub struct Legend<'a> {
    pub obstacles: &'a Obstacles,
    pub room: Option<&'a Room>,
}

impl Legend<'_> {
    /// The keys that differ, with their new values.
    pub fn differences(&self, start: &State, end: &State) -> Value {
        let mut keys = Map::new();
        let mut differ = |key: &str, differs: bool, value: Value| {
            if differs {
                keys.insert(key.to_owned(), value);
            }
        };
        for resource in Resource::ALL {
            let held = end.held[resource];
            differ(resource.keys().0, held != start.held[resource], held.into());
        }
        let (flash, blue, frames) = (end.flash_suit, end.blue_suit, end.shinecharge);
        differ("flashSuit", flash != start.flash_suit, flash.into());
        differ("blueSuit", blue != start.blue_suit, blue.into());
        differ(
            "shinechargeFrames",
            frames != start.shinecharge,
            frames.into(),
        );
        let cleared = self.obstacles.ids(end.obstacles).into();
        differ(
            "obstaclesCleared",
            end.obstacles != start.obstacles,
            cleared,
        );
        if let Some(room) = self.room {
            let opened = room.layout.node_ids(end.opened).into();
            differ("doorsOpened", end.opened != start.opened, opened);
            differ("cycleFrames", end.cycle_frames > 0, end.cycle_frames.into());
        }
        Value::Object(keys)
    }

    /// Such as `-25 energy, -1 Super`, or `free`.
    pub fn cost(&self, start: &State, end: &State) -> String {
        let mut changes = Vec::new();
        for resource in Resource::ALL {
            let (before, after) = (start.held[resource], end.held[resource]);
            if before != after {
                let sign = if after < before { '-' } else { '+' };
                changes.push(format!(
                    "{sign}{}",
                    resource.counted(before.abs_diff(after))
                ));
            }
        }
        let suits = [
            ("flash", start.flash_suit, end.flash_suit),
            ("blue", start.blue_suit, end.blue_suit),
        ];
        for (suit, _, carried) in suits.into_iter().filter(|suit| suit.1 != suit.2) {
            let verb = if carried { "gains" } else { "loses" };
            changes.push(format!("{verb} the {suit} suit"));
        }
        if start.shinecharge != end.shinecharge {
            changes.push(format!("{} shinecharge frames left", end.shinecharge));
        }
        let cleared = self.obstacles.ids(end.obstacles & !start.obstacles);
        changes.extend(cleared.iter().map(|id| format!("clears {id}")));
        let respawned = self.obstacles.ids(start.obstacles & !end.obstacles);
        changes.extend(respawned.iter().map(|id| format!("resets {id}")));
        if let Some(room) = self.room {
            let opened = room.layout.node_ids(end.opened & !start.opened);
            changes.extend(opened.iter().map(|node| format!("opens door {node}")));
        }
        if end.cycle_frames > start.cycle_frames {
            changes.push(format!(
                "{} cycle frames",
                end.cycle_frames - start.cycle_frames
            ));
        }
        if changes.is_empty() {
            return FREE.to_owned();
        }
        changes.join(", ")
    }
}

pub const FREE: &str = "free";
