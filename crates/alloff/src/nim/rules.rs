//! Positions, and the rules that accept or refuse a take. Nothing here knows the strategy.

use crate::Natural;
use crate::Quoted;
use crate::error::{Error, Result, error};
use crate::text::narrow;
use dashu_int::{UBig, ops::Gcd};
use std::{fmt, str::FromStr};

/// How many times the last take the next may be: a ratio from 1 up, by default 2.
///
/// It parses from `3`, `3/2` or `1.5`, and fails on anything else or below 1.
///
/// ```
/// use alloff::nim::Factor;
///
/// assert_eq!("1.5".parse::<Factor>()?, Factor::new(3u8.into(), 2u8.into())?);
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Factor {
    pub(super) numerator: UBig,
    pub(super) denominator: UBig,
}

impl Factor {
    /// # Errors
    /// The denominator is 0, the ratio is below 1, or a part has more than 4096 bits.
    pub fn new(numerator: Natural, denominator: Natural) -> Result<Self> {
        if denominator.0.is_zero() || numerator < denominator {
            return Err(error!(FactorBelowOne));
        }
        if numerator.bit_len() as u64 > crate::limits::FACTOR_BITS {
            return Err(error!(FactorTooLong));
        }
        let common = (&numerator.0).gcd(&denominator.0);
        Ok(Self {
            numerator: numerator.0 / &common,
            denominator: denominator.0 / common,
        })
    }
}

impl Default for Factor {
    fn default() -> Self {
        Self {
            numerator: 2u8.into(),
            denominator: UBig::ONE,
        }
    }
}

impl FromStr for Factor {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let plain: String = text.trim().chars().map(narrow).collect();
        let all_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
        let parts = || -> Result<(Natural, Natural)> {
            Ok(match (plain.split_once('/'), plain.split_once('.')) {
                (Some((above, below)), _) => (above.parse()?, below.parse()?),
                (_, Some((whole, fraction))) if all_digits(whole) && all_digits(fraction) => (
                    format!("{whole}{fraction}").parse()?,
                    format!("1e{}", fraction.len()).parse()?,
                ),
                _ => (plain.parse()?, 1u8.into()),
            })
        };
        let refusal = |cause: Error| match cause.kind() {
            crate::ErrorKind::Limit => cause,
            _ => error!(NotAFactor {
                typed: Quoted::new(text)
            }),
        };
        parts()
            .map_err(refusal)
            .and_then(|(above, below)| Self::new(above, below))
            .map_err(|error| error.at(text, 0))
    }
}

impl fmt::Display for Factor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.numerator)?;
        if self.denominator.is_one() {
            Ok(())
        } else {
            write!(f, "/{}", self.denominator)
        }
    }
}

/// A variant of the game. The default has factor 2, and the last stone wins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    factor: Factor,
    misere: bool,
    less_than: bool,
}

impl Rules {
    /// The same rules with another factor.
    #[must_use]
    pub fn with_factor(self, factor: Factor) -> Self {
        Self { factor, ..self }
    }

    /// The same rules, in which the last stone loses if `misere` is true.
    #[must_use]
    pub fn with_misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// The same rules, in which a take must be less than the factor times the last if `less_than` is true.
    /// Solving then fails unless the factor is above 1.
    #[must_use]
    pub fn with_less_than(self, less_than: bool) -> Self {
        Self { less_than, ..self }
    }

    /// How many times the last take the next may be.
    pub fn factor(&self) -> &Factor {
        &self.factor
    }

    /// Whether the last stone loses.
    pub fn is_misere(&self) -> bool {
        self.misere
    }

    /// Whether a take of exactly the factor times the last is too many.
    pub fn is_less_than(&self) -> bool {
        self.less_than
    }

    /// The most that may be taken after `take`, which is not 0.
    pub(super) fn most_after(&self, take: &UBig) -> UBig {
        let product = take * &self.factor.numerator - u8::from(self.less_than);
        if self.factor.denominator.is_one() {
            product
        } else {
            product / &self.factor.denominator
        }
    }

    /// Every method here needs a take to be allowed again.
    pub(super) fn ensure_solvable(&self) -> Result<()> {
        if self.most_after(&UBig::ONE).is_zero() {
            Err(error!(FactorNotAboveOne))
        } else {
            Ok(())
        }
    }
}

/// The rule that a take breaks. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Illegal {
    /// The take is 0.
    Nothing,
    /// The pile, whose size this holds, is smaller than the take.
    PastPile(Natural),
    /// The most that may be taken, which this holds, is less than the take.
    PastMax(Natural),
    /// Of several piles, the one that is named is empty, or is not there.
    NoStones,
}

impl std::error::Error for Illegal {}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => write!(f, "at least 1 stone must be taken"),
            Self::PastPile(stones) if stones.0.is_zero() => write!(f, "the game is over: no stones are left"),
            Self::PastPile(stones) => write!(f, "the pile has only {stones} left"),
            Self::PastMax(max) => write!(f, "at most {max} may be taken"),
            Self::NoStones => write!(f, "that pile has no stones"),
        }
    }
}

/// A pile, and the most that the player to move may take from it.
///
/// A player who faces stones but may take none has lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    stones: Natural,
    pub(super) max: Natural,
    rules: Rules,
}

impl Position {
    /// A position in the middle of a game.
    pub fn new(stones: Natural, max: Natural, rules: Rules) -> Self {
        Self { stones, max, rules }
    }

    /// The start of a game, where all but one of the stones may be taken.
    pub fn opening(stones: Natural, rules: Rules) -> Self {
        Self {
            max: Natural(one_less(&stones.0)),
            stones,
            rules,
        }
    }

    /// The stones in the pile.
    pub fn stones(&self) -> &Natural {
        &self.stones
    }

    /// The most that the last take allows now. It may be more than the pile holds.
    pub fn max(&self) -> &Natural {
        &self.max
    }

    /// The variant being played.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Takes stones, after which the other player is to move. Time: linear in the digits.
    ///
    /// # Errors
    /// The rule that the take breaks. The position is then unchanged.
    ///
    /// ```
    /// use alloff::nim::{Position, Rules};
    ///
    /// let mut position = Position::opening(20u8.into(), Rules::default());
    /// assert!(position.play(&2u8.into()).is_ok());
    /// assert_eq!(position.play(&5u8.into()).unwrap_err().to_string(), "at most 4 may be taken");
    /// ```
    pub fn play(&mut self, take: &Natural) -> std::result::Result<(), Illegal> {
        if take.0.is_zero() {
            return Err(Illegal::Nothing);
        }
        if *take > self.stones {
            return Err(Illegal::PastPile(self.stones.clone()));
        }
        if *take > self.max {
            return Err(Illegal::PastMax(self.max.clone()));
        }
        self.stones.0 -= &take.0;
        self.max.0 = self.rules.most_after(&take.0);
        Ok(())
    }
}

/// `n - 1`, or 0 for 0.
pub(super) fn one_less(n: &UBig) -> UBig {
    n - u8::from(!n.is_zero())
}
