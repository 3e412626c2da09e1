//! What things are called in one book and one language.

use lorestone_book::{Block, Book, BookId, Id, Lang};
use lorestone_engine::rules::{Circle, Currency, Series};
use lorestone_engine::{Attack, EnemyName, Surge, Term, ids};
use lorestone_storage::Volume;

use super::tr;

/// Book 11 prints a map of a world that its hero has left.
const BOOK_WITH_ANOTHER_MAP: BookId = BookId::LoneWolf(11);

/// Turns the engine's ids and numbers into words.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub(super) volume: &'a Volume,
    pub lang: Lang,
}

impl<'a> Words<'a> {
    pub fn new(volume: &'a Volume, lang: Lang) -> Self {
        Self { volume, lang }
    }

    fn book(self) -> &'a Book {
        self.volume.book(self.lang)
    }

    fn is_lone_wolf(self) -> bool {
        matches!(self.volume.id, BookId::LoneWolf(_))
    }

    /// Lone Wolf's names are known in both languages. Any other book has only its own.
    fn naming_edition(self) -> Option<&'a Book> {
        Some(self.book()).filter(|book| book.lang == self.lang || !self.is_lone_wolf())
    }

    fn title(self, section: Id) -> Option<String> {
        let title = &self.book().section(section)?.title;
        (!title.is_empty()).then(|| title.clone())
    }

    /// An unknown id shows as itself.
    pub fn object(self, id: Id) -> String {
        self.object_name(id).unwrap_or_else(|| id.to_string())
    }

    pub fn description(self, id: Id) -> Option<String> {
        let is_printed_map = id == ids::MAP && self.volume.id != BOOK_WITH_ANOTHER_MAP;
        let title = is_printed_map.then(|| self.title(ids::MAP)).flatten();
        let own = self.object_description(id);
        if self.is_lone_wolf() {
            title.or(own)
        } else {
            own.or(title)
        }
    }

    /// "3 Meals", "Rope", "Fireseed × 2".
    pub fn counted(self, id: Id, count: i32) -> String {
        match (id, count) {
            (ids::MEAL, _) => tr!(self.lang, "count-meals", count = count),
            (ids::ARROW, _) => tr!(self.lang, "count-arrows", count = count),
            (ids::MONEY, _) => self.coins(count, Currency::Crown),
            (_, 1) => self.object(id),
            _ => format!("{} × {count}", self.object(id)),
        }
    }

    pub fn coins(self, count: i32, currency: Currency) -> String {
        format!("{count} {}", self.coin_name(count, currency))
    }

    /// In the plural.
    pub fn currency(self, currency: Currency) -> String {
        self.coin_name(0, currency)
    }

    pub(super) fn coin_name(self, count: i32, currency: Currency) -> String {
        let coin = match currency {
            Currency::Crown if self.is_lone_wolf() => "goldcrown",
            _ => currency.id(),
        };
        if count.unsigned_abs() == 1 {
            tr!(self.lang, "name-coin", coin = coin)
        } else {
            tr!(self.lang, "name-coins", coin = coin)
        }
    }

    /// As this book's series calls it, else as the latest earlier series does.
    pub fn discipline(self, id: Id) -> String {
        let current = self.volume.adventure.series;
        let earlier = Series::ALL.into_iter().rev().filter(|it| *it <= current);
        let mut all = earlier.chain(Series::ALL);
        let series = all.find(|series| series.disciplines().contains(&id));
        self.discipline_in(series.unwrap_or(current), id)
    }

    pub fn discipline_in(self, series: Series, id: Id) -> String {
        let printed = self
            .naming_edition()
            .filter(|_| series == self.volume.adventure.series)
            // Book 4 spells one section's id in its own way.
            .and_then(|book| match book.section(id) {
                None if id == "mndblst" => book.section(Id::of("mndblast")),
                found => found,
            })
            .and_then(|section| without_remark(&section.title));
        printed.unwrap_or_else(|| match series {
            Series::Kai => tr!(self.lang, "name-kai-discipline", id = id.as_str()),
            Series::Magnakai => tr!(self.lang, "name-magnakai-discipline", id = id.as_str()),
            _ => tr!(self.lang, "name-grand-discipline", id = id.as_str()),
        })
    }

    /// The title at this position in the book's list of ranks, from 0.
    pub fn rank(self, position: usize) -> Option<String> {
        let printed = self
            .naming_edition()
            .and_then(|book| printed_rank(book, position));
        if printed.is_some() || !self.is_lone_wolf() {
            return printed;
        }
        let rank = position.saturating_add(1);
        match (self.volume.adventure.series, rank) {
            (Series::Kai, ..=10) => Some(tr!(self.lang, "name-kai-rank", rank = rank)),
            (Series::Magnakai, ..=10) => Some(tr!(self.lang, "name-magnakai-rank", rank = rank)),
            (Series::GrandMaster | Series::NewOrder, ..=12) => {
                Some(tr!(self.lang, "name-grand-rank", rank = rank))
            }
            _ => None,
        }
    }

    pub fn circle(self, circle: Circle) -> String {
        match circle {
            Circle::Fire => tr!(self.lang, "name-circle-fire"),
            Circle::Light => tr!(self.lang, "name-circle-light"),
            Circle::Solaris => tr!(self.lang, "name-circle-solaris"),
            Circle::Spirit => tr!(self.lang, "name-circle-spirit"),
        }
    }

    /// A numbered section's number, or a page's title.
    pub fn section(self, id: Id) -> String {
        let number = id.section_number().map(|number| number.to_string());
        number
            .or_else(|| self.title(id))
            .unwrap_or_else(|| id.to_string())
    }

    /// Where the hero keeps things between books.
    pub fn storehouse(self) -> String {
        self.title(Id::of("kaimonastery")).unwrap_or_else(|| {
            if self.is_lone_wolf() {
                tr!(self.lang, "name-monastery")
            } else {
                tr!(self.lang, "name-storehouse")
            }
        })
    }

    pub fn enemy(self, name: EnemyName) -> String {
        let EnemyName::Printed { section, index } = name else {
            return tr!(self.lang, "name-double");
        };
        let printed_in = |book: &Book| {
            let mut names = Vec::new();
            book.walk(book.section(section)?, &mut |block| {
                if let Block::Combat(enemy) = block {
                    names.push(&enemy.name);
                }
            });
            Some(names.get(index)?.words().trim().to_owned())
        };
        printed_in(self.book())
            .or_else(|| printed_in(self.volume.rules_edition()))
            .unwrap_or_else(|| tr!(self.lang, "name-enemy"))
    }

    /// One line of a COMBAT SKILL.
    pub fn term(self, term: Term) -> String {
        match term {
            Term::Base => tr!(self.lang, "term-base"),
            Term::WeaponSkill(series) => self.discipline_in(series, series.weapon_discipline()),
            Term::Unarmed => tr!(self.lang, "term-unarmed"),
            Term::BowMastery => tr!(self.lang, "term-bow-mastery"),
            Term::Object(id) | Term::Potion(id) => self.object(id),
            Term::Mindblast => self.discipline_in(Series::Kai, Id::of("mndblst")),
            Term::Surge(surge) => self.attack(Attack::Surge, Some(surge)),
            Term::Circle(circle) => self.circle(circle),
            Term::Rank => tr!(self.lang, "term-rank"),
            Term::Circumstances => tr!(self.lang, "term-circumstances"),
            Term::Mindforce => tr!(self.lang, "term-mindforce"),
            Term::PowerStrike => tr!(self.lang, "term-power-strike"),
        }
    }

    /// `surge` is the one that the enemy is open to.
    pub fn attack(self, attack: Attack, surge: Option<Surge>) -> String {
        match (attack, surge) {
            (Attack::None, _) => tr!(self.lang, "attack-none"),
            (Attack::Surge, Some(Surge::Kai)) => self.discipline(Id::of("kaisurge")),
            (Attack::Surge, _) => self.discipline(Id::of("psisurge")),
            (Attack::Blast, _) => tr!(self.lang, "attack-blast"),
            (Attack::Ray, _) => tr!(self.lang, "attack-ray"),
        }
    }
}

fn printed_rank(book: &Book, position: usize) -> Option<String> {
    let blocks = &book.section(Id::of("levels"))?.blocks;
    let ranks = blocks.iter().find_map(|block| match block {
        Block::List { items, .. } => Some(items),
        _ => None,
    })?;
    without_remark(&ranks.get(position)?.first()?.text()?.words())
}

/// A title, less whatever follows a dash or stands in brackets.
fn without_remark(title: &str) -> Option<String> {
    let name = title.split(['—', '–', '(']).next()?.trim();
    (!name.is_empty()).then(|| name.to_owned())
}
