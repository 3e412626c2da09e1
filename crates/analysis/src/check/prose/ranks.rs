//! The ranks that the text asks for, against the thresholds that the rules test.

use lorestone_book::{Block, Book, Id};
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{Expression, Keyword, Operator, RuleKind, Series};

use super::super::{expressions, reads};
use super::{Reading, Sentence};

/// Each title of the book's list of ranks, with the number of disciplines that earns it.
pub(super) fn titles(book: &Book, series: Series) -> Vec<(i32, Sentence)> {
    let blocks = book
        .section(Id::of("levels"))
        .into_iter()
        .flat_map(|section| &section.blocks);
    let mut lists = blocks.filter_map(|block| match block {
        Block::List { items, .. } => Some(items),
        _ => None,
    });
    let lowest = if series == Series::NewOrder { 5 } else { 1 };
    let mut titles = Vec::new();
    for (item, level) in lists.next().into_iter().flatten().zip(lowest..) {
        let words = item
            .first()
            .and_then(Block::text)
            .map(|text| text.words())
            .unwrap_or_default();
        let names = words
            .split(['—', '–', '('])
            .take(1)
            .flat_map(|names| names.split(" or "));
        titles.extend(
            names.map(|name| (level, Sentence::new(name.trim().trim_start_matches("Kai ")))),
        );
    }
    titles.retain(|(_, title)| !title.is_empty());
    titles
}

impl Reading<'_> {
    pub(super) fn compare_ranks(&self) -> Option<Diagnostic> {
        let (mut tested, mut is_reckoned) = (Vec::new(), false);
        self.rules.walk(|rule| match rule.kind {
            RuleKind::Test(_) => expressions(&rule.kind)
                .into_iter()
                .for_each(|test| thresholds(test, &mut tested)),
            _ => is_reckoned |= reads(&rule.kind, |keyword| keyword == Keyword::Rank),
        });
        // The engine itself sees to what rank does for a master of weapons.
        let is_built_in = |text: &Sentence| text.has("weaponmastery") && self.outline.has_combat;
        let mut asked = self
            .sentences()
            .filter(|text| text.has("if") && !is_built_in(text))
            .filter_map(|text| {
                let (_, after) = text.around(&["rank of"])?;
                let after = after.as_str().trim_start_matches("kai ");
                let named = self
                    .ranks
                    .iter()
                    .filter(|(_, title)| after.starts_with(title.as_str()));
                named.max_by_key(|(_, title)| title.as_str().len())
            });
        let (level, title) = asked.find(|(level, _)| !tested.contains(level) && !is_reckoned)?;
        let message = format!(
            "the text asks for the rank of {}, which is {level} disciplines, but no rule tests that",
            title.as_str()
        );
        Some(self.warn(message, &format!("test `[KAILEVEL] >= {level}`")))
    }
}

/// The levels at which a comparison changes its answer.
fn thresholds(test: &Expression, found: &mut Vec<i32>) {
    let Expression::Binary(operator, sides) = test else {
        return;
    };
    let [
        Expression::Keyword(Keyword::Rank),
        Expression::Number(number),
    ] = **sides
    else {
        return sides.iter().for_each(|side| thresholds(side, found));
    };
    let level = number.clamp(0.0, 99.0) as i32;
    match operator {
        Operator::AtLeast | Operator::Less => found.push(level),
        Operator::Greater | Operator::AtMost => found.push(level + 1),
        _ => found.extend([level, level + 1]),
    }
}
