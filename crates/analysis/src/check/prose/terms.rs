//! The words by which a book's text names what its system declares.

use lorestone_book::{Block, Book, Id};
use lorestone_engine::Adventure;
use lorestone_engine::rules::{RuleKind, RuleText, SetupStep};
use lorestone_engine::system::{Power, System};

use super::{Sentence, lone_wolf};

pub struct Terms {
    /// The powers that a hero of this book can learn.
    pub powers: Vec<(Id, Sentence)>,
    /// Each title with the number of powers that earns it.
    pub ranks: Vec<(i32, Sentence)>,
    /// Each word of a currency's name, as the options of a pattern.
    pub coins: String,
}

impl Terms {
    pub fn new(book: &Book, adventure: &Adventure) -> Self {
        let system = &adventure.system;
        let currencies = system.purse.currencies.iter();
        Self {
            powers: powers(book, adventure),
            ranks: ranks(book, system),
            coins: options(currencies.flat_map(|currency| [&currency.name, &currency.one])),
        }
    }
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
