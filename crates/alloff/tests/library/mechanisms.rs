//! Dials and sliders against a search over all positions.

use crate::Dice;
use alloff::lights::{
    Audit, Blocked, Board, Ends, Fewest, Generator, Goal, Illegal, Listed, Listing, MatrixRows, Mechanism, Move,
    Outcome, Puzzle, Rule, Rules, Solution, Solver, StateLabels, Wiring,
};
use alloff::{Control, ErrorKind};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::ops::ControlFlow;

fn mechanisms() -> Vec<Mechanism> {
    let mut all = Vec::new();
    for both_ways in [false, true] {
        for ends in [Ends::Wrap, Ends::Stop] {
            for fewest in [Fewest::Presses, Fewest::Moves] {
                all.push(
                    Mechanism::default()
                        .with_both_ways(both_ways)
                        .with_ends(ends)
                        .with_fewest(fewest),
                );
            }
        }
    }
    all
}

fn sliders() -> Mechanism {
    Mechanism::default().with_both_ways(true).with_ends(Ends::Stop)
}

/// A puzzle as plain numbers.
#[derive(Debug)]
struct Twin {
    steps: Vec<Vec<i64>>,
    states: i64,
    /// A state or `None` for each light; or nothing, if all must be the same.
    goal: Option<Vec<Option<i64>>>,
    mechanism: Mechanism,
}

impl Twin {
    fn random(dice: &mut Dice, mechanism: Mechanism) -> Self {
        let states = [2, 3, 4, 5, 6, 7][dice.below(6)];
        let lights = 1 + dice.below(if states > 4 { 3 } else { 4 });
        let buttons = [lights, lights, 1 + dice.below(9)][dice.below(3)];
        let step = |dice: &mut Dice| [0, 0, 0, 1, 1, 1, -1, -1, 2, -2, states][dice.below(11)];
        let steps = (0..buttons)
            .map(|_| (0..lights).map(|_| step(dice)).collect())
            .collect();
        let has_free = dice.below(4) == 0;
        let wanted = |dice: &mut Dice| (!has_free || dice.below(3) > 0).then(|| dice.below(states as usize) as i64);
        let goal = (dice.below(5) > 0).then(|| (0..lights).map(|_| wanted(dice)).collect());
        Self {
            steps,
            states,
            goal,
            mechanism,
        }
    }

    fn board(&self, position: &[i64]) -> Board {
        Board::from_cells(
            1,
            position.len(),
            self.states as u8,
            position.iter().map(|&state| Some(state as u8)),
        )
        .unwrap()
    }

    fn puzzle(&self) -> Puzzle {
        let row = |steps: &Vec<i64>| format!("[{}]", steps.iter().map(i64::to_string).collect::<Vec<_>>().join(","));
        let table = format!("[{}]", self.steps.iter().map(row).collect::<Vec<_>>().join(","));
        // A lone column of large steps would be read as digits, so the table is read for the most states.
        let read = Wiring::from_matrix(&table, MatrixRows::Buttons, &StateLabels::new(255).unwrap()).unwrap();
        let mut wiring = Wiring::new(self.states as u8, read.lights()).unwrap();
        for (button, name) in read.buttons().iter().enumerate() {
            let steps = read.links(button).map(|(light, steps)| (&read.lights()[light], steps));
            wiring.add_button_with_steps(name, steps).unwrap();
        }
        let goal = self.goal.as_ref().map_or(Goal::Same, |wanted| Goal::Partial {
            board: self.board(&Vec::from_iter(wanted.iter().map(|state| state.unwrap_or(0)))),
            free: self.board(&Vec::from_iter(wanted.iter().map(|state| state.is_none().into()))),
        });
        Puzzle::wired(wiring, goal)
            .unwrap()
            .with_mechanism(self.mechanism)
            .unwrap()
    }

    fn is_goal(&self, position: &[i64]) -> bool {
        match &self.goal {
            Some(wanted) => position
                .iter()
                .zip(wanted)
                .all(|(state, wanted)| wanted.is_none_or(|wanted| wanted == *state)),
            None => position.iter().all(|state| *state == position[0]),
        }
    }

