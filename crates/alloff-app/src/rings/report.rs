//! The reports on a puzzle of rings.

use crate::fault::{Origin, Result, Within};
use crate::host::Runner;
use crate::report::{Always, Big, IllegalStep, big_digits};
use alloff::rings::{FirstRing, Illegal, Move, Moves, Puzzle, Review, State};
use alloff::{Data, Natural};
use serde::{Serialize, Serializer};

/// How states are written, in what is read and in what is printed.
#[derive(Clone, Copy)]
pub struct Writing {
    pub first: FirstRing,
    /// The digit for a ring that is on the bar.
    pub on_bar: u8,
}

impl Writing {
    /// Turns a state into the bits that are written for it, or back.
    pub(super) fn convert(self, state: State) -> State {
        if self.on_bar == 0 { state.inverted() } else { state }
    }

    pub fn text_of(self, state: &State) -> String {
        self.convert(state.clone()).to_text(self.first)
    }
}

/// A puzzle, and how its states are written.
#[derive(Clone)]
pub struct Setup {
    pub puzzle: Puzzle,
    pub writing: Writing,
}

#[derive(Serialize)]
pub struct Distance {
    pub moves: Big,
}

#[derive(Serialize, ts_rs::TS)]
pub struct Step<'a> {
    /// From 1.
    #[serde(serialize_with = "big_digits")]
    #[ts(type = "bigint")]
    pub step: &'a str,
    /// Whether the rings go on the bar or off it.
    #[serde(serialize_with = "on_or_off", rename = "action")]
    #[ts(type = "\"on\" | \"off\"")]
    pub puts_on: bool,
    /// One ring, from 1, or rings 1 and 2.
    #[serde(serialize_with = "moved_rings", rename = "rings")]
    #[ts(type = "number[]")]
    pub made: Move,
    /// After the move.
    pub state: &'a str,
}

fn on_or_off<S: Serializer>(on: &bool, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.serialize_str(if *on { "on" } else { "off" })
}

fn moved_rings<S: Serializer>(made: &Move, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_seq(made.rings())
}

#[derive(Serialize)]
pub struct Checked {
    #[serde(flatten)]
    pub verdict: Verdict,
    #[serde(skip)]
    pub setup: Setup,
    #[serde(skip)]
    pub review: Review,
}

#[derive(Serialize, ts_rs::TS)]
#[serde(untagged)]
pub enum Verdict {
    Legal {
        /// Whether every step keeps the rules.
        #[ts(type = "true")]
        legal: Always<true>,
        /// Whether the last move ends at the goal.
        solved: bool,
        /// The fewest moves from there.
        #[ts(type = "bigint")]
        remaining: Big,
        /// The moves made and remaining, less the fewest.
        #[ts(type = "bigint")]
        wasted: Big,
    },
    Illegal(#[ts(inline)] IllegalStep<Illegal>),
}

impl Setup {
    pub fn text_of(&self, state: &State) -> String {
        self.writing.text_of(state)
    }

    pub fn distance(&self) -> Distance {
        Distance {
            moves: Big(self.puzzle.distance()),
        }
    }

    /// The moves that are left after the first `skip`.
    pub fn steps(&self, skip: &Natural) -> Steps {
        let moves = self.puzzle.solve_after(skip);
        Steps {
            number: skip.to_string(),
            state: self.text_of(&moves.state()).into_bytes(),
            first: self.writing.first,
            moves,
        }
    }

    pub fn check(self, attempt: &Data, runner: &Runner) -> Result<Checked> {
        let Writing { first, on_bar } = self.writing;
        let review = self
            .puzzle
            .check_data(attempt, first, on_bar)
            .within(&Origin::Option("moves"))?;
        let verdict = match review.illegal() {
            Some((step, rule)) => Verdict::Illegal(IllegalStep {
                legal: Always,
                step,
                reason: runner.with_words(rule),
            }),
            None => Verdict::Legal {
                legal: Always,
                solved: review.is_solved(),
                remaining: Big(review.rest().distance()),
                wasted: Big(review.wasted().clone()),
            },
        };
        Ok(Checked {
            verdict,
            setup: self,
            review,
        })
    }
}

/// Numbered moves with their states. Both texts are changed in place, since either may be very long.
pub struct Steps {
    moves: Moves,
    number: String,
    state: Vec<u8>,
    first: FirstRing,
}

impl Steps {
    pub fn next_step(&mut self) -> Option<Step<'_>> {
        let made = self.moves.next()?;
        count_up(&mut self.number);
        for ring in made.rings() {
            let at = if self.first == FirstRing::Left {
                ring - 1
            } else {
                self.state.len() - ring
            };
            self.state[at] ^= b'0' ^ b'1';
        }
        let state = str::from_utf8(&self.state).expect("a state is zeros and ones");
        Some(Step {
            step: &self.number,
            puts_on: made.puts_on(),
            made,
            state,
        })
    }
}

/// Adds 1 to a number in decimal digits.
fn count_up(number: &mut String) {
    let nines = number.len() - number.trim_end_matches('9').len();
    number.truncate(number.len() - nines);
    let raised = number.pop().map_or('1', |digit| char::from(digit as u8 + 1));
    number.push(raised);
    number.extend(std::iter::repeat_n('0', nines));
}
