//! Chasing the lights: down the rows, a table and how it is made, the top row, and down again.

use super::hand::{Hand, RowPresses, dark_like};
use crate::fault::Result;
use crate::host::Runner;
use alloff::lights::{Board, ChaseRow, ChaseTable};

pub enum Step {
    Method {
        states: u8,
    },
    /// In the top row as the table says, or in any other to clear the row above.
    Press(RowPresses),
    /// The lights after the first chase.
    Chased(Board),
    /// To make the table, one top button is pressed on a dark board.
    Probe(RowPresses),
    /// One row of the chase that follows that press.
    ChaseProbe(RowPresses),
    /// `lights` are what that chase leaves. `bottoms` has the bottom row that each top button leaves in that way.
    Effects {
        lights: Board,
        bottoms: Vec<Vec<u8>>,
    },
    /// `used` are the table's rows that add up to the bottom row of `lights`, each with its count, or `None` if no
    /// rows do.
    LookUp {
        lights: Board,
        /// As in `Effects`.
        bottoms: Vec<Vec<u8>>,
        table: ChaseTable,
        used: Option<Vec<(ChaseRow, u8)>>,
    },
    /// The board that the last chase leaves.
    Out(Board),
    /// Each button's presses in all, less whole turns, on the lights that the steps began with.
    Done {
        lights: Board,
        presses: Board,
    },
}

/// Presses one top button of a dark board, and chases that down. Returns that press, and the rows of the chase.
fn probe(hand: &mut Hand, button: usize) -> Result<(RowPresses, Vec<RowPresses>)> {
    let top = hand.press(
        0,
        (0..hand.lights.columns()).map(|column| usize::from(column == button)),
    )?;
    Ok((top, hand.chase()?))
}

/// Shows how to find what each top button adds to the bottom row, and returns that.
fn teach_effects(dark: &Board, show: &mut dyn FnMut(Step)) -> Result<Vec<Vec<u8>>> {
    let mut bottoms = Vec::new();
    for button in 0..dark.columns() {
        let mut hand = Hand::new(dark)?;
        probe(&mut hand, button)?;
        bottoms.push(hand.bottom_row());
    }
    let mut hand = Hand::new(dark)?;
    let (top, chased) = probe(&mut hand, 0)?;
    show(Step::Probe(top));
    for row in chased {
        show(Step::ChaseProbe(row));
    }
    show(Step::Effects {
        lights: hand.lights,
        bottoms: bottoms.clone(),
    });
    Ok(bottoms)
}

/// Returns the presses made and the presses that they come to, if the lights can be put out.
pub fn teach(lights: &Board, runner: &Runner, show: &mut dyn FnMut(Step)) -> Result<Option<(u64, u64)>> {
    let mut hand = Hand::new(lights)?;
    show(Step::Method {
        states: lights.states(),
    });
    for row in hand.chase()? {
        show(Step::Press(row));
    }
    show(Step::Chased(hand.lights.clone()));
    let bottoms = teach_effects(&dark_like(lights)?, show)?;

    let table = runner.run(|control| ChaseTable::new(&hand.puzzle, control))?;
    let used: Option<Vec<_>> = table
        .look_up(&hand.bottom_row())
        .map(|used| used.into_iter().map(|(row, times)| (row.clone(), times)).collect());
    show(Step::LookUp {
        lights: hand.lights.clone(),
        bottoms,
        table,
        used: used.clone(),
    });
    let Some(used) = used else { return Ok(None) };
    if !used.is_empty() {
        let sum = |column: usize| {
            used.iter()
                .map(|(row, times)| usize::from(row.top[column]) * usize::from(*times))
                .sum()
        };
        show(Step::Press(hand.press(0, (0..lights.columns()).map(sum))?));
        for row in hand.chase()? {
            show(Step::Press(row));
        }
    }
    show(Step::Out(hand.lights.clone()));
    show(Step::Done {
        lights: lights.clone(),
        presses: hand.presses.clone(),
    });
    Ok(Some((hand.made, hand.presses.total())))
}
