//! Each method against a breadth-first search that holds every board apart.

use super::bounds::Bounds;
use super::regions;
use super::signs::Signs;
use super::table::{CensusMethod, Table};
use super::tower::{self, Verdict};
use crate::algebra::vector::Vector;
use crate::control::{Control, Stage};
use crate::lights::fewest::Tracker;
use crate::lights::{Board, Goal, Only, Puzzle, Rule, Rules, Solver};
use crate::random::Random;
use std::collections::HashSet;
use std::ops::ControlFlow;

/// The boards that need each number of presses.
fn levels(puzzle: &Puzzle) -> Vec<HashSet<Vector>> {
    let goal = |number| {
        puzzle
            .undo(
                &puzzle.buttons.zeros().unwrap(),
                &puzzle.nth_goal(number),
                &mut crate::Control::new().meter(crate::Stage::Counting),
            )
            .unwrap()
            .cells
    };
    let mut levels = vec![HashSet::from_iter((0..puzzle.goals()).map(goal))];
    loop {
        let mut next = HashSet::new();
        for (after, button) in levels[levels.len() - 1]
            .iter()
            .flat_map(|after| puzzle.working.cells().map(move |button| (after, button)))
        {
            let mut before = puzzle.lights.board(after.clone());
            puzzle.advance(&mut before.cells, button, usize::from(puzzle.states()) - 1);
            if puzzle.refusal(&before, button).is_none() && levels.iter().all(|level| !level.contains(&before.cells)) {
                next.insert(before.cells);
            }
        }
        if next.is_empty() {
            return levels;
        }
        levels.push(next);
    }
}

fn small_puzzles(states: &[u8], most_sets: u32) -> Vec<Puzzle> {
    let mut random = Random::new(16);
    let puzzle = |round: usize| {
        let states = states[round % states.len()];
        let rows = 1 + random.below(3);
        let columns = (most_sets.ilog(states.into()) as usize / rows).max(1);
        let rule = [
            Rule::Plus,
            Rule::King,
            Rule::Hex,
            Rule::Triangle,
            Rule::RowColumn,
            Rule::Diagonal,
        ][random.below(6)]
        .clone();
        let rules = Rules::default()
            .with_horizontal_wrap(rule != Rule::Triangle && random.below(3) == 0)
            .with_rule(rule);
        let mut mask = |one_in| {
            Board::from_cells(
                rows,
                columns,
                2,
                (0..rows * columns).map(|_| Some(u8::from(random.below(one_in) == 0))),
            )
            .unwrap()
        };
        let free = mask(5);
        let mut live = mask(9);
        live.shape.clone().advance_all(&mut live.cells, 1);
        let partial = Goal::Partial {
            board: Board::on(rows, columns, states).unwrap(),
            free,
        };
        let goal = [Goal::Off, Goal::Same, partial][round / 5 % 3].clone();
        Puzzle::rectangle(rows, columns, states, rules, goal)
            .unwrap()
            .with_buttons(&live)
            .unwrap()
    };
    (0..90).map(puzzle).collect()
}

fn check_table(solver: &Solver, plan: CensusMethod, expected: &[HashSet<Vector>]) {
    let mut control = Control::new().with_threads(2);
    let meter = &mut control.meter(Stage::Counting);
    let table = Table::new(solver, plan, meter).unwrap();
    assert_eq!(
        table.counts(),
        Vec::from_iter(expected.iter().map(|level| level.len().into())),
        "{:?}",
        solver.puzzle()
    );
    assert!(expected[expected.len() - 1].contains(&table.hardest().unwrap()));
    for (presses, level) in expected.iter().chain([&HashSet::new()]).enumerate() {
        let mut offered = HashSet::new();
        let mut take = |lights| {
            offered.insert(lights);
            true
        };
        assert!(table.offer(presses as u64, &mut take, meter).unwrap());
        assert_eq!(&offered, level);
    }
}

