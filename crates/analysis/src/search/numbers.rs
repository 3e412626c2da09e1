//! Which numbers are worth giving a picker.

use std::collections::BTreeSet;

use lorestone_engine::rules::{Expression, Keyword};
use lorestone_engine::{Command, Play, Trigger};

use super::survey::Usage;

/// How much of a picker's range is put to the section's tests. Beyond it, only the numbers that
/// the tests spell out are.
const SCANNED: usize = 10_000;
/// How many are tried where a rule computes with the number.
const COUNTED: usize = 24;

/// A number for each way that the section's comparisons can answer. That solves any puzzle whose
/// rules can tell a right answer, whatever the arithmetic.
pub fn answers(play: Play<'_>, usage: &Usage, may_repeat: bool) -> Vec<Command> {
    let mut commands = Vec::new();
    for (index, picker) in play.page().pickers.iter().enumerate() {
        let is_answered = play.record().triggers.contains(&Trigger::Number(index));
        let is_open =
            picker.is_some_and(|picker| !picker.prompt.frozen) && (may_repeat || !is_answered);
        let Some(range) = play
            .picker_range(index)
            .filter(|range| is_open && !range.is_empty())
        else {
            continue;
        };
        let unknown = Keyword::NumberPicker(index);
        let riddles: Vec<&Expression> = usage
            .riddles
            .iter()
            .filter(|riddle| riddle.reads(&|keyword| keyword == unknown))
            .collect();
        let verdict = |value: i32| -> Vec<bool> {
            let figure = |keyword| {
                if keyword == unknown {
                    value.into()
                } else {
                    play.figure(keyword)
                }
            };
            riddles
                .iter()
                .map(|riddle| riddle.value(&figure) != 0.0)
                .collect()
        };
        let spelt_out = riddles
            .iter()
            .flat_map(|riddle| riddle.numbers())
            .filter(|value| range.contains(value));
        let scanned = range
            .clone()
            .take(if riddles.is_empty() { 1 } else { SCANNED });
        let mut verdicts = BTreeSet::new();
        let mut values: BTreeSet<i32> = scanned
            .chain(spelt_out)
            .filter(|value| verdicts.insert(verdict(*value)))
            .collect();
        if usage.counts_picked_number {
            values.extend(range.clone().take(COUNTED).chain([*range.end()]));
        }
        let picker = (play.active_picker() != Some(index)).then_some(index);
        commands.extend(
            values
                .into_iter()
                .map(|value| Command::Number { value, picker }),
        );
    }
    commands
}
