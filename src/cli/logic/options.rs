//! The flags of `lorestone logic`. They become the JSON that a file or an `eval` line would hold,
//! so that one reader checks both.

use std::path::{Path, PathBuf};

use clap::Args;
use lorestone_diagnostics::Diagnostic;
use lorestone_logic::{Data, Detail, Json, Query, Request, Settings, full_loadout, parse};
use serde_json::{Value, json};

use super::folder::{read_file, read_folder};
use crate::cli::Failure;

const COMMAND_LINE: &str = "command line";

#[derive(Args)]
pub struct DataOptions {
    /// A copy of sm-json-data
    #[arg(long, value_name = "DIR")]
    pub data: PathBuf,
    #[command(flatten)]
    settings: SettingsOptions,
}

#[derive(Args)]
#[command(next_help_heading = "Settings")]
struct SettingsOptions {
    /// A JSON file of settings; the flags below outrank it
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    /// A level of skill: its techs, shortcharge and leniency. Other flags add to it or outrank it
    #[arg(long, value_name = "LEVEL", value_parser = ["beginner", "intermediate", "advanced", "expert"])]
    skill: Option<String>,
    /// Scales frames of damage, farm cycles and the time between shots at Ridley [default: 1]
    #[arg(long, value_name = "FACTOR")]
    frame_leniency: Option<serde_json::Number>,
    /// Scales spike hits [default: 1]
    #[arg(long, value_name = "FACTOR")]
    spike_leniency: Option<serde_json::Number>,
    /// The share of shots that hit [default: 1]
    #[arg(long, value_name = "SHARE")]
    accuracy: Option<serde_json::Number>,
    /// The runway that a shinecharge takes, from 11 to 33 [default: 25]
    #[arg(long, value_name = "TILES")]
    shortcharge: Option<u32>,
    /// The length of the hop into a speedball [default: 40]
    #[arg(long, value_name = "FRAMES")]
    hop_frames: Option<u32>,
    /// The share of the mean gain from drops to count on [default: 1]
    #[arg(long, value_name = "SHARE")]
    drop_estimate: Option<serde_json::Number>,
    /// Gravity alone protects as Varia does, and not from heat
    #[arg(long)]
    weak_gravity: bool,
    /// Reserve above `maxReserveEnergy` is shed instead of failing
    #[arg(long)]
    shed_reserve: bool,
    /// One enemy may take several types of ammo
    #[arg(long)]
    split_ammo: bool,
    /// Energy tanks can be switched off
    #[arg(long)]
    disable_tanks: bool,
    /// `resourceMaxCapacity` needs no tech
    #[arg(long)]
    waive_capacity_risk: bool,
    /// Count bosses as plain enemies, without the damage of the fight
    #[arg(long)]
    no_boss_scenarios: bool,
    /// Replaces or adds a numeric, such as n_gateGlitchLenience=3
    #[arg(long, value_name = "NAME=VALUE", value_parser = assignment)]
    numeric: Vec<(String, Value)>,
    /// Replaces or adds a helper, such as h_heatProof=Varia
    #[arg(long, value_name = "NAME=REQUIREMENT", value_parser = assignment)]
    helper: Vec<(String, Value)>,
}

