//! Everything in the real books has a name in both languages.

use std::collections::BTreeSet;

use lorestone_book::{BookId, Id, Lang, Published};
use lorestone_engine::EnemyName;
use lorestone_engine::rules::{Effect, RuleKind, TextId, TextRef};
use lorestone_testing::{TRANSLATED, library_with, test_data};

use crate::pack_spanish::{Part, text_key};
use crate::{Words, lookup};

#[test]
#[ignore = "needs the real books and the test data"]
fn the_2026_pack_alone_is_all_in_spanish_for_the_translated_books() {
    let (_scratch, library) = library_with("rule-packs/2026");
    let is_ours = |key: &str| lookup(Lang::Es, key, &Default::default()).is_some();
    let mut missing = BTreeSet::new();
    let mut shown = BTreeSet::from(["money", "meal", "arrow", "backpack"].map(Id::of));
    // What book 15 gives can be carried into book 16.
    for number in 1..=16 {
        let volume = library.volume(BookId::LoneWolf(number)).unwrap();
        assert!(volume.translation_pack().is_none());
        let (adventure, words) = (&volume.adventure, Words::new(&volume, Lang::Es));
        let source = test_data().join(format!("rule-packs/2026/mechanics-{number}.xml"));
        let source = std::fs::read_to_string(source).unwrap();
        shown.extend(source.split(['"', '|']).map(Id::new));
        for (section, rules) in &adventure.mechanics.sections {
            rules.walk(|rule| match &rule.kind {
                RuleKind::Effect(Effect::Give(object)) => _ = shown.insert(*object),
                RuleKind::Effect(Effect::Offer(offer)) => _ = shown.insert(offer.object),
                RuleKind::TextToChoice {
                    phrase,
                    quoted: true,
                    ..
                }
                | RuleKind::RandomTable {
                    phrase: Some(phrase),
                    ..
                } if volume.has_edition(Lang::Es) => {
                    let book = volume.book(Lang::Es);
                    let phrase = words.text(TextRef {
                        section: *section,
                        ordinal: *phrase,
                    });
                    assert!(
                        book.plain_text(book.section(*section).unwrap())
                            .contains(&phrase),
                        "{number}/{section}: {phrase}"
                    );
                }
                _ => {}
            });
            for (ordinal, text) in rules
                .texts
                .iter()
                .enumerate()
                .filter(|_| TRANSLATED.contains(&number))
            {
                if words.text(TextRef {
                    section: *section,
                    ordinal: TextId(ordinal),
                }) == text.english
                {
                    missing.insert(format!(
                        "{} = {}",
                        text_key(volume.id, *section, ordinal, &text.english),
                        text.english
                    ));
                }
            }
        }
        for object in shown.iter().filter_map(|id| adventure.objects.find(*id)) {
            for part in [Part::Name, Part::Description, Part::Extra] {
                let english = part
                    .of(object)
                    .filter(|text| text.spanish.is_none())
                    .map(|text| &text.english);
                let key = english.map(|english| (part.key(object.id, english), english));
                missing.extend(
                    key.filter(|(key, _)| !is_ours(key))
                        .map(|(key, english)| format!("{key} = {english}")),
                );
            }
        }
    }
    assert!(
        missing.is_empty(),
        "no Spanish for:\n{}",
        Vec::from_iter(missing).join("\n")
    );
}

#[test]
#[ignore = "needs the real books and the test data"]
fn every_discipline_rank_and_enemy_has_a_clean_name() {
    let (_scratch, library) = library_with("rule-packs");
    for book in Published::all().iter().map(|book| book.id) {
        let volume = library.volume(book).unwrap();
        let system = &volume.adventure.system;
        for words in Lang::ALL.map(|lang| Words::new(&volume, lang)) {
            let disciplines = system.taught().flat_map(|group| group.ids());
            let disciplines = disciplines.map(|id| words.discipline(id));
            let ranks = system.taught().next().map_or(0, |group| group.ranks.len());
            let ranks = (0..ranks).map(|at| words.rank(at).unwrap());
            for name in disciplines.chain(ranks) {
                let is_title =
                    name.starts_with(char::is_uppercase) && name.ends_with(char::is_alphabetic);
                assert!(is_title && name.len() < 40, "book {book}: {name}");
            }
            for (&section, outline) in &volume.adventure.outlines {
                let name = |index| words.enemy(EnemyName::Printed { section, index });
                let nameless = name(outline.enemies.len());
                let mut names = (0..outline.enemies.len()).map(name);
                assert!(
                    names.all(|name| !name.is_empty() && name != nameless),
                    "{book}/{section}"
                );
            }
        }
    }
}
