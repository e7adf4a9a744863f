//! Which puzzle of rings a command means.

use super::report::{Setup, Writing};
use crate::fault::ValueFault;
use crate::fault::{Expected, Origin, Result, Within};
use crate::option::{Context, Form, Kind, Position, Type, choices, options};
use crate::value::Value;
use crate::voice::Front;
use alloff::rings::{Counting, FirstRing, Puzzle, State};
use alloff::{Data, Natural};

/// The rings of the toy that is meant when nothing says otherwise.
pub const USUAL_RINGS: usize = 9;
/// A longer run of digits is surely a state with a slip in it, and no count of rings.
const MOST_COUNT_DIGITS: usize = 39;

options! {
    pub struct RingsOptions {
        /// The start: `on`, `off`, or a digit for each ring, with 1 for on the bar
        #[option(position(Position::Subject), default_told("on, or off if the goal is on"))]
        pub state: Option<Start>,
        /// The number of rings
        #[option(short('n'), default_told("as many as a state shows, or 9"))]
        pub rings: Option<usize>,
        /// The start as a number whose lowest bit is ring 1, so that 6 is 110
        #[option(value_name("N"), conflicts(&["state"]))]
        pub number: Option<Natural>,
        /// The goal, written like the start
        #[option(value_name("STATE"), ordered(), default("off"))]
        pub to: WrittenState,
        /// Let rings 1 and 2 go on or off together as one move
        pub paired: bool,
        /// Which end of a written state is ring 1, the ring that may always move
        #[option(value_name("END"), default("right"))]
        pub first_ring: FirstRing,
        /// The digit that means on the bar, in every state that is read or printed
        #[option(value_name("DIGIT"), default("1"))]
        pub on_bar: Digit,
    }
}

choices!(FirstRing, Form::Choice, ["right" => Self::Right, "left" => Self::Left]);

pub struct Digit(u8);

choices!(Digit, Form::Choice, ["0" => Self(0), "1" => Self(1)]);

/// Text, or a list with a bit for each ring.
pub enum WrittenState {
    Text(String),
    Bits(Data),
}

impl Kind for WrittenState {
    const TYPE: Type = Type::new(Form::Word, "State", "State");

    fn read(value: Value, _: Context) -> Result<Self> {
        match value {
            Value::Text(text) => Ok(Self::Text(text)),
            Value::List(_) | Value::Grid(_) => value.to_data().map(Self::Bits),
            // A number could be the rings, the bits or their value.
            Value::Small(count @ 0..) => Err(ValueFault::CountAsRingState {
                typed: count.to_string(),
            }
            .into()),
            other => Err(other.is_not(Expected::RingState)),
        }
    }
}

/// The first argument. On a command line it may be several words.
pub struct Start(WrittenState);

impl Kind for Start {
    const TYPE: Type = Type {
        form: Form::Words,
        ..WrittenState::TYPE
    };

    fn read(value: Value, context: Context) -> Result<Self> {
        let value = match value {
            Value::List(words) if context.front == Front::Command => Value::Text(spaced(&words)?),
            other => other,
        };
        WrittenState::read(value, context).within(&Origin::RingState).map(Self)
    }
}

/// A ring to a word is a state typed with spaces. Longer words may be a start and a goal.
fn spaced(words: &[Value]) -> Result<String> {
    let words: Vec<String> = words.iter().filter_map(Value::word).collect();
    if words.iter().any(|word| word.trim_end_matches(',').len() > 1) {
        return Err(ValueFault::SeveralRingStates { states: words.len() }.into());
    }
    Ok(words.join(" "))
}

/// A state that has been read. `on` and `off` have no length of their own.
enum Read {
    AllOn,
    AllOff,
    Bits(State),
}

impl Read {
    fn of(written: &WrittenState, writing: Writing) -> Result<Self> {
        let bits = match written {
            WrittenState::Bits(bits) => State::from_data(bits, writing.first)?,
            WrittenState::Text(text) => {
                let word = text.trim();
                if word.eq_ignore_ascii_case("on") {
                    return Ok(Self::AllOn);
                }
                if word.eq_ignore_ascii_case("off") {
                    return Ok(Self::AllOff);
                }
                let is_count = || word.len() <= MOST_COUNT_DIGITS && word.parse::<Natural>().is_ok();
                match State::parse(text, writing.first) {
                    Err(_) if is_count() => return Err(ValueFault::CountAsRingState { typed: word.to_owned() }.into()),
                    parsed => parsed?,
                }
            }
        };
        Ok(Self::Bits(writing.convert(bits)))
    }

    fn is_all_on(&self) -> bool {
        match self {
            Self::AllOn => true,
            Self::AllOff => false,
            Self::Bits(state) => State::on(state.rings()).is_ok_and(|on| on == *state),
        }
    }

    fn rings(&self) -> Option<usize> {
        if let Self::Bits(state) = self {
            Some(state.rings())
        } else {
            None
        }
    }
}

impl RingsOptions {
    /// The start, if it is a state that many would type to mean a number of rings: `10` or `11`.
    pub fn likely_count(&self) -> Option<&str> {
        let Some(Start(WrittenState::Text(state))) = &self.state else {
            return None;
        };
        let state = state.trim();
        let is_goal_in_digits = !matches!(&self.to, WrittenState::Text(goal) if !goal.contains(['0', '1']));
        (self.rings.is_none() && !is_goal_in_digits && ["10", "11"].contains(&state)).then_some(state)
    }

    pub fn setup(self) -> Result<Setup> {
        let Self {
            state,
            rings,
            number,
            to,
            paired,
            first_ring,
            on_bar: Digit(on_bar),
        } = self;
        let writing = Writing {
            first: first_ring,
            on_bar,
        };
        let goal = Read::of(&to, writing).within(&Origin::Option("to"))?;
        let start = match (state, number) {
            (Some(Start(state)), _) => Read::of(&state, writing).within(&Origin::RingState)?,
            (None, Some(number)) => {
                let state = State::from_number(&number, rings.unwrap_or(number.bit_len().max(1)));
                Read::Bits(writing.convert(state.within(&Origin::Option("number"))?))
            }
            (None, None) if goal.is_all_on() => Read::AllOff,
            (None, None) => Read::AllOn,
        };
        let count = rings.or(start.rings()).or(goal.rings()).unwrap_or(USUAL_RINGS);
        let sized = |read| match read {
            Read::AllOn => State::on(count).within(&Origin::Option("rings")),
            Read::AllOff => State::off(count).within(&Origin::Option("rings")),
            Read::Bits(state) if rings.is_some_and(|rings| rings != state.rings()) => Err(ValueFault::RingCount {
                given: count,
                found: state.rings(),
            }
            .into()),
            Read::Bits(state) => Ok(state),
        };
        let counting = if paired { Counting::Paired } else { Counting::Single };
        Ok(Setup {
            puzzle: Puzzle::new(sized(start)?, sized(goal)?, counting)?,
            writing,
        })
    }
}
