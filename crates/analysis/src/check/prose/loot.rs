//! Things that the text lets the hero take.

use lorestone_book::Id;
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{Dialect, Effect, Expression, Object, RuleKind, Wares};

use super::terms::Mention;
use super::{Passage, Passages, Sentence};

const FINDING: &[&str] = &["find", "discover", "uncover", "uncovers", "contains"];
const RECORDING: &str = "record|mark|note * on|as|in|under";
const TAKING: &[&str] = &[
    "you may|can * take|keep",
    "wish|want|decide|choose to take|keep * item|items|above|these|them|it",
];

impl Passage<'_> {
    pub(super) fn compare_loot(&self, passages: &Passages<'_>, warnings: &mut Vec<Diagnostic>) {
        let gives = self.has_effect(|effect| matches!(effect, Effect::Give(_) | Effect::Offer(_)));
        let is_invited = |text: &Sentence| {
            TAKING.iter().any(|pattern| text.matches(pattern))
                || text.matches(RECORDING) && text.has("chart")
        };
        let restores = self.has_effect(|effect| matches!(effect, Effect::RestoreInventory { .. }));
        if restores || !gives && !self.story.iter().any(is_invited) {
            return;
        }
        let nearby = passages.around(self);
        let is_offered =
            |mention: &Mention<'_>| nearby.iter().any(|passage| passage.offered(mention) > 0);
        for item in &self.listed {
            if let Some(mention) = self.terms.mentions(item).first() {
                let offered = self.offered(mention);
                if offered == 0 && (gives || !is_offered(mention)) {
                    warnings.push(self.not_offered(mention));
                } else if let Some(count) = mention
                    .count
                    .filter(|count| (1..self.most_wanted(mention, *count)).contains(&offered))
                {
                    let message = format!(
                        "the text lists {count} of “{}”, but the rules offer {offered}",
                        mention.name.as_str()
                    );
                    warnings.push(self.warn(message, "add an <object> for each"));
                }
            }
            warnings.extend(self.missing_coins(item));
        }
        for text in &self.story {
            let found = text
                .around(FINDING)
                .map(|(_, after)| after)
                .filter(|after| !after.as_str().starts_with("that "));
            let (text, articles) = match &found {
                _ if is_invited(text) => (text, &["a", "an", "this", "the"][..]),
                Some(found) => (found, &["a", "an"][..]),
                None => continue,
            };
            let is_new = |mention: &Mention<'_>| {
                let lead_in = mention.lead_in(text, 2);
                (mention.count.is_some() || articles.contains(&lead_in.last_word()))
                    && !lead_in.has_any(&["have", "possess"])
                    && !self.adventure.object(mention.object).is_pile
            };
            let mentions = self.terms.mentions(text).into_iter();
            let missing = mentions.filter(|mention| {
                passages.is_item(mention) && is_new(mention) && !is_offered(mention)
            });
            warnings.extend(missing.map(|mention| self.not_offered(&mention)));
        }
    }

    /// Rules need offer no more than can be carried, and what they hand over is not a choice.
    fn most_wanted(&self, mention: &Mention<'_>, listed: i32) -> i32 {
        let is_given = self.has_effect(|effect| *effect == Effect::Give(mention.object));
        let container = self
            .system()
            .container(self.adventure.object(mention.object).home());
        match container.and_then(|container| container.limit.as_ref()) {
            _ if is_given || mention.object == Object::BACKPACK => 1,
            Some(Expression::Number(limit)) => listed.min(*limit as i32),
            _ => listed,
        }
    }

    fn not_offered(&self, mention: &Mention<'_>) -> Diagnostic {
        self.warn(
            format!(
                "the text has “{}” to be taken, but no rule offers it",
                mention.name.as_str()
            ),
            &format!("add <object objectId=\"{}\"/>", mention.object),
        )
    }

    /// How many of it the rules give, offer or trade in.
    fn offered(&self, mention: &Mention<'_>) -> i32 {
        let is_it = |id: Id| mention.may_be(id, self.adventure);
        let counts = self.all_rules().map(|rule| match &rule.kind {
            RuleKind::Effect(Effect::Give(id)) if is_it(*id) => self.adventure.object(*id).doses,
            RuleKind::Effect(Effect::Offer(offer)) if is_it(offer.object) => {
                let object = self.adventure.object(offer.object);
                match offer.unlimited || offer.price.is_some() {
                    true => i32::MAX,
                    false if object.is_counted || object.stacks => offer.count.max(1),
                    false => object.doses,
                }
            }
            RuleKind::Effect(Effect::ChangeScore { score, amount }) if is_it(*score) => match amount {
                Expression::Number(count) => (*count as i32).max(0),
                _ => i32::MAX,
            },
            RuleKind::Effect(Effect::Buy(sale)) if !matches!(sale.wares, Wares::Object { id, .. } if !is_it(id)) => i32::MAX,
            _ => 0,
        });
        counts.fold(0, i32::saturating_add)
    }

    fn missing_coins(&self, item: &Sentence) -> Option<Diagnostic> {
        let sum = *item.numbers(&format!("# {}", self.terms.coins)).first()?;
        // That dialect gives other coins as their worth in the first currency.
        let is_converted = self.adventure.mechanics.dialect == Dialect::Of2021;
        let gives = |effect: &Effect| match effect {
            Effect::Money { amount, .. } => {
                is_converted || !matches!(amount, Expression::Number(given) if *given as i32 != sum)
            }
            Effect::Offer(offer) => {
                offer.price.is_some() || offer.object == Object::MONEY && offer.count == sum
            }
            Effect::Buy(_) => true,
            _ => false,
        };
        (!self.has_effect(gives)).then(|| {
            self.warn(
                format!("the text lists {sum} coins, but no rule gives that sum"),
                "add a <pick class=\"money\">, with their `currency`",
            )
        })
    }
}
