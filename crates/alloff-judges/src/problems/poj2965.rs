use crate::dice::{Dice, dark_board, lit_board};
use crate::explain::{fewest, number, signed};
use crate::fault::Result;
use crate::judge::{Case, Judge, Layout, Leeway};
use crate::mistake::Mistake;
use crate::smaller;
use crate::tokens::Signs;
use crate::tokens::Tokens;
use alloff::lights::{Board, Goal, Puzzle, Rule, Rules, Solver};

pub const JUDGE: Judge = Judge {
    name: "poj2965",
    about: "The Pilots Brothers' refrigerator: 4 x 4, by rows and columns",
    about_zh: "飞行员兄弟：4 x 4，整行整列一起变",
    layout: Layout::Single,
    case,
    generate,
    smaller,
};

const SIGNS: Signs = ['-', '+'];

fn rules() -> Rules {
    Rules::default().with_rule(Rule::RowColumn)
}

fn case(tokens: &mut Tokens, _: usize) -> Result<Case> {
    let start = tokens.signed_board(4, 4, SIGNS)?;
    let puzzle = Puzzle::grid(&start, rules(), Goal::Off)?;
    let best = fewest(&Solver::new(&puzzle)?, &start)?.expect("every 4 x 4 board has one solution under this rule");
    let pairs: String = best
        .nonzero()
        .map(|(row, column, _)| format!("\n{} {}", row + 1, column + 1))
        .collect();
    let case = Case::new(format!("{}{pairs}", best.total()), move |found| {
        Some(match replay(&puzzle, &start, found) {
            None => Mistake::NotPresses,
            Some(left) if left.total() > 0 => Mistake::Leaves(left),
            Some(_) => Mistake::NotFewest {
                made: found.len() as u64 / 2,
                fewest: best.total(),
            },
        })
    });
    Ok(case.with_leeway(Leeway::Pairs))
}

/// The lights that an output leaves, if it has the right form.
fn replay(puzzle: &Puzzle, start: &Board, found: &[&str]) -> Option<Board> {
    let numbers: Vec<usize> = found
        .iter()
        .map(|token| number(token)?.to_u64()?.try_into().ok())
        .collect::<Option<_>>()?;
    let (_, pairs) = numbers
        .split_first()
        .filter(|(count, pairs)| count.checked_mul(2) == Some(pairs.len()))?;
    pairs.chunks(2).try_fold(start.clone(), |board, pair| {
        puzzle
            .press(&board, pair[0].checked_sub(1)?, pair[1].checked_sub(1)?)
            .ok()
    })
}

fn generate(dice: &mut Dice) -> String {
    let mut board = if dice.between(0, 4) == 0 {
        lit_board(4, 4)
    } else {
        dark_board(4, 4)
    };
    for _ in 0..dice.pick(&[0, 1, 2, 9, 20]) {
        dice.flip_one(&mut board);
    }
    // The judge always closes a handle.
    if board.total() == 0 {
        dice.flip_one(&mut board);
    }
    signed(&board, SIGNS)
}

fn smaller(tokens: &mut Tokens) -> Result<Vec<String>> {
    let boards = smaller::dimmer(&tokens.signed_board(4, 4, SIGNS)?, rules());
    Ok(boards
        .iter()
        .filter(|board| board.total() > 0)
        .map(|board| signed(board, SIGNS))
        .collect())
}
