//! What is wrong with the arguments of a call from Python or JavaScript.

use super::{Cause, Fault};
use alloff::Quoted;

#[derive(Debug)]
pub enum CallFault {
    NoSuchCommand { name: Quoted },
    UnknownOption { name: Quoted, known: Vec<String> },
    WrongType { found: Quoted, expected: Expected },
    NotACell { typed: Quoted, states: u8 },
    Ragged { found: usize, wanted: usize },
    SetWithoutSize,
    PairOffBoard { pair: (usize, usize), first: usize },
    Inexact,
    TooManyDigits,
    TooMuch { values: usize, depth: usize, cells: usize },
    TooManyCells { most: usize },
}

#[derive(Clone, Copy, Debug)]
pub enum Expected {
    Board,
    Row,
    Cell,
    Data,
    Flag,
    List,
    Natural,
    Pair,
    Pairs,
    Path,
    Range,
    RingState,
    Size,
    Symbol,
    Word,
}

impl From<CallFault> for Fault {
    fn from(fault: CallFault) -> Self {
        Cause::Call(fault).into()
    }
}
