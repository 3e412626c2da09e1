//! Both languages and every explanation, in random play of the real books.

use std::collections::{BTreeMap, BTreeSet};

use lorestone_analysis::{Reason, Warning, next_book_warnings, roll_odds, roll_terms, why_shut};
use lorestone_book::{BookId, Id, Lang, Published};
use lorestone_engine::system::System;
use lorestone_engine::{Command, Luck, NewGame, Play, Step};
use lorestone_locale::Words;
use lorestone_storage::{Library, Volume};
use lorestone_testing::{TRANSLATED, library_with, repository};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::headless::hero::ReadyHero;
use crate::headless::{Session, serve};

fn recorded_heroes(book: u8) -> Vec<Value> {
    let file = std::fs::read(repository().join("tests/recorded/heroes.json")).unwrap();
    let heroes: BTreeMap<String, Value> = serde_json::from_slice(&file).unwrap();
    let series = System::assumed_for(Some(BookId::LoneWolf(book))).id;
    let of_series = heroes
        .into_iter()
        .filter(|(name, _)| name.starts_with(series.as_str()));
    of_series.map(|(_, hero)| hero).collect()
}

/// One with little and no powers, and one with plenty and all of them.
fn sample_heroes(system: &System) -> Vec<Value> {
    let hero = |amount: i32, powers: Vec<Id>| {
        let scores = system
            .scores
            .iter()
            .filter(|score| !score.hidden)
            .map(|score| score.id);
        let ids = scores.chain(system.counters.iter().map(|counter| counter.id));
        let scores: BTreeMap<Id, i32> = ids.map(|id| (id, amount)).collect();
        json!({"combatSkill": 15, "endurance": 25, "scores": scores, "powers": powers})
    };
    let powers = system.taught().flat_map(|group| group.ids());
    vec![hero(1, Vec::new()), hero(6, powers.collect())]
}

fn numbered(volume: &Volume) -> Vec<Id> {
    let sections = volume.adventure.outlines.keys().copied();
    sections
        .filter(|id| id.section_number().is_some())
        .collect()
}

/// Random legal commands from `section`, mostly those that move the story on.
fn wander(
    volume: &Volume,
    hero: &Value,
    section: Id,
    seed: u64,
    length: usize,
    mut see: impl FnMut(&Step),
) -> Vec<Command> {
    let adventure = &*volume.adventure;
    let hero: ReadyHero = serde_json::from_value(hero.clone()).unwrap();
    let game = NewGame {
        seed,
        ..NewGame::default()
    };
    let mut step = game
        .start(
            adventure,
            hero.hero(adventure).unwrap().0,
            section,
            Luck::Seeded,
        )
        .unwrap();
    let (mut random, mut commands) = (ChaCha8Rng::seed_from_u64(seed), Vec::new());
    while commands.len() < length {
        see(&step);
        let play = Play::new(adventure, &step.state);
        let mut actions = play.actions();
        let is_aside = |command: &Command| {
            matches!(
                command,
                Command::Drop(_) | Command::Wield { .. } | Command::Unarmed | Command::Use(_)
            )
        };
        if random.random_bool(0.85) && !actions.iter().all(is_aside) {
            actions.retain(|command| !is_aside(command));
        }
        let Some(command) = actions.choose(&mut random) else {
            break;
        };
        step = play.apply(command, Luck::Seeded).unwrap();
        commands.push(command.clone());
    }
    commands
}

/// The replies to a script, without what is meant to change with the language.
fn play_through(library: &Library, script: &[Value]) -> Vec<Value> {
    fn strip(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(strip),
            Value::Object(fields) => {
                let worded = [
                    "lang", "why", "messages", "pictures", "enemy", "name", "text", "prompt",
                    "button",
                ];
                fields.retain(|key, _| !worded.contains(&key.as_str()));
                fields.values_mut().for_each(strip);
            }
            _ => {}
        }
    }
    let input: String = script.iter().map(|line| format!("{line}\n")).collect();
    let mut output = Vec::new();
    serve(Session::new(library.clone()), input.as_bytes(), &mut output).unwrap();
    let replies = serde_json::Deserializer::from_slice(&output).into_iter::<Value>();
    let replies = replies.map(|reply| {
        let reply = reply.unwrap();
        assert_eq!(reply["ok"], true, "{reply}");
        let mut seen = json!([reply["state"], reply["actions"]]);
        strip(&mut seen);
        seen
    });
    replies.collect()
}

