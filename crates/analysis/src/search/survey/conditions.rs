//! What tests and expressions read, and whether having more of it could do harm.

use lorestone_engine::rules::*;

use super::extent::only_shows_or_encloses;
use super::{MOST_LOSSES, MOST_ROUNDS, Reliance, Survey};
use crate::search::feature::{ANY, Feature, Good, small};

/// A system's expressions may refer to one another.
const DEEPEST: u32 = 4;
/// How many things are worth keeping for a rule that computes with the number put down.
const MOST_DROPS: i16 = 4;

/// What a condition's holding means for the player. `None` is that it could go either way.
type Helps = Option<bool>;

pub fn asks_about_a_choice(kind: &RuleKind) -> bool {
    let is_about_choice = |condition: &Condition| matches!(condition, Condition::ChoiceEnabled(_));
    matches!(kind, RuleKind::Test(test) if test.conditions.iter().any(is_about_choice))
}

/// The score and its most, if all that a rule does is to cut the one down to the other.
pub fn ceiling_of(rule: &Rule) -> Option<(lorestone_book::Id, &Expression)> {
    let (RuleKind::Test(test), [child]) = (&rule.kind, &rule.children[..]) else {
        return None;
    };
    let (
        RuleKind::Effect(Effect::SetScore { score, value }),
        [Condition::Expression(Expression::Binary(Operator::Greater, sides))],
    ) = (&child.kind, &test.conditions[..])
    else {
        return None;
    };
    let is_itself = matches!(sides[0], Expression::Keyword(Keyword::Count(id) | Keyword::BaseScore(id)) if id == *score);
    (is_itself && !test.negated && sides[1] == *value).then_some((*score, value))
}

/// A figure without which a rule's children do nothing.
pub fn gate_of(kind: &RuleKind) -> Option<Expression> {
    match kind {
        RuleKind::Test(test) if !test.negated => match &test.conditions[..] {
            [
                Condition::Expression(
                    gate @ Expression::Keyword(
                        Keyword::Score(_) | Keyword::BaseScore(_) | Keyword::Count(_),
                    ),
                ),
            ] => Some(gate.clone()),
            _ => None,
        },
        RuleKind::On(Handler::ObjectUsed(objects)) if objects.len() == 1 => {
            Some(Expression::Keyword(Keyword::Copies(objects[0])))
        }
        _ => None,
    }
}

