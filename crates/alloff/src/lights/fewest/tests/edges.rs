//! The exact methods where their numbers are largest, and where they give up.

use super::{controlled, parts_of};
use crate::algebra::echelon::Row;
use crate::algebra::vector::Vector;
use crate::lights::fewest::links::Links;
use crate::lights::fewest::methods::fourier::Blocking;
use crate::lights::fewest::methods::improve::Improver;
use crate::lights::fewest::methods::meeting::Meeting;
use crate::lights::fewest::methods::pivots::Pivots;
use crate::lights::fewest::methods::trellis::Trellis;
use crate::lights::fewest::methods::walk::walk;
use crate::lights::fewest::part::{Best, Part};
use crate::lights::fewest::plan::{Method, SearchPlan};
use crate::lights::fewest::{Tracker, exhaust};
use crate::lights::model::{Goal, Puzzle, Wiring};
use crate::random::Random;

/// A wiring in which each button moves each light by any number of steps.
fn dense_wiring(states: u8, lights: usize, buttons: usize, random: &mut Random) -> Puzzle {
    let mut wiring = Wiring::new(states, (0..lights).map(|light| light.to_string())).unwrap();
    for button in 0..buttons {
        let steps = (0..lights).map(|light| (light.to_string(), random.below(states.into()) as i64));
        wiring.add_button_with_steps(&button.to_string(), steps).unwrap();
    }
    Puzzle::wired(wiring, Goal::Off).unwrap()
}

/// Any solution of a board that up to `most` presses of one button solve.
fn disguised_presses_of_one_button(part: &Part, most: u8, random: &mut Random) -> Vector {
    let mut presses = Vector::zeros(part.modulus(), part.places.len());
    presses.advance(random.below(part.places.len()), 1 + random.below(most.into()));
    for row in &part.rows {
        presses.add(&row.vector, random.below(part.modulus().into()) as u8);
    }
    presses
}

fn walked(part: &Part, start: &Vector) -> Vector {
    let mut lightest = start.clone();
    controlled(1, start.total(), |tracker| {
        walk(&part.rows, &mut lightest, tracker).unwrap()
    });
    lightest
}

/// Runs a method, which returns whether it settled the part. Whether or not, its lower bound must hold.
fn settles(start: &Vector, lightest: &Vector, method: impl FnOnce(&mut Best, &mut Tracker) -> bool) -> bool {
    let mut best = Best::new(start.clone());
    controlled(1, start.total(), |tracker| {
        let is_settled = method(&mut best, tracker);
        let bound = tracker.part.lower_bound;
        assert!(bound <= lightest.total(), "{bound} is proven, but {lightest:?} solves");
        if is_settled {
            assert_eq!(&best.presses, lightest);
        }
        is_settled
    })
}

#[test]
fn sets_of_pivots_allow_for_many_presses_of_a_borrowed_button() {
    let mut random = Random::new(20);
    let mut settled = 0;
    for _ in 0..1000 {
        let states = [3, 4, 5, 7, 11][random.below(5)];
        let patterns = 2 + random.below(2);
        // The second set of pivots is one button short.
        let lights = patterns - 1;
        for part in parts_of(&dense_wiring(states, lights, lights + patterns, &mut random)) {
            let start = disguised_presses_of_one_button(&part, states - 1, &mut random);
            settled += usize::from(settles(&start, &walked(&part, &start), |best, tracker| {
                Pivots::new(&part).is_some_and(|mut pivots| (0..states).any(|_| pivots.step(best, tracker).unwrap()))
            }));
        }
    }
    assert!(settled > 800, "{settled}");
}

