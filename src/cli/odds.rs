//! `lorestone odds`.

use std::io::{self, Write};
use std::path::PathBuf;

use lorestone_analysis::advice::{self, HeroOdds, Monitor, Report};
use lorestone_engine::{Luck, NewGame};
use lorestone_game::Game;
use lorestone_storage::{Home, Library};
use serde::Serialize;

use super::Failure;
use super::games::{NEXT_BOOK_DIE, load, problem};

/// The plain report leaves the rarer endings to `--json`.
const ENDINGS_SHOWN: usize = 12;

#[derive(clap::Args)]
pub struct Arguments {
    /// A Lone Wolf number, the id of a book in the library, or the path of a book's XML file
    book: String,
    /// Go on from this saved game, in that book or at the victory of the one before
    #[arg(long, value_name = "SAVE")]
    from: Option<PathBuf>,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    corrections: super::corrections::Flags,
}

#[derive(Serialize)]
struct Json<'a> {
    book: lorestone_book::BookId,
    #[serde(flatten)]
    report: &'a Report,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let library = Library::open(&Home::find()?).with_corrections(arguments.corrections.chosen()?);
    let volume = library.find(&arguments.book)?;
    let book = volume.id;
    let mut game = match &arguments.from {
        Some(save) => load(save, &library)?,
        None => Game::create(volume, NewGame::default()).map_err(problem)?,
    };
    if game.play().has_won() && game.sequel() == Some(book) {
        game.next_book(&library, Luck::Always(NEXT_BOOK_DIE))
            .map_err(problem)?;
    }
    if game.volume().id != book {
        let saved = game.volume().id;
        return Err(Failure::Problem(format!(
            "the save is in book {saved}, not in book {book}"
        )));
    }
    let report = advice::report(game.play(), &Monitor::default());
    let report = report.map_err(|_| Failure::Problem("an iron hero gets no odds".into()))?;
    let out = &mut io::stdout().lock();
    if arguments.json {
        serde_json::to_writer_pretty(
            &mut *out,
            &Json {
                book,
                report: &report,
            },
        )
        .map_err(io::Error::from)?;
        return Ok(writeln!(out)?);
    }
    Ok(print(out, &report)?)
}

fn print(out: &mut impl Write, report: &Report) -> io::Result<()> {
    writeln!(
        out,
        "Chance of winning with the best play: {}",
        chance(report.odds)
    )?;
    let heroes = [
        ("weakest", report.weakest),
        ("middling", Some(report.odds)),
        ("strongest", report.strongest),
    ];
    if report.weakest.is_some() {
        let powers: Vec<&str> = report.powers.iter().map(|power| power.as_str()).collect();
        writeln!(out, "\nHero       COMBAT SKILL  ENDURANCE  Chance")?;
        for (name, odds) in heroes
            .into_iter()
            .filter_map(|(name, odds)| Some((name, odds?)))
        {
            writeln!(
                out,
                "{name:10} {:12} {:10}  {}",
                odds.combat_skill,
                odds.endurance,
                chance(odds)
            )?;
        }
        if !powers.is_empty() {
            writeln!(
                out,
                "Each with: {}",
                lorestone_diagnostics::printable(&powers.join(", "))
            )?;
        }
    }
    if !report.deaths.is_empty() {
        writeln!(out, "\nSuch games end in death at:")?;
    }
    for death in report.deaths.iter().take(ENDINGS_SHOWN) {
        writeln!(out, "  {:10} {:>9}", death.section, percent(death.chance))?;
    }
    if let Some(rest @ [_, ..]) = report.deaths.get(ENDINGS_SHOWN..) {
        let chance = rest.iter().map(|death| death.chance).sum();
        writeln!(
            out,
            "  {:10} {:>9}",
            format!("{} others", rest.len()),
            percent(chance)
        )?;
    }
    let traced: f64 = report.deaths.iter().map(|death| death.chance).sum();
    if let untraced @ 0.001.. = 1.0 - report.odds.chance - traced {
        writeln!(out, "Not followed to their end: {}", percent(untraced))?;
    }
    if !report.odds.complete {
        writeln!(
            out,
            "\nThe search is not complete: better play than it found may exist."
        )?;
    }
    Ok(())
}

fn chance(odds: HeroOdds) -> String {
    let (bound, shown) = match odds.complete {
        true => ("", odds.chance),
        false => ("at least ", (odds.chance * 1e4 + 1e-9).floor() / 1e4),
    };
    match odds.chance {
        tiny if 0.0 < tiny && tiny < 1e-4 => format!("{bound}1 in {:.3e}", 1.0 / tiny),
        chance => format!("{bound}{} ({chance})", percent(shown)),
    }
}

/// Rounding never makes a chance look certain, or hopeless.
fn percent(chance: f64) -> String {
    match 100.0 * chance {
        tiny if 0.0 < tiny && tiny < 0.005 => "<0.01%".into(),
        99.995..100.0 => ">99.99%".into(),
        plain => format!("{plain:.2}%"),
    }
}
