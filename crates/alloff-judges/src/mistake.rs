//! Why a program's answer to a case is wrong.

use alloff::Natural;
use alloff::Quoted;
use alloff::lights::Board;
use alloff_app::lights::reason::Reason;
use std::time::Duration;

/// How a run went wrong, whatever it printed.
#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Status(i32),
    Signal(i32, Option<&'static str>),
    /// A crash on Windows, by its code and its name.
    Exception(u32, &'static str),
    Late(Duration),
    Flooded,
}

#[derive(Clone, Debug)]
pub enum Mistake {
    // The form of the output.
    PrintedNothing,
    EndsEarly,
    GoesOn {
        cases: usize,
        token: Quoted,
    },
    SpacesOrCapitals,
    /// Every case has the right tokens, but these are not on the right lines, or not spaced as they should be.
    Layout {
        expected: Quoted,
        found: Quoted,
    },
    NoLabel {
        label: String,
    },
    Neither([&'static str; 2]),
    NotATake,
    NotAGrid {
        rows: usize,
        columns: usize,
    },

    NotPresses,
    NotTwoSums,

    // A program that did not end well. `last_error` is the last line on its stderr.
    Crashed {
        ending: Ending,
        last_error: Option<String>,
    },

    // Large numbers.
    Overflow {
        bits: usize,
        needed: usize,
    },
    FloatingPoint {
        needed: usize,
    },

    // Rings.
    OtherEnd,
    Paired,
    TooShort,
    TooLong,

    // Nim.
    NotFibonacci {
        take: Natural,
    },
    Fibonacci,
    FirstPlayerWins {
        take: Natural,
    },
    IllegalTake(alloff::nim::Illegal),
    LosingTake {
        reply: Natural,
    },
    NotSmallestTake {
        least: Natural,
    },

    // Lights Out.
    Impossible(Reason),
    ImpossibleAndLeaves(Board),
    NeverAllOn,
    AlreadyAllOn,
    AlreadySolved,
    Leaves(Board),
    Solvable {
        fewest: u64,
    },
    NotFewest {
        made: u64,
        fewest: u64,
    },
    PastMostPresses {
        fewest: u64,
        most: u64,
    },
    Fewest(Board),
    LosesTie,
    Nullity(usize),
    /// Of the two sums, from 1.
    WrongSum {
        part: usize,
        is_too_large: bool,
    },
}
