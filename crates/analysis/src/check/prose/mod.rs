//! Warnings where an English text and its rules seem to disagree.

mod choices;
mod fights;
mod lone_wolf;
mod loot;
mod options;
mod passage;
mod payments;
mod ranks;
mod rolls;
mod sentence;
mod shots;
mod terms;
mod upkeep;

use lorestone_book::Lang;
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::RuleKind;

use super::Subject;
use passage::{Passage, Passages};
use sentence::Sentence;
use shots::Shots;
use terms::Terms;

pub fn disagreements(subject: Subject<'_>) -> Vec<Diagnostic> {
    let (book, adventure) = (subject.book, subject.adventure);
    if book.lang != Lang::En {
        return Vec::new();
    }
    let terms = Terms::new(book, adventure);
    let passages = Passages::new(book, adventure, &terms);
    let shots = Shots::all_in(adventure);
    let mut warnings = Vec::new();
    for passage in passages.iter() {
        let is_code = passage
            .rules
            .contains(|kind| matches!(kind, RuleKind::Special(_)));
        if is_code || passage.outline.dead_end {
            continue;
        }
        passage.compare_choices(&mut warnings);
        warnings.extend(passage.forced_option());
        warnings.extend(passage.compare_ranks());
        passage.compare_rolls(&mut warnings);
        passage.compare_upkeep(&passages, &mut warnings);
        passage.compare_fights(&mut warnings);
        passage.compare_loot(&passages, &mut warnings);
        passage.compare_payments(&passages, &mut warnings);
        for shots in &shots {
            shots.compare(passage, &passages, &mut warnings);
        }
    }
    warnings
}