#[derive(Args)]
#[command(next_help_heading = "Loadout")]
pub struct StateOptions {
    /// A state as a JSON object, or a file that holds one; the flags below outrank it
    #[arg(long, value_name = "JSON|FILE")]
    state: Option<String>,
    /// Start from every item, tech and notable and the greatest capacities
    #[arg(long)]
    full: bool,
    /// Upgrades held, or `all`
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    items: Vec<String>,
    /// Techs enabled, or `all`
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    tech: Vec<String>,
    /// Flags set, or `all`
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    flags: Vec<String>,
    /// A notable to enable, or `all`; may be repeated
    #[arg(long, value_name = "NAME")]
    notable: Vec<String>,
    /// Capacity for energy, which starts full, as do the four below [default: 99]
    #[arg(long, value_name = "N")]
    energy: Option<u32>,
    /// Capacity for reserve energy
    #[arg(long, value_name = "N")]
    reserve: Option<u32>,
    /// Capacity for Missiles
    #[arg(long, value_name = "N")]
    missiles: Option<u32>,
    /// Capacity for Supers
    #[arg(long, value_name = "N")]
    supers: Option<u32>,
    /// Capacity for Power Bombs
    #[arg(long, value_name = "N")]
    power_bombs: Option<u32>,
    /// The nodes whose door is locked, or `vanilla`
    #[arg(long, value_name = "NODES", value_delimiter = ',')]
    locked_doors: Vec<String>,
}

#[derive(Args)]
pub struct Subject {
    /// A requirement or one element as JSON, a name, or @FILE
    #[arg(required_unless_present = "strat", conflicts_with = "strat")]
    requirement: Option<String>,
    /// A room, by name or id
    #[arg(long, requires = "within_room")]
    room: Option<String>,
    /// A strat of the room, by name or id
    #[arg(long, requires = "room", group = "within_room")]
    strat: Option<String>,
    /// The strat's link, such as 1-2, where its name is not enough
    #[arg(long, value_name = "FROM-TO", requires = "strat", value_parser = link)]
    link: Option<[u32; 2]>,
    /// The node of the room at which the requirement starts
    #[arg(long, requires = "room", group = "within_room")]
    node: Option<u32>,
}

impl DataOptions {
    pub fn load(&self, detail: Detail) -> Result<Data, Failure> {
        let settings = self.settings()?;
        let data = Data::load(&read_folder(&self.data)?, settings, detail).map_err(|errors| {
            let first = errors
                .first()
                .map(Diagnostic::to_string)
                .unwrap_or_default();
            Failure::Problem(match errors.len() {
                0 | 1 => first,
                count => format!("{first}\n`lorestone logic check` lists {} more", count - 1),
            })
        })?;
        if let [first, rest @ ..] = &data.warnings[..] {
            eprintln!("warning: {first}");
            if !rest.is_empty() {
                eprintln!("`lorestone logic check` lists {} more", rest.len());
            }
        }
        Ok(data)
    }

    pub fn settings(&self) -> Result<Settings, Failure> {
        let flags = &self.settings;
        let mut settings = Settings::default();
        if let Some(path) = &flags.settings {
            let (name, value) = json_file(path)?;
            settings.update(Json::new(&name, &value))?;
        }
        let set = |flag: bool| flag.then_some(true);
        let numerics = flags.numeric.iter().cloned();
        let helpers = (flags.helper.iter()).map(|(name, value)| (name, listed(value.clone())));
        let overrides = json!({
            "skill": flags.skill,
            "frameLeniency": flags.frame_leniency,
            "spikeLeniency": flags.spike_leniency,
            "accuracy": flags.accuracy,
            "shortcharge": flags.shortcharge,
            "hopFrames": flags.hop_frames,
            "dropEstimate": flags.drop_estimate,
            "weakGravity": set(flags.weak_gravity),
            "shedReserve": set(flags.shed_reserve),
            "splitAmmo": set(flags.split_ammo),
            "disableTanks": set(flags.disable_tanks),
            "waiveCapacityRisk": set(flags.waive_capacity_risk),
            "noBossScenarios": set(flags.no_boss_scenarios),
            "numerics": numerics.collect::<Value>(),
            "helpers": helpers.collect::<Value>(),
        });
        (settings.update(Json::new(COMMAND_LINE, &overrides))).map_err(usage)?;
        Ok(settings)
    }
}

