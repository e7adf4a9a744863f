//! Replays the steps that lessons show, by the rules alone.

use super::equations::{Equation, Purpose};
use super::hand::{RowPresses, row_of};
use super::lights::Method;
use super::*;
use crate::host::Runner;
use crate::lights::PreparedSolver;
use crate::lights::solve::Answer;
use crate::nim::Game;
use crate::rings::{Setup, Writing};
use crate::{Language, Sentence, Voice};
use alloff::Effort;
use alloff::lights::ChaseTable;
use alloff::lights::{Board, Goal, Puzzle, Rule, Rules, Solver, Wiring};
use alloff::nim::{Bound, Position};
use alloff::rings::{Counting, FirstRing, State};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Words it in both languages on the way.
fn spoken(lesson: Lesson) -> Lesson {
    let [english, chinese] = [Language::English, Language::Chinese].map(|language| {
        lesson.say(Voice {
            language,
            ..Voice::default()
        })
    });
    assert!(
        english.is_ascii() && english.lines().count() == chinese.lines().count(),
        "{english}\n{chinese}"
    );
    lesson
}

#[test]
fn the_goals_and_stages_of_rings_lie_on_the_shortest_way() {
    let writing = Writing {
        first: FirstRing::Right,
        on_bar: 1,
    };
    for (pair, counting) in (0..32 * 32u32).flat_map(|pair| [(pair, Counting::Single), (pair, Counting::Paired)]) {
        let [start, goal] = [pair / 32, pair % 32].map(|number| State::from_number(&number.into(), 5).unwrap());
        let puzzle = alloff::rings::Puzzle::new(start.clone(), goal.clone(), counting).unwrap();
        let way: Vec<_> = puzzle.solve().collect();
        let Lesson::Rings(steps) = spoken(rings::lesson(&Setup { puzzle, writing }).unwrap()) else {
            panic!()
        };
        let opening = steps.iter().find_map(|step| match step {
            rings::Step::Goal { turn, .. } | rings::Step::FirstMove { turn, .. } => Some(*turn),
            _ => None,
        });
        assert_ne!(opening, Some(rings::Turn::Later));
        let mut due = way.len();
        let mut ranks = [0, 0];
        for step in steps {
            match step {
                rings::Step::Goal { wanted, .. } => {
                    // Each goal is met before the one that it serves, and after the first move.
                    let ring = *wanted.rings().end();
                    due = way[..due].iter().position(|made| made.rings().contains(&ring)).unwrap();
                    assert!(due > 0 && way[due].puts_on() == wanted.puts_on());
                }
                rings::Step::FirstMove { made, .. } => assert_eq!(made, way[0]),
                rings::Step::Habit { moves, .. } => {
                    assert!(moves.iter().map(|(made, _)| made).eq(way.iter().take(8)));
                    if counting == Counting::Single {
                        let is_first_ring: Vec<bool> = way.iter().map(|made| made.rings().contains(&1)).collect();
                        assert!(is_first_ring.windows(2).all(|pair| pair[0] != pair[1]));
                        assert!(pair % 32 != 0 || is_first_ring[0] == ((pair / 32).count_ones() % 2 == 1));
                    }
                }
                rings::Step::Recursion(moves) => {
                    for (moves, rings) in moves.into_iter().zip(1..) {
                        let [on, off] =
                            ["1", "0"].map(|bit| State::parse(&bit.repeat(rings), FirstRing::Right).unwrap());
                        assert_eq!(
                            alloff::rings::Puzzle::new(on, off, counting).unwrap().distance(),
                            moves.into()
                        );
                    }
                }
                rings::Step::Stages(stages) => {
                    let mut state = start.clone();
                    let mut moves = way.iter();
                    for stage in stages {
                        for &made in moves.by_ref().take(stage.before as usize) {
                            state.play(made, counting).unwrap();
                        }
                        state.play(stage.made, counting).unwrap();
                        assert_eq!((Some(&stage.made), stage.state), (moves.next(), state.to_string()));
                    }
                    assert_eq!(state, goal);
                }
                rings::Step::Rank { of, digits } => {
                    ranks[usize::from(of == rings::End::Goal)] = digits.iter().map(rings::Digit::worth).sum()
                }
                rings::Step::Distance {
                    start: from,
                    goal: to,
                    fewest,
                } => {
                    let single: usize = way.iter().map(|made| made.rings().count()).sum();
                    assert_eq!(
                        ([from, to], from.abs_diff(to), fewest),
                        (ranks, single as u64, way.len() as u64)
                    );
                }
                rings::Step::AtGoal => assert!(way.is_empty()),
                rings::Step::Rule | rings::Step::Pairing => {}
                rings::Step::TooLarge => panic!(),
            }
        }
    }
}

