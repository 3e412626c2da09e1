//! What it would take for an expression to be true, or false.

use lorestone_engine::Trigger;
use lorestone_engine::rules::{Belongings, Expression, Keyword, Operator};
use lorestone_engine::system::System;

use super::ways::{Need, Ways};
use super::{Bound, Explainer, Fact, Figure, Goods, Outcome, Prerequisite, Subject};

impl Explainer<'_> {
    pub(super) fn expression(self, expression: &Expression, wanted: bool) -> Ways {
        let both =
            |sides: &[Expression; 2]| sides.each_ref().map(|side| self.expression(side, wanted));
        match expression {
            Expression::Not(inner) => self.expression(inner, !wanted),
            Expression::Binary(Operator::Or, sides) => Ways::of_any(wanted, both(sides)),
            Expression::Binary(Operator::And, sides) => Ways::of_any(!wanted, both(sides)),
            _ => self.comparison(expression, wanted),
        }
    }

    fn comparison(self, expression: &Expression, wanted: bool) -> Ways {
        let is_so = (self.play.value(expression) != 0.0) == wanted;
        let reads = |kind: fn(Keyword) -> bool| expression.reads(&kind);
        let limit = self
            .limit(expression)
            .map(|(side, bound, holds)| (side, bound, holds == wanted));

        // The number asked for may be a puzzle's answer, so it is never named.
        if reads(is_picker) && !reads(is_roll) {
            let has_picked = self
                .play
                .record()
                .triggers
                .iter()
                .any(|it| matches!(it, Trigger::Number(_)));
            let need = if has_picked {
                Need::Undo(Outcome::Number)
            } else {
                Need::First(Prerequisite::PickNumber)
            };
            return Ways::unless(is_so, need);
        }
        if reads(is_of_fight) {
            return self.course_of_fight(expression, is_so, limit);
        }
        if let Some((side, bound, holds)) = limit {
            let lying = lying(side, self.play.system());
            if !lying.is_empty() {
                return self.put_down(is_so, &lying, self.play.integer(side), bound, holds);
            }
        }
        if reads(is_roll) {
            return self.roll(is_so);
        }
        let Some((side, bound, holds)) = limit else {
            return Ways::settled(is_so);
        };
        let now = self.play.integer(side);
        let terms = keywords(side);
        // The bound is on the sum, and says nothing of any one score in it.
        if terms.len() > 1 && terms.iter().copied().all(is_score) {
            return Ways::unless(is_so, Need::Undo(Outcome::Total(now)));
        }
        let subjects = terms
            .into_iter()
            .flat_map(|keyword| self.subjects(keyword, bound, now));
        let facts = subjects.map(|subject| self.fact(is_so, subject, holds));
        facts
            .reduce(if holds { Ways::or } else { Ways::and })
            .unwrap_or_else(|| Ways::settled(is_so))
    }

    /// What it says of the hero that a keyword, which stands at `now`, meets a bound.
    fn subjects(self, keyword: Keyword, bound: Bound, now: i32) -> Vec<Subject> {
        let system = self.play.system();
        let measured = |figure: Figure| match figure.is_hidden(system) {
            true => Subject::Past,
            false => Subject::Figure { figure, bound, now },
        };
        match keyword {
            Keyword::Power { power, .. } => vec![Subject::Discipline(power)],
            Keyword::Armed => vec![Subject::Armed],
            Keyword::Wields(weapon) | Keyword::Ready(weapon) => vec![Subject::Wielding(weapon)],
            Keyword::Shots | Keyword::MostShots => vec![self.shots(keyword, bound)],
            Keyword::Carried(group) => {
                let kinds = Goods::of(group, system).into_iter();
                kinds
                    .map(|goods| measured(Figure::Carried(goods)))
                    .collect()
            }
            _ => Vec::from_iter(Figure::of(keyword).map(measured)),
        }
    }

    /// So many shots, as the ammunition that they take of a hero who has a weapon for them.
    fn shots(self, keyword: Keyword, bound: Bound) -> Subject {
        let play = self.play;
        let weapon = match keyword {
            Keyword::Shots => play.missile(),
            _ => {
                let missiles = play.carried().filter(|(_, object)| object.is_missile);
                missiles
                    .map(|(item, _)| item)
                    .max_by_key(|item| play.shots_from(item.id))
            }
        };
        match (weapon.and_then(|item| play.missile_rules(item.id)), bound) {
            (Some(missile), Bound::AtLeast(shots @ 2..)) => Subject::Figure {
                figure: Figure::Carried(Goods::Object(missile.ammunition)),
                bound: Bound::AtLeast(shots.saturating_mul(missile.rounds_a_shot)),
                now: play.amount_of(missile.ammunition),
            },
            _ => Subject::Shot,
        }
    }

    /// A comparison as the side that varies, a bound, and whether it says that the bound is met.
    fn limit(self, expression: &Expression) -> Option<(&Expression, Bound, bool)> {
        let Expression::Binary(operator, sides) = expression else {
            return Some((expression, Bound::AtLeast(1), true));
        };
        let is_reversed = !sides[0].reads(&|_| true);
        let (side, other) = (
            &sides[usize::from(is_reversed)],
            &sides[usize::from(!is_reversed)],
        );
        let value = self.play.value(other);
        let (reached, passed) = (value.ceil() as i32, value.floor() as i32 + 1);
        let (bound, holds) = match (operator, is_reversed) {
            (Operator::AtLeast, false) | (Operator::AtMost, true) => {
                (Bound::AtLeast(reached), true)
            }
            (Operator::Less, false) | (Operator::Greater, true) => (Bound::AtLeast(reached), false),
            (Operator::Greater, false) | (Operator::Less, true) => (Bound::AtLeast(passed), true),
            (Operator::AtMost, false) | (Operator::AtLeast, true) => {
                (Bound::AtLeast(passed), false)
            }
            (Operator::Equal, _) if reached == 0 => (Bound::AtLeast(1), false),
            (Operator::NotEqual, _) if reached == 0 => (Bound::AtLeast(1), true),
            (Operator::Equal, _) => (Bound::Exactly(reached), true),
            (Operator::NotEqual, _) => (Bound::Exactly(reached), false),
            _ => return None,
        };
        Some((side, bound, holds))
    }

    fn course_of_fight(
        self,
        expression: &Expression,
        is_so: bool,
        limit: Option<(&Expression, Bound, bool)>,
    ) -> Ways {
        let (play, record) = (self.play, self.play.record());
        let goes_on = record.combats_active()
            && record
                .combats
                .iter()
                .any(|combat| !combat.suspended || combat.rounds.is_empty());
        if let Some((Expression::Keyword(Keyword::CombatsDuration), bound, holds)) = limit {
            let (Bound::AtLeast(rounds) | Bound::Exactly(rounds)) = bound;
            let is_ahead = play.figure(Keyword::CombatsDuration) < f64::from(rounds);
            return if holds && is_ahead && goes_on {
                self.fight(is_so, Prerequisite::Last(rounds))
            } else {
                Ways::unless(is_so, Need::Undo(self.length_of_fight()))
            };
        }
        if goes_on {
            return self.fight(is_so, Prerequisite::FightOn);
        }
        let is_of_wounds = |keyword| {
            matches!(
                keyword,
                Keyword::CombatsEnduranceLost | Keyword::CombatsEnemyLost
            )
        };
        let outcome = if expression.reads(&is_of_wounds) {
            Outcome::Wounds {
                hero: play.figure(Keyword::CombatsEnduranceLost) as i32,
                enemy: play.figure(Keyword::CombatsEnemyLost) as i32,
            }
        } else {
            Outcome::FightCourse
        };
        Ways::unless(is_so, Need::Undo(outcome))
    }

    /// A section that takes things from the hero counts what has been put down in it.
    fn put_down(self, is_so: bool, kinds: &[Goods], lying: i32, bound: Bound, holds: bool) -> Ways {
        let (Bound::AtLeast(count) | Bound::Exactly(count)) = bound;
        if is_so || !holds || lying >= count {
            return Ways::unless(is_so, Need::First(Prerequisite::TakeBack));
        }
        let short = count - lying;
        Ways::any(kinds.iter().map(|goods| {
            let now = self.carried(*goods);
            let subject = Subject::Figure {
                figure: Figure::Carried(*goods),
                bound: Bound::AtLeast(short),
                now,
            };
            let need = match now {
                0 => Need::Fact(Fact {
                    subject,
                    holds: true,
                }),
                _ => Need::First(Prerequisite::Leave(vec![(*goods, short)])),
            };
            Ways::unless(false, need)
        }))
    }

    fn carried(self, goods: Goods) -> i32 {
        let keyword = match goods {
            Goods::Money => Keyword::Money,
            Goods::Coins(currency) => Keyword::Coins(currency),
            Goods::Weapons => Keyword::Carried(Belongings::WeaponLike),
            Goods::Container(id) => Keyword::Carried(Belongings::Container(id)),
            Goods::Anything => Keyword::Carried(Belongings::Objects),
            Goods::Object(id) => {
                let copies = self
                    .play
                    .carried()
                    .filter(|(_, object)| object.is_among(&[id]));
                return self
                    .play
                    .hero()
                    .gear
                    .counts
                    .get(id)
                    .max(copies.count() as i32);
            }
        };
        self.play.figure(keyword) as i32
    }
}

