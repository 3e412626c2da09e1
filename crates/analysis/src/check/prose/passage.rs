//! One numbered section, its words beside its rules.

use std::collections::BTreeMap;

use lorestone_book::{Block, Book, Id, Section};
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{
    Belongings, CombatChange, Condition, Effect, Expression, Keyword, ObjectKind, Rule, RuleKind,
    SectionRules,
};
use lorestone_engine::system::System;
use lorestone_engine::{Adventure, Outline};

use super::super::{Site, conditions, reads};
use super::terms::Mention;
use super::{Sentence, Terms};

static NO_RULES: SectionRules = SectionRules {
    lines: Vec::new(),
    pick_maximum: None,
    refused_currency: None,
    heading: None,
    rules: Vec::new(),
    texts: Vec::new(),
    fingerprint: 0,
};

pub struct Passage<'a> {
    pub id: Id,
    pub adventure: &'a Adventure,
    pub terms: &'a Terms,
    pub outline: &'a Outline,
    pub rules: &'a SectionRules,
    pub story: Vec<Sentence>,
    /// The items of its lists, which are part of the story too.
    pub listed: Vec<Sentence>,
    /// Each is a whole paragraph.
    pub choices: Vec<(Id, Sentence)>,
    pub notes: Vec<Sentence>,
    /// The sections with a choice that leads here.
    sources: Vec<Id>,
}

/// What one section announces, the next may settle.
pub struct Passages<'a> {
    by_id: BTreeMap<Id, Passage<'a>>,
    /// The book gives a capital letter to what can be carried.
    capitalises: bool,
}

impl<'a> Passages<'a> {
    pub fn new(book: &Book, adventure: &'a Adventure, terms: &'a Terms) -> Self {
        let numbered = book
            .sections
            .iter()
            .filter(|section| section.id.section_number().is_some());
        let read =
            |section: &Section| Some((section.id, Passage::new(book, section, adventure, terms)?));
        let mut passages: BTreeMap<Id, Passage<'a>> = numbered.filter_map(read).collect();
        for (from, outline) in &adventure.outlines {
            for to in &outline.choices {
                if let Some(passage) = passages.get_mut(to) {
                    passage.sources.push(*from);
                }
            }
        }
        let is_common =
            |mention: &Mention<'_>| adventure.object(mention.object).kind != ObjectKind::Special;
        let capitalises = passages
            .values()
            .flat_map(Passage::sentences)
            .flat_map(|text| terms.mentions(text))
            .any(|mention| mention.at > 0 && mention.is_capitalised && is_common(&mention));
        Self {
            by_id: passages,
            capitalises,
        }
    }

    /// Whether a name stands for something on the chart, and not for scenery.
    pub fn is_item(&self, mention: &Mention<'_>) -> bool {
        mention.is_capitalised || !self.capitalises
    }

    pub fn iter(&self) -> impl Iterator<Item = &Passage<'a>> {
        self.by_id.values()
    }

    pub fn get(&self, id: Id) -> Option<&Passage<'a>> {
        self.by_id.get(&id)
    }

    pub fn before(&self, passage: &Passage<'_>) -> Vec<&Passage<'a>> {
        passage
            .sources
            .iter()
            .filter_map(|id| self.get(*id))
            .collect()
    }

    pub fn after(&self, passage: &Passage<'_>) -> Vec<&Passage<'a>> {
        passage
            .outline
            .choices
            .iter()
            .filter_map(|id| self.get(*id))
            .collect()
    }

    /// It, and the sections on either side of it.
    pub fn around<'s>(&'s self, passage: &'s Passage<'a>) -> Vec<&'s Passage<'a>> {
        [vec![passage], self.before(passage), self.after(passage)].concat()
    }
}

