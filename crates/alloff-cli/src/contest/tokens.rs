//! Reads a judge's input as tokens, and says where it goes wrong.

use alloff::lights::Board;
use alloff::rings::{FirstRing, State};
use alloff::{Natural, Place};
use std::error::Error;

pub type Reading<T> = Result<T, Box<dyn Error>>;

pub fn quoted(token: &str) -> String {
    format!("`{}`", token.chars().take(40).collect::<String>().escape_debug())
}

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
        Self { text, rest: text, last: 0 }
    }

    pub fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// A fault in the last token.
    pub fn fault<T>(&self, message: impl std::fmt::Display) -> Reading<T> {
        Err(format!("{}: {message}", Place::of(self.text, self.last)).into())
    }

    fn word(&mut self, what: &str) -> Reading<&'a str> {
        self.rest = self.rest.trim_start();
        self.last = self.offset();
        let (word, rest) = self.rest.split_at(self.rest.find(char::is_whitespace).unwrap_or(self.rest.len()));
        self.rest = rest;
        if word.is_empty() {
            self.fault(format_args!("the input ends where {what} should come; is it cut off?"))
        } else {
            Ok(word)
        }
    }

    pub fn natural(&mut self, what: &str, least: u8) -> Reading<Natural> {
        match self.word(what)?.parse::<Natural>() {
            Ok(number) if number >= least.into() => Ok(number),
            Ok(number) => self.fault(format_args!("{what} is {number}; it must be at least {least}")),
            Err(error) => self.fault(format_args!("{what}: {}", error.message())),
        }
    }

    /// A count of things that follow, each of which takes at least a byte.
    pub fn size(&mut self, what: &str, least: u8) -> Reading<usize> {
        match self.natural(what, least)?.to_u64().filter(|&size| size <= self.rest.len() as u64) {
            Some(size) => Ok(size as usize),
            None => self.fault(format_args!("{what} promises more than the input holds; is it cut off?")),
        }
    }

    /// Takes the 0 that ends a list, if it comes next.
    pub fn ends_list(&mut self) -> Reading<bool> {
        let mut ahead = self.clone();
        let is_end = ahead.word("another case, or the 0 that ends them,")? == "0";
        if is_end {
            *self = ahead;
        }
        Ok(is_end)
    }

    /// `count` bits, as `0` and `1` characters. They may run together.
    pub fn bits(&mut self, count: usize) -> Reading<String> {
        let mut bits = String::new();
        while bits.len() < count {
            let word = self.word("a 0 or 1")?;
            if word.contains(|c| !matches!(c, '0' | '1')) {
                return self.fault(format_args!("{} is not a bit; write 0 or 1", quoted(word)));
            }
            if word.len() != 1 && word.len() != count {
                return self.fault(format_args!(
                    "{} has {} bits; write one, or all {count} together",
                    quoted(word),
                    word.len()
                ));
            }
            bits += word;
        }
        if bits.len() > count {
            self.fault(format_args!("this makes more than {count} bits; remove some"))
        } else {
            Ok(bits)
        }
    }

    pub fn state(&mut self, rings: usize, first: FirstRing) -> Reading<State> {
        Ok(State::parse(&self.bits(rings)?, first)?)
    }

    pub fn board(&mut self, rows: usize, columns: usize) -> Reading<Board> {
        let bits = (0..rows).map(|_| self.bits(columns)).collect::<Reading<String>>()?;
        Ok(Board::from_cells(rows, columns, 2, bits.bytes().map(|bit| Some(bit - b'0')))?)
    }

    pub fn finish(mut self) -> Reading<()> {
        match self.word("") {
            Ok(word) => {
                self.fault(format_args!("{} follows the last case; remove it, or mend the count", quoted(word)))
            }
            Err(_) => Ok(()),
        }
    }
}
