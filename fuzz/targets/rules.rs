#![no_main]

use std::sync::{Arc, LazyLock};

use lorestone_book::Book;
use lorestone_engine::rules::{Mechanics, Objects};
use lorestone_engine::system::System;
use lorestone_engine::{Adventure, Command, Luck, NewGame, Play};

const OBJECTS: &str = include_str!("../../tests/fixtures/saves/ferry/objects.xml");
const COMMANDS: usize = 60;

static BOOK: LazyLock<Option<Book>> = LazyLock::new(|| {
    let text = include_str!("../../tests/fixtures/saves/ferry/book.xml");
    Book::parse("book.xml", text).ok()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = play_under(text);
});

/// Plays a small book under any text as its rule file. What follows a form feed is the objects file,
/// and what follows a second one is the system file. Gives the number of commands that were accepted.
fn play_under(text: &str) -> Option<usize> {
    let mut files = text.splitn(3, '\u{c}');
    let (rules, objects) = (files.next()?, files.next().unwrap_or(OBJECTS));
    let system = files.next().map(|text| System::parse("system.xml", text));
    let system = system.transpose().ok()?.map(Arc::new);
    let mechanics = Mechanics::parse_with("rules.xml", rules, system.as_ref()).ok()?;
    let objects = Objects::parse("objects.xml", objects, &mechanics.system_or_assumed()).ok()?;
    let adventure = Adventure::new(BOOK.as_ref()?, Some(mechanics), objects);
    let mut state = NewGame::default().create(&adventure).ok()?.state;
    let mut accepted = 0;
    for turn in 0..COMMANDS {
        let play = Play::new(&adventure, &state);
        let (actions, _) = (play.actions(), play.chart());
        let pick = crc32fast::hash(&(turn + text.len()).to_le_bytes()) as usize;
        let hasty = [Command::Begin, Command::RollHero];
        let hasty = hasty.iter().find(|command| actions.contains(command));
        let Some(command) = hasty.or(actions.get(pick % actions.len().max(1))) else {
            break;
        };
        if let Ok(step) = play.apply(command, Luck::Seeded) {
            (state, accepted) = (step.state, accepted + 1);
        }
    }
    Some(accepted)
}