    fn press(&self, position: &[i64], button: usize, direction: i64) -> Option<Vec<i64>> {
        let moved = position
            .iter()
            .zip(&self.steps[button])
            .map(|(state, steps)| state + direction * steps);
        let placed = |state: i64| match self.mechanism.ends() {
            Ends::Stop => (0..self.states).contains(&state).then_some(state),
            _ => Some(state.rem_euclid(self.states)),
        };
        moved
            .map(placed)
            .collect::<Option<_>>()
            .filter(|_| direction > 0 || self.mechanism.both_ways())
    }

    fn ranked(&self, presses: u64, moves: u64) -> (u64, u64) {
        if self.mechanism.fewest() == Fewest::Moves {
            (moves, presses)
        } else {
            (presses, moves)
        }
    }

    /// Dijkstra's search, a press at a time, over each position together with the press that led to it.
    fn best(&self, start: &[i64]) -> Option<(u64, u64)> {
        let mut queue = BinaryHeap::from([Reverse(((0, 0), start.to_vec(), None))]);
        let mut done = BTreeSet::new();
        while let Some(Reverse((cost, position, last))) = queue.pop() {
            if self.is_goal(&position) {
                return Some(cost);
            }
            if !done.insert((position.clone(), last)) {
                continue;
            }
            for press in (0..self.steps.len()).flat_map(|button| [(button, 1), (button, -1)]) {
                if let Some(next) = self.press(&position, press.0, press.1) {
                    let added = self.ranked(1, (last != Some(press)).into());
                    queue.push(Reverse(((cost.0 + added.0, cost.1 + added.1), next, Some(press))));
                }
            }
        }
        None
    }

    fn solves(&self, start: &[i64], moves: &[Move]) -> bool {
        let mut presses = moves
            .iter()
            .flat_map(|each| vec![(each.column, each.times.signum()); each.times.unsigned_abs() as usize]);
        let end = presses.try_fold(start.to_vec(), |position, (button, direction)| {
            self.press(&position, button, direction)
        });
        end.is_some_and(|end| self.is_goal(&end))
    }
}

fn position_of(board: &Board) -> Vec<i64> {
    let cells = (0..board.rows()).flat_map(|row| (0..board.columns()).map(move |column| (row, column)));
    cells
        .map(|(row, column)| board.get(row, column).unwrap().into())
        .collect()
}

fn solved(outcome: Outcome) -> Option<Solution> {
    outcome.solution().cloned()
}

fn moves_of(solution: &Solution) -> Vec<Move> {
    solution.moves().collect()
}

#[test]
fn every_mechanism_agrees_with_a_search_over_all_positions() {
    let mut dice = Dice::new(25);
    let mut reasons = std::collections::HashSet::new();
    for mechanism in mechanisms() {
        let mut solvable = 0;
        for _ in 0..400 {
            let twin = Twin::random(&mut dice, mechanism);
            let solver = Solver::new(&twin.puzzle()).unwrap();
            let start = Vec::from_iter(
                dice.values(twin.steps[0].len(), twin.states as usize)
                    .iter()
                    .map(|&state| state as i64),
            );
            let board = twin.board(&start);
            let best = twin.best(&start);
            let any = solved(solver.solve(&board, &mut crate::any_answer()).unwrap());
            assert_eq!(any.is_some(), best.is_some(), "{twin:?} {start:?}");
            let found = match solver.solve(&board, &mut Control::new()).unwrap() {
                Outcome::Fewest(found) => found,
                other => {
                    assert_eq!(best, None, "{twin:?} {start:?}");
                    let wrapped = Twin {
                        mechanism: mechanism.with_ends(Ends::Wrap),
                        ..twin
                    };
                    assert_eq!(wrapped.best(&start).is_some(), matches!(other, Outcome::Blocked(_)));
                    reasons.extend(if let Outcome::Blocked(why) = other {
                        Some(why)
                    } else {
                        None
                    });
                    continue;
                }
            };
            let (best, any) = best.zip(any).unwrap();
            let counts = twin.ranked(found.total(), found.moves().count() as u64);
            assert!(
                found.is_fewest() && counts.0 == best.0 && twin.solves(&start, &moves_of(&found)),
                "{twin:?} {start:?}"
            );
            if mechanism.ends() == Ends::Stop || mechanism.fewest() == Fewest::Moves {
                assert_eq!(counts, best, "{twin:?} {start:?}");
            }
            assert!(
                any.lower_bound() <= best.0 && twin.solves(&start, &moves_of(&any)),
                "{twin:?} {start:?}"
            );

            let typed = found.moves().map(|each| format!("{} x{}", each.column + 1, each.times));
            let review = solver
                .puzzle()
                .check(&board, &typed.collect::<Vec<_>>().join(", "))
                .unwrap();
            assert!(
                review.is_solved() && review.made() == found.total() && review.moves() == found.moves().count() as u64
            );
            solvable += 1;
        }
        assert!(solvable > 60, "{mechanism:?}: {solvable}");
    }
    assert_eq!(
        reasons,
        [Blocked::OutOfReach, Blocked::NoWholePresses, Blocked::NeedsBackwards].into()
    );
}

