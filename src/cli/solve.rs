//! `lorestone solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use lorestone_analysis::Throw;
use lorestone_analysis::solve::{self, NoWay};
use lorestone_book::{BookId, Lang};
use lorestone_engine::{Luck, NewGame};
use lorestone_game::Game;
use lorestone_storage::{Home, Library};
use serde::Serialize;

use super::Failure;
use super::games::{NEXT_BOOK_DIE, load, problem};

/// It matters only if the front matter rolls before the first command.
const SEED: u64 = 1;

#[derive(clap::Args)]
pub struct Arguments {
    /// A Lone Wolf number, the id of a book in the library, or the path of a book's XML file
    book: String,
    /// Go on from this saved game, in that book or an earlier one
    #[arg(long, value_name = "SAVE")]
    from: Option<PathBuf>,
    /// Give up on a book after trying this many commands
    #[arg(long, value_name = "COMMANDS", default_value_t = solve::DEFAULT_LIMIT)]
    limit: u64,
    #[command(flatten)]
    corrections: super::corrections::Flags,
}

/// A line of the protocol.
#[derive(Serialize)]
#[serde(tag = "do", rename_all = "camelCase")]
enum Line {
    New {
        book: serde_json::Value,
        lang: Lang,
        seed: u64,
    },
    Load {
        path: PathBuf,
    },
    NextBook {
        die: u8,
    },
    #[serde(untagged)]
    Play(Throw),
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let library = Library::open(&Home::find()?);
    let library = library.with_corrections(arguments.corrections.chosen()?);
    let volume = library.find(&arguments.book)?;
    let goal = volume.id;
    let (mut game, first_line) = match &arguments.from {
        Some(save) => {
            let game = load(save, &library)?;
            check_start(&game, goal, &library)?;
            let path = std::path::absolute(save)?;
            (game, Line::Load { path })
        }
        None => {
            let book = match &volume.path {
                Some(path) => serde_json::to_value(std::path::absolute(path)?),
                None => serde_json::to_value(goal),
            };
            let (book, lang, seed) = (book.map_err(io::Error::from)?, Lang::En, SEED);
            let new = NewGame {
                seed,
                lang,
                ..NewGame::default()
            };
            let game = Game::create(volume, new).map_err(problem)?;
            (game, Line::New { book, lang, seed })
        }
    };

    let mut lines = vec![first_line];
    loop {
        let moves = solve::solve(game.play(), arguments.limit)
            .map_err(|no_way| Failure::Problem(explain(&game, &no_way)))?;
        for made in moves {
            game.apply(&made.command, made.luck()).map_err(problem)?;
            lines.push(Line::Play(made));
        }
        if game.volume().id == goal {
            return Ok(print(&lines)?);
        }
        let die = NEXT_BOOK_DIE;
        game.next_book(&library, Luck::Always(die))
            .map_err(problem)?;
        lines.push(Line::NextBook { die });
    }
}

fn check_start(game: &Game, goal: BookId, library: &Library) -> Result<(), Failure> {
    let start = game.volume().id;
    if game.play().is_dead() {
        let section = game.play().section();
        return Err(Failure::Problem(format!(
            "the saved hero is dead, at {section} of book {start}"
        )));
    }
    let sequels = std::iter::successors(game.sequel(), |book| {
        library.volume(*book).ok()?.adventure.next_book
    });
    // Books that name each other as sequels would go round for ever.
    let mut sequels = sequels.take(library.books().len());
    if start == goal || sequels.any(|book| book == goal) {
        return Ok(());
    }
    Err(Failure::Problem(format!(
        "the save is in book {start}, from which the library's books do not lead to book {goal}"
    )))
}

fn explain(game: &Game, no_way: &NoWay) -> String {
    let book = game.volume().id;
    let victories = game.play().adventure.victories.iter();
    let victory = victories
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" or ");
    let (tried, reached) = (no_way.commands_tried, no_way.sections_reached);
    let progress = match no_way.nearest {
        None if reached == 0 => "it did not get past hero creation".to_owned(),
        None => format!("no choice or rule leads from any of them towards {victory}"),
        Some((_, 0)) => format!("the hero came to {victory}, but died there"),
        Some((section, 1)) => format!("the nearest was {section}, 1 choice from {victory}"),
        Some((section, steps)) => {
            format!("the nearest was {section}, {steps} choices from {victory}")
        }
    };
    let ending = if no_way.hit_limit {
        "stopped at its limit (raise it with --limit)"
    } else {
        "ran out of things to try"
    };
    format!(
        "found no way to win book {book}. The search {ending} after {tried} commands. \
         Sections reached: {reached}; {progress}."
    )
}

fn print(lines: &[Line]) -> io::Result<()> {
    let mut text = Vec::new();
    for line in lines {
        serde_json::to_writer(&mut text, line)?;
        text.push(b'\n');
    }
    io::stdout().lock().write_all(&text)
}
