//! Each exact method against a slower one. A wrong "proven" is the worst fault there could be.

mod edges;
mod sparse;

use super::code::{Code, Collector, Column, parity};
use super::links::Links;
use super::methods::branch::Branch;
use super::methods::fourier::Blocking;
use super::methods::improve::Improver;
use super::methods::meeting::Meeting;
use super::methods::pairs::{Tuning, search_with};
use super::methods::pivots::Pivots;
use super::methods::positions::Positions;
use super::methods::transform::Transform;
use super::methods::trellis::Trellis;
use super::methods::{classes, walk::walk};
use super::part::{Best, Part};
use super::word::Word;
use super::{QuietPatterns, Tracker, exhaust, search, whole};
use crate::algebra::echelon::reduce;
use crate::algebra::vector::Vector;
use crate::control::{Control, Stage};
use crate::lights::linear::Engine;
use crate::lights::model::{Goal, Puzzle, Rule, Rules, Wiring};
use crate::random::Random;

fn controlled<T>(threads: usize, best: u64, work: impl FnOnce(&mut Tracker) -> T) -> T {
    work(&mut Tracker::new(&mut Control::new().with_threads(threads), best, 0))
}

fn parts(rows: usize, columns: usize, states: u8, wrap: bool, goal: Goal) -> Vec<Part> {
    parts_of(
        &Puzzle::rectangle(
            rows,
            columns,
            states,
            Rules::default().with_horizontal_wrap(wrap).with_vertical_wrap(wrap),
            goal,
        )
        .unwrap(),
    )
}

fn parts_of(puzzle: &Puzzle) -> Vec<Part> {
    let engine = Engine::new(puzzle, &mut Control::new().meter(Stage::Preparing)).unwrap();
    let pitch = puzzle.rules().map(|_| puzzle.buttons.pitch());
    controlled(1, 0, |tracker| {
        let quiet = QuietPatterns::new(engine.quiet_patterns(puzzle, usize::MAX), pitch, tracker).unwrap();
        if quiet.rows.is_empty() {
            Vec::new()
        } else {
            Part::split(&quiet.rows, pitch, tracker).unwrap()
        }
    })
}

/// Random presses, dense or sparse, reduced to the least of their coset.
fn offset(part: &Part, random: &mut Random) -> Vector {
    let states = part.rows[0].vector.modulus();
    let rarity = [1, 1, 2, 20][random.below(4)];
    let value = |_| {
        if random.below(rarity) == 0 {
            random.below(states.into()) as u8
        } else {
            0
        }
    };
    let mut presses = Vector::from_values(states, (0..part.places.len()).map(value));
    reduce(&part.rows, &mut presses);
    presses
}

fn code(part: &Part, offset: &Vector) -> Code {
    controlled(1, 0, |tracker| part.code(offset, tracker).unwrap())
}

/// What a collector holds after a search.
fn kept(collector: Collector, search: impl FnOnce(&Collector, &mut Tracker)) -> Vec<Word> {
    controlled(2, 0, |tracker| search(&collector, tracker));
    let mut words = collector.words().clone();
    words.sort_unstable();
    words
}

fn transformed(code: &Code, collector: Collector) -> Vec<Word> {
    kept(collector, |collector, tracker| {
        Transform::new(code).run_all(collector, tracker).unwrap()
    })
}

#[test]
fn the_transform_weighs_every_word_as_counting_does() {
    let mut random = Random::new(5);
    // The last has too many buttons for 16-bit scores.
    for (dimension, buttons) in (0..=17).map(|d| (d, 30 + d)).chain([(21, 12), (7, 90_000)]) {
        let mut column = |_| {
            let signature = u128::from(random.word()) & ((1 << dimension) - 1);
            Column {
                signature,
                pressed: random.below(8) == 0,
                cell: [0, 0],
            }
        };
        let code = Code {
            dimension,
            columns: (0..buttons).map(&mut column).collect(),
        };
        let weight = |index| {
            code.columns
                .iter()
                .filter(|c| c.pressed != parity(c.signature & index))
                .count() as i64
        };
        let mut words: Vec<Word> = (0..1 << dimension)
            .map(|index| Word::new(weight(index), index))
            .collect();
        words.sort_unstable();
        assert_eq!(transformed(&code, Collector::list(usize::MAX, buttons as i64)), words);
        assert_eq!(transformed(&code, Collector::best(buttons as u64)), words[..1]);
    }
}

