use crate::dice::{Dice, dark_board};
use crate::explain::{any_solution, fewest, plain_solver, press_grid, spaced, visit_solutions};
use crate::fault::{JudgeFault, Result, Token};
use crate::judge::{Case, Judge, Layout};
use crate::mistake::Mistake;
use crate::smaller;
use crate::tokens::Tokens;
use alloff::lights::{Board, Goal};

pub const JUDGE: Judge = Judge {
    name: "poj3279",
    about: "Fliptile: the fewest presses, ties to the least grid",
    about_zh: "翻转棋：最少的按法，并列时取字典序最小",
    layout: Layout::Single,
    case,
    generate,
    smaller,
};

/// Past this nullity the solver does not promise the tie rule.
const MOST_NULLITY: usize = 64;

fn read(tokens: &mut Tokens) -> Result<Board> {
    let rows = tokens.size(Token::Rows, 1)?;
    let columns = tokens.size(Token::Columns, 1)?;
    tokens.board(rows, columns)
}

fn written(board: &Board) -> String {
    format!("{} {}\n{}", board.rows(), board.columns(), spaced(board))
}

fn case(tokens: &mut Tokens, _: usize) -> Result<Case> {
    let start = read(tokens)?;
    let solver = plain_solver(start.rows(), start.columns(), Goal::Off)?;
    if solver.prepare(&mut any_solution())?.nullity() > Some(MOST_NULLITY)
        && solver.solve(&start, &mut any_solution())?.presses().is_some()
    {
        return Err(JudgeFault::TooManySolutions {
            most_nullity: MOST_NULLITY,
        }
        .into());
    }
    let best = fewest(&solver, &start)?;
    Ok(Case::new(
        best.as_ref().map_or("IMPOSSIBLE".to_owned(), spaced),
        move |found| match (found, &best) {
            (["IMPOSSIBLE"], Some(best)) => Some(Mistake::Solvable { fewest: best.total() }),
            _ => press_grid(&start, best.as_ref(), found),
        },
    ))
}

fn generate(dice: &mut Dice) -> String {
    let kind = dice.between(0, 9);
    // All but the last kind are singular, so a board has several solutions or none.
    let singular = [
        (4, 4),
        (5, 5),
        (9, 9),
        (11, 11),
        (14, 14),
        (4, 14),
        (9, 4),
        (15, 11),
        (2, 15),
        (14, 1),
        (1, 8),
        (7, 5),
    ];
    let (rows, columns) = if kind == 9 {
        (dice.pick(&[1, 2, 13, 15]), dice.between(1, 15))
    } else {
        dice.pick(&singular)
    };
    let off = dark_board(rows, columns);
    let mut board = dice.scramble(&off, rows * columns / 2);
    if kind == 8 {
        let lit = board.get(0, 0).unwrap_or(0);
        board.set(0, 0, 1 - lit).expect("the corner is a light");
    } else if kind < 8 {
        // Looks for a board whose first solution is not its fewest, and half the time for a tie too.
        let tries = (0..60).map(|_| dice.scramble(&off, rows * columns / 2));
        board = tries
            .max_by_key(|board| traps(board).map(|(first_fails, has_tie)| (first_fails, has_tie && kind < 4)))
            .unwrap_or(board);
    }
    written(&board)
}

/// Whether the least solution in reading order is not the fewest, and whether the fewest is shared.
fn traps(board: &Board) -> Option<(bool, bool)> {
    let solver = plain_solver(board.rows(), board.columns(), Goal::Off).ok()?;
    let mut all = Vec::new();
    let keep = |presses: &Board| {
        all.push((presses.to_line(), presses.total()));
        Ok(())
    };
    visit_solutions(&solver, board, keep).ok()?;
    let least = all.iter().map(|&(_, total)| total).min()?;
    Some((
        all.iter().min()?.1 > least,
        all.iter().filter(|&&(_, total)| total == least).count() > 1,
    ))
}

fn smaller(tokens: &mut Tokens) -> Result<Vec<String>> {
    Ok(smaller::boards(&read(tokens)?, |_, _| true)
        .iter()
        .map(written)
        .collect())
}
