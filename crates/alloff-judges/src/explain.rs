//! The kinds of case that several judges share, each with its account of a wrong answer.

use crate::fault::{JudgeFault, Result};
use crate::judge::Case;
use crate::mistake::Mistake;
use crate::tokens::Signs;
use alloff::lights::{Board, Goal, Listed, Listing, Outcome, Puzzle, Rules, Solver};
use alloff::nim::{self, Position};
use alloff::rings::{self, Counting, FirstRing, State};
use alloff::{Control, Effort, Natural};
use alloff_app::lights::reason::{Marks, Reason};
use std::ops::ControlFlow;
use std::time::Instant;

/// An answer that was worked out in doubles is wrong by about this share at most.
const DOUBLE_ERROR: f64 = 1e-14;

pub fn number(token: &str) -> Option<Natural> {
    token
        .bytes()
        .all(|byte| byte.is_ascii_digit())
        .then(|| token.parse().ok())
        .flatten()
}

/// Whether `token` is what machine arithmetic would have made of `answer`.
pub fn overflow(answer: &Natural, token: &str) -> Option<Mistake> {
    let low = answer
        .to_le_bytes()
        .iter()
        .take(16)
        .rev()
        .fold(0u128, |low, &byte| low << 8 | u128::from(byte));
    let wraps_at = |&bits: &usize| {
        let top = low << (128 - bits);
        answer.bit_len() >= bits
            && [
                (top >> (128 - bits)).to_string(),
                (top as i128 >> (128 - bits)).to_string(),
            ]
            .iter()
            .any(|wrapped| wrapped == token)
    };
    let needed = answer.bit_len();
    if let Some(bits) = [128, 64, 32].into_iter().find(wraps_at) {
        return Some(Mistake::Overflow { bits, needed });
    }
    let is_close = token
        .parse::<f64>()
        .ok()
        .zip(answer.to_string().parse::<f64>().ok())
        .is_some_and(|(a, b)| (a / b - 1.0).abs() < DOUBLE_ERROR);
    (is_close && answer.bit_len() > f64::MANTISSA_DIGITS as usize).then_some(Mistake::FloatingPoint { needed })
}

pub fn ring_distance(start: State, goal: State) -> Result<Case> {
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
            Some(Mistake::OtherEnd)
        } else if given == distance(&start, &goal, Counting::Paired).ok() {
            Some(Mistake::Paired)
        } else {
            Some(if given? < answer {
                Mistake::TooShort
            } else {
                Mistake::TooLong
            })
        }
    }))
}

/// Who wins the opening of Fibonacci Nim, in the judge's words.
pub fn nim_winner(stones: Natural, [first, second]: [&'static str; 2]) -> Result<Case> {
    let take = Position::opening(stones, nim::Rules::default()).solve()?.takes().next();
    Ok(Case::new(if take.is_some() { first } else { second }, move |found| {
        Some(match &take {
            _ if ![first, second].contains(&found.join(" ").as_str()) => Mistake::Neither([first, second]),
            Some(take) => Mistake::NotFibonacci { take: take.clone() },
            None => Mistake::Fibonacci,
        })
    }))
}

pub fn plain_solver(rows: usize, columns: usize, goal: Goal) -> Result<Solver> {
    Ok(Solver::new(&Puzzle::rectangle(
        rows,
        columns,
        2,
        Rules::default(),
        goal,
    )?)?)
}

pub fn any_solution() -> Control<'static> {
    Control::new().with_effort(Effort::Any)
}

/// Gives `visit` every solution of a board, until it fails.
pub fn visit_solutions(solver: &Solver, start: &Board, mut visit: impl FnMut(&Board) -> Result<()>) -> Result<()> {
    let control = &mut any_solution();
    let Some(known) = solver.solve(start, control)?.presses().cloned() else {
        return Ok(());
    };
    let mut listing = Listing::new(solver, start, known, 0, Listed::All, control)?;
    while let Some(solution) = listing.advance(control)? {
        visit(solution.presses())?;
    }
    Ok(())
}

/// The proven fewest presses, if there are any. Far past a judge's bounds a proof may never come.
pub fn fewest(solver: &Solver, start: &Board) -> Result<Option<Board>> {
    const SECONDS: u64 = 120;
    let began = Instant::now();
    let mut is_late = false;
    let outcome = solver.solve(
        start,
        &mut Control::new().with_hook(|_| {
            is_late = began.elapsed().as_secs() >= SECONDS;
            if is_late {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        }),
    )?;
    if is_late || matches!(outcome, Outcome::BestFound(_)) {
        return Err(JudgeFault::Unproven { seconds: SECONDS }.into());
    }
    Ok(outcome.presses().cloned())
}

/// Rows of cells with spaces between them.
pub fn spaced(board: &Board) -> String {
    let spaced = |line: &str| line.chars().map(String::from).collect::<Vec<_>>().join(" ");
    board.to_string().lines().map(spaced).collect::<Vec<_>>().join("\n")
}

/// Why a grid of presses is not `best`, the answer for `start`.
pub fn press_grid(start: &Board, best: Option<&Board>, found: &[&str]) -> Option<Mistake> {
    let rows = start.rows();
    let columns = start.columns();
    let bits: Option<Vec<Option<u8>>> = found
        .iter()
        .map(|&token| {
            ["0", "1"]
                .iter()
                .position(|&bit| bit == token)
                .map(|bit| Some(bit as u8))
        })
        .collect();
    let Some(presses) = bits.and_then(|bits| Board::from_cells(rows, columns, 2, bits).ok()) else {
        return Some(Mistake::NotAGrid { rows, columns });
    };
    let left = Puzzle::grid(start, Rules::default(), Goal::Off)
        .ok()?
        .play(start, &presses)
        .ok()?;
    Some(match best {
        None => Mistake::ImpossibleAndLeaves(left),
        _ if left.total() > 0 => Mistake::Leaves(left),
        Some(best) if presses.total() > best.total() => Mistake::NotFewest {
            made: presses.total(),
            fewest: best.total(),
        },
        Some(best) if presses != *best => Mistake::LosesTie,
        Some(_) => return None,
    })
}

/// Rows of signs with nothing between them.
pub fn signed(board: &Board, [zero, one]: Signs) -> String {
    board
        .to_string()
        .chars()
        .map(|c| match c {
            '0' => zero,
            '1' => one,
            _ => c,
        })
        .collect()
}

/// A case whose answer is the fewest presses, after a label if there is one, or else the word for `impossible`.
pub fn press_count(solver: &Solver, start: &Board, label: Option<&str>, impossible: &str) -> Result<Case> {
    let best = fewest(solver, start)?;
    let label = label.map(str::to_owned);
    let why_not = solver
        .solve(start, &mut any_solution())?
        .witness()
        .map(|witness| Reason::new(&Marks::new(witness.clone(), solver.puzzle(), start)));
    let count = best
        .as_ref()
        .map_or(impossible.to_owned(), |presses| presses.total().to_string());
    let answer = label.iter().fold(count, |count, label| format!("{label} {count}"));
    Ok(Case::new(answer, move |found| match (&label, &best) {
        (Some(label), _) if found[0] != label => Some(Mistake::NoLabel { label: label.clone() }),
        (_, Some(presses)) if presses.total() == 0 => Some(Mistake::AlreadySolved),
        (_, Some(presses)) => Some(Mistake::Fewest(presses.clone())),
        (_, None) => why_not.clone().map(Mistake::Impossible),
    }))
}
