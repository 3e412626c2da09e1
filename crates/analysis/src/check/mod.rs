//! `check`: the faults in a book and its rules. docs/authoring.md lists the kinds.

mod cases;
mod earlier_books;
mod editions;
mod lone_wolf;
mod names;
mod play;
mod prose;
mod structure;

use serde::Serialize;

pub use earlier_books::EarlierBooks;
pub use names::unknown_names;

use lorestone_book::{Book, Id};
use lorestone_diagnostics::{Diagnostic, Severity};
use lorestone_engine::Adventure;
use lorestone_engine::rules::{Condition, Mechanics, Rule, RuleKind};
use lorestone_engine::system::System;

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    /// The edition that the rules run on.
    pub book: &'a Book,
    pub other_edition: Option<&'a Book>,
    pub adventure: &'a Adventure,
    pub earlier_books: &'a EarlierBooks,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub kind: Kind,
    pub diagnostic: Diagnostic,
    /// Protocol commands that lead to the fault, from `start` on.
    pub commands: Vec<serde_json::Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    /// What the readers of the files reported, and corrections that stepped aside.
    File,
    Name,
    Structure,
    Case,
    Edition,
    DeadEnd,
    Prose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// What reading the files shows, which takes no time.
    Files,
    /// That, and what playing each section shows.
    Play,
}

/// Errors first, and then by section.
pub fn check(subject: Subject<'_>) -> Vec<Finding> {
    check_to(Depth::Play, subject)
}

pub fn check_to(depth: Depth, subject: Subject<'_>) -> Vec<Finding> {
    let adventure = subject.adventure;
    let mut findings = Vec::new();
    let mut add = |kind, diagnostics: Vec<Diagnostic>| {
        findings.extend(diagnostics.into_iter().map(|diagnostic| Finding {
            kind,
            diagnostic,
            commands: Vec::new(),
        }));
    };
    add(Kind::File, subject.book.warnings.clone());
    add(Kind::Structure, structure::broken_links(subject));
    add(Kind::Edition, editions::differences(subject));
    if !adventure.on_paper {
        add(Kind::File, adventure.system.diagnostics.clone());
        add(Kind::File, adventure.mechanics.diagnostics.clone());
        add(Kind::File, adventure.objects.diagnostics.clone());
        add(Kind::Name, names::in_book(subject));
        add(Kind::Structure, structure::mismatches(subject));
        add(Kind::Case, cases::faults(subject));
        add(Kind::Prose, prose::disagreements(subject));
    }
    let errors = findings
        .iter()
        .filter(|finding| finding.diagnostic.is_error());
    let met_in_play = match depth {
        Depth::Files => Vec::new(),
        Depth::Play => play::findings(subject, errors.filter_map(Finding::section).collect()),
    };
    for found in met_in_play {
        let is_same_gap = |known: &Finding| {
            known.kind == Kind::Case
                && found.kind == Kind::Case
                && known.diagnostic.line == found.diagnostic.line
                && known.section() == found.section()
        };
        match findings.iter_mut().find(|known| is_same_gap(known)) {
            Some(known) => known.commands = found.commands,
            None => findings.push(found),
        }
    }
    findings.sort_by_cached_key(|finding| {
        let diagnostic = &finding.diagnostic;
        let number = finding.section().and_then(|id| id.section_number());
        (
            diagnostic.severity,
            number,
            diagnostic.place.clone(),
            diagnostic.line,
            diagnostic.message.clone(),
        )
    });
    findings.dedup();
    findings
}

impl Finding {
    pub fn section(&self) -> Option<Id> {
        self.diagnostic.place.as_deref().map(Id::new)
    }
}

/// Words a finding about one place in a rule file.
#[derive(Clone, Copy)]
struct Site<'a> {
    file: &'a str,
    section: Id,
    /// 0 where the file has none.
    line: u32,
}

impl<'a> Site<'a> {
    fn of_section(adventure: &'a Adventure, section: Id) -> Self {
        Self::within(&adventure.mechanics, &adventure.system, section)
    }