#[test]
#[ignore = "needs the real books and the test data"]
fn switching_language_at_every_step_never_changes_the_game() {
    let (_scratch, library) = library_with("rule-packs");
    // Where the Spanish edition has other choices, rolls or enemy scores.
    let differing = [
        (2, 62),
        (2, 308),
        (4, 51),
        (6, 284),
        (6, 298),
        (11, 204),
        (11, 341),
        (12, 145),
        (16, 14),
    ];
    let mut steps = 0;
    for number in TRANSLATED {
        let volume = library.volume(BookId::LoneWolf(number)).unwrap();
        assert!(volume.has_edition(Lang::Es));
        let special = differing
            .iter()
            .filter(|(book, _)| *book == number)
            .map(|(_, section)| *section);
        let starts = special
            .chain([1, 100, 200, 300])
            .map(|section| Id::new(&format!("sect{section}")));
        let (mut plain, mut switching) = (Vec::new(), Vec::new());
        for ((seed, section), hero) in (0..)
            .zip(starts)
            .zip(recorded_heroes(number).iter().cycle())
        {
            plain.push(json!({"do": "start", "book": number, "section": section, "hero": hero, "seed": seed, "lang": "en"}));
            plain.extend(
                wander(&volume, hero, section, seed, 40, |_| {})
                    .iter()
                    .map(|command| json!(command)),
            );
        }
        for (command, lang) in plain.iter().zip(["es", "en"].iter().cycle()) {
            switching.extend([command.clone(), json!({"do": "language", "lang": lang})]);
        }
        let (expected, found) = (
            play_through(&library, &plain),
            play_through(&library, &switching),
        );
        assert_eq!(found.len(), 2 * expected.len());
        for (at, reply) in found.iter().enumerate() {
            assert_eq!(
                *reply,
                expected[at / 2],
                "book {number}, after {}",
                switching[at]
            );
        }
        steps += expected.len();
    }
    assert!(steps > 1500, "{steps}");
}

/// With `--nocapture` it lists every explanation, for reading beside the books.
#[test]
#[ignore = "needs the real books and the test data"]
fn every_shut_choice_has_a_reason_and_few_have_a_generic_one() {
    let (_scratch, library) = library_with("rule-packs/2026");
    let (mut shut, mut generic) = (BTreeSet::new(), BTreeSet::new());
    let mut listing = BTreeSet::new();
    for book in Published::all().iter().map(|book| book.id) {
        let volume = library.volume(book).unwrap();
        let heroes = match book {
            BookId::LoneWolf(number) => recorded_heroes(number),
            BookId::Other(_) => sample_heroes(&volume.adventure.system),
        };
        let [english, spanish] = Lang::ALL.map(|lang| Words::new(&volume, lang));
        let mut told = Vec::new();
        let mut weighed = BTreeSet::new();
        let mut see =
            |step: &Step| {
                let play = Play::new(&volume.adventure, &step.state);
                let section = play.section();
                for line in step
                    .events
                    .iter()
                    .filter_map(|event| spanish.event(event, section))
                {
                    assert!(!line.is_empty() && !line.contains(['{', '$']), "{line}");
                }
                for choice in play
                    .page()
                    .choices
                    .iter()
                    .filter(|choice| !play.is_open(choice))
                {
                    let reason = why_shut(play, choice).unwrap();
                    if reason == Reason::Unexplained {
                        generic.insert((book, section, choice.to));
                    }
                    shut.insert((book, section, choice.to));
                    if reason != Reason::Dead {
                        listing.insert(format!(
                            "{book}/{section} > {}: {}",
                            choice.to,
                            english.reason(&reason)
                        ));
                    }
                    if !told.contains(&reason) {
                        let [en, es] = [english, spanish].map(|words| words.reason(&reason));
                        assert!(
                            en != es && !format!("{en}{es}").contains(['{', '$']),
                            "{en} / {es}"
                        );
                        told.push(reason);
                    }
                }
                for table in play.page().rolls.iter().map(|slot| slot.table) {
                    let terms = roll_terms(play, table);
                    assert_eq!(
                        terms.iter().map(|term| term.amount).sum::<i32>(),
                        play.roll_bonus(table)
                    );
                    listing.extend(terms.iter().map(|term| {
                        format!("{book}/{section} bonus: {}", english.roll_term(term))
                    }));
                    if play.permits(&Command::Roll { table }).is_ok()
                        && weighed.insert((section, table))
                    {
                        let whole: f64 = roll_odds(play, table)
                            .iter()
                            .map(|outcome| outcome.chance)
                            .sum();
                        assert!((whole - 1.0).abs() < 1e-9, "{book}/{section}: {whole}");
                    }
                }
            };
        for (seed, section) in (0..).zip(numbered(&volume)) {
            wander(
                &volume,
                &heroes[seed as usize % heroes.len()],
                section,
                seed,
                8,
                &mut see,
            );
        }
    }
    listing.iter().for_each(|line| println!("{line}"));
    println!(
        "{} of {} shut choices had a generic reason at some point",
        generic.len(),
        shut.len()
    );
    assert!(
        shut.len() > 5000 && generic.len() * 50 < shut.len(),
        "{generic:?}"
    );
}

#[test]
#[ignore = "needs the real books and the test data"]
fn going_into_book_13_warns_of_what_the_cull_takes() {
    let (_scratch, library) = library_with("rule-packs/2026");
    let [last, next] = [12, 13].map(|number| library.volume(BookId::LoneWolf(number)).unwrap());
    let mut hero = recorded_heroes(12).remove(0);
    hero["special"] = json!(["sommerswerd", "shield", "silverhelm", "firesphere"]);
    let mut found = Vec::new();
    wander(&last, &hero, Id::of("sect350"), 0, 1, |step| {
        found = next_book_warnings(Play::new(&last.adventure, &step.state), &next.adventure);
    });
    assert_eq!(
        found,
        [Warning::Cull(vec![Id::of("shield"), Id::of("firesphere")])]
    );
}
