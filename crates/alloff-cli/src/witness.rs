//! A Lights Out witness in words.

use crate::words::listed;
use alloff::lights::{Goal, Puzzle, Witness};

/// The name of a light in a wiring, or its row and column.
fn light(puzzle: &Puzzle, row: usize, column: usize) -> String {
    puzzle.wiring().map_or_else(|| format!("({},{})", row + 1, column + 1), |wiring| wiring.lights()[column].clone())
}

/// A reason that a player can check. It names the lights of a wiring, and those of a grid if they
/// are few; otherwise it speaks of marks.
pub fn reason(puzzle: &Puzzle, witness: &Witness) -> String {
    let (states, is_same) = (puzzle.states(), *puzzle.goal() == Goal::Same);
    let most_named = if puzzle.wiring().is_some() { usize::MAX } else { 6 };
    let named: Vec<(String, u8)> = witness
        .weights()
        .nonzero()
        .map(|(row, column, weight)| (light(puzzle, row, column), weight))
        .take(most_named.saturating_add(1))
        .collect();
    let (start, goal) = (witness.start_sum(), witness.goal_sum());
    let names = || listed(&named.iter().map(|(name, _)| name.clone()).collect::<Vec<_>>(), "and");
    match named[..] {
        [(ref name, 1)] => format!("no press changes light {name}, but it must change"),
        [_, _] if states == 2 && is_same => format!("lights {} always change together, but they differ", names()),
        [_, _] if states == 2 => format!("lights {} always change together, but only one of them must change", names()),
        [(_, 1), (_, last)] | [(_, last), (_, 1)] if last == states - 1 => {
            format!("lights {} always advance together, but they must advance by different amounts", names())
        }
        _ if states == 2 => {
            let lights = if named.len() <= most_named {
                format!("lights {}", names())
            } else {
                format!("the {} marked lights", witness.weights().total())
            };
            format!("every press changes an even number of {lights}, but an odd number of them must change")
        }
        _ => {
            let term = |(name, weight): &(String, u8)| {
                if *weight == 1 { format!("light {name}") } else { format!("{weight} × light {name}") }
            };
            let sum = if named.len() <= most_named {
                named.iter().map(term).collect::<Vec<_>>().join(" + ")
            } else {
                "the sum of each light times its mark".to_owned()
            };
            format!("no press changes {sum}, modulo {states}; that is {start} now, but {goal} at the goal")
        }
    }
}
