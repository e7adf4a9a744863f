//! The kinds of option whose values are numbers.

use super::kinds::{Context, Form, Kind, Type};
use crate::fault::LevelFault;
use crate::fault::LightsFault;
use crate::fault::ValueFault;
use crate::fault::{Expected, Result};
use crate::value::Value;
use alloff::Quoted;
use alloff::lights::Sizing;
use alloff::lights::{Size, StateLabels};
use alloff::{Natural, limits};
use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::time::Duration;

const SMALL_NUMBER: Type = Type::new(Form::Number, "SupportsIndex", "number");
const ANY_NUMBER: Type = Type::new(Form::Number, "Integer", "Integer");

const HEXAGON: &str = "hexagon";
/// The grid that holds a hexagon is twice as wide as its side.
const MOST_HEXAGON_SIDE: usize = limits::GENERAL_CELLS.isqrt() as usize / 2;

/// A number that counts things. One too large to hold is as good as endless, and becomes the most.
fn saturated(value: Value) -> Result<u64> {
    Ok(value.natural()?.to_u64().unwrap_or(u64::MAX))
}

fn count(value: Value) -> Result<usize> {
    Ok(saturated(value)?.try_into().unwrap_or(usize::MAX))
}

fn between(value: Value, least: u64, most: u64) -> Result<u64> {
    let number = value
        .natural()?
        .to_u64()
        .filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| ValueFault::NotInRange { least, most }.into())
}

impl Kind for Natural {
    const TYPE: Type = ANY_NUMBER;

    fn read(value: Value, _: Context) -> Result<Self> {
        value.natural()
    }
}

impl Kind for usize {
    const TYPE: Type = SMALL_NUMBER;

    fn read(value: Value, _: Context) -> Result<Self> {
        count(value)
    }
}

impl Kind for NonZeroUsize {
    const TYPE: Type = SMALL_NUMBER;

    fn read(value: Value, _: Context) -> Result<Self> {
        Self::new(count(value)?).ok_or_else(|| ValueFault::NotAtLeast { least: 1 }.into())
    }
}

#[derive(Clone, Copy)]
pub struct Seed(pub u64);

impl Kind for Seed {
    const TYPE: Type = ANY_NUMBER;

    fn read(value: Value, _: Context) -> Result<Self> {
        between(value, 0, u64::MAX).map(Self)
    }
}

/// How many states a light has, their range, or their names.
/// Whether the names of some states may as well be how many states each dial has.
pub fn are_sizes(names: &[impl AsRef<str>]) -> bool {
    names.len() > 1
        && names
            .iter()
            .all(|name| name.as_ref().trim().parse::<u8>().is_ok_and(|size| size > 1))
}

/// No two states have one name, so `4,4,6` can only be sizes.
fn is_repeated_size(text: &str) -> bool {
    let names: Vec<&str> = text.split(',').map(str::trim).collect();
    are_sizes(&names) && HashSet::<&&str>::from_iter(&names).len() < names.len()
}

impl Kind for StateLabels {
    const TYPE: Type = Type::new(
        Form::Text,
        "SupportsIndex | str | Sequence[SupportsIndex] | Sequence[str]",
        "number | string | readonly [first: number, last: number] | readonly string[]",
    );

    fn read(value: Value, context: Context) -> Result<Self> {
        let counted = |value: Value| -> Result<Self> { Ok(Self::new(between(value, 2, limits::STATES)? as u8)?) };
        match &value {
            Value::Text(text) if is_repeated_size(text) => Err(LightsFault::SizesOfDials {
                states: Quoted::new(text),
            }
            .into()),
            // Commas may mark thousands, but no count of states has those.
            Value::Text(text) if text.contains([',', '，', '、']) || text.parse::<Natural>().is_err() => {
                context.parsed(value, str::parse)
            }
            Value::List(items) => match &items[..] {
                [Value::Small(first), .., Value::Small(last)] if items.len() == 2 || rises_by_one(items) => {
                    Ok(format!("{first}..{last}").parse()?)
                }
                names => {
                    let names = names.iter().map(|name| String::read(name.clone(), context));
                    Ok(Self::named(names.collect::<Result<Vec<_>>>()?)?)
                }
            },
            _ => counted(value),
        }
    }
}

