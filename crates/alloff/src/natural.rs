//! Whole numbers of any size, and the ways in which people type them.

use crate::Quoted;
use crate::error::{Error, Result, error};
use crate::limits;
use crate::text::{Cursor, is_range, narrow, offset_in};
use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};
use std::{fmt, str::FromStr};

/// A whole number from 0 up, of any size.
///
/// It parses from `1000000`, `1,000,000`, `1_000_000`, `1e9`, `10^100`, `3*10^8` or `2^31-1`, and
/// prints in decimal. Both take close to linear time. Parsing fails on any other form, on a
/// negative value, and past [`limits::DIGITS`].
///
/// ```
/// use alloff::Natural;
///
/// let prime: Natural = "2^31-1".parse()?;
/// assert_eq!(prime.to_u64(), Some(2_147_483_647));
/// assert_eq!(Natural::from(341u32).to_string(), "341");
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Natural(pub(crate) UBig);

impl Natural {
    /// The value, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// The value, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    /// The number of binary digits; 0 has none.
    pub fn bit_len(&self) -> usize {
        self.0.bit_len()
    }

    /// Whether it is past [`limits::DIGITS`].
    pub fn has_too_many_digits(&self) -> bool {
        has_more_digits(&self.0, limits::DIGITS as usize)
    }

    /// Reads base-256 digits, least significant first.
    pub fn from_le_bytes(bytes: &[u8]) -> Self {
        Self(UBig::from_le_bytes(bytes))
    }

    /// The base-256 digits, least significant first.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.0.to_le_bytes().into_vec()
    }
}

/// The logarithm to base 10. Within the limit, it is wrong by less than [`LOGARITHM_ERROR`].
fn log10(number: &UBig) -> f64 {
    let dropped_bits = number.bit_len().saturating_sub(u64::BITS as usize);
    let leading = (number >> dropped_bits).to_f64().value();
    leading.log10() + dropped_bits as f64 * std::f64::consts::LOG10_2
}

const LOGARITHM_ERROR: f64 = 1e-6;

/// The power of ten takes a second to make, so that is done only when the logarithm cannot tell.
fn has_more_digits(number: &UBig, digits: usize) -> bool {
    let excess = log10(number) - digits as f64;
    if excess.abs() > LOGARITHM_ERROR {
        excess > 0.0
    } else {
        *number >= UBig::from(10u8).pow(digits)
    }
}

macro_rules! from_primitives {
    ($($primitive:ty),*) => {$(
        impl From<$primitive> for Natural {
            fn from(value: $primitive) -> Self {
                Self(value.into())
            }
        }
    )*};
}
from_primitives!(u8, u16, u32, u64, u128, usize);

impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Natural {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if is_range(text) {
            return Err(error!(Range {
                typed: Quoted::new(text.trim())
            })
            .at(text, 0));
        }
        let mut parser = Parser {
            text,
            cursor: Cursor { rest: text },
            operators: 0,
        };
        let negative = parser.operator("+-")? == Some('-');
        let mut sum = IBig::from(parser.product()?) * if negative { -1 } else { 1 };
        while let Some(sign) = parser.operator("+-")? {
            let term = parser.product()?;
            if sign == '+' { sum += term } else { sum -= term }
        }
        if !parser.cursor.rest.is_empty() {
            return Err(parser.unexpected());
        }
        let refusal = |_| {
            error!(Negative {
                typed: Quoted::new(text.trim())
            })
            .at(text, 0)
        };
        let number = UBig::try_from(sum).map(Self).map_err(refusal)?;
        if number.has_too_many_digits() {
            return Err(parser.too_many_digits());
        }
        Ok(number)
    }
}

/// A sum of products of powers.
struct Parser<'a> {
    text: &'a str,
    cursor: Cursor<'a>,
    operators: u64,
}

