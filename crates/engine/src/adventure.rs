//! A book bound to its rules: all that the engine knows of either, fixed at load.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use lorestone_book::{Block, Book, BookId, Id, Lang, Link, Section};

use crate::lone_wolf::special;
use crate::paper;
use crate::rules::*;
use crate::system::System;

#[derive(Debug)]
pub struct Adventure {
    pub book: BookId,
    /// The edition that gives the structure and the enemies' scores.
    pub edition: Lang,
    pub system: Arc<System>,
    /// What `[BOOK]` reads: 0 for a book that its system does not number.
    pub number: i32,
    pub next_book: Option<BookId>,
    pub mechanics: Mechanics,
    pub objects: Objects,
    /// The book came without rules, so the player keeps the Action Chart.
    pub on_paper: bool,
    pub outlines: BTreeMap<Id, Outline>,
    /// Where hero creation starts.
    pub opening: Id,
    pub last_section: Id,
    /// The sections that win the book.
    pub victories: BTreeSet<Id>,
    /// The cells of the book's own Random Number Table.
    pub printed_digits: Vec<u8>,
    /// The body of each global rule.
    pub globals: BTreeMap<Id, RuleRef>,
    /// A digest of all the rules.
    pub fingerprint: u64,
}

/// What a section's text offers, without its words.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    /// Distinct targets, in reading order.
    pub choices: Vec<Id>,
    /// COMBAT SKILL and ENDURANCE.
    pub enemies: Vec<(i32, i32)>,
    pub random_links: usize,
    pub puzzle_answers: Vec<Id>,
    pub dead_end: bool,
    pub next: Option<Id>,
    /// Whether the text or a rule brings a combat.
    pub has_combat: bool,
    pub has_roll: bool,
    /// The phrases that rules look for and that the text has.
    pub phrases: Vec<String>,
}

impl Adventure {
    pub fn new(book: &Book, mechanics: Option<Mechanics>, objects: Objects) -> Self {
        let mut outlines: BTreeMap<Id, Outline> = book
            .sections
            .iter()
            .map(|section| (section.id, Outline::of(book, section)))
            .collect();
        let on_paper = mechanics.is_none();
        let named = mechanics
            .as_ref()
            .and_then(|mechanics| mechanics.system.clone());
        let system = named.unwrap_or_else(|| System::assumed_for(Some(book.id)));
        let mut mechanics = mechanics.unwrap_or_else(|| paper::mechanics(book, &system, &outlines));
        mechanics.sections.extend(
            system
                .standing_rules
                .clone()
                .map(|rules| (System::STANDING_RULES, rules)),
        );
        bind_texts(book, &mut mechanics, &mut outlines);

        let numbered = || outlines.keys().filter_map(Id::section_number);
        let last = mechanics
            .section_count
            .or_else(|| numbered().max())
            .unwrap_or(1);
        let last_section = Id::new(&format!("sect{last}"));
        let front_matter = ["tssf", "gamerulz", "discplnz", "equipmnt"].map(Id::of);
        Self {
            book: book.id,
            edition: book.lang,
            number: system.number_of(book.id).unwrap_or(0),
            next_book: mechanics.next.or(system.book_after(book.id)),
            on_paper,
            opening: front_matter
                .into_iter()
                .find(|id| outlines.contains_key(id))
                .unwrap_or(front_matter[0]),
            last_section,
            victories: victories(&mechanics, &outlines, last_section),
            printed_digits: printed_digits(book),
            globals: globals(&mechanics),
            fingerprint: mechanics.sections.values().fold(0, |digest: u64, rules| {
                digest.rotate_left(7) ^ rules.fingerprint
            }),
            outlines,
            mechanics,
            objects: objects.under(&system),
            system,
        }
    }

    pub fn rules(&self, section: Id) -> Option<&SectionRules> {
        self.mechanics.sections.get(&section)
    }

    pub fn object(&self, id: Id) -> &Object {
        self.objects.object(id)
    }
}

