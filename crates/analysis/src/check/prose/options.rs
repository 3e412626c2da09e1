//! Choices that the text leaves to the reader, and that the rules force.

use std::collections::BTreeSet;

use lorestone_book::Id;
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{Condition, Keyword, Rule, RuleKind};

use super::super::conditions;
use super::choices::DENIALS;
use super::{Passage, Sentence};

const DECLINING: &[&str] = &[
    "choose not",
    "not wish",
    "prefer not",
    "decide not",
    "not want",
    "rather not",
];
const WILLING: &[&str] = &[
    "wish to",
    "want to",
    "choose to",
    "you may",
    "you can",
    "would rather",
    "prefer to",
    "decide to",
];

/// One thing that a hero has, and nothing else that the rules ask about.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Asset {
    Nothing,
    Power(Id),
    Object(Id),
    Shot,
}

impl Passage<'_> {
    /// A choice that is shut only to a hero who has the means for another.
    pub(super) fn forced_option(&self) -> Option<Diagnostic> {
        let tested = self.all_rules().flat_map(|rule| conditions(&rule.kind));
        let assets: BTreeSet<Asset> = tested.flat_map(Asset::all_in).collect();
        let without = self.open_to(Asset::Nothing)?;
        assets.into_iter().find_map(|asset| {
            let with = self.open_to(asset)?;
            let only_in = |open: &BTreeSet<Id>, other: &BTreeSet<Id>| -> Vec<&(Id, Sentence)> {
                self.choices.iter().filter(|(to, _)| open.contains(to) && !other.contains(to)).collect()
            };
            let (gained, lost) = (only_in(&with, &without), only_in(&without, &with));
            let is_optional = !gained.is_empty() && gained.iter().all(|(_, text)| is_at_will(text));
            // What the reader may decline is some other choice's offer, if one makes an offer.
            let may_decline = matches!(asset, Asset::Power(_)) || !self.choices.iter().any(|(_, text)| is_at_will(text));
            let (to, _) = lost.into_iter().find(|(to, text)| {
                is_optional || may_decline && text.has_any(DECLINING) || matches!(asset, Asset::Power(_)) && self.is_for_anyone(*to)
            })?;
let what = match asset {
                Asset::Power(id) | Asset::Object(id) => format!("has `{id}`"),
                _ => "can shoot".into(),
            };
            Some(self.warn(
                format!("the text leaves the choice to `{to}` to the reader, but it is shut to a hero who {what}"),
                "let the <test> open its own way and shut no other",
            ))
        })
    }

    /// A choice that begins with "Or" is under the condition of the one before it.
    fn is_for_anyone(&self, to: Id) -> bool {
        let earlier = self
            .choices
            .iter()
            .rev()
            .skip_while(|(other, _)| *other != to);
        let mut texts = earlier.map(|(_, text)| text);
        let first = texts.find(|text| !text.as_str().starts_with("or "));
        first.is_some_and(|text| text.has_any(WILLING) && !text.has_any(DENIALS))
    }

    /// The choices that are open on entering, to a hero of the highest rank. `None` if that
    /// depends on anything else.
    fn open_to(&self, asset: Asset) -> Option<BTreeSet<Id>> {
        let mut open = self.outline.choices.iter().copied().collect();
        self.set_choices(&self.rules.rules, asset, &mut open)?;
        Some(open)
    }

    fn set_choices(&self, rules: &[Rule], asset: Asset, open: &mut BTreeSet<Id>) -> Option<()> {
        let sets_choice = |kind: &RuleKind| matches!(kind, RuleKind::ChoiceState { .. });
        for rule in rules.iter().filter(|rule| rule.contains(&sets_choice)) {
            match &rule.kind {
                RuleKind::ChoiceState { target, open: true } => {
                    open.extend(self.outline.choices.iter().filter(|to| target.covers(**to)))
                }
                RuleKind::ChoiceState { target, .. } => open.retain(|to| !target.covers(*to)),
                RuleKind::Test(test) => {
                    let answers = test
                        .conditions
                        .iter()
                        .map(|condition| asset.meets(condition));
                    if answers.collect::<Option<Vec<bool>>>()?.contains(&true) != test.negated {
                        self.set_choices(&rule.children, asset, open)?;
                    }
                }
                _ => return None,
            }
        }
        Some(())
    }
}

impl Asset {
    fn all_in(condition: &Condition) -> Vec<Self> {
        match condition {
            Condition::HasDiscipline(ids) | Condition::KnowsDiscipline(ids) => {
                ids.iter().copied().map(Self::Power).collect()
            }
            Condition::HasBonus(id) => vec![Self::Power(*id)],
            Condition::HasObject(ids) => ids.iter().copied().map(Self::Object).collect(),
            Condition::CanShoot(_) => vec![Self::Shot],
            _ => Vec::new(),
        }
    }

    fn meets(self, condition: &Condition) -> Option<bool> {
        match condition {
            Condition::CanShoot(wanted) => Some((self == Self::Shot) == *wanted),
            Condition::Expression(test) if test.keywords() == [Keyword::Rank] => {
                Some(test.value(&|_| 99.0) != 0.0)
            }
            _ => Some(Self::all_in(condition))
                .filter(|named| !named.is_empty())
                .map(|named| named.contains(&self)),
        }
    }
}

/// As in "If you have a Rope and wish to use it".
fn is_at_will(text: &Sentence) -> bool {
    text.matches("and * wish|want|choose to")
}
