//! JSON values that know their file and path, so that every complaint can name them.

use std::fmt;

use lorestone_diagnostics::Diagnostic;
use serde::Deserialize;
use serde_json::Value;

use super::fraction::Fraction;
use super::limits::MAX_JSON_DEPTH;

/// Longer text is cut short in messages, and is no misspelling of a name.
const LONGEST_QUOTE: usize = 120;

pub fn parse<'a, T: Deserialize<'a>>(file: &str, text: &'a str) -> Result<T, Diagnostic> {
    serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
        let full = error.to_string();
        let cause = full.rsplit_once(" at line ").map_or(&*full, |cut| cut.0);
        let message = if cause == "recursion limit exceeded" {
            format!("nested more than {MAX_JSON_DEPTH} levels deep")
        } else if text.trim().is_empty() {
            "the file is empty".to_owned()
        } else if error.is_data() {
            let cause = cause.replace("expected u32", "expected a whole number");
            shortened(&cause.replace("nonzero u32", "whole number above 0"))
        } else {
            format!("not valid JSON: {cause} at column {}", error.column())
        };
        Diagnostic::error(file, message).at_line(u32::try_from(error.line()).unwrap_or(u32::MAX))
    })
}

pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A name from a data file, without stray spaces.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "String")]
pub struct Name(pub String);

impl From<String> for Name {
    fn from(name: String) -> Self {
        Self(name.trim().to_owned())
    }
}

/// A JSON path. It is a chain on the stack, so it costs nothing until it is printed.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    Root { file: &'a str, path: &'a str },
    Key(&'a Place<'a>, &'a str),
    Index(&'a Place<'a>, usize),
}

impl<'a> Place<'a> {
    pub fn top_of(file: &'a str) -> Self {
        Self::Root { file, path: "" }
    }

    pub fn key(&'a self, key: &'a str) -> Self {
        Self::Key(self, key)
    }

    pub fn index(&'a self, index: usize) -> Self {
        Self::Index(self, index)
    }

    pub fn holding(self, value: &'a Value) -> Json<'a> {
        Json { value, place: self }
    }

    pub fn file(&self) -> &'a str {
        match self {
            Self::Root { file, .. } => file,
            Self::Key(parent, _) | Self::Index(parent, _) => parent.file(),
        }
    }

    pub fn error(&self, message: impl fmt::Display) -> Diagnostic {
        let diagnostic = Diagnostic::error(self.file(), message);
        match self {
            Self::Root { path: "", .. } => diagnostic,
            _ => diagnostic.in_place(self),
        }
    }

    pub fn defined_twice(&self, name: &str) -> Diagnostic {
        self.error(format!("`{name}` is defined twice"))
    }

    pub fn unknown<'k>(
        &self,
        kind: &str,
        name: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) -> Diagnostic {
        let diagnostic = self.error(format!("unknown {kind} `{}`", shortened(name)));
        if name.len() > LONGEST_QUOTE {
            return diagnostic;
        }
        diagnostic.suggesting(name, known)
    }
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Root { path, .. } => formatter.write_str(path),
            Self::Key(Self::Root { path: "", .. }, key) => formatter.write_str(&shortened(key)),
            Self::Key(parent, key) => write!(formatter, "{parent}.{}", shortened(key)),
            Self::Index(parent, index) => write!(formatter, "{parent}[{index}]"),
        }
    }
}

/// A value with its place, kept until the names in it can be resolved.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub file: String,
    pub path: String,
    pub value: Value,
}

impl Excerpt {
    pub fn new(place: Place<'_>, value: Value) -> Self {
        Self {
            file: place.file().to_owned(),
            path: place.to_string(),
            value,
        }
    }

    pub fn json(&self) -> Json<'_> {
        let (file, path) = (&*self.file, &*self.path);
        Place::Root { file, path }.holding(&self.value)
    }
}

#[derive(Clone, Copy)]
pub struct Json<'a> {
    pub value: &'a Value,
    pub place: Place<'a>,
}

