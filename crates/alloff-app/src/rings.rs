//! The rings commands: their request and their reports.

use crate::fault::{Cause, Origin, Result, Within};
use crate::host::{Note, Runner};
use crate::load::Input;
use crate::report::{Always, Big, IllegalStep, big_digits};
use alloff::Natural;
use alloff::rings::{Counting, FirstRing, Illegal, Move, Moves, Puzzle, Review, State};
use serde::{Serialize, Serializer};

/// The rings of the toy that is meant when nothing says otherwise.
pub const USUAL_RINGS: usize = 9;

pub enum Start {
    AllOn,
    /// `on`, `off` or bits.
    Text(Input),
    /// Its lowest bit is ring 1.
    Number(Natural),
}

pub struct Request {
    pub start: Start,
    pub goal: Input,
    pub rings: Option<usize>,
    pub writing: Writing,
    pub counting: Counting,
}

/// How states are written, in what is read and in what is printed.
#[derive(Clone, Copy)]
pub struct Writing {
    pub first: FirstRing,
    /// The digit for a ring that is on the bar.
    pub on_bar: u8,
}

impl Writing {
    /// Turns a state into the bits that are written for it, or back.
    fn convert(self, state: State) -> State {
        if self.on_bar == 0 { state.inverted() } else { state }
    }

    pub fn text_of(self, state: &State) -> String {
        self.convert(state.clone()).to_text(self.first)
    }
}

/// A state as it was typed: `on` and `off` have no length of their own.
enum Typed {
    All { on: bool },
    Bits(State),
}

impl Typed {
    fn read(text: &str, writing: Writing) -> Result<Self> {
        let word = text.trim();
        match word.to_ascii_lowercase().as_str() {
            "on" => Ok(Self::All { on: true }),
            "off" => Ok(Self::All { on: false }),
            _ => State::parse(text, writing.first).map(|bits| Self::Bits(writing.convert(bits))).map_err(|error| {
                let is_count = word.len() < 40 && word.parse::<Natural>().is_ok();
                if is_count { Cause::CountAsRingState { typed: word.to_owned() }.into() } else { error.into() }
            }),
        }
    }

    fn rings(&self) -> Option<usize> {
        if let Self::Bits(state) = self { Some(state.rings()) } else { None }
    }
}

impl Request {
    pub fn load(self) -> Result<Setup> {
        let Self { rings, writing, counting, .. } = self;
        let start = match self.start {
            Start::AllOn => Typed::All { on: true },
            Start::Text(input) => input.parse(|text| Typed::read(text, writing))?,
            Start::Number(number) => {
                let state = State::from_number(&number, rings.unwrap_or(number.bit_len().max(1)));
                Typed::Bits(writing.convert(state.within(&Origin::Option("--number"))?))
            }
        };
        let goal = self.goal.parse(|text| Typed::read(text, writing))?;
        let count = rings.or(start.rings()).or(goal.rings()).unwrap_or(USUAL_RINGS);
        let state = |typed| match typed {
            Typed::All { on } => if on { State::on(count) } else { State::off(count) }.within(&Origin::Option("-n")),
            Typed::Bits(state) if rings.is_some_and(|rings| rings != state.rings()) => {
                Err(Cause::RingCount { given: count, found: state.rings() }.into())
            }
            Typed::Bits(state) => Ok(state),
        };
        Ok(Setup { puzzle: Puzzle::new(state(start)?, state(goal)?, counting)?, writing })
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
        Distance { moves: Big(self.puzzle.distance()) }
    }

    /// The moves that are left after the first `skip`.
    pub fn moves(&self, skip: &Natural, runner: &Runner) -> Moves {
        if skip.bit_len() > 0 && *skip >= self.puzzle.distance() {
            runner.host.note(Note::SkipsEveryMove);
        }
        self.puzzle.solve_after(skip)
    }

    pub fn steps(&self, skip: &Natural, runner: &Runner) -> Steps {
        let moves = self.moves(skip, runner);
        Steps {
            number: skip.to_string(),
            state: self.text_of(&moves.state()).into_bytes(),
            first: self.writing.first,
            moves,
        }
    }

    pub fn check(self, attempt: Input, runner: &Runner) -> Result<Checked> {
        let review = attempt.parse(|text| {
            self.puzzle.check_data(
                &alloff::Data::Text(crate::load::printed::without_prose(text).into()),
                self.writing.first,
                self.writing.on_bar,
            )
        })?;
        let verdict = match review.illegal() {
            Some((step, rule)) => Verdict::Illegal(IllegalStep { legal: Always, step, reason: runner.said(rule) }),
            None => Verdict::Legal {
                legal: Always,
                solved: review.is_solved(),
                remaining: Big(review.rest().distance()),
                wasted: Big(review.wasted().clone()),
            },
        };
        Ok(Checked { verdict, setup: self, review })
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
            let at = if self.first == FirstRing::Left { ring - 1 } else { self.state.len() - ring };
            self.state[at] ^= b'0' ^ b'1';
        }
        let state = str::from_utf8(&self.state).expect("a state is zeros and ones");
        Some(Step { step: &self.number, puts_on: made.puts_on(), made, state })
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
