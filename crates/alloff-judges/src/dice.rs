//! Seeded choices for test data. Users keep seeds, so the order of the draws must not change.

use alloff::lights::{Board, Goal, Puzzle, Rules};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The raw words of the ChaCha8 stream whose key is the seed, little-endian and padded with zeros.
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn between(&mut self, least: usize, most: usize) -> usize {
        least + (self.0.next_u64() % (most - least + 1) as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() - 1)]
    }

    /// Bits with spaces between them: mostly random, sometimes alike or with a lone 1 at one end.
    pub fn bits(&mut self, count: usize) -> String {
        let pattern = self.between(0, 11);
        let bit = |i| match pattern {
            0 => 0,
            1 => 1,
            2 => usize::from(i == 0),
            3 => usize::from(i + 1 == count),
            _ => self.between(0, 1),
        };
        (0..count)
            .map(bit)
            .map(|bit| ["0", "1"][bit])
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The board that `presses` different random presses make of `board`.
    pub fn scramble(&mut self, board: &Board, presses: usize) -> Board {
        let rows = board.rows();
        let columns = board.columns();
        let mut left = presses;
        let cells = (0..rows * columns).rev().map(|after| {
            let is_pressed = self.between(0, after) < left;
            left -= usize::from(is_pressed);
            Some(is_pressed.into())
        });
        let play = |presses| Puzzle::grid(board, Rules::default(), Goal::Off)?.play(board, &presses);
        Board::from_cells(rows, columns, 2, cells)
            .and_then(play)
            .expect("the presses have the board's shape")
    }

    /// One light out of step mostly makes a singular board unsolvable.
    pub fn flip_one(&mut self, board: &mut Board) {
        let row = self.between(0, board.rows() - 1);
        let column = self.between(0, board.columns() - 1);
        board
            .set(row, column, 1 - board.get(row, column).unwrap_or(0))
            .expect("the cell is a light");
    }
}

/// A board of a size that a judge allows, with every light on.
pub fn lit_board(rows: usize, columns: usize) -> Board {
    Board::on(rows, columns, 2).expect("a judge's boards are small")
}

/// A board of a size that a judge allows, with every light off.
pub fn dark_board(rows: usize, columns: usize) -> Board {
    Board::off(rows, columns, 2).expect("a judge's boards are small")
}

/// The Fibonacci numbers from 2 to `most`.
pub fn fibonacci_up_to(most: u64) -> Vec<usize> {
    let pairs = std::iter::successors(Some((2u64, 3u64)), |&(a, b)| Some((b, a + b)));
    pairs
        .map(|(a, _)| a)
        .take_while(|&a| a <= most)
        .map(|a| a as usize)
        .collect()
}

/// The count of cases, and then the cases.
pub fn counted_cases(cases: &[String]) -> String {
    format!("{}\n{}", cases.len(), cases.join("\n"))
}