fn twin_of_grid(puzzle: &Puzzle, mechanism: Mechanism) -> Twin {
    let dark = Board::off(puzzle.rows(), puzzle.columns(), puzzle.states()).unwrap();
    let cells = puzzle.rows() * puzzle.columns();
    let effect = |cell| {
        position_of(
            &puzzle
                .press(&dark, cell / puzzle.columns(), cell % puzzle.columns())
                .unwrap(),
        )
    };
    Twin {
        steps: (0..cells).map(effect).collect(),
        states: puzzle.states().into(),
        goal: Some(vec![Some(0); cells]),
        mechanism,
    }
}

#[test]
fn grids_and_their_generated_boards_agree_with_the_search() {
    for mechanism in mechanisms()
        .into_iter()
        .filter(|mechanism| mechanism.ends() == Ends::Wrap)
    {
        for (rule, states) in [(Rule::Plus, 4), (Rule::King, 6), (Rule::RowColumn, 3)] {
            let plain = Puzzle::rectangle(2, 3, states, Rules::default().with_rule(rule), Goal::Off).unwrap();
            let twin = twin_of_grid(&plain, mechanism);
            let solver = Solver::new(&plain.with_mechanism(mechanism).unwrap()).unwrap();
            let mut generator = Generator::new(&solver, 1).unwrap().with_presses(2);
            for _ in 0..3 {
                let board = generator.next_board(&mut Control::new()).unwrap();
                let found = solved(solver.solve(&board, &mut Control::new()).unwrap()).unwrap();
                assert_eq!((twin.best(&position_of(&board)).unwrap().0, found.count()), (2, 2));
                assert!(
                    solver
                        .puzzle()
                        .is_solved(&solver.puzzle().play_moves(&board, &moves_of(&found)).unwrap())
                );
            }
        }
    }
}

#[test]
fn a_generator_lists_exactly_the_boards_with_a_count() {
    let mut dice = Dice::new(3);
    for mechanism in mechanisms() {
        for _ in 0..12 {
            let twin = Twin::random(&mut dice, mechanism);
            let lights = twin.steps[0].len() as u32;
            let position =
                |number: i64| Vec::from_iter((0..lights).map(|light| number / twin.states.pow(light) % twin.states));
            let all = (0..twin.states.pow(lights)).map(position);
            let wanted: BTreeSet<_> = all
                .filter(|position| twin.best(position).is_some_and(|best| best.0 == 2))
                .collect();
            let solver = Solver::new(&twin.puzzle()).unwrap();
            let mut generator = Generator::new(&solver, 1).unwrap().with_presses(2);
            let made = std::iter::from_fn(|| generator.next_board(&mut Control::new()).ok());
            assert_eq!(
                made.map(|board| position_of(&board)).collect::<BTreeSet<_>>(),
                wanted,
                "{twin:?}"
            );
        }
    }
}

/// Each slider moves itself, and the next one with it or against it.
fn chain(lights: usize, mechanism: Mechanism) -> Twin {
    let step = |button: usize, light: usize| match light.wrapping_sub(button) {
        0 => 1,
        1 => [1, -1, 0][button % 3],
        _ => 0,
    };
    Twin {
        steps: (0..lights)
            .map(|button| (0..lights).map(|light| step(button, light)).collect())
            .collect(),
        states: 7,
        goal: Some(vec![Some(3); lights]),
        mechanism,
    }
}