impl Survey<'_> {
    pub(super) fn test(&mut self, test: &Test, rule: &Rule) {
        self.usage.conditions.extend_from_slice(&test.conditions);
        let mut consequences = Vec::new();
        rule.walk(&mut |inner| consequences.extend(self.consequence(&inner.kind)));
        consequences.sort_unstable();
        consequences.dedup();
        let sets_only_terms = !rule.contains(&|kind| {
            !matches!(kind, RuleKind::Combat { .. }) && self.consequence(kind).is_some()
        });
        for (choice, helps) in consequences {
            self.choice = choice;
            // What a fight's terms ask for is taken to be an advantage.
            let helps = helps
                .map(|helps| helps != test.negated)
                .or(sets_only_terms.then_some(true));
            for condition in &test.conditions {
                self.condition(condition, helps, sets_only_terms);
            }
        }
        self.choice = None;
    }

    /// The one choice that a rule bears on, and whether it helps. `None` if it only shows something.
    fn consequence(&self, kind: &RuleKind) -> Option<(Option<lorestone_book::Id>, Helps)> {
        use RuleKind::*;
        let gains = |amount: &Expression| match amount {
            Expression::Number(number) => Some(*number >= 0.0),
            _ => None,
        };
        Some(match kind {
            _ if only_shows_or_encloses(kind) => return None,
            ChoiceState { .. } if self.links_choices => (None, None),
            ChoiceState {
                target: Target::Section(to),
                open,
            } => (Some(*to), Some(*open)),
            ChoiceState { open, .. } => (None, Some(*open)),
            Death => (None, Some(false)),
            Effect(self::Effect::Endurance { amount, .. }) => (None, gains(amount)),
            Combat { changes, .. } => match &changes[..] {
                [CombatChange::Modifier(amount) | CombatChange::AddModifier(amount)] => {
                    (None, gains(amount))
                }
                _ => (None, None),
            },
            _ => (None, None),
        })
    }

    fn condition(&mut self, condition: &Condition, helps: Helps, sets_only_terms: bool) {
        use Condition::*;
        let reliance = reliance_if(helps == Some(true));
        match condition {
            Expression(expression) => self.comparison(expression, helps, sets_only_terms),
            HasObject(ids) | HasWeaponType(ids) => self.things(ids, 1, reliance),
            HasTag(tags) => tags
                .iter()
                .for_each(|tag| self.demand(Feature::Tag(*tag), 1, reliance)),
            SectionVisited(ids) => ids
                .iter()
                .for_each(|id| self.demand(Feature::Visited(*id), 1, reliance)),
            GlobalRuleRegistered(id) => self.demand(Feature::Global(*id), 1, Reliance::Exactly),
            CurrentWeapon(_)
            | HasCurrentWeapon(_)
            | CurrentWeaponSpecial(_)
            | CurrentWeaponMagical(_)
            | WeaponMarked(_)
            | WeaponskillActive(_) => {
                if let CurrentWeapon(names) = condition {
                    self.usage.named.extend(names);
                }
                // Each round picks its own weapon.
                if !sets_only_terms {
                    self.weapon_in_hand();
                }
            }
            CanShoot(wanted) => self.missiles(1, 0, reliance_if(helps == Some(*wanted))),
            ObjectOnSection(ids) => {
                self.usage.shed.extend(ids);
                self.things(ids, 1, Reliance::AtLeast);
            }
            PickedSomethingOn(section) | SoldSomethingOn(section) => {
                self.usage.markets.push(*section);
                self.demand(Feature::Record(*section), ANY, Reliance::Exactly);
            }
            _ => {}
        }
    }

    /// A system's term of COMBAT SKILL.
    pub(super) fn terms(&mut self, expression: &Expression) {
        match expression {
            Expression::Conditional(parts) => {
                let helps = match (&parts[1], &parts[2]) {
                    (Expression::Number(then), Expression::Number(otherwise)) => {
                        Some(then > otherwise)
                    }
                    _ => None,
                };
                self.comparison(&parts[0], helps, true);
                parts[1..].iter().for_each(|part| self.terms(part));
            }
            _ => self.figures(expression, Reliance::AtLeast),
        }
    }

    fn comparison(&mut self, expression: &Expression, helps: Helps, sets_only_terms: bool) {
        use Expression::{Binary, Not, Number};
        use Operator::*;
        let (keyword, operator, bound) = match expression {
            Not(inner) => {
                return self.comparison(inner, helps.map(|helps| !helps), sets_only_terms);
            }
            Binary(And | Or, sides) => {
                return sides
                    .iter()
                    .for_each(|side| self.comparison(side, helps, sets_only_terms));
            }
            _ if expression.reads(&|keyword| matches!(keyword, Keyword::NumberPicker(_))) => {
                self.usage.riddles.push(expression.clone());
                let mut others = expression.keywords();
                others.retain(|keyword| !matches!(keyword, Keyword::NumberPicker(_)));
                return others
                    .into_iter()
                    .for_each(|keyword| self.figure(keyword, None, Reliance::Exactly));
            }
            Expression::Keyword(keyword) => (*keyword, Greater, 0.0),
            Binary(operator @ (Equal | NotEqual | Less | AtMost | Greater | AtLeast), sides) => {
                match **sides {
                    [Expression::Keyword(keyword), Number(bound)] => (keyword, *operator, bound),
                    _ => return self.figures(expression, Reliance::Exactly),
                }
            }
            _ => return self.figures(expression, Reliance::Exactly),
        };
        if let (Keyword::Armed | Keyword::Wields(_), true) = (keyword, sets_only_terms) {
            return self.usage.named.extend(named_by(keyword));
        }
        let more_holds = match operator {
            Greater | AtLeast => Some(true),
            Less | AtMost => Some(false),
            _ => (bound == 0.0).then_some(operator == NotEqual),
        };
        let first = if matches!(operator, Less | AtLeast) {
            bound.ceil()
        } else {
            bound.floor() + 1.0
        };
        let thresholds = [bound.ceil() as i32, first as i32];
        self.figure(
            keyword,
            Some(thresholds),
            reliance_if(helps.is_some() && helps == more_holds),
        );
    }

    /// For an expression that computes with all that it reads.
    pub(super) fn figures(&mut self, expression: &Expression, reliance: Reliance) {
        if let Expression::Conditional(parts) = expression {
            self.comparison(&parts[0], None, false);
            return parts[1..]
                .iter()
                .for_each(|part| self.figures(part, reliance));
        }
        self.depth += 1;
        if self.depth <= DEEPEST {
            expression
                .keywords()
                .into_iter()
                .for_each(|keyword| self.figure(keyword, None, reliance));
        }
        self.depth -= 1;
    }

    /// `thresholds` are the values at which a comparison's answer may change.
    fn figure(&mut self, keyword: Keyword, thresholds: Option<[i32; 2]>, reliance: Reliance) {
        use Keyword::*;
        let highest = thresholds.map(|[_, highest]| highest.max(1));
        let enough = highest.map_or(ANY, small);
        self.usage.named.extend(named_by(keyword));
        self.usage.keywords.push(keyword);
        match keyword {
            Random | RandomOfTable(_) => self.roll(thresholds),
            CombatRandom => self.usage.detail.round_rolls = true,
            CombatsDuration => self.rounds(highest.unwrap_or(MOST_ROUNDS as i32)),
            CombatsEnduranceLost => {
                let told_apart = &mut self.usage.detail.losses;
                *told_apart = highest.unwrap_or(MOST_LOSSES).max(*told_apart);
            }
            CombatsEnemyLost | EnemyEndurance => self.usage.detail.enemy = true,
            NumberPicker(_) => self.usage.counts_picked_number = true,
            Endurance => self.amount(
                lorestone_engine::system::Score::ENDURANCE,
                enough,
                0,
                reliance,
            ),
            MaxEndurance => self.demand(Feature::BaseEndurance, enough, Reliance::AtLeast),
            OriginalCombatSkill => self.demand(Feature::CombatSkill, enough, reliance),
            Score(id) => {
                let score = self.play.system().score(id);
                let behind =
                    score.and_then(|score| score.value.as_ref().or(score.modifier.as_ref()));
                let outer = std::mem::replace(&mut self.is_in_score, true);
                behind
                    .into_iter()
                    .for_each(|expression| self.figures(expression, Reliance::Exactly));
                self.is_in_score = outer;
                self.amount(id, if behind.is_some() { ANY } else { enough }, 0, reliance);
            }
            BaseScore(id) | Count(id) => self.amount(id, enough, 0, reliance),
            Coins(id) => {
                self.usage.named.push(id);
                self.demand(Feature::Carried(Good::Coins(id)), enough, reliance);
            }
            Money => self.money(enough, reliance),
            Copies(id) => self.things(&[id], enough, reliance),
            ShotBonus | Ready(_) => self.missiles(0, 0, Reliance::AtLeast),
            Shots | MostShots => self.missiles(enough, 0, reliance),
            Armed | Wields(_) => self.weapon_in_hand(),
            MoneyOnSection => {
                self.usage.sums.extend(thresholds.into_iter().flatten());
                self.usage.sums.push(i32::MAX);
                self.pay(
                    self.play.system().purse.main(),
                    enough,
                    enough,
                    Reliance::None,
                );
            }
            Lying(group) => {
                let count = highest.unwrap_or(i32::MAX);
                if !self.usage.tribute.contains(&(group, count)) {
                    self.usage.tribute.push((group, count));
                    self.give_up(group, highest.map_or(MOST_DROPS, small));
                }
            }
            // Only a forfeit asks whether there is anything left.
            Load(_) | Carried(_) if enough == 1 && !self.usage.tribute.is_empty() => {}
            // Within a score it is a weight, as for Cal Phoenix's Stealth.
            Load(container) => self.load(container, enough, reliance, self.is_in_score),
            Carried(group) => self.count(group, enough, reliance),
            _ => {}
        }
    }
}

fn reliance_if(more_is_harmless: bool) -> Reliance {
    if more_is_harmless {
        Reliance::AtLeast
    } else {
        Reliance::Exactly
    }
}

fn named_by(keyword: Keyword) -> Option<lorestone_book::Id> {
    match keyword {
        Keyword::Wields(name) | Keyword::Ready(name) => Some(name),
        _ => None,
    }
}
