//! Decides what the symbols on a board mean, or asks.

use super::cells::Spelling;
use super::reader::Reader;
use super::symbols::{self, Cell, DIGITS, Legend, Seen, SymbolCounts, is_mark, is_number, is_symbol};
use crate::Quoted;
use crate::error::reading::{Assumption, Reading};
use crate::error::{Error, Result, error};

fn character(cell: Cell) -> Option<char> {
    match cell {
        Cell::Number(digit) => char::from_digit(digit.try_into().ok()?, DIGITS.into()),
        Cell::Symbol(symbol) => Some(symbol),
        _ => None,
    }
}

fn show(cell: Cell) -> Quoted {
    Quoted::new(&match cell {
        Cell::Number(number) => number.to_string(),
        Cell::Symbol(symbol) => symbol.to_string(),
        Cell::Hole => "_".to_owned(),
        Cell::On => "true".to_owned(),
        Cell::Blank => "[ ]".to_owned(),
    })
}

impl SymbolCounts {
    pub fn legend(&self, text: &str, reader: &Reader, spelling: Spelling) -> Result<Legend> {
        let refuse = |seen: &Seen, error: Error| error.at(text, seen.first);
        if spelling.is_of_steps() {
            return Ok(Legend::default());
        }
        let told = reader.lit.and_then(|lit| symbols::symbol(lit.encode_utf8(&mut [0; 4])));
        if told == Some(Cell::Hole) {
            return Err(error!(LitIsHole).at(text, 0));
        }
        let is_hole_off = self.hole.is_some() && reader.assumes(Assumption::UnderscoreOff);
        if let (Some(hole), [only]) = (self.hole, &self.kinds[..])
            && is_symbol(only.cell)
            && !(is_hole_off || reader.assumes(Assumption::UnderscoreHole) || reader.learned.shows_off)
        {
            let readings = [Assumption::UnderscoreOff, Assumption::UnderscoreHole].map(Reading::Assumed);
            return Err(error!(HoleOrOff { other: show(only.cell) })
                .at(text, hole)
                .with_readings(readings));
        }
        let lit = match told.filter(|&lit| is_number(lit) || self.has(|cell| !is_number(cell))) {
            Some(lit) => self.check_beside(lit).map(|()| Some(lit)),
            None if self.has(is_symbol) => self.lit_symbol(is_hole_off, reader).map(Some),
            None => self.check_numbers(reader).map(|()| None),
        };
        Ok(Legend {
            lit: lit.map_err(|(seen, error)| refuse(seen, error))?,
            shows_off: reader.learned.shows_off || self.kinds.len() > 1,
            is_hole_off,
        })
    }

    /// The rarest kind is most likely the slip.
    fn rarest(&self, wanted: impl Fn(Cell) -> bool) -> Option<&Seen> {
        self.matching(wanted).min_by_key(|seen| seen.count)
    }

    /// Checks that the board has at most one way to write off, beside the symbol that was said to be `lit`.
    fn check_beside(&self, lit: Cell) -> Blamed<'_, ()> {
        let shout = |cell| show(cell).to_string().to_uppercase();
        if let Some(seen) = self.matching(|cell| shout(cell) == shout(lit)).next()
            && !self.has(|cell| cell == lit)
        {
            let found = show(seen.cell);
            return Err((seen, error!(LitInOtherCase { found, lit: show(lit) })));
        }
        let is_other = |cell| cell != lit && !is_mark(cell);
        let kinds = self.matching(is_other).count() + usize::from(self.has(|cell| cell != lit && is_mark(cell)));
        match self.rarest(is_other).filter(|_| kinds > 1) {
            Some(seen) => Err((
                seen,
                error!(ThirdSymbol {
                    found: show(seen.cell),
                    lit: show(lit)
                }),
            )),
            None => Ok(()),
        }
    }

    /// Each kind of cell as the one that is lit.
    fn each_lit(&self) -> impl Iterator<Item = Reading> {
        self.kinds
            .iter()
            .filter_map(|seen| character(seen.cell))
            .map(Reading::Lit)
    }

    /// The one symbol that stands beside marks for off, or that was lit in an earlier board.
    fn lit_symbol(&self, is_hole_off: bool, reader: &Reader) -> Blamed<'_, Cell> {
        let first = self.matching(is_symbol).next().unwrap_or(&self.kinds[0]);
        let found = show(first.cell);
        if self.matching(|cell| !is_mark(cell)).count() == 1 {
            if is_hole_off || self.has(is_mark) || reader.learned.lit == Some(first.cell) {
                return Ok(first.cell);
            }
            let readings = self.each_lit().chain(character(first.cell).map(Reading::Unlit));
            return Err((first, error!(OnOrOff { found }).with_readings(readings)));
        }
        if let [one, other] = &self.kinds[..] {
            let error = error!(EitherOn {
                one: show(one.cell),
                other: show(other.cell)
            });
            return Err((first, error.with_readings(self.each_lit())));
        }
        let is_among_digits = self.has(is_number) && !self.has(is_mark);
        let slip = self.rarest(is_symbol).filter(|_| !is_among_digits).unwrap_or(first);
        let states = reader.labels.count().into();
        Err((
            slip,
            error!(NotALight {
                found: show(slip.cell),
                states
            }),
        ))
    }

    fn check_numbers(&self, reader: &Reader) -> Blamed<'_, ()> {
        let states = reader.labels.count();
        let number = |seen: &Seen| {
            if let Cell::Number(number) = seen.cell {
                number
            } else {
                0
            }
        };
        let has_zero = self.has(|cell| cell == Cell::Number(0));
        if let Some(seen) = self.kinds.iter().find(|seen| number(seen) >= states.into()) {
            let highest = self
                .kinds
                .iter()
                .map(number)
                .max()
                .and_then(|highest| u8::try_from(highest).ok());
            // The board may not show every state, so these are only the fewest that it could have.
            let firsts = 0..=u8::from(!has_zero);
            let readings = firsts.filter_map(|first| {
                Some(Reading::States {
                    first,
                    last: highest.filter(|&last| last < DIGITS)?,
                })
            });
            let error = error!(PastStates {
                found: show(seen.cell),
                states: states.into()
            });
            return Err((seen, error.with_readings(readings)));
        }
        match self.matching(is_mark).next().filter(|_| has_zero) {
            Some(seen) if self.kinds.len() == 2 => Err((
                seen,
                error!(BothOff { mark: show(seen.cell) }).with_readings(self.each_lit()),
            )),
            Some(seen) => Err((seen, error!(BothOff { mark: show(seen.cell) }))),
            None => Ok(()),
        }
    }
}

/// An error comes with the kind of cell that it blames.
type Blamed<'a, T> = std::result::Result<T, (&'a Seen, Error)>;
