//! Smaller forms of the parts of a case, the smallest first.
//!
//! A fault that needs a rare input, such as a tie, seldom survives the loss of a row. So each list opens with fresh
//! small inputs, before those that are cut from the one at hand.

use crate::dice::{Dice, dark_board, fibonacci_up_to};
use alloff::lights::{Board, Goal, Puzzle, Rules};
use std::collections::BTreeSet;

/// Numbers from `least` and below `number`: the first few, the `marks`, and steps that halve the way to it.
fn below(number: u64, least: u64, marks: impl Iterator<Item = u64>) -> Vec<u64> {
    let halving = (1..64).map(|shift| number - (number.saturating_sub(least) >> shift).max(1).min(number));
    let all: BTreeSet<u64> = (least..least + 8).chain(marks).chain(halving).collect();
    all.into_iter()
        .filter(|smaller| (least..number).contains(smaller))
        .collect()
}

pub fn numbers(number: u64, least: u64) -> Vec<u64> {
    below(number, least, (3..64).map(|bits| 1 << bits))
}

pub fn piles(stones: u64, least: u64) -> Vec<u64> {
    below(
        stones,
        least,
        fibonacci_up_to(stones)
            .into_iter()
            .flat_map(|pile| [pile as u64, pile as u64 + 1]),
    )
}

/// A list without each of its halves, then each quarter, and so on down to single items.
pub fn without_parts<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let sizes = std::iter::successors(Some(items.len().div_ceil(2)), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    let parts = sizes
        .filter(|&size| size > 0)
        .flat_map(|size| (0..items.len()).step_by(size).map(move |start| (start, size)));
    parts
        .map(|(start, size)| [&items[..start], &items[items.len().min(start + size)..]].concat())
        .collect()
}

/// Some states of as many rings each, as a judge writes them: their count of rings, and a line for each.
pub fn rings(states: &[String]) -> Vec<String> {
    let count = states[0].len();
    let lines = states.len();
    let mut all: Vec<Vec<String>> = Vec::new();
    for rings in numbers(count as u64, 1).into_iter().map(|rings| rings as usize) {
        if rings * lines <= 4 {
            let state =
                |number: usize, line: usize| format!("{:0rings$b}", number >> (rings * line) & ((1 << rings) - 1));
            all.extend((0..1 << (rings * lines)).map(|number| (0..lines).map(|line| state(number, line)).collect()));
        }
        let zeros = "0".repeat(rings - 1);
        for first in [format!("1{zeros}"), format!("{zeros}1"), "1".repeat(rings)] {
            all.push([first].into_iter().chain(vec!["0".repeat(rings); lines - 1]).collect());
        }
        all.extend(
            [0, count - rings].map(|start| states.iter().map(|state| state[start..][..rings].to_owned()).collect()),
        );
    }
    let ones: Vec<usize> = states.concat().match_indices('1').map(|(i, _)| i).collect();
    for kept in without_parts(&ones) {
        let bit = |i| if kept.binary_search(&i).is_ok() { '1' } else { '0' };
        all.push(
            (0..lines)
                .map(|line| (line * count..(line + 1) * count).map(bit).collect())
                .collect(),
        );
    }
    let line = |state: &String| state.chars().map(String::from).collect::<Vec<_>>().join(" ");
    all.iter()
        .map(|states| {
            format!(
                "{}\n{}",
                states[0].len(),
                states.iter().map(line).collect::<Vec<_>>().join("\n")
            )
        })
        .collect()
}

fn board_of(rows: usize, columns: usize, is_lit: impl Fn(usize, usize) -> bool) -> Board {
    let cells = (0..rows * columns).map(|cell| Some(is_lit(cell / columns, cell % columns).into()));
    Board::from_cells(rows, columns, 2, cells).expect("a judge's boards are small")
}

/// Boards of the same size with fewer lights: by a press, which keeps a board solvable, or by putting some out.
pub fn dimmer(board: &Board, rules: Rules) -> Vec<Board> {
    let rows = board.rows();
    let columns = board.columns();
    let off = dark_board(rows, columns);
    let puzzle = Puzzle::grid(board, rules, Goal::Off);
    let pressed = |from: &Board, cell: usize| puzzle.as_ref().ok()?.press(from, cell / columns, cell % columns).ok();
    let lit: Vec<(usize, usize)> = board.nonzero().map(|(row, column, _)| (row, column)).collect();
    let only = |lit: &[(usize, usize)]| board_of(rows, columns, |row, column| lit.contains(&(row, column)));
    let fresh = [off.clone(), only(&[(0, 0)])].into_iter().chain(
        [0, rows * columns - 1]
            .into_iter()
            .filter_map(|cell| pressed(&off, cell)),
    );
    let cut = without_parts(&lit).into_iter().map(|kept| only(&kept));
    let all = fresh
        .chain((0..rows * columns).filter_map(|cell| pressed(board, cell)))
        .chain(cut);
    all.filter(|dimmer| dimmer.total() < board.total()).collect()
}

/// Boards of smaller sizes that are `allowed`, and then [`dimmer`] ones.
pub fn boards(board: &Board, is_allowed: fn(usize, usize) -> bool) -> Vec<Board> {
    /// Every board is tried up to this many cells, and a few solvable ones up to the second number.
    const CELLS: [usize; 2] = [4, 25];
    let height = board.rows();
    let width = board.columns();
    let sizes = (1..height * width).flat_map(|cells| {
        (1..=15)
            .filter(move |rows| cells % rows == 0)
            .map(move |rows| (rows, cells / rows))
    });
    let mut all = Vec::new();
    for (rows, columns) in sizes.filter(|&(rows, columns)| columns <= 15 && is_allowed(rows, columns)) {
        let cells = rows * columns;
        let mut dice = Dice::new(0);
        if cells <= CELLS[0] {
            all.extend(
                (0..1 << cells).map(|bits: usize| {
                    board_of(rows, columns, |row, column| bits >> (row * columns + column) & 1 == 1)
                }),
            );
        } else if cells <= CELLS[1] {
            let tries = if rows == columns { 8 } else { 2 };
            all.extend((0..tries).map(|_| dice.scramble(&dark_board(rows, columns), cells / 2)));
        }
        // A corner of the board at hand, with one side kept or both cut alike.
        if rows <= height
            && columns <= width
            && (rows == height || columns == width || height - rows == width - columns)
        {
            all.push(board_of(rows, columns, |row, column| board.get(row, column) == Some(1)));
        }
    }
    all.into_iter().chain(dimmer(board, Rules::default())).collect()
}
