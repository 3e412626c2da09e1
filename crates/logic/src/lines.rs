//! The script interface: a JSON line in, a JSON line out. Lines count from 1.

use lorestone_diagnostics::Diagnostic;
use serde_json::{Value, json};

use crate::data::Data;
use crate::json::{Json, parse};
use crate::limits::MAX_LINE_BYTES;
use crate::query::{Query, Request};
use crate::reach::Journey;
use crate::situation;

/// The reply to one line of `logic eval`, whatever its bytes.
pub fn answer_line(data: &Data, number: u64, line: &[u8]) -> Value {
    reply(number, line, "`requires` and `state`", |json| {
        let request = Request {
            requires: json.get("requires"),
            state: json.get("state"),
            setting: json,
        };
        let reply = Query::read(data, request)?.evaluate();
        reply.map_err(|refusal| json.place.error(refusal))
    })
}

/// The reply to one line of `logic reach`, whatever its bytes.
pub fn answer_reach_line(data: &Data, number: u64, line: &[u8]) -> Value {
    reply(number, line, "`state`", |json| {
        let journey = Journey::read(data, json.get("state"), json.get("from"))?;
        let reply = match json.get("to") {
            Some(to) => journey.way_to(journey.goal(to)?).map(|way| json!(way)),
            None => journey.items().map(|items| items.to_json()),
        };
        reply.map_err(|refusal| json.place.error(refusal))
    })
}

fn reply(
    number: u64,
    line: &[u8],
    keys: &str,
    answer: impl FnOnce(Json<'_>) -> Result<Value, Diagnostic>,
) -> Value {
    let source = format!("line {number}");
    let reply = read(&source, line, keys).and_then(|value| answer(Json::new(&source, &value)));
    reply.unwrap_or_else(|mut error| {
        error.line = None;
        let hint = error.hint.take().map(|hint| format!("; {hint}"));
        error.message += &hint.unwrap_or_default();
        json!({ "error": error.to_string() })
    })
}

fn read(source: &str, line: &[u8], keys: &str) -> Result<Value, Diagnostic> {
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
        return Err(json.expected(format!("an object with {keys}")));
    }
    if json.get("state").is_none() {
        check_for_stray_state(json)?;
    }
    Ok(value)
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
