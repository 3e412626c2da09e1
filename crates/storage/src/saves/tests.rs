//! The samples of each format. tests/program/released_saves.rs plays on in them.

use std::fs;
use std::sync::Arc;

use lorestone_book::{BookId, Id};
use lorestone_engine::lone_wolf::{self, GRAND_MASTER, KAI, MAGNAKAI, NEW_ORDER};
use lorestone_engine::system::Healing;
use lorestone_engine::{Attack, DiceKind, SectionState, State, Tally};
use lorestone_testing::{copy_folder, fixture};

use super::format::Recorded;
use super::moment::Transition;
use super::*;
use crate::{Home, Library, Pack, Settings};

fn text_of(name: &str) -> String {
    fs::read_to_string(fixture("saves").join(name)).unwrap()
}

fn moment_of(saved: &Saved) -> &Arc<Moment> {
    let chapter = saved.campaign.chapter(saved.at.chapter).unwrap();
    chapter.moment(saved.at.moment).unwrap()
}

fn state_in(text: &str) -> Arc<State> {
    let saved = read_export("sample", text).unwrap();
    moment_of(&saved).state().unwrap()
}

fn released(name: &str) -> Arc<State> {
    state_in(&text_of(&format!("format-1/fair/{name}.lorestone")))
}

fn tally(counts: &[(&str, i32)]) -> Tally {
    counts
        .iter()
        .map(|(id, count)| (Id::of(id), *count))
        .collect()
}

/// All that a campaign holds, in a form that can be compared.
fn contents(saved: &Saved) -> String {
    let numbers = saved.campaign.chapters.keys();
    let moments = numbers.flat_map(|number| saved.campaign.chapter(*number).unwrap().moments());
    let moments: Vec<_> = moments
        .map(|moment| (&moment.transition, moment.state().unwrap()))
        .collect();
    let Campaign { name, ledger, .. } = &saved.campaign;
    format!("{:?}", (name, ledger, moments, saved.at, saved.lang))
}

fn head_in(text: &str) -> Head {
    let mut head = None;
    lines::read_document("sample", text, |record| {
        if record.kind == Head::KIND {
            head = Some(Head::parse(record)?);
        }
        Ok(())
    })
    .unwrap();
    head.unwrap()
}

#[test]
fn every_field_of_format_2_is_written_as_it_is_read() {
    let text = text_of("format-2/every-field.txt");
    let (state, transition) = text.trim().split_once('\n').unwrap();
    assert_eq!(State::read(2, state).unwrap().write(), state);
    assert_eq!(Transition::read(2, transition).unwrap().write(), transition);
}

#[test]
fn format_1_is_exported_as_format_2_with_nothing_lost() {
    let fair = fs::read_dir(fixture("saves/format-1/fair")).unwrap();
    let mut samples: Vec<_> = fair.map(|file| file.unwrap().path()).collect();
    samples.retain(|path| path.extension().unwrap() == SAVE_EXTENSION);
    samples.push(fixture("saves/format-1/exported.lorestone"));
    let scratch = tempfile::tempdir().unwrap();
    for sample in samples {
        let text = fs::read_to_string(&sample).unwrap();
        let (old, head) = (read_export("old", &text).unwrap(), head_in(&text));
        let path = scratch.path().join(sample.file_name().unwrap());
        let export = Export {
            campaign: old.campaign.clone(),
            head: head.clone(),
            moment: moment_of(&old).clone(),
        };
        export.write(&path, Extent::Campaign).unwrap();

        let text = fs::read_to_string(path).unwrap();
        assert!(text.contains("(format: 2,") && !text.contains("\nMoment("));
        assert_eq!(
            contents(&read_export("new", &text).unwrap()),
            contents(&old),
            "{sample:?}"
        );
        assert_eq!(head_in(&text), head);
    }
}

#[test]
fn a_folder_of_format_1_goes_on_in_format_2_and_falls_back_to_its_old_head() {
    let scratch = tempfile::tempdir().unwrap();
    let (saves, folder) = (
        Saves::at(&Home::at(scratch.path())),
        scratch.path().join("saves/ada"),
    );
    copy_folder(&fixture("saves/format-1/hero"), &folder);
    let mut saved = saves.read("ada").unwrap();
    let before = contents(&saved);
    assert_eq!(
        contents(&saves.read(&saves.copy("ada").unwrap()).unwrap()),
        before
    );

    let mut batch = saved.campaign.everything();
    batch.head = Some((
        head_in(&text_of("format-1/hero/head.ron")),
        moment_of(&saved).clone(),
    ));
    Autosave::start(&saves, &mut saved.campaign).save(batch);
    let log = fs::read_to_string(folder.join("chapter-2.log")).unwrap();
    assert!(log.starts_with(&text_of("format-1/hero/chapter-2.log")) && log.contains("\nMoment2("));
    let mixed = saves.read("ada").unwrap();
    assert_eq!(
        (contents(&mixed), mixed.history_damaged),
        (before.clone(), false)
    );

    fs::write(folder.join("head.ron"), "torn").unwrap();
    let recovered = saves.read("ada").unwrap();
    assert_eq!((contents(&recovered), recovered.fell_back), (before, true));
}

