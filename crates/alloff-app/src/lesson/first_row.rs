//! Trying each first row: its presses force all the others, and a try works if it leaves the last row dark.

use super::hand::{Hand, MOST_SIDE, RowPresses, row_of};
use crate::fault::Result;
use alloff::lights::Board;

/// The most rows, and the most columns, of a board whose tries are listed.
pub const MOST_SIDE_TRIED: usize = 40;
/// Up to this many tries are all listed.
const MOST_LISTED: u64 = 64;
/// Of more tries, this many are listed, and then one that works.
const FEW_LISTED: u64 = 6;

/// How many tries there are: `states` to the power of `width`.
#[derive(Clone, Copy)]
pub struct Count {
    pub states: u8,
    pub width: usize,
}

impl Count {
    /// For a board that is turned so that its shorter side is tried.
    pub fn of(rows: usize, columns: usize, states: u8) -> Self {
        Self {
            states,
            width: rows.min(columns),
        }
    }

    /// `None` if it does not fit.
    pub fn number(self) -> Option<u64> {
        u64::from(self.states).checked_pow(self.width.try_into().ok()?)
    }

    /// The first row of a try, from 0. The tries count up as numbers do, with the last button the fastest.
    fn first_row(self, mut index: u64) -> Vec<u8> {
        let mut row = vec![0; self.width];
        for presses in row.iter_mut().rev() {
            *presses = (index % u64::from(self.states)) as u8;
            index /= u64::from(self.states);
        }
        row
    }
}

pub struct Try {
    /// The presses of the first row.
    pub first: Vec<u8>,
    /// The lights that are left in the last row.
    pub last: Vec<u8>,
    pub total: u64,
}

impl Try {
    pub fn works(&self) -> bool {
        self.last.iter().all(|&light| light == 0)
    }
}

pub enum Step {
    /// The board with its rows and columns exchanged.
    Turned(Board),
    Method(Count),
    /// A try begins, with these presses in the first row.
    Begin {
        first: RowPresses,
        works: bool,
    },
    /// The presses that clear the row above.
    Forced(RowPresses),
    /// The lights at the end of a try that fails.
    Failed(Board),
    /// If the tries are not `whole`, they are the first few, and then one that works, if any does.
    Table {
        tries: Vec<Try>,
        count: Count,
        whole: bool,
    },
    /// The board that the try which works leaves.
    Out(Board),
    /// The presses of the try that works, on the board as it was given.
    Done {
        lights: Board,
        presses: Board,
        was_turned: bool,
    },
}

fn turned(board: &Board) -> Result<Board> {
    let cells = (0..board.columns()).flat_map(|column| (0..board.rows()).map(move |row| board.get(row, column)));
    Ok(Board::from_cells(board.columns(), board.rows(), board.states(), cells)?)
}

/// Makes one try, and gives the steps that show it.
fn play(lights: &Board, first: &[u8]) -> Result<(Hand, Vec<Step>)> {
    let mut hand = Hand::new(lights)?;
    let first = hand.press(0, first.iter().copied().map(usize::from))?;
    let forced = hand.chase()?;
    let works = hand.lights.total() == 0;
    let mut steps = vec![Step::Begin { first, works }];
    steps.extend(forced.into_iter().map(Step::Forced));
    if !works {
        steps.push(Step::Failed(hand.lights.clone()));
    }
    Ok((hand, steps))
}

fn attempt(lights: &Board, first: Vec<u8>) -> Result<Try> {
    let (hand, _) = play(lights, &first)?;
    Ok(Try {
        first,
        last: hand.bottom_row(),
        total: hand.made,
    })
}

/// `solution` puts the lights out, if anything does. It supplies the try that works where there are too many to list.
/// Returns the number of presses of the try that is kept.
pub fn teach(given: &Board, solution: Option<&Board>, show: &mut dyn FnMut(Step)) -> Result<Option<u64>> {
    let is_turned = given.columns() > given.rows();
    let turn = |board: &Board| if is_turned { turned(board) } else { Ok(board.clone()) };
    let lights = turn(given)?;
    let count = Count::of(lights.rows(), lights.columns(), lights.states());
    let few_enough = count.number().filter(|&number| number <= MOST_LISTED);
    let mut tries = (0..few_enough.unwrap_or(FEW_LISTED))
        .map(|index| attempt(&lights, count.first_row(index)))
        .collect::<Result<Vec<_>>>()?;
    if let Some(solution) = solution {
        let first = row_of(&turn(solution)?, 0);
        if tries.iter().all(|listed| listed.first != first) {
            tries.push(attempt(&lights, first)?);
        }
    }
    let played = |chosen: Option<&Try>| chosen.map(|chosen| play(&lights, &chosen.first)).transpose();
    let failed = played(tries.iter().find(|listed| !listed.works()))?;
    let kept = played(
        tries
            .iter()
            .filter(|listed| listed.works())
            .min_by_key(|listed| listed.total),
    )?;

    let is_drawn = lights.rows() <= MOST_SIDE;
    let mut steps = Vec::from_iter(is_turned.then(|| Step::Turned(lights.clone())));
    steps.push(Step::Method(count));
    if let Some((_, shown)) = failed.filter(|_| is_drawn) {
        steps.extend(shown);
    }
    steps.push(Step::Table {
        tries,
        count,
        whole: few_enough.is_some(),
    });
    let total = kept.as_ref().map(|(hand, _)| hand.made);
    if let Some((hand, shown)) = kept {
        if is_drawn {
            steps.extend(shown);
            steps.push(Step::Out(hand.lights.clone()));
        }
        steps.push(Step::Done {
            lights: given.clone(),
            presses: turn(&hand.presses)?,
            was_turned: is_turned,
        });
    }
    for step in steps {
        show(step);
    }
    Ok(total)
}
