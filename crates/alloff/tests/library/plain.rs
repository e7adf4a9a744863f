//! The polynomial method against trying first rows and against dense elimination.

use crate::Dice;
use crate::model::values;
use alloff::Control;
use alloff::lights::{Board, Goal, Outcome, Puzzle, Rules, Solver, solve_pbm};
use dashu_int::{UBig, ops::BitTest};

fn board(columns: usize, cells: &[usize]) -> Board {
    Board::from_cells(
        cells.len() / columns,
        columns,
        2,
        cells.iter().map(|&cell| Some(cell as u8)),
    )
    .unwrap()
}

fn solver(rows: usize, columns: usize, goal: Goal) -> Solver {
    Solver::new(&Puzzle::rectangle(rows, columns, 2, Rules::default(), goal).unwrap()).unwrap()
}

fn plus(cell: usize, columns: usize, cells: usize) -> impl Iterator<Item = usize> {
    let sides = [
        (!cell.is_multiple_of(columns)).then(|| cell - 1),
        (cell % columns + 1 < columns).then_some(cell + 1),
    ];
    [Some(cell), cell.checked_sub(columns), Some(cell + columns)]
        .into_iter()
        .chain(sides)
        .flatten()
        .filter(move |&other| other < cells)
}

fn toggled(columns: usize, presses: &[usize]) -> Vec<usize> {
    (0..presses.len())
        .map(|cell| {
            plus(cell, columns, presses.len())
                .map(|other| presses[other])
                .sum::<usize>()
                % 2
        })
        .collect()
}

#[test]
fn every_answer_replays_and_every_witness_holds() {
    let mut dice = Dice::new(8);
    let sides = [1, 2, 3, 4, 5, 11, 23, 62, 63, 64, 65, 127, 128, 129, 191, 192, 193, 319];
    let shapes = sides
        .iter()
        .flat_map(|&rows| sides.map(|columns| (rows, columns)))
        .chain([(5, 4199), (4199, 5), (1279, 1279)]);
    let mut witnesses = 0;
    for (rows, columns) in shapes {
        let solver = solver(rows, columns, Goal::Off);
        let random = dice.values(rows * columns, 2);
        for (start, is_solvable) in [(toggled(columns, &random), true), (random, false)] {
            match solver.solve(&board(columns, &start), &mut crate::any_answer()).unwrap() {
                Outcome::Unsolvable(witness) if !is_solvable => {
                    let weights = values(witness.weights());
                    assert!(!toggled(columns, &weights).contains(&1), "{rows} x {columns}");
                    assert_eq!(weights.iter().zip(&start).map(|(a, b)| a * b).sum::<usize>() % 2, 1);
                    witnesses += 1;
                }
                outcome => {
                    assert!(
                        toggled(columns, &values(outcome.presses().unwrap())) == start,
                        "{rows} x {columns}"
                    )
                }
            }
        }
    }
    assert!(witnesses > 50);
}

#[test]
fn counts_and_fewest_match_trying_every_first_row() {
    let mut dice = Dice::new(9);
    for (rows, columns) in (1..=17).flat_map(|rows| (1..=11).map(move |columns| (rows, columns))) {
        let start = toggled(columns, &dice.values(rows * columns, 2));
        let chased = |first: usize| {
            let mut presses: Vec<usize> = (0..start.len())
                .map(|cell| if cell < columns { first >> cell & 1 } else { 0 })
                .collect();
            for cell in columns..start.len() {
                let above = cell - columns;
                presses[cell] = (start[above]
                    + plus(above, columns, start.len())
                        .map(|other| presses[other])
                        .sum::<usize>())
                    % 2;
            }
            presses
        };
        let solutions: Vec<_> = (0..1 << columns)
            .map(chased)
            .filter(|presses| toggled(columns, presses) == start)
            .collect();
        let fewest = solutions
            .iter()
            .min_by_key(|&presses| (presses.iter().sum::<usize>(), presses))
            .unwrap();
        let solver = solver(rows, columns, Goal::Off);
        assert_eq!(
            solver.prepare(&mut Control::new()).unwrap().solutions(),
            solutions.len().into()
        );
        let outcome = solver.solve(&board(columns, &start), &mut Control::new()).unwrap();
        assert!(matches!(outcome, Outcome::Fewest(_)));
        assert_eq!(outcome.presses(), Some(&board(columns, fewest)));
    }
}

