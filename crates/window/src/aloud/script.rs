//! What is said: the page, what has come of it, and its open choices.

use lorestone_book::{Block, Book, Id, Lang, Section};
use lorestone_engine::Command;
use lorestone_engine::system::Score;
use lorestone_game::{Game, Stay};
use lorestone_locale::{Words, tr};
use lorestone_storage::Volume;

use super::Line;
use crate::page::{measure_name, story_of};

/// How much of the journal has been told.
#[derive(Clone, Copy, PartialEq)]
pub struct Progress {
    lang: Lang,
    chapter: u32,
    stays: usize,
    section: Id,
    /// Of the last stay.
    events: usize,
}

pub fn story(volume: &Volume, lang: Lang) -> Vec<Line> {
    let book = volume.book(lang);
    let Some(story) = story_of(book) else {
        return Vec::new();
    };
    let mut lines = vec![Line::new(book.lang, &story.title)];
    lines.extend(text(volume, book, story));
    lines
}

/// All that is new since `before`.
pub fn page(game: &Game, before: Option<Progress>) -> (Progress, Vec<Line>) {
    let (play, lang, volume) = (game.play(), game.lang(), game.volume());
    let (book, words) = (volume.book(lang), Words::new(volume, lang));
    let stays = game.journal(game.current_chapter());
    let now = Progress {
        lang,
        chapter: game.current_chapter(),
        stays: stays.len(),
        section: play.section(),
        events: stays.last().map_or(0, |stay| stay.events.len()),
    };
    if before == Some(now) {
        return (now, Vec::new());
    }
    let results = |stay: Option<&Stay>, from: usize| {
        let told = stay.into_iter().flat_map(|stay| {
            stay.events
                .iter()
                .skip(from)
                .filter_map(|event| words.event(event, stay.section))
        });
        Vec::from_iter(told.map(|line| Line::new(lang, &line)))
    };
    let goes_on = |before: &Progress| {
        before.events < now.events
            && Progress {
                events: now.events,
                ..*before
            } == now
    };
    let mut lines = Vec::new();
    let section = book.section(now.section).filter(|_| !play.is_creating());
    match (before.filter(goes_on), section) {
        (Some(before), _) => lines = results(stays.last(), before.events),
        (None, None) => lines.push(Line::new(lang, &creation_step(game, words))),
        (None, Some(section)) => {
            // What leaving the last page did, such as a parting blow or a toll.
            if let Some(before) = before
                .filter(|before| (before.chapter, before.stays + 1) == (now.chapter, now.stays))
            {
                lines = results(stays.iter().nth_back(1), before.events);
            }
            lines.push(Line::new(
                lang,
                &tr!(lang, "reading-entered", section = words.section(section.id)),
            ));
            lines.extend(text(volume, book, section));
            let messages = play.page().messages.iter().filter(|message| message.shown);
            lines.extend(messages.map(|message| Line::new(lang, &words.text(message.text))));
            lines.extend(results(stays.last(), 0));
        }
    }
    lines.extend(
        section
            .into_iter()
            .flat_map(|section| open_choices(game, book, section)),
    );
    (now, lines)
}

fn creation_step(game: &Game, words: Words<'_>) -> String {
    let next = words.next_task(game.play());
    next.unwrap_or_else(|| tr!(words.lang, "creation-ready"))
}

/// Without the choices.
fn text(volume: &Volume, book: &Book, section: &Section) -> Vec<Line> {
    let (words, mut lines) = (Words::new(volume, book.lang), Vec::new());
    book.walk(section, &mut |block| {
        let said = match block {
            Block::Choice {
                target: Some(_), ..
            } => None,
            Block::Combat(enemy) => Some(format!(
                "{}: {} {}, {} {}.",
                enemy.name.words(),
                words.score(Score::COMBAT_SKILL),
                enemy.combat_skill,
                measure_name(words, enemy.measure),
                enemy.endurance
            )),
            _ => block.text().map(|text| text.words()),
        };
        lines.extend(said.map(|said| Line::new(book.lang, &said)));
    });
    lines
}

/// Each by the number of its key, which counts the shut ones too.
fn open_choices(game: &Game, book: &Book, section: &Section) -> Vec<Line> {
    let (play, lang) = (game.play(), game.lang());
    let words = Words::new(game.volume(), lang);
    let mut choices = Vec::new();
    book.walk(section, &mut |block| {
        if let Block::Choice {
            target: Some(to),
            text,
        } = block
        {
            choices.push((*to, book.lang, text.words()));
        }
    });
    for choice in &play.page().choices {
        if choices.iter().all(|(to, ..)| *to != choice.to) {
            let turn = || tr!(lang, "reading-turn-to", section = words.section(choice.to));
            choices.push((
                choice.to,
                lang,
                choice.phrase.map_or_else(turn, |phrase| words.text(phrase)),
            ));
        }
    }
    let numbered = choices.into_iter().zip(1_u32..);
    numbered
        .filter(|((to, ..), _)| play.permits(&Command::Choose { to: *to }).is_ok())
        .map(|((_, lang, text), number)| {
            Line::new(
                lang,
                &tr!(lang, "aloud-choice", number = number, text = text),
            )
        })
        .collect()
}
