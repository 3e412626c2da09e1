//! `logic reach`: the items that a loadout can get to, or the way to one place.

use std::io::{self, Write};

use clap::Args;
use lorestone_diagnostics::printable;
use lorestone_logic::{Detail, Items, Journey, Json, RouteStep, Way, answer_reach_line};
use serde_json::{Value, json};

use super::options::{DataOptions, StateOptions};
use super::{lines, print};
use crate::cli::Failure;

const WIDEST_NAME: usize = 44;

#[derive(Args)]
pub struct Options {
    /// Where Samus starts, such as "Red Tower:1" or 66:1 [default: the ship]
    #[arg(long, value_name = "ROOM:NODE", value_parser = place)]
    from: Option<Value>,
    /// Print a route to this room or node, or what is missing
    #[arg(long, value_name = "ROOM[:NODE]", value_parser = place)]
    to: Option<Value>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Answer each JSON line on standard input with a JSON line
    #[arg(long, conflicts_with_all = ["from", "to", "json", "StateOptions"])]
    json_lines: bool,
    #[command(flatten)]
    data: DataOptions,
    #[command(flatten)]
    state: StateOptions,
}

/// Returns whether the goal, if there is one, is reached.
pub fn run(options: &Options, out: &mut impl Write) -> Result<bool, Failure> {
    let data = options.data.load(Detail::Plain)?;
    if options.json_lines {
        let answer = |number, line: &[u8]| answer_reach_line(&data, number, line);
        return lines::serve(answer, io::stdin().lock(), out).map(|()| true);
    }
    let (source, state) = options.state.read()?;
    let from = options.from.as_ref().map(|from| Json::new("--from", from));
    let journey = Journey::read(&data, Some(Json::new(&source, &state)), from)?;
    let Some(to) = &options.to else {
        let items = journey.items()?;
        if options.json {
            print::json(&items.to_json(), out)?;
        } else {
            print_items(&items, out)?;
        }
        return Ok(true);
    };
    let way = journey.way_to(journey.goal(Json::new("--to", to))?)?;
    if options.json {
        print::json(&way, out)?;
    } else {
        print_way(&way, out)?;
    }
    Ok(way.reached)
}

fn print_items(items: &Items<'_>, out: &mut impl Write) -> io::Result<()> {
    let lengths = items.reached.iter().map(|it| it.room.chars().count());
    let width = lengths.max().unwrap_or(0);
    for item in &items.reached {
        let place = format!("{}:{}", item.room_id, item.node);
        let line = format!(
            "{place:>7}  {:width$}  {:12}  {}",
            item.room, item.item, item.node_name
        );
        writeln!(out, "{}", printable(line.trim_end()))?;
    }
    let count = items.reached.len();
    writeln!(out, "\n{count} of {} items can be reached", items.total)?;
    print_notes(&items.notes, out)
}

fn print_way(way: &Way<'_>, out: &mut impl Write) -> io::Result<()> {
    let lengths = way.route.iter().map(|step| step.name.chars().count());
    let width = lengths.max().unwrap_or(0).min(WIDEST_NAME);
    // Walking through an open door goes without saying.
    let is_shown = |step: &&RouteStep<'_>| !matches!(step.kind, "enter" | "leave");
    for in_room in way.route.split_inclusive(|step| step.leaves) {
        writeln!(out, "{}", printable(in_room[0].room))?;
        for step in in_room.iter().filter(is_shown) {
            let link = format!("{}-{}", step.link[0], step.link[1]);
            let line = format!(
                "  {link:5}  {:width$}  {}{}",
                step.name,
                step.left,
                remarks(step)
            );
            writeln!(out, "{}", printable(&line))?;
        }
    }
    let verdict = match (way.reached, way.route.last(), &way.missing[..]) {
        (true, Some(last), _) => format!("\nReached with {}", last.left),
        (true, None, _) => "Samus starts there".to_owned(),
        (false, _, []) => "Not reached, nor is a way found with every item and tech".to_owned(),
        (false, _, missing) => format!("Not reached. It would be with: {}", missing.join(", ")),
    };
    writeln!(out, "{}", printable(&verdict))?;
    print_notes(&way.notes, out)
}

fn remarks(step: &RouteStep<'_>) -> String {
    let repeated = (step.kind == "farm").then(|| "repeated".to_owned());
    let doors = (step.doors_opened.iter()).map(|door| format!("opens door {door}"));
    let flags = step.flags_set.iter().map(|flag| format!("sets {flag}"));
    let remarks = repeated.into_iter().chain(doors).chain(flags);
    remarks.map(|remark| format!("  ({remark})")).collect()
}

/// With the result, since they say what it leaves out.
fn print_notes(notes: &[String], out: &mut impl Write) -> io::Result<()> {
    (notes.iter()).try_for_each(|note| writeln!(out, "note: {}", printable(note)))
}

/// A room, or `[room, node]`.
fn place(text: &str) -> Result<Value, std::convert::Infallible> {
    let parts = text.rsplit_once(':');
    let node = parts.and_then(|(room, node)| Some(json!([room, node.trim().parse::<u32>().ok()?])));
    Ok(node.unwrap_or_else(|| text.into()))
}
