//! The kinds of case that several judges share, each with its account of a wrong answer.

use super::Case;
use super::tokens::Reading;
use crate::words::{counted, listed};
use alloff::Natural;
use alloff::lights::{Board, Goal, Outcome, Puzzle, Rules, Search, Solver};
use alloff::nim::{self, Position};
use alloff::rings::{self, Counting, FirstRing, State};
use std::ops::ControlFlow;
use std::time::Instant;

pub fn number(token: &str) -> Option<Natural> {
    token.bytes().all(|byte| byte.is_ascii_digit()).then(|| token.parse().ok()).flatten()
}

/// Whether `token` is what machine arithmetic would have made of `answer`.
pub fn overflow(answer: &Natural, token: &str) -> Option<String> {
    let low = answer.to_le_bytes().iter().take(16).rev().fold(0u128, |low, &byte| low << 8 | u128::from(byte));
    let wraps_at = |&bits: &usize| {
        let top = low << (128 - bits);
        answer.bit_len() >= bits
            && [(top >> (128 - bits)).to_string(), (top as i128 >> (128 - bits)).to_string()]
                .iter()
                .any(|wrapped| wrapped == token)
    };
    let needs = format!("the answer needs {} bits", answer.bit_len());
    if let Some(bits) = [128, 64, 32].into_iter().find(wraps_at) {
        return Some(format!("it overflowed {bits}-bit integers; {needs}"));
    }
    let is_close = token
        .parse::<f64>()
        .ok()
        .zip(answer.to_string().parse::<f64>().ok())
        .is_some_and(|(a, b)| (a / b - 1.0).abs() < 1e-14);
    (is_close && answer.bit_len() > 53)
        .then(|| format!("only its leading digits are right, as with floating point; {needs}"))
}

pub fn ring_distance(start: State, goal: State) -> Reading<Case> {
    let distance = |start: &State, goal: &State, counting| {
        rings::Puzzle::new(start.clone(), goal.clone(), counting).map(|puzzle| puzzle.distance())
    };
    let answer = distance(&start, &goal, Counting::Single)?;
    Ok(Case::new(answer.clone(), move |found| {
        let mirrored = |state: &State| State::parse(&state.to_string(), FirstRing::Left).ok();
        let given = number(found[0]);
        if found.len() > 1 {
            None
        } else if let Some(reason) = overflow(&answer, found[0]) {
            Some(reason)
        } else if given == distance(&mirrored(&start)?, &mirrored(&goal)?, Counting::Single).ok() {
            Some("that is the distance with the rings read from the other end".to_owned())
        } else if given == distance(&start, &goal, Counting::Paired).ok() {
            Some("that counts rings 1 and 2 moving together as one move, and here it is two".to_owned())
        } else {
            Some(if given? < answer { "no way is that short" } else { "there is a shorter way" }.to_owned())
        }
    }))
}

/// Who wins the opening of Fibonacci Nim, in the judge's words.
pub fn nim_winner(stones: Natural, [first, second]: [&'static str; 2]) -> Reading<Case> {
    let take = Position::opening(stones, nim::Rules::default()).solve()?.takes().next();
    Ok(Case::new(if take.is_some() { first } else { second }, move |found| {
        Some(match &take {
            _ if ![first, second].contains(&found.join(" ").as_str()) => {
                format!("it is neither `{first}` nor `{second}`")
            }
            Some(take) => format!("the pile is not a Fibonacci number, so the first player wins, by taking {take}"),
            None => "the pile is a Fibonacci number, so every first take loses".to_owned(),
        })
    }))
}

pub fn plain_solver(rows: usize, columns: usize, goal: Goal) -> Result<Solver, alloff::Error> {
    Solver::new(&Puzzle::rectangle(rows, columns, 2, Rules::default(), goal)?)
}

/// The proven fewest presses, if there are any. Far past a judge's bounds a proof may never come.
pub fn fewest(solver: &Solver, start: &Board) -> Reading<Option<Board>> {
    const SECONDS: u64 = 120;
    let (began, mut is_late) = (Instant::now(), false);
    let outcome = solver.solve(
        start,
        &mut Search::new().with_hook(|_| {
            is_late = began.elapsed().as_secs() >= SECONDS;
            if is_late { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }),
    )?;
    if is_late || matches!(outcome, Outcome::BestFound { .. }) {
        return Err(format!(
            "the fewest presses were not proven within the limit of {SECONDS} s; try `alloff lights solve`"
        )
        .into());
    }
    Ok(outcome.presses().cloned())
}

/// Rows of cells with spaces between them.
pub fn spaced(board: &Board) -> String {
    let spaced = |line: &str| line.chars().map(String::from).collect::<Vec<_>>().join(" ");
    board.to_string().lines().map(spaced).collect::<Vec<_>>().join("\n")
}

/// The first few cells that are not 0, as (row,column).
pub fn cells(board: &Board) -> String {
    let mut names: Vec<String> =
        board.nonzero().take(12).map(|(row, column, _)| format!("({},{})", row + 1, column + 1)).collect();
    if board.total() > 12 {
        names.push(format!("{} more", board.total() - 12));
    }
    listed(&names, "and")
}

/// Why a grid of presses is not `best`, the answer for `start`.
pub fn press_grid(start: &Board, best: Option<&Board>, found: &[&str]) -> Option<String> {
    let (rows, columns) = (start.rows(), start.columns());
    let bits: Option<Vec<Option<u8>>> =
        found.iter().map(|&token| ["0", "1"].iter().position(|&bit| bit == token).map(|bit| Some(bit as u8))).collect();
    let Some(presses) = bits.and_then(|bits| Board::from_cells(rows, columns, 2, bits).ok()) else {
        return Some(format!("it is not {rows} rows of {columns} bits with spaces between them"));
    };
    let left = Puzzle::grid(start, Rules::default(), Goal::Off).ok()?.play(start, &presses).ok()?;
    Some(match best {
        None => format!("this board cannot be solved, and these presses leave lights on at {}", cells(&left)),
        _ if left.total() > 0 => format!("these lights stay on: {}", cells(&left)),
        Some(best) if presses.total() > best.total() => {
            format!(
                "it works, but with {}, and the fewest is {}",
                counted(presses.total(), "press", "presses"),
                best.total()
            )
        }
        Some(best) if presses != *best => {
            "it works with the fewest presses, but loses the tie: another grid is less in reading order".to_owned()
        }
        Some(_) => return None,
    })
}