#[test]
fn a_newer_format_is_refused() {
    let text = text_of("format-2/exported.lorestone").replace("(format: 2,", "(format: 3,");
    let newer = SaveError::Newer {
        file: "game".into(),
        format: 3,
    };
    assert_eq!(read_export("game", &text).err(), Some(newer));
}

#[test]
fn a_chart_of_format_1_becomes_tallies_and_groups() {
    let captive = released("capture");
    let held = &captive.progress.restore_points[&Id::of("lockUp")];
    assert_eq!(held.counts, tally(&[("meal", 2), ("arrow", 4)]));
    assert_eq!(held.purse, tally(&[("crown", 20), ("lune", 8)]));
    assert!(held.weapons[0].marked && captive.hero.gear.items().next().is_none());

    let groups = |name| Vec::from_iter(released(name).hero.training.keys().copied());
    assert_eq!(groups("venom"), [KAI]);
    assert_eq!(groups("wagers"), [KAI, MAGNAKAI]);
    assert_eq!(groups("mirror-duel"), [GRAND_MASTER, KAI, MAGNAKAI]);
    assert_eq!(groups("barter"), [NEW_ORDER]);

    assert_eq!(released("healing").hero.scores.get(Healing::TALLY), 9);
    assert_eq!(
        released("psychic-fight")
            .hero
            .scores
            .get(lone_wolf::DELIVERANCE_USED),
        1
    );
    let stored = released("monastery").hero.store.clone();
    let stored = stored
        .iter()
        .map(|offer| (offer.item.id.as_str(), offer.currency));
    assert_eq!(
        Vec::from_iter(stored),
        [
            ("axe", None),
            ("money", Some(Id::of("crown"))),
            ("meal", None)
        ]
    );
}

#[test]
fn a_veteran_of_format_1_keeps_what_he_carried_into_creation() {
    let state = released("saga");
    let creation = state.progress.creation.as_ref().unwrap();
    assert!(creation.veteran && state.book == BookId::LoneWolf(7));
    assert_eq!(creation.carried, state.hero.training);
    assert!(
        released("kai")
            .progress
            .creation
            .as_ref()
            .unwrap()
            .carried
            .is_empty()
    );
}

#[test]
fn what_format_1_kept_as_a_flag_is_not_forgotten() {
    let text = text_of("format-1/fair/fight.lorestone")
        .replace("ray_spent:false", "ray_spent:true")
        .replace("adgana_used:false", "adgana_used:true");
    let state = state_in(&resealed(&text));
    assert_eq!(state.visit.record.combats[0].rounds[0].attack, Attack::Ray);
    assert_eq!(state.hero.scores.get(lone_wolf::ADGANA_USED), 1);
    assert_eq!(released("stolen-weapon").visit.record.rules_taken_up, [0]);
}

#[test]
fn a_page_of_format_1_is_kept_unless_it_lacks_something() {
    let text = text_of("format-1/fair/market.lorestone");
    let is_kept =
        |text: &str| state_in(&resealed(text)).progress.rules != SectionState::FOREIGN_RULES;
    let with_forfeit = text.replace(
        "pickers:(",
        "forfeit:Some((count:1,of:[backpack])),pickers:(",
    );
    assert_eq!([is_kept(&text), is_kept(&with_forfeit)], [true, false]);
}

#[test]
fn the_home_of_the_release_opens() {
    let scratch = tempfile::tempdir().unwrap();
    copy_folder(&fixture("saves/format-1/home"), scratch.path());
    let home = Home::at(scratch.path());
    let (settings, warning) = Settings::load(&home);
    assert_eq!((settings.lang.code(), warning), ("es", None));
    settings.save(&home).unwrap();
    let written = fs::read_to_string(home.settings()).unwrap();
    let written = written.replace("https://svn.projectaon.org/books/trunk/ ", "");
    // Newer settings come between those of the release.
    let mut lines = written.lines();
    for line in text_of("format-1/home/settings.ron").lines() {
        assert!(lines.any(|kept| kept == line), "{line} is lost");
    }

    let library = Library::open(&home);
    let packs = ["2", "fair"].map(|book| library.find(book).unwrap().pack);
    assert_eq!(
        (packs, library.warning()),
        ([Some(Pack::Of2026), Some(Pack::Own)], None)
    );

    let saved = Saves::at(&home).read(&settings.last_hero.unwrap()).unwrap();
    let state = moment_of(&saved).state().unwrap();
    assert!(state.options.iron && state.options.dice == DiceKind::Printed);
    assert_eq!(state, released("iron"));
}
