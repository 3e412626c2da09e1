//! Warnings where an English text and its rules seem to disagree.

mod choices;
mod fights;
mod lone_wolf;
mod ranks;
mod sentence;
mod terms;
mod upkeep;

use lorestone_book::{Block, Id, Lang};
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{CombatChange, Condition, RuleKind, SectionRules};
use lorestone_engine::system::System;
use lorestone_engine::{Adventure, Outline};

use super::{Site, Subject, conditions};
use sentence::Sentence;
use terms::Terms;

/// One numbered section, its words beside its rules.
struct Passage<'a> {
    adventure: &'a Adventure,
    terms: &'a Terms,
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
    let (terms, no_rules) = (Terms::new(book, adventure), SectionRules::default());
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
        let mut passage = Passage {
            adventure,
            terms: &terms,
            outline,
            rules,
            story: Vec::new(),
            choices: Vec::new(),
            notes: notes
                .flat_map(|text| Sentence::split(&text.words()))
                .collect(),
            site: Site::of_section(adventure, section.id),
        };
        book.walk(section, &mut |block| match (block, block.text()) {
            (
                Block::Choice {
                    target: Some(to),
                    text,
                },
                _,
            ) => passage.choices.push((*to, Sentence::new(&text.words()))),
            (Block::Combat(_), _) | (_, None) => {}
            (_, Some(text)) => passage.story.extend(Sentence::split(&text.words())),
        });
        if !outline.dead_end {
            passage.compare_choices(&mut warnings);
            warnings.extend(passage.compare_ranks());
            passage.compare_upkeep(&mut warnings);
            passage.compare_fights(&mut warnings);
        }
    }
    warnings
}

impl Passage<'_> {
    fn system(&self) -> &System {
        &self.adventure.system
    }

    fn is_weapon_skill(&self, power: Id) -> bool {
        self.system()
            .weapon_skills
            .iter()
            .any(|skill| skill.power == power)
    }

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
