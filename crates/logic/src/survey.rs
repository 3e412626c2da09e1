//! Evaluates every strat of a room, or of the game, for one loadout.

use lorestone_diagnostics::Diagnostic;
use serde_json::{Value, json};

use super::data::Data;
use super::data::room::{Room, Strat};
use super::evaluate::{Evaluator, Position};
use super::json::Json;
use super::limits::{Budget, MAX_TOTAL_STEPS, Refusal};
use super::outcome::Legend;
use super::situation::Situation;
use super::state::{Obstacles, State, States};

pub struct Survey<'a> {
    results: Vec<Evaluated<'a>>,
    obstacles: Obstacles,
    /// What the user should know about how the state was read.
    pub notes: Vec<String>,
}

struct Evaluated<'a> {
    room: &'a Room,
    strat: &'a Strat,
    start: State,
    ends: Result<States, Refusal>,
    notes: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct StratResult<'a> {
    evaluated: &'a Evaluated<'a>,
    legend: Legend<'a>,
}

pub fn survey<'a>(
    data: &'a Data,
    room: Option<Json<'_>>,
    state: Json<'_>,
) -> Result<Survey<'a>, Diagnostic> {
    let rooms = match room {
        Some(room) => std::slice::from_ref(data.room(room)?),
        None => &data.rooms,
    };
    let mut obstacles = data.obstacles.clone();
    let situation = Situation::read(Some(state), &data.catalog, &mut obstacles)?;
    let mut evaluator = Evaluator::new(data, &situation);
    let mut results = Vec::with_capacity(rooms.iter().map(|room| room.strats.len()).sum());
    let mut total = Budget::of(MAX_TOTAL_STEPS);
    for room in rooms {
        for strat in &room.strats {
            let affordable = total.spend(evaluator.budget.spent());
            let start = evaluator.begin(Some(Position::in_strat(room, strat)));
            results.push(Evaluated {
                room,
                strat,
                start,
                ends: affordable.and_then(|()| evaluator.outcomes(&strat.element, start)),
                notes: evaluator.notes.iter().cloned().collect(),
            });
        }
    }
    Ok(Survey {
        results,
        obstacles,
        notes: situation.notes.iter().cloned().collect(),
    })
}

impl Survey<'_> {
    pub fn results(&self) -> impl Iterator<Item = StratResult<'_>> {
        self.results.iter().map(|evaluated| StratResult {
            evaluated,
            legend: Legend {
                obstacles: &self.obstacles,
                room: Some(evaluated.room),
            },
        })
    }
}

impl StratResult<'_> {
    pub fn room_name(&self) -> &str {
        &self.evaluated.room.name
    }

    pub fn strat(&self) -> &Strat {
        self.evaluated.strat
    }

    pub fn notes(&self) -> &[String] {
        &self.evaluated.notes
    }

    pub fn met(&self) -> Result<bool, Refusal> {
        Ok(!self.ends()?.is_empty())
    }

    /// The way of entering that it is met only with.
    pub fn condition(&self) -> Option<&str> {
        (self.strat().condition.as_deref()).filter(|_| self.met() == Ok(true))
    }

    /// Each outcome in words.
    pub fn costs(&self) -> Result<Vec<String>, Refusal> {
        let (start, ends) = (&self.evaluated.start, self.ends()?.iter());
        Ok(ends.map(|end| self.legend.cost(start, end)).collect())
    }

    pub fn to_json(self) -> Value {
        let Evaluated {
            room,
            strat,
            start,
            notes,
            ..
        } = self.evaluated;
        let mut json = json!({
            "room": room.name,
            "roomId": room.id,
            "id": strat.id,
            "name": strat.name,
            "link": [strat.from, strat.to],
            "entrance": strat.entrance,
        });
        match self.ends() {
            Ok(ends) => {
                let outcomes = ends.iter().map(|end| self.legend.differences(start, end));
                json["met"] = (!ends.is_empty()).into();
                json["outcomes"] = outcomes.collect();
            }
            Err(refusal) => json["error"] = refusal.to_string().into(),
        }
        if let Some(condition) = self.condition() {
            json["condition"] = condition.into();
        }
        if !notes.is_empty() {
            json["notes"] = notes.clone().into();
        }
        json
    }

    fn ends(&self) -> Result<&States, Refusal> {
        self.evaluated.ends.as_ref().map_err(|refusal| *refusal)
    }
}
