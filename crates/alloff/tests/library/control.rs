//! One hook hears every long job, and can stop it.

use alloff::lights::{Board, Generator, Goal, Puzzle, Rules, Solution, Solver};
use alloff::nim::{self, Position, Zeckendorf};
use alloff::{Control, Error, ErrorKind, Natural, Stage};
use std::ops::ControlFlow::{Break, Continue};

fn square(side: usize, wrap: bool) -> Puzzle {
    Puzzle::rectangle(
        side,
        side,
        2,
        Rules::default().with_horizontal_wrap(wrap).with_vertical_wrap(wrap),
        Goal::Off,
    )
    .unwrap()
}

/// Runs a job to its end, and again with a hook that breaks. Returns the percentages that were heard.
#[track_caller]
fn heard_and_stopped<T>(stage: Stage, job: impl Fn(&mut Control) -> Result<T, Error>) -> Vec<u8> {
    let mut heard = Vec::new();
    let finished = job(&mut Control::new().with_hook(|progress| {
        heard.push(progress);
        Continue(())
    }));
    assert!(finished.is_ok() && heard.iter().any(|progress| progress.stage == stage));
    let stopped = job(&mut Control::new().with_hook(|_| Break(())));
    assert_eq!(stopped.err().map(|error| error.kind()), Some(ErrorKind::Stopped));
    heard.iter().filter_map(|progress| progress.percent).collect()
}

#[test]
fn preparing_counting_and_summing_rise_towards_a_hundred_and_can_be_stopped() {
    let pile: Natural = "10^100000".parse().unwrap();
    let opening = Position::opening(pile.clone(), nim::Rules::default());
    let tripled = Position::opening(
        "10^3000".parse().unwrap(),
        nim::Rules::default().with_factor("3".parse().unwrap()),
    );
    // With three states, the count comes from elimination and not from polynomials.
    let three_states = Puzzle::rectangle(
        200,
        200,
        3,
        Rules::default().with_horizontal_wrap(true).with_vertical_wrap(true),
        Goal::Off,
    )
    .unwrap();
    let rising = [
        heard_and_stopped(Stage::Preparing, |control| {
            Solver::new(&square(400, true))?.prepare(control).cloned()
        }),
        heard_and_stopped(Stage::Preparing, |control| {
            Solver::new(&square(100_000, false))?.prepare(control).cloned()
        }),
        heard_and_stopped(Stage::Preparing, |control| three_states.count(control)),
        heard_and_stopped(Stage::Preparing, |control| square(500_000, true).count(control)),
        heard_and_stopped(Stage::Preparing, |control| square(500_000, false).count(control)),
        heard_and_stopped(Stage::Summing, |control| Zeckendorf::of(&pile, control)),
        heard_and_stopped(Stage::Summing, |control| {
            nim::Solver::default().solve(&opening, control)
        }),
        heard_and_stopped(Stage::Summing, |control| opening.check([], control)),
        heard_and_stopped(Stage::Summing, |control| {
            nim::Solver::default().solve(&tripled, control)
        }),
    ];
    for percents in rising {
        assert!(
            percents.is_sorted() && percents[0] < 50 && (50..=100).contains(percents.last().unwrap()),
            "{percents:?}"
        );
    }
}

#[test]
fn generating_is_heard_and_can_be_stopped() {
    let solver = Solver::new(&square(5, false)).unwrap();
    heard_and_stopped(Stage::Generating, |control| {
        Generator::new(&solver, 1)?.with_presses(9).next_board(control)
    });
    // A large board is heard while it is still being drawn.
    let large = Solver::new(&square(400, false)).unwrap();
    heard_and_stopped(Stage::Generating, |control| {
        Generator::new(&large, 1)?.next_board(control)
    });
}

#[test]
fn the_search_for_a_witness_can_be_stopped() {
    let mut start = Board::off(300, 300, 2).unwrap();
    start.set(0, 0, 1).unwrap();
    let puzzle = square(300, true);
    heard_and_stopped(Stage::Preparing, |control| Solver::new(&puzzle)?.solve(&start, control));
}

#[test]
fn every_answer_shown_on_the_way_solves_the_board_and_is_the_best_that_the_hook_hears() {
    for (side, states) in [(65, 2), (30, 2), (17, 3)] {
        let start = Board::on(side, side, states).unwrap();
        let puzzle = Puzzle::grid(&start, Rules::default(), Goal::Off).unwrap();
        let shown = std::cell::Cell::new(u64::MAX);
        let mut distinct = 0;
        let show = |solution: &Solution| {
            let presses = solution.presses();
            if shown.replace(presses.total()) != presses.total() {
                assert!(
                    puzzle.check_presses(&start, presses).unwrap().is_solved()
                        && solution.lower_bound() <= presses.total()
                );
                distinct += 1;
            }
        };
        let control = Control::new().with_hook(|progress| {
            assert_eq!(progress.best, shown.get());
            Continue(())
        });
        Solver::new(&puzzle)
            .unwrap()
            .solve(&start, &mut control.with_watcher(show))
            .unwrap();
        assert!(distinct > usize::from(side == 65), "{side}");
    }
}

#[test]
fn a_pack_and_a_census_of_a_large_puzzle_can_be_stopped_before_their_first_board() {
    let solver = |side| {
        let solver = Solver::new(&square(side, false)).unwrap();
        solver.prepare(&mut Control::new()).unwrap();
        solver
    };
    let mut stages = Vec::new();
    let mut stop = Control::new().with_hook(|progress| {
        stages.push((progress.stage, progress.percent));
        Break(())
    });
    assert_eq!(
        solver(300).pack(3..=9, 2, 1, &mut stop).unwrap_err().kind(),
        ErrorKind::Stopped
    );
    assert_eq!(solver(3000).census(&mut stop).unwrap_err().kind(), ErrorKind::Stopped);
    drop(stop);
    assert_eq!(stages, [(Stage::Generating, None), (Stage::Counting, None)]);
}
