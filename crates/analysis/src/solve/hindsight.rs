//! Learning from a sweep that failed: what did the heroes lack where they were stopped?

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::Id;
use lorestone_engine::rules::{Condition, Expression, Keyword, Object};
use lorestone_engine::{Adventure, Play};

use super::clues::{FactId, LASTING_FIGURES, Stake};
use super::{Scout, Sweep, is_numbered};

/// What each lesson adds to a wish. It is more than any first guess.
const FACT_LESSON: i64 = 400;
const FIGURE_LESSON: i64 = 20;

struct Hindsight<'s, 'a> {
    scout: &'s Scout<'a>,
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

/// Raises the wishes for whatever stood between the heroes and the victory, and in turn for
/// whatever stood between them and those things.
pub fn learn<'a>(scout: &mut Scout<'a>, sweep: &Sweep<'a>, adventure: &'a Adventure) {
    let mut hindsight = Hindsight {
        scout,
        sweep,
        adventure,
        facts: BTreeSet::new(),
        figures: Vec::new(),
        missed: Vec::new(),
        was_too_slow: false,
    };
    hindsight.study_goal(adventure.last_section, None);
    while let Some((fact, section)) = hindsight.missed.pop() {
        hindsight.study_sources(fact, section);
    }
    let Hindsight {
        facts,
        figures,
        was_too_slow,
        ..
    } = hindsight;
    scout.wishes.bottled_skill += FIGURE_LESSON * i64::from(was_too_slow);
    let signed = |is_wanted: bool, lesson: i64| if is_wanted { lesson } else { -lesson };
    for (fact, value) in facts {
        scout.wishes.raise_fact(fact, signed(value, FACT_LESSON));
    }
    for (figure, more) in figures {
        scout
            .wishes
            .raise_figure(figure, signed(more, FIGURE_LESSON));
    }
}

impl Hindsight<'_, '_> {
    /// Why nobody came to `goal`, or lived there, or got its `gift`.
    fn study_goal(&mut self, goal: Id, gift: Option<Id>) {
        let witnesses = &self.scout.witnesses;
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
        let atlas = self.scout.atlas;
        for to in atlas.leading_to([goal], |id| !reached(id)).into_keys() {
            for &from in atlas.entrances(to).iter().filter(|from| reached(**from)) {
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

    /// Compares a section's best hero with what its clues ask for, each with as many `votes`.
    fn study(&mut self, section: Id, votes: impl Fn(Stake) -> i32) {
        let (scout, clues) = (self.scout, self.scout.clues);
        // Any hero can answer for the front matter.
        let stand_in = || scout.witnesses.values().next_back();
        let Some(state) = scout.witnesses.get(&section).or_else(stand_in) else {
            return;
        };
        let play = Play::new(self.adventure, state);
        let mut tally: BTreeMap<FactId, i32> = BTreeMap::new();
        for clue in &clues.at(section).clues {
            // That more is better is no guide to which way a comparison should go.
            let is_comparison = matches!(clues.facts[clue.fact], Condition::Expression(_));
            if !(is_comparison && clue.stake == Stake::Odds) {
                *tally.entry(clue.fact).or_default() +=
                    votes(clue.stake) * if clue.helps { 1 } else { -1 };
            }
        }
        for (fact, votes) in tally {
            let (condition, wanted) = (&clues.facts[fact], votes > 0);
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
        if clues
            .at(section)
            .expressions
            .iter()
            .any(is_paid_on_the_floor)
        {
            self.want(Keyword::Money, true);
        }
        self.was_too_slow |= clues.at(section).times_fight;
        if play.is_dead() || play.record().combats_active() {
            self.want(Keyword::Endurance, true);
        }
    }

    /// Finds the figures of which plenty, or none, would give a comparison the `wanted` answer.
    fn study_figures(&mut self, play: Play<'_>, comparison: &Expression, wanted: bool) {
        let coins = play
            .system()
            .purse
            .currencies
            .iter()
            .map(|currency| Keyword::Coins(currency.id));
        for figure in LASTING_FIGURES.into_iter().chain(coins) {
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
        match &self.scout.clues.facts[fact] {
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
        for (section, clues) in self.scout.clues.sections() {
            for gift in &clues.gifts {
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
