//! A line of input as a typed request.

use std::path::PathBuf;

use lorestone_book::{Id, Lang};
use lorestone_engine::{Command, Luck, Options};
use serde::Deserialize;
use serde_json::Value;

use super::hero::ReadyHero;
use super::journal::Mark;
use super::reply::Fault;

/// The names of the requests that are not the engine's commands.
const OWN: [&str; 15] = [
    "advise",
    "new",
    "start",
    "look",
    "undo",
    "language",
    "save",
    "load",
    "nextBook",
    "journal",
    "rewind",
    "lastChoice",
    "restart",
    "bookmark",
    "note",
];

#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub enum Request {
    New(Beginning),
    Start {
        #[serde(flatten)]
        beginning: Beginning,
        section: Id,
        hero: Box<ReadyHero>,
    },
    Look,
    Advise,
    Undo,
    Language {
        lang: Lang,
    },
    Save {
        path: PathBuf,
    },
    Load {
        path: PathBuf,
        /// Which of a ZIP's games, by its name there.
        entry: Option<String>,
    },
    NextBook,
    Journal,
    Rewind {
        mark: Mark,
    },
    LastChoice,
    Restart,
    Bookmark {
        name: String,
    },
    Note {
        text: String,
    },
    #[serde(skip)]
    Play(Command),
}

#[derive(Debug, Deserialize)]
pub struct Beginning {
    pub book: Value,
    pub lang: Option<Lang>,
    pub seed: Option<serde_json::Number>,
    #[serde(default)]
    pub options: Options,
}

impl Beginning {
    /// As the command line would name it.
    pub fn book_name(&self) -> Result<String, Fault> {
        match &self.book {
            Value::Number(number) if number.is_u64() => Ok(number.to_string()),
            Value::String(name) => Ok(name.clone()),
            _ => Err(Fault::bad_command(
                "`book` must be a number, an id or a path",
            )),
        }
    }

    pub fn seed(&self) -> Result<u64, Fault> {
        let Some(seed) = &self.seed else {
            return Ok(lorestone_game::fresh_seed());
        };
        let whole = seed.as_u64().or(seed.as_i64().map(i64::cast_unsigned));
        whole.ok_or_else(|| Fault::bad_command("`seed` must be a whole number of at most 64 bits"))
    }
}

pub fn parse(line: &[u8]) -> Result<(Request, Luck), Fault> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let json: Value = serde_json::from_slice(line)
        .map_err(|error| Fault::new("badJson", format!("the line is not JSON: {error}")))?;
    let name = json.get("do").and_then(Value::as_str);
    let name =
        name.ok_or_else(|| Fault::bad_command("a command is an object with its name in `do`"))?;
    let request = if OWN.contains(&name) {
        Request::deserialize(&json)
    } else {
        Command::deserialize(&json).map(Request::Play)
    };
    let request = request.map_err(|error| match error.to_string() {
        cause if cause.starts_with(&format!("unknown variant `{name}`")) => {
            Fault::new("unknownCommand", format!("there is no command `{name}`"))
        }
        cause => Fault::bad_command(format!("`{name}`: {cause}")),
    })?;
    Ok((request, luck_of(&json)?))
}

fn luck_of(json: &Value) -> Result<Luck, Fault> {
    let digit = |value: &Value| u8::deserialize(value).ok().filter(|digit| *digit < 10);
    let luck = match (&json["die"], &json["dice"]) {
        (Value::Null, Value::Null) => Some(Luck::Seeded),
        (die, Value::Null) => digit(die).map(Luck::Always),
        (Value::Null, Value::Array(dice)) => dice
            .iter()
            .map(digit)
            .collect::<Option<_>>()
            .map(Luck::Typed),
        _ => None,
    };
    luck.ok_or_else(|| {
        Fault::new(
            "badDie",
            "give either `die`, a digit from 0 to 9, or `dice`, a list of them",
        )
    })
}