struct Random(ChaCha8Rng);

impl Random {
    fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }
}

fn random_board(random: &mut Random, rows: usize, columns: usize, states: u8) -> Board {
    let cells: Vec<_> = (0..rows * columns)
        .map(|_| Some(random.below(states.into()) as u8))
        .collect();
    Board::from_cells(rows, columns, states, cells).unwrap()
}

fn taught(puzzle: &Puzzle, start: &Board, method: Method) -> (Answer, Vec<lights::Step>) {
    let answer = PreparedSolver::new(puzzle, &Runner::unwatched())
        .unwrap()
        .answer(Arc::new(start.clone()), Effort::Fewest, &Runner::unwatched(), None)
        .unwrap();
    let Lesson::Lights(steps) = spoken(lights::lesson(&answer, method, &Runner::unwatched()).unwrap()) else {
        panic!()
    };
    (answer, steps)
}

#[test]
fn the_presses_of_a_chase_solve_exactly_the_solvable_boards() {
    let mut random = Random::new(5);
    let mut longer = 0;
    let mut impossible = 0;
    for round in 0..600 {
        let rows = 1 + random.below(7);
        let columns = 1 + random.below(9);
        let states = [2, 2, 2, 3, 4, 6][round % 6];
        let goal = [
            Goal::Off,
            Goal::On,
            Goal::Same,
            Goal::Board(random_board(&mut random, rows, columns, states)),
        ][round / 6 % 4]
            .clone();
        let puzzle = Puzzle::rectangle(rows, columns, states, Rules::default(), goal).unwrap();
        let start = random_board(&mut random, rows, columns, states);
        let (answer, steps) = taught(&puzzle, &start, Method::Chase);
        let mut board = start.clone();
        let mut effects = Vec::new();
        let mut count = 0;
        for step in steps {
            match step {
                lights::Step::Chase(chase::Step::Press(RowPresses { lights, presses, row })) => {
                    assert!(*puzzle.goal() != Goal::Off || lights == board);
                    assert!(presses.nonzero().all(|(pressed, ..)| pressed == row));
                    board = puzzle.play(&board, &presses).unwrap();
                    count += presses.total();
                }
                lights::Step::Chase(chase::Step::Effects { bottoms, .. }) => effects = bottoms,
                lights::Step::Chase(chase::Step::LookUp { table, .. }) => {
                    // Each line of the table follows from what the single buttons were shown to add.
                    for line in table.rows {
                        for (column, &light) in line.bottom.iter().enumerate() {
                            let added = line.top.iter().zip(&effects).map(|(&times, adds)| times * adds[column]);
                            assert_eq!(
                                (usize::from(light) + added.map(usize::from).sum::<usize>()) % usize::from(states),
                                0
                            );
                        }
                    }
                }
                lights::Step::Chase(chase::Step::Done { presses, .. }) => {
                    assert_eq!(puzzle.play(&start, &presses).unwrap(), board)
                }
                lights::Step::Compare { made, presses, answer } => {
                    assert!(made == count && presses >= answer.total);
                    longer += usize::from(presses > answer.total);
                }
                _ => {}
            }
        }
        assert_eq!(puzzle.is_solved(&board), matches!(answer, Answer::Solved(_)), "{start}");
        impossible += usize::from(!puzzle.is_solved(&board));
    }
    assert!(longer > 10 && impossible > 10);
}