/// A time limit in seconds, of which 0 means none.
impl Kind for Duration {
    const TYPE: Type = Type::new(Form::Number, "float", "number");

    fn read(value: Value, context: Context) -> Result<Self> {
        let typed = |text: &str| {
            text.trim()
                .parse()
                .or_else(|_| saturated(text.into()).map(|seconds| seconds as f64))
        };
        let seconds = match value {
            Value::Real(seconds) => seconds,
            Value::Small(seconds) => seconds as f64,
            other => context.parsed(other, typed)?,
        };
        if seconds < 0.0 || seconds.is_nan() {
            return Err(ValueFault::NotSeconds.into());
        }
        Ok(Self::try_from_secs_f64(seconds)
            .ok()
            .filter(|_| seconds > 0.0)
            .unwrap_or(Self::MAX))
    }
}

/// Text such as `3..12`, one number for both ends, or a list from the first to the last.
impl Kind for RangeInclusive<u64> {
    const TYPE: Type = Type::new(
        Form::Text,
        "Sequence[SupportsIndex] | Integer",
        "readonly [first: number, last: number] | number | string",
    );

    fn read(value: Value, _: Context) -> Result<Self> {
        match &value {
            Value::Text(text) => typed_range(text),
            Value::List(items) => match &items[..] {
                [first, .., last] | [first @ last] if items.len() == 2 || rises_by_one(items) => {
                    Ok(saturated(first.clone())?..=saturated(last.clone())?)
                }
                _ => Err(value.is_not(Expected::Range)),
            },
            _ => saturated(value).map(|both| both..=both),
        }
    }
}

fn rises_by_one(items: &[Value]) -> bool {
    let is_step =
        |pair: &[Value]| matches!(pair, [Value::Small(one), Value::Small(next)] if one.checked_add(1) == Some(*next));
    items.windows(2).all(is_step)
}

fn typed_range(text: &str) -> Result<RangeInclusive<u64>> {
    let is_link = |c: char| ".-~–—…～=".contains(c);
    let (from, to) = text.trim().split_once(is_link).unwrap_or((text, text));
    if from.is_empty() || text.matches('.').count() == 1 {
        return Err(LevelFault::NotARange.into());
    }
    let end = |text: &str| saturated(text.into()).map_err(|_| LevelFault::NotARange);
    Ok(end(from)?..=end(to.trim_start_matches(is_link))?)
}

/// Text such as `5x6`, `square` or `hexagon-4`, one side for both, or the rows and the columns.
impl Kind for Sizing {
    const TYPE: Type = Type::new(
        Form::Text,
        "SupportsIndex | Sequence[SupportsIndex] | str",
        "number | readonly [rows: number, columns: number] | string",
    );

    fn read(value: Value, _: Context) -> Result<Self> {
        let exact = |rows, columns| {
            Ok(Self::Exact(Size {
                rows: count(rows)?,
                columns: count(columns)?,
            }))
        };
        match &value {
            Value::Text(text) if text.trim().eq_ignore_ascii_case("square") => Ok(Self::Square),
            Value::Text(text) if text.trim().to_ascii_lowercase().starts_with(HEXAGON) => {
                let side = text.trim()[HEXAGON.len()..].trim_start_matches(['-', ' ']);
                match side.parse() {
                    Ok(side @ 1..=MOST_HEXAGON_SIDE) => Ok(Self::Hexagon { side }),
                    _ => Err(LightsFault::NotAHexagon {
                        most_side: MOST_HEXAGON_SIDE,
                    }
                    .into()),
                }
            }
            Value::Text(text) if text.contains('*') => Err(ValueFault::SizeWithStar.into()),
            Value::Text(text) => {
                let (rows, columns) = text.split_once(['x', 'X', '×', 'ｘ']).unwrap_or((text, text));
                exact(rows.into(), columns.into())
            }
            Value::List(sides) if sides.len() == 2 => exact(sides[0].clone(), sides[1].clone()),
            Value::Small(1..) | Value::Big(_) | Value::Real(_) => exact(value.clone(), value),
            _ => Err(value.is_not(Expected::Size)),
        }
    }
}
