//! ENDURANCE, the other scores, and Meals.

use lorestone_book::Id;
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{CombatChange, CostRule, Effect, Expression, Handler, RuleKind};
use lorestone_engine::system::{Counter, Score};

use super::{Passage, Passages, Sentence, lone_wolf};

const LOSSES: &[&str] = &[
    "lose|losing|deduct|subtract * # endurance",
    "lose|losing|deduct|subtract # point|points * endurance",
    "reduce * endurance * by * #",
];
const GAINS: &[&str] = &[
    "restore|regain # endurance",
    "restore|regain # point|points * endurance",
];
const MEALS: &[&str] = &["meal", "meals"];
/// Words that make a loss a fight's business, or no instruction at all.
const NOT_NOW: &[&str] = &[
    "round",
    "rounds",
    "potion",
    "swallowed",
    "when",
    "dose",
    "each",
    "every",
];

impl Passage<'_> {
    pub(super) fn compare_upkeep(&self, passages: &Passages<'_>, warnings: &mut Vec<Diagnostic>) {
        warnings.extend(self.compare_endurance());
        warnings.extend(self.compare_meal());
        warnings.extend(
            self.terms
                .scores
                .iter()
                .filter_map(|(id, name)| self.compare_score(*id, name.as_str(), passages)),
        );
    }

    /// For a score of the system's own. A cost may be taken by the choice that leads here.
    fn compare_score(&self, id: Id, name: &str, passages: &Passages<'_>) -> Option<Diagnostic> {
        self.system().score(id).filter(|score| score.is_tallied())?;
        let printed = |verbs| {
            let patterns = [
                format!("{verbs} # {name}"),
                format!("{verbs} # point|points * {name}"),
            ];
            self.printed(&patterns.each_ref().map(String::as_str))
                .first()
                .copied()
        };
        let is_taken = self.takes(id)
            || passages
                .before(self)
                .into_iter()
                .any(|earlier| earlier.takes(id));
        let is_given = self.has_effect(|effect| matches!(effect, Effect::ChangeScore { score, .. } | Effect::SetScore { score, .. } if *score == id));
        let loss = printed("lose|deduct|subtract|spend")
            .filter(|_| !is_taken)
            .map(|loss| -loss);
        let change = loss.or(printed("gain|add|restore|regain").filter(|_| !is_given))?;
        Some(self.warn(
            format!("the text changes `{id}` by {change:+}, but no rule does"),
            &format!("add <score id=\"{id}\" count=\"{change:+}\"/>"),
        ))
    }

    fn printed(&self, patterns: &[&str]) -> Vec<i32> {
        let is_instruction = |text: &&Sentence| !text.has_any(MEALS) && !text.has_any(NOT_NOW);
        let sentences = self.story.iter().filter(is_instruction);
        sentences
            .flat_map(|text| patterns.iter().flat_map(|pattern| text.numbers(pattern)))
            .collect()
    }

    fn compare_endurance(&self) -> Option<Diagnostic> {
        let (mut changes, mut is_worked_out) = (Vec::new(), false);
        self.rules.walk(|rule| match &rule.kind {
            RuleKind::Effect(Effect::Endurance {
                amount: Expression::Number(amount),
                ..
            }) => changes.push(*amount as i32),
            RuleKind::Effect(
                Effect::Endurance { .. }
                | Effect::ChangeScore {
                    score: Score::ENDURANCE,
                    ..
                }
                | Effect::SetScore {
                    score: Score::ENDURANCE,
                    ..
                }
                | Effect::Spend {
                    score: Score::ENDURANCE,
                    ..
                },
            )
            | RuleKind::Cost(CostRule {
                score: Score::ENDURANCE,
                ..
            })
            | RuleKind::Death => is_worked_out = true,
            _ => {}
        });
        let is_hunger = |loss: i32| {
            let takes = |need: Id| {
                self.system()
                    .need(need)
                    .is_some_and(|need| need.loss == loss)
            };
            self.rules
                .contains(|kind| matches!(kind, RuleKind::Meal(meal) if takes(meal.need)))
        };
        let is_in_fight = |loss: i32| {
            self.changes_combat(|change| {
                *change == CombatChange::RoundLoss(loss)
                    || lone_wolf::round_loss(change) == Some(loss)
            })
        };
        let is_made = |change: i32| {
            is_worked_out || changes.contains(&change) || changes.iter().sum::<i32>() == change
        };
        let losses = self.printed(LOSSES);
        let all: i32 = losses.iter().take(100).sum();
        let hint = |change: i32| format!("add <endurance count=\"{change:+}\"/>");
        let untaken = |loss: &&i32| {
            !is_made(-**loss) && !is_made(-all) && !is_hunger(**loss) && !is_in_fight(**loss)
        };
        if let Some(loss) = losses.iter().find(untaken) {
            let message = format!("the text prints a loss of {loss} ENDURANCE that no rule takes");
            return Some(self.warn(message, &hint(-loss)));
        }
        let offers = self.rules.contains(|kind| {
            matches!(
                kind,
                RuleKind::Effect(Effect::Offer(_) | Effect::Give(_) | Effect::Use { .. })
            )
        });
        if let Some(gain) = self
            .printed(GAINS)
            .into_iter()
            .find(|gain| !is_made(*gain) && !offers)
        {
            let message = format!("the text restores {gain} ENDURANCE, but no rule does");
            return Some(self.warn(message, &hint(gain)));
        }
        let change = changes
            .first()
            .filter(|_| !self.mentions(&["endurance", "meal", "meals"]))?;
        Some(self.warn(
            format!("a rule changes ENDURANCE by {change:+}, which the text does not mention"),
            "see whether the rule is meant for another section",
        ))
    }

    fn compare_meal(&self) -> Option<Diagnostic> {
        let demands = |text: &Sentence| {
            let eats = text.has_any(&[
                "eat a meal",
                "eat one meal",
                "eat two meals",
                "eat 1 meal",
                "eat 2 meals",
                "consume a meal",
                "take a meal",
            ]);
            eats && text.has_any(&["must", "endurance", "need to"])
        };
        let eats = |need: Id| {
            self.system()
                .need(need)
                .is_some_and(|need| need.counter == Counter::MEAL)
        };
        let has_meal = self
            .rules
            .contains(|kind| matches!(kind, RuleKind::Meal(meal) if eats(meal.need)));
        let has_stand_in = self.rules.contains(|kind| {
            matches!(
                kind,
                RuleKind::Effect(
                    Effect::ChangeScore {
                        score: Counter::MEAL,
                        ..
                    } | Effect::Spend {
                        score: Counter::MEAL,
                        ..
                    }
                ) | RuleKind::On(Handler::ChoiceSelected(_))
            )
        });
        if !has_meal && !has_stand_in && self.sentences().any(demands) {
            return Some(self.warn("the text demands a Meal, but no rule does", "add <meal/>"));
        }
        (has_meal && !self.mentions(&["meal", "meals", "eat", "food"])).then(|| {
            self.warn(
                "a rule demands a Meal that the text does not mention",
                "see whether the rule is meant for another section",
            )
        })
    }
}
