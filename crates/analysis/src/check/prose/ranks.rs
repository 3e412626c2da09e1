//! The ranks that the text asks for, against the thresholds that the rules test.

use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{Expression, Keyword, Operator, RuleKind};

use super::super::{expressions, reads};
use super::{Passage, Sentence, lone_wolf};

impl Passage<'_> {
    pub(super) fn compare_ranks(&self) -> Option<Diagnostic> {
        let (mut tested, mut is_reckoned) = (Vec::new(), false);
        self.rules.walk(|rule| match rule.kind {
            RuleKind::Test(_) => expressions(&rule.kind)
                .into_iter()
                .for_each(|test| thresholds(test, &mut tested)),
            _ => is_reckoned |= reads(&rule.kind, |keyword| keyword == Keyword::Rank),
        });
        // The engine itself sees to what rank does for a master of weapons.
        let is_built_in = |text: &Sentence| {
            let mut skills = self
                .terms
                .powers
                .iter()
                .filter(|(id, _)| self.is_weapon_skill(*id));
            self.outline.has_combat && skills.any(|(_, name)| text.has(name.last_word()))
        };
        let mut asked = self
            .sentences()
            .filter(|text| text.has("if") && !is_built_in(text))
            .filter_map(|text| {
                let (_, after) = text.around(&["rank of"])?;
                let after = after.as_str().trim_start_matches(lone_wolf::RANK_PREFIX);
                let named = self
                    .terms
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
        Some(self.warn(message, &format!("test `[RANK] >= {level}`")))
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
