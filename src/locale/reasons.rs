//! The game's explanations of itself: shut choices, roll bonuses, odds and warnings.

use super::{Words, all_of, any_of, capitalised, signed, tr};
use crate::analysis::{
    Bound, Deed, Fact, Figure, Goods, Outcome, Reason, RollOutcome, RollTerm, Subject, Warning,
};
use crate::id::Id;
use crate::rules::{Currency, Keyword, Series};

/// A longer list of things that would do is cut short.
const MOST_NAMED: usize = 4;

impl Words<'_> {
    pub fn reason(self, reason: &Reason) -> String {
        match reason {
            Reason::Dead => tr!(self.lang, "why-dead"),
            Reason::First(deed) => self.deed(deed),
            Reason::Gone(outcome) => self.outcome(*outcome),
            Reason::Lacks(facts) => match facts.concat()[..] {
                [
                    Fact {
                        subject: Subject::Figure { figure, now, .. },
                        ..
                    },
                ] if figure != Figure::Rank => {
                    tr!(
                        self.lang,
                        "why-you-have",
                        need = self.needs(facts),
                        now = now
                    )
                }
                _ => self.needs(facts),
            },
            Reason::Lacked(facts) => tr!(self.lang, "why-earlier", need = self.needs(facts)),
            Reason::Unexplained => tr!(self.lang, "why-unexplained"),
        }
    }

    fn deed(self, deed: &Deed) -> String {
        let lang = self.lang;
        match *deed {
            Deed::Eat => tr!(lang, "why-eat"),
            Deed::Roll => tr!(lang, "why-roll"),
            Deed::WinFight => tr!(lang, "why-win"),
            Deed::FightOn => tr!(lang, "why-fight-on"),
            Deed::Last(rounds) => tr!(lang, "why-last", rounds = rounds),
            Deed::Elude(rounds) => tr!(lang, "why-elude", rounds = rounds),
            Deed::PickNumber => tr!(lang, "why-pick-number"),
            Deed::PickDiscipline => tr!(lang, "why-pick-discipline"),
            Deed::Leave(ref amounts) => {
                let amounts = amounts
                    .iter()
                    .map(|(goods, count)| self.amount(*goods, *count));
                tr!(lang, "why-leave", what = self.any(amounts.collect()))
            }
            Deed::TakeBack => tr!(lang, "why-take-back"),
            Deed::Take(object) => tr!(lang, "why-take", what = self.object(object)),
            Deed::Trade => tr!(lang, "why-trade"),
        }
    }

    fn outcome(self, outcome: Outcome) -> String {
        let lang = self.lang;
        match outcome {
            Outcome::Roll(total) => {
                let total = signed(total);
                tr!(lang, "why-rolled", total = total.trim_start_matches('+'))
            }
            Outcome::Chance => tr!(lang, "why-chance"),
            Outcome::Number => tr!(lang, "why-number"),
            Outcome::Score => tr!(lang, "why-score"),
            Outcome::Gambling => tr!(lang, "why-gambling"),
            Outcome::Traded => tr!(lang, "why-traded"),
            Outcome::FightWon => tr!(lang, "why-fight-won"),
            Outcome::Eluded => tr!(lang, "why-eluded"),
            Outcome::FightOver => tr!(lang, "why-fight-over"),
            Outcome::NoFight => tr!(lang, "why-no-fight"),
            Outcome::FightLasted(rounds) => tr!(lang, "why-fight-lasted", rounds = rounds),
            Outcome::Wounds { hero, enemy } => tr!(lang, "why-wounds", hero = hero, enemy = enemy),
            Outcome::FightCourse => tr!(lang, "why-fight-course"),
            Outcome::TooLateToElude => tr!(lang, "why-too-late"),
            Outcome::OtherChoice => tr!(lang, "why-other-choice"),
        }
    }

    /// "Needs A or B", where all are things to have; otherwise "Only with A and without B".
    fn needs(self, lists: &[Vec<Fact>]) -> String {
        let join = |phrase: &dyn Fn(Fact) -> String| {
            let list =
                |facts: &Vec<Fact>| self.any(facts.iter().map(|fact| phrase(*fact)).collect());
            let mut phrases: Vec<String> = lists.iter().map(list).collect();
            phrases.dedup();
            match (&phrases[..], lists.iter().any(|list| list.len() > 1)) {
                ([first, second], true) => {
                    tr!(self.lang, "why-and-also", first = first, second = second)
                }
                _ => all_of(self.lang, &phrases),
            }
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

    fn any(self, phrases: Vec<String>) -> String {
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
    fn subject(self, subject: Subject) -> String {
        let lang = self.lang;
        match subject {
            Subject::Discipline(id) => self.discipline(id),
            Subject::Object(id) => self.object(id),
            Subject::Wielding(id) => tr!(lang, "fact-wielding", what = self.object(id)),
            Subject::Armed => tr!(lang, "fact-armed"),
            Subject::SpecialWeapon => tr!(lang, "fact-special-weapon"),
            Subject::BowAndArrow => tr!(lang, "fact-bow"),
            Subject::Skill(weapon) => {
                let skill = self.discipline(self.volume.adventure.series.weapon_discipline());
                match weapon {
                    Some(id) => format!("{skill} ({})", self.object(id)),
                    None => tr!(lang, "fact-skill", skill = skill),
                }
            }
            Subject::Circle(circle) => tr!(lang, "fact-circle", circle = self.circle(circle)),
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

    /// A fact as it follows "Only".
    fn condition(self, fact: Fact) -> String {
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

    fn figure(self, figure: Figure, count: i32) -> String {
        match figure {
            Figure::Rank => match self.rank_with(count) {
                Some(rank) => tr!(self.lang, "fact-rank", rank = rank),
                None => tr!(self.lang, "fact-disciplines", count = count),
            },
            Figure::Endurance => tr!(self.lang, "fact-endurance", count = count),
            Figure::CombatSkill => tr!(self.lang, "fact-combat-skill", count = count),
            Figure::Carried(goods) => self.amount(goods, count),
        }
    }

    /// The title of a hero with this many disciplines.
    fn rank_with(self, disciplines: i32) -> Option<String> {
        let lowest = if self.volume.adventure.series == Series::NewOrder {
            5
        } else {
            1
        };
        self.rank(usize::try_from(disciplines).ok()?.checked_sub(lowest)?)
    }

    fn amount(self, goods: Goods, count: i32) -> String {
        match goods {
            Goods::Object(id) => self.counted(id, count),
            Goods::Money => self.coins(count, Currency::Crown),
            Goods::Coins(currency) => self.coins(count, currency),
            Goods::BackpackItems => tr!(self.lang, "fact-backpack-items", count = count),
            Goods::Weapons => tr!(self.lang, "fact-weapons", count = count),
            Goods::SpecialItems => tr!(self.lang, "fact-special-items", count = count),
        }
    }

    /// Any amount but none.
    fn some(self, goods: Goods) -> String {
        match goods {
            Goods::Object(id) => self.object(id),
            Goods::Money => tr!(self.lang, "fact-money"),
            Goods::Coins(currency) => self.currency(currency),
            _ => self.amount(goods, 1),
        }
    }

    /// What a bonus is for, without its amount.
    pub fn roll_term(self, term: &RollTerm) -> String {
        let lang = self.lang;
        let is_scale = |fact: &&Fact| {
            term.scale == Some(Keyword::KaiLevel)
                && matches!(
                    fact.subject,
                    Subject::Figure {
                        figure: Figure::Rank,
                        ..
                    }
                )
        };
        let facts = || term.facts.iter().filter(|fact| !is_scale(fact));
        // What the hero lacks matters only where it is the whole cause.
        let has_any = facts().any(|fact| fact.holds);
        let mut causes: Vec<String> = facts()
            .filter(|fact| fact.holds || !has_any)
            .map(|fact| match (fact.subject, fact.holds) {
                (
                    Subject::Figure {
                        figure: figure @ (Figure::Endurance | Figure::CombatSkill),
                        bound: Bound::AtLeast(count),
                        ..
                    },
                    true,
                ) => {
                    tr!(lang, "fact-or-more", what = self.figure(figure, count))
                }
                (Subject::Route | Subject::Past, _) | (_, true) => self.subject(fact.subject),
                _ => self.condition(*fact),
            })
            .collect();
        causes.extend(term.scale.map(|scale| match scale {
            Keyword::BowBonus => tr!(lang, "bonus-bow"),
            Keyword::KaiLevel => tr!(lang, "bonus-rank"),
            _ => tr!(lang, "bonus-number"),
        }));
        if causes.is_empty() {
            return tr!(lang, "term-circumstances");
        }
        capitalised(&all_of(lang, &causes))
    }

    /// Where a roll may lead, without its chance.
    pub fn roll_outcome(self, outcome: &RollOutcome) -> String {
        let sections: Vec<String> = outcome.opens.iter().map(|id| self.section(*id)).collect();
        match (outcome.dies, sections.is_empty()) {
            (true, _) => tr!(self.lang, "odds-death"),
            (_, true) => tr!(self.lang, "odds-nothing-opens"),
            _ => tr!(
                self.lang,
                "odds-turn-to",
                sections = any_of(self.lang, &sections)
            ),
        }
    }

    pub fn warning(self, warning: &Warning) -> String {
        let lang = self.lang;
        let names = |ids: &[Id]| {
            all_of(
                lang,
                &ids.iter().map(|id| self.object(*id)).collect::<Vec<_>>(),
            )
        };
        match *warning {
            Warning::LeavingBehind(ref ids) => {
                tr!(lang, "warn-leaving", what = names(ids), count = ids.len())
            }
            Warning::PurseOverflow {
                count,
                currency,
                certain: true,
            } => {
                tr!(lang, "warn-purse", coins = self.coins(count, currency))
            }
            Warning::PurseOverflow {
                count, currency, ..
            } => {
                tr!(
                    lang,
                    "warn-purse-maybe",
                    coins = self.coins(count, currency)
                )
            }
            Warning::NoRoom {
                object,
                count,
                certain: true,
            } => {
                tr!(lang, "warn-no-room", what = self.counted(object, count))
            }
            Warning::NoRoom { object, count, .. } => tr!(
                lang,
                "warn-no-room-maybe",
                what = self.counted(object, count)
            ),
            Warning::Cull(ref ids) => tr!(lang, "warn-cull", what = names(ids)),
        }
    }
}
