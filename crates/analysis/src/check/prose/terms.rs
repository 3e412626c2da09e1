//! The words by which a book's text names what its system declares.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use lorestone_book::{Block, Book, Id};
use lorestone_engine::Adventure;
use lorestone_engine::rules::{Object, RuleKind, RuleText, SetupStep};
use lorestone_engine::system::{Power, System};

use super::sentence::number;
use super::{Sentence, lone_wolf};

pub struct Terms {
    /// The powers that a hero of this book can learn.
    pub powers: Vec<(Id, Sentence)>,
    /// Each title with the number of powers that earns it.
    pub ranks: Vec<(i32, Sentence)>,
    /// Each word of a currency's name, as the options of a pattern.
    pub coins: String,
    /// The scores that the player sees.
    pub scores: Vec<(Id, Sentence)>,
    /// Objects and counters by the first word of their names, the longest name first.
    objects: BTreeMap<String, Vec<(Id, Sentence)>>,
}

/// An object's name in a sentence.
pub struct Mention<'a> {
    pub object: Id,
    pub name: &'a Sentence,
    /// The number before it.
    pub count: Option<i32>,
    pub is_capitalised: bool,
    /// The position of its first word.
    pub at: usize,
}

impl Terms {
    pub fn new(book: &Book, adventure: &Adventure) -> Self {
        let system = &adventure.system;
        let currencies = system.purse.currencies.iter();
        Self {
            powers: powers(book, adventure),
            ranks: ranks(book, system),
            coins: options(currencies.flat_map(|currency| [&currency.name, &currency.one])),
            scores: system
                .scores
                .iter()
                .filter(|score| !score.hidden)
                .map(|score| (score.id, Sentence::new(&score.name.english)))
                .collect(),
            objects: objects(adventure),
        }
    }

    pub fn mentions(&self, text: &Sentence) -> Vec<Mention<'_>> {
        let (words, capitals) = (text.words(), Vec::from_iter(text.capitals()));
        let (mut mentions, mut at) = (Vec::new(), 0);
        while let Some(word) = words.get(at) {
            let mut names = self.objects.get(singular(word)).into_iter().flatten();
            let found = names.find(|(_, name)| {
                let mut rest = words[at..].iter();
                name.words()
                    .iter()
                    .all(|own| rest.next().map(|word| singular(word)) == Some(singular(own)))
            });
            // "Backpack Items" and "the Meals section" name parts of the chart.
            let is_heading = |name: &Sentence| {
                words
                    .get(at + name.words().len())
                    .is_some_and(|next| ["item", "items", "list", "section"].contains(next))
            };
            mentions.extend(
                found
                    .filter(|(_, name)| !is_heading(name))
                    .map(|(object, name)| Mention {
                        object: *object,
                        name,
                        count: words[..at].last().and_then(|word| number(word)),
                        is_capitalised: capitals[at],
                        at,
                    }),
            );
            at += found.map_or(1, |(_, name)| name.words().len());
        }
        mentions
    }
}

impl Mention<'_> {
    /// The few words that lead up to it in `text`.
    pub fn lead_in(&self, text: &Sentence, length: usize) -> Sentence {
        Sentence::new(&text.words()[self.at.saturating_sub(length)..self.at].join(" "))
    }

    /// Books name one thing in several ways, so a word in common is taken for the same thing.
    pub fn may_be(&self, id: Id, adventure: &Adventure) -> bool {
        let object = adventure.object(id);
        let shares_word = |other: Sentence| {
            let (own, other) = (self.name.words(), other.words());
            let mut telling = own.iter().filter(|word| !["of", "the", "s"].contains(word));
            telling.any(|word| other.iter().any(|other| singular(other) == singular(word)))
        };
        id.as_str().contains(self.object.as_str())
            || object.is_among(&[self.object])
            || object.is_meal && adventure.object(self.object).is_meal
            || shares_word(name_of(id, adventure))
    }
}