#[test]
fn large_locks_are_generated_with_a_proven_count_and_pass_an_audit() {
    // A position of 24 sliders takes two words.
    for (lights, mechanism) in [
        (9, sliders()),
        (24, sliders()),
        (9, sliders().with_fewest(Fewest::Moves)),
        (9, sliders().with_ends(Ends::Wrap)),
    ] {
        let twin = chain(lights, mechanism);
        let solver = Solver::new(&twin.puzzle()).unwrap();
        let mut audit = Audit::new();
        for level in solver.pack(3..=7, 5, 1, &mut Control::new()).unwrap() {
            assert!(
                audit
                    .check(&solver, &level.board, Some(level.par), &mut Control::new())
                    .unwrap()
                    .is_sound()
            );
            let found = solved(solver.solve(&level.board, &mut Control::new()).unwrap()).unwrap();
            assert!(found.is_fewest() && twin.solves(&position_of(&level.board), &moves_of(&found)));
        }
    }
}

#[test]
fn a_seed_gives_the_same_locks_in_every_release() {
    let first_board = |lights, presses: Option<u64>| {
        let solver = Solver::new(&chain(lights, sliders()).puzzle()).unwrap();
        let mut generator = presses
            .into_iter()
            .fold(Generator::new(&solver, 1).unwrap(), Generator::with_presses);
        generator.next_board(&mut Control::new()).unwrap().to_line()
    };
    let boards = [
        first_board(4, None),
        first_board(4, Some(9)),
        first_board(9, None),
        first_board(9, Some(9)),
    ];
    assert_eq!(boards, ["5442", "2622", "110445643", "234342206"]);
}

#[test]
fn a_stopped_search_never_says_impossible() {
    // The last slider can never move, since its button would push the first two apart, and they move only together.
    let mut twin = chain(14, sliders());
    twin.steps[0] = [vec![1, 1], vec![0; 12]].concat();
    twin.steps[1] = [vec![4, -4], vec![0; 11], vec![1]].concat();
    twin.steps[12][13] = 0;
    twin.steps[13] = [vec![-4, 4], vec![0; 12]].concat();
    // Every slider is linked to those two, so that they cannot be searched apart.
    for steps in &mut twin.steps[2..13] {
        steps[..2].fill(1);
    }
    let start = twin.board(&[vec![3; 13], vec![2]].concat());
    let mut control = Control::new().with_hook(|_| ControlFlow::Break(()));
    let error = Solver::new(&twin.puzzle())
        .unwrap()
        .solve(&start, &mut control)
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Stopped);
}

#[test]
fn a_replay_stops_at_the_first_press_past_an_end() {
    let twin = Twin {
        states: 3,
        goal: Some(vec![Some(2); 2]),
        ..chain(2, sliders())
    };
    let start = twin.board(&[0, 2]);
    let review = twin.puzzle().check(&start, "2 x-1, 1 x5").unwrap();
    assert!(matches!(
        review.illegal(),
        Some((
            3,
            Illegal::PastEnd {
                button: 0,
                light: 1,
                ..
            }
        ))
    ));
    assert_eq!(
        (review.rest().to_line().as_str(), review.made(), review.moves()),
        ("12", 2, 2)
    );
    assert_eq!(
        twin.puzzle().press(&start, 0, 0).unwrap_err().kind(),
        ErrorKind::OutOfRange
    );

    let one_way = |mechanism| {
        Twin {
            states: 3,
            goal: None,
            ..chain(2, mechanism)
        }
        .puzzle()
        .check(&start, "2 x-1")
    };
    assert_eq!(
        one_way(sliders().with_both_ways(false)).unwrap().illegal(),
        Some((1, Illegal::Backwards))
    );
    assert_eq!(one_way(Mechanism::default()).unwrap_err().kind(), ErrorKind::OutOfRange);
}

#[test]
fn dials_are_solved_but_neither_listed_nor_counted_by_presses() {
    let twin = chain(3, Mechanism::default().with_both_ways(true));
    let solver = Solver::new(&twin.puzzle()).unwrap();
    let start = twin.board(&[0; 3]);
    let control = &mut Control::new();
    let found = solved(solver.solve(&start, control).unwrap());
    assert_eq!(found.map(|found| found.total()), twin.best(&[0; 3]).map(|best| best.0));
    assert!(Listing::new(&solver, &start, start.clone(), 0, Listed::All, control).is_err());
    assert!(solver.census(control).is_err());
    assert!(
        solver.puzzle().count(&mut Control::new()).is_ok()
            && chain(3, sliders()).puzzle().count(&mut Control::new()).is_err()
    );
}

