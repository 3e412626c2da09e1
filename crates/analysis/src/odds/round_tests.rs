//! What a section's rules can notice about a fight while it lasts.

use lorestone_engine::rules::{
    CombatChange, Condition, Expression, Handler, Keyword, Rule, RuleKind,
};
use lorestone_engine::{Combat, Play};

pub struct RoundTests<'a> {
    /// The tests whose answers a round can change.
    pub expressions: Vec<&'a Expression>,
    /// From this many rounds on, their number no longer matters.
    pub horizon: i32,
}

impl<'a> RoundTests<'a> {
    pub fn of(play: Play<'a>, combat: &Combat) -> Self {
        let (adventure, settings) = (play.adventure, &combat.settings);
        // The next round is set apart, for what happens only once, such as a weapon's toll.
        let mut tests = Self {
            expressions: Vec::new(),
            horizon: combat.rounds_played() + 1,
        };
        for rounds in [
            settings.immune_rounds,
            settings.enemy_immune_rounds,
            settings.unarmed_rounds,
        ] {
            tests.reach(rounds);
        }
        let own = adventure
            .rules(play.section())
            .map(|section| &section.rules);
        let globals = play.state.progress.global_rules.iter().filter_map(|id| {
            Some(
                &adventure
                    .mechanics
                    .rule(*adventure.globals.get(id)?)?
                    .children,
            )
        });
        own.into_iter()
            .chain(globals)
            .for_each(|rules| tests.note(play, rules));
        tests
    }

    pub fn reads(&self, keyword: Keyword) -> bool {
        self.expressions
            .iter()
            .any(|expression| expression.reads(&|read| read == keyword))
    }

    fn note(&mut self, play: Play<'a>, rules: &'a [Rule]) {
        for rule in rules {
            match &rule.kind {
                RuleKind::On(
                    Handler::AfterCombats | Handler::AfterElude | Handler::ChoiceSelected(_),
                ) => continue,
                RuleKind::On(Handler::AfterCombatTurn(Some(turn))) => {
                    self.reach(play.integer(turn))
                }
                RuleKind::Test(test) => {
                    for condition in &test.conditions {
                        if let Condition::Expression(expression) = condition {
                            self.note_expression(expression);
                        }
                    }
                }
                RuleKind::Combat { changes, .. } => {
                    changes.iter().for_each(|change| self.note_change(change))
                }
                _ => {}
            }
            self.note(play, &rule.children);
        }
    }

    fn note_change(&mut self, change: &'a CombatChange) {
        use CombatChange::*;
        match change {
            ImmuneRounds(rounds) | EnemyImmuneRounds(rounds) | UnarmedRounds(rounds) => {
                self.reach(*rounds)
            }
            Modifier(amount)
            | AddModifier(amount)
            | EnemyModifier(amount)
            | EnemyRoundChange(amount) => {
                self.note_expression(amount);
            }
            _ => {}
        }
    }

    fn note_expression(&mut self, expression: &'a Expression) {
        use Keyword::*;
        let changes = |keyword| {
            matches!(
                keyword,
                Endurance
                    | EnemyEndurance
                    | CombatRandom
                    | CombatsDuration
                    | CombatsEnduranceLost
                    | CombatsEnemyLost
            )
        };
        if expression.reads(&changes) {
            self.expressions.push(expression);
        }
        if expression.reads(&|keyword| keyword == CombatsDuration) {
            self.reach(largest_number(expression) as i32 + 1);
        }
    }

    /// A count too high for any fight to reach stands for "always".
    fn reach(&mut self, rounds: i32) {
        if rounds <= 1000 {
            self.horizon = self.horizon.max(rounds);
        }
    }
}

fn largest_number(expression: &Expression) -> f64 {
    let among = |parts: &[Expression]| parts.iter().map(largest_number).fold(0.0, f64::max);
    match expression {
        Expression::Number(number) => number.min(1e6),
        Expression::Keyword(_) => 0.0,
        Expression::Negative(inner) | Expression::Not(inner) | Expression::Floor(inner) => {
            largest_number(inner)
        }
        Expression::Binary(_, sides) => among(&**sides),
        Expression::Conditional(parts) => among(&**parts),
    }
}
