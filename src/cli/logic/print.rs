//! Trees, tables and JSON for the terminal.

use std::io::{self, Write};

use lorestone_diagnostics::printable;
use lorestone_logic::{Step, StratResult};
use serde::Serialize;
use serde_json::Value;

/// Text shows this many costs and counts the rest; JSON has them all.
const COSTS_SHOWN: usize = 4;
const WIDEST_NAME: usize = 56;

pub fn json(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", printable(&serde_json::to_string(value)?))
}

/// An array with an entry on each line.
pub fn json_rows(rows: impl Iterator<Item = Value>, out: &mut impl Write) -> io::Result<()> {
    write!(out, "[")?;
    for (index, row) in rows.enumerate() {
        let comma = if index == 0 { "" } else { "," };
        write!(out, "{comma}\n{}", printable(&row.to_string()))?;
    }
    writeln!(out, "\n]")
}

pub fn notes(notes: &[String]) {
    for note in notes {
        eprintln!("note: {}", printable(note));
    }
}

pub fn tree(step: &Step, depth: usize, out: &mut impl Write) -> io::Result<()> {
    let indent = "  ".repeat(depth);
    let mark = match (step.met, &step.condition) {
        (true, None) => '✓',
        (true, Some(_)) => '?',
        (false, _) => '✗',
    };
    let mut line = format!("{indent}{mark} {}", step.text);
    if !step.costs.is_empty() {
        line += &format!("  [{}]", alternatives(&step.costs));
    }
    match &step.notes[..] {
        [note] => line += &format!("  ({note})"),
        notes => line.extend(notes.iter().map(|note| format!("\n{indent}  ({note})"))),
    }
    writeln!(out, "{}", printable(&line))?;
    (step.steps.iter()).try_for_each(|inner| tree(inner, depth + 1, out))
}

pub fn table<'a>(
    results: impl Iterator<Item = StratResult<'a>>,
    out: &mut impl Write,
) -> io::Result<()> {
    let results: Vec<_> = results.collect();
    for room in results.chunk_by(|a, b| a.room_name() == b.room_name()) {
        let lengths = room.iter().map(|it| it.strat().name.chars().count());
        let width = lengths.max().unwrap_or(0).clamp(5, WIDEST_NAME);
        writeln!(out, "{}", printable(room[0].room_name()))?;
        writeln!(out, "    id  link   {:width$}  cost", "strat")?;
        for result in room {
            writeln!(out, "{}", printable(&row(result, width)))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn row(result: &StratResult<'_>, width: usize) -> String {
    let strat = result.strat();
    let mut cost = match result.costs() {
        Ok(costs) if costs.is_empty() => "unmet".to_owned(),
        Ok(costs) => alternatives(&costs),
        Err(refusal) => format!("error: {refusal}"),
    };
    if let Some(condition) = result.condition() {
        cost = format!("conditional on {condition}: {cost}");
    }
    cost.extend(result.notes().iter().map(|note| format!("  ({note})")));
    let id = strat.id.map(|id| id.to_string()).unwrap_or_default();
    let link = format!("{}-{}", strat.from, strat.to);
    format!("{id:>6}  {link:5}  {:width$}  {cost}", strat.name)
}

fn alternatives(costs: &[String]) -> String {
    match costs.split_at_checked(COSTS_SHOWN) {
        Some((shown, rest)) if rest.len() > 1 => {
            format!("{} | {} more ways", shown.join(" | "), rest.len())
        }
        _ => costs.join(" | "),
    }
}
