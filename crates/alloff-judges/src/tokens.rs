//! Reads a judge's input as tokens, and says where it goes wrong.

use crate::fault::{JudgeFault, Result, Token};
use alloff::Quoted;
use alloff::lights::Board;
use alloff::rings::{FirstRing, State};
use alloff::{Natural, Place};
use alloff_app::Fault;

/// How a judge writes 0 and 1.
pub type Signs = [char; 2];
const BITS: Signs = ['0', '1'];

#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
    /// Where the last token began.
    last: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        // Old contest files end in Ctrl-Z.
        let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == '\u{1a}');
        Self {
            text,
            rest: text,
            last: 0,
        }
    }

    pub fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// A fault in the last token.
    pub fn fault<T>(&self, fault: JudgeFault) -> Result<T> {
        Err(self.placed(fault.into()))
    }

    pub fn placed(&self, fault: Fault) -> Fault {
        fault.at(Place::of(self.text, self.last))
    }

    pub fn word(&mut self, wanted: Token) -> Result<&'a str> {
        self.rest = self.rest.trim_start();
        self.last = self.offset();
        let (word, rest) = self
            .rest
            .split_at(self.rest.find(char::is_whitespace).unwrap_or(self.rest.len()));
        self.rest = rest;
        if word.is_empty() {
            self.fault(JudgeFault::Ends { wanted })
        } else {
            Ok(word)
        }
    }

    pub fn natural(&mut self, token: Token, least: u8) -> Result<Natural> {
        match self.word(token)?.parse::<Natural>() {
            Ok(number) if number >= least.into() => Ok(number),
            Ok(number) => self.fault(JudgeFault::TooSmall {
                token,
                found: number,
                least,
            }),
            Err(error) => self.fault(JudgeFault::NotANumber { token, error }),
        }
    }

    /// A count of things that follow, each of which takes at least a byte.
    pub fn size(&mut self, token: Token, least: u8) -> Result<usize> {
        match self
            .natural(token, least)?
            .to_u64()
            .filter(|&size| size <= self.rest.len() as u64)
        {
            Some(size) => Ok(size as usize),
            None => self.fault(JudgeFault::PromisesMore { token }),
        }
    }

    /// Takes the word that ends a list, if it comes next.
    pub fn ends_list(&mut self, end: &'static str) -> Result<bool> {
        let mut ahead = self.clone();
        let is_end = ahead.word(Token::CaseOrEnd(end))? == end;
        if is_end {
            *self = ahead;
        }
        Ok(is_end)
    }

    /// `count` of the two `signs`, as `0` and `1` characters. They may run together.
    fn signs(&mut self, count: usize, signs: Signs) -> Result<String> {
        let mut bits = String::new();
        while bits.len() < count {
            let word = self.word(Token::Bit(signs))?;
            if word.contains(|c| !signs.contains(&c)) {
                return self.fault(JudgeFault::NotABit {
                    typed: Quoted::new(word),
                    signs,
                });
            }
            if word.len() != 1 && word.len() != count {
                return self.fault(JudgeFault::BitCount {
                    typed: Quoted::new(word),
                    found: word.len(),
                    wanted: count,
                });
            }
            bits.extend(word.chars().map(|sign| if sign == signs[0] { '0' } else { '1' }));
        }
        if bits.len() > count {
            self.fault(JudgeFault::TooManyBits { wanted: count })
        } else {
            Ok(bits)
        }
    }

    pub fn bits(&mut self, count: usize) -> Result<String> {
        self.signs(count, BITS)
    }

    pub fn state(&mut self, rings: usize, first: FirstRing) -> Result<State> {
        Ok(State::parse(&self.bits(rings)?, first)?)
    }

    pub fn board(&mut self, rows: usize, columns: usize) -> Result<Board> {
        self.signed_board(rows, columns, BITS)
    }

    pub fn signed_board(&mut self, rows: usize, columns: usize, signs: Signs) -> Result<Board> {
        let bits = (0..rows)
            .map(|_| self.signs(columns, signs))
            .collect::<Result<String>>()?;
        Ok(Board::from_cells(
            rows,
            columns,
            2,
            bits.bytes().map(|bit| Some(bit - b'0')),
        )?)
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    /// What stands between two brackets on one line, if the first comes next.
    pub fn bracketed(&mut self, open: char, close: char) -> Result<Option<&'a str>> {
        self.rest = self.rest.trim_start();
        self.last = self.offset();
        let Some(rest) = self.rest.strip_prefix(open) else {
            return Ok(None);
        };
        match rest
            .split_once(close)
            .filter(|(inside, _)| !inside.contains(['\n', '\r']))
        {
            Some((inside, rest)) => {
                self.rest = rest;
                Ok(Some(inside))
            }
            None => self.fault(JudgeFault::Unclosed { close }),
        }
    }

    /// A number of a case that has been answered, and so is within the judge's bounds.
    pub fn small(&mut self) -> Result<u64> {
        Ok(self.natural(Token::Number, 0)?.to_u64().unwrap_or(u64::MAX))
    }

    pub fn finish(mut self) -> Result<()> {
        match self.word(Token::Cases) {
            Ok(word) => self.fault(JudgeFault::Surplus {
                typed: Quoted::new(word),
            }),
            Err(_) => Ok(()),
        }
    }
}