#[test]
fn the_first_rows_that_work_are_the_solutions_and_the_shortest_is_kept() {
    let mut random = Random::new(7);
    let mut kinds = BTreeMap::new();
    for round in 0..400 {
        let rows = 1 + random.below(9);
        let columns = 1 + random.below(9);
        let states = [2, 2, 3, 4][round % 4];
        let goal = [Goal::Off, Goal::On][round / 4 % 2].clone();
        let puzzle = Puzzle::rectangle(rows, columns, states, Rules::default(), goal).unwrap();
        let start = random_board(&mut random, rows, columns, states);
        let (answer, steps) = taught(&puzzle, &start, Method::FirstRow);
        let best = match &answer {
            Answer::Solved(solved) => Some(&solved.summary),
            _ => None,
        };
        let mut kept = None;
        let mut board = None;
        let mut failed = None;
        for step in steps {
            let lights::Step::FirstRow(step) = step else { continue };
            let play = |row: &RowPresses| {
                hand::Hand::new(&row.lights)
                    .unwrap()
                    .puzzle
                    .play(&row.lights, &row.presses)
                    .ok()
            };
            match step {
                first_row::Step::Begin { first, .. } => board = play(&first),
                first_row::Step::Forced(row) => {
                    assert_eq!(board.as_ref(), Some(&row.lights));
                    board = play(&row);
                }
                first_row::Step::Failed(lights) => {
                    failed = Some(row_of(&lights, lights.rows() - 1));
                    assert_eq!(board, Some(lights));
                }
                first_row::Step::Table { tries, whole, .. } => {
                    assert_eq!(tries[0].first.len(), rows.min(columns));
                    assert_eq!(
                        failed.as_ref(),
                        tries.iter().find(|listed| !listed.works()).map(|listed| &listed.last)
                    );
                    let working = tries.iter().filter(|listed| listed.works()).count();
                    let solutions = puzzle.count(&mut alloff::Control::new()).unwrap().solutions();
                    let solutions = if best.is_some() { solutions } else { 0u8.into() };
                    assert!(!whole || solutions == working.into());
                    *kinds.entry((whole, best.is_some())).or_insert(0) += 1;
                }
                first_row::Step::Done { presses, .. } => {
                    assert!(puzzle.is_solved(&puzzle.play(&start, &presses).unwrap()));
                    assert_eq!(board.as_ref().map(Board::total), Some(0));
                    kept = Some(presses.total());
                }
                first_row::Step::Out(lights) => assert_eq!(lights.total(), 0),
                first_row::Step::Turned(_) | first_row::Step::Method(_) => {}
            }
        }
        assert!(
            puzzle.is_solved(&start) || kept == best.map(|best| best.total),
            "{start}"
        );
    }
    assert!(kinds.len() == 4 && kinds.values().all(|&count| count > 5), "{kinds:?}");
}

#[test]
fn a_chase_table_has_every_solvable_bottom_row_and_no_other() {
    for (rows, columns, states) in
        (1..=9).flat_map(|rows| [(rows, rows, 2), (rows, 5, 3), (rows, 4, 4), (rows, 3, 6), (rows, 7, 2)])
    {
        let puzzle = Puzzle::rectangle(rows, columns, states, Rules::default(), Goal::Off).unwrap();
        let table = ChaseTable::new(&puzzle, &mut Default::default()).unwrap();
        let solver = Solver::new(&puzzle).unwrap();
        let mut solvable = 0;
        for number in 1..usize::from(states).pow(columns as u32) {
            let bottom: Vec<u8> = (0..columns)
                .map(|i| (number / usize::from(states).pow(i as u32) % usize::from(states)) as u8)
                .collect();
            let cells = vec![0; (rows - 1) * columns]
                .into_iter()
                .chain(bottom.clone())
                .map(Some);
            let mut board = Board::from_cells(rows, columns, states, cells).unwrap();
            let used = table.look_up(&bottom);
            assert_eq!(
                used.is_some(),
                solver
                    .solve(&board, &mut alloff::Control::new())
                    .unwrap()
                    .presses()
                    .is_some()
            );
            let Some(used) = used else { continue };
            for (row, times) in used {
                for (column, &presses) in row.top.iter().enumerate() {
                    for _ in 0..times * presses {
                        board = puzzle.press(&board, 0, column).unwrap();
                    }
                }
            }
            for (row, column) in (1..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
                while board.get(row - 1, column) != Some(0) {
                    board = puzzle.press(&board, row, column).unwrap();
                }
            }
            assert_eq!(board.total(), 0);
            solvable += 1;
        }
        assert!(if solvable <= 64 {
            table.rows.len() == solvable
        } else {
            table.is_basis && table.rows.len() <= columns
        });
    }
}

