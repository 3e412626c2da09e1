//! What things are called in one book and one language.

use lorestone_book::{Block, Book, Id, Lang};
use lorestone_engine::rules::{Object, RuleText};
use lorestone_engine::system::{Counter, Power, PowerGroup, Standing, System};
use lorestone_engine::{EnemyName, Term};
use lorestone_storage::Volume;

use super::{capitalised, lone_wolf, tr};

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

    pub(super) fn system(self) -> &'a System {
        &self.volume.adventure.system
    }

    /// Otherwise the book only borrows its system's rules, and has names of its own for things.
    fn is_of_its_system(self) -> bool {
        self.volume.adventure.number != 0
    }

    /// A system can name its own books' powers and ranks in a language that they lack.
    fn naming_edition(self) -> Option<&'a Book> {
        Some(self.book()).filter(|book| book.lang == self.lang || !self.is_of_its_system())
    }

    /// Any name that the system file gives.
    pub fn name(self, name: &RuleText) -> String {
        name.or_english(self.lang).to_owned()
    }

    /// Such a name at the start of a line.
    pub fn heading(self, name: &RuleText) -> String {
        capitalised(name.or_english(self.lang))
    }

    fn name_or_id(self, name: Option<&RuleText>, id: Id) -> String {
        name.map_or_else(|| id.to_string(), |name| self.name(name))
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
        let own = self.object_description(id);
        match self.volume.adventure.object(id).shows {
            Some(page) => self.map_description(self.title(page), own),
            None => own,
        }
    }

    /// "3 Meals", "Rope", "Torch × 2".
    pub fn counted(self, id: Id, count: i32) -> String {
        match self.system().counter(id) {
            Some(counter) if count == 1 => format!("1 {}", self.name(&counter.one)),
            Some(counter) => format!("{count} {}", self.name(&counter.name)),
            None if id == Object::MONEY => self.coins(count, self.system().purse.main()),
            None if count == 1 => self.object(id),
            None => format!("{} × {count}", self.object(id)),
        }
    }

    pub fn coins(self, count: i32, currency: Id) -> String {
        format!("{count} {}", self.coin_name(count, currency))
    }

    /// In the plural.
    pub fn currency(self, currency: Id) -> String {
        self.coin_name(0, currency)
    }

    pub(super) fn coin_name(self, count: i32, id: Id) -> String {
        let name = self
            .system()
            .purse
            .currency(id)
            .map(|currency| match count {
                1 | -1 => &currency.one,
                _ => &currency.name,
            });
        self.name_or_id(name, id)
    }

    /// As the Action Chart heads it.
    pub fn score(self, id: Id) -> String {
        self.name_or_id(self.system().score(id).map(|score| &score.name), id)
    }

    /// Within a sentence the books print a score in capitals.
    pub(super) fn score_in_prose(self, id: Id) -> String {
        self.score(id).to_uppercase()
    }

    /// "3 LUCK", "+1 ENDURANCE".
    pub(super) fn points(self, points: impl ToString, score: Id) -> String {
        tr!(
            self.lang,
            "count-points",
            points = points.to_string(),
            score = self.score_in_prose(score)
        )
    }

    /// So much of a score, a counter or a currency, as a cost is.
    pub fn quantity(self, id: Id, amount: i32) -> String {
        let system = self.system();
        match id {
            _ if system.purse.currency(id).is_some() => self.coins(amount, id),
            _ if system.counter(id).is_some() => self.counted(id, amount),
            _ => self.points(amount, id),
        }
    }

    pub fn container(self, id: Id) -> String {
        self.name_or_id(
            self.system().container(id).map(|container| &container.name),
            id,
        )
    }

    pub fn group(self, id: Id) -> String {
        self.name_or_id(self.system().group(id).map(|group| &group.name), id)
    }

    pub fn bonus(self, id: Id) -> String {
        self.name_or_id(self.system().bonus(id).map(|bonus| &bonus.name), id)
    }

    /// As this book's series calls it, else as the latest earlier series does.
    pub fn discipline(self, id: Id) -> String {
        let found = self.system().power(id);
        found.map_or_else(|| id.to_string(), |(group, power)| self.power(group, power))
    }

    pub fn discipline_in(self, group: Id, id: Id) -> String {
        let name = |group: &PowerGroup| Some(self.power(group, group.power(id)?));
        self.system()
            .group(group)
            .and_then(name)
            .unwrap_or_else(|| id.to_string())
    }

    fn power(self, group: &PowerGroup, power: &Power) -> String {
        let printed = self
            .naming_edition()
            .filter(|_| group.standing == Standing::Taught)
            .and_then(|book| power.sections.iter().find_map(|id| book.section(*id)))
            .and_then(|section| without_remark(&section.title));
        printed.unwrap_or_else(|| self.name(&power.name))
    }

    /// The title at this position in the list of ranks, from 0.
    pub fn rank(self, position: usize) -> Option<String> {
        let printed = self
            .naming_edition()
            .and_then(|book| printed_rank(book, position));
        let names_system = self.volume.adventure.mechanics.system.is_some();
        if printed.is_some() || !(self.is_of_its_system() || names_system) {
            return printed;
        }
        Some(self.name(self.system().taught().next()?.ranks.get(position)?))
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
        self.title(lone_wolf::STORE_PAGE)
            .unwrap_or_else(|| self.name(&self.system().store))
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
            Term::Power { group, power } => self.discipline_in(group, power),
            Term::Unarmed => tr!(self.lang, "term-unarmed"),
            Term::Missile if self.shoots_bows() => tr!(self.lang, "term-bow-mastery"),
            Term::Missile => tr!(self.lang, "term-missile"),
            Term::Object(id) | Term::Potion(id) => self.object(id),
            Term::Bonus(id) => self.bonus(id),
            Term::Circumstances => tr!(self.lang, "term-circumstances"),
            Term::Named(key) => tr!(self.lang, key),
        }
    }

    /// The system's only missile weapon is the bow, so shooting can be called archery.
    pub(super) fn shoots_bows(self) -> bool {
        matches!(self.system().combat.missiles[..], [only] if only.weapon_type == "bow")
    }

    /// The system's only need is food, so meeting one can be called eating.
    pub(super) fn needs_only_meals(self) -> bool {
        self.system()
            .needs
            .iter()
            .all(|need| need.counter == Counter::MEAL)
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
