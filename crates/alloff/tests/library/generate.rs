use crate::Dice;
use crate::model::{Model, values};
use alloff::lights::{Board, Generator, Goal, Outcome, Puzzle, Rules, Solver};
use alloff::{Control, ErrorKind};
use std::collections::{BTreeMap, HashSet};

fn square(side: usize, states: u8) -> Solver {
    Solver::new(&Puzzle::rectangle(side, side, states, Rules::default(), Goal::Off).unwrap()).unwrap()
}

fn drain(mut generator: Generator) -> Vec<Board> {
    std::iter::from_fn(|| generator.next_board(&mut Control::new()).ok()).collect()
}

#[test]
fn small_puzzles_yield_every_board_of_each_difficulty_once() {
    let mut dice = Dice::new(11);
    for (rows, columns, states) in [(2, 3, 2), (3, 3, 2), (2, 2, 3), (1, 3, 6), (2, 2, 4)].repeat(4) {
        let model = Model::random_grid(&mut dice, rows, columns, states);
        let solver = Solver::new(&model.puzzle).unwrap();
        let lights = model.goals[0].len() as u32;
        let mut by_fewest: BTreeMap<usize, Vec<Vec<usize>>> = BTreeMap::new();
        for number in 0..states.pow(lights) {
            let start: Vec<usize> = (0..lights).rev().map(|i| number / states.pow(i) % states).collect();
            if let Some(fewest) = model.solutions(&start).iter().map(|presses| presses.iter().sum()).min() {
                by_fewest.entry(fewest).or_default().push(start);
            }
        }
        let uniform = Generator::new(&solver, 1).unwrap();
        assert_eq!(
            uniform.most_boards(&mut Control::new()).unwrap(),
            by_fewest.values().flatten().count() as u64
        );
        assert_eq!(
            uniform.most_boards(&mut Control::new()).unwrap(),
            drain(uniform).into_iter().collect::<HashSet<_>>().len() as u64
        );
        for presses in 0..by_fewest.len() + 1 {
            let generator = Generator::new(&solver, 2).unwrap().with_presses(presses as u64);
            let most = generator.most_boards(&mut Control::new()).unwrap();
            let mut made: Vec<_> = drain(generator).iter().map(values).collect();
            made.sort();
            assert!(made.len() as u64 <= most);
            assert_eq!(made, by_fewest.get(&presses).cloned().unwrap_or_default());
        }
    }
}

#[test]
fn first_boards_are_uniform() {
    let solver = Solver::new(&Puzzle::rectangle(2, 3, 2, Rules::default(), Goal::Off).unwrap()).unwrap();
    let mut tally = BTreeMap::new();
    for seed in 0..4800 {
        *tally
            .entry(
                Generator::new(&solver, seed)
                    .unwrap()
                    .next_board(&mut Control::new())
                    .unwrap()
                    .to_line(),
            )
            .or_insert(0) += 1;
    }
    assert_eq!(tally.len(), 16);
    assert!(tally.values().all(|count| (240..360).contains(count)), "{tally:?}");
}

#[test]
fn hard_boards_are_reached_by_climbing() {
    let solver = square(19, 2);
    let board = Generator::new(&solver, 3)
        .unwrap()
        .with_presses(150)
        .next_board(&mut Control::new())
        .unwrap();
    assert!(
        matches!(solver.solve(&board, &mut Control::new()).unwrap(), Outcome::Fewest(presses) if presses.total() == 150)
    );
}

#[test]
fn no_five_by_five_needs_sixteen() {
    let solver = square(5, 2);
    let next = |presses| {
        Generator::new(&solver, 1)
            .unwrap()
            .with_presses(presses)
            .next_board(&mut Control::new())
    };
    assert!(next(15).is_ok());
    assert_eq!(next(16).unwrap_err().kind(), ErrorKind::Unmet);
    assert!(
        next(16)
            .unwrap_err()
            .message_in(alloff::Language::English)
            .contains("more than 15")
    );
}

/// Users keep seeds, so these boards must never change. Each way of making boards has a case.
#[test]
fn seeds_give_the_boards_they_always_gave() {
    let last = |side, states, presses: Option<u64>, count| {
        let solver = square(side, states);
        let mut generator = Generator::new(&solver, 2026).unwrap();
        if let Some(presses) = presses {
            generator = generator.with_presses(presses);
        }
        (0..count)
            .map(|_| generator.next_board(&mut Control::new()).unwrap().to_line())
            .last()
            .unwrap()
    };
    let made = [
        last(5, 2, None, 2),
        last(3, 6, None, 2),
        last(5, 2, Some(11), 2),
        last(4, 2, Some(7), 32),
        last(9, 2, Some(36), 1),
    ];
    assert_eq!(
        made,
        [
            "01110/00100/10000/10110/01000",
            "211/305/333",
            "11001/01100/00010/01011/01010",
            "0010/1001/1010/1111",
            "011100011/010010111/001101000/000110000/101001011/011011011/011100100/010000011/011000101"
        ]
    );
}

#[test]
fn a_puzzle_with_many_buttons_and_few_boards_gives_every_board_without_a_search() {
    for (states, goal) in [
        (6, "{ a = 3, b = 5, c = 1 }"),
        (4, "\"same\""),
        (2, "{ a = 1, b = \"?\", c = 0 }"),
    ] {
        let button = |n: usize| format!("b{n} = {{ a = {}, b = {}, c = {} }}\n", n % 2, n % 3, n % 5);
        let buttons: String = (1..=15).map(button).collect();
        let wiring =
            format!("states = {states}\nstart = {{ a = 0, b = 0, c = 0 }}\ngoal = {goal}\n[buttons]\n{buttons}");
        let solver = Solver::new(&Puzzle::from_toml(&wiring).unwrap().0).unwrap();
        let mut by_par = BTreeMap::<u64, HashSet<Board>>::new();
        for number in 0..states * states * states {
            let cells = [number / states / states, number / states % states, number % states];
            let board = Board::from_cells(1, 3, states, cells.map(Some)).unwrap();
            let par = solver
                .solve(&board, &mut Control::new())
                .unwrap()
                .lower_bound()
                .unwrap();
            by_par.entry(par).or_default().insert(board);
        }
        let mut control = Control::new().with_hook(|progress| {
            assert_ne!(progress.stage, alloff::Stage::Searching);
            std::ops::ControlFlow::Continue(())
        });
        for (par, boards) in by_par {
            let mut generator = Generator::new(&solver, 1).unwrap().with_presses(par);
            let made = std::iter::from_fn(|| generator.next_board(&mut control).ok());
            assert_eq!(made.collect::<HashSet<_>>(), boards);
        }
    }
}
