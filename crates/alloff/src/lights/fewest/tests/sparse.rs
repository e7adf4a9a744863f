//! The methods for sparse wirings, against slower ones.

use super::super::matching::Graph;
use super::super::methods::beliefs::Beliefs;
use super::super::whole::Sparse;
use super::*;
use crate::lights::{Board, Outcome, Solver};
use std::ops::ControlFlow;

/// Each button is given as its lights. One that comes twice advances twice.
fn wired(states: u8, lights: usize, buttons: &[Vec<usize>], goal: Goal) -> Puzzle {
    let mut wiring = Wiring::new(states, (0..lights).map(|light| light.to_string())).unwrap();
    for (button, links) in buttons.iter().enumerate() {
        wiring
            .add_button(&button.to_string(), links.iter().map(usize::to_string))
            .unwrap();
    }
    Puzzle::wired(wiring, goal).unwrap()
}

fn random_presses(puzzle: &Puzzle, presses: usize, random: &mut Random) -> Vector {
    let places: Vec<usize> = puzzle.working.places().collect();
    let mut made = puzzle.buttons.zeros().unwrap();
    for _ in 0..presses {
        made.advance(places[random.below(places.len())], 1);
    }
    made
}

fn solved_by(puzzle: &Puzzle, presses: &Vector) -> Board {
    puzzle
        .undo(presses, &[0], &mut crate::Control::new().meter(crate::Stage::Counting))
        .unwrap()
}

fn walked(solver: &Solver, presses: &Vector) -> Vector {
    let mut lightest = presses.clone();
    controlled(1, presses.total(), |tracker| {
        walk(solver.quiet(tracker)?.rows(), &mut lightest, tracker)
    })
    .unwrap();
    lightest
}

/// A graph with loose ends, repeated edges, buttons that do nothing and groups that are not connected.
fn random_graph(lights: usize, buttons: usize, random: &mut Random) -> Puzzle {
    let loose_odds = [3, 20, usize::MAX][random.below(3)];
    let span = [3, 6, lights][random.below(3)];
    let button = |_| {
        let one = random.below(lights);
        let other = (one + random.below(span)) % lights;
        if random.below(loose_odds) == 0 {
            vec![one]
        } else {
            vec![one, other]
        }
    };
    let buttons: Vec<Vec<usize>> = (0..buttons).map(button).collect();
    wired(2, lights, &buttons, [Goal::Off, Goal::Same][random.below(2)].clone())
}

/// The presses that the matching makes of a solution, with ties broken. It must claim them as the fewest.
fn matched(solver: &Solver, presses: &Vector) -> Vector {
    let puzzle = solver.puzzle();
    let mut lightest = presses.clone();
    controlled(1, presses.total(), |tracker| {
        let pivots: Vec<usize> = solver
            .quiet(tracker)
            .unwrap()
            .rows()
            .iter()
            .map(|row| row.pivot)
            .collect();
        Graph::new(puzzle)
            .unwrap()
            .lighten(puzzle, &pivots, &mut lightest, tracker)
            .unwrap();
        assert_eq!(tracker.whole().lower_bound, lightest.total());
    });
    lightest
}

#[test]
fn matching_agrees_with_the_walk_and_breaks_ties_alike() {
    let mut random = Random::new(13);
    let mut compared = 0;
    for _ in 0..2000 {
        let lights = 1 + random.below(30);
        let puzzle = random_graph(lights, lights + random.below(12), &mut random);
        let solver = Solver::prepared(&puzzle);
        if solver.count().quiet_patterns() <= 16 {
            let presses = random_presses(&puzzle, random.below(2 * lights), &mut random);
            assert_eq!(matched(&solver, &presses), walked(&solver, &presses), "{puzzle:?}");
            compared += 1;
        }
    }
    assert!(compared > 1500, "{compared}");
}

#[test]
fn matching_agrees_with_the_other_methods_on_larger_graphs() {
    let mut random = Random::new(14);
    for _ in 0..60 {
        let lights = 40 + random.below(30);
        let puzzle = random_graph(lights, lights + 15 + random.below(10), &mut random);
        let solver = Solver::prepared(&puzzle);
        let presses = random_presses(&puzzle, lights, &mut random);
        let mut searched = presses.clone();
        controlled(1, presses.total(), |tracker| {
            solver.quiet(tracker)?.lighten(&puzzle, None, &mut searched, tracker)
        })
        .unwrap();
        assert_eq!(matched(&solver, &presses), searched, "{puzzle:?}");
    }
}

#[test]
fn a_large_graph_is_proven() {
    let mut random = Random::new(15);
    let puzzle = random_graph(3000, 6000, &mut random);
    let start = solved_by(&puzzle, &random_presses(&puzzle, 3000, &mut random));
    let outcome = Solver::prepared(&puzzle).solve(&start, &mut Control::new()).unwrap();
    let Outcome::Fewest(presses) = outcome else { panic!() };
    let end = puzzle.play(&start, presses.presses()).unwrap();
    assert!([0, 3000].contains(&end.total()));
}

