//! The ranks that the text asks for, against the thresholds that the rules test.

use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{Expression, Keyword, Operator, RuleKind, SectionRules};

use super::super::expressions;
use super::{Passage, Sentence, lone_wolf};

impl Passage<'_> {
    pub(super) fn compare_ranks(&self) -> Option<Diagnostic> {
        let tested = thresholds(self.rules, &|keyword| {
            matches!(keyword, Keyword::Rank | Keyword::Level(_))
        })?;
        // The engine itself sees to what rank does for a master of weapons.
        let is_built_in =
            |text: &Sentence| self.outline.has_combat && self.names_weapon_skill(text);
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
        let (level, title) = asked.find(|(level, _)| !tested.contains(level))?;
        let message = format!(
            "the text asks for the rank of {}, which is {level} disciplines, but no rule tests that",
            title.as_str()
        );
        Some(self.warn(message, &format!("test `[RANK] >= {level}`")))
    }
}

/// The values of a figure at which the rules' tests change their answers. `None` if a rule
/// reckons with the figure in some other way.
pub(super) fn thresholds(
    rules: &SectionRules,
    is_figure: &impl Fn(Keyword) -> bool,
) -> Option<Vec<i32>> {
    let (mut found, mut is_reckoned) = (Vec::new(), false);
    rules.walk(|rule| {
        for expression in expressions(&rule.kind) {
            is_reckoned |= !matches!(rule.kind, RuleKind::Test(_)) && expression.reads(is_figure);
            expression.walk(&mut |part| {
                if let Expression::Binary(operator, sides) = part
                    && let [Expression::Keyword(keyword), Expression::Number(number)] = **sides
                    && is_figure(keyword)
                {
                    let value = number.clamp(0.0, 9999.0) as i32;
                    match operator {
                        Operator::AtLeast | Operator::Less => found.push(value),
                        Operator::Greater | Operator::AtMost => found.push(value + 1),
                        _ => found.extend([value, value + 1]),
                    }
                }
            });
        }
    });
    (!is_reckoned).then_some(found)
}
