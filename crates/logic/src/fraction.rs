//! Exact arithmetic for rates and leniencies, where a float would round 1.1 × 100 up to 111.

use std::ops::{Add, Div, Mul, Sub};

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Signed};
use serde::Deserialize;

use super::limits::{MAX_AMOUNT, Refusal};

/// Overflow and division by zero give a value that, like NaN, spreads through a formula. Reading
/// it is then refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "f64")]
pub struct Fraction(Option<Exact>);

type Exact = Ratio<i128>;

impl Fraction {
    pub const ZERO: Self = Self::new(0, 1);
    pub const ONE: Self = Self::new(1, 1);

    pub const fn new(numerator: i128, denominator: i128) -> Self {
        Self(if denominator > 0 {
            Some(Ratio::new_raw(numerator, denominator))
        } else {
            None
        })
    }

    /// The largest whole number that is no greater, or 0 if that is negative.
    pub fn floor(self) -> Result<u128, Refusal> {
        let whole = self.0.ok_or(Refusal::Overflow)?.to_integer();
        Ok(u128::try_from(whole).unwrap_or(0))
    }

    /// Rounds a cost up. One too large for the type is too large for any loadout, so it saturates.
    pub fn ceil(self) -> Result<u32, Refusal> {
        let has_rest = self.0.is_some_and(|value| value.fract().is_positive());
        Ok(u32::try_from(self.floor()? + u128::from(has_rest)).unwrap_or(u32::MAX))
    }

    pub fn exceeds(self, other: Self) -> Result<bool, Refusal> {
        Ok((self - other).ceil()? > 0)
    }

    /// For display only.
    pub fn approximate(self) -> f64 {
        self.0.map_or(f64::NAN, |value| {
            *value.numer() as f64 / *value.denom() as f64
        })
    }

    fn with(self, other: Self, operation: fn(&Exact, &Exact) -> Option<Exact>) -> Self {
        Self(
            self.0
                .zip(other.0)
                .and_then(|(left, right)| operation(&left, &right)),
        )
    }
}

impl From<u32> for Fraction {
    fn from(whole: u32) -> Self {
        Self::new(whole.into(), 1)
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
        self.with(other, Exact::checked_add)
    }
}

impl Sub for Fraction {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.with(other, Exact::checked_sub)
    }
}

impl Mul for Fraction {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        self.with(other, Exact::checked_mul)
    }
}

/// By a positive number only.
impl Div for Fraction {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        self.with(Self(other.0.filter(Exact::is_positive)), Exact::checked_div)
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