fn random_puzzle(random: &mut Random, round: usize, states: u8) -> Puzzle {
    let goal = [Goal::Off, Goal::On, Goal::Same][round % 3].clone();
    if round.is_multiple_of(4) {
        let rules = Rules::default().with_rule([Rule::King, Rule::RowColumn][random.below(2)].clone());
        return Puzzle::rectangle(1 + random.below(3), 1 + random.below(3), states, rules, goal).unwrap();
    }
    let lights = 1 + random.below(5);
    let mut wiring = Wiring::new(states, (0..lights).map(|light| light.to_string())).unwrap();
    for button in 0..1 + random.below(6) {
        let links: Vec<_> = (0..random.below(4 * lights))
            .map(|_| random.below(lights).to_string())
            .collect();
        wiring.add_button(&button.to_string(), links).unwrap();
    }
    Puzzle::wired(wiring, goal).unwrap()
}

#[test]
fn each_equation_follows_from_those_before_and_the_last_solve_the_puzzle() {
    let mut random = Random::new(6);
    let mut purposes = [0; 3];
    for round in 0..1400 {
        let states = [2, 3, 4, 5, 6, 8, 12][round % 7];
        let puzzle = random_puzzle(&mut random, round, states);
        let start = random_board(&mut random, puzzle.rows(), puzzle.columns(), states);
        let (answer, steps) = taught(&puzzle, &start, Method::Equations);
        let mut board = start.clone();
        let numbers = |equation: &Equation| [&equation.factors[..], &[equation.sum]].concat();
        let mut known = BTreeMap::new();
        for step in steps {
            let lights::Step::Equations(step) = step else { continue };
            match step {
                equations::Step::Setup { equations, .. } => {
                    known.extend(equations.iter().map(|equation| (equation.number, numbers(equation))))
                }
                equations::Step::Add {
                    button,
                    from,
                    purpose,
                    sums,
                } => {
                    purposes[purpose as usize] += 1;
                    for (times, equation) in sums {
                        let added = known[&from].clone();
                        let base = known.entry(equation.number).or_insert(vec![0; added.len()]);
                        for (base, added) in base.iter_mut().zip(added) {
                            *base = (*base + times * added) % states;
                        }
                        assert!(*base == numbers(&equation) && (purpose == Purpose::Prepare || base[button] == 0));
                    }
                }
                equations::Step::Contradiction(equation) => assert_eq!(known[&equation.number], numbers(&equation)),
                equations::Step::Back(found) => {
                    let across = puzzle
                        .wiring()
                        .map_or(puzzle.columns(), |wiring| wiring.buttons().len());
                    for (button, times, _) in found {
                        for _ in 0..times {
                            board = puzzle.press(&board, button / across, button % across).unwrap();
                        }
                    }
                }
            }
        }
        assert_eq!(
            puzzle.is_solved(&board),
            matches!(answer, Answer::Solved(_)),
            "{puzzle:?} {start}"
        );
    }
    assert!(purposes.iter().all(|&count| count > 5), "{purposes:?}");
}

fn nim_steps(piles: &[u64], max: &[u64], bound: Option<Bound>, rules: &alloff::nim::Rules) -> Vec<nim::Step> {
    let [piles, max] = [piles, max].map(|numbers| numbers.iter().map(|&number| number.into()).collect());
    let answer = Game {
        piles,
        bound,
        max,
        rules: rules.clone(),
        limit: 20,
    }
    .solve(&Runner::unwatched())
    .unwrap();
    let Lesson::Nim(steps) = spoken(nim::lesson(&answer).unwrap()) else {
        panic!()
    };
    steps
}

