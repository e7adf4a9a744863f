//! Decides what the symbols on a board mean, or refuses to guess.

use super::cells::Cell;
use crate::Quoted;
use crate::error::{Error, Result, error};

const OFF_MARKS: [Cell; 4] = [Cell::Blank, Cell::Symbol('.'), Cell::Symbol('-'), Cell::Symbol('~')];

/// The kinds of cell in a text.
#[derive(Default)]
pub struct SymbolCounts(Vec<SeenSymbol>);

struct SeenSymbol {
    cell: Cell,
    count: u64,
    first: usize,
}

pub enum Legend {
    /// Numbers mean themselves, and any other symbol is a mark for off.
    Numbers,
    /// This cell is on, and all others are off.
    Lit(Cell),
}

impl Legend {
    /// The state of a cell, or `None` for a hole.
    #[inline]
    pub fn value(&self, cell: Cell, on: u8) -> Option<u8> {
        match (cell, self) {
            (Cell::Hole, _) => None,
            (_, Self::Lit(lit)) => Some(if cell == *lit { on } else { 0 }),
            (Cell::Number(value), _) => Some(value as u8),
            (Cell::On, _) => Some(on),
            (Cell::Symbol(_) | Cell::Blank, _) => Some(0),
        }
    }
}

fn is_number(cell: Cell) -> bool {
    matches!(cell, Cell::Number(_) | Cell::On)
}

fn is_mark(cell: Cell) -> bool {
    OFF_MARKS.contains(&cell)
}

fn is_symbol(cell: Cell) -> bool {
    !is_number(cell) && !is_mark(cell)
}

fn show(cell: Cell) -> Quoted {
    Quoted::new(&match cell {
        Cell::Number(number) => number.to_string(),
        Cell::Symbol(symbol) => symbol.to_string(),
        Cell::Hole => "_".to_owned(),
        Cell::On => "true".to_owned(),
        Cell::Blank => "[ ]".to_owned(),
    })
}

impl SymbolCounts {
    /// No readable board has more kinds of cell than this.
    const MOST_KINDS: usize = 300;

    #[inline]
    pub fn add(&mut self, at: usize, cell: Cell) {
        if let Some(seen) = self.0.iter_mut().find(|seen| seen.cell == cell) {
            seen.count += 1;
        } else if cell != Cell::Hole && self.0.len() < Self::MOST_KINDS {
            self.0.push(SeenSymbol {
                cell,
                count: 1,
                first: at,
            });
        }
    }

    pub fn symbols(&self) -> usize {
        self.matching(is_symbol).count()
    }

    fn matching(&self, wanted: impl Fn(Cell) -> bool) -> impl Iterator<Item = &SeenSymbol> {
        self.0.iter().filter(move |seen| wanted(seen.cell))
    }

    /// `lit` is the symbol said to be on, and `learned` one that was on in an earlier board.
    pub fn legend(&self, text: &str, states: usize, lit: Option<Cell>, learned: Option<Cell>) -> Result<Legend> {
        let has = |wanted: &dyn Fn(Cell) -> bool| self.matching(wanted).next().is_some();
        let refuse = |seen: &SeenSymbol, error: Error| Err(error.at(text, seen.first));
        // The rarest kind is most likely the slip.
        let rarest = |wanted: &dyn Fn(Cell) -> bool| self.matching(wanted).min_by_key(|seen| seen.count);

        if let Some(lit) = lit.filter(|&lit| is_number(lit) || has(&|cell| !is_number(cell))) {
            let shout = |cell| show(cell).to_string().to_uppercase();
            if !has(&|cell| cell == lit)
                && let Some(seen) = self.matching(|cell| shout(cell) == shout(lit)).next()
            {
                return refuse(
                    seen,
                    error!(LitInOtherCase {
                        found: show(seen.cell),
                        lit: show(lit)
                    }),
                );
            }
            let is_other = |cell| cell != lit && !is_mark(cell);
            let kinds = self.matching(is_other).count() + usize::from(has(&|cell| cell != lit && is_mark(cell)));
            return match rarest(&is_other).filter(|_| kinds > 1) {
                Some(seen) => refuse(
                    seen,
                    error!(ThirdSymbol {
                        found: show(seen.cell),
                        lit: show(lit)
                    }),
                ),
                None => Ok(Legend::Lit(lit)),
            };
        }

        let symbol = self.matching(is_symbol).next();
        let kinds = self.matching(|cell| !is_mark(cell)).count();
        match symbol {
            Some(seen) if kinds == 1 && (has(&is_mark) || learned == Some(seen.cell)) => Ok(Legend::Lit(seen.cell)),
            Some(seen) if kinds == 1 => refuse(seen, error!(OnOrOff { found: show(seen.cell) })),
            Some(seen) if self.0.len() == 2 => {
                let one = show(self.0[0].cell);
                let other = show(self.0[1].cell);
                refuse(seen, error!(EitherOn { one, other }))
            }
            Some(first) => {
                let seen = if has(&is_number) && !has(&is_mark) {
                    first
                } else {
                    rarest(&is_symbol).unwrap_or(first)
                };

                refuse(
                    seen,
                    error!(NotALight {
                        found: show(seen.cell),
                        states
                    }),
                )
            }
            None => {
                if let Some(seen) = self
                    .matching(|cell| matches!(cell, Cell::Number(value) if value >= states))
                    .next()
                {
                    return refuse(
                        seen,
                        error!(PastStates {
                            found: show(seen.cell),
                            states
                        }),
                    );
                }
                match self
                    .matching(is_mark)
                    .next()
                    .filter(|_| has(&|cell| cell == Cell::Number(0)))
                {
                    Some(seen) => refuse(seen, error!(BothOff { mark: show(seen.cell) })),
                    None => Ok(Legend::Numbers),
                }
            }
        }
    }
}
