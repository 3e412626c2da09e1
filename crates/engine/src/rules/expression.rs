//! Arithmetic and comparisons over the game's figures, with C's precedence.

use super::{Keyword, Vocabulary};

/// Far longer than any real expression; it bounds the depth of parsing and evaluating.
const MAX_LENGTH: usize = 1000;
const MAX_DEPTH: usize = 64;
/// No score comes near this, and sums of such values stay within an `i32`.
const MAX_MAGNITUDE: f64 = 1_000_000.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(f64),
    Keyword(Keyword),
    Negative(Box<Self>),
    Not(Box<Self>),
    Floor(Box<Self>),
    Binary(Operator, Box<[Self; 2]>),
    Conditional(Box<[Self; 3]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Max,
    Min,
}

/// Loosest first; within a level, longer spellings come before their prefixes.
const LEVELS: &[&[(&str, Operator)]] = &[
    &[("||", Operator::Or)],
    &[("&&", Operator::And)],
    &[
        ("===", Operator::Equal),
        ("==", Operator::Equal),
        ("!==", Operator::NotEqual),
        ("!=", Operator::NotEqual),
    ],
    &[
        ("<=", Operator::AtMost),
        (">=", Operator::AtLeast),
        ("<", Operator::Less),
        (">", Operator::Greater),
    ],
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[
        ("*", Operator::Multiply),
        ("/", Operator::Divide),
        ("%", Operator::Remainder),
    ],
];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExpressionError {
    #[error("unknown keyword `[{0}]`")]
    UnknownKeyword(String),
    #[error("expected {expected} at character {at}")]
    Expected { expected: &'static str, at: usize },
    #[error("longer than {MAX_LENGTH} characters or nested more than {MAX_DEPTH} deep")]
    TooComplex,
}

impl Expression {
    pub fn parse(source: &str, vocabulary: &Vocabulary) -> Result<Self, ExpressionError> {
        if source.len() > MAX_LENGTH {
            return Err(ExpressionError::TooComplex);
        }
        let mut parser = Parser {
            source,
            rest: source,
            vocabulary,
            depth: 0,
        };
        let expression = parser.conditional()?;
        if parser.rest.trim().is_empty() {
            Ok(expression)
        } else {
            Err(parser.expected("an operator"))
        }
    }

    /// The exact value, or 0 where there is none, as after dividing by zero.
    pub fn value(&self, figure: &impl Fn(Keyword) -> f64) -> f64 {
        let value = self.raw(figure);
        if value.is_finite() {
            value.clamp(-MAX_MAGNITUDE, MAX_MAGNITUDE)
        } else {
            0.0
        }
    }

    /// Rounded once, at the end, towards minus infinity.
    pub fn integer(&self, figure: &impl Fn(Keyword) -> f64) -> i32 {
        self.value(figure).floor() as i32
    }

    /// Whether any keyword in it satisfies `wanted`.
    pub fn reads(&self, wanted: &impl Fn(Keyword) -> bool) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Keyword(keyword) => wanted(*keyword),
            Self::Negative(inner) | Self::Not(inner) | Self::Floor(inner) => inner.reads(wanted),
            Self::Binary(_, sides) => sides.iter().any(|side| side.reads(wanted)),
            Self::Conditional(parts) => parts.iter().any(|part| part.reads(wanted)),
        }
    }

    /// Visits itself and then each of its parts, from left to right.
    pub fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        match self {
            Self::Number(_) | Self::Keyword(_) => {}
            Self::Negative(inner) | Self::Not(inner) | Self::Floor(inner) => inner.walk(visit),
            Self::Binary(_, sides) => sides.iter().for_each(|side| side.walk(visit)),
            Self::Conditional(parts) => parts.iter().for_each(|part| part.walk(visit)),
        }
    }

    /// Each once, from left to right.
    pub fn keywords(&self) -> Vec<Keyword> {
        let mut found = Vec::new();
        self.walk(&mut |part| match part {
            Self::Keyword(keyword) if !found.contains(keyword) => found.push(*keyword),
            _ => {}
        });
        found
    }

    /// The whole parts of its literals, from left to right.
    pub fn numbers(&self) -> Vec<i32> {
        let mut found = Vec::new();
        self.walk(&mut |part| {
            if let Self::Number(number) = part {
                found.push(number.clamp(-MAX_MAGNITUDE, MAX_MAGNITUDE) as i32);
            }
        });
        found
    }

    fn raw(&self, figure: &impl Fn(Keyword) -> f64) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Keyword(keyword) => figure(*keyword),
            Self::Negative(inner) => -inner.raw(figure),
            Self::Not(inner) => f64::from(!is_true(inner.raw(figure))),
            Self::Floor(inner) => inner.raw(figure).floor(),
            Self::Binary(operator, sides) => {
                operator.apply(sides[0].raw(figure), sides[1].raw(figure))
            }
            Self::Conditional(parts) => {
                parts[if is_true(parts[0].raw(figure)) { 1 } else { 2 }].raw(figure)
            }
        }
    }
}

