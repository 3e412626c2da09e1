//! One question: a requirement or a strat, and the state that it is asked for.

use std::borrow::Cow;

use lorestone_diagnostics::Diagnostic;
use serde_json::{Value, json};

use super::compile::Compiler;
use super::data::Data;
use super::element::Element;
use super::evaluate::{Evaluator, Position};
use super::json::Json;
use super::limits::Refusal;
use super::outcome::Legend;
use super::situation::{self, Situation};
use super::state::Obstacles;

/// The parts of a question, each of which may come from a file of its own.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub requires: Option<Json<'a>>,
    pub state: Option<Json<'a>>,
    /// An object that may hold `room`, and then `node`, or `strat` and perhaps `link`.
    pub setting: Json<'a>,
}

pub struct Query<'a> {
    pub(super) data: &'a Data,
    pub(super) element: Cow<'a, Element>,
    pub(super) position: Option<Position<'a>>,
    pub(super) situation: Situation,
    pub(super) obstacles: Obstacles,
    /// The keys that the state gives, rather than leaving them to their defaults.
    listed: Vec<&'static str>,
}

impl<'a> Query<'a> {
    pub fn read(data: &'a Data, request: Request<'_>) -> Result<Self, Diagnostic> {
        let mut obstacles = data.obstacles.clone();
        let situation = Situation::read(request.state, &data.catalog, &mut obstacles)?;
        let position = position(data, request.setting)?;
        let element = match (request.requires, position.and_then(|at| at.strat)) {
            (None, Some(strat)) => Cow::Borrowed(&strat.element),
            (Some(requires), None) => {
                let mut compiler = Compiler::new(&data.catalog, &mut obstacles, data.detail, 1);
                compiler.room = position.map(|at| at.room.layout.clone());
                let element = compiler.requirement(requires);
                compiler.errors.pop().map_or(Ok(Cow::Owned(element)), Err)?
            }
            (None, None) => return Err(request.setting.place.error("`requires` is missing")),
            (Some(requires), Some(_)) => {
                return Err(requires.place.error("give `requires` or `strat`, not both"));
            }
        };
        let is_listed = |key: &&str| (request.state).is_some_and(|state| state.get(key).is_some());
        Ok(Self {
            data,
            element,
            position,
            situation,
            obstacles,
            listed: situation::KEYS.into_iter().filter(is_listed).collect(),
        })
    }

    /// `met`, `outcomes` and, where they apply, `condition` and `notes`.
    pub fn evaluate(&self) -> Result<Value, Refusal> {
        let mut evaluator = Evaluator::new(self.data, &self.situation);
        let start = evaluator.begin(self.position);
        let ends = evaluator.outcomes(&self.element, start)?;
        let outcomes = (ends.iter()).map(|end| self.legend().differences(&start, end));
        let mut reply = json!({ "met": !ends.is_empty(), "outcomes": outcomes.collect::<Value>() });
        if let Some(condition) = self.condition().filter(|_| !ends.is_empty()) {
            reply["condition"] = condition.as_str().into();
        }
        let notes = self.notes(&evaluator);
        if !notes.is_empty() {
            reply["notes"] = notes.into();
        }
        Ok(reply)
    }

    pub(super) fn state_lists(&self, key: &str) -> bool {
        self.listed.contains(&key)
    }

    pub(super) fn legend(&self) -> Legend<'_> {
        Legend {
            obstacles: &self.obstacles,
            room: self.position.map(|at| at.room),
        }
    }

    pub(super) fn condition(&self) -> Option<&String> {
        self.position?.strat?.condition.as_ref()
    }

    pub(super) fn notes(&self, evaluator: &Evaluator<'_>) -> Vec<String> {
        let assumed = (self.condition())
            .map(|kind| format!("conditional on `{kind}`, which the room before must allow"));
        let noted = self.situation.notes.iter().chain(&evaluator.notes);
        noted.cloned().chain(assumed).collect()
    }
}

fn position<'a>(data: &'a Data, json: Json<'_>) -> Result<Option<Position<'a>>, Diagnostic> {
    if ["room", "strat", "node"]
        .iter()
        .all(|key| json.get(key).is_none())
    {
        return Ok(None);
    }
    let room = data.room(json.need("room")?)?;
    match (json.get("strat"), json.get("node")) {
        (Some(strat), None) => {
            let link = json.get("link").map(|link| link.each(|node| node.whole()));
            let strat = room.strat(strat, link.transpose()?.as_deref())?;
            Ok(Some(Position::in_strat(room, strat)))
        }
        (None, Some(node)) => Ok(Some(Position::at_node(room, room.node(node)?.id))),
        _ => Err((json.place).error("with `room`, give either `strat` or the `node` to start at")),
    }
}
