//! Rolls: their ranges, their bonuses, and what a 0 counts as.

use std::ops::RangeInclusive;

use lorestone_book::Id;
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{Expression, Keyword, RuleKind, Target};
use lorestone_engine::system::Score;

use super::super::{expressions, walk_within};
use super::ranks::thresholds;
use super::sentence::number;
use super::{Passage, Sentence};

/// A sum is looked for among the combinations of this many bonuses at most.
const MOST_BONUSES: usize = 10;

impl Passage<'_> {
    pub(super) fn compare_rolls(&self, warnings: &mut Vec<Diagnostic>) {
        warnings.extend(
            self.choices
                .iter()
                .find_map(|(to, text)| self.other_range(*to, text)),
        );
        if self.outline.has_roll {
            warnings.extend(self.missing_roll_bonus());
            warnings.extend(self.other_zero());
        }
        warnings.extend(self.other_threshold());
        let is_order = |text: &Sentence| {
            ["pick ", "now pick "]
                .iter()
                .any(|order| text.as_str().starts_with(order))
        };
        let asks_roll = self
            .sentences()
            .any(|text| is_order(text) && text.has("random number table"));
        if asks_roll && self.outline.random_links > 0 && !self.outline.has_roll {
            warnings.push(self.warn(
                "the text asks for a roll, but no rule makes one",
                "add a <randomTable>",
            ));
        }
    }

    /// Compares the totals that a choice names with the cases that open it.
    fn other_range(&self, to: Id, text: &Sentence) -> Option<Diagnostic> {
        let printed = printed_range(text)?;
        let (mut ranges, mut tables) = (Vec::new(), 0);
        walk_within(&self.rules.rules, &mut |rule, outer| match (
            &rule.kind,
            outer.last().map(|rule| &rule.kind),
        ) {
            (
                RuleKind::ChoiceState { target, open: true },
                Some(RuleKind::Case { from, to: last }),
            ) if *target == Target::Section(to) => ranges.push(*from..=*last),
            (RuleKind::RandomTable { .. }, _) => tables += 1,
            _ => {}
        });
        let is_printed_once = self
            .choices
            .iter()
            .filter(|(other, _)| *other == to)
            .count()
            == 1;
        if ranges.is_empty() || tables != 1 || !is_printed_once {
            return None;
        }
        let lowest = i32::from(self.rules.contains(|kind| {
            matches!(
                kind,
                RuleKind::RandomTable {
                    zero_as_ten: true,
                    ..
                }
            )
        }));
        let has_bonus = self
            .rules
            .contains(|kind| matches!(kind, RuleKind::RollBonus { .. }));
        // A case may rightly run on past the printed end of the first or last range.
        let beyond =
            (*printed.end())
                .min(9 + lowest)
                .max(if has_bonus { *printed.start() } else { 0 });
        // A bonus that everyone has may put the lowest totals out of reach.
        let is_lowest = has_bonus && ranges.iter().any(|range| *range.start() < lowest);
        let totals = (if is_lowest {
            lowest.max(*printed.start())
        } else {
            lowest
        })..=beyond.max(9 + lowest);
        // Where the text forgets a total, the rules may send it anywhere.
        let all: Option<Vec<_>> = self
            .choices
            .iter()
            .map(|(_, text)| printed_range(text))
            .collect();
        let is_named = |total: &i32| {
            all.as_ref()
                .is_none_or(|all| all.iter().any(|range| range.contains(total)))
        };
        let total = totals.filter(is_named).find(|total| {
            printed.contains(total) != ranges.iter().any(|range| range.contains(total))
        })?;
        Some(self.warn(
            format!(
                "the text and the cases disagree on whether a total of {total} leads to `{to}`"
            ),
            "compare the bounds of the <case>",
        ))
    }

    fn missing_roll_bonus(&self) -> Option<Diagnostic> {
        // The sums that the rules can make, whether as bonuses or in what reads the roll.
        let mut sums = vec![0];
        let is_roll = |keyword| matches!(keyword, Keyword::Random | Keyword::RandomOfTable(_));
        for rule in self.all_rules() {
            let amounts = match &rule.kind {
                RuleKind::RollBonus {
                    amount: Some(Expression::Number(bonus)),
                    ..
                } => vec![*bonus as i32],
                RuleKind::RollBonus {
                    amount: Some(amount),
                    ..
                } if !amount.reads(&|keyword| {
                    !matches!(keyword, Keyword::ShotBonus | Keyword::ThrowBonus)
                }) =>
                {
                    amount.numbers()
                }
                RuleKind::RollBonus {
                    amount: Some(_), ..
                } => return None,
                kind => {
                    let reading = expressions(kind)
                        .into_iter()
                        .filter(|amount| amount.reads(&is_roll));
                    reading
                        .flat_map(Expression::numbers)
                        .flat_map(|number| [number, -number])
                        .collect()
                }
            };
            for amount in amounts {
                if sums.len() < 1 << MOST_BONUSES {
                    sums.extend(sums.clone().into_iter().map(|sum| sum + amount));
                }
            }
        }
        let is_shot = self.reads(|keyword| keyword == Keyword::ShotBonus);
        let is_of_score = |text: &Sentence| {
            let mut scores = self.terms.scores.iter();
            text.has_any(&["combat", "lose", "lost"])
                || scores.any(|(_, name)| text.matches(&format!("# {}", name.as_str())))
        };
        let is_built_in = |text: &Sentence| is_shot && self.names_weapon_skill(text);
        let is_of_roll = |text: &&Sentence| {
            text.has_any(&["number", "picked", "total", "chosen"])
                && !is_of_score(text)
                && !is_built_in(text)
        };
        let printed = |text: &Sentence| {
            let losses = text
                .numbers("deduct|subtract * #")
                .into_iter()
                .map(|loss| -loss);
            text.numbers("add * #")
                .into_iter()
                .chain(losses)
                .collect::<Vec<i32>>()
        };
        let bonus = self
            .story
            .iter()
            .filter(is_of_roll)
            .flat_map(printed)
            .find(|bonus| !sums.contains(bonus))?;
        Some(self.warn(
            format!("the text changes the roll by {bonus:+}, but no rule does"),
            &format!("add <randomTableIncrement increment=\"{bonus:+}\"/>"),
        ))
    }

    fn other_zero(&self) -> Option<Diagnostic> {
        let says_ten = |text: &Sentence| {
            text.matches("0|zero 10") || text.matches("0|zero equals|counts|is * 10|ten")
        };
        let is_printed = self.story.iter().any(says_ten);
        let is_ruled = self.rules.contains(|kind| {
            matches!(
                kind,
                RuleKind::RandomTable {
                    zero_as_ten: true,
                    ..
                } | RuleKind::Case { from: 0, to: 0 }
            )
        });
        (is_printed && !is_ruled).then(|| {
            self.warn(
                "the text counts a 0 as 10, but the roll does not",
                "give the <randomTable> `zeroAsTen=\"true\"`",
            )
        })
    }

    /// Compares "If your ENDURANCE is 15 or lower" with the values at which the tests change.
    fn other_threshold(&self) -> Option<Diagnostic> {
        self.terms.scores.iter().find_map(|(id, name)| {
            let reads_it = |keyword| match keyword {
                Keyword::Endurance => *id == Score::ENDURANCE,
                Keyword::OriginalCombatSkill => *id == Score::COMBAT_SKILL,
                Keyword::Score(read) | Keyword::BaseScore(read) => read == *id,
                _ => false,
            };
            let claims = self.sentences().filter_map(|text| {
                let (before, after) = text.around(&[name.as_str()])?;
                let is_own = before.has("if") && ["your", "current"].contains(&before.last_word());
                is_own.then_some(after)
            });
            let mut printed = claims.flat_map(|claim| printed_threshold(&claim));
            let tested = thresholds(self.rules, &reads_it)?;
            let threshold = printed.find(|threshold| !tested.contains(threshold))?;
            Some(self.warn(
                format!(
                    "the text draws a line between {} and {threshold} {}, but no test does",
                    threshold - 1,
                    name.as_str().to_uppercase()
                ),
                "compare the figure and the `<` or `<=` of the <test>",
            ))
        })
    }
}

