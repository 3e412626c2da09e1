//! Learning from a sweep that failed: what did the heroes lack where they were stopped?

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::Id;
use lorestone_engine::rules::{Condition, Expression, Keyword, Object};
use lorestone_engine::{Adventure, Play};

use super::guards::{FactId, Stake, lasting_figures};
use super::{Search, Sweep, is_numbered};

/// What standing in the way adds to a weight. It is more than any first guess.
const FACT_RAISE: i64 = 400;
const FIGURE_RAISE: i64 = 20;

struct Blockers<'s, 'a> {
    search: &'s Search<'a>,
    sweep: &'s Sweep<'a>,
    adventure: &'a Adventure,
    /// Each fact that stood in the way, with the value that would have helped.
    facts: BTreeSet<(FactId, bool)>,
    /// Each figure that stood in the way, and whether more of it would have helped.
    figures: Vec<(Keyword, bool)>,
    /// Facts that were missed at a section, whose sources are still to be looked into.
    missed: Vec<(FactId, Id)>,
    /// A fight whose length matters stood in the way.
    was_too_slow: bool,
}

/// Raises the weights for whatever stood between the heroes and the victory, and in turn for
/// whatever stood between them and those things.
pub fn learn<'a>(search: &mut Search<'a>, sweep: &Sweep<'a>, adventure: &'a Adventure) {
    let mut blockers = Blockers {
        search,
        sweep,
        adventure,
        facts: BTreeSet::new(),
        figures: Vec::new(),
        missed: Vec::new(),
        was_too_slow: false,
    };
    for victory in &adventure.victories {
        blockers.study_goal(*victory, None);
    }
    while let Some((fact, section)) = blockers.missed.pop() {
        blockers.study_sources(fact, section);
    }
    let Blockers {
        facts,
        figures,
        was_too_slow,
        ..
    } = blockers;
    search.weights.bottled_skill += FIGURE_RAISE * i64::from(was_too_slow);
    let signed = |is_wanted: bool, raise: i64| if is_wanted { raise } else { -raise };
    for (fact, value) in facts {
        search.weights.raise_fact(fact, signed(value, FACT_RAISE));
    }
    for (figure, more) in figures {
        search
            .weights
            .raise_figure(figure, signed(more, FIGURE_RAISE));
    }
}

impl Blockers<'_, '_> {
    /// Why nobody came to `goal`, or lived there, or got its `gift`.
    fn study_goal(&mut self, goal: Id, gift: Option<Id>) {
        let witnesses = &self.search.witnesses;
        if witnesses.contains_key(&goal) || !is_numbered(goal) {
            self.study(goal, |stake| match stake {
                Stake::Life => 2,
                Stake::Gift(id) if Some(id) == gift => 2,
                _ => 0,
            });
        } else {
            self.study_border(goal, |section| witnesses.contains_key(&section));
        }
    }

    /// Studies each step towards `goal` from a section that was `reached` to one that was not.
    fn study_border(&mut self, goal: Id, reached: impl Fn(Id) -> bool) {
        let graph = self.search.graph;
        for to in graph.leading_to([goal], |id| !reached(id)).into_keys() {
            for &from in graph.entrances(to).iter().filter(|from| reached(**from)) {
                self.study(from, |stake| match stake {
                    Stake::Exit(exit) if exit == to => 8,
                    Stake::Life => 8,
                    Stake::OtherExits(exit) if exit != to => 3,
                    Stake::EveryExit => 3,
                    Stake::Odds => 1,
                    _ => 0,
                });
            }
        }
    }

    /// Compares a section's best hero with what its guards ask for, each with as many `votes`.
    fn study(&mut self, section: Id, votes: impl Fn(Stake) -> i32) {
        let (search, guards) = (self.search, self.search.guards);
        // Any hero can answer for the front matter.
        let stand_in = || search.witnesses.values().next_back();
        let Some(state) = search.witnesses.get(&section).or_else(stand_in) else {
            return;
        };
        let play = Play::new(self.adventure, state);
        let mut tally: BTreeMap<FactId, i32> = BTreeMap::new();
        for guard in &guards.at(section).guards {
            // That more is better is no guide to which way a comparison should go.
            let is_comparison = matches!(guards.facts[guard.fact], Condition::Expression(_));
            if !(is_comparison && guard.stake == Stake::Odds) {
                *tally.entry(guard.fact).or_default() +=
                    votes(guard.stake) * if guard.helps { 1 } else { -1 };
            }
        }
        for (fact, votes) in tally {
            let (condition, wanted) = (&guards.facts[fact], votes > 0);
            if votes == 0 || play.holds(condition) == wanted || !self.facts.insert((fact, wanted)) {
                continue;
            }
            match condition {
                Condition::Expression(expression) => self.study_figures(play, expression, wanted),
                _ if wanted => self.missed.push((fact, section)),
                _ => {}
            }
        }
        let is_paid_on_the_floor =
            |sum: &Expression| sum.reads(&|word| word == Keyword::MoneyOnSection);
        if guards
            .at(section)
            .expressions
            .iter()
            .any(is_paid_on_the_floor)
        {
            self.want(Keyword::Money, true);
        }
        let costs = play.page().choices.iter().filter_map(|choice| choice.cost);
        for cost in costs.filter(|cost| !play.can_pay(*cost)) {
            self.want(Keyword::BaseScore(cost.score), true);
        }
        for &score in &guards.at(section).roll_scores {
            self.want(score, true);
        }
        self.was_too_slow |= guards.at(section).times_fight;
        if play.is_dead() || play.record().combats_active() {
            self.want(Keyword::Endurance, true);
        }
    }

    /// Finds the figures of which plenty, or none, would give a comparison the `wanted` answer.
    fn study_figures(&mut self, play: Play<'_>, comparison: &Expression, wanted: bool) {
        for figure in lasting_figures(comparison) {
            for (more, amount) in [(true, 1000.0), (false, 0.0)] {
                let supposed = |word| {
                    if word == figure {
                        amount
                    } else {
                        play.figure(word)
                    }
                };
                if (comparison.value(&supposed) != 0.0) == wanted {
                    self.want(figure, more);
                }
            }
        }
    }

    fn want(&mut self, figure: Keyword, more: bool) {
        if self.figures.contains(&(figure, more)) {
            return;
        }
        self.figures.push((figure, more));
        if figure == Keyword::Money && more {
            self.study_givers(&[Object::MONEY]);
        }
    }

    /// Why nobody made `fact` true, or why nobody who did brought it to `section`.
    fn study_sources(&mut self, fact: FactId, section: Id) {
        match &self.search.guards.facts[fact] {
            Condition::HasObject(ids) | Condition::HasTag(ids) | Condition::HasWeaponType(ids) => {
                self.study_givers(ids);
            }
            Condition::GlobalRuleRegistered(id) => self.study_givers(&[*id]),
            Condition::SectionVisited(sections) => {
                sections.iter().for_each(|id| self.study_goal(*id, None));
            }
            Condition::PickedSomethingOn(id) | Condition::SoldSomethingOn(id) => {
                self.study_goal(*id, None);
            }
            _ => return,
        }
        let sweep = self.sweep;
        self.study_border(section, |id| id != section && sweep.saw(fact, id));
    }

    fn study_givers(&mut self, wanted: &[Id]) {
        for (section, guards) in self.search.guards.sections() {
            for gift in &guards.gifts {
                if wanted.contains(&gift.id) || self.adventure.object(gift.id).is_among(wanted) {
                    self.study_goal(section, Some(gift.id));
                    if gift.has_price {
                        self.want(Keyword::Money, true);
                    }
                }
            }
        }
    }
}
