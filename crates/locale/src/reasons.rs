//! The game's explanations of itself: shut choices, roll bonuses, odds and warnings.

use lorestone_analysis::{
    Bound, Deed, Fact, Figure, Outcome, Reason, RollOutcome, RollTerm, Subject, Warning,
};
use lorestone_book::Id;
use lorestone_engine::rules::Keyword;

use super::{Words, all_of, any_of, capitalised, signed, tr};

impl Words<'_> {
    pub fn reason(self, reason: &Reason) -> String {
        match reason {
            Reason::Dead => tr!(self.lang, "why-dead"),
            Reason::First(deed) => self.deed(deed),
            Reason::Gone(outcome) => self.outcome(*outcome),
            Reason::Lacks(facts) => match facts.concat()[..] {
                [
                    Fact {
                        subject: Subject::Figure { figure, bound, now },
                        ..
                    },
                ] if figure != Figure::Rank && bound != Bound::AtLeast(1) => {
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
            Deed::TakeUpRule => tr!(lang, "why-take-up-rule"),
            Deed::TakeBack => tr!(lang, "why-take-back"),
            Deed::Take(object) => tr!(lang, "why-take", what = self.thing(object)),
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
                (Subject::Object(id) | Subject::Wielding(id), true) => self.object(id),
                (Subject::Circle(circle), true) => self.circle(circle),
                (Subject::Route | Subject::Past, _) | (_, true) => self.subject(fact.subject),
                _ => self.condition(*fact),
            })
            .collect();
        causes.extend(term.scale.map(|scale| match scale {
            Keyword::ThrowBonus => tr!(lang, "bonus-throw"),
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
        match *warning {
            Warning::LeavingBehind(ref ids) => tr!(
                lang,
                "warn-leaving",
                what = self.tally(ids, Self::thing),
                count = ids.len()
            ),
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
            Warning::Cull(ref ids) => tr!(lang, "warn-cull", what = self.tally(ids, Self::object)),
        }
    }

    /// A list that counts its repeats: "3 Meals and a Rope".
    pub fn tally(self, ids: &[Id], single: fn(Self, Id) -> String) -> String {
        let firsts = ids
            .iter()
            .enumerate()
            .filter(|(at, id)| !ids[..*at].contains(id));
        let names = firsts.map(
            |(_, id)| match ids.iter().filter(|other| *other == id).count() {
                1 => single(self, *id),
                count => self.counted(*id, count as i32),
            },
        );
        all_of(self.lang, &names.collect::<Vec<_>>())
    }
}