/// The lowest value on the upper side of "score is 15 or lower" and the like.
fn printed_threshold(claim: &Sentence) -> Option<i32> {
    let (before, _) = claim.around(&["is"])?;
    let first = |pattern| {
        claim
            .numbers(pattern)
            .first()
            .copied()
            .filter(|_| before.words().len() <= 2)
    };
    first("is * # or more|higher|above|over|greater")
        .or(first("is * less|lower|fewer than #"))
        .or(first("is * # or less|lower|below|under|fewer").map(|most| most + 1))
        .or(first("is * more|higher|greater than #").map(|most| most + 1))
}

/// The totals that a choice such as "If the number is 0–4" is for.
fn printed_range(text: &Sentence) -> Option<RangeInclusive<i32>> {
    let (condition, _) = text.around(&["turn"])?;
    if !condition.has_any(&["number", "total", "score", "picked", "if it is"])
        || condition.has_any(&["endurance", "combat"])
    {
        return None;
    }
    let figures: Vec<i32> = condition.words().into_iter().filter_map(number).collect();
    let first = |pattern| condition.numbers(pattern).first().copied();
    let printed = match figures[..] {
        _ if condition.has("minus") => return None,
        [from, to] if condition.has("through") => from..=to,
        [_] => {
            let at_most = first("# or less|lower|below|under|fewer").map(|most| -99..=most);
            let at_least = first("# or more|higher|above|over|greater").map(|least| least..=99);
            let exactly = first("is * #")
                .filter(|_| number(condition.last_word()).is_some())
                .map(|only| only..=only);
            at_most.or(at_least).or(exactly.filter(|_| {
                !condition.has_any(&[
                    "than", "above", "below", "over", "under", "not", "but", "except",
                ])
            }))?
        }
        _ => return None,
    };
    Some(printed)
}
