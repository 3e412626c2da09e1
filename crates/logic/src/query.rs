//! One question: a requirement or a strat, and the state that it is asked for.

use std::borrow::Cow;

use lorestone_diagnostics::Diagnostic;
use serde_json::{Value, json};

use super::compile::Compiler;
use super::data::Data;
use super::element::Element;
use super::evaluate::{Evaluator, Position};
use super::json::{Json, parse};
use super::limits::{MAX_LINE_BYTES, Refusal};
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

    /// `met`, `outcomes` and, if there are any, `notes`.
    pub fn evaluate(&self) -> Result<Value, Refusal> {
        let mut evaluator = Evaluator::new(self.data, &self.situation);
        let start = evaluator.begin(self.position);
        let ends = evaluator.outcomes(&self.element, start)?;
        let outcomes = (ends.iter()).map(|end| self.legend().differences(&start, end));
        let mut reply = json!({ "met": !ends.is_empty(), "outcomes": outcomes.collect::<Value>() });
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

    pub(super) fn notes(&self, evaluator: &Evaluator<'_>) -> Vec<String> {
        let entrance = (self.position).and_then(|at| at.strat?.entrance.as_ref());
        let assumed = entrance.map(|kind| format!("the room before is taken to allow `{kind}`"));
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
        (None, Some(node)) => match room.layout.node(node.whole()?) {
            Some((node, _)) => Ok(Some(Position::at_node(room, node.id))),
            None => Err(node.expected(format!("a node of {}", room.name))),
        },
        _ => Err((json.place).error("with `room`, give either `strat` or the `node` to start at")),
    }
}

/// The reply to one line of `logic eval`, whatever its bytes. Lines count from 1.
pub fn answer_line(data: &Data, number: u64, line: &[u8]) -> Value {
    answer(data, &format!("line {number}"), line).unwrap_or_else(|mut error| {
        error.line = None;
        let hint = error.hint.take().map(|hint| format!("; {hint}"));
        error.message += &hint.unwrap_or_default();
        json!({ "error": error.to_string() })
    })
}

fn answer(data: &Data, source: &str, line: &[u8]) -> Result<Value, Diagnostic> {
    if line.len() > MAX_LINE_BYTES {
        let message = format!("the line is longer than {} MB", MAX_LINE_BYTES >> 20);
        return Err(Diagnostic::error(source, message));
    }
    let text = str::from_utf8(line).map_err(|_| Diagnostic::error(source, "not UTF-8 text"))?;
    if text.trim().is_empty() {
        return Err(Diagnostic::error(source, "the line is empty"));
    }
    let value = parse(source, text)?;
    let json = Json::new(source, &value);
    if !value.is_object() {
        return Err(json.expected("an object with `requires` and `state`"));
    }
    if json.get("state").is_none() {
        check_for_stray_state(json)?;
    }
    let request = Request {
        requires: json.get("requires"),
        state: json.get("state"),
        setting: json,
    };
    let reply = Query::read(data, request)?.evaluate();
    reply.map_err(|refusal| Diagnostic::error(source, refusal))
}

/// A line may hold keys of its own, but a misspelt or misplaced state must not pass for none.
fn check_for_stray_state(json: Json<'_>) -> Result<(), Diagnostic> {
    for (key, _) in json.entries()?.filter(|(key, _)| *key != "state") {
        if situation::KEYS.contains(&key) {
            return Err(json.place.error(format!("`{key}` belongs inside `state`")));
        }
        let misspelt = json.place.unknown("key", key, ["state"]);
        if misspelt.hint.is_some() {
            return Err(misspelt);
        }
    }
    Ok(())
}
