//! Which amounts are worth trying, where a command takes one.

use std::collections::BTreeSet;

use lorestone_engine::rules::{Expression, Keyword};
use lorestone_engine::{Command, Play};

use super::Search;

/// How much of a picker's range is put to the section's tests. Beyond it, only the numbers that
/// the tests spell out are.
const SCANNED: usize = 100_000;
/// Putting this many numbers to the tests counts as trying one command.
const NUMBERS_PER_COMMAND: u64 = 50;
const SMALL_AMOUNTS: usize = 10;

/// A number for each way that the section's tests can answer. That solves any puzzle whose rules
/// can tell a right answer, whatever the arithmetic.
pub fn telling_answers(search: &mut Search<'_>, play: Play<'_>, picker: usize) -> Vec<Command> {
    let Some(range) = open_range(play, picker) else {
        return Vec::new();
    };
    let unknown = Keyword::NumberPicker(picker);
    let tests = search.guards.at(play.section()).expressions.iter();
    let tests: Vec<_> = tests
        .filter(|test| test.reads(&|word| word == unknown))
        .collect();
    let scanned = range
        .clone()
        .take(if tests.is_empty() { 1 } else { SCANNED });
    let spelt_out = literals(tests.iter().copied())
        .into_iter()
        .filter(|value| range.contains(value));
    let (mut verdicts, mut answers, mut asked) = (BTreeSet::new(), Vec::new(), 0);
    for value in scanned.chain(spelt_out) {
        let figure = |word| {
            if word == unknown {
                value.into()
            } else {
                play.figure(word)
            }
        };
        let verdict: Vec<bool> = tests
            .iter()
            .map(|test| test.value(&figure) != 0.0)
            .collect();
        if verdicts.insert(verdict) {
            answers.push(number(play, picker, value));
        }
        asked += 1;
    }
    search.work += asked / NUMBERS_PER_COMMAND;
    answers
}

/// Stakes, and numbers whose effect the tests do not show yet.
pub fn other_amounts(search: &mut Search<'_>, play: Play<'_>) -> Vec<Command> {
    let mut commands = Vec::new();
    for picker in 0..play.page().pickers.len() {
        if let Some(range) = open_range(play, picker) {
            let mut values = literals(&search.guards.at(play.section()).expressions);
            values.retain(|value| range.contains(value));
            values.insert(*range.end());
            values.extend(range.take(SMALL_AMOUNTS));
            commands.extend(values.into_iter().map(|value| number(play, picker, value)));
            commands.extend(telling_answers(search, play, picker));
        }
    }
    if let Some(game) = play.game_of_chance() {
        let stakes = BTreeSet::from([*game.stakes.start(), *game.stakes.end()]);
        commands.extend(stakes.into_iter().map(|stake| Command::Gamble {
            stake: Some(stake),
            guess: game.takes_guess.then_some(0),
        }));
    }
    commands
}

fn open_range(play: Play<'_>, picker: usize) -> Option<std::ops::RangeInclusive<i32>> {
    let is_frozen = play.page().pickers.get(picker).copied()??.prompt.frozen;
    play.picker_range(picker)
        .filter(|range| !is_frozen && !range.is_empty())
}

fn number(play: Play<'_>, picker: usize, value: i32) -> Command {
    let picker = (play.active_picker() != Some(picker)).then_some(picker);
    Command::Number { value, picker }
}

/// The numbers written in some expressions.
pub fn literals<'e>(expressions: impl IntoIterator<Item = &'e Expression>) -> BTreeSet<i32> {
    let mut found = BTreeSet::new();
    for expression in expressions {
        expression.walk(&mut |part| {
            if let Expression::Number(number) = part {
                found.insert(*number as i32);
            }
        });
    }
    found
}