fn is_picker(keyword: Keyword) -> bool {
    matches!(
        keyword,
        Keyword::NumberPicker(_) | Keyword::DisciplinePicker
    )
}

fn is_score(keyword: Keyword) -> bool {
    matches!(Figure::of(keyword), Some(Figure::Score(_)))
}

fn is_roll(keyword: Keyword) -> bool {
    matches!(keyword, Keyword::Random | Keyword::RandomOfTable(_))
}

fn is_of_fight(keyword: Keyword) -> bool {
    matches!(
        keyword,
        Keyword::CombatRandom
            | Keyword::CombatsDuration
            | Keyword::CombatsEnduranceLost
            | Keyword::CombatsEnemyLost
            | Keyword::EnemyEndurance
    )
}

/// The keywords that a sum adds up. What it takes away only narrows them.
fn keywords(sum: &Expression) -> Vec<Keyword> {
    match sum {
        Expression::Keyword(keyword) => vec![*keyword],
        Expression::Binary(Operator::Add, sides) => sides.iter().flat_map(keywords).collect(),
        Expression::Binary(Operator::Subtract, sides) => keywords(&sides[0]),
        _ => Vec::new(),
    }
}

fn lying(sum: &Expression, system: &System) -> Vec<Goods> {
    let goods = |keyword| match keyword {
        Keyword::MoneyOnSection => vec![Goods::Money],
        Keyword::Lying(group) => Goods::of(group, system),
        _ => Vec::new(),
    };
    keywords(sum).into_iter().flat_map(goods).collect()
}
