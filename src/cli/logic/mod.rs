//! `lorestone logic`: the requirements of sm-json-data.

mod folder;
mod lines;
mod options;
mod print;
mod reach;

use std::io::{self, BufWriter, Write};

use clap::{Args, Subcommand};
use serde_json::{Value, json};

use lorestone_diagnostics::{Diagnostic, printable};
use lorestone_logic::{Detail, Json, Refusal, answer_line};

use self::folder::{read_folder, read_schemas};
use self::options::{DataOptions, StateOptions, Subject};
use super::Failure;

#[derive(Subcommand)]
pub enum Command {
    /// Answers each JSON line on standard input with a JSON line
    Eval(DataOptions),
    /// Shows what held, what failed and what each step cost
    Explain {
        #[command(flatten)]
        question: Question,
        /// Also open the helpers and techs that are met for free
        #[arg(long)]
        expand: bool,
    },
    /// Lists the minimal sets of items, ammo and tanks that meet a requirement
    Needs {
        #[command(flatten)]
        question: Question,
        /// Count ammo in packs of five
        #[arg(long)]
        packs: bool,
    },
    /// Lists the strats that a loadout meets
    Strats {
        /// Only this room, by name or id
        #[arg(long)]
        room: Option<String>,
        /// List the unmet strats too
        #[arg(long)]
        all: bool,
        /// Print JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        data: DataOptions,
        #[command(flatten)]
        state: StateOptions,
    },
    /// Lists the items that a loadout can get to, or shows the way to a room
    Reach(reach::Options),
    /// Finds unknown names and keys, duplicate ids and branches that can never be met
    Check {
        /// Only this room, by name or id
        #[arg(long)]
        room: Option<String>,
        /// Print JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        data: DataOptions,
    },
}

#[derive(Args)]
pub struct Question {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    data: DataOptions,
    #[command(flatten)]
    state: StateOptions,
}

pub fn run(command: &Command) -> Result<(), Failure> {
    let out = &mut BufWriter::new(io::stdout().lock());
    let sound = match command {
        Command::Eval(data) => {
            let data = data.load(Detail::Plain)?;
            let answer = |number, line: &[u8]| answer_line(&data, number, line);
            lines::serve(answer, io::stdin().lock(), out)?;
            true
        }
        Command::Explain { question, expand } => explain(question, *expand, out)?,
        Command::Needs { question, packs } => needs(question, *packs, out)?,
        Command::Strats {
            room,
            all,
            json,
            data,
            state,
        } => strats(data, state, room.as_deref(), *all, *json, out)?,
        Command::Reach(options) => reach::run(options, out)?,
        Command::Check { room, json, data } => check(data, room.as_deref(), *json, out)?,
    };
    out.flush()?;
    if sound {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Problem(refusal.to_string())
    }
}

/// Returns whether the requirement is met.
fn explain(question: &Question, expand: bool, out: &mut impl Write) -> Result<bool, Failure> {
    let data = question.data.load(Detail::Labelled)?;
    let query = question.subject.query(&data, &question.state)?;
    let step = query.explain(expand)?;
    if question.json {
        print::json(&step, out)?;
    } else {
        print::tree(&step, 0, out)?;
    }
    Ok(step.met)
}

/// Returns whether any loadout meets the requirement.
fn needs(question: &Question, packs: bool, out: &mut impl Write) -> Result<bool, Failure> {
    let data = question.data.load(Detail::Plain)?;
    let query = question.subject.query(&data, &question.state)?;
    let needs = query.needs(packs)?;
    if question.json {
        print::json_rows(needs.sets.iter().map(|need| need.to_json()), out)?;
    } else {
        for need in &needs.sets {
            writeln!(out, "{}", printable(&need.to_string()))?;
        }
    }
    out.flush()?;
    print::notes(&needs.notes);
    if needs.sets.is_empty() {
        eprintln!("No items, ammo or tanks meet it; `logic explain --full` shows what else fails.");
    }
    Ok(!needs.sets.is_empty())
}

/// Returns whether every strat could be evaluated.
fn strats(
    data: &DataOptions,
    state: &StateOptions,
    room: Option<&str>,
    all: bool,
    json: bool,
    out: &mut impl Write,
) -> Result<bool, Failure> {
    let data = data.load(Detail::Plain)?;
    let (room, (source, state)) = (room.map(Value::from), state.read()?);
    let room = room.as_ref().map(|room| Json::new("--room", room));
    let survey = lorestone_logic::survey(&data, room, Json::new(&source, &state))?;
    let shown = (survey.results()).filter(|result| all || result.met() != Ok(false));
    if json {
        print::json_rows(shown.map(|result| result.to_json()), out)?;
    } else {
        print::table(shown, out)?;
        let met = survey.results().filter(|result| result.met() == Ok(true));
        let (conditional, met): (Vec<_>, Vec<_>) = met.partition(|it| it.condition().is_some());
        write!(
            out,
            "{} of {} strats met",
            met.len(),
            survey.results().count()
        )?;
        match conditional.len() {
            0 => writeln!(out)?,
            count => writeln!(out, ", and {count} more conditional on the way in")?,
        }
    }
    print::notes(&survey.notes);
    Ok(survey.results().all(|result| result.met().is_ok()))
}

/// Returns whether there is no error.
fn check(
    data: &DataOptions,
    room: Option<&str>,
    json: bool,
    out: &mut impl Write,
) -> Result<bool, Failure> {
    let settings = data.settings()?;
    let (files, schemas) = (read_folder(&data.data)?, read_schemas(&data.data)?);
    let room = room.map(Value::from);
    let room = room.as_ref().map(|room| Json::new("--room", room));
    let findings = lorestone_logic::check(&files, &schemas, settings, room);
    let errors = findings.iter().filter(|finding| finding.is_error()).count();
    if json {
        let row = |finding: &Diagnostic| {
            json!({
                "severity": finding.severity,
                "file": finding.file,
                "line": finding.line,
                "path": finding.place,
                "message": finding.message,
                "hint": finding.hint,
            })
        };
        print::json_rows(findings.iter().map(row), out)?;
    } else {
        for finding in &findings {
            let severity = if finding.is_error() {
                "error"
            } else {
                "warning"
            };
            writeln!(out, "{severity}: {finding}")?;
        }
        let warnings = findings.len() - errors;
        writeln!(out, "errors: {errors}, warnings: {warnings}")?;
    }
    Ok(errors == 0)
}