#[test]
fn nullities_match_dense_elimination() {
    for (rows, columns) in (1..=24).flat_map(|rows| [rows, 14, 29, 63, 64, 65].map(|columns| (rows, columns))) {
        let cells = rows * columns;
        let mut pivots = vec![UBig::ZERO; cells + 1];
        for cell in 0..cells {
            let mut row = plus(cell, columns, cells).fold(UBig::ZERO, |row, other| row | UBig::ONE << other);
            while !pivots[row.bit_len()].is_zero() {
                row = &row ^ &pivots[row.bit_len()];
            }
            let top = row.bit_len();
            pivots[top] = row;
        }
        let nullity = pivots[1..].iter().filter(|row| row.is_zero()).count();
        let solver = solver(rows, columns, Goal::Off);
        assert_eq!(
            solver.puzzle().count(&mut Control::new()).unwrap().nullity(),
            Some(nullity)
        );
        assert_eq!(solver.quiet_patterns(&mut Control::new()).unwrap().count(), nullity);
    }
}

#[test]
fn streaming_writes_what_the_solver_finds() {
    let mut dice = Dice::new(10);
    for (round, (rows, columns)) in [1, 4, 5, 64, 70]
        .into_iter()
        .flat_map(|rows| [1, 5, 7, 8, 63, 64, 65, 129].map(|columns| (rows, columns)))
        .enumerate()
    {
        let goal = [Goal::Off, Goal::On][round % 3 % 2].clone();
        let start = board(columns, &dice.values(rows * columns, 2));
        let mut image = Vec::new();
        let mut presses = Vec::new();
        start.write_pbm(&mut image).unwrap();
        let streamed = solve_pbm(std::io::Cursor::new(image), &goal, &mut presses).unwrap();
        let outcome = solver(rows, columns, goal)
            .solve(&start, &mut crate::any_answer())
            .unwrap();
        assert_eq!(
            streamed.as_ref().map(|streamed| streamed.lower_bound),
            outcome.lower_bound()
        );
        assert_eq!(
            streamed.map(|streamed| streamed.total),
            outcome.presses().map(Board::total)
        );
        assert_eq!(
            (!presses.is_empty())
                .then(|| Board::read_pbm(&presses[..]).unwrap())
                .as_ref(),
            outcome.presses()
        );
    }
}

/// The rows of such a board share words, and those of its twin on its side do not.
#[test]
fn a_very_tall_board_is_solved_like_its_twin_on_its_side() {
    let rows = 1_400_003;
    let solve = |start: &Board| {
        let puzzle = Puzzle::grid(start, Rules::default(), Goal::On).unwrap();
        let outcome = Solver::new(&puzzle).unwrap().solve(start, &mut Control::new()).unwrap();
        if let Some(presses) = outcome.presses() {
            assert!(puzzle.is_solved(&puzzle.play(start, presses).unwrap()));
        }
        outcome
    };
    let mut tall = Board::off(rows, 3, 2).unwrap();
    let mut wide = Board::off(3, rows, 2).unwrap();
    let fewest = solve(&tall).lower_bound();
    assert!(fewest.is_some() && fewest == solve(&wide).lower_bound());

    tall.set(rows - 1, 2, 1).unwrap();
    wide.set(2, rows - 1, 1).unwrap();
    let (Outcome::Unsolvable(witness), Outcome::Unsolvable(_)) = (solve(&tall), solve(&wide)) else {
        panic!("one corner light cannot be changed alone");
    };
    assert_ne!(witness.start_sum(), witness.goal_sum());

    let mut image = Vec::new();
    witness.weights().write_pbm(&mut image).unwrap();
    assert!(Board::read_pbm(&image[..]).unwrap() == *witness.weights());
    assert!(format!("{tall}").ends_with("000\n001"));
}
