//! Counts written as a number, a name from numerics.json, a sum or a product.

use std::collections::BTreeMap;

use lorestone_diagnostics::Diagnostic;
use serde::Deserialize;
use serde_json::Value;

use super::definition::cycle_message;
use crate::json::{Excerpt, Json, Name, Place, parse};
use crate::limits::{MAX_EXPANDED_DEPTH, MAX_PROBLEMS};
use crate::settings::Settings;
use crate::source::SourceFile;

#[derive(Default)]
pub struct Numerics(BTreeMap<String, u32>);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct NumericsFile {
    numeric_categories: Vec<Category>,
}

#[derive(Deserialize)]
struct Category {
    numerics: Vec<Numeric>,
}

#[derive(Deserialize)]
struct Numeric {
    name: Name,
    value: Value,
    #[serde(default)]
    minimum: u32,
}

impl Numerics {
    pub(super) fn read(
        file: &SourceFile,
        settings: &Settings,
        errors: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let numerics: NumericsFile = parse(&file.name, &file.text)?;
        let mut written = BTreeMap::new();
        for (index, category) in numerics.numeric_categories.into_iter().enumerate() {
            let (file, path) = (&*file.name, &format!("numericCategories[{index}].numerics"));
            let list = Place::Root { file, path };
            for (index, numeric) in category.numerics.into_iter().enumerate() {
                let (Name(name), place) = (numeric.name, list.index(index));
                let value = (settings.numerics.get(&name).cloned())
                    .unwrap_or_else(|| Excerpt::new(place.key("value"), numeric.value));
                if (written.insert(name.clone(), (value, numeric.minimum))).is_some() {
                    return Err(place.defined_twice(&name));
                }
            }
        }
        for (name, excerpt) in &settings.numerics {
            (written.entry(name.clone())).or_insert_with(|| (excerpt.clone(), 0));
        }
        let mut resolver = Resolver {
            written: &written,
            values: BTreeMap::new(),
            open: Vec::new(),
        };
        for (name, (excerpt, _)) in &written {
            if errors.len() < MAX_PROBLEMS {
                errors.extend(resolver.resolve(name, excerpt.json(), 0).err());
            }
        }
        Ok(Self(resolver.values))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn count(&self, json: Json<'_>) -> Result<u32, Diagnostic> {
        calculate(json, 0, &mut |name, json, _| {
            let known = self.0.keys().map(String::as_str);
            (self.0.get(name).copied()).ok_or_else(|| json.place.unknown("numeric", name, known))
        })
    }
}

struct Resolver<'a> {
    /// Each numeric's value and minimum.
    written: &'a BTreeMap<String, (Excerpt, u32)>,
    values: BTreeMap<String, u32>,
    open: Vec<&'a str>,
}

impl Resolver<'_> {
    fn resolve(&mut self, name: &str, at: Json<'_>, depth: usize) -> Result<u32, Diagnostic> {
        if let Some(value) = self.values.get(name) {
            return Ok(*value);
        }
        let Some((name, (excerpt, minimum))) = self.written.get_key_value(name) else {
            let known = self.written.keys().map(String::as_str);
            return Err(at.place.unknown("numeric", name, known));
        };
        if let Some(start) = self.open.iter().position(|open| open == name) {
            let cycle = self.open[start..].iter().copied().chain([name.as_str()]);
            return Err(at.place.error(cycle_message(cycle)));
        }
        self.open.push(name);
        let json = excerpt.json();
        let value = calculate(json, depth, &mut |name, at, depth| {
            self.resolve(name, at, depth)
        });
        self.open.pop();
        // A faulty numeric counts as 0 from here on, so that it is reported once.
        (self.values).insert(name.clone(), value.as_ref().map_or(0, |value| *value));
        match value? {
            value if value < *minimum => Err(json.expected(format!("at least {minimum}"))),
            value => Ok(value),
        }
    }
}

type LookUp<'a> = dyn FnMut(&str, Json<'_>, usize) -> Result<u32, Diagnostic> + 'a;

fn calculate(json: Json<'_>, depth: usize, look_up: &mut LookUp<'_>) -> Result<u32, Diagnostic> {
    if depth > MAX_EXPANDED_DEPTH {
        let message = format!("numerics nest more than {MAX_EXPANDED_DEPTH} levels deep");
        return Err(json.place.error(message));
    }
    match json.value {
        Value::Number(_) => json.whole(),
        Value::String(name) => look_up(name.trim(), json, depth + 1),
        Value::Object(object) if object.len() == 1 => {
            json.allow_keys(&["add", "mul"])?;
            let adds = object.contains_key("add");
            let operands = json.need(if adds { "add" } else { "mul" })?;
            let mut result = u32::from(!adds);
            for operand in operands.items()? {
                let operand = calculate(operand, depth + 1, look_up)?;
                let next = if adds {
                    result.checked_add(operand)
                } else {
                    result.checked_mul(operand)
                };
                result = next.ok_or_else(|| json.expected(format!("at most {}", u32::MAX)))?;
            }
            Ok(result)
        }
        _ => Err(json.expected("a number, the name of a numeric, `add` or `mul`")),
    }
}
