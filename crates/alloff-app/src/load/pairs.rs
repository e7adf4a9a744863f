//! Lights that are written as pairs of a name and a state, such as `A = 1, B = 0` or `A: 1`.

use super::printed;
use crate::fault::{Fault, LightsFault, Result};
use alloff::{Place, Quoted};

type Pairs<'t> = Vec<(&'t str, &'t str)>;

fn bare(part: &str) -> &str {
    part.trim_matches(|c: char| c.is_whitespace() || "{}\"'".contains(c))
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !printed::is_prose(line))
}

/// The pairs of a text, whose names should be those of lights. `None` if it is not of that form.
pub fn of_known(text: &str, is_light: impl Fn(&str) -> bool) -> Result<Option<Pairs<'_>>> {
    let first = lines(text).find_map(|line| line.split_once(':'));
    let sign = match lines(text).any(|line| line.contains('=')) {
        true => '=',
        false if first.is_some_and(|(name, _)| is_light(bare(name))) => ':',
        false => return Ok(None),
    };
    cut(text, sign, is_light).map(Some)
}

/// The names in a text that is nothing but pairs, of which at least one has a state.
pub fn names_in(text: &str, is_state: impl Fn(&str) -> bool) -> Option<Vec<String>> {
    let sign = if text.contains('=') { '=' } else { ':' };
    let pairs = cut(text, sign, |_| false).ok()?;
    let names = pairs.iter().map(|&(name, _)| name.to_owned());
    pairs.iter().any(|(_, state)| is_state(state)).then(|| names.collect())
}

fn cut(text: &str, sign: char, is_light: impl Fn(&str) -> bool) -> Result<Pairs<'_>> {
    let mut pairs = Pairs::new();
    for line in lines(text) {
        // A printed line has one light, whose name may hold anything.
        if let Some((name, state)) = line.rsplit_once(sign).filter(|(name, _)| is_light(name.trim())) {
            pairs.push((name.trim(), bare(state.trim_end_matches([',', ';']))));
            continue;
        }
        for part in line.split([',', ';', '，', '；']).filter(|part| !bare(part).is_empty()) {
            let Some((mut name, mut rest)) = part.split_once(sign) else {
                let typed = Quoted::new(part.trim());
                let place = Place::of(text, part.as_ptr() as usize - text.as_ptr() as usize);
                return Err(Fault::from(LightsFault::NotALightAndState { typed }).at(place));
            };
            // Only spaces may part the pairs.
            while let Some((between, later)) = rest.split_once(sign)
                && let Some((state, next)) = between.trim().split_once(' ')
            {
                pairs.push((bare(name), bare(state)));
                name = next;
                rest = later;
            }
            pairs.push((bare(name), bare(rest)));
        }
    }
    Ok(pairs)
}