impl<'a> Json<'a> {
    pub fn new(file: &'a str, value: &'a Value) -> Self {
        Place::top_of(file).holding(value)
    }

    pub fn expected(&self, what: impl fmt::Display) -> Diagnostic {
        let found = shortened(&self.value.to_string());
        self.place.error(format!("expected {what}, found {found}"))
    }

    /// Checks that this is an object with none but these keys.
    pub fn allow_keys(&self, keys: &[&str]) -> Result<(), Diagnostic> {
        match self.entries()?.find(|(key, _)| !keys.contains(key)) {
            Some((key, _)) => Err(self.place.unknown("key", key, keys.iter().copied())),
            None => Ok(()),
        }
    }

    pub fn entries(&self) -> Result<impl Iterator<Item = (&str, Json<'_>)>, Diagnostic> {
        let object = self.value.as_object();
        let entries = object.ok_or_else(|| self.expected("an object"))?.iter();
        Ok(entries.map(|(key, value)| (key.as_str(), self.place.key(key).holding(value))))
    }

    pub fn items(&self) -> Result<impl Iterator<Item = Json<'_>>, Diagnostic> {
        let array = self.value.as_array();
        let items = array.ok_or_else(|| self.expected("an array"))?.iter();
        Ok((items.enumerate()).map(|(index, value)| self.place.index(index).holding(value)))
    }

    pub fn each<T>(
        &self,
        mut read: impl FnMut(Json<'_>) -> Result<T, Diagnostic>,
    ) -> Result<Vec<T>, Diagnostic> {
        self.items()?.map(&mut read).collect()
    }

    /// A null counts as absent.
    pub fn get<'s>(&'s self, key: &'s str) -> Option<Json<'s>> {
        let value = self.value.get(key).filter(|value| !value.is_null())?;
        Some(self.place.key(key).holding(value))
    }

    pub fn need<'s>(&'s self, key: &'s str) -> Result<Json<'s>, Diagnostic> {
        self.get(key)
            .ok_or_else(|| self.place.error(format!("`{key}` is missing")))
    }

    /// Reads a key that has a default.
    pub fn get_or<T>(
        &self,
        key: &str,
        default: T,
        read: impl FnOnce(Json<'_>) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        self.get(key).map_or(Ok(default), read)
    }

    pub fn name(&self) -> Result<&'a str, Diagnostic> {
        let name = self.value.as_str().map(str::trim);
        name.ok_or_else(|| self.expected("a name"))
    }

    pub fn id_or_name(&self) -> Result<String, Diagnostic> {
        (self.name().map(str::to_owned))
            .or_else(|_| self.whole().map(|id| id.to_string()))
            .map_err(|_| self.expected("a name or an id"))
    }

    pub fn is_word(&self, word: &str) -> bool {
        self.value.as_str().map(str::trim) == Some(word)
    }

    pub fn boolean(&self) -> Result<bool, Diagnostic> {
        let boolean = self.value.as_bool();
        boolean.ok_or_else(|| self.expected("true or false"))
    }

    pub fn whole(&self) -> Result<u32, Diagnostic> {
        self.whole_between(0, u32::MAX)
    }

    pub fn whole_between(&self, least: u32, most: u32) -> Result<u32, Diagnostic> {
        let range = f64::from(least)..=f64::from(most);
        match self.value.as_f64() {
            Some(number) if number.fract() == 0.0 && range.contains(&number) => Ok(number as u32),
            _ => Err(self.expected(format!("a whole number from {least} to {most}"))),
        }
    }

    pub fn decimal_between(&self, least: f64, most: f64) -> Result<Fraction, Diagnostic> {
        let number = self.value.as_f64();
        number
            .filter(|number| (least..=most).contains(number))
            .and_then(|number| number.try_into().ok())
            .ok_or_else(|| self.expected(format!("a number from {least} to {most}")))
    }

    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, Diagnostic> {
        let name = self.value.as_str().map(str::trim);
        let chosen = choices.iter().find(|choice| Some(choice.0) == name);
        chosen.map(|choice| choice.1).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
            self.expected(format!("one of {}", names.join(", ")))
        })
    }
}
