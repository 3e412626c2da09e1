//! Warnings where an English text and its rules seem to disagree.

mod choices;
mod fights;
mod ranks;
mod sentence;
mod upkeep;

use lorestone_book::{Block, Book, Id, Lang};
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::Outline;
use lorestone_engine::rules::{CombatChange, Condition, RuleKind, SectionRules, Series};

use super::{Site, Subject, conditions};
use sentence::Sentence;

/// One numbered section, its words beside its rules.
struct Reading<'a> {
    series: Series,
    /// Each discipline with its name as the book gives it.
    disciplines: &'a [(Id, Sentence)],
    /// Each rank's level with its title.
    ranks: &'a [(i32, Sentence)],
    outline: &'a Outline,
    rules: &'a SectionRules,
    story: Vec<Sentence>,
    /// Each is a whole paragraph.
    choices: Vec<(Id, Sentence)>,
    notes: Vec<Sentence>,
    site: Site<'a>,
}

pub fn disagreements(subject: Subject<'_>) -> Vec<Diagnostic> {
    let (book, adventure) = (subject.book, subject.adventure);
    if book.lang != Lang::En {
        return Vec::new();
    }
    let (disciplines, no_rules) = (
        discipline_names(book, adventure.series),
        SectionRules::default(),
    );
    let ranks = ranks::titles(book, adventure.series);
    let mut warnings = Vec::new();
    for section in book
        .sections
        .iter()
        .filter(|section| section.id.section_number().is_some())
    {
        let rules = adventure.rules(section.id).unwrap_or(&no_rules);
        let is_code = rules.contains(|kind| matches!(kind, RuleKind::Special(_)));
        let Some(outline) = adventure.outlines.get(&section.id).filter(|_| !is_code) else {
            continue;
        };
        let notes = section
            .footnotes
            .iter()
            .flat_map(|note| &note.blocks)
            .filter_map(Block::text);
        let mut reading = Reading {
            series: adventure.series,
            disciplines: &disciplines,
            ranks: &ranks,
            outline,
            rules,
            story: Vec::new(),
            choices: Vec::new(),
            notes: notes
                .flat_map(|text| Sentence::split(&text.words()))
                .collect(),
            site: Site::of_section(&adventure.mechanics, section.id),
        };
        book.walk(section, &mut |block| match (block, block.text()) {
            (
                Block::Choice {
                    target: Some(to),
                    text,
                },
                _,
            ) => reading.choices.push((*to, Sentence::new(&text.words()))),
            (Block::Combat(_), _) | (_, None) => {}
            (_, Some(text)) => reading.story.extend(Sentence::split(&text.words())),
        });
        if !outline.dead_end {
            reading.compare_choices(&mut warnings);
            warnings.extend(reading.compare_ranks());
            reading.compare_upkeep(&mut warnings);
            reading.compare_fights(&mut warnings);
        }
    }
    warnings
}

fn discipline_names(book: &Book, series: Series) -> Vec<(Id, Sentence)> {
    let name = |id: &Id| {
        // Book 4 spells this one id in its own way.
        let misspelt = || {
            book.section(Id::of("mndblast"))
                .filter(|_| *id == "mndblst")
        };
        let title = &book.section(*id).or_else(misspelt)?.title;
        Some((*id, Sentence::new(title.split('(').next()?)))
    };
    let names = series.disciplines().iter().filter_map(name);
    names.filter(|(_, name)| !name.is_empty()).collect()
}

impl Reading<'_> {
    fn warn(&self, message: impl std::fmt::Display, hint: &str) -> Diagnostic {
        self.site.warning(message).with_hint(hint)
    }

    /// The story's sentences, and then the choices.
    fn sentences(&self) -> impl Iterator<Item = &Sentence> {
        self.story
            .iter()
            .chain(self.choices.iter().map(|(_, text)| text))
    }

    /// Footnotes count too.
    fn mentions(&self, phrases: &[&str]) -> bool {
        self.sentences()
            .chain(&self.notes)
            .any(|sentence| sentence.has_any(phrases))
    }

    fn tests(&self, wanted: impl Fn(&Condition) -> bool) -> bool {
        self.rules
            .contains(|kind| conditions(kind).iter().any(&wanted))
    }

    fn changes_combat(&self, wanted: impl Fn(&CombatChange) -> bool) -> bool {
        self.rules.contains(
            |kind| matches!(kind, RuleKind::Combat { changes, .. } if changes.iter().any(&wanted)),
        )
    }
}
