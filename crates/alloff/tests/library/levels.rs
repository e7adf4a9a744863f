//! Packs, audits and the census.

use alloff::lights::{Audit, Board, Generator, Goal, Only, Puzzle, Rule, Rules, Solver};
use alloff::{Control, ErrorKind};
use std::collections::HashSet;

fn solver(shape: &str, rules: Rules, goal: &str) -> Solver {
    Solver::new(&Puzzle::grid(&Board::parse(shape, 2).unwrap(), rules, Goal::parse(goal, 2).unwrap()).unwrap()).unwrap()
}

fn square(side: usize) -> Puzzle {
    Puzzle::rectangle(side, side, 2, Rules::default(), Goal::Off).unwrap()
}

/// How many kinds of board need one press, which is how many kinds of button there are.
fn kinds_of_button(solver: &Solver) -> usize {
    (1..)
        .take_while(|&count| solver.pack(1..=1, count, 1, &mut Control::new()).is_ok())
        .count()
}

#[test]
fn only_symmetries_that_keep_the_puzzle_make_boards_alike() {
    let rule = |rule| Rules::default().with_rule(rule);
    let cases = [
        ("000/000/000", Rules::default(), "off", 3),
        ("0000/0000/0000", Rules::default(), "off", 4),
        ("000/000/000", Rules::default().with_horizontal_wrap(true), "off", 4),
        ("000/000/000", Rules::default(), "100/000/000", 6),
        (
            "000/000/000",
            rule(Rule::Stencil("010/011/000".parse().unwrap())),
            "off",
            6,
        ),
        ("_000_/0000_/00000/0000_/_000_", rule(Rule::Hex), "off", 4),
        ("__0__/_000_/00000", rule(Rule::Triangle), "off", 3),
    ];
    for (shape, rules, goal, kinds) in cases {
        assert_eq!(kinds_of_button(&solver(shape, rules, goal)), kinds, "{shape} {goal}");
    }
    let broken = square(3)
        .with_buttons(&Board::parse("101/111/111", 2).unwrap())
        .unwrap();
    assert_eq!(kinds_of_button(&Solver::new(&broken).unwrap()), 5);
}

#[test]
fn a_full_pack_has_one_board_of_each_kind() {
    let solver = Solver::new(&square(3)).unwrap();
    // By Burnside's lemma the 512 boards are of 102 kinds, and the solved one has par 0.
    let levels = solver.pack(1..=1000, 101, 7, &mut Control::new()).unwrap();
    let turned = |board: &Board| Board::from_cells(3, 3, 2, (0..9).map(|i| board.get(2 - i % 3, i / 3))).unwrap();
    let mirrored = |board: &Board| Board::from_cells(3, 3, 2, (0..9).map(|i| board.get(i % 3, i / 3))).unwrap();
    let turns = levels
        .iter()
        .flat_map(|level| std::iter::successors(Some(level.board.clone()), |board| Some(turned(board))).take(4));
    assert_eq!(
        turns
            .flat_map(|board| [mirrored(&board), board])
            .collect::<HashSet<_>>()
            .len(),
        511
    );
    let mut audit = Audit::new();
    assert!(levels.iter().all(|level| {
        audit
            .check(&solver, &level.board, Some(level.par), &mut Control::new())
            .unwrap()
            .is_sound()
    }));
    assert!(levels.is_sorted_by_key(|level| level.par));
    assert_eq!(
        solver.pack(1..=1000, 102, 7, &mut Control::new()).unwrap_err().kind(),
        ErrorKind::Unmet
    );
}

#[test]
fn pars_are_spread_as_evenly_as_the_boards_allow() {
    let pars = |puzzle: Puzzle, range, count| {
        Vec::from_iter(
            Solver::new(&puzzle)
                .unwrap()
                .pack(range, count, 1, &mut Control::new())
                .unwrap()
                .iter()
                .map(|level| level.par),
        )
    };
    assert_eq!(pars(square(5), 1..=u64::MAX, 3), [1, 8, 15]);
    assert_eq!(pars(square(4), 1..=3, 13), [1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3]);
    assert_eq!(
        pars(square(5).with_only(Only::Lit).unwrap(), 18..=30, 4),
        [18, 18, 19, 20]
    );
}

#[test]
fn the_census_has_the_published_figures() {
    let census = |puzzle: Puzzle| {
        Solver::new(&puzzle)
            .unwrap()
            .census(&mut Control::new().with_threads(2))
            .unwrap()
    };
    // OEIS A079873, with its term 7 as the total requires.
    let toy = [
        1, 25, 300, 2300, 12650, 53130, 176176, 467104, 982335, 1596279, 1935294, 1684446, 1004934, 383670, 82614,
        7350u64,
    ];
    assert_eq!(census(square(5)).boards.unwrap(), toy.map(Into::into));
    assert_eq!(census(square(5).with_only(Only::Lit).unwrap()).worst, 20);
    // William Boyles, LightsOut-Math.
    for (side, worst) in [(11, 65), (14, 123), (17, 199), (24, 375)] {
        let census = census(square(side));
        assert_eq!((census.worst, census.at_most), (worst, Some(worst)));
        let outcome = Solver::new(&square(side))
            .unwrap()
            .solve(&census.hardest, &mut Control::new())
            .unwrap();
        assert_eq!(outcome.lower_bound(), Some(worst));
    }
}

#[test]
fn the_rarest_boards_are_all_generated() {
    let solver = Solver::new(&square(5)).unwrap();
    let mut generator = Generator::new(&solver, 1).unwrap().with_presses(15);
    let boards = Vec::from_iter(std::iter::from_fn(|| generator.next_board(&mut Control::new()).ok()));
    assert_eq!(
        (boards.len(), HashSet::<&Board>::from_iter(&boards).len()),
        (7350, 7350)
    );
    assert!(
        boards[7300..]
            .iter()
            .all(|board| solver.solve(board, &mut Control::new()).unwrap().lower_bound() == Some(15))
    );
}
