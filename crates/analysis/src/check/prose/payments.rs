//! Money and things that the text takes, and that the hero keeps.

use lorestone_book::Id;
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{Condition, Effect, Keyword, Object, RuleKind};

use super::choices::DENIALS;
use super::terms::Mention;
use super::{Passage, Passages, Sentence};

const ERASING: &[&str] = &["erase", "delete", "cross off", "strike off"];
const CONFISCATING: &[&str] = &["confiscate * your", "confiscates * your", "are confiscated"];
const PAYING: &[&str] = &["pay", "paying", "give", "buy", "purchase", "bribe"];
const PARTING: &str = "give|throw|hurl|toss|fling|drink|swallow|swallowing";
/// Words that set a thing apart from the verb before it, as in "give thanks for the Lamp".
const LINKING: &[&str] = &[
    "for", "at", "to", "into", "with", "from", "on", "and", "over",
];
const RETURNING: &[&str] = &["retrieve", "back", "returns"];
/// Words that make a sentence tell of what only might happen.
const SUPPOSING: &[&str] = &[
    "if", "may", "can", "could", "will", "would", "should", "unless", "not",
];

impl Passage<'_> {
    pub(super) fn compare_payments(&self, passages: &Passages<'_>, warnings: &mut Vec<Diagnostic>) {
        for (to, text) in &self.choices {
            let next = passages.get(*to).filter(|next| !next.outline.dead_end);
            let condition = text
                .around(&["turn", "turning"])
                .map(|(condition, _)| condition);
            if let Some((next, condition)) =
                next.zip(condition.filter(|condition| !condition.has_any(DENIALS)))
            {
                warnings.extend(self.unpaid_choice(&condition, next, passages));
                warnings.extend(next.kept_object(&condition, passages));
            }
        }
        for text in self.story.iter().filter(|text| !text.has_any(SUPPOSING)) {
            warnings.extend(self.kept_object(text, passages));
            warnings.extend(self.kept_gear(text, passages));
        }
    }

    fn unpaid_choice(
        &self,
        condition: &Sentence,
        next: &Passage<'_>,
        passages: &Passages<'_>,
    ) -> Option<Diagnostic> {
        if !condition.has_any(PAYING) || condition.has_any(&["sell", "accept"]) {
            return None;
        }
        let sum = *condition
            .numbers(&format!("# {}", self.terms.coins))
            .first()?;
        // What this section takes of everyone is an earlier payment.
        let is_paid_here = self.takes_money() && !condition.has_any(&["another", "further"]);
        let is_paid = is_paid_here
            || next.takes_money()
            || passages.after(next).into_iter().any(Passage::takes_money);
        (!is_paid).then(|| {
            self.warn(
                format!(
                    "the choice to `{}` costs {sum} coins, but no rule takes them",
                    next.id
                ),
                "add a <cost>, or take them in that section",
            )
        })
    }

    /// For a sentence of this section, or a choice that leads to it.
    fn kept_object(&self, text: &Sentence, passages: &Passages<'_>) -> Option<Diagnostic> {
        if !text.matches(PARTING) || !text.has("you") || self.takes_some() {
            return None;
        }
        let is_parted_with = |mention: &Mention<'_>| {
            let (lead_in, object) = (
                mention.lead_in(text, 5),
                self.adventure.object(mention.object),
            );
            let is_verbs_object = ["your", "the"].contains(&lead_in.last_word())
                && lead_in.matches(&format!("{PARTING} * your|the"))
                && !lead_in.has_any(LINKING);
            is_verbs_object && passages.is_item(mention) && object.droppable && !object.is_counted
        };
        // The loss may be taken a little later, or the thing come back.
        let later = passages.after(self);
        let is_kept = |mention: &Mention<'_>| {
            let mut nearby = later
                .iter()
                .chain([&self])
                .flat_map(|it| passages.around(it));
            let mut sequel = later.iter().flat_map(|next| &next.story);
            let returns =
                |text: &Sentence| text.has(mention.name.as_str()) && text.has_any(RETURNING);
            !nearby.any(|passage| passage.takes_object(mention)) && !sequel.any(returns)
        };
        let mention = self
            .terms
            .mentions(text)
            .into_iter()
            .filter(is_parted_with)
            .find(is_kept)?;
        Some(self.warn(
            format!(
                "the hero parts with “{}” in the text, but no rule takes it",
                mention.name.as_str()
            ),
            &format!("add <drop objectId=\"{}\"/>", mention.object),
        ))
    }

    fn kept_gear(&self, text: &Sentence, passages: &Passages<'_>) -> Option<Diagnostic> {
        let is_lost = text.has_any(ERASING) && text.has_any(&["chart", "list"])
            || CONFISCATING.iter().any(|pattern| text.matches(pattern));
        // A book may have the reader mark what is taken, and erase the marks when it comes back.
        let is_kept = is_lost
            && !self.has_effect(|effect| matches!(effect, Effect::RestoreInventory { .. }))
            && !passages
                .around(self)
                .into_iter()
                .any(Passage::takes_anything);
        is_kept.then(|| {
            self.warn(
                "the text takes gear from the hero, but no rule does",
                "add a <drop> or a <forfeit>",
            )
        })
    }

    fn takes_money(&self) -> bool {
        let mut currencies = self.system().purse.currencies.iter();
        currencies.any(|currency| self.takes(currency.id))
            || self.reads(|keyword| keyword == Keyword::MoneyOnSection)
            || self.has_effect(|effect| match effect {
                Effect::Offer(offer) => offer.price.is_some(),
                Effect::Drop(drop) => drop.objects.contains(&Object::MONEY) || drop.group.is_some(),
                _ => false,
            })
    }

    /// Whether the rules take things without naming them, or have the player put some down.
    fn takes_some(&self) -> bool {
        self.reads(|keyword| matches!(keyword, Keyword::Lying(_)))
            || self.rules.contains(|kind| match kind {
                RuleKind::Effect(Effect::Drop(drop)) => {
                    drop.group.is_some() || !drop.slots.is_empty()
                }
                _ => matches!(kind, RuleKind::Forfeit(_) | RuleKind::Special(_)),
            })
    }

    fn takes_object(&self, mention: &Mention<'_>) -> bool {
        let has_it = |ids: &[Id]| ids.iter().any(|id| mention.may_be(*id, self.adventure));
        self.takes(mention.object)
            || self.tests(
                |condition| matches!(condition, Condition::ObjectOnSection(ids) if has_it(ids)),
            )
            || self.has_effect(|effect| match effect {
                Effect::Drop(drop) => has_it(&drop.objects) || drop.group.is_some(),
                Effect::Use { objects, .. } => has_it(objects),
                Effect::Buy(_) => true,
                _ => false,
            })
    }

    fn takes_anything(&self) -> bool {
        self.takes_some()
            || self
                .system()
                .vocabulary
                .amounts
                .iter()
                .any(|id| self.takes(*id))
            || self.takes_money()
            || self.tests(|condition| matches!(condition, Condition::ObjectOnSection(_)))
            || self.has_effect(|effect| {
                matches!(
                    effect,
                    Effect::Drop(_) | Effect::Use { .. } | Effect::Buy(_) | Effect::Shoot { .. }
                )
            })
    }
}