#[test]
fn pairs_agree_with_the_transform_on_rectangles_tori_and_every_path() {
    const SCHEDULES: [&[isize]; 4] = [&[-3, 0, 9], &[0], &[2], &[-1, 4]];
    let mut random = Random::new(6);
    let mut compared = 0;
    let mut proven = 0;
    for (rows, columns) in (4..66).flat_map(|rows| (rows..66).map(move |columns| (rows, columns))) {
        let wrap = rows % 2 == 0 && columns < 26 && random.below(2) == 0;
        let goal = [Goal::Off, Goal::Same][random.below(2)].clone();
        for part in parts(rows, columns, 2, wrap, goal)
            .iter()
            .filter(|part| (8..=25).contains(&part.rows.len()))
        {
            for tries in SCHEDULES {
                let code = code(part, &offset(part, &mut random));
                let tuning = Tuning {
                    least_dimension: 4,
                    tries,
                    scouting: &[4, 8],
                };
                let best = || Collector::best(code.columns.len() as u64);
                let mut finished = false;
                let found = kept(best(), |collector, tracker| {
                    finished = search_with(&code, collector, tuning, tracker).unwrap()
                });
                compared += 1;
                if finished {
                    assert_eq!(found, transformed(&code, best()), "{rows} x {columns}, tries {tries:?}");
                    proven += 1;
                }
            }
        }
    }
    assert!(
        proven > 500 && 2 * proven > compared,
        "only {proven} of {compared} searches finished"
    );
}

#[test]
fn pairs_as_shipped_agree_with_the_transform() {
    let mut random = Random::new(7);
    for (rows, columns) in [(39, 39), (47, 47), (64, 64), (67, 67), (39, 79), (47, 95), (32, 65)] {
        for part in parts(rows, columns, 2, false, Goal::Off)
            .iter()
            .filter(|part| (26..=32).contains(&part.rows.len()))
        {
            let code = code(part, &offset(part, &mut random));
            let best = || Collector::best(code.columns.len() as u64);
            let found = kept(best(), |collector, tracker| {
                assert!(super::methods::pairs::search(&code, collector, tracker).unwrap())
            });
            assert_eq!(found, transformed(&code, best()), "{rows} x {columns}");
        }
    }
}

#[test]
fn branching_and_improving_agree_with_the_walk() {
    let mut random = Random::new(8);
    let shapes = [
        (4, 4, 2),
        (9, 9, 2),
        (19, 19, 2),
        (5, 5, 3),
        (8, 8, 3),
        (4, 4, 4),
        (9, 9, 4),
        (5, 5, 6),
        (4, 4, 8),
        (5, 5, 12),
    ];
    for (rows, columns, states) in shapes {
        let puzzle = Puzzle::rectangle(rows, columns, states, Rules::default(), Goal::Same).unwrap();
        for part in parts_of(&puzzle).iter().flat_map(|part| [part; 4]) {
            let start = offset(part, &mut random);
            let mut lightest = start.clone();
            controlled(1, start.total(), |tracker| {
                walk(&part.rows, &mut lightest, tracker).unwrap()
            });
            controlled(1, start.total(), |tracker| {
                let mut best = Best::new(start.clone());
                Improver::new(part, &puzzle, 0)
                    .run(100_000, &mut best, tracker)
                    .unwrap();
                let mut coset = best.presses.clone();
                reduce(&part.rows, &mut coset);
                assert_eq!(coset, start);
                let mut branch = Branch::new(&part.rows, start.clone(), start.total());
                while !branch.run(1000, &mut best, tracker).unwrap() {}
                assert_eq!(best.presses, lightest, "{rows} x {columns} with {states} states");
            });
        }
    }
}

