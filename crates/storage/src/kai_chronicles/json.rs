//! Reading JSON whose fields may be missing, null, or of an older type.

use lorestone_book::Id;
use serde_json::Value;

pub fn parse(text: &str) -> serde_json::Result<Value> {
    serde_json::from_str(&text.replace('\u{feff}', ""))
}

#[derive(Clone, Copy)]
pub struct Field<'a>(pub &'a Value);

impl<'a> Field<'a> {
    pub fn get(self, name: &str) -> Self {
        Self(&self.0[name])
    }

    /// From an array, or from an object keyed by numbers.
    pub fn numbered(self, number: usize) -> Self {
        self.0
            .get(number)
            .map_or_else(|| self.get(&number.to_string()), Self)
    }

    pub fn is_missing(self) -> bool {
        self.0.is_null()
    }

    pub fn is_object(self) -> bool {
        self.0.is_object()
    }

    pub fn list(self) -> impl Iterator<Item = Self> {
        self.0.as_array().into_iter().flatten().map(Self)
    }

    pub fn entries(self) -> impl Iterator<Item = (&'a str, Self)> {
        let entries = self.0.as_object().into_iter().flatten();
        entries.map(|(name, value)| (name.as_str(), Self(value)))
    }

    pub fn flag(self) -> bool {
        self.flag_or(false)
    }

    pub fn flag_or(self, default: bool) -> bool {
        let spelt = || self.text().trim().parse().ok();
        self.0.as_bool().or_else(spelt).unwrap_or(default)
    }

    /// From a number, or a string that holds one. A fraction is rounded down.
    pub fn integer(self) -> Option<i32> {
        let number = self
            .0
            .as_f64()
            .or_else(|| self.text().trim().parse().ok())?;
        number.is_finite().then(|| number.floor() as i32)
    }

    /// 0 if it is missing or negative.
    pub fn count(self) -> i32 {
        self.integer().unwrap_or(0).max(0)
    }

    pub fn text(self) -> &'a str {
        self.0.as_str().unwrap_or_default()
    }

    pub fn id(self) -> Option<Id> {
        Some(Id::new(self.text())).filter(|id| *id != Id::default())
    }

    /// From an array, or from a lone string.
    pub fn ids(self) -> Vec<Id> {
        self.list().chain([self]).filter_map(Self::id).collect()
    }

    /// An object, or a string that holds one.
    pub fn embedded(self) -> Option<Value> {
        match self.0 {
            Value::String(text) => parse(text).ok(),
            other => Some(other.clone()),
        }
        .filter(Value::is_object)
    }
}
