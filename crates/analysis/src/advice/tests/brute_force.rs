//! The search against value iteration over every listed command and every digit.

use std::collections::HashMap;

use lorestone_engine::{Adventure, Command, Event, Luck, Play, State, Visit};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{ask, start};
use crate::advice::Adviser;
use crate::solve::tests::small_books::book;

const SECTIONS: usize = 5;
const BOOKS: u64 = 60;
/// No rule of these books counts more.
const ROUNDS: usize = 2;

/// A section's text and rules. `A` and `B` stand for its choices.
const KINDS: [(&str, &str); 17] = [
    ("A B", "<endurance count='-2'/>"),
    ("A", "<endurance count='3'/>"),
    ("A B", "<object objectId='key'/>"),
    ("A", "<object objectId='salve'/>"),
    ("A B", "<pick class='money' count='2'/><meal/>"),
    ("A", "<pick objectId='meal'/><endurance count='-1'/>"),
    ("A", "<object objectId='tonic' price='2'/><object objectId='sword' price='2'/>"),
    ("A B", "<test not='true' hasObject='key'><choiceState section='sectB' set='disabled'/></test>"),
    ("A", "<test hasObject='key'><endurance count='-3'/></test>"),
    ("A B", "<test expression='[ENDURANCE] &lt; 4'><choiceState section='sectB' set='disabled'/></test>"),
    ("A", "<randomNumber/><test expression='[RANDOM] > 7'><death/></test>"),
    ("A", "<randomNumber/><endurance count='-Math.floor([RANDOM] / 2)'/>"),
    (
        "roll A B",
        "<choiceState section='all' set='disabled'/><randomTable>
         <case to='5'><endurance count='-2'/><choiceState section='sectA' set='enabled'/></case>
         <case from='6'><choiceState section='sectB' set='enabled'/></case></randomTable>",
    ),
    ("12/7 A", "<choiceState section='all' set='disabled'/><afterCombats><choiceState section='all' set='enabled'/></afterCombats>"),
    ("9/3 10/4 A", "<choiceState section='all' set='disabled'/><afterCombats><choiceState section='all' set='enabled'/></afterCombats>"),
    (
        "13/9 A B",
        "<choiceState section='all' set='disabled'/><combat eludeTurn='1'/>
         <afterCombats><choiceState section='sectB' set='enabled'/></afterCombats>
         <afterElude><choiceState section='sectA' set='enabled'/></afterElude>",
    ),
    (
        "10/8 A",
        "<choiceState section='all' set='disabled'/><afterCombats><choiceState section='all' set='enabled'/>
         <test expression='[COMBATSDURATION] > 1'><endurance count='-2'/></test></afterCombats>",
    ),
];

/// In every fourth, one choice leads back.
fn random_book(seed: u64) -> Vec<(String, String)> {
    let mut generator = ChaCha8Rng::seed_from_u64(seed);
    let section = |number: usize| {
        let (text, rules) = KINDS.choose(&mut generator).unwrap();
        let turns_back = seed.is_multiple_of(4) && number == 3;
        let far = if turns_back {
            2
        } else {
            (number + generator.random_range(2..4)).min(SECTIONS + 1)
        };
        let filled = |words: &str| {
            words
                .replace("sectA", &format!("sect{}", number + 1))
                .replace("sectB", &format!("sect{far}"))
        };
        (
            text.replace('A', &(number + 1).to_string())
                .replace('B', &far.to_string()),
            filled(rules),
        )
    };
    (1..=SECTIONS).map(section).collect()
}

/// All of a state but the details of past rounds, and with no loop the sections left behind.
fn identity(state: &State, has_loop: bool) -> String {
    let mut state = state.clone();
    let mut rounds = Vec::new();
    let Visit { record, .. } = &mut state.visit;
    let earlier = state
        .progress
        .sections
        .iter()
        .filter(|(id, _)| has_loop && matches!(id.section_number(), Some(2 | 3)));
    let mut records: Vec<_> = earlier
        .map(|(id, record)| (Some(*id), record.clone()))
        .collect();
    records.push((None, record.clone()));
    for combat in records
        .iter_mut()
        .flat_map(|(_, record)| &mut record.combats)
    {
        rounds.push(std::mem::take(&mut combat.rounds).len().min(ROUNDS));
        combat.hero_starting_endurance = 0;
    }
    records.sort_by_key(|(id, _)| *id);
    format!(
        "{:?}",
        (
            state.visit.section,
            state.hero,
            records,
            rounds,
            state.visit.page.choices
        )
    )
}

/// A command's results with their chances, by trying ten more digits for as long as it draws more.
fn results(play: Play<'_>, command: &Command, digits: Vec<u8>) -> Vec<(f64, State)> {
    let step = play.apply(command, Luck::Typed(digits.clone())).unwrap();
    let draws = |event: &&Event| {
        matches!(
            event,
            Event::Rolled { .. } | Event::RolledSilently { .. } | Event::RoundFought { .. }
        )
    };
    if step.events.iter().filter(draws).count() <= digits.len() {
        return vec![(0.1_f64.powi(digits.len() as i32), step.state)];
    }
    (0..10)
        .flat_map(|digit| results(play, command, [&digits[..], &[digit]].concat()))
        .collect()
}

fn brute_force(adventure: &Adventure, start: State, has_loop: bool) -> f64 {
    let (mut numbers, mut states) = (
        HashMap::from([(identity(&start, has_loop), 0)]),
        vec![start],
    );
    let (mut values, mut moves) = (Vec::new(), Vec::<Vec<Vec<(f64, usize)>>>::new());
    while let Some(state) = states.get(moves.len()).cloned() {
        let play = Play::new(adventure, &state);
        let commands = if play.has_won() || play.is_dead() {
            Vec::new()
        } else {
            play.actions()
        };
        let mut numbered = |(chance, state): (f64, State)| {
            let next = states.len();
            let number = *numbers.entry(identity(&state, has_loop)).or_insert(next);
            states.extend((number == next).then_some(state));
            (chance, number)
        };
        let branches = |command| {
            results(play, command, Vec::new())
                .into_iter()
                .map(&mut numbered)
                .collect()
        };
        moves.push(commands.iter().map(branches).collect());
        values.push(f64::from(play.has_won()));
    }
    loop {
        let mut growth = 0.0_f64;
        for (at, moves) in moves.iter().enumerate().rev() {
            let worth = |branches: &Vec<(f64, usize)>| {
                branches
                    .iter()
                    .map(|(chance, to)| chance * values[*to])
                    .sum()
            };
            let best = moves.iter().map(worth).fold(values[at], f64::max);
            growth = growth.max(best - std::mem::replace(&mut values[at], best));
        }
        if growth < 1e-14 {
            return values[0];
        }
    }
}

#[test]
fn small_random_books_have_the_chance_that_brute_force_gives() {
    let (mut uncertain, mut faults) = (0, Vec::new());
    for seed in 0..BOOKS {
        let sections = random_book(seed);
        let volume = book(&Vec::from_iter(
            sections.iter().map(|(text, rules)| (&text[..], &rules[..])),
        ));
        let state = start(&volume.adventure, 6);
        let advice = ask(&mut Adviser::default(), &volume.adventure, &state);
        let exact = brute_force(&volume.adventure, state, seed.is_multiple_of(4));
        uncertain += u64::from(0.0 < exact && exact < 0.999);
        if (advice.chance - exact).abs() > 1e-9 || !advice.complete {
            faults.push(format!(
                "{seed}: {advice:?} against {exact} in {sections:?}"
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(uncertain > BOOKS / 2);
}
