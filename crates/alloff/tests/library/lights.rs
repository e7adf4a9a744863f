use crate::Dice;
use crate::model::{Model, values};
use alloff::Control;
use alloff::ErrorKind;
use alloff::lights::{Board, Goal, Listed, Outcome, Puzzle, Rules, Solver, Wiring};
use std::ops::ControlFlow;

const STATES: [usize; 7] = [2, 3, 4, 6, 8, 9, 12];

fn all_lit(side: usize, search: &mut Control) -> Outcome {
    let start = Board::on(side, side, 2).unwrap();
    Solver::new(&Puzzle::grid(&start, Rules::default(), Goal::Off).unwrap())
        .unwrap()
        .solve(&start, search)
        .unwrap()
}

#[test]
fn small_puzzles_match_exhaustive_search() {
    let mut dice = Dice::new(5);
    for round in 0..1400 {
        let states = STATES[round % 7];
        let most = 70_000usize.ilog(states) as usize;
        let model = if dice.below(3) == 0 {
            let lights = 1 + dice.below(7);
            let buttons = 1 + dice.below(most);
            Model::random_wiring(&mut dice, lights, buttons, states)
        } else {
            let rows = 1 + dice.below(4);
            let columns = (most / rows - dice.below(2)).max(1);
            Model::random_grid(&mut dice, rows, columns, states)
        };
        let solver = Solver::new(&model.puzzle).unwrap();
        let start = model.random_start(&mut dice);
        let expected = model.solutions(&start);
        let board = model.board(&start);
        let outcome = solver.solve(&board, &mut Control::new()).unwrap();
        let any = solver.solve(&board, &mut crate::any_answer()).unwrap();
        model.verify(&start, &outcome);
        model.verify(&start, &any);
        let mut all = Vec::from_iter(crate::listed(&solver, &board, Listed::All).iter().map(values));
        all.sort();
        assert_eq!(all, expected);
        let Some(fewest) = expected.iter().min_by_key(|presses| presses.iter().sum::<usize>()) else {
            continue;
        };
        assert!(matches!(outcome, Outcome::Fewest(_)), "{outcome:?}");
        let presses = outcome.presses().unwrap();
        assert_eq!(&values(presses), fewest, "{:?}", model.puzzle);
        assert!(any.lower_bound() <= Some(presses.total()));
        assert!(model.puzzle.is_solved(&model.puzzle.play(&board, presses).unwrap()));
        assert_eq!(
            solver.prepare(&mut Control::new()).unwrap().solutions(),
            expected.len().into()
        );
        assert_eq!(
            &model.puzzle.count(&mut Control::new()).unwrap(),
            solver.prepare(&mut Control::new()).unwrap()
        );
        assert_eq!(
            solver
                .prepare(&mut Control::new())
                .unwrap()
                .nullity()
                .map(|nullity| states.pow(nullity as u32)),
            (states <= 3).then_some(expected.len())
        );
        for pattern in solver.quiet_patterns(&mut Control::new()).unwrap() {
            assert!(pattern.total() > 0 && model.goals.contains(&model.after(&model.goals[0], &values(&pattern))));
        }
    }
}

#[test]
fn larger_puzzles_replay_or_have_a_true_witness() {
    let mut dice = Dice::new(6);
    for round in 0..160 {
        let states = [2, 2, 3, 4, 6, 12, 251, 255][round % 8];
        let rows = 5 + dice.below(20);
        let columns = 5 + dice.below(20);
        let model = if round % 5 == 0 {
            Model::random_wiring(&mut dice, 40 * rows, 40 * columns, states)
        } else {
            Model::random_grid(&mut dice, rows, columns, states)
        };
        let solver = Solver::new(&model.puzzle).unwrap();
        let start = model.random_start(&mut dice);
        let mut polls = 0..20;
        let mut search = Control::new().with_hook(|_| {
            polls
                .next()
                .map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
        });
        // A hook can stop the preparing of a solver and of its witnesses too, so that is done first.
        let any = solver.solve(&model.board(&start), &mut crate::any_answer()).unwrap();
        model.verify(&start, &any);
        model.verify(&start, &solver.solve(&model.board(&start), &mut search).unwrap());
    }
}

#[test]
fn many_buttons_on_few_lights_match_breadth_first_search() {
    let mut dice = Dice::new(7);
    for (lights, buttons, states) in [
        (9, 30, 2),
        (10, 45, 2),
        (10, 75, 2),
        (9, 130, 2),
        (5, 40, 3),
        (4, 25, 6),
    ] {
        let model = Model::random_wiring(&mut dice, lights, buttons, states);
        let start = model.after(&model.goals[0], &dice.values(buttons, states));
        let mut reached = std::collections::BTreeSet::from([start.clone()]);
        let mut fewest = 0;
        while !model.goals.iter().any(|goal| reached.contains(goal)) {
            let step = |from: &Vec<usize>, effect: &Vec<usize>| {
                from.iter().zip(effect).map(|(a, b)| (a + b) % states).collect()
            };
            reached = reached
                .iter()
                .flat_map(|from| model.effects.iter().map(move |effect| step(from, effect)))
                .collect();
            fewest += 1;
        }
        let outcome = Solver::new(&model.puzzle)
            .unwrap()
            .solve(&model.board(&start), &mut Control::new())
            .unwrap();
        model.verify(&start, &outcome);
        assert!(matches!(outcome, Outcome::Fewest(presses) if presses.total() == fewest));
    }
}

