//! Exact arithmetic for rates and leniencies, where a float would round 1.1 × 100 up to 111.

use std::ops::{Add, Div, Mul, Sub};

use serde::Deserialize;

use super::limits::{MAX_AMOUNT, Refusal};

/// Overflow and division by zero give a value that, like NaN, spreads through a formula. Reading
/// it is then refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "f64")]
pub struct Fraction {
    numerator: i128,
    /// Positive, or 0 for the invalid value.
    denominator: i128,
}

impl Fraction {
    pub const ZERO: Self = Self::new(0, 1);
    pub const ONE: Self = Self::new(1, 1);
    const INVALID: Self = Self {
        numerator: 0,
        denominator: 0,
    };

    pub const fn new(numerator: i128, denominator: i128) -> Self {
        if denominator <= 0 {
            return Self::INVALID;
        }
        let (mut divisor, mut rest) = (denominator, numerator.rem_euclid(denominator));
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self {
            numerator: numerator / divisor,
            denominator: denominator / divisor,
        }
    }

    /// The largest whole number that is no greater, or 0 if that is negative.
    pub fn floor(self) -> Result<u128, Refusal> {
        let whole = self.numerator.checked_div(self.denominator);
        Ok(u128::try_from(whole.ok_or(Refusal::Overflow)?).unwrap_or(0))
    }

    /// Rounds a cost up. One too large for the type is too large for any loadout, so it saturates.
    pub fn ceil(self) -> Result<u32, Refusal> {
        let floor = self.floor()?;
        let has_rest = self.numerator > 0 && self.denominator > 1;
        Ok(u32::try_from(floor + u128::from(has_rest)).unwrap_or(u32::MAX))
    }

    pub fn exceeds(self, other: Self) -> Result<bool, Refusal> {
        Ok((self - other).ceil()? > 0)
    }

    /// For display only.
    pub fn approximate(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    fn checked(numerator: Option<i128>, denominator: Option<i128>) -> Self {
        match (numerator, denominator) {
            (Some(numerator), Some(denominator)) => Self::new(numerator, denominator),
            _ => Self::INVALID,
        }
    }
}

impl From<u32> for Fraction {
    fn from(whole: u32) -> Self {
        Self {
            numerator: whole.into(),
            denominator: 1,
        }
    }
}

/// The decimal that was written, to six places.
impl TryFrom<f64> for Fraction {
    type Error = String;

    fn try_from(decimal: f64) -> Result<Self, String> {
        if !(0.0..=f64::from(MAX_AMOUNT)).contains(&decimal) {
            return Err(format!("expected a number from 0 to {MAX_AMOUNT}"));
        }
        Ok(Self::new((decimal * 1e6).round() as i128, 1_000_000))
    }
}

impl Add for Fraction {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let left = self.numerator.checked_mul(other.denominator);
        let right = other.numerator.checked_mul(self.denominator);
        Self::checked(
            left.zip(right).and_then(|(a, b)| a.checked_add(b)),
            self.denominator.checked_mul(other.denominator),
        )
    }
}

impl Sub for Fraction {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        let negated = Self::checked(other.numerator.checked_neg(), Some(other.denominator));
        self.add(negated)
    }
}

impl Mul for Fraction {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::checked(
            self.numerator.checked_mul(other.numerator),
            self.denominator.checked_mul(other.denominator),
        )
    }
}

/// By a positive number only.
impl Div for Fraction {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        self.mul(Self::new(other.denominator, other.numerator))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_are_exact() {
        let leniency = Fraction::try_from(1.1).unwrap();
        assert_eq!((leniency * 100.into()).ceil(), Ok(110));
        assert_eq!((leniency * 101.into()).ceil(), Ok(112));
        assert_eq!((leniency * 101.into()).floor(), Ok(111));
        assert_eq!((Fraction::ONE - leniency).ceil(), Ok(0));
    }

    #[test]
    fn overflow_and_division_by_zero_are_refused() {
        let huge = Fraction::new(i128::MAX, 1);
        for invalid in [huge * huge, huge + huge, Fraction::ONE / Fraction::ZERO] {
            assert_eq!(invalid.ceil(), Err(Refusal::Overflow));
            let spread = Fraction::ONE / (Fraction::ONE - invalid * Fraction::ZERO);
            assert_eq!(spread.floor(), Err(Refusal::Overflow));
        }
    }
}
