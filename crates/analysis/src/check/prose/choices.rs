//! What choices ask of the hero: disciplines and sums.

use lorestone_book::Id;
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{Condition, Keyword, RuleKind};

use super::super::{conditions, reads};
use super::sentence::number;
use super::{Passage, Sentence, lone_wolf};

pub(super) const DENIALS: &[&str] = &[
    "not",
    "neither",
    "none",
    "no",
    "yet to",
    "unless",
    "without",
    "otherwise",
    "cannot",
];
const HAVING: &[&str] = &[
    "if you have",
    "if you possess",
    "if you also possess",
    "if you also have",
    "should you possess",
];

impl Passage<'_> {
    pub(super) fn compare_choices(&self, warnings: &mut Vec<Diagnostic>) {
        for (discipline, name) in &self.terms.powers {
            warnings.extend(self.compare_discipline(*discipline, name.as_str()));
        }
        for (to, text) in &self.choices {
            warnings.extend(self.untested_sum(*to, text));
        }
    }

    fn compare_discipline(&self, discipline: Id, name: &str) -> Option<Diagnostic> {
        let is_weaponry = self.is_weapon_skill(discipline);
        let names_it = |condition: &Condition| matches!(condition, Condition::HasDiscipline(ids) | Condition::KnowsDiscipline(ids) if ids.contains(&discipline));
        let is_in_bonus = |condition: &Condition| match condition {
            Condition::HasBonus(id) => self
                .system()
                .bonus(*id)
                .is_some_and(|bonus| bonus.needs.contains(&discipline)),
            _ => false,
        };
        let is_read = |keyword| match keyword {
            Keyword::Power { power, .. } => power == discipline,
            _ => is_weaponry && keyword == Keyword::ShotBonus,
        };
        let is_tested = self.tests(names_it)
            || self.tests(is_in_bonus)
            || is_weaponry
                && self.tests(|condition| {
                    matches!(
                        condition,
                        Condition::WeaponskillActive(_) | Condition::HasWeaponskillWith(_)
                    )
                })
            || self.rules.contains(|kind| reads(kind, is_read));
        let asks = |text: &Sentence| {
            let condition = text
                .around(&[name])
                .and_then(|(before, _)| before.around(HAVING));
            condition.is_some_and(|(_, between)| !between.has_any(DENIALS))
        };
        if let Some((to, _)) = self.choices.iter().find(|(_, text)| asks(text)) {
            let hint = format!("shut it under <test not=\"true\" hasDiscipline=\"{discipline}\">");
            let fault = match (is_tested, self.can_shut(*to)) {
                (true, true) => return None,
                (true, false) => "no rule shuts it",
                (false, _) => "no rule tests it",
            };
            return Some(self.warn(
                format!("the choice to `{to}` names the discipline `{discipline}`, but {fault}"),
                &hint,
            ));
        }
        // The engine itself sees to meals, and to the mind and weapons in a fight.
        let is_built_in = |text: &Sentence| {
            let is_martial =
                is_weaponry || self.system().has_hooks() && lone_wolf::is_psychic(name);
            text.has_any(&["meal", "meals"])
                || is_martial && (self.outline.has_combat || text.has("combat"))
        };
        let matters = |text: &&Sentence| {
            asks(text)
                && !is_built_in(text)
                && !text.has("each time")
                && text.words().iter().any(|word| number(word).is_some())
        };
        if !is_tested && self.story.iter().any(|text| matters(&text)) {
            let message = format!(
                "the text makes something depend on the discipline `{discipline}`, but no rule tests it"
            );
            return Some(self.warn(message, "add a <test hasDiscipline>"));
        }
        let last_word = name.rsplit(' ').next()?;
        let is_implied = self.mentions(&[last_word, lone_wolf::BONUS_NAME, "meal", "meals"])
            || self.outline.has_combat;
        // A loss that a discipline softens may follow from what an earlier section said.
        let mut steers = false;
        self.rules.walk(|rule| {
            steers |= conditions(&rule.kind).iter().any(names_it)
                && rule.contains(&|kind| {
                    matches!(
                        kind,
                        RuleKind::ChoiceState { .. } | RuleKind::RollBonus { .. }
                    )
                });
        });
        (steers && !is_implied).then(|| {
            let message =
                format!("a rule tests the discipline `{discipline}`, which the text does not name");
            self.warn(message, "see whether another discipline is meant")
        })
    }

    fn can_shut(&self, to: Id) -> bool {
        self.rules.contains(|kind| matches!(kind, RuleKind::ChoiceState { target, open: false } if target.covers(to)))
    }

    fn untested_sum(&self, to: Id, text: &Sentence) -> Option<Diagnostic> {
        let (condition, _) = text.around(&["turn", "turning"])?;
        let sum = *condition
            .numbers(&format!(
                "have|possess|pay|paying|give|offer|place|afford|for * # {}",
                self.terms.coins
            ))
            .first()?;
        let is_money = |keyword| {
            matches!(
                keyword,
                Keyword::Money | Keyword::Coins(_) | Keyword::MoneyOnSection
            )
        };
        let counts_money = |kind: &RuleKind| match kind {
            RuleKind::NumberPicker(picker) => picker.money,
            RuleKind::Cost(cost) => self.system().purse.currency(cost.score).is_some(),
            _ => !conditions(kind).is_empty() && reads(kind, is_money),
        };
        let is_asked = condition.has("if")
            && !condition.has_any(DENIALS)
            && !condition.has_any(&["sell", "accept"]);
        (is_asked && !self.rules.contains(counts_money)).then(|| {
            self.warn(
                format!("the choice to `{to}` names a sum of {sum}, but no rule tests the purse"),
                "shut it under a <test> of `[MONEY]`",
            )
        })
    }
}
