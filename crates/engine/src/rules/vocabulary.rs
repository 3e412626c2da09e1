//! The names that a game system gives its rule files to use.

use lorestone_book::Id;

use super::{Element, Keyword};
use crate::lone_wolf;
use crate::system::Score;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vocabulary {
    /// Lone Wolf's own rules can be used too.
    pub has_hooks: bool,
    pub scores: Vec<Id>,
    pub counters: Vec<Id>,
    pub currencies: Vec<Id>,
    /// The three lists above together: whatever can be spent.
    pub amounts: Vec<Id>,
    pub containers: Vec<Id>,
    pub groups: Vec<Id>,
    pub needs: Vec<Id>,
    pub sets: Vec<Id>,
    pub bonuses: Vec<Id>,
    keywords: Vec<(String, Keyword)>,
}

impl Vocabulary {
    /// Learns the name that one of a system's declarations brings.
    pub(crate) fn note(&mut self, element: &mut Element<'_>) {
        let Some(id) = element.node.attribute("id").map(Id::new) else {
            return;
        };
        let (list, keyword) = match element.name() {
            "score" => (&mut self.scores, score_keyword(id, element)),
            "counter" => (&mut self.counters, Keyword::Count(id)),
            "currency" => (&mut self.currencies, Keyword::Coins(id)),
            "container" => (&mut self.containers, Keyword::Load(id)),
            "powers" => (&mut self.groups, Keyword::Level(id)),
            "need" => return self.needs.push(id),
            "set" => return self.sets.push(id),
            "bonus" => return self.bonuses.push(id),
            _ => return,
        };
        list.push(id);
        if self.keyword(id.as_str()).is_some() {
            element.report(element.error(format!("`{id}` already names something else")));
        }
        if matches!(element.name(), "score" | "counter" | "currency") {
            self.amounts.push(id);
        }
        let names = [Some(id.as_str()), element.string("keyword")];
        self.keywords.extend(
            names
                .into_iter()
                .flatten()
                .map(|name| (name.to_owned(), keyword)),
        );
        if let Keyword::Level(group) = keyword {
            self.note_powers(group, element);
        }
    }

    fn note_powers(&mut self, group: Id, element: &mut Element<'_>) {
        let parent = element.id("extends");
        let inherited = self
            .keywords
            .iter()
            .filter_map(|(_, keyword)| match keyword {
                Keyword::Power { group, power } if Some(*group) == parent => Some(*power),
                _ => None,
            });
        let own = element
            .children()
            .filter_map(|node| node.attribute("id").map(Id::new));
        let powers: Vec<Id> = inherited.chain(own).collect();
        let named = |power| (format!("{group}.{power}"), Keyword::Power { group, power });
        self.keywords.extend(powers.into_iter().map(named));
    }

    pub fn keyword(&self, name: &str) -> Option<Keyword> {
        let declared = || {
            self.keywords
                .iter()
                .find(|(known, _)| known == name)
                .map(|(_, keyword)| *keyword)
        };
        let qualified = || match name.split_once('.')? {
            ("has", object) => Some(Keyword::Copies(Id::new(object))),
            ("wields", weapon) => Some(Keyword::Wields(Id::new(weapon))),
            ("ready", weapon) => Some(Keyword::Ready(Id::new(weapon))),
            (score, "base") => self
                .scores
                .iter()
                .find(|id| **id == score)
                .map(|id| Keyword::BaseScore(*id)),
            _ => None,
        };
        let hooked = || lone_wolf::keyword(name).filter(|_| self.has_hooks);
        Keyword::named(name)
            .or_else(declared)
            .or_else(qualified)
            .or_else(hooked)
    }

    pub fn keyword_names(&self) -> impl Iterator<Item = &str> {
        let declared = self.keywords.iter().map(|(name, _)| name.as_str());
        declared.chain(Keyword::names().map(|name| -> &str { name }))
    }

    pub fn main_currency(&self) -> Id {
        self.currencies.first().copied().unwrap_or_default()
    }
}

fn score_keyword(id: Id, element: &Element<'_>) -> Keyword {
    match id {
        Score::ENDURANCE => Keyword::Endurance,
        Score::COMBAT_SKILL => Keyword::OriginalCombatSkill,
        _ if ["value", "modifier"]
            .iter()
            .any(|name| element.node.has_attribute(*name)) =>
        {
            Keyword::Score(id)
        }
        _ => Keyword::BaseScore(id),
    }
}