impl<'a> Passage<'a> {
    fn new(
        book: &Book,
        section: &Section,
        adventure: &'a Adventure,
        terms: &'a Terms,
    ) -> Option<Self> {
        let notes = section
            .footnotes
            .iter()
            .flat_map(|note| &note.blocks)
            .filter_map(Block::text);
        let mut passage = Self {
            id: section.id,
            adventure,
            terms,
            outline: adventure.outlines.get(&section.id)?,
            rules: adventure.rules(section.id).unwrap_or(&NO_RULES),
            story: Vec::new(),
            listed: Vec::new(),
            choices: Vec::new(),
            notes: notes
                .flat_map(|text| Sentence::split(&text.words()))
                .collect(),
            sources: Vec::new(),
        };
        book.walk(section, &mut |block| match (block, block.text()) {
            (
                Block::Choice {
                    target: Some(to),
                    text,
                },
                _,
            ) => passage.choices.push((*to, Sentence::new(&text.words()))),
            (Block::List { items, .. }, _) => {
                let texts = items.iter().filter_map(|item| item.first()?.text());
                passage
                    .listed
                    .extend(texts.map(|text| Sentence::new(&text.words())));
            }
            (Block::Combat(_), _) | (_, None) => {}
            (_, Some(text)) => passage.story.extend(Sentence::split(&text.words())),
        });
        Some(passage)
    }

    pub fn system(&self) -> &'a System {
        &self.adventure.system
    }

    pub fn is_weapon_skill(&self, power: Id) -> bool {
        self.system()
            .weapon_skills
            .iter()
            .any(|skill| skill.power == power)
    }

    pub fn names_weapon_skill(&self, text: &Sentence) -> bool {
        let mut skills = self
            .terms
            .powers
            .iter()
            .filter(|(id, _)| self.is_weapon_skill(*id));
        skills.any(|(_, name)| text.has(name.last_word()))
    }

    pub fn warn(&self, message: impl std::fmt::Display, hint: &str) -> Diagnostic {
        Site::of_section(self.adventure, self.id)
            .warning(message)
            .with_hint(hint)
    }

    /// The story's sentences, and then the choices.
    pub fn sentences(&self) -> impl Iterator<Item = &Sentence> {
        self.story
            .iter()
            .chain(self.choices.iter().map(|(_, text)| text))
    }

    /// Footnotes count too.
    pub fn mentions(&self, phrases: &[&str]) -> bool {
        self.sentences()
            .chain(&self.notes)
            .any(|sentence| sentence.has_any(phrases))
    }

    /// Depth first.
    pub fn all_rules(&self) -> impl Iterator<Item = &'a Rule> + use<'a> {
        let mut rules = Vec::new();
        self.rules.walk(|rule| rules.push(rule));
        rules.into_iter()
    }

    pub fn has_effect(&self, wanted: impl Fn(&Effect) -> bool) -> bool {
        self.rules
            .contains(|kind| matches!(kind, RuleKind::Effect(effect) if wanted(effect)))
    }

    pub fn tests(&self, wanted: impl Fn(&Condition) -> bool) -> bool {
        self.rules
            .contains(|kind| conditions(kind).iter().any(&wanted))
    }

    pub fn reads(&self, wanted: impl Fn(Keyword) -> bool) -> bool {
        self.rules.contains(|kind| reads(kind, &wanted))
    }

    pub fn changes_combat(&self, wanted: impl Fn(&CombatChange) -> bool) -> bool {
        self.rules.contains(
            |kind| matches!(kind, RuleKind::Combat { changes, .. } if changes.iter().any(&wanted)),
        )
    }

    /// Whether a rule can take some of a score, a counter or a currency.
    pub fn takes(&self, id: Id) -> bool {
        let may_be_loss =
            |amount: &Expression| !matches!(amount, Expression::Number(gain) if *gain >= 0.0);
        self.rules.contains(|kind| match kind {
            RuleKind::Cost(cost) => cost.score == id && !cost.paid_later,
            RuleKind::Effect(Effect::Spend { score, .. } | Effect::SetScore { score, .. }) => {
                *score == id
            }
            RuleKind::Effect(
                Effect::ChangeScore { score, amount }
                | Effect::Money {
                    currency: score,
                    amount,
                    ..
                },
            ) => *score == id && may_be_loss(amount),
            RuleKind::Effect(Effect::Drop(drop)) => {
                drop.objects.contains(&id) || drop.group == Some(Belongings::Counter(id))
            }
            _ => false,
        })
    }
}
