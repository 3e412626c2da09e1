//! Holds keys and kinds against the data's own JSON schemas, so that a fork may add its own.
//! Requirements have schemas in other files, which are not followed: compiling checks those.

use std::collections::BTreeMap;

use lorestone_diagnostics::Diagnostic;
use serde_json::Value;

use crate::json::{Json, parse};
use crate::limits::MAX_PROBLEMS;
use crate::source::SourceFile;

pub struct Schemas<'a> {
    files: &'a [SourceFile],
    by_kind: BTreeMap<&'static str, Value>,
}

impl<'a> Schemas<'a> {
    pub fn new(files: &'a [SourceFile]) -> Self {
        let by_kind = BTreeMap::new();
        Self { files, by_kind }
    }

    pub fn check(&mut self, kind: &'static str, json: Json<'_>, findings: &mut Vec<Diagnostic>) {
        let schema = self.by_kind.entry(kind).or_insert_with(|| {
            let name = format!("m3-{kind}.schema.json");
            let is_it =
                |file: &&SourceFile| file.name.to_lowercase().ends_with(&name.to_lowercase());
            let read = match self.files.iter().find(is_it) {
                Some(file) => parse(&file.name, &file.text).map_err(Some),
                None => Err((kind == "room").then(|| {
                    let message = "there is no such file, so the keys of rooms are not checked";
                    Diagnostic::warning(format!("schema/{name}"), message)
                })),
            };
            read.map_err(|finding| findings.extend(finding))
                .unwrap_or_default()
        });
        walk(json, schema, schema, findings);
    }
}

fn walk(json: Json<'_>, schema: &Value, root: &Value, findings: &mut Vec<Diagnostic>) {
    if findings.len() > 2 * MAX_PROBLEMS {
        return;
    }
    let local = schema["$ref"].as_str().and_then(|it| it.strip_prefix('#'));
    let schema = local.and_then(|path| root.pointer(path)).unwrap_or(schema);
    match (json.value, &schema["properties"], &schema["enum"]) {
        (Value::Object(_), Value::Object(known), _) => {
            for (key, value) in json.entries().into_iter().flatten() {
                match known.get(key) {
                    // Compiling checks it, and knows the eye doors that the schema lacks.
                    Some(_) if key == "unlocksDoors" => {}
                    Some(inner) => walk(value, inner, root, findings),
                    None => {
                        let known = known.keys().map(String::as_str);
                        findings.push(json.place.unknown("key", key, known));
                    }
                }
            }
        }
        (Value::Array(_), ..) if schema["items"].is_object() => {
            for item in json.items().into_iter().flatten() {
                walk(item, &schema["items"], root, findings);
            }
        }
        (Value::String(word), _, Value::Array(kinds)) => {
            let mut kinds = kinds.iter().filter_map(Value::as_str);
            let known = kinds.clone();
            if !kinds.any(|kind| kind == word.trim()) {
                findings.push(json.place.unknown("kind", word, known));
            }
        }
        _ => {}
    }
}