#[test]
fn every_method_agrees_with_the_walk_on_large_steps_and_many_states() {
    /// A stepwise method gets so many steps, and a board that needs no more presses.
    const STEPS: u8 = 4;
    let mut random = Random::new(21);
    let mut met = 0;
    for states in [16, 17, 127, 128, 129, 210, 243, 251, 254, 255] {
        // The changes of 14 lights, with the most states, just fit in a meeting's 128 bits.
        for lights in [1, 2, 5, 14] {
            let puzzle = dense_wiring(states, lights, lights + 2, &mut random);
            for part in parts_of(&puzzle).iter().filter(|part| part.solutions() <= 3e5) {
                let links = Links::new(&puzzle, &part.places).unwrap();
                let improver = &mut Improver::new(part, &puzzle, 0);
                for most in [STEPS, states - 1] {
                    let start = disguised_presses_of_one_button(part, most, &mut random);
                    let lightest = walked(part, &start);
                    assert!(settles(&start, &lightest, |best, tracker| {
                        exhaust::by_fourier(part, Blocking::cheapest(&part.rows), improver, best, tracker).is_ok()
                    }));
                    assert!(settles(&start, &lightest, |best, tracker| {
                        exhaust::by_branching(part, |_, _| false, improver, best, tracker).is_ok()
                    }));
                    assert!(settles(&start, &lightest, |best, tracker| {
                        let trellis = Trellis::new(part, links.narrow_order(), tracker).unwrap();
                        trellis.search(best, tracker).unwrap()
                    }));
                    settles(&start, &lightest, |best, tracker| {
                        Pivots::new(part)
                            .is_some_and(|mut pivots| (0..STEPS).any(|_| pivots.step(best, tracker).unwrap()))
                    });
                    met += usize::from(settles(&start, &lightest, |best, tracker| {
                        let mut meeting = Meeting::new(&links, &best.presses).unwrap();
                        (0..=STEPS).any(|_| meeting.step(best, tracker).unwrap())
                    }));
                }
            }
        }
    }
    assert!(met > 30, "{met}");
}

#[test]
fn many_presses_of_two_lights_are_left_to_the_table_of_positions() {
    let mut wiring = Wiring::new(210, ["a", "b"]).unwrap();
    for (button, [a, b]) in [[2, 2], [3, 3], [2, 7], [2, 2], [2, 5], [3, 1], [3, 5]]
        .iter()
        .enumerate()
    {
        wiring
            .add_button_with_steps(&button.to_string(), [("a", *a), ("b", *b)])
            .unwrap();
    }
    let puzzle = Puzzle::wired(wiring, Goal::Off).unwrap();
    let part = &parts_of(&puzzle)[0];
    let mut presses = Vector::zeros(part.modulus(), part.places.len());
    for (button, times) in [(4, 3), (5, 28), (6, 26)] {
        presses.advance(button, times);
    }
    let best = Best::new(presses);
    controlled(1, best.total, |tracker| {
        let plan = SearchPlan::new(part, &puzzle, &best, tracker).unwrap();
        assert!(matches!(plan.cheapest(best.total).method, Method::Positions(_)));
    });
}

#[test]
fn a_trellis_with_too_many_ties_finds_the_fewest_and_claims_no_tie_rule() {
    const PATTERNS: usize = 15;
    /// These make each solution long, so that few tied ones fit in memory.
    const IDLE_BUTTONS: usize = 1 << 16;
    let buttons = IDLE_BUTTONS + 2 * PATTERNS;
    let mut start = Vector::zeros(2, buttons);
    let mut rows = Vec::new();
    // Each pattern moves a press from one button to another, which is a tie.
    for pivot in IDLE_BUTTONS..IDLE_BUTTONS + PATTERNS {
        let mut vector = Vector::zeros(2, buttons);
        vector.set(pivot, 1);
        vector.set(pivot + PATTERNS, 1);
        rows.push(Row { pivot, vector });
        start.set(pivot, 1);
    }
    // The last one saves two presses instead.
    start.set(buttons - 1, 1);
    let part = Part {
        places: (0..buttons as u32).collect(),
        rows,
        pitch: None,
    };
    let fewest = walked(&part, &start).total();
    let mut best = Best::new(start);
    controlled(1, best.total, |tracker| {
        let trellis = Trellis::new(&part, part.places.clone(), tracker).unwrap();
        assert!(!trellis.search(&mut best, tracker).unwrap());
        assert_eq!((best.total, tracker.part.lower_bound), (fewest, fewest));
    });
}
