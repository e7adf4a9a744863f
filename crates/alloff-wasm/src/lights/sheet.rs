//! A sheet of levels to print, for the puzzle on the page.

use super::position::Position;
use crate::link::{Link, within};
use alloff_app::fault::Amount;
use alloff_app::lights::pack::PackRequest;
use alloff_app::picture::PackFormat;
use alloff_app::voice::Phrase;
use alloff_app::{Result, Runner};
use serde::Deserialize;
use ts_rs::TS;

const MOST_LEVELS: usize = 200;

#[derive(Deserialize, TS)]
pub struct Sheet {
    /// The pars of the first level and of the last.
    from: u64,
    to: u64,
    count: usize,
    seed: u64,
}

/// Returns its HTML, in each language.
pub fn sheet(link: Link, Sheet { from, to, count, seed }: Sheet, runner: &Runner) -> Result<Phrase> {
    let puzzle = Position::read(link)?.puzzle_to_draw()?;
    let count = within(count, 1..=MOST_LEVELS, Amount::Levels)?;
    PackFormat::Sheet.check(&puzzle, count)?;
    let pack = PackRequest {
        presses: from..=to,
        count,
        seed,
    }
    .pack(&puzzle, runner)?;
    Ok(Phrase::new(|voice| {
        let mut html = Vec::new();
        PackFormat::Sheet
            .write(&pack, voice, &mut html)
            .expect("memory takes any text");
        String::from_utf8_lossy(&html).into_owned()
    }))
}
