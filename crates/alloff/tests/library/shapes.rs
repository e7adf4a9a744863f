//! Hexagons, triangles, cylinders, dead buttons and free lights, in combination.

use crate::Dice;
use crate::model::{Model, values};
use alloff::lights::{Board, Generator, Goal, Illegal, Listed, Outcome, Puzzle, Reader, Rule, Rules, Solver};
use alloff::{Control, ErrorKind};
use std::collections::BTreeSet;

fn total(presses: &[usize]) -> usize {
    presses.iter().sum()
}

fn small(dice: &mut Dice, states: usize, most_sets: usize) -> Model {
    let rows = 1 + dice.below(4);
    let columns = (most_sets.ilog(states) as usize / rows - dice.below(2)).max(1);
    Model::random_shaped(dice, rows, columns, states)
}

#[test]
fn small_puzzles_match_exhaustive_search() {
    let mut dice = Dice::new(15);
    for round in 0..1500 {
        let model = small(&mut dice, [2, 2, 3, 4, 6][round % 5], 20_000);
        let solver = Solver::new(&model.puzzle).unwrap();
        let start = model.random_start(&mut dice);
        let expected = model.solutions(&start);
        let board = model.board(&start);
        let outcome = solver.solve(&board, &mut Control::new()).unwrap();
        model.verify(&start, &outcome);
        let fewest = expected.iter().map(|presses| total(presses)).min();
        let shortest = Vec::from_iter(
            expected
                .iter()
                .filter(|presses| Some(total(presses)) == fewest)
                .cloned(),
        );
        let mut listed = Vec::from_iter(crate::listed(&solver, &board, Listed::Fewest).iter().map(values));
        listed.sort();
        assert_eq!(listed, shortest, "{:?}", model.puzzle);
        let Some(first) = shortest.first() else { continue };
        assert!(matches!(outcome, Outcome::Fewest(_)), "{outcome:?}");
        let presses = outcome.presses().unwrap();
        assert_eq!(&values(presses), first, "{:?}", model.puzzle);
        assert_eq!(
            solver.prepare(&mut Control::new()).unwrap().solutions(),
            expected.len().into()
        );
        assert!(model.puzzle.check(&board, &presses.to_string()).unwrap().is_solved());
    }
}

#[test]
fn larger_puzzles_replay_or_have_a_true_witness() {
    let mut dice = Dice::new(16);
    for round in 0..100 {
        let rows = 5 + dice.below(14);
        let columns = 5 + dice.below(14);
        let model = Model::random_shaped(&mut dice, rows, columns, [2, 2, 3, 6][round % 4]);
        let start = model.random_start(&mut dice);
        model.verify(
            &start,
            &Solver::new(&model.puzzle)
                .unwrap()
                .solve(&model.board(&start), &mut crate::any_answer())
                .unwrap(),
        );
    }
}

#[test]
fn generating_runs_through_exactly_the_boards_asked_for() {
    let mut dice = Dice::new(17);
    for round in 0..120 {
        let model = small(&mut dice, 2 + round % 2, 100);
        let lights = model.effects.len();
        let digits =
            |number: usize| Vec::from_iter((0..lights).map(|i| number / model.states.pow(i as u32) % model.states));
        let wanted = Some(dice.below(4)).filter(|&presses| presses > 0);
        let is_wanted = |start: &Vec<usize>| {
            let fewest = model.solutions(start).iter().map(|presses| total(presses)).min();
            fewest.is_some() && wanted.is_none_or(|wanted| fewest == Some(wanted))
        };
        let expected = BTreeSet::from_iter((0..model.states.pow(lights as u32)).map(digits).filter(is_wanted));
        let solver = Solver::new(&model.puzzle).unwrap();
        let generator = Generator::new(&solver, 1).unwrap();
        let mut generator = wanted
            .into_iter()
            .fold(generator, |generator, presses| generator.with_presses(presses as u64));
        let made = std::iter::from_fn(|| generator.next_board(&mut Control::new()).ok());
        assert_eq!(
            BTreeSet::from_iter(made.map(|board| values(&board))),
            expected,
            "{:?}",
            model.puzzle
        );
    }
}

#[test]
fn the_shortest_of_very_many_solutions_are_listed() {
    let start = Board::on(39, 39, 2).unwrap();
    let solver = Solver::new(&Puzzle::grid(&start, Rules::default(), Goal::Off).unwrap()).unwrap();
    let shortest = crate::listed(&solver, &start, Listed::Fewest);
    // There are 2^32 solutions. OEIS A075464 gives the fewest, and the mirror image of a shortest is one too.
    assert!(!shortest.is_empty() && shortest.iter().all(|presses| presses.total() == 561));
    let mirrored =
        |presses: &Board| Board::from_cells(39, 39, 2, (0..39 * 39).map(|i| presses.get(i % 39, i / 39))).unwrap();
    assert!(shortest.iter().all(|presses| shortest.contains(&mirrored(presses))));
}

#[test]
fn edges_that_would_break_the_pattern_are_not_joined() {
    let fits = |rule: Rule, rows, columns, rules: Rules| {
        Puzzle::rectangle(rows, columns, 2, rules.with_rule(rule), Goal::Off).is_ok()
    };
    let across = Rules::default().with_horizontal_wrap(true);
    let down = Rules::default().with_vertical_wrap(true);
    assert!(fits(Rule::Hex, 3, 3, across.clone()) && !fits(Rule::Hex, 3, 4, down.clone()));
    assert!(!fits(Rule::Triangle, 4, 3, across) && !fits(Rule::Triangle, 3, 4, down));
}

#[test]
fn a_query_in_a_goal_is_any_state_unless_it_is_the_lit_symbol() {
    for (typed, line) in [
        ("0?_/？10", "0?_/?10"),
        (".?\n#.", "0?/10"),
        ("[[\"?\", 1], [0, null]]", "?1/0_"),
        ("??/??", "??/??"),
    ] {
        assert_eq!(Goal::parse(typed, 2).unwrap().to_line(), line);
    }
    assert_eq!(Reader::new(2).with_lit('?').read_goal(".?").unwrap().to_line(), "01");
    let (puzzle, _) =
        Puzzle::from_toml("start = {a = 1, b = 1}\ngoal = {a = 0, b = '?'}\nbuttons = {p = 'a'}").unwrap();
    assert_eq!(puzzle.goal().to_line(), "0?");
}

#[test]
fn a_dead_button_ends_a_replay() {
    let start = Board::parse("11/11", 2).unwrap();
    let puzzle = Puzzle::grid(&start, Rules::default(), Goal::Off).unwrap();
    let puzzle = puzzle.with_buttons(&Board::parse("10/11", 2).unwrap()).unwrap();
    let review = puzzle.check(&start, "(1,1) x2 (1,2) (2,2)").unwrap();
    assert!(matches!(
        review.illegal(),
        Some((3, Illegal::Dead { row: 0, column: 1, .. }))
    ));
    assert_eq!(review.rest(), &start);
    assert_eq!(puzzle.press(&start, 0, 1).unwrap_err().kind(), ErrorKind::OutOfRange);
    assert!(puzzle.play(&start, &start).is_err());
}