fn is_true(value: f64) -> bool {
    value != 0.0 && !value.is_nan()
}

impl Operator {
    fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Or => {
                if is_true(left) {
                    left
                } else {
                    right
                }
            }
            Self::And => {
                if is_true(left) {
                    right
                } else {
                    left
                }
            }
            Self::Equal => f64::from(left == right),
            Self::NotEqual => f64::from(left != right),
            Self::Less => f64::from(left < right),
            Self::AtMost => f64::from(left <= right),
            Self::Greater => f64::from(left > right),
            Self::AtLeast => f64::from(left >= right),
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Remainder => left % right,
            Self::Max => left.max(right),
            Self::Min => left.min(right),
        }
    }
}

struct Parser<'a> {
    source: &'a str,
    rest: &'a str,
    vocabulary: &'a Vocabulary,
    depth: usize,
}

type Parsed = Result<Expression, ExpressionError>;

impl Parser<'_> {
    fn conditional(&mut self) -> Parsed {
        let condition = self.binary(0)?;
        if !self.eat("?") {
            return Ok(condition);
        }
        let then = self.nested(Self::conditional)?;
        self.require(":", "`:`")?;
        let otherwise = self.nested(Self::conditional)?;
        Ok(Expression::Conditional(Box::new([
            condition, then, otherwise,
        ])))
    }

    fn binary(&mut self, level: usize) -> Parsed {
        let Some(operators) = LEVELS.get(level) else {
            return self.nested(Self::operand);
        };
        let mut left = self.binary(level + 1)?;
        while let Some((_, operator)) = operators.iter().find(|(spelling, _)| self.eat(spelling)) {
            left = Expression::Binary(*operator, Box::new([left, self.binary(level + 1)?]));
        }
        Ok(left)
    }

    fn operand(&mut self) -> Parsed {
        if self.eat("+") {
            self.nested(Self::operand)
        } else if self.eat("-") {
            Ok(match self.nested(Self::operand)? {
                Expression::Number(number) => Expression::Number(-number),
                other => Expression::Negative(Box::new(other)),
            })
        } else if self.eat("!") {
            Ok(Expression::Not(Box::new(self.nested(Self::operand)?)))
        } else if self.eat("[") {
            self.keyword()
        } else if self.eat("Math.max") {
            self.call(Operator::Max)
        } else if self.eat("Math.min") {
            self.call(Operator::Min)
        } else if self.eat("Math.floor") {
            Ok(Expression::Floor(Box::new(self.bracketed()?)))
        } else if self.eat("Math.ceil") {
            let negative = |inner| Expression::Negative(Box::new(inner));
            Ok(negative(Expression::Floor(Box::new(negative(
                self.bracketed()?,
            )))))
        } else if self.rest.starts_with('(') {
            self.bracketed()
        } else {
            self.number()
        }
    }

    fn bracketed(&mut self) -> Parsed {
        self.require("(", "`(`")?;
        let inner = self.conditional()?;
        self.require(")", "`)`")?;
        Ok(inner)
    }

    fn call(&mut self, operator: Operator) -> Parsed {
        self.require("(", "`(`")?;
        let first = self.conditional()?;
        self.require(",", "`,`")?;
        let second = self.conditional()?;
        self.require(")", "`)`")?;
        Ok(Expression::Binary(operator, Box::new([first, second])))
    }

    fn keyword(&mut self) -> Parsed {
        let (name, rest) = self
            .rest
            .split_once(']')
            .ok_or_else(|| self.expected("`]`"))?;
        self.rest = rest;
        self.vocabulary
            .keyword(name.trim())
            .map(Expression::Keyword)
            .ok_or_else(|| ExpressionError::UnknownKeyword(name.into()))
    }

    fn number(&mut self) -> Parsed {
        let rest = self
            .rest
            .trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let digits = &self.rest[..self.rest.len() - rest.len()];
        let number = digits
            .parse()
            .map_err(|_| self.expected("a number, a keyword or `(`"))?;
        self.rest = rest;
        Ok(Expression::Number(number))
    }

    fn nested(&mut self, parse: fn(&mut Self) -> Parsed) -> Parsed {
        if self.depth == MAX_DEPTH {
            return Err(ExpressionError::TooComplex);
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest
            .strip_prefix(token)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn require(&mut self, token: &str, expected: &'static str) -> Result<(), ExpressionError> {
        if self.eat(token) {
            Ok(())
        } else {
            Err(self.expected(expected))
        }
    }

    fn expected(&self, expected: &'static str) -> ExpressionError {
        let read = &self.source[..self.source.len() - self.rest.len()];
        ExpressionError::Expected {
            expected,
            at: read.chars().count() + 1,
        }
    }
}