/// Light 0 is reached by all of the first half's buttons. The last light is the only one that both halves reach.
fn twin_of_two_halves(dice: &mut Dice, mechanism: Mechanism) -> Twin {
    let states = [2, 3, 4, 6, 12][dice.below(5)];
    let own = if states > 4 { 1 } else { 2 };
    let lights = 2 * own + 1;
    let mut steps = Vec::new();
    for half in 0..2 {
        for _ in 0..own + 3 + dice.below(2) {
            let mut button = vec![0; lights];
            for light in (half * own..(half + 1) * own).chain([lights - 1]) {
                let least = usize::from(light == 0);
                button[light] = (least + dice.below(states - least)) as i64;
            }
            steps.insert(dice.below(steps.len() + 1), button);
        }
    }
    let wanted = |light| (light == 0 || dice.below(10) > 0).then(|| dice.below(states) as i64);
    Twin {
        goal: Some((0..lights).map(wanted).collect()),
        steps,
        states: states as i64,
        mechanism,
    }
}

#[test]
fn two_halves_that_share_a_light_agree_with_a_search_over_all_positions() {
    let mut dice = Dice::new(26);
    let mut solvable = 0;
    for round in 0..150 {
        let mechanism = Mechanism::default()
            .with_both_ways(round % 2 == 0)
            .with_fewest(Fewest::Moves);
        let twin = twin_of_two_halves(&mut dice, mechanism);
        let start = vec![0; twin.steps[0].len()];
        let solver = Solver::new(&twin.puzzle()).unwrap();
        let found = solved(solver.solve(&twin.board(&start), &mut Control::new()).unwrap());
        let counts = found.as_ref().map(|found| (found.count(), found.total()));
        assert_eq!(counts, twin.best(&start), "{twin:?}");
        if let Some(found) = found {
            assert!(found.is_fewest() && twin.solves(&start, &moves_of(&found)), "{twin:?}");
            solvable += 1;
        }
    }
    assert!(solvable > 100, "{solvable}");
}

/// Few buttons with steps up to the last state, on many lights. Each moves its own light by 1 and the next by far more,
/// so the factors of elimination grow as a power of the steps.
fn steep_twin(dice: &mut Dice, mechanism: Mechanism) -> Twin {
    let states = [101, 200, 255][dice.below(3)];
    let buttons = 5 + dice.below(2);
    let lights = buttons + 1 + dice.below(2);
    let mut steps = vec![vec![0; lights]; buttons];
    for (button, steps) in steps.iter_mut().enumerate() {
        steps[button] = 1;
        steps[button + 1] = (states / 2 + dice.below(states / 2)) as i64 * [1, -1][dice.below(2)];
    }
    Twin {
        steps,
        states: states as i64,
        goal: Some(Vec::from_iter(
            dice.values(lights, states).iter().map(|&state| Some(state as i64)),
        )),
        mechanism,
    }
}

#[test]
fn large_steps_and_more_lights_than_buttons_agree_with_a_search_over_all_positions() {
    let mut dice = Dice::new(35);
    let mut endings = BTreeSet::new();
    for mechanism in mechanisms().into_iter().filter(|each| each.ends() == Ends::Stop) {
        for _ in 0..40 {
            let twin = steep_twin(&mut dice, mechanism);
            // The start is some presses back from the goal, and half the time has one light put out of place.
            let mut start = Vec::from_iter(twin.goal.iter().flatten().flatten().copied());
            let backwards = Twin {
                mechanism: sliders(),
                steps: twin.steps.clone(),
                goal: None,
                ..twin
            };
            for _ in 0..12 {
                start = backwards
                    .press(&start, dice.below(twin.steps.len()), -1)
                    .unwrap_or(start);
            }
            let light = dice.below(start.len());
            start[light] = (start[light] + 2 * dice.below(2) as i64) % twin.states;
            let solver = Solver::new(&twin.puzzle()).unwrap();
            let found = solved(solver.solve(&twin.board(&start), &mut Control::new()).unwrap());
            let counts = found.map(|found| twin.ranked(found.total(), found.moves().count() as u64));
            assert_eq!(counts, twin.best(&start), "{twin:?} {start:?}");
            endings.insert(counts.is_some());
        }
    }
    assert_eq!(endings.len(), 2);
}

/// Each button moves its own light by 1 and the next by `step`. There is one light more than there are buttons.
fn geared_chain(buttons: usize, step: i64) -> Twin {
    let steps_of = |button| [vec![0; button], vec![1, step], vec![0; buttons - button - 1]].concat();
    Twin {
        steps: (0..buttons).map(steps_of).collect(),
        states: 2 * step,
        goal: Some(vec![Some(0); buttons + 1]),
        mechanism: sliders(),
    }
}

