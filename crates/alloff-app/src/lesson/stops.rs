//! Sliders by hand: first how often each button must be pressed, and then an order that no end stops.

use crate::lights::check::Refused;
use crate::lights::solve::{Answer, Solved};
use alloff::lights::{Board, Goal, Move, Puzzle, Wiring};

/// The net presses of some buttons, each times its steps, add up to the steps that one light must move.
pub struct Equation {
    pub light: String,
    pub terms: Vec<(i64, String)>,
    /// `None` if the goal does not say which state the light ends in.
    pub steps: Option<i64>,
}

pub enum Step {
    Equations(Vec<Equation>),
    /// Net presses that meet the equations, for each button that has some.
    NetPresses(Vec<(String, i64)>),
    /// Making each button's net presses in one move, in the order of the buttons, works; or this is the press that fails.
    InTurn(Option<(u64, Refused)>),
    /// The presses of the answer that are made only to make room, and are taken back.
    Detours {
        presses: u64,
    },
    /// No order exists.
    NoOrder,
}

fn equations(wiring: &Wiring, puzzle: &Puzzle, start: &Board, end: Option<&Board>) -> Vec<Equation> {
    let wanted = |light| match (end, puzzle.goal()) {
        (Some(board), _) | (_, Goal::Board(board) | Goal::Partial { board, .. }) => board.get(0, light),
        (_, Goal::On) => Some(puzzle.states() - 1),
        (_, Goal::Off) => Some(0),
        _ => None,
    };
    let equation = |light: usize| {
        let term = |(button, name): (usize, &String)| {
            let (_, steps) = wiring.links(button).find(|&(moved, _)| moved == light)?;
            Some((steps, name.clone()))
        };
        Equation {
            light: wiring.lights()[light].clone(),
            terms: wiring.buttons().iter().enumerate().filter_map(term).collect(),
            steps: wanted(light)
                .zip(start.get(0, light))
                .map(|(wanted, state)| i64::from(wanted) - i64::from(state)),
        }
    };
    (0..wiring.lights().len())
        .filter(|&light| !puzzle.is_free(0, light))
        .map(equation)
        .collect()
}

fn order(solved: &Solved, puzzle: &Puzzle) -> Vec<Step> {
    let net_presses: Vec<(String, i64)> = solved
        .presses
        .named()
        .into_iter()
        .flatten()
        .map(|(name, times)| (name.to_owned(), times))
        .collect();
    let in_turn: Vec<String> = net_presses
        .iter()
        .map(|(name, times)| format!("{name} x{times:+}"))
        .collect();
    let illegal = puzzle
        .check(&solved.start, &in_turn.join("\n"))
        .ok()
        .and_then(|review| review.illegal());
    let needed: u64 = net_presses.iter().map(|(_, times)| times.unsigned_abs()).sum();
    let mut steps = vec![
        Step::NetPresses(net_presses),
        Step::InTurn(illegal.map(|(press, rule)| {
            (
                press,
                Refused {
                    rule,
                    puzzle: puzzle.clone(),
                },
            )
        })),
    ];
    if illegal.is_some() {
        steps.push(Step::Detours {
            presses: solved.summary.total - needed,
        });
    }
    steps
}

pub fn teach(answer: &Answer) -> Vec<Step> {
    let puzzle = answer.puzzle();
    let Some(wiring) = puzzle.wiring() else {
        return Vec::new();
    };
    let Answer::Solved(solved) = answer else {
        return vec![
            Step::Equations(equations(wiring, puzzle, answer.start(), None)),
            Step::NoOrder,
        ];
    };
    let moves: Vec<Move> = solved.moves();
    let end = puzzle.play_moves(&solved.start, &moves).ok();
    let mut steps = vec![Step::Equations(equations(wiring, puzzle, &solved.start, end.as_ref()))];
    steps.extend(order(solved, puzzle));
    steps
}
