//! The game's explanations of itself: shut choices, roll bonuses, odds and warnings.

use lorestone_analysis::{
    Bound, Fact, Figure, Outcome, Prerequisite, Reason, RollOutcome, RollTerm, Scale, Subject,
    Warning,
};
use lorestone_book::Id;
use lorestone_engine::system::Counter;

use super::{Words, all_of, any_of, capitalised, signed, tr};

impl Words<'_> {
    pub fn reason(self, reason: &Reason) -> String {
        match reason {
            Reason::Dead => tr!(self.lang, "why-dead"),
            Reason::First(first) => self.prerequisite(first),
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

    fn prerequisite(self, first: &Prerequisite) -> String {
        let lang = self.lang;
        match *first {
            Prerequisite::Meet(need) => match self.system().need(need) {
                Some(need) if need.counter != Counter::MEAL => {
                    tr!(lang, "why-need", need = self.name(&need.name))
                }
                _ => tr!(lang, "why-eat"),
            },
            Prerequisite::Roll => tr!(lang, "why-roll"),
            Prerequisite::WinFight => tr!(lang, "why-win"),
            Prerequisite::FightOn => tr!(lang, "why-fight-on"),
            Prerequisite::Last(rounds) => tr!(lang, "why-last", rounds = rounds),
            Prerequisite::Elude(rounds) => tr!(lang, "why-elude", rounds = rounds),
            Prerequisite::PickNumber => tr!(lang, "why-pick-number"),
            Prerequisite::PickDiscipline => tr!(lang, "why-pick-discipline"),
            Prerequisite::Leave(ref amounts) => {
                let amounts = amounts
                    .iter()
                    .map(|(goods, count)| self.amount(*goods, *count));
                tr!(lang, "why-leave", what = self.any(amounts.collect()))
            }
            Prerequisite::TakeUpRule => tr!(lang, "why-take-up-rule"),
            Prerequisite::TakeBack => tr!(lang, "why-take-back"),
            Prerequisite::Take(object) => tr!(lang, "why-take", what = self.thing(object)),
            Prerequisite::Trade => tr!(lang, "why-trade"),
        }
    }

    fn outcome(self, outcome: Outcome) -> String {
        let lang = self.lang;
        match outcome {
            Outcome::Roll(total) => {
                let total = signed(total);
                tr!(lang, "why-rolled", total = total.trim_start_matches('+'))
            }
            Outcome::Total(total) => tr!(lang, "why-total", total = total),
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
            term.scales.contains(&Scale::Figure(Figure::Rank))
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
                        figure: figure @ Figure::Score(_),
                        bound: Bound::AtLeast(count),
                        ..
                    },
                    true,
                ) => {
                    tr!(lang, "fact-or-more", what = self.figure(figure, count))
                }
                (Subject::Object(id) | Subject::Wielding(id), true) => self.object(id),
                (Subject::Bonus(id), true) => self.bonus(id),
                (Subject::Route | Subject::Past, _) | (_, true) => self.subject(fact.subject),
                _ => self.condition(*fact),
            })
            .collect();
        causes.extend(term.scales.iter().map(|scale| self.scale(*scale)));
        causes.dedup();
        if causes.is_empty() {
            return tr!(lang, "term-circumstances");
        }
        capitalised(&all_of(lang, &causes))
    }

    fn scale(self, scale: Scale) -> String {
        let lang = self.lang;
        match scale {
            Scale::Throw => tr!(lang, "bonus-throw"),
            Scale::Shot if self.shoots_bows() => tr!(lang, "bonus-bow"),
            Scale::Shot => tr!(lang, "term-missile"),
            Scale::Number => tr!(lang, "bonus-number"),
            Scale::Figure(Figure::Rank) => tr!(lang, "bonus-rank"),
            Scale::Figure(Figure::Powers(group)) => self.group(group),
            Scale::Figure(Figure::Score(id)) => {
                tr!(lang, "bonus-score", score = self.score(id).to_uppercase())
            }
            Scale::Figure(Figure::Carried(_)) => tr!(lang, "bonus-carried"),
        }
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