#[test]
fn a_witness_is_found_when_invariants_are_too_many_to_keep() {
    for states in [2, 6] {
        let mut wiring = Wiring::new(states, (0..4000).map(|i| i.to_string())).unwrap();
        wiring.add_button("both", ["0", "1"]).unwrap();
        let mut start = Board::off(1, 4000, states).unwrap();
        start.set(0, 1, 1).unwrap();
        let outcome = Solver::new(&Puzzle::wired(wiring, Goal::Off).unwrap())
            .unwrap()
            .solve(&start, &mut crate::any_answer())
            .unwrap();
        let Outcome::Unsolvable(witness) = outcome else {
            panic!()
        };
        let weights: Vec<_> = witness.weights().nonzero().collect();
        assert!(matches!(weights[..], [(0, 0, a), (0, 1, b)] if a + b == states));
    }
}

#[test]
fn all_lit_squares_need_their_published_presses() {
    // OEIS A075464.
    for (side, fewest) in [
        (4, 4),
        (5, 15),
        (9, 25),
        (19, 141),
        (30, 376),
        (32, 428),
        (39, 561),
        (47, 971),
        (54, 1400),
    ] {
        assert!(
            matches!(all_lit(side, &mut Control::new()), Outcome::Fewest(presses) if presses.total() == fewest),
            "{side}"
        );
    }
}

#[test]
fn threads_do_not_change_the_answer() {
    for side in [30, 39, 65] {
        assert_eq!(
            all_lit(side, &mut Control::new()),
            all_lit(side, &mut Control::new().with_threads(3))
        );
    }
}

#[test]
fn a_search_stopped_at_any_point_brackets_the_fewest() {
    let fewest = all_lit(61, &mut Control::new()).lower_bound().unwrap();
    let start = Board::on(61, 61, 2).unwrap();
    let puzzle = Puzzle::grid(&start, Rules::default(), Goal::Off).unwrap();
    let mut unproven = 0;
    for polls in (0..40).map(|i| i * i) {
        let mut left = 0..polls;
        let mut last = (u64::MAX, 0);
        let outcome = all_lit(
            61,
            &mut Control::new().with_hook(|progress| {
                assert!(
                    (fewest..=last.0).contains(&progress.best) && (last.1..=fewest).contains(&progress.lower_bound)
                );
                last = (progress.best, progress.lower_bound);
                left.next()
                    .map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
            }),
        );
        assert!(puzzle.is_solved(&puzzle.play(&start, outcome.presses().unwrap()).unwrap()));
        assert!((outcome.lower_bound().unwrap()..=outcome.presses().unwrap().total()).contains(&fewest));
        unproven += usize::from(matches!(outcome, Outcome::BestFound { .. }));
    }
    assert!(unproven > 5);
}

#[test]
fn a_few_presses_are_proven_among_2_to_the_128_solutions() {
    let off = Board::off(159, 159, 2).unwrap();
    let puzzle = Puzzle::grid(&off, Rules::default(), Goal::Off).unwrap();
    let pairs: String = (1..=30).map(|i| format!("({},{})", 5 * i, 1 + i * i % 150)).collect();
    let start = puzzle.check(&off, &pairs).unwrap().rest().clone();
    let outcome = Solver::new(&puzzle)
        .unwrap()
        .solve(&start, &mut Control::new())
        .unwrap();
    assert!(matches!(outcome, Outcome::Fewest(presses) if presses.total() == 30));
}

#[test]
fn wrapped_squares_have_their_published_nullities() {
    // OEIS A165738.
    for (side, nullity) in [(1, 0), (2, 0), (3, 4), (4, 0), (5, 8), (6, 8), (89, 0), (90, 24)] {
        let puzzle = Puzzle::rectangle(
            side,
            side,
            2,
            Rules::default().with_horizontal_wrap(true).with_vertical_wrap(true),
            Goal::Off,
        )
        .unwrap();
        assert_eq!(
            puzzle.count(&mut Control::new()).unwrap().nullity(),
            Some(nullity),
            "{side}"
        );
    }
}

#[test]
fn boards_of_the_wrong_shape_and_sizes_past_the_limits_are_errors() {
    let puzzle = Puzzle::rectangle(2, 2, 2, Rules::default(), Goal::Off).unwrap();
    for other in [
        Board::parse("111/111", 2),
        Board::parse("11/11", 3),
        Board::parse("1_/11", 2),
    ]
    .map(Result::unwrap)
    {
        assert_eq!(
            Solver::new(&puzzle)
                .unwrap()
                .solve(&other, &mut crate::any_answer())
                .unwrap_err()
                .kind(),
            ErrorKind::Mismatch
        );
        assert_eq!(puzzle.play(&other, &other).unwrap_err().kind(), ErrorKind::Mismatch);
        assert!(!puzzle.is_solved(&other));
    }
    let huge = |states| Puzzle::rectangle(9_999_999, 9_999_999, states, Rules::default(), Goal::Off);
    assert_eq!(huge(3).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(Solver::new(&huge(2).unwrap()).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(
        Board::on(usize::MAX, usize::MAX, 2).unwrap_err().kind(),
        ErrorKind::Limit
    );
    assert!(
        [(0, 1, 2), (1, 0, 2), (1, 1, 1), (1, 1, 0)]
            .iter()
            .all(|&(rows, columns, states)| Board::on(rows, columns, states).is_err())
    );
}
