//! Which rings are on the bar.

use crate::Data;
use crate::Quoted;
use crate::algebra::vector::Vector;
use crate::error::{Error, Result, error};
use crate::text::{is_quote, narrow};
use crate::{Natural, limits};
use dashu_int::UBig;
use std::fmt;

/// Which end of a written state is ring 1, the ring that may always move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FirstRing {
    /// Ring 1 is written last, like the low bit of a number.
    #[default]
    Right,
    /// Ring 1 is written first.
    Left,
}

/// Which rings are on the bar. It displays as bits, with 1 for on and ring 1 rightmost.
///
/// Every constructor fails for no rings, and for more than [`limits::RINGS`].
///
/// ```
/// use alloff::rings::{FirstRing, State};
///
/// let state = State::parse("1 1 0", FirstRing::Right)?;
/// assert!(state.is_on(2) && !state.is_on(1));
/// assert_eq!(state, State::from_number(&6u8.into(), 3)?);
/// assert_eq!(state.to_text(FirstRing::Left), "011");
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State(pub(super) Vector);

impl State {
    /// Every ring off the bar.
    pub fn off(rings: usize) -> Result<Self> {
        if rings == 0 {
            return Err(error!(NoRings));
        }
        if rings as u64 > limits::RINGS {
            return Err(error!(TooManyRings));
        }
        Ok(Self(Vector::zeros(2, rings)))
    }

    /// Every ring on the bar.
    pub fn on(rings: usize) -> Result<Self> {
        Self::off(rings).map(Self::inverted)
    }

    /// The state whose rings are the binary digits of `number`, ring 1 being the lowest.
    ///
    /// # Errors
    /// The number has more binary digits than there are rings.
    pub fn from_number(number: &Natural, rings: usize) -> Result<Self> {
        let mut state = Self::off(rings)?;
        if number.bit_len() > rings {
            return Err(error!(NumberNeedsRings {
                needed: number.bit_len(),
                rings
            }));
        }
        fill_words(state.0.words_mut(), &number.0);
        Ok(state)
    }

    /// Reads bits, with 1 for on. Spaces, commas, quotes and brackets change nothing.
    ///
    /// # Errors
    /// Any other character.
    pub fn parse(text: &str, first: FirstRing) -> Result<Self> {
        let is_bit = |c: &char| matches!(c, '0' | '1');
        let is_filler = |c: char| c.is_whitespace() || is_quote(c) || ",;[](){}".contains(c);
        if let Some((at, c)) = text
            .char_indices()
            .find(|&(_, c)| !is_bit(&narrow(c)) && !is_filler(narrow(c)))
        {
            let shown = Quoted::new(&c.to_string());
            return Err(error!(NotARing { typed: shown }).at(text, at));
        }
        let bits = text.chars().map(narrow).filter(is_bit).map(|bit| bit == '1');
        Self::from_bits(bits, first).map_err(|error| error.at(text, 0))
    }

    /// Like [`parse`](Self::parse), for a list of bits: 0 and 1, flags, or text.
    ///
    /// # Errors
    /// Any other value.
    pub fn from_data(bits: &Data, first: FirstRing) -> Result<Self> {
        let mut found = Vec::new();
        let mut pending = vec![bits];
        while let Some(value) = pending.pop() {
            match value {
                Data::List(items) => pending.extend(items.iter().rev()),
                Data::Flag(is_on) => found.push(*is_on),
                Data::Integer(bit @ (0 | 1)) => found.push(*bit == 1),
                Data::Text(text) if text.trim().is_empty() => {}
                Data::Text(text) => {
                    let part = Self::parse(text, FirstRing::Left).map_err(Error::without_place)?;
                    found.extend((1..=part.rings()).map(|ring| part.is_on(ring)));
                }
                other => return Err(error!(NotARing { typed: other.quoted() })),
            }
        }
        Self::from_bits(found.iter().copied(), first)
    }

    fn from_bits(bits: impl Iterator<Item = bool> + Clone, first: FirstRing) -> Result<Self> {
        let rings = bits.clone().count();
        let mut state = Self::off(rings)?;
        for (i, is_on) in bits.enumerate() {
            state.0.set(
                if first == FirstRing::Left { i } else { rings - 1 - i },
                u8::from(is_on),
            );
        }
        Ok(state)
    }

    /// The number of rings.
    pub fn rings(&self) -> usize {
        self.0.len()
    }

    /// Whether `ring`, counted from 1, exists and is on the bar.
    pub fn is_on(&self, ring: usize) -> bool {
        (1..=self.rings()).contains(&ring) && self.0.get(ring - 1) == 1
    }

    /// Every ring the other way: what bits mean where 0 is written for on the bar.
    #[must_use]
    pub fn inverted(mut self) -> Self {
        let rings = self.rings();
        for word in self.0.words_mut().iter_mut() {
            *word = !*word;
        }
        self.0.words_mut()[(rings - 1) / 64] &= u64::MAX >> (63 - (rings - 1) % 64);
        self
    }

    /// The state as bits, with ring 1 at the given end.
    pub fn to_text(&self, first: FirstRing) -> String {
        let bit = |i| char::from(b'0' + self.0.get(i));
        match first {
            FirstRing::Left => (0..self.rings()).map(bit).collect(),
            FirstRing::Right => (0..self.rings()).rev().map(bit).collect(),
        }
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_text(FirstRing::Right))
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "State({self})")
    }
}

/// Writes a number over zeroed words.
pub(super) fn fill_words(words: &mut [u64], number: &UBig) {
    for (word, bytes) in words.iter_mut().zip(number.to_le_bytes().chunks(8)) {
        *word = bytes.iter().rev().fold(0, |sum, &byte| sum << 8 | u64::from(byte));
    }
}