impl Outline {
    fn of(book: &Book, section: &Section) -> Self {
        let mut outline = Self {
            next: section.next,
            ..Self::default()
        };
        book.walk(section, &mut |block| {
            match block {
                Block::Choice {
                    target: Some(to), ..
                } if !outline.choices.contains(to) => outline.choices.push(*to),
                Block::Combat(enemy) => outline.enemies.push((enemy.combat_skill, enemy.endurance)),
                Block::Puzzle { answers, .. } => outline.puzzle_answers.extend(answers),
                Block::DeadEnd(_) => outline.dead_end = true,
                _ => {}
            }
            for span in block.text().iter().flat_map(|text| &text.spans) {
                if let Some(Link::Random(index)) = span.link {
                    outline.random_links = outline.random_links.max(index + 1);
                }
            }
        });
        outline.has_combat = !outline.enemies.is_empty();
        outline
    }
}

/// Settles, once, the few rules that go by a section's wording.
fn bind_texts(book: &Book, mechanics: &mut Mechanics, outlines: &mut BTreeMap<Id, Outline>) {
    for (id, rules) in &mut mechanics.sections {
        let (Some(outline), Some(section)) = (outlines.get_mut(id), book.section(*id)) else {
            continue;
        };
        let mut next_table = outline.random_links;
        number_phrase_rolls(&mut rules.rules, &mut next_table);
        rules.walk(|rule| match &rule.kind {
            RuleKind::RandomTable { .. } => outline.has_roll = true,
            RuleKind::Special(name) => outline.has_combat |= special::section(*name).brings_enemy(),
            RuleKind::Combat { changes, .. } => {
                outline.has_combat |= matches!(changes.first(), Some(CombatChange::FromSection(_)));
            }
            RuleKind::Test(test) => {
                for condition in &test.conditions {
                    if let Condition::SectionContainsText(phrase) = condition
                        && book.plain_text(section).contains(phrase)
                    {
                        outline.phrases.push(phrase.clone());
                    }
                }
            }
            _ => {}
        });
    }
}

fn number_phrase_rolls(rules: &mut [Rule], next_table: &mut usize) {
    for rule in rules {
        if let RuleKind::RandomTable {
            table,
            phrase: Some(_),
            ..
        } = &mut rule.kind
        {
            *table = *next_table;
            *next_table += 1;
        }
        number_phrase_rolls(&mut rule.children, next_table);
    }
}

/// The last section wins unmarked, unless it is plainly no ending and the rules mark others.
fn victories(mechanics: &Mechanics, outlines: &BTreeMap<Id, Outline>, last: Id) -> BTreeSet<Id> {
    let is_mark = |rule: &Rule| rule.kind == RuleKind::Victory;
    let marked = mechanics
        .sections
        .iter()
        .filter(|(_, section)| section.rules.iter().any(is_mark));
    let mut victories: BTreeSet<Id> = marked.map(|(id, _)| *id).collect();
    let leads_on = outlines
        .get(&last)
        .is_some_and(|outline| !outline.choices.is_empty());
    if victories.is_empty() || mechanics.section_count.is_some() || !leads_on {
        victories.insert(last);
    }
    victories
}

fn globals(mechanics: &Mechanics) -> BTreeMap<Id, RuleRef> {
    let mut found = Vec::new();
    for (section, rules) in &mechanics.sections {
        rules.walk(|rule| match rule.kind {
            RuleKind::RegisterGlobal(id) if !rule.children.is_empty() => {
                found.push((
                    rule.line,
                    id,
                    RuleRef {
                        section: *section,
                        index: rule.index,
                    },
                ));
            }
            _ => {}
        });
    }
    // The first in the file wins, so it is inserted last.
    found.sort_by_key(|(line, ..)| std::cmp::Reverse(*line));
    found.into_iter().map(|(_, id, body)| (id, body)).collect()
}

/// Empty unless the book prints a table that holds every digit.
fn printed_digits(book: &Book) -> Vec<u8> {
    fn collect(blocks: &[Block], digits: &mut Vec<u8>) {
        for block in blocks {
            let cell = block
                .text()
                .and_then(|text| text.string.trim().parse().ok());
            digits.extend(cell.filter(|digit: &u8| *digit < 10));
            if let Block::Illustration(picture) = block {
                collect(&picture.alternative, digits);
            }
            block
                .children()
                .into_iter()
                .for_each(|inner| collect(inner, digits));
        }
    }
    let mut digits = Vec::new();
    if let Some(section) = book.section(Id::of("random")) {
        collect(&section.blocks, &mut digits);
    }
    if digits.iter().collect::<BTreeSet<_>>().len() < 10 {
        digits.clear();
    }
    digits
}