    fn within(mechanics: &'a Mechanics, system: &'a System, section: Id) -> Self {
        // A section without rules is reported where they would go: after the one before it.
        let line_of = |id: &Id| mechanics.sections.get(id)?.lines.first().copied();
        let before = || {
            let numbers = 1..section.section_number()?;
            let mut ids = numbers
                .rev()
                .take(50)
                .map(|at| Id::new(&format!("sect{at}")));
            ids.find_map(|id| line_of(&id))
        };
        Self {
            file: if section == System::STANDING_RULES {
                &system.file
            } else {
                &mechanics.file
            },
            section,
            line: line_of(&section).or_else(before).unwrap_or(1),
        }
    }

    fn at(self, rule: &Rule) -> Self {
        Self {
            line: if rule.line == 0 { self.line } else { rule.line },
            ..self
        }
    }

    fn error(self, message: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::error(self.file, message)
            .at_line(self.line)
            .in_place(self.section)
    }

    fn warning(self, message: impl std::fmt::Display) -> Diagnostic {
        Diagnostic {
            severity: Severity::Warning,
            ..self.error(message)
        }
    }
}

/// Visits every rule with the rules that enclose it, outermost first.
fn walk_within<'a>(rules: &'a [Rule], visit: &mut impl FnMut(&'a Rule, &[&'a Rule])) {
    fn descend<'a>(
        rules: &'a [Rule],
        outer: &mut Vec<&'a Rule>,
        visit: &mut impl FnMut(&'a Rule, &[&'a Rule]),
    ) {
        for rule in rules {
            visit(rule, outer);
            outer.push(rule);
            descend(&rule.children, outer, visit);
            outer.pop();
        }
    }
    descend(rules, &mut Vec::new(), visit);
}

fn conditions(kind: &RuleKind) -> &[Condition] {
    match kind {
        RuleKind::Test(test) => &test.conditions,
        _ => &[],
    }
}

/// Every expression that a rule itself evaluates.
fn expressions(kind: &RuleKind) -> Vec<&lorestone_engine::rules::Expression> {
    use lorestone_engine::rules::{CombatChange as Change, Effect, Handler, Slot};
    match kind {
        RuleKind::Test(test) => {
            let parts = test.conditions.iter().filter_map(|part| match part {
                Condition::Expression(expression) => Some(expression),
                _ => None,
            });
            parts.collect()
        }
        RuleKind::On(Handler::AfterCombatTurn(value))
        | RuleKind::RollBonus { amount: value, .. } => value.iter().collect(),
        RuleKind::Combat { changes, .. } => {
            let amounts = changes.iter().filter_map(|change| match change {
                Change::Modifier(amount)
                | Change::AddModifier(amount)
                | Change::EnemyModifier(amount)
                | Change::EnemyRoundChange(amount) => Some(amount),
                _ => None,
            });
            amounts.collect()
        }
        RuleKind::Effect(
            Effect::Endurance { amount, .. }
            | Effect::EnemyEndurance { amount, .. }
            | Effect::CombatSkill { amount, .. }
            | Effect::DisableDiscipline(amount)
            | Effect::ChangeScore { amount, .. }
            | Effect::SetScore { value: amount, .. }
            | Effect::Spend { amount, .. }
            | Effect::Shoot { shots: amount, .. }
            | Effect::Money { amount, .. },
        ) => vec![amount],
        RuleKind::Cost(cost) => vec![&cost.amount],
        RuleKind::Forfeit(forfeit) => vec![&forfeit.count],
        RuleKind::NumberPicker(picker) => picker.min.iter().chain(&picker.max).collect(),
        RuleKind::Effect(Effect::Offer(offer)) => offer.price.iter().collect(),
        RuleKind::Effect(Effect::Drop(drop)) => {
            let slots =
                drop.slots
                    .iter()
                    .flat_map(|(_, slots)| slots)
                    .filter_map(|slot| match slot {
                        Slot::At(position) => Some(position),
                        Slot::Last => None,
                    });
            slots.collect()
        }
        _ => Vec::new(),
    }
}

fn reads(kind: &RuleKind, wanted: impl Fn(lorestone_engine::rules::Keyword) -> bool) -> bool {
    let mut expressions = expressions(kind).into_iter();
    expressions.any(|expression| expression.reads(&wanted))
}

#[cfg(test)]
mod tests;