#[test]
fn beliefs_are_exact_where_the_links_form_no_cycle() {
    let mut random = Random::new(16);
    let mut compared = 0;
    for _ in 0..600 {
        let states = [2, 2, 3, 5][random.below(4)];
        // Each new button or light hangs from one that is already there.
        let mut buttons = vec![vec![0]];
        let mut lights = 1;
        for _ in 0..random.below(12) {
            if random.below(3) > 0 {
                buttons.push(vec![random.below(lights); 1 + random.below(usize::from(states) - 1)]);
            } else {
                let button = random.below(buttons.len());
                buttons[button].push(lights);
                lights += 1;
            }
        }
        let puzzle = wired(states, lights, &buttons, Goal::Off);
        let solver = Solver::prepared(&puzzle);
        if solver.count().bits() > 16.0 {
            continue;
        }
        let presses = random_presses(&puzzle, 10, &mut random);
        let places = whole::working_places(&puzzle).unwrap();
        // A little noise leaves one lightest solution, and cannot outweigh a press.
        let cost = |i: usize| (i % usize::from(states - 1) + 1) as f32 + random.within(0.0..0.05);
        let costs = (0..places.len() * usize::from(states - 1)).map(cost).collect();
        let beliefs = Beliefs::new(&puzzle, &places, &presses.gather(&places), 0).unwrap();
        let guess = beliefs.after_passes(lights + 1, costs);
        let mut guessed = presses.clone();
        guessed.scatter(&places, &guess.presses);
        assert!(guess.solves, "{puzzle:?}");
        assert_eq!(solved_by(&puzzle, &guessed), solved_by(&puzzle, &presses));
        assert_eq!(guessed.total(), walked(&solver, &presses).total(), "{puzzle:?}");
        compared += 1;
    }
    assert!(compared > 500, "{compared}");
}

#[test]
fn improving_and_guessing_stay_among_the_solutions() {
    agrees_with_the_walk(0, |puzzle, part, best, tracker, random| {
        if random.below(4) > 0 {
            return false;
        }
        let mut difference = best.presses.clone();
        Improver::new(part, puzzle, random.word())
            .run(20_000, best, tracker)
            .unwrap();
        difference.subtract_from(0, &best.presses, 1);
        reduce(&part.rows, &mut difference);
        assert_eq!(difference.total(), 0, "{puzzle:?}");
        false
    });
    let mut random = Random::new(17);
    let mut lightened = 0;
    for _ in 0..500 {
        let puzzle = random_puzzle(&mut random);
        let solver = Solver::prepared(&puzzle);
        let presses = random_presses(&puzzle, 12, &mut random);
        let mut guessed = presses.clone();
        controlled(1, presses.total(), |tracker| {
            whole::guess(&puzzle, &mut guessed, 1.0, tracker).unwrap();
            assert_eq!(tracker.whole().lower_bound, 0);
            lightened += usize::from(guessed.total() < presses.total());
            guessed.subtract_from(0, &presses, 1);
            reduce(solver.quiet(tracker).unwrap().rows(), &mut guessed);
        });
        assert_eq!(guessed.total(), 0, "{puzzle:?}");
    }
    assert!(lightened > 100, "{lightened}");
}

#[test]
fn a_light_scramble_is_undone_early_in_the_search() {
    // The hook is called after a fixed amount of work, so this is no timed test.
    const MOST_REPORTS: usize = 3000;
    let mut random = Random::new(18);
    let mut panel = |states, lights: usize, goal| {
        let button = |_| (0..4).map(|_| random.below(lights)).collect();
        wired(states, lights, &Vec::from_iter((0..2 * lights).map(button)), goal)
    };
    let puzzles = [
        (panel(2, 500, Goal::Off), 40),
        (panel(2, 500, Goal::Same), 40),
        (panel(2, 3000, Goal::Off), 250),
        (panel(3, 300, Goal::Off), 25),
        (panel(4, 200, Goal::Off), 15),
        (
            Puzzle::rectangle(123, 123, 2, Rules::default(), Goal::Off).unwrap(),
            700,
        ),
    ];
    for (puzzle, presses) in puzzles {
        // Undoing these presses takes as many.
        let scramble = random_presses(&puzzle, presses, &mut random);
        let start = solved_by(&puzzle, &scramble);
        let mut reports = 0;
        let mut control = Control::new().with_hook(|progress| {
            reports += 1;
            let is_over = reports > MOST_REPORTS || progress.best <= scramble.total();
            if is_over {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        let outcome = Solver::prepared(&puzzle).solve(&start, &mut control).unwrap();
        let found = outcome.presses().unwrap().total();
        assert!(found <= scramble.total(), "{found} presses for a scramble of {presses}");
    }
}

#[test]
fn the_split_bound_never_passes_the_fewest_and_often_meets_it() {
    let mut random = Random::new(9);
    let mut met = 0;
    for _ in 0..300 {
        let lights = 2 + random.below(12);
        let count = lights + random.below(8);
        let buttons =
            Vec::from_iter((0..count).map(|_| Vec::from_iter((0..random.below(5)).map(|_| random.below(lights)))));
        let puzzle = wired(2, lights, &buttons, [Goal::Off, Goal::Same][random.below(2)].clone());
        let presses = random_presses(&puzzle, 1 + random.below(count), &mut random);
        let fewest = walked(&Solver::prepared(&puzzle), &presses).total();
        // A best answer that is out of reach keeps the bound from being cut down to it.
        let bound = controlled(1, 1000, |tracker| {
            Sparse::new(&puzzle).unwrap().split(&presses, tracker).unwrap();
            tracker.whole().lower_bound
        });
        assert!(bound <= fewest, "{buttons:?}");
        met += usize::from(bound == fewest);
    }
    assert!(met > 150, "{met}");
}
