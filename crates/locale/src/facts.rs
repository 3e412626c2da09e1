//! Facts about the hero as phrases, for reasons and for the labels of bonuses.

use lorestone_analysis::{Bound, Fact, Figure, Goods, Subject};
use lorestone_book::{Id, Lang};
use lorestone_engine::Edit;
use lorestone_engine::rules::ObjectKind;
use lorestone_engine::system::Container;

use super::{Words, all_of, any_of, tr};

/// A longer list of things that would do is cut short.
const MOST_NAMED: usize = 4;

impl Words<'_> {
    /// "Needs A or B", where all are things to have; otherwise "Only with A and without B".
    pub(super) fn needs(self, lists: &[Vec<Fact>]) -> String {
        let lists = &self.without_spare_shot(lists);
        let join = |phrase: &dyn Fn(Fact) -> String| {
            let list =
                |facts: &Vec<Fact>| self.any(facts.iter().map(|fact| phrase(*fact)).collect());
            let mut phrases: Vec<String> = lists.iter().map(list).collect();
            phrases.dedup();
            if lists.iter().all(|list| list.len() == 1) {
                return all_of(self.lang, &phrases);
            }
            let also = |first: String, second: String| {
                tr!(self.lang, "why-and-also", first = first, second = second)
            };
            phrases.into_iter().reduce(also).unwrap_or_default()
        };
        let is_thing =
            |fact: &Fact| fact.holds && !matches!(fact.subject, Subject::Route | Subject::Past);
        if lists.iter().flatten().all(is_thing) {
            tr!(
                self.lang,
                "why-needs",
                what = join(&|fact| self.subject(fact.subject))
            )
        } else {
            tr!(
                self.lang,
                "why-only",
                condition = join(&|fact| self.condition(fact))
            )
        }
    }

    pub(super) fn any(self, phrases: Vec<String>) -> String {
        let mut distinct = Vec::new();
        for phrase in phrases {
            if !distinct.contains(&phrase) {
                distinct.push(phrase);
            }
        }
        if distinct.len() > MOST_NAMED {
            distinct.truncate(MOST_NAMED - 1);
            distinct.push(tr!(self.lang, "why-the-like"));
        }
        any_of(self.lang, &distinct)
    }

    /// A subject as something to have.
    pub(super) fn subject(self, subject: Subject) -> String {
        let lang = self.lang;
        match subject {
            Subject::Discipline(id) => self.discipline(id),
            Subject::Object(id) => self.thing(id),
            Subject::Wielding(id) => tr!(lang, "fact-wielding", what = self.thing(id)),
            Subject::Armed => tr!(lang, "fact-armed"),
            Subject::SpecialWeapon => tr!(lang, "fact-special-weapon"),
            Subject::Shot if self.shoots_bows() => tr!(lang, "fact-bow"),
            Subject::Shot => tr!(lang, "fact-shot"),
            Subject::Skill(weapon) => {
                let skill = self.weapon_skill();
                match weapon {
                    Some(id) => format!("{skill} ({})", self.object(id)),
                    None => tr!(lang, "fact-skill", skill = skill),
                }
            }
            Subject::Bonus(id) => tr!(lang, "fact-bonus", bonus = self.bonus(id)),
            Subject::Route | Subject::Past => tr!(lang, "fact-past"),
            Subject::Figure {
                figure: Figure::Carried(goods),
                bound: Bound::AtLeast(1),
                ..
            } => self.some(goods),
            Subject::Figure {
                figure,
                bound: Bound::AtLeast(count),
                ..
            } => self.figure(figure, count),
            Subject::Figure {
                figure,
                bound: Bound::Exactly(count),
                ..
            } => {
                tr!(lang, "fact-exactly", what = self.figure(figure, count))
            }
        }
    }

    fn weapon_skill(self) -> String {
        let system = self.system();
        let is_taught = |group: Id| system.taught().any(|taught| taught.id == group);
        match system
            .weapon_skills
            .iter()
            .find(|skill| is_taught(skill.group))
        {
            Some(skill) => self.discipline_in(skill.group, skill.power),
            None => tr!(self.lang, "fact-any-skill"),
        }
    }

    /// An object's name within a sentence: "a Rope", "the Golden Key", "Paido's Sword".
    pub(super) fn thing(self, id: Id) -> String {
        let name = self.object(id);
        let is_plain = !name.contains(' ') && !name.ends_with('s');
        let object = self.volume.adventure.object(id);
        let is_common = object.is_counted
            || self.system().weapon_types().contains(&id)
            || (is_plain && object.kind != ObjectKind::Special);
        let article = match id {
            Edit::ARROWS if self.shoots_bows() => return tr!(self.lang, "fact-arrow"),
            // The packs give no gender, so Spanish goes without.
            _ if self.lang != Lang::En => return name,
            _ if name.contains(['\'', '’'])
                || name.starts_with(char::is_numeric)
                || name.starts_with("The ") =>
            {
                return name;
            }
            _ if !is_common => "the",
            _ if name.starts_with(['A', 'E', 'I', 'O', 'U']) => "an",
            _ => "a",
        };
        format!("{article} {name}")
    }

    /// A fact as it follows "Only".
    pub(super) fn condition(self, fact: Fact) -> String {
        let lang = self.lang;
        match (fact.subject, fact.holds) {
            (Subject::Route, _) => tr!(lang, "fact-other-route"),
            (Subject::Past, _) => tr!(lang, "fact-other-past"),
            (
                Subject::Figure {
                    figure: Figure::Rank,
                    bound: Bound::AtLeast(count),
                    ..
                },
                false,
            ) => {
                tr!(lang, "fact-below", what = self.figure(Figure::Rank, count))
            }
            (
                Subject::Figure {
                    figure,
                    bound: Bound::AtLeast(count @ 2..),
                    ..
                },
                false,
            ) => {
                tr!(lang, "fact-fewer", what = self.figure(figure, count))
            }
            (subject, true) => tr!(lang, "fact-with", what = self.subject(subject)),
            (subject, false) => tr!(lang, "fact-without", what = self.subject(subject)),
        }
    }

    pub(super) fn figure(self, figure: Figure, count: i32) -> String {
        match figure {
            Figure::Rank => match self.rank_with(count) {
                Some(rank) => tr!(self.lang, "fact-rank", rank = rank),
                None => tr!(self.lang, "fact-disciplines", count = count),
            },
            Figure::Powers(group) => tr!(
                self.lang,
                "fact-powers",
                count = count,
                group = self.group(group)
            ),
            Figure::Score(id) => self.points(count, id),
            Figure::Carried(goods) => self.amount(goods, count),
        }
    }

    /// The title of a hero with this many disciplines.
    fn rank_with(self, disciplines: i32) -> Option<String> {
        let lowest = self.system().taught().next()?.first_rank;
        self.rank(usize::try_from(disciplines).ok()?.checked_sub(lowest)?)
    }

    pub(super) fn amount(self, goods: Goods, count: i32) -> String {
        match goods {
            Goods::Object(id) if count == 1 => self.thing(id),
            Goods::Object(id) => self.counted(id, count),
            Goods::Money => self.coins(count, self.system().purse.main()),
            Goods::Coins(currency) => self.coins(count, currency),
            Goods::Container(Container::BACKPACK) => {
                tr!(self.lang, "fact-backpack-items", count = count)
            }
            Goods::Weapons => tr!(self.lang, "fact-weapons", count = count),
            Goods::Container(Container::SPECIAL) => {
                tr!(self.lang, "fact-special-items", count = count)
            }
            Goods::Container(id) => tr!(
                self.lang,
                "fact-contents",
                count = count,
                container = self.container(id)
            ),
            Goods::Anything => tr!(self.lang, "fact-possessions", count = count),
        }
    }

    /// Any amount but none.
    fn some(self, goods: Goods) -> String {
        match goods {
            Goods::Money => tr!(self.lang, "fact-money"),
            Goods::Coins(currency) => self.currency(currency),
            _ => self.amount(goods, 1),
        }
    }

    /// "A Bow and 2 Arrows" needs no third arrow.
    fn without_spare_shot(self, lists: &[Vec<Fact>]) -> Vec<Vec<Fact>> {
        let mut lists = lists.to_vec();
        let [missile] = self.system().combat.missiles[..] else {
            return lists;
        };
        let ammunition = Figure::Carried(Goods::Object(missile.ammunition));
        let counts_shots = |fact: &Fact| matches!(fact.subject, Subject::Figure { figure, .. } if figure == ammunition);
        if lists.iter().flatten().any(counts_shots) {
            let shots = lists
                .iter_mut()
                .flatten()
                .filter(|fact| fact.subject == Subject::Shot);
            shots.for_each(|fact| fact.subject = Subject::Object(missile.weapon_type));
        }
        lists
    }
}
