//! The kinds of cell, and how often a text has each.

use crate::text::narrow;
use std::cmp::Reverse;

/// With more states than this, a cell may have several digits.
pub const DIGITS: u8 = 10;

const OFF_MARKS: [Cell; 4] = [Cell::Blank, Cell::Symbol('.'), Cell::Symbol('-'), Cell::Symbol('~')];

/// No readable board has more kinds of cell than this.
const MOST_KINDS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Number(i64),
    Symbol(char),
    Hole,
    /// `true` or `on`: the highest state.
    On,
    /// A pair of brackets or of bars with nothing inside: off.
    Blank,
}

/// Each character of a word as a cell. An emoji may be followed by a variation selector, which is none.
pub fn symbols(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true).filter(|&symbol| symbol != "\u{fe0f}")
}

/// The cell that a word of one character is.
pub fn symbol(word: &str) -> Option<Cell> {
    let mut symbols = symbols(word);
    let character = symbols.next().filter(|_| symbols.next().is_none())?.chars().next()?;
    Some(match narrow(character) {
        '_' => Cell::Hole,
        digit @ '0'..='9' => Cell::Number(digit as i64 - '0' as i64),
        other => Cell::Symbol(other),
    })
}

pub fn is_number(cell: Cell) -> bool {
    matches!(cell, Cell::Number(_) | Cell::On)
}

pub fn is_mark(cell: Cell) -> bool {
    OFF_MARKS.contains(&cell)
}

pub fn is_symbol(cell: Cell) -> bool {
    !is_number(cell) && !is_mark(cell)
}

/// By default numbers mean themselves, and any other symbol is a mark for off.
#[derive(Clone, Copy, Debug, Default)]
pub struct Legend {
    /// If there is one, this cell is on and all others are off.
    pub lit: Option<Cell>,
    /// Whether some cell is off, so that `_` is not what is.
    pub shows_off: bool,
    pub is_hole_off: bool,
}

impl Legend {
    /// The state of a cell, or `None` for a hole.
    #[inline]
    pub fn value(&self, cell: Cell, on: u8) -> Option<u8> {
        match (cell, self.lit) {
            (Cell::Hole, _) => self.is_hole_off.then_some(0),
            (_, Some(lit)) => Some(if cell == lit { on } else { 0 }),
            (Cell::Number(value), _) => Some(value as u8),
            (Cell::On, _) => Some(on),
            (Cell::Symbol(_) | Cell::Blank, _) => Some(0),
        }
    }
}

/// The kinds of cell in a text.
#[derive(Default)]
pub struct SymbolCounts {
    pub kinds: Vec<Seen>,
    /// Where the first hole is.
    pub hole: Option<usize>,
}

pub struct Seen {
    pub cell: Cell,
    pub count: u64,
    pub first: usize,
}

impl SymbolCounts {
    #[inline]
    pub fn add(&mut self, first: usize, cell: Cell) {
        if let Some(seen) = self.kinds.iter_mut().find(|seen| seen.cell == cell) {
            seen.count += 1;
        } else if cell == Cell::Hole {
            self.hole.get_or_insert(first);
        } else if self.kinds.len() < MOST_KINDS {
            self.kinds.push(Seen { cell, count: 1, first });
        }
    }

    /// The number of kinds of cell that are no number, hole or mark for off.
    pub fn symbols(&self) -> usize {
        self.matching(is_symbol).count()
    }

    pub fn matching(&self, wanted: impl Fn(Cell) -> bool) -> impl Iterator<Item = &Seen> {
        self.kinds.iter().filter(move |seen| wanted(seen.cell))
    }

    pub fn has(&self, wanted: impl Fn(Cell) -> bool) -> bool {
        self.matching(wanted).next().is_some()
    }

    /// Whether they are numbers alone, or at most two symbols.
    pub fn may_be_one_board(&self) -> bool {
        let has_repeats = self.matching(is_symbol).any(|seen| seen.count > 1);
        self.symbols() == 0 || (self.kinds.len() <= 2 && (has_repeats || !self.has(is_number)))
    }

    /// The two commonest kinds, but for a lone symbol among numbers; and whether a mark may be what is off.
    pub fn own_symbols(&self) -> ([Option<Cell>; 2], bool) {
        let mut kinds = Vec::from_iter(self.matching(|cell| cell != Cell::Symbol('?')));
        kinds.sort_by_key(|seen| (Reverse(seen.count), is_symbol(seen.cell)));
        let own = |place: usize| kinds.get(place).filter(|seen| seen.count > 1 || !self.has(is_number));
        let has_zeros = kinds.iter().take(2).any(|seen| seen.cell == Cell::Number(0));
        ([0, 1].map(|place| own(place).map(|seen| seen.cell)), !has_zeros)
    }
}