#[test]
fn the_sums_and_takes_of_nim_hold_in_play() {
    for (factor, misere, less_than) in [
        ("2", false, false),
        ("2", true, false),
        ("3", false, false),
        ("2", false, true),
        ("7/2", true, true),
    ] {
        let rules = alloff::nim::Rules::default()
            .with_factor(factor.parse().unwrap())
            .with_misere(misere)
            .with_less_than(less_than);
        for (stones, max) in (0..150u64).flat_map(|stones| [(stones, 1), (stones, 4), (stones, stones)]) {
            let position = Position::new(stones.into(), max.into(), rules.clone());
            let after = |takes: &[u64]| {
                position
                    .check(takes.iter().map(|&take| take.into()), &mut alloff::Control::new())
                    .unwrap()
            };
            let mut losing = Vec::new();
            let mut left = stones.saturating_sub(misere.into());
            let mut shown = 0;
            for step in nim_steps(&[stones], &[max], None, &rules) {
                match step {
                    nim::Step::Losing { piles, .. } => losing = piles,
                    nim::Step::Term { rest, term } => {
                        assert_eq!((rest, Some(&term)), (left, losing.iter().rfind(|&&pile| pile <= rest)));
                        left -= term;
                    }
                    nim::Step::Take { terms, reach, next } => {
                        let review = after(&[terms.iter().sum()]);
                        assert!(
                            review.illegal().is_none()
                                && !review.solution().wins()
                                && *review.rest().max() == reach.into()
                        );
                        assert_eq!(review.solution().terms().next_back(), next.map(Into::into));
                        assert!(next.is_none_or(|next| next > reach));
                        shown += 1;
                    }
                    nim::Step::Reply { reply } => {
                        assert!(after(&[1, reply]).made() == 2 && !after(&[1, reply]).solution().wins())
                    }
                    _ => {}
                }
            }
            assert_eq!((left, shown), (0, position.solve().unwrap().takes().len()));
        }
    }
}

#[test]
fn the_values_of_piles_follow_from_their_takes_and_a_mended_pile_has_the_value_that_is_shown() {
    let rules = alloff::nim::Rules::default();
    let mut mended = 0;
    for piles in (0..400).map(|number| [number % 20, number / 20, 9 + number % 3 * 5]) {
        let mut table = Vec::new();
        for step in nim_steps(&piles, &[], Some(Bound::Each), &rules) {
            match step {
                nim::Step::Piles(piles::Step::Table(rows)) => table = rows,
                nim::Step::Piles(piles::Step::WorkedOut { pile, left }) => {
                    let looked_up = |stones: u64, bound: u64| match bound {
                        0 => 0,
                        _ => table[stones as usize - 1][bound as usize - 1],
                    };
                    assert_eq!(left.len() as u64, pile.bound);
                    for (left, take) in left.iter().zip(1..) {
                        assert_eq!(
                            [left.stones, left.bound],
                            [pile.stones - take, left.stones.min(2 * take)]
                        );
                        assert_eq!(left.value, looked_up(left.stones, left.bound));
                    }
                    let missing = (0..).find(|&value| left.iter().all(|left| left.value != value));
                    assert_eq!(
                        [missing, Some(looked_up(pile.stones, pile.bound))],
                        [Some(pile.value); 2]
                    );
                }
                nim::Step::Piles(piles::Step::Mend {
                    pile,
                    take,
                    left,
                    mut values,
                }) => {
                    let after = Position::new((piles[pile - 1] - take).into(), (2 * take).into(), rules.clone());
                    assert!(
                        after.grundy(&mut alloff::Control::new()).unwrap() == left.value
                            && left.value < values[pile - 1]
                    );
                    values[pile - 1] = left.value;
                    assert_eq!(values.iter().fold(0, |sum, value| sum ^ value), 0);
                    mended += 1;
                }
                _ => {}
            }
        }
    }
    assert!(mended > 200);
}
