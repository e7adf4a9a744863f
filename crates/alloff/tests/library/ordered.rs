//! Lit-only and unlit-only play, against breadth-first search over the boards.

use crate::Dice;
use crate::model::{Model, values};
use alloff::lights::{
    Blocked, Board, Generator, Goal, Listed, Listing, Only, Outcome, Puzzle, Rules, Solution, Solver,
};
use alloff::{Control, ErrorKind};
use std::collections::HashMap;
use std::ops::ControlFlow;

fn bits(lights: &[usize]) -> usize {
    lights.iter().rev().fold(0, |bits, light| 2 * bits + light)
}

/// The fewest presses of every board that can be solved, by its bits.
fn distances(model: &Model, only: Only) -> HashMap<usize, usize> {
    let mut known = HashMap::from_iter(model.goals.iter().map(|goal| (bits(goal), 0)));
    let mut waiting = std::collections::VecDeque::from_iter(known.keys().copied());
    let effects = Vec::from_iter(model.effects.iter().map(|effect| bits(effect)).enumerate());
    while let Some(board) = waiting.pop_front() {
        for &(button, effect) in effects.iter().filter(|(button, _)| !model.dead.contains(button)) {
            let before = board ^ effect;
            if (before >> button & 1 == 1) == (only == Only::Lit) && !known.contains_key(&before) {
                known.insert(before, known[&board] + 1);
                waiting.push_back(before);
            }
        }
    }
    known
}

fn replay(model: &Model, only: Only, start: &[usize], order: &Solution) {
    let cells = model.cells();
    let mut lights = start.to_vec();
    for press in order.order().unwrap() {
        assert_eq!(press.times, 1);
        let button = cells.binary_search(&(press.row, press.column)).unwrap();
        assert!(!model.dead.contains(&button) && (lights[button] == 1) == (only == Only::Lit));
        for (light, by) in lights.iter_mut().zip(&model.effects[button]) {
            *light ^= by;
        }
    }
    assert!(model.goals.contains(&lights));
}

fn lit_only(side: usize) -> Solver {
    Solver::new(
        &Puzzle::rectangle(side, side, 2, Rules::default(), Goal::Off)
            .unwrap()
            .with_only(Only::Lit)
            .unwrap(),
    )
    .unwrap()
}

#[test]
fn small_puzzles_match_breadth_first_search() {
    let mut dice = Dice::new(18);
    let mut blocked = Vec::new();
    for round in 0..500 {
        let rows = 1 + dice.below(4);
        let only = [Only::Lit, Only::Unlit][round % 2];
        let columns = 14 / rows - dice.below(3);
        let model = Model::random_shaped(&mut dice, rows, columns, 2);
        let expected = distances(&model, only);
        let puzzle = model.puzzle.clone().with_only(only).unwrap();
        let solver = Solver::new(&puzzle).unwrap();
        for _ in 0..8 {
            let start = model.random_start(&mut dice);
            let fewest = match solver.solve(&model.board(&start), &mut Control::new()).unwrap() {
                Outcome::Fewest(order) => {
                    replay(&model, only, &start, &order);
                    assert!(order.is_fewest());
                    Some(order.moves().count())
                }
                Outcome::Blocked(why) => {
                    assert!(!model.solutions(&start).is_empty());
                    blocked.push(why);
                    None
                }
                _ => None,
            };
            assert_eq!(fewest, expected.get(&bits(&start)).copied(), "{puzzle:?} {start:?}");
        }
    }
    assert!(
        [Blocked::NoFirstPress, Blocked::NoLastPress, Blocked::OutOfReach]
            .iter()
            .all(|why| blocked.contains(why))
    );
}

#[test]
fn generating_runs_through_exactly_the_boards_asked_for() {
    let mut dice = Dice::new(19);
    for round in 0..100 {
        let model = Model::random_shaped(&mut dice, 2 + round % 2, 3, 2);
        let only = [Only::Lit, Only::Unlit][round / 2 % 2];
        let wanted = dice.below(7);
        let solver = Solver::new(&model.puzzle.clone().with_only(only).unwrap()).unwrap();
        let mut generator = Generator::new(&solver, 1).unwrap().with_presses(wanted as u64);
        let made = std::iter::from_fn(|| generator.next_board(&mut Control::new()).ok());
        let mut made = Vec::from_iter(made.map(|board| bits(&values(&board))));
        let mut expected = Vec::from_iter(
            distances(&model, only)
                .into_iter()
                .filter(|entry| entry.1 == wanted)
                .map(|entry| entry.0),
        );
        made.sort_unstable();
        expected.sort_unstable();
        assert_eq!(made, expected);
    }
}

#[test]
fn larger_puzzles_get_a_legal_order_when_the_search_is_cut_short() {
    let mut dice = Dice::new(20);
    let mut solved = 0;
    for round in 0..120 {
        let rows = 6 + dice.below(12);
        let columns = 6 + dice.below(12);
        let only = [Only::Lit, Only::Unlit][round % 2];
        let model = Model::random_shaped(&mut dice, rows, columns, 2);
        let start = model.after(&model.goals[0], &dice.values(model.effects.len(), 2));
        let solver = Solver::new(&model.puzzle.clone().with_only(only).unwrap()).unwrap();
        match solver.solve(
            &model.board(&start),
            &mut Control::new().with_hook(|_| ControlFlow::Break(())),
        ) {
            Ok(Outcome::Fewest(order) | Outcome::BestFound(order)) => {
                replay(&model, only, &start, &order);
                assert!(order.lower_bound() <= order.total());
                solved += 1;
            }
            other => {
                assert!(matches!(other, Ok(Outcome::Blocked(_))) || other.unwrap_err().kind() == ErrorKind::Stopped)
            }
        }
    }
    assert!(solved >= 70, "{solved}");
}

#[test]
fn generated_six_by_six_boards_need_their_presses() {
    let solver = lit_only(6);
    let mut generator = Generator::new(&solver, 1).unwrap().with_presses(14);
    for _ in 0..5 {
        let board = generator.next_board(&mut Control::new()).unwrap();
        let Outcome::Fewest(order) = solver.solve(&board, &mut Control::new()).unwrap() else {
            panic!()
        };
        assert_eq!((order.moves().count(), order.lower_bound()), (14, 14));
    }
}

#[test]
fn an_attempt_is_replayed_in_order() {
    let solver = lit_only(3);
    let start = Board::parse("100/000/000", 2).unwrap();
    let step = |attempt| {
        solver
            .puzzle()
            .check(&start, attempt)
            .unwrap()
            .illegal()
            .map(|(step, _)| step)
    };
    assert_eq!(
        [
            step("(1,1) (1,2)"),
            step("(1,2) (1,1)"),
            step("(1,1) x2"),
            step("[\n[1,\n1], [2, 2]]")
        ],
        [None, Some(1), Some(2), Some(2)]
    );
    assert!(solver.puzzle().check(&start, "100/000/000").is_err());
    assert!(Listing::new(&solver, &start, start.clone(), 0, Listed::All, &mut Control::new()).is_err());
}