fn random_puzzle(random: &mut Random) -> Puzzle {
    let states = [2, 2, 2, 3, 3, 4, 4, 5, 6, 8, 9, 12][random.below(12)];
    let goal = [Goal::Off, Goal::Off, Goal::Same][random.below(3)].clone();
    if random.below(2) == 0 {
        let rule = [Rule::Plus, Rule::Plus, Rule::King, Rule::Diagonal, Rule::RowColumn][random.below(5)].clone();
        let wraps = random.below(3) == 0;
        let rules = Rules::default()
            .with_rule(rule)
            .with_horizontal_wrap(wraps)
            .with_vertical_wrap(wraps);
        return Puzzle::rectangle(1 + random.below(11), 2 + random.below(10), states, rules, goal).unwrap();
    }
    let lights = 1 + random.below(9);
    let mut wiring = Wiring::new(states, (0..lights).map(|light| light.to_string())).unwrap();
    for button in 0..lights + random.below(40 / usize::from(states)) {
        let links: Vec<_> = (0..random.below(6)).map(|_| random.below(lights).to_string()).collect();
        wiring.add_button(&button.to_string(), links).unwrap();
    }
    Puzzle::wired(wiring, goal).unwrap()
}

/// Holds a method against the walk, on parts of every kind. It returns whether it settled the part, and must do so at
/// least `often` times. Whether or not, its lower bound must hold.
fn agrees_with_the_walk(often: usize, method: impl Fn(&Puzzle, &Part, &mut Best, &mut Tracker, &mut Random) -> bool) {
    let mut random = Random::new(9);
    let mut settled = 0;
    for _ in 0..1500 {
        let puzzle = random_puzzle(&mut random);
        for part in parts_of(&puzzle).iter().filter(|part| part.solutions() <= 1e5).take(3) {
            let mut start = offset(part, &mut random);
            for row in &part.rows {
                start.add(&row.vector, random.below(2) as u8);
            }
            let mut lightest = start.clone();
            let mut best = Best::new(start.clone());
            controlled(1, start.total(), |tracker| {
                walk(&part.rows, &mut lightest, tracker).unwrap()
            });
            controlled(1 + random.below(2), start.total(), |tracker| {
                if method(&puzzle, part, &mut best, tracker, &mut random) {
                    assert_eq!(best.presses, lightest, "{puzzle:?}");
                    settled += 1;
                }
                assert!(tracker.part.lower_bound <= lightest.total(), "{puzzle:?}");
            });
        }
    }
    assert!(settled >= often, "{settled}");
}

#[test]
fn sets_of_pivots_agree_with_the_walk() {
    agrees_with_the_walk(500, |_, part, best, tracker, random| {
        let job = [1.0, 1e3, 1e9][random.below(3)];
        Pivots::new(part).is_some_and(|mut pivots| (0..5).any(|_| pivots.step_with(job, best, tracker).unwrap()))
    });
}

#[test]
fn the_trellis_agrees_with_the_walk_in_any_order() {
    agrees_with_the_walk(1000, |puzzle, part, best, tracker, random| {
        let mut order = Links::new(puzzle, &part.places).unwrap().narrow_order();
        if random.below(2) == 0 {
            random.shuffle(&mut order);
        }
        Trellis::new(part, order, tracker)
            .unwrap()
            .search(best, tracker)
            .unwrap()
    });
}

#[test]
fn the_table_of_positions_agrees_with_the_walk() {
    agrees_with_the_walk(300, |puzzle, part, best, tracker, _| {
        let positions = Positions::new(&Links::new(puzzle, &part.places).unwrap(), &best.presses);
        let quick = positions.filter(|positions| positions.nanoseconds < 1e7);
        quick.is_some_and(|positions| positions.search(best, tracker).is_ok())
    });
}

#[test]
fn meeting_agrees_with_the_walk_at_any_depth() {
    agrees_with_the_walk(700, |puzzle, part, best, tracker, random| {
        let Some(mut meeting) = Meeting::new(&Links::new(puzzle, &part.places).unwrap(), &best.presses) else {
            return false;
        };
        let depth = random.below(4) as u64;
        let job = [1.0, 1e2, 1e9][random.below(3)];
        let is_long = random.below(8) == 0;
        (0..8).any(|presses| {
            meeting
                .step_with(depth.min(presses), job, is_long, best, tracker)
                .unwrap()
        })
    });
}

