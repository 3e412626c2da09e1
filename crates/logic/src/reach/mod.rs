//! What Samus can get to over plain doors, with a loadout that stays as it is.

mod fewest;
mod gains;
mod map;
mod missing;
mod moves;
mod relied_on;
mod route;
mod search;

use std::collections::BTreeSet;

use lorestone_diagnostics::Diagnostic;
use serde::Serialize;
use serde_json::{Value, json};

use self::missing::missing;
pub use self::route::RouteStep;
use self::search::{Goal, Question};
use crate::data::room::{NodeKind, Passage};
use crate::data::{Data, Spot};
use crate::json::{Json, Place};
use crate::limits::{MAX_TOTAL_STEPS, Refusal};
use crate::situation::{LockedDoors, Situation};
use crate::state::NodeId;

/// The keys of a state that describe one room, and so mean nothing on a journey.
const ROOM_KEYS: [&str; 4] = ["heated", "lockedDoors", "itemsCollectedAt", "resetNodes"];

/// A loadout, and where it starts.
pub struct Journey<'a> {
    data: &'a Data,
    situation: Situation,
    start: Spot,
}

pub struct Items<'a> {
    /// By room id and node.
    pub reached: Vec<Item<'a>>,
    pub total: usize,
    pub notes: Vec<String>,
}

pub struct Item<'a> {
    pub room_id: u32,
    pub node: NodeId,
    pub room: &'a str,
    pub node_name: &'a str,
    /// What the original game puts there.
    pub item: &'a str,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Way<'a> {
    pub reached: bool,
    pub route: Vec<RouteStep<'a>>,
    /// Additions that would reach the goal. Empty if it is reached, or if nothing would.
    pub missing: Vec<String>,
    pub notes: Vec<String>,
}

impl<'a> Journey<'a> {
    /// `from` is `[room, node]`, or else the ship.
    pub fn read(
        data: &'a Data,
        state: Option<Json<'_>>,
        from: Option<Json<'_>>,
    ) -> Result<Self, Diagnostic> {
        let mut situation = Situation::read(state, &data.catalog, &mut data.obstacles.clone())?;
        situation.is_journey = true;
        situation.locked_doors = LockedDoors::VanillaWithLocks;
        situation.items_collected.clear();
        situation.reset_nodes.clear();
        let is_given = |key: &&str| state.is_some_and(|state| state.get(key).is_some());
        let ignored = ROOM_KEYS.into_iter().filter(is_given);
        (situation.notes)
            .extend(ignored.map(|key| format!("`{key}` is for one room, and is ignored")));
        let start = match from {
            Some(json) => spot(data, json)?,
            None => {
                let ship = data.nodes().find(|(_, node)| node.kind == NodeKind::Ship);
                let place = Place::top_of("the data");
                ship.ok_or_else(|| place.error("there is no ship: give a node to start from"))?
                    .0
            }
        };
        Ok(Self {
            data,
            situation,
            start,
        })
    }

    /// A room, or `[room, node]`.
    pub fn goal(&self, json: Json<'_>) -> Result<Goal, Diagnostic> {
        match json.value {
            Value::Array(_) => spot(self.data, json).map(Goal::Node),
            _ => self.data.room_index(json).map(Goal::Room),
        }
    }

    pub fn items(&self) -> Result<Items<'a>, Refusal> {
        let (data, findings) = (self.data, self.question(Goal::EveryItem).search()?);
        let reached = data.items().filter(|item| findings.items.contains(&item.0));
        let mut reached: Vec<_> = reached
            .map(|(spot, node)| Item {
                room_id: data.rooms[spot.room].id,
                node: node.id,
                room: &data.rooms[spot.room].name,
                node_name: &node.name,
                item: match &node.kind {
                    NodeKind::Item(item) => item,
                    _ => "",
                },
            })
            .collect();
        reached.sort_by_key(|item| (item.room_id, item.node));
        Ok(Items {
            reached,
            total: data.items().count(),
            notes: self.notes(findings.notes),
        })
    }

    pub fn way_to(&self, goal: Goal) -> Result<Way<'_>, Refusal> {
        let (question, capacity) = (self.question(goal), self.situation.capacity);
        if let Goal::Room(room) | Goal::Node(Spot { room, .. }) = goal
            && !self.doors_lead_to(room)
        {
            let notes = vec!["no doors lead there".to_owned()];
            return Ok(Way {
                notes,
                ..Way::default()
            });
        }
        let findings = question.search()?;
        let mut way = Way {
            reached: findings.route.is_some(),
            notes: self.notes(findings.notes),
            ..Way::default()
        };
        if let Some(route) = findings.route {
            let legs = route::shortened(question, route, findings.steps_taken)?;
            (way.route).extend(
                legs.iter()
                    .map(|leg| RouteStep::of(leg, self.data, capacity)),
            );
        } else {
            way.missing = missing(question)?;
        }
        Ok(way)
    }

    fn doors_lead_to(&self, goal: usize) -> bool {
        let (mut seen, mut pending) = (BTreeSet::from([self.start.room]), vec![self.start.room]);
        while let Some(room) = pending.pop() {
            let doors = self
                .data
                .connections
                .iter()
                .filter(|door| door.0.room == room);
            pending.extend(doors.map(|door| door.1.room).filter(|it| seen.insert(*it)));
        }
        seen.contains(&goal)
    }

    fn question(&self, goal: Goal) -> Question<'_> {
        Question {
            data: self.data,
            situation: &self.situation,
            start: self.start,
            goal,
            most_steps: MAX_TOTAL_STEPS,
        }
    }

    fn notes(&self, of_search: BTreeSet<String>) -> Vec<String> {
        let strats = self.data.rooms.iter().flat_map(|room| &room.strats);
        let special = strats.clone().filter(|it| it.passage == Passage::Special);
        let left_out = format!(
            "{} of the {} strats need a particular way of entering or leaving a room, and are left out",
            special.count(),
            strats.count()
        );
        let own = self.situation.notes.iter().cloned();
        [left_out].into_iter().chain(own).chain(of_search).collect()
    }
}

impl Items<'_> {
    pub fn to_json(&self) -> Value {
        let items: Value = (self.reached.iter())
            .map(|it| json!([it.room_id, it.node]))
            .collect();
        json!({ "items": items, "notes": self.notes })
    }
}

fn spot(data: &Data, json: Json<'_>) -> Result<Spot, Diagnostic> {
    let parts = json.items().map(Iterator::collect::<Vec<_>>);
    let Ok(&[room, node]) = parts.as_deref() else {
        return Err(json.expected("a room and one of its nodes"));
    };
    let room = data.room_index(room)?;
    let node = data.rooms[room].node(node)?.id;
    Ok(Spot { room, node })
}
