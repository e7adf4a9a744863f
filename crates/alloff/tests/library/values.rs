//! The calls that take values agree with those that take text or whole boards.

use crate::Dice;
use crate::model::Model;
use alloff::lights::{Board, Goal, Puzzle, Rules, Solver, Wiring};
use alloff::rings::{self, Counting, FirstRing, Illegal, Move, State};
use alloff::{Control, ErrorKind};

#[test]
fn following_hints_one_press_at_a_time_takes_the_fewest() {
    let mut dice = Dice::new(21);
    for (rows, columns, states) in [(3, 4, 2), (2, 3, 3), (2, 2, 6)].repeat(12) {
        let puzzle = Model::random_grid(&mut dice, rows, columns, states).puzzle;
        let solver = Solver::new(&puzzle).unwrap();
        let start = alloff::lights::Generator::new(&solver, 1)
            .unwrap()
            .next_board(&mut Control::new())
            .unwrap();
        let solve = |board: &Board| {
            solver
                .solve(board, &mut Control::new())
                .unwrap()
                .solution()
                .unwrap()
                .clone()
        };
        let mut board = start.clone();
        let mut made = 0;
        while let Some(hint) = solve(&board).moves().next() {
            board = puzzle.press(&board, hint.row, hint.column).unwrap();
            made += 1;
        }
        let solution = solve(&start);
        assert!(puzzle.is_solved(&board) && solution.is_fewest());
        let review = puzzle.check_presses(&start, solution.presses()).unwrap();
        assert_eq!((review.is_solved(), review.made()), (true, made));
    }
}

#[test]
fn a_hole_or_a_place_off_the_board_cannot_be_pressed() {
    let start = Board::parse("1_/11", 2).unwrap();
    let puzzle = Puzzle::grid(&start, Rules::default(), Goal::Off).unwrap();
    for (row, column) in [(0, 1), (2, 0), (0, 2)] {
        assert_eq!(
            puzzle.press(&start, row, column).unwrap_err().kind(),
            ErrorKind::OutOfRange
        );
    }
}

#[test]
fn a_light_that_is_named_twice_moves_twice() {
    let mut wiring = Wiring::new(3, ["a", "b", "c"]).unwrap();
    wiring.add_button("x", "c a a a b b b b c".split(' ')).unwrap();
    assert_eq!(wiring.links(0).collect::<Vec<_>>(), [(0, 3), (1, 4), (2, 2)]);
    assert_eq!(wiring.links(1).count(), 0);
}

#[test]
fn goals_read_back_from_their_names() {
    for goal in [Goal::Off, Goal::On, Goal::Same] {
        assert_eq!(Goal::parse(&goal.name().unwrap().to_uppercase(), 2), Ok(goal));
    }
    assert_eq!(Goal::parse("10", 2).unwrap().name(), None);
}

#[test]
fn ring_moves_and_states_are_checked_as_their_text_is() {
    let puzzle = rings::Puzzle::new(State::on(4).unwrap(), State::off(4).unwrap(), Counting::Single).unwrap();
    let states = |text: &str| {
        text.split(' ')
            .map(|bits| State::parse(bits, FirstRing::Right).unwrap())
            .collect::<Vec<_>>()
    };
    let reviews = [
        puzzle.check("-1 -3 -4 +1", FirstRing::Right).unwrap(),
        puzzle.check_moves([(1, false), (3, false), (4, false), (1, true)].map(|(ring, on)| Move::single(ring, on))),
        puzzle.check_states(states("1111 1110 1010 0010 0011")).unwrap(),
    ];
    for review in reviews {
        assert!(matches!(
            review.illegal(),
            Some((3, Illegal::Blocked { ring: 4, by: 3, .. }))
        ));
        assert_eq!(
            (review.wrong_turn(), review.wasted().to_u64()),
            (Some((1, Move::single(2, false))), Some(4))
        );
    }
    assert!(matches!(
        puzzle.check_moves([Move::single(5, true)]).illegal(),
        Some((1, Illegal::Missing { .. }))
    ));
    assert_eq!(
        puzzle.check_states(states("111")).unwrap_err().kind(),
        ErrorKind::Mismatch
    );
}