#[test]
fn a_chain_of_any_length_is_opened_only_if_it_can_be() {
    for (buttons, step) in [(5, 100), (20, 3), (30, 2), (31, 2), (32, 2), (70, 2), (200, 5)] {
        let twin = geared_chain(buttons, step);
        let solver = Solver::new(&twin.puzzle()).unwrap();
        let solve = |start: &[i64]| solver.solve(&twin.board(start), &mut Control::new()).unwrap();
        // Two presses of the last button would mend its own light, and would move the next a whole turn.
        let stuck = [vec![0; buttons - 1], vec![2, 0]].concat();
        assert_eq!(solve(&stuck), Outcome::Blocked(Blocked::NoWholePresses));
        let pressed_at_both_ends = [vec![1, step], vec![0; buttons - 3], vec![1, step]].concat();
        let found = solved(solve(&pressed_at_both_ends)).unwrap();
        assert!(found.is_fewest() && found.total() == 2 && twin.solves(&pressed_at_both_ends, &moves_of(&found)));
    }
}

#[test]
fn a_tangle_too_large_to_eliminate_is_still_searched_to_the_goal() {
    let mut dice = Dice::new(36);
    let mut row = |lights| Vec::from_iter(dice.values(lights, 21).iter().map(|&step| step as i64 - 10));
    let twin = Twin {
        steps: (0..120).map(|_| row(121)).collect(),
        states: 255,
        goal: Some(vec![Some(127); 121]),
        mechanism: sliders(),
    };
    let start = twin.press(&[127; 121], 119, 1).unwrap();
    let solver = Solver::new(&twin.puzzle()).unwrap();
    let found = solved(solver.solve(&twin.board(&start), &mut Control::new()).unwrap()).unwrap();
    assert!(found.is_fewest() && found.total() == 1 && twin.solves(&start, &moves_of(&found)));
}

#[test]
fn a_step_of_any_size_keeps_its_remainder_and_passes_every_end() {
    let labels = StateLabels::new(7).unwrap();
    for step in [
        i128::from(i64::MAX),
        i128::from(i64::MIN),
        99_999_999_999_999_999_999,
        -(10i128.pow(30)) - 2,
    ] {
        let table = Wiring::from_matrix(&format!("[[{step}, 0]]"), MatrixRows::Buttons, &labels).unwrap();
        let file = format!("states = 7\nstart = {{ A = 0, B = 0 }}\n[buttons]\nx = {{ A = {step} }}");
        let file = Puzzle::from_toml(&file).unwrap().0;
        for wiring in [&table, file.wiring().unwrap()] {
            let (_, kept) = wiring.links(0).next().unwrap();
            assert_eq!(i128::from(kept.rem_euclid(7)), step.rem_euclid(7));
            assert!(kept.unsigned_abs() >= 7 && i128::from(kept.signum()) == step.signum());
        }
    }
    let mut twice = Wiring::new(5, ["A"]).unwrap();
    twice.add_button_with_steps("x", [("A", i64::MAX); 2]).unwrap();
    assert_eq!(twice.links(0).next().unwrap().1 % 5, 4);
    // A float of this size has lost its last digits.
    assert!(Wiring::from_matrix("1e30 1/0 1", MatrixRows::Buttons, &labels).is_err());
}

#[test]
fn the_search_by_halves_presses_no_dead_button() {
    let mut dice = Dice::new(37);
    for _ in 0..40 {
        let mut twin = twin_of_two_halves(&mut dice, Mechanism::default().with_fewest(Fewest::Moves));
        let buttons = twin.steps.len();
        let mask = Board::from_cells(1, buttons, 2, (0..buttons).map(|button| Some((button > 0).into()))).unwrap();
        let solver = Solver::new(&twin.puzzle().with_buttons(&mask).unwrap()).unwrap();
        twin.steps[0].fill(0);
        let start = vec![0; twin.steps[0].len()];
        let found = solved(solver.solve(&twin.board(&start), &mut Control::new()).unwrap());
        assert_eq!(found.map(|found| (found.count(), found.total())), twin.best(&start));
    }
}

