//! What can be wrong with a judge's input, or with the running of a program.

use alloff::Quoted;
use alloff_app::{Cause, Fault};

pub use alloff_app::Result;

#[derive(Debug)]
pub enum JudgeFault {
    /// A fault in one case of the input, from 1.
    InCase {
        case: usize,
        cause: Box<Cause>,
    },
    NoSuchJudge {
        typed: Quoted,
    },
    CannotRun {
        program: String,
        cause: alloff::Error,
    },
    Ends {
        wanted: Token,
    },
    TooSmall {
        token: Token,
        found: alloff::Natural,
        least: u8,
    },
    NotANumber {
        token: Token,
        error: alloff::Error,
    },
    PromisesMore {
        token: Token,
    },
    NotABit {
        typed: Quoted,
        signs: [char; 2],
    },
    BitCount {
        typed: Quoted,
        found: usize,
        wanted: usize,
    },
    TooManyBits {
        wanted: usize,
    },
    Surplus {
        typed: Quoted,
    },
    NoSuchSwitch {
        switches: usize,
    },
    Unproven {
        seconds: u64,
    },
    TooManySolutions {
        most_nullity: usize,
    },
    Unclosed {
        close: char,
    },
    NotAMachine,
    NoSuchLight {
        lights: usize,
    },
    CounterCount {
        found: usize,
        lights: usize,
    },
    LightsOutOfReach,
    CountersOutOfReach,
    MachineTooHard {
        most_steps: usize,
    },
}

/// What a judge's input has at some place.
#[derive(Clone, Copy, Debug)]
pub enum Token {
    Cases,
    CaseOrEnd(&'static str),
    Bit([char; 2]),
    Name,
    Side,
    Machine,
    Rows,
    Columns,
    Rings,
    Switches,
    SwitchOrEnd,
    Pile,
    Factor,
    Number,
}

impl From<JudgeFault> for Fault {
    fn from(fault: JudgeFault) -> Self {
        Cause::Other(Box::new(fault)).into()
    }
}