#[test]
fn every_table_counts_and_lists_the_right_boards() {
    for puzzle in small_puzzles(&[2, 2, 3, 4, 6], 5000) {
        let solver = Solver::prepared(&puzzle);
        let expected = levels(&puzzle);
        let parts = solver
            .parts(&mut Tracker::new(&mut Control::new(), 0, 0))
            .unwrap()
            .unwrap();
        check_table(
            &solver,
            CensusMethod::Regions(regions::RegionsPlan::new(&puzzle, &parts).unwrap()),
            &expected,
        );
        check_table(
            &solver,
            if puzzle.states() == 2 {
                CensusMethod::Atlas
            } else {
                CensusMethod::Ledger
            },
            &expected,
        );
        for ordered in [Only::Lit, Only::Unlit]
            .into_iter()
            .filter_map(|only| puzzle.clone().with_only(only).ok())
        {
            check_table(&Solver::prepared(&ordered), CensusMethod::Atlas, &levels(&ordered));
        }
    }
}

#[test]
fn bounds_hold_the_worst_case_and_show_a_board_that_needs_theirs() {
    for puzzle in small_puzzles(&[2, 2, 3, 4], 5000) {
        for puzzle in [puzzle.clone()].into_iter().chain(puzzle.with_only(Only::Lit)) {
            let solver = Solver::prepared(&puzzle);
            let expected = levels(&puzzle);
            let mut bounds = Bounds::new(&solver).unwrap();
            let mut calls = 0..300;
            let mut control = Control::new().with_hook(|_| {
                calls
                    .next()
                    .map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
            });
            let closed = bounds.begin(&mut control).and_then(|()| bounds.close(&mut control));
            let census = bounds.into_census().unwrap();
            assert!(
                expected[census.worst as usize].contains(&census.hardest.cells),
                "{puzzle:?}"
            );
            assert!(census.at_most >= Some(expected.len() as u64 - 1));
            assert!(closed.is_ok() || puzzle.states() > 2 || puzzle.only().is_some());
        }
    }
}

#[test]
fn the_tower_alone_decides_each_peak() {
    let mut random = Random::new(1);
    for puzzle in small_puzzles(&[2], 1 << 18) {
        let mut control = Control::new();
        for part in Solver::prepared(&puzzle)
            .parts(&mut Tracker::new(&mut control, 0, 0))
            .unwrap()
            .unwrap()
        {
            let signs = Signs::new(&part);
            let mut all_sums = vec![Vec::new()];
            for region in &signs.regions {
                let with = |sums: &Vec<i32>| {
                    Vec::from_iter(
                        (-region.size()..=region.size())
                            .step_by(2)
                            .map(|sum| [&sums[..], &[sum]].concat()),
                    )
                };
                all_sums = all_sums.iter().flat_map(with).collect();
            }
            let least = all_sums
                .iter()
                .filter_map(|sums| signs.scores(sums).into_iter().max())
                .min()
                .unwrap();
            assert!(signs.least_peak <= least);
            let mut decide = |peak| {
                tower::decide(
                    &signs,
                    peak,
                    usize::MAX,
                    &mut random,
                    &mut control.meter(Stage::Counting),
                )
                .unwrap()
            };
            match decide(least) {
                Verdict::Found(sums) => assert_eq!(signs.scores(&sums).into_iter().max(), Some(least)),
                Verdict::Unknown => assert!(signs.patterns > tower::MOST_FLOORS),
                Verdict::None => panic!("{puzzle:?}"),
            }
            assert!(least < 2 || signs.patterns > tower::MOST_FLOORS || matches!(decide(least - 2), Verdict::None));
        }
    }
}

#[test]
fn a_tower_that_runs_out_of_budget_rules_nothing_out() {
    let mut random = Random::new(2);
    let mut control = Control::new();
    let solver = Solver::prepared(&Puzzle::rectangle(9, 9, 2, Rules::default(), Goal::Off).unwrap());
    let parts = solver.parts(&mut Tracker::new(&mut control, 0, 0)).unwrap().unwrap();
    let signs = Signs::new(&parts[parts.len() - 1]);
    let meter = &mut control.meter(Stage::Counting);
    // The hardest board so far has this peak, so there is one to be found.
    let verdicts = [0, 1, 20, 100, 1000, 10_000]
        .map(|budget| tower::decide(&signs, signs.peak, budget, &mut random, meter).unwrap());
    assert!(matches!(verdicts[0], Verdict::Unknown));
    assert!(!verdicts.iter().any(|verdict| matches!(verdict, Verdict::None)));
}
