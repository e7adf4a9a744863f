//! The replay must refuse each way in which an answer can be wrong.

use super::*;
use crate::ErrorKind;
use crate::lights::{Ends, MatrixRows, Mechanism, Rule, Rules, StateLabels, Wiring};
use crate::random::Random;

fn is_refused(checked: Result<()>) -> bool {
    checked.is_err_and(|error| error.kind() == ErrorKind::Bug)
}

fn random_board(rows: usize, columns: usize, states: u8, random: &mut Random) -> Board {
    let cells = (0..rows * columns).map(|_| Some(random.below(states.into()) as u8));
    Board::from_cells(rows, columns, states, cells).unwrap()
}

#[test]
fn presses_pass_only_if_they_reach_the_goal() {
    let mut random = Random::new(1);
    for (rows, columns, states, rule) in [
        (3, 5, 2, Rule::Plus),
        (3, 64, 2, Rule::Plus),
        (4, 130, 2, Rule::Plus),
        (3, 4, 5, Rule::RowColumn),
        (4, 4, 255, Rule::Hex),
    ] {
        let rules = Rules::default().with_rule(rule);
        let puzzle = Puzzle::rectangle(rows, columns, states, rules, Goal::Off).unwrap();
        let start = random_board(rows, columns, states, &mut random);
        let presses = random_board(rows, columns, states, &mut random);
        let end = puzzle.play(&start, &presses).unwrap();
        for goal in [Goal::Off, Goal::On, Goal::Same] {
            let other = puzzle.clone().with_goal(goal).unwrap();
            assert!(is_refused(check_presses(&other, &start, &presses)));
        }
        let puzzle = puzzle.with_goal(Goal::Board(end)).unwrap();
        assert!(check_presses(&puzzle, &start, &presses).is_ok());
        for (row, column) in puzzle.buttons.cells() {
            let mut wrong = presses.clone();
            wrong.cells.advance(puzzle.buttons.place(row, column), 1);
            assert!(is_refused(check_presses(&puzzle, &start, &wrong)));
        }
    }
}

#[test]
fn a_dead_button_is_refused() {
    let board = |text| Board::parse(text, 2).unwrap();
    let whole = Puzzle::rectangle(1, 2, 2, Rules::default(), Goal::Off).unwrap();
    let puzzle = whole.with_buttons(&board("01")).unwrap();
    assert!(check_presses(&puzzle, &board("11"), &board("01")).is_ok());
    assert!(is_refused(check_presses(&puzzle, &board("11"), &board("10"))));
}

fn in_row(moves: &[(usize, i64)]) -> Vec<Move> {
    moves
        .iter()
        .map(|&(column, times)| Move::new((0, column), times))
        .collect()
}

#[test]
fn moves_that_pass_an_end_or_go_the_wrong_way_are_refused() {
    let wiring = Wiring::from_matrix("1 1/0 1", MatrixRows::Buttons, &StateLabels::new(3).unwrap()).unwrap();
    let one_way = Mechanism::default().with_ends(Ends::Stop);
    let start = Board::parse("02", 3).unwrap();
    let check = |mechanism, moves: &[(usize, i64)]| {
        let puzzle = Puzzle::wired(wiring.clone(), Goal::On).unwrap();
        check_moves(&puzzle.with_mechanism(mechanism).unwrap(), &start, &in_row(moves))
    };
    let both_ways = one_way.with_both_ways(true);
    assert!(check(both_ways, &[(1, -2), (0, 2)]).is_ok());
    assert!(is_refused(check(both_ways, &[(0, 2), (1, -2)])));
    assert!(is_refused(check(both_ways, &[(1, -2), (0, 1)])));
    assert!(is_refused(check(both_ways, &[])));
    assert!(is_refused(check(one_way, &[(1, -2), (0, 2)])));
}

#[test]
fn an_order_that_presses_an_unlit_button_is_refused() {
    for rule in [Rule::Plus, Rule::RowColumn] {
        let start = Board::parse("10", 2).unwrap();
        let goal = Goal::Board(start.clone());
        let puzzle = Puzzle::grid(&start, Rules::default().with_rule(rule), goal).unwrap();
        let puzzle = puzzle.with_only(Only::Lit).unwrap();
        assert!(check_moves(&puzzle, &start, &in_row(&[(0, 1), (1, 1)])).is_ok());
        assert!(is_refused(check_moves(&puzzle, &start, &in_row(&[(1, 1), (0, 1)]))));
        assert!(is_refused(check_moves(&puzzle, &start, &in_row(&[(0, 2)]))));
        assert!(is_refused(check_blocked(&puzzle, &start)));
    }
}

#[test]
fn only_weights_that_no_press_changes_and_that_part_start_from_goal_are_a_witness() {
    // Both buttons of a row of two move both lights, so only the difference of the lights stays.
    for states in [2, 3] {
        let board = |cells: [u8; 2]| Board::from_cells(1, 2, states, cells.map(Some)).unwrap();
        let check = |goal: Goal, start, weights, start_sum| {
            let witness = Witness {
                weights: board(weights),
                start_sum,
                goal_sum: 0,
            };
            let puzzle = Puzzle::rectangle(1, 2, states, Rules::default(), goal).unwrap();
            check_witness(&puzzle, &board(start), &witness)
        };
        let difference = [1, states - 1];
        assert!(check(Goal::Off, [1, 0], difference, 1).is_ok());
        assert!(is_refused(check(Goal::Off, [1, 0], [1, 0], 1)));
        assert!(is_refused(check(Goal::Off, [1, 1], difference, 0)));
        assert!(is_refused(check(Goal::Off, [1, 1], difference, 1)));
        let second_is_free = Goal::Partial {
            board: board([0, 0]),
            free: board([0, 1]),
        };
        assert!(is_refused(check(second_is_free, [1, 0], difference, 1)));
    }
}