impl StateOptions {
    /// The state, and how messages name its source.
    pub fn read(&self) -> Result<(String, Value), Failure> {
        let (source, given) = match self.state.as_deref() {
            Some(text) if text.trim_start().starts_with('{') => (
                COMMAND_LINE.to_owned(),
                parse("--state", text).map_err(usage)?,
            ),
            Some(path) => json_file(Path::new(path))?,
            None => (COMMAND_LINE.to_owned(), json!({})),
        };
        if !given.is_object() {
            return Err(Json::new(&source, &given).expected("an object").into());
        }
        let base = if self.full { full_loadout() } else { json!({}) };
        let flags = json!({
            "items": list_or("all", &self.items),
            "tech": list_or("all", &self.tech),
            "flags": list_or("all", &self.flags),
            "notables": list_or("all", &self.notable),
            "maxEnergy": self.energy,
            "maxReserve": self.reserve,
            "maxMissiles": self.missiles,
            "maxSupers": self.supers,
            "maxPowerBombs": self.power_bombs,
            "lockedDoors": list_or("vanilla", &self.locked_doors),
        });
        let has_flags = flags
            .as_object()
            .is_some_and(|keys| !keys.values().all(Value::is_null));
        let layers = [&base, &given, &flags].into_iter();
        let keys = layers.filter_map(Value::as_object).flatten();
        let state = keys.filter(|(_, value)| !value.is_null());
        let source = match has_flags && source != COMMAND_LINE {
            true => format!("{source} or the {COMMAND_LINE}"),
            false => source,
        };
        Ok((
            source,
            state.map(|(key, value)| (key, value.clone())).collect(),
        ))
    }
}

impl Subject {
    pub fn query<'a>(&self, data: &'a Data, state: &StateOptions) -> Result<Query<'a>, Failure> {
        let requires = match self.requirement.as_deref() {
            Some(text) => Some(match text.strip_prefix('@') {
                Some(path) => json_file(Path::new(path))?,
                None => ("requirement".to_owned(), json_or_name(text).map_err(usage)?),
            }),
            None => None,
        };
        let requires = requires.map(|(source, value)| (source, listed(value)));
        let (state_source, state) = state.read()?;
        let setting =
            json!({ "room": self.room, "strat": self.strat, "link": self.link, "node": self.node });
        let request = Request {
            requires: (requires.as_ref()).map(|(source, value)| Json::new(source, value)),
            state: Some(Json::new(&state_source, &state)),
            setting: Json::new(COMMAND_LINE, &setting),
        };
        Ok(Query::read(data, request)?)
    }
}

fn usage(error: Diagnostic) -> Failure {
    Failure::Usage(error.to_string())
}

fn json_file(path: &Path) -> Result<(String, Value), Diagnostic> {
    let file = read_file(path)?;
    let value = parse(&file.name, &file.text)?;
    Ok((file.name, value))
}

fn json_or_name(text: &str) -> Result<Value, Diagnostic> {
    let text = text.trim();
    if text.starts_with(char::is_alphabetic) {
        return Ok(text.into());
    }
    parse(COMMAND_LINE, text)
}

/// A lone element stands for the requirement that holds only it.
fn listed(value: Value) -> Value {
    if value.is_array() {
        value
    } else {
        json!([value])
    }
}

/// Null for no entries.
fn list_or(word: &str, entries: &[String]) -> Value {
    let entry =
        |text: &String| (text.trim().parse::<u32>()).map_or(text.as_str().into(), Value::from);
    match entries {
        [] => Value::Null,
        [only] if only == word => word.into(),
        _ => (entries.iter().filter(|text| !text.is_empty()).map(entry)).collect(),
    }
}

fn assignment(text: &str) -> Result<(String, Value), String> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    let value = json_or_name(value).map_err(|error| error.message)?;
    Ok((name.to_owned(), value))
}

fn link(text: &str) -> Result<[u32; 2], &'static str> {
    let node = |text: &str| text.trim().parse().ok();
    let nodes = text.split_once(['-', ',']);
    let link = nodes.and_then(|(from, to)| Some([node(from)?, node(to)?]));
    link.ok_or("expected two node ids, such as 1-2")
}