fn singular(word: &str) -> &str {
    let ends_in_es = ["ches", "shes", "sses", "oxes"]
        .iter()
        .any(|ending| word.ends_with(ending));
    match word.strip_suffix(if ends_in_es { "es" } else { "s" }) {
        Some(stem) if !stem.ends_with('s') || ends_in_es => stem,
        _ => word,
    }
}

/// Without any remark in brackets.
pub fn name_of(id: Id, adventure: &Adventure) -> Sentence {
    let counter = adventure.system.counter(id).map(|counter| &counter.one);
    let name = counter
        .or(adventure.object(id).name.as_ref())
        .map_or(id.as_str(), |name| &name.english);
    Sentence::new(name.split('(').next().unwrap_or_default())
}

fn objects(adventure: &Adventure) -> BTreeMap<String, Vec<(Id, Sentence)>> {
    let mut objects: BTreeMap<String, Vec<(Id, Sentence)>> = BTreeMap::new();
    let counters = adventure.system.counters.iter().map(|counter| counter.id);
    for id in counters
        .chain(adventure.objects.by_id.keys().copied())
        .filter(|id| *id != Object::MONEY)
    {
        let name = name_of(id, adventure);
        // A name of two words may be printed as one.
        let joined = (name.words().len() == 2).then(|| Sentence::new(&name.words().concat()));
        for name in [name].into_iter().chain(joined) {
            if let Some(first) = name.words().first().map(|word| singular(word).to_owned()) {
                objects.entry(first).or_default().push((id, name));
            }
        }
    }
    for names in objects.values_mut() {
        names.sort_by_key(|(_, name)| Reverse(name.as_str().len()));
    }
    objects
}

fn options<'a>(names: impl Iterator<Item = &'a RuleText>) -> String {
    let names: Vec<Sentence> = names.map(|name| Sentence::new(&name.english)).collect();
    names
        .iter()
        .flat_map(Sentence::words)
        .collect::<Vec<_>>()
        .join("|")
}

/// By the title of each one's page, else by the system's name for it.
fn powers(book: &Book, adventure: &Adventure) -> Vec<(Id, Sentence)> {
    let system = &adventure.system;
    let mut sections = adventure.mechanics.sections.values();
    let are_picked = system.creation.powers.iter().any(|pick| !pick.on_request)
        || sections
            .any(|rules| rules.contains(|kind| *kind == RuleKind::Setup(SetupStep::Disciplines)));
    let name = |power: &Power| {
        let page = power.sections.iter().find_map(|id| book.section(*id));
        let title = page
            .map(|page| &page.title)
            .or(are_picked.then_some(&power.name.english))?;
        Some((power.id, Sentence::new(title.split('(').next()?)))
    };
    let names = system
        .taught()
        .flat_map(|group| &group.powers)
        .filter_map(name);
    names.filter(|(_, name)| !name.is_empty()).collect()
}

/// From the book's list of ranks, else from the system's.
fn ranks(book: &Book, system: &System) -> Vec<(i32, Sentence)> {
    let Some(group) = system.taught().next() else {
        return Vec::new();
    };
    let mut blocks = book
        .section(Id::of("levels"))
        .into_iter()
        .flat_map(|section| &section.blocks);
    let words = |item: &Vec<Block>| {
        item.first()
            .and_then(Block::text)
            .map(|text| text.words())
            .unwrap_or_default()
    };
    let printed = blocks.find_map(|block| match block {
        Block::List { items, .. } => Some(items.iter().map(words).collect::<Vec<String>>()),
        _ => None,
    });
    let lines = printed.unwrap_or_else(|| {
        group
            .ranks
            .iter()
            .map(|rank| rank.english.clone())
            .collect()
    });
    let mut titles = Vec::new();
    for (line, level) in lines.iter().zip(group.first_rank as i32..) {
        let names = line
            .split(['—', '–', '('])
            .take(1)
            .flat_map(|names| names.split(" or "));
        let title = |name| {
            Sentence::new(
                Sentence::new(name)
                    .as_str()
                    .trim_start_matches(lone_wolf::RANK_PREFIX),
            )
        };
        titles.extend(names.map(|name| (level, title(name))));
    }
    titles.retain(|(_, title)| !title.is_empty());
    titles
}
