//! Game IDs of Flip, from Simon Tatham's Portable Puzzle Collection: `WxH:MATRIX,GRID`.
//!
//! Both parts are hex, high bit first. With N cells, matrix bit i N + j means that cell i flips
//! cell j, and a set grid bit must be flipped. The game's permalink is a web address with the ID after its `#`.

use crate::error::{Result, error};
use crate::lights::model::board::Shape;
use crate::lights::model::wiring::Link;
use crate::lights::model::{Board, Puzzle};
use crate::limits;
use crate::text::{Cursor, is_blank, is_quote, offset_in};

struct Id<'a> {
    rows: usize,
    columns: usize,
    /// A random seed, after `#`, only names a game: Flip alone can make it.
    is_seed: bool,
    matrix: &'a str,
    grid: &'a str,
}

/// What follows the `#` of a web address, or else the whole text.
fn without_address(text: &str) -> &str {
    let is_address = |start: &str| !start.contains(is_blank) && (start.contains("://") || start.ends_with(".html"));
    match text.split_once('#') {
        Some((start, id)) if is_address(start) => id,
        _ => text,
    }
}

/// Takes a sign, which in a web address may be written as its `escape`.
fn eat_sign(cursor: &mut Cursor, sign: &str, escape: &str) -> bool {
    let is_escaped = cursor
        .rest
        .get(..escape.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(escape));
    if is_escaped {
        cursor.rest = &cursor.rest[escape.len()..];
    }
    is_escaped || cursor.eat(sign).is_some()
}

impl<'a> Id<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let text = text.trim_matches(|c| is_blank(c) || is_quote(c) || matches!(c, ',' | '<' | '>'));
        let mut cursor = Cursor {
            rest: without_address(text),
        };
        let columns = cursor.count()?;
        let rows = cursor.eat("x").and_then(|_| cursor.count())?;
        // The letter says how the matrix was chosen: crosses or random.
        cursor.eat("cr");
        let is_seed = eat_sign(&mut cursor, "#", "%23");
        if !is_seed && !eat_sign(&mut cursor, ":", "%3A") {
            return None;
        }
        let is_hex = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b',');
        let matrix = cursor.take_while(|c| c.is_ascii_hexdigit());
        eat_sign(&mut cursor, ",", "%2C");
        let grid = cursor.rest;
        (!matrix.is_empty() && is_hex(matrix) && is_hex(grid)).then_some(Self {
            rows,
            columns,
            is_seed,
            matrix,
            grid,
        })
    }
}

/// Whether a text is meant as a game ID of Simon Tatham's Flip, and so is for [`Puzzle::from_flip_id`].
pub fn is_flip_id(text: &str) -> bool {
    Id::of(text).is_some()
}

fn bit(hex: &str, i: usize) -> u8 {
    char::from(hex.as_bytes()[i / 4])
        .to_digit(16)
        .map_or(0, |digit| (digit >> (3 - i % 4)) as u8 & 1)
}

impl Puzzle {
    /// Reads a game ID or a permalink of Flip, from Simon Tatham's puzzles, and returns the puzzle and its start.
    ///
    /// The puzzle is a grid in which each cell has links of its own, so it has neither
    /// [`rules`](Self::rules) nor a [`wiring`](Self::wiring). Time: linear in the text.
    ///
    /// # Errors
    /// The text is not `WxH:MATRIX,GRID` with parts of the right length, or is past the [`limits`].
    ///
    /// ```
    /// let (puzzle, start) = alloff::lights::Puzzle::from_flip_id("2x1:d,8")?;
    /// assert_eq!(puzzle.press(&start, 0, 0)?.to_line(), "01");
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn from_flip_id(text: &str) -> Result<(Self, Board)> {
        let id = Id::of(text)
            .filter(|id| !id.is_seed)
            .ok_or_else(|| error!(NotAFlipId).at(text, 0))?;
        let shape = Shape::new(id.rows, id.columns, 2).and_then(|shape| shape.check_general_size().map(|()| shape));
        let shape = shape.map_err(|error| error.at(text, 0))?;
        let cells = id.rows * id.columns;
        let Id { matrix, grid, .. } = id;
        let wanted = [(cells as u64).pow(2).div_ceil(4), cells.div_ceil(4) as u64];
        let found = [matrix.len() as u64, grid.len() as u64];
        if found != wanted || grid.contains(',') {
            return Err(error!(FlipLengths {
                size: shape.size(),
                found,
                wanted
            })
            .at(text, offset_in(text, matrix)));
        }
        if (0..cells * cells).map(|i| u64::from(bit(matrix, i))).sum::<u64>() > limits::LINKS {
            return Err(error!(TooManyLinks).at(text, 0));
        }
        let links = |cell: usize| {
            let reached = (0..cells).filter(|light| bit(matrix, cell * cells + light) == 1);
            reached
                .map(|light| Link {
                    light: light as u32,
                    steps: 1,
                })
                .collect()
        };
        let start = Board::from_cells(id.rows, id.columns, 2, (0..cells).map(|i| Some(bit(grid, i))))?;
        Ok((Self::linked_grid(shape, (0..cells).map(links).collect()), start))
    }
}

impl Puzzle {
    /// The ID of a Flip game with this puzzle's links and no light on, if it came from one.
    pub fn flip_id(&self) -> Option<String> {
        if self.rules().is_some() || self.wiring().is_some() {
            return None;
        }
        let rows = self.rows();
        let columns = self.columns();
        let cells = rows * columns;
        let mut digits = vec![0; (cells * cells).div_ceil(4)];
        for cell in 0..cells {
            self.effects
                .visit_direct_lights((cell / columns, cell % columns), |(row, column), _| {
                    let bit = cell * cells + row * columns + column;
                    digits[bit / 4] |= 8 >> (bit % 4);
                });
        }
        let matrix: String = digits
            .into_iter()
            .filter_map(|digit| char::from_digit(digit, 16))
            .collect();
        Some(format!("{columns}x{rows}:{matrix},{}", "0".repeat(cells.div_ceil(4))))
    }
}
