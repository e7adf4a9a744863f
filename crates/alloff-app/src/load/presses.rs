//! A person's presses: as text, as an image, or as an answer in JSON.

use super::board::{Format, Loader, Reading};
use super::input::Input;
use crate::fault::{Result, Within};
use crate::host::Host;
use alloff::lights::{Board, Puzzle, Review};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// Whether some press may not work.
pub fn may_refuse(puzzle: &Puzzle) -> bool {
    puzzle.only().is_some() || puzzle.dead_buttons() > 0
}

pub fn review_presses(puzzle: &Puzzle, start: &Board, mut input: Input, host: &dyn Host) -> Result<Review> {
    let origin = input.origin.clone();
    let text = if matches!(Format::of(&mut input)?, Format::Pbm | Format::Png) {
        let image = Loader::new(Reading::default(), host).load(input)?.into_board();
        if puzzle.wiring().is_none() && !may_refuse(puzzle) && puzzle.fits(&image) {
            return puzzle.check_presses(start, &image).within(&origin);
        }
        image.to_string()
    } else {
        let text = input.text()?;
        presses_of_answer(&text).unwrap_or(text)
    };
    puzzle.check(start, &super::printed::without_prose(&text)).within(&origin)
}

/// The presses in a JSON answer of `solve`, as `solve` would have written them without `--json`.
fn presses_of_answer(text: &str) -> Option<String> {
    #[derive(serde::Deserialize)]
    struct Printed<'a> {
        #[serde(borrow)]
        presses: &'a RawValue,
        order: Option<&'a RawValue>,
    }
    let Printed { presses, order } = serde_json::from_str(text).ok().filter(|_| text.contains("\"solvable\""))?;
    if let Some(order) = order.and_then(|order| serde_json::from_str::<Vec<[usize; 2]>>(order.get()).ok()) {
        return Some(order.iter().map(|[row, column]| format!("({row},{column})\n")).collect());
    }
    let presses = presses.get();
    Some(match serde_json::from_str::<BTreeMap<String, u8>>(presses) {
        Ok(buttons) => buttons.iter().map(|(name, times)| format!("  {name} ×{times}\n")).collect(),
        Err(_) => presses.to_owned(),
    })
}
