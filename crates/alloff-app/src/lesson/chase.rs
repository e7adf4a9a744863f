//! Chasing the lights: down the rows, a look in the table, the top row, and down again.

use crate::fault::Result;
use crate::host::Runner;
use alloff::lights::ChaseRow;
use alloff::lights::ChaseTable;
use alloff::lights::{Board, Goal, Puzzle, Rules};

pub enum Step {
    /// The goal is not all off, so these lights, the start less the goal, are put out in its place.
    Difference(Board),
    Method {
        states: u8,
    },
    /// `presses` are all in `row`, from 0: the top row as the table says, or any other to clear the row above.
    Press {
        lights: Board,
        row: usize,
        presses: Board,
    },
    /// `used` are the table's rows that add up to `bottom`, each with its count, or `None` if no rows do.
    LookUp {
        bottom: Vec<u8>,
        table: ChaseTable,
        used: Option<Vec<(ChaseRow, u8)>>,
        states: u8,
    },
    /// Each button's presses in all, less whole turns.
    Done(Board),
}

struct Hand<'a> {
    puzzle: Puzzle,
    lights: Board,
    /// Of each button.
    presses: Board,
    made: u64,
    show: &'a mut dyn FnMut(Step),
}

fn row_of(board: &Board, row: usize) -> Vec<u8> {
    (0..board.columns())
        .map(|column| board.get(row, column).unwrap_or(0))
        .collect()
}

impl Hand<'_> {
    fn modulo(&self, amount: usize) -> u8 {
        (amount % usize::from(self.puzzle.states())) as u8
    }

    fn press(&mut self, row: usize, times: impl Iterator<Item = usize>) -> Result<()> {
        let mut presses = Board::off(self.puzzle.rows(), self.puzzle.columns(), self.puzzle.states())?;
        for (column, times) in times.enumerate() {
            presses.set(row, column, self.modulo(times))?;
            let before = usize::from(self.presses.get(row, column).unwrap_or(0));
            self.presses.set(row, column, self.modulo(before + times))?;
        }
        if presses.total() > 0 {
            self.made += presses.total();
            let after = self.puzzle.play(&self.lights, &presses)?;
            (self.show)(Step::Press {
                lights: std::mem::replace(&mut self.lights, after),
                row,
                presses,
            });
        }
        Ok(())
    }

    fn chase(&mut self) -> Result<()> {
        let states = self.puzzle.states();
        for row in 1..self.puzzle.rows() {
            self.press(
                row,
                row_of(&self.lights, row - 1)
                    .into_iter()
                    .map(|light| usize::from(states - light)),
            )?;
        }
        Ok(())
    }
}

/// Returns the presses made and the presses that they come to, if the end is reached.
pub fn teach(start: &Board, end: &Board, runner: &Runner, show: &mut dyn FnMut(Step)) -> Result<Option<(u64, u64)>> {
    let rows = start.rows();
    let columns = start.columns();
    let states = start.states();
    let puzzle = Puzzle::rectangle(rows, columns, states, Rules::default(), Goal::Off)?;
    let mut hand = Hand {
        puzzle,
        lights: start.clone(),
        presses: Board::off(rows, columns, states)?,
        made: 0,
        show,
    };
    for (row, column, wanted) in end.nonzero() {
        let light = usize::from(start.get(row, column).unwrap_or(0));
        hand.lights
            .set(row, column, hand.modulo(light + usize::from(states - wanted)))?;
    }
    if end.total() > 0 {
        (hand.show)(Step::Difference(hand.lights.clone()));
    }
    (hand.show)(Step::Method { states });
    hand.chase()?;
    if hand.lights.total() > 0 {
        let bottom = row_of(&hand.lights, rows - 1);
        let table = runner.run(|control| ChaseTable::new(&hand.puzzle, control))?;
        let used: Option<Vec<_>> = table
            .look_up(&bottom)
            .map(|used| used.into_iter().map(|(row, times)| (row.clone(), times)).collect());
        (hand.show)(Step::LookUp {
            bottom,
            table,
            used: used.clone(),
            states,
        });
        let Some(used) = used else { return Ok(None) };
        let sum = |column: usize| {
            used.iter()
                .map(|(row, times)| usize::from(row.top[column]) * usize::from(*times))
                .sum()
        };
        hand.press(0, (0..columns).map(sum))?;
        hand.chase()?;
    }
    (hand.show)(Step::Done(hand.presses.clone()));
    Ok(Some((hand.made, hand.presses.total())))
}