#[test]
fn the_fourier_transform_agrees_with_the_walk_in_any_blocks() {
    agrees_with_the_walk(700, |puzzle, part, best, tracker, random| {
        let all: Vec<Blocking> = Blocking::all(&part.rows)
            .filter(|blocking| blocking.nanoseconds < 2e7)
            .collect();
        !part.is_binary()
            && exhaust::by_fourier(
                part,
                all[random.below(all.len())],
                &mut Improver::new(part, puzzle, 0),
                best,
                tracker,
            )
            .is_ok()
    });
}

#[test]
fn the_fourier_transform_has_room_for_many_buttons() {
    let mut random = Random::new(10);
    let mut long = || Vector::from_values(5, (0..40_000).map(|_| random.below(5) as u8));
    let patterns = [(); 5].map(|()| long());
    let start = long();
    let mut lightest = start.clone();
    controlled(2, start.total(), |tracker| {
        let part = &QuietPatterns::new(patterns.into_iter(), None, tracker).unwrap().parts[0];
        let mut best = Best::new(start.gather(&part.places));
        // The search is too short to call on the improver, so any puzzle serves for that.
        let puzzle = Puzzle::rectangle(1, 1, 5, Rules::default(), Goal::Off).unwrap();
        let improver = &mut Improver::new(part, &puzzle, 0);
        exhaust::by_fourier(part, Blocking::cheapest(&part.rows), improver, &mut best, tracker).unwrap();
        lightest = start.gather(&part.places);
        controlled(1, lightest.total(), |tracker| {
            walk(&part.rows, &mut lightest, tracker).unwrap()
        });
        assert_eq!(best.presses, lightest);
    });
}

#[test]
fn the_bound_from_classes_holds_and_beats_counting_lights() {
    agrees_with_the_walk(0, |_, part, best, tracker, _| {
        classes::raise_bound(part, &best.presses, 1e9, tracker).is_err()
    });
    let mut random = Random::new(11);
    for (side, states) in [(39, 2), (17, 3), (19, 4)] {
        let part = parts(side, side, states, false, Goal::Off).pop().unwrap();
        let mut best = Best::new(Vector::from_values(
            states,
            part.places.iter().map(|_| random.below(states.into()) as u8),
        ));
        let puzzle = Puzzle::rectangle(side, side, states, Rules::default(), Goal::Off).unwrap();
        controlled(2, best.total, |tracker| {
            classes::raise_bound(&part, &best.presses, 1e8, tracker).unwrap();
            let bound = tracker.part.lower_bound;
            search::prove(&part, &puzzle, &mut best, tracker).unwrap();
            assert!(
                bound <= best.total && 2 * bound > best.total,
                "{side}: {bound} of {}",
                best.total
            );
        });
    }
}

#[test]
fn meeting_on_a_whole_puzzle_agrees_with_its_parts() {
    let mut random = Random::new(12);
    let mut settled = 0;
    for _ in 0..300 {
        let puzzle = random_puzzle(&mut random);
        let mut met = puzzle.buttons.zeros().unwrap();
        let places: Vec<usize> = puzzle.working.places().collect();
        for _ in 0..6 {
            met.advance(places[random.below(places.len())], 1);
        }
        let mut planned = met.clone();
        let total = met.total();
        if controlled(2, total, |tracker| {
            whole::meet(&puzzle, &mut met, 1e7, tracker).unwrap()
        }) {
            let solver = crate::lights::Solver::prepared(&puzzle);
            controlled(2, total, |tracker| {
                solver.quiet(tracker)?.lighten(&puzzle, None, &mut planned, tracker)
            })
            .unwrap();
            assert_eq!(met, planned, "{puzzle:?}");
            settled += 1;
        }
    }
    assert!(settled > 150, "{settled}");
}
