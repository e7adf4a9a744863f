//! The values of options, as people type them.

use crate::fault::{Cause, Origin, Result, Shape, Within};
use crate::voice::Language;
use alloff::Quoted;
use alloff::lights::Size;
use alloff::{Natural, limits};
use std::ops::RangeInclusive;
use std::time::Duration;

/// The language that `--lang` gives, or else the environment.
pub fn language(flag: Option<String>) -> Result<Language> {
    const VARIABLE: &str = "ALLOFF_LANG";
    let variable = || std::env::var(VARIABLE).ok().filter(|tag| !tag.is_empty()).map(|tag| (VARIABLE, tag));
    let Some((source, tag)) = flag.map(|tag| ("--lang", tag)).or_else(variable) else { return Ok(Language::default()) };
    match tag.split(['-', '_', '.']).next().unwrap_or_default().to_ascii_lowercase().as_str() {
        "en" => Ok(Language::English),
        "zh" => Ok(Language::Chinese),
        _ => Err(Cause::NotALanguage { typed: Quoted::new(&tag) }).within(&Origin::Option(source)),
    }
}

pub fn number(text: &str) -> Result<Natural> {
    Ok(text.parse()?)
}

/// A number that counts things. One too large to hold is as good as endless, and becomes the most.
pub fn count(text: &str) -> Result<usize> {
    Ok(number(text)?.to_u64().and_then(|count| count.try_into().ok()).unwrap_or(usize::MAX))
}

fn between(text: &str, least: u64, most: u64) -> Result<u64> {
    let value = number(text)?.to_u64().filter(|value| (least..=most).contains(value));
    value.ok_or_else(|| Cause::NotInRange { least, most }.into())
}

pub fn seed(text: &str) -> Result<u64> {
    between(text, 0, u64::MAX)
}

pub fn states(text: &str) -> Result<u8> {
    between(text, 2, limits::STATES).map(|states| states as u8)
}

pub fn positive(text: &str) -> Result<usize> {
    Some(count(text)?).filter(|&count| count > 0).ok_or_else(|| Cause::NotAtLeast { least: 1 }.into())
}

/// `3..12`, `3-12`, or one number for both ends.
pub fn range(text: &str) -> Result<RangeInclusive<u64>> {
    let is_link = |c: char| ".-~–—…～=".contains(c);
    let (from, to) = text.trim().split_once(is_link).unwrap_or((text, text));
    if from.is_empty() || (text.matches('.').count() == 1) {
        return Err(Cause::NotARange.into());
    }
    let end = |text| number(text).map(|end| end.to_u64().unwrap_or(u64::MAX)).map_err(|_| Cause::NotARange);
    Ok(end(from)?..=end(to.trim_start_matches(is_link))?)
}

/// A time limit, of which 0 means none.
pub fn seconds(text: &str) -> Result<Duration> {
    let seconds = match text.trim().parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => seconds,
        Ok(_) => return Err(Cause::NotSeconds.into()),
        Err(_) => count(text)? as f64,
    };
    Ok(Duration::try_from_secs_f64(seconds).ok().filter(|_| seconds > 0.0).unwrap_or(Duration::MAX))
}

/// `5x6`, `5` for 5x5, or `square`.
pub fn shape(text: &str) -> Result<Shape> {
    if text.trim().eq_ignore_ascii_case("square") {
        return Ok(Shape::Square);
    }
    if text.contains('*') {
        return Err(Cause::SizeWithStar.into());
    }
    let (rows, columns) = text.split_once(['x', 'X', '×', 'ｘ']).unwrap_or((text, text));
    Ok(Shape::Exact(Size { rows: count(rows)?, columns: count(columns)? }))
}