impl Parser<'_> {
    fn here(&self, error: Error) -> Error {
        error.at(self.text, offset_in(self.text, self.cursor.rest))
    }

    fn unexpected(&self) -> Error {
        self.here(match self.cursor.rest.trim() {
            "" => error!(NumberMissing),
            rest => error!(NotInNumber {
                typed: Quoted::new(rest)
            }),
        })
    }

    fn operator(&mut self, any: &str) -> Result<Option<char>> {
        self.cursor.skip_blanks();
        let operator = self.cursor.eat(any);
        self.operators += u64::from(operator.is_some());
        if self.operators > limits::OPERATORS {
            return Err(self.here(error!(TooManyOperators)));
        }
        Ok(operator)
    }

    fn too_many_digits(&self) -> Error {
        let typed = Quoted::new(self.text.trim());
        error!(TooManyDigits { typed }).at(self.text, 0)
    }

    /// Refuses a term by its logarithm, before it is made. A term may reach the first number past the limit, as in
    /// `10^20000000-1`, so the whole sum is checked again.
    fn allow_term(&self, log10: f64) -> Result<()> {
        if log10 > limits::DIGITS as f64 + LOGARITHM_ERROR {
            return Err(self.too_many_digits());
        }
        Ok(())
    }

    fn product(&mut self) -> Result<UBig> {
        let mut product = self.power()?;
        while self.operator("*×")?.is_some() {
            let factor = self.power()?;
            self.allow_term(log10(&product) + log10(&factor))?;
            product *= factor;
        }
        Ok(product)
    }

    fn power(&mut self) -> Result<UBig> {
        let base = self.literal()?;
        self.cursor.skip_blanks();
        if let Some(rest) = self.cursor.rest.strip_prefix("**") {
            self.cursor.rest = rest;
        } else if self.operator("^")?.is_none() {
            return Ok(base);
        }
        let exponent = self.literal()?;
        self.raise(base, &exponent)
    }

    fn raise(&self, base: UBig, exponent: &UBig) -> Result<UBig> {
        let exponent = usize::try_from(exponent).unwrap_or(usize::MAX);
        if base <= UBig::ONE {
            return Ok(base.pow(exponent.min(1)));
        }
        self.allow_term(log10(&base) * exponent as f64)?;
        Ok(base.pow(exponent))
    }

    /// Digits, with an optional fraction and exponent that together leave a whole number.
    fn literal(&mut self) -> Result<UBig> {
        self.cursor.skip_blanks();
        let start = offset_in(self.text, self.cursor.rest);
        let mut digits = self.digits()?;
        let fraction = if self.cursor.eat(".").is_some() {
            self.digits()?
        } else {
            String::new()
        };
        let exponent = match self.cursor.eat("eE") {
            Some(_) => {
                self.cursor.eat("+");
                Some(self.digits()?.parse().unwrap_or(usize::MAX))
            }
            None => None,
        };
        // `1.000` is one in some countries and a thousand in others.
        let grouped = exponent.is_none() && fraction.len() == 3;
        let fraction = fraction.trim_end_matches('0');
        let Some(zeros) = exponent.unwrap_or(0).checked_sub(fraction.len()).filter(|_| !grouped) else {
            let shown = Quoted::new(&self.text[start..offset_in(self.text, self.cursor.rest)]);
            let refusal = error!(NumberWithPoint { typed: shown });
            return Err(refusal.at(self.text, start));
        };
        digits += fraction;
        self.allow_term(digits.len() as f64 - 1.0 + zeros as f64)?;
        let value: UBig = digits.parse().map_err(|_| self.unexpected())?;
        Ok(if zeros == 0 {
            value
        } else {
            value * UBig::from(10u8).pow(zeros)
        })
    }

    fn digits(&mut self) -> Result<String> {
        if !self.cursor.peek().is_some_and(|c| c.is_ascii_digit()) {
            return Err(self.unexpected());
        }
        let typed = self.cursor.take_while(|c| matches!(c, '0'..='9' | ',' | '_'));
        let mut digits: String = typed.chars().map(narrow).collect();
        if let Some((first, groups)) = digits.split_once(',')
            && (first.len() > 3 || groups.split(',').any(|group| group.len() != 3))
        {
            let refusal = error!(NumberWithCommas {
                typed: Quoted::new(typed)
            });
            return Err(refusal.at(self.text, offset_in(self.text, typed)));
        }
        digits.retain(|c| c.is_ascii_digit());
        Ok(digits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_counted_exactly_on_both_sides_of_a_power_of_ten() {
        for digits in [1, 5, 19, 20, 300, 5000] {
            let power = UBig::from(10u8).pow(digits);
            for number in [
                UBig::ZERO,
                &power / 2u8,
                &power - 1u8,
                power.clone(),
                &power + 1u8,
                &power * 2u8,
            ] {
                assert_eq!(has_more_digits(&number, digits), number.to_string().len() > digits);
            }
        }
    }

    #[test]
    fn a_term_past_the_limit_is_refused_before_it_is_made() {
        for typed in ["10^20000001", "1e20000001", "2^66438563", "100^10000001", "7^23665894"] {
            assert_eq!(
                typed.parse::<Natural>().unwrap_err().kind(),
                crate::ErrorKind::Limit,
                "{typed}"
            );
        }
    }
}