#[test]
fn turning_every_light_alike_gives_the_same_level_only_where_the_states_wrap() {
    for (mechanism, same_as) in [(Mechanism::default(), Some(1)), (sliders(), None)] {
        let twin = Twin {
            goal: None,
            ..chain(3, mechanism)
        };
        let solver = Solver::new(&twin.puzzle()).unwrap();
        let mut audit = Audit::new();
        let mut check = |start| {
            audit
                .check(&solver, &twin.board(start), None, &mut Control::new())
                .unwrap()
        };
        assert_eq!(check(&[0, 1, 3]).same_as, None);
        assert_eq!(check(&[2, 3, 5]).same_as, same_as);
        assert_eq!(check(&[2, 3, 6]).same_as, None);
    }
}

#[test]
fn a_large_lock_with_spare_buttons_is_proven_within_its_scramble() {
    let mut dice = Dice::new(41);
    for lights in [9, 16, 30] {
        let mut twin = chain(lights, sliders());
        for _ in 0..lights / 4 {
            let step = |_| [1, -1, 0, 0, 0, 0, 0, 0][dice.below(8)];
            twin.steps.push((0..lights).map(step).collect());
        }
        let mut start = vec![3; lights];
        let mut made = 0;
        for _ in 0..10 * lights {
            if let Some(next) = twin.press(&start, dice.below(twin.steps.len()), [1, -1][dice.below(2)]) {
                start = next;
                made += 1;
            }
        }
        let solver = Solver::new(&twin.puzzle()).unwrap();
        let found = solved(solver.solve(&twin.board(&start), &mut Control::new()).unwrap()).unwrap();
        assert!(found.is_fewest() && found.total() <= made && twin.solves(&start, &moves_of(&found)));
    }
}

#[test]
fn sliders_that_share_no_button_are_solved_apart() {
    let mut twin = chain(200, sliders());
    for (button, steps) in twin.steps.iter_mut().enumerate() {
        steps.fill(0);
        steps[button] = 1;
    }
    let solver = Solver::new(&twin.puzzle()).unwrap();
    let found = solved(solver.solve(&twin.board(&[0; 200]), &mut Control::new()).unwrap()).unwrap();
    assert_eq!(
        (found.total(), found.moves().count(), found.is_fewest()),
        (600, 200, true)
    );
}

/// Tries every count for the first button.
fn fewest_to_raise_slowly(buttons: &[Vec<usize>], left: &[u64]) -> Option<u64> {
    let Some((first, rest)) = buttons.split_first() else {
        return left.iter().all(|&left| left == 0).then_some(0);
    };
    let most = first.iter().map(|&counter| left[counter]).min().unwrap_or(0);
    let after = |times: u64| Vec::from_iter((0..left.len()).map(|i| left[i] - times * u64::from(first.contains(&i))));
    (0..=most)
        .filter_map(|times| Some(fewest_to_raise_slowly(rest, &after(times))? + times))
        .min()
}

#[test]
fn counters_are_raised_as_by_trying_every_count() {
    let mut dice = Dice::new(8);
    let mut reachable = 0;
    for _ in 0..500 {
        let counters = Vec::from_iter((0..1 + dice.below(4)).map(|_| dice.below(14) as u64));
        let count = 1 + dice.below(6);
        let button = |_| Vec::from_iter((0..counters.len()).filter(|_| dice.below(2) == 0));
        let buttons = Vec::from_iter((0..count).map(button));
        let expected = fewest_to_raise_slowly(&buttons, &counters);
        let found = alloff::lights::fewest_to_raise(&buttons, &counters, &mut Control::new()).unwrap();
        assert_eq!(found, expected.map(Into::into), "{buttons:?} {counters:?}");
        reachable += usize::from(expected.is_some());
    }
    assert!((100..400).contains(&reachable));
}

#[test]
fn an_unsolved_board_never_has_a_bound_of_0() {
    let mut dice = Dice::new(2);
    for mechanism in mechanisms() {
        for _ in 0..100 {
            let twin = Twin::random(&mut dice, mechanism);
            let start = Vec::from_iter((0..twin.steps[0].len()).map(|_| dice.below(twin.states as usize) as i64));
            let solver = Solver::new(&twin.puzzle()).unwrap();
            let any = solver.solve(&twin.board(&start), &mut crate::any_answer()).unwrap();
            assert_eq!(any.lower_bound() == Some(0), twin.is_goal(&start), "{twin:?} {start:?}");
        }
    }
}
